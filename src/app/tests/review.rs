use super::player::*;
use crate::app::action::Choice;
use crate::app::scene::{Ink, Widget};
use crate::app::{Action, Direction, Effect, Input, PageName, Point};
use crate::game::review::{Line, Prospect, Review};
use crate::game::{Command, Mode};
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
    player.press_all([REVIEW, Action::Confirm]);
    assert!(player.page().is_none() && !player.session().has_had_help() && !player.session().run_is_hinted());
    player.press_all([REVIEW, LEFT, Action::Confirm]);
    assert!(player.page() == Some(PageName::Review) && player.session().run_is_hinted());
    player.press(Action::Back);
    assert_eq!(player.page(), None);
    player.press(REVIEW);
    assert_eq!(player.page(), Some(PageName::Review), "there is nothing more to lose");
}

/// The middle of the move so many to the right of the chosen one.
fn beside_the_chosen_move(player: &Player, moves: i32) -> Point {
    let chosen = player.app.scene().area_of(player.app.focus().unwrap()).unwrap();
    chosen.moved(moves * chosen.width, 0).center()
}

#[test]
fn pointing_at_a_move_shows_the_board_then_and_only_a_click_chooses_it() {
    let mut player = lost_at_move_2();
    player.press(REVIEW);
    player.finish_searches();
    let fourth = beside_the_chosen_move(&player, 2);
    player.point_at(fourth);
    assert_eq!(player.shown_grids(), ["grid:002222........."]);
    player.point_at(player.app.scene().area_of(Action::Game(Command::Rewind(3))).unwrap().center());
    assert_eq!(player.shown_grids(), ["grid:000111002222..."]);
    player.click(fourth);
    player.click_button(Action::Game(Command::Rewind(1)));
    assert_eq!(player.moves(), 3);
    player.send(Input::Leave);
    player.expect("playing on counts as a hint");
}

#[test]
fn it_outlines_a_better_move_and_steps_through_the_clear() {
    let mut player = lost_at_move_2();
    player.press(REVIEW);
    player.finish_searches();
    let better = player.pick(|widget| matches!(widget, Widget::Outline { ink: Ink::Good, .. }).then_some(()));
    assert_eq!(better.len(), 1);
    player.click_button(Action::Choose(Choice::Line(Line::Clear)));
    player.expect("|A clear from move 2|");
    player.press_all([Action::Confirm; 3]);
    player.expect("|Move 4 of 4|");
    let last: Grid = player.shown_grids()[0].parse().unwrap();
    assert_eq!((last.colors().count(), last.status(), player.moves()), (1, Status::Playing, 4));
}

#[test]
fn at_25x25_each_move_is_shown_at_20_pixels() {
    let mut player = Player::with_board(&almost_stuck(25));
    player.run(Command::Reset);
    player.lose();
    player.press(REVIEW);
    for number in 1..=player.moves() as usize {
        player.press(Action::Choose(Choice::Item(number)));
        let is_large = player.pick(|widget| match widget {
            Widget::Outline { cells, clip, ink: Ink::Paper, .. } => {
                Some(cells.iter().any(|&cell| cell.width == 20 && cell.within(clip) == cell))
            }
            _ => None,
        });
        assert_eq!(is_large, [false, true], "move {number}");
    }
}

#[test]
fn the_results_of_a_run_and_of_a_day_offer_it_and_stand_after_it() {
    for (mode, levels_before) in [(Mode::Wide, 5), (Mode::Daily, 3)] {
        for end in [Player::win, Player::lose] {
            let mut player = Player::on(mode);
            player.win_levels(levels_before);
            end(&mut player);
            player.wait(4000);
            let (results, title) = (player.words(), player.title());
            assert!(player.has_won());
            player.click_button(REVIEW);
            player.click_button(Action::Choose(Choice::Line(Line::Par)));
            player.expect("|The clear that sets par|");
            player.press(Action::Back);
            assert_eq!((player.words(), player.title()), (results, title));
            assert!(!player.is_hinted() && !player.session().run_is_hinted());
        }
    }
}
