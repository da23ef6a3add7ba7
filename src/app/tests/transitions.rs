use super::player::*;
use crate::app::{Action, Effect, Sound};
use crate::game::{Command, Difficulty, Level, Mode, RunProgress, Stars, runs};
use crate::rules::Score;

#[test]
fn it_opens_on_strip_and_switches_both_ways() {
    let mut player = Player::on(Mode::Strip);
    let strip = player.board();
    assert!(player.title().starts_with("Boxshift - Strip - 0 moves, par "));
    player.press(SWITCH);
    assert_eq!(player.title(), "Boxshift - Grid - 5x5 - score 0");
    player.press(SWITCH);
    assert_eq!(player.board(), strip);
}

#[test]
fn a_won_strip_waits_on_the_win_screen_for_the_next() {
    let mut player = Player::with_board("strip:1100011");
    player.click_moves("1");
    assert_eq!(player.title(), "Boxshift - Strip - 1 move, par 1");
    player.click_moves("1 7 7");
    assert_eq!(player.title(), "Boxshift - Win - 4 moves, par 1");
    assert!(player.effects.contains(&Effect::Sound(Sound::Win(Stars::TWO))));
    player.wait(60_000);
    assert!(player.has_won() && !player.app.scene().is_moving && player.app.scene().wake.is_none());
    player.press(Action::Confirm);
    assert!(player.title().starts_with("Boxshift - Strip - 0 moves"));
}

#[test]
fn stars_arrive_one_by_one() {
    let mut player = Player::on(Mode::Strip);
    player.win();
    let stars = [800, 200, 300, 300].map(|milliseconds| {
        player.wait(milliseconds);
        player.gold_stars()
    });
    assert_eq!(stars, [0, 1, 2, 3]);
}

#[test]
fn every_way_off_the_win_screen_leads_to_a_board() {
    for (action, screen) in [(UNDO, "Strip"), (RETRY, "Strip"), (RESET, "Strip"), (SWITCH, "Grid")] {
        let mut player = Player::on(Mode::Strip);
        player.win();
        player.press(action);
        assert!(player.title().starts_with(&format!("Boxshift - {screen}")), "{action:?}");
    }
}

#[test]
fn a_stuck_board_counts_down_four_seconds_to_the_next_level() {
    let mut player = Player::with_board(ALMOST_STUCK);
    player.finish_deals();
    player.click_moves("a1");
    player.expect("|2 left - score 1|7x7 comes in 4|");
    player.wait(3999);
    player.expect("|7x7 comes in 1|");
    assert_eq!(player.title(), "Boxshift - Grid - 5x5 - score 1 - no moves left");
    player.wait(1);
    assert_eq!(player.title(), "Boxshift - Grid - 7x7 - score 0");
}

#[test]
fn the_menu_holds_the_pause() {
    let mut player = Player::on(Mode::Grid);
    player.finish_deals();
    player.win();
    player.press(Action::Menu);
    player.wait(10_000);
    player.press(Action::Menu);
    player.wait(3500);
    assert!(player.has_won());
    player.wait(500);
    assert!(!player.has_won());
}

#[test]
fn a_whole_run_of_each_kind_grows_by_itself_and_ends_with_its_total() {
    let squares = (5..=25).step_by(2).map(|side| format!("{side}x{side}")).collect::<Vec<_>>();
    let wides = (3..=8).map(|rows| format!("Wide {}x{rows}", 7 * rows)).collect();
    for (mode, sizes) in [(Mode::Grid, squares), (Mode::Wide, wides)] {
        let (mut player, mut total) = (Player::on(mode), Score::ZERO);
        for size in &sizes {
            assert_eq!(player.title(), format!("Boxshift - Grid - {size} - score 0"));
            total = total + player.session().deal().par.as_ref().unwrap().score;
            player.win();
            assert!(player.has_won());
            player.wait(4000);
            player.wait_for_the_deal();
        }
        let count = sizes.len();
        assert!(player.title().ends_with(&format!("run total {total}")));
        player.expect(&format!("|Total {total} - {count} of {count} cleared - {} stars|", 3 * count));
        player.expect("|New best run!|");
        assert_eq!(player.gold_stars(), 3 * count);
        [UNDO, HINT, Action::Confirm].into_iter().for_each(|action| player.press(action));
        let records = player.records();
        assert_eq!(
            runs::results(records, mode, Difficulty::Normal)
                .iter()
                .map(|run| run.tally.total)
                .collect::<Vec<_>>(),
            [total]
        );
        assert!(mode.levels().all(|level| runs::totals(records, mode, Difficulty::Normal, level).wins == 1));
        player.press(Action::Confirm);
        assert_eq!(player.title(), format!("Boxshift - Grid - {} - score 0", sizes[0]));
    }
}

