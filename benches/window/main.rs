//! Measures the real window under Xvfb. `docs/performance.md` has the methods and the figures.
//!
//! `cargo bench --bench window` compares it with Simon Tatham's Same Game, and
//! `cargo bench --bench window -- soak` plays at random for ten minutes and prints its memory.
#![cfg_attr(target_os = "linux", expect(clippy::unwrap_used, clippy::expect_used, clippy::print_stdout))]

#[cfg(target_os = "linux")]
#[path = "../../tests/window/display.rs"]
mod display;
#[cfg(target_os = "linux")]
#[path = "../../tests/window/game.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod game;
#[cfg(target_os = "linux")]
mod load;
#[cfg(target_os = "linux")]
mod peer;

#[cfg(target_os = "linux")]
fn main() {
    let display = display::Display::new(1400, 600);
    if std::env::args().any(|argument| argument == "soak") {
        return load::soak(&display);
    }
    peer::compare(&display);
    load::idle(&display);
    load::frames(&display);
}

#[cfg(not(target_os = "linux"))]
fn main() -> Result<(), &'static str> {
    Err("this benchmark needs Linux and Xvfb")
}
