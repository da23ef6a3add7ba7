//! The real binary in a real window, under Xvfb, with real clicks and keys.
//!
//! These need more than SDL, so plain `cargo test` lists them as ignored. `scripts/test` runs them.
#![cfg(target_os = "linux")]
#![expect(clippy::unwrap_used, clippy::expect_used)]

mod desktop;
mod display;
mod full_screen;
mod game;
mod languages;
mod layouts;
mod playing;
mod pulseaudio;
mod saving;
mod sharing;
mod sound;
mod wayland;

/// A screen that the window just fills, and an empty data folder.
fn setup() -> (display::Display, tempfile::TempDir) {
    (display::Display::new(1400, 200), tempfile::tempdir().unwrap())
}

/// Box 1 clicked any number of times never wins this.
const ENDLESS: &str = "--board strip:0120120";
