//! Reads a board from text as programs write it and as people type or save it.
//!
//! The text is decoded, and a Same Game ID or JSON is recognized as such. All else is a table: it is
//! split into rows of fields, what stands around the board is trimmed off, and the fields that remain
//! are read as cells. `docs/boards.md` lists the forms.

mod cells;
mod doubts;
mod error;
mod json;
mod lines;
mod margins;
mod moves;
mod plain;
mod table;
mod tatham;
#[cfg(test)]
mod tests;
mod twists;

use std::str::FromStr;

pub use error::{Note, Place, ReadError, TwistError};
pub use lines::decode;
pub use moves::{MovesError, move_names};

use super::{Board, Grid, GroupRule, Rows, Strip};
use lines::{Line, Prefix};
use table::Row;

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
    /// Where the text could also have been meant another way.
    pub notes: Vec<Note>,
}

pub fn read_board(bytes: &[u8], options: ReadOptions) -> Result<Reading, ReadError> {
    if bytes.len() > MAX_INPUT {
        return Err(ReadError::TooLong);
    }
    read_text(&decode(bytes), options)
}

fn read_text(text: &str, options: ReadOptions) -> Result<Reading, ReadError> {
    if let Some(grid) = plain::grid(text) {
        return Ok(doubts::with_unused_options(
            Reading { board: Board::Grid(grid), notes: Vec::new() },
            options,
        ));
    }
    if let Some(reading) = tatham::read(text) {
        return reading.map(|reading| doubts::with_unused_options(reading, options));
    }
    match json::read(text)? {
        Some(json::Content::Text(inner)) => read_text(&inner, options),
        Some(json::Content::Rows(rows)) => read_unlabeled(&rows, options),
        None => read_table(lines::content(text)?, options),
    }
}

fn read_table(mut lines: Vec<Line>, options: ReadOptions) -> Result<Reading, ReadError> {
    let prefix = lines::take_prefix(&mut lines)?;
    let twists = lines::take_twists(&mut lines).filter(|twists| !twists.is_empty());
    let rows = margins::trim(lines)?;
    let board = match (prefix, twists) {
        (None, None) => return read_unlabeled(&rows, options),
        (Some(Prefix::Strip) | None, twists) => {
            Board::Strip(cells::strip(&rows, &twists.unwrap_or_default())?)
        }
        (Some(Prefix::Grid(rule)), None) => Board::Grid(cells::grid(&rows, rule, false)?),
        (Some(Prefix::Grid(_)), Some(twists)) => {
            return Err(ReadError::TwistOnGrid { place: twists[0].place });
        }
    };
    Ok(doubts::with_unused_options(Reading { board, notes: Vec::new() }, options))
}

/// One row of seven is a strip, and all else is a grid.
fn read_unlabeled(rows: &[Row], options: ReadOptions) -> Result<Reading, ReadError> {
    if let [row] = rows {
        cells::refuse_a_word(row)?;
        if row.fields.len() == Rows::One.width() {
            return Ok(Reading { board: Board::Strip(cells::strip(rows, &[])?), notes: Vec::new() });
        }
    }
    let grid = cells::grid(rows, options.group.unwrap_or(GroupRule::Threes), options.zero_is_empty)?;
    Ok(Reading { notes: doubts::about(rows, &grid, options), board: Board::Grid(grid) })
}

/// The lines of `text` with their numbers, if it is a list of boards: it starts with two lines that
/// are each a whole board with a prefix, a Same Game ID or JSON.
pub fn board_list(text: &str) -> Option<Vec<(usize, &str)>> {
    let has_content = |line: &str| !line.trim().is_empty() && !line.trim_start().starts_with('#');
    let boards: Vec<_> = (1..).zip(text.lines()).filter(|(_, line)| has_content(line)).collect();
    let is_board = |&(_, line): &(usize, &str)| {
        lines::starts_with_prefix(line)
            || tatham::read(line).is_some_and(|id| id.is_ok())
            || json::is_board(line)
    };
    boards.get(..2)?.iter().all(is_board).then_some(boards)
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
        text.parse::<Board>()?.as_strip().copied().ok_or(ReadError::OtherPuzzle)
    }
}

impl FromStr for Grid {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        text.parse::<Board>()?.as_grid().cloned().ok_or(ReadError::OtherPuzzle)
    }
}
