//! Fades tunes in and out, and remembers where each was left.

use std::collections::HashMap;
use std::sync::Arc;

use super::band::Band;
use super::loudness::{approach, gain};
use super::pitch::Key;
use super::reader;
use super::score::Score;
use crate::game::Volume;
use crate::rules::Danger;

/// These are in seconds.
const FADE_IN: f32 = 2.0;
const FADE_OUT: f32 = 1.0;
/// From one tune to another is quicker, or a short visit to the menu would be all fades.
const CHANGE_OUT: f32 = 0.35;
const CHANGE_IN: f32 = 0.7;
const CHANGE_OF_VOLUME: f32 = 0.1;

/// A tune is known by its text, since many places share one.
type Text = &'static str;

#[derive(Default)]
pub struct Jukebox {
    pub danger: Danger,
    chosen: Text,
    /// Of the chosen tune, unless that has a mistake in it.
    score: Option<Arc<Score>>,
    is_on: bool,
    /// It may be fading out to make way for the chosen one.
    playing: Option<(Text, Band)>,
    /// In samples.
    positions: HashMap<Text, usize>,
    /// From 0 in silence to 1.
    fade: f32,
    fade_in: f32,
    gain: f32,
    wanted_gain: f32,
}

impl Jukebox {
    pub fn choose(&mut self, tune: Text, volume: Volume) {
        if tune != self.chosen {
            (self.chosen, self.score) = (tune, reader::read(tune).ok().map(Arc::new));
        }
        self.is_on = volume > Volume::OFF && self.score.is_some();
        // A fade out goes on at the volume that the tune had.
        if self.is_on {
            self.wanted_gain = gain(volume);
        }
    }

    pub fn key(&self) -> Key {
        self.score.as_ref().map_or(Key::C_MAJOR, |score| score.key)
    }

    pub fn is_silent(&self) -> bool {
        !self.is_on && self.playing.is_none()
    }

    /// Stops without a fade. The chosen tune fades in again if it is on.
    pub fn stop(&mut self) {
        self.positions.extend(self.playing.take().map(|(tune, band)| (tune, band.position())));
        self.fade = 0.0;
    }

    pub fn add_to(&mut self, out: &mut [f32]) {
        if self.playing.is_none() {
            self.start(FADE_IN);
        }
        let mut samples = out.iter_mut();
        while let Some((tune, band)) = &mut self.playing {
            let (target, seconds) = match (self.is_on, *tune == self.chosen) {
                (true, true) => (1.0, self.fade_in),
                (true, false) => (0.0, CHANGE_OUT),
                (false, _) => (0.0, FADE_OUT),
            };
            while target > 0.0 || self.fade > 0.0 {
                let Some(sample) = samples.next() else { return };
                approach(&mut self.fade, target, seconds);
                approach(&mut self.gain, self.wanted_gain, CHANGE_OF_VOLUME);
                // A straight fade would seem to come in at once and to break off at its end.
                *sample += self.fade * self.fade * self.gain * band.next(self.danger);
            }
            self.stop();
            self.start(CHANGE_IN);
        }
    }

    fn start(&mut self, fade_in: f32) {
        let Some(score) = self.score.as_ref().filter(|_| self.is_on) else { return };
        let position = self.positions.get(self.chosen).copied().unwrap_or(0);
        self.playing = Some((self.chosen, Band::new(score.clone(), position)));
        (self.fade_in, self.gain) = (fade_in, self.wanted_gain);
    }
}
