//! One picture of the window, as filled rectangles that are sorted into narrow columns.
//!
//! A column stays in the processor's cache while it is drawn, and one that has not changed since the
//! last frame need not be drawn at all.

use super::Rgb;
use crate::app::Area;

/// SDL's software renderer writes wider rectangles past the cache, and then stalls on every pixel
/// that is drawn over or beside them.
const COLUMN_WIDTH: i32 = 15;

#[derive(Default)]
pub struct Frame {
    columns: Vec<Vec<(Rgb, Area)>>,
}

impl Frame {
    /// `area` is in the window's pixels, and not left of its edge.
    pub(super) fn fill(&mut self, area: Area, color: Rgb) {
        if area.width <= 0 || area.height <= 0 {
            return;
        }
        let [first, last] = [area.x, area.right() - 1].map(|x| (x / COLUMN_WIDTH).max(0) as usize);
        if self.columns.len() <= last {
            self.columns.resize_with(last + 1, Vec::new);
        }
        for index in first..=last {
            let part = area.within(Area { x: index as i32 * COLUMN_WIDTH, width: COLUMN_WIDTH, ..area });
            self.columns[index].push((color, part));
        }
    }

    /// Draws on a canvas that still holds `shown`. If what it holds is not known, that is an empty frame.
    /// `fill` gets areas of the window, none of them empty, and their color.
    pub fn draw(&self, shown: &Self, mut fill: impl FnMut(Rgb, &[Area])) {
        let changed = self
            .columns
            .iter()
            .enumerate()
            .filter(|&(index, column)| shown.columns.get(index) != Some(column));
        let mut rects = Vec::new();
        for batch in changed.flat_map(|(_, column)| column.chunk_by(|a, b| a.0 == b.0)) {
            rects.clear();
            rects.extend(batch.iter().map(|fill| fill.1));
            fill(batch[0].0, &rects);
        }
    }
}
