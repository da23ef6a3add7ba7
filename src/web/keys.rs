//! From a browser's keys to the game's.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::app::controls::keyboard::{Held, Keyboard, System};
use crate::app::controls::keys::{Key, Keystroke};
use crate::app::controls::layout::Layout;
use crate::app::{Device, Direction, Input};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct KeyEvent {
    /// What the key means by the player's layout, and where it is, both as browsers name them.
    key: String,
    code: String,
    is_down: bool,
    repeats: bool,
    shift: bool,
    control: bool,
    alt: bool,
    logo: bool,
}

/// Most browsers do not tell the layout, so it is taken for a US one, and corrected by each key that is pressed.
pub struct Keys {
    system: System,
    /// The sign on the key with each code.
    signs: BTreeMap<String, char>,
}

fn code_of(place: char) -> String {
    format!("Key{}", place.to_ascii_uppercase())
}

fn only_char(text: &str) -> Option<char> {
    text.parse().ok()
}

impl Keys {
    pub fn new(system: System) -> Self {
        Self { system, signs: ('a'..='z').map(|letter| (code_of(letter), letter)).collect() }
    }

    pub fn keyboard(&self) -> Keyboard {
        let at_place = |place| self.signs.get(&code_of(place)).copied();
        let has = |letter| self.signs.values().any(|&sign| sign == letter);
        Keyboard { system: self.system, layout: Layout::new(at_place, has), is_in_a_browser: true }
    }

    pub fn translate(&mut self, event: KeyEvent) -> Option<Input> {
        let KeyEvent { key, code, is_down, repeats, shift, control, alt, logo } = event;
        let held = Held { shift, control, alt, logo };
        if ["Shift", "Control", "Alt", "Meta"].contains(&&*key) {
            return Some(Input::Preview(self.system.wants_preview(held)));
        }
        let sign = only_char(&key).and_then(|sign| sign.to_lowercase().next());
        let keystroke = Keystroke {
            key: named(&key).or(sign.filter(char::is_ascii_lowercase).map(Key::Letter)),
            place: by_place(&code),
            held,
            has_num_lock: sign.is_some(),
        };
        // With Alt, a key types another sign than the one that is printed on it.
        self.signs.extend(sign.filter(|_| !alt).map(|sign| (code, sign)));
        let action = keystroke.action(self.keyboard()).filter(|_| is_down)?;
        Some(if repeats { Input::Hold(action) } else { Input::Press(action, Device::Keyboard) })
    }
}

fn named(key: &str) -> Option<Key> {
    Some(match key {
        "ArrowLeft" => Key::Arrow(Direction::Left),
        "ArrowRight" => Key::Arrow(Direction::Right),
        "ArrowUp" => Key::Arrow(Direction::Up),
        "ArrowDown" => Key::Arrow(Direction::Down),
        "Enter" => Key::Enter,
        " " => Key::Space,
        "Escape" => Key::Escape,
        "F1" => Key::Function(1),
        _ => return None,
    })
}

fn by_place(code: &str) -> Option<Key> {
    let number = |prefix| code.strip_prefix(prefix)?.parse().ok();
    let letter = code.strip_prefix("Key").and_then(only_char).map(|letter| letter.to_ascii_lowercase());
    letter.map(Key::Letter).or(number("Digit").map(Key::Digit)).or(number("Numpad").map(Key::Keypad))
}
