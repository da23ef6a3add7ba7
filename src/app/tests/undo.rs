use super::Player;
use super::player::launch;
use crate::app::{Command, Device, Input, Launch, Screen};
use crate::game::dealer::Seed;
use crate::rules::Puzzle;

#[test]
fn retry_reset_a_new_run_and_a_loaded_board_can_be_undone_and_redone() {
    let loaded = Input::Loaded("classic:01/01".parse().unwrap());
    let presses = [Command::Retry, Command::Reset, Command::NewRun]
        .map(|command| Input::Press(command, Device::Keyboard));
    for input in presses.into_iter().chain([loaded]) {
        let mut player = Player::on(Puzzle::Grid);
        player.click_cell(player.app.game.grid.deal().par.as_ref().unwrap().line[0]);
        let before = (player.board(), player.app.title());
        player.send(input);
        let after = player.board();
        assert_ne!(after, before.0);
        player.press(Command::Undo);
        assert_eq!((player.board(), player.app.title()), before);
        player.press(Command::Redo);
        assert_eq!(player.board(), after);
    }
}

#[test]
fn an_undone_level_waits_and_comes_back_with_its_moves() {
    let mut player = Player::on(Puzzle::Grid);
    player.finish_background_work();
    player.win();
    player.wait(2500);
    player.click_cell(player.app.game.grid.deal().par.as_ref().unwrap().line[0]);
    let board = player.board();
    player.press(Command::Undo);
    player.press(Command::Undo);
    player.wait(10_000);
    assert!(player.has_won());
    player.press(Command::Confirm);
    player.press(Command::Redo);
    assert_eq!(player.board(), board);
}

#[test]
fn a_held_key_stops_at_a_boundary() {
    let mut player = Player::on(Puzzle::Strip);
    player.press(Command::Reset);
    let dealt = player.board();
    player.click_moves("1 1");
    (0..10).for_each(|_| player.send(Input::Hold(Command::Undo)));
    assert_eq!(player.board(), dealt);
    player.press(Command::Undo);
    let first = player.board();
    assert_ne!(first, dealt);
    for command in [Command::Redo, Command::Confirm, Command::Reset, Command::Switch] {
        player.send(Input::Hold(command));
        assert_eq!(player.board(), first);
    }
}

#[test]
fn a_start_with_a_seed_deals_that_seed_and_can_be_undone() {
    let mut earlier = Player::start(Launch { seed: Seed(1), ..launch(Puzzle::Strip) }, None);
    earlier.click_moves("4");
    let saved = earlier.app.game.clone();
    let mut player = Player::start(Launch { redeal: true, ..launch(Puzzle::Strip) }, Some(saved.clone()));
    for kind in [Puzzle::Strip, Puzzle::Grid] {
        assert_eq!(player.board(), Player::on(kind).board());
        player.press(Command::Undo);
        assert_eq!(player.board(), saved.board(kind).to_string());
        player.press(Command::Switch);
    }
}

#[test]
fn a_game_left_on_the_win_screen_opens_on_strip() {
    let mut earlier = Player::on(Puzzle::Strip);
    earlier.win();
    let mut player = Player::start(launch(Puzzle::Strip), Some(earlier.app.game.clone()));
    assert_eq!(player.app.screen(), Screen::Strip);
    player.press(Command::Undo);
    assert_eq!(player.board(), earlier.board());
}
