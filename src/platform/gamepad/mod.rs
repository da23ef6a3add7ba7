//! Gamepads: plugging them in and out, their buttons, and the repeat of a held one.

use std::time::{Duration, Instant};

use sdl2::controller::{Axis, Button, GameController};
use sdl2::event::{Event, WindowEvent};
use sdl2::{GameControllerSubsystem, Sdl};

use crate::app::{Command, Device, Direction, Input, Notice, Part};

const FIRST_REPEAT: Duration = Duration::from_millis(350);
const REPEAT: Duration = Duration::from_millis(70);
/// A stick counts as pushed beyond the first, and as let go only below the second, so that a
/// trembling thumb is one push.
const STICK_PUSHED: u16 = 18_000;
const STICK_RELEASED: u16 = 10_000;

pub struct Gamepads {
    subsystem: GameControllerSubsystem,
    open: Vec<GameController>,
    /// Where the stick is pushed, on its two axes.
    stick: [Option<Direction>; 2],
    /// The command whose button is down, and when it next repeats.
    held: Option<(Command, Instant)>,
}

impl Gamepads {
    /// Pads that are already plugged in arrive as events, like later ones.
    pub fn start(sdl: &Sdl) -> Result<Self, String> {
        Ok(Self { subsystem: sdl.game_controller()?, open: Vec::new(), stick: [None; 2], held: None })
    }

    fn joysticks(&self) -> u32 {
        self.subsystem.num_joysticks().unwrap_or(0)
    }

    pub fn any_attached(&self) -> bool {
        self.joysticks() > 0
    }

    pub fn describe(&self) -> String {
        match (0..self.joysticks()).filter(|&index| self.subsystem.is_game_controller(index)).count() {
            0 => "ready, none plugged in".to_owned(),
            count => format!("{count} plugged in"),
        }
    }

    pub fn translate(&mut self, event: &Event, now: Instant) -> Option<Input> {
        match *event {
            // `which` is a device index here, and an instance id in every other event.
            Event::ControllerDeviceAdded { which, .. } => Some(match self.subsystem.open(which) {
                Ok(pad) => {
                    self.open.push(pad);
                    Input::Notice(Notice::good("Gamepad connected\nA plays, Start is the menu"))
                }
                Err(error) => Input::Fault(Part::Gamepad, Some(error.to_string())),
            }),
            Event::ControllerDeviceRemoved { which, .. } => {
                self.open.retain(|pad| pad.instance_id() != which);
                self.let_go();
                Some(Input::Notice(Notice::plain("Gamepad disconnected")))
            }
            Event::Window { win_event: WindowEvent::FocusLost, .. } => {
                self.let_go();
                None
            }
            Event::ControllerButtonDown { button, .. } => Some(self.press(command(button)?, now)),
            Event::ControllerButtonUp { button, .. } => {
                self.release(command(button)?);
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

    fn press(&mut self, command: Command, now: Instant) -> Input {
        self.held = Some((command, now + FIRST_REPEAT));
        Input::Press(command, Device::Gamepad)
    }

    fn release(&mut self, command: Command) {
        self.held.take_if(|(held, _)| *held == command);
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
            self.release(Command::Move(direction));
        }
        Some(self.press(Command::Move(self.stick[axis]?), now))
    }

    /// The repeat of the held button, if one is due.
    pub fn repeat(&mut self, now: Instant) -> Option<Input> {
        let (command, due) = self.held.as_mut().filter(|(_, due)| *due <= now)?;
        *due = now + REPEAT;
        Some(Input::Hold(*command))
    }
}

fn command(button: Button) -> Option<Command> {
    Some(match button {
        Button::DPadLeft => Command::Move(Direction::Left),
        Button::DPadRight => Command::Move(Direction::Right),
        Button::DPadUp => Command::Move(Direction::Up),
        Button::DPadDown => Command::Move(Direction::Down),
        Button::A => Command::Confirm,
        Button::B => Command::Back,
        Button::X => Command::Hint,
        Button::Y => Command::Retry,
        Button::LeftShoulder => Command::Undo,
        Button::RightShoulder => Command::Redo,
        Button::Back => Command::Switch,
        Button::Start => Command::Menu,
        _ => return None,
    })
}

#[cfg(test)]
mod tests;
