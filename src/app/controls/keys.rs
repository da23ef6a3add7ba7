//! From keys to actions, on any keyboard layout.

use crate::app::{Action, Direction, PageName};
use crate::game::Command;
use crate::rules::{BoxIndex, Rows};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// From `a` to `z`.
    Letter(char),
    Digit(u8),
    Keypad(u8),
    Arrow(Direction),
    Function(u8),
    Enter,
    Space,
    Tab,
    Escape,
}

/// What is held down with a key. Cmd stands for Ctrl on macOS.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Modifier {
    None,
    Control,
    ControlShift,
    /// The key is meant for the desktop, as Alt+Tab is.
    Desktop,
}

/// Where an action has several keys, buttons and the help name the first.
pub const BINDINGS: [(Modifier, Key, Action); 19] = {
    use {Key::*, Modifier::*};
    [
        (None, Enter, Action::Confirm),
        (None, Space, Action::Confirm),
        (None, Letter('u'), Action::Game(Command::Undo)),
        (Control, Letter('z'), Action::Game(Command::Undo)),
        (None, Letter('y'), Action::Game(Command::Redo)),
        (Control, Letter('y'), Action::Game(Command::Redo)),
        (ControlShift, Letter('z'), Action::Game(Command::Redo)),
        (None, Letter('r'), Action::Game(Command::Retry)),
        (None, Letter('h'), Action::Game(Command::Hint)),
        (None, Letter('v'), Action::Game(Command::Review)),
        (None, Letter('n'), Action::Game(Command::Reset)),
        (None, Tab, Action::Game(Command::Switch)),
        (None, Escape, Action::Menu),
        (None, Function(1), Action::Open(PageName::Help)),
        (Control, Letter('c'), Action::Copy),
        (Control, Letter('v'), Action::Paste),
        (None, Letter('m'), Action::ToggleSound),
        (None, Function(11), Action::FullScreen),
        (Control, Letter('q'), Action::Exit),
    ]
};

#[derive(Clone, Copy, Debug)]
pub struct Keystroke {
    /// What the player's layout has on the key.
    pub key: Option<Key>,
    /// What a US keyboard has in its place.
    pub place: Option<Key>,
    pub modifier: Modifier,
    pub has_num_lock: bool,
}

impl Keystroke {
    /// A shortcut follows its letter. Only where the layout lacks that letter, as Greek or Hebrew does,
    /// it is at the place that the letter has on a US keyboard.
    pub fn action(self, layout_has: impl Fn(char) -> bool) -> Option<Action> {
        let key = match (self.key, self.place) {
            (Some(Key::Letter(_)), _) => self.key,
            (_, Some(Key::Letter(letter))) if !layout_has(letter) => self.place,
            _ => self.key,
        };
        let bound = |held| BINDINGS.iter().find(|row| (row.0, Some(row.1)) == (held, key)).map(|row| row.2);
        match self.modifier {
            Modifier::Desktop => None,
            Modifier::Control | Modifier::ControlShift => bound(self.modifier).or(bound(Modifier::Control)),
            Modifier::None => bound(Modifier::None).or(key.and_then(step)).or_else(|| self.by_place()),
        }
    }

    /// Digits go by their place, because some layouts have them only with Shift. So does the cluster of
    /// WASD, where its keys have no other use.
    fn by_place(self) -> Option<Action> {
        let number = match self.place? {
            Key::Digit(number) => number,
            Key::Keypad(number) if self.has_num_lock => number,
            place => return step(place),
        };
        let index = usize::from(number).checked_sub(1).filter(|&index| index < Rows::One.width())?;
        BoxIndex::new(index).map(Action::Shift)
    }
}

fn step(key: Key) -> Option<Action> {
    Some(Action::Move(match key {
        Key::Arrow(direction) => direction,
        Key::Letter('a') | Key::Keypad(4) => Direction::Left,
        Key::Letter('d') | Key::Keypad(6) => Direction::Right,
        Key::Letter('w') | Key::Keypad(8) => Direction::Up,
        Key::Letter('s') | Key::Keypad(2) => Direction::Down,
        _ => return None,
    }))
}
