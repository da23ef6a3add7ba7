//! When the app asks for music, and for which.

use std::time::Duration;

use super::player::*;
use crate::app::{Action, Direction, Effect, Input, Moment, Music, PageName, Point, Tune};
use crate::game::{Command, Mode, Options, Place, Setting, Volume};

const NUDGE: Action = Action::Move(Direction::Right);

/// What the front end was last told.
fn music(player: &Player) -> Music {
    let told = |effect: &Effect| if let Effect::Music(music) = effect { Some(*music) } else { None };
    player.effects.iter().rev().find_map(told).unwrap()
}

fn is_heard(player: &Player) -> bool {
    music(player).volume > Volume::OFF
}

fn listening() -> Player {
    let mut player = Player::on(Mode::Strip);
    player.press(NUDGE);
    assert_eq!(music(&player).volume, Options::default().music_volume);
    player
}

fn set(player: &mut Player, setting: Setting) {
    player.press(Action::Game(Command::Set(setting)));
}

#[test]
fn it_starts_with_the_first_press_or_click_and_not_before() {
    let mut player = Player::on(Mode::Strip);
    player.send(Input::Focus(true));
    player.point_at(Point { x: 100, y: 100 });
    player.wait(5000);
    assert!(!is_heard(&player));
    player.click_moves("1");
    assert!(is_heard(&player) && is_heard(&listening()));
}

#[test]
fn the_menu_and_the_pages_over_it_have_one_tune_and_each_place_another() {
    let mut player = listening();
    for (action, tune) in [
        (Action::Open(PageName::Help), Tune::Of(Place(0))),
        (Action::Resume, Tune::Of(Place(0))),
        (Action::Menu, Tune::Menu),
        (Action::Open(PageName::Options), Tune::Menu),
        (Action::Resume, Tune::Of(Place(0))),
    ] {
        player.press(action);
        assert_eq!(music(&player).tune, tune, "after {action:?}");
    }
    player.run(Command::Enter(Mode::Daily));
    assert_eq!(music(&player).tune, Tune::Of(Place(TODAY.day_of_year() as usize)));
}

#[test]
fn it_is_off_while_the_focus_is_elsewhere() {
    let mut player = listening();
    for has_focus in [false, true] {
        player.send(Input::Focus(has_focus));
        assert_eq!(is_heard(&player), has_focus);
    }
}

#[test]
fn it_ends_a_minute_after_the_last_input_and_the_mouse_brings_it_back() {
    let mut player = listening();
    player.wait(30_000);
    player.press(NUDGE);
    player.wait(59_999);
    assert!(is_heard(&player));
    assert_eq!(player.app.scene().wake, Some(Moment(Duration::from_secs(90))));
    player.wait(1);
    assert!(!is_heard(&player));
    assert_eq!(player.app.scene().wake, None);
    player.point_at(Point { x: 100, y: 100 });
    assert!(is_heard(&player));
}

#[test]
fn the_option_and_the_mute_flag_both_silence_it() {
    let mut player = listening();
    set(&mut player, Setting::Sound(false));
    assert!(!is_heard(&player));

    let mut player = Player::muted();
    player.press(NUDGE);
    assert!(!is_heard(&player));
    set(&mut player, Setting::Sound(true));
    assert!(is_heard(&player));
}

#[test]
fn a_new_volume_is_told_once_and_before_the_sound_that_shows_it() {
    let mut player = listening();
    set(&mut player, Setting::MusicVolume(Volume::FULL));
    player.effects.clear();
    set(&mut player, Setting::EffectsVolume(Volume::clamped(1)));
    player.press(NUDGE);
    player.effects.retain(|effect| matches!(effect, Effect::Music(_) | Effect::Sound(_)));
    assert!(matches!(player.effects[..], [Effect::Music(_), Effect::Sound(_)]));
    assert_eq!((music(&player).volume, music(&player).effects_volume), (Volume::FULL, Volume::clamped(1)));
    set(&mut player, Setting::MusicVolume(Volume::OFF));
    assert!(!is_heard(&player));
}
