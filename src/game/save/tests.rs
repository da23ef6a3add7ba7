use jiff::civil::{Date, date};
use serde_json::Value;

use super::*;
use crate::game::dealer::Seed;
use crate::game::history::MAX_STEPS;
use crate::game::{
    Command, Difficulty, Level, Mode, RunProgress, Session, Source, Start, Table, journey, runs,
};
use crate::rules::{BoxIndex, Move, Score, Status};

/// Each was written by a release. They must open, whole, for ever.
const VERSION_1: &str = include_str!("../../../tests/fixtures/save-v1.json");
const VERSION_2: &str = include_str!("../../../tests/fixtures/save-v2.json");
const TODAY: Date = date(2026, 12, 25);

fn open(json: &str, mode: Mode) -> Session {
    let start = Start { mode, difficulty: None, random_seed: Seed(1), chosen_seed: None, board: None };
    Session::new(start, read(json.as_bytes()).unwrap().profile, TODAY)
}

fn edited(json: &str, edit: impl FnOnce(&mut Value)) -> String {
    let mut json = serde_json::from_str(json).unwrap();
    edit(&mut json);
    json.to_string()
}

fn strip_figures(session: &Session) -> [u32; 4] {
    let totals = session.records().facts(&Table::new(Mode::Strip, &[])).totals();
    [totals.wins, totals.at_par, totals.streak, totals.best_streak]
}

fn damage(json: &str) -> String {
    match read(json.as_bytes()) {
        Err(LoadError::Damaged(damage)) => Text::from(&damage).to_string(),
        reading => Text::from(&reading.unwrap().lost[0]).to_string(),
    }
}

#[test]
fn a_version_1_save_opens_whole() {
    let strip = open(VERSION_1, Mode::Strip);
    assert!(!strip.options().sound && strip.options().high_contrast);
    assert_eq!((strip.board().to_string().as_str(), strip.history().standing().moves), ("strip:2000120", 2));
    assert!(strip.deal().source == Source::Loaded && strip.history().ahead().is_some());
    let records = strip.records();
    assert_eq!(strip_figures(&strip), [2, 1, 0, 1]);
    let level = |level| runs::totals(records, Mode::Grid, Difficulty::Expert, level);
    assert_eq!(level(Level::FIRST).score, Score(1057));
    assert_eq!(runs::results(records, Mode::Grid, Difficulty::Expert)[0].tally.total, Score(31_341));
    assert!(Mode::Grid.levels().map(level).all(|totals| totals.wins == 1));
    assert_eq!(records.reached(Mode::Grid), Level::numbered(11));

    let mut grid = open(VERSION_1, Mode::Grid);
    assert!(grid.run_is_hinted() && grid.history().standing().score == Score(1));
    assert_eq!(grid.deal().par.as_ref().unwrap().score, Score(1021));
    (0..2).for_each(|_| _ = grid.apply(Command::Undo));
    let tally = RunProgress::of(grid.history()).unwrap().tally;
    assert_eq!((grid.board().status(), tally.total, tally.cleared), (Status::Won, Score(31_341), 11));
}

#[test]
fn every_deal_of_version_1_is_written_again_with_its_steps_and_marks() {
    let game = read(VERSION_1.as_bytes()).unwrap().profile;
    let [old, new]: [Value; 2] =
        [VERSION_1, &write(&game).unwrap()].map(|json| serde_json::from_str(json).unwrap());
    for mode in ["strip", "grid"] {
        let deals = |history: &Value| {
            let keys = |deal: &Value| ["board", "steps", "hinted"].map(|key| deal[key].clone());
            history["deals"].as_array().unwrap().iter().map(keys).collect::<Vec<_>>()
        };
        assert_eq!(deals(&new["games"][mode]), deals(&old[mode]));
    }
    assert_eq!(read(new.to_string().as_bytes()).unwrap().profile, game);
}

#[test]
fn a_version_1_run_goes_on_as_it_was_dealt_and_only_fair_deals_become_normal_after_it() {
    for (fair, run, later) in [
        (true, Difficulty::Expert, Difficulty::Normal),
        (false, Difficulty::Unfiltered, Difficulty::Unfiltered),
    ] {
        let mut session =
            open(&edited(VERSION_1, |json| json["options"]["fair_deals"] = fair.into()), Mode::Grid);
        assert_eq!(session.next_level().unwrap().difficulty(), run);
        session.apply(Command::StartRun(Mode::Grid, Level::FIRST));
        assert_eq!(session.deal().params.difficulty(), later);
    }
}

