//! Expert deals: every square is drawn by itself, and a board is kept when the solver clears it.

use rand::Rng;

use super::{Dealt, NoFairDeal, draw_playable};
use crate::game::params::GridParams;
use crate::rules::Status;
use crate::solver::grid::{Goal, Limits, Stop, Work, solve};

/// For boards like those of the runs, which take a few hundredths of it and must never fail.
const LONG_PATIENCE: Work = Work(100_000_000);

/// For any other board. A position costs about as much as its area and 300 more, so this comes to
/// about the same time, a second or two, on every shape.
fn short_patience(area: u64) -> Work {
    Work(3_000_000_000 / (300 + area))
}

pub fn deal(params: GridParams, random: &mut impl Rng, stop: Stop) -> Result<Dealt, NoFairDeal> {
    let area = params.shape.area() as u64;
    let is_usual = params == GridParams::square(params.shape.width(), params.difficulty) && area >= 9;
    let patience = if is_usual { LONG_PATIENCE } else { short_patience(area) };
    // A pass of one width costs about the square of the area, and so do the budgets.
    let [for_a_clear, for_par] =
        [2 * area * area, area * (1500 + area)].map(|work| Work(work.min(patience.0 / 3)));
    let mut spent = Work(0);
    while spent < patience && !stop() {
        let board = draw_playable(params, random);
        if board.status() != Status::Playing {
            break;
        }
        let clear = solve(&board, Goal::Clear, &Limits::modest(for_a_clear, stop));
        if clear.line.clears() {
            let scored = solve(&board, Goal::Par, &Limits::modest(for_par, stop)).line;
            let best = if scored.clears() && scored.score > clear.line.score { scored } else { clear.line };
            return Ok(Dealt::cleared_by(board, best));
        }
        spent += clear.work;
        // Drawing a board and starting a search cost something too.
        spent += Work(50 + area);
    }
    Err(NoFairDeal)
}
