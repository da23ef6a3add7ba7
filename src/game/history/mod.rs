//! Undo and redo for one puzzle: a list of rounds, and a place in it.

mod round;
#[cfg(test)]
mod tests;

pub use round::{Credit, Marks, Round, Step};

use super::Deal;
use crate::game::playable::Standing;
use crate::rules::IllegalMove;

/// History reaches back this many deals,
pub const MAX_ROUNDS: usize = 200;
/// or this many moves and retries, whichever is less.
pub const MAX_STEPS: usize = 10_000;

/// What one Undo or Redo would go over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crossing {
    Move,
    /// A Retry or a new board.
    Boundary,
}

/// The part of a history that is the same for every puzzle.
pub trait Timeline {
    fn behind(&self) -> Option<Crossing>;
    fn ahead(&self) -> Option<Crossing>;
    /// Does nothing if there is nothing behind.
    fn undo(&mut self);
    /// Does nothing if there is nothing ahead.
    fn redo(&mut self);
    /// How many moves were played since the deal or the last Retry.
    fn moves(&self) -> u32;
    fn retry(&mut self);
    fn marks(&self) -> Marks;
    fn mark_hinted(&mut self);
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History<D: Deal> {
    /// Never empty.
    rounds: Vec<Round<D>>,
    /// The index of the current round.
    round: usize,
    /// How many of its steps are taken. The rest, and the later rounds, can be redone.
    taken: usize,
    standing: Standing<D::Puzzle>,
}

#[derive(Debug, thiserror::Error)]
pub enum BrokenHistory {
    #[error("its current place is outside its history")]
    Place,
    #[error("deal {0} has an illegal move: {1}")]
    Move(usize, IllegalMove),
}

impl<D: Deal> History<D> {
    pub fn new(deal: D) -> Self {
        let standing = Standing::new(deal.board().clone());
        Self { rounds: vec![Round::new(deal)], round: 0, taken: 0, standing }
    }

    /// Rebuilds a history from its [`parts`](Self::parts), replaying every step of it.
    pub fn checked(rounds: Vec<Round<D>>, round: usize, taken: usize) -> Result<Self, BrokenHistory> {
        for (number, round) in (1..).zip(&rounds) {
            round.replay(usize::MAX, |_| ()).map_err(|refusal| BrokenHistory::Move(number, refusal))?;
        }
        let current = rounds.get(round).filter(|round| taken <= round.steps.len());
        let standing = current.ok_or(BrokenHistory::Place)?.standing_after(taken);
        Ok(Self { rounds, round, taken, standing })
    }

    pub fn parts(&self) -> (&[Round<D>], usize, usize) {
        (&self.rounds, self.round, self.taken)
    }

    fn current(&self) -> &Round<D> {
        &self.rounds[self.round]
    }

    pub fn deal(&self) -> &D {
        &self.current().deal
    }

    /// The deal that one Redo would bring back.
    pub fn deal_ahead(&self) -> Option<&D> {
        let next = self.rounds.get(self.round + 1)?;
        (self.taken == self.current().steps.len()).then_some(&next.deal)
    }

    pub fn standing(&self) -> &Standing<D::Puzzle> {
        &self.standing
    }

    pub fn board(&self) -> &D::Puzzle {
        &self.standing.board
    }

    /// The boards that one Undo, two and so on lead to, as far as the deal or the last Retry.
    pub fn earlier_boards(&self) -> Vec<D::Puzzle> {
        let mut boards = Vec::new();
        let replayed = self.current().replay(self.taken, |standing| {
            if standing.moves == 0 {
                boards.clear();
            }
            boards.push(standing.board.clone());
        });
        boards.reverse();
        boards.truncate(replayed.map_or(0, |standing| standing.moves as usize));
        boards
    }

    pub fn play(&mut self, at: D::Move) -> Result<(), IllegalMove> {
        self.standing.play(at)?;
        self.add(Step::Play(at));
        Ok(())
    }

    pub fn start(&mut self, deal: D) {
        self.drop_redo();
        self.rounds.push(Round::new(deal));
        self.go_to(self.round + 1, 0);
        self.keep_bounds();
    }

    /// Puts `earlier` behind this history, where Undo reaches it. A history in which nothing was
    /// ever done gives way to the other.
    pub fn follow(&mut self, mut earlier: Self) {
        if earlier.is_untouched() {
            return;
        }
        if !self.is_untouched() {
            self.drop_redo();
            earlier.drop_redo();
            earlier.rounds.append(&mut self.rounds);
            earlier.go_to(earlier.rounds.len() - 1, self.taken);
            earlier.keep_bounds();
        }
        *self = earlier;
    }

    fn is_untouched(&self) -> bool {
        self.behind().is_none() && self.ahead().is_none()
    }

    /// Raises the current deal's credit to at least `credit`, and returns what it was.
    pub fn raise_credit(&mut self, credit: Credit) -> Credit {
        let marks = &mut self.rounds[self.round].marks;
        let before = marks.credit;
        marks.credit = before.max(credit);
        before
    }

    fn add(&mut self, step: Step<D::Move>) {
        self.drop_redo();
        self.rounds[self.round].steps.push(step);
        self.taken += 1;
        self.keep_bounds();
    }

    fn drop_redo(&mut self) {
        self.rounds.truncate(self.round + 1);
        self.rounds[self.round].steps.truncate(self.taken);
    }

    fn go_to(&mut self, round: usize, taken: usize) {
        (self.round, self.taken) = (round, taken);
        self.standing = self.current().standing_after(taken);
    }

    /// Forgets the oldest history. There is nothing to redo when this runs.
    fn keep_bounds(&mut self) {
        let mut steps: usize = self.rounds.iter().map(|round| round.steps.len()).sum();
        while self.round >= MAX_ROUNDS || (self.round > 0 && steps - self.rounds[0].steps.len() >= MAX_STEPS)
        {
            steps -= self.rounds.remove(0).steps.len();
            self.round -= 1;
        }
        if let Some(excess @ 1..) = steps.checked_sub(MAX_STEPS) {
            self.rounds[0].forget_steps(excess);
            if self.round == 0 {
                self.taken -= excess;
            }
        }
    }

    fn crossing(&self, step: usize) -> Option<Crossing> {
        self.current().steps.get(step).map(|step| match step {
            Step::Play(_) => Crossing::Move,
            Step::Retry => Crossing::Boundary,
        })
    }
}

impl<D: Deal> Timeline for History<D> {
    fn behind(&self) -> Option<Crossing> {
        let step = self.taken.checked_sub(1).and_then(|step| self.crossing(step));
        step.or((self.round > 0).then_some(Crossing::Boundary))
    }

    fn ahead(&self) -> Option<Crossing> {
        self.crossing(self.taken).or(self.deal_ahead().map(|_| Crossing::Boundary))
    }

    fn undo(&mut self) {
        if self.taken > 0 {
            self.go_to(self.round, self.taken - 1);
        } else if self.round > 0 {
            self.go_to(self.round - 1, self.rounds[self.round - 1].steps.len());
        }
    }

    fn redo(&mut self) {
        if self.taken < self.current().steps.len() {
            self.go_to(self.round, self.taken + 1);
        } else if self.deal_ahead().is_some() {
            self.go_to(self.round + 1, 0);
        }
    }

    fn moves(&self) -> u32 {
        self.standing.moves
    }

    fn retry(&mut self) {
        self.standing = self.current().as_dealt();
        self.add(Step::Retry);
    }

    fn marks(&self) -> Marks {
        self.current().marks
    }

    fn mark_hinted(&mut self) {
        self.rounds[self.round].marks.hinted = true;
    }
}
