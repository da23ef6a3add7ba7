//! The best move in Tide, by all that the player can see: the board, the next wave and when it comes.

use crate::rules::{Cell, Grid, Sight};

/// What a board costs for each column that it fills, and for each square that is in no group.
const A_COLUMN: usize = 3;
const A_LOOSE_SQUARE: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub cell: Cell,
    /// If not, no moves at all make room for the next wave.
    pub survives: bool,
}

/// How things stand once the wave has come. The least is the best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Room {
    Fits { cost: usize },
    Overflows { columns: u8 },
}

/// Tries every way to play until the wave comes. `None` if there is no move.
pub fn best_move(sight: &Sight) -> Option<Choice> {
    best(sight).map(|(room, cell)| Choice { cell, survives: matches!(room, Room::Fits { .. }) })
}

fn best(sight: &Sight) -> Option<(Room, Cell)> {
    let tried = sight.grid.groups().into_iter().filter(|_| !sight.is_due()).filter_map(|(cell, _)| {
        let mut after = sight.clone();
        after.remove(cell).ok()?;
        Some((if after.is_due() { judge(&after) } else { best(&after)?.0 }, cell))
    });
    tried.min()
}

fn judge(sight: &Sight) -> Room {
    sight
        .with_wave()
        .map_or(Room::Overflows { columns: sight.excess() }, |grid| Room::Fits { cost: cost(&grid) })
}

fn cost(grid: &Grid) -> usize {
    let grouped: usize = grid.groups().iter().map(|(_, group)| group.size()).sum();
    A_COLUMN * usize::from(grid.columns_left()) + A_LOOSE_SQUARE * (grid.squares_left() - grouped)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::reference::parse;

    fn choose(rows: [&str; 2], moves_to_wave: u8) -> Option<(String, bool)> {
        let grid = parse(&format!("grid:{:.<28}/{:.<28}", rows[0], rows[1]));
        let choice = best_move(&Sight { grid, wave: parse("grid:0101/1010"), moves_to_wave })?;
        Some((choice.cell.to_string(), choice.survives))
    }

    #[test]
    fn it_takes_the_small_group_that_makes_room_and_not_the_large_one_that_makes_none() {
        let floor = format!("22222{}000", "01".repeat(9));
        assert_eq!(choose(["10101", &floor], 1), Some(("x1".into(), true)));
    }

    #[test]
    fn it_finds_room_that_takes_two_moves_and_says_when_there_is_none() {
        let floor = format!("222{}", "01".repeat(12));
        assert_eq!(choose(["111", &floor], 2), Some(("a1".into(), true)));
        assert_eq!(choose(["111", &floor], 1), Some(("a1".into(), false)));
        assert_eq!(choose(["111", &floor], 0), None);
    }
}
