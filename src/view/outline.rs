//! The line around what a click would change. It is light on dark, so that it shows on every color.

use std::collections::HashSet;

use super::painter::Painter;
use super::palette::{BLACK, Rgb};
use crate::app::Area;

impl Painter<'_> {
    /// The line starts `outset` beyond the cells, which are all of one size.
    pub fn outline(&mut self, cells: &[Area], outset: i32, color: Rgb) {
        let Some(side) = cells.first().map(|cell| cell.width) else { return };
        let places: HashSet<_> = cells.iter().map(|cell| (cell.x, cell.y)).collect();
        let light = (side / 6).clamp(1, 4) + side / 128;
        for (thickness, color) in [(light + (light + 1) / 2, BLACK), (light, color)] {
            for &cell in cells {
                let is_outside =
                    |right: i32, down: i32| !places.contains(&(cell.x + right * side, cell.y + down * side));
                let [top, left, bottom, right] = cell.inset(-outset).edges(thickness);
                let edges = [(top, 0, -1), (left, -1, 0), (bottom, 0, 1), (right, 1, 0)];
                let corners =
                    [(top, left, -1, -1), (top, right, 1, -1), (bottom, left, -1, 1), (bottom, right, 1, 1)];
                let corners = corners.map(|(across, down, right, below)| (across.within(down), right, below));
                for (area, ..) in
                    edges.into_iter().chain(corners).filter(|&(_, right, down)| is_outside(right, down))
                {
                    self.fill(area, color);
                }
            }
        }
    }
}
