//! The streaks and the records follow from what was played, and from nothing else.

use jiff::civil::{Date, date};

use super::player::*;
use crate::app::{Action, Input, PageName};
use crate::game::{Command, Mode};

#[track_caller]
fn expect_records(player: &mut Player, words: &str) {
    player.press_all([Action::Open(PageName::Records), Action::Choose(crate::app::action::Choice::Item(0))]);
    player.expect(words);
    player.press(Action::Resume);
}

#[track_caller]
fn expect_days(player: &mut Player, played: usize, streak: usize) {
    expect_records(player, &format!("|Days played|{played}|Streak|{streak}|"));
}

fn play_the_day(player: &Player, today: Date) -> Player {
    let mut player = player.restarted(start(Mode::Daily), today);
    player.win_levels(3);
    player.win();
    player
}

#[test]
fn neither_a_flight_west_nor_a_clock_that_was_ahead_costs_a_day() {
    for days_ahead in [1, 3] {
        let player = play_the_day(&Player::on(Mode::Strip), date(2026, 12, 24));
        let ahead = player.restarted(start(Mode::Daily), date(2026, 12, 25 + days_ahead));
        expect_days(&mut play_the_day(&ahead, TODAY), 2, 2);
    }
}

#[test]
fn a_win_with_hints_ends_the_streak_at_par() {
    let mut player = Player::on(Mode::Strip);
    player.win_levels(2);
    player.press(HINT);
    player.win();
    expect_records(&mut player, "|Solved|2|At par|2|Streak|0|Best streak|2|");
}

#[test]
fn neither_retry_nor_an_old_strip_revives_a_streak() {
    let mut player = Player::on(Mode::Strip);
    for _ in 0..2 {
        player.click_moves("4 4 4");
        player.win_levels(1);
    }
    player.press_all([UNDO, RETRY]);
    player.win();
    expect_records(&mut player, "|Solved|2|At par|1|Streak|0|Best streak|0|");
    player.press_while_it_can(UNDO);
    player.win();
    expect_records(&mut player, "|Solved|2|At par|2|Streak|0|Best streak|0|");
}

/// Wins all of a Wide run but its last board, which it loses.
fn play_a_run(first: Option<Action>) -> Player {
    let mut player = Player::on(Mode::Wide);
    player.press_all(first);
    player.win_levels(5);
    player.lose();
    player
}

fn is_among_the_best_runs(player: &mut Player) -> bool {
    player.press(Action::Open(PageName::Records));
    player.expect("|Best runs|");
    !player.shows("Finish a run without hints")
}

#[test]
fn help_with_the_last_board_of_a_finished_run_leaves_its_record() {
    for help in [&[REVIEW, Action::Resume][..], &[UNDO, REVIEW, LEFT, Action::Confirm, Action::Resume, REDO]]
    {
        let mut player = play_a_run(None);
        player.press_all(help.iter().copied());
        player.press(Action::Confirm);
        player.expect("|Run done!|");
        assert!(!player.shows("no record") && !player.title().contains("hints"));
        assert!(is_among_the_best_runs(&mut player));
    }
}

#[test]
fn a_run_with_a_hint_stays_out_of_the_best_runs() {
    let mut player = play_a_run(Some(HINT));
    player.press(Action::Confirm);
    player.expect("With hints: no record");
    assert!(!is_among_the_best_runs(&mut player));
}

#[test]
fn review_leaves_the_result_of_a_finished_board_and_marks_a_later_try() {
    let mut player = Player::on(Mode::Grid);
    player.lose();
    player.press_all([REVIEW, Action::Resume]);
    assert!(!player.is_hinted() && !player.session().run_is_hinted());
    player.run(Command::Retry);
    player.expect("the run sets no record");
    player.win();
    assert!(player.title().ends_with("with hints") && player.session().run_is_hinted());
}

#[test]
fn a_day_begun_on_its_date_can_be_finished_after_the_next_one_was_opened_or_finished() {
    for boards_of_tomorrow in [0, 4] {
        let mut player = Player::on(Mode::Daily);
        player.win_levels(3);
        player.send(Input::Today(date(2026, 12, 26)));
        player.open_day(date(2026, 12, 26));
        player.win_levels(boards_of_tomorrow);
        player.open_day(TODAY);
        player.win();
        expect_days(&mut player, 1 + boards_of_tomorrow / 4, 1 + boards_of_tomorrow / 4);
    }
}

#[test]
fn a_hint_on_a_pasted_copy_is_a_hint_on_the_board_itself() {
    for mode in [Mode::Daily, Mode::Strip, Mode::Grid] {
        for moves in [0, 1] {
            let mut player = Player::on(mode);
            player.play_moves(moves);
            player.load(&player.board());
            if moves > 0 && mode != Mode::Grid {
                // A copy of the copy, one move on.
                player.click_moves("4");
                player.load(&player.board());
            }
            player.press(HINT);
            player.finish_searches();
            player.press(UNDO);
            player.choose_card(mode);
            player.press(RETRY);
            player.win();
            assert!(player.title().ends_with("with hints"), "{mode:?} after {moves}");
            assert_eq!(player.session().run_is_hinted(), mode == Mode::Grid);
        }
    }
}

#[test]
fn a_hint_on_a_copy_also_finds_a_board_that_was_reset_and_leaves_all_others_alone() {
    let mut player = Player::on(Mode::Strip);
    let copy = player.board();
    player.press(RESET);
    player.load(&copy);
    player.press_all([HINT, UNDO]);
    player.win();
    assert!(!player.is_hinted());
    player.press_while_it_can(UNDO);
    player.win();
    assert!(player.is_hinted());
}
