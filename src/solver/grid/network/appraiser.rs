//! Runs the network on the moves from a position, and does as little of that as it can twice.
//!
//! A position is a sum over its columns, and a move changes few of them. Positions in one beam also have most
//! columns in common, so each column's share is remembered.

use super::layers::{Network, POOLING, Packed, positive};
use super::plan::{Census, Plan};
use super::sight::{Scene, Scenes, Sight};
use super::{Board, Group, SIDE};
use crate::rules::GroupRule;
use crate::solver::grid::Instructions;
use crate::solver::grid::position::mix;

/// At first it remembers so many columns. Narrow passes are many, and would spend their time on clearing more.
pub(super) const FEWEST_SHARES: usize = 1 << 12;
/// Shares are summed in integers, so that the order does not matter. So many of those make 1.
const SHARE_STEPS: f32 = 512.0;
/// A position with this many squares is taken to have a move, without a look.
const SURELY_PLAYING: u16 = 40;

pub struct Appraiser<'a> {
    memory: Memory<'a>,
    /// The plan at the start of the game.
    plan: Plan,
    parent: Parent,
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
        let (shares_before, held_before) = Default::default();
        Self {
            memory: Memory {
                network,
                instructions,
                shares: vec![Share::default(); FEWEST_SHARES],
                sight: Sight::default(),
            },
            plan,
            parent: Parent { plan, held: 0, width: 0, shares_before, held_before },
        }
    }

    /// Starts another game, and keeps what it remembers.
    pub fn follow(&mut self, plan: Plan) {
        self.plan = plan;
    }

    /// Makes room for at least half of so many `columns`. If that takes more room, it forgets all that it knew.
    pub(super) fn remember(&mut self, columns: usize) {
        let shares = &mut self.memory.shares;
        if columns >= 2 * shares.len() {
            *shares = Vec::new();
            shares.resize(columns, Share::default());
        }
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

    /// The plan that is in force in the parent.
    #[inline(always)]
    pub(super) fn plan(&self) -> Plan {
        self.parent.plan
    }

    /// The points that are still to come in the parent, which is `board`.
    #[inline(always)]
    pub(super) fn points_before(&self, board: &Board) -> f32 {
        self.memory.points(&self.parent.shares_before[self.parent.width], &self.parent.plan.census(board))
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

/// The network, with the shares of the columns that it has seen lately.
struct Memory<'a> {
    network: &'a Network,
    instructions: Instructions,
    /// Each scene has one slot, and a newer one takes the place of the older.
    shares: Vec<Share>,
    sight: Sight,
}

/// What a column adds to a position.
#[derive(Clone, Default)]
pub(super) struct Share {
    /// Its whole scene, since a proof cannot rest on a hash. It is never all 0, as the column has squares.
    key: [u64; 3],
    units: Packed,
}

impl Memory<'_> {
    #[inline(always)]
    fn share(&mut self, scene: Scene) -> &Packed {
        let word = |column: usize, more: usize| scene.columns[column].word() | (more as u64) << 48;
        let key = [
            word(0, scene.plan.held.index()),
            word(1, scene.plan.second.index()),
            word(2, scene.sides.into()),
        ];
        let hash = key.into_iter().fold(0, |hash, word| mix(hash ^ word));
        let slot = ((hash >> 32) * self.shares.len() as u64) >> 32;
        let share = &mut self.shares[slot as usize];
        if (share.key[0] ^ key[0]) | (share.key[1] ^ key[1]) | (share.key[2] ^ key[2]) != 0 {
            *share = Share { key, units: work_out(self.network, self.instructions, &scene, &mut self.sight) };
        }
        &share.units
    }

    #[inline(always)]
    fn points(&self, shares: &Packed, census: &Census) -> f32 {
        let position = self.network.position(shares.unpacked(SHARE_STEPS), census);
        self.network.points(&positive(self.network.layers.hidden.apply(&position)), census)
    }
}

#[inline(never)]
fn work_out(network: &Network, instructions: Instructions, scene: &Scene, sight: &mut Sight) -> Packed {
    instructions.run(
        #[inline(always)]
        || {
            scene.look(sight);
            let column = positive(network.layers.column.apply(&network.squares(sight)));
            Packed::rounded(&network.layers.share.apply(&column), SHARE_STEPS * POOLING)
        },
    )
}
