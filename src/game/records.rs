//! What the player has achieved. Undo does not touch it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Credit, Level, RunId};
use crate::rules::Score;

const RUNS_KEPT: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records {
    pub strip: StripRecords,
    levels: BTreeMap<Level, LevelRecord>,
    /// The best first.
    runs: Vec<RunRecord>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StripRecords {
    pub solves: u32,
    pub at_par: u32,
    /// Solves at par since the last solve over par.
    pub streak: u32,
    pub best_streak: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelRecord {
    pub best: Score,
    pub clears: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunRecord {
    pub id: RunId,
    pub total: Score,
    pub cleared: u8,
}

/// A record that a result broke.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    Streak(u32),
    Score,
    Run,
}

impl StripRecords {
    /// Counts only what `now` adds to the credit that the same deal had `before`.
    pub(super) fn count(&mut self, before: Credit, now: Credit) {
        if now <= before {
            return;
        }
        self.solves = self.solves.saturating_add((before == Credit::None).into());
        if now == Credit::WonAtPar {
            self.at_par = self.at_par.saturating_add(1);
            self.streak = self.streak.saturating_add(1);
            self.best_streak = self.best_streak.max(self.streak);
        } else {
            self.streak = 0;
        }
    }
}

impl Records {
    pub fn level(&self, level: Level) -> LevelRecord {
        self.levels.get(&level).copied().unwrap_or_default()
    }

    pub fn runs(&self) -> &[RunRecord] {
        &self.runs
    }

    pub(super) fn count_board(&mut self, level: Level, score: Score, first_clear: bool) {
        self.add_to_level(level, LevelRecord { best: score, clears: first_clear.into() });
    }

    fn add_to_level(&mut self, level: Level, more: LevelRecord) {
        let record = self.levels.entry(level).or_default();
        record.best = record.best.max(more.best);
        record.clears = record.clears.saturating_add(more.clears);
    }

    /// A run that was undone and finished again keeps only its better total.
    pub(super) fn count_run(&mut self, run: RunRecord) {
        if !self.runs.iter().any(|known| known.id == run.id && known.total >= run.total) {
            self.runs.retain(|known| known.id != run.id);
            self.runs.push(run);
        }
        self.runs.sort_by_key(|run| Reverse(run.total));
        self.runs.truncate(RUNS_KEPT);
    }

    /// These records together with those of another saved game. The running streak stays this one's.
    #[must_use]
    pub fn merged(&self, other: &Self) -> Self {
        let mut all = self.clone();
        all.strip.solves = all.strip.solves.saturating_add(other.strip.solves);
        all.strip.at_par = all.strip.at_par.saturating_add(other.strip.at_par);
        all.strip.best_streak = all.strip.best_streak.max(other.strip.best_streak);
        other.levels.iter().for_each(|(&level, &record)| all.add_to_level(level, record));
        other.runs.iter().for_each(|&run| all.count_run(run));
        all
    }

    /// The greatest record that was broken since `before`.
    pub(super) fn feat_since(&self, before: &Self) -> Option<Feat> {
        let best_run = |records: &Self| records.runs.first().map(|run| run.total);
        if best_run(self) > best_run(before) {
            Some(Feat::Run)
        } else if Level::all().any(|level| self.level(level).best > before.level(level).best) {
            Some(Feat::Score)
        } else {
            (self.strip.best_streak > before.strip.best_streak)
                .then_some(Feat::Streak(self.strip.best_streak))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn run(id: u32, total: u32) -> RunRecord {
        RunRecord { id: RunId(id), total: Score(total), cleared: 0 }
    }

    #[test]
    fn the_five_best_runs_are_kept_each_once() {
        let mut records = Records::default();
        for (id, total) in [(1, 10), (2, 60), (3, 30), (1, 70), (2, 20), (4, 40), (5, 50), (6, 35)] {
            records.count_run(run(id, total));
        }
        assert_eq!(records.runs(), [run(1, 70), run(2, 60), run(5, 50), run(4, 40), run(6, 35)]);
    }

    #[test]
    fn merging_adds_counts_and_keeps_bests() {
        let (mut mine, mut theirs) = (Records::default(), Records::default());
        mine.strip.count(Credit::None, Credit::Won);
        mine.count_board(Level::FIRST, Score(1020), true);
        theirs.strip.count(Credit::None, Credit::WonAtPar);
        theirs.count_board(Level::FIRST, Score(1010), true);
        theirs.count_run(run(1, 5));
        let all = mine.merged(&theirs);
        assert_eq!(all.strip, StripRecords { solves: 2, at_par: 1, streak: 0, best_streak: 1 });
        assert_eq!(all.level(Level::FIRST), LevelRecord { best: Score(1020), clears: 2 });
        assert_eq!(all.runs(), [run(1, 5)]);
    }
}
