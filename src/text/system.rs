//! The parts of the program that can fail, and the console's summary of them.

use std::fmt::{self, Display, Formatter};

use serde::Deserialize;

use super::*;

/// A part of the program that can fail, in the order of how much that matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Video,
    Font,
    Saving,
    Solver,
    Sound,
    Gamepad,
}

impl Part {
    /// Its name on the console, by which the window's messages also choose their words.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Video => "video",
            Self::Font => "font",
            Self::Saving => "saving",
            Self::Solver => "solver",
            Self::Sound => "sound",
            Self::Gamepad => "gamepad",
        }
    }
}

impl Display for Part {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// The system's usual errors with a file, which each language has its own words for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    NotFound,
    Denied,
    Full,
    ReadOnly,
    Other,
}

impl FileError {
    pub(super) fn key(self) -> &'static str {
        match self {
            Self::NotFound => "not_found",
            Self::Denied => "denied",
            Self::Full => "full",
            Self::ReadOnly => "read_only",
            Self::Other => "other",
        }
    }
}

/// Something that the player asked for, and that can fail by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Attempt {
    Copy,
    Paste,
    LoadFile,
    LoadText,
    FullScreen,
    Export,
    Import,
    OpenLink,
}

impl Attempt {
    /// What the console and the window say when it has failed.
    pub fn failure(self, cause: Text) -> [Text; 2] {
        let (name, message): (_, fn(_) -> _) = match self {
            Self::Copy => ("copy", cannot_copy),
            Self::Paste => ("paste", cannot_paste),
            Self::LoadFile => ("load the file", cannot_load_file),
            Self::LoadText => ("load the text", cannot_load_text),
            Self::FullScreen => ("switch the full screen", cannot_switch_full_screen),
            Self::Export => ("export", cannot_export),
            Self::Import => ("import", cannot_load_file),
            Self::OpenLink => ("open the link", cannot_open_link),
        };
        [console::not_working(plain(name), cause.clone()), message(cause)]
    }
}

/// What start-up has found about a part: how it works, or why it does not.
pub type Finding = (Part, Result<Text, Text>);

pub fn summary(findings: &[Finding], has_window: bool) -> Text {
    let features = console::features().to_string();
    let feature = |line| if has_window { plain(line) } else { console::feature_without_window(plain(line)) };
    let section = |heading, is_working: bool| {
        let found = findings.iter().filter(|(_, result)| result.is_ok() == is_working);
        let found = found.map(|(part, Ok(detail) | Err(detail))| console::about(plain(part), detail.clone()));
        let lines: Vec<_> =
            found.chain(features.lines().filter(|_| is_working == has_window).map(feature)).collect();
        list("\n  ", [heading, if lines.is_empty() { console::nothing() } else { list("\n  ", lines) }])
    };
    list("\n", [section(console::working_heading(), true), section(console::not_working_heading(), false)])
}
