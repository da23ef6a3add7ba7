//! What can be wrong with the text of a tune. Only its author reads this, so it is not in the catalog.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Counted from 1.
    pub line: usize,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    Unknown { word: String, expected: &'static str },
    OutOfRange { name: String, least: u16, most: u16 },
    Missing(&'static str),
    Twice(String),
    SettingInPart(String),
    NotesOutsidePart,
    NoBarLine,
    BarLength { bar: usize, steps: usize, expected: usize },
    NothingToHold,
    OutOfKey(String),
    NeedlessMark(String),
    PartLength { voice: &'static str, bars: usize, expected: usize },
    UnusedPart(String),
    TooLong { most: usize },
}

impl Cause {
    pub fn unknown(word: &str, expected: &'static str) -> Self {
        Self::Unknown { word: word.to_owned(), expected }
    }

    pub fn at(self, line: usize) -> Mistake {
        Mistake { line, cause: self }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: ", self.line)?;
        match &self.cause {
            Cause::Unknown { word, expected } => write!(f, "expected {expected}, but found {word:?}"),
            Cause::OutOfRange { name, least, most } => {
                write!(f, "{name} needs a whole number from {least} to {most}")
            }
            Cause::Missing(what) => write!(f, "{what} is missing"),
            Cause::Twice(what) => write!(f, "{what} is there twice"),
            Cause::SettingInPart(name) => write!(f, "{name} must come before the first part"),
            Cause::NotesOutsidePart => write!(f, "notes need a line such as \"part A\" above them"),
            Cause::NoBarLine => write!(f, "the notes must begin and end with a bar line, |"),
            Cause::BarLength { bar, steps, expected } => {
                write!(f, "bar {bar} of this line has {steps} steps, but the meter has {expected}")
            }
            Cause::NothingToHold => write!(f, "a - must follow a note of the same part"),
            Cause::OutOfKey(note) => write!(f, "{note} is not in the key; write {note}! if that is meant"),
            Cause::NeedlessMark(note) => write!(f, "{note} is in the key, so it takes no !"),
            Cause::PartLength { voice, bars, expected } => {
                write!(f, "this part has {expected} bars of melody, but {bars} of {voice}")
            }
            Cause::UnusedPart(name) => write!(f, "part {name} is not in the order"),
            Cause::TooLong { most } => write!(f, "the tune has more than {most} bars"),
        }
    }
}
