//! Grid: a run of square boards.

use super::runs::Runs;
use super::{Level, Mode, Picture};
use crate::game::{Difficulty, GridParams, Place};
use crate::text;

pub const GRID: Runs = Runs {
    mode: Mode::Grid,
    params,
    about: text::about_grid,
    picture: Picture::Board("grid:2..../0..00/22100/32221/03321", Place(6)),
    invitation: text::grid_is_new,
    label: text::level,
    title: |size| size,
};

/// 5x5, 7x7 and so on to 25x25.
fn params(level: Level) -> Option<GridParams> {
    (level.number() <= 11).then(|| GridParams::square(3 + 2 * level.number(), Difficulty::Normal))
}
