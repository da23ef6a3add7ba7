//! Tide's waves, and the schedule by which they grow harder.
//!
//! A save holds a game's seed and its moves. So a seed must give the same waves in every release, and
//! nothing here may change.

use super::{ROWS, WAVE_COLUMNS};
use crate::rules::{Color, ColorCount, Grid, GroupRule, Shape, SplitMix, Status};

const FIRST_COLUMNS: u8 = 14;

/// The stages of a game, from the easiest to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weather {
    Ripples,
    Swell,
    Surf,
    Storm,
    Flood,
}

impl Weather {
    pub const ALL: [Self; 5] = [Self::Ripples, Self::Swell, Self::Surf, Self::Storm, Self::Flood];

    /// Its first wave, its colors, and the percent of its squares that copy the one below them.
    fn row(self) -> (u32, ColorCount, usize) {
        match self {
            Self::Ripples => (1, ColorCount::THREE, 62),
            Self::Swell => (11, ColorCount::THREE, 57),
            Self::Surf => (36, ColorCount::THREE, 44),
            Self::Storm => (51, ColorCount::FOUR, 55),
            Self::Flood => (66, ColorCount::FOUR, 25),
        }
    }

    /// That of the wave with this number. Waves are counted from 1.
    pub fn of_wave(number: u32) -> Self {
        Self::ALL.into_iter().rfind(|weather| weather.first_wave() <= number).unwrap_or(Self::Ripples)
    }

    pub fn first_wave(self) -> u32 {
        self.row().0
    }

    pub fn colors(self) -> ColorCount {
        self.row().1
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.into_iter().find(|&later| later > self)
    }

    /// A square that does not copy differs from the one to its left. That makes more small upright groups than
    /// there are moves, so which of them to take is what decides a game.
    fn draw(self, columns: u8, random: &mut SplitMix) -> Grid {
        let ((_, colors, lean), rows) = (self.row(), usize::from(ROWS));
        let mut squares: Vec<Color> = Vec::new();
        Grid::filled(Shape::clamped(columns, ROWS, GroupRule::Threes), || {
            let below = squares.last().filter(|_| !squares.len().is_multiple_of(rows));
            let left = squares.len().checked_sub(rows).map(|index| squares[index]);
            let color = below.copied().filter(|_| random.below(100) < lean).unwrap_or_else(|| {
                let others: Vec<_> = colors.iter().filter(|&color| Some(color) != left).collect();
                others[random.below(others.len())]
            });
            squares.push(color);
            color
        })
    }
}

/// All the squares that a game will ever have follow from this, whatever is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WaveSeed(pub u32);

impl WaveSeed {
    /// Waves are counted from 1.
    pub fn wave(self, number: u32) -> Grid {
        Weather::of_wave(number).draw(WAVE_COLUMNS, &mut self.generator(number))
    }

    /// The columns that a game starts with. They have a group.
    pub(super) fn first_columns(self) -> Grid {
        let random = &mut self.generator(0);
        loop {
            let columns = Weather::Ripples.draw(FIRST_COLUMNS, random);
            if columns.status() == Status::Playing {
                return columns;
            }
        }
    }

    fn generator(self, wave: u32) -> SplitMix {
        SplitMix(u64::from(self.0) << 32 | u64::from(wave))
    }
}
