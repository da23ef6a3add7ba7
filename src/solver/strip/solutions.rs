//! All the shortest solutions of a strip, by which a level is judged.

use std::collections::BTreeMap;

use super::Solver;
use crate::rules::{BoxIndex, Strip, StripRules};

/// Each set of clicks that wins at par, the lowest box first, and in how many orders it does.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solutions(BTreeMap<Vec<BoxIndex>, u128>);

impl Solutions {
    pub fn sets(&self) -> impl Iterator<Item = &[BoxIndex]> {
        self.0.keys().map(Vec::as_slice)
    }

    /// How many different lines of clicks they are.
    pub fn lines(&self) -> u128 {
        self.0.values().sum()
    }

    /// Whether each set of clicks fails in some order.
    pub fn order_matters(&self) -> bool {
        self.0.iter().all(|(clicks, &winning)| winning < orders(clicks))
    }
}

/// In how many different orders these clicks can be made.
fn orders(sorted: &[BoxIndex]) -> u128 {
    let places = sorted.chunk_by(PartialEq::eq).flat_map(|same| 1..=same.len() as u128);
    (1..).zip(places).fold(1, |orders: u128, (count, repeat)| orders.saturating_mul(count) / repeat)
}

impl Solver {
    pub fn solutions(&self, strip: Strip) -> Solutions {
        let mut solutions = Solutions::default();
        if let Some(par) = self.par(&strip) {
            self.collect(strip, par, &[], &mut solutions);
        }
        solutions
    }

    /// Clicks that commute are tried in rising order only, which stands for all their orders.
    fn collect(&self, strip: Strip, par: usize, line: &[BoxIndex], found: &mut Solutions) {
        let commute = strip.rules().clicks_commute();
        if line.len() == par {
            let mut sorted = line.to_vec();
            sorted.sort();
            let count = if commute { orders(&sorted) } else { 1 };
            *found.0.entry(sorted).or_default() += count;
            return;
        }
        for (at, after) in strip.clicks() {
            let after = if commute { locked_before(at, after) } else { after };
            if self.par(&after) == Some(par - line.len() - 1) {
                self.collect(after, par, &[line, &[at]].concat(), found);
            }
        }
    }
}

fn locked_before(first: BoxIndex, strip: Strip) -> Strip {
    let rules = *strip.rules();
    let locked = rules.boxes().filter(|&at| at < first || rules.locked.contains(at)).collect();
    Strip::new(StripRules { locked, ..rules }, strip.pattern())
}
