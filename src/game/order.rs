//! All that decides a Grid deal.

use rand::Rng;

use super::dealer::{DealNumber, Seed};
use super::params::{Difficulty, GridParams, Params, StripParams};
use super::{GridDeal, RunId, deal};
use crate::rules::{Color, ColorCount, Grid, Move, Shape, Strip};
use crate::solver::grid::Stop;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turn(pub u64);

impl Turn {
    /// Returns this turn and becomes the next.
    pub fn take(&mut self) -> Self {
        std::mem::replace(self, Self(self.0.wrapping_add(1)))
    }
}

impl Seed {
    pub fn strip(self, turn: Turn) -> Strip {
        let dealt = self.deal(Params::Strip(StripParams::PLAIN), DealNumber(turn.0), &|| false);
        dealt.ok().and_then(|dealt| dealt.board.as_strip().copied()).unwrap_or(Strip::numbered(1))
    }

    pub fn run_id(self, turn: Turn) -> RunId {
        RunId(self.stream(&[1, turn.0]).next_u32())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    pub seed: Seed,
    pub shape: Shape,
    pub turn: Turn,
    pub fair: bool,
}

impl Order {
    /// Whether dealing takes too little time to be worth a thread.
    pub fn is_quick(&self) -> bool {
        !self.fair || self.shape == Shape::square(5)
    }

    /// Deals the board, in no run yet. A shape that can't be dealt fairly is dealt unfiltered.
    pub fn deal(&self, stop: Stop) -> GridDeal {
        let deal = |difficulty| {
            let params = GridParams { shape: self.shape, colors: ColorCount::FOUR, difficulty };
            self.seed.deal(Params::Grid(params), DealNumber(self.turn.0), stop).ok()
        };
        let dealt =
            self.fair.then(|| deal(Difficulty::Expert)).flatten().or_else(|| deal(Difficulty::Unfiltered));
        let board = dealt.as_ref().and_then(|dealt| dealt.board.as_grid().cloned());
        let par = dealt.and_then(|dealt| dealt.par);
        let par = par.map(|par| deal::Par {
            line: par.line.iter().filter_map(Move::as_cell).collect(),
            score: par.score,
        });
        GridDeal { board: board.unwrap_or_else(|| Grid::filled(self.shape, || Color::Red)), par, run: None }
    }
}
