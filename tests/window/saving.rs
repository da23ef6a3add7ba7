//! Nothing is lost: restarts, kills, bad files and bad folders.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::Value;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{BUTTON_PRESS_EVENT, BUTTON_RELEASE_EVENT};
use x11rb::protocol::xtest::ConnectionExt;

use crate::display::{Display, wait_for};
use crate::game::{BINARY, Game, moves, subcommand};
use crate::{ENDLESS, setup};

fn saved(folder: &Path) -> Value {
    serde_json::from_slice(&fs::read(folder.join("save.json")).unwrap()).unwrap()
}

/// The deal that `puzzle` is at in the save.
pub fn current(folder: &Path, puzzle: &str) -> Value {
    let history = &saved(folder)[puzzle];
    history["deals"][history["deal"].as_u64().unwrap() as usize].clone()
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
fn after_sigterm_both_puzzles_their_history_and_the_options_come_back() {
    let (display, parent) = setup();
    let folder = parent.path().join("Zoë's spiele/保存 data");
    let game = Game::start(&display, &folder, &format!("--seed 5 {ENDLESS}"));
    game.keys("1 1 1 u m Tab h Return");
    game.expect_title("Grid");
    let played = wait_for("the move", || Some(game.title()).filter(|title| !title.ends_with("score 0")));
    game.process.signal("TERM");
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
fn killed_200_times_it_opens_the_latest_or_the_previous_state() {
    let (display, folder) = setup();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(9);
    leave_a_game(&display, folder.path());
    display.xdotool("mousemove 100 100");
    let mut latest = 2;
    for _ in 0..200 {
        let mut game = Game::start(&display, folder.path(), "");
        let opened = moves_shown(&game);
        assert!(opened == latest || opened + 1 == latest, "move {latest} was played, and {opened} came back");
        assert!(game.console().contains("Not working:\n  nothing"));
        latest = opened;
        for _ in 0..random.random_range(1..4) {
            // A player is slower than the disk. This keeps that true on a busy test machine.
            wait_for("the save", || (saved(folder.path())["strip"]["step"] == latest).then_some(()));
            for kind in [BUTTON_PRESS_EVENT, BUTTON_RELEASE_EVENT] {
                display.x11.xtest_fake_input(kind, 1, 0, display.root(), 0, 0, 0).unwrap();
            }
            display.x11.flush().unwrap();
            latest += 1;
        }
        std::thread::sleep(Duration::from_micros(random.random_range(0..4000)));
        game.process.0.kill().unwrap();
    }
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
            "Not working:\n  saving: A save was kept aside as damaged-{number}.json"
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
fn a_full_disk_is_reported_harms_no_save_and_is_recovered_from() {
    let (display, folder) = setup();
    leave_a_game(&display, folder.path());
    let game = Game::start(&display, folder.path(), "");
    // The game removes a draft that it could not write, so this disk is full just once.
    symlink("/dev/full", folder.path().join("save.tmp")).unwrap();
    game.keys("1");
    game.expect_console("Not working: saving: No space left on device");
    game.expect_alert();
    assert_eq!(saved(folder.path())["strip"]["step"], 2);
    game.keys("1");
    game.expect_console("\nWorking: saving");
    assert_eq!(saved(folder.path())["strip"]["step"], 4);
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
    let game = Game::run(&display, command);
    game.expect_console("Not working:\n  saving: Permission denied");
    game.keys("1");
    game.expect_title("Strip - 3 moves");
    game.expect_alert();
    game.quit();
    allow(0o755);
}

#[test]
#[ignore = "needs Xvfb"]
fn it_saves_under_home_and_plays_on_without_one() {
    let (display, place) = setup();
    let mut command = display.command(BINARY);
    command.env("HOME", place.path()).env_remove("XDG_DATA_HOME");
    Game::run(&display, command).quit();
    assert_eq!(saved(&place.path().join(".local/share/boxshift"))["version"], 1);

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
    let copies = [1, 2].map(|seed| (seed, Game::start(&display, folder.path(), &format!("--seed {seed}"))));
    let mut wins = Vec::new();
    for (seed, game) in copies {
        game.focus();
        game.keys(&moves(&subcommand(&format!("deal strip --seed {seed}"))).join(" "));
        game.expect_title("Win");
        wins.push(game.title());
        game.quit();
    }
    assert_ne!(wins[0], wins[1]);
    let game = Game::start(&display, folder.path(), "");
    assert_eq!(saved(folder.path())["records"]["strip"]["solves"], 2);
    game.keys("u");
    game.expect_title(&wins[1]);
    game.keys(&"u ".repeat(moves_shown(&game) as usize + 1));
    game.expect_title(&wins[0]);
}
