//! Hints and Review, and what they cost.

use super::{Event, Session};
use crate::game::Source;
use crate::game::hint::{Advice, Answer, Hint};
use crate::game::review::Review;
use crate::rules::Board;
use crate::{solver, text};

impl Session {
    pub(super) fn hint(&mut self) -> Vec<Event> {
        let event = match self.board().clone() {
            Board::Strip(strip) => match solver::strip::shortest(&strip).as_deref() {
                Some(line @ &[at, ..]) => self.advise(Advice::Strip { at, clicks: line.len() }),
                _ => Event::Refused(text::strip_is_unsolvable()),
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
        Event::Hinted { advice, costs_record: self.mark_hinted() }
    }

    pub(super) fn review(&mut self) -> Vec<Event> {
        self.known_clears.learn_par(&self.deal().clone());
        let Some(review) = Review::new(self.history(), &self.known_clears) else {
            return vec![Event::Refused(text::no_move_yet())];
        };
        let search = review.question().map(Box::new).map(Event::Searches);
        let opened = Event::Reviews { review: Box::new(review), costs_record: self.mark_hinted() };
        [opened].into_iter().chain(search).collect()
    }

    /// Remembers the clear that a search has found, so that hints along it are instant.
    pub fn learn(&mut self, answer: &Answer) {
        answer.clear.iter().for_each(|(board, line)| self.known_clears.learn(board, line));
    }

    /// Whether the board in play is in a run that has had a hint, on this board or any other.
    pub fn run_is_hinted(&self) -> bool {
        self.deal().place.run().is_some_and(|run| self.profile.hints.contains(run.id))
    }

    /// Notes that the player has had help, and returns whether that has just cost a run its record.
    fn mark_hinted(&mut self) -> bool {
        let (id, run) = (self.deal().id, self.deal().place.run());
        let costs_a_record = run.is_some() && self.deal().source == Source::Dealt && !self.run_is_hinted();
        self.history_mut().marks_mut().hinted = true;
        self.profile.hints.add([id].into_iter().chain(run.map(|run| run.id)));

        costs_a_record
    }
}
