//! Makes one history of two that the same game has had in different places.

use std::sync::Arc;

use super::{History, MAX_ROUNDS, MAX_STEPS, Round};

impl History {
    /// If `other` has only gone on from here, it takes over. Else this history stays as it stands, and what only
    /// `other` has is put where Undo reaches it. Merging the same history again changes nothing.
    pub fn merge(&mut self, mut other: Self) {
        if other.is_untouched() {
            return;
        }
        if self.is_untouched() {
            *self = other;
            return;
        }
        if other.has_the_end_of(self) && !self.has_the_end_of(&other) {
            std::mem::swap(self, &mut other);
        }
        other.drop_redo();
        let last_shared = other.rounds.iter().rposition(|round| self.index_of(round).is_some());
        let later = other.rounds.split_off(last_shared.map_or(0, |index| index + 1));
        // They go just behind the run in play, but never before what they have gone on from.
        let run_starts = self.rounds_of_earlier_levels().pop().unwrap_or(self.round);
        let parted = other.rounds.last().and_then(|round| self.index_of(round)).map_or(0, |index| index + 1);
        self.insert(parted.clamp(run_starts, self.round), later);
        other.rounds.retain(|round| self.index_of(round).is_none());
        self.insert(0, other.rounds);
        while let Some(oldest) = self.oldest_spare_round()
            && (self.rounds.len() > MAX_ROUNDS || self.step_count() > MAX_STEPS)
        {
            self.rounds.remove(oldest);
            self.round -= 1;
        }
    }

    fn is_untouched(&self) -> bool {
        self.behind().is_none() && self.ahead().is_none()
    }

    /// That of a round with the same deal and all the steps of `round`.
    fn index_of(&self, round: &Round) -> Option<usize> {
        self.rounds
            .iter()
            .rposition(|own| own.deal.id == round.deal.id && own.steps().starts_with(round.steps()))
    }

    fn has_the_end_of(&self, other: &Self) -> bool {
        other.rounds.last().is_some_and(|round| self.index_of(round).is_some())
    }

    /// `index` is not beyond the current round.
    fn insert(&mut self, index: usize, rounds: Vec<Arc<Round>>) {
        self.round += rounds.len();
        self.rounds.splice(index..index, rounds);
    }
}
