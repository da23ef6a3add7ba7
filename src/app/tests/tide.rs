//! Tide, from its card to its records.

use super::player::*;
use crate::app::{Action, Device, Direction, Effect, Input, PageName, Sound};
use crate::game::dealer::Seed;
use crate::game::{Command, Mode, Start, save, tide};
use crate::rules::{Danger, Tide};

impl Player {
    fn tide(&self) -> &Tide {
        self.session().board().as_tide().unwrap()
    }

    /// Takes the first group from the left, until `is_reached` or the end.
    pub fn drift_until(&mut self, is_reached: impl Fn(&Tide) -> bool) {
        while !self.tide().has_overflowed() && !is_reached(self.tide()) {
            self.click_moves(&self.tide().grid().groups()[0].0.to_string());
        }
    }

    /// Plays to the end, and returns the waves that it survived.
    pub fn drown(&mut self) -> u32 {
        self.drift_until(|_| false);
        self.tide().waves()
    }
}

#[test]
fn the_next_wave_and_the_moves_until_it_comes_are_shown() {
    let mut player = Player::on(Mode::Strip);
    player.choose_card(Mode::Tide);
    assert_eq!(player.title(), "Boxshift - Grid - Tide - wave 0 - score 0");
    let wave = |player: &Player, number| player.tide().seed().wave(number).to_string();
    assert_eq!(player.shown_grids(), [wave(&player, 1), player.board()]);
    for moves in [3, 2, 1] {
        player.drift_until(|tide| tide.sight().moves_to_wave == moves);
        player.send(Input::Leave);
        player.expect(&format!("|Wave in {moves}|"));
    }
    assert!(!player.effects.contains(&Effect::Sound(Sound::Wave)));
    player.drift_until(|tide| tide.waves() == 1);
    assert!(player.title().contains("wave 1 - ") && player.effects.contains(&Effect::Sound(Sound::Wave)));
    assert_eq!(player.shown_grids()[0], wave(&player, 2));
    player.expect("|Swell at 11|");
}

#[test]
fn a_last_group_says_that_the_wave_comes_next() {
    let (dealt, one_group) =
        (Player::on(Mode::Tide), format!("grid:{0}/{0}/{0}/{1:.<28}", ".".repeat(28), "00012"));
    let json = save::write(dealt.app.profile()).unwrap().replace(&dealt.board(), &one_group);
    let mut player = Player::start(start(Mode::Tide), save::read(json.as_bytes()).unwrap().profile, TODAY);
    assert_eq!(player.tide().sight().moves_to_wave, 3);
    player.expect("|Wave in 1|");
}

#[test]
fn the_danger_shows_in_words_and_in_the_music() {
    let mut player = Player::on(Mode::Tide);
    let danger = |player: &Player| {
        let told =
            |effect: &Effect| if let Effect::Music(music) = effect { Some(music.danger) } else { None };
        player.effects.iter().rev().find_map(told).unwrap()
    };
    assert!(danger(&player) == Danger::None && !player.shows("No room"));
    player.drift_until(|tide| tide.grid().columns_left() > 24);
    assert!(danger(&player) == Danger::Full && player.shows("No room! Empty"));
    player.press(Action::Menu);
    assert_eq!(danger(&player), Danger::None);
}

#[test]
fn the_end_shows_waves_score_and_the_best_and_waits_for_one_press() {
    let (mut player, mut best) = (Player::on(Mode::Tide), 0);
    for game in 0..6 {
        let waves = player.drown();
        player.wait(60_000);
        let score = player.session().history().standing().score;
        assert!(
            player.title().ends_with("game over")
                && (waves == best || player.shows("New best!") == (game > 0 && waves > best))
        );
        let is_new = player.shows("New best!");
        let to_beat =
            if is_new { format!("old best {best}") } else { format!("best {} waves", best.max(waves)) };
        player.expect(&format!("|{waves} waves|Score {score} - {to_beat}|"));
        best = best.max(waves);
        player.press(Action::Copy);
        assert!(
            player
                .effects
                .iter()
                .any(|effect| matches!(effect, Effect::Copy { content, .. } if *content == player.board()))
        );
        player.press(Action::Confirm);
        assert!(player.title().ends_with("wave 0 - score 0"));
    }
    let mut player = player.restarted(start(Mode::Tide), TODAY);
    player.press(Action::Open(PageName::Records));
    player.expect(&format!("|1|{best} waves|"));
    assert_eq!(player.words().matches("|SCORE ").count(), 5);
}

