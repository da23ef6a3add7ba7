//! What the state machine asks of the platform.

use crate::game::hint::Question;
use crate::game::{Order, Stars};
use crate::text::Text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Save,
    Sound(Sound),
    /// Deal this in the background, in place of any earlier order.
    Deal(Order),
    /// Answer this in the background, in place of any earlier question.
    Search(Ticket, Box<Question>),
    StopSearch,
    /// Put `content` on the clipboard, and show `success` if that works.
    Copy {
        content: String,
        success: Text,
    },
    Paste,
    /// Go to the full screen, or back to the window.
    FullScreen,
    Exit,
}

/// Ties an answer to its question. The same board can come up again with another way back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(pub(super) u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// Each column of a strip has a note of its own.
    Shift {
        column: usize,
    },
    Pop {
        squares: usize,
    },
    Denied,
    Deal,
    /// A fanfare, with a chime as each star arrives.
    Win(Stars),
    /// A board has ended, and there is nothing to celebrate.
    End,
}
