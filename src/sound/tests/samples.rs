//! The waves of every tune, and of single notes.

use super::{every_tune, loudness, peak, render, samples_in, sharpest_bend, strength};
use crate::sound::mixer::EFFECTS_CEILING;
use crate::sound::pitch::Pitch;
use crate::sound::score::{Score, Tone};
use crate::sound::voice::Voice;
use crate::sound::wave::{Oscillator, Shape};
use crate::sound::{SAMPLE_RATE, reader};

/// The edges of both pulses and the noise stay under this, also when they meet.
pub const CLICK: f32 = 0.11;

#[test]
fn every_tune_is_clean_and_as_loud_as_the_others_and_loops_without_a_seam() {
    let second = samples_in(1.0);
    for (name, score) in every_tune() {
        let (length, samples) = (score.samples(), render(&score, score.samples() + 2 * second));
        assert!(peak(&samples) < 1.0 - EFFECTS_CEILING, "{name} clips with effects: {}", peak(&samples));
        assert!(sharpest_bend(&samples) < CLICK, "{name} clicks: {}", sharpest_bend(&samples));
        assert!((0.075..0.13).contains(&loudness(&samples)), "{name} has the level {}", loudness(&samples));
        for (at, piece) in samples.chunks_exact(second).enumerate() {
            let offset = piece.iter().sum::<f32>() / second as f32;
            assert!(offset.abs() < 0.002, "{name} is off center by {offset} at {at} s");
            assert!(loudness(piece) > 0.01, "{name} falls silent at {at} s");
        }
        // The second time round begins on time, and as the first did. The phases of the voices differ,
        // which changes their sum a little.
        let tenths = |from: usize| samples[from..][..2 * second].chunks(second / 10).map(loudness);
        for (first, again) in tenths(0).zip(tenths(length)) {
            assert!((first - again).abs() < 0.04, "{name} has a seam: {first} and then {again}");
        }
    }
}

fn bass_alone(settings: &str, bar: &str) -> Score {
    let rest = "| . . . . |";
    let head = format!("key C major\nmeter 2/4\ntempo 60\norder A\n{settings}\npart A\n");
    reader::read(&format!("{head}melody {rest}\nsecond {rest}\nbass | {bar} |\ndrums {rest}")).unwrap()
}

/// A triangle is so smooth that the least click stands out from it.
#[test]
fn the_hardest_tone_does_not_click_between_notes_or_at_the_loop() {
    for (length, bar) in [(100, "C3 D3,E3 . A2"), (100, "C3 C3 C3 C3"), (20, "A2 B2 C3 D3")] {
        let score = bass_alone(&format!("tone bass attack 3 release 10 sustain 100 length {length}"), bar);
        let samples = render(&score, 3 * score.samples());
        assert!(peak(&samples) > 0.1 && sharpest_bend(&samples) < 0.006, "{bar}");
    }
}

#[test]
fn notes_come_on_time_with_and_without_swing_and_again_each_time_round() {
    for (swing, expected) in [("", [0, 500, 1500, 2000, 2500]), ("swing 66", [0, 660, 1660, 2000, 2660])] {
        let score = bass_alone(&format!("{swing}\ntone bass length 20 release 10"), "C3 C3 . C3");
        let samples = render(&score, samples_in(3.0));
        let starts =
            (0..samples.len()).filter(|&at| samples[at] != 0.0 && (at == 0 || samples[at - 1] == 0.0));
        let milliseconds = |at: usize| (1000.0 * at as f32 / SAMPLE_RATE as f32).round() as usize;
        assert_eq!(starts.map(milliseconds).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn a_note_has_its_pitch() {
    for shape in [Shape::Triangle, Shape::Pulse { width: 0.25 }] {
        for (name, hertz) in [("A4", 440.0), ("C4", 261.63), ("F#2", 92.5), ("Bb5", 932.33)] {
            let mut voice = Voice::new(shape, Tone { sustain: 1.0, ..Tone::default() });
            voice.strike(Pitch::named(name).unwrap());
            let samples: Vec<_> = (0..SAMPLE_RATE).map(|_| voice.next()).collect();
            assert!(strength(&samples, hertz) > 0.7, "{name}");
        }
    }
}

#[test]
fn a_high_pulse_has_no_overtones_that_are_out_of_tune() {
    let mut oscillator = Oscillator::new(Shape::Pulse { width: 0.5 });
    let samples: Vec<_> = (0..SAMPLE_RATE).map(|_| oscillator.next(1000.0)).collect();
    // Here the 41st, 43rd and 45th overtones would come back.
    for hertz in [3100.0, 1100.0, 900.0] {
        assert!(strength(&samples, hertz) < 0.001, "{hertz} Hz");
    }
}
