//! The lens of a large board, and how it scrolls.

use crate::app::scene::{Ink, SceneBuilder};
use crate::app::{Area, Lattice, Point};
use crate::rules::{Cell, Grid};

/// An enlarged part of a board. Its scroll is in pixels, right and up from the board's bottom left.
#[derive(Clone, Copy, Debug)]
pub struct Lens {
    pub area: Area,
    pub side: i32,
    /// It scrolls no further than the squares reach, so it shows no empty row.
    most_scroll: Point,
}

impl Lens {
    /// With as many whole squares of `side` as fit in `room`, at its bottom.
    pub fn new(grid: &Grid, room: Area, side: i32) -> Self {
        let size = |columns: u8, rows: u8| Point::new(side * i32::from(columns), side * i32::from(rows));
        let (board, squares) =
            (size(grid.shape().width(), grid.shape().height()), size(grid.columns_left(), grid.rows_left()));
        let [width, height] = [room.width, room.height].map(|length| length / side * side);
        let full = room.centered(board.x.min(width), board.y.min(height));
        let height = full.height.min(squares.y.max(side));
        let most_scroll = Point::new((squares.x - full.width).max(0), (squares.y - height).max(0));
        Self { area: full.row(full.height - height, height), side, most_scroll }
    }

    pub fn lattice(&self, scroll: Point) -> Lattice {
        Lattice::scrolled(self.area, self.side, self.clamp(scroll))
    }

    pub fn clamp(&self, scroll: Point) -> Point {
        Point::new(scroll.x.clamp(0, self.most_scroll.x), scroll.y.clamp(0, self.most_scroll.y))
    }

    pub fn centered_on(&self, cell: Cell) -> Point {
        let start = |index: u8, length: i32| (i32::from(index) - length / self.side / 2) * self.side;
        self.clamp(Point::new(start(cell.column, self.area.width), start(cell.row, self.area.height)))
    }

    /// The scroll nearest to `scroll` that shows `cell` and the cells around it.
    pub fn revealing(&self, cell: Cell, scroll: Point) -> Point {
        let reveal = |index: u8, length: i32, start: i32| {
            start.max((i32::from(index) + 2) * self.side - length).min((i32::from(index) - 1) * self.side)
        };
        self.clamp(Point::new(
            reveal(cell.column, self.area.width, scroll.x),
            reveal(cell.row, self.area.height, scroll.y),
        ))
    }

    /// Draws a frame around the part of `overview` that the lens shows.
    pub fn mark_on(&self, scene: &mut SceneBuilder, overview: Lattice, scroll: Point) {
        let shown = self.part_of(overview, scroll);
        scene.border(shown, 3, Ink::Night);
        scene.border(shown, 2, Ink::Paper);
    }

    fn part_of(&self, overview: Lattice, scroll: Point) -> Area {
        let (scroll, whole, shrunk) =
            (self.clamp(scroll), overview.area, |length| length * overview.side / self.side);
        let top = whole.bottom() - shrunk(scroll.y + self.area.height);
        Area::new(whole.x + shrunk(scroll.x), top, shrunk(self.area.width), shrunk(self.area.height))
            .within(whole)
    }

    /// The part of a scroll bar's `track` that stands for the rows in the lens.
    pub fn thumb(&self, track: Area, scroll: Point) -> Area {
        let shrunk = |length| length * track.height / (self.most_scroll.y + self.area.height);
        track.row(shrunk(self.most_scroll.y - self.clamp(scroll).y), shrunk(self.area.height))
    }
}
