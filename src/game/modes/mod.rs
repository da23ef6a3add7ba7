//! The modes. Each is a row of one table, which says what boards it deals and in what order.

pub mod journey;

use std::fmt;

use super::{Difficulty, GridParams, Params, StripParams};
use crate::rules::{ColorCount, GroupRule, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mode {
    Strip,
    Journey,
    Grid,
    Wide,
    Daily,
    Custom,
}

/// How the boards of a mode follow each other.
#[derive(Clone, Copy)]
pub enum Course {
    /// One board after another, all alike.
    Endless(Params),
    /// Levels that stand by themselves. A win opens the next.
    Levels(fn(Level) -> Option<Params>),
    /// Levels whose scores add up. The next one comes whether or not a board is cleared.
    Run(fn(Level) -> Option<Params>),
    /// The boards of a date.
    Days,
    /// Boards as the player has set them up.
    Chosen,
}

impl Mode {
    pub const ALL: [Self; 6] =
        [Self::Strip, Self::Journey, Self::Grid, Self::Wide, Self::Daily, Self::Custom];

    /// Its name in saves, which may never change, and its course.
    fn row(self) -> (&'static str, Course) {
        match self {
            Self::Strip => ("strip", Course::Endless(Params::Strip(StripParams::PLAIN))),
            Self::Journey => ("journey", Course::Levels(|level| journey::recipe(level).map(Params::Strip))),
            Self::Grid => ("grid", Course::Run(square_level)),
            Self::Wide => ("wide", Course::Run(wide_level)),
            Self::Daily => ("daily", Course::Days),
            Self::Custom => ("custom", Course::Chosen),
        }
    }

    pub fn key(self) -> &'static str {
        self.row().0
    }

    pub(super) fn course(self) -> Course {
        self.row().1
    }

    pub fn is_run(self) -> bool {
        matches!(self.course(), Course::Run(_))
    }

    /// What `level` deals on Normal, if this mode has such a level.
    pub fn params(self, level: Level) -> Option<Params> {
        match self.course() {
            Course::Levels(params) | Course::Run(params) => params(level),
            Course::Endless(_) | Course::Days | Course::Chosen => None,
        }
    }

    /// The shape of a level that is a grid.
    pub fn shape(self, level: Level) -> Option<Shape> {
        Some(self.params(level)?.as_grid()?.shape)
    }

    pub fn levels(self) -> impl Iterator<Item = Level> {
        (0..u8::MAX).map(Level).take_while(move |&level| self.params(level).is_some())
    }
}

/// 5x5, 7x7 and so on to 25x25.
fn square_level(level: Level) -> Option<Params> {
    (level.0 < 11).then(|| Params::Grid(GridParams::square(5 + 2 * level.0, Difficulty::Normal)))
}

/// 21x3, 28x4 and so on to 56x8, which all have the window's proportions.
fn wide_level(level: Level) -> Option<Params> {
    (level.0 < 6).then(|| {
        let shape = Shape::clamped(7 * (3 + level.0), 3 + level.0, GroupRule::Threes);
        Params::Grid(GridParams { shape, colors: ColorCount::THREE, difficulty: Difficulty::Normal })
    })
}

/// A board's place in its mode. It displays as its number, which is counted from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

impl Level {
    pub const FIRST: Self = Self(0);

    pub const fn numbered(number: u8) -> Self {
        Self(number.saturating_sub(1))
    }

    pub fn number(self) -> u8 {
        self.0.saturating_add(1)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    #[must_use]
    pub fn next(self) -> Self {
        Self(self.number())
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.number().fmt(f)
    }
}
