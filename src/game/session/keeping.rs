//! What changes the profile as a whole, and not one game in it.

use super::{Event, Session};
use crate::game::Profile;

impl Session {
    pub fn import(&mut self, other: Profile) -> Vec<Event> {
        let before = self.profile.clone();
        self.profile.import(other);
        let replaced = (*self.game() != before.games[0]).then_some(Event::Replaced);
        replaced.into_iter().chain([Event::Imported { is_new: self.profile != before }]).collect()
    }

    /// A finished level or daily board goes with its result, so that it can be won again.
    pub(super) fn clear_records(&mut self) -> Vec<Event> {
        self.records_mut().clear();
        let in_play = self.slot();
        self.profile
            .games
            .retain(|game| game.slot == in_play || game.slot.level().is_none() || !game.is_over());
        vec![Event::RecordsCleared]
    }
}
