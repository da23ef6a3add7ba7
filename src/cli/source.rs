//! A BOARD argument: board text, a file, or `-` for standard input.

use std::ffi::OsString;
use std::fmt::Display;
use std::io;
use std::path::Path;

use super::Failure;
use crate::platform::{self, InputError};
use crate::rules::{Board, read_board};

#[derive(Clone)]
pub struct BoardSource(OsString);

impl From<OsString> for BoardSource {
    fn from(argument: OsString) -> Self {
        Self(argument)
    }
}

impl BoardSource {
    pub fn read(&self) -> Result<Board, Failure> {
        let path = Path::new(&self.0);
        let bad = |source: &dyn Display, error: InputError| Failure::BadInput(format!("{source}: {error}"));
        if self.0 == "-" {
            return platform::read_board_from(io::stdin().lock())
                .map_err(|error| bad(&"standard input", error));
        }
        let text = self.0.to_string_lossy();
        match read_board(text.as_bytes()) {
            // A row of dots is a board, but also the name of a folder.
            Ok(board) if !path.is_file() => Ok(board),
            Err(error) if !path.exists() && !looks_like_a_file_name(&text) => {
                Err(bad(&"bad board", error.into()))
            }
            Err(error) if !path.exists() => Err(Failure::BadInput(format!(
                "{text}: there is no such file, and it is not a board ({error})"
            ))),
            _ => platform::read_board_file(path).map_err(|error| bad(&path.display(), error)),
        }
    }
}

/// Board text has letters only in its prefix and in comments.
fn looks_like_a_file_name(text: &str) -> bool {
    let after_drive = text.get(1..).and_then(|rest| rest.strip_prefix(":\\")).unwrap_or(text);
    text.len() < 1024 && text.contains(char::is_alphabetic) && !after_drive.contains([':', '#', '\n'])
}
