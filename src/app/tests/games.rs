//! Opening a game is not starting one, and only a new deal ends what there is to redo.

use jiff::civil::date;

use super::player::*;
use crate::app::{Action, Effect, Input};
use crate::game::dealer::Seed;
use crate::game::{Command, Difficulty, Mode, Setting, Start, save};

const EXPERT: Action = Action::Game(Command::Set(Setting::Difficulty(Difficulty::Expert)));

#[test]
fn the_daily_card_and_flag_open_todays_board_as_it_was_left_after_practice_or_another_day() {
    let detours: [fn(&mut Player); 2] =
        [|player| player.press(RESET), |player| player.open_day(date(2026, 12, 20))];
    for detour in detours {
        let mut player = Player::on(Mode::Daily);
        player.win_levels(1);
        player.play_moves(2);
        let left = (player.title(), player.board());
        detour(&mut player);
        player.play_moves(1);
        let restarted = player.restarted(start(Mode::Daily), TODAY);
        assert_eq!((restarted.title(), restarted.board()), left);
        player.choose_card(Mode::Daily);
        assert_eq!((player.title(), player.board()), left);

        detour(&mut player);
        let later = player.restarted(start(Mode::Daily), date(2026, 12, 28));
        player.send(Input::Today(date(2026, 12, 26)));
        player.choose_card(Mode::Daily);
        assert!(later.title().contains("Daily 2026-12-28") && player.title().contains("Daily 2026-12-26"));
    }
}

#[test]
fn each_day_keeps_its_moves() {
    let (mut player, earlier) = (Player::on(Mode::Daily), date(2026, 12, 20));
    player.play_moves(2);
    player.open_day(earlier);
    player.play_moves(1);
    let mut player = player.restarted(start(Mode::Strip), TODAY);
    for (day, moves) in [(TODAY, 2), (earlier, 1)] {
        player.open_day(day);
        assert_eq!(player.moves(), moves);
    }
}

#[test]
fn the_deals_option_leaves_redo_a_pasted_board_and_the_way_of_tab_alone() {
    let mut player = Player::on(Mode::Grid);
    player.win_levels(2);
    let board = player.board();
    player.press_while_it_can(UNDO);
    player.press(EXPERT);
    player.press_while_it_can(REDO);
    assert_eq!(player.board(), board);

    let mut player = Player::on(Mode::Wide);
    player.load(ALMOST_STUCK);
    player.press_all([
        EXPERT,
        SWITCH,
        Action::Game(Command::Set(Setting::Difficulty(Difficulty::Unfiltered))),
        SWITCH,
    ]);
    assert_eq!(player.board(), ALMOST_STUCK);
}

#[test]
fn the_difficulty_flag_starts_anew_only_the_run_that_it_opens() {
    let mut player = Player::on(Mode::Wide);
    player.play_moves(1);
    let expert = |mode| Start { difficulty: Some(Difficulty::Expert), ..start(mode) };
    let mut on_grid = player.restarted(expert(Mode::Grid), TODAY);
    on_grid.choose_card(Mode::Wide);
    assert_eq!(on_grid.board(), player.board());
    assert_eq!(player.restarted(expert(Mode::Wide), TODAY).moves(), 0);
    let same = Start { difficulty: Some(Difficulty::Normal), ..start(Mode::Wide) };
    assert_eq!(player.restarted(same, TODAY).moves(), 1);
}

#[test]
fn the_map_opens_each_level_in_progress_as_it_was_left() {
    let mut player = Player::on(Mode::Journey);
    player.win_levels(2);
    player.play_moves(1);
    let board = player.board();
    player.open_level(3);
    assert_eq!((player.board(), player.moves()), (board.clone(), 1));
    player.open_level(2);
    player.win();
    player.run(Command::Next);
    assert_eq!((player.board(), player.moves()), (board, 1));
}

#[test]
fn enter_on_an_earlier_win_leads_back_to_the_board_that_was_begun() {
    for mode in [Mode::Strip, Mode::Journey, Mode::Daily, Mode::Grid] {
        let mut player = Player::on(mode);
        player.win_levels(1);
        player.play_moves(1);
        let board = player.board();
        player.press_all([UNDO, UNDO]);
        assert!(player.has_won());
        player.press_all([Action::Confirm, REDO]);
        assert_eq!(player.board(), board, "{mode:?}");
    }
}

#[test]
fn after_a_pasted_board_enter_leads_back_to_the_run() {
    let mut player = Player::on(Mode::Grid);
    player.win_levels(1);
    player.play_moves(2);
    let board = player.board();
    player.press(UNDO);
    player.load("grid:111");
    player.click_moves("a1");
    player.press_all([Action::Confirm, REDO]);
    assert_eq!(player.board(), board);
}

#[test]
fn undoing_a_paste_leaves_what_the_game_had_to_redo() {
    let mut player = Player::on(Mode::Strip);
    player.play_moves(2);
    let board = player.board();
    player.press(UNDO);
    player.load("strip:0120120+ring");
    player.press_all([UNDO, REDO]);
    assert!(player.board() == board && player.app.context.check(REDO).is_err());
}

