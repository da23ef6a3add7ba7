//! Guesses how promising a position is, by a weighted sum of its features.

use super::Goal;
use super::masks::{Lane, Masks};
use super::position::Position;
use super::weights::{self, Feature, Weights};
use crate::rules::{Color, GroupRule, Score, Shape};

/// Higher is more promising. Only positions after the same number of moves are compared.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Merit(i64);

/// What a pass of the search plays for.
#[derive(Clone, Copy)]
pub struct Aim<'a> {
    pub shape: Shape,
    pub goal: Goal,
    /// The color to save for one large group, when playing for points.
    pub held: Color,
    pub weights: &'a Weights,
}

impl Aim<'_> {
    /// The judge for the moves from positions with about `left` squares.
    pub fn judge(&self, left: u16) -> Judge {
        let weights = weights::blend(self.weights, left, self.shape.area());
        Judge { rule: self.shape.rule, goal: self.goal, held: self.held, weights }
    }
}

pub struct Judge {
    rule: GroupRule,
    goal: Goal,
    held: Color,
    weights: [i16; Feature::COUNT],
}

/// A weighted sum of counts. It is kept apart for each column until the end, because adding across
/// columns is the slow step for vector instructions.
struct Sum<'a, const N: usize> {
    weights: &'a [i16; Feature::COUNT],
    columns: [i32; N],
    rest: i64,
}

impl<const N: usize> Sum<'_, N> {
    #[inline(always)]
    fn cells<L: Lane>(&mut self, feature: Feature, cells: Masks<L, N>) {
        let weight = i32::from(self.weights[feature as usize]);
        for index in 0..N {
            self.columns[index] += weight * i32::from(cells.0[index].ones());
        }
    }

    #[inline(always)]
    fn eighths(&mut self, feature: Feature, count: i64) {
        self.rest += i64::from(self.weights[feature as usize]) * count;
    }

    #[inline(always)]
    fn whole(&mut self, feature: Feature, count: i64) {
        self.eighths(feature, 8 * count);
    }

    #[inline(always)]
    fn merit(&self) -> Merit {
        Merit(8 * i64::from(self.columns.iter().sum::<i32>()) + self.rest)
    }
}

impl Judge {
    /// `None` for a position that is proven to be of no use to the goal.
    #[inline(always)]
    pub fn merit<L: Lane, const N: usize>(&self, position: &Position<L, N>, score: Score) -> Option<Merit> {
        use Feature::*;
        if position.squares_left() == 0 {
            return Some(Merit(i64::MAX / 2 + i64::from(score.0)));
        }
        let doomed = position.is_doomed(self.rule);
        if doomed && self.goal != Goal::Score {
            return None;
        }
        let mut sum = Sum { weights: &self.weights, columns: [0; N], rest: 0 };
        let (all, links) = (position.occupied(), position.links());
        let ungrouped = all & !links.removable(self.rule);
        let floor = all & Masks::rows(0b1);
        let (mut squares, mut counts) = (all, position.counts.map(u32::from));

        if self.goal != Goal::Clear {
            let held = position.colored(self.held);
            let held_count = std::mem::take(&mut counts[self.held.index()]);
            squares = all & !held;
            sum.cells(HeldUprightPair, held & links.above);
            sum.cells(HeldLevelPair, held & links.to_right);
            sum.cells(HeldLoose, held & ungrouped);
            sum.cells(HeldGap, floor.where_empty(held));
            sum.cells(UnderHeld, all & held.under_lowest());

            let ranked = (0..).zip(counts).fold(0, |best, (index, count)| best.max(count << 3 | index));
            let (second, second_count) =
                (squares & position.colored(Color::ALL[ranked as usize & 7]), ranked >> 3);
            sum.cells(SecondUprightPair, second & links.above);
            sum.cells(SecondLevelPair, second & links.to_right);
            sum.cells(SecondLoose, second & ungrouped);

            let lost_bonus = if doomed { Score::CLEAR_BONUS } else { Score::ZERO };
            let promise: u32 = counts.iter().map(|count| count * count).sum();
            sum.eighths(Scored, i64::from(score.0) - i64::from(lost_bonus.0));
            sum.eighths(HeldPromise, held_count.pow(2).into());
            sum.eighths(SecondPromise, second_count.pow(2).into());
            sum.eighths(OtherPromise, (promise - second_count.pow(2)).into());
        }

        let loose = ungrouped & squares;
        let (rising, falling) =
            (position.matching(|board| board.left().down()), position.matching(|board| board.left().up()));
        let near_misses = rising | falling | rising.right().up() | falling.right().down();
        sum.cells(Loose, loose);
        sum.cells(Lone, squares & !links.joined());
        sum.cells(Stranded, squares & position.stranded());
        sum.cells(LooseOnFloor, loose & floor);
        sum.cells(LooseNearFloor, loose & Masks::rows(0b1111));
        sum.cells(LooseAtSide, loose.where_empty(floor.left() & floor.right()));
        sum.cells(LooseOnTop, loose & !all.down());
        sum.cells(UprightPair, squares & links.above);
        sum.cells(LevelPair, squares & links.to_right);
        sum.cells(SplitPair, squares & !links.above & position.matching(|board| board.down().down()));
        sum.cells(NearMiss, loose & near_misses);
        sum.cells(Step, all ^ all.left());
        sum.cells(Column, floor);

        let left: u32 = counts.iter().sum();
        let rare = 1..2 * self.rule.least_group() as u32;
        sum.whole(Square, left.into());
        sum.whole(Concentration, (counts.iter().map(|count| count * count).sum::<u32>() / (left + 1)).into());
        sum.whole(RareColor, counts.iter().filter(|&count| rare.contains(count)).count() as i64);
        Some(sum.merit())
    }
}
