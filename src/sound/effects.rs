//! The effects, which are short runs of notes in the key of the tune.

use super::SAMPLE_RATE;
use super::pitch::{Key, Pitch};
use super::wave::{Oscillator, Shape};
use crate::app::Sound;

const LEVEL: f32 = 0.3;
/// How long a note takes to start, in samples. An instant start or stop would click.
const RAMP: f32 = 130.0;
/// No strip is as wide, so this only keeps the pitch in range.
const LAST_COLUMN: usize = 24;

/// A note, which may slide.
#[derive(Clone, Copy, Debug)]
pub struct Blip {
    pub from: Pitch,
    pub to: Pitch,
    pub seconds: f32,
}

pub fn blips(sound: Sound, key: Key) -> Vec<Blip> {
    let slide = |from, to, seconds| Blip { from: key.pentatonic(from), to: key.pentatonic(to), seconds };
    let chord = |(steps, seconds)| Blip { from: key.chord(steps), to: key.chord(steps), seconds };
    match sound {
        Sound::Shift { column } => {
            // On these five notes any order of clicks makes a tune.
            let step = column.min(LAST_COLUMN) as i16;
            vec![slide(step - 1, step, 0.02), slide(step, step, 0.13)]
        }
        Sound::Pop { squares } => {
            // Two notes higher each time the group doubles.
            let step = (2.0 * (squares.clamp(2, 64) as f32).log2()).round() as i16;
            vec![slide(step - 1, step + 2, 0.04), slide(step + 2, step + 2, 0.08)]
        }
        Sound::Denied => vec![slide(-3, -5, 0.11)],
        Sound::Deal => [(2, 0.06), (3, 0.06), (5, 0.06)].map(chord).into(),
        Sound::Wave => vec![slide(-8, -3, 0.28), slide(-3, -8, 0.34)],
        Sound::Win(stars) => {
            // The chimes come as the stars do, 0.9 s after the start and then every 0.3 s.
            let fanfare = [(2, 0.12), (3, 0.12), (4, 0.12), (3, 0.12), (5, 0.42)];
            let chimes = (6..).take(stars.count().into()).map(|steps| (steps, 0.3));
            fanfare.into_iter().chain(chimes).map(chord).collect()
        }
        Sound::End => [(2, 0.14), (1, 0.14), (0, 0.3)].map(chord).into(),
    }
}

/// The samples of one effect, made as they are needed.
pub fn samples(sound: Sound, key: Key, gain: f32) -> impl Iterator<Item = f32> + Send {
    let mut oscillator = Oscillator::new(Shape::Pulse { width: 0.5 });
    let course = blips(sound, key).into_iter().flat_map(course);
    course.map(move |(hertz, level)| LEVEL * gain * level * oscillator.next(hertz))
}

/// The frequency and the level at each sample.
fn course(blip: Blip) -> impl Iterator<Item = (f32, f32)> {
    let (from, to) = (blip.from.hertz(), blip.to.hertz());
    let length = (blip.seconds * SAMPLE_RATE as f32) as usize;
    (0..length).map(move |index| {
        let progress = index as f32 / length as f32;
        let edge = (index.min(length - index - 1) as f32 / RAMP).min(1.0);
        (from + (to - from) * progress, edge * (1.0 - progress).sqrt())
    })
}
