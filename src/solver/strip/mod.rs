//! Shortest solutions of Strip, for every mix of twists.

mod counts;
mod distances;
mod solutions;
#[cfg(test)]
mod tests;

use distances::Distances;
pub use distances::positions;
pub use solutions::Solutions;

use crate::rules::{BoxIndex, Strip, StripRules};

/// The fewest clicks that win, with the lowest box first wherever there is a choice of order. `None` proves
/// that no clicks do.
pub fn shortest(strip: &Strip) -> Option<Vec<BoxIndex>> {
    Solver::new(*strip.rules()).shortest(strip)
}

/// Answers for any number of strips that share their rules, and does the work for those rules once.
pub struct Solver {
    /// Only if the order of the clicks can matter.
    distances: Option<Distances>,
}

impl Solver {
    pub fn new(rules: StripRules) -> Self {
        Self { distances: (!rules.clicks_commute()).then(|| Distances::new(rules)) }
    }

    /// How many clicks a shortest solution has.
    pub fn par(&self, strip: &Strip) -> Option<usize> {
        match &self.distances {
            Some(distances) => distances.of(strip),
            None => counts::shortest(strip).map(|line| line.len()),
        }
    }

    /// Each click that starts a shortest solution, with the strip that it leads to.
    pub fn best_clicks(&self, strip: Strip) -> impl Iterator<Item = (BoxIndex, Strip)> {
        let rest = self.par(&strip).and_then(|par| par.checked_sub(1));
        strip.clicks().filter(move |(_, after)| rest.is_some() && self.par(after) == rest)
    }

    pub fn shortest(&self, strip: &Strip) -> Option<Vec<BoxIndex>> {
        let Some(distances) = &self.distances else { return counts::shortest(strip) };
        let next = |strip| self.best_clicks(strip).next();
        let steps = std::iter::successors(next(*strip), |&(_, after)| next(after));
        distances.of(strip).map(|_| steps.map(|(at, _)| at).collect())
    }
}
