//! One column of a position, and which of its squares match others.

use super::masks::Lane;
use crate::rules::Color;

/// The three bit planes of one column, as in [`Position`](super::position::Position).
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Column<L>(pub [L; 3]);

impl<L: Lane> Column<L> {
    #[inline(always)]
    pub fn all(color: Color) -> Self {
        let plane = |bit: u32| L::narrow(((color.index() as u32 + 1) >> bit & 1).wrapping_neg());
        Self([plane(0), plane(1), plane(2)])
    }

    #[inline(always)]
    pub fn occupied(self) -> L {
        self.0[0] | self.0[1] | self.0[2]
    }

    #[inline(always)]
    pub fn raised(self) -> Self {
        Self([self.0[0] << 1, self.0[1] << 1, self.0[2] << 1])
    }

    #[inline(always)]
    pub fn lowered(self) -> Self {
        Self([self.0[0] >> 1, self.0[1] >> 1, self.0[2] >> 1])
    }

    /// The squares that have the color of `other`'s square in the same row.
    #[inline(always)]
    pub fn like(self, other: Self) -> L {
        self.occupied() & !((self.0[0] ^ other.0[0]) | (self.0[1] ^ other.0[1]) | (self.0[2] ^ other.0[2]))
    }
}

impl Column<u16> {
    /// All of it, in the low 48 bits.
    #[inline(always)]
    pub fn word(self) -> u64 {
        u64::from(self.0[0]) | u64::from(self.0[1]) << 16 | u64::from(self.0[2]) << 32
    }
}
