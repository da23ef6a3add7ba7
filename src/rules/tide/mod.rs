//! Tide: a grid that waves of new columns keep filling from the right, until one does not fit.

#[cfg(test)]
mod tests;
mod waves;

pub use waves::{WaveSeed, Weather};

use super::{Cell, Grid, GroupRule, IllegalMove, Score, Shape, Status};

const ROWS: u8 = 4;
const WAVE_COLUMNS: u8 = 4;

/// A game of Tide. Until it has overflowed, its grid has a group.
///
/// ```
/// # use boxshift::rules::{Tide, WaveSeed};
/// let mut tide = Tide::new(WaveSeed(1));
/// for moves_left in [3, 2, 1] {
///     assert_eq!((tide.waves(), tide.sight().moves_to_wave), (0, moves_left));
///     let (cell, _) = tide.grid().groups()[0];
///     tide.play(cell)?;
/// }
/// assert_eq!((tide.waves(), tide.sight().moves_to_wave), (1, 3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tide {
    seed: WaveSeed,
    /// How many have come in.
    waves: u32,
    sight: Sight,
}

/// All of a game that the player can see. A hint and a preview know no more.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sight {
    pub grid: Grid,
    pub wave: Grid,
    /// At 0 the wave is due.
    pub moves_to_wave: u8,
}

/// How near a board is to overflowing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Danger {
    #[default]
    None,
    /// There is room for two more waves.
    Low,
    /// There is room for one.
    High,
    /// There is no room for the next.
    Full,
}

impl Sight {
    /// Removes a group, and leaves the wave waiting even if it is due.
    pub fn remove(&mut self, cell: Cell) -> Result<Score, IllegalMove> {
        let points = self.grid.play(cell)?;
        let has_a_group = self.grid.status() == Status::Playing;
        self.moves_to_wave = if has_a_group { self.moves_to_wave.saturating_sub(1) } else { 0 };
        Ok(points)
    }

    pub fn is_due(&self) -> bool {
        self.moves_to_wave == 0
    }

    /// The grid with the wave in it, if that fits.
    pub fn with_wave(&self) -> Option<Grid> {
        self.grid.joined(&self.wave)
    }

    /// How many columns have to go before the wave fits.
    pub fn excess(&self) -> u8 {
        self.grid.columns_left().saturating_sub(Tide::MOST_COLUMNS)
    }

    pub fn danger(&self) -> Danger {
        match Tide::SHAPE.width().saturating_sub(self.grid.columns_left()) / WAVE_COLUMNS {
            0 => Danger::Full,
            1 => Danger::High,
            2 => Danger::Low,
            _ => Danger::None,
        }
    }
}

impl Tide {
    pub const SHAPE: Shape = Shape::clamped(28, ROWS, GroupRule::Threes);
    pub const MOVES_A_WAVE: u8 = 3;
    /// A wave fits while no more columns than this have squares.
    pub const MOST_COLUMNS: u8 = Self::SHAPE.width() - WAVE_COLUMNS;

    pub fn new(seed: WaveSeed) -> Self {
        let grid = Grid::empty(Self::SHAPE);
        let grid = grid.joined(&seed.first_columns()).unwrap_or(grid);
        Self { seed, waves: 0, sight: Sight { grid, wave: seed.wave(1), moves_to_wave: Self::MOVES_A_WAVE } }
    }

    /// The game of `seed` from some point on. `None` if no game can stand so.
    pub fn resumed(seed: WaveSeed, waves: u32, grid: Grid, moves_to_wave: u8) -> Option<Self> {
        let sight = Sight { grid, wave: seed.wave(waves.checked_add(1)?), moves_to_wave };
        let is_at_rest = match moves_to_wave {
            0 => sight.excess() > 0,
            1..=Self::MOVES_A_WAVE => sight.grid.status() == Status::Playing,
            _ => false,
        };
        (is_at_rest && sight.grid.shape() == Self::SHAPE).then_some(Self { seed, waves, sight })
    }

    pub fn seed(&self) -> WaveSeed {
        self.seed
    }

    /// How many waves it has survived.
    pub fn waves(&self) -> u32 {
        self.waves
    }

    pub fn sight(&self) -> &Sight {
        &self.sight
    }

    pub fn grid(&self) -> &Grid {
        &self.sight.grid
    }

    /// That of the next wave.
    pub fn weather(&self) -> Weather {
        Weather::of_wave(self.waves.saturating_add(1))
    }

    /// Whether a wave has come that did not fit, which ends the game.
    pub fn has_overflowed(&self) -> bool {
        self.sight.is_due()
    }

    /// Whether a wave has come since `earlier`, even one that did not fit.
    pub fn has_had_a_wave_since(&self, earlier: &Self) -> bool {
        (self.waves, self.has_overflowed()) > (earlier.waves, earlier.has_overflowed())
    }

    /// It can't be won.
    pub fn status(&self) -> Status {
        if self.has_overflowed() { Status::Stuck } else { Status::Playing }
    }

    /// Removes the group at `cell`, lets in every wave that is due, and returns the group's points. An
    /// illegal move changes nothing.
    pub fn play(&mut self, cell: Cell) -> Result<Score, IllegalMove> {
        if self.has_overflowed() {
            return Err(IllegalMove::Overflowed);
        }
        let points = self.sight.remove(cell)?;
        while self.sight.is_due()
            && let Some(grid) = self.sight.with_wave()
        {
            self.waves = self.waves.saturating_add(1);
            let moves_to_wave = if grid.status() == Status::Playing { Self::MOVES_A_WAVE } else { 0 };
            self.sight = Sight { grid, wave: self.seed.wave(self.waves.saturating_add(1)), moves_to_wave };
        }
        Ok(points)
    }
}
