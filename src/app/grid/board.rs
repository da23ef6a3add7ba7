//! The picture of the board in play, with its lens, its marks and the motion of the last move.

use std::time::Duration;

use super::layout::Layout;
use crate::app::geometry::SAFE;
use crate::app::scene::{BoardMotion, Ink, Progress, SceneBuilder, Style, Widget, stage};
use crate::app::{Area, Lattice, Point};
use crate::game::NewBest;
use crate::rules::{Cell, Color, Grid, Group, Score};
use crate::text;

const REMOVAL: Duration = Duration::from_millis(620);
const DEAL: Duration = Duration::from_millis(380);
/// A group this large shakes the board.
const HEAVY: usize = 6;

/// A move that has just been played.
pub struct Removal {
    before: Grid,
    clicked: Cell,
    group: Group,
    color: Color,
    pub new_best: Option<NewBest>,
}

impl Removal {
    pub fn new(before: &Grid, clicked: Cell, new_best: Option<NewBest>) -> Option<Self> {
        let (group, color) = (before.group_at(clicked).ok()?, before.get(clicked)?);
        Some(Self { before: before.clone(), clicked, group, color, new_best })
    }

    pub fn debris(&self, lattice: Lattice) -> Debris {
        let cells = self.group.cells().map(|cell| lattice.cell_area(cell));
        Debris {
            cells: cells.filter(|cell| lattice.area.contains(cell.center())).collect(),
            color: self.color,
        }
    }

    fn closes_a_column(&self) -> bool {
        let is_kept = |cell| self.before.get(cell).is_some() && !self.group.contains(cell);
        self.group
            .cells()
            .any(|cell| !(0..self.before.shape().height()).any(|row| is_kept(Cell::new(cell.column, row))))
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
    pub removal: Option<&'a Removal>,
    pub cursor: Option<Cell>,
    pub hinted: Option<Cell>,
}

impl Picture<'_> {
    /// Returns the points of the last move that the score has still to count up.
    pub fn draw(&self, scene: &mut SceneBuilder, layout: Layout, scroll: Point) -> Score {
        let progress = scene.progress(if self.removal.is_some() { REMOVAL } else { DEAL });
        let largest = layout.lens.map_or(layout.whole, |lens| lens.lattice(scroll));
        if let Some(lens) = layout.lens {
            self.draw_lattice(scene, layout.whole, progress);
            let shown = lens.part_of(layout.whole.area, scroll);
            scene.border(shown, 3, Ink::Night);
            scene.border(shown, 2, Ink::Paper);
            let track = lens.area.column(lens.area.width + 5, 6);
            scene.fill(track, Ink::Panel);
            scene.fill(Area { x: track.x, width: track.width, ..lens.part_of(track, scroll) }, Ink::Mist);
        }
        let Some((removal, progress)) = self.removal.zip(progress) else {
            self.draw_lattice(scene, largest, progress);
            self.draw_points_on_offer(scene, largest);
            return Score::ZERO;
        };
        self.draw_lattice(scene, removal.shaken(largest, progress), Some(progress));
        removal.debris(largest).draw(scene);
        let (points, start) =
            (removal.before.points_for(&removal.group), largest.cell_area(removal.clicked).center());
        draw_points(scene, points, Point::new(start.x, start.y - (30.0 * progress.sqrt()) as i32), Ink::Gold);
        Score((points.0 as f32 * (1.0 - progress)) as u32)
    }

    /// While squares are far from their places, an outline would not be around them.
    fn draw_lattice(&self, scene: &mut SceneBuilder, lattice: Lattice, progress: Option<Progress>) {
        let collapse = |removal: &Removal| {
            BoardMotion::Collapse(removal.before.clone(), Box::new(removal.group.clone()))
        };
        let motion = progress.map(|progress| (self.removal.map_or(BoardMotion::Deal, collapse), progress));
        scene.add(Widget::Board { lattice, grid: self.grid.clone(), motion });
        let settles = self.removal.map_or(0.8, |removal| if removal.closes_a_column() { 0.9 } else { 0.4 });
        let is_settled = progress.is_none_or(|progress| progress > settles);
        for (cell, ink) in [(self.cursor, Ink::Paper), (self.hinted, Ink::Good)] {
            if let Some(group) = cell.filter(|_| is_settled).and_then(|cell| self.grid.group_at(cell).ok()) {
                scene.outline(group.cells(), lattice, ink);
            }
        }
        let is_outlined = |cell: &Cell| scene.context.device.points() && self.grid.group_at(*cell).is_ok();
        if let Some(cell) = self.cursor.filter(|cell| !is_outlined(cell)) {
            scene.cursor(lattice.cell_area(cell), lattice.area);
        }
    }

    /// The tag goes beside the group, so that it hides neither that nor the cursor.
    fn draw_points_on_offer(&self, scene: &mut SceneBuilder, lattice: Lattice) {
        let Some(cell) = self.cursor.filter(|&cell| lattice.area.contains(lattice.cell_area(cell).center()))
        else {
            return;
        };
        if let Ok(group) = self.grid.group_at(cell) {
            let column =
                group.cells().filter(|other| other.column == cell.column).map(|cell| lattice.cell_area(cell));
            let (area, room) = (lattice.cell_area(cell), lattice.area.inset(10));
            let (top, bottom) = column.fold((area.y, area.bottom()), |(top, bottom), area| {
                (top.min(area.y), bottom.max(area.bottom()))
            });
            let places = [top - 12, bottom + 12, area.y - 12];
            let y = places
                .into_iter()
                .find(|y| (room.y..room.bottom()).contains(y))
                .unwrap_or(area.bottom() + 12);
            draw_points(scene, self.grid.points_for(&group), Point::new(area.center().x, y), Ink::Paper);
        }
    }
}

fn draw_points(scene: &mut SceneBuilder, points: Score, at: Point, ink: Ink) {
    let at = Point::new(at.x.clamp(SAFE.x + 24, SAFE.right() - 24), at.y.clamp(11, SAFE.height - 11));
    scene.tag(text::points(points), at, Style::body(ink));
}
