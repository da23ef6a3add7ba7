//! From a gamepad's buttons, stick and triggers to actions, with the repeat of a held one.

use std::time::Duration;

use crate::app::Device;
use crate::app::{Action, Direction, Input, Moment};
use crate::game::Command;

pub const FIRST_REPEAT: Duration = Duration::from_millis(350);
pub const REPEAT: Duration = Duration::from_millis(70);
/// A stick or a trigger counts as pushed beyond the first, and as let go only below the second, so that a
/// trembling thumb is one push.
const STICK_PUSHED: u16 = 18_000;
const STICK_RELEASED: u16 = 10_000;

/// By their places on an Xbox pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Pad(Direction),
    A,
    B,
    X,
    Y,
    LeftShoulder,
    RightShoulder,
    Back,
    Start,
}

pub const BINDINGS: [(Button, Action); 8] = [
    (Button::A, Action::Confirm),
    (Button::LeftShoulder, Action::Game(Command::Undo)),
    (Button::RightShoulder, Action::Game(Command::Redo)),
    (Button::Y, Action::Game(Command::Retry)),
    (Button::X, Action::Game(Command::Hint)),
    (Button::Back, Action::Game(Command::Switch)),
    (Button::Start, Action::Menu),
    (Button::B, Action::Back),
];

impl Button {
    fn action(self) -> Option<Action> {
        match self {
            Self::Pad(direction) => Some(Action::Move(direction)),
            _ => BINDINGS.iter().find(|(button, _)| *button == self).map(|&(_, action)| action),
        }
    }
}

#[derive(Clone, Copy)]
pub enum Axis {
    Across,
    Down,
}

#[derive(Clone, Copy)]
pub enum Trigger {
    Left,
    Right,
}

/// What is held on any of the pads. A new value has let go of all.
#[derive(Default)]
pub struct Gamepad {
    /// Where the stick is pushed, on each axis.
    stick: [Option<Direction>; 2],
    /// Whether each trigger is pulled.
    triggers: [bool; 2],
    /// The button that is down, and when it next repeats.
    held: Option<(Button, Moment)>,
}

impl Gamepad {
    pub fn is_held(&self) -> bool {
        self.held.is_some()
    }

    pub fn press(&mut self, button: Button, now: Moment) -> Option<Input> {
        self.held = Some((button, now + FIRST_REPEAT));
        Some(Input::Press(button.action()?, Device::Gamepad))
    }

    pub fn release(&mut self, button: Button) {
        self.held.take_if(|(held, _)| *held == button);
    }

    pub fn lean(&mut self, axis: Axis, value: i16, now: Moment) -> Option<Input> {
        let directions = [[Direction::Left, Direction::Right], [Direction::Up, Direction::Down]];
        let (before, toward) = (self.stick[axis as usize], directions[axis as usize][usize::from(value > 0)]);
        let threshold = if before == Some(toward) { STICK_RELEASED } else { STICK_PUSHED };
        let after = (value.unsigned_abs() > threshold).then_some(toward);
        if after == before {
            return None;
        }
        self.stick[axis as usize] = after;
        before.into_iter().for_each(|direction| self.release(Button::Pad(direction)));
        self.press(Button::Pad(after?), now)
    }

    pub fn pull(&mut self, trigger: Trigger, value: i16) -> Option<Input> {
        let before = self.triggers.contains(&true);
        let threshold = if self.triggers[trigger as usize] { STICK_RELEASED } else { STICK_PUSHED };
        self.triggers[trigger as usize] = i32::from(value) > i32::from(threshold);
        let after = self.triggers.contains(&true);
        (after != before).then_some(Input::Preview(after))
    }

    /// The repeat of the held button, if one is due.
    pub fn repeat(&mut self, now: Moment) -> Option<Input> {
        let (button, due) = self.held.as_mut().filter(|(_, due)| *due <= now)?;
        *due = now + REPEAT;
        button.action().map(Input::Hold)
    }
}
