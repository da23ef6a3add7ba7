//! Undo and redo for one game: a list of rounds, and a place in it.

mod merge;
mod round;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use round::{Round, Step};

use super::{Deal, Level, Outcome, Slot};
use crate::rules::{Board, BoxIndex, Cell, Grid, IllegalMove, Move, Standing, Strip};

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    /// Never empty. They are shared, so that the copy for each save costs next to nothing.
    rounds: Vec<Arc<Round>>,
    /// The index of the current round.
    round: usize,
    /// How many of its steps are taken. The rest, and the later rounds, can be redone.
    taken: usize,
    standing: Standing,
}

impl History {
    pub fn new(deal: Deal) -> Self {
        let round = Round::new(deal);
        Self { standing: round.end().clone(), rounds: vec![Arc::new(round)], round: 0, taken: 0 }
    }

    /// Rebuilds a history from its [`parts`](Self::parts). `None` if the place is outside the rounds.
    pub fn from_parts(rounds: Vec<Round>, round: usize, taken: usize) -> Option<Self> {
        let standing = rounds.get(round).filter(|round| taken <= round.steps().len())?.standing_after(taken);
        Some(Self { rounds: rounds.into_iter().map(Arc::new).collect(), round, taken, standing })
    }

    pub fn parts(&self) -> (impl Iterator<Item = &Round>, usize, usize) {
        (self.rounds.iter().map(Arc::as_ref), self.round, self.taken)
    }

    fn current(&self) -> &Round {
        &self.rounds[self.round]
    }

    fn current_mut(&mut self) -> &mut Round {
        Arc::make_mut(&mut self.rounds[self.round])
    }

    pub fn deal(&self) -> &Deal {
        &self.current().deal
    }

    pub fn is_hinted(&self) -> bool {
        self.current().hinted
    }

    pub(super) fn mark_hinted(&mut self) {
        self.current_mut().hinted = true;
    }

    pub fn standing(&self) -> &Standing {
        &self.standing
    }

    pub fn board(&self) -> &Board {
        &self.standing.board
    }

    /// `None` until the board has ended.
    pub fn outcome(&self) -> Option<Outcome> {
        Outcome::of(self.deal(), &self.standing, self.is_hinted())
    }

    pub fn has_ended(&self) -> bool {
        self.outcome().is_some()
    }

    /// The deal that one Redo would bring back.
    pub fn deal_ahead(&self) -> Option<&Deal> {
        let next = self.rounds.get(self.round + 1)?;
        (self.taken == self.current().steps().len()).then_some(&next.deal)
    }

    /// The other game that one Redo would lead to. What this one has to redo comes first.
    pub fn game_ahead(&self) -> Option<Slot> {
        self.current().onward.filter(|_| !self.has_undone())
    }

    /// Whether it has steps or deals of its own to redo.
    pub fn has_undone(&self) -> bool {
        self.taken < self.current().steps().len() || self.deal_ahead().is_some()
    }

    /// The deals that have shown `board`, by the steps that are kept.
    pub fn deals_with(&self, board: &Board) -> impl Iterator<Item = &Deal> {
        let has_shown = |round: &&Arc<Round>| {
            let mut has_shown = round.end().board == *board;
            round.replay(usize::MAX, |standing, _| has_shown |= standing.board == *board);
            has_shown
        };
        self.rounds.iter().filter(has_shown).map(|round| &round.deal)
    }

    /// The moves since the deal or the last Retry.
    pub fn attempt(&self) -> Vec<Move> {
        let latest = self.current().steps().iter().take(self.taken).rev();
        let mut moves: Vec<_> =
            latest.map_while(|step| if let Step::Play(at) = step { Some(*at) } else { None }).collect();
        moves.reverse();
        moves
    }

    /// The moves on a grid since the deal or the last Retry, each with the board that it was played on.
    pub fn grid_attempt(&self) -> Vec<(Grid, Cell)> {
        self.attempt_as(|board, at| board.as_grid().cloned().zip(at.as_cell()))
    }

    /// The same for a strip.
    pub fn strip_attempt(&self) -> Vec<(Strip, BoxIndex)> {
        self.attempt_as(|board, at| board.as_strip().copied().zip(at.as_box()))
    }

    fn attempt_as<T>(&self, pick: impl Fn(&Board, Move) -> Option<T>) -> Vec<T> {
        let mut moves = Vec::new();
        self.current().replay(self.taken, |standing, step| match step {
            Step::Play(at) => moves.extend(pick(&standing.board, at)),
            Step::Retry => moves.clear(),
        });
        moves
    }

    /// How each level of the current run before this one ended.
    pub fn earlier_levels(&self) -> impl Iterator<Item = (Level, Outcome)> {
        self.rounds_of_earlier_levels().into_iter().filter_map(|index| {
            let round = &self.rounds[index];
            round.deal.stage.map(|stage| stage.level).zip(Outcome::of(&round.deal, round.end(), round.hinted))
        })
    }

