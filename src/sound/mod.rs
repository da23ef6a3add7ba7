//! Turns tunes and effects into samples, as they are needed. Playing them is the platform's job.

mod band;
mod effects;
mod envelope;
mod jukebox;
mod loudness;
mod mixer;
mod noise;
mod pitch;
mod reader;
mod score;
#[cfg(test)]
mod tests;
mod tunes;
mod voice;
mod wave;

pub use mixer::Mixer;

pub const SAMPLE_RATE: u32 = 44_100;
