//! The worlds and levels of `assets/journey.txt`.

use std::sync::LazyLock;

use super::file::{Design, File};
use crate::game::{Level, Mode, Place};
use crate::rules::{Strip, Twist};
use crate::text::{self, Text};

pub(super) const TEXT: &str = include_str!("../../../../assets/journey.txt");

/// A file with a mistake in it gives no levels. The tests name the mistake.
static FILE: LazyLock<File> = LazyLock::new(|| File::read(TEXT).unwrap_or_default());

/// It is counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct World(usize);

impl World {
    pub const FIRST: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..FILE.worlds.len()).map(Self)
    }

    pub fn of(level: Level) -> Self {
        design(level).map_or(Self::FIRST, |design| Self(design.world))
    }

    pub fn number(self) -> usize {
        self.0 + 1
    }

    pub fn name(self) -> Text {
        let heading = FILE.worlds.get(self.0);
        heading.map(|world| text::content("world", world.id, world.name)).unwrap_or_default()
    }

    /// The twists that no world before it has.
    pub fn twists(self) -> impl Iterator<Item = Twist> {
        Twist::ALL.into_iter().filter(move |&twist| {
            let has_it = |level: &&Design| Twist::all_in(*level.board.rules()).any(|its| its == twist);
            FILE.levels.iter().find(has_it).is_some_and(|first| first.world == self.0)
        })
    }

    /// The world so many steps on, if there is one.
    pub fn moved(self, steps: isize) -> Option<Self> {
        Self::all().nth(self.0.checked_add_signed(steps)?)
    }

    pub fn place(self) -> Place {
        Place(self.0)
    }

    pub fn levels(self) -> impl Iterator<Item = Level> {
        Mode::Journey.levels().filter(move |&level| Self::of(level) == self)
    }
}

pub(super) fn design(level: Level) -> Option<&'static Design<'static>> {
    FILE.levels.get(level.index())
}

pub fn level_count() -> usize {
    FILE.levels.len()
}

pub fn board(level: Level) -> Option<Strip> {
    design(level).map(|design| design.board)
}

/// Such as `ring_3`.
pub(super) fn id(level: Level) -> &'static str {
    design(level).map_or("", |design| design.heading.id)
}

pub fn name(level: Level) -> Text {
    design(level).map(|design| text::content("level", id(level), design.heading.name)).unwrap_or_default()
}

/// The line that nudges toward a level's idea.
pub(super) fn advice(level: Level) -> Option<Text> {
    Some(text::content("advice", id(level), design(level)?.advice?))
}
