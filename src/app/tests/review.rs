use super::player::*;
use crate::app::{Action, Direction, Effect, PageName};
use crate::game::Mode;
use crate::game::review::{Prospect, Review};
use crate::rules::{Grid, Status};

/// The second move takes the three red squares that the other two needed.
fn lost_at_move_2() -> Player {
    let mut player = Player::with_board("grid:333000111002222");
    player.click_moves("a1 a1 a1 c1");
    player
}

fn can_be_cleared(grid: &Grid) -> bool {
    let after = |cell| {
        let mut after = grid.clone();
        after.play(cell).unwrap();
        after
    };
    grid.status() == Status::Won || grid.groups().into_iter().any(|(cell, _)| can_be_cleared(&after(cell)))
}

#[test]
fn it_fills_in_as_the_search_goes_and_then_names_the_move() {
    let mut player = lost_at_move_2();
    player.click_button(REVIEW);
    ["|No clear is known|", "|Still searching...|"].into_iter().for_each(|words| player.expect(words));
    player.finish_searches();
    player.expect("|Move 2 lost the board|");

    player.press(Action::Confirm);
    assert_eq!((player.page(), player.board().as_str()), (None, "grid:000111002222..."));
    [REDO; 3].into_iter().for_each(|action| player.press(action));
    assert_eq!(player.board(), lost_at_move_2().board());
}

#[test]
fn any_move_can_be_chosen_and_closing_stops_the_search() {
    let mut player = lost_at_move_2();
    player.press(REVIEW);
    player.press(Action::Back);
    assert!(player.effects.contains(&Effect::StopSearch));
    player.press(REVIEW);
    assert_eq!(player.page(), Some(PageName::Review));
    [Action::Move(Direction::Right); 2].into_iter().for_each(|action| player.press(action));
    player.finish_searches();
    player.expect("Play from 3");
    player.press(Action::Confirm);
    assert_eq!(player.session().history().standing().moves, 2);
}

#[test]
fn at_every_step_of_its_search_it_says_only_what_a_plain_search_confirms() {
    let mut player = Player::on(Mode::Grid);
    for _ in 0..12 {
        player.lose();
        let mut review = Review::new(player.session().history(), &Default::default()).unwrap();
        let truth: Vec<_> = review.moves().iter().map(|(grid, _)| can_be_cleared(grid)).collect();
        while let Some(question) = review.question() {
            review.learn(Some(&question.answer(&|| false)));
            for (moves, &has_clear) in truth.iter().enumerate() {
                assert_ne!(review.prospect(moves), if has_clear { Prospect::Lost } else { Prospect::Clear });
            }
        }
        assert_eq!(review.first_lost(), Some(review.first_doubt()));
        player.press(RESET);
    }
}

#[test]
fn it_is_refused_where_there_is_nothing_to_review() {
    for (board, reason) in
        [("strip:0120120", "Review is for a strip won over par"), ("grid:111", "No move has been played yet")]
    {
        let mut player = Player::with_board(board);
        player.press(REVIEW);
        player.expect(reason);
        assert!(player.page().is_none() && !player.session().history().is_hinted());
    }
}

#[test]
fn during_play_it_asks_first_and_costs_nothing_until_the_player_insists() {
    let mut player = Player::on(Mode::Grid);
    player.play_moves(1);
    player.press(REVIEW);
    player.expect("this run sets no record");
    player.press_all([REVIEW, Action::Back]);
    assert!(player.page().is_none() && !player.session().has_had_help() && !player.session().run_is_hinted());
    player.press_all([REVIEW, Action::Confirm]);
    assert!(player.page() == Some(PageName::Review) && player.session().run_is_hinted());
    player.press(Action::Back);
    assert_eq!(player.page(), None);
    player.press(REVIEW);
    assert_eq!(player.page(), Some(PageName::Review), "there is nothing more to lose");
}
