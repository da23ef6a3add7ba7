//! From the state of a browser's gamepads, which the page reads for each frame, to inputs.

use serde::Deserialize;

use crate::app::controls::gamepad::{Axis, Button, Gamepad, Trigger};
use crate::app::{Direction, Input, Moment, Notice};
use crate::text;

/// By their numbers in the standard layout of browsers.
const BUTTONS: [(usize, Button); 12] = [
    (0, Button::A),
    (1, Button::B),
    (2, Button::X),
    (3, Button::Y),
    (4, Button::LeftShoulder),
    (5, Button::RightShoulder),
    (8, Button::Back),
    (9, Button::Start),
    (12, Button::Pad(Direction::Up)),
    (13, Button::Pad(Direction::Down)),
    (14, Button::Pad(Direction::Left)),
    (15, Button::Pad(Direction::Right)),
];
const TRIGGERS: [(usize, Trigger); 2] = [(6, Trigger::Left), (7, Trigger::Right)];
const AXES: [(usize, Axis); 2] = [(0, Axis::Across), (1, Axis::Down)];

#[derive(Deserialize)]
pub struct PadState {
    /// From 0 to 1.
    buttons: Vec<f32>,
    /// From -1 to 1.
    axes: Vec<f32>,
}

#[derive(Default)]
pub struct Gamepads {
    controls: Gamepad,
    count: usize,
    are_down: [bool; BUTTONS.len()],
}

impl Gamepads {
    pub fn translate(&mut self, pads: &[PadState], now: Moment) -> Vec<Input> {
        let mut inputs = Vec::new();
        if pads.len() < self.count {
            inputs.push(Input::Notice(Notice::plain(text::gamepad_disconnected())));
        }
        let is_new = std::mem::replace(&mut self.count, pads.len()) < pads.len();
        let strongest = |values: fn(&PadState) -> &[f32], index: usize| {
            let values = pads.iter().filter_map(|pad| values(pad).get(index));
            values
                .map(|value| (value * f32::from(i16::MAX)) as i16)
                .max_by_key(|value| value.unsigned_abs())
                .unwrap_or(0)
        };
        for ((index, button), was_down) in BUTTONS.into_iter().zip(&mut self.are_down) {
            let is_down = strongest(|pad| &pad.buttons, index) > i16::MAX / 2;
            match (std::mem::replace(was_down, is_down), is_down) {
                // A browser shows a pad only once a button is down, and that press is not meant as a move.
                (false, true) if !is_new => inputs.extend(self.controls.press(button, now)),
                (true, false) => self.controls.release(button),
                _ => {}
            }
        }
        for (index, trigger) in TRIGGERS {
            inputs.extend(self.controls.pull(trigger, strongest(|pad| &pad.buttons, index)));
        }
        for (index, axis) in AXES {
            inputs.extend(self.controls.lean(axis, strongest(|pad| &pad.axes, index), now));
        }
        inputs.extend(self.controls.repeat(now));
        inputs.extend(is_new.then(|| Input::Notice(Notice::good(text::gamepad_connected()))));
        inputs
    }
}
