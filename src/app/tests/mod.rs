//! Scripted play through the real state machine.

mod controls;
mod hints;
mod monkey;
mod player;
mod records;
mod transitions;
mod undo;

pub use player::Player;
