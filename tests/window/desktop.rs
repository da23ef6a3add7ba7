//! What desktops and devices do to a window.

use std::io::PipeWriter;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use crate::display::{Display, Process, wait_for};
use crate::game::{Game, command};
use crate::{ENDLESS, setup};

/// Waits for a whole second in which the game draws nothing and none of its threads runs at all. Music
/// must be off or about to end, since it plays for longer than this waits.
#[track_caller]
pub fn expect_rest(game: &Game) {
    wait_for("the game to rest", || {
        let before = (game.frames().len(), game.process.cpu_time(None));
        assert!(before.1 > Duration::ZERO);
        sleep(Duration::from_secs(1));
        (before.0 > 0 && (game.frames().len(), game.process.cpu_time(None)) == before).then_some(())
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn muted_it_rests_on_every_screen_and_with_sound_it_rests_minimized() {
    let (display, folder) = setup();
    let game = Game::start(&display, folder.path(), "--board strip:1100000 --mute");
    for (keys, title) in [("1", "Strip - 1 move"), ("1", "Win"), ("Tab", "Grid")] {
        game.keys(keys);
        game.expect_title(title);
        expect_rest(&game);
    }
    game.keys("m");
    game.manage("windowunmap --sync", "");
    expect_rest(&game);
    game.manage("windowmap --sync", "");
    wait_for("the window to be painted again", || {
        (game.pixels((598, 0), (1, 1)) == [[20, 17, 34]]).then_some(())
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn in_a_forced_size_clicks_land_on_what_is_shown() {
    for (width, height, box_7, bar) in [
        (1280, 720, (1200, 360), (1200, 100)),
        (2800, 400, (2500, 390), (2810, 100)),
        (1900, 100, (1250, 50), (1500, 50)),
    ] {
        let (display, folder) = (Display::new(2900, 800), tempfile::tempdir().unwrap());
        let game = Game::start(&display, folder.path(), "--board strip:0000022");
        game.manage("windowmove --sync", "0 0");
        game.manage("windowsize --sync", &format!("{width} {height}"));
        let at = |(x, y)| game.pixels((x as i16, y as i16), (1, 1))[0];
        wait_for("the picture to be fitted", || {
            (at(bar) == [0; 3] && at(box_7)[2] > at(box_7)[0]).then_some(())
        });
        game.click([bar, box_7]);
        game.expect_title("Win - 1 move");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn on_a_1280x720_screen_it_is_centered_and_its_outermost_button_works() {
    let (display, folder) = (Display::new(1280, 720), tempfile::tempdir().unwrap());
    let game = Game::start(&display, folder.path(), "--grid");
    assert!(display.xdotool(&format!("getwindowgeometry {}", game.window)).contains("Position: -60,260"));
    game.click([(1259, 180)]);
    game.expect_clean_exit();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_held_key_plays_once_and_held_undo_stops_at_the_deal() {
    let (display, folder) = setup();
    let game = Game::start(&display, folder.path(), ENDLESS);
    display.xdotool("keydown 1 sleep 1.2 keyup 1 key 1 1 1 1");
    game.expect_title("5 moves");
    display.xdotool("keydown u");
    game.expect_title("0 moves");
    display.xdotool("sleep 0.5 keyup u key y y");
    game.expect_title("2 moves");
    game.quit();
    assert_eq!(crate::saving::current(folder.path())["board"], "strip:0120120");
}

#[test]
#[ignore = "needs Xvfb"]
fn after_losing_the_focus_ctrl_is_not_stuck_and_a_click_counts() {
    let (display, folder) = setup();
    let game = Game::start(&display, folder.path(), ENDLESS);
    display.xdotool(&format!("keydown ctrl windowfocus {} sleep 0.5 keyup ctrl", display.root()));
    game.focus();
    game.click_moves(&["1"], 0);
    game.expect_title("1 move");
    game.keys("1");
    game.expect_title("2 moves");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_paused_console_does_not_stop_it() {
    let (display, folder) = setup();
    let (_never_read, writer) = std::io::pipe().unwrap();
    // A full pipe blocks its writers, as a paused terminal does.
    let _filler = Process(Command::new("yes").stdout(writer.try_clone().unwrap()).spawn().unwrap());
    plays_with_console(&display, folder.path(), writer);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_closed_console_does_not_stop_it() {
    let (display, folder) = setup();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    plays_with_console(&display, folder.path(), writer);
}

fn plays_with_console(display: &Display, folder: &Path, writer: PipeWriter) {
    let mut command = command(display, folder, ENDLESS);
    let mut process = Process(
        command.stdin(Stdio::null()).stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap(),
    );
    display.xdotool("search --sync --onlyvisible --name Boxshift mousemove 100 100 click 1");
    wait_for("the move", || {
        display.xdotool("search --name Boxshift getwindowname").contains("1 move").then_some(())
    });
    process.signal("TERM");
    assert!(process.0.wait().unwrap().success());
}

/// On one core, the server often destroys the window before it reads a message that SDL has sent
/// to it over a second connection.
#[test]
#[ignore = "needs Xvfb"]
fn on_a_single_core_it_exits_with_0_every_time() {
    let read = |name| std::fs::read_to_string(format!("/proc/thread-self/{name}")).unwrap();
    let (stat, status) = (read("stat"), read("status"));
    let thread = stat.split(' ').next().unwrap();
    let core = status.split("Cpus_allowed_list:\t").nth(1).unwrap().split(['-', ',', '\n']).next().unwrap();
    // The server and the game inherit this from the thread that starts them.
    assert!(Command::new("taskset").args(["-pc", core, thread]).output().unwrap().status.success());
    let (display, folder) = setup();
    for _ in 0..30 {
        Game::start(&display, folder.path(), ENDLESS).quit();
    }
}
