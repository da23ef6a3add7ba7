//! Messages to the player, and the faults of the parts that the game can do without.

use std::collections::BTreeMap;

use super::scene::Ink;
use crate::game::{Notice, Tone};
use crate::text::{self, Part, Text};

impl From<Tone> for Ink {
    fn from(tone: Tone) -> Self {
        match tone {
            Tone::Quiet => Self::Mist,
            Tone::Plain => Self::Paper,
            Tone::Good => Self::Good,
            Tone::Bad => Self::Alert,
            Tone::Success => Self::Gold,
        }
    }
}

/// A notice stays until the player's next action, so there is always time to read it.
#[derive(Default)]
pub struct Notices {
    shown: Option<Notice>,
    faults: BTreeMap<Part, Text>,
}

impl Notices {
    pub fn show(&mut self, notice: Notice) {
        self.shown = Some(notice);
    }

    /// Shows news that the player did not ask for, unless that would cover a problem.
    pub fn offer(&mut self, notice: Notice) {
        if notice.tone == Tone::Bad || self.shown.as_ref().is_none_or(|shown| shown.tone != Tone::Bad) {
            self.show(notice);
        }
    }

    pub fn shown(&self) -> Option<&Notice> {
        self.shown.as_ref()
    }

    pub fn dismiss(&mut self) {
        self.shown = None;
    }

    /// A problem stays.
    pub fn dismiss_remark(&mut self) {
        self.shown.take_if(|shown| shown.tone != Tone::Bad);
    }

    /// A fault that lasts is announced once. After that the options page has it.
    pub fn set_fault(&mut self, part: Part, cause: Option<Text>) {
        let before = match &cause {
            Some(cause) => self.faults.insert(part, cause.clone()),
            None => self.faults.remove(&part),
        };
        match (before, cause, part) {
            (Some(_), None, _) => self.show(Notice::good(text::works_again(part))),
            (None, Some(cause), Part::Saving) => self.show(Notice::bad(text::fault(part, cause))),
            (None, Some(_), _) if self.shown.is_none() => self.show(Notice::bad(text::fault_in_short(part))),
            _ => {}
        }
    }

    pub fn fault(&self, part: Part) -> Option<&Text> {
        self.faults.get(&part)
    }

    pub fn worst_fault(&self) -> Option<Notice> {
        self.faults.first_key_value().map(|(&part, cause)| Notice::bad(text::fault(part, cause.clone())))
    }
}
