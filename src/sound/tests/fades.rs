//! How tunes come and go.

use super::{listen, loudness, peak, samples_in, sharpest_bend};
use crate::app::{Music, Sound, Tune};
use crate::game::{Place, Volume};
use crate::sound::Mixer;
use crate::sound::jukebox::Jukebox;

/// These hold one triangle note at a time, so that every change of level and every click is the jukebox's.
macro_rules! drone {
    ($bass:literal) => {
        concat!(
            "key C major\nmeter 2/4\ntempo 30\ntone bass sustain 100 length 100\norder A\npart A\n",
            "melody | . . . . | . . . . |\nsecond | . . . . | . . . . |\ndrums | . . . . |\nbass ",
            $bass
        )
    };
}
const STEADY: &str = drone!("| A2 - - - | - - - - |");
/// An octave up after four seconds.
const RISING: &str = drone!("| E2 - - - | E3 - - - |");
const FULL_LEVEL: f32 = 0.16;

#[derive(Default)]
struct Listener {
    jukebox: Jukebox,
    heard: Vec<f32>,
}

impl Listener {
    /// Returns the level of the last 20 ms, as a share of the full one.
    fn hear(&mut self, tune: &'static str, volume: Volume, seconds: f32) -> f32 {
        self.jukebox.choose(tune, volume);
        let mut samples = vec![0.0; samples_in(seconds)];
        samples.chunks_mut(1024).for_each(|piece| self.jukebox.add_to(piece));
        self.heard.extend(samples);
        assert!(sharpest_bend(&self.heard) < 0.006, "it clicks");
        peak(self.last(0.02)) / FULL_LEVEL
    }

    fn last(&self, seconds: f32) -> &[f32] {
        &self.heard[self.heard.len() - samples_in(seconds)..]
    }

    fn hears(&self, hertz: f32) -> bool {
        super::strength(self.last(0.1), hertz) > 0.1
    }
}

#[test]
fn a_tune_fades_in_over_two_seconds_and_out_over_one() {
    let mut listener = Listener::default();
    let mut percent = |volume, seconds| (100.0 * listener.hear(STEADY, volume, seconds) / 5.0).round() * 5.0;
    assert_eq!([0.2, 0.8, 1.1].map(|seconds| percent(Volume::FULL, seconds)), [0.0, 25.0, 100.0]);
    assert_eq!([0.5, 0.4].map(|seconds| percent(Volume::OFF, seconds)), [25.0, 0.0]);
    assert!(!listener.jukebox.is_silent());
    assert_eq!(listener.hear(STEADY, Volume::OFF, 0.2), 0.0);
    assert!(listener.jukebox.is_silent());
}

#[test]
fn a_change_of_tune_goes_through_silence_and_a_tune_resumes_where_it_was() {
    let mut listener = Listener::default();
    listener.hear(RISING, Volume::FULL, 3.0);
    assert!(listener.hears(82.4));
    assert!(listener.hear(STEADY, Volume::FULL, 0.36) < 0.01);
    assert!(listener.hear(STEADY, Volume::FULL, 4.0) > 0.95 && listener.hears(110.0));
    listener.hear(RISING, Volume::FULL, 1.5);
    assert!(listener.hears(164.8));
    listener.hear(RISING, Volume::OFF, 5.0);
    listener.hear(RISING, Volume::FULL, 2.0);
    assert!(listener.hears(164.8));
}

#[test]
fn changes_in_the_middle_of_a_fade_do_not_click() {
    let mut listener = Listener::default();
    listener.hear(STEADY, Volume::FULL, 2.0);
    for turn in 0..40 {
        listener.hear([STEADY, STEADY, RISING][turn % 3], Volume::clamped((turn * 5 % 7) as u8), 0.073);
    }
    assert!(listener.hear(STEADY, Volume::FULL, 2.1) > 0.95);
}

#[test]
fn each_step_of_volume_is_5_decibels() {
    let mut listener = Listener::default();
    listener.hear(STEADY, Volume::FULL, 2.0);
    let decibels = |steps| (20.0 * listener.hear(STEADY, Volume::clamped(steps), 0.2).log10()).round();
    assert_eq!([1, 2, 3, 4, 5].map(decibels), [-20.0, -15.0, -10.0, -5.0, 0.0]);
}

#[test]
fn a_tune_with_a_mistake_is_silence() {
    let mut listener = Listener::default();
    listener.hear(STEADY, Volume::FULL, 2.0);
    assert_eq!(listener.hear("key H major", Volume::FULL, 1.1), 0.0);
    assert!(listener.jukebox.is_silent());
}

#[test]
fn after_an_interruption_the_effects_are_gone_and_the_tune_fades_in_again() {
    let mut mixer = Mixer::default();
    mixer.set(Music {
        tune: Tune::Of(Place(0)),
        volume: Volume::FULL,
        effects_volume: Volume::FULL,
        danger: Default::default(),
    });
    listen(&mut mixer, 3.0);
    mixer.play(Sound::Deal);
    mixer.interrupt();
    assert!(!mixer.is_silent() && peak(&listen(&mut mixer, 0.1)) < 0.002);
    assert!(loudness(&listen(&mut mixer, 3.0)) > 0.05);
}
