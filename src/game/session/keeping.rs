//! What changes the profile as a whole, and not one game in it.

use super::{Change, Event, Session};
use crate::game::{Game, Profile};

impl Session {
    pub fn import(&mut self, other: Profile) -> Vec<Event> {
        let before = self.profile.clone();
        self.profile.import(other);
        let imported = Event::Imported { is_new: self.profile != before };
        self.replacement(&before).into_iter().chain([imported]).collect()
    }

    /// Goes on with what another tab has made of the profile, but stays in the same game.
    pub fn adopt(&mut self, newer: Profile) -> Vec<Event> {
        let before = std::mem::replace(&mut self.profile, newer);
        if self.profile.resume(before.games[0].slot).is_none() {
            self.profile.games.insert(0, before.games[0].clone());
        }
        self.replacement(&before).into_iter().collect()
    }

    fn replacement(&self, before: &Profile) -> Option<Event> {
        (*self.game() != before.games[0]).then_some(Event::Replaced)
    }

    /// A finished level or daily board goes with its result, so that it can be won again. If it is in play, it
    /// starts anew.
    pub(super) fn clear_records(&mut self) -> Vec<Event> {
        self.records_mut().clear();
        let is_finished = |game: &Game| game.slot.level().is_some() && game.is_over();
        let starts_anew = is_finished(self.game());
        if starts_anew {
            self.profile.start(self.slot(), self.deal().clone());
        }
        let mut others = self.profile.games.split_off(1);
        others.retain(|game| !is_finished(game));
        self.profile.games.append(&mut others);
        starts_anew
            .then_some(Event::Changed(Change::Dealt))
            .into_iter()
            .chain([Event::RecordsCleared])
            .collect()
    }
}
