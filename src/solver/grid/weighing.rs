//! The quick judge: a weighted sum of a position's features, counted for a whole batch at once.

use super::features::{Batch, lanes_for};
use super::judge::{Aim, BATCH, Judge, Merit};
use super::masks::Lane;
use super::position::{Blob, Foundation, Position};
use super::weights::{self, Feature, Weights};
use super::{Goal, Instructions};
use crate::rules::{Color, GroupRule, Score};

pub struct Weigher<'a, L> {
    rule: GroupRule,
    area: usize,
    stages: &'a Weights,
    instructions: Instructions,
    /// `None` when only a clear matters.
    held: Option<Color>,
    weights: [i16; Feature::COUNT],
    batch: Batch<L>,
    /// For each position of the batch, the part of its merit that needs no look at its squares.
    merits: Vec<Merit>,
}

impl<'a, L: Lane, const N: usize> Judge<L, N> for Weigher<'a, L> {
    type Knowledge = &'a Weights;

    const FOUNDATIONS: &'static [Foundation] = {
        let tenths = Foundation::tenths;
        &[tenths(5), tenths(3), tenths(8), tenths(5), tenths(4), tenths(6), tenths(4)]
    };

    const REMEMBERS: bool = false;

    fn new(stages: &'a Weights, aim: Aim, _: &Position<L, N>, instructions: Instructions) -> Self {
        Self {
            rule: aim.shape.rule,
            area: aim.shape.area(),
            stages,
            instructions,
            held: (aim.goal != Goal::Clear).then_some(aim.held),
            weights: [0; Feature::COUNT],
            batch: Batch::new(0, instructions),
            merits: Vec::with_capacity(BATCH),
        }
    }

    fn begin_layer<'b>(&mut self, layer: impl ExactSizeIterator<Item = &'b Position<L, N>>) {
        let mut layer = layer.peekable();
        let left = layer.peek().map_or(0, |first| first.squares_left());
        self.weights = weights::blend(self.stages, left, self.area);
        self.batch = Batch::new(layer.map(Position::width).max().unwrap_or(0), self.instructions);
    }

    #[inline(always)]
    fn add(&mut self, position: &Position<L, N>, _: &Blob<L, N>, score: Score) {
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
        self.batch.set(self.merits.len(), position, second);
        self.merits.push(if position.squares_left() == 0 { Merit::of_a_clear(score) } else { Merit(merit) });
    }

    #[inline(always)]
    fn finish(&mut self) -> impl Iterator<Item = Merit> {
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
