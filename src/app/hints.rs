//! Asking for a hint, and showing it only for the board it is about.

use super::{App, Effect, Notice};
use crate::game::hint::{Answer, Hint, KnownClears};
use crate::rules::{BoxIndex, Cell, Puzzle};
use crate::solver;

/// Ties an answer to its question. The same board can come up again with another way back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(u64);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Advice {
    #[default]
    None,
    /// For the answer to a question with this ticket.
    Searching(Ticket),
    Strip {
        slot: BoxIndex,
        clicks_left: usize,
    },
    Grid(Hint),
}

#[derive(Default)]
pub struct Hints {
    /// About the current board: every change of board resets it.
    pub advice: Advice,
    known: KnownClears,
    asked: Ticket,
}

impl App {
    pub fn hinted_box(&self) -> Option<BoxIndex> {
        match self.hints.advice {
            Advice::Strip { slot, .. } => Some(slot),
            _ => None,
        }
    }

    pub fn hinted_cell(&self) -> Option<Cell> {
        match self.hints.advice {
            Advice::Grid(hint) => Some(hint.cell),
            _ => None,
        }
    }

    pub(super) fn ask_for_hint(&mut self) {
        self.set_overlay(None);
        self.supply.stop_waiting();
        match (self.hints.advice, self.kind()) {
            (Advice::None, Puzzle::Strip) => {
                let line = solver::strip::shortest(self.game.strip.board()).unwrap_or_default();
                if let Some(&slot) = line.first() {
                    self.advise(Advice::Strip { slot, clicks_left: line.len() });
                }
            }
            (Advice::None, Puzzle::Grid) => self.look_for_grid_hint(),
            (Advice::Searching(_), _) => {}
            (given, _) => self.advise(given),
        }
    }

    fn look_for_grid_hint(&mut self) {
        let (history, known) = (&self.game.grid, &mut self.hints.known);
        if known.hint(history.board()).is_none() {
            known.keep_small();
            if let Some(par) = &history.deal().par {
                known.learn(&history.deal().board, &par.line);
            }
        }
        if let Some(hint) = known.hint(history.board()) {
            self.advise(Advice::Grid(hint));
        } else {
            let question = known.question(history.board(), history.earlier_boards());
            self.hints.asked.0 += 1;
            self.hints.advice = Advice::Searching(self.hints.asked);
            self.emit(Effect::Search(self.hints.asked, Box::new(question)));
        }
    }

    pub(super) fn receive_answer(&mut self, ticket: Ticket, answer: Option<Box<Answer>>) {
        if self.hints.advice != Advice::Searching(ticket) {
            return;
        }
        if let Some((board, line)) = answer.as_ref().and_then(|answer| answer.clear.as_ref()) {
            self.hints.known.learn(board, line);
        }
        if let Some(hint) = answer.and_then(|answer| answer.hint) {
            self.advise(Advice::Grid(hint));
        } else {
            self.hints.advice = Advice::None;
            self.tell(Notice::bad("The search for a hint failed"));
        }
    }

    fn advise(&mut self, advice: Advice) {
        self.hints.advice = advice;
        match advice {
            Advice::Strip { slot, .. } => self.cursor.place_on_box(slot),
            Advice::Grid(hint) => self.cursor.place_on_cell(hint.cell),
            Advice::None | Advice::Searching(_) => {}
        }
        self.game.timeline_mut(self.kind()).mark_hinted();
        self.emit(Effect::Save);
        self.emit(Effect::Redraw);
    }

    pub(super) fn drop_hint(&mut self) {
        if let Advice::Searching(_) = std::mem::take(&mut self.hints.advice) {
            self.emit(Effect::StopSearch);
        }
    }
}
