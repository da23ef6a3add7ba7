//! Hints and Review, and what they cost.

use std::collections::BTreeSet;

use super::{Event, Session};
use crate::game::comparison::Comparison;
use crate::game::hint::{Advice, Answer, Hint, Outlook};
use crate::game::review::Review;
use crate::game::{DeadEnd, Source, strip_hint};
use crate::rules::{Board, Status};
use crate::solver::{self, tide::Choice};
use crate::text;

impl Session {
    pub(super) fn hint(&mut self) -> Vec<Event> {
        let event = match self.board().clone() {
            Board::Strip(strip) => match strip_hint::give(strip) {
                Some(hint) => self.advise(Advice::Strip(hint)),
                // The screen has said as much already, so this costs nothing.
                None => Event::Refused(self.dead_end().unwrap_or(DeadEnd::FromTheStart).into()),
            },
            Board::Tide(tide) => match solver::tide::best_move(tide.sight()) {
                Some(Choice { cell, survives }) => self.advise(Advice::Grid(Hint {
                    cell: Some(cell),
                    outlook: Outlook::Wave { fits: survives },
                })),
                None => Event::Refused(text::board_has_overflowed()),
            },
            Board::Grid(grid) => {
                if self.known_clears.hint(&grid).is_none() {
                    self.known_clears.learn_par(&self.deal().clone());
                }
                match self.known_clears.hint(&grid) {
                    Some(hint) => self.advise(Advice::Grid(hint)),
                    None => Event::Searches(Box::new(self.known_clears.question(&grid, self.history()))),
                }
            }
        };
        vec![Event::Stayed, event]
    }

    pub(super) fn show_hint(&mut self, hint: Option<Hint>) -> Vec<Event> {
        vec![hint.map_or(Event::Refused(text::search_failed()), |hint| self.advise(Advice::Grid(hint)))]
    }

    fn advise(&mut self, advice: Advice) -> Event {
        Event::Hinted { advice, costs_record: self.take_help() }
    }

    pub(super) fn review(&mut self) -> Vec<Event> {
        if let Some(comparison) = Comparison::new(self.history()) {
            self.take_help();
            return vec![Event::Compares(Box::new(comparison))];
        }
        self.known_clears.learn_par(&self.deal().clone());
        let Some(review) = Review::new(self.history(), &self.known_clears) else {
            return vec![Event::Refused(text::no_move_yet())];
        };
        let search = review.question().map(Box::new).map(Event::Searches);
        self.take_help();
        [Event::Reviews(Box::new(review))].into_iter().chain(search).collect()
    }

    pub(super) fn is_won_over_par(&self) -> bool {
        let moves = self.history().standing().moves;
        self.board().status() == Status::Won
            && self.deal().par.as_ref().is_some_and(|par| moves > par.moves())
    }

    /// Whether the board in play is a strip that no clicks can win.
    pub fn dead_end(&self) -> Option<DeadEnd> {
        DeadEnd::of(self.history())
    }

    /// Remembers the clear that a search has found, so that hints along it are instant.
    pub fn learn(&mut self, answer: &Answer) {
        answer.clear.iter().for_each(|(board, line)| self.known_clears.learn(board, line));
    }

    /// Whether the board in play is in a run that has had help, on this board or any other.
    pub fn run_is_hinted(&self) -> bool {
        self.deal().run().is_some_and(|run| self.records().hinted.contains(&run.id))
    }

    /// Whether the player has ever had help with the deal in play, even after it had ended.
    pub fn has_had_help(&self) -> bool {
        self.records().hinted.contains(&self.deal().id)
    }

    /// Whether the run or the game of Tide in play can still enter the records.
    pub fn can_set_a_record(&self) -> bool {
        let is_unaided = match self.board().as_tide() {
            Some(_) => !self.has_had_help(),
            None => self.deal().run().is_some() && !self.run_is_hinted(),
        };
        is_unaided && self.deal().source == Source::Dealt
    }

    /// Notes that the player has had help with this deal, and returns whether that has cost a record. The
    /// result of a finished board stands.
    pub(super) fn take_help(&mut self) -> bool {
        let (deal, could_set_a_record) = (self.deal(), self.can_set_a_record());
        // Help with a copy is help with the board that it was copied from, which may be a copy too.
        let (mut ids, mut copies) = (BTreeSet::new(), vec![deal]);
        while let Some(copy) = copies.pop() {
            if ids.insert(copy.id) && copy.source == Source::Loaded {
                copies
                    .extend(self.profile.games.iter().flat_map(|game| game.history.deals_with(&copy.board)));
            }
        }
        self.records_mut().hinted.extend(ids);
        if !self.history().has_ended() {
            self.note_help();
        }
        could_set_a_record && !self.can_set_a_record()
    }

    /// Marks the board in play and its run, if the player has ever had help with its deal.
    pub(super) fn note_help(&mut self) {
        if self.has_had_help() {
            self.history_mut().mark_hinted();
            let run = self.deal().run();
            self.records_mut().hinted.extend(run.map(|run| run.id));
        }
    }
}
