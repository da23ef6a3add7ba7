use super::Player;
use crate::app::{Command, Effect, Input, Screen, Sound};
use crate::game::{Feat, Level};
use crate::rules::{Color, Grid, Puzzle, Score, Shape};

/// One move, a1, leaves this 5x5 board stuck.
pub const ALMOST_STUCK: &str = "grid:...../...../...../...../00012";

/// A board of `side` whose only group, at a1, leaves it stuck.
fn almost_stuck(side: u8) -> String {
    let mut index = 0;
    let color = || {
        index += 1;
        match (index - 1) / usize::from(side) {
            0 => Color::Blue,
            _ => Color::ALL[index % 2],
        }
    };
    Grid::filled(Shape::square(side), color).to_string()
}

#[test]
fn it_opens_on_strip_and_switches_both_ways() {
    let mut player = Player::on(Puzzle::Strip);
    let strip = player.board();
    assert_eq!(player.app.screen(), Screen::Strip);
    player.press(Command::Switch);
    assert_eq!(player.app.title(), "Boxshift - Grid - 5x5 - score 0");
    player.press(Command::Switch);
    assert_eq!((player.app.screen(), player.board()), (Screen::Strip, strip));
}

#[test]
fn a_won_strip_waits_on_the_win_screen_for_the_next() {
    let mut player = Player::with_board("strip:1100011");
    player.click_moves("1");
    assert_eq!(player.app.title(), "Boxshift - Strip - 1 move, par 1");
    player.click_moves("1 7 7");
    assert_eq!(player.app.title(), "Boxshift - Win - 4 moves, par 1");
    assert_eq!(player.app.win_text().stars, Some(2));
    assert!(player.effects.contains(&Effect::Sound(Sound::Win)));
    player.wait(60_000);
    assert!(player.has_won() && !player.app.is_moving() && player.app.deadline().is_none());
    player.press(Command::Confirm);
    assert!(player.app.title().starts_with("Boxshift - Strip - 0 moves"));
}

#[test]
fn stray_clicks_do_not_dismiss_the_win_screen() {
    let mut player = Player::with_board("strip:2200000");
    player.click_moves("1");
    player.click_button(Command::Next);
    player.click_button(Command::Exit);
    player.wait(1000);
    player.click_moves("1 2 3 4 5 6 7");
    assert!(player.has_won() && !player.effects.contains(&Effect::Exit));
    player.click_button(Command::Next);
    assert_eq!(player.app.screen(), Screen::Strip);
}

#[test]
fn every_way_off_the_win_screen_leads_to_its_board() {
    for (command, screen) in [
        (Command::Undo, Screen::Strip),
        (Command::Retry, Screen::Strip),
        (Command::Reset, Screen::Strip),
        (Command::Switch, Screen::Grid),
        (Command::NewRun, Screen::Grid),
    ] {
        let mut player = Player::on(Puzzle::Strip);
        player.win();
        player.press(command);
        assert_eq!(player.app.screen(), screen, "{command:?}");
    }
}

#[test]
fn a_stuck_board_gives_way_to_the_next_level_after_the_pause() {
    let mut player = Player::with_board(ALMOST_STUCK);
    player.finish_background_work();
    player.click_moves("a1");
    assert_eq!(player.app.message().text, "No moves left\nScore 1, 2 stuck");
    player.wait(2499);
    assert_eq!(player.app.title(), "Boxshift - Grid - 5x5 - score 1 - no moves left");
    player.wait(1);
    assert_eq!(player.app.title(), "Boxshift - Grid - 7x7 - score 0");
}

#[test]
fn enter_skips_the_pause_and_undo_or_retry_cancels_it() {
    for (command, size) in [(Command::Confirm, "7x7"), (Command::Undo, "5x5"), (Command::Retry, "5x5")] {
        for clears in [false, true] {
            let mut player = if clears { Player::on(Puzzle::Grid) } else { Player::with_board(ALMOST_STUCK) };
            player.finish_background_work();
            if clears {
                player.win()
            } else {
                player.click_moves("a1")
            }
            player.press(command);
            assert!(player.app.title().starts_with(&format!("Boxshift - Grid - {size}")));
            assert_eq!(player.app.deadline(), None);
        }
    }
}

#[test]
fn the_menu_holds_the_pause() {
    let mut player = Player::on(Puzzle::Grid);
    player.finish_background_work();
    player.win();
    player.press(Command::Menu);
    player.wait(10_000);
    player.press(Command::Menu);
    player.wait(2000);
    assert!(player.has_won());
    player.wait(500);
    assert_eq!(player.app.screen(), Screen::Grid);
}

