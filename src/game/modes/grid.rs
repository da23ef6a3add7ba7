//! Grid: a run of square boards.

use super::runs::Runs;
use super::{Level, Mode};
use crate::game::{Difficulty, GridParams};
use crate::text;

pub const GRID: Runs = Runs {
    mode: Mode::Grid,
    params,
    about: text::about_grid,
    picture: "grid:2..../0..00/22100/32221/03321",
    invitation: text::grid_is_new,
    label: text::level,
    title: |size| size,
};

/// 5x5, 7x7 and so on to 25x25.
fn params(level: Level) -> Option<GridParams> {
    (level.number() <= 11).then(|| GridParams::square(3 + 2 * level.number(), Difficulty::Normal))
}