    /// A level that was Reset has several rounds, and the last of them counts.
    fn rounds_of_earlier_levels(&self) -> Vec<usize> {
        let Some(mut later) = self.deal().stage else { return Vec::new() };
        let counts = |&index: &usize| {
            let stage = self.rounds[index].deal.stage;
            stage
                .filter(|stage| stage.run == later.run && stage.level < later.level)
                .map(|stage| later = stage)
                .is_some()
        };
        (0..self.round).rev().filter(counts).collect()
    }

    pub fn behind(&self) -> Option<Crossing> {
        let step = self.taken.checked_sub(1).and_then(|step| self.crossing(step));
        step.or((self.round > 0 || self.current().from.is_some()).then_some(Crossing::Boundary))
    }

    pub fn ahead(&self) -> Option<Crossing> {
        self.game_ahead()
            .map(|_| Crossing::Boundary)
            .or(self.crossing(self.taken))
            .or(self.deal_ahead().map(|_| Crossing::Boundary))
    }

    fn crossing(&self, step: usize) -> Option<Crossing> {
        self.current().steps().get(step).map(|step| match step {
            Step::Play(_) => Crossing::Move,
            Step::Retry => Crossing::Boundary,
        })
    }

    /// Does nothing if there is nothing behind. If another game is, it returns that for the caller to go to.
    pub fn undo(&mut self) -> Option<Slot> {
        if self.taken > 0 {
            self.rewind(1);
        } else if self.current().from.is_some() {
            return self.current_mut().from.take();
        } else if self.round > 0 {
            self.go_to(self.round - 1, self.rounds[self.round - 1].steps().len());
        }
        None
    }

    /// Undoes so many steps, but never the deal itself.
    pub fn rewind(&mut self, steps: usize) {
        self.go_to(self.round, self.taken.saturating_sub(steps));
    }

    /// The reverse of [`undo`](Self::undo).
    pub fn redo(&mut self) -> Option<Slot> {
        if self.game_ahead().is_some() {
            return self.current_mut().onward.take();
        } else if self.taken < self.current().steps().len() {
            self.go_to(self.round, self.taken + 1);
        } else if self.deal_ahead().is_some() {
            self.go_to(self.round + 1, 0);
        }
        None
    }

    /// Redoes all up to the first later deal that is wanted, and returns whether there is one.
    pub fn redo_until(&mut self, is_wanted: impl Fn(&Deal) -> bool) -> bool {
        let found = (self.round + 1..self.rounds.len()).find(|&index| is_wanted(&self.rounds[index].deal));
        found.map(|index| self.go_to(index, 0)).is_some()
    }

    /// Lets Undo lead from the start of the current deal to another game.
    pub fn link_back(&mut self, from: Slot) {
        self.current_mut().from = Some(from);
    }

    /// Lets Redo lead to another game, unless this one has something to redo.
    pub fn link_onward(&mut self, to: Slot) {
        self.current_mut().onward = Some(to).filter(|_| !self.has_undone());
    }

    /// An illegal move changes nothing, and so leaves what there is to redo.
    pub fn play(&mut self, at: Move) -> Result<(), IllegalMove> {
        self.board().clone().play(at)?;
        self.add(Step::Play(at))
    }

    pub fn retry(&mut self) {
        // Only a move can be illegal.
        let _ = self.add(Step::Retry);
    }

    pub fn start(&mut self, deal: Deal) {
        self.drop_redo();
        self.rounds.push(Arc::new(Round::new(deal)));
        self.go_to(self.round + 1, 0);
        self.keep_bounds();
    }

    fn step_count(&self) -> usize {
        self.rounds.iter().map(|round| round.steps().len()).sum()
    }

    fn add(&mut self, step: Step) -> Result<(), IllegalMove> {
        self.drop_redo();
        self.current_mut().add(step)?;
        self.go_to(self.round, self.taken + 1);
        self.keep_bounds();
        Ok(())
    }

    fn drop_redo(&mut self) {
        self.rounds.truncate(self.round + 1);
        let taken = self.taken;
        self.current_mut().keep_steps(taken);
    }

    fn go_to(&mut self, round: usize, taken: usize) {
        (self.round, self.taken) = (round, taken);
        self.standing = self.current().standing_after(taken);
    }

    /// Forgets the oldest history, but never how the levels of the current run ended. There is nothing
    /// to redo when this runs.
    fn keep_bounds(&mut self) {
        let mut steps = self.step_count();
        while let Some(oldest) = self.oldest_spare_round()
            && (self.round >= MAX_ROUNDS || steps - self.rounds[oldest].steps().len() >= MAX_STEPS)
        {
            steps -= self.rounds.remove(oldest).steps().len();
            self.round -= 1;
        }
        let mut excess = steps.saturating_sub(MAX_STEPS);
        for round in &mut self.rounds {
            if excess > 0 {
                excess -= Arc::make_mut(round).forget_steps(excess);
            }
        }
        self.taken = self.current().steps().len();
    }

    fn oldest_spare_round(&self) -> Option<usize> {
        let needed = self.rounds_of_earlier_levels();
        (0..self.round).find(|index| !needed.contains(index))
    }
}
