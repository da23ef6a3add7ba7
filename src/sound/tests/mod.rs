//! What can be known about sound without hearing it.

mod danger;
mod effects;
mod fades;
mod harmony;
mod picture;
mod reading;
mod rendering;
mod samples;

use std::sync::Arc;

use super::band::Band;
use super::score::{Line, Score};
use super::tunes::FILES;
use super::{Mixer, SAMPLE_RATE, reader};
use crate::rules::Danger;

/// Each file of `assets/tunes`, by its name.
fn every_tune() -> impl Iterator<Item = (&'static str, Score)> {
    let read =
        |name, text| reader::read(text).unwrap_or_else(|mistake| panic!("assets/tunes/{name}, {mistake}"));
    FILES.iter().map(move |&(name, text)| (name, read(name, text)))
}

fn lines(score: &Score) -> [(&'static str, &Line); 3] {
    [("melody", &score.melody), ("second", &score.second), ("bass", &score.bass)]
}

fn samples_in(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE as f32) as usize
}

/// At full volume, from the first bar.
fn render(score: &Score, samples: usize) -> Vec<f32> {
    let mut band = Band::new(Arc::new(score.clone()), 0);
    (0..samples).map(|_| band.next(Danger::None)).collect()
}

/// In pieces, as a device would ask for them.
fn listen(mixer: &mut Mixer, seconds: f32) -> Vec<f32> {
    let mut samples = vec![1.0; samples_in(seconds)];
    samples.chunks_mut(1024).for_each(|piece| mixer.fill(piece));
    samples
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// The root of the mean square.
fn loudness(samples: &[f32]) -> f32 {
    (samples.iter().map(|&sample| f64::from(sample).powi(2)).sum::<f64>() / samples.len() as f64).sqrt()
        as f32
}

/// The most that the slope changes in one sample. The filters keep that low in every wave, and a click
/// shows in it at its full height.
fn sharpest_bend(samples: &[f32]) -> f32 {
    samples.windows(3).fold(0.0, |most, near| (near[0] - 2.0 * near[1] + near[2]).abs().max(most))
}

/// How strong a frequency is, as the amplitude of a sine.
fn strength(samples: &[f32], hertz: f32) -> f32 {
    let turn = std::f64::consts::TAU / f64::from(SAMPLE_RATE) * f64::from(hertz);
    let part = |wave: fn(f64) -> f64| -> f64 {
        (0..).zip(samples).map(|(index, &sample)| f64::from(sample) * wave(turn * f64::from(index))).sum()
    };
    (2.0 * part(f64::sin).hypot(part(f64::cos)) / samples.len() as f64) as f32
}
