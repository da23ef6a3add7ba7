//! The messages of `assets/console.ftl`, with their blanks.

use super::{Part, Text};
use crate::rules::Score;

messages! {
    // The start of the game
    identification(version: &str, description: &str, authors: &str, sdl: Text, sdl_ttf: Text),
    working_heading, not_working_heading, nothing, features, feature_without_window(feature: Text),
    video_found(driver: &str, renderer: &str), no_display, no_display_because(cause: Text), sound_is_off,
    gamepads_found(count: usize), setting_is_not_text(name: Text), save_was_not_read,

    // While it runs
    now_working(part: Part), not_working(what: Text, cause: Text), frame_time(microseconds: u64),
    x_server_refused(request: u8, error: u8), search_panicked, saver_panicked, last_save_failed(cause: Text),

    // Answers
    solving, dealing_progress, verdict_solvable, verdict_unsolvable_strip, verdict_unsolvable_grid,
    verdict_unknown, moves_line(count: usize, moves: Text), score_line(score: Score),
    status_line(status: Text), console_note(note: Text),

    // Failures
    failure(cause: Text), about(subject: Text, cause: Text), standard_input, no_such_file,
    bad_board(error: Text), list_is_too_long(mebibytes: usize),
    both_from_standard_input, illegal_move(number: usize, name: Text, error: Text), moves_are_no_json,
    moves_end_in_half_a_pair, move_is_far_outside(number: usize), option_is_for_grids(option: &str),
    option_is_for_the_journey(option: &str), option_is_for_the_daily(option: &str),
    option_is_not_for_the_daily(option: &str), journey_needs_a_level(levels: usize),
    no_such_wide_level(levels: usize),
    no_fair_deal_on_command_line, output_failed(error: Text), no_randomness(error: Text),
}
