//! Gamepads: plugging them in and out, their buttons, and the repeat of a held one.

use std::time::{Duration, Instant};

use sdl2::controller::{Axis, Button, GameController};
use sdl2::event::{Event, WindowEvent};
use sdl2::{GameControllerSubsystem, Sdl};

use crate::app::{Action, Direction, Input, Notice};
use crate::game::Command;
use crate::text::{self, Device, Part, Text};

const FIRST_REPEAT: Duration = Duration::from_millis(350);
const REPEAT: Duration = Duration::from_millis(70);
/// A player may think this long between two presses, and the screensaver has to wait for that.
const IN_USE_FOR: Duration = Duration::from_secs(300);
/// A stick counts as pushed beyond the first, and as let go only below the second, so that a
/// trembling thumb is one push.
const STICK_PUSHED: u16 = 18_000;
const STICK_RELEASED: u16 = 10_000;

pub struct Gamepads {
    subsystem: GameControllerSubsystem,
    open: Vec<GameController>,
    /// Where the stick is pushed, on its two axes.
    stick: [Option<Direction>; 2],
    /// The action whose button is down, and when it next repeats.
    held: Option<(Action, Instant)>,
    last_press: Option<Instant>,
}

impl Gamepads {
    /// Pads that are already plugged in arrive as events, like later ones.
    pub fn start(sdl: &Sdl) -> Result<Self, String> {
        Ok(Self {
            subsystem: sdl.game_controller()?,
            open: Vec::new(),
            stick: [None; 2],
            held: None,
            last_press: None,
        })
    }

    fn joysticks(&self) -> u32 {
        self.subsystem.num_joysticks().unwrap_or(0)
    }

    pub fn any_attached(&self) -> bool {
        self.joysticks() > 0
    }

    pub fn is_held(&self) -> bool {
        self.held.is_some()
    }

    pub fn is_in_use(&self, now: Instant) -> bool {
        !self.open.is_empty() && self.last_press.is_some_and(|press| now < press + IN_USE_FOR)
    }

    pub fn describe(&self) -> Text {
        text::gamepads_found(
            (0..self.joysticks()).filter(|&index| self.subsystem.is_game_controller(index)).count(),
        )
    }

    pub fn translate(&mut self, event: &Event, now: Instant) -> Vec<Input> {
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
                self.let_go();
                vec![Input::Notice(Notice::plain(text::gamepad_disconnected()))]
            }
            _ => self.translate_controls(event, now).into_iter().collect(),
        }
    }

    fn translate_controls(&mut self, event: &Event, now: Instant) -> Option<Input> {
        match *event {
            Event::Window { win_event: WindowEvent::FocusLost, .. } => {
                self.let_go();
                None
            }
            Event::ControllerButtonDown { button, .. } => Some(self.press(action(button)?, now)),
            Event::ControllerButtonUp { button, .. } => {
                self.release(action(button)?);
                None
            }
            Event::ControllerAxisMotion { axis: Axis::LeftX, value, .. } => {
                self.lean(0, [Direction::Left, Direction::Right], value, now)
            }
            Event::ControllerAxisMotion { axis: Axis::LeftY, value, .. } => {
                self.lean(1, [Direction::Up, Direction::Down], value, now)
            }
            _ => None,
        }
    }

    fn press(&mut self, action: Action, now: Instant) -> Input {
        (self.held, self.last_press) = (Some((action, now + FIRST_REPEAT)), Some(now));
        Input::Press(action, Device::Gamepad)
    }

    fn release(&mut self, action: Action) {
        self.held.take_if(|(held, _)| *held == action);
    }

    fn let_go(&mut self) {
        (self.stick, self.held) = ([None; 2], None);
    }

    fn lean(&mut self, axis: usize, directions: [Direction; 2], value: i16, now: Instant) -> Option<Input> {
        let before = self.stick[axis];
        let toward = directions[usize::from(value > 0)];
        let threshold = if before == Some(toward) { STICK_RELEASED } else { STICK_PUSHED };
        self.stick[axis] = (value.unsigned_abs() > threshold).then_some(toward);
        if self.stick[axis] == before {
            return None;
        }
        if let Some(direction) = before {
            self.release(Action::Move(direction));
        }
        Some(self.press(Action::Move(self.stick[axis]?), now))
    }

    /// The repeat of the held button, if one is due.
    pub fn repeat(&mut self, now: Instant) -> Option<Input> {
        let (action, due) = self.held.as_mut().filter(|(_, due)| *due <= now)?;
        *due = now + REPEAT;
        Some(Input::Hold(*action))
    }
}

fn action(button: Button) -> Option<Action> {
    Some(match button {
        Button::DPadLeft => Action::Move(Direction::Left),
        Button::DPadRight => Action::Move(Direction::Right),
        Button::DPadUp => Action::Move(Direction::Up),
        Button::DPadDown => Action::Move(Direction::Down),
        Button::A => Action::Confirm,
        Button::B => Action::Back,
        Button::X => Action::Hint,
        Button::Y => Action::Game(Command::Retry),
        Button::LeftShoulder => Action::Game(Command::Undo),
        Button::RightShoulder => Action::Game(Command::Redo),
        Button::Back => Action::Game(Command::Switch),
        Button::Start => Action::Menu,
        _ => return None,
    })
}

#[cfg(test)]
mod tests;
