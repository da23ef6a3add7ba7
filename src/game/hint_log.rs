//! Remembers which deals and runs have had a hint, so that dealing one again does not wash it off.

use super::Id;

const MOST_REMEMBERED: usize = 2000;

/// The oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HintLog(Vec<Id>);

impl HintLog {
    pub fn contains(&self, id: Id) -> bool {
        self.0.contains(&id)
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> {
        self.0.iter().copied()
    }

    pub fn add(&mut self, ids: impl IntoIterator<Item = Id>) {
        for id in ids {
            if !self.contains(id) {
                self.0.push(id);
                self.0.drain(..self.0.len().saturating_sub(MOST_REMEMBERED));
            }
        }
    }
}
