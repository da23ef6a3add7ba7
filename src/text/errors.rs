//! Why a board, a move or a list of moves cannot be used, and the notes on how a board was read.

use std::error::Error;
use std::fmt::{self, Display, Formatter};

use super::excerpt;
use crate::rules::reader::{MovesError, Note, Place, ReadError, TwistError};
use crate::rules::{IllegalMove, Shape};

impl Error for IllegalMove {}
impl Error for ReadError {}

impl Display for IllegalMove {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::NotABox { boxes } => write!(f, "a move on this strip is a box from 1 to {boxes}"),
            Self::Locked => write!(f, "that box is locked"),
            Self::NotACell => write!(f, "a move on a grid is a column letter and a row number, such as a1"),
            Self::Outside => write!(f, "that cell is outside the board"),
            Self::Empty => write!(f, "that cell is empty"),
            Self::TooSmall { has, needs } => write!(f, "a group needs {needs} squares, and this has {has}"),
        }
    }
}

impl Display for Place {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

impl Display for ReadError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::TooLong => write!(f, "the input is over 64 KiB, too long to be a board"),
            Self::Empty => write!(f, "the input is empty: it has no cells"),
            Self::OtherPuzzle => write!(f, "the board is one of the other puzzle"),
            Self::UnknownPrefix { place, prefix } => {
                write!(
                    f,
                    "{place}: '{}:' is no kind of board; use strip:, grid: or classic:",
                    excerpt(prefix)
                )
            }
            Self::SecondBoard { place } => {
                write!(f, "{place}: a second board starts here; give one at a time")
            }
            Self::NotACell { place, found } => write!(
                f,
                "{place}: '{}' is not a cell; write the colors all as digits or all as letters",
                excerpt(found)
            ),
            Self::ErrorValue { place, found } => {
                write!(f, "{place}: '{}' is a spreadsheet's error value, not a color", excerpt(found))
            }
            Self::ColorOutOfRange { place, found, highest } => {
                write!(
                    f,
                    "{place}: color {} is out of range; this board takes 0 to {highest}",
                    excerpt(found)
                )
            }
            Self::TooManyLetters { place, found } => {
                write!(
                    f,
                    "{place}: there are {found} different letters, more than this board can have colors"
                )
            }
            Self::RunTogether { place, found } => write!(
                f,
                "{place}: '{}' is not one cell; a color is one digit, and a row has separators between \
                 all its cells or none",
                excerpt(found)
            ),
            Self::StripLength { place, found, .. } => {
                write!(f, "{place}: a strip is one row of 7 boxes or two of 14, but this row has {found}")
            }
            Self::StripRows { place } => {
                write!(f, "{place}: a strip has at most two rows, but a third starts here")
            }
            Self::EmptyBox { place } => write!(f, "{place}: a strip has no empty boxes"),
            Self::Twist { place, name, error } => write!(f, "{place}: the twist '{}' {error}", excerpt(name)),
            Self::TwistOnGrid { place } => write!(f, "{place}: only a strip can have twists"),
            Self::Ragged { place, row, found, expected } => {
                write!(f, "{place}: ragged rows: row {row} is {found} long, but row 1 is {expected}")
            }
            Self::Size { width, height } => write!(
                f,
                "the board is {width}x{height}; it must be 1 to {} wide and 1 to {} high",
                Shape::MAX_WIDTH,
                Shape::MAX_HEIGHT
            ),
            Self::WrongSizeLine { place, width, height } => {
                write!(f, "{place}: this line gives a size, but the rows below it are {width}x{height}")
            }
            Self::AboveHole { place, cell } => write!(f, "{place}: the square at {cell} is above a hole"),
            Self::EmptyColumn { place, column } => {
                write!(f, "{place}: column {column} of the board is empty, but has squares to its right")
            }
            Self::Json { place } => write!(f, "{place}: the JSON is broken or cut off here"),
            Self::JsonShape => write!(f, "JSON must be a list of rows, or an object with \"board\""),
            Self::SeedForm => write!(
                f,
                "a Same Game ID with '#' holds only a random seed; give the form with ':' (Game > Specific \
                 in Puzzles)"
            ),
            Self::CellCount { expected, found } => {
                write!(f, "this Same Game ID needs {expected} numbers, but has {found}")
            }
            Self::IdColors { found } => {
                write!(f, "this Same Game ID has {found} colors, and Boxshift takes at most 6")
            }
            Self::NoSameGame => write!(f, "this link or saved game holds no Same Game board"),
        }
    }
}

impl Display for TwistError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Unknown => write!(f, "is not known; the twists are ring, colors, locked, reach and goal"),
            Self::Repeated => write!(f, "is given twice"),
            Self::TakesNoValue => write!(f, "takes no value"),
            Self::Colors => write!(f, "takes 2, 3 or 4, as in +colors=4"),
            Self::Locked { boxes } => write!(f, "takes box numbers from 1 to {boxes}, as in +locked=2,5"),
            Self::Reach => write!(f, "takes seven of the letters b, l, r, s and f, as in +reach=bblrsfb"),
            Self::ReachOnTwoRows => write!(f, "fits only a strip of one row"),
            Self::Goal { boxes, highest } => {
                write!(
                    f,
                    "takes a color from 0 to {highest} for each of the {boxes} boxes, in the strip's rows"
                )
            }
        }
    }
}

impl Display for Note {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::GroupsOfThree => {
                write!(f, "read with groups of 3; for pairs, put classic: before it or use --group 2")
            }
            Self::ZeroIsAColor => {
                write!(f, "0 was read as a color; if it is empty, write . or use --empty 0")
            }
            Self::MaybeHeading { line } => {
                write!(f, "line {line} was read as squares; if it is a heading, put # before it")
            }
            Self::MaybeSizeLine { line } => {
                write!(f, "line {line} was read as squares; if it is the board's size, put # before it")
            }
            Self::MaybeRowNumbers => {
                write!(f, "the first column was read as squares; if it numbers the rows, remove it")
            }
            Self::MaybeTwoBoards { line } => {
                write!(f, "read as one board; if a second starts at line {line}, give each by itself")
            }
            Self::OptionNotUsed => {
                write!(f, "the board's own prefix settles how it is read, not --group or --empty")
            }
            Self::OtherScoring => {
                write!(f, "a group of n scores (n-2)^2 here, not (n-1)^2 as the ID's s1 asks")
            }
            Self::MovesLeftOut => {
                write!(f, "this is the saved game's board as it was dealt, without its moves")
            }
        }
    }
}

impl Display for MovesError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Json => {
                write!(f, "JSON must be one object with a list \"moves\", as solve --json prints it")
            }
            Self::HalfAPair => write!(f, "the moves are x y pairs, but the last x has no y"),
            Self::FarPair { pair } => write!(f, "move {pair} is outside the board"),
        }
    }
}
