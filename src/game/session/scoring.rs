//! Enters finished boards in the records.

use super::Session;
use crate::game::history::Credit;
use crate::game::records::{Best, RunRecord};
use crate::game::{
    Level, Mode, NewBest, Outcome, Params, Place, RunProgress, Source, Stars, StripParams, Table,
};

impl Session {
    /// Enters the result of the move just played, if it has ended the board.
    pub(super) fn record_outcome(&mut self) -> Option<NewBest> {
        let outcome = self.history().outcome()?;
        let (mode, place, source) = (self.mode(), self.deal().place, self.deal().source);
        let table = Table { mode, difficulty: self.deal().params.difficulty() };
        let is_plain_strip = mode == Mode::Strip && self.deal().params == Params::Strip(StripParams::PLAIN);
        if let (Place::Level(level), true) = (place, outcome.is_won) {
            self.profile.records.reach(mode, level.next());
        }
        match place {
            _ if source != Source::Dealt => {}
            Place::Level(level) => {
                self.profile.records.raise_best(
                    table,
                    level,
                    Best { score: outcome.score, stars: outcome.stars },
                );
            }
            Place::Day { date, level, opened } => {
                self.profile.records.days.finish(date, level, opened, outcome.stars)
            }
            _ if outcome.hinted => {}
            Place::Run(_, level) => {
                let best_score = self.record_level(table, level, outcome);
                return self.record_run(table).or(best_score);
            }
            Place::Single if is_plain_strip => return self.record_strip(outcome),
            Place::Single => {}
        }
        None
    }

    /// Raises the deal's credit to at least `credit`, and returns what it was.
    fn raise_credit(&mut self, credit: Credit) -> Credit {
        let known = &mut self.history_mut().marks_mut().credit;
        std::mem::replace(known, credit.max(*known))
    }

    fn record_strip(&mut self, outcome: Outcome) -> Option<NewBest> {
        let credit = if outcome.stars == Stars::THREE { Credit::WonAtPar } else { Credit::Won };
        let (before, best_before) = (self.raise_credit(credit), self.records().best_streak);
        self.profile.records.count_strip(self.profile.id.unwrap_or(crate::game::Id(0)), before, credit);
        Some(self.records().best_streak).filter(|&best| best > best_before).map(NewBest::Streak)
    }

    /// A lost board can set a best score too, but that is nothing to celebrate.
    fn record_level(&mut self, table: Table, level: Level, outcome: Outcome) -> Option<NewBest> {
        let best_before = self.records().best(table, level).score;
        self.profile.records.raise_best(table, level, Best { score: outcome.score, stars: outcome.stars });
        if outcome.is_won && self.raise_credit(Credit::Won) == Credit::None {
            self.profile.records.count_clear(self.profile.id.unwrap_or(crate::game::Id(0)), table, level);
        }
        (outcome.is_won && outcome.score > best_before).then_some(NewBest::Score)
    }

    fn record_run(&mut self, table: Table) -> Option<NewBest> {
        let RunProgress { run, tally, .. } = RunProgress::of(self.history())?;
        if !self.is_last_level() || run.first != Level::FIRST || self.run_is_hinted() {
            return None;
        }
        let best_before = self.records().runs(table).first().map(|best| best.tally.total);
        self.profile.records.count_run(table, RunRecord { id: run.id, tally });
        (tally.cleared > 0 && Some(tally.total) > best_before).then_some(NewBest::Run)
    }
}
