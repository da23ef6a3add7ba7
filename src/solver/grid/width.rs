//! How many positions the beam keeps after each move.

use super::{Clock, Goal};

/// A paced pass plans for at least this many more moves, in case its lines are longer than expected.
const MOVES_IN_HAND: usize = 5;
/// A paced pass starts at this width, before it has anything to measure,
const FIRST_PACED: u64 = 64;
/// and widens by at most this factor a move, since narrow layers are too quick to time well.
const FASTEST_GROWTH: u64 = 32;

#[derive(Clone, Copy)]
pub enum Width<'a> {
    /// So many positions after the first move. The beam widens as the board empties: positions then have fewer
    /// moves, so width is cheap, and it is the last moves that decide a clear.
    From(usize),
    /// As many as there is time for. Every move gets the same time.
    Paced(Pace<'a>),
}

#[derive(Clone, Copy)]
pub struct Pace<'a> {
    pub clock: Clock<'a>,
    /// What the clock is to show when the pass ends.
    pub end: f64,
    /// About how many moves a line has.
    pub moves: usize,
}

/// Where a pass stands before a move.
pub struct Stage {
    pub moves_made: usize,
    /// How many positions the layer has.
    pub positions: usize,
    pub squares_at_start: u16,
    pub squares_left: u16,
}

/// Gives one pass its widths.
pub struct Widths<'a> {
    width: Width<'a>,
    goal: Goal,
    /// The clock at the start of the move before, and how many positions that move was made from.
    before: Option<(f64, usize)>,
}

impl<'a> Widths<'a> {
    pub fn new(width: Width<'a>, goal: Goal) -> Self {
        Self { width, goal, before: None }
    }

    pub fn next(&mut self, stage: &Stage) -> u64 {
        match self.width {
            Width::From(first) => {
                let [start, now] =
                    [stage.squares_at_start, stage.squares_left].map(|count| u64::from(count).pow(2).max(1));
                // Points are won earlier than a clear is.
                let most_times = if self.goal == Goal::Score { 12 } else { 64 };
                first as u64 * start.min(most_times * now) / now
            }
            Width::Paced(Pace { clock, end, moves }) => {
                let now = clock();
                let Some((then, positions)) = self.before.replace((now, stage.positions)) else {
                    return FIRST_PACED;
                };
                let moves_to_make = moves.saturating_sub(stage.moves_made).max(MOVES_IN_HAND);
                let affordable = (end - now) / moves_to_make as f64 / (now - then) * positions as f64;
                (affordable as u64).clamp(1, FASTEST_GROWTH * (stage.positions as u64).max(FIRST_PACED))
            }
        }
    }
}
