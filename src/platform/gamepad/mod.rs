//! SDL's gamepads: plugging them in and out, and their events.

use std::time::Duration;

use sdl2::controller::{Axis, Button, GameController};
use sdl2::event::{Event, WindowEvent};
use sdl2::{GameControllerSubsystem, Sdl};

use crate::app::controls::gamepad::{self, Gamepad};
use crate::app::{Direction, Input, Moment, Notice};
use crate::text::{self, Part, Text};

/// A player may think this long between two presses, and the screensaver has to wait for that.
const IN_USE_FOR: Duration = Duration::from_secs(300);

pub struct Gamepads {
    subsystem: GameControllerSubsystem,
    open: Vec<GameController>,
    pub controls: Gamepad,
    last_press: Option<Moment>,
}

impl Gamepads {
    /// Pads that are already plugged in arrive as events, like later ones.
    pub fn start(sdl: &Sdl) -> Result<Self, String> {
        Ok(Self {
            subsystem: sdl.game_controller()?,
            open: Vec::new(),
            controls: Gamepad::default(),
            last_press: None,
        })
    }

    fn joysticks(&self) -> u32 {
        self.subsystem.num_joysticks().unwrap_or(0)
    }

    pub fn any_attached(&self) -> bool {
        self.joysticks() > 0
    }

    pub fn is_in_use(&self, now: Moment) -> bool {
        !self.open.is_empty() && self.last_press.is_some_and(|press| now < press + IN_USE_FOR)
    }

    pub fn describe(&self) -> Text {
        text::console::gamepads_found(
            (0..self.joysticks()).filter(|&index| self.subsystem.is_game_controller(index)).count(),
        )
    }

    pub fn translate(&mut self, event: &Event, now: Moment) -> Vec<Input> {
        let no_fault = Input::Fault(Part::Gamepad, None);
        match *event {
            // `which` is a device index here, and an instance id in every other event.
            Event::ControllerDeviceAdded { which, .. } => match self.subsystem.open(which) {
                Ok(pad) => {
                    self.open.push(pad);
                    vec![no_fault, Input::Notice(Notice::good(text::gamepad_connected()))]
                }
                Err(error) => vec![Input::Fault(Part::Gamepad, Some(Text::quote(error)))],
            },
            // A pad that could not be opened is gone only as a joystick.
            Event::JoyDeviceRemoved { .. } => vec![no_fault],
            Event::ControllerDeviceRemoved { which, .. } => {
                self.open.retain(|pad| pad.instance_id() != which);
                self.controls = Gamepad::default();
                vec![Input::Preview(false), Input::Notice(Notice::plain(text::gamepad_disconnected()))]
            }
            _ => self
                .translate_controls(event, now)
                .inspect(|_| self.last_press = Some(now))
                .into_iter()
                .collect(),
        }
    }

    fn translate_controls(&mut self, event: &Event, now: Moment) -> Option<Input> {
        match *event {
            Event::Window { win_event: WindowEvent::FocusLost, .. } => self.controls = Gamepad::default(),
            Event::ControllerButtonUp { button, .. } => self.controls.release(named(button)?),
            Event::ControllerButtonDown { button, .. } => return self.controls.press(named(button)?, now),
            Event::ControllerAxisMotion { axis: Axis::LeftX, value, .. } => {
                return self.controls.lean(gamepad::Axis::Across, value, now);
            }
            Event::ControllerAxisMotion { axis: Axis::LeftY, value, .. } => {
                return self.controls.lean(gamepad::Axis::Down, value, now);
            }
            Event::ControllerAxisMotion { axis: Axis::TriggerLeft, value, .. } => {
                return self.controls.pull(gamepad::Trigger::Left, value);
            }
            Event::ControllerAxisMotion { axis: Axis::TriggerRight, value, .. } => {
                return self.controls.pull(gamepad::Trigger::Right, value);
            }
            _ => {}
        }
        None
    }
}

fn named(button: Button) -> Option<gamepad::Button> {
    use gamepad::Button::*;
    Some(match button {
        Button::DPadLeft => Pad(Direction::Left),
        Button::DPadRight => Pad(Direction::Right),
        Button::DPadUp => Pad(Direction::Up),
        Button::DPadDown => Pad(Direction::Down),
        Button::A => A,
        Button::B => B,
        Button::X => X,
        Button::Y => Y,
        Button::LeftShoulder => LeftShoulder,
        Button::RightShoulder => RightShoulder,
        Button::Back => Back,
        Button::Start => Start,
        _ => return None,
    })
}

#[cfg(test)]
mod tests;
