//! The slow judge: a small neural network that estimates the points still to come in a game of SameGame.
//!
//! Each square is described by the facts of its surroundings, each column by its squares, and the position by its
//! columns and the counts of its colors. The parts are public for `cargo bench --bench learn`.

mod appraiser;
mod forecaster;
pub mod layers;
mod plan;
mod precedents;
pub mod sight;
#[cfg(test)]
mod tests;

pub use appraiser::Appraiser;
pub(super) use forecaster::{Forecaster, Means};
pub use plan::{Census, Plan};
pub(super) use precedents::Precedents;

pub use super::position::Foundation;
use super::position::{Blob, Position};
use crate::rules::{Grid, GroupRule};

/// The most columns and rows that it can judge.
pub const SIDE: usize = 16;
/// It has not learned from boards with fewer colors.
const FEWEST_COLORS: usize = 4;

pub type Board = Position<u16, SIDE>;
pub type Group = Blob<u16, SIDE>;

/// Whether `grid` has the rule and the colors that the network has learned from, and fits it.
pub(super) fn knows(grid: &Grid) -> bool {
    grid.shape().rule == GroupRule::Classic
        && grid.squares().all(|(cell, _)| usize::from(cell.column.max(cell.row)) < SIDE)
        && grid.colors().count() >= FEWEST_COLORS
}
