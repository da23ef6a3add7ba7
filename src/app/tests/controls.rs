use super::Player;
use super::player::launch;
use crate::app::layout::{SAFE, WINDOW};
use crate::app::{
    Command, Device, Direction, Effect, Input, Launch, Notice, Overlay, Page, Part, Point, Sound,
};
use crate::game::Setting;
use crate::rules::Puzzle;

/// A player on each screen and overlay that has buttons.
fn players_at_buttons() -> Vec<Player> {
    let opening = [Command::Menu]
        .into_iter()
        .chain([Page::Rules, Page::Keys, Page::Gamepad, Page::Records].map(Command::Open));
    let overlays = opening.map(|command| {
        let mut player = Player::on(Puzzle::Strip);
        player.press(command);
        player
    });
    overlays.chain([Player::with_board("strip:0000000"), Player::on(Puzzle::Grid)]).collect()
}

#[test]
fn buttons_lie_apart_within_the_safe_area_and_fit_their_labels() {
    for player in players_at_buttons() {
        let buttons = player.app.buttons();
        for button in &buttons {
            assert_eq!(button.area.within(SAFE), button.area);
            assert!((16..button.area.width).contains(&(16 * player.app.label(button.command).len() as i32)));
            let overlaps = buttons
                .iter()
                .map(|other| other.area.within(button.area))
                .filter(|shared| shared.width > 0 && shared.height > 0);
            assert_eq!(overlaps.count(), 1);
        }
    }
}

#[test]
fn arrows_reach_every_button_that_takes_the_focus() {
    for mut player in players_at_buttons().into_iter().filter(|player| player.app.is_modal()) {
        let mut reached = Vec::new();
        for _ in 0..3 {
            for direction in [Direction::Right; 6].into_iter().chain([Direction::Down]) {
                player.press(Command::Move(direction));
                reached.extend(player.app.focused());
            }
        }
        assert!(player.app.buttons().iter().all(|button| reached.contains(&button.command)));
    }
}

#[test]
fn the_mouse_alone_gets_from_strip_to_help_grid_and_exit() {
    let mut player = Player::on(Puzzle::Strip);
    assert_eq!(player.app.way_out(), "Right click: menu");
    player.send(Input::Press(Command::Menu, Device::Mouse));
    player.click_button(Command::Open(Page::Rules));
    assert_eq!(player.app.overlay(), Some(Overlay::Page(Page::Rules)));
    player.click_button(Command::Menu);
    player.send(Input::Press(Command::Menu, Device::Mouse));
    player.click_button(Command::Switch);
    assert_eq!((player.app.kind(), player.app.overlay()), (Puzzle::Grid, None));
    player.click_button(Command::Exit);
    assert!(player.effects.contains(&Effect::Exit));
}

#[test]
fn the_keyboard_cursor_stops_at_the_edges_and_enter_plays_there() {
    let mut player = Player::with_board("grid:0111/1202");
    for direction in [Direction::Down, Direction::Left, Direction::Up, Direction::Up]
        .into_iter()
        .chain([Direction::Right; 9])
    {
        player.press(Command::Move(direction));
    }
    assert_eq!(player.app.cursor().cell.to_string(), "d2");
    player.press(Command::Confirm);
    assert_eq!(player.board(), "grid:0.../1202");
}

#[test]
fn every_pixel_of_strip_is_a_move_also_under_the_status_bar_and_during_motion() {
    let mut player = Player::with_board("strip:0120120");
    for point in [(0, 0), (0, 199), (WINDOW.width - 1, 0), (WINDOW.width - 1, 199), (1200, 185)] {
        player.send(Input::Click(Point::new(point.0, point.1)));
        assert!(player.app.is_moving());
    }
    assert_eq!(player.board(), "strip:2020120");
}

#[test]
fn a_refused_click_changes_nothing_and_says_why() {
    let mut player = Player::with_board("grid:00111");
    player.click_moves("a1");
    assert_eq!(
        (player.board().as_str(), player.notice()),
        ("grid:00111", "a group needs 3 squares, and this has 2")
    );
    assert!(player.effects.contains(&Effect::Sound(Sound::Denied)));
}

#[test]
fn nothing_is_redrawn_unless_something_changed() {
    let mut player = Player::on(Puzzle::Strip);
    player.send(Input::Pointer(Some(Point::new(10, 10))));
    assert_eq!(std::mem::take(&mut player.effects), [Effect::Redraw]);
    player.send(Input::Pointer(Some(Point::new(150, 90))));
    player.wait(5000);
    assert_eq!(player.effects, []);
}

#[test]
fn reduced_motion_animates_nothing() {
    let mut player = Player::on(Puzzle::Grid);
    player.press(Command::Toggle(Setting::ReducedMotion));
    player.win();
    assert!(player.has_won() && !player.app.is_moving());
}

#[test]
fn the_mute_flag_lasts_until_m_and_is_not_saved() {
    let mut player = Player::start(Launch { muted: true, ..launch(Puzzle::Strip) }, None);
    let sounds =
        |player: &Player| player.effects.iter().filter(|effect| matches!(effect, Effect::Sound(_))).count();
    player.click_moves("1");
    assert!(sounds(&player) == 0 && player.app.game.options.sound);
    player.press(Command::Toggle(Setting::Sound));
    assert_eq!((sounds(&player), player.notice()), (1, "Sound on"));
}

#[test]
fn unfiltered_deals_come_at_once_and_without_a_par() {
    let mut player = Player::on(Puzzle::Grid);
    player.press(Command::Toggle(Setting::FairDeals));
    player.win();
    player.press(Command::Next);
    assert_eq!(player.app.title(), "Boxshift - Grid - 7x7 - score 0");
    assert_eq!(player.app.game.grid.deal().par, None);
}

#[test]
fn a_fault_is_announced_once_and_stays_in_the_menu() {
    let mut player = Player::on(Puzzle::Strip);
    let fault = |part, cause: &str| Input::Fault(part, Some(cause.to_owned()));
    player.send(fault(Part::Saving, "disk full"));
    player.send(fault(Part::Sound, "no device"));
    player.send(Input::Notice(Notice::good("Gamepad connected")));
    assert_eq!(player.notice(), "No saving: disk full");
    player.press(Command::Menu);
    player.send(fault(Part::Saving, "disk full"));
    assert_eq!((player.notice(), player.app.menu_caption().text.as_str()), ("", "No saving: disk full"));
    player.send(Input::Fault(Part::Saving, None));
    assert_eq!(player.notice(), "saving works again");
}
