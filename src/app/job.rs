//! Work that takes too long for the window's thread. A front end runs it elsewhere, and passes the reply in.

use super::{Input, Ticket};
use crate::game::Order;
use crate::game::dealer::NoFairDeal;
use crate::game::hint::Question;
use crate::solver::grid::Stop;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Job {
    Deal(Order),
    Search(Ticket, Box<Question>),
}

impl Job {
    pub fn run(&self, stop: Stop) -> Input {
        match self {
            Self::Deal(order) => Input::Dealt(*order, order.deal(stop)),
            Self::Search(ticket, question) => Input::Answered(*ticket, Some(Box::new(question.answer(stop)))),
        }
    }

    /// The reply for a job that could not be run to its end.
    pub fn failure(&self) -> Input {
        match *self {
            Self::Deal(order) => Input::Dealt(order, Err(NoFairDeal)),
            Self::Search(ticket, _) => Input::Answered(ticket, None),
        }
    }
}
