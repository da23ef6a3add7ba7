//! From keys to actions, on any keyboard layout.

use sdl2::keyboard::{Keycode, Mod, Scancode};

use crate::app::{Action, Direction, PageName};
use crate::game::Command;
use crate::rules::{BoxIndex, Rows};

/// Cmd stands for Ctrl on macOS.
const CONTROL: Mod = if cfg!(target_os = "macos") {
    Mod::LGUIMOD.union(Mod::RGUIMOD)
} else {
    Mod::LCTRLMOD.union(Mod::RCTRLMOD)
};
const SHIFT: Mod = Mod::LSHIFTMOD.union(Mod::RSHIFTMOD);
/// With one of these, a key is meant for the desktop, as Alt+Tab is.
const DESKTOP: Mod =
    Mod::LALTMOD.union(Mod::RALTMOD).union(Mod::LGUIMOD).union(Mod::RGUIMOD).difference(CONTROL);

/// `key` is what the layout has at `place`, and `layout_has` says whether it has a letter anywhere.
///
/// A shortcut follows its letter. Only where the layout lacks that letter, as Greek or Hebrew does, it
/// is at the place that the letter has on a US keyboard.
pub fn action(
    key: Option<Keycode>,
    place: Scancode,
    modifiers: Mod,
    layout_has: impl Fn(Keycode) -> bool,
) -> Option<Action> {
    if modifiers.intersects(DESKTOP) {
        return None;
    }
    let is_letter = |key: &Keycode| u8::try_from(key.into_i32()).is_ok_and(|byte| byte.is_ascii_lowercase());
    let index = (place as i32 - Scancode::A as i32).min(i32::from(u8::MAX));
    let us_letter = Keycode::from_i32(i32::from(b'a') + index).filter(is_letter);
    let key = key.filter(is_letter).or(us_letter.filter(|&letter| !layout_has(letter))).or(key);
    if modifiers.intersects(CONTROL) {
        return with_control(key?, modifiers.intersects(SHIFT));
    }
    // A Mac has no NumLock, and its keypad always types digits.
    let keypad_has_digits = modifiers.contains(Mod::NUMMOD) || cfg!(target_os = "macos");
    key.and_then(by_key).or_else(|| by_place(place, keypad_has_digits))
}

fn with_control(key: Keycode, is_shifted: bool) -> Option<Action> {
    Some(match key {
        Keycode::Z if is_shifted => Action::Game(Command::Redo),
        Keycode::Z => Action::Game(Command::Undo),
        Keycode::Y => Action::Game(Command::Redo),
        Keycode::C => Action::Copy,
        Keycode::V => Action::Paste,
        Keycode::Q => Action::Exit,
        _ => return None,
    })
}

fn by_key(key: Keycode) -> Option<Action> {
    Some(match key {
        Keycode::LEFT | Keycode::A => Action::Move(Direction::Left),
        Keycode::RIGHT | Keycode::D => Action::Move(Direction::Right),
        Keycode::UP | Keycode::W => Action::Move(Direction::Up),
        Keycode::DOWN | Keycode::S => Action::Move(Direction::Down),
        Keycode::RETURN | Keycode::KP_ENTER | Keycode::SPACE => Action::Confirm,
        Keycode::U => Action::Game(Command::Undo),
        Keycode::Y => Action::Game(Command::Redo),
        Keycode::R => Action::Game(Command::Retry),
        Keycode::N => Action::Game(Command::Reset),
        Keycode::TAB => Action::Game(Command::Switch),
        Keycode::H => Action::Hint,
        Keycode::V => Action::Open(PageName::Review),
        Keycode::M => Action::ToggleSound,
        Keycode::ESCAPE => Action::Menu,
        Keycode::F1 => Action::Open(PageName::Help),
        Keycode::F11 => Action::FullScreen,
        _ => return None,
    })
}

/// Digits go by their place, because some layouts have them only with Shift. So does the cluster of
/// WASD, where its keys have no other use.
fn by_place(place: Scancode, keypad_has_digits: bool) -> Option<Action> {
    let numbered = |first: Scancode| {
        BoxIndex::new(
            (place as usize).checked_sub(first as usize).filter(|&index| index < Rows::One.width())?,
        )
    };
    let numbered = numbered(Scancode::Num1).or(numbered(Scancode::Kp1).filter(|_| keypad_has_digits));
    numbered.map(Action::Shift).or(match (place, keypad_has_digits) {
        (Scancode::A, _) | (Scancode::Kp4, false) => Some(Action::Move(Direction::Left)),
        (Scancode::D, _) | (Scancode::Kp6, false) => Some(Action::Move(Direction::Right)),
        (Scancode::W, _) | (Scancode::Kp8, false) => Some(Action::Move(Direction::Up)),
        (Scancode::S, _) | (Scancode::Kp2, false) => Some(Action::Move(Direction::Down)),
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const UNDO: Option<Action> = Some(Action::Game(Command::Undo));

    fn on_latin(key: char, place: Scancode, modifiers: Mod) -> Option<Action> {
        action(Keycode::from_i32(key as i32), place, modifiers, |_| true)
    }

    fn without_latin(key: char, place: Scancode, modifiers: Mod) -> Option<Action> {
        action(Keycode::from_i32(key as i32), place, modifiers, |_| false)
    }

    #[test]
    fn modifiers_choose_the_action_and_locks_do_not() {
        assert_eq!(on_latin('z', Scancode::Z, CONTROL), UNDO);
        assert_eq!(on_latin('z', Scancode::Z, CONTROL | Mod::LSHIFTMOD), Some(Action::Game(Command::Redo)));
        assert_eq!(on_latin('u', Scancode::U, Mod::CAPSMOD | Mod::NUMMOD), UNDO);
        assert_eq!(on_latin('q', Scancode::Q, Mod::NOMOD), None);
        assert_eq!(on_latin('\t', Scancode::Tab, Mod::LALTMOD), None);
    }

    #[test]
    fn on_a_latin_layout_a_shortcut_follows_its_letter() {
        assert_eq!(on_latin('é', Scancode::Num2, Mod::NOMOD), BoxIndex::new(1).map(Action::Shift));
        assert_eq!(on_latin('z', Scancode::Y, CONTROL), UNDO);
        assert_eq!(on_latin('z', Scancode::W, Mod::NOMOD), Some(Action::Move(Direction::Up)));
        // Turkish F and Dvorak.
        assert_eq!(on_latin('q', Scancode::LeftBracket, CONTROL), Some(Action::Exit));
        assert_eq!(on_latin('ı', Scancode::R, Mod::NOMOD), None);
        assert_eq!(on_latin('\'', Scancode::Q, CONTROL), None);
    }

    #[test]
    fn on_greek_hebrew_bulgarian_and_russian_layouts_it_goes_by_its_place() {
        for key in [';', '/', ',', 'й'] {
            assert_eq!(without_latin(key, Scancode::Q, CONTROL), Some(Action::Exit));
        }
        assert_eq!(without_latin('р', Scancode::H, Mod::NOMOD), Some(Action::Hint));
    }

    #[test]
    #[cfg(not(target_os = "macos"))]
    fn the_keypad_has_digits_with_num_lock_and_arrows_without() {
        let pressed = |place, modifiers| action(Some(Keycode::KP_4), place, modifiers, |_| true);
        assert_eq!(pressed(Scancode::Kp4, Mod::NUMMOD), BoxIndex::new(3).map(Action::Shift));
        assert_eq!(pressed(Scancode::Kp4, Mod::NOMOD), Some(Action::Move(Direction::Left)));
        assert_eq!(pressed(Scancode::Kp1, Mod::NOMOD), None);
    }
}
