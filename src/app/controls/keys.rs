//! From keys to actions, on any keyboard layout.

use super::keyboard::{Held, Keyboard, Modifier, System};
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

pub type Binding = (Modifier, Key, Action);

/// Where an action has several keys, buttons and the help name the first.
const BINDINGS: [Binding; 21] = {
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
        // macOS takes F11 for itself, unless the player has turned that off.
        (ControlCommand, Letter('f'), Action::FullScreen),
        (None, Function(11), Action::FullScreen),
        (Alt, Enter, Action::FullScreen),
        (Control, Letter('q'), Action::Exit),
    ]
};

/// Those that `keyboard` has.
pub fn bindings(keyboard: Keyboard) -> impl Iterator<Item = Binding> {
    BINDINGS
        .into_iter()
        .filter(move |row| row.0 != Modifier::ControlCommand || keyboard.system == System::Mac)
}

#[derive(Clone, Copy, Debug)]
pub struct Keystroke {
    /// What the player's layout has on the key.
    pub key: Option<Key>,
    /// What a US keyboard has in its place.
    pub place: Option<Key>,
    pub held: Held,
    pub has_num_lock: bool,
}

impl Keystroke {
    /// A shortcut follows its letter. Only where the layout lacks that letter, as Greek or Hebrew does,
    /// it is at the place that the letter has on a US keyboard.
    pub fn action(self, keyboard: Keyboard, layout_has: impl Fn(char) -> bool) -> Option<Action> {
        let key = match (self.key, self.place) {
            (Some(Key::Letter(_)), _) => self.key,
            (_, Some(Key::Letter(letter))) if !layout_has(letter) => self.place,
            _ => self.key,
        };
        let bound =
            |held| bindings(keyboard).find(|row| (row.0, Some(row.1)) == (held, key)).map(|row| row.2);
        match keyboard.system.modifier(self.held) {
            Modifier::None => {
                bound(Modifier::None).or(key.and_then(step)).or_else(|| self.by_place(keyboard.system))
            }
            Modifier::ControlShift => bound(Modifier::ControlShift).or(bound(Modifier::Control)),
            modifier => bound(modifier),
        }
    }

    /// Digits go by their place, because some layouts have them only with Shift. So does the cluster of
    /// WASD, where its keys have no other use.
    fn by_place(self, system: System) -> Option<Action> {
        let number = match self.place? {
            Key::Digit(number) => number,
            // A Mac has no NumLock, and its keypad always types digits.
            Key::Keypad(number) if self.has_num_lock || system == System::Mac => number,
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
