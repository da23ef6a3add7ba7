//! Guesses how promising a position is, by a weighted sum of its features.

use super::features::{BATCH, Batch, lanes_for};
use super::masks::Lane;
use super::position::Position;
use super::weights::{self, Feature, Weights};
use super::{Goal, Instructions};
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

/// Judges positions a batch at a time: [`add`](Self::add) up to [`BATCH`], then [`finish`](Self::finish).
pub struct Judge<L> {
    rule: GroupRule,
    area: usize,
    stages: Vec<(Feature, [i16; 3])>,
    instructions: Instructions,
    /// `None` when only a clear matters.
    held: Option<Color>,
    weights: [i16; Feature::COUNT],
    batch: Batch<L>,
    /// For each position of the batch, the part of its merit that needs no look at its squares.
    merits: Vec<Merit>,
}

impl<L: Lane> Judge<L> {
    pub fn new(aim: &Aim, instructions: Instructions) -> Self {
        Self {
            rule: aim.shape.rule,
            area: aim.shape.area(),
            stages: aim.weights.to_vec(),
            instructions,
            held: (aim.goal != Goal::Clear).then_some(aim.held),
            weights: [0; Feature::COUNT],
            batch: Batch::new(0, instructions),
            merits: Vec::with_capacity(BATCH),
        }
    }

    /// Gets ready for the moves from positions with about `left` squares, in at most `columns`.
    pub fn begin_layer(&mut self, left: u16, columns: usize) {
        self.weights = weights::blend(&self.stages, left, self.area);
        self.batch = Batch::new(columns, self.instructions);
    }

    /// The judge must hold fewer than [`BATCH`] positions.
    #[inline(always)]
    pub fn add<const N: usize>(&mut self, position: &Position<L, N>, score: Score) {
        use Feature::*;
        let eighths = |feature: Feature, count: i64| i64::from(self.weights[feature as usize]) * count;
        let whole = |feature: Feature, count: u32| eighths(feature, 8 * i64::from(count));
        let mut counts = position.counts.map(u32::from);
        let held = self.held.map(|held| std::mem::take(&mut counts[held.index()]));
        let ranked = (0..).zip(counts).fold(0, |best, (index, count)| best.max(count << 3 | index));
        let (second, second_count) = (Color::ALL[ranked as usize & 7], ranked >> 3);

        let left: u32 = counts.iter().sum();
        let promise: u32 = counts.iter().map(|count| count * count).sum();
        let rare = 1..2 * self.rule.least_group() as u32;
        let mut merit = whole(Square, left)
            + whole(Concentration, promise / (left + 1))
            + whole(RareColor, counts.iter().filter(|&count| rare.contains(count)).count() as u32);
        if let Some(held) = held {
            let lost_bonus = if position.is_doomed(self.rule) { Score::CLEAR_BONUS } else { Score::ZERO };
            merit += eighths(Scored, i64::from(score.0) - i64::from(lost_bonus.0))
                + eighths(HeldPromise, held.pow(2).into())
                + eighths(SecondPromise, second_count.pow(2).into())
                + eighths(OtherPromise, (promise - second_count.pow(2)).into());
        }
        if position.squares_left() == 0 {
            merit = i64::MAX / 2 + i64::from(score.0);
        }
        self.batch.set(self.merits.len(), position, second);
        self.merits.push(Merit(merit));
    }

    /// The merits of the positions in the order in which they were added. It empties the judge.
    #[inline(always)]
    pub fn finish(&mut self) -> impl Iterator<Item = Merit> {
        let counts = self.batch.count(self.merits.len(), self.rule, self.held);
        let mut sums = [0; BATCH];
        for (&weight, counts) in self.weights.iter().zip(&counts).filter(|&(&weight, _)| weight != 0) {
            for (sum, &count) in sums[..lanes_for(self.merits.len())].iter_mut().zip(counts) {
                *sum += i32::from(weight) * count.into() as i32;
            }
        }
        self.merits.drain(..).zip(sums).map(|(Merit(part), sum)| Merit(part + 8 * i64::from(sum)))
    }
}
