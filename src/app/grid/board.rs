//! The picture of the board in play, with its lens, its marks and the motion of the last move.

use std::time::Duration;

use super::figures::Gain;
use super::layout::{Layout, Panels};
use crate::app::geometry::GROUND;
use crate::app::scene::{BoardMotion, Ink, Progress, SceneBuilder, Widget, stage};
use crate::app::time::eased;
use crate::app::{Area, Lattice, Point, WINDOW};
use crate::game::NewBest;
use crate::rules::{Board, Cell, Color, Grid, Group, Tide};

pub const REMOVAL: Duration = Duration::from_millis(620);
const DEAL: Duration = Duration::from_millis(380);
/// A group this large shakes the board.
pub const HEAVY: usize = 6;
/// The dark edge that keeps a board apart from the scenery.
pub const FRAME: i32 = 4;

/// A move that has just been played.
pub struct Removal {
    before: Grid,
    /// The game of Tide before it, if it was played in one.
    pub tide: Option<Tide>,
    group: Group,
    color: Color,
    /// Where the board was. It may have been enlarged or scrolled since.
    lattice: Lattice,
    pub new_best: Option<NewBest>,
}

impl Removal {
    pub fn new(board: &Board, clicked: Cell, scroll: Point, new_best: Option<NewBest>) -> Option<Self> {
        let (before, lattice) = (board.as_grid()?, Layout::of_board(board)?.largest(scroll));
        let (group, color) = (before.group_at(clicked).ok()?, before.get(clicked)?);
        Some(Self { before: before.clone(), tide: board.as_tide().cloned(), group, color, lattice, new_best })
    }

    pub fn gain(&self) -> Gain {
        Gain {
            color: self.color,
            squares: self.group.size(),
            points: self.before.points_for(&self.group),
            is_taken: true,
        }
    }

    pub fn debris(&self) -> Debris {
        let cells = self.group.cells().map(|cell| self.lattice.cell_area(cell));
        Debris {
            cells: cells.filter(|cell| self.lattice.area.contains(cell.center())).collect(),
            color: self.color,
        }
    }

    /// Whether columns close up, or a wave comes in, on the way to `after`.
    fn moves_columns(&self, after: &Grid) -> bool {
        let has_grown = after.columns_left() > self.before.columns_left();
        let is_kept = |cell| self.before.get(cell).is_some() && !self.group.contains(cell);
        has_grown
            || self.group.cells().any(|cell| {
                !(0..self.before.shape().height()).any(|row| is_kept(Cell::new(cell.column, row)))
            })
    }

    fn shaken(&self, lattice: Lattice, progress: Progress) -> Lattice {
        let strength =
            if self.group.size() < HEAVY { 0.0 } else { (self.group.size() as f32).sqrt().min(7.0) };
        let swing = strength * (1.0 - stage(progress, 0.0, 0.45));
        lattice
            .moved((swing * (progress * 55.0).sin()) as i32, (swing * 0.5 * (progress * 41.0).sin()) as i32)
    }
}

pub struct Debris {
    cells: Vec<Area>,
    color: Color,
}

impl Debris {
    pub fn draw(&self, scene: &mut SceneBuilder) {
        if let Some(progress) = scene.progress(REMOVAL) {
            scene.add(Widget::Debris { cells: self.cells.clone(), color: self.color, progress });
        }
    }
}

pub struct Picture<'a> {
    pub grid: &'a Grid,
    /// A preview has a light frame, and no mark but the cursor.
    pub is_preview: bool,
    pub removal: Option<&'a Removal>,
    pub cursor: Option<Cell>,
    pub hinted: Option<Cell>,
}

impl Picture<'_> {
    pub fn draw(&self, scene: &mut SceneBuilder, layout: Layout, scroll: Point) {
        let progress =
            scene.progress(if self.removal.is_some() { REMOVAL } else { DEAL }).filter(|_| !self.is_preview);
        let largest = self.removal.zip(progress).map_or(layout.largest(scroll), |(removal, progress)| {
            removal.lattice.toward(layout.largest(scroll), eased(stage(progress, 0.0, 0.4)))
        });
        if let Some(lens) = layout.lens {
            scene.fill(layout.whole.area.inset(-FRAME), Ink::Night);
            scene.fill(lens.area.inset(-FRAME).column(0, lens.area.width + 3 * FRAME), Ink::Night);
            scene.fill(lens.area.column(-3, 2), Ink::Mist);
            self.draw_lattice(scene, layout.whole, progress);
            lens.mark_on(scene, layout.whole, scroll);
            let track = lens.area.column(lens.area.width + 2, FRAME);
            scene.fill(lens.thumb(track, scroll), Ink::Mist);
        } else {
            let around = largest.area.inset(-FRAME);
            scene.fill(
                if layout.panels == Panels::Bar { around.within(WINDOW.row(0, GROUND.y)) } else { around },
                Ink::Night,
            );
        }
        match self.removal.zip(progress) {
            None if self.is_preview => {
                self.draw_lattice(scene, largest, None);
                scene.border(largest.area.inset(-FRAME).within(WINDOW), FRAME, Ink::Paper);
            }
            None => self.draw_lattice(scene, largest, progress),
            Some((removal, progress)) => {
                self.draw_lattice(scene, removal.shaken(largest, progress), Some(progress));
                removal.debris().draw(scene);
            }
        }
    }

    /// While squares are far from their places, an outline would not be around them.
    fn draw_lattice(&self, scene: &mut SceneBuilder, lattice: Lattice, progress: Option<Progress>) {
        let collapse = |removal: &Removal| {
            BoardMotion::Collapse(removal.before.clone(), Box::new(removal.group.clone()))
        };
        let motion = progress.map(|progress| (self.removal.map_or(BoardMotion::Deal, collapse), progress));
        scene.add(Widget::Board { lattice, grid: self.grid.clone(), motion });
        let settles =
            self.removal.map_or(0.8, |removal| if removal.moves_columns(self.grid) { 0.9 } else { 0.6 });
        let is_settled = progress.is_none_or(|progress| progress > settles);
        let group_at = |cell| self.grid.group_at(cell).ok().filter(|_| !self.is_preview);
        for (cell, ink) in [(self.cursor, Ink::Paper), (self.hinted, Ink::Good)] {
            if let Some(group) = cell.filter(|_| is_settled).and_then(group_at) {
                scene.outline(group.cells(), lattice, ink);
            }
        }
        let is_outlined = |cell: &Cell| {
            (scene.context.device.points() || self.hinted == Some(*cell)) && group_at(*cell).is_some()
        };
        if let Some(cell) = self.cursor.filter(|cell| !is_outlined(cell)) {
            scene.cursor(lattice.cell_area(cell), lattice.area);
        }
    }
}
