//! Volumes as factors, and changes of them that do not click.

use super::wave::SAMPLE;
use crate::game::Volume;

/// The ear hears equal ratios as equal steps.
const DECIBELS_PER_STEP: f32 = 5.0;

pub fn gain(volume: Volume) -> f32 {
    let steps_down = f32::from(Volume::FULL.steps() - volume.steps());
    if volume == Volume::OFF { 0.0 } else { 10f32.powf(-steps_down * DECIBELS_PER_STEP / 20.0) }
}

/// Moves `level` one sample's way to `target`, at a rate that goes from 0 to 1 in `seconds`.
pub fn approach(level: &mut f32, target: f32, seconds: f32) {
    let step = SAMPLE / seconds;
    *level = target.clamp(*level - step, *level + step);
}
