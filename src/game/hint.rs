//! Hints, which say only what is known.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::strip_hint::StripHint;
use super::{Deal, History};
use crate::rules::{Cell, Grid, Move};
use crate::solver::grid::{Goal, Limits, Stop, Verdict, Work, solve};
use crate::text::{self, Text};

/// About a second on the largest board.
const SEARCH: Work = Work(5_000_000);
/// Spent on each earlier board, when looking for the way back to a clear.
const SEARCH_A_STEP_BACK: Work = Work(200_000);
const STEPS_BACK_SEARCHED: usize = 24;
/// Beyond this many boards, about 2 MB, the known clears are forgotten.
const MOST_KNOWN: usize = 3000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    Strip(StripHint),
    Grid(Hint),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outlook {
    /// The hinted move leads to a clear.
    Clears,
    /// It is proven that nothing does. So many undos lead to a known clear, if any number does.
    Lost { undos: Option<usize> },
    /// No clear was found, and the hinted move is the best seen.
    Unknown,
    /// In Tide the hinted move is the best seen. It makes room for the next wave, if any move does.
    Wave { fits: bool },
}

impl Outlook {
    /// In one line.
    pub fn in_short(self) -> Text {
        match self {
            Self::Clears | Self::Wave { .. } => self.into(),
            Self::Lost { undos } => {
                undos.map_or_else(text::hint_lost_for_good_in_short, text::hint_lost_in_short)
            }
            Self::Unknown => text::hint_unknown_in_short(),
        }
    }
}

impl From<Outlook> for Text {
    fn from(outlook: Outlook) -> Self {
        match outlook {
            Outlook::Clears => text::hint_clears(),
            Outlook::Lost { undos } => undos.map_or_else(text::hint_lost_for_good, text::hint_lost),
            Outlook::Unknown => text::hint_unknown(),
            Outlook::Wave { fits: true } => text::hint_wave_fits(),
            Outlook::Wave { fits: false } => text::hint_wave_overflows(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    /// `None` if the board has no move.
    pub cell: Option<Cell>,
    pub outlook: Outlook,
}

/// For each board from which a clear is known, the move that leads there.
#[derive(Debug, Default)]
pub struct KnownClears(HashMap<Grid, Cell>);

impl KnownClears {
    /// Learns every board along `line`, which clears `board`.
    pub fn learn(&mut self, board: &Grid, line: &[Cell]) {
        let mut board = board.clone();
        for &cell in line {
            self.0.entry(board.clone()).or_insert(cell);
            if board.play(cell).is_err() {
                break;
            }
        }
    }

    /// Learns the line that sets the par of `deal`. If it knows too much it first forgets all, since
    /// forgetting only some could break a line in the middle.
    pub fn learn_par(&mut self, deal: &Deal) {
        if self.0.len() > MOST_KNOWN {
            self.0.clear();
        }
        if let (Some(grid), Some(par)) = (deal.board.as_grid(), &deal.par) {
            self.learn(grid, &par.line.iter().filter_map(Move::as_cell).collect::<Vec<_>>());
        }
    }

    pub fn hint(&self, board: &Grid) -> Option<Hint> {
        self.0.get(board).map(|&cell| Hint { cell: Some(cell), outlook: Outlook::Clears })
    }

    /// The known clear from `board`, which is empty if there is none.
    pub fn line(&self, board: &Grid) -> Vec<Cell> {
        let mut board = board.clone();
        std::iter::from_fn(|| self.0.get(&board).copied().filter(|&cell| board.play(cell).is_ok())).collect()
    }

    /// The search that a hint on `board`, the current one of `history`, needs.
    pub fn question(&self, board: &Grid, history: &History) -> Question {
        let mut earlier: Vec<_> = history.grid_attempt().into_iter().rev().map(|(grid, _)| grid).collect();
        let known = earlier.iter().position(|board| self.0.contains_key(board));
        earlier.truncate(known.unwrap_or(usize::MAX).min(STEPS_BACK_SEARCHED));
        Question { board: board.clone(), effort: SEARCH, earlier, known_undos: known.map(|index| index + 1) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    board: Grid,
    effort: Work,
    /// The boards before it that may have a clear, the latest first.
    earlier: Vec<Grid>,
    known_undos: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub hint: Hint,
    /// A board, the one asked about or an earlier one, and a line that clears it.
    pub clear: Option<(Grid, Vec<Cell>)>,
}

impl Question {
    /// About one board, with no way back to look for.
    pub fn about(board: Grid, effort: Work) -> Self {
        Self { board, effort, earlier: Vec::new(), known_undos: None }
    }

    pub fn answer(&self, stop: Stop) -> Answer {
        let solution = solve(&self.board, Goal::Clear, &Limits::modest(self.effort, stop));
        let mut line = solution.line.moves;
        let (outlook, clear) = match solution.verdict {
            Verdict::Solvable => (Outlook::Clears, Some((self.board.clone(), line.clone()))),
            Verdict::Unknown => (Outlook::Unknown, None),
            Verdict::Unsolvable => self.way_back(stop),
        };
        if matches!(outlook, Outlook::Lost { .. }) || line.is_empty() {
            // With no clear to play for, the best move is the one for the most points.
            line =
                solve(&self.board, Goal::Score, &Limits::modest(Work(self.effort.0 / 25), stop)).line.moves;
        }
        Answer { hint: Hint { cell: line.first().copied(), outlook }, clear }
    }

    fn way_back(&self, stop: Stop) -> (Outlook, Option<(Grid, Vec<Cell>)>) {
        for (undos, board) in (1..).zip(&self.earlier) {
            let line = solve(board, Goal::Clear, &Limits::modest(SEARCH_A_STEP_BACK, stop)).line;
            if line.clears() {
                return (Outlook::Lost { undos: Some(undos) }, Some((board.clone(), line.moves)));
            }
        }
        (Outlook::Lost { undos: self.known_undos }, None)
    }
}
