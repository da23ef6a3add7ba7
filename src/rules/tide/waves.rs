//! Tide's waves, and the schedule by which they grow harder.
//!
//! A save holds a game's seed and its moves. So a seed must give the same waves in every release, and
//! nothing here may change.

use super::{ROWS, WAVE_COLUMNS};
use crate::rules::{Color, ColorCount, Grid, GroupRule, Shape, SplitMix, Status};

const FIRST_COLUMNS: u8 = 14;
/// Of the squares that copy a neighbor, so many percent copy the one below. Upright pairs outlast a fall,
/// and whole columns are what makes room.
const UPRIGHT: usize = 85;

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

    /// Its first wave, its colors, and the percent of its squares that copy a neighbor.
    fn row(self) -> (u32, ColorCount, usize) {
        match self {
            Self::Ripples => (1, ColorCount::THREE, 25),
            Self::Swell => (6, ColorCount::THREE, 16),
            Self::Surf => (36, ColorCount::THREE, 10),
            Self::Storm => (51, ColorCount::FOUR, 25),
            Self::Flood => (66, ColorCount::FOUR, 0),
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

    fn draw(self, columns: u8, random: &mut SplitMix) -> Grid {
        let ((_, colors, lean), rows) = (self.row(), usize::from(ROWS));
        let mut squares: Vec<Color> = Vec::new();
        Grid::filled(Shape::clamped(columns, ROWS, GroupRule::Threes), || {
            let below = squares.last().filter(|_| !squares.len().is_multiple_of(rows));
            let left = squares.len().checked_sub(rows).map(|index| &squares[index]);
            let neighbor = if random.below(100) < UPRIGHT { below.or(left) } else { left.or(below) };
            let copied = neighbor.copied().filter(|_| random.below(100) < lean);
            let color = copied.unwrap_or_else(|| Color::ALL[random.below(colors.get())]);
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
