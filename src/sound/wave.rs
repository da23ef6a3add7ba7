//! The raw waves, and the filter that softens them.

use std::f32::consts::TAU;

use super::SAMPLE_RATE;

/// How long a sample lasts, in seconds.
pub const SAMPLE: f32 = 1.0 / SAMPLE_RATE as f32;

/// Takes away what is above a frequency, by 6 dB an octave.
#[derive(Clone, Copy)]
pub struct LowPass {
    pull: f32,
    level: f32,
}

impl LowPass {
    pub fn new(hertz: f32) -> Self {
        Self { pull: 1.0 - (-TAU * hertz * SAMPLE).exp(), level: 0.0 }
    }

    /// Changes the frequency without a jump in the level.
    pub fn tune(&mut self, hertz: f32) {
        self.pull = Self::new(hertz).pull;
    }

    pub fn pass(&mut self, sample: f32) -> f32 {
        self.level += self.pull * (sample - self.level);
        self.level
    }
}

#[derive(Clone, Copy)]
pub enum Shape {
    Pulse { width: f32 },
    Triangle,
}

/// Its phase runs on from note to note, so a change of pitch makes no click.
pub struct Oscillator {
    shape: Shape,
    phase: f32,
    filters: [LowPass; 2],
}

impl Oscillator {
    /// A bare pulse is too bright to think to.
    const BRIGHTNESS: f32 = 3800.0;

    pub fn new(shape: Shape) -> Self {
        Self { shape, phase: 0.0, filters: [LowPass::new(Self::BRIGHTNESS); 2] }
    }

    /// The samples of a period add up to nothing, whatever the width.
    pub fn next(&mut self, hertz: f32) -> f32 {
        let step = hertz * SAMPLE;
        self.phase = wrapped(self.phase + step);
        match self.shape {
            Shape::Triangle => 4.0 * (self.phase - 0.5).abs() - 1.0,
            Shape::Pulse { width } => {
                let bare = 2.0 * (f32::from(self.phase < width) - width);
                let since_fall = wrapped(self.phase + 1.0 - width);
                let rounded = bare + rounding(self.phase, step) - rounding(since_fall, step);
                self.filters.iter_mut().fold(rounded, |sample, filter| filter.pass(sample))
            }
        }
    }
}

/// For a phase below 2.
pub fn wrapped(phase: f32) -> f32 {
    if phase < 1.0 { phase } else { phase - 1.0 }
}

/// Spreads a rising edge at phase 0 over the two samples around it. A sharp edge has overtones above
/// half the sample rate, which would come back as notes out of tune.
fn rounding(phase: f32, step: f32) -> f32 {
    if phase < step {
        -(1.0 - phase / step).powi(2)
    } else if phase > 1.0 - step {
        (1.0 - (1.0 - phase) / step).powi(2)
    } else {
        0.0
    }
}
