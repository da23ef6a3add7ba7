//! What the state machine asks of the platform.

use super::Ticket;
use crate::game::hint::Question;
use crate::game::order::Order;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Redraw,
    Save,
    Sound(Sound),
    /// Deal this in the background, in place of any earlier order.
    Deal(Order),
    /// Answer this in the background, in place of any earlier question.
    Search(Ticket, Box<Question>),
    StopSearch,
    Copy(String),
    Paste,
    Exit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Shift,
    Pop { squares: usize },
    Denied,
    Level,
    Win,
}
