//! Deals boards. A deal depends on its seed, its shape and its turn, and on nothing else.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};

use super::deal::Par;
use super::{GridDeal, RunId};
use crate::rules::{Color, Grid, Shape, Status, Strip};
use crate::solver::grid::{Goal, Limits, Stop, Work, solve};

const GRID_COLORS: u32 = 4;
/// Some shapes that can be loaded, such as 25x1, can hardly ever be cleared. After this much work
/// the dealer gives an unfiltered deal. A level's board takes a few hundredths of it.
const PATIENCE: Work = Work(100_000_000);
/// Some can have no move at all, such as 2x1. Any other has one long before this many draws.
const MOST_DRAWS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

/// Which of a seed's deals of one kind and shape is meant, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turn(pub u64);

impl Turn {
    /// Returns this turn and becomes the next.
    pub fn take(&mut self) -> Self {
        std::mem::replace(self, Self(self.0.wrapping_add(1)))
    }
}

impl Seed {
    /// A generator of its own for each list of labels, whose stream is the same on every machine.
    fn stream(self, labels: &[u64]) -> Xoshiro256PlusPlus {
        let start = Xoshiro256PlusPlus::seed_from_u64(self.0);
        labels
            .iter()
            .fold(start, |mut parent, label| Xoshiro256PlusPlus::seed_from_u64(parent.next_u64() ^ label))
    }

    /// A strip that is not already won.
    pub fn strip(self, turn: Turn) -> Strip {
        let mut random = self.stream(&[0, turn.0]);
        loop {
            let strip = Strip::numbered(random.random_range(0..Strip::PLAIN_COUNT));
            if strip.status() == Status::Playing {
                return strip;
            }
        }
    }

    pub fn run_id(self, turn: Turn) -> RunId {
        RunId(self.stream(&[1, turn.0]).next_u32())
    }
}

/// All that decides a Grid deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    pub seed: Seed,
    pub shape: Shape,
    pub turn: Turn,
    pub fair: bool,
}

impl Order {
    /// Whether dealing takes too little time to be worth a thread.
    pub fn is_quick(&self) -> bool {
        !self.fair || self.shape == Shape::square(5)
    }

    /// Deals the board, in no run yet. If `stop` cuts it short, the deal is not the order's own.
    pub fn deal(&self, stop: Stop) -> GridDeal {
        let size = [self.shape.width(), self.shape.height()].map(u64::from);
        let mut random = self.seed.stream(&[2, size[0], size[1], self.turn.0]);
        let area = self.shape.area() as u64;
        let mut spent = Work(0);
        loop {
            let board = self.draw_playable(&mut random);
            if !self.fair || spent > PATIENCE || stop() || board.status() != Status::Playing {
                return GridDeal { board, par: None, run: None };
            }
            // A pass of one width costs about the square of the area, and so do the budgets.
            let clear = solve(&board, Goal::Clear, &Limits::modest(Work(2 * area * area), stop));
            if clear.line.clears() {
                let scored = solve(&board, Goal::Par, &Limits::modest(Work(area * (1500 + area)), stop)).line;
                let best =
                    if scored.clears() && scored.score > clear.line.score { scored } else { clear.line };
                return GridDeal { board, par: Some(Par { line: best.moves, score: best.score }), run: None };
            }
            spent += clear.work;
            spent += Work(area);
        }
    }

    fn draw_playable(&self, random: &mut impl Rng) -> Grid {
        let mut draw =
            || Grid::filled(self.shape, || Color::ALL[random.random_range(0..GRID_COLORS) as usize]);
        let playable = (0..MOST_DRAWS).map(|_| draw()).find(|board| board.status() == Status::Playing);
        playable.unwrap_or_else(draw)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Level;
    use crate::rules::GroupRule;

    fn deal(shape: Shape, turn: u64, fair: bool) -> GridDeal {
        Order { seed: Seed(1), shape, turn: Turn(turn), fair }.deal(&|| false)
    }

    #[test]
    fn no_strip_is_dealt_won_and_all_others_come_up() {
        let dealt: std::collections::HashSet<_> =
            (0..40_000).map(|turn| Seed(1).strip(Turn(turn)).to_string()).collect();
        assert_eq!(dealt.len(), 2187 - 3);
        assert!(!dealt.contains("strip:1111111"));
    }

    #[test]
    fn a_fair_deal_has_a_line_that_clears_it_for_par() {
        for level in Level::all().take(5) {
            let deal = deal(level.shape(), 0, true);
            let par = deal.par.unwrap();
            assert_eq!(Par::checked(&deal.board, par.line.clone()), Some(par));
        }
    }

    #[test]
    fn unfiltered_deals_have_a_first_move_and_four_even_colors() {
        let mut counts = [0usize; 6];
        for turn in 0..2000 {
            let deal = deal(Shape::square(5), turn, false);
            assert_eq!((deal.board.status(), deal.par), (Status::Playing, None));
            deal.board.squares().for_each(|(_, color)| counts[color.index()] += 1);
        }
        assert!(counts[..4].iter().all(|count| count.abs_diff(12_500) < 400), "{counts:?}");
        assert_eq!(counts[4..], [0, 0]);
    }

    #[test]
    fn an_order_repeats_and_the_next_turn_differs() {
        let shape = Shape::square(9);
        assert_eq!(deal(shape, 3, true), deal(shape, 3, true));
        assert_ne!(deal(shape, 3, true).board, deal(shape, 4, true).board);
    }

    #[test]
    fn a_shape_with_no_possible_move_is_still_dealt() {
        let deal = deal(Shape::new(2, 1, GroupRule::Threes).unwrap(), 0, true);
        assert_eq!((deal.board.squares().count(), deal.par), (2, None));
    }
}
