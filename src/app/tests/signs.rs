//! What the window says must not mislead, and a message must not push out what the player needs.

use super::player::*;
use crate::app::action::Choice;
use crate::app::scene::{Ink, Widget};
use crate::app::{Action, Direction, Input, Notice, PageName, Point};
use crate::game::dealer::Seed;
use crate::game::{Command, Level, Mode, Setting, Start, Volume};
use crate::text::Text;

fn ink_of(player: &Player, words: &str) -> Vec<Ink> {
    player.pick(|widget| match widget {
        Widget::Label { text, style, .. } if text.eq_ignore_ascii_case(words) => Some(style.ink),
        _ => None,
    })
}

#[test]
fn in_every_layout_the_marks_read_as_goals_and_a_hint_leaves_the_score_and_the_counts() {
    for (mode, levels) in [(Mode::Grid, 0), (Mode::Grid, 4), (Mode::Wide, 0)] {
        let mut player = Player::on(mode);
        player.win_levels(levels);
        player.play_moves(2);
        let grid = player.session().board().as_grid().unwrap().clone();
        let (goal, left) = if mode == Mode::Wide { ("≤", "={}") } else { ("Leave ", "{} left") };
        player.expect(&format!("|{goal}{}|Clear|", grid.shape().area().isqrt()));
        player.press_all([HINT, HINT]);
        let score = player.session().history().standing().score;
        let dealt = player.session().deal().board.as_grid().unwrap();
        let counts: String = dealt.colors().map(|color| format!("{}|", grid.count(color))).collect();
        for part in [
            format!("|{score}|"),
            counts,
            left.replace("{}", &grid.squares_left().to_string()),
            "leads to".into(),
        ] {
            player.expect(&part);
        }
    }
}

#[test]
fn an_icon_has_its_name_on_hover_but_the_hint_button_leaves_its_hint_in_view() {
    for mode in [Mode::Journey, Mode::Grid, Mode::Wide] {
        let mut player = Player::on(mode);
        player.point_at(player.app.scene().area_of(HINT).unwrap().center());
        player.expect("|Hint (H)|");
        player.click_button(HINT);
        assert!(!player.shows("Hint (H)"));
        player.point_at(player.app.scene().area_of(Action::Menu).unwrap().center());
        player.expect("|Menu (Esc)|");
        player.click_button(UNDO);
        player.expect("|Nothing to undo|");
        player.point_at(player.app.scene().area_of(HINT).unwrap().center());
        assert!(!player.shows("Nothing to undo"));
    }
}

#[test]
fn a_long_notice_has_the_window_to_itself_and_putting_it_away_plays_no_move() {
    let long = || Input::Notice(Notice::bad(Text::quote("long ".repeat(40))));
    let mut player = Player::with_board("grid:000/111/222");
    player.send(long());
    assert!(player.words().starts_with("|LONG LONG") && player.words().ends_with("|OK|"));
    player.click_moves("a1 a1");
    player.send(long());
    player.press(Action::Confirm);
    assert_eq!((player.moves(), player.shows("long")), (0, false));

    // On a strip that fills the window every click is a move, so there the faces make room.
    let mut player = Player::with_board("strip:0120120");
    player.send(long());
    player.expect("|long long");
    player.click_moves("1");
    assert_eq!(player.moves(), 1);
}

#[test]
fn a_button_at_the_end_of_its_range_looks_it() {
    let mut player = Player::on(Mode::Daily);
    player.press(Action::Open(PageName::Calendar));
    assert_eq!(ink_of(&player, "Later"), [Ink::Faded]);
    player.press(Action::Choose(Choice::Earlier));
    assert_eq!(ink_of(&player, "Later"), [Ink::Paper]);
    player.press_all([Action::Open(PageName::Custom), Action::Choose(Choice::Item(4))]);
    assert_eq!(ink_of(&player, "+"), [Ink::Faded, Ink::Paper]);
}

