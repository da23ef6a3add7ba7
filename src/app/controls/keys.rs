//! From keys to actions, on any keyboard layout.

use super::keyboard::{Held, Keyboard, Modifier, System};
use super::layout::MOVE_KEYS;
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

/// They stand in for Tab and F11.
const IN_A_BROWSER: [Binding; 2] = [
    (Modifier::None, Key::Letter('p'), Action::Game(Command::Switch)),
    (Modifier::None, Key::Letter('f'), Action::FullScreen),
];

fn belongs_to_a_browser((modifier, key, _): Binding, system: System) -> bool {
    match (modifier, key) {
        (_, Key::Tab | Key::Function(11) | Key::Letter('q')) | (Modifier::ControlCommand, _) => true,
        (Modifier::Control, Key::Letter('y')) => system == System::Mac,
        _ => false,
    }
}

/// Where a layout has a shortcut's letter on a key that moves the cursor, the shortcut takes this other letter.
const SPARE_LETTERS: [(char, char); 7] =
    [('u', 'z'), ('y', 'x'), ('r', 't'), ('h', 'i'), ('v', 'b'), ('n', 'g'), ('m', 'o')];

/// The keys as they are on `keyboard`. Both what a key does and what the window calls it follow from these.
pub fn bindings(Keyboard { system, layout, is_in_a_browser }: Keyboard) -> impl Iterator<Item = Binding> {
    let usual =
        BINDINGS.into_iter().filter(move |&row| !(is_in_a_browser && belongs_to_a_browser(row, system)));
    IN_A_BROWSER.into_iter().filter(move |_| is_in_a_browser).chain(usual).filter_map(
        move |(modifier, key, action)| {
            let key = match (modifier, key) {
                (Modifier::ControlCommand, _) if system != System::Mac => return None,
                (Modifier::None, Key::Letter(letter)) if !layout.is_free(letter) => {
                    Key::Letter(SPARE_LETTERS.iter().find(|row| row.0 == letter && layout.is_free(row.1))?.1)
                }
                (_, Key::Letter(letter)) if !layout.can_type(letter) => return None,
                _ => key,
            };
            Some((modifier, key, action))
        },
    )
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
    pub fn action(self, keyboard: Keyboard) -> Option<Action> {
        let key = match (self.key, self.place) {
            (Some(Key::Letter(_)), _) => self.key,
            (_, Some(Key::Letter(letter))) if !keyboard.layout.has(letter) => self.place,
            _ => self.key,
        };
        let bound =
            |held| bindings(keyboard).find(|row| (row.0, Some(row.1)) == (held, key)).map(|row| row.2);
        match keyboard.system.modifier(self.held) {
            Modifier::None => {
                self.by_place(keyboard.system).or(bound(Modifier::None)).or(key.and_then(arrow))
            }
            Modifier::ControlShift if !keyboard.is_in_a_browser => {
                bound(Modifier::ControlShift).or(bound(Modifier::Control))
            }
            modifier => bound(modifier),
        }
    }

    /// WASD goes by its place. So do the digits, because some layouts have them only with Shift.
    fn by_place(self, system: System) -> Option<Action> {
        // A Mac has no NumLock, and its keypad always types digits.
        let has_digits = self.has_num_lock || system == System::Mac;
        let direction = match self.place? {
            Key::Digit(number) => return shift(number),
            Key::Keypad(number) if has_digits => return shift(number),
            Key::Keypad(4) => Direction::Left,
            Key::Keypad(6) => Direction::Right,
            Key::Keypad(8) => Direction::Up,
            Key::Keypad(2) => Direction::Down,
            place => MOVE_KEYS.iter().find(|row| Key::Letter(row.0) == place)?.1,
        };
        Some(Action::Move(direction))
    }
}

fn shift(number: u8) -> Option<Action> {
    let index = usize::from(number).checked_sub(1).filter(|&index| index < Rows::One.width())?;
    BoxIndex::new(index).map(Action::Shift)
}

fn arrow(key: Key) -> Option<Action> {
    if let Key::Arrow(direction) = key { Some(Action::Move(direction)) } else { None }
}