#[test]
fn a_whole_run_goes_from_5x5_to_25x25_and_ends_with_its_total() {
    let mut player = Player::on(Puzzle::Grid);
    let mut total = Score::ZERO;
    for side in (5..=25).step_by(2) {
        assert_eq!(player.app.title(), format!("Boxshift - Grid - {side}x{side} - score 0"));
        total = total + player.app.game.grid.deal().par.as_ref().unwrap().score;
        player.finish_background_work();
        player.win();
        assert!(player.has_won());
        player.wait(2500);
    }
    assert_eq!(player.app.title(), format!("Boxshift - Win - run total {total}"));
    assert_eq!(player.app.win_text().figures, format!("Total {total} - 11 of 11 boards cleared"));
    assert_eq!(player.app.feat, Some(Feat::Run));
    player.press(Command::Undo);
    player.press(Command::Hint);
    player.press(Command::Confirm);
    let records = player.app.records();
    assert_eq!(records.runs().iter().map(|run| run.total).collect::<Vec<_>>(), [total]);
    assert!(Level::all().all(|level| records.level(level).clears == 1));
    player.press(Command::Confirm);
    assert_eq!(player.app.title(), "Boxshift - Grid - 5x5 - score 0");
}

#[test]
fn a_run_that_ends_stuck_still_ends_on_the_win_screen() {
    let mut player = Player::with_board(&almost_stuck(25));
    player.click_moves("a1");
    assert_eq!(player.app.screen(), Screen::Grid);
    player.wait(2500);
    assert_eq!(player.app.title(), "Boxshift - Win - run total 529");
}

#[test]
fn a_board_that_is_no_level_is_a_single_puzzle() {
    for board in [almost_stuck(3), almost_stuck(5).replace("grid", "classic"), "grid:111".to_owned()] {
        let mut player = Player::with_board(&board);
        player.click_moves("a1");
        assert_eq!(player.app.deadline(), None);
        player.press(Command::Confirm);
        assert_eq!(player.app.title(), "Boxshift - Grid - 5x5 - score 0");
    }
}

#[test]
fn a_board_that_is_already_won_or_stuck_says_so() {
    for board in ["strip:1111111", "grid:../.."] {
        let player = Player::with_board(board);
        assert!(player.has_won());
        assert_eq!(player.app.win_text().figures, "This board was already won");
    }
    assert!(Player::with_board("grid:01/10").app.message().text.starts_with("Already stuck"));
}

#[test]
fn reset_deals_anew_at_the_same_size_and_keeps_the_run() {
    let mut player = Player::on(Puzzle::Grid);
    player.win();
    player.press(Command::Next);
    player.finish_background_work();
    let (board, run) = (player.board(), player.app.game.run_so_far());
    player.click_button(Command::Reset);
    assert_eq!(player.app.title(), "Boxshift - Grid - 7x7 - score 0");
    assert_ne!(player.board(), board);
    assert_eq!(player.app.game.run_so_far(), run);
}

#[test]
fn outrunning_the_dealer_is_said_and_changes_no_deal() {
    let [mut patient, mut hasty] = [Player::on(Puzzle::Grid), Player::on(Puzzle::Grid)];
    patient.finish_background_work();
    for player in [&mut patient, &mut hasty] {
        player.win();
        player.press(Command::Confirm);
    }
    assert!(hasty.app.title().ends_with("dealing"));
    assert!(hasty.app.win_text().remark.ends_with("Dealing 7x7..."));
    hasty.finish_background_work();
    assert_eq!(hasty.board(), patient.board());
}

#[test]
fn a_move_made_while_waiting_for_a_reset_keeps_the_board() {
    let mut player = Player::with_board(&almost_stuck(7));
    player.press(Command::Reset);
    assert_eq!(player.app.message().text, "Dealing 7x7...");
    player.click_moves("a1");
    player.finish_background_work();
    assert_eq!(player.app.title(), "Boxshift - Grid - 7x7 - score 25 - no moves left");
}

#[test]
fn when_the_dealer_fails_the_game_says_so_and_goes_on_unfiltered() {
    let mut player = Player::on(Puzzle::Grid);
    player.win();
    player.press(Command::Confirm);
    let Some(Input::Dealt(order, _)) = player.next_reply() else { panic!("nothing was ordered") };
    player.send(Input::Dealt(order, None));
    assert_eq!(player.app.title(), "Boxshift - Grid - 7x7 - score 0");
    assert!(player.notice().starts_with("The dealer failed"));
}
