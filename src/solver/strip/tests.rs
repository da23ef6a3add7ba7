use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::rules::reference::{any_strip, parse, seeded};
use crate::rules::{Rows, Status};

fn clicked(mut strip: Strip, line: &[BoxIndex]) -> Strip {
    line.iter().for_each(|&at| strip.play(at).unwrap());
    strip
}

/// Tries every click on every position, the nearest first.
fn par_by_plain_search(strip: Strip) -> Option<usize> {
    let (mut seen, mut layer) = (HashSet::from([strip]), vec![strip]);
    for clicks in 0.. {
        if layer.is_empty() || layer.iter().any(|strip| strip.status() == Status::Won) {
            return layer.first().map(|_| clicks);
        }
        let next = layer.iter().flat_map(|from| from.clicks().map(|(_, after)| after));
        layer = next.filter(|&strip| seen.insert(strip)).collect();
    }
    unreachable!()
}

#[test]
fn every_plain_strip_is_solved_and_the_pars_are_the_known_ones() {
    let mut strips_of_par = [0; 12];
    for strip in (0..Strip::PLAIN_COUNT).map(Strip::numbered) {
        let line = shortest(&strip).unwrap();
        assert_eq!(clicked(strip, &line).status(), Status::Won, "{strip}");
        strips_of_par[line.len()] += 1;
    }
    assert_eq!(strips_of_par, [3, 21, 75, 180, 315, 423, 441, 360, 225, 105, 33, 6]);
}

proptest! {
    #![proptest_config(seeded(1500))]

    /// Two rows have too many positions for a plain search, unless most of their boxes are locked.
    #[test]
    fn it_agrees_with_a_plain_search(
        strip in any_strip().prop_filter("small", |strip| strip.rules().unlocked().count() <= 7),
    ) {
        let line = shortest(&strip);
        prop_assert_eq!(line.as_ref().map(Vec::len), par_by_plain_search(strip));
        prop_assert!(line.is_none_or(|line| clicked(strip, &line).status() == Status::Won));
    }

    #[test]
    fn on_two_rows_it_is_as_short_as_a_plain_search_finds_near_a_win(
        strip in any_strip().prop_filter("two rows", |strip| strip.rules().rows == Rows::Two),
        picks in proptest::collection::vec(0..28usize, 0..=3),
    ) {
        let rules = *strip.rules();
        let clicks = picks.iter().filter_map(|&pick| rules.unlocked().nth(pick));
        let backward: Vec<_> = clicks.flat_map(|at| vec![at; rules.colors.get() - 1]).collect();
        let strip = clicked(Strip::new(rules, rules.winning_patterns()[0]), &backward);
        let line = shortest(&strip).unwrap();
        prop_assert_eq!(Some(line.len()), par_by_plain_search(strip));
        prop_assert_eq!(clicked(strip, &line).status(), Status::Won);
    }
}

fn solutions(board: &str) -> Solutions {
    let strip: Strip = parse(board);
    Solver::new(*strip.rules()).solutions(strip)
}

#[test]
fn all_shortest_solutions_are_found_with_their_orders() {
    let spelled = |solutions: Solutions| {
        let sets: Vec<String> =
            solutions.sets().map(|set| set.iter().map(BoxIndex::to_string).collect()).collect();
        (sets.join(" "), solutions.lines(), solutions.order_matters())
    };
    assert_eq!(spelled(solutions("strip:0011100")), ("17 44".to_owned(), 3, false));
    assert_eq!(spelled(solutions("strip:0011100+locked=4")), ("17".to_owned(), 2, false));
    // The painter has its color only after the click on box 1.
    assert_eq!(spelled(solutions("strip:2210000+reach=bpbbbbb")), ("12".to_owned(), 1, true));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn there_are_as_many_shortest_lines_as_trying_every_line_finds(
        strip in any_strip().prop_filter("one row", |strip| strip.rules().rows == Rows::One),
    ) {
        let solver = Solver::new(*strip.rules());
        if let Some(par) = solver.par(&strip).filter(|&par| par <= 5) {
            let step = |ends: Vec<Strip>, _| ends.into_iter().flat_map(Strip::clicks).map(|(_, after)| after).collect();
            let wins = (0..par).fold(vec![strip], step).iter().filter(|end| end.status() == Status::Won).count();
            prop_assert_eq!(solver.solutions(strip).lines(), wins as u128);
        }
    }
}
