//! Decides which passes of the beam to run, and what their outcomes add up to.

use std::cmp::Reverse;
use std::ops::ControlFlow::{self, Break, Continue};

use super::beam::{Beam, Outcome};
use super::judge::{Aim, Judge};
use super::masks::Lane;
use super::network::layers::{Layers, Network};
use super::network::{Forecaster, Means};
use super::position::Position;
use super::weighing::Weigher;
use super::weights::{self, Weights};
use super::width::{Pace, Width};
use super::{Clock, Goal, Limits, Line, Solution, Verdict, Work};
use crate::rules::{Color, Grid, Score, Shape};

const FIRST_WIDTH: usize = 2;
/// A timed search starts no more doubling rounds once this share of its time is spent.
const TRIAL_TIME: f64 = 0.08;
/// The share of the remaining time that a paced pass takes when it keeps 0 to 4 sixths of the best line.
const PACED_SHARES: [f64; 5] = [0.6, 0.3, 0.4, 0.6, 0.8];

/// A color to hold back for one large group, and the best line that has come of that.
struct Plan {
    held: Color,
    best: Line,
}

struct Search<'a, J: Judge<L, N>, L: Lane, const N: usize> {
    knowledge: J::Knowledge,
    start: Position<L, N>,
    shape: Shape,
    goal: Goal,
    limits: &'a Limits<'a>,
    widest: usize,
    /// One for each color on the board, the most promising first. Never empty.
    plans: Vec<Plan>,
    /// Whether it is proven that no line clears the board.
    hopeless: bool,
    work: Work,
    /// How many passes have run. It salts each, so that no two break ties alike.
    passes: u64,
    /// The work of a whole pass, for each position of its width.
    cost: u64,
}

pub fn search<L: Lane, const N: usize>(
    grid: &Grid,
    goal: Goal,
    limits: &Limits,
    clock: Option<Clock>,
) -> Solution {
    Search::<Weigher<L>, L, N>::new(weights::tuned_for(goal), grid, goal, limits).run(clock)
}

pub fn search_with_network(grid: &Grid, limits: &Limits, clock: Option<Clock>) -> Solution {
    let for_judges = limits.memory / 8;
    let means = Means { network: &Network::new(Layers::learned()), memory: for_judges / limits.threads };
    let limits = Limits { memory: limits.memory - for_judges, ..*limits };
    Search::<Forecaster, _, _>::new(means, grid, Goal::Score, &limits).run(clock)
}

pub fn single<L: Lane, const N: usize>(grid: &Grid, goal: Goal, weights: &Weights, width: usize) -> Line {
    let limits = Limits::modest(Work(u64::MAX), &|| false);
    let mut search = Search::<Weigher<L>, L, N>::new(weights, grid, goal, &limits);
    search.pass(0, 0, Width::From(width)).best
}

impl<'a, J: Judge<L, N>, L: Lane, const N: usize> Search<'a, J, L, N> {
    fn new(knowledge: J::Knowledge, grid: &Grid, goal: Goal, limits: &'a Limits<'a>) -> Self {
        let (start, shape) = (Position::new(grid), grid.shape());
        let mut colors = Color::ALL;
        colors.sort_by_key(|color| Reverse(start.counts[color.index()]));
        let present = start.counts.iter().filter(|&&count| count > 0).count().max(1);
        let no_moves = Line { moves: Vec::new(), score: Score::ZERO, left: start.squares_left() };
        let plans = colors[..present].iter().map(|&held| Plan { held, best: no_moves.clone() }).collect();
        let (widest, hopeless) = (Beam::widest::<L, N>(limits.memory), start.is_doomed(shape.rule));
        Self {
            knowledge,
            start,
            shape,
            goal,
            limits,
            widest,
            plans,
            hopeless,
            work: Work(0),
            passes: 0,
            cost: 0,
        }
    }

    fn run(mut self, clock: Option<Clock>) -> Solution {
        let mut width = FIRST_WIDTH.min(self.widest);
        loop {
            let round = match clock {
                Some(clock) if self.passes > 0 && clock() >= TRIAL_TIME => self.paced_round(clock),
                _ => self.round(width, clock.map_or(1.0, |clock| clock())),
            };
            if round.is_break() {
                break;
            }
            width = (2 * width).min(self.widest);
        }
        self.sort_plans();
        let line = self.plans.swap_remove(0).best;
        let verdict = match (line.clears(), self.hopeless) {
            (true, _) => Verdict::Solvable,
            (false, true) => Verdict::Unsolvable,
            (false, false) => Verdict::Unknown,
        };
        Solution { verdict, line, work: self.work }
    }

    /// Runs the passes of one width. Passes that are narrow, or early in the `spent` share of the time, are cheap,
    /// and sort out the plans for the others.
    fn round(&mut self, width: usize, spent: f64) -> ControlFlow<()> {
        let plans = match (self.goal, width, spent) {
            (Goal::Clear, ..) => 1,
            (_, ..16, _) | (.., ..0.01) => Color::ALL.len(),
            (_, ..128, _) | (.., ..0.03) => 3,
            (_, ..1024, _) | (.., ..TRIAL_TIME) => 2,
            _ => 1,
        };
        for plan in 0..plans.min(self.plans.len()) {
            self.afford(width)?;
            let outcome = self.pass(plan, 0, Width::From(width));
            self.cost = outcome.work.0.div_ceil(width as u64);
            let answered = match self.goal {
                Goal::Clear => self.hopeless || outcome.saw_clear,
                Goal::Par => self.hopeless,
                Goal::Score => false,
            };
            if answered || outcome.exhaustive {
                return Break(());
            }
        }
        self.sort_plans();
        if self.goal != Goal::Clear {
            // The best line's opening is better than most, and its ending is cheap to search again.
            for sixths in 1..=4 {
                self.afford(width)?;
                self.pass(0, sixths, Width::From(width));
            }
        }
        Continue(())
    }

    /// Spends most of the remaining time on one pass for the best plan, and then on the endings of the best line.
    fn paced_round(&mut self, clock: Clock) -> ControlFlow<()> {
        for (sixths, share) in PACED_SHARES.into_iter().enumerate() {
            self.afford(1)?;
            let (now, moves) = (clock(), self.plans[0].best.moves.len());
            let pace = Pace { clock, end: now + share * (1.0 - now), moves };
            if self.pass(0, sixths, Width::Paced(pace)).exhaustive {
                return Break(());
            }
        }
        Continue(())
    }

    fn afford(&self, width: usize) -> ControlFlow<()> {
        let total = self.work.0.saturating_add(self.cost.saturating_mul(width as u64));
        if total > self.limits.work.0 || (self.limits.stop)() { Break(()) } else { Continue(()) }
    }

    /// Searches on from so many `sixths` of a plan's best line.
    fn pass(&mut self, plan: usize, sixths: usize, width: Width) -> Outcome {
        let Plan { held, best } = &mut self.plans[plan];
        let aim = Aim { shape: self.shape, goal: self.goal, held: *held };
        let beam = Beam { aim, width, salt: self.passes, limits: self.limits };
        let outcome =
            beam.run::<J, L, N>(self.knowledge, &self.start, &best.moves[..best.moves.len() * sixths / 6]);
        if outcome.best.worth(self.goal) > best.worth(self.goal) {
            *best = outcome.best.clone();
        }
        self.hopeless |= outcome.exhaustive && !outcome.saw_clear;
        self.work += outcome.work;
        self.passes += 1;
        outcome
    }

    fn sort_plans(&mut self) {
        self.plans.sort_by_key(|plan| Reverse(plan.best.worth(self.goal)));
    }
}
