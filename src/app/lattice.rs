//! Where the cells of a board are. Drawing and hit-testing both ask here.

use super::{Area, Point};
use crate::rules::{Cell, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lattice {
    /// The part of the window in which cells are shown.
    pub area: Area,
    /// The side of one cell.
    pub side: i32,
    /// The bottom left corner of the board, which in a lens may be outside the area.
    corner: Point,
}

impl Lattice {
    /// The whole board, as large as fits, in the center of `room`.
    pub fn fit(shape: Shape, room: Area) -> Self {
        let [columns, rows] = [shape.width(), shape.height()].map(i32::from);
        let side = (room.width / columns).min(room.height / rows).max(1);
        Self::scrolled(room.centered(side * columns, side * rows), side, Point::default())
    }

    /// The part of a board that starts so many pixels right of and above its bottom left corner.
    pub fn scrolled(area: Area, side: i32, scroll: Point) -> Self {
        Self { area, side, corner: Point::new(area.x - scroll.x, area.bottom() + scroll.y) }
    }

    #[must_use]
    pub fn moved(self, right: i32, down: i32) -> Self {
        let corner = Point::new(self.corner.x + right, self.corner.y + down);
        Self { area: self.area.moved(right, down), corner, ..self }
    }

    /// So far on the way to `other`, from 0 to 1.
    #[must_use]
    pub fn toward(self, other: Self, progress: f32) -> Self {
        let between = |from: i32, to: i32| from + ((to - from) as f32 * progress).round() as i32;
        let (from, to) = (self.area, other.area);
        let (x, bottom) = (between(from.x, to.x), between(from.bottom(), to.bottom()));
        let (width, height) = (between(from.width, to.width), between(from.height, to.height));
        Self {
            area: Area::new(x, bottom - height, width, height),
            side: between(self.side, other.side),
            corner: Point::new(
                between(self.corner.x, other.corner.x),
                between(self.corner.y, other.corner.y),
            ),
        }
    }

    /// Where `cell` is, which may be outside [`Self::area`].
    pub fn cell_area(&self, cell: Cell) -> Area {
        let (right, up) = (i32::from(cell.column), i32::from(cell.row) + 1);
        Area::new(self.corner.x + right * self.side, self.corner.y - up * self.side, self.side, self.side)
    }

    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        self.area.contains(point).then(|| {
            let (right, up) = (point.x - self.corner.x, self.corner.y - 1 - point.y);
            Cell::new((right / self.side) as u8, (up / self.side) as u8)
        })
    }
}
