use super::player::*;
use crate::app::action::Choice;
use crate::app::{Action, PageName};
use crate::game::dealer::Seed;
use crate::game::{Command, Difficulty, Level, Mode, Setting, Start, Table, runs};

/// Solves and clears together.
fn wins(player: &Player) -> u32 {
    let records = player.records();
    records.facts(&Table::new(Mode::Strip, &[])).totals().wins
        + Mode::Grid
            .levels()
            .map(|level| runs::totals(records, Mode::Grid, Difficulty::Normal, level).wins)
            .sum::<u32>()
}

fn stars_at_rest(player: &mut Player) -> usize {
    player.wait(3000);
    player.gold_stars()
}

#[test]
fn a_strip_earns_three_stars_at_par_two_after_one_slip_and_else_one() {
    for (slips, stars) in [(0, 3), (1, 2), (2, 1)] {
        let mut player = Player::with_board("strip:2200000");
        // Three clicks on a box change nothing but the count.
        (0..slips).for_each(|_| player.click_moves("5 5 5"));
        player.win();
        assert_eq!(stars_at_rest(&mut player), stars);
    }
}

#[test]
fn a_grid_earns_a_star_for_a_near_miss_two_for_a_clear_and_three_at_par() {
    for (board, stars) in [("grid:000/121/212", 0), ("grid:000/000/121", 1), ("grid:000/000/000", 2)] {
        let mut player = Player::with_board(board);
        player.expect("|Leave 3|Clear|No par|");
        player.click_moves("a3");
        assert_eq!(stars_at_rest(&mut player), stars, "{board}");
    }
    let mut player = Player::on(Mode::Grid);
    player.expect(&format!("|Leave 5|Clear|Par {}|", player.session().deal().par.as_ref().unwrap().score));
    player.win();
    assert_eq!(stars_at_rest(&mut player), 3);
}

#[test]
fn the_records_page_shows_the_streak_which_one_solve_over_par_ends() {
    let mut player = Player::on(Mode::Strip);
    for streak in 1..=2 {
        player.win();
        player.expect(&format!("New best streak at par: {streak}"));
        player.press(NEXT);
    }
    player.click_moves("4 4 4");
    player.win();
    player.press(Action::Open(PageName::Records));
    player.expect("|Solved|3|At par|2|Streak|0|Best streak|2|");
}

#[test]
fn normal_and_expert_have_separate_records() {
    let mut player = Player::on(Mode::Grid);
    player.press(Action::Open(PageName::Sizes(Mode::Grid)));
    player.click_button(Action::Game(Command::Set(Setting::Difficulty(Difficulty::Expert))));
    player.expect("most take a deep plan");
    player.click_button(Action::Game(Command::StartRun(Mode::Grid, Level::FIRST)));
    player.wait(800);
    player.win();
    let score = player.session().history().standing().score;
    player.press(Action::Open(PageName::Records));
    player.expect(&format!("|Best|Clears|5x5|{score}|1|7x7|0|0|"));
    assert_eq!(player.gold_stars(), 3);
    player.click_button(Action::Choose(Choice::Difficulty(Difficulty::Normal)));
    player.expect("|5x5|0|0|");
    assert_eq!(player.gold_stars(), 0);
}

#[test]
fn undo_redo_retry_and_a_restart_never_count_a_win_twice() {
    for mode in [Mode::Strip, Mode::Grid] {
        let mut player = Player::on(mode);
        player.win();
        [UNDO, REDO, RETRY].into_iter().for_each(|action| player.press(action));
        let mut player = player.restarted(start(mode), TODAY);
        player.win();
        assert!(player.has_won() && wins(&player) == 1);
    }
}

#[test]
fn a_win_with_hints_earns_one_star_and_no_record_and_no_retry_washes_that_out() {
    for mode in [Mode::Strip, Mode::Grid] {
        let mut player = Player::on(mode);
        [HINT, Action::Confirm, RETRY].into_iter().for_each(|action| player.press(action));
        player.win();
        assert!(player.title().ends_with("with hints") && !player.has_confetti());
        player.expect("With hints: no record");
        assert_eq!((stars_at_rest(&mut player), wins(&player)), (1, 0));
    }
}

#[test]
fn the_same_seed_again_sets_no_record_and_keeps_its_hints() {
    for mode in [Mode::Strip, Mode::Grid] {
        let seeded = Start { chosen_seed: Some(Seed(3)), ..start(mode) };
        let mut player = Player::start(seeded.clone(), Default::default(), TODAY);
        player.win();
        assert!(!player.title().ends_with("with hints"));
        [RETRY, HINT].into_iter().for_each(|action| player.press(action));
        let mut player = player.restarted(seeded, TODAY);
        player.win();
        assert!(player.title().ends_with("with hints") && wins(&player) == 0);
    }
}

#[test]
fn a_hint_in_an_earlier_level_marks_the_run_after_redo() {
    let mut player = Player::on(Mode::Grid);
    player.win_levels(1);
    [UNDO, UNDO, HINT].into_iter().for_each(|action| player.press(action));
    player.expect("No record for this run");
    [REDO, REDO].into_iter().for_each(|action| player.press(action));
    assert!(player.title().contains("7x7") && player.session().run_is_hinted());
    player.press(HINT);
    assert!(!player.shows("No record"));
}

#[test]
fn loaded_boards_and_the_runs_they_start_set_no_record() {
    let mut player = Player::with_board("strip:2200000");
    player.win();
    player.load(ALMOST_STUCK);
    player.click_moves("a1");
    player.run(Command::Next);
    player.win();
    assert!(player.has_won() && wins(&player) == 0);
    assert_eq!(player.records().reached(Mode::Grid), Level::FIRST);
}
