//! What every puzzle offers, so that undo, saving and replay are written once.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use serde::Serialize;

use super::{Board, Score};

/// A board that can be played. It displays as board text.
pub trait Puzzle: Clone + Debug + Display + Eq {
    type Move: Copy + Debug + Display + Eq + FromStr<Err = IllegalMove>;

    /// Plays a move and returns its points. A refused move changes nothing.
    fn play(&mut self, at: Self::Move) -> Result<Score, IllegalMove>;

    fn status(&self) -> Status;

    /// The puzzle inside `board`, if it is of this kind.
    fn from_board(board: Board) -> Option<Self>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Playing,
    Won,
    Stuck,
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    #[error("a move on a strip is a box from 1 to 7")]
    NotABox,
    #[error("a move on a grid is a column letter and a row number, such as a1")]
    NotACell,
    #[error("that cell is outside the board")]
    Outside,
    #[error("that cell is empty")]
    Empty,
    #[error("a group needs {needs} squares, and this has {has}")]
    TooSmall { has: usize, needs: usize },
}

/// A board, with what it took to get there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing<P> {
    pub board: P,
    pub moves: u32,
    pub score: Score,
}

impl<P: Puzzle> Standing<P> {
    pub fn new(board: P) -> Self {
        Self { board, moves: 0, score: Score::ZERO }
    }

    pub fn play(&mut self, at: P::Move) -> Result<(), IllegalMove> {
        self.score = self.score + self.board.play(at)?;
        self.moves = self.moves.saturating_add(1);
        Ok(())
    }

    /// Where `line` leads from `board`.
    pub fn after(board: &P, line: &[P::Move]) -> Result<Self, IllegalMove> {
        let mut standing = Self::new(board.clone());
        line.iter().try_for_each(|&at| standing.play(at))?;
        Ok(standing)
    }
}
