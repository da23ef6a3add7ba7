//! Takes events from SDL's queue. The crate's own pump would panic on some that SDL can send, such as a
//! gamepad's button that is newer than the crate, so each event is looked at before the crate decodes it.
#![expect(unsafe_code)]

use std::ffi::c_int;
use std::time::Duration;

use sdl2::event::{Event, EventType};
use sdl2::keyboard::Scancode;
use sdl2::sys::{self, SDL_Event, SDL_GameControllerAxis, SDL_GameControllerButton};
use sdl2::{EventPump, Sdl};

/// SDL fills in only the part of an event that its kind uses, so each begins as this.
const BLANK: SDL_Event = SDL_Event { padding: [0; size_of::<SDL_Event>()] };

pub struct Queue {
    /// It keeps SDL's events running. It is not `Send`, so the queue stays on their thread.
    pump: EventPump,
}

impl Queue {
    pub fn new(sdl: &Sdl) -> Result<Self, String> {
        let mut pump = sdl.event_pump()?;
        // On top of SDL 3, an event about a sound device waits until that device has opened, and the window
        // would freeze meanwhile.
        pump.disable_event(EventType::AudioDeviceAdded);
        pump.disable_event(EventType::AudioDeviceRemoved);
        Ok(Self { pump })
    }

    /// Has SDL read what the system has sent so far. The events stay in the queue.
    pub fn catch_up(&mut self) {
        self.pump.pump_events();
    }

    pub fn poll(&mut self) -> Option<Event> {
        let mut raw = BLANK;
        // SAFETY: events are running, this is their thread, and the event is one that SDL has just given.
        unsafe { (sys::SDL_PollEvent(&mut raw) == 1).then(|| decode(raw)) }
    }

    pub fn wait(&mut self, timeout: Duration) -> Option<Event> {
        // Rounded up, or the last part of a millisecond would be spent spinning.
        let milliseconds = c_int::try_from(timeout.as_micros().div_ceil(1000)).unwrap_or(c_int::MAX);
        let mut raw = BLANK;
        // SAFETY: as in `poll`.
        unsafe { (sys::SDL_WaitEventTimeout(&mut raw, milliseconds) == 1).then(|| decode(raw)) }
    }
}

/// Gives `Unknown` for an event that the crate can't decode.
///
/// All bytes of `raw` must be set. The text of a drop must be null or SDL's, and is freed.
unsafe fn decode(raw: SDL_Event) -> Event {
    use EventType::*;
    // SAFETY: each field that is read is a number or a pointer, which any bytes are. The scancode is read
    // as a number, since it need not be one of its enum.
    unsafe {
        let is_known = match EventType::try_from(raw.type_) {
            Ok(ControllerButtonDown | ControllerButtonUp) => {
                raw.cbutton.button < SDL_GameControllerButton::SDL_CONTROLLER_BUTTON_MAX as u8
            }
            Ok(ControllerAxisMotion) => {
                raw.caxis.axis < SDL_GameControllerAxis::SDL_CONTROLLER_AXIS_MAX as u8
            }
            Ok(KeyDown | KeyUp) => {
                Scancode::from_i32((&raw const raw.key.keysym.scancode).cast::<i32>().read()).is_some()
            }
            Ok(DropFile | DropText) => !raw.drop.file.is_null(),
            // Text may be cut in the middle of a character, and the game takes none.
            Ok(TextEditing | TextInput | First | Last) => false,
            _ => true,
        };
        if is_known {
            Event::from_ll(raw)
        } else {
            Event::Unknown { timestamp: raw.common.timestamp, type_: raw.type_ }
        }
    }
}

#[cfg(test)]
mod tests {
    use sdl2::controller::{Axis, Button};

    use super::*;

    /// An event whose bytes are all `byte`, but for its kind.
    fn decoded(kind: u32, byte: u8) -> Event {
        let mut raw = SDL_Event { padding: [byte; size_of::<SDL_Event>()] };
        raw.type_ = kind;
        if matches!(EventType::try_from(kind), Ok(EventType::DropFile | EventType::DropText)) {
            raw.drop.file = std::ptr::null_mut();
        }
        // SAFETY: all bytes are set, and a drop has no text.
        unsafe { decode(raw) }
    }

    #[test]
    fn an_event_of_any_kind_with_any_bytes_in_it_is_decoded() {
        for kind in 0..=EventType::Last as u32 + 1 {
            for byte in 0..=u8::MAX {
                assert_eq!(decoded(kind, byte).get_timestamp(), u32::from_ne_bytes([byte; 4]));
            }
        }
    }

    #[test]
    fn the_last_button_and_axis_that_the_crate_knows_come_through_and_the_next_do_not() {
        let [button, axis] =
            [EventType::ControllerButtonDown, EventType::ControllerAxisMotion].map(|kind| kind as u32);
        assert!(matches!(decoded(button, 20), Event::ControllerButtonDown { button: Button::Touchpad, .. }));
        assert!(matches!(decoded(axis, 5), Event::ControllerAxisMotion { axis: Axis::TriggerRight, .. }));
        assert!(decoded(button, 21).is_unknown() && decoded(axis, 6).is_unknown());
    }
}
