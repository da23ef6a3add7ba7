//! How a board ended, and the stars that this earns.

use super::Deal;
use crate::rules::{Board, Score, Shape, Standing, Status};

/// Three clicks on one box cancel, so one slip on a strip costs three moves.
const ONE_SLIP: u32 = 3;

/// From none to three.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stars(u8);

impl Stars {
    pub const NONE: Self = Self(0);
    pub const ONE: Self = Self(1);
    pub const TWO: Self = Self(2);
    pub const THREE: Self = Self(3);

    pub fn clamped(count: u8) -> Self {
        Self(count).min(Self::THREE)
    }

    pub fn count(self) -> u8 {
        self.0
    }

    pub fn total(all: impl IntoIterator<Item = Self>) -> u32 {
        all.into_iter().map(|stars| u32::from(stars.0)).sum()
    }

    /// The most squares that may be left on a grid for its first star.
    pub fn near_miss(shape: Shape) -> usize {
        shape.area().isqrt()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub is_won: bool,
    pub stars: Stars,
    pub score: Score,
    pub hinted: bool,
}

impl Outcome {
    /// `None` while the board has a move. A strip that play has left without one is not lost either: it
    /// waits for Undo.
    pub fn of(deal: &Deal, end: &Standing, hinted: bool) -> Option<Self> {
        let is_won = match (end.board.status(), &end.board) {
            (Status::Playing, _) => return None,
            (Status::Stuck, Board::Strip(_)) if end.moves > 0 => return None,
            (status, _) => status == Status::Won,
        };
        let par = deal.par.as_ref();
        let earned = match (&end.board, is_won) {
            _ if end.moves == 0 => Stars::NONE,
            (Board::Strip(_), true) => match end.moves.saturating_sub(par.map_or(0, |par| par.moves())) {
                0 => Stars::THREE,
                1..=ONE_SLIP => Stars::TWO,
                _ => Stars::ONE,
            },
            (Board::Grid(_), true) if par.is_some_and(|par| end.score >= par.score) => Stars::THREE,
            (Board::Grid(_), true) => Stars::TWO,
            (Board::Grid(grid), false) if grid.squares_left() <= Stars::near_miss(grid.shape()) => Stars::ONE,
            (Board::Tide(_), _) | (_, false) => Stars::NONE,
        };
        Some(Self {
            is_won,
            stars: if hinted { earned.min(Stars::ONE) } else { earned },
            score: end.score,
            hinted,
        })
    }
}
