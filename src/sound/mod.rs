//! Turns sounds into samples. Playing them is the platform's job.

mod band;
mod envelope;
mod jukebox;
mod loudness;
mod noise;
mod pitch;
mod reader;
mod score;
mod synth;
mod tunes;
mod voice;
mod wave;

use std::collections::VecDeque;

use crate::app::Sound;
use synth::synthesize;

pub const SAMPLE_RATE: u32 = 44_100;

/// The sounds that are still to be heard, summed. None is ever cut off.
#[derive(Default)]
pub struct Mix(VecDeque<f32>);

impl Mix {
    pub fn add(&mut self, sound: Sound) {
        let samples = synthesize(sound);
        self.0.resize(self.0.len().max(samples.len()), 0.0);
        self.0.iter_mut().zip(samples).for_each(|(sum, sample)| *sum += sample);
    }

    pub fn take(&mut self, out: &mut [f32]) {
        // However many sounds pile up, the curve keeps them under half of full scale.
        out.fill_with(|| 0.5 * (2.0 * self.0.pop_front().unwrap_or(0.0)).tanh());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Stars;

    const ALL: [Sound; 8] = [
        Sound::Shift { column: 0 },
        Sound::Shift { column: 13 },
        Sound::End,
        Sound::Pop { squares: 2 },
        Sound::Pop { squares: 625 },
        Sound::Denied,
        Sound::Deal,
        Sound::Win(Stars::THREE),
    ];

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn every_sound_is_short_audible_and_fades_in_and_out() {
        for samples in ALL.map(synthesize) {
            assert!(samples.len() < 2 * SAMPLE_RATE as usize);
            assert!((0.1..0.2).contains(&peak(&samples)));
            assert!(peak(&samples[..5]) < 0.01 && peak(&samples[samples.len() - 5..]) < 0.01);
        }
    }

    fn rise_in_pitch(sounds: impl IntoIterator<Item = Sound>) -> bool {
        let crossings = |sound| synthesize(sound).windows(2).filter(|pair| pair[0] * pair[1] < 0.0).count();
        sounds.into_iter().map(crossings).is_sorted_by(|lower, higher| lower < higher)
    }

    #[test]
    fn a_larger_group_pops_higher_and_each_box_has_its_own_note() {
        assert!(rise_in_pitch([3, 4, 6, 12, 40].map(|squares| Sound::Pop { squares })));
        assert!(rise_in_pitch((0..14).map(|column| Sound::Shift { column })));
    }

    #[test]
    fn a_pile_of_sounds_does_not_clip_and_ends_in_silence() {
        let mut mix = Mix::default();
        for _ in 0..20 {
            ALL.into_iter().for_each(|sound| mix.add(sound));
        }
        let mut out = vec![1.0; 2 * SAMPLE_RATE as usize];
        mix.take(&mut out);
        assert!((0.3..=0.5).contains(&peak(&out)));
        assert_eq!(out.last(), Some(&0.0));
    }
}
