//! How the level of a note rises and falls.

use super::score::Tone;
use super::wave::SAMPLE;

/// Below this a note is over. Ever smaller numbers would also be slow to compute with.
const INAUDIBLE: f32 = 1e-4;

#[derive(Clone, Copy)]
enum Stage {
    Attack,
    Decay,
    Release,
}

/// Each stage goes on from the level that the last has left, so there is never a jump.
pub struct Envelope {
    stage: Stage,
    level: f32,
    sustain: f32,
    /// These three are for one sample.
    attack: f32,
    decay: f32,
    release: f32,
}

impl Envelope {
    pub fn new(tone: Tone) -> Self {
        let [attack, decay, release] = [tone.attack, tone.decay, tone.release].map(|time| SAMPLE / time);
        Self { stage: Stage::Release, level: 0.0, sustain: tone.sustain, attack, decay, release }
    }

    pub fn strike(&mut self) {
        self.stage = Stage::Attack;
    }

    pub fn set_decay(&mut self, seconds: f32) {
        self.decay = SAMPLE / seconds;
    }

    pub fn release(&mut self) {
        self.stage = Stage::Release;
    }

    /// `None` while it is silent.
    pub fn next(&mut self) -> Option<f32> {
        match self.stage {
            Stage::Attack if self.level < 1.0 => self.level = (self.level + self.attack).min(1.0),
            Stage::Attack => self.stage = Stage::Decay,
            _ if self.level < INAUDIBLE => return None,
            Stage::Decay => self.level += self.decay * (self.sustain - self.level),
            Stage::Release => self.level -= self.release * self.level,
        }
        Some(self.level)
    }
}
