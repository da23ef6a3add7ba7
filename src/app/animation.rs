//! Time, and the motion that shows a move. The move itself has always happened already.

use std::ops::Add;
use std::time::Duration;

use super::{App, Effect, Screen};
use crate::rules::{BoxIndex, Cell, Grid, Group, Score, Strip};

const CELEBRATION: Duration = Duration::from_millis(1800);

/// The time since the program started.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment(pub Duration);

impl Moment {
    pub fn since(self, earlier: Self) -> Duration {
        self.0.saturating_sub(earlier.0)
    }
}

impl Add<Duration> for Moment {
    type Output = Self;

    fn add(self, duration: Duration) -> Self {
        Self(self.0.saturating_add(duration))
    }
}

#[derive(Clone, Debug)]
pub enum Motion {
    /// The boxes around `slot` turn from their colors `before`.
    Turn { slot: BoxIndex, before: Strip },
    /// `group` goes light gray, then the squares of `before` fall and slide left.
    Collapse { before: Box<Grid>, group: Group, clicked: Cell, points: Score },
    /// A new board comes in.
    Deal,
}

impl Motion {
    fn length(&self) -> Duration {
        Duration::from_millis(match self {
            Self::Turn { .. } => 160,
            Self::Collapse { .. } => 320,
            Self::Deal => 200,
        })
    }
}

pub struct Animation {
    motion: Motion,
    start: Moment,
}

impl App {
    pub(super) fn animate(&mut self, motion: Motion) {
        if !self.game.options.reduced_motion {
            self.animation = Some(Animation { motion, start: self.now });
        }
    }

    /// Lets time pass. A clock that jumps back is taken to stand still.
    pub(super) fn advance_to(&mut self, now: Moment) {
        let was_moving = self.is_moving();
        self.now = self.now.max(now);
        if was_moving && !self.is_moving() {
            self.emit(Effect::Redraw);
        }
        if self.deadline().is_some_and(|deadline| deadline <= self.now) {
            self.go_on();
            self.grant_wish();
        }
    }

    fn progress(&self, start: Moment, length: Duration) -> Option<f32> {
        let passed = self.now.since(start);
        (passed < length).then(|| passed.div_duration_f32(length))
    }

    /// What is in motion, and how far along it is, from 0 up to 1.
    pub fn motion(&self) -> Option<(&Motion, f32)> {
        let Animation { motion, start } = self.animation.as_ref()?;
        Some((motion, self.progress(*start, motion.length())?))
    }

    /// How far along the Win screen's confetti is, from 0 up to 1.
    pub fn celebration(&self) -> Option<f32> {
        match self.screen {
            Screen::Win(win) if win.festive && self.overlay.is_none() => {
                self.progress(win.since, CELEBRATION)
            }
            _ => None,
        }
    }

    /// Whether the picture changes by itself, and so needs frames.
    pub fn is_moving(&self) -> bool {
        self.motion().is_some() || self.celebration().is_some()
    }

    /// When an update is due even if nothing else happens. An overlay holds the game still.
    pub fn deadline(&self) -> Option<Moment> {
        self.pause_ends.filter(|_| self.overlay.is_none())
    }
}
