//! From SDL's keys to the game's.

use sdl2::keyboard::{Keycode, Mod, Scancode};

use crate::app::Direction;
use crate::app::controls::keys::{Key, Keystroke, Modifier};

/// Cmd stands for Ctrl on macOS.
const CONTROL: Mod = if cfg!(target_os = "macos") {
    Mod::LGUIMOD.union(Mod::RGUIMOD)
} else {
    Mod::LCTRLMOD.union(Mod::RCTRLMOD)
};
const SHIFT: Mod = Mod::LSHIFTMOD.union(Mod::RSHIFTMOD);
const DESKTOP: Mod =
    Mod::LALTMOD.union(Mod::RALTMOD).union(Mod::LGUIMOD).union(Mod::RGUIMOD).difference(CONTROL);

pub fn keystroke(key: Option<Keycode>, place: Scancode, held: Mod) -> Keystroke {
    let modifier = match (held.intersects(CONTROL), held.intersects(SHIFT)) {
        _ if held.intersects(DESKTOP) => Modifier::Desktop,
        (true, true) => Modifier::ControlShift,
        (true, false) => Modifier::Control,
        (false, _) => Modifier::None,
    };
    // A Mac has no NumLock, and its keypad always types digits.
    let has_num_lock = held.contains(Mod::NUMMOD) || cfg!(target_os = "macos");
    Keystroke { key: key.and_then(by_layout), place: by_place(place), modifier, has_num_lock }
}

/// Whether a preview is wanted, if `key` is one that changes that. Ctrl+Shift is for shortcuts.
pub fn preview(key: Keycode, held: Mod) -> Option<bool> {
    use Keycode as Key;
    let is_a_modifier =
        [Key::LSHIFT, Key::RSHIFT, Key::LCTRL, Key::RCTRL, Key::LGUI, Key::RGUI].contains(&key);
    is_a_modifier.then(|| held.intersects(SHIFT) && !held.intersects(CONTROL))
}

pub fn layout_has(letter: char) -> bool {
    Keycode::from_i32(letter as i32).and_then(Scancode::from_keycode).is_some()
}

fn by_layout(key: Keycode) -> Option<Key> {
    Some(match key {
        Keycode::LEFT => Key::Arrow(Direction::Left),
        Keycode::RIGHT => Key::Arrow(Direction::Right),
        Keycode::UP => Key::Arrow(Direction::Up),
        Keycode::DOWN => Key::Arrow(Direction::Down),
        Keycode::RETURN | Keycode::KP_ENTER => Key::Enter,
        Keycode::SPACE => Key::Space,
        Keycode::TAB => Key::Tab,
        Keycode::ESCAPE => Key::Escape,
        Keycode::F1 => Key::Function(1),
        Keycode::F11 => Key::Function(11),
        _ => Key::Letter(char::from_u32(key.into_i32() as u32).filter(char::is_ascii_lowercase)?),
    })
}

fn by_place(place: Scancode) -> Option<Key> {
    let among = |first: Scancode, count| {
        u8::try_from(place as i32 - first as i32).ok().filter(|&index| index < count)
    };
    let letter = among(Scancode::A, 26).map(|index| Key::Letter((b'a' + index).into()));
    let digit = among(Scancode::Num1, 9).map(|index| Key::Digit(index + 1));
    letter.or(digit).or(among(Scancode::Kp1, 9).map(|index| Key::Keypad(index + 1)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::Action;
    use crate::game::Command;
    use crate::rules::BoxIndex;

    const UNDO: Option<Action> = Some(Action::Game(Command::Undo));

    fn on_latin(key: char, place: Scancode, modifiers: Mod) -> Option<Action> {
        keystroke(Keycode::from_i32(key as i32), place, modifiers).action(|_| true)
    }

    fn without_latin(key: char, place: Scancode, modifiers: Mod) -> Option<Action> {
        keystroke(Keycode::from_i32(key as i32), place, modifiers).action(|_| false)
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
    fn shift_previews_until_the_last_one_is_let_go_but_not_with_control() {
        let wishes = [Mod::LSHIFTMOD, Mod::RSHIFTMOD, Mod::CAPSMOD, CONTROL | Mod::LSHIFTMOD];
        assert_eq!(wishes.map(|held| preview(Keycode::LSHIFT, held)), [true, true, false, false].map(Some));
        assert_eq!(preview(Keycode::LEFT, Mod::LSHIFTMOD), None);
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
        assert_eq!(without_latin('р', Scancode::H, Mod::NOMOD), Some(Action::Game(Command::Hint)));
    }

    #[test]
    #[cfg(not(target_os = "macos"))]
    fn the_keypad_has_digits_with_num_lock_and_arrows_without() {
        let pressed = |place, modifiers| keystroke(Some(Keycode::KP_4), place, modifiers).action(|_| true);
        assert_eq!(pressed(Scancode::Kp4, Mod::NUMMOD), BoxIndex::new(3).map(Action::Shift));
        assert_eq!(pressed(Scancode::Kp4, Mod::NOMOD), Some(Action::Move(Direction::Left)));
        assert_eq!(pressed(Scancode::Kp1, Mod::NOMOD), None);
    }
}
