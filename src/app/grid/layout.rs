//! Where a board goes.

use super::lens::Lens;
use crate::app::{Area, Lattice, Point};
use crate::rules::{Board, Cell, Grid};

const CENTER: Area = Area::new(600, 0, 200, 200);
const ABOVE_THE_BAR: Area = Area::new(82, 0, 1176, 168);
const BESIDE_THE_PANEL: Area = Area::new(80, 0, 804, 200);
/// It leaves room for a line of text above, and for the next wave at the right.
pub const TIDE: Area = Area::new(82, 24, 1008, 144);
const OVERVIEW: Area = Area::new(80, 0, 200, 200);
const LENS: Area = Area::new(284, 4, 600, 192);
/// A board whose squares would be smaller than this gets a lens.
pub const LEAST_SIDE: i32 = 16;
/// The sides of a square in the lens, the larger first. Each shows whole rows.
const LENS_SIDES: [i32; 2] = [32, 24];
/// The same for the squares that are left late in a large board. Few steps keep the board from moving often.
const ENLARGED_SIDES: [i32; 3] = [40, 32, 24];
/// Before that the overview grows, since a few tall columns often keep the lens until near the end.
const OVERVIEW_SIDES: [i32; 3] = [20, 16, 12];

/// Where the score and the buttons are. `panels.rs` fills the room that each leaves beside the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panels {
    BothSides,
    Bar,
    Right,
}

