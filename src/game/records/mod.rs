//! What the player has achieved. Undo does not touch it.
//!
//! Records are merged when one save takes in another, and merging the same two again changes nothing.

mod days;

use std::cmp::Reverse;
use std::collections::BTreeMap;

pub use days::{Day, Days};

use super::history::Credit;
use super::run::Tally;
use super::{Difficulty, Id, Level, Mode, Stars};
use crate::rules::Score;

const RUNS_KEPT: usize = 5;

/// Each mode has records of its own at each difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Table {
    pub mode: Mode,
    pub difficulty: Difficulty,
}

impl Table {
    pub const JOURNEY: Self = Self { mode: Mode::Journey, difficulty: Difficulty::Normal };
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    /// Kept apart for each save that has counted something, so that no save is added in twice.
    pub(super) counts: BTreeMap<Id, Counts>,
    /// Strips solved at par since the last one over par.
    pub streak: u32,
    pub best_streak: u32,
    pub(super) bests: BTreeMap<(Table, Level), Best>,
    /// The highest level that may be started.
    pub(super) reached: BTreeMap<Mode, Level>,
    /// The best first.
    pub(super) runs: BTreeMap<Table, Vec<RunRecord>>,
    pub days: Days,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub solves: u32,
    pub at_par: u32,
    pub clears: BTreeMap<(Table, Level), u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Best {
    pub score: Score,
    pub stars: Stars,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunRecord {
    pub id: Id,
    pub tally: Tally,
}

impl Records {
    fn sum(&self, count: impl Fn(&Counts) -> u32) -> u32 {
        self.counts.values().map(count).fold(0, u32::saturating_add)
    }

    pub fn solves(&self) -> u32 {
        self.sum(|counts| counts.solves)
    }

    pub fn solves_at_par(&self) -> u32 {
        self.sum(|counts| counts.at_par)
    }

    pub fn clears(&self, table: Table, level: Level) -> u32 {
        self.sum(|counts| counts.clears.get(&(table, level)).copied().unwrap_or(0))
    }

    pub fn best(&self, table: Table, level: Level) -> Best {
        self.bests.get(&(table, level)).copied().unwrap_or_default()
    }

    pub fn reached(&self, mode: Mode) -> Level {
        self.reached.get(&mode).copied().unwrap_or_default()
    }

    pub fn runs(&self, table: Table) -> &[RunRecord] {
        self.runs.get(&table).map_or(&[], Vec::as_slice)
    }

    /// Counts only what `now` adds to the credit that the same strip had `before`.
    pub(super) fn count_strip(&mut self, save: Id, before: Credit, now: Credit) {
        if now <= before {
            return;
        }
        let counts = self.counts.entry(save).or_default();
        counts.solves = counts.solves.saturating_add((before == Credit::None).into());
        if now == Credit::WonAtPar {
            counts.at_par = counts.at_par.saturating_add(1);
            self.streak = self.streak.saturating_add(1);
            self.best_streak = self.best_streak.max(self.streak);
        } else {
            self.streak = 0;
        }
    }

    pub(super) fn count_clear(&mut self, save: Id, table: Table, level: Level) {
        let clears = self.counts.entry(save).or_default().clears.entry((table, level)).or_default();
        *clears = clears.saturating_add(1);
    }

    pub(super) fn raise_best(&mut self, table: Table, level: Level, result: Best) {
        let best = self.bests.entry((table, level)).or_default();
        *best = Best { score: best.score.max(result.score), stars: best.stars.max(result.stars) };
    }

    pub(super) fn reach(&mut self, mode: Mode, level: Level) {
        if level > self.reached(mode) && mode.params(level).is_some() {
            self.reached.insert(mode, level);
        }
    }

    /// A run that was undone and finished again keeps only its better total.
    pub(super) fn count_run(&mut self, table: Table, run: RunRecord) {
        let runs = self.runs.entry(table).or_default();
        if !runs.iter().any(|known| known.id == run.id && known.tally.total >= run.tally.total) {
            runs.retain(|known| known.id != run.id);
            runs.push(run);
        }
        runs.sort_by_key(|run| Reverse(run.tally.total));
        runs.truncate(RUNS_KEPT);
    }

    /// These records together with those of a game that was saved earlier.
    #[must_use]
    pub fn merged(&self, earlier: &Self) -> Self {
        let mut all = self.clone();
        earlier
            .counts
            .iter()
            .for_each(|(&save, counts)| all.counts.entry(save).or_default().raise_to(counts));
        all.streak = match all.solves() {
            solves if solves == self.solves() => self.streak,
            solves if solves == earlier.solves() => earlier.streak,
            // The later game has never ended a streak, so it has carried on the earlier one's.
            _ if self.streak == self.solves() => self.streak.saturating_add(earlier.streak),
            _ => self.streak,
        };
        all.best_streak = self.best_streak.max(earlier.best_streak).max(all.streak);
        earlier.bests.iter().for_each(|(&(table, level), &best)| all.raise_best(table, level, best));
        earlier.reached.iter().for_each(|(&mode, &level)| all.reach(mode, level));
        for (&table, runs) in &earlier.runs {
            runs.iter().for_each(|&run| all.count_run(table, run));
        }
        all.days.take_in(&earlier.days);
        all
    }
}

impl Counts {
    fn raise_to(&mut self, other: &Self) {
        (self.solves, self.at_par) = (self.solves.max(other.solves), self.at_par.max(other.at_par));
        for (&level, &clears) in &other.clears {
            let known = self.clears.entry(level).or_default();
            *known = clears.max(*known);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TABLE: Table = Table { mode: Mode::Grid, difficulty: Difficulty::Normal };

    fn run(id: u32, total: u32) -> RunRecord {
        RunRecord { id: Id(id), tally: Tally { total: Score(total), cleared: 0 } }
    }

    fn after_strips(save: u32, credits: &[Credit]) -> Records {
        let mut records = Records::default();
        credits.iter().for_each(|&credit| records.count_strip(Id(save), Credit::None, credit));
        records
    }

    #[test]
    fn the_five_best_runs_are_kept_each_once() {
        let mut records = Records::default();
        for (id, total) in [(1, 10), (2, 60), (3, 30), (1, 70), (2, 20), (4, 40), (5, 50), (6, 35)] {
            records.count_run(TABLE, run(id, total));
        }
        assert_eq!(records.runs(TABLE), [run(1, 70), run(2, 60), run(5, 50), run(4, 40), run(6, 35)]);
    }

    #[test]
    fn merging_adds_counts_once_and_keeps_bests() {
        let [mine, theirs] = [(1, 1020), (2, 1010)].map(|(save, score)| {
            let mut records = after_strips(save, &[Credit::WonAtPar]);
            records.count_clear(Id(save), TABLE, Level::FIRST);
            records.raise_best(TABLE, Level::FIRST, Best { score: Score(score), stars: Stars::TWO });
            records
        });
        let all = mine.merged(&theirs);
        assert_eq!((all.solves(), all.clears(TABLE, Level::FIRST)), (2, 2));
        assert_eq!(all.best(TABLE, Level::FIRST).score, Score(1020));
        assert_eq!([all.merged(&theirs), theirs.merged(&all)], [all.clone(), all]);
    }

    #[test]
    fn a_second_copy_ends_the_streak_only_by_a_solve_over_par() {
        use Credit::*;
        let first = after_strips(1, &[Won, WonAtPar, WonAtPar]);
        for (second, streak) in [(&[][..], 2), (&[WonAtPar], 3), (&[Won], 0), (&[Won, WonAtPar], 1)] {
            assert_eq!(after_strips(2, second).merged(&first).streak, streak, "{second:?}");
        }
    }
}
