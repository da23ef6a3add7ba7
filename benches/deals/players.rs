//! Two model players. The thinker shares no code with the dealer's, and judges a board in another way: by
//! how many patches of one color are too small to be removed.

use boxshift::rules::{Cell, Color, Grid, IllegalMove, Status};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

const GROUPS_WEIGHED: usize = 6;
const SHORT_ENDGAME: usize = 10;

pub type Random = Xoshiro256PlusPlus;

pub fn after(grid: &Grid, cell: Cell) -> Grid {
    let mut grid = grid.clone();
    grid.play(cell).unwrap();
    grid
}

pub fn moves(grid: &Grid) -> Vec<Cell> {
    grid.groups().into_iter().map(|(cell, _)| cell).collect()
}

fn can_be_cleared(grid: &Grid) -> bool {
    grid.status() == Status::Won || moves(grid).into_iter().any(|cell| can_be_cleared(&after(grid, cell)))
}

/// A single square costs 1, and a pair 1.2. A color with too few squares for a group costs the game.
fn trouble(grid: &Grid) -> f64 {
    let patch = |(cell, _)| match grid.group_at(cell) {
        Err(IllegalMove::TooSmall { has: 1, .. }) => 1.0,
        Err(_) => 0.6,
        Ok(_) => 0.0,
    };
    let is_doomed = Color::ALL.iter().any(|&color| (1..3).contains(&grid.count(color)));
    grid.squares().map(patch).sum::<f64>() + if is_doomed { 1000.0 } else { 0.0 }
}

pub fn think(grid: &Grid, random: &mut Random) -> Cell {
    let mut moves = moves(grid);
    if grid.squares_left() <= SHORT_ENDGAME
        && let Some(&cell) = moves.iter().find(|&&cell| can_be_cleared(&after(grid, cell)))
    {
        return cell;
    }
    while moves.len() > GROUPS_WEIGHED {
        moves.swap_remove(random.random_range(0..moves.len()));
    }
    let costs =
        moves.into_iter().map(|cell| (trouble(&after(grid, cell)) + random.random_range(0.0..4.0), cell));
    costs.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap().1
}

pub fn click(grid: &Grid, random: &mut Random) -> Cell {
    let moves = moves(grid);
    moves[random.random_range(0..moves.len())]
}
