//! All that can happen to the state machine.

use super::{Notice, Page, Part, Point, Ticket};
use crate::game::hint::Answer;
use crate::game::order::Order;
use crate::game::{GridDeal, Setting};
use crate::rules::{Board, BoxIndex};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// Only time has passed.
    Tick,
    /// The pointer moved, or left the window.
    Pointer(Option<Point>),
    Click(Point),
    Press(Command, Device),
    /// A key or button repeats because it is held down.
    Hold(Command),
    /// A board was pasted or dropped.
    Loaded(Board),
    /// The reply to [`Effect::Deal`](super::Effect::Deal); `None` if the dealer failed.
    Dealt(Order, Option<Box<GridDeal>>),
    /// The reply to [`Effect::Search`](super::Effect::Search); `None` if the search failed.
    Answered(Ticket, Option<Box<Answer>>),
    Notice(Notice),
    /// A part has stopped working for the given cause, or with `None` works again.
    Fault(Part, Option<String>),
}

/// What the player wants, whichever key, button or menu entry said so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Move(Direction),
    /// Plays at the cursor, or presses the button in focus.
    Confirm,
    Shift(BoxIndex),
    Undo,
    Redo,
    Hint,
    Retry,
    Reset,
    /// Goes on from a finished board.
    Next,
    NewRun,
    Switch,
    /// Opens the menu, or closes any overlay.
    Menu,
    /// Opens a page, or closes it if it is open.
    Open(Page),
    /// Closes an overlay, or else undoes.
    Back,
    Copy,
    Paste,
    Toggle(Setting),
    Exit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    /// One step, as so far right and so far up.
    pub fn step(self) -> (i8, i8) {
        match self {
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
            Self::Up => (0, 1),
            Self::Down => (0, -1),
        }
    }
}

/// What the player used last. Prompts name its controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Mouse,
    Keyboard,
    Gamepad,
}
