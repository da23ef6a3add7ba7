//! From SDL's mouse and keyboard events to [`Input`]s.

use sdl2::event::{Event, WindowEvent};
use sdl2::keyboard::{Keycode, Mod, Scancode};
use sdl2::mouse::MouseButton;

use crate::app::{Command, Device, Direction, Input, Page, Point};
use crate::game::Setting;
use crate::rules::BoxIndex;
use crate::view::Viewport;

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

pub fn translate(event: &Event, viewport: Viewport) -> Option<Input> {
    let at = |x, y| viewport.to_picture(Point::new(x, y));
    match *event {
        Event::MouseMotion { x, y, .. } => Some(Input::Pointer(at(x, y))),
        Event::Window { win_event: WindowEvent::Leave, .. } => Some(Input::Pointer(None)),
        Event::MouseButtonDown { mouse_btn: MouseButton::Left, x, y, .. } => at(x, y).map(Input::Click),
        Event::MouseButtonDown { mouse_btn: MouseButton::Right, .. } => {
            Some(Input::Press(Command::Menu, Device::Mouse))
        }
        Event::KeyDown { keycode, scancode, keymod, repeat, .. } => {
            let command = command(keycode, scancode, keymod)?;
            Some(if repeat { Input::Hold(command) } else { Input::Press(command, Device::Keyboard) })
        }
        Event::Quit { .. } => Some(Input::Press(Command::Exit, Device::Keyboard)),
        _ => None,
    }
}

fn command(key: Option<Keycode>, place: Option<Scancode>, modifiers: Mod) -> Option<Command> {
    if modifiers.intersects(DESKTOP) {
        return None;
    }
    // A layout without Latin letters, such as Russian, gets the letters of a US keyboard's keys.
    let is_foreign =
        |key: &Keycode| char::from_u32(key.into_i32() as u32).is_some_and(|char| !char.is_ascii());
    let us_key = || Keycode::from_name(place?.name());
    let key = key.filter(|key| !is_foreign(key)).or_else(us_key)?;
    if modifiers.intersects(CONTROL) {
        return match key {
            Keycode::Z if modifiers.intersects(SHIFT) => Some(Command::Redo),
            Keycode::Z => Some(Command::Undo),
            Keycode::Y => Some(Command::Redo),
            Keycode::C => Some(Command::Copy),
            Keycode::V => Some(Command::Paste),
            Keycode::Q => Some(Command::Exit),
            _ => None,
        };
    }
    Some(match key {
        Keycode::LEFT => Command::Move(Direction::Left),
        Keycode::RIGHT => Command::Move(Direction::Right),
        Keycode::UP => Command::Move(Direction::Up),
        Keycode::DOWN => Command::Move(Direction::Down),
        Keycode::RETURN | Keycode::KP_ENTER | Keycode::SPACE => Command::Confirm,
        Keycode::U => Command::Undo,
        Keycode::Y => Command::Redo,
        Keycode::H => Command::Hint,
        Keycode::R => Command::Retry,
        Keycode::N => Command::Reset,
        Keycode::M => Command::Toggle(Setting::Sound),
        Keycode::TAB => Command::Switch,
        Keycode::ESCAPE => Command::Menu,
        Keycode::F1 => Command::Open(Page::Rules),
        _ => Command::Shift(numbered_box(place?)?),
    })
}

/// Digits go by the key's place, because some layouts have them only with Shift.
fn numbered_box(place: Scancode) -> Option<BoxIndex> {
    [Scancode::Num1, Scancode::Kp1].into_iter().find_map(|first| {
        BoxIndex::new((place as usize).checked_sub(first as usize).filter(|&index| index < 7)?)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pressed(key: char, place: Scancode, modifiers: Mod) -> Option<Command> {
        command(Keycode::from_i32(key as i32), Some(place), modifiers)
    }

    #[test]
    fn modifiers_choose_the_command_and_locks_do_not() {
        assert_eq!(pressed('z', Scancode::Z, CONTROL), Some(Command::Undo));
        assert_eq!(pressed('z', Scancode::Z, CONTROL | Mod::LSHIFTMOD), Some(Command::Redo));
        assert_eq!(pressed('u', Scancode::U, Mod::CAPSMOD | Mod::NUMMOD), Some(Command::Undo));
        assert_eq!(pressed('q', Scancode::Q, Mod::NOMOD), None);
        assert_eq!(pressed('\t', Scancode::Tab, Mod::LALTMOD), None);
    }

    #[test]
    fn french_german_and_russian_layouts_work() {
        assert_eq!(pressed('é', Scancode::Num2, Mod::NOMOD), BoxIndex::new(1).map(Command::Shift));
        assert_eq!(pressed('&', Scancode::Num1, Mod::NOMOD), BoxIndex::new(0).map(Command::Shift));
        assert_eq!(pressed('q', Scancode::Q, Mod::NOMOD), None);
        assert_eq!(pressed('z', Scancode::Y, CONTROL), Some(Command::Undo));
        assert_eq!(pressed('р', Scancode::H, Mod::NOMOD), Some(Command::Hint));
    }
}
