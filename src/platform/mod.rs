//! All that touches the outside: the window, input devices, sound, files and threads.

mod audio;
mod calendar;
mod clipboard;
mod console;
mod events;
mod files;
mod gamepad;
mod mailbox;
mod shell;
mod start;
mod store;
mod synth;
mod window;
mod worker;
mod xlib;

pub use calendar::today;
pub use console::{VERSION, write_error};
pub use files::read_at_most;
pub use start::{Fatal, garbled_setting, play};
