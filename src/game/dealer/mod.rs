//! Deals boards. A deal depends on its seed, its parameters and its number, and on nothing else.

pub mod daily;
mod expert;
mod normal;
mod strip;
#[cfg(test)]
mod tests;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};

use super::params::{Difficulty, GridParams, Params};
use crate::rules::{Board, Color, Grid, Move, Score, Standing, Status, Tide, WaveSeed};
use crate::solver;
use crate::solver::grid::{Line, Stop};

/// Some shapes can have no move at all, such as 2x1. Any other has one long before this many draws.
const MOST_DRAWS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

/// Which of a seed's deals with one set of parameters is meant, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DealNumber(pub u64);

/// A line that wins a deal, which sets the mark for three stars.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Par {
    pub line: Vec<Move>,
    pub score: Score,
}

impl Par {
    /// `None` unless `line` can be played on `board` and wins it.
    pub fn checked(board: &Board, line: Vec<Move>) -> Option<Self> {
        let end = Standing::after(board, &line).ok()?;
        (end.board.status() == Status::Won).then_some(Self { line, score: end.score })
    }

    pub fn moves(&self) -> u32 {
        self.line.len() as u32
    }
}

/// What a dealer gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dealt {
    pub board: Board,
    /// Every strip that can be solved has one, and every grid that was dealt fairly.
    pub par: Option<Par>,
}

impl Dealt {
    /// A board with the par that can be known without a search.
    pub fn new(board: Board) -> Self {
        let line = board.as_strip().and_then(solver::strip::shortest);
        Self {
            par: line.map(|line| Par { line: line.into_iter().map(Move::Box).collect(), score: Score::ZERO }),
            board,
        }
    }

    fn cleared_by(grid: Grid, line: Line) -> Self {
        let par = Par { line: line.moves.into_iter().map(Move::Cell).collect(), score: line.score };
        Self { board: Board::Grid(grid), par: Some(par) }
    }
}

/// The dealer ran out of patience: boards with these parameters can hardly ever be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoFairDeal;

impl Seed {
    /// A generator of its own for each list of labels, whose stream is the same on every machine.
    pub fn stream(self, labels: &[u64]) -> Xoshiro256PlusPlus {
        let start = Xoshiro256PlusPlus::seed_from_u64(self.0);
        labels
            .iter()
            .fold(start, |mut parent, label| Xoshiro256PlusPlus::seed_from_u64(parent.next_u64() ^ label))
    }

    /// If `stop` cuts the work short, the result is not this seed's own.
    pub fn deal(self, params: Params, number: DealNumber, stop: Stop) -> Result<Dealt, NoFairDeal> {
        match params {
            Params::Strip(params) => strip::deal(params, &mut self.stream(&[0, number.0])),
            Params::Tide => Ok(self.deal_unchecked(params, number)),
            Params::Grid(params) => {
                let random = &mut self.grid_stream(params, number);
                match params.difficulty {
                    Difficulty::Normal => normal::deal(params, random, stop),
                    Difficulty::Expert => expert::deal(params, random, stop),
                    Difficulty::Unfiltered => Ok(self.deal_unchecked(Params::Grid(params), number)),
                }
            }
        }
    }

    /// A deal that cannot fail: an unfiltered grid, a game of Tide, or a plain strip whatever the twists.
    pub fn deal_unchecked(self, params: Params, number: DealNumber) -> Dealt {
        Dealt::new(match params {
            Params::Strip(_) => Board::Strip(strip::draw_plain(&mut self.stream(&[0, number.0]))),
            Params::Grid(params) => Board::Grid(draw_playable(params, &mut self.grid_stream(params, number))),
            Params::Tide => Board::Tide(Tide::new(WaveSeed(self.stream(&[3, number.0]).next_u32()))),
        })
    }

    fn grid_stream(self, params: GridParams, number: DealNumber) -> Xoshiro256PlusPlus {
        self.stream(&[2, params.shape.width().into(), params.shape.height().into(), number.0])
    }
}

fn draw_color(params: GridParams, random: &mut impl Rng) -> Color {
    Color::ALL[random.random_range(0..params.colors.get() as u32) as usize]
}

/// Draws every square by itself, until the board has a first move.
fn draw_playable(params: GridParams, random: &mut impl Rng) -> Grid {
    let mut draw = || Grid::filled(params.shape, || draw_color(params, random));
    let playable = (0..MOST_DRAWS).map(|_| draw()).find(|board| board.status() == Status::Playing);
    playable.unwrap_or_else(draw)
}
