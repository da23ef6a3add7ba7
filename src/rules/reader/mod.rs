//! Reads a board from text as programs write it and as people type or save it.
//!
//! The text is cut into [`lines`], and those into [`rows`] of cells. A Same Game ID and JSON are known by how
//! they start. All else is a [`table`]: the titles are told from the rows, the [`margins`] are trimmed off,
//! and the [`cells`] that remain make the board. Whatever is left out gets a note.
//!
//! Every piece stays a slice of the text, and that gives a note or an error its place.

mod cells;
mod error;
mod json;
mod lines;
mod link;
mod list;
mod margins;
mod model;
mod moves;
mod rows;
mod table;
mod tatham;
#[cfg(test)]
mod tests;
mod twists;

use std::str::FromStr;

pub use error::{Doubt, Fault, Note, Place, ReadError, Remark, TwistError};
pub use lines::{decode, to_text};
pub use link::{decode_fragment, link_to};
pub use list::board_list;
pub use moves::{MovesError, move_names};

use super::{Board, Grid, GroupRule, Strip};
use lines::{Line, Start, around};

type Read<T> = Result<T, ReadError>;
type Pattern = std::sync::LazyLock<regex_lite::Regex>;

/// The most bytes that a board's text may have.
pub const MAX_INPUT: usize = 64 * 1024;

/// Settles what text without a prefix leaves open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    pub group: Option<GroupRule>,
    pub zero_is_empty: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub board: Board,
    pub notes: Vec<Note>,
}

pub fn read_board(bytes: &[u8], options: ReadOptions) -> Result<Reading, ReadError> {
    match bytes {
        [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..] => Err(Fault::Workbook.into()),
        _ if bytes.len() > MAX_INPUT => Err(Fault::TooLong.into()),
        _ => {
            let text = decode(bytes);
            Reader { text: &link::unwrap(&text), first_line: 1, is_listed: false, options, notes: Vec::new() }
                .read_only_board()
        }
    }
}

/// Reads one board of [`board_list`].
pub fn read_listed(first_line: usize, text: &str, options: ReadOptions) -> Result<Reading, ReadError> {
    let reader = Reader { text, first_line, is_listed: true, options, notes: Vec::new() };
    if text.len() > MAX_INPUT { Err(reader.at(text, Fault::TooLong)) } else { reader.read() }
}

/// The text of one board, and the notes on it so far.
struct Reader<'a> {
    text: &'a str,
    first_line: usize,
    is_listed: bool,
    options: ReadOptions,
    notes: Vec<Note>,
}

impl Reader<'_> {
    fn read_only_board(self) -> Read<Reading> {
        let Some(list) = board_list(self.text) else { return self.read() };
        Err(self.at(list[1].1.trim_start(), Fault::SeveralBoards { count: list.len() }))
    }

    fn read(mut self) -> Read<Reading> {
        let lines: Vec<_> = self.text.lines().map(Line::new).collect();
        let (titles, lines) = lines.split_at(lines.iter().position(|line| line.start.is_some()).unwrap_or(0));
        titles.iter().for_each(|title| self.leave_out(title));
        let first = lines.first().ok_or(Fault::Empty)?;
        let board = match first.start {
            Some(Start::SavedGame) => tatham::read_saved_game(&mut self),
            Some(Start::Id) => tatham::read_id(&mut self, first.whole),
            // By itself, `2: 1,2,1,2` is no row with its number.
            None if lines.len() == 1 && tatham::is_id(&first.whole.replace(' ', "")) => {
                tatham::read_id(&mut self, first.whole)
            }
            Some(Start::Json) => json::read(&mut self, lines),
            _ => table::read(&mut self, lines),
        }?;
        // A prefix or an ID says all about its grid, and wins over the options.
        let grid = board.as_grid().filter(|_| first.start.is_some_and(|start| start != Start::Json));
        let is_other = |grid: &Grid| self.options.group.is_some_and(|rule| rule != grid.shape().rule);
        if grid.is_some_and(|grid| self.options.zero_is_empty || is_other(grid)) {
            self.notes.push(Doubt::OptionNotUsed.into());
        }
        self.notes.sort_by_key(|note| note.place.map_or(usize::MAX, |place| place.line));
        self.notes.dedup();
        Ok(Reading { board, notes: self.notes })
    }

    fn leave_out(&mut self, line: &Line) {
        if !line.is_blank() {
            self.note(line.whole, Doubt::LineLeftOut);
        }
    }

    fn note(&mut self, part: &str, doubt: Doubt) {
        self.notes.push(self.at(part, doubt));
    }

    /// A fault or a doubt about `part`, which is a slice of the text.
    fn at<Kind>(&self, part: &str, kind: Kind) -> Remark<Kind> {
        Remark { kind, place: Some(self.place(part)), quote: part.to_owned() }
    }

    fn place(&self, part: &str) -> Place {
        let before = around(self.text, part).0;
        let line = self.first_line + before.bytes().filter(|&byte| byte == b'\n').count();
        Place { line, column: 1 + before.chars().rev().take_while(|&char| char != '\n').count() }
    }
}

#[expect(clippy::expect_used, reason = "the patterns are constants, and the tests use each")]
fn pattern(source: &str) -> regex_lite::Regex {
    regex_lite::Regex::new(source).expect("a valid pattern")
}

impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        read_board(text.as_bytes(), ReadOptions::default()).map(|reading| reading.board)
    }
}

impl FromStr for Strip {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        text.parse::<Board>()?.as_strip().copied().ok_or(Fault::OtherPuzzle.into())
    }
}

impl FromStr for Grid {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        text.parse::<Board>()?.as_grid().cloned().ok_or(Fault::OtherPuzzle.into())
    }
}
