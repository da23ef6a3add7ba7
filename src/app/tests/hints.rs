use super::Player;
use crate::app::{Command, Effect, Input};
use crate::game::Level;
use crate::game::dealer::Seed;
use crate::game::order::{Order, Turn};
use crate::rules::reference::Plain;
use crate::rules::{Puzzle, Shape, Status};

#[test]
fn strip_hints_count_down_a_shortest_solution() {
    let mut player = Player::with_board("strip:0120120");
    let par = player.app.game.strip.deal().par();
    for left in (1..=par).rev() {
        player.press(Command::Hint);
        assert!(player.app.message().text.contains(&format!("({left} click")));
        assert_eq!(player.app.hinted_box(), Some(player.app.cursor().slot));
        player.press(Command::Confirm);
    }
    assert!(player.has_won());
}

#[test]
fn following_hints_clears_fair_deals_of_every_size_without_a_search() {
    let mut player = Player::on(Puzzle::Grid);
    for level in Level::all() {
        assert_eq!(player.app.game.grid.board().shape(), level.shape());
        player.finish_background_work();
        while !player.has_won() {
            player.press(Command::Hint);
            assert_eq!(player.app.message().text, "This move leads to a clear");
            player.press(Command::Confirm);
        }
        player.press(Command::Confirm);
    }
    assert_eq!(player.app.records().runs(), []);
}

#[test]
fn hints_after_careless_play_are_true_and_so_is_the_way_back() {
    let mut player = Player::on(Puzzle::Grid);
    let mut lost = 0;
    for _ in 0..40 {
        player.press(Command::Reset);
        for _ in 0..2 {
            let board = player.app.game.grid.board().clone();
            let first_move = board.squares().map(|(cell, _)| cell).find(|&cell| board.group_at(cell).is_ok());
            first_move.into_iter().for_each(|cell| player.click_cell(cell));
        }
        if player.app.game.grid.board().status() != Status::Playing {
            continue;
        }
        player.press(Command::Hint);
        player.finish_background_work();
        let message = player.app.message().text;
        if let Some(rest) = message.strip_prefix("Can't be cleared any more\n") {
            lost += 1;
            for _ in 0..rest[..1].parse().unwrap() {
                assert_eq!(Plain::new(player.app.game.grid.board()).best().clearing, None);
                player.press(Command::Undo);
            }
            player.press(Command::Hint);
        }
        assert_eq!(player.app.message().text, "This move leads to a clear");
        player.press(Command::Confirm);
        assert!(Plain::new(player.app.game.grid.board()).best().clearing.is_some());
    }
    assert!(lost >= 5, "only {lost} boards were lost");
}

#[test]
fn a_hopeless_board_says_so_and_still_marks_a_move() {
    let mut player = Player::with_board("grid:000123333");
    player.press(Command::Hint);
    player.finish_background_work();
    assert_eq!(player.app.message().text, "Can't be cleared any more\nNo known way back to one");
    assert!(player.app.game.grid.board().group_at(player.app.hinted_cell().unwrap()).is_ok());
}

#[test]
fn a_search_that_finds_no_clear_claims_nothing() {
    let deal = Order { seed: Seed(1), shape: Shape::square(24), turn: Turn(0), fair: false }.deal(&|| false);
    // Three squares of a fifth color, far apart: hard to clear, and too large to prove.
    let mut text = deal.board.to_string().into_bytes();
    let end = text.len();
    for place in [end - 1, end - 12, end - 24] {
        text[place] = b'4';
    }
    let mut player = Player::with_board(str::from_utf8(&text).unwrap());
    player.effects.clear();
    player.press(Command::Hint);
    player.finish_background_work();
    assert_eq!(player.app.message().text, "No clear found\nThis is the best move seen");
}

#[test]
fn an_answer_about_an_outdated_board_is_never_shown() {
    let mut player = Player::with_board("grid:000111222");
    player.finish_background_work();
    player.press(Command::Hint);
    assert_eq!(player.app.message().text, "Looking for a hint...");
    let late = player.next_reply().unwrap();
    player.click_moves("a1");
    assert!(player.effects.contains(&Effect::StopSearch));
    player.press(Command::Hint);
    player.send(late);
    assert_eq!(player.app.hinted_cell(), None);
    assert!(!player.app.game.timeline(Puzzle::Grid).marks().hinted);
}

#[test]
fn a_failed_search_is_said_and_can_be_tried_again() {
    let mut player = Player::with_board("grid:000111");
    player.finish_background_work();
    player.press(Command::Hint);
    let Some(Input::Answered(ticket, _)) = player.next_reply() else { panic!("nothing was asked") };
    player.send(Input::Answered(ticket, None));
    assert_eq!(player.notice(), "The search for a hint failed");
    player.press(Command::Hint);
    player.finish_background_work();
    assert!(player.app.hinted_cell().is_some());
}
