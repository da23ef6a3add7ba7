//! The game in a browser. The script in `page` owns the devices, and this module decides what they mean.
//!
//! All but `exports` is plain Rust, so it is tested natively. `docs/web.md` is the guide.

#[cfg(any(test, target_family = "wasm"))]
mod canvas;
#[cfg(target_family = "wasm")]
mod exports;
mod gamepad;
mod keys;
mod pointer;
mod protocol;
mod shell;
mod speaker;
mod store;
#[cfg(test)]
mod tests;
mod words;
mod workers;
