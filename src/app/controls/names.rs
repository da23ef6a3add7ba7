//! What the window calls the keys and a gamepad's buttons.

use super::Device;
use super::gamepad::{self, Button};
use super::keyboard::{Keyboard, Modifier, System};
use super::keys::{self, Key};
use super::layout::Layout;
use crate::app::{Action, Notice};
use crate::text::{self, Text};

/// The key or button that gives `action`, if `device` has one. With a mouse there is a keyboard too.
pub fn shortcut(action: Action, device: Device, keyboard: Keyboard) -> Option<Text> {
    match device {
        Device::Touch | Device::Buttons => None,
        Device::Gamepad => Some(match gamepad::BINDINGS.iter().find(|row| row.1 == action)?.0 {
            Button::LeftShoulder => text::plain("LB"),
            Button::RightShoulder => text::plain("RB"),
            printed_on_it => text::plain(format!("{printed_on_it:?}")),
        }),
        Device::Mouse | Device::Keyboard => {
            let (modifier, key, _) = keys::bindings(keyboard).find(|row| row.2 == action)?;
            let key = key_name(key, keyboard.layout);
            match modifier {
                Modifier::None => Some(key),
                Modifier::Control if keyboard.system == System::Mac => Some(text::with_command(key)),
                Modifier::Control => Some(text::with_control(key)),
                Modifier::ControlCommand => Some(text::with_control_and_command(key)),
                // No action has one of these as its first key.
                Modifier::ControlShift | Modifier::Alt | Modifier::Desktop => None,
            }
        }
    }
}

/// The keys that move the cursor.
pub fn move_keys(layout: Layout) -> Text {
    layout.move_keys().map(text::plain).map_or_else(text::arrow_keys, text::arrows_or_letters)
}

/// Points to the full screen, for a screen that cuts the window off.
pub fn narrow_screen(keyboard: Keyboard) -> Option<Notice> {
    shortcut(Action::FullScreen, Device::Keyboard, keyboard).map(text::narrow_screen).map(Notice::plain)
}

fn key_name(key: Key, layout: Layout) -> Text {
    match key {
        Key::Letter(letter) => text::plain(layout.capital(letter)),
        Key::Digit(number) | Key::Keypad(number) => text::plain(number),
        Key::Function(number) => text::plain(format!("F{number}")),
        Key::Arrow(_) => text::arrow_keys(),
        Key::Enter => text::enter_key(),
        Key::Space => text::space_key(),
        Key::Tab => text::tab_key(),
        Key::Escape => text::escape_key(),
    }
}
