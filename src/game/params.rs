//! All that a dealer needs to know. Reset deals the same parameters again, and a mode is a list of them.

use crate::rules::{Board, ColorCount, Grid, GroupRule, Puzzle, Shape, StripRules};
use crate::text::{self, Text};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Difficulty {
    /// A model player who thinks one move ahead often clears it.
    #[default]
    Normal,
    /// The solver clears it.
    Expert,
    /// It has a first move.
    Unfiltered,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Normal, Self::Expert, Self::Unfiltered];

    /// Its name in the records, which may never change.
    pub fn key(self) -> &'static str {
        match self {
            Self::Normal => "normal",
            Self::Expert => "expert",
            Self::Unfiltered => "unfiltered",
        }
    }

    pub fn name(self) -> Text {
        match self {
            Self::Normal => text::normal(),
            Self::Expert => text::expert(),
            Self::Unfiltered => text::unfiltered(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StripParams {
    pub rules: StripRules,
    /// The exact par of every deal. Without one, a strip of any par is dealt.
    pub par: Option<u8>,
}

impl StripParams {
    pub const PLAIN: Self = Self { rules: StripRules::PLAIN, par: None };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GridParams {
    pub shape: Shape,
    pub colors: ColorCount,
    pub difficulty: Difficulty,
}

impl GridParams {
    /// SameGame as it is usually played, with every square drawn by itself.
    pub const CLASSIC: Self = Self {
        shape: Shape::clamped(15, 15, GroupRule::Classic),
        colors: ColorCount::FIVE,
        difficulty: Difficulty::Expert,
    };

    /// A board like those of the Grid run.
    pub const fn square(side: u8, difficulty: Difficulty) -> Self {
        Self { shape: Shape::square(side), colors: ColorCount::FOUR, difficulty }
    }

    /// The parameters that deal boards like `grid`.
    pub fn like(grid: &Grid, difficulty: Difficulty) -> Self {
        // One color or none, as at the end of a game, says nothing about how the board was dealt.
        let colors = ColorCount::new(grid.colors().count()).unwrap_or(ColorCount::FOUR);
        Self { shape: grid.shape(), colors, difficulty }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Params {
    Strip(StripParams),
    Grid(GridParams),
    Tide,
}

impl Params {
    pub fn like(board: &Board, difficulty: Difficulty) -> Self {
        match board {
            Board::Strip(strip) => Self::Strip(StripParams { rules: *strip.rules(), par: None }),
            Board::Grid(grid) => Self::Grid(GridParams::like(grid, difficulty)),
            Board::Tide(_) => Self::Tide,
        }
    }

    pub fn puzzle(&self) -> Puzzle {
        match self {
            Self::Strip(_) => Puzzle::Strip,
            Self::Grid(_) | Self::Tide => Puzzle::Grid,
        }
    }

    pub fn as_grid(&self) -> Option<GridParams> {
        match self {
            Self::Strip(_) | Self::Tide => None,
            Self::Grid(params) => Some(*params),
        }
    }

    /// Strips and Tide have one difficulty only.
    pub fn difficulty(&self) -> Difficulty {
        self.as_grid().map_or(Difficulty::Normal, |params| params.difficulty)
    }

    #[must_use]
    pub fn with_difficulty(self, difficulty: Difficulty) -> Self {
        self.as_grid().map_or(self, |params| Self::Grid(GridParams { difficulty, ..params }))
    }
}
