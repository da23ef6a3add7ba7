//! What moves on a grid are worth.

use std::{fmt, ops::Add};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Score(pub u32);

impl Score {
    pub const ZERO: Self = Self(0);
    /// Earned by the move that removes the last square.
    pub const CLEAR_BONUS: Self = Self(1000);

    pub fn for_group(squares: usize) -> Self {
        Self((squares as u32).saturating_sub(2).pow(2))
    }
}

impl Add for Score {
    type Output = Self;

    /// Saturates, because a save may hold any number.
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
