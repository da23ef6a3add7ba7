//! The countdown, awaited deals and searches, with pages in between and workers that answer late.

use super::player::*;
use crate::app::action::Choice;
use crate::app::{Action, Input, Job, PageName};
use crate::game::{Command, Level, Mode};
use crate::rules::ColorCount;

const HELP: Action = Action::Open(PageName::Help);

#[test]
fn enter_skips_the_pause_and_undo_retry_hint_and_review_cancel_it() {
    for action in [Action::Confirm, UNDO, RETRY, HINT, REVIEW] {
        for end in [Player::win, Player::lose] {
            for over_the_menu in [false, action != Action::Confirm] {
                let mut player = Player::on(Mode::Grid);
                // With the next board ready, a countdown that went on would bring it.
                player.finish_deals();
                end(&mut player);
                assert!(player.is_counting_down());
                player.press_all(over_the_menu.then_some(Action::Menu));
                player.press_all([action, Action::Resume]);
                player.wait(10_000);
                assert_eq!(player.title().contains("7x7"), action == Action::Confirm, "{action:?}");
            }
        }
    }
}

#[test]
fn a_cancelled_countdown_stays_so_through_visits_and_a_running_one_goes_on() {
    let visits: [fn(&mut Player); 2] =
        [|player| player.choose_card(Mode::Grid), |player| player.press_all([SWITCH, SWITCH])];
    for visit in visits {
        for cancel in [&[REVIEW, Action::Resume][..], &[RETRY, UNDO], &[]] {
            let mut player = Player::on(Mode::Grid);
            player.lose();
            player.press_all(cancel.iter().copied());
            visit(&mut player);
            assert_eq!(player.is_counting_down(), cancel.is_empty(), "{cancel:?}");
        }
    }
}

#[test]
fn the_countdown_goes_on_when_a_page_is_left_before_its_board_comes() {
    let mut player = Player::on(Mode::Grid);
    player.finish_deals();
    player.win();
    player.press_all([Action::Open(PageName::Custom), Action::Confirm]);
    player.expect("Dealing 15x15...");
    let late = player.take_deal().unwrap();
    player.press(Action::Back);
    let Job::Deal(order) = late else { unreachable!() };
    player.send(Input::Dealt(order, Ok(order.deal_unchecked())));
    assert!(player.has_won());
    player.wait(4000);
    assert_eq!(player.title(), "Boxshift - Grid - 7x7 - score 0");
}

#[test]
fn a_reset_waits_under_a_page_and_comes_when_that_closes() {
    for close in [Action::Menu, Action::Game(Command::Enter(Mode::Wide))] {
        let mut player = Player::on(Mode::Wide);
        player.win_levels(1);
        let board = player.board();
        player.press_all([RESET, Action::Menu]);
        player.finish_deals();
        assert_eq!((player.page(), player.board()), (Some(PageName::Menu), board.clone()));
        player.press(close);
        assert!(player.page().is_none() && player.board() != board);
    }
}

#[test]
fn a_hint_that_answers_after_enter_marks_nothing() {
    let mut player = Player::on(Mode::Grid);
    player.lose();
    player.press(HINT);
    let late = player.answer().unwrap();
    player.press(Action::Confirm);
    player.send(late);
    player.wait_for_the_deal();
    assert!(player.title().contains("7x7") && !player.session().run_is_hinted());
    player.press_all([UNDO, UNDO]);
    player.lose();
    assert!(!player.shows("with hints"));
}

#[test]
fn a_hint_waits_under_a_page() {
    let mut player = Player::with_board("grid:111000222");
    player.press_all([HINT, Action::Menu]);
    player.finish_searches();
    assert!(!player.is_hinted());
    player.press(Action::Menu);
    player.expect("Looking for a hint");
    player.finish_searches();
    player.expect("This move leads to a clear");
}

#[test]
fn an_answer_is_used_only_for_the_question_that_is_open() {
    let mut player = Player::with_board("grid:111000222");
    player.press(HINT);
    let late = player.answer().unwrap();
    player.load("grid:12000");
    player.press(HINT);
    player.send(late);
    player.expect("Looking for a hint");
    assert!(!player.is_hinted());
}

#[test]
fn help_opens_over_review_which_then_goes_on() {
    let mut player = Player::with_board("grid:333000111002222");
    player.click_moves("a1 a1 a1 c1");
    player.press_all([REVIEW, HELP]);
    assert_eq!(player.page(), Some(PageName::Help));
    player.finish_searches();
    player.press(HELP);
    player.finish_searches();
    player.expect("|Move 2 lost the board|");
    player.press(REVIEW);
    assert_eq!(player.page(), None);
}

#[test]
fn reset_deals_what_it_can_and_says_so_without_a_refusal() {
    for is_dealt_ahead in [true, false] {
        let mut player = Player::with_board("grid:01");
        if is_dealt_ahead {
            player.finish_deals();
        }
        player.run(Command::Reset);
        player.expect("may have no clear");
        assert!(!player.shows("hardly ever"));
    }
}

#[test]
fn each_game_keeps_its_own_cancelled_countdown() {
    let mut player = Player::on(Mode::Grid);
    for mode in [Mode::Grid, Mode::Wide] {
        player.choose_card(mode);
        player.win();
        player.press(HINT);
    }
    for mode in [Mode::Grid, Mode::Wide] {
        player.choose_card(Mode::Strip);
        player.run(Command::Reset);
        player.choose_card(mode);
        assert!(player.has_won() && !player.is_counting_down(), "{mode:?}");
    }
    player.press(RETRY);
    player.win();
    assert!(player.is_counting_down());
}

#[test]
fn a_hint_takes_the_place_of_a_reset_that_is_still_being_dealt() {
    let mut player = Player::on(Mode::Wide);
    player.win_levels(1);
    let board = player.board();
    player.press_all([RESET, HINT]);
    player.finish_deals();
    assert!(player.is_hinted() && player.board() == board);
}

#[test]
fn changing_a_custom_board_after_start_takes_the_start_back() {
    let mut player = Player::on(Mode::Strip);
    let two_colors = Action::Choose(Choice::Colors(ColorCount::TWO));
    player.press_all([Action::Open(PageName::Custom), Action::Confirm, two_colors]);
    player.finish_deals();
    assert_eq!((player.page(), player.session().slot().mode), (Some(PageName::Custom), Mode::Strip));
}

#[test]
fn a_redone_win_counts_down_only_if_that_costs_nothing_to_redo() {
    for (command, counts_down) in [(Command::Next, true), (Command::Reset, false)] {
        let mut player = Player::on(Mode::Grid);
        player.win();
        player.run(command);
        player.press_all([UNDO, UNDO, REDO]);
        assert_eq!((player.has_won(), player.is_counting_down()), (true, counts_down));
    }
}

#[test]
fn the_size_under_the_pointer_is_dealt_before_it_is_chosen() {
    let mut player = Player::on(Mode::Grid);
    player.win_levels(3);
    let seven = Action::Game(Command::StartRun(Mode::Grid, Level::numbered(2)));
    let mut player = player.restarted(start(Mode::Strip), TODAY);
    player.press(Action::Open(PageName::Sizes(Mode::Grid)));
    player.point_at(player.app.scene().area_of(seven).unwrap().center());
    player.finish_deals();
    player.press(seven);
    assert_eq!(player.title(), "Boxshift - Grid - 7x7 - score 0");
}
