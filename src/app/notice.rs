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

    pub(super) fn set_fault(&mut self, part: Part, cause: Option<String>) {
        match cause {
            // A fault that lasts is announced once, and never over a graver one. The menu keeps it.
            Some(cause) => {
                let is_new = self.faults.insert(part, cause.clone()).is_none();
                let covers_worse = part > Part::Saving && self.notice.is_some();
                if is_new && !covers_worse {
                    self.tell(Notice::bad(format!("No {part}: {cause}")));
                }
            }
            None => {
                if self.faults.remove(&part).is_some() {
                    self.tell(Notice::good(format!("{part} works again")));
                }
            }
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
