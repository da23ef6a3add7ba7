//! A pulse or the triangle, which plays one note at a time.

use super::envelope::Envelope;
use super::pitch::Pitch;
use super::score::Tone;
use super::wave::{Oscillator, SAMPLE, Shape, wrapped};

const VIBRATO_HERTZ: f32 = 5.2;
/// The vibrato grows over this many seconds, as a singer's does, so short notes stay plain.
const VIBRATO_GROWS: f32 = 0.6;
/// By how much a semitone changes a frequency.
const SEMITONE: f32 = 0.059;

pub struct Voice {
    tone: Tone,
    oscillator: Oscillator,
    envelope: Envelope,
    hertz: f32,
    vibrato_phase: f32,
    vibrato_growth: f32,
}

impl Voice {
    pub fn new(shape: Shape, tone: Tone) -> Self {
        let (oscillator, envelope) = (Oscillator::new(shape), Envelope::new(tone));
        Self { tone, oscillator, envelope, hertz: 0.0, vibrato_phase: 0.0, vibrato_growth: 0.0 }
    }

    pub fn strike(&mut self, pitch: Pitch) {
        (self.hertz, self.vibrato_growth) = (pitch.hertz(), 0.0);
        self.envelope.strike();
    }

    pub fn release(&mut self) {
        self.envelope.release();
    }

    pub fn next(&mut self) -> f32 {
        let Some(level) = self.envelope.next() else { return 0.0 };
        self.vibrato_phase = wrapped(self.vibrato_phase + VIBRATO_HERTZ * SAMPLE);
        self.vibrato_growth = (self.vibrato_growth + SAMPLE / VIBRATO_GROWS).min(1.0);
        let sway = (4.0 * (self.vibrato_phase - 0.5).abs() - 1.0) * self.vibrato_growth * self.tone.vibrato;
        self.tone.level * level * self.oscillator.next(self.hertz * (1.0 + SEMITONE * sway))
    }
}
