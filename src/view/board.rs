//! A Grid board, at rest or in motion, with the marks on it.

use super::painter::Painter;
use super::palette::{BLACK, EMPTY, GOLD, SHADE, WHITE};
use super::text::{Align, Style};
use crate::app::layout::Lattice;
use crate::app::{App, Area, Motion};
use crate::rules::{Cell, Grid, Group};

/// The share of a collapse after which its squares start to fall, and then to slide.
const FALL_STARTS: f32 = 0.2;
const SLIDE_STARTS: f32 = 0.65;

pub fn draw(painter: &mut Painter, app: &App, lattice: Lattice) {
    let grid = app.game().grid.board();
    painter.clipped(lattice.area, |painter| {
        painter.fill(lattice.area, EMPTY);
        match app.motion() {
            Some((Motion::Collapse { before, group, .. }, progress)) => {
                draw_collapse(painter, lattice, before, group, progress)
            }
            Some((Motion::Deal, progress)) => draw_squares(painter, lattice, grid, 1.0 - progress),
            _ => {
                draw_squares(painter, lattice, grid, 0.0);
                if !app.is_modal() {
                    draw_marks(painter, app, lattice);
                }
            }
        }
    });
}

/// With `lift` above 0 the columns are still dropping in, the rightmost last.
fn draw_squares(painter: &mut Painter, lattice: Lattice, grid: &Grid, lift: f32) {
    for (cell, color) in grid.squares().filter(|&(cell, _)| lattice.shows(cell)) {
        let area = lattice.cell_area(cell);
        let height = lift * lift * (40 + (area.x - lattice.area.x) / 2) as f32;
        painter.tile(color, area.moved(0, -height as i32));
    }
}

fn draw_collapse(painter: &mut Painter, lattice: Lattice, before: &Grid, group: &Group, progress: f32) {
    let eased = |start: f32, end: f32| ((progress - start) / (end - start)).clamp(0.0, 1.0).powi(2);
    let (fallen, slid) = (eased(FALL_STARTS, SLIDE_STARTS), eased(SLIDE_STARTS, 1.0));
    let travel = |cells: i32, share: f32| ((cells * lattice.side) as f32 * share) as i32;
    let mut closed_columns = 0;
    for column in 0..before.shape().width() {
        let (mut gone, mut stays) = (0, false);
        for cell in (0..before.shape().height()).map(|row| Cell::new(column, row)) {
            if group.contains(cell) {
                gone += 1;
            } else if let Some(color) = before.get(cell) {
                stays = true;
                painter.tile(
                    color,
                    lattice.cell_area(cell).moved(-travel(closed_columns, slid), travel(gone, fallen)),
                );
            }
        }
        closed_columns += i32::from(!stays);
    }
}

/// The points that a move has just scored, rising from where it was played.
pub fn draw_points(painter: &mut Painter, app: &App, lattice: Lattice) {
    if let Some((&Motion::Collapse { clicked, points, .. }, progress)) = app.motion() {
        let (text, style) = (format!("+{points}"), Style::body(GOLD));
        let tag = Area::around(lattice.cell_area(clicked).center(), style.width(&text) + 6, 22);
        let tag = Area { y: (tag.y - 24 - (16.0 * progress) as i32).max(0), ..tag };
        painter.fill(tag, SHADE);
        painter.line(&text, tag, Align::Center, style);
    }
}

fn draw_marks(painter: &mut Painter, app: &App, lattice: Lattice) {
    let grid = app.game().grid.board();
    let cursor = app.cursor();
    let thickness = if lattice.side >= 18 { 2 } else { 1 };
    let aimed = cursor.shown.then_some(cursor.cell);
    for group in [aimed, app.hinted_cell()].into_iter().filter_map(|cell| grid.group_at(cell?).ok()) {
        outline(painter, lattice, grid, &group, thickness);
    }
    if let Some(cell) = aimed {
        brackets(painter, lattice.cell_area(cell), thickness);
    }
    if let Some(cell) = app.hinted_cell() {
        crosshair(painter, lattice.cell_area(cell));
    }
}

/// The mark of a hint, large enough to be found at a glance among the smallest squares.
fn crosshair(painter: &mut Painter, cell: Area) {
    const ARM: i32 = 10;
    let ring = cell.inset(-3);
    let reach = (ring.width + ARM) / 2;
    let (across, down) = (Area::around(ring.center(), ARM, 4), Area::around(ring.center(), 4, ARM));
    let arms = [across.moved(-reach, 0), across.moved(reach, 0), down.moved(0, -reach), down.moved(0, reach)];
    for (margin, color) in [(2, BLACK), (0, WHITE)] {
        ring.edges(3).into_iter().chain(arms).for_each(|bar| painter.fill(bar.inset(-margin), color));
    }
}

/// A line around `group`, with black beside it so that it shows on every color.
fn outline(painter: &mut Painter, lattice: Lattice, grid: &Grid, group: &Group, thickness: i32) {
    let cells: Vec<_> = grid.squares().map(|(cell, _)| cell).filter(|&cell| group.contains(cell)).collect();
    for (margin, color) in [(1, BLACK), (0, WHITE)] {
        for &cell in &cells {
            let edges = lattice.cell_area(cell).edges(thickness);
            for (edge, (right, up)) in edges.into_iter().zip([(0, 1), (-1, 0), (0, -1), (1, 0)]) {
                if !cell.offset(right, up).is_some_and(|beside| group.contains(beside)) {
                    painter.fill(edge.inset(-margin), color);
                }
            }
        }
    }
}

/// The cursor: a mark in each corner of a cell.
fn brackets(painter: &mut Painter, area: Area, thickness: i32) {
    let length = (area.width / 3).max(3);
    for (column, row) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        let corner = area.part((column, 2), (row, 2), area.width - 2 * length);
        painter.clipped(corner, |painter| {
            painter.border(area, 2 * thickness + 1, BLACK);
            painter.border(area, 2 * thickness, WHITE);
        });
    }
}
