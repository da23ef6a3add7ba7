//! Plays a score on the four voices, a sample at a time and round and round. In danger it hurries, and
//! a drum fills every step on which the drums rest.

use std::sync::Arc;

use super::noise::Noise;
use super::score::{Drum, Note, Pace, Score, TICKS_PER_STEP};
use super::voice::Voice;
use super::wave::Shape;
use crate::rules::Danger;

/// Of the melody, the second part and the bass. A triangle needs more than a pulse to sound as loud.
const LEVELS: [f32; 3] = [0.125, 0.075, 0.16];
const DRUMS_LEVEL: f32 = 0.075;

/// The percent by which the tempo rises, and the drum for the rests.
fn urgency(danger: Danger) -> (usize, Option<Drum>) {
    match danger {
        Danger::None => (0, None),
        Danger::Low => (10, None),
        Danger::High => (22, Some(Drum::Hat)),
        Danger::Full => (35, Some(Drum::Snare)),
    }
}

pub struct Band {
    score: Arc<Score>,
    /// These two are in samples.
    position: usize,
    length: usize,
    /// Hundredths of a sample that hurry has gained.
    gained: usize,
    /// The next step, and the sample at which it comes.
    step: (usize, usize),
    voices: [(Voice, Cursor); 3],
    drums: (Noise, Cursor),
}

impl Band {
    pub fn new(score: Arc<Score>, position: usize) -> Self {
        let (melody, second, bass) = (score.melody.tone, score.second.tone, score.bass.tone);
        let voices = [
            Voice::new(Shape::Pulse { width: melody.width }, melody),
            Voice::new(Shape::Pulse { width: second.width }, second),
            Voice::new(Shape::Triangle, bass),
        ];
        let voices = voices.map(|voice| (voice, Cursor::default()));
        Self {
            position,
            length: score.samples(),
            gained: 0,
            step: (0, 0),
            score,
            voices,
            drums: (Noise::new(), Cursor::default()),
        }
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn next(&mut self, danger: Danger) -> f32 {
        if self.position >= self.length {
            self.repeat();
        }
        let (score, now) = (&*self.score, self.position);
        let (hurry, filler) = urgency(danger);
        self.position += 1 + (self.gained + hurry) / 100;
        self.gained = (self.gained + hurry) % 100;

        let (noise, cursor) = &mut self.drums;
        if now >= self.step.1 {
            self.step = (self.step.0 + 1, score.pace.sample_at((self.step.0 + 1) * TICKS_PER_STEP));
            filler.into_iter().for_each(|drum| noise.strike(drum));
        }
        if let Some(Cue::Strike(drum)) = cursor.cue(&score.drums, 1.0, score.pace, now) {
            noise.strike(drum);
        }
        let mut sum = DRUMS_LEVEL * noise.next();
        let lines = [&score.melody, &score.second, &score.bass];
        for (((voice, cursor), line), level) in self.voices.iter_mut().zip(lines).zip(LEVELS) {
            match cursor.cue(&line.notes, line.tone.length, score.pace, now) {
                Some(Cue::Strike(pitch)) => voice.strike(pitch),
                Some(Cue::Release) => voice.release(),
                None => {}
            }
            sum += level * voice.next();
        }
        sum
    }

    /// The voices are kept, so the last notes ring on into the first bar as they would into any other.
    fn repeat(&mut self) {
        (self.position, self.step, self.drums.1) = (0, (0, 0), Cursor::default());
        self.voices.iter_mut().for_each(|(_, cursor)| *cursor = Cursor::default());
    }
}

enum Cue<T> {
    Strike(T),
    Release,
}

/// How far a voice has come in its notes.
#[derive(Default)]
struct Cursor {
    note: usize,
    /// There is nothing to do before this sample.
    due: usize,
}

impl Cursor {
    /// `length` is the tone's. A note that began before `now` is struck if it still lasts.
    fn cue<T: Copy>(&mut self, notes: &[Note<T>], length: f32, pace: Pace, now: usize) -> Option<Cue<T>> {
        if now < self.due {
            return None;
        }
        while let Some(note) = notes.get(self.note) {
            let (start, end) = (pace.sample_at(note.start), pace.sample_at(note.end));
            // After a long note, a gap in proportion would be heard as a hole.
            let beat = pace.sample_at(pace.meter.ticks_per_beat());
            let release = end - ((1.0 - length) * (end - start).min(beat) as f32) as usize;
            if now < start {
                self.due = start;
                return Some(Cue::Release);
            }
            self.note += 1;
            if now < release {
                self.due = release;
                return Some(Cue::Strike(note.sound));
            }
        }
        self.due = usize::MAX;
        Some(Cue::Release)
    }
}
