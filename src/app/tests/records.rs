use super::Player;
use crate::app::Command;
use crate::game::{Level, Records};
use crate::rules::Puzzle;

fn strip_figures(player: &Player) -> [u32; 4] {
    let records = player.app.records().strip;
    [records.solves, records.at_par, records.streak, records.best_streak]
}

/// Three clicks on a box change nothing but the count.
fn waste_three_moves(player: &mut Player) {
    player.click_moves("4 4 4");
}

#[test]
fn solves_at_par_make_a_streak_and_one_over_par_ends_it() {
    let mut player = Player::on(Puzzle::Strip);
    for streak in 1..=2 {
        player.win();
        assert_eq!(player.app.win_text().remark, format!("New best streak at par: {streak}"));
        player.press(Command::Next);
    }
    waste_three_moves(&mut player);
    player.win();
    assert_eq!(strip_figures(&player), [3, 2, 0, 2]);
    player.press(Command::Retry);
    player.win();
    assert_eq!(strip_figures(&player), [3, 3, 1, 2]);
}

#[test]
fn undo_redo_and_retry_never_count_a_win_twice() {
    for kind in [Puzzle::Strip, Puzzle::Grid] {
        let mut player = Player::on(kind);
        player.win();
        let once = player.app.records();
        assert_eq!(once.strip.solves + once.level(Level::FIRST).clears, 1);
        for command in [Command::Undo, Command::Redo, Command::Retry] {
            player.press(command);
        }
        player.win();
        assert!(player.has_won());
        assert_eq!(player.app.records(), once);
    }
}

#[test]
fn a_hint_is_shown_in_the_result_and_no_retry_washes_it_out() {
    for kind in [Puzzle::Strip, Puzzle::Grid] {
        let mut player = Player::on(kind);
        for command in [Command::Hint, Command::Confirm, Command::Retry] {
            player.press(command);
        }
        player.win();
        assert!(player.app.title().ends_with("with hints"));
        assert!(player.app.win_text().remark.starts_with("With hints"));
        assert_eq!(player.app.records(), Records::default());
    }
}

#[test]
fn loaded_boards_and_the_runs_they_start_set_no_record() {
    let mut player = Player::with_board("strip:2200000");
    player.win();
    assert_eq!(player.app.records(), Records::default());

    let mut player = Player::with_board(super::transitions::ALMOST_STUCK);
    player.click_moves("a1");
    player.press(Command::Next);
    player.finish_background_work();
    player.win();
    assert!(player.has_won());
    assert_eq!(player.app.records(), Records::default());
}
