//! What the state machine asks of the platform.

use super::Job;
use crate::game::Stars;
use crate::text::Text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Save,
    Sound(Sound),
    /// Run this in the background, in place of any earlier job of its kind.
    Run(Job),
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
