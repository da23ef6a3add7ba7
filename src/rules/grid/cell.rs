//! Places on a grid, and a grid's dimensions.

use std::{fmt, str::FromStr};

use crate::rules::IllegalMove;

const LETTERS: u8 = 26;

/// A place on a grid, counted from 0 at the bottom left. It is also the move that clicks there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

/// Columns are named as in a spreadsheet: `a` to `z`, then `aa`, `ab` and so on.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = |index| char::from(b'a' + index);
        if let Some(first) = (self.column / LETTERS).checked_sub(1) {
            write!(f, "{}", letter(first))?;
        }
        write!(f, "{}{}", letter(self.column % LETTERS), u16::from(self.row) + 1)
    }
}

impl FromStr for Cell {
    type Err = IllegalMove;

    fn from_str(text: &str) -> Result<Self, IllegalMove> {
        let (letters, digits) = text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
        if letters.is_empty() || digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(IllegalMove::NotACell);
        }
        let column = letters.bytes().try_fold(0u8, |number, letter| {
            number.checked_mul(LETTERS)?.checked_add(letter.to_ascii_lowercase() - b'a' + 1)
        });
        match (column, digits.parse::<u8>()) {
            (Some(column), Ok(row @ 1..)) => Ok(Self::new(column - 1, row - 1)),
            _ => Err(IllegalMove::Outside),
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
    /// The rule whose least group has `size` squares.
    pub fn with_least_group(size: usize) -> Option<Self> {
        [Self::Threes, Self::Classic].into_iter().find(|rule| rule.least_group() == size)
    }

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
    pub const MAX_WIDTH: u8 = 64;
    pub const MAX_HEIGHT: u8 = 25;

    /// `None` unless both sides are at least 1 and within the largest board.
    pub fn new(width: usize, height: usize, rule: GroupRule) -> Option<Self> {
        let side = |length, most| u8::try_from(length).ok().filter(|side| (1..=most).contains(side));
        Some(Self { width: side(width, Self::MAX_WIDTH)?, height: side(height, Self::MAX_HEIGHT)?, rule })
    }

    /// The shape that is nearest to these sides among those that a board can have.
    pub const fn clamped(width: u8, height: u8, rule: GroupRule) -> Self {
        Self { width: clamp_side(width, Self::MAX_WIDTH), height: clamp_side(height, Self::MAX_HEIGHT), rule }
    }

    /// A square board for groups of 3.
    pub const fn square(side: u8) -> Self {
        let side = clamp_side(side, Self::MAX_HEIGHT);
        Self::clamped(side, side, GroupRule::Threes)
    }

    pub const fn width(self) -> u8 {
        self.width
    }

    pub const fn height(self) -> u8 {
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

/// `Ord::clamp` can't be used in a constant.
const fn clamp_side(side: u8, most: u8) -> u8 {
    match side {
        0 => 1,
        _ if side > most => most,
        _ => side,
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
