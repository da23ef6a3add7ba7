//! Reads the bars of one voice.

use super::mistake::Cause;
use crate::sound::pitch::{Key, Pitch};
use crate::sound::score::{Drum, Meter, Note, TICKS_PER_STEP};

/// One voice of one part.
pub struct Staff<T> {
    pub bars: usize,
    pub notes: Vec<Note<T>>,
}

impl<T> Default for Staff<T> {
    fn default() -> Self {
        Self { bars: 0, notes: Vec::new() }
    }
}

impl<T: Copy> Staff<T> {
    /// Adds a line of bars, such as `| C4 - E4,F4 G4 | C4 - . . |`.
    pub fn read(
        &mut self,
        text: &str,
        meter: Meter,
        sound: impl Fn(&str) -> Result<T, Cause>,
    ) -> Result<(), Cause> {
        let bars = text.strip_prefix('|').and_then(|text| text.strip_suffix('|')).ok_or(Cause::NoBarLine)?;
        for (index, bar) in bars.split('|').enumerate() {
            let (steps, expected) = (bar.split_whitespace().count(), meter.steps_per_bar());
            if steps != expected {
                return Err(Cause::BarLength { bar: index + 1, steps, expected });
            }
            let starts = (self.bars * meter.ticks_per_bar()..).step_by(TICKS_PER_STEP);
            for (step, start) in bar.split_whitespace().zip(starts) {
                self.read_step(step, start, &sound)?;
            }
            self.bars += 1;
        }
        Ok(())
    }

    fn read_step(
        &mut self,
        step: &str,
        start: usize,
        sound: impl Fn(&str) -> Result<T, Cause>,
    ) -> Result<(), Cause> {
        let ticks = match step.split(',').count() {
            pieces @ 1..=3 => TICKS_PER_STEP / pieces,
            _ => return Err(Cause::unknown(step, "at most three notes in a step")),
        };
        for (word, start) in step.split(',').zip((start..).step_by(ticks)) {
            let end = start + ticks;
            match word {
                "." => {}
                "-" => {
                    self.notes.last_mut().filter(|note| note.end == start).ok_or(Cause::NothingToHold)?.end =
                        end
                }
                _ => self.notes.push(Note { start, end, sound: sound(word)? }),
            }
        }
        Ok(())
    }

    /// Plays `other` after this, as many times as fill `bars`.
    pub fn append(&mut self, other: &Self, bars: usize, meter: Meter) {
        for _ in 0..bars.checked_div(other.bars).unwrap_or(0) {
            let offset = self.bars * meter.ticks_per_bar();
            let moved = |note: &Note<T>| Note { start: note.start + offset, end: note.end + offset, ..*note };
            self.notes.extend(other.notes.iter().map(moved));
            self.bars += other.bars;
        }
    }
}

/// A note outside the key must be marked, so that a forgotten sharp or flat is found.
pub fn pitch(word: &str, key: Key) -> Result<Pitch, Cause> {
    let (name, is_marked) = word.strip_suffix('!').map_or((word, false), |name| (name, true));
    let pitch = Pitch::named(name).ok_or_else(|| Cause::unknown(word, "a note such as C4, F#3 or Bb2"))?;
    match (key.has(pitch), is_marked) {
        (false, false) => Err(Cause::OutOfKey(name.to_owned())),
        (true, true) => Err(Cause::NeedlessMark(name.to_owned())),
        _ => Ok(pitch),
    }
}

pub fn drum(word: &str) -> Result<Drum, Cause> {
    match word {
        "k" => Ok(Drum::Kick),
        "s" => Ok(Drum::Snare),
        "h" => Ok(Drum::Hat),
        _ => Err(Cause::unknown(word, "a drum: k, s or h")),
    }
}
