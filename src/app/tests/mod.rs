//! Scripted play through the real state machine.

mod browser;
mod characters;
mod controls;
mod daily;
mod facts;
mod games;
mod hints;
mod journey;
mod keyboards;
mod languages;
mod modes;
mod monkey;
mod music;
mod pages;
mod pending;
mod player;
mod pointing;
mod preview;
mod records;
mod review;
mod save;
mod signs;
mod tide;
mod transitions;
mod twists;
mod undo;
mod walk;

pub use player::{Player, TODAY, start};
pub use walk::{Visit, every_layer};
