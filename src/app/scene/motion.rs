//! Asks for the frames that a motion needs. With reduced motion nothing here ever moves.

use std::time::Duration;

use super::{Progress, SceneBuilder};
use crate::app::{Moment, Point};

/// Each character blinks once, at its own time within this span after the last input.
const BLINKS_FROM: Duration = Duration::from_millis(1800);
const BLINKS_FOR: u32 = 2000;
const BLINK: Duration = Duration::from_millis(130);

impl SceneBuilder<'_> {
    /// How far along the motion of the latest change is, if it takes `length` and has not ended.
    pub fn progress(&mut self, length: Duration) -> Option<Progress> {
        self.progress_since(self.context.animation, length)
    }

    pub fn progress_since(&mut self, start: Option<Moment>, length: Duration) -> Option<Progress> {
        let passed = self.context.now.since(start.filter(|_| self.allows_motion())?);
        (passed < length).then(|| {
            self.keep_moving();
            passed.div_duration_f32(length)
        })
    }

    /// Whether the latest change is less than `length` ago. A pause is no motion, so it always holds.
    pub fn pauses(&mut self, length: Duration) -> bool {
        let end = self.context.animation.map(|start| start + length).filter(|&end| end > self.context.now);
        end.inspect(|&end| self.wake_at(end)).is_some()
    }

    /// Whether the character with this number has its eyes shut just now.
    pub fn blinks(&mut self, number: usize) -> bool {
        let delay = Duration::from_millis((number as u32 * 773 % BLINKS_FOR).into());
        let shuts = self.context.last_input.unwrap_or_default() + BLINKS_FROM + delay;
        let next = [shuts, shuts + BLINK].into_iter().find(|&moment| moment > self.context.now);
        let Some(next) = next.filter(|_| self.allows_motion()) else { return false };
        self.wake_at(next);
        next > shuts
    }

    /// What the characters look at: the pointer, or else `cursor`.
    pub fn watched(&self, cursor: Option<Point>) -> Option<Point> {
        self.context.hover().or(cursor).filter(|_| self.allows_motion())
    }

    pub fn allows_motion(&self) -> bool {
        !self.context.options().reduced_motion
    }

    pub fn keep_moving(&mut self) {
        self.scene.is_moving = true;
    }

    pub fn wake_at(&mut self, moment: Moment) {
        self.scene.wake = Some(self.scene.wake.map_or(moment, |wake| wake.min(moment)));
    }
}
