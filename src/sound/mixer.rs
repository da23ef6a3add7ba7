//! Sums the tune and the effects.

use super::jukebox::Jukebox;
use super::loudness::gain;
use super::{effects, tunes};
use crate::app::{Music, Sound};

/// However many effects pile up, they stay under this, and leave the rest of full scale to the tune.
pub const EFFECTS_CEILING: f32 = 0.45;
/// One more would not be heard among so many.
const MOST_EFFECTS: usize = 32;

#[derive(Default)]
pub struct Mixer {
    jukebox: Jukebox,
    effects_gain: f32,
    /// None is ever cut off by a later one.
    effects: Vec<Box<dyn Iterator<Item = f32> + Send>>,
}

impl Mixer {
    /// This reads the tune, if it is another than before.
    pub fn set(&mut self, music: Music) {
        self.jukebox.choose(tunes::text_of(music.tune).unwrap_or_default(), music.volume);
        self.jukebox.danger = music.danger;
        self.effects_gain = gain(music.effects_volume);
    }

    pub fn play(&mut self, sound: Sound) {
        if self.effects_gain > 0.0 && self.effects.len() < MOST_EFFECTS {
            self.effects.push(Box::new(effects::samples(sound, self.jukebox.key(), self.effects_gain)));
        }
    }

    /// Whether there is nothing more to hear until it is told something new.
    pub fn is_silent(&self) -> bool {
        self.effects.is_empty() && self.jukebox.is_silent()
    }

    /// Drops what is sounding, for when nobody can hear it. A tune that is on will fade in again.
    pub fn interrupt(&mut self) {
        self.effects.clear();
        self.jukebox.stop();
    }

    pub fn fill(&mut self, out: &mut [f32]) {
        out.fill(0.0);
        if !self.effects.is_empty() {
            self.effects.retain_mut(|effect| {
                out.iter_mut().all(|sum| effect.next().map(|sample| *sum += sample).is_some())
            });
            out.iter_mut().for_each(|sum| *sum = EFFECTS_CEILING * (*sum / EFFECTS_CEILING).tanh());
        }
        self.jukebox.add_to(out);
    }
}
