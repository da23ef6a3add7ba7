//! The lens of a large board, and how it scrolls.

use crate::app::{Area, Lattice, Point};
use crate::rules::{Cell, Shape};

const LENS: Area = Area::new(284, 4, 600, 192);
/// The sides of a square in the lens, the larger first. Each shows whole rows.
const LENS_SIDES: [i32; 2] = [32, 24];

/// An enlarged part of a board. Its scroll is in pixels, right and up from the board's bottom left.
#[derive(Clone, Copy, Debug)]
pub struct Lens {
    pub area: Area,
    pub side: i32,
    /// The size of the whole board at this scale.
    board: Point,
}

impl Lens {
    /// It has every column of a board up to 25 wide. A wider one also scrolls sideways.
    pub fn new(shape: Shape) -> Self {
        let [columns, rows] = [shape.width(), shape.height()].map(i32::from);
        let side = LENS_SIDES.into_iter().find(|side| side * columns <= LENS.width).unwrap_or(LENS_SIDES[1]);
        let board = Point::new(side * columns, side * rows);
        Self { area: LENS.centered(board.x.min(LENS.width), board.y.min(LENS.height)), side, board }
    }

    pub fn lattice(&self, scroll: Point) -> Lattice {
        Lattice::scrolled(self.area, self.side, self.clamp(scroll))
    }

    pub fn clamp(&self, scroll: Point) -> Point {
        Point::new(
            scroll.x.clamp(0, self.board.x - self.area.width),
            scroll.y.clamp(0, self.board.y - self.area.height),
        )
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

    /// The part of `whole`, which stands for all of the board, that the lens shows.
    pub fn part_of(&self, whole: Area, scroll: Point) -> Area {
        let scroll = self.clamp(scroll);
        let (across, up) = (|x| x * whole.width / self.board.x, |y| y * whole.height / self.board.y);
        let top = whole.bottom() - up(scroll.y + self.area.height);
        Area::new(whole.x + across(scroll.x), top, across(self.area.width), up(self.area.height))
    }
}
