//! Where a board of some shape goes.

use super::lens::Lens;
use crate::app::{Area, Lattice, Point};
use crate::rules::{Cell, Grid, Shape};

const CENTER: Area = Area::new(600, 0, 200, 200);
const ABOVE_THE_BAR: Area = Area::new(82, 0, 1176, 168);
const BESIDE_THE_PANEL: Area = Area::new(80, 0, 804, 200);
const OVERVIEW: Area = Area::new(80, 0, 200, 200);
/// A board whose squares would be smaller than this gets a lens.
const LEAST_SIDE: i32 = 16;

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
    /// All of the board. Beside a lens it is the overview.
    pub whole: Lattice,
    pub lens: Option<Lens>,
}

impl Layout {
    /// The layout that gives the largest squares.
    pub fn of(shape: Shape) -> Self {
        let rooms =
            [(Panels::Right, BESIDE_THE_PANEL), (Panels::Bar, ABOVE_THE_BAR), (Panels::BothSides, CENTER)];
        let layouts =
            rooms.map(|(panels, room)| Self { panels, whole: Lattice::fit(shape, room), lens: None });
        let largest = layouts.into_iter().max_by_key(|layout| layout.whole.side);
        largest.filter(|layout| layout.whole.side >= LEAST_SIDE).unwrap_or_else(|| Self {
            panels: Panels::Right,
            whole: Lattice::fit(shape, OVERVIEW),
            lens: Some(Lens::new(shape)),
        })
    }

    /// All squares of a lost board stay in view, as large as they can, and its empty columns make room
    /// for its result.
    #[must_use]
    pub fn lost(self, grid: &Grid) -> Self {
        if self.panels == Panels::BothSides {
            return self;
        }
        let ([room, _], far) = (self.panels.room_if_lost(), far_corner(grid));
        let fitting = (room.width / (i32::from(far.column) + 1)).min(room.height / (i32::from(far.row) + 1));
        let side = fitting.clamp(1, self.lens.map_or(self.whole.side, |lens| lens.side));
        let [columns, rows] = [grid.shape().width(), grid.shape().height()].map(i32::from);
        let (width, height) = (side * columns.min(room.width / side), side * rows.min(room.height / side));
        let area = Area { x: room.x, ..room.centered(width, height) };
        Self { whole: Lattice::scrolled(area, side, Point::default()), lens: None, ..self }
    }
}

/// The cell in the last column and the highest row that have a square.
pub fn far_corner(grid: &Grid) -> Cell {
    let farther =
        |far: Cell, (cell, _): (Cell, _)| Cell::new(far.column.max(cell.column), far.row.max(cell.row));
    grid.squares().fold(Cell::default(), farther)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::geometry::SAFE;
    use crate::game::Mode;
    use crate::rules::GroupRule;

    fn shapes(mode: Mode) -> impl Iterator<Item = Shape> {
        mode.levels().filter_map(move |level| mode.shape(level))
    }

    #[test]
    fn square_boards_are_centered_up_to_11_and_then_have_a_lens_with_every_column() {
        for shape in shapes(Mode::Grid) {
            let (layout, side) = (Layout::of(shape), i32::from(shape.width()));
            assert_eq!(layout.whole.side, 200 / side);
            match layout.lens {
                None => assert!(side <= 11 && (layout.whole.area.center().x - 700).abs() <= 1),
                Some(lens) => assert!(side >= 13 && lens.side >= 24 && lens.area.width == side * lens.side),
            }
        }
    }

    #[test]
    fn wide_boards_take_all_the_room_above_the_bar() {
        for layout in shapes(Mode::Wide).map(Layout::of) {
            assert_eq!(layout.panels, Panels::Bar);
            assert!(layout.whole.area.width > 1150 && layout.whole.area.bottom() <= 168);
        }
    }

    #[test]
    fn on_every_shape_each_cell_can_be_brought_into_view_at_16_pixels_and_hit() {
        for (width, height) in (1..=64).flat_map(|width| (1..=25).map(move |height| (width, height))) {
            let shape = Shape::clamped(width, height, GroupRule::Threes);
            let layout = Layout::of(shape);
            for cell in shape.cells() {
                let lattice = layout
                    .lens
                    .map_or(layout.whole, |lens| lens.lattice(lens.revealing(cell, Point::default())));
                let area = lattice.cell_area(cell);
                assert!(area.width >= 16 && area.within(lattice.area).within(SAFE) == area, "{shape} {cell}");
                for corner in [Point::new(area.x, area.y), Point::new(area.right() - 1, area.bottom() - 1)] {
                    assert_eq!(lattice.cell_at(corner), Some(cell));
                }
            }
        }
    }
}
