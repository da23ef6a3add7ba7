//! What every puzzle offers, so that undo and saving are written once.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use crate::rules::{BoxIndex, Cell, Grid, IllegalMove, Score, Strip};

pub trait Playable: Clone + Debug + Display + Eq + FromStr<Err: Display> {
    type Move: Copy + Debug + Display + Eq + FromStr<Err = IllegalMove>;

    fn play_move(&mut self, at: Self::Move) -> Result<Score, IllegalMove>;
}

impl Playable for Strip {
    type Move = BoxIndex;

    fn play_move(&mut self, at: BoxIndex) -> Result<Score, IllegalMove> {
        self.play(at).map(|()| Score::ZERO)
    }
}

impl Playable for Grid {
    type Move = Cell;

    fn play_move(&mut self, at: Cell) -> Result<Score, IllegalMove> {
        self.play(at)
    }
}

/// A board, with what it took to get there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing<P> {
    pub board: P,
    pub moves: u32,
    pub score: Score,
}

impl<P: Playable> Standing<P> {
    pub fn new(board: P) -> Self {
        Self { board, moves: 0, score: Score::ZERO }
    }

    pub fn play(&mut self, at: P::Move) -> Result<(), IllegalMove> {
        self.score = self.score + self.board.play_move(at)?;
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
