//! The one owner of all that is pending: the countdown, a board that is being dealt, and a search.
//!
//! Each layer waits for at most one thing, and only the top layer's goes on. So a page suspends what is
//! under it, closing a page ends what it waited for, and an answer only reaches the layer that asked.

use std::time::Duration;

use super::{Effect, Job, Moment};
use crate::game::hint::Question;
use crate::game::{Change, Event, Plan, Session, Slot};

/// How long a finished board stays before the next level comes.
pub const PAUSE: Duration = Duration::from_secs(4);

/// Ties an answer to its question. The same board can come up again with another way back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(u64);

enum Task {
    Countdown { ends: Moment },
    Deal(Plan),
    Search(Ticket, Box<Question>),
}

#[derive(Default)]
pub struct Pending {
    task: Option<Task>,
    /// Those of the layers under the top one. The screen's is first.
    suspended: Vec<Option<Task>>,
    /// The games whose finished board waits for the player, also after a visit to another.
    held: Vec<Slot>,
    last_ticket: Ticket,
    /// The search that the front end was last told to run.
    running: Option<Ticket>,
}

impl Pending {
    /// Pages have already opened or closed for `event`.
    pub fn follow(&mut self, event: Event, session: &Session, now: Moment) {
        let game = session.slot();
        match event {
            Event::Changed(change) => {
                if change != Change::Opened {
                    self.held.retain(|&held| held != game);
                }
                let goes_on = session.goes_on_by_itself() && !self.held.contains(&game);
                self.task = goes_on.then_some(Task::Countdown { ends: now + PAUSE });
                if change == Change::Undone {
                    self.hold(session);
                }
            }
            Event::HelpWanted | Event::Results => self.hold(session),
            // Only where a board was finished does the next one come by itself.
            Event::Replaced => {
                self.withdraw();
                self.hold(session);
            }
            Event::Awaits(plan) => self.task = Some(Task::Deal(plan)),
            Event::Searches(question) => self.search(question),
            Event::Hinted { .. } | Event::NoFairDeal => self.withdraw(),
            _ => {}
        }
    }

    /// Keeps a finished board in view until the player goes on.
    fn hold(&mut self, session: &Session) {
        if session.history().has_ended() {
            *self.suspended.first_mut().unwrap_or(&mut self.task) = None;
            self.held.retain(|&held| held != session.slot());
            self.held.push(session.slot());
        }
    }

    pub fn search(&mut self, question: Box<Question>) {
        self.last_ticket.0 += 1;
        self.task = Some(Task::Search(self.last_ticket, question));
    }

    pub fn withdraw(&mut self) {
        self.task = None;
    }

    /// A page has opened.
    pub fn suspend(&mut self) {
        self.suspended.push(self.task.take());
    }

    /// A page has closed. A countdown starts from its beginning.
    pub fn resume(&mut self, now: Moment) {
        self.task = self.suspended.pop().flatten();
        if let Some(Task::Countdown { ends }) = &mut self.task {
            *ends = now + PAUSE;
        }
    }

    pub fn countdown_left(&self, now: Moment) -> Option<Duration> {
        if let Some(Task::Countdown { ends }) = self.task { Some(ends.since(now)) } else { None }
    }

    pub fn awaited_deal(&self) -> Option<Plan> {
        if let Some(Task::Deal(plan)) = self.task { Some(plan) } else { None }
    }

    fn ticket(&self) -> Option<Ticket> {
        if let Some(Task::Search(ticket, _)) = self.task { Some(ticket) } else { None }
    }

    pub fn is_searching(&self) -> bool {
        self.ticket().is_some()
    }

    /// Returns whether the top layer is waiting for this answer, and then it waits no more.
    pub fn accept(&mut self, ticket: Ticket) -> bool {
        let is_awaited = self.ticket() == Some(ticket);
        if is_awaited {
            (self.task, self.running) = (None, None);
        }
        is_awaited
    }

    /// What the front end must do, so that it runs the top layer's search and no other.
    pub fn next_effect(&mut self) -> Option<Effect> {
        let wanted = self.ticket();
        (std::mem::replace(&mut self.running, wanted) != wanted).then(|| match &self.task {
            Some(Task::Search(ticket, question)) => Effect::Run(Job::Search(*ticket, question.clone())),
            _ => Effect::StopSearch,
        })
    }
}
