//! A run: the eleven levels from 5x5 to 25x25.

use serde::{Deserialize, Serialize};

use crate::rules::{Score, Shape};

/// A level, known by the side of its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Level(u8);

impl Level {
    pub const FIRST: Self = Self(5);
    pub const COUNT: u8 = 11;

    pub fn all() -> impl Iterator<Item = Self> {
        std::iter::successors(Some(Self::FIRST), |level| level.next())
    }

    /// The level that is played on boards of `shape`, if any is.
    pub fn of(shape: Shape) -> Option<Self> {
        Self::all().find(|level| level.shape() == shape)
    }

    pub fn next(self) -> Option<Self> {
        (self.0 < 25).then_some(Self(self.0 + 2))
    }

    pub fn shape(self) -> Shape {
        Shape::square(self.0)
    }

    /// From 1 to [`Self::COUNT`].
    pub fn number(self) -> u8 {
        (self.0 - Self::FIRST.0) / 2 + 1
    }
}

impl TryFrom<u8> for Level {
    type Error = String;

    fn try_from(side: u8) -> Result<Self, String> {
        Self::all().find(|level| level.0 == side).ok_or_else(|| format!("no level has side {side}"))
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level.0
    }
}

/// Tells runs apart, so that one that is finished twice is recorded once. It has 32 bits, which
/// every JSON reader keeps exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RunId(pub u32);

/// What the boards of a run have added up to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    /// `None` for a run that began with a loaded board, which stays outside the records.
    pub id: Option<RunId>,
    pub total: Score,
    /// How many of its boards were cleared.
    pub cleared: u8,
    pub hinted: bool,
}

impl Run {
    pub fn new(id: RunId) -> Self {
        Self { id: Some(id), ..Self::default() }
    }

    #[must_use]
    pub fn with_board(self, score: Score, cleared: bool, hinted: bool) -> Self {
        Self {
            id: self.id,
            total: self.total + score,
            cleared: self.cleared.saturating_add(cleared.into()),
            hinted: self.hinted || hinted,
        }
    }
}
