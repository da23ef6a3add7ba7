//! The noise voice, which plays the drums.

use super::envelope::Envelope;
use super::score::{Drum, Tone};
use super::wave::{LowPass, SAMPLE, wrapped};

/// Every hit starts from the same bits, so that no two hits of a drum differ in loudness.
const FIRST_BITS: u16 = 0x4d2b;

pub struct Noise {
    /// A shift register of 15 bits, whose lowest is the wave.
    bits: u16,
    shifts_per_sample: f32,
    phase: f32,
    level: f32,
    /// What passes `top` but not `bottom` is heard.
    top: [LowPass; 2],
    bottom: LowPass,
    envelope: Envelope,
}

impl Noise {
    pub fn new() -> Self {
        let envelope = Envelope::new(Tone { attack: 0.002, sustain: 0.0, ..Tone::default() });
        let shut = LowPass::new(0.0);
        Self {
            bits: FIRST_BITS,
            shifts_per_sample: 0.0,
            phase: 0.0,
            level: 0.0,
            top: [shut; 2],
            bottom: shut,
            envelope,
        }
    }

    pub fn strike(&mut self, drum: Drum) {
        let (shifts_per_second, bottom, top, decay, level) = match drum {
            Drum::Kick => (500.0, 50.0, 260.0, 0.04, 1.5),
            Drum::Snare => (9000.0, 500.0, 3500.0, 0.045, 0.8),
            Drum::Hat => (30_000.0, 3500.0, 7000.0, 0.018, 0.9),
        };
        (self.bits, self.shifts_per_sample, self.level) = (FIRST_BITS, shifts_per_second * SAMPLE, level);
        self.top.iter_mut().for_each(|filter| filter.tune(top));
        self.bottom.tune(bottom);
        self.envelope.set_decay(decay);
        self.envelope.strike();
    }

    pub fn next(&mut self) -> f32 {
        let Some(level) = self.envelope.next() else { return 0.0 };
        let phase = self.phase + self.shifts_per_sample;
        if phase >= 1.0 {
            self.bits = (self.bits >> 1) | (((self.bits ^ (self.bits >> 1)) & 1) << 14);
        }
        self.phase = wrapped(phase);
        let bare = level * if self.bits & 1 == 0 { self.level } else { -self.level };
        let dulled = self.top.iter_mut().fold(bare, |sample, filter| filter.pass(sample));
        dulled - self.bottom.pass(dulled)
    }
}
