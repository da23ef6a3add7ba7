//! `boxshift deal`.

use std::fmt;

use serde::Serialize;

use super::arguments::{self, Puzzle};
use super::output::{Progress, print, spelled};
use super::{Failure, seed};
use crate::game::Level;
use crate::game::dealer::{Order, Turn};
use crate::rules::Shape;
use crate::solver::strip;

#[derive(Serialize)]
struct Answer {
    board: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<String>>,
}

pub fn run(arguments: &arguments::Deal) -> Result<(), Failure> {
    if arguments.puzzle == Puzzle::Strip && arguments.size.is_some_and(|size| size != 7) {
        return Err(Failure::BadInput(crate::text::option_is_for_grids("--size")));
    }
    let seed = seed(arguments.seed)?;
    let shape = arguments.size.map_or(Level::FIRST.shape(), Shape::square);
    let fair = !arguments.unfiltered;
    let progress = Progress::new(crate::text::dealing_progress(), arguments.count);
    for turn in (0..arguments.count).map(Turn) {
        let answer = match arguments.puzzle {
            Puzzle::Strip => {
                let board = seed.strip(turn);
                Answer {
                    board: board.to_string(),
                    moves: strip::shortest(&board).filter(|_| fair).map(|line| spelled(&line)),
                }
            }
            Puzzle::Grid => {
                let deal = Order { seed, shape, turn, fair }.deal(&|| false);
                Answer { board: deal.board.to_string(), moves: deal.par.map(|par| spelled(&par.line)) }
            }
        };
        progress.around(|| print(&answer, arguments.json))?;
        progress.set(turn.0 + 1);
    }
    Ok(())
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.board.fmt(f)
    }
}
