//! Reads a board from text as programs write it and as people type or save it.
//!
//! `docs/boards.md` lists the forms.

mod error;
mod lines;
mod rows;
mod tatham;
#[cfg(test)]
mod tests;

pub use error::ReadError;
pub use lines::decode;

use super::{Board, GroupRule};

/// The most bytes that a board's text may have.
pub const MAX_INPUT: usize = 64 * 1024;

pub fn read_board(bytes: &[u8]) -> Result<Board, ReadError> {
    if bytes.len() > MAX_INPUT {
        return Err(ReadError::TooLong);
    }
    let text = decode(bytes);
    tatham::refuse_seed_form(&text)?;
    let mut signs = lines::signs(&text);
    let (place, prefix) = match lines::take_prefix(&mut signs) {
        Some(found) => found,
        None => return rows::unlabeled(&signs),
    };
    match prefix.as_str() {
        "strip" => rows::strip(&signs),
        "grid" => rows::grid(&signs, GroupRule::Threes),
        "classic" => rows::grid(&signs, GroupRule::Classic),
        _ => match tatham::Parameters::parse(&prefix) {
            Some(parameters) => parameters.read(&signs),
            None => Err(ReadError::UnknownPrefix { place, prefix: error::excerpt(prefix.chars()) }),
        },
    }
}
