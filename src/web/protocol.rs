//! What the page and the game tell each other, as JSON. `page/protocol.ts` has the same types.

use serde::{Deserialize, Serialize};

use super::gamepad::PadState;
use super::keys::KeyEvent;
use super::pointer::PointerEvent;
use super::words::{Button, Words};
use super::workers::Worker;
use crate::text::Attempt;

/// What the page knows when it opens.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Opening {
    /// Without a query or a fragment.
    pub address: String,
    /// The value of `seed` in its query.
    pub seed: Option<String>,
    /// The game that this tab showed before it was reloaded.
    pub game: Option<String>,
    pub locale: String,
    pub is_mac: bool,
    /// Whether a finger is the usual way to point.
    pub is_touch: bool,
    pub random: [u32; 2],
}

#[derive(Deserialize)]
#[serde(tag = "type", content = "value", rename_all = "camelCase")]
pub enum Event {
    Focus(bool),
    Pointer(PointerEvent),
    /// So many notches up.
    Wheel(i32),
    Key(KeyEvent),
    Gamepads(Vec<PadState>),
    /// One of the page's own buttons is pressed, or repeats.
    Press(Button),
    Hold(Button),
    /// The address has this after its `#`.
    Link(String),
    /// Another tab may have saved.
    Storage,
    /// A worker has answered, or with `None` has failed.
    Done(Worker, Option<String>),
    Copied,
    Refused(Attempt),
    /// A dropped file could not be read, for this reason.
    Unreadable(String),
    NewRelease,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "type", content = "value", rename_all = "camelCase")]
pub enum Request {
    /// The key was the game's, so the browser is not to act on it.
    KeepKey,
    /// Give a worker this task in place of any other, or with `None` only stop it.
    Work(Worker, Option<String>),
    /// There may be samples to play.
    Sound,
    Copy(String),
    Paste,
    Export {
        name: String,
        content: String,
    },
    Import,
    FullScreen,
    Title(String),
    /// The notice, hint or caption in the picture.
    Message(String),
    /// The name of the game in play.
    Game(String),
    Words(Words),
    /// The next frame is due in so many milliseconds.
    Wake(u64),
}
