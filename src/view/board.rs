//! A grid's squares: joined where they make a group, and falling and sliding after a move.

use std::f32::consts::PI;

use super::painter::Painter;
use super::palette::EMPTY;
use super::particles;
use super::tile::Sides;
use crate::app::scene::{BoardMotion, Progress, WAVE_COMES, stage};
use crate::app::{Area, Lattice, Point};
use crate::rules::{Cell, Grid, Group};

/// The part of a fall that is spent in the air. The rest is the landing.
const IN_THE_AIR: Progress = 0.6;
/// The part of a move in which squares fall and land.
const FALLS_FROM: Progress = 0.08;
const FALLS_UNTIL: Progress = 0.6;
/// So many squares at the foot of a falling stack take its weight.
const MOST_SQUASHED: i32 = 2;

/// How a square differs from the way it rests.
#[derive(Clone, Copy, Default)]
struct Pose {
    offset: Point,
    /// It has landed and is so much flatter, and has sunk so far on the flattened squares under it.
    squash: i32,
    sunk: i32,
    /// It is the lowest of those that fell, and so raises dust.
    lands: bool,
}

impl Pose {
    fn applied_to(self, area: Area) -> Area {
        area.moved(self.offset.x, self.offset.y + self.sunk).row(self.squash, area.height - self.squash)
    }
}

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
    let poses = match motion {
        None => PerCell::new(grid),
        Some((BoardMotion::Deal, progress)) => deal_poses(grid, lattice.area.height, *progress),
        Some((BoardMotion::Collapse(before, group), progress)) => {
            collapse_poses(before, group, grid, lattice.side, *progress)
        }
    };
    let mut is_grouped = PerCell::new(grid);
    grid.groups().iter().flat_map(|(_, group)| group.cells()).for_each(|cell| is_grouped.set(cell, true));
    for (cell, color) in grid.squares() {
        let pose = poses.get(cell).unwrap_or_default();
        let area = pose.applied_to(lattice.cell_area(cell));
        let shown = area.within(lattice.area);
        let joins = |(right, up)| {
            cell.offset(right, up).is_some_and(|next| {
                grid.get(next) == Some(color)
                    && poses.get(next).is_some_and(|next| next.offset == pose.offset)
            })
        };
        if !shown.is_empty() {
            let joined = Sides([(0, 1), (-1, 0), (0, -1), (1, 0)].map(joins));
            painter.square(color, area, (is_grouped.get(cell) == Some(true)).then_some(joined));
        }
    }
    if let Some((BoardMotion::Collapse(..), progress)) = motion {
        let landed = grid.squares().filter(|&(cell, _)| poses.get(cell).is_some_and(|pose| pose.lands));
        let feet =
            landed.map(|(cell, _)| poses.get(cell).unwrap_or_default().applied_to(lattice.cell_area(cell)));
        particles::dust(
            painter,
            feet,
            stage(*progress, FALLS_FROM + (FALLS_UNTIL - FALLS_FROM) * IN_THE_AIR, 0.85),
        );
    }
}

/// The columns drop in one after another, from the left. The first shows at once.
fn deal_poses(grid: &Grid, height: i32, progress: Progress) -> PerCell<Pose> {
    let mut poses = PerCell::new(grid);
    for (cell, _) in grid.squares() {
        let delay = 0.45 * f32::from(cell.column) / f32::from(grid.shape().width()) - 0.2;
        let offset = Point::new(0, -bouncing(height, stage(progress, delay, delay + 0.75)));
        poses.set(cell, Pose { offset, ..Pose::default() });
    }
    poses
}

/// Squares fall first, and squash as they land. Then the columns slide shut, each a moment after the one
/// to its left, so that they draw apart and knock together again. A wave runs in behind them.
fn collapse_poses(
    before: &Grid,
    group: &Group,
    after: &Grid,
    side: i32,
    progress: Progress,
) -> PerCell<Pose> {
    let (mut poses, mut closed, mut slid) = (PerCell::new(before), 0, 0u8);
    let falling = stage(progress, FALLS_FROM, FALLS_UNTIL);
    for column in 0..before.shape().width() {
        let cells = (0..before.shape().height()).map(|row| Cell::new(column, row));
        let staying: Vec<_> =
            cells.filter(|&cell| before.get(cell).is_some() && !group.contains(cell)).collect();
        closed += u8::from(staying.is_empty());
        slid += u8::from(closed > 0);
        let delay = 0.3 * f32::from(slid) / f32::from(before.shape().width());
        let right = bouncing(side * i32::from(closed), stage(progress, 0.3 + delay, 0.68 + delay));
        let mut fallen = 0;
        for (row, cell) in (0..).zip(staying) {
            let height = side * i32::from(cell.row - row);
            let is_squashed = height > 0 && fallen < MOST_SQUASHED;
            let squash = (side as f32 / 5.0 * landing(falling)) as i32;
            let pose = Pose {
                offset: Point::new(right, -fall(height, falling)),
                sunk: squash * fallen.min(MOST_SQUASHED),
                squash: if is_squashed { squash } else { 0 },
                lands: height > 0 && fallen == 0,
            };
            poses.set(Cell::new(column - closed, row), pose);
            fallen += i32::from(height > 0);
        }
    }
    let first_new = before.shape().width() - closed;
    let way = side * i32::from(closed);
    for (cell, _) in after.squares().filter(|(cell, _)| cell.column >= first_new) {
        let right = way as f32 * (1.0 - stage(progress, WAVE_COMES, 1.0)).powi(2);
        poses.set(cell, Pose { offset: Point::new(right as i32, 0), ..Pose::default() });
    }
    poses
}

/// How high above the ground a square is that falls from `height`, faster and faster.
fn fall(height: i32, progress: Progress) -> i32 {
    (height as f32 * (1.0 - stage(progress, 0.0, IN_THE_AIR).powi(2))) as i32
}

/// Rises from 0 to 1 and goes back to 0, after a fall has reached the ground.
fn landing(progress: Progress) -> f32 {
    (PI * stage(progress, IN_THE_AIR, 1.0)).sin()
}

/// A fall with one bounce. A column slides shut in the same way.
fn bouncing(height: i32, progress: Progress) -> i32 {
    fall(height, progress) + ((height as f32 / 8.0).min(5.0) * landing(progress)) as i32
}
