//! From SDL's mouse, touch and keyboard events to [`Input`]s.

use sdl2::event::{Event, WindowEvent};
use sdl2::mouse::MouseButton;

use super::keys;
use crate::app::Device;
use crate::app::controls::keyboard::Keyboard;
use crate::app::{Action, Input, Point};
use crate::view::Viewport;

/// SDL passes on a finger as the mouse with this number.
const TOUCH: u32 = u32::MAX;

pub fn translate(event: &Event, viewport: Viewport, keyboard: Keyboard) -> Option<Input> {
    let at = |x, y| viewport.to_picture(Point::new(x, y));
    let device = |which| if which == TOUCH { Device::Touch } else { Device::Mouse };
    match *event {
        Event::MouseMotion { which, x, y, .. } => {
            Some(at(x, y).map_or(Input::Leave, |point| Input::Point(point, device(which))))
        }
        Event::Window { win_event: WindowEvent::Leave, .. } => Some(Input::Leave),
        Event::Window { win_event: WindowEvent::FocusGained, .. } => Some(Input::Focus(true)),
        Event::Window { win_event: WindowEvent::FocusLost, .. } => Some(Input::Focus(false)),
        Event::MouseButtonDown { mouse_btn: MouseButton::Left, which, x, y, .. } => {
            Some(Input::Down(at(x, y)?, device(which)))
        }
        Event::MouseButtonUp { mouse_btn: MouseButton::Left, x, y, .. } => {
            Some(at(x, y).map_or(Input::Leave, Input::Up))
        }
        Event::MouseButtonDown { mouse_btn: MouseButton::Right, x, y, .. } => {
            Some(Input::RightClick(at(x, y).unwrap_or_default()))
        }
        Event::MouseWheel { y, .. } => Some(Input::Wheel(y)),
        Event::KeyUp { keycode, keymod, .. } => {
            keys::preview(keycode?, keymod, keyboard.system).map(Input::Preview)
        }
        Event::KeyDown { keycode, scancode, keymod, repeat, .. } => {
            if let Some(is_wanted) = keycode.and_then(|key| keys::preview(key, keymod, keyboard.system)) {
                return Some(Input::Preview(is_wanted));
            }
            let action = keys::keystroke(keycode, scancode?, keymod).action(keyboard)?;
            Some(if repeat { Input::Hold(action) } else { Input::Press(action, Device::Keyboard) })
        }
        Event::Quit { .. } => Some(Input::Press(Action::Exit, Device::Keyboard)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_finger_is_told_from_the_mouse() {
        for (which, device) in [(0, Device::Mouse), (TOUCH, Device::Touch)] {
            let event = Event::MouseButtonDown {
                timestamp: 0,
                window_id: 1,
                which,
                mouse_btn: MouseButton::Left,
                clicks: 1,
                x: 60,
                y: 40,
            };
            assert_eq!(
                translate(&event, Viewport::fit((2800, 400)), Keyboard::default()),
                Some(Input::Down(Point::new(30, 20), device))
            );
        }
    }
}
