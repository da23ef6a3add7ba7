//! Measures the real window under Xvfb. `docs/performance.md` has the methods and the figures.
//!
//! `cargo bench --bench window -- [peer|idle|frames|soak]`. Without a name it runs all but the soak,
//! which plays at random for ten minutes.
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
    match std::env::args().skip(1).find(|argument| !argument.starts_with("--")).as_deref() {
        None => [peer::compare, load::idle, load::frames].iter().for_each(|part| part(&display)),
        Some("peer") => peer::compare(&display),
        Some("idle") => load::idle(&display),
        Some("frames") => load::frames(&display),
        Some("soak") => load::soak(&display),
        Some(other) => panic!("{other} is none of peer, idle, frames and soak"),
    }
}

#[cfg(not(target_os = "linux"))]
fn main() -> Result<(), &'static str> {
    Err("this benchmark needs Linux and Xvfb")
}
