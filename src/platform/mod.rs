//! All that touches the outside: the window, input devices, sound, files and threads.

mod calendar;
mod canvas;
mod clipboard;
mod console;
mod events;
mod fatal;
mod files;
mod full_screen;
mod gamepad;
mod keys;
mod mailbox;
mod memory;
mod queue;
mod quiet;
#[cfg(test)]
mod sdl_thread;
mod shell;
mod signals;
mod speaker;
mod start;
mod store;
mod summary;
mod window;
mod worker;
mod xlib;

pub use calendar::today;
#[cfg(test)]
pub use canvas::add_glyphs;
pub use console::{VERSION, write_error};
pub use fatal::Fatal;
pub use files::read_at_most;
pub use start::{Launch, garbled_setting, play};
