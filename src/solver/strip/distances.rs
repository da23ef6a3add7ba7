//! How far each position of a strip of one row is from a win.
//!
//! With sleepers, painters or jugglers the order of the clicks matters. But those are for seven boxes of at
//! most four colors, which have 16,384 positions, so all of them are measured, outward from the wins.

use crate::rules::{Color, Rows, Strip, StripRules};

const BOXES: usize = Rows::One.width();

/// The fewest clicks that win, for each position by its number.
pub struct Distances(Vec<Option<u16>>);

/// Every strip of one row with these rules, in the order of their numbers.
pub fn positions(rules: StripRules) -> impl Iterator<Item = Strip> {
    let base = rules.colors.get();
    (0..base.pow(BOXES as u32)).map(move |number| {
        let colors = (0..BOXES as u32).rev().map(|place| Color::ALL[number / base.pow(place) % base]);
        Strip::new(rules, colors.collect())
    })
}

/// The colors of the boxes are its digits.
fn number(strip: &Strip) -> usize {
    let rules = strip.rules();
    rules.boxes().take(BOXES).fold(0, |number, at| number * rules.colors.get() + strip.color(at).index())
}

impl Distances {
    pub fn new(rules: StripRules) -> Self {
        let successors = |strip: Strip| {
            // A click that is illegal leads nowhere new.
            let mut numbers = [number(&strip); BOXES];
            numbers.iter_mut().zip(strip.clicks()).for_each(|(place, (_, after))| *place = number(&after));
            numbers
        };
        let mut unreached: Vec<_> = positions(rules).map(successors).enumerate().collect();
        let mut distances = vec![None; unreached.len()];
        for pattern in rules.winning_patterns() {
            distances[number(&Strip::new(rules, pattern))] = Some(0);
        }
        for distance in 0.. {
            let count = unreached.len();
            unreached.retain(|&(position, successors)| {
                if successors.iter().any(|&successor| distances[successor] == Some(distance)) {
                    distances[position].get_or_insert(distance + 1);
                }
                distances[position].is_none()
            });
            if unreached.len() == count {
                break;
            }
        }
        Self(distances)
    }

    /// `None` proves that no clicks win.
    pub fn of(&self, strip: &Strip) -> Option<usize> {
        self.0.get(number(strip)).copied().flatten().map(usize::from)
    }
}
