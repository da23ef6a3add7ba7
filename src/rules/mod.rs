//! The two boards, their moves, scoring and board text.

mod board;
mod color;
mod grid;
mod puzzle;
mod reader;
#[cfg(test)]
pub mod reference;
mod score;
mod strip;

pub use board::{Board, Kind};
pub use color::Color;
pub use grid::{Cell, Grid, Group, GroupRule, Shape};
pub use puzzle::{IllegalMove, Puzzle, Standing, Status};
pub use reader::{MAX_INPUT, ReadError, decode, read_board};
pub use score::Score;
pub use strip::{BoxIndex, Strip};
