//! Tells clicks from drags and long presses, and keeps double clicks safe.

use std::time::Duration;

use crate::app::Device;
use crate::app::{Direction, Moment, Point};

/// A press that stays within this many pixels has not moved.
const SLACK: i32 = 8;
/// A quick mouse slips further, and a move must not be lost to a drag of less than a square.
const SLACK_ON_A_BOARD: i32 = 20;
/// A finger that is lifted farther than this from where it went down has swiped.
const SWIPE: i32 = 40;
const LONG_PRESS: Duration = Duration::from_millis(550);
const GUARD: Duration = Duration::from_millis(800);

/// A press that is not yet known to be a click.
struct Press {
    start: Point,
    device: Device,
    /// How far it has been dragged, or `None` if it is not on anything that can be.
    dragged_to: Option<Point>,
    slack: i32,
    has_moved: bool,
    /// A finger's always can, and a mouse's only on a board.
    can_be_long: bool,
    /// `None` once it has.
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
    pub fn press(&mut self, start: Point, device: Device, may_drag: bool, is_on_a_board: bool, now: Moment) {
        let slack = if is_on_a_board && device == Device::Mouse { SLACK_ON_A_BOARD } else { SLACK };
        let can_be_long = is_on_a_board || device == Device::Touch;
        let (dragged_to, becomes_long) = (may_drag.then_some(start), Some(now + LONG_PRESS));
        self.press =
            Some(Press { start, device, dragged_to, slack, has_moved: false, can_be_long, becomes_long });
    }

    /// The step of a drag that this move makes, if it makes one.
    pub fn move_to(&mut self, to: Point) -> Option<Drag> {
        let press = self.press.as_mut()?;
        press.has_moved |= !press.start.is_within(press.slack, to);
        let from = press.dragged_to.as_mut().filter(|_| press.has_moved)?;
        Some(Drag { start: press.start, from: std::mem::replace(from, to) })
    }

    /// Ends the press at a point, or outside the picture. Returns where it has clicked, if it has. A quick
    /// mouse has often moved on by then, so it clicks where it went down.
    pub fn release(&mut self, at: Option<Point>) -> Option<Point> {
        let press = self.press.take().filter(|press| press.becomes_long.is_some())?;
        match (press.dragged_to, press.device) {
            (Some(_), _) if press.has_moved => None,
            (_, Device::Mouse) => Some(press.start),
            _ => at,
        }
    }

    /// The way that a finger has swiped, if it is lifted `at` this point and has dragged nothing.
    pub fn swipe(&self, at: Point) -> Option<Direction> {
        let is_free = |press: &&Press| press.dragged_to.is_none() && press.becomes_long.is_some();
        let start = self.press.as_ref().filter(|press| press.device == Device::Touch).filter(is_free)?.start;
        let (right, down) = (at.x - start.x, at.y - start.y);
        (!start.is_within(SWIPE, at)).then_some(match right.abs() > down.abs() {
            true if right > 0 => Direction::Right,
            true => Direction::Left,
            false if down > 0 => Direction::Down,
            false => Direction::Up,
        })
    }

    /// Whether a long press is still held.
    pub fn is_held(&self) -> bool {
        self.press.as_ref().is_some_and(|press| press.becomes_long.is_none())
    }

    pub fn long_press_is_due(&self) -> Option<Moment> {
        self.press.as_ref().filter(|press| press.can_be_long && !press.has_moved)?.becomes_long
    }

    /// Where a press has just become long. It is then neither a click nor a drag.
    pub fn take_long_press(&mut self, now: Moment) -> Option<Point> {
        self.long_press_is_due().filter(|&due| due <= now)?;
        let press = self.press.as_mut()?;
        (press.becomes_long, press.dragged_to) = (None, None);
        Some(press.start)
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
