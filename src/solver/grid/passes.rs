//! Decides which passes of the beam to run, and what their outcomes add up to.

use std::cmp::Reverse;
use std::num::NonZeroUsize;
use std::ops::ControlFlow::{self, Break, Continue};

use super::beam::{Beam, Outcome};
use super::judge::{Aim, Judge};
use super::masks::Lane;
use super::network::layers::{Layers, Network};
use super::network::{Forecaster, Means, Precedents};
use super::position::Position;
use super::weighing::Weigher;
use super::weights::{self, Weights};
use super::width::{Pace, Width};
use super::{Clock, Goal, Limits, Line, Solution, Verdict, Work};
use crate::rules::{Color, Grid, Score, Shape};

const FIRST_WIDTH: usize = 2;
/// A timed search starts no more doubling rounds once this share of its time is spent.
const TRIAL_TIME: f64 = 0.08;
/// The paced passes that make one fresh line,
const ATTEMPT: [Paced; 3] = [paced(0, 12), paced(3, 4), paced(2, 4)];
/// how many such lines are made,
const ATTEMPTS: u32 = 3;
/// and the passes that improve the best of them.
const POLISH: [Paced; 7] =
    [paced(1, 8), paced(2, 7), paced(3, 4), paced(1, 8), paced(2, 6), paced(3, 4), paced(4, 2)];
/// The second best color gets an attempt if the narrow passes have left it no more than so many points behind.
const CLOSE: Score = Score(100);

/// A pass that keeps so many `sixths` of a line, and gets so many `parts` of the time.
#[derive(Clone, Copy)]
struct Paced {
    sixths: usize,
    parts: u32,
}

const fn paced(sixths: usize, parts: u32) -> Paced {
    Paced { sixths, parts }
}

/// A color to hold back for one large group, and the best line that has come of that.
struct Plan {
    held: Color,
    best: Line,
}

impl Plan {
    fn fresh(held: Color, squares: u16) -> Self {
        Self { held, best: Line { moves: Vec::new(), score: Score::ZERO, left: squares } }
    }
}

struct Search<'a, J: Judge<L, N>, L: Lane, const N: usize> {
    knowledge: J::Knowledge,
    start: Position<L, N>,
    shape: Shape,
    goal: Goal,
    limits: &'a Limits<'a>,
    widest: usize,
    /// One for each color on the board, the most promising first, and then any that is being attempted. Never empty.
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
    let most_threads = NonZeroUsize::new(for_judges / Means::LEAST_MEMORY).unwrap_or(NonZeroUsize::MIN);
    let threads = limits.threads.min(most_threads);
    let (network, precedents) = (&Network::new(Layers::learned()), &Precedents::new());
    let means = Means { network, precedents, memory: for_judges / threads };
    let limits =
        Limits { memory: limits.memory.saturating_sub(for_judges + Precedents::BYTES), threads, ..*limits };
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
        let plans = colors[..present].iter().map(|&held| Plan::fresh(held, start.squares_left())).collect();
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

    /// Spends the remaining time. Luck moves a score by more than a doubled width does, so it makes several lines.
    fn paced_round(&mut self, clock: Clock) -> ControlFlow<()> {
        let total = |passes: &[Paced]| passes.iter().map(|pass| pass.parts).sum::<u32>();
        // One part is spare, since a pass may overrun.
        let mut parts_left = ATTEMPTS * total(&ATTEMPT) + total(&POLISH) + 1;
        let runner_up = self.plans.get(1).filter(|plan| plan.best.score + CLOSE >= self.plans[0].best.score);
        let rival = runner_up.map(|plan| plan.held);
        for attempt in 0..ATTEMPTS {
            let held = rival.filter(|_| attempt == 1).unwrap_or(self.plans[0].held);
            self.plans.push(Plan::fresh(held, self.start.squares_left()));
            self.paced_passes(self.plans.len() - 1, &ATTEMPT, clock, &mut parts_left)?;
            self.sort_plans();
        }
        self.paced_passes(0, &POLISH, clock, &mut parts_left)
    }

    fn paced_passes(
        &mut self,
        plan: usize,
        passes: &[Paced],
        clock: Clock,
        parts_left: &mut u32,
    ) -> ControlFlow<()> {
        for &Paced { sixths, parts } in passes {
            self.afford(1)?;
            let (now, share) = (clock(), f64::from(parts) / f64::from(*parts_left));
            *parts_left -= parts;
            let moves = self.plans[plan].best.moves.len().max(self.plans[0].best.moves.len());
            let pace = Pace { clock, end: now + share * (1.0 - now), moves };
            if self.pass(plan, sixths, Width::Paced(pace)).exhaustive {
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
        let aim = Aim { shape: self.shape, goal: self.goal, held: *held, salt: self.passes };
        let beam = Beam { aim, width, limits: self.limits };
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

    /// Keeps only the best plan for each color.
    fn sort_plans(&mut self) {
        self.plans.sort_by_key(|plan| Reverse(plan.best.worth(self.goal)));
        let mut seen = [false; Color::ALL.len()];
        self.plans.retain(|plan| !std::mem::replace(&mut seen[plan.held.index()], true));
    }
}
