//! Strip: a row of boxes, where a click shifts a box and its neighbors to their next color.

mod boxes;
mod reach;
mod rules;
#[cfg(test)]
mod tests;
mod twist;

use std::fmt;

pub use boxes::{BoxIndex, BoxSet, Pattern};
pub use reach::Reach;
pub use rules::{Rows, StripRules};
pub use twist::Twist;

use super::{Color, IllegalMove, Status};

/// The boxes of a strip, with its rules.
///
/// ```
/// # use boxshift::rules::{Status, Strip};
/// let mut strip: Strip = "strip:0222000".parse()?;
/// strip.play("3".parse()?)?; // The third box and its neighbors go from blue, 2, to red, 0.
/// assert_eq!(strip.to_string(), "strip:0000000");
/// assert_eq!(strip.status(), Status::Won);
///
/// let mut ring: Strip = "strip:0000000+ring".parse()?;
/// ring.play("1".parse()?)?;
/// assert_eq!(ring.to_string(), "strip:1100001+ring");
///
/// let mut fair: Strip = "strip:0100120+reach=bpbbbxb".parse()?;
/// fair.play("2".parse()?)?; // The painter makes both its neighbors purple, 1.
/// fair.play("6".parse()?)?; // The juggler's neighbors trade colors.
/// assert_eq!(fair.to_string(), "strip:1110021+reach=bpbbbxb");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Strip {
    rules: StripRules,
    boxes: Pattern,
}

impl Strip {
    /// How many different plain strips there are.
    pub const PLAIN_COUNT: u32 = 3u32.pow(7);

    /// `boxes` must use only the colors that `rules` allow.
    pub fn new(rules: StripRules, boxes: Pattern) -> Self {
        Self { rules, boxes }
    }

    /// The plain strip that spells `number` in base 3, so that `0..PLAIN_COUNT` gives each once.
    pub fn numbered(number: u32) -> Self {
        let colors = (0..7).rev().map(|place| Color::ALL[(number / 3u32.pow(place) % 3) as usize]);
        Self::new(StripRules::PLAIN, colors.collect())
    }

    /// A strip that `clicks` clicks win if they [commute](StripRules::clicks_commute), though fewer may do.
    /// `pick` chooses a number below its argument.
    ///
    /// The daily boards depend on each choice that is made here, and on their order.
    pub fn scrambled(rules: StripRules, clicks: usize, mut pick: impl FnMut(usize) -> usize) -> Self {
        let (goals, turns) = (rules.winning_patterns(), rules.colors.get() - 1);
        let mut strip = Self::new(rules, goals[pick(goals.len())]);
        let mut choices: Vec<_> = rules.unlocked().flat_map(|at| vec![at; turns]).collect();
        for _ in 0..clicks.min(choices.len()) {
            // One click backward is all but one of a full round of clicks forward.
            let shifted = rules.shifted_by(choices.remove(pick(choices.len())));
            (0..turns).for_each(|_| strip.shift(shifted));
        }
        strip
    }

    pub fn rules(&self) -> &StripRules {
        &self.rules
    }

    pub fn color(&self, at: BoxIndex) -> Color {
        self.boxes.get(at)
    }

    pub fn pattern(&self) -> Pattern {
        self.boxes
    }

    pub fn is_asleep(&self, at: BoxIndex) -> bool {
        self.rules.sleep == Some(self.color(at))
    }

    /// The boxes that a click on `at` would shift. This is the one check of legality.
    pub fn shifted_by(&self, at: BoxIndex) -> Result<BoxSet, IllegalMove> {
        if at.index() >= self.rules.rows.boxes() {
            Err(IllegalMove::NotABox { boxes: self.rules.rows.boxes() })
        } else if self.rules.locked.contains(at) {
            Err(IllegalMove::Locked)
        } else if self.is_asleep(at) {
            Err(IllegalMove::Asleep)
        } else {
            Ok(self.rules.shifted_by(at))
        }
    }

    /// An illegal move changes nothing.
    pub fn play(&mut self, at: BoxIndex) -> Result<(), IllegalMove> {
        self.after(at).map(|after| *self = after)
    }

    /// The strip that a click on `at` leads to.
    pub fn after(&self, at: BoxIndex) -> Result<Self, IllegalMove> {
        let (mut after, mut beside) = (*self, self.rules.beside(at));
        after.shift(self.shifted_by(at)?);
        match self.rules.reach_of(at) {
            Reach::Painter => beside.for_each(|neighbor| after.boxes.set(neighbor, self.color(at))),
            Reach::Juggler => {
                if let Some((left, right)) = beside.next().zip(beside.next()) {
                    after.boxes.set(left, self.color(right));
                    after.boxes.set(right, self.color(left));
                }
            }
            _ => {}
        }
        Ok(after)
    }

    /// The boxes whose color a click on `at` would change. An illegal click changes none.
    pub fn changed_by(&self, at: BoxIndex) -> BoxSet {
        let after = self.after(at).unwrap_or(*self);
        self.rules.boxes().filter(|&other| after.color(other) != self.color(other)).collect()
    }

    /// The same strip as a mirror shows it.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        let rules = &self.rules;
        let pattern = |pattern: Pattern| rules.boxes().map(|at| pattern.get(rules.opposite(at))).collect();
        let mut reach = rules.reach.map(Reach::mirrored);
        reach.reverse();
        let locked = rules.locked.iter().map(|at| rules.opposite(at)).collect();
        Self::new(StripRules { locked, reach, goal: rules.goal.map(pattern), ..*rules }, pattern(self.boxes))
    }

    /// Each legal click, with the strip that it leads to.
    pub fn clicks(self) -> impl Iterator<Item = (BoxIndex, Self)> {
        self.rules.boxes().filter_map(move |at| Some((at, self.after(at).ok()?)))
    }

    fn shift(&mut self, boxes: BoxSet) {
        for at in boxes.iter() {
            self.boxes.set(at, self.rules.colors.after(self.color(at)));
        }
    }

    /// A strip is stuck if each of its boxes is locked or asleep.
    pub fn status(&self) -> Status {
        if self.rules.winning_patterns().contains(&self.boxes) {
            Status::Won
        } else if self.clicks().next().is_some() {
            Status::Playing
        } else {
            Status::Stuck
        }
    }
}

impl fmt::Display for Strip {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("strip:")?;
        self.rules.write_pattern(&self.boxes, f)?;
        self.rules.fmt(f)
    }
}
