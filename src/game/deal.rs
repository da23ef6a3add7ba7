//! A board as it was dealt or loaded, with what is known about it.

use std::fmt::Debug;

use super::{Level, Run};
use crate::game::playable::Standing;
use crate::rules::{BoxIndex, Cell, Grid, Score, Strip};
use crate::solver;

pub trait Deal: Clone + Debug + Eq {
    type Move: Copy + Debug + Eq;
    type Puzzle: super::playable::Playable<Move = Self::Move>;

    fn board(&self) -> &Self::Puzzle;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StripDeal {
    pub board: Strip,
    /// A loaded board stays outside the records.
    pub loaded: bool,
}

impl StripDeal {
    pub fn par(&self) -> u32 {
        solver::strip::shortest(&self.board).map_or(0, |line| line.len() as u32)
    }
}

impl Deal for StripDeal {
    type Move = BoxIndex;
    type Puzzle = Strip;

    fn board(&self) -> &Strip {
        &self.board
    }
}

/// A line that clears a deal, and its score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Par {
    pub line: Vec<Cell>,
    pub score: Score,
}

impl Par {
    /// `None` unless `line` can be played on `board` and clears it.
    pub fn checked(board: &Grid, line: Vec<Cell>) -> Option<Self> {
        let end = Standing::after(board, &line).ok()?;
        end.board.squares().next().is_none().then_some(Self { line, score: end.score })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GridDeal {
    pub board: Grid,
    /// Only a fair deal has one.
    pub par: Option<Par>,
    /// The run before this board; `None` for a single puzzle.
    pub run: Option<Run>,
}

impl GridDeal {
    /// A board with the shape of a level goes on as a run, and any other is a single puzzle.
    pub fn loaded(board: Grid) -> Self {
        let run = Level::of(board.shape()).map(|_| Run::default());
        Self { board, par: None, run }
    }

    #[must_use]
    pub fn in_run(self, run: Option<Run>) -> Self {
        Self { run, ..self }
    }

    pub fn level(&self) -> Option<Level> {
        self.run.and(Level::of(self.board.shape()))
    }
}

impl Deal for GridDeal {
    type Move = Cell;
    type Puzzle = Grid;

    fn board(&self) -> &Grid {
        &self.board
    }
}
