//! Writes the tunes to files for `scripts/tunes`.

use std::path::PathBuf;
use std::{env, fs};

use super::{every_tune, loudness, peak, picture, render, samples_in, sharpest_bend};
use crate::sound::SAMPLE_RATE;

/// So many seconds of the second time round follow, so that the seam can be heard and seen.
const OVERLAP: f32 = 4.0;

/// Mono, with 16 bits.
fn wav(samples: &[f32]) -> Vec<u8> {
    let chunk = |name: &[u8], body: &[u8]| [name, &(body.len() as u32).to_le_bytes(), body].concat();
    let format =
        [&[1, 0, 1, 0], &SAMPLE_RATE.to_le_bytes(), &(2 * SAMPLE_RATE).to_le_bytes(), &[2, 0, 16, 0]];
    let data: Vec<_> = samples.iter().flat_map(|sample| ((sample * 32767.0) as i16).to_le_bytes()).collect();
    let chunks =
        [b"WAVE".to_vec(), chunk(b"fmt ", format.map(|field| *field).as_flattened()), chunk(b"data", &data)];
    chunk(b"RIFF", &chunks.concat())
}

#[test]
fn the_tunes_are_written_if_a_folder_is_named() {
    let Some(folder) = env::var_os("BOXSHIFT_TUNES_DIR").map(PathBuf::from) else { return };
    fs::create_dir_all(&folder).unwrap();
    for (name, score) in every_tune() {
        let samples = render(&score, score.samples() + samples_in(OVERLAP));
        let summary = format!(
            "{name}: {} bars in {:.1} s, peak {:.2}, level {:.3}, sharpest bend {:.3}",
            score.bars,
            score.samples() as f32 / SAMPLE_RATE as f32,
            peak(&samples),
            loudness(&samples),
            sharpest_bend(&samples)
        );
        fs::write(folder.join(name).with_extension("wav"), wav(&samples)).unwrap();
        fs::write(folder.join(name).with_extension("svg"), picture::draw(&summary, &score, &samples))
            .unwrap();
        println!("{summary}");
    }
}
