use jiff::civil::{Date, date};

use super::player::*;
use crate::app::{Action, Effect, Input, PageName};
use crate::game::{Command, Mode};

fn play_the_day(player: &mut Player) {
    player.win_levels(3);
    player.win();
}

/// Starts the game on `today`, and plays that day.
fn come_back(player: &Player, today: Date) -> Player {
    let mut player = player.restarted(start(Mode::Daily), today);
    assert!(player.title().contains(&format!("Daily {today}")));
    play_the_day(&mut player);
    player
}

fn after_one_day(today: Date) -> Player {
    let mut player = Player::start(start(Mode::Daily), Default::default(), today);
    play_the_day(&mut player);
    player
}

fn streak(player: &Player) -> usize {
    player.records().streak_of_days(player.session().today())
}

#[test]
fn only_the_first_finish_counts_and_share_tells_the_stars_and_no_board() {
    let mut player = Player::on(Mode::Daily);
    assert_eq!(player.title(), "Boxshift - Strip - Daily 2026-12-25 - 0 moves, par 3");
    player.click_moves("4 4 4");
    player.win();
    player.press(RETRY);
    player.win_levels(2);
    player.press(HINT);
    player.win_levels(1);
    assert_eq!(player.title(), "Boxshift - Grid - Daily 2026-12-25 - 7x7 - score 0");
    player.win();
    player.click_button(Action::Share(TODAY));
    let Some(Effect::Copy { content, .. }) = player.effects.last() else { panic!("nothing was copied") };
    assert_eq!(
        content,
        "Boxshift Daily 2026-12-25: 9 of 12 stars\nStrip 1: ★★☆\nStrip 2: ★★★\nStrip 3: ★☆☆\nGrid: ★★★"
    );
}

#[test]
fn the_streak_runs_over_29_february_and_ends_with_a_missed_day() {
    let player =
        come_back(&come_back(&after_one_day(date(2028, 2, 28)), date(2028, 2, 29)), date(2028, 3, 1));
    assert_eq!(streak(&player), 3);
    assert_eq!(streak(&player.restarted(start(Mode::Strip), date(2028, 3, 2))), 3);
    let mut player = come_back(&player, date(2028, 3, 3));
    player.press(Action::Confirm);
    assert_eq!(player.page(), Some(PageName::Calendar));
    player.expect("|1|Day in a row|Best|3|Played|4|");

    player.click_button(Action::Game(Command::OpenDay(date(2028, 3, 2))));
    play_the_day(&mut player);
    assert!(player.records().day(date(2028, 3, 2)).is_complete());
    assert_eq!(streak(&player), 1, "an earlier day mends no streak");
}

#[test]
fn midnight_during_play_loses_neither_the_board_nor_the_day_even_through_a_restart() {
    let mut player = Player::on(Mode::Daily);
    player.win_levels(2);
    let (board, tomorrow) = (player.board(), date(2026, 12, 26));
    player.send(Input::Today(tomorrow));
    let mut player = player.restarted(start(Mode::Daily), tomorrow);
    player.open_day(TODAY);
    assert_eq!(player.board(), board);
    player.win_levels(1);
    player.win();
    player.expect("Streak: 1 day. Today's boards are waiting!");
    player.run(Command::Enter(Mode::Daily));
    play_the_day(&mut player);
    player.expect("Streak: 2 days. Come back tomorrow!");
    assert_eq!(streak(&player), 2);
}

#[test]
fn a_journey_west_keeps_the_streak_and_so_does_a_clock_that_was_years_ahead() {
    let player = come_back(&after_one_day(date(2026, 12, 24)), TODAY);
    let flown_west = player.restarted(start(Mode::Daily), date(2026, 12, 24));
    assert_eq!(streak(&flown_west), 2);
    let wrong_clock = flown_west.restarted(start(Mode::Daily), date(2099, 1, 1));
    assert_eq!(streak(&come_back(&wrong_clock, date(2026, 12, 26))), 3);
}

#[test]
fn a_day_to_come_stays_shut_and_the_ends_of_the_calendar_do_no_harm() {
    let mut player = Player::on(Mode::Daily);
    player.run(Command::OpenDay(date(2026, 12, 26)));
    player.expect("That day has not come yet");
    for today in [Date::MIN, Date::MAX] {
        let mut player = player.restarted(start(Mode::Daily), today);
        player.press(Action::Open(PageName::Calendar));
        player.expect(&format!("|{today} - not played|"));
        assert!(player.restarted(start(Mode::Daily), TODAY).title().contains("Daily 2026-12-25"));
    }
}

#[test]
fn reset_deals_a_practice_board_that_does_not_count() {
    let mut player = Player::on(Mode::Daily);
    let first = player.board();
    player.press(RESET);
    player.win_levels(1);
    assert_eq!((player.board(), player.records().day(TODAY).finished()), (first, 0));
}

#[test]
fn the_card_and_the_calendar_say_when_yesterday_can_still_be_saved() {
    let mut player = after_one_day(date(2026, 12, 24)).restarted(start(Mode::Daily), TODAY);
    player.play_moves(1);
    for (day, can_be_saved) in [(26, true), (27, false)] {
        player.send(Input::Today(date(2026, 12, day)));
        player.press_all([Action::Resume, Action::Menu]);
        assert_eq!(player.shows("Yesterday still counts"), can_be_saved);
        player.press(Action::Open(PageName::Calendar));
        assert_eq!(player.shows("0 of 4. Finish it today"), can_be_saved);
        assert_eq!(streak(&player), usize::from(can_be_saved));
    }
}

#[test]
fn a_day_counts_only_if_it_is_begun_on_its_date_and_finished_by_the_next() {
    for (begun, finished, counts) in [(25, 25, 1), (25, 26, 1), (25, 27, 0), (26, 26, 0), (25, 24, 1)] {
        let mut player = Player::on(Mode::Daily);
        player.send(Input::Today(date(2026, 12, begun)));
        player.win_levels(3);
        player.send(Input::Today(date(2026, 12, finished)));
        player.open_day(TODAY);
        player.win();
        assert_eq!(player.records().best_streak_of_days(), counts, "{begun} {finished}");
        assert_eq!((player.records().day_to_save(date(2026, 12, 26)), player.has_won()), (None, true));
    }
}

#[test]
fn a_day_that_is_done_opens_on_its_results_and_a_later_try_is_practice() {
    let mut player = after_one_day(TODAY).restarted(start(Mode::Daily), TODAY);
    player.expect("|Daily done|");
    player.open_day(TODAY);
    player.expect("|Practice|2026-12-25|Moves|0|");
    Player::on(Mode::Daily).expect("|Daily 1/4|2026-12-25|Moves|0|");
}

#[test]
fn a_first_move_under_a_clock_that_is_ahead_costs_nothing() {
    let mut player = Player::on(Mode::Daily);
    player.send(Input::Today(date(2026, 12, 30)));
    player.play_moves(1);
    player.send(Input::Today(TODAY));
    player.press(RETRY);
    player.win();
    assert_eq!(player.records().day_to_save(date(2026, 12, 26)), Some(TODAY));
}
