//! The Journey's levels: six worlds of ten levels, each a recipe of twists and par.

use crate::game::params::StripParams;
use crate::game::{Level, Mode, Place};
use crate::rules::{ColorCount, StripRules};
use crate::text::{self, Text};

const LEVELS_A_WORLD: u8 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum World {
    Basics,
    Ring,
    Locks,
    Reach,
    Patterns,
    TwoRows,
}

impl World {
    pub const ALL: [Self; 6] =
        [Self::Basics, Self::Ring, Self::Locks, Self::Reach, Self::Patterns, Self::TwoRows];

    pub fn of(level: Level) -> Self {
        Self::ALL.get(level.index() / usize::from(LEVELS_A_WORLD)).copied().unwrap_or(Self::TwoRows)
    }

    fn id(self) -> &'static str {
        ["basics", "ring", "locks", "reach", "patterns", "two_rows"][self as usize]
    }

    pub fn name(self) -> Text {
        text::content("world_name", self.id())
    }

    /// The world so many steps on, if there is one.
    pub fn moved(self, steps: isize) -> Option<Self> {
        Self::ALL.get((self as usize).checked_add_signed(steps)?).copied()
    }

    pub fn place(self) -> Place {
        Place(self as usize)
    }

    pub fn levels(self) -> impl Iterator<Item = Level> {
        Mode::Journey.levels().filter(move |&level| Self::of(level) == self)
    }
}

const PLAIN: StripRules = StripRules::PLAIN;
const RING: StripRules = PLAIN.with_ring();
const FOUR: StripRules = PLAIN.with_colors(ColorCount::FOUR);
const ROWS: StripRules = PLAIN.with_two_rows();

/// Each level's twists and par. The catalog has the line that goes with each.
#[rustfmt::skip]
const RECIPES: [[(StripRules, u8); LEVELS_A_WORLD as usize]; World::ALL.len()] = [
    [
        (PLAIN, 1), (PLAIN, 2), (PLAIN, 2), (PLAIN, 3), (PLAIN, 3),
        (PLAIN, 4), (PLAIN, 5), (PLAIN, 6), (PLAIN, 7), (PLAIN, 8),
    ],
    [
        (RING, 1), (RING, 2), (RING, 2), (RING, 3), (RING, 3),
        (RING, 4), (RING, 4), (RING, 5), (RING, 5), (RING, 6),
    ],
    [
        (PLAIN.with_locks(&[4]), 2),
        (PLAIN.with_locks(&[1]), 3),
        (PLAIN.with_locks(&[2, 6]), 3),
        (PLAIN.with_locks(&[3, 4]), 4),
        (PLAIN.with_locks(&[5]), 5),
        (RING.with_locks(&[1]), 5),
        (RING.with_locks(&[2, 5]), 5),
        (PLAIN.with_locks(&[3]), 6),
        (RING.with_locks(&[4]), 6),
        (PLAIN.with_locks(&[6]), 7),
    ],
    [
        (PLAIN.with_reach(b"rrrblll"), 2),
        (PLAIN.with_reach(b"bbbsbbb"), 3),
        (PLAIN.with_reach(b"rrrrrrs"), 4),
        (PLAIN.with_reach(b"bbfbfbb"), 4),
        (PLAIN.with_reach(b"rrsblll"), 5),
        (PLAIN.with_reach(b"fffffff"), 5),
        (RING.with_reach(b"lbbfbbr"), 5),
        (PLAIN.with_locks(&[4]).with_reach(b"bfrblfb"), 6),
        (RING.with_reach(b"frblfrb"), 6),
        (RING.with_locks(&[3]).with_reach(b"fbblrfb"), 7),
    ],
    [
        (PLAIN.with_goal(b"0001222"), 1),
        (PLAIN.with_goal(b"0101010"), 2),
        (PLAIN.with_goal(b"0120210"), 3),
        (FOUR, 3),
        (FOUR, 5),
        (FOUR.with_goal(b"0123210"), 5),
        (RING.with_goal(b"2011102"), 6),
        (FOUR.with_locks(&[4]).with_goal(b"3322110"), 7),
        (FOUR.with_reach(b"rbfbfbl").with_goal(b"3030303"), 8),
        (FOUR.with_ring().with_goal(b"0123012"), 9),
    ],
    [
        (ROWS, 1),
        (ROWS, 2),
        (ROWS, 3),
        (ROWS.with_colors(ColorCount::TWO), 4),
        (ROWS.with_ring(), 5),
        (ROWS.with_locks(&[4, 11, 18, 25]), 6),
        (ROWS.with_goal(b"0000000222222222222220000000"), 7),
        (ROWS.with_colors(ColorCount::FOUR), 8),
        (ROWS.with_ring().with_locks(&[7, 8, 21, 22]), 10),
        (ROWS.with_ring().with_colors(ColorCount::FOUR).with_locks(&[3, 12, 21]).with_goal(b"0011223322110033221100112233"), 12),
    ],
];

pub const LEVELS: u8 = LEVELS_A_WORLD * World::ALL.len() as u8;

pub fn recipe(level: Level) -> Option<StripParams> {
    let &(rules, par) = RECIPES.as_flattened().get(level.index())?;
    Some(StripParams { rules, par: Some(par) })
}

/// Such as `ring_3`.
pub fn id(level: Level) -> String {
    format!("{}_{}", World::of(level).id(), level.index() % usize::from(LEVELS_A_WORLD) + 1)
}

/// The line that nudges toward a level's idea.
pub fn lesson(level: Level) -> Text {
    text::content("lesson", &id(level))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::game::dealer::{DealNumber, Seed};
    use crate::game::params::Params;

    #[test]
    fn every_world_has_a_name_and_every_level_a_lesson_that_fits_one_line() {
        for words in World::ALL.map(World::name).into_iter().chain(Mode::Journey.levels().map(lesson)) {
            // A message that the catalog lacks is shown as its id.
            assert!(words.to_string().len() <= 64 && !words.to_string().contains('_'), "{words}");
        }
    }

    #[test]
    fn par_starts_low_never_falls_and_ends_high_in_every_world() {
        for world in RECIPES {
            let pars = world.map(|(_, par)| par);
            assert!(pars[0] <= 2 && pars.is_sorted() && pars[9] >= 5, "{pars:?}");
            assert!(world[0].0.to_string().matches('+').count() <= 1);
        }
    }

    #[test]
    fn every_level_deals_many_different_strips_of_exactly_its_par() {
        for params in Mode::Journey.levels().filter_map(recipe) {
            let deals = (0..40)
                .map(|number| Seed(7).deal(Params::Strip(params), DealNumber(number), &|| false).unwrap());
            let deals: Vec<_> = deals.collect();
            assert!(deals.iter().all(|dealt| Some(dealt.par.as_ref().unwrap().moves() as u8) == params.par));
            assert!(deals.iter().all(|dealt| dealt.board.as_strip().unwrap().rules() == &params.rules));
            let different: HashSet<_> = deals.iter().map(|dealt| dealt.board.to_string()).collect();
            assert!(different.len() >= 6, "{}", deals[0].board);
        }
    }
}
