//! The modes. Each answers for itself in a file of its own, and has a row in the table here.

mod behavior;
pub mod custom;
pub mod daily;
mod grid;
pub mod journey;
pub mod loaded;
mod practice;
pub mod runs;
mod strip;
pub mod tide;
mod wide;

use std::fmt;

pub use behavior::{Behavior, Card, Chooser, Picture};

use super::Params;
use crate::rules::Shape;
use crate::text::{self, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mode {
    Strip,
    Journey,
    Grid,
    Wide,
    Tide,
    Daily,
    Custom,
    Practice,
    Loaded,
}

impl Mode {
    /// Those with a card, in the order of the menu.
    pub const ALL: [Self; 7] =
        [Self::Strip, Self::Journey, Self::Grid, Self::Wide, Self::Tide, Self::Daily, Self::Custom];

    /// Those that are played under the card of another.
    const GUESTS: [Self; 2] = [Self::Practice, Self::Loaded];

    /// Its key in saves and on the command line, which may never change, its name, and its behavior.
    fn row(self) -> (&'static str, fn() -> Text, &'static dyn Behavior) {
        match self {
            Self::Strip => ("strip", text::strip, &strip::Strip),
            Self::Journey => ("journey", text::journey, &journey::Journey),
            Self::Grid => ("grid", text::grid, &grid::GRID),
            Self::Wide => ("wide", text::wide, &wide::WIDE),
            Self::Tide => ("tide", text::tide, &tide::Tide),
            Self::Daily => ("daily", text::daily, &daily::Daily),
            Self::Custom => ("custom", text::custom, &custom::Custom),
            Self::Practice => ("practice", text::practice, &practice::Practice),
            Self::Loaded => ("loaded", text::loaded, &loaded::Loaded),
        }
    }

    pub fn key(self) -> &'static str {
        self.row().0
    }

    pub fn with_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().chain(Self::GUESTS).find(|mode| mode.key() == key)
    }

    pub fn name(self) -> Text {
        self.row().1()
    }

    pub fn behavior(self) -> &'static dyn Behavior {
        self.row().2
    }

    pub fn is_run(self) -> bool {
        self.behavior().chooser() == Some(Chooser::Sizes)
    }

    pub fn params(self, level: Level) -> Option<Params> {
        self.behavior().params(level)
    }

    /// The shape of a level that is a grid.
    pub fn shape(self, level: Level) -> Option<Shape> {
        Some(self.params(level)?.as_grid()?.shape)
    }

    pub fn levels(self) -> impl Iterator<Item = Level> {
        (0..u8::MAX).map(Level).take_while(move |&level| self.params(level).is_some())
    }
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
