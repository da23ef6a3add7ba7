//! Draws a tune as SVG: its piano roll, its waveform, and a close view of the seam of its loop.

use std::ops::Range;

use super::{lines, samples_in};
use crate::sound::pitch::Pitch;
use crate::sound::score::{Drum, Score};

const LEFT: f32 = 40.0;
const WIDTH: f32 = 1800.0;
/// The roll has a row for each of these pitches, and three below them for the drums.
const PITCHES: Range<i16> = 38..86;
const ROW: f32 = 10.0;
const ROLL_TOP: f32 = 50.0;
const DRUMS_TOP: f32 = ROLL_TOP + ROW * (PITCHES.end - PITCHES.start + 1) as f32;
const WAVE_HEIGHT: f32 = 220.0;
const WAVE_TOP: f32 = DRUMS_TOP + 6.0 * ROW;
const SEAM_TOP: f32 = WAVE_TOP + WAVE_HEIGHT + 3.0 * ROW;
const HEIGHT: f32 = SEAM_TOP + WAVE_HEIGHT + ROW;

const VOICE_COLORS: [&str; 3] = ["#ffcc44", "#55ccff", "#66dd77"];
const PANEL: &str = "#242038";
const RULE: &str = "#55506e";
const ALERT: &str = "#ff5566";
const PLAIN: &str = "#dddddd";

#[derive(Default)]
struct Picture(String);

/// `samples` go on for a while after the tune's end.
pub fn draw(title: &str, score: &Score, samples: &[f32]) -> String {
    let mut picture = Picture::default();
    picture.rect(0.0..WIDTH + 2.0 * LEFT, 0.0, HEIGHT, "#141122");
    picture.text(
        LEFT,
        20.0,
        &format!("{title}. Melody yellow, second blue, bass green; red is outside the key."),
    );
    picture.roll(score, samples.len());
    picture.wave(
        WAVE_TOP,
        samples,
        score.samples(),
        "The waveform, to full scale. It repeats at the red line.",
    );
    let around = samples_in(0.06);
    let seam = &samples[score.samples() - around..][..2 * around];
    picture.wave(SEAM_TOP, seam, around, "60 ms to either side of that line");
    let size = format!("width='{}' height='{HEIGHT}'", WIDTH + 2.0 * LEFT);
    format!("<svg xmlns='http://www.w3.org/2000/svg' {size}>\n{}</svg>\n", picture.0)
}

impl Picture {
    fn rect(&mut self, across: Range<f32>, y: f32, height: f32, color: &str) {
        let (x, width) = (across.start, (across.end - across.start).max(1.0));
        self.0 += &format!(
            "<rect x='{x:.1}' y='{y:.1}' width='{width:.1}' height='{height:.1}' fill='{color}'/>\n"
        );
    }

    fn text(&mut self, x: f32, y: f32, text: &str) {
        let text = text.replace('&', "&amp;").replace('<', "&lt;");
        self.0 += &format!("<text x='{x:.1}' y='{y:.1}' font-size='14' fill='{PLAIN}'>{text}</text>\n");
    }

    fn roll(&mut self, score: &Score, samples: usize) {
        let x = |tick| LEFT + WIDTH * score.pace.sample_at(tick) as f32 / samples as f32;
        let y = |pitch: Pitch| ROLL_TOP + ROW * f32::from(PITCHES.end - 1 - pitch.0);
        for pitch in PITCHES.map(Pitch) {
            if score.key.has(pitch) {
                self.rect(LEFT..LEFT + WIDTH, y(pitch), ROW - 1.0, PANEL);
            }
            if pitch.0 % 12 == 0 {
                self.text(10.0, y(pitch) + ROW, &format!("C{}", pitch.0 / 12 - 1));
            }
        }
        for bar in 0..=score.bars {
            let left = x(bar * score.pace.meter.ticks_per_bar());
            self.rect(left..left, ROLL_TOP, DRUMS_TOP + 3.0 * ROW - ROLL_TOP, RULE);
            self.text(left, ROLL_TOP - 6.0, &(bar % score.bars + 1).to_string());
        }
        for ((_, line), color) in lines(score).into_iter().zip(VOICE_COLORS).rev() {
            for note in &line.notes {
                let across = x(note.start)..x(note.end) - 2.0;
                self.rect(across.clone(), y(note.sound), ROW - 2.0, color);
                if !score.key.has(note.sound) {
                    self.rect(across, y(note.sound) + ROW - 4.0, 4.0, ALERT);
                }
            }
        }
        for note in &score.drums {
            let row = match note.sound {
                Drum::Hat => 0.0,
                Drum::Snare => 1.0,
                Drum::Kick => 2.0,
            };
            self.rect(x(note.start)..x(note.start) + 2.0, DRUMS_TOP + ROW * row, ROW - 2.0, PLAIN);
        }
    }

    fn wave(&mut self, top: f32, samples: &[f32], seam: usize, caption: &str) {
        self.text(LEFT, top - 6.0, caption);
        self.rect(LEFT..LEFT + WIDTH, top, WAVE_HEIGHT, PANEL);
        let seam = LEFT + WIDTH * seam as f32 / samples.len() as f32;
        self.rect(seam..seam, top, WAVE_HEIGHT, ALERT);
        let first = |column: usize| (samples.len() - 1) * column / WIDTH as usize;
        for column in 0..WIDTH as usize {
            let near = samples[first(column)..=first(column + 1)].iter();
            let (low, high) = near.fold((1f32, -1f32), |(low, high), &it| (low.min(it), high.max(it)));
            let (x, half) = (LEFT + column as f32, WAVE_HEIGHT / 2.0);
            self.rect(x..x, top + half * (1.0 - high), (half * (high - low)).max(1.0), PLAIN);
        }
    }
}
