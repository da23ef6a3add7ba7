//! The words and the buttons of the page around the picture.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::app::{Action, Direction};
use crate::game::Command;
use crate::text::{self, Language, Text};

/// They are large enough for a finger on any phone, and reach all that the keyboard does.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Button {
    Left,
    Right,
    Up,
    Down,
    Play,
    Undo,
    Hint,
    Menu,
    FullScreen,
}

impl From<Button> for Action {
    fn from(button: Button) -> Self {
        match button {
            Button::Left => Self::Move(Direction::Left),
            Button::Right => Self::Move(Direction::Right),
            Button::Up => Self::Move(Direction::Up),
            Button::Down => Self::Move(Direction::Down),
            Button::Play => Self::Confirm,
            Button::Undo => Self::Game(Command::Undo),
            Button::Hint => Self::Game(Command::Hint),
            Button::Menu => Self::Menu,
            Button::FullScreen => Self::FullScreen,
        }
    }
}

/// A text, and the `data-text` of the element that it goes into.
type Named = (&'static str, fn() -> Text);

const TEXTS: [Named; 8] = [
    ("howToPlay", text::how_to_play),
    ("turnSideways", text::turn_sideways),
    ("licenses", text::licenses),
    ("play", text::ok),
    ("undo", text::undo),
    ("hint", text::hint),
    ("menu", text::menu),
    ("fullScreen", text::full_screen),
];

#[derive(Debug, PartialEq, Serialize)]
pub struct Words {
    language: &'static str,
    texts: BTreeMap<&'static str, String>,
}

impl From<Language> for Words {
    fn from(language: Language) -> Self {
        Self {
            language: language.tag(),
            texts: TEXTS.map(|(name, text)| (name, language.say(&text()))).into(),
        }
    }
}
