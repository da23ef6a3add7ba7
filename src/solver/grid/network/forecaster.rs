//! The network as the beam's judge. It asks the network as seldom as it can.
//!
//! The positions of a layer are close relatives, so the same move in the same surroundings comes up in many of
//! them, and changes the estimate by about as much in each. The network judges it once, and that precedent is
//! the guess for the others. Errors do not add up, because every position that is kept is judged afresh.

use super::appraiser::{FEWEST_SHARES, Share};
use super::layers::Network;
use super::{Appraiser, Board, Group, Plan, Precedents, SIDE};
use crate::rules::{GroupRule, Score};
use crate::solver::grid::Instructions;
use crate::solver::grid::judge::{Aim, Judge, Merit};
use crate::solver::grid::position::{Foundation, mix};

/// With so few squares left, any move may decide the clear, and none is guessed.
const ENDING: u16 = 22;
/// A group of this size or more seldom has the same surroundings twice, so its size, its first column and the
/// stage of the game are compared in their place.
const LARGE: usize = 6;
/// That is too rough to trust, unless it says that the move loses this many points, as a split of the held color does.
const BLUNDER: i64 = 150;
/// The network has learned to count a near miss almost as a clear, so a certain miss costs so many points more.
const DOOM: i64 = 700;
/// The hash of a column is rotated by this many bits for each column to its left.
const TURN: u32 = 7;
/// With more remembered columns than this, fetching them costs about as much time as they save.
const MOST_SHARES: usize = 1 << 16;

#[derive(Clone, Copy)]
pub struct Means<'a> {
    pub network: &'a Network,
    pub precedents: &'a Precedents,
    /// How many bytes one thread may spend on the columns that it remembers.
    pub memory: usize,
}

impl Means<'_> {
    /// A thread takes this much, even if it is given less.
    pub const LEAST_MEMORY: usize = FEWEST_SHARES * size_of::<Share>();
}

pub struct Forecaster<'a> {
    appraiser: Appraiser<'a>,
    precedents: &'a Precedents,
    most_shares: usize,
    parent: Parent,
    merits: Vec<Merit>,
}

/// The position whose moves are being judged.
#[derive(Default)]
struct Parent {
    merit: Merit,
    doom: Merit,
    squares_left: u16,
    /// Keeps the passes apart. With the same precedents, they would all make the same mistakes.
    salt: u64,
    /// The hashes of its plan,
    plan: u64,
    /// of about how far its game has come,
    stage: u64,
    /// and of ever more of its columns, from the empty one beyond the left edge to that beyond the right.
    columns: [u64; SIDE + 3],
}

impl Parent {
    #[inline(always)]
    fn set(&mut self, board: &Board, Plan { held, second }: Plan, merit: Merit) {
        (self.merit, self.doom, self.squares_left) = (merit, doom(board), board.squares_left());
        self.plan = mix(self.salt << 16 | (held.index() << 8 | second.index()) as u64);
        self.stage = mix(u64::from(self.squares_left / 8) << 16 | u64::from(board.counts[held.index()]));
        for index in 0..SIDE {
            let hash = mix(board.column(index).word()).rotate_left(TURN * (index as u32 + 1));
            self.columns[index + 2] = self.columns[index + 1] ^ hash;
        }
        self.columns[SIDE + 2] = self.columns[SIDE + 1];
    }

    /// Moves with the same hash count as the same. That of a small group does not change when its columns close up.
    #[inline(always)]
    fn hash_of(&self, group: &Group) -> u64 {
        let columns = self.columns[group.last + 3] ^ self.columns[group.first];
        let closely = columns.rotate_right(TURN * group.first as u32) ^ u64::from(group.cell.row);
        let roughly = self.stage ^ (group.size << 16 | group.first << 8) as u64;
        mix(self.plan ^ if group.size < LARGE { closely } else { roughly })
    }
}

impl<'a> Judge<u16, SIDE> for Forecaster<'a> {
    type Knowledge = Means<'a>;

    /// Few rows keep the opening varied. Late in the game the points depend on nearly all of them.
    const FOUNDATIONS: &'static [Foundation] = &[
        Foundation { tenths: 8, most_rows: 4 },
        Foundation { tenths: 6, most_rows: 5 },
        Foundation { tenths: 9, most_rows: 3 },
        Foundation { tenths: 7, most_rows: 4 },
        Foundation { tenths: 10, most_rows: 5 },
    ];

    const REMEMBERS: bool = true;

    fn new(means: Means<'a>, aim: Aim, start: &Board, instructions: Instructions) -> Self {
        Self {
            appraiser: Appraiser::with_plan(means.network, Plan::holding(aim.held, start), instructions),
            precedents: means.precedents,
            most_shares: MOST_SHARES.min(means.memory / size_of::<Share>()),
            parent: Parent { salt: aim.salt, ..Parent::default() },
            merits: Vec::new(),
        }
    }

    fn begin_layer<'b>(&mut self, layer: impl ExactSizeIterator<Item = &'b Board>) {
        self.appraiser.remember((16 * layer.len()).min(self.most_shares));
    }

    #[inline(always)]
    fn begin_parent(&mut self, board: &Board, score: Score) {
        self.appraiser.look_from(board);
        self.parent.set(board, self.appraiser.plan(), merit(score, self.appraiser.points_before(board)));
    }

    #[inline(always)]
    fn guess(&self, removed: &Group) -> Option<Merit> {
        let Merit(gain) = self.precedents.gain(self.parent.hash_of(removed))?;
        let is_trusted = removed.size < LARGE || gain < -BLUNDER * Merit::POINT.0;
        (is_trusted && self.parent.squares_left > ENDING)
            .then_some(Merit(self.parent.merit.0 + gain - self.parent.doom.0))
    }

    #[inline(always)]
    fn add(&mut self, board: &Board, removed: &Group, score: Score) {
        let merit = merit(score, self.appraiser.points_after(board, removed).unwrap_or(0.0));
        if self.parent.squares_left > ENDING {
            self.precedents.record(self.parent.hash_of(removed), Merit(merit.0 - self.parent.merit.0));
        }
        let merit = Merit(merit.0 - doom(board).0);
        self.merits.push(if board.squares_left() == 0 { Merit::of_a_clear(score) } else { merit });
    }

    #[inline(always)]
    fn finish(&mut self) -> impl Iterator<Item = Merit> {
        self.merits.drain(..)
    }
}

#[inline(always)]
fn merit(score: Score, to_come: f32) -> Merit {
    Merit(i64::from(score.0) * Merit::POINT.0 + i64::from((to_come * Merit::POINT.0 as f32) as i32))
}

#[inline(always)]
fn doom(board: &Board) -> Merit {
    Merit(i64::from(board.is_doomed(GroupRule::Classic)) * DOOM * Merit::POINT.0)
}
