use super::player::*;
use crate::app::{Action, Direction, Effect, Input, PageName, Point, Sound};
use crate::game::{Command, Mode, Setting};
use crate::rules::reader::{ReadOptions, read_board};
use crate::text::{Part, Text};

#[test]
fn the_mouse_alone_gets_from_strip_to_help_grid_and_exit() {
    let mut player = Player::on(Mode::Strip);
    player.expect("Right click: menu");
    player.send(Input::RightClick(Point::new(700, 100)));
    for action in
        [Action::Open(PageName::Help), Action::Back, Action::Open(PageName::More), SWITCH, Action::Exit]
    {
        player.click_button(action);
    }
    assert!(player.title().contains("Grid") && player.effects.contains(&Effect::Exit));
}

#[test]
fn the_cursor_stops_at_an_edge_but_goes_around_a_ring_and_enter_plays_there() {
    use Direction::*;
    for (board, steps, after) in [
        ("strip:0000001", [Left, Up], "strip:1100001"),
        ("strip:0000010+ring", [Left, Up], "strip:1000021+ring"),
        ("strip:00000000000001/00000000000000", [Down, Down], "strip:10000000000001/11000000000000"),
        ("grid:000/121", [Up, Up], "grid:.../121"),
    ] {
        let mut player = Player::with_board(board);
        steps.into_iter().for_each(|direction| player.press(Action::Move(direction)));
        player.press(Action::Confirm);
        assert_eq!(player.board(), after);
    }
}

#[test]
fn every_pixel_of_strip_is_a_move_also_under_its_tags_and_during_motion() {
    let mut player = Player::with_board("strip:0120120");
    for (x, y) in [(0, 0), (199, 199), (120, 183), (700, 183), (1200, 187), (1399, 199)] {
        player.click(Point::new(x, y));
    }
    assert_eq!(player.session().history().standing().moves, 6);
    assert!(player.effects.contains(&Effect::Sound(Sound::Shift { column: 3 })));
}

#[test]
fn a_refused_click_changes_nothing_and_says_why() {
    for (board, at, reason) in [
        ("grid:11000", "a1", "a group needs 3 squares, and this has 2"),
        ("strip:0120120+locked=2", "2", "locked"),
    ] {
        let mut player = Player::with_board(board);
        player.click_moves(at);
        player.expect(reason);
        assert!(player.board() == board && !player.effects.contains(&Effect::Save));
    }
}

#[test]
fn with_less_motion_nothing_moves_and_the_countdown_steps_by_seconds() {
    let mut player = Player::on(Mode::Grid);
    player.press(Action::Game(Command::Set(Setting::ReducedMotion(true))));
    player.press(RESET);
    for at in player.session().deal().par.clone().unwrap().line {
        assert!(!player.app.scene().is_moving);
        player.click_moves(&at.to_string());
    }
    let scene = player.app.scene();
    assert_eq!(
        (scene.is_moving, player.gold_stars(), scene.wake.unwrap().since(player.now).as_millis()),
        (false, 3, 1000)
    );
    player.wait(999);
    assert_eq!(player.app.scene(), scene);
}

#[test]
fn the_mute_flag_lasts_until_m_and_is_not_saved() {
    let mut player = Player::muted();
    let is_heard = |player: &Player| player.effects.iter().any(|effect| matches!(effect, Effect::Sound(_)));
    player.click_moves("1");
    assert!(!is_heard(&player) && player.app.profile().options.sound);
    player.press(Action::ToggleSound);
    assert!(is_heard(&player));
}

#[test]
fn copy_gives_the_board_as_it_stands_or_once_finished_as_it_was_dealt() {
    let mut player = Player::with_board("grid:000111");
    for copied in ["grid:111...", "grid:000111"] {
        player.click_moves("a1");
        player.press(Action::Copy);
        assert!(matches!(player.effects.last(), Some(Effect::Copy { content, .. }) if content == copied));
    }
}

#[test]
fn the_note_on_a_pasted_board_is_shown() {
    let mut player = Player::on(Mode::Strip);
    player.send(Input::Loaded(read_board(b"01\n01", ReadOptions::default()).unwrap()));
    player.expect("for pairs, put classic: before it");
}

#[test]
fn a_fault_is_announced_once_stays_in_the_options_and_is_cleared() {
    let mut player = Player::on(Mode::Strip);
    let fault = Input::Fault(Part::Gamepad, Some(Text::quote("it is busy")));
    player.send(fault.clone());
    player.expect("No gamepad: Options says why");
    player.press(Action::Open(PageName::Options));
    player.send(fault);
    assert!(player.shows("No gamepad: it is busy") && !player.shows("says why"));
    player.send(Input::Fault(Part::Gamepad, None));
    assert!(!player.shows("No gamepad"));
}
