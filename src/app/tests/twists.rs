//! Sleepers, painters and jugglers on screen, and the help that a strip gives.

use super::player::*;
use crate::app::action::Choice;
use crate::app::scene::{Icon, Ink, Widget};
use crate::app::{Action, Direction, Effect, PageName, Sound};
use crate::game::{Command, Level, Mode, journey};
use crate::rules::{Color, Twist};

fn count(player: &Player, wanted: Icon) -> usize {
    player.pick(|widget| matches!(widget, Widget::Icon { icon, .. } if icon == wanted).then_some(())).len()
}

fn at_rest(board: &str) -> Player {
    let mut player = Player::with_board(board);
    player.rest();
    player
}

#[test]
fn a_sleeper_wears_a_cap_and_takes_no_click_until_it_is_woken() {
    let mut player = at_rest("strip:0210120+sleep=1");
    assert_eq!(count(&player, Icon::Nightcap), 2);
    player.click_moves("3");
    player.expect("that box is asleep");
    player.click_moves("4");
    player.rest();
    assert_eq!(count(&player, Icon::Nightcap), 1);
    player.click_moves("3");
    let mut restarted = player.restarted(start(Mode::Strip), TODAY);
    restarted.press(UNDO);
    assert_eq!((restarted.board(), restarted.moves()), ("strip:0002220+sleep=1".to_owned(), 2));
}

#[test]
fn pointing_at_a_painter_or_a_juggler_shows_which_boxes_change_and_to_what() {
    let mut player = at_rest("strip:1120102+reach=bpbbbxb");
    assert_eq!([Icon::Beret, Icon::Trade, Icon::Ball].map(|icon| count(&player, icon)), [1, 1, 2]);
    for (pointed_at, changes) in
        [("2", vec![("3", Color::Purple)]), ("6", vec![("5", Color::Blue), ("7", Color::Purple)])]
    {
        player.point_at(player.area_of(pointed_at).center());
        let outlined = player.pick(|widget| match widget {
            Widget::Outline { cells, ink: Ink::Paper, .. } => Some(cells),
            _ => None,
        });
        assert_eq!(
            outlined.concat(),
            changes.iter().map(|(name, _)| player.area_of(name)).collect::<Vec<_>>()
        );
        for (name, color) in changes {
            let shown = player.pick(|widget| match widget {
                Widget::Tile { area, color } if player.area_of(name).contains(area.center()) => Some(color),
                _ => None,
            });
            assert_eq!(shown, [color]);
        }
    }
}

#[test]
fn a_spoiled_strip_says_how_many_undos_lead_back_and_offers_one_and_a_hint_there_is_free() {
    let mut player = at_rest("strip:1012101+reach=ppppppp+goal=0022200");
    player.click_moves("3");
    player.expect("|Undo 1|");
    player.expect("|Spoiled! It can't be won now. Undo 1 move|");
    assert!(player.effects.contains(&Effect::Sound(Sound::End)));
    player.click_moves("1");
    player.press(HINT);
    player.expect("Undo 2 moves");
    player.click_button(Action::Game(Command::Rewind(2)));
    assert!(player.moves() == 0 && !player.shows("Undo") && !player.is_hinted());
}

#[test]
fn a_strip_with_no_move_left_has_not_ended_and_enter_undoes() {
    let mut player = at_rest("strip:1000111+locked=2,4+goal=0000000+sleep=1");
    player.click_moves("3");
    player.expect("|No clicks can solve this strip|");

    let mut player = at_rest("strip:0001111+locked=1,4+sleep=1");
    player.click_moves("3");
    player.expect("|Undo 1|");
    player.expect("|No box can be clicked. Undo 1 move|");
    player.press(NEXT);
    player.wait(5000);
    assert!(player.title().ends_with("no moves left") && player.session().history().outcome().is_none());
    player.press(Action::Confirm);
    assert_eq!(player.moves(), 0);
}

#[test]
fn a_hint_gives_its_reason_in_a_scene_and_on_a_plain_strip() {
    for (board, reason) in [
        ("strip:0210120", "Only this click can make boxes 1 and 2 match|"),
        ("strip:0210120+sleep=1", "|It wakes box 3"),
    ] {
        let mut player = at_rest(board);
        player.press(HINT);
        ["|Click the marked box: 3 to go", reason].into_iter().for_each(|words| player.expect(words));
    }
}

#[test]
fn following_hints_wins_every_level_at_par() {
    for strip in Mode::Journey.levels().filter_map(journey::board) {
        let mut player = at_rest(&strip.to_string());
        (0..player.session().deal().par.as_ref().unwrap().moves())
            .for_each(|_| player.press_all([HINT, Action::Confirm]));
        assert!(player.has_won(), "{strip}");
    }
}

#[test]
fn review_is_offered_after_a_win_over_par_and_sets_the_clicks_beside_a_shortest_way() {
    let mut player = Player::on(Mode::Journey);
    player.win_levels(3);
    player.click_moves("5 1 1 1");
    player.press(REVIEW);
    player.expect("Review is for a strip won over par");
    player.click_moves("3");
    player.wait(800);
    player.click_button(REVIEW);
    player.expect("|Your first detour was move 2|3 clicks on box 1 undid each other|Numbers are boxes. Detours are underlined|Yours: 5|5|1|1|1|3|Shortest: 2|5|3|");
    assert_eq!(
        player.pick(|widget| matches!(widget, Widget::Fill { ink: Ink::Alert, .. }).then_some(())).len(),
        3
    );
    let outlined = |player: &Player| {
        player
            .pick(|widget| if let Widget::Outline { cells, .. } = widget { Some(cells.len()) } else { None })
    };
    assert_eq!(outlined(&player), [2]);
    player.press(Action::Move(Direction::Left));
    assert_eq!(outlined(&player), [3]);
    player.press(REVIEW);
    assert_eq!((player.gold_stars(), journey::stars(player.records(), Level::numbered(4)).count()), (2, 2));

    player.press(RETRY);
    player.win();
    assert!(player.is_hinted() && !player.shows("|Review|"));
}

#[test]
fn review_says_when_another_color_was_nearer() {
    let mut player = at_rest("strip:0022200");
    player.click_moves("1 1 7 7");
    player.press(REVIEW);
    player.expect("|You went for blue, but red was nearer|");

    let mut tied = at_rest("strip:0202020+sleep=1");
    tied.click_moves("2 2 5 4 3 2 4");
    tied.press(REVIEW);
    assert!(tied.shows("first detour") && !tied.shows("nearer"));
}

#[test]
fn the_help_opens_on_the_newest_twist_in_play_and_shows_each_other() {
    let mut player = at_rest("strip:0120120+ring+sleep=2");
    player.press(Action::Open(PageName::Help));
    player.expect("box sleeps");
    player.click_button(Action::Choose(Choice::Twist(Twist::Jugglers)));
    player.expect("its two neighbors trade");
    assert_eq!(count(&player, Icon::Trade), 2);
}