#[test]
fn a_version_1_run_whose_first_levels_were_forgotten_keeps_its_total() {
    let json = edited(VERSION_1, |json| {
        json["grid"]["deals"].as_array_mut().unwrap().drain(..4);
        (json["grid"]["deal"], json["grid"]["step"]) = (1.into(), 0.into());
    });
    let tally = RunProgress::of(open(&json, Mode::Grid).history()).unwrap().tally;
    assert_eq!((tally.total, tally.cleared), (Score(6327), 5));
}

#[test]
fn a_version_2_save_opens_whole() {
    let game = read(VERSION_2.as_bytes()).unwrap().profile;

    assert_eq!(game.games.len(), 11);
    assert_eq!(
        (journey::figures(&game.records).to_string(), game.records.day(TODAY).total()),
        ("6 of 180 stars".to_owned(), 12)
    );
    assert!(open(VERSION_2, Mode::Wide).run_is_hinted());
}

#[test]
fn in_version_2_a_missing_key_has_a_default() {
    let least = r#"{"version": 2, "options": {"high_contrast": true},
        "games": {"strip": {"deal": 0, "step": 0, "deals": [{"board": "strip:0120120"}]}}}"#;
    let session = open(least, Mode::Strip);
    assert!(session.options().sound && session.options().high_contrast);
    assert_eq!(session.board().to_string(), "strip:0120120");
}

#[test]
fn a_history_that_has_forgotten_its_start_comes_back_the_same() {
    let mut session = open(VERSION_1, Mode::Strip);
    (0..MAX_STEPS + 5).for_each(|_| _ = session.apply(Command::Play(Move::Box(BoxIndex::default()))));
    let text = write(session.profile()).unwrap();
    assert!(text.contains("resumes"));
    assert_eq!(&read(text.as_bytes()).unwrap().profile, session.profile());
}

#[test]
fn a_save_that_is_cut_off_anywhere_is_damaged() {
    for json in [VERSION_1, VERSION_2] {
        for length in (0..json.trim_end().len()).rev().step_by(7) {
            assert!(matches!(read(&json.as_bytes()[..length]), Err(LoadError::Damaged(_))), "{length}");
        }
    }
}

#[test]
fn every_part_is_checked_even_far_back_in_the_history() {
    for (json, place, value, cause) in [
        (VERSION_1, "/grid/deals/0/steps", r#""y25""#, "deal 1 has an illegal move"),
        (VERSION_1, "/grid/deals/0/line", r#""a1""#, "line does not clear it"),
        (VERSION_1, "/strip/deals/0/board", r#""grid:111""#, "its board is not"),
        (VERSION_1, "/strip/deals/0/steps", r#""8""#, "a box from 1 to 7"),
        (VERSION_1, "/strip/deal", "99", "outside its history"),
        (VERSION_1, "/strip/step", "99", "outside its history"),
        (VERSION_1, "/strip/deals", "[]", "outside its history"),
        (VERSION_1, "/records/levels", r#"{"6": {"best": 1, "clears": 1}}"#, "its level is not"),
        (VERSION_1, "/records/strip/solves", "-1", "invalid value"),
        (VERSION_2, "/games/daily/deals/0/day/date", r#""2027-02-29""#, "its level or date is not"),
        (VERSION_2, "/games/journey/deals/0/level", "61", "its level or date is not"),
        (VERSION_2, "/games/wide/deals/0/run", "null", "its run is not"),
    ] {
        let json =
            edited(json, |json| *json.pointer_mut(place).unwrap() = serde_json::from_str(value).unwrap());
        let error = damage(&json);
        assert!(error.contains(cause), "{place}: {error}");
    }
}

#[test]
fn what_a_damaged_save_says_is_quoted_as_text_and_cut_to_a_line() {
    let json = edited(VERSION_2, |json| json["options"]["difficulty"] = "\u{1b}[2J".repeat(1 << 18).into());
    let error = damage(&json);
    assert!(error.len() < 600 && !error.contains('\u{1b}'), "{error}");
}

#[test]
fn a_newer_version_is_not_taken_for_damage() {
    assert!(matches!(read(br#"{"version": 4, "games": "anything"}"#), Err(LoadError::Newer(4))));
}

#[test]
fn a_save_that_went_through_an_editor_still_opens() {
    for json in [VERSION_1, VERSION_2] {
        let edited = format!("\u{FEFF}{}", json.replace('\n', "\r\n"));
        let utf16: Vec<_> = edited.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [edited.as_bytes(), &utf16] {
            assert_eq!(read(bytes).unwrap().profile, read(json.as_bytes()).unwrap().profile);
        }
    }
}
