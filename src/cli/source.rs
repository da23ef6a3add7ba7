//! An argument that names input: a file, `-` for standard input, or for a board its text itself.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::Failure;
use crate::platform::{read_at_most, write_error};
use crate::rules::reader::{
    MAX_INPUT, ReadError, ReadOptions, Reading, board_list, decode, read_board, read_listed,
};
use crate::text::{self, Text};

/// The most bytes in a list of boards or of moves.
const MAX_LIST: usize = 64 << 20;

#[derive(Clone)]
pub struct Source(OsString);

impl From<OsString> for Source {
    fn from(argument: OsString) -> Self {
        Self(argument)
    }
}

impl Source {
    pub fn is_standard_input(&self) -> bool {
        self.0 == "-"
    }

    /// Reads one board, and writes its notes on standard error.
    pub fn board(&self, options: ReadOptions) -> Result<Reading, Failure> {
        let bytes =
            read_at_most(self.open_board()?, MAX_INPUT).map_err(|error| self.bad(Text::quote(error)))?;
        noted(read_board(&bytes, options)).map_err(|error| self.bad_board(error))
    }

    /// Calls `answer` with each board of a list, or with the only one.
    pub fn each_board(
        &self,
        options: ReadOptions,
        mut answer: impl FnMut(Reading) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let mut input = self.open_board()?;
        let start = read_at_most(&mut input, MAX_INPUT).map_err(|error| self.bad(Text::quote(error)))?;
        if board_list(&decode(&start)).is_none() {
            return answer(noted(read_board(&start, options)).map_err(|error| self.bad_board(error))?);
        }
        let all = self.read_list(start.as_slice().chain(input))?;
        board_list(&all).unwrap_or_default().into_iter().try_for_each(|(line, board)| {
            let reading = noted(read_listed(line, board, options));
            answer(reading.map_err(|error| self.bad_board(error))?)
        })
    }

    /// All the text of a file or of standard input.
    pub fn text(&self) -> Result<String, Failure> {
        self.read_list(self.open()?)
    }

    fn read_list(&self, input: impl Read) -> Result<String, Failure> {
        match read_at_most(input, MAX_LIST) {
            Ok(bytes) if bytes.len() > MAX_LIST => {
                Err(self.bad(text::console::list_is_too_long(MAX_LIST >> 20)))
            }
            Ok(bytes) => Ok(decode(&bytes)),
            Err(error) => Err(self.bad(Text::quote(error))),
        }
    }

    fn open(&self) -> Result<Box<dyn Read + '_>, Failure> {
        if self.is_standard_input() {
            return Ok(Box::new(io::stdin().lock()));
        }
        Ok(Box::new(File::open(&self.0).map_err(|error| self.bad(Text::quote(error)))?))
    }

    fn open_board(&self) -> Result<Box<dyn Read + '_>, Failure> {
        match self.board_text() {
            Some(board) if looks_like_a_file_name(board) => Err(self.bad(text::console::no_such_file())),
            Some(board) => Ok(Box::new(board.as_bytes())),
            None => self.open(),
        }
    }

    /// The argument, unless it names input. A row of dots is a board, but also the name of a folder.
    fn board_text(&self) -> Option<&str> {
        let (path, argument) = (Path::new(&self.0), self.0.to_str()?);
        let is_dots = argument.chars().all(|char| matches!(char, '.' | '/'));
        (!self.is_standard_input() && (is_dots || !path.exists())).then_some(argument)
    }

    fn bad_board(&self, error: ReadError) -> Failure {
        if self.board_text().is_some() {
            Failure::BadInput(text::console::bad_board(error.into()))
        } else {
            self.bad(error.into())
        }
    }

    pub fn bad(&self, cause: Text) -> Failure {
        let name = if self.is_standard_input() {
            text::console::standard_input()
        } else {
            Text::quote(self.0.display())
        };
        Failure::BadInput(text::console::about(name, cause))
    }
}

fn noted(reading: Result<Reading, ReadError>) -> Result<Reading, ReadError> {
    reading.inspect(|reading| {
        reading.notes.iter().for_each(|note| write_error(text::console::console_note(note.clone().into())))
    })
}

/// On the command line, letters as colors need a prefix, so that `in/a.b` stays a missing file.
fn looks_like_a_file_name(text: &str) -> bool {
    let has_drive =
        matches!(text.as_bytes(), [letter, b':', b'/' | b'\\', ..] if letter.is_ascii_alphabetic());
    let is_board_text =
        text.contains([':', '#', '\n', '+']) || text.starts_with(['[', '{']) || text.len() > 1024;
    has_drive || (text.contains(char::is_alphabetic) && !is_board_text)
}
