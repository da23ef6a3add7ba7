//! From the page's pointer events to inputs.

use serde::Deserialize;

use crate::app::{Device, Input, Point, WINDOW};

/// A finger that stays within so many points of the page has not moved, however small the picture is.
const TREMBLE: f32 = 10.0;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PointerEvent {
    phase: Phase,
    is_touch: bool,
    /// In the page's points, from the top left of a picture that is `width` wide.
    x: f32,
    y: f32,
    width: f32,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Phase {
    Move,
    Down,
    Up,
    RightClick,
    Leave,
}

#[derive(Default)]
pub struct Pointer {
    /// Where a finger went down, until it has moved.
    resting: Option<(f32, f32)>,
}

impl Pointer {
    pub fn translate(
        &mut self,
        PointerEvent { phase, is_touch, x, y, width }: PointerEvent,
    ) -> Option<Input> {
        let stayed = self.resting.filter(|&(from_x, from_y)| (x - from_x).hypot(y - from_y) < TREMBLE);
        self.resting = match phase {
            Phase::Down => is_touch.then_some((x, y)),
            Phase::Move => stayed,
            _ => None,
        };
        let (x, y) = stayed.filter(|_| phase != Phase::Down).unwrap_or((x, y));
        let [x, y] = [x, y].map(|length| (length * WINDOW.width as f32 / width).floor() as i32);
        // A finger in the margin around the picture means what is at its edge.
        let (at, device) = match Point::new(x, y) {
            point if is_touch => (Some(WINDOW.nearest(point)), Device::Touch),
            point => (WINDOW.contains(point).then_some(point), Device::Mouse),
        };
        Some(match (phase, at) {
            (Phase::Move, Some(at)) => Input::Point(at, device),
            (Phase::Down, at) => Input::Down(at?, device),
            (Phase::Up, Some(at)) => Input::Up(at),
            (Phase::RightClick, at) => Input::RightClick(at.unwrap_or_default()),
            (Phase::Leave, _) | (_, None) => Input::Leave,
        })
    }
}
