//! Places on a grid, and a grid's dimensions.

use std::{fmt, str::FromStr};

use crate::rules::IllegalMove;

/// A place on a grid, counted from 0 at the bottom left. It is also the move that clicks there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    pub column: u8,
    pub row: u8,
}

impl Cell {
    pub fn new(column: u8, row: u8) -> Self {
        Self { column, row }
    }

    /// The cell so far right and up, unless that is left of or below every board.
    pub fn offset(self, right: i8, up: i8) -> Option<Self> {
        Some(Self::new(self.column.checked_add_signed(right)?, self.row.checked_add_signed(up)?))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column), self.row + 1)
    }
}

impl FromStr for Cell {
    type Err = IllegalMove;

    fn from_str(text: &str) -> Result<Self, IllegalMove> {
        match text.as_bytes() {
            [letter, digits @ ..]
                if letter.is_ascii_alphabetic()
                    && !digits.is_empty()
                    && digits.iter().all(u8::is_ascii_digit) =>
            {
                let row = text[1..].parse::<u8>().ok().and_then(|number| number.checked_sub(1));
                Ok(Self::new(letter.to_ascii_lowercase() - b'a', row.ok_or(IllegalMove::Outside)?))
            }
            _ => Err(IllegalMove::NotACell),
        }
    }
}

/// How large a group must be to be removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GroupRule {
    /// Boxshift's own groups of 3 or more.
    Threes,
    /// SameGame's usual groups of 2 or more.
    Classic,
}

impl GroupRule {
    pub fn least_group(self) -> usize {
        match self {
            Self::Threes => 3,
            Self::Classic => 2,
        }
    }
}

/// All about a grid that play does not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    width: u8,
    height: u8,
    pub rule: GroupRule,
}

impl Shape {
    pub const MAX_SIDE: u8 = 25;

    /// `None` unless both sides are from 1 to [`Self::MAX_SIDE`].
    pub fn new(width: usize, height: usize, rule: GroupRule) -> Option<Self> {
        let side = |length| u8::try_from(length).ok().filter(|side| (1..=Self::MAX_SIDE).contains(side));
        Some(Self { width: side(width)?, height: side(height)?, rule })
    }

    /// A square board for groups of 3, its side clamped to what a board can have.
    pub fn square(side: u8) -> Self {
        let side = side.clamp(1, Self::MAX_SIDE);
        Self { width: side, height: side, rule: GroupRule::Threes }
    }

    pub fn width(self) -> u8 {
        self.width
    }

    pub fn height(self) -> u8 {
        self.height
    }

    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.column < self.width && cell.row < self.height
    }

    /// The cell of this board that is nearest to `cell`.
    pub fn clamp(self, cell: Cell) -> Cell {
        Cell::new(cell.column.min(self.width - 1), cell.row.min(self.height - 1))
    }

    /// Every cell, column by column and each from the bottom.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.width).flat_map(move |column| (0..self.height).map(move |row| Cell::new(column, row)))
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
