//! Names one game among all that are kept.

use std::fmt;

use jiff::civil::Date;

use super::{Id, Level, Mode};

/// It displays as its name in saves, such as `grid`, `journey/ring_3` or `daily/2026-12-25/1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub mode: Mode,
    pub key: Key,
}

/// Which of a mode's games is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Only,
    Level(Level),
    Day(Date, Level),
    /// The game that began with this deal, or that practices it.
    Board(Id),
}

impl Slot {
    pub fn only(mode: Mode) -> Self {
        Self { mode, key: Key::Only }
    }

    /// `None` for a game that this release does not know.
    pub fn named(name: &str) -> Option<Self> {
        let (mode, key) = name.split_once('/').unwrap_or((name, ""));
        let mode = Mode::with_key(mode)?;
        Some(Self { mode, key: mode.behavior().read_key(key)? }).filter(|slot| slot.to_string() == name)
    }

    pub fn level(self) -> Option<Level> {
        if let Key::Level(level) | Key::Day(_, level) = self.key { Some(level) } else { None }
    }

    pub fn date(self) -> Option<Date> {
        if let Key::Day(date, _) = self.key { Some(date) } else { None }
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.mode.key())?;
        match self.key {
            Key::Only => Ok(()),
            Key::Level(level) => write!(f, "/{}", self.mode.behavior().level_id(level)),
            Key::Day(date, level) => write!(f, "/{date}/{level}"),
            Key::Board(id) => write!(f, "/{}", id.0),
        }
    }
}
