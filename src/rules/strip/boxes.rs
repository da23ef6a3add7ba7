//! Places on a strip, sets of them, and the colors that they show.

use std::fmt;
use std::str::FromStr;

use crate::rules::{Color, IllegalMove};

/// The boxes of a strip of two rows.
pub const MOST_BOXES: usize = 28;

/// The place of one box, row by row from the top left. It is also the move that clicks there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BoxIndex(pub(super) u8);

impl BoxIndex {
    /// The box at `index`, counted from 0.
    pub fn new(index: usize) -> Option<Self> {
        (index < MOST_BOXES).then_some(Self(index as u8))
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// Players count boxes from 1.
impl fmt::Display for BoxIndex {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (self.0 + 1).fmt(f)
    }
}

impl FromStr for BoxIndex {
    type Err = IllegalMove;

    fn from_str(text: &str) -> Result<Self, IllegalMove> {
        let number = text.parse::<usize>().ok().filter(|_| !text.starts_with(['0', '+']));
        number.and_then(|number| Self::new(number - 1)).ok_or(IllegalMove::NotABox { boxes: MOST_BOXES })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BoxSet(u32);

impl BoxSet {
    pub const EMPTY: Self = Self(0);

    /// The boxes with these numbers, counted from 1.
    pub const fn numbered(numbers: &[u8]) -> Self {
        match numbers {
            [] => Self::EMPTY,
            [first, rest @ ..] => Self(Self::numbered(rest).0 | 1 << (*first - 1)),
        }
    }

    pub fn contains(self, at: BoxIndex) -> bool {
        self.0 >> at.0 & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = BoxIndex> {
        // Each step drops the lowest box.
        let rests = std::iter::successors(Some(self.0), |rest| Some(rest & rest.wrapping_sub(1)));
        rests.take_while(|&rest| rest != 0).map(|rest| BoxIndex(rest.trailing_zeros() as u8))
    }
}

impl FromIterator<BoxIndex> for BoxSet {
    fn from_iter<I: IntoIterator<Item = BoxIndex>>(boxes: I) -> Self {
        Self(boxes.into_iter().fold(0, |bits, at| bits | 1 << at.0))
    }
}

/// A color for each box. The places that a strip does not have stay red.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pattern([Color; MOST_BOXES]);

impl Pattern {
    pub const RED: Self = Self([Color::Red; MOST_BOXES]);

    /// For tables of recipes: the digits of board text, without a slash between the rows.
    pub const fn of_digits(digits: &[u8]) -> Self {
        let (mut pattern, mut index) = (Self::RED, 0);
        while index < digits.len() {
            pattern.0[index] = Color::ALL[(digits[index] - b'0') as usize];
            index += 1;
        }
        pattern
    }

    pub fn get(&self, at: BoxIndex) -> Color {
        self.0[at.index()]
    }

    pub(super) fn set(&mut self, at: BoxIndex, color: Color) {
        self.0[at.index()] = color;
    }
}

impl FromIterator<Color> for Pattern {
    fn from_iter<I: IntoIterator<Item = Color>>(colors: I) -> Self {
        let mut pattern = Self::RED;
        pattern.0.iter_mut().zip(colors).for_each(|(place, color)| *place = color);
        pattern
    }
}
