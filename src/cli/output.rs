//! Answers on standard output, and progress on a terminal's standard error.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use serde::Serialize;

use crate::text::Text;

/// Work that ends sooner shows no progress.
const PATIENCE: Duration = Duration::from_millis(400);

/// Prints an answer for people, or as one line of JSON.
pub fn print(answer: &(impl Display + Serialize), json: bool) -> io::Result<()> {
    let text = if json { serde_json::to_string(answer)? } else { answer.to_string() };
    writeln!(io::stdout(), "{text}")
}

pub fn spelled(moves: &[impl ToString]) -> Vec<String> {
    moves.iter().map(ToString::to_string).collect()
}

pub struct Progress {
    bar: ProgressBar,
    start: Instant,
}

impl Progress {
    pub fn new(doing: Text, length: u64) -> Self {
        let style = ProgressStyle::with_template("{msg} [{bar:30}] {percent}%")
            .unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = ProgressBar::with_draw_target(Some(length), ProgressDrawTarget::stderr());
        Self {
            bar: bar.with_style(style.progress_chars("#-")).with_message(doing.to_string()),
            start: Instant::now(),
        }
    }

    pub fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    pub fn set(&self, done: u64) {
        if self.elapsed() > PATIENCE {
            self.bar.set_position(done);
        }
    }

    /// Takes the bar away while `print` writes.
    pub fn around<T>(&self, print: impl FnOnce() -> T) -> T {
        if self.elapsed() > PATIENCE { self.bar.suspend(print) } else { print() }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
