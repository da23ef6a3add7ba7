//! Scripted play through the real state machine.

mod controls;
mod daily;
mod facts;
mod games;
mod hints;
mod modes;
mod monkey;
mod music;
mod pages;
mod pending;
mod player;
mod pointing;
mod records;
mod review;
mod transitions;
mod undo;

pub use player::{Player, TODAY, every_layer, start};
