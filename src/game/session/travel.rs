//! The ways from one board to another. Opening a game is not starting one: only `start` deals.

use super::{Change, Command, Event, Plan, Session};
use crate::game::modes::loaded;
use crate::game::{Game, History, Mode, Params, Slot, Source};
use crate::rules::Board;

impl Session {
    /// Goes to a game as it was left.
    pub(super) fn open(&mut self, slot: Slot) -> Vec<Event> {
        if slot == self.slot() {
            return vec![Event::Stayed];
        }
        self.profile.resume(slot);
        Change::Opened.into()
    }

    /// Goes to the game of a mode's card. Its board is dealt only if there is none.
    pub(super) fn enter(&mut self, mode: Mode) -> Vec<Event> {
        let plan = mode.behavior().opening(self);
        if self.profile.game(plan.slot).is_none() || self.awaits_seed(mode) {
            self.start(plan)
        } else {
            self.open(plan.slot)
        }
    }

    /// After a start with a seed, each mode with random boards deals that seed's when it is first opened.
    fn awaits_seed(&self, mode: Mode) -> bool {
        let plan = mode.behavior().opening(self);
        self.undealt.contains(&mode) && plan.source == Source::Seeded && !plan.must_be_fair
    }

    /// Goes to the game of `plan` if that is in progress, and else deals its board.
    pub(super) fn take_up(&mut self, plan: Plan) -> Vec<Event> {
        if self.profile.game(plan.slot).is_none_or(Game::is_over) {
            self.start(plan)
        } else {
            self.open(plan.slot)
        }
    }

    /// Goes to the other puzzle, in the mode that was last left on it.
    pub(super) fn switch(&mut self) -> Vec<Event> {
        let (puzzle, games) = (self.board().puzzle().other(), &self.profile.games);
        let is_left_there = |game: &&Game| {
            game.history.board().puzzle() == puzzle
                && games
                    .iter()
                    .find(|latest| latest.host() == game.host())
                    .is_some_and(|latest| latest.slot == game.slot)
        };
        match games.iter().find(is_left_there).map(|game| game.slot) {
            Some(slot) if !self.awaits_seed(slot.mode) => self.open(slot),
            slot => self.enter(slot.map_or(loaded::host(puzzle), |slot| slot.mode)),
        }
    }

    pub(super) fn undo(&mut self) -> Vec<Event> {
        self.cross(History::undo, History::link_onward);
        Change::Undone.into()
    }

    pub(super) fn redo(&mut self) -> Vec<Event> {
        self.cross(History::redo, History::link_back);
        Change::Redone.into()
    }

    /// Takes a step through the history. If that leads to another game, `link` notes the way back from there.
    fn cross(&mut self, step: fn(&mut History) -> Option<Slot>, link: fn(&mut History, Slot)) {
        let here = self.slot();
        if let Some(history) = step(self.history_mut()).and_then(|slot| self.profile.resume(slot)) {
            link(history, here);
        }
    }

    /// Goes on from a finished board. A board that was reached before and then undone comes back.
    pub(super) fn next(&mut self) -> Vec<Event> {
        let following = self.behavior().following(self);
        let plan =
            Plan { from: Some(self.slot()), ..following.unwrap_or_else(|| self.behavior().after(self)) };
        if self.history().game_ahead() == Some(plan.slot) {
            self.redo()
        } else if plan.slot.mode != self.slot().mode && plan.slot.level().is_some() {
            // A level that another board has interrupted comes back as it was left, even if it is finished.
            self.enter(plan.slot.mode)
        } else if plan.slot != self.slot() {
            self.take_up(plan)
        } else if self.history_mut().redo_until(|deal| following.is_none() || deal.stage == plan.stage) {
            Change::Redone.into()
        } else {
            self.start(plan)
        }
    }

    /// Puts a board from outside into play. If its game is in progress, that comes back as it was left.
    pub fn load(&mut self, board: Board) -> Vec<Event> {
        let (from, (slot, deal)) = (self.slot(), loaded::game(self, board));
        let is_finished = |Game { history, .. }: &Game| {
            history.has_ended() && !history.has_undone() && history.deal().id == deal.id
        };
        let id = deal.id;
        if self.profile.game(slot).is_none_or(|game| game.is_over() || is_finished(game)) {
            self.profile.start(slot, deal);
        } else {
            self.profile.resume(slot);
        }
        // In a game that has gone on to other boards, Undo leads back through those.
        self.arrive(Some(from).filter(|_| self.deal().id == id));
        Change::Dealt.into()
    }

    /// The parameters of the next level, if there is one.
    pub fn next_level(&self) -> Option<Params> {
        self.behavior().following(self).map(|plan| plan.params)
    }

    /// Whether the board in play is the last of a run, a day or the Journey.
    pub fn is_last_level(&self) -> bool {
        (self.slot().level().is_some() || self.deal().stage.is_some()) && self.next_level().is_none()
    }

    /// What goes on from a finished board.
    pub fn onward(&self) -> Command {
        if self.history().outcome().is_some_and(|outcome| !outcome.is_won) && self.is_last_level() {
            Command::ShowResults
        } else {
            Command::Next
        }
    }

    /// Whether the board is finished, and what comes next comes by itself: the results of a lost last
    /// board, or the next level of a run. That must never cost what there is to redo.
    pub fn goes_on_by_itself(&self) -> bool {
        let history = self.history();
        let comes_next = |stage| {
            !history.has_undone() || history.deal_ahead().is_some_and(|deal| deal.stage == Some(stage))
        };
        let has_next_level =
            self.behavior().following(self).and_then(|plan| plan.stage).is_some_and(comes_next);
        self.onward() == Command::ShowResults || (has_next_level && self.check(Command::Next).is_ok())
    }
}
