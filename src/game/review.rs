//! Finds out where a grid was lost, and how it could have been cleared.
//!
//! A clear from one board is also a clear from every board before it, and a board that is lost leaves
//! every later one lost. So all that is known fits in two numbers.

use super::History;
use super::hint::{Answer, KnownClears, Outlook, Question};
use crate::rules::{Cell, Grid, Move, Status};
use crate::solver::grid::Work;

/// Each unknown board is searched with the first effort, from the last board back, then with the next.
const EFFORTS: [Work; 3] = [Work(20_000), Work(300_000), Work(3_000_000)];

/// What is known about a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    Clear,
    Lost,
    Unknown,
}

/// A way through the board, from its deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Played,
    /// The player's moves for as long as a clear is known after them, and then that clear.
    Clear,
    Par,
}

/// Boards are counted by the moves that led to them, so the deal is board 0.
#[derive(Clone, Debug)]
pub struct Review {
    /// Each move, with the board before it.
    moves: Vec<(Grid, Cell)>,
    last: Grid,
    /// These two are empty if there is no such line.
    clear: Vec<(Grid, Cell)>,
    par: Vec<(Grid, Cell)>,
    /// The boards before this one have a known clear,
    first_without_clear: usize,
    /// and those from this one on are proven lost.
    first_lost: usize,
    /// The searches that are still to do, as a board and an effort. The next is at the end.
    searches: Vec<(usize, Work)>,
}

impl Review {
    /// `None` unless a move has been played on a grid.
    pub fn new(history: &History, known: &KnownClears) -> Option<Self> {
        let (moves, last) = (history.grid_attempt(), history.board().as_grid()?.clone());
        let boards = moves.len() + 1;
        let searches =
            EFFORTS.iter().rev().flat_map(|&effort| (0..boards).map(move |board| (board, effort))).collect();
        let line = history.deal().par.iter().flat_map(|par| &par.line).filter_map(Move::as_cell);
        let par = with_boards(history.deal().board.as_grid()?, line);
        let mut review = Self {
            moves,
            last,
            clear: Vec::new(),
            par,
            first_without_clear: 0,
            first_lost: boards,
            searches,
        };
        let has_clear = |board: &Grid| board.status() == Status::Won || known.hint(board).is_some();
        if let Some(board) = (0..boards).rfind(|&board| has_clear(review.board(board))) {
            review.learn_clear(board, &known.line(review.board(board)));
        }
        review.drop_settled_searches();
        (boards > 1).then_some(review)
    }

    pub fn moves(&self) -> &[(Grid, Cell)] {
        &self.moves
    }

    /// Each move of `line`, with the board before it. It is empty if it is not known, or adds nothing.
    pub fn line(&self, line: Line) -> &[(Grid, Cell)] {
        match line {
            Line::Played => &self.moves,
            Line::Clear if self.is_cleared() || self.clear == self.par => &[],
            Line::Clear => &self.clear,
            Line::Par => &self.par,
        }
    }

    pub fn is_cleared(&self) -> bool {
        self.last.status() == Status::Won
    }

    /// A move that keeps a clear, in place of the one with this number if that was the first not to.
    pub fn better_move(&self, number: usize) -> Option<Cell> {
        let (_, cell) = self.clear.get(number.checked_sub(1)?).filter(|_| number == self.first_doubt())?;
        Some(*cell)
    }

    fn board(&self, index: usize) -> &Grid {
        self.moves.get(index).map_or(&self.last, |(grid, _)| grid)
    }

    /// About the board after so many moves.
    pub fn prospect(&self, moves: usize) -> Prospect {
        match moves {
            _ if moves < self.first_without_clear => Prospect::Clear,
            _ if moves >= self.first_lost => Prospect::Lost,
            _ => Prospect::Unknown,
        }
    }

    /// The number of the first move after which no clear is known, or 0 if none is from the deal.
    pub fn first_doubt(&self) -> usize {
        self.first_without_clear
    }

    /// The number of the first move after which the board is proven lost, or 0 if it was dealt so.
    pub fn first_lost(&self) -> Option<usize> {
        (self.first_lost <= self.moves.len()).then_some(self.first_lost)
    }

    /// The next search, unless the review is complete.
    pub fn question(&self) -> Option<Question> {
        self.searches.last().map(|&(board, effort)| Question::about(self.board(board).clone(), effort))
    }

    pub fn is_complete(&self) -> bool {
        self.searches.is_empty()
    }

    /// Takes the answer to the latest [`question`](Self::question); `None` if that search failed.
    pub fn learn(&mut self, answer: Option<&Answer>) {
        let Some((board, _)) = self.searches.pop() else { return };
        match answer.map(|answer| (answer.hint.outlook, &answer.clear)) {
            Some((Outlook::Clears, Some((_, line)))) => self.learn_clear(board, line),
            Some((Outlook::Lost { .. }, _)) => self.first_lost = board,
            _ => {}
        }
        self.drop_settled_searches();
    }

    fn learn_clear(&mut self, board: usize, line: &[Cell]) {
        self.first_without_clear = board + 1;
        self.clear = [&self.moves[..board], &with_boards(self.board(board), line.iter().copied())].concat();
    }

    fn drop_settled_searches(&mut self) {
        let unknown = self.first_without_clear..self.first_lost;
        self.searches.retain(|(board, _)| unknown.contains(board));
    }
}

/// Each move of `line` from `start`, with the board before it.
fn with_boards(start: &Grid, line: impl Iterator<Item = Cell>) -> Vec<(Grid, Cell)> {
    let play = |board: &mut Grid, cell| Some((board.clone(), cell)).filter(|_| board.play(cell).is_ok());
    line.scan(start.clone(), play).collect()
}
