//! A board of either puzzle, so that undo, saving and replay are written once.

use std::fmt;

use serde::Serialize;

use super::{BoxIndex, Cell, Grid, Score, Strip, Tide};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Puzzle {
    Strip,
    Grid,
}

impl Puzzle {
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::Strip => Self::Grid,
            Self::Grid => Self::Strip,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Playing,
    Won,
    Stuck,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Box(BoxIndex),
    Cell(Cell),
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    NotABox { boxes: usize },
    Locked,
    Asleep,
    NotACell,
    Outside,
    Empty,
    TooSmall { has: usize, needs: usize },
    Overflowed,
}

/// It is read from board text, and displays as that. Board text has no waves, so Tide displays as its grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Board {
    Strip(Strip),
    Grid(Grid),
    Tide(Tide),
}

impl Board {
    pub fn puzzle(&self) -> Puzzle {
        match self {
            Self::Strip(_) => Puzzle::Strip,
            Self::Grid(_) | Self::Tide(_) => Puzzle::Grid,
        }
    }

    pub fn as_strip(&self) -> Option<&Strip> {
        match self {
            Self::Strip(strip) => Some(strip),
            Self::Grid(_) | Self::Tide(_) => None,
        }
    }

    /// Tide has one too.
    pub fn as_grid(&self) -> Option<&Grid> {
        match self {
            Self::Strip(_) => None,
            Self::Grid(grid) => Some(grid),
            Self::Tide(tide) => Some(tide.grid()),
        }
    }

    pub fn as_tide(&self) -> Option<&Tide> {
        if let Self::Tide(tide) = self { Some(tide) } else { None }
    }

    pub fn status(&self) -> Status {
        match self {
            Self::Strip(strip) => strip.status(),
            Self::Grid(grid) => grid.status(),
            Self::Tide(tide) => tide.status(),
        }
    }

    /// Reads the name of a move of this board's puzzle, such as `3` or `c12`.
    pub fn read_move(&self, name: &str) -> Result<Move, IllegalMove> {
        match self {
            Self::Strip(_) => name.parse().map(Move::Box).map_err(|_| self.not_a_move()),
            Self::Grid(_) | Self::Tide(_) => name.parse().map(Move::Cell),
        }
    }

    /// Plays a move and returns its points. An illegal move changes nothing.
    pub fn play(&mut self, at: Move) -> Result<Score, IllegalMove> {
        match (&mut *self, at) {
            (Self::Strip(strip), Move::Box(at)) => strip.play(at).map(|()| Score::ZERO),
            (Self::Grid(grid), Move::Cell(cell)) => grid.play(cell),
            (Self::Tide(tide), Move::Cell(cell)) => tide.play(cell),
            _ => Err(self.not_a_move()),
        }
    }

    fn not_a_move(&self) -> IllegalMove {
        match self {
            Self::Strip(strip) => IllegalMove::NotABox { boxes: strip.rules().rows.boxes() },
            Self::Grid(_) | Self::Tide(_) => IllegalMove::NotACell,
        }
    }
}

impl Move {
    pub fn as_box(&self) -> Option<BoxIndex> {
        match *self {
            Self::Box(at) => Some(at),
            Self::Cell(_) => None,
        }
    }

    pub fn as_cell(&self) -> Option<Cell> {
        match *self {
            Self::Box(_) => None,
            Self::Cell(cell) => Some(cell),
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Strip(strip) => strip.fmt(f),
            Self::Grid(grid) => grid.fmt(f),
            Self::Tide(tide) => tide.grid().fmt(f),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Box(at) => at.fmt(f),
            Self::Cell(cell) => cell.fmt(f),
        }
    }
}

/// A board, with what it took to get there.
///
/// ```
/// # use boxshift::rules::{Board, Score, Standing, Status};
/// let board: Board = "grid:011100".parse()?;
/// let line = [board.read_move("b1")?, board.read_move("a1")?];
/// let end = Standing::after(&board, &line)?;
/// assert_eq!((end.moves, end.score, end.board.status()), (2, Score(1002), Status::Won));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub board: Board,
    pub moves: u32,
    pub score: Score,
}

impl Standing {
    pub fn new(board: Board) -> Self {
        Self { board, moves: 0, score: Score::ZERO }
    }

    pub fn play(&mut self, at: Move) -> Result<(), IllegalMove> {
        self.score = self.score + self.board.play(at)?;
        self.moves = self.moves.saturating_add(1);
        Ok(())
    }

    /// Where `line` leads from `board`.
    pub fn after(board: &Board, line: &[Move]) -> Result<Self, IllegalMove> {
        let mut standing = Self::new(board.clone());
        line.iter().try_for_each(|&at| standing.play(at))?;
        Ok(standing)
    }
}
