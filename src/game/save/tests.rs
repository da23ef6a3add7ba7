use jiff::civil::{Date, date};
use serde_json::Value;

use super::*;
use crate::game::dealer::Seed;
use crate::game::history::MAX_STEPS;
use crate::game::{
    Command, Difficulty, GridParams, History, Level, Mode, RunProgress, Session, Setting, Source, Start,
    Table, custom, journey, runs, tide,
};
use crate::rules::{BoxIndex, Move, Score, Status};

/// Each was written by a release. They must open, whole, for ever.
const VERSION_1: &str = include_str!("../../../tests/fixtures/save-v1.json");
const VERSION_2: &str = include_str!("../../../tests/fixtures/save-v2.json");
const VERSION_3: &str = include_str!("../../../tests/fixtures/save-v3.json");
const WITH_TIDE: &str = include_str!("../../../tests/fixtures/save-v3-tide.json");
const TODAY: Date = date(2026, 12, 25);

fn open(json: &str, mode: Mode) -> Session {
    let start =
        Start { mode, difficulty: None, random_seed: Seed(1), chosen_seed: None, board: None, resumed: None };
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
        Err(LoadError::Damaged(damage)) => damage.to_string(),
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
    let deals = |games: Vec<&Value>| {
        let keys = |deal: &Value| ["board", "steps", "hinted"].map(|key| deal[key].to_string());
        let mut deals: Vec<_> =
            games.into_iter().flat_map(|game| game["deals"].as_array().unwrap()).map(keys).collect();
        deals.sort();
        deals
    };
    assert_eq!(
        deals(new["games"].as_object().unwrap().values().collect()),
        deals(vec![&old["strip"], &old["grid"]])
    );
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

/// Every board that Undo leads through from the game of `mode`, the oldest first, each with its number of moves.
fn trail(json: &str, mode: Mode) -> Vec<(String, u32)> {
    let mut session = open(json, Mode::Grid);
    session.apply(Command::Enter(mode));
    let mut trail = Vec::new();
    for command in [Command::Undo, Command::Redo] {
        trail = vec![(session.deal().board.to_string(), 0)];
        while session.check(command).is_ok() {
            session.apply(command);
            let moves = session.history().standing().moves;
            trail.pop_if(|_| moves > 0);
            trail.push((session.deal().board.to_string(), moves));
        }
    }
    trail
}

#[test]
fn a_version_2_save_opens_whole() {
    let (session, saved) = (open(VERSION_2, Mode::Strip), serde_json::from_str::<Value>(VERSION_2).unwrap());
    for mode in Mode::ALL.into_iter().filter(|&mode| mode != Mode::Tide) {
        let deal = |deal: &Value| {
            (
                deal["board"].as_str().unwrap().to_owned(),
                deal["steps"].as_str().unwrap().split_whitespace().count() as u32,
            )
        };
        let deals: Vec<_> =
            saved["games"][mode.key()]["deals"].as_array().unwrap().iter().map(deal).collect();
        assert_eq!(trail(VERSION_2, mode), deals, "{mode:?}");
    }
    let records = session.records();
    assert_eq!(strip_figures(&session), [1, 1, 1, 1]);
    assert_eq!(journey::figures(records).to_string(), "6 of 240 stars");
    assert_eq!((records.day(TODAY).total(), records.streak_of_days(TODAY)), (12, 1));
    assert_eq!([Mode::Journey, Mode::Grid, Mode::Wide].map(|mode| records.reached(mode).number()), [3, 2, 2]);
    let level = |mode, number| {
        let totals = runs::totals(records, mode, Difficulty::Normal, Level::numbered(number));
        (totals.wins, totals.score.0, totals.stars.count())
    };
    assert_eq!(
        [level(Mode::Grid, 1), level(Mode::Grid, 2), level(Mode::Wide, 1)],
        [(1, 1079, 3), (0, 124, 1), (1, 1193, 3)]
    );
    assert_eq!(custom::setup(&session), GridParams { difficulty: Difficulty::Normal, ..GridParams::CLASSIC });
    assert!(open(VERSION_2, Mode::Wide).run_is_hinted());
}

#[test]
fn a_version_2_journey_keeps_what_it_had_to_redo() {
    let undone = edited(VERSION_2, |json| json["games"]["journey"]["deal"] = 0.into());
    assert!(open(&undone, Mode::Journey).slot().level() == Some(Level::FIRST));
    assert_eq!(trail(&undone, Mode::Journey), trail(VERSION_2, Mode::Journey));
}

#[test]
fn a_strip_that_version_2_has_counted_counts_once() {
    let mut session = open(VERSION_2, Mode::Strip);
    while session.check(Command::Undo).is_ok() {
        session.apply(Command::Undo);
    }
    session.deal().par.clone().unwrap().line.into_iter().for_each(|at| _ = session.apply(Command::Play(at)));
    assert_eq!((session.board().status(), strip_figures(&session)), (Status::Won, [1, 1, 1, 1]));
}

#[test]
fn a_version_2_day_that_was_begun_can_be_saved_on_the_next() {
    let json = edited(VERSION_2, |json| {
        json["records"]["days"]["2026-12-25"] = serde_json::json!({"stars": [3, 3, 3, null]})
    });
    assert_eq!(open(&json, Mode::Strip).records().day_to_save(date(2026, 12, 26)), Some(TODAY));
}

#[test]
fn a_version_3_save_opens_whole() {
    let Reading { profile, lost } = read(VERSION_3.as_bytes()).unwrap();
    assert!(lost.is_empty() && profile.unknown == Unknown::default());
    assert_eq!((write(&profile).unwrap().as_str(), profile.games.len()), (VERSION_3, 16));
    let session = open(VERSION_3, Mode::Wide);
    assert_eq!(strip_figures(&session), [2, 2, 0, 2]);
    assert_eq!(
        runs::results(session.records(), Mode::Wide, Difficulty::Normal)[0].tally.total,
        Score(26_799)
    );
    let moves: Vec<_> = trail(VERSION_3, Mode::Journey).into_iter().map(|(_, moves)| moves).collect();
    assert_eq!(moves, [1, 2, 1, 2, 1], "four levels, with a Retry of the third");
}

#[test]
fn a_level_and_a_table_that_a_later_release_has_added_are_kept() {
    let json = edited(VERSION_3, |json| {
        json["games"]["journey/twins_1"] =
            serde_json::json!({"deals": [{"board": "strip:0120120+twins=1,7"}]});
        json["recent"].as_array_mut().unwrap().push("journey/twins_1".into());
        json["records"]["tables"]["maze"] = serde_json::json!({"results": ["17 over 250"], "runs": 3});
    });
    assert_eq!(edited(&write(&read(json.as_bytes()).unwrap().profile).unwrap(), |_| ()), json);
}

#[test]
fn a_key_that_only_version_3_knows_is_checked_as_soon_as_an_older_save_is_read() {
    let json = edited(VERSION_2, |json| json["games"]["journey/ring_1"] = 7.into());
    let Reading { profile, lost } = read(json.as_bytes()).unwrap();
    assert_eq!(lost.iter().map(|game| game.name.as_str()).collect::<Vec<_>>(), ["journey/ring_1"]);
    assert!(profile == read(VERSION_2.as_bytes()).unwrap().profile);
}

#[test]
fn a_version_2_record_of_an_unknown_mode_is_kept_and_reads_the_same_once_written() {
    let json = edited(VERSION_2, |json| json["records"]["bests"][0]["mode"] = "later".into());
    let profile = read(json.as_bytes()).unwrap().profile;
    let text = write(&profile).unwrap();
    assert!(text.contains("later/normal/1"));
    assert!(read(text.as_bytes()).unwrap().profile == profile);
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
    for json in [VERSION_1, VERSION_2, VERSION_3] {
        for length in (0..json.trim_end().len()).rev().step_by(23) {
            assert!(matches!(read(&json.as_bytes()[..length]), Err(LoadError::Damaged(_))), "{length}");
        }
    }
}

#[test]
fn every_part_is_checked_even_far_back_in_the_history() {
    for (json, place, value, cause) in [
        (VERSION_1, "/grid/deals/0/steps", r#""y25""#, "deal 1 has an illegal move"),
        (VERSION_1, "/grid/deals/0/line", r#""a1""#, "line does not clear it"),
        (VERSION_1, "/strip/deals/0/board", r#""grid:111""#, "value of \"board\""),
        (VERSION_1, "/strip/deals/0/steps", r#""8""#, "a box from 1 to 7"),
        (VERSION_1, "/strip/deal", "99", "outside its history"),
        (VERSION_1, "/strip/step", "99", "outside its history"),
        (VERSION_1, "/strip/deals", "[]", "outside its history"),
        (VERSION_1, "/records/levels", r#"{"6": {"best": 1, "clears": 1}}"#, "value of \"level\""),
        (VERSION_1, "/records/strip/solves", "-1", "invalid value"),
        (VERSION_2, "/games/daily/deals/0/day/date", r#""2027-02-29""#, "value of \"level or date\""),
        (VERSION_2, "/games/journey/deals/0/level", "61", "value of \"level or date\""),
        (VERSION_3, "/games/wide/deals/0/level", "7", "value of \"level\""),
        (
            VERSION_3,
            "/games/journey~1basics_1/deals/0/board",
            r#""grid:111""#,
            "in the Journey game, saved as \"journey/basics_1\", the game cannot",
        ),
        (VERSION_3, "/records/tables/strip/results/0", r#""1 drawn 3 0 won 3 0""#, "value of \"results\""),
        (
            VERSION_3,
            "/records/tables/strip/results/0",
            r#""1 won 1 0 won 1 0 hintd""#,
            "value of \"results\"",
        ),
        (VERSION_3, "/options/sound", "null", "expected a boolean at line 1 column"),
        (VERSION_3, "/records/days/2026-12-27/begun", r#""2027-02-29""#, "value of \"date\""),
        (VERSION_2, "/games/wide/deals/0/run", "null", "value of \"run\""),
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
    for json in [VERSION_1, VERSION_2, VERSION_3] {
        let edited = format!("\u{FEFF}{}", json.replace('\n', "\r\n"));
        let utf16: Vec<_> = edited.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [edited.as_bytes(), &utf16] {
            assert_eq!(read(bytes).unwrap().profile, read(json.as_bytes()).unwrap().profile);
        }
    }
}

#[test]
fn in_version_1_too_damage_costs_one_game_and_an_unknown_key_is_kept() {
    for (key, value) in [("steps", Value::from(5)), ("board", "grid:000".into())] {
        let json =
            edited(VERSION_1, |json| (json["grid"]["deals"][0][key], json["later"]) = (value, 7.into()));
        assert!(damage(&json).starts_with("in the Grid game"));
        let session = open(&json, Mode::Strip);
        assert_eq!(
            (session.board().to_string().as_str(), strip_figures(&session)),
            ("strip:2000120", [2, 1, 0, 1])
        );
        assert!(write(session.profile()).unwrap().contains(r#""later": 7"#));
    }
}

#[test]
fn a_board_that_version_2_had_loaded_over_a_run_leads_back_to_it() {
    let json = edited(VERSION_2, |json| {
        let loaded = serde_json::json!({"id": 5, "board": "grid:111", "source": "loaded"});
        json["games"]["grid"]["deals"].as_array_mut().unwrap().push(loaded);
        (json["games"]["grid"]["deal"], json["games"]["grid"]["step"], json["recent"]) =
            (2.into(), 0.into(), ["grid"].into());
    });
    let mut session = open(&json, Mode::Grid);
    session.apply(Command::Play(session.board().read_move("a1").unwrap()));
    session.apply(Command::Next);
    assert_eq!(session.history().standing(), open(VERSION_2, Mode::Grid).history().standing());
}

#[test]
fn all_levels_of_a_damaged_version_2_journey_come_from_the_spare() {
    let damaged = edited(VERSION_2, |json| json["games"]["journey"]["deals"][0]["steps"] = 5.into());
    let [Reading { mut profile, lost }, spare] =
        [&damaged, VERSION_2].map(|json| read(json.as_bytes()).unwrap());
    assert!(
        !profile.recover(&lost[0].name, &Profile::default())
            && profile.recover(&lost[0].name, &spare.profile)
    );
    assert!(profile.games == spare.profile.games);
}

#[test]
fn only_the_game_that_was_lost_comes_from_the_spare() {
    let (spare, mut profile) = (read(VERSION_3.as_bytes()).unwrap().profile, Profile::default());
    let name = "journey/basics_2";
    assert!(profile.recover(name, &spare) && !profile.recover(name, &spare));
    assert_eq!(profile.games.iter().map(|game| game.slot.to_string()).collect::<Vec<_>>(), [name]);
}

#[test]
fn a_save_with_tide_opens_whole() {
    let mut session = open(WITH_TIDE, Mode::Tide);
    let waves = |session: &Session| session.board().as_tide().unwrap().waves();
    assert_eq!((waves(&session), tide::best(&session)), (3, Some(67)));
    assert_eq!(write(session.profile()).unwrap(), WITH_TIDE);
    session.apply(Command::Rewind(usize::MAX));
    session.apply(Command::Undo);
    assert_eq!((waves(&session), session.history().standing().score), (67, Score(2986)));
}

#[test]
fn a_game_of_tide_whose_first_steps_are_forgotten_comes_back_with_its_waves() {
    let mut profile = read(WITH_TIDE.as_bytes()).unwrap().profile;
    let rounds = profile.games[0].history.parts().0.cloned().zip([usize::MAX, 50, 4]);
    let rounds = rounds.map(|(mut round, count)| (round.forget_steps(count), round).1).collect();
    profile.games[0].history = History::from_parts(rounds, 2, 1).unwrap();
    assert!(read(write(&profile).unwrap().as_bytes()).unwrap().profile == profile);
}

#[test]
fn a_game_of_tide_without_its_own_waves_is_damaged() {
    for tide in [Value::Null, serde_json::json!({"seed": 1})] {
        let json = edited(WITH_TIDE, |json| json["games"]["tide"]["deals"][1]["tide"] = tide);
        assert!(damage(&json).starts_with("in the Tide game"));
    }
}

#[test]
fn a_language_of_a_later_release_is_kept_until_another_is_chosen() {
    let json = edited(VERSION_3, |json| json["options"]["language"] = "ja".into());
    let saved = |profile: &Profile| serde_json::from_str::<Value>(&write(profile).unwrap()).unwrap();
    let mut session = open(&json, Mode::Strip);
    assert_eq!(
        (session.options().language, &saved(session.profile())["options"]["language"]),
        (None, &"ja".into())
    );
    for tag in [Some("pt-BR"), None] {
        session.apply(Command::Set(Setting::Language(tag.and_then(text::Language::with_tag))));
        assert_eq!(saved(session.profile())["options"]["language"].as_str(), tag);
    }
}
