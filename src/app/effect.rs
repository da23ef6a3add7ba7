//! What the state machine asks of the platform.

use super::{Job, Music, Sound};
use crate::text::Text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Save,
    Sound(Sound),
    /// This holds until the next one, and for the sounds that follow it.
    Music(Music),
    /// Run this in the background, in place of any earlier job of its kind.
    Run(Job),
    StopSearch,
    /// Put `content` on the clipboard, and show `success` if that works.
    Copy {
        content: String,
        success: Text,
    },
    Paste,
    /// Give the player the save as a file. `name` has no extension.
    Export {
        name: String,
    },
    /// Let the player choose a save to import.
    Import,
    /// Go to the full screen, or back to the window.
    FullScreen,
    Exit,
}
