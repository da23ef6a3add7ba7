//! What the screens and the pages have in common. Only the top layer is drawn and gets input.
//!
//! A layer changes nothing but itself. For all else it returns a request.

use super::context::Context;
use super::scene::SceneBuilder;
use super::{Action, Direction, Point};
use crate::game::Command;
use crate::game::hint::{Answer, Question};

/// What the mouse or a finger does anywhere but on a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// The pointer has moved or left. The context says where it is.
    Hover,
    Click(Point),
    /// One step of a drag.
    Drag {
        from: Point,
        to: Point,
    },
    Swipe(Direction),
    /// So many notches up.
    Wheel(i32),
}

/// What a press becomes if it is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LongPress {
    Menu,
    Preview,
}

pub enum Request {
    Act(Action),
    /// Gives the focus to the button of this action.
    Focus(Action),
    Search(Box<Question>),
    /// What this layer has asked for and is still waiting for is no longer wanted.
    Withdraw,
}

impl From<Command> for Request {
    fn from(command: Command) -> Self {
        Self::Act(Action::Game(command))
    }
}

pub trait Layer {
    fn draw(&self, scene: &mut SceneBuilder);

    /// The button that has the focus until the player moves it.
    fn first_focus(&self, context: &Context) -> Option<Action>;

    /// Takes an action, or passes it on.
    fn act(&mut self, action: Action, _: &Context) -> Option<Request> {
        Some(Request::Act(action))
    }

    fn gesture(&mut self, _: Gesture, _: &Context) -> Option<Request> {
        None
    }

    /// Whether a press here may begin a drag. If it does not, it is a click when it ends.
    fn can_drag(&self, _: Point, _: &Context) -> bool {
        false
    }

    /// What a long press here does, if a mouse can make one too. It is then a click only when it ends.
    fn long_press(&self, _: Point, _: &Context) -> Option<LongPress> {
        None
    }

    /// The answer to its latest search; `None` if that failed.
    fn receive(&mut self, _: Option<&Answer>) -> Option<Request> {
        None
    }

    /// A command that the player may be about to give, whose board is worth dealing ahead.
    fn likely_command(&self, focus: Option<Action>) -> Option<Command> {
        if let Some(Action::Game(command)) = focus { Some(command) } else { None }
    }
}
