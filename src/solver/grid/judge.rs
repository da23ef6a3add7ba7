//! Guesses how promising a position is. `docs/solver.md` tells how the weights were found.

use super::Goal;
use super::masks::{Lane, Masks};
use super::position::Position;
use crate::rules::{Color, GroupRule, Score};

/// Higher is more promising. Only positions after the same number of moves are compared.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Merit(i64);

/// What each feature of a position adds to its merit. A square is *loose* if it is in no group
/// that can be removed. Squares of the held color count only where that is said: once all others
/// are gone, they are one group whatever their places.
struct Weights {
    square: i64,
    loose: i64,
    /// A square with no neighbor of its color.
    lone: i64,
    /// A square with no other of its color in its own column or the next.
    stranded: i64,
    /// A loose square in the bottom row, which nothing can move but a column closing.
    loose_on_floor: i64,
    /// A loose square in the lowest four rows.
    loose_near_floor: i64,
    /// Two squares of one color, one on the other. Only their own removal parts them.
    upright_pair: i64,
    /// Two squares of one color side by side, which any fall can part.
    level_pair: i64,
    /// A square that touches its color at a corner, and so may yet join it.
    near_miss: i64,
    /// A step of one row between the heights of neighboring columns.
    step: i64,
    /// The size of the average square's color: fewer colors are easier.
    concentration: i64,
    /// Eight points that are scored.
    scored: i64,
    /// Eight points that the held color would score as one group.
    promised: i64,
    held_pair: i64,
    held_loose: i64,
}

const FOR_A_CLEAR: Weights = Weights {
    square: 50,
    loose: -256,
    lone: -200,
    stranded: 0,
    loose_on_floor: -240,
    loose_near_floor: -85,
    upright_pair: 90,
    level_pair: -200,
    near_miss: 0,
    step: 0,
    concentration: 20,
    scored: 0,
    promised: 0,
    held_pair: 0,
    held_loose: 0,
};

const FOR_PAR: Weights = Weights {
    square: -205,
    loose: -256,
    lone: -430,
    stranded: -685,
    loose_on_floor: -150,
    loose_near_floor: -190,
    upright_pair: 490,
    level_pair: -175,
    near_miss: 42,
    step: 0,
    concentration: 100,
    scored: 30,
    promised: 12,
    held_pair: 28,
    held_loose: -560,
};

const FOR_POINTS: Weights = Weights {
    square: -150,
    loose: -256,
    lone: 0,
    stranded: -550,
    loose_on_floor: 0,
    loose_near_floor: -380,
    upright_pair: 0,
    level_pair: 57,
    near_miss: 140,
    step: -142,
    concentration: 0,
    scored: 90,
    promised: 67,
    held_pair: 24,
    held_loose: 0,
};

#[derive(Clone, Copy)]
pub struct Judge {
    pub rule: GroupRule,
    pub goal: Goal,
    /// The color to save for one large group, when playing for points.
    pub held: Color,
}

impl Judge {
    /// `None` for a position that is proven to be of no use to the goal.
    #[inline(always)]
    pub fn merit<L: Lane, const N: usize>(&self, position: &Position<L, N>, score: Score) -> Option<Merit> {
        if position.squares_left() == 0 {
            return Some(Merit(i64::MAX / 2 + i64::from(score.0)));
        }
        let doomed = position.is_doomed(self.rule);
        if doomed && self.goal != Goal::Score {
            return None;
        }
        let points = i64::from(score.0) - if doomed { i64::from(Score::CLEAR_BONUS.0) } else { 0 };
        // One call for each set, so that the compiler leaves out the features that weigh nothing.
        Some(match self.goal {
            Goal::Clear => self.weigh(position, points, &FOR_A_CLEAR),
            Goal::Par => self.weigh(position, points, &FOR_PAR),
            Goal::Score => self.weigh(position, points, &FOR_POINTS),
        })
    }

    #[inline(always)]
    fn weigh<L: Lane, const N: usize>(
        &self,
        position: &Position<L, N>,
        points: i64,
        weights: &Weights,
    ) -> Merit {
        let (all, links) = (position.occupied(), position.links());
        let (held, held_count) = match weights.promised {
            0 => (Masks::empty(), 0),
            _ => (position.colored(self.held), i64::from(position.counts[self.held.index()])),
        };
        let (squares, ungrouped) = (all & !held, all & !links.removable(self.rule));
        let loose = ungrouped & squares;
        let near_misses =
            position.matching(|board| board.left().down()) | position.matching(|board| board.left().up());
        let left = i64::from(position.squares_left()) - held_count;
        let sum_of_squares: i64 = position.counts.iter().map(|&count| i64::from(count).pow(2)).sum();
        Merit(
            weights.square * left
                + weights.loose * loose.count()
                + weights.lone * (squares & !links.joined()).count()
                + weights.stranded * (squares & position.stranded()).count()
                + weights.loose_on_floor * (loose & Masks::rows(0b1)).count()
                + weights.loose_near_floor * (loose & Masks::rows(0b1111)).count()
                + weights.upright_pair * (squares & links.above).count()
                + weights.level_pair * (squares & links.to_right).count()
                + weights.near_miss * (squares & near_misses).count()
                + weights.step * (all ^ all.left()).count()
                + weights.concentration * ((sum_of_squares - held_count.pow(2)) / (left + 1))
                + (weights.scored * points + weights.promised * held_count.pow(2)) / 8
                + weights.held_pair * ((held & links.above).count() + (held & links.to_right).count())
                + weights.held_loose * (held & ungrouped).count(),
        )
    }
}
