//! What differs from one player's keyboard to another's.

use super::layout::Layout;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keyboard {
    pub system: System,
    pub layout: Layout,
    /// Whether a browser has some of its keys for itself.
    pub is_in_a_browser: bool,
}

/// Whose habits the keys follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum System {
    Mac,
    #[default]
    Other,
}

/// The modifier keys that are down.
#[derive(Clone, Copy, Debug, Default)]
pub struct Held {
    pub shift: bool,
    pub control: bool,
    pub alt: bool,
    /// Cmd on a Mac, and elsewhere the Windows key.
    pub logo: bool,
}

/// What the modifier keys mean together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Modifier {
    None,
    /// Cmd stands for Ctrl on a Mac.
    Control,
    ControlShift,
    Alt,
    /// Only a Mac has this.
    ControlCommand,
    /// The key is meant for the desktop.
    Desktop,
}

impl System {
    pub fn modifier(self, held: Held) -> Modifier {
        let (control, other) =
            if self == Self::Mac { (held.logo, held.control) } else { (held.control, held.logo) };
        match (control, other, held.alt) {
            (false, false, false) => Modifier::None,
            (true, false, false) if held.shift => Modifier::ControlShift,
            (true, false, false) => Modifier::Control,
            (false, false, true) => Modifier::Alt,
            (true, true, false) if self == Self::Mac => Modifier::ControlCommand,
            _ => Modifier::Desktop,
        }
    }

    /// Shift asks for a preview, unless it is part of a shortcut.
    pub fn wants_preview(self, held: Held) -> bool {
        held.shift && self.modifier(held) == Modifier::None
    }
}
