//! What the screens and the pages have in common. Only the top layer is drawn and gets input.

use super::context::Context;
use super::scene::SceneBuilder;
use super::{Action, Area, Point};
use crate::game::hint::Answer;

/// What the mouse or a finger does anywhere but on a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// The pointer has moved or left. The context says where it is.
    Hover,
    Click(Point),
    /// One step of a drag that began at `start`.
    Drag {
        start: Point,
        from: Point,
        to: Point,
    },
    /// So many notches up.
    Wheel(i32),
}

pub trait Layer {
    fn draw(&self, scene: &mut SceneBuilder);

    /// Takes an action, or returns one for the app to carry out.
    fn act(&mut self, action: Action, _: &mut Context) -> Option<Action> {
        Some(action)
    }

    fn gesture(&mut self, _: Gesture, _: &mut Context) -> Option<Action> {
        None
    }

    /// Whether a press here may begin a drag. If it does not, it is a click when it ends.
    fn can_drag(&self, _: Point, _: &Context) -> bool {
        false
    }

    /// The answer to its latest search; `None` if that failed.
    fn receive(&mut self, _: Option<&Answer>, _: &mut Context) {}

    /// Where a short notice goes, if the layer has a place for it.
    fn message_area(&self, _: &Context) -> Option<Area> {
        None
    }
}
