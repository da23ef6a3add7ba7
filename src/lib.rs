//! Boxshift: two retro color puzzles in one 1400x200 window.
//!
//! The binary is the product. This library exists for it and for the fuzzer, and is not a stable
//! API. `docs/architecture.md` is the guide to the modules.

// Each front end leaves unused what only the other needs. The native build checks all that is shared.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

// From the top layer down. Each imports only from those below it.
#[cfg(not(target_family = "wasm"))]
mod cli;

#[cfg(not(target_family = "wasm"))]
mod platform;

#[allow(dead_code, reason = "natively it is only checked and tested, and the linker leaves it out")]
mod web;

mod view;

mod sound;

mod app;

mod game;

mod text;

pub mod solver;

pub mod rules;

#[cfg(not(target_family = "wasm"))]
pub use cli::run;

/// What `tests/fuzz` feeds: whatever a reader accepts must come back the same once written.
#[cfg(fuzzing)]
pub mod fuzz {
    use crate::game::save;
    use crate::rules::reader::{ReadOptions, board_list, decode, read_board, read_listed};

    pub fn board(bytes: &[u8]) {
        if let Ok(reading) = read_board(bytes, ReadOptions::default()) {
            assert_eq!(reading.board.to_string().parse(), Ok(reading.board));
        }
        for (line, text) in board_list(&decode(bytes)).unwrap_or_default() {
            if let Ok(reading) = read_listed(line, text, ReadOptions::default()) {
                assert_eq!(reading.board.to_string().parse(), Ok(reading.board));
            }
        }
    }

    pub fn save(bytes: &[u8]) {
        if let Ok(save::Reading { profile: first, .. }) = save::read(bytes) {
            let save::Reading { profile: second, lost } =
                save::read(save::write(&first).unwrap().as_bytes()).unwrap();
            assert!(lost.is_empty(), "{lost:?}");
            // The text may differ, in the order of its keys and in keys that hold their default.
            assert_eq!(
                (second.games, second.records, second.options),
                (first.games, first.records, first.options)
            );
        }
    }
}
