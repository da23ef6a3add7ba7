//! One deal, and all that was done with it.

use serde::{Deserialize, Serialize};

use crate::game::Deal;
use crate::game::playable::Standing;
use crate::rules::IllegalMove;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step<M> {
    Play(M),
    /// Back to the board as it was dealt.
    Retry,
}

/// The best that a deal has been counted as in the records.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Credit {
    #[default]
    None,
    Won,
    WonAtPar,
}

/// Facts about a deal that neither Undo nor Retry takes back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub hinted: bool,
    pub credit: Credit,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round<D: Deal> {
    pub deal: D,
    /// Where the steps start, once the oldest have been forgotten.
    pub resumes: Option<Standing<D::Puzzle>>,
    pub steps: Vec<Step<D::Move>>,
    pub marks: Marks,
}

impl<D: Deal> Round<D> {
    pub fn new(deal: D) -> Self {
        Self { deal, resumes: None, steps: Vec::new(), marks: Marks::default() }
    }

    pub fn as_dealt(&self) -> Standing<D::Puzzle> {
        Standing::new(self.deal.board().clone())
    }

    /// Plays the first `count` steps, and shows `visit` the standing before each.
    pub fn replay(
        &self,
        count: usize,
        mut visit: impl FnMut(&Standing<D::Puzzle>),
    ) -> Result<Standing<D::Puzzle>, IllegalMove> {
        let mut standing = self.resumes.clone().unwrap_or_else(|| self.as_dealt());
        for &step in self.steps.iter().take(count) {
            visit(&standing);
            match step {
                Step::Play(at) => standing.play(at)?,
                Step::Retry => standing = self.as_dealt(),
            }
        }
        Ok(standing)
    }

    /// The standing after `count` steps. A step gets into a round only by being played, so none
    /// is refused here.
    pub fn standing_after(&self, count: usize) -> Standing<D::Puzzle> {
        self.replay(count, |_| ()).unwrap_or_else(|_| self.as_dealt())
    }

    pub fn forget_steps(&mut self, count: usize) {
        self.resumes = Some(self.standing_after(count));
        self.steps.drain(..count);
    }
}
