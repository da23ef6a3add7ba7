//! Nothing is lost: restarts, kills, bad files and bad folders.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::Value;
use x11rb::protocol::xproto::{BUTTON_PRESS_EVENT, BUTTON_RELEASE_EVENT};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::wrapper::ConnectionExt as _;

use crate::display::{Display, wait_for};
use crate::game::{BINARY, Game};
use crate::{ENDLESS, setup};

fn saved(folder: &Path) -> Value {
    serde_json::from_slice(&fs::read(folder.join("save.json")).unwrap()).unwrap()
}

/// The deal that the game played last is at in the save.
pub fn current(folder: &Path) -> Value {
    let save = saved(folder);
    let game = &save["games"][save["recent"][0].as_str().unwrap()];
    game["deals"][game["deal"].as_u64().unwrap() as usize].clone()
}

/// The move count in a Strip title.
fn moves_shown(game: &Game) -> u32 {
    game.title().split(' ').nth(4).unwrap().parse().unwrap()
}

/// Plays two moves and leaves.
fn leave_a_game(display: &Display, folder: &Path) {
    let game = Game::start(display, folder, ENDLESS);
    game.keys("1 1");
    game.quit();
}

/// Runs a copy of the binary as a user who is bound by permissions, as root is not.
fn without_privileges(display: &Display, place: &Path) -> Command {
    fs::set_permissions(place, Permissions::from_mode(0o755)).unwrap();
    // Copied by another process, since a file that this one has open for writing cannot be run.
    assert!(Command::new("cp").arg(BINARY).arg(place).status().unwrap().success());
    let mut command = display.command(place.join("boxshift"));
    if place.metadata().unwrap().uid() == 0 {
        command.uid(54_321).gid(54_321);
    }
    command.current_dir(place).env("SDL_AUDIODRIVER", "dummy").env_remove("XDG_DATA_HOME");
    command
}

#[test]
#[ignore = "needs Xvfb"]
fn after_sigterm_or_sighup_both_puzzles_their_history_and_the_options_come_back() {
    ["TERM", "HUP"].into_iter().for_each(come_back_after);
}

fn come_back_after(signal: &str) {
    let (display, parent) = setup();
    let folder = parent.path().join("Zoë's spiele/保存 data");
    let game = Game::start(&display, &folder, &format!("--seed 5 {ENDLESS}"));
    game.keys("1 1 1 u m Tab h Return");
    game.expect_title("Grid");
    let played = wait_for("the move", || Some(game.title()).filter(|title| !title.ends_with("score 0")));
    game.process.signal(signal);
    game.expect_clean_exit();

    let game = Game::start(&display, &folder, "");
    game.expect_title("Strip - 2 moves");
    for (keys, title) in [("y", "Strip - 3 moves"), ("Tab", &played), ("u", "score 0")] {
        game.keys(keys);
        game.expect_title(title);
    }
    game.quit();
    assert_eq!(saved(&folder)["options"]["sound"], false);
}

