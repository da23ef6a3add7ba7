//! What the player has done, as facts. Every record is worked out from them, and Undo does not touch them.
//!
//! Each fact has an identity, so taking in the same ones again changes nothing.

mod days;
mod facts;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

pub use days::{Dates, Day};
pub use facts::{BoardResult, Facts, RunResult, TideResult, Totals};
use jiff::civil::Date;

use super::{Id, Level, Mode};

/// The lasting name of something that has records, such as `strip`, `journey/ring_3` or `grid/normal/2`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Table(pub(super) String);

impl Table {
    pub fn new(mode: Mode, parts: &[&dyn Display]) -> Self {
        Self(parts.iter().fold(mode.key().to_owned(), |name, part| format!("{name}/{part}")))
    }

    pub fn of_level(mode: Mode, level: Level) -> Self {
        Self::new(mode, &[&mode.behavior().level_id(level)])
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    pub(super) tables: BTreeMap<Table, Facts>,
    /// The levels that may be started, beside each mode's first.
    pub(super) opened: BTreeSet<Table>,
    /// The deals and runs that the player has had help with.
    pub(super) hinted: BTreeSet<Id>,
    pub(super) days: BTreeMap<Date, Dates>,
}

impl Records {
    pub fn facts(&self, table: &Table) -> &Facts {
        static NONE: Facts =
            Facts { results: Vec::new(), runs: Vec::new(), tides: Vec::new(), carried: BTreeMap::new() };
        self.tables.get(table).unwrap_or(&NONE)
    }

    pub(super) fn facts_mut(&mut self, table: Table) -> &mut Facts {
        self.tables.entry(table).or_default()
    }

    pub fn is_open(&self, mode: Mode, level: Level) -> bool {
        let is_opened = |level| self.opened.contains(&Table::of_level(mode, level));
        level == Level::FIRST || is_opened(level) || mode.behavior().opens_with(level).is_some_and(is_opened)
    }

    /// Whether a deal has a result in `table`, and has had help before or after that.
    pub(super) fn is_won_with_help(&self, table: &Table, id: Id) -> bool {
        self.hinted.contains(&id) && self.facts(table).results.iter().any(|result| result.id == id)
    }

    /// The highest level that is open.
    pub fn reached(&self, mode: Mode) -> Level {
        mode.levels().filter(|&level| self.is_open(mode, level)).last().unwrap_or_default()
    }

    pub(super) fn open(&mut self, mode: Mode, level: Level) {
        if level > Level::FIRST && mode.params(level).is_some() {
            self.opened.insert(Table::of_level(mode, level));
        }
    }

    /// Open levels stay, since games are in progress on them. So does the help with deals and runs that have no
    /// result yet.
    pub(super) fn clear(&mut self) {
        for result in self.tables.values().flat_map(|facts| &facts.results) {
            self.hinted.remove(&result.id);
        }
        self.tables.clear();
        self.days.clear();
    }

    /// Adds the facts of a save that was written earlier.
    pub(super) fn take_in(&mut self, earlier: &Self) {
        earlier.tables.iter().for_each(|(table, facts)| self.facts_mut(table.clone()).take_in(facts));
        self.opened.extend(earlier.opened.iter().cloned());
        self.hinted.extend(&earlier.hinted);
        earlier.days.iter().for_each(|(&date, &dates)| self.days.entry(date).or_default().take_in(dates));
    }
}
