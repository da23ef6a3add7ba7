//! What the subcommands print. The text of `--help` is in `cli/arguments.rs`, where clap needs it.

use std::fmt::Display;

use super::Text;
use crate::rules::reader::{Note, ReadError};
use crate::rules::{IllegalMove, Score, Status};

messages! {
    solving() = "Solving";
    dealing_progress() = "Dealing";
    verdict_solvable() = "solvable: these moves win";
    verdict_unsolvable_strip() = "unsolvable: no clicks win it";
    verdict_unsolvable_grid() = "unsolvable: no line clears it; this is the best seen";
    verdict_unknown() = "unknown: this is the best line seen, and it does not clear it";
    moves_line(moves: &[String]) = "moves ({}): {}", moves.len(), moves.join(" ");
    score_line(score: Score) = "score: {score}";
    status_line(status: Status) = "status: {}", match status {
        Status::Playing => "playing",
        Status::Won => "won",
        Status::Stuck => "stuck",
    };
    console_note(note: Note) = "boxshift: note: {note}";

    about(subject: Text, cause: impl Display) = "{subject}: {cause}";
    standard_input() = "standard input";
    no_such_file() = "there is no such file, and it is not a board";
    bad_board(error: ReadError) = "bad board: {error}";
    bad_board_in_list(line: usize, error: ReadError) = "the board on line {line}, read by itself: {error}";
    list_is_too_long(mebibytes: usize) = "the list is over {mebibytes} MiB; give it in parts";
    both_from_standard_input() = "the board and the moves can't both come from standard input";
    illegal_move(number: usize, name: Text, error: IllegalMove) = "move {number}, \"{name}\", is illegal: {error}";
    option_is_for_grids(option: &str) = "{option} is for grids";
    option_is_for_the_journey(option: &str) = "{option} is for deal journey";
    option_is_for_the_daily(option: &str) = "{option} is for deal daily";
    option_is_not_for_the_daily(option: &str) = "{option} is not for deal daily: a date has the same four boards for everyone";
    journey_needs_a_level(levels: u8) = "deal journey needs --level N, from 1 to {levels}";
    no_fair_deal_on_command_line() =
        "a board of this shape and these colors can hardly ever be cleared, and none was found; try fewer \
         colors or --group 2, or deal it unchecked with --unfiltered";
    output_failed(error: impl Display) = "cannot write the output: {error}";
    no_randomness(error: impl Display) = "the system gave no random seed ({error}); pass one with --seed";
    setting_is_not_text(name: Text) = "the environment variable {name} is not UTF-8";
}
