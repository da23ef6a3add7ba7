//! What can be wrong with board text, and what can be left open by it. The catalog has the words.

use crate::rules::{BoxIndex, Cell};

/// Why a text was refused.
pub type ReadError = Remark<Fault>;
/// Says that something was left out, or could also have been meant another way.
pub type Note = Remark<Doubt>;

/// A finding about the piece `quote` of a text, or without a place about all of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark<Kind> {
    pub kind: Kind,
    pub place: Option<Place>,
    pub quote: String,
}

/// Counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl<Kind> From<Kind> for Remark<Kind> {
    fn from(kind: Kind) -> Self {
        Self { kind, place: None, quote: String::new() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    TooLong,
    Empty,
    Workbook,
    OtherPuzzle,
    UnknownPrefix,
    SeveralBoards { count: usize },
    TextBesideRow,
    ListOfCells,
    NotACell,
    Word,
    ErrorValue,
    ColorOutOfRange { highest: usize },
    TooManyLetters { found: usize },
    StripLength { found: usize },
    StripRows,
    EmptyBox,
    Twist(TwistError),
    TwistOnGrid,
    Ragged { row: usize, found: usize, expected: usize },
    Size { width: usize, height: usize },
    WrongSize { width: usize, height: usize },
    AboveHole(Cell),
    EmptyColumn { column: usize },
    Json,
    JsonShape,
    CellCount { width: usize, height: usize, found: usize },
    SeedForm,
    IdColors { found: usize },
    NoSameGame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TwistError {
    Unknown,
    Repeated,
    TakesNoValue,
    Colors,
    Locked { boxes: usize },
    Reach,
    NeedsOneRow,
    JugglerAtAnEnd { at: BoxIndex },
    Sleep { highest: usize },
    Goal { boxes: usize, highest: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    LineLeftOut,
    RowLabelsLeftOut,
    MovesLeftOut,
    MaybeHeading,
    MaybeRowNumbers,
    MaybeTwoBoards,
    OneRow,
    GroupsOfThree,
    ZeroIsAColor,
    OptionNotUsed,
    OtherScoring,
}
