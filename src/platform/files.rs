//! Reads a board from a file or a stream, and never more of it than a board can be.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::rules::{Board, MAX_INPUT, ReadError, read_board};

#[derive(Debug, thiserror::Error)]
pub enum InputError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Board(#[from] ReadError),
}

pub fn read_board_from(source: impl Read) -> Result<Board, InputError> {
    let mut bytes = Vec::new();
    source.take(MAX_INPUT as u64 + 1).read_to_end(&mut bytes)?;
    Ok(read_board(&bytes)?)
}

pub fn read_board_file(path: &Path) -> Result<Board, InputError> {
    read_board_from(File::open(path)?)
}

/// Only a plain file is opened: a pipe or a device could hold up the window for ever.
pub fn read_dropped_file(path: &Path) -> Result<Board, InputError> {
    if !path.metadata()?.is_file() {
        return Err(io::Error::other("it is not a file").into());
    }
    read_board_file(path)
}
