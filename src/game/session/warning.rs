//! Commands that would cost the player a record or stars, and so are asked about first.

use super::{Command, Event, Session};
use crate::text::{self, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Costly {
    Review,
    Undo,
    Retry,
    ClearRecords,
}

#[derive(Clone, Debug)]
pub struct Warning {
    pub about: Costly,
    pub question: Text,
    pub cost: Text,
}

impl From<Costly> for Command {
    fn from(costly: Costly) -> Self {
        match costly {
            Costly::Review => Self::Review,
            Costly::Undo => Self::Undo,
            Costly::Retry => Self::Retry,
            Costly::ClearRecords => Self::ClearRecords,
        }
    }
}

impl Session {
    /// What `command` would cost, unless that is lost already.
    pub fn warning(&self, command: Command) -> Option<Warning> {
        let about = [Costly::Review, Costly::Undo, Costly::Retry, Costly::ClearRecords]
            .into_iter()
            .find(|&costly| command == costly.into())?;
        let has_ended = self.history().has_ended();
        let (question, cost) = match about {
            Costly::ClearRecords => (text::ask_to_clear_records(), text::clearing_costs_the_records()),
            Costly::Review if has_ended || self.history().is_hinted() => return None,
            Costly::Review if self.can_set_a_record() => (text::ask_to_review(), text::review_costs_a_run()),
            Costly::Review => (text::ask_to_review(), text::review_costs_stars()),
            _ if !self.can_set_a_record() || !self.takes_back_a_wave(about) => return None,
            _ if has_ended => (text::ask_to_undo_a_wave(), text::undo_costs_playing_on()),
            _ => (text::ask_to_undo_a_wave(), text::undo_costs_a_game()),
        };
        Some(Warning { about, question, cost })
    }

    /// A wave that is taken back has shown the one after it, so that counts as help.
    pub(super) fn insist(&mut self, costly: Costly) -> Vec<Event> {
        if costly != Costly::ClearRecords {
            self.take_help();
        }
        self.carry_out(costly.into())
    }

    fn takes_back_a_wave(&self, costly: Costly) -> bool {
        self.board().as_tide().is_some_and(|now| {
            let mut history = self.history().clone();
            if costly == Costly::Retry {
                history.retry()
            } else {
                history.rewind(1)
            }
            history.board().as_tide().is_some_and(|then| now.has_had_a_wave_since(then))
        })
    }
}
