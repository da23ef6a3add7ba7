//! Tunes the judge's weights on generated boards, and prints them for `src/solver/grid/tuned.rs`.
//!
//! `cargo bench --bench tune -- clear|par|score [SECONDS] [WIDTH]`
//!
//! It is an evolution strategy. It changes all weights at random, solves one board with that change
//! and with its opposite, and moves the weights a little toward the one that did better.
#![expect(clippy::expect_used, clippy::print_stdout)]

use std::time::{Duration, Instant};

use boxshift::rules::{Color, Grid, GroupRule, Shape};
use boxshift::solver::grid::weights::{self, Feature};
use boxshift::solver::grid::{Goal, try_weights};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// How far a weight moves after one board, as a share of its change, at the start. It falls to 0.
const FIRST_RATE: f64 = 0.02;
const REPORTS: u32 = 10;

type Estimate = Vec<(Feature, [f64; 3])>;

/// A board of the kind that the goal is used on.
fn board(goal: Goal, random: &mut Xoshiro256PlusPlus) -> Grid {
    let (side, rule, colors) = match (goal, random.random_range(0..8)) {
        (Goal::Score, 0) => (13, GroupRule::Threes, 4),
        (Goal::Score, _) => (15, GroupRule::Classic, 5),
        (Goal::Clear, 0) => (21, GroupRule::Threes, 4),
        (Goal::Clear, 1) => (11, GroupRule::Threes, 4),
        (Goal::Clear | Goal::Par, _) => (15, GroupRule::Threes, 4),
    };
    // On some boards that are played for points, one color is much commoner than the others.
    let extra = if goal == Goal::Score && random.random_ratio(1, 4) { 0.1 } else { 0.0 };
    let mut color = || if random.random_bool(extra) { 0 } else { random.random_range(0..colors) };
    Grid::filled(Shape::clamped(side, side, rule), || Color::ALL[color()])
}

/// How well `estimate` plays `grid`, in units in which two tries differ by about 1.
fn result(goal: Goal, grid: &Grid, estimate: &Estimate, width: usize) -> f64 {
    let line = try_weights(grid, goal, &rounded(estimate), width);
    let (points, left) = (f64::from(line.score.0), f64::from(line.left));
    match goal {
        Goal::Clear => f64::from(line.clears()) - left.sqrt() / 2.0,
        Goal::Par => points / 1000.0 - left.sqrt() / 3.0,
        Goal::Score => points / 400.0,
    }
}

fn rounded(estimate: &Estimate) -> Vec<(Feature, [i16; 3])> {
    estimate.iter().map(|(feature, stages)| (*feature, stages.map(|weight| weight.round() as i16))).collect()
}

/// How large a change to try. It follows from how much the feature's count varies.
fn step(feature: Feature) -> f64 {
    use Feature::*;
    match feature {
        Scored | HeldPromise | SecondPromise | OtherPromise => 7.0,
        Concentration | UnderHeld | Step => 30.0,
        Stranded | Column | RareColor | HeldGap | LooseOnFloor => 140.0,
        HeldOnFloor | ColorInColumn | AloneInColumn | CutOffColor => 140.0,
        _ => 55.0,
    }
}

fn moved(estimate: &Estimate, change: &[[f64; 3]], by: f64) -> Estimate {
    let rows = estimate.iter().zip(change);
    rows.map(|(&(feature, stages), change)| (feature, [0, 1, 2].map(|at| stages[at] + by * change[at])))
        .collect()
}

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with("--")).collect();
    let goal = match arguments.first().map(String::as_str) {
        Some("clear") => Goal::Clear,
        Some("par") => Goal::Par,
        Some("score") => Goal::Score,
        _ => return println!("Name the weights to tune: clear, par or score."),
    };
    let number =
        |index: usize, default| arguments.get(index).map_or(default, |word| word.parse().expect("a number"));
    let (time, width) = (Duration::from_secs(number(1, 600)), number(2, 30) as usize);

    let mut random = Xoshiro256PlusPlus::seed_from_u64(time.as_secs());
    let mut estimate: Estimate =
        weights::tuned_for(goal).iter().map(|&(feature, stages)| (feature, stages.map(f64::from))).collect();
    let start = Instant::now();
    for report in 1..=REPORTS {
        let (mut boards, mut total) = (0, 0.0);
        while start.elapsed() < time * report / REPORTS {
            let grid = board(goal, &mut random);
            let mut sign = || if random.random() { 1.0 } else { -1.0 };
            let change: Vec<_> =
                estimate.iter().map(|&(feature, _)| [(); 3].map(|()| sign() * step(feature))).collect();
            let [with, against] =
                [1.0, -1.0].map(|by| result(goal, &grid, &moved(&estimate, &change, by), width));
            let rate = FIRST_RATE * (1.0 - start.elapsed().div_duration_f64(time)).max(0.0);
            estimate = moved(&estimate, &change, rate * (with - against).clamp(-3.0, 3.0));
            boards += 1;
            total += (with + against) / 2.0;
        }
        println!(
            "// Part {report} of {REPORTS}: a mean result of {:.3} on {boards} boards.",
            total / f64::from(boards)
        );
    }
    for row in rounded(&estimate) {
        println!("    {row:?},");
    }
}
