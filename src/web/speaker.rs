//! The samples for the page.
//!
//! The tune and the effects are mixed apart, so that the page can play the tune from far ahead, where a busy
//! moment does not break it, and an effect at once.

use crate::app::{Music, Sound};
use crate::game::Volume;
use crate::sound::Mixer;

#[derive(Default)]
pub struct Speaker {
    pub tune: Mixer,
    pub effects: Mixer,
}

impl Speaker {
    pub fn set(&mut self, music: Music) {
        self.tune.set(music);
        self.effects.set(Music { volume: Volume::OFF, ..music });
    }

    pub fn play(&mut self, sound: Sound) {
        self.effects.play(sound);
    }
}

/// The next `count` samples, or none if all is silent.
pub fn samples(mixer: &mut Mixer, count: usize) -> Vec<f32> {
    let mut samples = vec![0.0; if mixer.is_silent() { 0 } else { count }];
    mixer.fill(&mut samples);
    samples
}
