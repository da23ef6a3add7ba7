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
        let shared = other.rounds.iter().rposition(|round| self.has(round)).map_or(0, |last| last + 1);
        if shared < other.rounds.len() {
            // Each run stays whole and in one piece, so that neither takes a level's score from the other.
            let later = other.rounds.split_off(shared.min(other.start_of_the_run()));
            self.insert(self.start_of_the_run(), later);
        }
        other.rounds.retain(|round| !self.has(round));
        self.insert(0, other.rounds);
        while let Some(oldest) = self.oldest_spare_round()
            && (self.rounds.len() > MAX_ROUNDS || self.step_count() > MAX_STEPS)
        {
            self.rounds.remove(oldest);
            self.round -= 1;
        }
    }

    /// The index of the first round that counts for the run in play, or else of the current one.
    fn start_of_the_run(&self) -> usize {
        self.rounds_of_earlier_levels().pop().unwrap_or(self.round)
    }

    fn is_untouched(&self) -> bool {
        self.behind().is_none() && self.ahead().is_none()
    }

    /// Whether one of its rounds has the same deal and all the steps of `round`.
    fn has(&self, round: &Round) -> bool {
        self.rounds.iter().any(|own| own.deal.id == round.deal.id && own.steps().starts_with(round.steps()))
    }

    fn has_the_end_of(&self, other: &Self) -> bool {
        other.rounds.last().is_some_and(|round| self.has(round))
    }

    /// `index` is not beyond the current round.
    fn insert(&mut self, index: usize, rounds: Vec<Arc<Round>>) {
        self.round += rounds.len();
        self.rounds.splice(index..index, rounds);
    }
}
