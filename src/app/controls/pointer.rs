//! Tells clicks from drags and long presses, and keeps double clicks safe.

use std::time::Duration;

use crate::app::Device;
use crate::app::{Moment, Point};

/// A press that stays within this many pixels has not moved.
const SLACK: i32 = 8;
const LONG_PRESS: Duration = Duration::from_millis(550);
const GUARD: Duration = Duration::from_millis(800);

/// A press that is not yet known to be a click.
struct Press {
    start: Point,
    /// How far it has been dragged, or `None` if it is not on anything that can be.
    dragged_to: Option<Point>,
    has_moved: bool,
    becomes_long: Option<Moment>,
}

/// One step of a drag.
pub struct Drag {
    pub start: Point,
    pub from: Point,
}

#[derive(Default)]
pub struct Pointer {
    press: Option<Press>,
    /// Where clicks do nothing, and until when.
    guard: Option<(Point, Moment)>,
}

impl Pointer {
    pub fn press(&mut self, start: Point, device: Device, may_drag: bool, now: Moment) {
        let becomes_long = (device == Device::Touch).then(|| now + LONG_PRESS);
        self.press =
            Some(Press { start, dragged_to: may_drag.then_some(start), has_moved: false, becomes_long });
    }

    /// The step of a drag that this move makes, if it makes one.
    pub fn move_to(&mut self, to: Point) -> Option<Drag> {
        let press = self.press.as_mut()?;
        press.has_moved |= !press.start.is_within(SLACK, to);
        let from = press.dragged_to.as_mut().filter(|_| press.has_moved)?;
        Some(Drag { start: press.start, from: std::mem::replace(from, to) })
    }

    /// Ends the press, and returns whether it was a click.
    pub fn release(&mut self) -> bool {
        self.press.take().is_some_and(|press| !(press.has_moved && press.dragged_to.is_some()))
    }

    pub fn long_press_is_due(&self) -> Option<Moment> {
        self.press.as_ref().filter(|press| !press.has_moved)?.becomes_long
    }

    pub fn take_long_press(&mut self, now: Moment) -> Option<Point> {
        self.long_press_is_due().filter(|&due| due <= now)?;
        self.press.take().map(|press| press.start)
    }

    pub fn guard(&mut self, point: Point, now: Moment) {
        self.guard = Some((point, now + GUARD));
    }

    /// After a key, the next click is not half of a double click.
    pub fn lift_guard(&mut self) {
        self.guard = None;
    }

    pub fn is_guarded(&self, point: Point, now: Moment) -> bool {
        self.guard.is_some_and(|(guarded, until)| now < until && guarded.is_within(SLACK, point))
    }
}
