use std::sync::atomic::{AtomicU32, Ordering};

use proptest::prelude::*;

use super::position::Position;
use super::*;
use crate::rules::reference::{Plain, any_grid, full_grid, parse, seeded};
use crate::rules::{Puzzle, Shape, Standing, Status};

const NEVER: Stop = &|| false;

fn solve_fully(grid: &Grid, goal: Goal) -> Solution {
    solve(grid, goal, &Limits::modest(Work(u64::MAX), NEVER))
}

fn assert_replays(grid: &Grid, solution: &Solution) {
    let end = Standing::after(grid, &solution.line.moves).unwrap();
    assert_eq!(end.score, solution.line.score, "{grid}");
    assert_eq!(end.board.squares().count(), usize::from(solution.line.left), "{grid}");
    assert_eq!(end.board.status() == Status::Won, solution.verdict == Verdict::Solvable, "{grid}");
}

fn assert_exact(grid: &Grid) {
    let best = Plain::new(grid).best();
    let [clear, par, score] = [Goal::Clear, Goal::Par, Goal::Score].map(|goal| solve_fully(grid, goal));
    let verdict = if best.clearing.is_some() { Verdict::Solvable } else { Verdict::Unsolvable };
    assert_eq!([clear.verdict, par.verdict, score.verdict], [verdict; 3], "{grid}");
    assert_eq!(par.line.clears().then_some(par.line.score.0), best.clearing, "{grid}");
    assert_eq!(score.line.score.0, best.score, "{grid}");
    for solution in [clear, par, score] {
        assert_replays(grid, &solution);
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn on_5x5_boards_it_agrees_with_a_plain_exhaustive_search(grid in full_grid(Shape::square(5), 4)) {
        assert_exact(&grid);
    }

    #[test]
    fn it_is_exact_on_small_boards_of_any_shape_and_rule(grid in any_grid(5, 5)) {
        assert_exact(&grid);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_line_replays_to_its_score(grid in any_grid(64, 25)) {
        for goal in [Goal::Clear, Goal::Par, Goal::Score] {
            assert_replays(&grid, &solve(&grid, goal, &Limits::modest(Work(10_000), NEVER)));
        }
    }

    #[test]
    fn the_masks_find_and_remove_the_same_groups_as_the_rules(grid in any_grid(64, 25)) {
        let position = Position::<u32, 64>::new(&grid);
        let mut in_groups = 0;
        position.for_each_group(grid.shape().rule, |blob| {
            assert_eq!(blob.size, grid.group_at(blob.cell).unwrap().size());
            let after = Standing::after(&grid, &[blob.cell]).unwrap().board;
            assert!(position.without(blob) == Position::new(&after), "{grid} at {}", blob.cell);
            in_groups += blob.size;
        });
        prop_assert_eq!(in_groups, grid.squares().filter(|&(cell, _)| grid.group_at(cell).is_ok()).count());
    }

    #[test]
    fn a_search_that_is_cut_short_never_says_unsolvable_wrongly(
        grid in full_grid(Shape::square(6), 3),
        questions in 0..40u32,
        memory in 0..4000usize,
    ) {
        let asked = AtomicU32::new(0);
        let stop = || asked.fetch_add(1, Ordering::Relaxed) >= questions;
        let solution = solve(&grid, Goal::Clear, &Limits { memory, ..Limits::modest(Work(u64::MAX), &stop) });
        assert_replays(&grid, &solution);
        prop_assert!(solution.verdict != Verdict::Unsolvable || Plain::new(&grid).best().clearing.is_none());
    }
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn threads_do_not_change_the_answer(grid in full_grid(Shape::square(13), 4)) {
        let alone = Limits { memory: 1 << 30, ..Limits::modest(Work(1_000_000), NEVER) };
        let together = Limits { threads: NonZeroUsize::new(3).unwrap(), ..alone };
        prop_assert_eq!(solve(&grid, Goal::Score, &alone), solve(&grid, Goal::Score, &together));
    }
}

#[test]
fn an_empty_board_is_solved_and_a_stuck_one_is_not() {
    let empty = solve_fully(&parse("../.."), Goal::Score);
    assert_eq!((empty.verdict, empty.line.moves.len()), (Verdict::Solvable, 0));
    assert_eq!(solve_fully(&parse("010/101"), Goal::Clear).verdict, Verdict::Unsolvable);
}
