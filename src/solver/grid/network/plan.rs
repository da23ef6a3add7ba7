//! Which two colors a position is saving for large groups.

use super::Board;
use crate::rules::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub held: Color,
    pub second: Color,
}

/// How many squares each color has: the held color, the second, and then the others from the commonest.
pub type Census = [u16; Color::ALL.len()];

impl Plan {
    /// The plan for a game from `start` that holds back `held`.
    pub fn holding(held: Color, start: &Board) -> Self {
        Self { held, second: held }.in_force(start)
    }

    /// The plan as it applies to a later position. A color keeps its role until it is far outnumbered, as it is
    /// once its large group has gone. If the roles always followed the counts, they would change at most moves.
    #[inline(always)]
    pub fn in_force(self, board: &Board) -> Self {
        let mut counts = board.counts;
        let held = unless_outnumbered(self.held, &counts, None);
        counts[held.index()] = 0;
        Self { held, second: unless_outnumbered(self.second, &counts, Some(held)) }
    }

    #[inline(always)]
    pub fn census(self, board: &Board) -> Census {
        /// Comparing these pairs in turn sorts any six numbers, with no branch for the processor to guess.
        const PAIRS: [(usize, usize); 12] =
            [(0, 5), (1, 3), (2, 4), (1, 2), (3, 4), (0, 3), (2, 5), (0, 1), (2, 3), (4, 5), (1, 2), (3, 4)];
        let mut counts = board.counts;
        let held = std::mem::take(&mut counts[self.held.index()]);
        let second = std::mem::take(&mut counts[self.second.index()]);
        for (one, other) in PAIRS {
            (counts[one], counts[other]) = (counts[one].max(counts[other]), counts[one].min(counts[other]));
        }
        [held, second, counts[0], counts[1], counts[2], counts[3]]
    }
}

/// `color`, if it is not `taken` and has two thirds of the squares of the commonest color. Otherwise that one.
#[inline(always)]
fn unless_outnumbered(color: Color, counts: &[u16; Color::ALL.len()], taken: Option<Color>) -> Color {
    let most = counts.iter().copied().fold(0, u16::max);
    if Some(color) != taken && 3 * counts[color.index()] >= 2 * most {
        return color;
    }
    let others = Color::ALL.into_iter().filter(|&other| Some(other) != taken);
    others.max_by_key(|other| counts[other.index()]).unwrap_or(color)
}
