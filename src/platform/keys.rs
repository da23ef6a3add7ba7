//! From SDL's keys to the game's.

use sdl2::event::Event;
use sdl2::keyboard::{Keycode, Mod, Scancode};
use sdl2::sys::SDL_EventType;

use crate::app::Direction;
use crate::app::controls::keyboard::{Held, Keyboard, System};
use crate::app::controls::keys::{Key, Keystroke};
use crate::app::controls::layout::Layout;

/// As it is now. The player can change its layout at any time.
pub fn keyboard() -> Keyboard {
    let at_place = |letter| {
        let place = Scancode::from_i32(Scancode::A as i32 + (letter as i32 - 'a' as i32))?;
        char::from_u32(Keycode::from_scancode(place)?.into_i32() as u32)
    };
    let has = |letter| Keycode::from_i32(letter as i32).and_then(Scancode::from_keycode).is_some();
    let system = if cfg!(target_os = "macos") { System::Mac } else { System::Other };
    Keyboard { system, layout: Layout::new(at_place, has), is_in_a_browser: false }
}

/// Whether to look at the layout again. The crate has no name for the event of a change. A key counts too,
/// so that what it does never depends on each of SDL's drivers sending that event.
pub fn may_change_layout(event: &Event) -> bool {
    match *event {
        Event::Unknown { type_, .. } => type_ == SDL_EventType::SDL_KEYMAPCHANGED as u32,
        _ => matches!(event, Event::KeyDown { repeat: false, .. }),
    }
}

pub fn keystroke(key: Option<Keycode>, place: Scancode, modifiers: Mod) -> Keystroke {
    let has_num_lock = modifiers.contains(Mod::NUMMOD);
    Keystroke { key: key.and_then(by_layout), place: by_place(place), held: held(modifiers), has_num_lock }
}

/// Whether a preview is wanted, if `key` is one that changes that.
pub fn preview(key: Keycode, modifiers: Mod, system: System) -> Option<bool> {
    use Keycode as Key;
    let changes_it =
        [Key::LSHIFT, Key::RSHIFT, Key::LCTRL, Key::RCTRL, Key::LALT, Key::RALT, Key::LGUI, Key::RGUI];
    changes_it.contains(&key).then(|| system.wants_preview(held(modifiers)))
}

fn held(modifiers: Mod) -> Held {
    Held {
        shift: modifiers.intersects(Mod::LSHIFTMOD | Mod::RSHIFTMOD),
        control: modifiers.intersects(Mod::LCTRLMOD | Mod::RCTRLMOD),
        alt: modifiers.intersects(Mod::LALTMOD | Mod::RALTMOD),
        logo: modifiers.intersects(Mod::LGUIMOD | Mod::RGUIMOD),
    }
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
    const CONTROL: Mod = Mod::LCTRLMOD;
    const COMMAND: Mod = Mod::LGUIMOD;

    fn on(system: System, key: Keycode, place: Scancode, modifiers: Mod) -> Option<Action> {
        keystroke(Some(key), place, modifiers).action(Keyboard { system, ..Keyboard::default() })
    }

    fn on_latin(key: char, place: Scancode, modifiers: Mod) -> Option<Action> {
        on(System::Other, Keycode::from_i32(key as i32).unwrap(), place, modifiers)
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
        assert_eq!(
            wishes.map(|held| preview(Keycode::LSHIFT, held, System::Other)),
            [true, true, false, false].map(Some)
        );
        assert_eq!(preview(Keycode::LEFT, Mod::LSHIFTMOD, System::Other), None);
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
    fn the_keypad_has_digits_with_num_lock_or_on_a_mac_and_else_arrows() {
        let pressed = |system, place, modifiers| on(system, Keycode::KP_4, place, modifiers);
        let box_4 = BoxIndex::new(3).map(Action::Shift);
        assert_eq!(pressed(System::Other, Scancode::Kp4, Mod::NUMMOD), box_4);
        assert_eq!(pressed(System::Mac, Scancode::Kp4, Mod::NOMOD), box_4);
        assert_eq!(pressed(System::Other, Scancode::Kp4, Mod::NOMOD), Some(Action::Move(Direction::Left)));
        assert_eq!(pressed(System::Other, Scancode::Kp1, Mod::NOMOD), None);
    }

    #[test]
    fn on_a_mac_cmd_stands_for_ctrl_and_both_with_f_give_the_full_screen() {
        let on_both =
            |key, place, held| [System::Mac, System::Other].map(|system| on(system, key, place, held));
        assert_eq!(on_both(Keycode::Z, Scancode::Z, COMMAND), [UNDO, None]);
        assert_eq!(on_both(Keycode::Z, Scancode::Z, CONTROL), [None, UNDO]);
        assert_eq!(on_both(Keycode::F, Scancode::F, CONTROL | COMMAND), [Some(Action::FullScreen), None]);
        assert_eq!(on_both(Keycode::F, Scancode::F, COMMAND), [None; 2]);
        // That locks a Mac's screen.
        assert_eq!(on_both(Keycode::Q, Scancode::Q, CONTROL | COMMAND), [None; 2]);
    }

    #[test]
    fn f11_and_alt_with_either_enter_give_the_full_screen_on_every_system() {
        for system in [System::Mac, System::Other] {
            assert_eq!(on(system, Keycode::F11, Scancode::F11, Mod::NOMOD), Some(Action::FullScreen));
            for (key, place) in [(Keycode::RETURN, Scancode::Return), (Keycode::KP_ENTER, Scancode::KpEnter)]
            {
                let held = [Mod::LALTMOD, Mod::RALTMOD | Mod::NUMMOD, Mod::NOMOD, Mod::LALTMOD | CONTROL];
                let actions =
                    [Some(Action::FullScreen), Some(Action::FullScreen), Some(Action::Confirm), None];
                assert_eq!(held.map(|held| on(system, key, place, held)), actions);
            }
        }
    }
}
