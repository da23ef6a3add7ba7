//! The save as a whole.

use super::player::*;
use crate::app::{Action, Effect, PageName};
use crate::game::{Command, Costly, Level, Mode, Table};

const CLEAR: Action = Action::Game(Command::ClearRecords);
const CLEAR_ANYWAY: Action = Action::Game(Command::Insist(Costly::ClearRecords));

fn strips_solved(player: &Player) -> u32 {
    player.records().facts(&Table::new(Mode::Strip, &[])).totals().wins
}

#[test]
fn the_records_are_cleared_only_after_a_question_and_games_in_progress_stay() {
    let mut player = Player::on(Mode::Strip);
    player.win_levels(2);
    player.run(Command::Enter(Mode::Journey));
    player.win_levels(3);
    player.run(Command::Enter(Mode::Grid));
    player.play_moves(1);
    let (before, board) = (player.app.profile().clone(), player.board());

    player.press(Action::Menu);
    [PageName::More, PageName::Save].into_iter().for_each(|page| player.click_button(Action::Open(page)));
    player.click_button(CLEAR);
    player.expect("Clear all records?");
    player.press(Action::Confirm);
    assert_eq!((player.page(), player.app.profile()), (Some(PageName::Save), &before));

    player.effects.clear();
    player.click_button(CLEAR);
    player.click_button(CLEAR_ANYWAY);
    player.expect("The records are cleared");
    assert!(player.effects.contains(&Effect::Save));
    assert_eq!((strips_solved(&player), player.board(), player.is_hinted()), (0, board, false));
    assert!(player.records().is_open(Mode::Journey, Level::numbered(4)));
}

#[test]
fn after_clearing_a_finished_daily_board_can_be_won_again_and_a_hint_is_not_forgotten() {
    let mut player = Player::on(Mode::Daily);
    player.win_levels(2);
    player.run(Command::Enter(Mode::Grid));
    player.press_all([HINT, CLEAR, CLEAR_ANYWAY]);
    assert!(player.session().run_is_hinted());
    player.run(Command::Enter(Mode::Daily));
    assert_eq!((player.records().day(TODAY).finished(), player.moves()), (0, 0));
    player.win();
    assert_eq!(player.records().day(TODAY).finished(), 1);
}
