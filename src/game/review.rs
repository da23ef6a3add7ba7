//! Finds out where a grid was lost.
//!
//! A clear from one board is also a clear from every board before it, and a board that is lost leaves
//! every later one lost. So all that is known fits in two numbers.

use super::History;
use super::hint::{Answer, KnownClears, Outlook, Question};
use crate::rules::{Cell, Grid};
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

/// Boards are counted by the moves that led to them, so the deal is board 0.
#[derive(Clone, Debug)]
pub struct Review {
    /// Each move, with the board before it.
    moves: Vec<(Grid, Cell)>,
    last: Grid,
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
        let mut review = Self { moves, last, first_without_clear: 0, first_lost: boards, searches };
        let last_clear = (0..boards).rfind(|&board| known.hint(review.board(board)).is_some());
        review.first_without_clear = last_clear.map_or(0, |board| board + 1);
        review.drop_settled_searches();
        (boards > 1).then_some(review)
    }

    pub fn moves(&self) -> &[(Grid, Cell)] {
        &self.moves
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
        match answer.map(|answer| answer.hint.outlook) {
            Some(Outlook::Clears) => self.first_without_clear = board + 1,
            Some(Outlook::Lost { .. }) => self.first_lost = board,
            _ => {}
        }
        self.drop_settled_searches();
    }

    fn drop_settled_searches(&mut self) {
        let unknown = self.first_without_clear..self.first_lost;
        self.searches.retain(|(board, _)| unknown.contains(board));
    }
}
