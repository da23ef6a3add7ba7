//! Reads files and streams, and never more of them than can be used.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::rules::reader::{MAX_INPUT, ReadOptions, Reading, read_board};

/// Reads one byte more than `limit` if there is one, which shows that the input is too long.
pub fn read_at_most(source: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Only a plain file is opened: a pipe or a device could hold up the window for ever.
pub fn open_plain_file(path: &Path) -> io::Result<File> {
    if path.metadata()?.is_file() {
        File::open(path)
    } else {
        Err(io::Error::other("it is not a plain file"))
    }
}

pub fn read_dropped_file(path: &Path) -> io::Result<Reading> {
    read_board(&read_at_most(open_plain_file(path)?, MAX_INPUT)?, ReadOptions::default())
        .map_err(io::Error::other)
}
