//! What the menu and the other pages say.

use jiff::civil::Date;

use super::{Text, counted, difficulty_name, mode_name};
use crate::game::dealer::daily;
use crate::game::review::{Prospect, Review};
use crate::game::{Day, Difficulty, Level, Mode, journey};
use crate::rules::Shape;

formatted! {
    strip_progress(solves: u32, streak: u32) = "{}", match solves {
        0 => "Seven boxes, one color".to_owned(),
        _ => format!("{solves} solved  Streak {streak}"),
    };
    journey_progress(level: Level, stars: u32) = "Level {level} of {}  ★{stars}", journey::LEVELS;
    run_progress(shape: Shape, stars: u32) = "{shape}  ★{stars}";
    board_progress(shape: Shape, is_cleared: bool) = "{shape}{}", if is_cleared { " cleared" } else { "" };
    new_today(streak: usize) = "New today{}", streak_if_any(streak);
    daily_progress(today: Day, streak: usize) = "{}{}", match today.finished() {
        daily::BOARDS => format!("Done ★{}", today.total()),
        finished => format!("{finished} of {}", daily::BOARDS),
    }, streak_if_any(streak);
    not_played(mode: Mode) = "{}", match mode {
        Mode::Grid => "Clear growing boards",
        Mode::Wide => "As wide as the window",
        _ => "Make your own board",
    };

    choose_a_size(mode: Mode, difficulty: Difficulty) = "A new {} run on {}", mode_name(mode), difficulty_name(difficulty);
    about_starting(is_whole: bool) = "{}", match is_whole {
        true => "A whole run. Undo brings back the one in progress",
        false => "Start at any size you have reached, outside the best runs",
    };

    overview() = "Overview";
    solved_count() = "Solved";
    at_par() = "At par";
    streak() = "Streak";
    best_streak() = "Best streak";
    levels_won() = "Levels won";
    stars() = "Stars";
    days_played() = "Days played";
    best() = "Best";
    clears() = "Clears";
    best_runs() = "Best runs";
    no_runs_yet() = "Finish a run without hints";
    cleared_count(boards: u8) = "{boards} cleared";

    days_in_a_row(days: usize) = "{} in a row", if days == 1 { "Day" } else { "Days" };
    today() = "Today";
    month(date: Date) = "{}", date.strftime("%b");
    weekday(date: Date) = "{}", date.strftime("%a");
    day_of_month(date: Date) = "{}", date.day();

    width() = "Width";
    height() = "Height";
    colors() = "Colors";
    least_group() = "Groups";
    deals() = "Deals";
    or_more(squares: usize) = "{squares} or more";
    preset_classic() = "Classic";
    preset_quick() = "Quick";
    preset_ribbon() = "Ribbon";
    preset_rainbow() = "Rainbow";
    preset_giant() = "Giant";
    looking_for_a_fair_deal() = "Looking for a fair board...";

    prospect(prospect: Prospect) = "{}", match prospect {
        Prospect::Clear => "Can clear",
        Prospect::Unknown => "Unknown",
        Prospect::Lost => "Lost",
    };
}

fn streak_if_any(days: usize) -> String {
    if days == 0 { String::new() } else { format!("  {}", counted(days, "day")) }
}

/// A headline and a line under it, which say only what is known so far.
pub fn review_verdict(review: &Review) -> (Text, Text) {
    let open = if review.is_complete() { "The search can't tell more" } else { "Still searching..." };
    let (headline, detail) = match (review.first_doubt(), review.first_lost()) {
        (_, Some(0)) => ("This board had no clear".to_owned(), "No move of yours lost it"),
        (doubt, Some(lost)) if doubt == lost => {
            (format!("Move {lost} lost the board"), "Before it, a clear was there")
        }
        (0, Some(lost)) => (format!("Lost by move {lost} at the latest"), open),
        (doubt, Some(lost)) => (format!("Lost between moves {doubt} and {lost}"), open),
        (doubt, None) if doubt > review.moves().len() => {
            ("A clear is still there".to_owned(), "No move has lost it")
        }
        (0, None) => ("No clear is known".to_owned(), open),
        (doubt, None) => (format!("A clear is known before move {doubt}"), open),
    };
    (super::plain(headline), super::plain(detail.to_owned()))
}