impl Panels {
    /// The room for a lost board that is not in the center, and for its result beside it.
    pub fn room_if_lost(self) -> [Area; 2] {
        match self {
            Self::Bar => [Area::new(82, 0, 664, 168), Area::new(754, 0, 504, 168)],
            Self::BothSides | Self::Right => [Area::new(80, 0, 296, 200), Area::new(382, 6, 504, 188)],
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub panels: Panels,
    /// All of the squares. Beside a lens it is the overview.
    pub whole: Lattice,
    pub lens: Option<Lens>,
    /// The cursor goes no further right or up, so it stays in view.
    last: Cell,
}

impl Layout {
    /// `None` for a strip.
    pub fn of_board(board: &Board) -> Option<Self> {
        let grid = board.as_grid()?;
        Some(match board.as_tide() {
            Some(_) => Self { whole: Lattice::fit(grid.shape(), TIDE), ..Self::of(grid) },
            None => Self::of(grid),
        })
    }

    /// The layout that gives the largest squares.
    fn of(grid: &Grid) -> Self {
        let (shape, last) = (grid.shape(), grid.shape().clamp(Cell::new(u8::MAX, u8::MAX)));
        let rooms =
            [(Panels::Right, BESIDE_THE_PANEL), (Panels::Bar, ABOVE_THE_BAR), (Panels::BothSides, CENTER)];
        let layouts =
            rooms.map(|(panels, room)| Self { panels, whole: Lattice::fit(shape, room), lens: None, last });
        let largest = layouts.into_iter().max_by_key(|layout| layout.whole.side);
        largest.filter(|layout| layout.whole.side >= LEAST_SIDE).unwrap_or_else(|| Self::of_large(grid))
    }

    /// An overview and a lens, until the squares that are left can be shown large by themselves. The lens has
    /// every column of a board up to 25 wide, and on a wider one it also scrolls sideways.
    fn of_large(grid: &Grid) -> Self {
        let (panels, last, room) = (Panels::Right, far_corner(grid), BESIDE_THE_PANEL);
        if let Some(side) = ENLARGED_SIDES.into_iter().find(|&side| side <= fitting_side(grid, room)) {
            let area = corner_of(grid, room, side);
            let x = LENS.centered(area.width, 0).x.min(room.right() - area.width);
            return Self {
                panels,
                whole: Lattice::scrolled(Area { x, ..area }, side, Point::default()),
                lens: None,
                last,
            };
        }
        let has_every_column = |side: &i32| side * i32::from(grid.shape().width()) <= LENS.width;
        let lens =
            Lens::new(grid, LENS, LENS_SIDES.into_iter().find(has_every_column).unwrap_or(LENS_SIDES[1]));
        let all = Lattice::fit(grid.shape(), OVERVIEW);
        let grown =
            OVERVIEW_SIDES.into_iter().find(|side| (all.side..=fitting_side(grid, OVERVIEW)).contains(side));
        let whole = grown
            .map_or(all, |side| Lattice::scrolled(corner_of(grid, OVERVIEW, side), side, Point::default()));
        Self { panels, whole, lens: Some(lens), last }
    }

    /// The lattice with the largest squares.
    pub fn largest(&self, scroll: Point) -> Lattice {
        self.lens.map_or(self.whole, |lens| lens.lattice(scroll))
    }

    /// The nearest cell that the cursor can be on.
    pub fn clamp(&self, cell: Cell) -> Cell {
        Cell::new(cell.column.min(self.last.column), cell.row.min(self.last.row))
    }

    /// All squares of a lost board stay in view, as large as they can, and its empty columns make room
    /// for its result.
    #[must_use]
    pub fn lost(self, grid: &Grid) -> Self {
        if self.panels == Panels::BothSides {
            return self;
        }
        let [room, _] = self.panels.room_if_lost();
        let side = fitting_side(grid, room).clamp(1, self.largest(Point::default()).side);
        let area = Area { x: room.x, ..corner_of(grid, room, side) };
        Self { whole: Lattice::scrolled(area, side, Point::default()), lens: None, ..self }
    }
}

/// The cell in the last column and the highest row that have a square.
fn far_corner(grid: &Grid) -> Cell {
    Cell::new(grid.columns_left().saturating_sub(1), grid.rows_left().saturating_sub(1))
}

/// The largest side at which all the squares that are left fit in `room`.
fn fitting_side(grid: &Grid, room: Area) -> i32 {
    let far = far_corner(grid);
    (room.width / (i32::from(far.column) + 1)).min(room.height / (i32::from(far.row) + 1))
}

/// The place in the center of `room` for as many of the board's cells as fit there at `side`.
fn corner_of(grid: &Grid, room: Area, side: i32) -> Area {
    let [columns, rows] = [grid.shape().width(), grid.shape().height()].map(i32::from);
    room.centered(side * columns.min(room.width / side), side * rows.min(room.height / side))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::geometry::SAFE;
    use crate::game::Mode;
    use crate::rules::{Color, GroupRule, Shape};

    fn full(shape: Shape) -> Layout {
        Layout::of(&Grid::filled(shape, || Color::Red))
    }

    fn shapes(mode: Mode) -> impl Iterator<Item = Shape> {
        mode.levels().filter_map(move |level| mode.shape(level))
    }

    #[test]
    fn square_boards_are_centered_up_to_11_and_then_have_a_lens_with_every_column() {
        for shape in shapes(Mode::Grid) {
            let (layout, side) = (full(shape), i32::from(shape.width()));
            assert_eq!(layout.whole.side, 200 / side);
            match layout.lens {
                None => assert!(side <= 11 && (layout.whole.area.center().x - 700).abs() <= 1),
                Some(lens) => assert!(side >= 13 && lens.side >= 24 && lens.area.width == side * lens.side),
            }
        }
    }

    #[test]
    fn wide_boards_take_all_the_room_above_the_bar() {
        for layout in shapes(Mode::Wide).map(full) {
            assert_eq!(layout.panels, Panels::Bar);
            assert!(layout.whole.area.width > 1150 && layout.whole.area.bottom() <= 168);
        }
    }

    #[test]
    fn on_every_shape_each_cell_can_be_brought_into_view_at_16_pixels_and_hit() {
        for (width, height) in (1..=64).flat_map(|width| (1..=25).map(move |height| (width, height))) {
            let shape = Shape::clamped(width, height, GroupRule::Threes);
            let layout = full(shape);
            for cell in shape.cells() {
                let lattice = layout.largest(
                    layout.lens.map_or(Point::default(), |lens| lens.revealing(cell, Point::default())),
                );
                let area = lattice.cell_area(cell);
                assert!(area.width >= 16 && area.within(lattice.area).within(SAFE) == area, "{shape} {cell}");
                for corner in [Point::new(area.x, area.y), Point::new(area.right() - 1, area.bottom() - 1)] {
                    assert_eq!(lattice.cell_at(corner), Some(cell));
                }
            }
        }
    }

    #[test]
    fn the_lens_shows_no_empty_row_and_gives_way_once_the_squares_fit_at_24_pixels() {
        for shape in [Shape::square(13), Shape::square(25), Shape::clamped(64, 25, GroupRule::Threes)] {
            for far in shape.cells() {
                let square =
                    |cell: Cell| (cell.column <= far.column && cell.row <= far.row).then_some(Color::Red);
                let layout = Layout::of(&Grid::new(shape, square).unwrap());
                let lattice = layout.largest(Point::new(i32::MAX, i32::MAX));
                let area = lattice.cell_area(far);
                assert_eq!(layout.lens.is_none(), far.row < 8 && far.column < 33, "{shape} {far}");
                assert!(area.width >= 24 && area.within(lattice.area).within(BESIDE_THE_PANEL) == area);
                assert_eq!(layout.whole.cell_at(layout.whole.cell_area(far).center()), Some(far));
                assert!(layout.whole.side >= 16 || far.column.max(far.row) >= 12, "{shape} {far}");
                assert!(layout.lens.is_none() || area.y == lattice.area.y, "{shape} {far}");
            }
        }
    }
}
