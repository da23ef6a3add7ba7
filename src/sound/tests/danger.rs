//! How a tune grows urgent.

use super::*;

const DANGERS: [Danger; 4] = [Danger::None, Danger::Low, Danger::High, Danger::Full];

/// The samples of so many seconds, and how far the tune has come in them.
fn play(score: &Score, danger: Danger, seconds: f32) -> (Vec<f32>, usize) {
    let mut band = Band::new(Arc::new(score.clone()), 0);
    ((0..samples_in(seconds)).map(|_| band.next(danger)).collect(), band.position())
}

fn shore() -> Score {
    every_tune().find(|(name, _)| name.contains("shore")).unwrap().1
}

#[test]
fn each_step_of_danger_is_faster_and_none_is_too_loud() {
    let played = DANGERS.map(|danger| play(&shore(), danger, 50.0));
    assert_eq!(
        played.each_ref().map(|(_, position)| 100 * position / samples_in(50.0)),
        [100, 110, 122, 135]
    );
    assert!(played.iter().all(|(samples, _)| peak(samples) < 0.55));
}

#[test]
fn with_room_for_one_wave_or_none_a_drum_fills_the_rests() {
    let mut score = shore();
    [&mut score.melody, &mut score.second, &mut score.bass].into_iter().for_each(|line| line.notes.clear());
    score.drums.clear();
    let [none, low, high, full] = DANGERS.map(|danger| loudness(&play(&score, danger, 3.0).0));
    assert!(none == 0.0 && low == 0.0 && 0.0 < high && high < full, "{high} {full}");
}
