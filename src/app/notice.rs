//! Messages to the player, and the parts of the program that can fail without ending it.

use std::fmt;

use super::{App, Effect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
}

/// A message. It stays until the player's next action, so there is always time to read it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    pub tone: Tone,
}

impl Notice {
    pub fn plain(text: impl ToString) -> Self {
        Self { text: text.to_string(), tone: Tone::Plain }
    }

    pub fn good(text: impl ToString) -> Self {
        Self { text: text.to_string(), tone: Tone::Good }
    }

    pub fn bad(text: impl ToString) -> Self {
        Self { text: text.to_string(), tone: Tone::Bad }
    }
}

/// In the order of how much their failure matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Video,
    Font,
    Saving,
    Solver,
    Sound,
    Gamepad,
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Video => "video",
            Self::Font => "font",
            Self::Saving => "saving",
            Self::Solver => "solver",
            Self::Sound => "sound",
            Self::Gamepad => "gamepad",
        })
    }
}

impl App {
    pub(super) fn tell(&mut self, notice: Notice) {
        self.notice = Some(notice);
        self.emit(Effect::Redraw);
    }

    /// Tells news that the player did not ask for, unless that would cover a problem.
    pub(super) fn mention(&mut self, notice: Notice) {
        if notice.tone == Tone::Bad || self.notice.as_ref().is_none_or(|shown| shown.tone != Tone::Bad) {
            self.tell(notice);
        }
    }

    /// A fault that lasts is announced once. After that the menu has it.
    pub(super) fn set_fault(&mut self, part: Part, cause: Option<String>) {
        let before = match &cause {
            Some(cause) => self.faults.insert(part, cause.clone()),
            None => self.faults.remove(&part),
        };
        match (before, cause, part) {
            (Some(_), None, _) => self.tell(Notice::good(format!("{part} works again"))),
            (None, Some(cause), Part::Saving) => self.tell(Notice::bad(format!("No saving: {cause}"))),
            (None, Some(_), Part::Sound) if !self.sound_is_on() => {}
            (None, Some(_), _) if self.notice.is_none() => {
                self.tell(Notice::bad(format!("No {part}: the menu says why")));
            }
            _ => {}
        }
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    /// Why `part` is not working, if it is not.
    pub fn fault(&self, part: Part) -> Option<&str> {
        self.faults.get(&part).map(String::as_str)
    }
}
