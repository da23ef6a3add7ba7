//! The chiptune effects, made of pulse waves.

use std::collections::VecDeque;

use crate::app::Sound;

pub const SAMPLE_RATE: u32 = 44_100;
const VOLUME: f32 = 0.18;
/// How long a note takes to start, in samples. An instant start or stop would click.
const RAMP: f32 = 130.0;

/// Pitches are in semitones above the A of 440 Hz.
struct Note {
    from: f32,
    to: f32,
    seconds: f32,
}

fn notes(sound: Sound) -> Vec<Note> {
    let slide = |from, to, seconds| Note { from, to, seconds };
    let steady = |pitch, seconds| slide(pitch, pitch, seconds);
    match sound {
        Sound::Shift => vec![steady(-2.0, 0.035), steady(5.0, 0.05)],
        Sound::Pop { squares } => {
            // Half an octave higher each time the group doubles.
            let pitch = 6.0 * (squares.clamp(2, 64) as f32).log2() - 10.0;
            vec![slide(pitch, pitch + 7.0, 0.11)]
        }
        Sound::Denied => vec![slide(-19.0, -24.0, 0.11)],
        Sound::Level => [-2.0, 3.0, 10.0].map(|pitch| steady(pitch, 0.06)).into(),
        Sound::Win => [(3.0, 0.09), (7.0, 0.09), (10.0, 0.09), (15.0, 0.16), (10.0, 0.09), (15.0, 0.4)]
            .map(|(pitch, seconds)| steady(pitch, seconds))
            .into(),
    }
}

pub fn synthesize(sound: Sound) -> Vec<f32> {
    let mut samples = Vec::new();
    let (mut phase, mut level) = (0.0f32, 0.0f32);
    for note in notes(sound) {
        let length = (note.seconds * SAMPLE_RATE as f32) as usize;
        for index in 0..length {
            let progress = index as f32 / length as f32;
            let hertz = 440.0 * ((note.from + (note.to - note.from) * progress) / 12.0).exp2();
            phase = (phase + hertz / SAMPLE_RATE as f32).fract();
            // A low-pass filter takes the harshest edge off the square wave.
            level += 0.3 * (if phase < 0.5 { 1.0 } else { -1.0 } - level);
            let envelope = (index as f32 / RAMP).min(1.0)
                * (1.0 - progress).sqrt()
                * ((length - index - 1) as f32 / RAMP).min(1.0);
            samples.push(VOLUME * envelope * level);
        }
    }
    samples
}

/// The sounds that are still to be heard, summed. None is ever cut off.
#[derive(Default)]
pub struct Mix(VecDeque<f32>);

impl Mix {
    pub fn add(&mut self, samples: &[f32]) {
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

    const ALL: [Sound; 6] = [
        Sound::Shift,
        Sound::Pop { squares: 2 },
        Sound::Pop { squares: 625 },
        Sound::Denied,
        Sound::Level,
        Sound::Win,
    ];

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn every_sound_is_short_audible_and_fades_in_and_out() {
        for samples in ALL.map(synthesize) {
            assert!(samples.len() < SAMPLE_RATE as usize);
            assert!((0.1..0.2).contains(&peak(&samples)));
            assert!(peak(&samples[..5]) < 0.01 && peak(&samples[samples.len() - 5..]) < 0.01);
        }
    }

    #[test]
    fn a_larger_group_pops_higher() {
        let crossings = |squares| {
            synthesize(Sound::Pop { squares }).windows(2).filter(|pair| pair[0] * pair[1] < 0.0).count()
        };
        assert!([3, 4, 6, 12, 40].map(crossings).is_sorted_by(|lower, higher| lower < higher));
    }

    #[test]
    fn a_pile_of_sounds_does_not_clip_and_ends_in_silence() {
        let mut mix = Mix::default();
        for _ in 0..20 {
            ALL.into_iter().for_each(|sound| mix.add(&synthesize(sound)));
        }
        let mut out = vec![1.0; SAMPLE_RATE as usize];
        mix.take(&mut out);
        assert!((0.3..=0.5).contains(&peak(&out)));
        assert_eq!(out.last(), Some(&0.0));
    }
}
