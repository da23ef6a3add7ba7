use std::sync::atomic::{AtomicU32, Ordering};

use proptest::prelude::*;

use super::position::Position;
use super::selection::Selection;
use super::shortlist::Candidate;
use super::*;
use crate::rules::reference::{Plain, any_grid, full_grid, parse, seeded};
use crate::rules::{Board, Color, GroupRule, Move, Shape, Standing, Status};

const NEVER: Stop = &|| false;

fn solve_fully(grid: &Grid, goal: Goal) -> Solution {
    solve(grid, goal, &Limits::modest(Work(u64::MAX), NEVER))
}

fn assert_replays(grid: &Grid, solution: &Solution) {
    let line: Vec<_> = solution.line.moves.iter().copied().map(Move::Cell).collect();
    let end = Standing::after(&Board::Grid(grid.clone()), &line).unwrap();
    assert_eq!(end.score, solution.line.score, "{grid}");
    assert_eq!(end.board.as_grid().unwrap().squares_left(), usize::from(solution.line.left), "{grid}");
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
        for blob in position.groups(grid.shape().rule) {
            assert_eq!(blob.size, grid.group_at(blob.cell).unwrap().size());
            let mut after = grid.clone();
            after.play(blob.cell).unwrap();
            assert!(position.without(&blob) == Position::new(&after), "{grid} at {}", blob.cell);
            in_groups += blob.size;
        }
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

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_fastest_instructions_give_the_same_answer_as_the_baseline(grid in any_grid(40, 25)) {
        let fastest = Limits::modest(Work(30_000), NEVER);
        let baseline = Limits { instructions: Instructions::Baseline, ..fastest };
        for goal in [Goal::Clear, Goal::Par, Goal::Score] {
            prop_assert_eq!(solve(&grid, goal, &fastest), solve(&grid, goal, &baseline));
        }
    }

    #[test]
    fn every_size_of_mask_proves_what_a_plain_search_finds(grid in full_grid(Shape::square(5), 3)) {
        let limits = Limits::modest(Work(u64::MAX), NEVER);
        let searches = [
            passes::search::<u16, 8>,
            passes::search::<u16, 16>,
            passes::search::<u32, 20>,
            passes::search::<u32, 28>,
            passes::search::<u16, 32>,
            passes::search::<u16, 64>,
            passes::search::<u32, 64>,
        ];
        let clears = Plain::new(&grid).best().clearing.is_some();
        let expected = if clears { Verdict::Solvable } else { Verdict::Unsolvable };
        prop_assert_eq!(searches.map(|search| search(&grid, Goal::Clear, &limits, None).verdict), [expected; 7]);
    }
}

/// A clock that moves on by a tick each time that the search asks whether to stop.
fn score_in_ticks(grid: &Grid, ticks: u32) -> Solution {
    let asked = AtomicU32::new(0);
    let stop = || asked.fetch_add(1, Ordering::Relaxed) >= ticks;
    let clock = || f64::from(asked.load(Ordering::Relaxed)) / f64::from(ticks);
    score_in_time(grid, &Limits::modest(Work(u64::MAX), &stop), &clock)
}

fn same_game(side: u8, colors: usize) -> impl Strategy<Value = Grid> {
    full_grid(Shape::clamped(side, side, GroupRule::Classic), colors)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_network_proves_the_best_score_of_a_small_board(grid in same_game(5, 4)) {
        let solution = passes::search_with_network(&grid, &Limits::modest(Work(u64::MAX), NEVER), None);
        let best = Plain::new(&grid).best();
        prop_assert_eq!(solution.line.score.0, best.score);
        prop_assert_eq!(solution.verdict == Verdict::Unsolvable, best.clearing.is_none());
    }

    #[test]
    fn a_timed_search_gives_a_true_line_however_short_its_time(grid in any_grid(18, 18), ticks in 0..400u32) {
        assert_replays(&grid, &score_in_ticks(&grid, ticks));
    }
}

