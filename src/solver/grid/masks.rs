//! A set of cells as one bit mask for each column.
//!
//! Every operation is a loop of fixed length over plain integers, which the compiler turns into
//! vector instructions on each platform.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

/// The mask of one column, with the bottom row in bit 0.
pub trait Lane:
    Copy
    + Default
    + Eq
    + Send
    + Sync
    + 'static
    + Into<u32>
    + From<u8>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// The low bits of `bits`.
    fn narrow(bits: u32) -> Self;

    /// How many bits are set.
    fn ones(self) -> Self;

    fn wrapping_add(self, other: Self) -> Self;

    /// Flips the lowest cell and all cells under it, or all cells if there is none.
    fn less_one(self) -> Self;
}

macro_rules! lane {
    ($integer:ty) => {
        impl Lane for $integer {
            #[inline(always)]
            fn narrow(bits: u32) -> Self {
                bits as Self
            }

            #[inline(always)]
            fn ones(self) -> Self {
                self.count_ones() as Self
            }

            #[inline(always)]
            fn wrapping_add(self, other: Self) -> Self {
                Self::wrapping_add(self, other)
            }

            #[inline(always)]
            fn less_one(self) -> Self {
                self.wrapping_sub(1)
            }
        }
    };
}
lane!(u16);
lane!(u32);

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Masks<L, const N: usize>(pub [L; N]);

impl<L: Lane, const N: usize> Masks<L, N> {
    #[inline(always)]
    pub fn empty() -> Self {
        Self([L::default(); N])
    }

    #[inline(always)]
    pub fn column(&self, index: usize) -> u32 {
        self.0[index].into()
    }

    #[inline(always)]
    fn map(mut self, change: impl Fn(usize, L) -> L) -> Self {
        for index in 0..N {
            self.0[index] = change(index, self.0[index]);
        }
        self
    }

    #[inline(always)]
    pub fn up(self) -> Self {
        self.map(|_, lane| lane << 1)
    }

    #[inline(always)]
    pub fn down(self) -> Self {
        self.map(|_, lane| lane >> 1)
    }

    #[inline(always)]
    pub fn left(self) -> Self {
        let mut moved = Self::empty();
        moved.0[..N - 1].copy_from_slice(&self.0[1..]);
        moved
    }

    #[inline(always)]
    pub fn right(self) -> Self {
        let mut moved = Self::empty();
        moved.0[1..].copy_from_slice(&self.0[..N - 1]);
        moved
    }
}

macro_rules! columnwise {
    ($operator:ident, $method:ident) => {
        impl<L: Lane, const N: usize> $operator for Masks<L, N> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.map(|index, lane| lane.$method(other.0[index]))
            }
        }
    };
}
columnwise!(BitAnd, bitand);
columnwise!(BitOr, bitor);
columnwise!(BitXor, bitxor);

impl<L: Lane, const N: usize> Not for Masks<L, N> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self.map(|_, lane| !lane)
    }
}

/// Calls a function that is generic over the masks with the smallest that the squares of `grid` fit
/// in, since those are the fastest.
macro_rules! with_masks_for {
    ($grid:expr, $($function:ident)::+($($argument:expr),*)) => {{
        let farthest = |(right, top), (cell, _): ($crate::rules::Cell, _)| (cell.column.max(right), cell.row.max(top));
        match $grid.squares().fold((0, 0), farthest) {
            (..8, ..8) => $($function)::+::<u16, 8>($($argument),*),
            (..16, ..16) => $($function)::+::<u16, 16>($($argument),*),
            (..20, ..20) => $($function)::+::<u32, 20>($($argument),*),
            (..28, _) => $($function)::+::<u32, 28>($($argument),*),
            (..32, ..16) => $($function)::+::<u16, 32>($($argument),*),
            (_, ..16) => $($function)::+::<u16, 64>($($argument),*),
            _ => $($function)::+::<u32, 64>($($argument),*),
        }
    }};
}
pub(super) use with_masks_for;
