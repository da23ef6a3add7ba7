use super::player::*;
use crate::app::{Action, Input};
use crate::game::dealer::Seed;
use crate::game::{Command, Difficulty, Level, Mode, RunProgress, Setting, Source, Start};

#[test]
fn retry_reset_a_new_run_and_a_loaded_board_can_be_undone_and_redone() {
    let changes: [fn(&mut Player); 4] = [
        |player| player.press(RETRY),
        |player| player.press(RESET),
        |player| player.run(Command::StartRun(Mode::Grid, Level::FIRST)),
        |player| player.load("grid:111"),
    ];
    for change in changes {
        let mut player = Player::on(Mode::Grid);
        [HINT, Action::Confirm].into_iter().for_each(|action| player.press(action));
        let before = player.board();
        change(&mut player);
        let after = player.board();
        assert_ne!(after, before);
        player.press(UNDO);
        assert_eq!(player.board(), before);
        player.press(REDO);
        assert_eq!(player.board(), after);
    }
}

#[test]
fn an_undone_level_waits_and_comes_back_with_its_moves() {
    let mut player = Player::on(Mode::Grid);
    player.win_levels(1);
    [HINT, Action::Confirm].into_iter().for_each(|action| player.press(action));
    let board = player.board();
    [UNDO, UNDO].into_iter().for_each(|action| player.press(action));
    player.wait(10_000);
    assert!(player.has_won());
    [Action::Confirm, REDO].into_iter().for_each(|action| player.press(action));
    assert_eq!(player.board(), board);
}

#[test]
fn next_stays_in_its_run_when_an_undone_loaded_board_has_the_next_size() {
    let mut player = Player::on(Mode::Grid);
    player.win();
    let run = RunProgress::of(player.session().history()).unwrap();
    player.load(&almost_stuck(7));
    player.press(UNDO);
    player.run(Command::Next);
    let after = RunProgress::of(player.session().history()).unwrap();
    assert_eq!((after.run, after.tally, player.session().deal().source), (run.run, run.tally, Source::Dealt));
    assert_ne!(player.board(), almost_stuck(7));
}

#[test]
fn a_held_key_stops_at_a_boundary() {
    let mut player = Player::with_board("strip:0120120");
    player.click_moves("1 1");
    (0..5).for_each(|_| player.send(Input::Hold(UNDO)));
    assert_eq!(player.board(), "strip:0120120");
    player.press(UNDO);
    let first = player.board();
    player.send(Input::Hold(REDO));
    assert!(first != "strip:0120120" && player.board() == first);
}

#[test]
fn a_start_with_a_seed_deals_that_seed_and_can_be_undone() {
    for mode in [Mode::Strip, Mode::Journey, Mode::Grid, Mode::Wide] {
        let seeded = Start { chosen_seed: Some(Seed(3)), ..start(mode) };
        let earlier = Player::on(mode);
        let mut player = earlier.restarted(seeded.clone(), TODAY);
        assert_eq!(player.board(), Player::start(seeded, Default::default(), TODAY).board());
        player.press(UNDO);
        assert_eq!(player.session().deal(), earlier.session().deal());
    }
}

#[test]
fn a_plain_start_opens_on_a_plain_strip_that_is_still_to_solve() {
    let mut winner = Player::on(Mode::Strip);
    winner.win();
    for left in [winner, Player::with_board("strip:0120120+ring")] {
        let mut player = left.restarted(start(Mode::Strip), TODAY);
        assert!(player.title().starts_with("Boxshift - Strip - 0 moves") && !player.board().contains('+'));
        player.press(UNDO);
        assert_eq!(player.board(), left.board());
    }
}

#[test]
fn a_run_keeps_its_total_through_more_resets_than_history_holds() {
    let mut player = Player::with_board(ALMOST_STUCK);
    player.press(Action::Game(Command::Set(Setting::Difficulty(Difficulty::Unfiltered))));
    player.lose();
    player.run(Command::Next);
    let tally = RunProgress::of(player.session().history()).unwrap().tally;
    (0..250).for_each(|_| player.run(Command::Reset));
    assert!(tally.total.0 > 0 && RunProgress::of(player.session().history()).unwrap().tally == tally);
}
