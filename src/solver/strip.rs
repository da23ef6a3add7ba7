//! Shortest solutions of Strip.

use crate::rules::{BoxIndex, Puzzle, Status, Strip};

/// The fewest clicks that make `strip` one color, from left to right.
///
/// Clicks commute and three on one box cancel, so a solution is a count from 0 to 2 for each box.
/// Once the final color and the first count are chosen, each box can be mended only by its right
/// neighbor, which forces all the other counts. That leaves nine lines to try.
pub fn shortest(strip: Strip) -> Vec<BoxIndex> {
    let choices = Strip::COLORS.into_iter().flat_map(|color| (0..3).map(move |first| (color, first)));
    let solutions = choices.filter_map(|(color, first_clicks)| {
        let mut line = vec![BoxIndex::default(); first_clicks];
        let mut strip = line.iter().fold(strip, |strip, &slot| strip.clicked(slot));
        for (left, slot) in BoxIndex::all().zip(BoxIndex::all().skip(1)) {
            while strip.color(left) != color {
                strip = strip.clicked(slot);
                line.push(slot);
            }
        }
        (strip.status() == Status::Won).then_some(line)
    });
    solutions.min_by_key(Vec::len).unwrap_or_default()
}

pub fn par(strip: Strip) -> u32 {
    shortest(strip).len() as u32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Standing;

    #[test]
    fn every_strip_is_solved_and_the_pars_are_the_known_ones() {
        let mut strips_of_par = [0; 12];
        for strip in (0..Strip::COUNT).map(Strip::numbered) {
            let end = Standing::after(&strip, &shortest(strip)).unwrap();
            assert_eq!(end.board.status(), Status::Won, "{strip}");
            strips_of_par[par(strip) as usize] += 1;
        }
        assert_eq!(strips_of_par, [3, 21, 75, 180, 315, 423, 441, 360, 225, 105, 33, 6]);
    }
}
