//! Playing both puzzles.

use x11rb::properties::WmSizeHints;
use x11rb::protocol::xproto::ConnectionExt;

use crate::display::{Display, wait_for};
use crate::game::{Game, moves, place, subcommand};
use crate::{ENDLESS, setup};

const RESET: (i32, i32) = (1100, 180);
const EXIT: (i32, i32) = (1208, 180);

#[test]
#[ignore = "needs Xvfb"]
fn it_opens_on_strip_in_a_fixed_window_and_says_what_works() {
    let (display, folder) = (Display::new(1920, 1080), tempfile::tempdir().unwrap());
    let game = Game::start(&display, folder.path(), "");
    let size = display.x11.get_geometry(game.window).unwrap().reply().unwrap();
    let hints = WmSizeHints::get_normal_hints(&display.x11, game.window).unwrap().reply().unwrap().unwrap();
    assert_eq!((size.width, size.height), (1400, 200));
    assert_eq!([hints.min_size, hints.max_size], [Some((1400, 200)); 2]);
    game.expect_title("Boxshift - Strip - 0 moves, par ");
    let mut console = game.console();
    for part in [
        "Boxshift 0.",
        "(built ",
        "Authors: ",
        "SDL_ttf 2.",
        "Working:",
        "video: x11",
        "font: ",
        "saving: ",
        "sound: ",
        "gamepad: ",
        "Strip: ",
        "falling squares",
        "Reset and Exit",
        "Not working:\n  nothing",
    ] {
        console = console.split_once(part).expect(part).1.to_owned();
    }
    game.quit();
}

#[test]
#[ignore = "needs Xvfb"]
fn strip_is_won_by_clicks_and_again_by_keys() {
    let (display, folder) = setup();
    let game = Game::start(&display, folder.path(), "--seed 5");
    game.click_moves(&moves(&subcommand("deal strip --seed 5")), 0);
    game.expect_title("Boxshift - Win - ");
    game.keys("r");
    game.expect_title("Strip - 0 moves");
    game.keys(&moves(&subcommand("deal strip --seed 5")).join(" "));
    game.expect_title("Boxshift - Win - ");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_cleared_grid_gives_way_to_7x7_then_reset_deals_and_exit_exits() {
    let (display, folder) = setup();
    let game = Game::start(&display, folder.path(), "--grid --seed 5");
    game.click_moves(&moves(&subcommand("deal grid --seed 5")), 5);
    game.expect_title("Win - 5x5 cleared");
    game.expect_title("Grid - 7x7 - score 0");
    let board = || crate::saving::current(folder.path())["board"].clone();
    let dealt = subcommand("deal grid --size 7 --seed 5")["board"].clone();
    wait_for("the deal to be saved", || (board() == dealt).then_some(()));
    game.click([RESET]);
    wait_for("a new deal", || (board() != dealt).then_some(()));
    game.expect_title("Grid - 7x7 - score 0");
    game.click([EXIT]);
    game.expect_clean_exit();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_stuck_grid_shows_light_gray_and_moves_on_by_itself() {
    let (display, folder) = setup();
    let game = Game::start(&display, folder.path(), "--board 00021/21212/12121/21212/12121");
    game.click_moves(&["a5"], 5);
    game.expect_title("score 1 - no moves left");
    wait_for("the top row to empty", || (game.pixels((640, 0), (80, 40)) == [[192; 3]; 3200]).then_some(()));
    game.expect_title("Grid - 7x7");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_fastest_clicks_all_count_even_in_the_corners() {
    let (display, folder) = setup();
    let game = Game::start(&display, folder.path(), ENDLESS);
    game.click([(0, 0), (1399, 0), (0, 199), (1399, 199)].into_iter().cycle().take(500));
    game.expect_title("Strip - 500 moves");
}

#[test]
#[ignore = "needs Xvfb"]
fn h_then_enter_clears_a_board_that_had_to_be_searched() {
    let (display, folder) = setup();
    let board = subcommand("deal grid --size 7 --seed 2");
    let game = Game::start(&display, folder.path(), &format!("--board {}", board["board"].as_str().unwrap()));
    game.keys("h");
    wait_for("the hint", || (crate::saving::current(folder.path())["hinted"] == true).then_some(()));
    wait_for("the clear", || {
        let title = game.title();
        if title.contains("Win - 7x7 cleared") {
            return Some(());
        }
        game.keys("h Return");
        wait_for("the move", || (game.title() != title).then_some(()));
        None
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn the_journey_the_wide_run_tide_and_the_daily_open_on_the_boards_that_deal_prints() {
    for (mode, deal, title) in [
        ("journey", "journey --level 1 --seed 5", "Strip - Journey 1 - 0 moves, par 1"),
        ("wide", "grid --width 21 --height 3 --colors 3 --seed 5", "Grid - Wide 21x3 - score 0"),
        ("grid --difficulty expert", "grid --difficulty expert --seed 5", "Grid - 5x5 - score 0"),
        ("tide", "tide --seed 5", "Grid - Tide - wave 0 - score 0"),
        ("daily", "daily", "Strip - Daily 20"),
    ] {
        let (display, folder) = setup();
        let game = Game::start(&display, folder.path(), &format!("--seed 5 --mode {mode}"));
        game.expect_title(title);
        let saved = crate::saving::current(folder.path());
        assert_eq!(saved["board"], subcommand(&format!("deal {deal}"))["board"]);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_double_click_on_menu_does_not_exit_and_wasd_moves_the_cursor() {
    let (display, folder) = setup();
    let game = Game::start(&display, folder.path(), "--board grid:12000/12121/21212/12121/21212");
    game.click([(1060, 184), (1060, 184)]);
    game.keys("Escape w w w w w d d d s a w Return");
    game.expect_title("score 1 - no moves left");
}

#[test]
#[ignore = "needs Xvfb"]
fn review_leads_back_to_before_the_move_that_lost_the_board() {
    let (display, folder) = setup();
    let game = Game::start(&display, folder.path(), "--board grid:333000111002222");
    game.click([(125, 84), (125, 84), (125, 84), (280, 84)]);
    game.expect_title("no moves left");
    game.keys("v");
    wait_for("the verdict", || game.pixels((0, 125), (140, 1)).contains(&[88, 226, 144]).then_some(()));
    game.keys("Return");
    wait_for("the way back", || game.title().ends_with("score 1").then_some(()));
}

#[test]
#[ignore = "needs Xvfb"]
fn shift_and_a_held_mouse_button_preview_a_move_and_do_not_play_it() {
    let (display, folder) = setup();
    let game = Game::start(&display, folder.path(), "--board grid:00012/12121/21212/12121/21212");
    let (x, y) = place("a5", 5);
    let is_empty = || game.pixels((x as i16, y as i16), (1, 1)) == [[192; 3]];
    display.xdotool(&format!("mousemove --window {} {x} {y}", game.window));
    for (hold, let_go) in [("keydown shift", "keyup shift"), ("mousedown 1", "mouseup 1")] {
        display.xdotool(hold);
        wait_for("the preview", || is_empty().then_some(()));
        display.xdotool(let_go);
        wait_for("the board", || (!is_empty()).then_some(()));
    }
    game.expect_title("score 0");
}
