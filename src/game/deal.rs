//! A board as it was dealt or loaded, with where it came from.

use jiff::civil::Date;
use rand::Rng;

use super::dealer::{Par, Seed};
use super::run::Run;
use super::{Level, Params};
use crate::rules::Board;

/// Tells deals, runs or saves apart. It has 32 bits, which every JSON reader keeps exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Id(pub u32);

impl Id {
    /// The same name always gives the same identity.
    pub fn named(name: &str) -> Self {
        let label = |bytes: &[u8]| bytes.iter().fold(0, |label, &byte| label << 8 | u64::from(byte));
        let labels: Vec<_> = name.as_bytes().chunks(8).map(label).collect();
        Self(Seed(0).stream(&labels).next_u32())
    }
}

/// Where a board stands in its mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// By itself.
    Single,
    Level(Level),
    Run(Run, Level),
    /// One of the boards of `date`, which the player opened on the day `opened`.
    Day {
        date: Date,
        level: Level,
        opened: Date,
    },
}

impl Place {
    pub fn level(self) -> Option<Level> {
        match self {
            Self::Single => None,
            Self::Level(level) | Self::Run(_, level) | Self::Day { level, .. } => Some(level),
        }
    }

    pub fn run(self) -> Option<Run> {
        if let Self::Run(run, _) = self { Some(run) } else { None }
    }

    pub fn date(self) -> Option<Date> {
        if let Self::Day { date, .. } = self { Some(date) } else { None }
    }
}

/// How a board, or the run that it is in, came about. Only the first kind sets records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    Dealt,
    /// From a seed that the player chose, and so can be known ahead.
    Seeded,
    Loaded,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub id: Id,
    pub board: Board,
    pub par: Option<Par>,
    /// What Reset deals.
    pub params: Params,
    pub place: Place,
    pub source: Source,
}
