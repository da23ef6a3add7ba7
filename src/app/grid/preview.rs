//! The board after a move that has not been played.

use crate::app::{Device, Notice};
use crate::rules::{Board, Cell, Grid, Sight, Status};
use crate::text::{self, Text};

pub struct Preview {
    pub grid: Grid,
    pub caption: Notice,
}

impl Preview {
    /// `None` unless there is a group at `cell`.
    pub fn of(board: &Board, cell: Cell) -> Option<Self> {
        if let Some(tide) = board.as_tide() {
            return Self::of_tide(tide.sight().clone(), cell);
        }
        let mut grid = board.as_grid()?.clone();
        grid.play(cell).ok()?;
        let caption = match grid.status() {
            Status::Playing => Notice::plain(text::preview_of_a_move()),
            Status::Won => Notice::good(text::preview_of_a_clear()),
            Status::Stuck => Notice::bad(text::preview_of_no_moves()),
        };
        Some(Self { grid, caption })
    }

    /// It has the wave that the move brings, but never one that the player can't see yet.
    fn of_tide(mut sight: Sight, cell: Cell) -> Option<Self> {
        sight.remove(cell).ok()?;
        let (grid, caption) = match (sight.is_due(), sight.with_wave()) {
            (false, _) => (sight.grid, Notice::plain(text::preview_of_a_move())),
            (true, Some(grid)) => (grid, Notice::plain(text::preview_of_a_wave())),
            (true, None) => (sight.grid, Notice::bad(text::preview_of_an_overflow())),
        };
        Some(Self { grid, caption })
    }
}

/// How to get a preview with `device`.
pub fn advice(device: Device) -> Text {
    match device {
        Device::Mouse | Device::Touch | Device::Buttons => text::preview_by_long_press(),
        Device::Keyboard => text::preview_by_shift(),
        Device::Gamepad => text::preview_by_trigger(),
    }
}