#[test]
#[ignore = "needs Xvfb"]
fn killed_200_times_in_the_middle_of_saving_it_opens_whole_and_never_goes_back() {
    let (display, folder) = setup();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(9);
    leave_a_game(&display, folder.path());
    display.xdotool("mousemove 100 100");
    let (mut possible, mut cut_short) = (2..=2, 0);
    for _ in 0..200 {
        let mut game = Game::start(&display, folder.path(), "");
        let (opened, clicks) = (moves_shown(&game), random.random_range(1..30));
        assert!(possible.contains(&opened), "{opened} moves came back, and not {possible:?}");
        assert!(game.console().contains("Not working:\n  nothing"));
        cut_short += u32::from(opened < *possible.end());
        for _ in 0..clicks {
            for kind in [BUTTON_PRESS_EVENT, BUTTON_RELEASE_EVENT] {
                display.x11.xtest_fake_input(kind, 1, 0, display.root(), 0, 0, 0).unwrap();
            }
            display.x11.sync().unwrap();
            std::thread::sleep(Duration::from_micros(random.random_range(0..1500)));
        }
        game.process.0.kill().unwrap();
        possible = opened..=opened + clicks;
    }
    assert!(cut_short > 0 && *possible.start() > 2, "the kills must come between saves");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_cut_off_or_garbled_save_is_kept_aside_and_the_last_good_one_opens() {
    let (display, folder) = setup();
    leave_a_game(&display, folder.path());
    let path = folder.path().join("save.json");
    let good = fs::read_to_string(&path).unwrap();
    for (number, bad) in [(1, &good[..good.len() / 2]), (2, &good.replace("1 1", "1 9"))] {
        fs::write(&path, bad).unwrap();
        let game = Game::start(&display, folder.path(), "");
        game.expect_title("Strip - 2 moves");
        game.expect_console(&format!(
            "Not working:\n  saving: save.json was kept aside as damaged-{number}.json"
        ));
        game.expect_alert();
        assert_eq!(fs::read_to_string(folder.path().join(format!("damaged-{number}.json"))).unwrap(), bad);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_newer_save_is_left_untouched() {
    let (display, folder) = setup();
    let (path, newer) = (folder.path().join("save.json"), r#"{"version": 99}"#);
    fs::write(&path, newer).unwrap();
    leave_a_game(&display, folder.path());
    let game = Game::start(&display, folder.path(), "");
    game.expect_console("Not working:\n  saving: save.json is left untouched, because it is from a newer");
    game.expect_alert();
    game.expect_title("Strip - 2 moves");
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_limit_on_file_size_is_reported_harms_no_save_is_recovered_from_and_fails_the_exit() {
    let (display, folder) = setup();
    // It is larger than the limit, and the console's file stays smaller.
    fs::write(folder.path().join("save.json"), include_str!("../fixtures/save-v1.json")).unwrap();
    let mut game = Game::start(&display, folder.path(), ENDLESS);
    let (process, steps) = (game.process.0.id().to_string(), || current(folder.path())["steps"].clone());
    let limit =
        |size| assert!(Command::new("prlimit").args(["--pid", &process, size]).status().unwrap().success());
    limit("--fsize=8000:");
    game.keys("1");
    game.expect_console("Not working: saving: File too large");
    game.expect_alert();
    assert_eq!(steps(), "");
    limit("--fsize=unlimited:");
    game.keys("1");
    game.expect_console("\nWorking: saving");
    limit("--fsize=8000:");
    game.keys("1 ctrl+q");
    game.expect_status(1);
    assert!(game.console().contains("was not saved at the exit") && steps() == "1 1");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_read_only_folder_is_read_and_reported() {
    let (display, place) = setup();
    let folder = place.path().join("data");
    leave_a_game(&display, &folder);
    let allow = |mode| fs::set_permissions(&folder, Permissions::from_mode(mode)).unwrap();
    allow(0o555);
    let mut command = without_privileges(&display, place.path());
    command.arg("--data-dir").arg(&folder);
    let mut game = Game::run(&display, command);
    game.expect_console("Not working:\n  saving: Permission denied");
    game.keys("1");
    game.expect_title("Strip - 3 moves");
    game.expect_alert();
    game.keys("ctrl+q");
    game.expect_status(1);
    allow(0o755);
}

#[test]
#[ignore = "needs Xvfb"]
fn it_saves_under_home_and_plays_on_without_one() {
    let (display, place) = setup();
    let mut command = display.command(BINARY);
    command.env("HOME", place.path()).env_remove("XDG_DATA_HOME");
    Game::run(&display, command).quit();
    assert_eq!(saved(&place.path().join(".local/share/boxshift"))["version"], 3);

    let mut command = without_privileges(&display, place.path());
    // Without HOME a real user's own home is looked up, which a test must not write to.
    match place.path().metadata().unwrap().uid() {
        0 => command.env_remove("HOME"),
        _ => command.env("HOME", "/nonexistent"),
    };
    let game = Game::run(&display, command);
    game.expect_console("Not working:\n  saving: ");
    game.expect_alert();
    game.keys("Tab");
    game.expect_title("Grid");
}

#[test]
#[ignore = "needs Xvfb"]
fn two_copies_keep_each_others_progress_and_records() {
    let (display, folder) = setup();
    let copies = ["save.json", "save-2.json"].map(|name| (name, Game::start(&display, folder.path(), "")));
    let mut wins = Vec::new();
    for (name, game) in copies {
        let save: Value = serde_json::from_slice(&fs::read(folder.path().join(name)).unwrap()).unwrap();
        game.focus();
        game.keys(save["games"]["strip"]["deals"][0]["line"].as_str().unwrap());
        game.expect_title("Win");
        wins.push(game.title());
        game.quit();
    }
    let game = Game::start(&display, folder.path(), "");
    let save = saved(folder.path());
    assert_eq!(save["records"]["tables"]["strip"]["results"].as_array().unwrap().len(), 2);
    assert_eq!(save["games"]["strip"]["deal"], 2);
    game.keys("u");
    game.expect_title(&wins[1]);
    game.keys(&"u ".repeat(moves_shown(&game) as usize + 1));
    game.expect_title(&wins[0]);
}
