//! Other layouts of the keyboard. Keys are pressed by X11's numbers, which go by their places.

use crate::display::{Display, wait_for};
use crate::game::Game;
use crate::setup;

/// From the bottom left to c4: five times W, then D D D S A.
const WALK: &str = "25 25 25 25 25 40 40 40 39 38";
/// Its one group is c4 to e4.
const BOARD: &str = "--board grid:21212/12000/21212/12121/21212 --mute";

fn set_layout(display: &Display, layout: &str) {
    assert!(display.command("setxkbmap").args(layout.split(' ')).status().unwrap().success());
}

#[test]
#[ignore = "needs Xvfb"]
fn wasd_goes_by_its_place_and_undo_redo_and_retry_keep_a_key() {
    for (layout, undo, redo, retry) in [
        ("fr", "30", "29", "27"),
        ("us -variant dvorak", "41", "28", "32"),
        ("us -variant colemak", "31", "32", "41"),
        ("us -variant workman", "31", "43", "26"),
        ("fr -variant bepo", "34", "53", "46"),
        ("de -variant neo", "56", "48", "45"),
        ("tr -variant f", "57", "47", "30"),
        ("ru", "30", "29", "27"),
        ("gr", "30", "29", "27"),
    ] {
        println!("{layout}");
        let (display, folder) = setup();
        set_layout(&display, layout);
        let game = Game::start(&display, folder.path(), "--board strip:2221111 --mute");
        for (keys, title) in
            [("40 40 38 36", "1 move"), (undo, "0 moves"), (redo, "1 move"), (retry, "0 moves")]
        {
            game.keys(keys);
            game.expect_title(title);
        }
        drop(game);
        let game = Game::start(&display, folder.path(), BOARD);
        game.keys(&format!("{WALK} 36"));
        game.expect_title("score 1");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_change_of_layout_while_it_runs_changes_the_help_and_the_keys() {
    let (display, folder) = setup();
    let game = Game::start(&display, folder.path(), "--board strip:2221111 --mute");
    game.keys("36 F1 Right Right Right Right 36");
    crate::desktop::expect_rest(&game);
    let help = || game.pixels((0, 0), (1400, 200));
    let before = help();
    set_layout(&display, "us -variant colemak");
    wait_for("the help to change", || (help() != before).then_some(()));
    game.expect_title("1 move");
    game.keys("F1 41");
    game.expect_title("0 moves");
}

#[test]
#[ignore = "needs Xvfb"]
fn on_other_layouts_the_keypad_moves_and_ctrl_q_exits() {
    // 85 is the keypad's right arrow, and 24 a US keyboard's Q.
    for (layout, q) in [("gr", 24), ("il", 24), ("bg", 24), ("tr -variant f", 34)] {
        let (display, folder) = setup();
        set_layout(&display, layout);
        let game = Game::start(&display, folder.path(), "--board strip:2221111");
        display.xdotool("mousemove 10 10");
        game.keys("85 Return Return");
        game.expect_title("Win - 2 moves");
        game.keys(&format!("ctrl+{q}"));
        game.expect_clean_exit();
    }
}
