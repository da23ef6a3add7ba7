//! Wide: a run of boards that are shaped like the window.

use super::runs::Runs;
use super::{Level, Mode, Picture};
use crate::game::{Difficulty, GridParams, Place};
use crate::rules::{ColorCount, GroupRule, Shape};
use crate::text;

pub const WIDE: Runs = Runs {
    mode: Mode::Wide,
    params,
    about: text::about_wide,
    picture: Picture::Board("grid:2101...012/11220.2210/0011220120", Place(1)),
    invitation: text::wide_is_new,
    label: text::wide_level,
    title: |size| Some(size.map_or_else(text::wide, text::title_wide)),
};

/// 21x3, 28x4 and so on to 56x8.
fn params(level: Level) -> Option<GridParams> {
    (level.number() <= 6).then(|| {
        let rows = 2 + level.number();
        let shape = Shape::clamped(7 * rows, rows, GroupRule::Threes);
        GridParams { shape, colors: ColorCount::THREE, difficulty: Difficulty::Normal }
    })
}
