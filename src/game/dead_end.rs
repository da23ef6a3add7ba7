//! A strip that no clicks can win, and the way back from it.

use super::History;
use crate::rules::Status;
use crate::solver::strip::Solver;
use crate::text::{self, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeadEnd {
    FromTheStart,
    /// So many undos lead back to a strip that can be won.
    Spoiled {
        undos: usize,
    },
    /// It is spoiled, and has no box left to click.
    Stuck {
        undos: usize,
    },
}

impl DeadEnd {
    pub(super) fn of(history: &History) -> Option<Self> {
        let strip = history.board().as_strip()?;
        if history.deal().par.is_none() {
            return Some(Self::FromTheStart);
        }
        // A click that commutes can be taken back by more of the same, so it spoils nothing.
        let solver = (!strip.rules().clicks_commute()).then(|| Solver::new(*strip.rules()))?;
        if solver.par(strip).is_some() {
            return None;
        }
        let way_back =
            history.strip_attempt().iter().rev().position(|(before, _)| solver.par(before).is_some());
        Some(match way_back.map(|index| index + 1) {
            None => Self::FromTheStart,
            Some(undos) if strip.status() == Status::Stuck => Self::Stuck { undos },
            Some(undos) => Self::Spoiled { undos },
        })
    }

    pub fn undos(self) -> Option<usize> {
        if let Self::Spoiled { undos } | Self::Stuck { undos } = self { Some(undos) } else { None }
    }
}

impl From<DeadEnd> for Text {
    fn from(dead_end: DeadEnd) -> Self {
        match dead_end {
            DeadEnd::FromTheStart => text::strip_is_unsolvable(),
            DeadEnd::Spoiled { undos } => text::strip_is_spoiled(undos),
            DeadEnd::Stuck { undos } => text::strip_is_stuck(undos),
        }
    }
}
