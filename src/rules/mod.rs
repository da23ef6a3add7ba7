//! The two boards, their moves, scoring and board text.

mod board;
mod color;
mod grid;
pub mod reader;
#[cfg(test)]
pub mod reference;
mod score;
mod split_mix;
mod strip;
mod tide;

pub use board::{Board, IllegalMove, Move, Puzzle, Standing, Status};
pub use color::{Color, ColorCount};
pub use grid::{Cell, Grid, Group, GroupRule, Shape};
pub use score::Score;
pub(crate) use split_mix::SplitMix;
pub use strip::{BoxIndex, BoxSet, Pattern, Reach, Rows, Strip, StripRules, Twist};
pub use tide::{Danger, Sight, Tide, WaveSeed, Weather};
