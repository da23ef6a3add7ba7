//! What the beam asks of a judge, which estimates how promising positions are.

use super::masks::Lane;
use super::position::{Blob, Foundation, Position};
use super::{Goal, Instructions};
use crate::rules::{Color, Score, Shape};

/// The most positions that a judge is given before it is asked for their merits.
pub const BATCH: usize = 64;

/// Higher is more promising. Only positions after the same number of moves are compared. A proof relies on
/// this: of two equal positions, the one with the higher score has the higher merit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Merit(pub i64);

impl Merit {
    /// One point, for a judge that estimates the final score.
    pub const POINT: Self = Self(64);

    /// A cleared board is never dropped for one that only promises more.
    #[inline(always)]
    pub fn of_a_clear(score: Score) -> Self {
        Self(i64::MAX / 2 + i64::from(score.0))
    }
}

/// What a pass of the search plays for.
#[derive(Clone, Copy)]
pub struct Aim {
    pub shape: Shape,
    pub goal: Goal,
    /// The color to save for one large group, when playing for points.
    pub held: Color,
    /// Differs from pass to pass, so that each finds other lines.
    pub salt: u64,
}

/// Each thread of a pass has its own judge.
pub trait Judge<L: Lane, const N: usize>: Send {
    /// The weights that it judges by.
    type Knowledge: Copy + Sync;

    /// Which rows two positions must differ in for the beam to keep both. Passes take turns, and so find
    /// different lines.
    const FOUNDATIONS: &[Foundation];

    /// Whether what it has seen of one position helps it with the next.
    const REMEMBERS: bool;

    fn new(knowledge: Self::Knowledge, aim: Aim, start: &Position<L, N>, instructions: Instructions) -> Self;

    /// Gets ready for the moves from a layer, whose first position stands for how full the board is.
    fn begin_layer<'a>(&mut self, _layer: impl ExactSizeIterator<Item = &'a Position<L, N>>) {}

    /// Gets ready for the moves from one position.
    fn begin_parent(&mut self, _parent: &Position<L, N>, _score: Score) {}

    /// About the merit that taking `removed` from the parent would have, if the judge can tell without a look.
    fn guess(&self, _removed: &Blob<L, N>) -> Option<Merit> {
        None
    }

    /// Takes the position that is left when `removed` is taken from the parent.
    fn add(&mut self, position: &Position<L, N>, removed: &Blob<L, N>, score: Score);

    /// The merits of the positions in the order in which they were added. It empties the judge.
    fn finish(&mut self) -> impl Iterator<Item = Merit>;
}
