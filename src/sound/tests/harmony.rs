//! The notes of every tune.

use super::{every_tune, lines, samples_in};
use crate::app::Tune;
use crate::game::Place;
use crate::sound::pitch::Pitch;
use crate::sound::score::{Line, Score};
use crate::sound::tunes::{FILES, text_of};

fn sounding(line: &Line, tick: usize) -> Option<Pitch> {
    line.notes.iter().find(|note| (note.start..note.end).contains(&tick)).map(|note| note.sound)
}

/// Lists every fault of every tune, so that one run shows them all.
#[track_caller]
fn expect_none(faults: impl Fn(&Score) -> Vec<String>) {
    let named = |(name, score)| faults(&score).into_iter().map(move |fault| format!("\n{name}: {fault}"));
    let all: String = every_tune().flat_map(named).collect();
    assert!(all.is_empty(), "{all}");
}

#[test]
fn the_menu_and_each_place_have_a_tune_of_their_own() {
    let places = FILES.len() - 1;
    assert!(places >= 6);
    let tunes = (0..places).map(|place| Tune::Of(Place(place))).chain([Tune::Menu]);
    let mut texts: Vec<_> = tunes.map(|tune| text_of(tune).unwrap()).collect();
    assert_eq!(texts[0], FILES[0].1);
    assert_eq!(text_of(Tune::Of(Place(places))), Some(texts[0]));
    texts.sort_unstable();
    texts.dedup();
    assert_eq!(texts.len(), FILES.len());
}

#[test]
fn every_tune_plays_for_45_seconds_before_it_repeats() {
    for (name, score) in every_tune() {
        let ticks = score.pace.meter.ticks_per_bar();
        let melody: Vec<_> = (0..score.bars * ticks).map(|tick| sounding(&score.melody, tick)).collect();
        // An order such as "A B A B" repeats before its end.
        let repeats_after =
            |tick: &usize| melody.iter().eq(melody.iter().cycle().skip(*tick).take(melody.len()));
        let period = (1..=score.bars).map(|bars| bars * ticks).find(repeats_after).unwrap();
        assert!(score.pace.sample_at(period) >= samples_in(45.0), "{name}");
    }
}

#[test]
fn every_tune_has_all_four_voices_and_a_second_part_with_a_rhythm_of_its_own() {
    for (name, score) in every_tune() {
        for (voice, line) in lines(&score) {
            assert!(line.notes.len() >= score.bars, "{name}: the {voice} has too little to play");
        }
        assert!(!score.drums.is_empty(), "{name} has no drums");
        let is_alone = |start| score.melody.notes.iter().all(|note| note.start != start);
        let alone = score.second.notes.iter().filter(|note| is_alone(note.start)).count();
        assert!(4 * alone >= score.second.notes.len(), "{name}: the second part only follows the melody");
    }
}

#[test]
fn no_voice_is_shrill_or_too_deep_and_five_notes_in_six_are_in_key() {
    expect_none(|score| {
        let mut faults = Vec::new();
        for ((voice, line), range) in lines(score).into_iter().zip([["C4", "C6"], ["E3", "E5"], ["E2", "C4"]])
        {
            let [lowest, highest] = range.map(|name| Pitch::named(name).unwrap());
            for note in line.notes.iter().filter(|note| !(lowest..=highest).contains(&note.sound)) {
                let bar = note.start / score.pace.meter.ticks_per_bar() + 1;
                faults.push(format!("bar {bar}: the {voice} is not within {range:?}"));
            }
        }
        let notes: Vec<_> = lines(score).into_iter().flat_map(|(_, line)| &line.notes).collect();
        let marked = notes.iter().filter(|note| !score.key.has(note.sound)).count();
        faults.extend((6 * marked > notes.len()).then(|| format!("{marked} notes are outside the key")));
        faults
    });
}

#[test]
fn no_two_voices_clash_on_a_beat() {
    // A major seventh is mild once an octave or more is added to it. A minor second never is.
    let is_harsh = |semitones: u16| semitones % 12 == 1 || semitones == 11;
    expect_none(|score| {
        let (meter, [melody, second, bass]) = (score.pace.meter, lines(score));
        let mut faults = Vec::new();
        for beat in 0..score.bars * meter.beats {
            for ((upper, one), (lower, other)) in [(melody, second), (melody, bass), (second, bass)] {
                let [one, other] = [one, other].map(|line| sounding(line, beat * meter.ticks_per_beat()));
                if one.zip(other).is_some_and(|(one, other)| is_harsh(one.0.abs_diff(other.0))) {
                    let (bar, beat) = (beat / meter.beats + 1, beat % meter.beats + 1);
                    faults.push(format!("bar {bar}, beat {beat}: the {upper} clashes with the {lower}"));
                }
            }
        }
        faults
    });
}
