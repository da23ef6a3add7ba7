//! Shortest solutions of a strip whose clicks commute.
//!
//! As many clicks on one box as there are colors cancel. So a solution is a small count
//! for each box. The counts are chosen column by column, and a box is checked as soon as no later
//! click can shift it. Each box can then be mended only by its right neighbor, so after the first
//! columns all counts are forced, and there are at most a few thousand lines to try.

use crate::rules::{BoxIndex, Pattern, Strip};

/// The fewest clicks that win, in the order of the boxes. `None` proves that no clicks do.
pub fn shortest(strip: &Strip) -> Option<Vec<BoxIndex>> {
    let rules = strip.rules();
    let mut clickable: Vec<_> = rules.unlocked().collect();
    clickable.sort_by_key(|&at| rules.place(at));
    let mut settled = vec![Vec::new(); clickable.len() + 1];
    for at in rules.boxes() {
        let last = clickable.iter().rposition(|&click| rules.shifted_by(click).contains(at));
        settled[last.map_or(0, |last| last + 1)].push(at);
    }
    let mut search = Search { clickable, settled, line: Vec::new(), best: None };
    for goal in rules.winning_patterns() {
        search.choose(0, *strip, &goal);
    }
    search.best.map(|mut line| {
        line.sort();
        line
    })
}

struct Search {
    clickable: Vec<BoxIndex>,
    /// For each number of chosen counts, the boxes whose color has then become final.
    settled: Vec<Vec<BoxIndex>>,
    line: Vec<BoxIndex>,
    best: Option<Vec<BoxIndex>>,
}

impl Search {
    fn choose(&mut self, chosen: usize, mut strip: Strip, goal: &Pattern) {
        let is_too_long = self.best.as_ref().is_some_and(|best| best.len() <= self.line.len());
        if is_too_long || self.settled[chosen].iter().any(|&at| strip.color(at) != goal.get(at)) {
            return;
        }
        let Some(&at) = self.clickable.get(chosen) else {
            self.best = Some(self.line.clone());
            return;
        };
        let length = self.line.len();
        self.choose(chosen + 1, strip, goal);
        for _ in 1..strip.rules().colors.get() {
            if strip.play(at).is_ok() {
                self.line.push(at);
                self.choose(chosen + 1, strip, goal);
            }
        }
        self.line.truncate(length);
    }
}
