//! A tune as it is played: each voice's notes from the first bar to the last.

use super::SAMPLE_RATE;
use super::pitch::{Key, Pitch};

/// A step is an eighth note. It can be split in two or in three.
pub const TICKS_PER_STEP: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    pub key: Key,
    pub pace: Pace,
    pub bars: usize,
    pub melody: Line,
    pub second: Line,
    pub bass: Line,
    pub drums: Vec<Note<Drum>>,
}

impl Score {
    /// How long it plays before it repeats.
    pub fn samples(&self) -> usize {
        self.pace.sample_at(self.bars * self.pace.meter.ticks_per_bar())
    }
}

/// What one of the voices with a pitch plays.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub tone: Tone,
    pub notes: Vec<Note<Pitch>>,
}

/// Its times are in ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note<T> {
    pub start: usize,
    pub end: usize,
    pub sound: T,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drum {
    Kick,
    Snare,
    Hat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meter {
    pub beats: usize,
    pub steps_per_beat: usize,
}

impl Meter {
    pub fn steps_per_bar(self) -> usize {
        self.beats * self.steps_per_beat
    }

    pub fn ticks_per_beat(self) -> usize {
        self.steps_per_beat * TICKS_PER_STEP
    }

    pub fn ticks_per_bar(self) -> usize {
        self.beats * self.ticks_per_beat()
    }
}

/// When each tick comes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace {
    pub meter: Meter,
    pub beats_per_minute: f32,
    /// The share of a beat that its first half takes.
    pub swing: f32,
}

impl Pace {
    pub fn sample_at(self, tick: usize) -> usize {
        let (ticks, swing) = (self.meter.ticks_per_beat(), f64::from(self.swing));
        let halves = 2.0 * (tick % ticks) as f64 / ticks as f64;
        let beats = (tick / ticks) as f64 + swing * halves.min(1.0) + (1.0 - swing) * (halves - 1.0).max(0.0);
        (beats * 60.0 * f64::from(SAMPLE_RATE) / f64::from(self.beats_per_minute)).round() as usize
    }
}

/// How a voice sounds. Times are in seconds, and the rest are shares of 1 unless they say otherwise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tone {
    pub level: f32,
    /// How much of each period a pulse is high.
    pub width: f32,
    pub attack: f32,
    /// In this time a note goes two thirds of the way from its full level to `sustain`.
    pub decay: f32,
    pub sustain: f32,
    /// How much of its written length a note is held. Of a long note, only the last beat is shortened.
    pub length: f32,
    pub release: f32,
    /// In semitones to either side.
    pub vibrato: f32,
}

impl Default for Tone {
    fn default() -> Self {
        Self {
            level: 1.0,
            width: 0.5,
            attack: 0.008,
            decay: 0.3,
            sustain: 0.6,
            length: 0.9,
            release: 0.04,
            vibrato: 0.0,
        }
    }
}
