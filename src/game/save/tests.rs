use super::*;
use crate::game::history::MAX_STEPS;
use crate::game::{Level, Timeline};
use crate::rules::{BoxIndex, Puzzle, Score, Status};

/// Written by the first release. It must open, whole, for ever.
const VERSION_1: &str = include_str!("../../../tests/fixtures/save-v1.json");

#[test]
fn a_version_1_save_opens_whole() {
    let mut game = read(VERSION_1.as_bytes()).unwrap();
    assert_eq!(write(&game).unwrap(), VERSION_1);
    assert!(!game.options.sound && game.options.high_contrast);
    assert_eq!((game.records.strip.solves, game.records.strip.at_par), (2, 1));
    assert_eq!(game.records.level(Level::FIRST).best, Score(1057));
    assert_eq!(game.records.runs()[0].total, Score(31_341));

    assert_eq!((game.strip.board().to_string().as_str(), game.strip.moves()), ("strip:2000120", 2));
    assert!(game.strip.deal().loaded && game.strip.ahead().is_some());
    assert!(game.grid.marks().hinted && game.grid.standing().score == Score(1));
    assert_eq!(game.grid.deal().par.as_ref().unwrap().score, Score(1021));
    game.grid.undo();
    game.grid.undo();
    assert_eq!((game.status(Puzzle::Grid), game.run_so_far().unwrap().cleared), (Status::Won, 11));
}

#[test]
fn a_history_that_has_forgotten_its_start_comes_back_the_same() {
    let mut game = read(VERSION_1.as_bytes()).unwrap();
    (0..MAX_STEPS + 5).for_each(|_| game.strip.play(BoxIndex::default()).unwrap());
    let text = write(&game).unwrap();
    assert!(text.contains("resumes"));
    assert_eq!(read(text.as_bytes()).unwrap(), game);
}

#[test]
fn a_save_that_is_cut_off_anywhere_is_damaged() {
    for length in (0..VERSION_1.trim_end().len()).rev().step_by(7) {
        assert!(matches!(read(&VERSION_1.as_bytes()[..length]), Err(LoadError::Damaged(_))), "{length}");
    }
}

#[test]
fn every_part_is_checked_even_far_back_in_the_history() {
    for (place, value, cause) in [
        ("/grid/deals/0/steps", r#""y25""#, "deal 1 has an illegal move"),
        ("/grid/deals/0/line", r#""a1""#, "line does not clear it"),
        ("/grid/deals/0/board", r#""strip:0120120""#, "of the other puzzle"),
        ("/strip/deals/0/steps", r#""8""#, "a box from 1 to 7"),
        ("/strip/deal", "99", "outside its history"),
        ("/strip/step", "99", "outside its history"),
        ("/strip/deals", "[]", "outside its history"),
        ("/records/levels", r#"{"6": {"best": 1, "clears": 1}}"#, "no level has side 6"),
        ("/records/strip/solves", "-1", "invalid value"),
    ] {
        let mut json: serde_json::Value = serde_json::from_str(VERSION_1).unwrap();
        *json.pointer_mut(place).unwrap() = serde_json::from_str(value).unwrap();
        let error = read(json.to_string().as_bytes()).unwrap_err().to_string();
        assert!(error.contains(cause), "{place}: {error}");
    }
}

#[test]
fn a_newer_version_is_not_taken_for_damage() {
    assert!(matches!(read(br#"{"version": 2, "strip": "anything"}"#), Err(LoadError::Newer(2))));
}

#[test]
fn a_save_that_went_through_an_editor_still_opens() {
    let edited = format!("\u{FEFF}{}", VERSION_1.replace('\n', "\r\n"));
    let utf16: Vec<_> = edited.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [edited.as_bytes(), &utf16] {
        assert_eq!(read(bytes).unwrap(), read(VERSION_1.as_bytes()).unwrap());
    }
}
