//! Where things are. Drawing and hit-testing both ask here.

use super::{Area, Point};
use crate::rules::{BoxIndex, Cell, Shape};

pub const WINDOW: Area = Area::new(0, 0, 1400, 200);
/// What a 1280-pixel screen still shows. Buttons and essential text stay inside it.
pub const SAFE: Area = Area::new(80, 0, 1180, 200);

pub const STATUS_BAR: Area = Area::new(0, 170, 1400, 30);

pub const SCORE_PANEL: Area = Area::new(80, 8, 290, 184);
pub const SIDE_PANEL: Area = Area::new(384, 8, 200, 184);
pub const MESSAGE_PANEL: Area = Area::new(816, 8, 444, 56);
pub const GRID_BUTTONS: Area = Area::new(816, 76, 444, 116);

/// The columns of buttons on the Win screen and beside a page. They leave the middle of every
/// Strip box free, where a stray click is likeliest.
pub const LEFT_BUTTONS: Area = Area::new(116, 20, 144, 160);
pub const RIGHT_BUTTONS: Area = Area::new(1116, 20, 144, 160);
pub const PAGE: Area = Area::new(80, 8, 1020, 184);

pub const MENU_BUTTONS: Area = Area::new(80, 10, 1180, 154);
pub const MENU_CAPTION: Area = Area::new(80, 168, 1180, 28);

const BOX_SIDE: i32 = WINDOW.height;
const MAGNIFIED_SIDE: i32 = 26;
const MAGNIFIED_COLUMNS: u8 = 7;
const MAGNIFIED_ROWS: u8 = 5;
/// Boards with a side this long get the magnifier.
const MAGNIFY_FROM: u8 = 13;

pub fn box_area(slot: BoxIndex) -> Area {
    Area::new(slot.index() as i32 * BOX_SIDE, 0, BOX_SIDE, BOX_SIDE)
}

pub fn box_at(point: Point) -> Option<BoxIndex> {
    crate::rules::StripRules::PLAIN.boxes().find(|&slot| box_area(slot).contains(point))
}

/// A rectangle of a board's cells, laid out on the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lattice {
    pub area: Area,
    /// The side of one cell.
    pub side: i32,
    /// The cell at the bottom left.
    corner: Cell,
}

impl Lattice {
    /// The whole board, in the center of the window.
    pub fn board(shape: Shape) -> Self {
        let side = WINDOW.height / i32::from(shape.width().max(shape.height()));
        let (width, height) = (side * i32::from(shape.width()), side * i32::from(shape.height()));
        let area = Area::new((WINDOW.width - width) / 2, (WINDOW.height - height) / 2, width, height);
        Self { area, side, corner: Cell::default() }
    }

    /// The cells around `center`, enlarged, if the board is large enough to need that.
    pub fn magnifier(shape: Shape, center: Cell) -> Option<Self> {
        let (columns, rows) = (MAGNIFIED_COLUMNS.min(shape.width()), MAGNIFIED_ROWS.min(shape.height()));
        let first = |center: u8, shown: u8, all: u8| center.saturating_sub(shown / 2).min(all - shown);
        let middle = Point::new(SIDE_PANEL.center().x, SIDE_PANEL.y + 73);
        (shape.width().max(shape.height()) >= MAGNIFY_FROM).then(|| Self {
            area: Area::around(middle, MAGNIFIED_SIDE * i32::from(columns), MAGNIFIED_SIDE * i32::from(rows)),
            side: MAGNIFIED_SIDE,
            corner: Cell::new(
                first(center.column, columns, shape.width()),
                first(center.row, rows, shape.height()),
            ),
        })
    }

    /// Where `cell` is, which may be outside [`Self::area`].
    pub fn cell_area(&self, cell: Cell) -> Area {
        let right = i32::from(cell.column) - i32::from(self.corner.column);
        let up = i32::from(cell.row) - i32::from(self.corner.row);
        Area::new(
            self.area.x + right * self.side,
            self.area.bottom() - (up + 1) * self.side,
            self.side,
            self.side,
        )
    }

    pub fn shows(&self, cell: Cell) -> bool {
        self.area.contains(self.cell_area(cell).center())
    }

    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        self.area.contains(point).then(|| {
            let right = (point.x - self.area.x) / self.side;
            let up = (self.area.bottom() - 1 - point.y) / self.side;
            Cell::new(self.corner.column + right as u8, self.corner.row + up as u8)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Level;

    #[test]
    fn boxes_tile_the_window_to_its_last_pixel() {
        let index = |x, y| box_at(Point::new(x, y)).map(BoxIndex::index);
        assert_eq!([index(0, 0), index(199, 199), index(200, 0), index(1399, 199)], [0, 0, 1, 6].map(Some));
        assert_eq!([index(-1, 0), index(1400, 0), index(0, 200), index(i32::MIN, i32::MAX)], [None; 4]);
    }

    #[test]
    fn every_level_is_centered_and_each_pixel_hits_the_cell_drawn_there() {
        for shape in Level::all().map(Level::shape) {
            let board = Lattice::board(shape);
            assert_eq!(board.side, 200 / i32::from(shape.width()));
            assert!((board.area.x - (1400 - board.area.right())).abs() <= 1);
            assert!((board.area.y - (200 - board.area.bottom())).abs() <= 1);
            for point in (595..805).flat_map(|x| (-2..202).map(move |y| Point::new(x, y))) {
                let hit = board
                    .cell_at(point)
                    .filter(|&cell| shape.contains(cell) && board.cell_area(cell).contains(point));
                assert_eq!(hit.is_some(), board.area.contains(point));
            }
        }
    }

    #[test]
    fn the_magnifier_starts_at_13_and_always_shows_its_center() {
        assert_eq!(Lattice::magnifier(Shape::square(11), Cell::default()), None);
        let shape = Shape::square(13);
        assert!(shape.cells().all(|cell| Lattice::magnifier(shape, cell).unwrap().shows(cell)));
    }
}
