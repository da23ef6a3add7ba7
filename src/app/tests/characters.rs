//! The boxes as characters, what they wear, and the places that they stand in.

use super::player::*;
use crate::app::scene::{Character, Icon, Mood, Widget};
use crate::app::{Action, Input, PageName, Point};
use crate::game::{Command, Mode, Place, Setting};

fn characters(player: &Player) -> Vec<Character> {
    player.pick(|widget| if let Widget::Character(character) = widget { Some(character) } else { None })
}

fn moods(player: &Player) -> Vec<Mood> {
    characters(player).iter().map(|character| character.mood).collect()
}

/// The places that fill the window, from the left, each with where its left end is.
fn places(player: &Player) -> Vec<(Place, i32)> {
    player.pick(|widget| match widget {
        Widget::Scenery { place, pixel, is_dim: false, .. } => Some((place, pixel.x)),
        _ => None,
    })
}

/// The numbers of the boxes that show `wanted`.
fn wearers(player: &Player, wanted: Icon) -> Vec<usize> {
    let wearer = |point| (1..=7).find(|number| player.area_of(&number.to_string()).contains(point));
    player.pick(|widget| match widget {
        Widget::Icon { area, icon, .. } if icon == wanted => wearer(area.center()),
        _ => None,
    })
}

#[test]
fn all_watch_the_pointer_and_those_that_a_click_would_change_start() {
    use Mood::{Calm, Startled};
    let mut player = Player::with_board("strip:0120120");
    assert_eq!(moods(&player), [Calm; 7]);
    player.point_at(Point::new(1100, 60));
    let resting = characters(&player);
    assert_eq!(moods(&player), [Calm, Calm, Calm, Calm, Startled, Startled, Startled]);
    assert_eq!(resting.iter().map(|character| character.gaze.x).collect::<Vec<_>>(), [2, 2, 2, 2, 2, 0, -2]);
    player.wait(80);
    let has_jumped =
        characters(&player).into_iter().zip(resting).map(|(now, before)| now.front.y < before.front.y);
    assert_eq!(has_jumped.collect::<Vec<_>>(), [false, false, false, false, true, true, true]);
    player.send(Input::Leave);
    assert_eq!(moods(&player), [Calm; 7]);
}

#[test]
fn a_solved_strip_is_seen_whole_and_cheers_before_the_message_comes_also_with_less_motion() {
    for is_reduced in [false, true] {
        let mut player = Player::with_board("strip:2200000");
        player.press(Action::Game(Command::Set(Setting::ReducedMotion(is_reduced))));
        player.click_moves("1");
        player.wait(500);
        assert_eq!(moods(&player), [Mood::Cheering; 7]);
        assert!(player.pick(|widget| matches!(widget, Widget::Panel { .. }).then_some(())).is_empty());
        player.wait(250);
        assert!(player.app.scene().area_of(NEXT).is_some());
    }
}

#[test]
fn no_hand_points_off_the_end_of_a_strip_that_is_no_ring() {
    let shown = |board| {
        [Icon::HandLeft, Icon::HandRight, Icon::SignLeft, Icon::SignRight]
            .map(|icon| wearers(&Player::with_board(board), icon))
    };
    assert_eq!(shown("strip:0120120+reach=bfsslfb"), [vec![5, 7], vec![1], vec![6], vec![2]]);
    assert_eq!(
        shown("strip:0120120+ring+reach=bfsslfb"),
        [vec![1, 5, 7], vec![1, 7], vec![2, 6], vec![2, 6]]
    );
}

#[test]
fn locks_goals_and_rings_are_worn_or_held() {
    let player = Player::with_board("strip:0120120+ring+locked=2,5+goal=0000000");
    assert_eq!([Icon::Padlock, Icon::Check].map(|icon| wearers(&player, icon)), [vec![2, 5], vec![1, 4, 7]]);
    assert_eq!(
        player.pick(|widget| matches!(widget, Widget::Icon { icon: Icon::Fist, .. }).then_some(())).len(),
        2
    );
}

#[test]
fn in_a_scene_each_box_shows_its_clicks_since_the_last_retry() {
    let mut player = Player::with_board("strip:0120120+ring");
    player.click_moves("4");
    player.press(RETRY);
    player.click_moves("2 6 2 2 6 7");
    player.press(UNDO);
    assert!(player.words().starts_with("|×3|×2|STRIP|"), "{}", player.words());
}

#[test]
fn a_run_travels_to_the_next_place_and_the_journey_to_one_for_each_world() {
    let mut player = Player::on(Mode::Grid);
    player.win_levels(1);
    player.wait(350);
    assert_eq!(places(&player), [(Place(0), -700), (Place(1), 700)]);
    player.wait(350);
    assert_eq!(places(&player), [(Place(1), 0)]);
    let mut player = Player::on(Mode::Journey);
    let seen = [9, 1].map(|levels| {
        player.win_levels(levels);
        player.rest();
        places(&player)
    });
    assert_eq!(seen, [[(Place(0), 0)], [(Place(1), 0)]]);
}

/// Plays a little of each kind of screen, and calls `check` after each input.
fn tour(player: &mut Player, mut check: impl FnMut(&mut Player)) {
    for mode in [Mode::Strip, Mode::Journey, Mode::Grid] {
        player.run(Command::Enter(mode));
        player.point_at(Point::new(700, 100));
        check(player);
        player.win();
        check(player);
        player.run(Command::Next);
        check(player);
    }
    for action in [Action::Menu, Action::Open(PageName::Map)] {
        player.press(action);
        check(player);
    }
    player.send(Input::Wheel(-1));
    check(player);
}

#[test]
fn they_blink_and_then_all_rests_within_five_seconds_of_the_last_input() {
    let (mut player, mut blinks) = (Player::on(Mode::Strip), 0);
    player.press(Action::ToggleSound);
    tour(&mut player, |player| {
        for _ in 0..50 {
            player.wait(100);
            player.finish_deals();
            blinks += usize::from(moods(player).contains(&Mood::Blinking) && !player.app.scene().is_moving);
        }
        let scene = player.app.scene();
        assert!(!scene.is_moving && scene.wake.is_none(), "{}", player.title());
    });
    assert!(blinks > 10);
}

#[test]
fn with_less_motion_nobody_moves_blinks_or_follows_the_pointer() {
    let mut player = Player::on(Mode::Strip);
    player.press(Action::Game(Command::Set(Setting::ReducedMotion(true))));
    tour(&mut player, |player| {
        // A solved strip stands still for a moment before its message comes.
        player.wait(600);
        let first = (characters(player), places(player));
        assert!(first.0.iter().all(|character| character.gaze == Point::default()));
        for _ in 0..33 {
            assert!(!player.app.scene().is_moving && (characters(player), places(player)) == first);
            player.wait(100);
        }
    });
}