#[test]
fn a_board_that_is_pasted_again_is_as_it_was_left_unless_it_is_finished() {
    let mut player = Player::with_board(ALMOST_STUCK);
    player.click_moves("a1");
    player.load(ALMOST_STUCK);
    assert!(player.board() == ALMOST_STUCK && !player.shows("You have begun"));
    player.wait(800);
    player.click_moves("a1");
    player.run(Command::Next);
    let board = player.board();
    player.choose_card(Mode::Strip);
    player.load(ALMOST_STUCK);
    player.expect("You have begun this board");
    assert_eq!(player.board(), board);

    let mut restarted =
        player.restarted(Start { board: ALMOST_STUCK.parse().ok(), ..start(Mode::Strip) }, TODAY);
    assert_eq!(restarted.board(), ALMOST_STUCK);
    restarted.press(UNDO);
    assert_eq!(restarted.board(), board);
    player.press(UNDO);
    assert!(player.title().contains("5x5"));
}

#[test]
fn after_a_pasted_board_a_finished_level_is_as_it_was_left() {
    for mode in [Mode::Daily, Mode::Journey] {
        let mut player = Player::on(mode);
        player.win_levels(3);
        player.win();
        let (title, is_strip) = (player.title(), mode == Mode::Journey);
        player.load(if is_strip { "strip:1111111" } else { "grid:../.." });
        player.press(Action::Confirm);
        assert_eq!(player.title(), title);
    }
}

#[test]
fn beyond_a_hundred_games_a_mode_forgets_the_oldest_finished_one_and_then_the_oldest() {
    let mut player = Player::on(Mode::Journey);
    let board = |number: u16| format!("strip:{number:07b}");
    let is_kept = |player: &Player, number| {
        player.app.profile().games.iter().any(|game| game.history.deal().board.to_string() == board(number))
    };
    for number in 1..=103 {
        player.load(&board(number));
        if [50, 60, 102].contains(&number) {
            player.wait(800);
            player.win();
        }
        let forgotten: Vec<_> = (1..=number).filter(|&number| !is_kept(&player, number)).collect();
        let expected: &[u16] = match number {
            101 => &[50],
            102 => &[50, 60],
            103 => &[1, 50, 60],
            _ => &[],
        };
        assert_eq!(forgotten, expected);
    }
    assert!(player.app.profile().latest(Mode::Journey).is_some());
}

#[test]
fn moves_and_hints_stay_with_a_board_that_is_pasted_again() {
    let mut player = Player::with_board("strip:0120120");
    player.play_moves(1);
    player.press(HINT);
    player.load("strip:0120120");
    assert_eq!(player.moves(), 1);
    player.press(RETRY);
    player.wait(800);
    player.win();
    player.load("strip:0120120");
    assert!(player.moves() == 0 && player.is_hinted());
}

#[test]
fn undo_leads_from_a_practice_board_back_to_the_daily_board() {
    let mut player = Player::on(Mode::Daily);
    player.play_moves(1);
    let left = (player.title(), player.board());
    player.press_all([RESET, UNDO]);
    assert_eq!((player.title(), player.board()), left);
}

#[test]
fn after_a_start_with_a_seed_tab_deals_that_seeds_board() {
    let mut player = Player::on(Mode::Grid);
    player.play_moves(1);
    let seeded = |mode| Start { chosen_seed: Some(Seed(3)), ..start(mode) };
    let mut on_strip = player.restarted(seeded(Mode::Strip), TODAY);
    on_strip.press(SWITCH);
    assert_eq!(on_strip.board(), player.restarted(seeded(Mode::Grid), TODAY).board());
}

#[test]
fn reset_keeps_the_twists_of_a_pasted_strip_unless_they_allow_no_deal() {
    for (twists, kept) in [("+ring", "+ring"), ("+locked=1,2,3,4,5,6,7", "")] {
        let mut player = Player::with_board(&format!("strip:0120120{twists}"));
        for _ in 0..2 {
            player.run(Command::Reset);
            assert_eq!(&player.board()["strip:0120120".len()..], kept);
            let saved = save::write(player.app.profile()).unwrap();
            assert!(save::read(saved.as_bytes()).unwrap().profile == *player.app.profile());
        }
    }
}

#[test]
fn each_move_hint_option_and_review_is_saved_and_a_page_is_not() {
    let mut player = Player::on(Mode::Grid);
    let mut saves = |act: &dyn Fn(&mut Player)| {
        player.effects.clear();
        act(&mut player);
        player.effects.iter().any(|effect| matches!(effect, Effect::Save))
    };
    assert!(saves(&|player| player.play_moves(1)));
    for action in [HINT, EXPERT, REVIEW] {
        assert!(saves(&|player| player.press(action)), "{action:?}");
    }
    assert!(!saves(&|player| player.press(Action::Menu)));
}
