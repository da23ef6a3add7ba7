use super::player::*;
use crate::app::{Action, Effect};
use crate::game::{Command, Mode};
use crate::text;

fn follow_hints(player: &mut Player) {
    for _ in 0..300 {
        if !player.has_won() {
            player.press(HINT);
            player.finish_searches();
            player.press(Action::Confirm);
        }
    }
    assert!(player.has_won());
}

#[test]
fn strip_hints_count_down_a_shortest_solution_with_any_twists() {
    for board in ["strip:0120120", "strip:0221020+reach=rbbsbbl", "strip:02011222222100/11111122222211"] {
        let mut player = Player::with_board(board);
        for left in (1..=player.session().deal().par.as_ref().unwrap().moves()).rev() {
            player.press(HINT);
            player.expect(&if left > 1 { format!("box: {left} to go") } else { "and you win".to_owned() });
            player.press(Action::Confirm);
        }
        assert!(player.has_won());
    }
}

#[test]
fn following_hints_clears_fair_deals_without_a_search() {
    for mode in [Mode::Grid, Mode::Wide] {
        let mut player = Player::on(mode);
        for _ in 0..5 {
            while !player.has_won() {
                player.press(HINT);
                player.expect("This move leads to a clear");
                player.press(Action::Confirm);
            }
            player.run(Command::Next);
        }
        assert_eq!(player.take_search(), None);
    }
}

#[test]
fn on_a_lost_board_a_hint_gives_the_way_back_and_that_is_true() {
    let mut player = Player::on(Mode::Grid);
    for _ in 0..3 {
        player.lose();
        player.click_button(HINT);
        player.finish_searches();
        let words = player.words();
        let undos = words.split("CAN'T BE CLEARED NOW\n").nth(1).unwrap().split(' ').next().unwrap();
        (0..undos.parse().unwrap()).for_each(|_: u32| player.press(UNDO));
        follow_hints(&mut player);
        player.run(Command::Next);
    }
}

#[test]
fn a_hopeless_board_says_so_and_still_marks_a_move() {
    let mut player = Player::with_board("grid:12000");
    player.press(HINT);
    player.finish_searches();
    player.expect("Can't be cleared now\nNo known way back");
    player.press(Action::Confirm);
    assert_eq!(player.board(), "grid:12...");
}

#[test]
fn a_search_that_is_cut_short_claims_nothing() {
    let mut player = Player::with_board("grid:0103222/2230322/2001310/0303321/3231113/3033233/2331222");
    player.press(HINT);
    player.expect("Looking for a hint");
    let job = player.take_search().unwrap();
    player.send(job.run(&|| true));
    player.expect("No clear found");
}

#[test]
fn an_answer_about_an_outdated_board_is_never_shown() {
    let mut player = Player::with_board("grid:111000222");
    player.press(HINT);
    let stale = player.answer().unwrap();
    player.click_moves("a1");
    assert!(player.effects.contains(&Effect::StopSearch));
    player.press(UNDO);
    player.send(stale);
    assert!(!player.shows("leads to") && !player.session().history().is_hinted());
}

#[test]
fn a_failed_search_is_said_and_can_be_tried_again() {
    let mut player = Player::with_board("grid:111000");
    player.press(HINT);
    let job = player.take_search().unwrap();
    player.send(job.failure());
    player.expect("The search for a hint failed");
    follow_hints(&mut player);
}

#[test]
fn a_clear_that_a_search_has_found_needs_no_second_search() {
    let mut player = Player::with_board("grid:111000222");
    player.press(HINT);
    player.finish_searches();
    player.press_all([Action::Confirm, HINT]);
    assert!(player.moves() == 1 && player.take_search().is_none());
    player.expect("This move leads to a clear");
}

#[test]
fn a_hint_is_refused_on_a_won_board_and_retry_on_a_fresh_one() {
    let mut player = Player::on(Mode::Grid);
    assert_eq!(player.app.context.check(RETRY), Err(text::no_move_yet()));
    player.win();
    assert_eq!(player.app.context.check(HINT), Err(text::is_already_won()));
}
