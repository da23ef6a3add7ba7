//! Time, as the platform passes it in.

use std::ops::Add;
use std::time::Duration;

/// The time since the program started.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment(pub Duration);

impl Moment {
    pub fn since(self, earlier: Self) -> Duration {
        self.0.saturating_sub(earlier.0)
    }
}

impl Add<Duration> for Moment {
    type Output = Self;

    fn add(self, duration: Duration) -> Self {
        Self(self.0.saturating_add(duration))
    }
}

/// `progress` for a motion that starts and ends gently.
pub fn eased(progress: f32) -> f32 {
    progress * progress * (3.0 - 2.0 * progress)
}

/// How high a hop of `height` is at `progress`. After 1 another hop follows.
pub fn hop(progress: f32, height: i32) -> i32 {
    (4.0 * progress.fract() * (1.0 - progress.fract()) * height as f32) as i32
}

/// How far along the part of a motion from `start` to `end` is, when the whole is at `progress`.
/// All four are from 0 to 1.
pub fn stage(progress: f32, start: f32, end: f32) -> f32 {
    ((progress - start) / (end - start)).clamp(0.0, 1.0)
}
