//! All that can happen to the state machine.

use jiff::civil::Date;

use super::controls::keyboard::Keyboard;
use super::{Action, Notice, Point, Ticket};
use crate::app::Device;
use crate::game::Order;
use crate::game::dealer::{Dealt, NoFairDeal};
use crate::game::hint::Answer;
use crate::rules::reader::Reading;
use crate::text::{Part, Text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// Only time has passed.
    Tick,
    /// The date by the player's calendar, which may not have changed.
    Today(Date),
    /// What the keyboard is like, at the start and whenever that changes.
    Keyboard(Keyboard),
    /// The window has got the focus, or has lost it.
    Focus(bool),
    /// The mouse or a finger has moved.
    Point(Point, Device),
    /// The mouse has left the picture.
    Leave,
    /// The left button or a finger has gone down.
    Down(Point, Device),
    Up(Point),
    RightClick(Point),
    /// The wheel has turned so many notches up.
    Wheel(i32),
    Press(Action, Device),
    /// A key or button repeats because it is held down.
    Hold(Action),
    /// Shift or a trigger has gone down, or has been let go.
    Preview(bool),
    /// A board was pasted or dropped.
    Loaded(Reading),
    /// The reply to [`Job::Deal`](super::Job::Deal).
    Dealt(Order, Result<Dealt, NoFairDeal>),
    /// The reply to [`Job::Search`](super::Job::Search); `None` if the search failed.
    Answered(Ticket, Option<Box<Answer>>),
    Notice(Notice),
    /// A part has stopped working for the given cause, or with `None` works again.
    Fault(Part, Option<Text>),
}
