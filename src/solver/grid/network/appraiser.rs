//! Runs the network on the moves from a position, and does as little of that as it can twice.
//!
//! A position is a sum over its columns, and a move changes few of them. Positions in one beam also have most
//! columns in common, so each column's share is remembered.

use super::layers::{Network, POOLING, Packed, positive};
use super::plan::{Census, Plan};
use super::sight::{Scene, Scenes, Sight};
use super::{Board, Group, SIDE};
use crate::rules::{GroupRule, Score};
use crate::solver::grid::Instructions;
use crate::solver::grid::judge::{Aim, Judge, Merit};

/// The shares of 2 to this power columns are remembered. More would not fit in the processor's cache.
const MEMORY_BITS: u32 = 12;
/// Shares are summed in integers, so that the order does not matter. So many of those make 1.
const SHARE_STEPS: f32 = 512.0;
/// A position with this many squares is taken to have a move, without a look.
const SURELY_PLAYING: u16 = 40;
/// So much merit is one point.
const MERIT_A_POINT: f32 = 64.0;

/// A scene, in a form that is quick to compare.
type Key = [u64; 3];

pub struct Appraiser<'a> {
    memory: Memory<'a>,
    /// The plan at the start of the game.
    plan: Plan,
    parent: Parent,
    merits: Vec<Merit>,
}

struct Parent {
    plan: Plan,
    held: u16,
    width: usize,
    /// For each column and for the right edge, the shares of the columns to its left,
    shares_before: [Packed; SIDE + 1],
    /// and how many held squares they have.
    held_before: [u16; SIDE + 1],
}

impl<'a> Appraiser<'a> {
    pub fn with_plan(network: &'a Network, plan: Plan, instructions: Instructions) -> Self {
        let (keys, shares) = (vec![[0; 3]; 1 << MEMORY_BITS], vec![Packed::default(); 1 << MEMORY_BITS]);
        let (shares_before, held_before) = Default::default();
        Self {
            memory: Memory { network, instructions, keys, shares, sight: Sight::default() },
            plan,
            parent: Parent { plan, held: 0, width: 0, shares_before, held_before },
            merits: Vec::new(),
        }
    }

    /// Starts another game, and keeps what it remembers.
    pub fn follow(&mut self, plan: Plan) {
        self.plan = plan;
    }

    /// Makes `board` the parent of the positions that are asked about next.
    #[inline(always)]
    pub fn look_from(&mut self, board: &Board) {
        let (plan, parent) = (self.plan.in_force(board), &mut self.parent);
        (parent.plan, parent.held, parent.width) = (plan, board.counts[plan.held.index()], board.width());
        let (mut scenes, mut shares) = (Scenes::of(board, plan), Packed::default());
        while scenes.column < parent.width {
            shares = shares.with(self.memory.share(scenes.advance()), i16::wrapping_add);
            parent.shares_before[scenes.column] = shares;
            parent.held_before[scenes.column] = scenes.held_passed;
        }
    }

    /// The points that are still to come once `removed` is taken from the parent, or `None` if the game is over.
    #[inline(always)]
    pub fn points_after(&mut self, board: &Board, removed: &Group) -> Option<f32> {
        if board.squares_left() < SURELY_PLAYING && !board.has_a_group(GroupRule::Classic) {
            return None;
        }
        let (plan, parent) = (self.plan.in_force(board), &self.parent);
        let census = plan.census(board);
        // The parent's columns whose scenes the move has changed.
        let (from, to) = if plan == parent.plan && census[0] == parent.held {
            (removed.first.saturating_sub(1), parent.width.min(removed.last + 2))
        } else {
            (0, parent.width)
        };
        let mut shares = parent.shares_before[parent.width]
            .with(&parent.shares_before[to], i16::wrapping_sub)
            .with(&parent.shares_before[from], i16::wrapping_add);
        let mut scenes = Scenes { board, plan, column: from, held_passed: parent.held_before[from] };
        for _ in from..to + board.width() - parent.width {
            shares = shares.with(self.memory.share(scenes.advance()), i16::wrapping_add);
        }
        Some(self.memory.points(&shares, &census))
    }
}

impl<'a> Judge<u16, SIDE> for Appraiser<'a> {
    type Knowledge = &'a Network;

    fn new(network: &'a Network, aim: Aim, start: &Board, instructions: Instructions) -> Self {
        Self::with_plan(network, Plan::holding(aim.held, start), instructions)
    }

    #[inline(always)]
    fn begin_parent(&mut self, parent: &Board) {
        self.look_from(parent);
    }

    #[inline(always)]
    fn add(&mut self, board: &Board, removed: &Group, score: Score) {
        let to_come = (self.points_after(board, removed).unwrap_or(0.0) * MERIT_A_POINT) as i32;
        let merit = Merit(i64::from(score.0) * MERIT_A_POINT as i64 + i64::from(to_come));
        self.merits.push(if board.squares_left() == 0 { Merit::of_a_clear(score) } else { merit });
    }

    #[inline(always)]
    fn finish(&mut self) -> impl Iterator<Item = Merit> {
        self.merits.drain(..)
    }
}

/// The network, with the shares of the columns that it has seen lately.
struct Memory<'a> {
    network: &'a Network,
    instructions: Instructions,
    /// No scene has the key 0, since its column has squares.
    keys: Vec<Key>,
    shares: Vec<Packed>,
    sight: Sight,
}

impl Memory<'_> {
    #[inline(always)]
    fn share(&mut self, scene: Scene) -> &Packed {
        let word = |column: usize, more: usize| {
            let [a, b, c] = scene.columns[column].0;
            u64::from(a) | u64::from(b) << 16 | u64::from(c) << 32 | (more as u64) << 48
        };
        let key = [
            word(0, scene.plan.held.index()),
            word(1, scene.plan.second.index()),
            word(2, scene.sides.into()),
        ];
        let mix = |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let slot = (key.into_iter().fold(0, mix) >> (u64::BITS - MEMORY_BITS)) as usize;
        let [a, b, c] = self.keys[slot];
        if (a ^ key[0]) | (b ^ key[1]) | (c ^ key[2]) != 0 {
            self.keys[slot] = key;
            self.work_out(slot, &scene);
        }
        &self.shares[slot]
    }

    #[inline(never)]
    fn work_out(&mut self, slot: usize, scene: &Scene) {
        let Self { network, sight, shares, .. } = self;
        self.instructions.run(
            #[inline(always)]
            || {
                scene.look(sight);
                let column = positive(network.layers.column.apply(&network.squares(sight)));
                shares[slot] = Packed::rounded(&network.layers.share.apply(&column), SHARE_STEPS * POOLING);
            },
        );
    }

    #[inline(always)]
    fn points(&self, shares: &Packed, census: &Census) -> f32 {
        let position = self.network.position(shares.unpacked(SHARE_STEPS), census);
        self.network.points(&positive(self.network.layers.hidden.apply(&position)), census)
    }
}
