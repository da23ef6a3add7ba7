//! The console's list of what works. It waits for the sound device, which the game does not.

use std::time::{Duration, Instant};

use super::console;
use super::quiet::Quiet;
use crate::text::{self, Finding, Text};

const LONGEST_WAIT: Duration = Duration::from_secs(3);

/// It is printed when it is dropped, at the latest.
pub struct Summary {
    pub findings: Vec<Finding>,
    /// What has happened since, and must not come before it.
    pub later: Vec<Text>,
    pub has_window: bool,
    pub due: Instant,
    quiet: Option<Quiet>,
}

impl Summary {
    pub fn begin() -> Self {
        let due = Instant::now() + LONGEST_WAIT;
        Self { findings: Vec::new(), later: Vec::new(), has_window: false, due, quiet: Quiet::begin() }
    }
}

impl Drop for Summary {
    fn drop(&mut self) {
        self.quiet = None;
        self.findings.sort_by_key(|(part, _)| *part);
        console::say(text::summary(&self.findings, self.has_window));
        self.later.drain(..).for_each(console::say);
    }
}
