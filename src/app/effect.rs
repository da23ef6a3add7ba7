//! What the state machine asks of the platform.

use super::{Job, Sound};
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
