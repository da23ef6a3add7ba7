//! A grid's squares: joined where they make a group, and falling and sliding after a move.

use std::f32::consts::PI;

use super::painter::Painter;
use super::palette::EMPTY;
use super::tile::Sides;
use crate::app::scene::{BoardMotion, Progress, stage};
use crate::app::{Lattice, Point};
use crate::rules::{Cell, Grid, Group};

/// A value for each cell of a board.
struct PerCell<T>(Vec<Vec<T>>);

impl<T: Copy + Default> PerCell<T> {
    fn new(grid: &Grid) -> Self {
        Self(vec![vec![T::default(); grid.shape().height().into()]; grid.shape().width().into()])
    }

    fn get(&self, cell: Cell) -> Option<T> {
        self.0.get(usize::from(cell.column))?.get(usize::from(cell.row)).copied()
    }

    fn set(&mut self, cell: Cell, value: T) {
        let column = self.0.get_mut(usize::from(cell.column));
        column
            .and_then(|column| column.get_mut(usize::from(cell.row)))
            .into_iter()
            .for_each(|place| *place = value);
    }
}

/// `grid` is the board at rest. In motion each square is drawn some way from its place there.
pub fn draw(painter: &mut Painter, lattice: &Lattice, grid: &Grid, motion: Option<&(BoardMotion, Progress)>) {
    painter.fill(lattice.area, EMPTY);
    let offsets = match motion {
        None => PerCell::new(grid),
        Some((BoardMotion::Deal, progress)) => deal_offsets(grid, lattice.area.height, *progress),
        Some((BoardMotion::Collapse(before, group), progress)) => {
            collapse_offsets(before, group, lattice.side, *progress)
        }
    };
    let mut is_grouped = PerCell::new(grid);
    grid.groups().iter().flat_map(|(_, group)| group.cells()).for_each(|cell| is_grouped.set(cell, true));
    for (cell, color) in grid.squares() {
        let offset = offsets.get(cell).unwrap_or_default();
        let area = lattice.cell_area(cell).moved(offset.x, offset.y);
        let shown = area.within(lattice.area);
        let joins = |(right, up)| {
            cell.offset(right, up)
                .is_some_and(|next| grid.get(next) == Some(color) && offsets.get(next) == Some(offset))
        };
        if !shown.is_empty() {
            let joined = Sides([(0, 1), (-1, 0), (0, -1), (1, 0)].map(joins));
            painter.square(color, area, (is_grouped.get(cell) == Some(true)).then_some(joined));
        }
    }
}

/// The columns drop in one after another, from the left. The first shows at once.
fn deal_offsets(grid: &Grid, height: i32, progress: Progress) -> PerCell<Point> {
    let mut offsets = PerCell::new(grid);
    for (cell, _) in grid.squares() {
        let delay = 0.45 * f32::from(cell.column) / f32::from(grid.shape().width()) - 0.2;
        offsets.set(cell, Point::new(0, -fall(height, stage(progress, delay, delay + 0.75))));
    }
    offsets
}

/// Squares fall first. Then the columns slide shut, each a moment after the one to its left, so that
/// they draw apart and knock together again.
fn collapse_offsets(before: &Grid, group: &Group, side: i32, progress: Progress) -> PerCell<Point> {
    let (mut offsets, mut closed, mut slid) = (PerCell::new(before), 0, 0u8);
    let falling = stage(progress, 0.08, 0.55);
    for column in 0..before.shape().width() {
        let cells = (0..before.shape().height()).map(|row| Cell::new(column, row));
        let staying: Vec<_> =
            cells.filter(|&cell| before.get(cell).is_some() && !group.contains(cell)).collect();
        closed += u8::from(staying.is_empty());
        slid += u8::from(closed > 0);
        let delay = 0.3 * f32::from(slid) / f32::from(before.shape().width());
        let right = fall(side * i32::from(closed), stage(progress, 0.3 + delay, 0.68 + delay));
        for (row, cell) in (0..).zip(staying) {
            offsets.set(
                Cell::new(column - closed, row),
                Point::new(right, -fall(side * i32::from(cell.row - row), falling)),
            );
        }
    }
    offsets
}

/// How high above the ground a square is that falls from `height`: faster and faster, then one bounce.
/// A column slides shut in the same way.
fn fall(height: i32, progress: Progress) -> i32 {
    const LANDS: Progress = 0.68;
    let bounce = (height as f32 / 8.0).min(5.0) * (PI * stage(progress, LANDS, 1.0)).sin();
    (height as f32 * (1.0 - stage(progress, 0.0, LANDS).powi(2)) + bounce) as i32
}
