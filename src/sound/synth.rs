//! The chiptune effects, made of pulse waves.

use super::SAMPLE_RATE;
use crate::app::Sound;

const VOLUME: f32 = 0.18;
/// How long a note takes to start, in samples. An instant start or stop would click.
const RAMP: f32 = 130.0;

/// The notes of the boxes, from the left. In this scale any order of clicks makes a tune.
const PENTATONIC: [f32; 5] = [-9.0, -7.0, -5.0, -2.0, 0.0];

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
        Sound::Shift { column } => {
            let pitch = PENTATONIC[column % PENTATONIC.len()] + 12.0 * (column / PENTATONIC.len()) as f32;
            vec![slide(pitch - 1.0, pitch, 0.02), steady(pitch, 0.13)]
        }
        Sound::Pop { squares } => {
            // Half an octave higher each time the group doubles.
            let pitch = 6.0 * (squares.clamp(2, 64) as f32).log2() - 10.0;
            vec![slide(pitch, pitch + 7.0, 0.11)]
        }
        Sound::Denied => vec![slide(-19.0, -24.0, 0.11)],
        Sound::Deal => [-2.0, 3.0, 10.0].map(|pitch| steady(pitch, 0.06)).into(),
        Sound::Win(stars) => {
            // The chimes come as the stars do, 0.48 s after the start and then every 0.3 s.
            let fanfare = [(3.0, 0.1), (7.0, 0.1), (10.0, 0.1), (15.0, 0.18)];
            let chimes = [19.0, 22.0, 27.0].into_iter().take(stars.count().into()).map(|pitch| (pitch, 0.3));
            fanfare.into_iter().chain(chimes).map(|(pitch, seconds)| steady(pitch, seconds)).collect()
        }
        Sound::End => {
            [(-2.0, 0.14), (-6.0, 0.14), (-9.0, 0.3)].map(|(pitch, seconds)| steady(pitch, seconds)).into()
        }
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
