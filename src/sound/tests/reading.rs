//! The text of a tune.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::render;
use crate::sound::pitch::Pitch;
use crate::sound::reader::read;
use crate::sound::score::Drum;

const TUNE: &str = "\
# A comment
key G major
meter 2/4
tempo 120  # another
tone melody width 25
order A A

part A
melody | G4 F#4,A4 Bb4! - | - . G4,A4,B4 - |
second | D4 - - - | . . . . |
bass   | G2 - D3 - |
bass   | G2 - - - |
drums  | k . s h |
";

#[test]
fn notes_are_split_held_and_repeated() {
    let score = read(TUNE).unwrap();
    let melody: Vec<_> = score.melody.notes.iter().map(|note| (note.start, note.end, note.sound.0)).collect();
    let first = [(0, 6, 67), (6, 9, 66), (9, 12, 69), (12, 30, 70), (36, 38, 67), (38, 40, 69), (40, 48, 71)];
    assert_eq!(melody, [first, first.map(|(start, end, pitch)| (start + 48, end + 48, pitch))].concat());
    assert_eq!((score.bars, score.samples(), score.melody.tone.width), (4, 4 * 44_100, 0.25));
    assert_eq!((score.bass.notes[2].start, score.bass.notes[2].sound), (24, Pitch(43)));
    assert_eq!((score.drums.len(), score.drums[11].start, score.drums[11].sound), (12, 90, Drum::Hat));
}

#[test]
fn a_byte_order_mark_windows_line_ends_and_tabs_change_nothing() {
    let typed = format!("\u{feff}{}", TUNE.replace('\n', " \r\n\t").replace(' ', "\t"));
    assert_eq!(read(&typed), Ok(read(TUNE).unwrap()));
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let long_order = format!("order {}", "A ".repeat(251));
    for (right, wrong, message) in [
        ("G major", "H major", "line 2: expected a note and one of major, minor"),
        ("key G major", "", "line 8: the key is missing"),
        ("2/4", "2/3", "line 3: expected 2/4, 3/4"),
        ("120", "0", "line 4: tempo needs a whole number from 30 to 240"),
        (
            "tempo",
            "speed",
            "line 4: expected key, meter, tempo, swing, tone, order or part, but found \"speed\"",
        ),
        ("# A comment", "tempo 90", "line 4: tempo is there twice"),
        ("width 25", "width", "line 5: width needs a whole number from 10 to 50"),
        ("width 25", "echo 25", "line 5: expected level, width"),
        ("tone melody", "tone drums", "line 5: expected melody, second or bass"),
        ("order A A", "order A B", "line 6: expected the name of a part, but found \"B\""),
        ("order A A", "order", "line 8: part A is not in the order"),
        ("order A A", &long_order, "line 6: the tune has more than 500 bars"),
        ("part A", "", "line 9: notes need a line such as \"part A\" above them"),
        ("part A", "part", "line 8: expected a name of one word"),
        ("part A", "part B\npart A", "line 8: the melody is missing"),
        ("s h |", "s h |\npart A", "line 14: part A is there twice"),
        ("s h |", "s h |\nswing 60", "line 14: swing must come before the first part"),
        ("F#4", "F4", "line 9: F4 is not in the key; write F4! if that is meant"),
        ("F#4", "F#4!", "line 9: F#4 is in the key, so it takes no !"),
        ("F#4", "f#4", "line 9: expected a note such as C4, F#3 or Bb2, but found \"f#4\""),
        ("A4,B4", "A4,B4,C5", "line 9: expected at most three notes in a step"),
        ("| . . . . |", "| . . . |", "line 10: bar 2 of this line has 3 steps, but the meter has 4"),
        ("| . . . . |", "| . - . . |", "line 10: a - must follow a note of the same part"),
        ("| . . . . |", "| . . . .", "line 10: the notes must begin and end with a bar line"),
        ("| . . . . |", "|", "line 8: this part has 2 bars of melody, but 1 of second"),
        ("drums  | k . s h |", "", "line 8: this part has 2 bars of melody, but 0 of drums"),
        ("s h", "s x", "line 13: expected a drum: k, s or h"),
    ] {
        let said = read(&TUNE.replacen(right, wrong, 1)).unwrap_err().to_string();
        assert!(said.starts_with(message), "{wrong:?} gives {said:?}");
    }
    assert_eq!(read("").unwrap_err().to_string(), "line 1: the key is missing");
}

proptest! {
    #[test]
    fn no_edit_makes_reading_or_playing_panic(
        at: Index,
        cut in 0..6usize,
        typed in select(&["", " ", "\n", "|", "#", ",", "-", ".", "!", "0", "99", "é", "é4", "B#7", "Cb1!", "part"][..]),
    ) {
        let (mut text, at) = (TUNE.to_owned(), at.index(TUNE.len()));
        text.replace_range(at..TUNE.len().min(at + cut), typed);
        if let Ok(score) = read(&text) {
            prop_assert!(render(&score, 20_000).iter().all(|sample| sample.abs() < 1.0));
        }
    }
}

#[test]
fn the_example_in_the_manual_reads() {
    let (_, format) = include_str!("../../../docs/music.md").split_once("## The format").unwrap();
    assert_eq!(read(format.split("```").nth(1).unwrap()).map(|score| score.bars), Ok(4));
}
