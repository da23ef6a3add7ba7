//! All that can happen to the state machine.

use jiff::civil::Date;

use super::controls::keyboard::Keyboard;
use super::{Action, Notice, Point, Ticket};
use crate::app::Device;
use crate::game::dealer::{Dealt, NoFairDeal};
use crate::game::hint::Answer;
use crate::game::save::{self, LoadError};
use crate::game::{Order, Profile, daily};
use crate::rules::reader::{ReadOptions, Reading, read_board};
use crate::text::{self, Part, Text};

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
    /// A link leads to the Daily of this date, or to today's if that has not come yet.
    LinkedDay(Date),
    /// A board was pasted or dropped.
    Loaded(Reading),
    /// A save was pasted or dropped.
    Imported(Box<save::Reading>),
    /// Another tab has saved this, which has all that was played here too.
    SavedElsewhere(Box<Profile>),
    /// The reply to [`Job::Deal`](super::Job::Deal).
    Dealt(Order, Result<Dealt, NoFairDeal>),
    /// The reply to [`Job::Search`](super::Job::Search); `None` if the search failed.
    Answered(Ticket, Option<Box<Answer>>),
    Notice(Notice),
    /// A part has stopped working for the given cause, or with `None` works again.
    Fault(Part, Option<Text>),
}

impl Input {
    /// The board, the shared day or the save that the player has pasted or dropped, or why it is none of them.
    pub fn read(bytes: &[u8]) -> Result<Self, Text> {
        match read_board(bytes, ReadOptions::default()) {
            Ok(reading) => Ok(Self::Loaded(reading)),
            Err(error) if !save::is_meant_as_one(bytes) => {
                shared_day(bytes).map(Self::LinkedDay).ok_or(error.into())
            }
            Err(_) if bytes.len() > save::MAX_SIZE => Err(text::import_is_too_large(save::MAX_SIZE >> 20)),
            Err(_) => save::read(bytes).map(Box::new).map(Self::Imported).map_err(|error| match error {
                LoadError::Newer(format) => text::import_is_newer(format),
                LoadError::Damaged(damage) => text::import_is_damaged(damage),
            }),
        }
    }
}

/// What Share copies ends in a link.
fn shared_day(bytes: &[u8]) -> Option<Date> {
    daily::read_fragment(str::from_utf8(bytes).ok()?.trim_end().rsplit_once('#')?.1)
}
