use super::*;
use crate::game::{Id, Params, Source, StripParams};
use crate::rules::{BoxIndex, Strip};

fn deal(number: usize) -> Deal {
    let (id, board) = (Id(number as u32), Board::Strip(Strip::numbered(number as u32 + 1)));
    Deal {
        id,
        board,
        par: None,
        params: Params::Strip(StripParams::PLAIN),
        stage: None,
        source: Source::Dealt,
    }
}

fn click(number: usize) -> Move {
    Move::Box(BoxIndex::new(number % 7).unwrap())
}

fn undo_all(history: &mut History) -> usize {
    std::iter::from_fn(|| history.behind().map(|_| history.undo())).count()
}

#[test]
fn undo_and_redo_walk_over_moves_retries_and_deals() {
    let mut history = History::new(deal(0));
    let mut seen = vec![history.standing().clone()];
    for action in 0..12 {
        match action % 4 {
            1 => history.retry(),
            3 => history.start(deal(action)),
            _ => history.play(click(action)).unwrap(),
        }
        let crossing = if action % 2 == 0 { Crossing::Move } else { Crossing::Boundary };
        assert_eq!(history.behind(), Some(crossing));
        seen.push(history.standing().clone());
    }
    for standing in seen.iter().rev() {
        assert_eq!(history.standing(), standing);
        history.undo();
    }
    assert_eq!(history.behind(), None);
    for standing in &seen {
        assert_eq!(history.standing(), standing);
        history.redo();
    }
    assert_eq!(history.ahead(), None);
}

#[test]
fn a_new_move_ends_redo() {
    let mut history = History::new(deal(0));
    history.start(deal(1));
    history.undo();
    assert_eq!(history.deal_ahead(), Some(&deal(1)));
    history.play(click(0)).unwrap();
    assert_eq!(history.ahead(), None);
}

#[test]
fn an_attempt_starts_at_the_last_retry_and_an_illegal_move_leaves_redo_alone() {
    let board: Board = "grid:000111222".parse().unwrap();
    let mut history = History::new(Deal { board: board.clone(), ..deal(0) });
    history.play(Move::Cell(Cell::new(3, 0))).unwrap();
    history.retry();
    history.play(Move::Cell(Cell::default())).unwrap();
    assert_eq!(history.grid_attempt(), [(board.as_grid().unwrap().clone(), Cell::default())]);
    history.undo();
    assert!(history.play(Move::Cell(Cell::new(0, 1))).is_err() && history.ahead().is_some());
}

#[test]
fn only_the_latest_deals_are_kept() {
    let mut history = History::new(deal(0));
    (1..MAX_ROUNDS + 50).for_each(|number| history.start(deal(number)));
    assert_eq!(undo_all(&mut history), MAX_ROUNDS - 1);
    assert_eq!(history.deal(), &deal(50));
}

#[test]
fn an_endless_deal_keeps_its_latest_steps_its_count_and_its_start() {
    let mut history = History::new(deal(0));
    let line: Vec<_> = (0..MAX_STEPS + 20).map(click).collect();
    line.iter().for_each(|&at| history.play(at).unwrap());
    assert_eq!(history.standing(), &Standing::after(&deal(0).board, &line).unwrap());
    assert_eq!(undo_all(&mut history), MAX_STEPS);
    assert_eq!(history.standing(), &Standing::after(&deal(0).board, &line[..20]).unwrap());
    history.retry();
    assert_eq!(history.standing(), &Standing::new(deal(0).board));
}

#[test]
fn joined_histories_undo_from_the_later_into_the_earlier() {
    let played = |number| {
        let mut history = History::new(deal(number));
        history.play(click(number)).unwrap();
        history
    };
    let mut joined = played(1);
    joined.merge(played(0));
    assert_eq!(joined.standing(), played(1).standing());
    let mut again = played(1);
    again.merge(joined.clone());
    assert_eq!(again, joined, "no deal is taken in twice");
    joined.undo();
    joined.undo();
    assert_eq!(joined.standing(), played(0).standing());

    let mut untouched = History::new(deal(2));
    untouched.merge(played(0));
    assert_eq!(untouched, played(0));
}

/// It has one click on the last of these deals.
fn played(deals: std::ops::Range<usize>) -> History {
    let mut history = History::new(deal(deals.start));
    deals.skip(1).for_each(|number| history.start(deal(number)));
    history.play(click(1)).unwrap();
    history
}

fn merged(mut history: History, other: &History) -> History {
    history.merge(other.clone());
    let once = history.clone();
    history.merge(other.clone());
    assert_eq!(history, once);
    history
}

#[test]
fn a_full_history_takes_another_in_just_behind_its_deal_and_keeps_what_it_has_to_redo() {
    let mut history = played(0..MAX_ROUNDS);
    history.undo();
    let mut history = merged(history, &played(500..503));
    assert_eq!((history.deal().id, history.ahead()), (Id(199), Some(Crossing::Move)));
    history.undo();
    assert_eq!((history.deal().id, history.attempt()), (Id(502), vec![click(1)]));
    undo_all(&mut history);
    assert_eq!(history.deal().id, Id(3));
}

#[test]
fn a_history_that_has_gone_on_takes_over_though_it_has_forgotten_the_oldest_deals() {
    let here = played(0..MAX_ROUNDS);
    let mut there = here.clone();
    (500..503).for_each(|number| there.start(deal(number)));
    assert_eq!(merged(here.clone(), &there), there);
    assert_eq!(merged(there.clone(), &here), there);
}

#[test]
fn of_two_ways_to_play_a_deal_both_are_kept() {
    let [mut here, mut there] = [played(0..2), played(0..2)];
    here.play(click(2)).unwrap();
    there.play(click(3)).unwrap();
    let mut history = merged(here, &there);
    assert_eq!(history.attempt(), [click(1), click(2)]);
    (0..3).for_each(|_| _ = history.undo());
    assert_eq!(history.attempt(), [click(1), click(3)]);
}
