//! What can be wrong with board text, and what can be left open by it.

use crate::rules::{BoxIndex, Cell};

/// A place in the text, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadError {
    TooLong,
    Empty,
    /// A strip where a grid was needed, or the reverse.
    OtherPuzzle,
    UnknownPrefix {
        place: Place,
        prefix: String,
    },
    SecondBoard {
        place: Place,
    },
    NotACell {
        place: Place,
        found: String,
    },
    /// Such as `#DIV/0!`.
    ErrorValue {
        place: Place,
        found: String,
    },
    ColorOutOfRange {
        place: Place,
        found: String,
        highest: usize,
    },
    TooManyLetters {
        place: Place,
        found: usize,
    },
    /// In `0,1,12` the 12 may be a bad color or two cells.
    RunTogether {
        place: Place,
        found: String,
    },
    StripLength {
        place: Place,
        found: usize,
        expected: usize,
    },
    StripRows {
        place: Place,
    },
    EmptyBox {
        place: Place,
    },
    Twist {
        place: Place,
        name: String,
        error: TwistError,
    },
    TwistOnGrid {
        place: Place,
    },
    Ragged {
        place: Place,
        row: usize,
        found: usize,
        expected: usize,
    },
    Size {
        width: usize,
        height: usize,
    },
    /// A line gives a size that the rows below it do not have.
    WrongSizeLine {
        place: Place,
        width: usize,
        height: usize,
    },
    AboveHole {
        place: Place,
        cell: Cell,
    },
    /// `column`, counted from 1, is empty, and has squares to its right.
    EmptyColumn {
        place: Place,
        column: usize,
    },
    Json {
        place: Place,
    },
    /// Sound JSON that is neither rows nor an object with `board`.
    JsonShape,
    SeedForm,
    CellCount {
        expected: usize,
        found: usize,
    },
    IdColors {
        found: usize,
    },
    /// A link or a saved game that holds no Same Game board.
    NoSameGame,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TwistError {
    Unknown,
    Repeated,
    TakesNoValue,
    Colors,
    Locked {
        boxes: usize,
    },
    Reach,
    /// Reach, and sleep too, are for one row only.
    ReachOnTwoRows,
    JugglerAtAnEnd {
        at: BoxIndex,
    },
    Sleep {
        highest: usize,
    },
    Goal {
        boxes: usize,
        highest: usize,
    },
}

/// Says how something was read that could also have been meant another way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    GroupsOfThree,
    ZeroIsAColor,
    MaybeHeading {
        line: usize,
    },
    MaybeSizeLine {
        line: usize,
    },
    MaybeRowNumbers,
    MaybeTwoBoards {
        line: usize,
    },
    /// The text itself settles what `--group` or `--empty` asked for.
    OptionNotUsed,
    /// The ID asks for (n-1)^2 points for a group.
    OtherScoring,
    /// A saved game is read as it was dealt.
    MovesLeftOut,
}
