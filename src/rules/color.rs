//! The colors of boxes and squares.

use std::fmt;

/// A color, in the order of its digit in board text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Color {
    Red,
    Purple,
    Blue,
    Yellow,
    Green,
    Ivory,
}

impl Color {
    pub const ALL: [Self; 6] = [Self::Red, Self::Purple, Self::Blue, Self::Yellow, Self::Green, Self::Ivory];

    pub fn index(self) -> usize {
        self as usize
    }

    pub fn digit(self) -> char {
        char::from(b'0' + self as u8)
    }
}

/// How many colors a board is dealt with, from 2 to 6. They are the first of [`Color::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ColorCount(u8);

impl ColorCount {
    pub const TWO: Self = Self(2);
    pub const THREE: Self = Self(3);
    pub const FOUR: Self = Self(4);
    pub const FIVE: Self = Self(5);
    pub const SIX: Self = Self(6);

    pub fn new(count: usize) -> Option<Self> {
        Some(Self::clamped(count)).filter(|nearest| nearest.get() == count)
    }

    pub fn clamped(count: usize) -> Self {
        Self(count.clamp(Self::TWO.get(), Self::SIX.get()) as u8)
    }

    pub fn get(self) -> usize {
        self.0.into()
    }

    pub fn iter(self) -> impl Iterator<Item = Color> {
        Color::ALL.into_iter().take(self.get())
    }

    /// The color that a box shifts to from `color`.
    pub fn after(self, color: Color) -> Color {
        Color::ALL[(color.index() + 1) % self.get()]
    }
}

impl fmt::Display for ColorCount {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