#[test]
fn undo_is_free_between_waves_and_asks_before_it_takes_one_back() {
    for action in [UNDO, RETRY] {
        let mut player = Player::on(Mode::Tide);
        player.drift_until(|tide| tide.waves() == 1 && tide.sight().moves_to_wave == 2);
        player.press(UNDO);
        player.send(Input::Hold(UNDO));
        assert_eq!((player.page(), player.tide().waves(), player.tide().sight().moves_to_wave), (None, 1, 3));
        player.press_all([action, action]);
        player.expect("this game will set no record");
        player.press(Action::Back);
        assert!(player.tide().waves() == 1 && !player.session().has_had_help());

        player.press_all([action, LEFT, Action::Confirm]);
        assert_eq!((player.page(), player.tide().waves()), (None, 0));
        let mut player = player.restarted(start(Mode::Tide), TODAY);
        player.expect("|No record|");
        player.drown();
        assert_eq!(tide::best(player.session()), None);
    }
}

#[test]
fn a_result_stands_when_its_last_wave_is_undone_and_playing_on_does_not_raise_it() {
    let mut player = Player::on(Mode::Tide);
    let waves = player.drown();
    player.press(UNDO);
    player.expect("Your result stands");
    player.press_all([LEFT, Action::Confirm, RETRY]);
    while !player.tide().has_overflowed() {
        player.press_all([HINT, Action::Confirm]);
    }
    assert!(player.tide().waves() > waves && tide::best(player.session()) == Some(waves));
}

#[test]
fn a_hint_or_a_seed_sets_no_record_and_says_so() {
    let mut hinted = Player::on(Mode::Tide);
    hinted.press(HINT);
    hinted.expect("No record for this game");
    let seeded =
        Player::start(Start { chosen_seed: Some(Seed(3)), ..start(Mode::Tide) }, Default::default(), TODAY);
    for mut player in [hinted, seeded] {
        player.drown();
        player.expect(": no record|");
        assert_eq!(tide::best(player.session()), None);
    }
}

#[test]
fn a_preview_has_the_wave_that_the_move_brings() {
    let mut player = Player::on(Mode::Tide);
    player.drift_until(|tide| tide.sight().moves_to_wave == 1);
    player.point_at(player.area_of(&player.tide().grid().groups()[0].0.to_string()).center());
    player.send(Input::Preview(true));
    let previewed = player.shown_grids().remove(1);
    player.drift_until(|tide| tide.waves() == 1);
    assert_eq!(previewed, player.board());
}

#[test]
fn a_finger_the_keys_and_a_gamepad_each_play_a_game_and_start_the_next() {
    for device in [Device::Touch, Device::Keyboard, Device::Gamepad] {
        let mut player = Player::on(Mode::Tide);
        let tap = |player: &mut Player, point| {
            [Input::Down(point, device), Input::Up(point)].map(|input| player.send(input))
        };
        while !player.tide().has_overflowed() {
            let (cell, moves) = (player.tide().grid().groups()[0].0, player.moves());
            if device == Device::Touch {
                let point = player.area_of(&cell.to_string()).center();
                tap(&mut player, point);
            } else {
                let steps = [
                    (Direction::Left, 28),
                    (Direction::Down, 4),
                    (Direction::Right, cell.column),
                    (Direction::Up, cell.row),
                ];
                let steps = steps
                    .into_iter()
                    .flat_map(|(direction, count)| (0..count).map(move |_| Action::Move(direction)));
                steps.chain([Action::Confirm]).for_each(|action| player.send(Input::Press(action, device)));
            }
            assert_eq!(player.moves(), moves + 1);
        }
        if device != Device::Touch {
            player.send(Input::Press(Action::Confirm, device));
            player.expect("|New game|");
        }
        player.wait(1000);
        let next = player.app.scene().area_of(Action::Game(Command::Next)).unwrap().center();
        if device == Device::Touch {
            _ = tap(&mut player, next)
        } else {
            player.send(Input::Press(Action::Confirm, device))
        }
        assert_eq!(player.moves(), 0);
    }
}

#[test]
fn reset_keeps_the_waves_that_were_survived() {
    let mut player = Player::on(Mode::Tide);
    player.press(RESET);
    assert_eq!(tide::best(player.session()), None);
    player.drift_until(|tide| tide.waves() == 2);
    player.press(RESET);
    player.expect("|Best 2|");
}