#[test]
fn a_run_without_a_clear_ends_on_the_win_screen_with_nothing_celebrated() {
    let mut player = Player::on(Mode::Wide);
    for _ in Mode::Wide.levels() {
        player.lose();
        assert!(!player.has_won());
        player.wait(4000);
        player.wait_for_the_deal();
    }
    player.wait(500);
    player.expect("|Run over|");
    player.expect("0 of 6 cleared");
    assert!(player.has_won() && !player.has_confetti() && !player.shows("best"));
}

#[test]
fn a_board_that_is_no_level_is_a_single_puzzle() {
    for board in [almost_stuck(3), almost_stuck(5).replace("grid", "classic"), "grid:111".to_owned()] {
        let mut player = Player::with_board(&board);
        player.click_moves("a1");
        assert!(!player.is_counting_down());
        player.press(Action::Confirm);
        assert_eq!(player.title(), "Boxshift - Grid - 5x5 - score 0");
    }
}

#[test]
fn a_board_that_is_already_won_stuck_or_unsolvable_says_so() {
    for board in ["strip:1111111", "grid:../.."] {
        let mut player = Player::with_board(board);
        assert!(player.has_won());
        player.expect("This board was already won");
    }
    Player::with_board("grid:01/10").expect("Already stuck");
    Player::with_board("strip:0120120+locked=1,2").expect("No clicks can solve this strip");
}

#[test]
fn reset_deals_anew_at_the_same_size_and_keeps_the_run() {
    let mut player = Player::on(Mode::Grid);
    player.win_levels(1);
    let (board, run) = (player.board(), RunProgress::of(player.session().history()));
    player.click_button(RESET);
    player.wait_for_the_deal();
    assert_eq!(player.title(), "Boxshift - Grid - 7x7 - score 0");
    assert_ne!(player.board(), board);
    assert_eq!(RunProgress::of(player.session().history()), run);
}

#[test]
fn reset_on_a_loaded_board_keeps_its_colors_its_rule_and_its_twists() {
    for (board, colors) in [
        ("classic:010101/101010/010101", 2),
        ("classic:012345012345/012345012345/543210543210/543210543210", 6),
    ] {
        let mut player = Player::with_board(board);
        player.run(Command::Reset);
        assert!(player.board().starts_with("classic:") && player.board() != board);
        assert_eq!(player.session().board().as_grid().unwrap().colors().count(), colors);
    }
    let mut player = Player::with_board("strip:0123012+ring+colors=4");
    player.press(RESET);
    assert!(player.board().ends_with("+ring+colors=4") && !player.board().contains("0123012"));
}

#[test]
fn outrunning_the_dealer_is_said_and_changes_no_deal() {
    let [mut patient, mut hasty] = [Player::on(Mode::Grid), Player::on(Mode::Grid)];
    patient.finish_deals();
    for player in [&mut patient, &mut hasty] {
        player.win();
        player.press(Action::Confirm);
    }
    assert!(hasty.title().ends_with("dealing"));
    hasty.expect("Dealing 7x7...");
    hasty.wait_for_the_deal();
    assert_eq!(hasty.board(), patient.board());
}

#[test]
fn a_move_made_while_waiting_for_a_reset_keeps_the_board() {
    let mut player = Player::with_board(&almost_stuck(7));
    player.press(RESET);
    player.expect("Dealing 7x7...");
    player.click_moves("a1");
    player.finish_deals();
    assert_eq!(player.title(), "Boxshift - Grid - 7x7 - score 25 - no moves left");
}

#[test]
fn when_the_dealer_fails_the_game_says_so_and_goes_on_unfiltered() {
    let mut player = Player::on(Mode::Grid);
    player.win();
    player.press(Action::Confirm);
    let job = player.take_deal().unwrap();
    player.send(job.failure());
    assert_eq!(
        (player.session().deal().stage.map(|stage| stage.level), &player.session().deal().par),
        (Some(Level::numbered(2)), &None)
    );
    player.expect("may have no clear");
}
