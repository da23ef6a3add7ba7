//! A board as it was dealt or loaded, with where it came from.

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

/// Where a board stands in a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage {
    pub run: Run,
    pub level: Level,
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
    pub stage: Option<Stage>,
    pub source: Source,
}

impl Deal {
    pub fn run(&self) -> Option<Run> {
        self.stage.map(|stage| stage.run)
    }
}
