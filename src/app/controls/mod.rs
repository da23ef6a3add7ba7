//! What keys, a gamepad and the pointer mean. A front end only says which was pressed.

pub mod gamepad;
pub mod keyboard;
pub mod keys;
pub mod layout;
pub mod names;
pub(super) mod pointer;

/// What the player used last. Prompts name its controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Mouse,
    Touch,
    Keyboard,
    Gamepad,
    /// The buttons under the picture, on a phone.
    Buttons,
}

impl Device {
    pub fn points(self) -> bool {
        matches!(self, Self::Mouse | Self::Touch)
    }
}

#[cfg(test)]
pub mod tests;