proptest! {
    #![proptest_config(seeded(2))]

    #[test]
    fn with_the_same_work_the_network_scores_more_than_the_weights(grids in prop::collection::vec(same_game(15, 5), 12)) {
        let limits = Limits::modest(Work(1_000_000), NEVER);
        let total = |search: &dyn Fn(&Grid) -> Solution| grids.iter().map(|grid| search(grid).line.score.0).sum::<u32>();
        let learned = total(&|grid| passes::search_with_network(grid, &limits, None));
        let weighed = total(&|grid| solve(grid, Goal::Score, &limits));
        prop_assert!(learned > weighed, "{learned} is not more than {weighed}");
    }

    #[test]
    fn the_names_of_the_colors_change_nothing_in_a_timed_search(grid in same_game(15, 5)) {
        let rename = |color: Color| Color::ALL[5 - color.index()];
        let renamed = Grid::new(grid.shape(), |cell| grid.get(cell).map(rename)).unwrap();
        prop_assert_eq!(score_in_ticks(&grid, 2000), score_in_ticks(&renamed, 2000));
    }

    #[test]
    fn a_paced_pass_fills_its_time_and_ends_within_it(grid in same_game(15, 5)) {
        let asked = AtomicU32::new(0);
        let stop = || asked.fetch_add(1, Ordering::Relaxed) == u32::MAX;
        let clock = || f64::from(asked.load(Ordering::Relaxed)) / 4000.0;
        let beam = beam::Beam {
            aim: judge::Aim { shape: grid.shape(), goal: Goal::Score, held: Color::Red, salt: 0 },
            width: width::Width::Paced(width::Pace { clock: &clock, end: 1.0, moves: 55 }),
            limits: &Limits::modest(Work(u64::MAX), &stop),
        };
        beam.run::<weighing::Weigher<u16>, u16, 16>(weights::tuned_for(Goal::Score), &Position::new(&grid), &[]);
        prop_assert!((0.75..=1.0).contains(&clock()), "{}", clock());
    }
}

#[test]
fn a_layer_of_many_parts_is_the_same_in_any_order_and_on_any_number_of_threads() {
    const WIDTH: usize = 20_000;
    let candidate = |number: u32| Candidate {
        fingerprint: u64::from(number % 70_001).wrapping_mul(0x9E37_79B9_7F4A_7C15),
        merit: judge::Merit(i64::from(number.wrapping_mul(2_654_435_761) % 1000)),
        edge: trail::Edge { parent: number, cell: Cell::new(0, 0) },
    };
    let choose = |threads: usize, numbers: Vec<u32>| {
        let selection = Selection::new(WIDTH, false, &|_, _| true);
        threads::share(&mut vec![(); threads], numbers.into_iter().map(candidate), |(), candidates| {
            let mut outbox = selection.outbox();
            for candidate in candidates {
                if outbox.admits(candidate.merit) {
                    outbox.offer(candidate);
                }
            }
            outbox.finish();
        });
        selection.finish(threads).edges
    };
    let alone = choose(1, (0..100_000).collect());
    assert_eq!(alone.len(), WIDTH);
    assert!(alone.iter().all(|edge| candidate(edge.parent).merit > judge::Merit(700)));
    assert!(alone == choose(3, (0..100_000).rev().collect()));
}

/// Thirteen columns can each go at any time, so the middle layers have hundreds of positions and are split
/// over threads. The three at the right end decide whether the board can be cleared.
#[test]
fn a_proof_holds_when_it_is_split_over_threads() {
    let limits = Limits { threads: NonZeroUsize::new(3).unwrap(), ..Limits::modest(Work(u64::MAX), NEVER) };
    for (ends, expected) in
        [(["455", "544", "455"], Verdict::Unsolvable), (["455", "445", "455"], Verdict::Solvable)]
    {
        let rows = ends.map(|end| format!("0123012301230{end}"));
        let grid: Grid = parse(&rows.join("/"));
        let solution = solve(&grid, Goal::Par, &limits);
        assert_eq!(solution.verdict, expected);
        assert_replays(&grid, &solution);
        assert!(solution.work > Work(10_000), "{:?}", solution.work);
    }
}

#[test]
fn an_empty_board_is_solved_and_a_stuck_one_is_not() {
    let empty = solve_fully(&parse("../.."), Goal::Score);
    assert_eq!((empty.verdict, empty.line.moves.len()), (Verdict::Solvable, 0));
    assert_eq!(solve_fully(&parse("010/101"), Goal::Clear).verdict, Verdict::Unsolvable);
}
