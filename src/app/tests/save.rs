//! The save as a whole.

use super::player::*;
use crate::app::{Action, Effect, Input, PageName};
use crate::game::{Command, Costly, Level, Mode, Stars, Table, journey, save};

const CLEAR: Action = Action::Game(Command::ClearRecords);
const CLEAR_ANYWAY: Action = Action::Game(Command::Insist(Costly::ClearRecords));

fn strips_solved(player: &Player) -> u32 {
    player.records().facts(&Table::new(Mode::Strip, &[])).totals().wins
}

fn export(player: &Player) -> String {
    save::write(player.app.profile()).unwrap()
}

fn import(player: &mut Player, file: &str) {
    player.send(Input::read(file.as_bytes()).unwrap());
}

fn solver_of(strips: usize, seed: u64) -> Player {
    let mut player = Player::with_random_seed(seed);
    player.win_levels(strips);
    player
}

#[test]
fn an_import_adds_records_and_games_once_and_leaves_the_game_in_play() {
    let (mut player, mut other, third) = (solver_of(1, 1), solver_of(2, 2), solver_of(3, 3));
    other.run(Command::Enter(Mode::Grid));
    other.play_moves(1);
    player.click_moves("4 4");
    player.press(UNDO);
    let board = player.board();
    player.effects.clear();
    import(&mut player, &export(&other));
    player.expect("Imported.");
    assert!(player.effects.contains(&Effect::Save));
    assert_eq!((strips_solved(&player), player.board()), (3, board));

    import(&mut player, &export(&third));
    let merged = export(&player);
    for file in [export(&other), export(&third), merged.clone()] {
        import(&mut player, &file);
        player.expect("You already have all");
        assert_eq!(export(&player), merged);
    }
    player.press(REDO);
    assert_eq!((strips_solved(&player), player.moves()), (6, 2));
    player.run(Command::Enter(Mode::Grid));
    assert_eq!(player.board(), other.board());
}

#[test]
fn a_game_that_went_on_elsewhere_comes_back_and_waits_on_its_finished_board() {
    let mut player = Player::on(Mode::Grid);
    player.play_moves(1);
    let mut elsewhere = player.restarted(start(Mode::Grid), TODAY);
    elsewhere.click_moves(
        &Vec::from_iter(
            player.session().deal().par.iter().flat_map(|par| &par.line[1..]).map(ToString::to_string),
        )
        .join(" "),
    );
    import(&mut player, &export(&elsewhere));
    assert!(player.has_won() && !player.is_counting_down());
}

#[test]
fn a_run_that_went_on_in_both_places_keeps_its_total_in_each() {
    let mut player = Player::on(Mode::Grid);
    player.win_levels(1);
    let mut elsewhere = player.restarted(start(Mode::Grid), TODAY);
    player.win_levels(1);
    elsewhere.run(Command::Reset);
    elsewhere.win_levels(2);
    let levels = |player: &Player| Vec::from_iter(player.session().history().earlier_levels());
    let own = levels(&player);
    import(&mut player, &export(&elsewhere));
    assert_eq!(levels(&player), own);
    while player.board() != elsewhere.board() {
        assert!(player.app.context.check(UNDO).is_ok());
        player.press(UNDO);
    }
    assert_eq!(levels(&player), levels(&elsewhere));
}

#[test]
fn an_import_does_not_change_the_first_finish_of_a_daily_board() {
    let (mut player, mut other) = (Player::on(Mode::Daily), Player::on(Mode::Daily));
    player.win();
    other.press(HINT);
    other.win();
    let stars = player.records().day(TODAY).stars;
    assert_ne!(other.records().day(TODAY).stars, stars);
    import(&mut player, &export(&other));
    assert_eq!(player.records().day(TODAY).stars, stars);
}

#[test]
fn a_save_of_each_format_is_imported_once() {
    let files = [
        include_str!("../../../tests/fixtures/save-v1.json"),
        include_str!("../../../tests/fixtures/save-v2.json"),
        include_str!("../../../tests/fixtures/save-v3.json"),
    ];
    for file in files {
        let mut player = solver_of(1, 1);
        for notice in ["Imported.", "You already have all"] {
            import(&mut player, &format!("\u{feff}{}", file.replace('\n', "\r\n")));
            player.expect(notice);
        }
    }
}

#[test]
fn a_file_that_cannot_be_imported_is_told_from_a_bad_board_and_gets_its_cause() {
    let file = export(&solver_of(1, 1));
    let too_large = file.clone() + &" ".repeat(save::MAX_SIZE);
    for (bytes, cause) in [
        (&file[..file.len() / 2], "it is a damaged save: EOF"),
        (&file.replace("\"version\": 3", "\"version\": 4"), "it is a save from a newer Boxshift (format 4)"),
        (&too_large, "it is over 32 MiB"),
        (r#"{"version": 1, "board": "grid:01/0"}"#, "ragged rows"),
    ] {
        let error = Input::read(bytes.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    let board = Input::read(br#"{"options": {}, "board": "strip:0120120"}"#);
    assert!(matches!(board, Ok(Input::Loaded(_))));

    let mut player = Player::with_random_seed(2);
    import(&mut player, &file.replace("\"steps\": \"\"", "\"steps\": \"9\""));
    player.expect("but for what is damaged: in the Strip game");
    assert_eq!(strips_solved(&player), 1);
}

#[test]
fn the_records_are_cleared_only_after_a_question_and_games_in_progress_stay() {
    let mut player = Player::on(Mode::Strip);
    player.win_levels(2);
    player.run(Command::Enter(Mode::Journey));
    player.win_levels(3);
    player.run(Command::Enter(Mode::Grid));
    player.play_moves(1);
    let (before, board) = (player.app.profile().clone(), player.board());

    player.press(Action::Menu);
    [PageName::More, PageName::Save].into_iter().for_each(|page| player.click_button(Action::Open(page)));
    player.click_button(CLEAR);
    player.expect("Clear all records?");
    player.press(Action::Confirm);
    assert_eq!((player.page(), player.app.profile()), (Some(PageName::Save), &before));

    player.effects.clear();
    player.click_button(CLEAR);
    player.click_button(CLEAR_ANYWAY);
    player.expect("The records are cleared");
    assert!(player.effects.contains(&Effect::Save));
    assert_eq!((strips_solved(&player), player.board(), player.is_hinted()), (0, board, false));
    assert!(player.records().is_open(Mode::Journey, Level::numbered(4)));
}

#[test]
fn after_clearing_a_finished_daily_board_can_be_won_again_and_a_hint_is_not_forgotten() {
    let mut player = Player::on(Mode::Daily);
    player.win_levels(2);
    player.run(Command::Enter(Mode::Grid));
    player.press_all([HINT, CLEAR, CLEAR_ANYWAY]);
    assert!(player.session().run_is_hinted());
    player.run(Command::Enter(Mode::Daily));
    assert_eq!((player.records().day(TODAY).finished(), player.moves()), (0, 0));
    player.win();
    assert_eq!(player.records().day(TODAY).finished(), 1);
}

#[test]
fn after_clearing_a_level_that_was_won_with_a_hint_starts_anew_and_earns_all_its_stars() {
    let mut player = Player::on(Mode::Journey);
    player.press(HINT);
    player.win();
    player.press_all([CLEAR, CLEAR_ANYWAY]);
    player.expect("The records are cleared");
    player.win();
    assert_eq!(journey::stars(player.records(), Level::FIRST), Stars::THREE);
}
