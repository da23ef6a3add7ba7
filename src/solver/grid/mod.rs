//! The search for Grid lines: passes of beam search.

mod beam;
mod column;
mod features;
mod instructions;
mod judge;
mod layer;
mod masks;
pub mod network;
mod passes;
mod player;
mod position;
mod selection;
mod shortlist;
#[cfg(test)]
mod tests;
mod threads;
mod trail;
mod tuned;
mod weighing;
pub mod weights;
mod width;

use std::num::NonZeroUsize;
use std::ops::AddAssign;

pub use player::Player;
use rand::Rng;
use serde::{Deserialize, Serialize};

pub use instructions::Instructions;
use masks::with_masks_for;
use weights::Weights;

use crate::rules::{Cell, Grid, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Any line that clears the board.
    Clear,
    /// The highest score, whether or not it clears.
    Score,
    /// The highest score among the lines that clear.
    Par,
}

impl Goal {
    /// Orders lines by their score and the squares they leave. Greater is better.
    fn worth(self, score: Score, left: u16) -> (i64, i64) {
        let (score, removed) = (i64::from(score.0), -i64::from(left));
        match self {
            Self::Score => (score, removed),
            Self::Clear | Self::Par => (removed, score),
        }
    }
}

/// Effort, counted in moves considered. Unlike time, it is the same on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Work(pub u64);

impl AddAssign for Work {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

/// Asked often during a search, from any of its threads. `true` ends the search.
pub type Stop<'a> = &'a (dyn Fn() -> bool + Sync);

/// Tells how much of a search's time is spent: 0 at the start, and 1 when it is up.
pub type Clock<'a> = &'a dyn Fn() -> f64;

#[derive(Clone, Copy)]
pub struct Limits<'a> {
    /// No pass starts that is expected to go beyond this.
    pub work: Work,
    /// In bytes.
    pub memory: usize,
    pub threads: NonZeroUsize,
    pub stop: Stop<'a>,
    pub instructions: Instructions,
}

impl<'a> Limits<'a> {
    /// For searches that run beside the window: one thread and little memory.
    pub fn modest(work: Work, stop: Stop<'a>) -> Self {
        Self { work, memory: 32 << 20, threads: NonZeroUsize::MIN, stop, instructions: Instructions::Fastest }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// The line clears the board.
    Solvable,
    /// It is proven that no line does.
    Unsolvable,
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub moves: Vec<Cell>,
    pub score: Score,
    /// How many squares remain after it.
    pub left: u16,
}

impl Line {
    pub fn clears(&self) -> bool {
        self.left == 0
    }

    fn worth(&self, goal: Goal) -> (i64, i64) {
        goal.worth(self.score, self.left)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub verdict: Verdict,
    /// The best line seen, whatever the verdict.
    pub line: Line,
    pub work: Work,
}

/// With the same work and memory, it gives the same solution on every machine.
pub fn solve(grid: &Grid, goal: Goal, limits: &Limits) -> Solution {
    with_masks_for!(grid, passes::search(grid, goal, limits, None))
}

/// Looks for the highest score, and plans its passes to fill the time that `clock` measures. It ends before
/// a limit is reached only if it has proven that its score is the highest.
pub fn score_in_time(grid: &Grid, limits: &Limits, clock: Clock) -> Solution {
    // Ties are broken by hashes, which would otherwise depend on the names.
    let grid = &grid.with_colors_in_order();
    if network::knows(grid) {
        return passes::search_with_network(grid, limits, Some(clock));
    }
    with_masks_for!(grid, passes::search(grid, Goal::Score, limits, Some(clock)))
}

/// One game of a model player.
pub fn play_model(grid: &Grid, player: Player, random: &mut dyn Rng) -> Line {
    with_masks_for!(grid, player::play(grid, player, random))
}

/// One pass of `width` that is judged by `weights` and holds back the commonest color. This is what
/// tuning the weights measures.
pub fn try_weights(grid: &Grid, goal: Goal, weights: &Weights, width: usize) -> Line {
    with_masks_for!(grid, passes::single(grid, goal, weights, width))
}
