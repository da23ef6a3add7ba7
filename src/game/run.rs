//! A run, and what its boards add up to. That is worked out from the history, and never stored.

use super::{History, Id, Level, Outcome, Stage, Stars};
use crate::rules::Score;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub id: Id,
    /// The level at which it started.
    pub first: Level,
    /// Only for a run from a save of format 1: the boards that its history had already forgotten.
    pub forgotten: Tally,
}

impl Run {
    /// The same name always gives the same run.
    pub fn named(name: &str, first: Level) -> Self {
        Self { id: Id::named(name), first, forgotten: Tally::default() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub total: Score,
    pub cleared: u8,
}

/// A run up to and with its current board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RunProgress {
    pub run: Run,
    pub level: Level,
    pub tally: Tally,
    /// Of its finished boards.
    outcomes: Vec<(Level, Outcome)>,
}

impl RunProgress {
    /// `None` unless the current board of `history` is in a run.
    pub fn of(history: &History) -> Option<Self> {
        let Stage { run, level } = history.deal().stage?;
        let outcomes: Vec<_> = history.earlier_levels().chain(Some(level).zip(history.outcome())).collect();
        let unfinished = if history.outcome().is_none() { history.standing().score } else { Score::ZERO };
        let start = Tally { total: run.forgotten.total + unfinished, ..run.forgotten };
        let tally = outcomes.iter().fold(start, |tally, (_, outcome)| Tally {
            total: tally.total + outcome.score,
            cleared: tally.cleared.saturating_add(outcome.is_won.into()),
        });
        Some(Self { run, level, tally, outcomes })
    }

    pub fn outcome(&self, level: Level) -> Option<Outcome> {
        self.outcomes.iter().find(|(finished, _)| *finished == level).map(|&(_, outcome)| outcome)
    }

    pub fn stars(&self) -> u32 {
        Stars::total(self.outcomes.iter().map(|(_, outcome)| outcome.stars))
    }

    /// How many boards it has had, with the current one.
    pub fn boards(&self) -> u8 {
        self.level.next().number().saturating_sub(self.run.first.number())
    }
}
