//! What can be wrong with board text.

use std::fmt;

use crate::rules::Cell;

/// A place in the text, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("the input is over 64 KiB, too long to be a board")]
    TooLong,
    #[error("the input is empty: it has no cells")]
    Empty,
    #[error("{place}: '{prefix}:' is no kind of board; use strip:, grid: or classic:")]
    UnknownPrefix { place: Place, prefix: String },
    #[error("{place}: a second board starts here; give one at a time")]
    SecondBoard { place: Place },
    #[error("{place}: {found:?} is not a cell; use a digit for a color")]
    NotACell { place: Place, found: char },
    #[error("{place}: color {found} is out of range; this board takes 0 to {highest}")]
    ColorOutOfRange { place: Place, found: String, highest: usize },
    #[error(
        "{place}: '{found}' is not one cell; a color is one digit, and a row has separators between all its cells or none"
    )]
    RunTogether { place: Place, found: String },
    #[error("{place}: a strip is one row of 7 boxes, but this has {found}")]
    StripLength { place: Place, found: usize },
    #[error("{place}: a strip is one row, but a second starts here")]
    StripRows { place: Place },
    #[error("{place}: a strip has no empty boxes")]
    EmptyBox { place: Place },
    #[error("{place}: ragged rows: row {row} is {found} long, but row 1 is {expected}")]
    Ragged { place: Place, row: usize, found: usize, expected: usize },
    #[error("the board is {width}x{height}; it must be 1 to 64 wide and 1 to 25 high")]
    Size { width: usize, height: usize },
    #[error("{place}: the square at {cell} is above a hole")]
    AboveHole { place: Place, cell: Cell },
    #[error("{place}: the square at {cell} has an empty column to its left")]
    AfterGap { place: Place, cell: Cell },
    #[error(
        "a Same Game ID with '#' holds only a random seed; give the form with ':' (Game > Specific in Puzzles)"
    )]
    SeedForm,
    #[error("this Same Game ID needs {expected} numbers, but has {found}")]
    CellCount { expected: usize, found: usize },
}

/// Enough of some input to recognize it by, and safe to print.
pub fn excerpt(text: impl Iterator<Item = char>) -> String {
    text.take(16).flat_map(char::escape_debug).collect()
}