#[test]
fn a_win_whose_stars_are_not_kept_says_so() {
    let seeded =
        Player::start(Start { chosen_seed: Some(Seed(1)), ..start(Mode::Strip) }, Default::default(), TODAY);
    let (mut custom, mut practice) = (Player::on(Mode::Strip), Player::on(Mode::Daily));
    custom.run(Command::Enter(Mode::Custom));
    practice.run(Command::Reset);
    let loaded = Player::with_board("strip:2200000");
    for (mut player, is_kept) in [
        (seeded, false),
        (custom, false),
        (practice, false),
        (loaded, false),
        (Player::on(Mode::Daily), true),
    ] {
        player.win();
        assert_eq!(player.shows("stars are not kept"), !is_kept, "{}", player.words());
    }
}

#[test]
fn the_daily_grid_shows_its_date_and_that_a_later_try_is_practice() {
    let mut player = Player::on(Mode::Daily);
    player.win_levels(3);
    player.expect("|Daily 4/4|2026-12-25|");
    player.win();
    player.press(RETRY);
    player.expect("|Practice|2026-12-25|");
}

#[test]
fn a_strip_offers_a_hint_five_moves_over_par_and_its_first_win_offers_the_journey() {
    let mut player = Player::on(Mode::Strip);
    let par = player.session().deal().par.as_ref().unwrap().moves();
    for moves in 1..par + 8 {
        player.click_moves("1");
        assert_eq!(player.shows("Press H for a hint"), moves == par + 5);
    }
    player.press(RETRY);
    for is_offered in [true, false] {
        player.win();
        assert_eq!(player.shows("|Journey|"), is_offered);
        player.run(Command::Next);
    }
}

#[test]
fn the_map_scrolls_by_its_arrows_the_keys_and_the_wheel_and_enter_takes_only_a_level_in_view() {
    let mut player = Player::on(Mode::Journey);
    player.press(Action::Open(PageName::Map));
    player.press_all([Action::Move(Direction::Right); 10]);
    player.expect("|2 Lagoon|Ring|");
    player.wait(500);
    player.click_button(Action::Choose(Choice::Earlier));
    player.wait(500);
    player.expect("|1 Meadow|");
    (0..5).for_each(|_| player.send(Input::Wheel(-1)));
    player.wait(500);
    player.expect("|2 Lagoon|Ring|");
    assert_eq!(
        player.app.focus(),
        Some(Action::Game(Command::OpenLevel(Mode::Journey, Level::numbered(11))))
    );
}

#[test]
fn both_volumes_are_chosen_in_the_options_and_come_back_after_a_restart() {
    let mut player = Player::on(Mode::Strip);
    player.press(Action::Open(PageName::Options));
    for setting in [Setting::EffectsVolume(Volume::OFF), Setting::MusicVolume(Volume::FULL)] {
        player.click_button(Action::Game(Command::Set(setting)));
    }
    player.expect("|Music at 5 of 5|");
    let options = player.restarted(start(Mode::Strip), TODAY).session().options();
    assert_eq!((options.effects_volume, options.music_volume), (Volume::OFF, Volume::FULL));
}

#[test]
fn while_the_map_scrolls_no_level_takes_a_click_or_the_focus_and_a_key_ends_the_scroll() {
    let mut player = Player::on(Mode::Journey);
    player.win_levels(10);
    player.press_all([Action::Open(PageName::Map), Action::Choose(Choice::Earlier)]);
    for x in (100..1200).step_by(50) {
        player.point_at(Point::new(x, 108));
        assert!(player.app.scene().controls.iter().all(|control| !matches!(control.action, Action::Game(_))));
        player.wait(20);
    }
    player.press_all([
        Action::Choose(Choice::Later),
        Action::Choose(Choice::Earlier),
        Action::Move(Direction::Left),
        Action::Confirm,
    ]);
    assert!(player.title().contains("Journey 9 "), "{}", player.title());
}
