//! The board before a move, large enough to find that move on.

use crate::app::grid::layout::LEAST_SIDE;
use crate::app::grid::lens::Lens;
use crate::app::layout::LARGE;
use crate::app::scene::{Ink, SceneBuilder, Widget};
use crate::app::{Area, Lattice, Point};
use crate::rules::{Cell, Grid, Shape};

const LENS_SIDE: i32 = 20;

pub fn needs_a_lens(shape: Shape, room: Area) -> bool {
    Lattice::fit(shape, room).side < LEAST_SIDE
}

/// The group of `cell` is outlined, and so is that of a `better` move. A large board has a lens.
pub fn draw(scene: &mut SceneBuilder, room: Area, (grid, cell): &(Grid, Cell), better: Option<Cell>) {
    let show = |scene: &mut SceneBuilder, lattice| {
        scene.add(Widget::Board { lattice, grid: grid.clone(), motion: None });
        for (cell, ink) in [(Some(*cell), Ink::Paper), (better, Ink::Good)] {
            if let Some(group) = cell.and_then(|cell| grid.group_at(cell).ok()) {
                scene.outline(group.cells(), lattice, ink);
            }
        }
    };
    if !needs_a_lens(grid.shape(), room) {
        return show(scene, Lattice::fit(grid.shape(), room));
    }
    let width = Lattice::fit(grid.shape(), room.column(0, room.width * 3 / 5)).area.width;
    let overview = Lattice::fit(grid.shape(), room.column(0, width));
    let lens = Lens::new(grid, room.column(width + LARGE, room.width - width - LARGE), LENS_SIDE);
    let scroll = scroll_to(lens, grid, *cell, better);
    show(scene, overview);
    lens.mark_on(scene, overview, scroll);
    show(scene, lens.lattice(scroll));
}

/// It shows the middle of the group at `cell`, and that of the better one too if both fit.
fn scroll_to(lens: Lens, grid: &Grid, cell: Cell, better: Option<Cell>) -> Point {
    let middle = |cell| grid.group_at(cell).ok().and_then(|group| group.cells().nth(group.size() / 2));
    let played = middle(cell).unwrap_or(cell);
    let toward_the_better =
        lens.revealing(better.and_then(middle).unwrap_or(played), lens.centered_on(played));
    lens.revealing(played, toward_the_better)
}
