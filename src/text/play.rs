//! What the three screens and the window's title say.

use std::fmt::Display;

use jiff::civil::Date;

use super::{Text, counted};
use crate::game::dealer::daily;
use crate::game::hint::Outlook;
use crate::game::journey::World;
use crate::game::save::Damage;
use crate::game::{Day, Level, Mode, NewBest, Params, Place};
use crate::rules::{BoxIndex, Puzzle, Score, Shape};

formatted! {
    game_name() = "Boxshift";
    mode_name(mode: Mode) = "{}", match mode {
        Mode::Strip => "Strip",
        Mode::Journey => "Journey",
        Mode::Grid => "Grid",
        Mode::Wide => "Wide",
        Mode::Daily => "Daily",
        Mode::Custom => "Custom",
    };
    puzzle_name(puzzle: Puzzle) = "{}", if puzzle == Puzzle::Strip { "Strip" } else { "Grid" };
    named(name: Text, what: impl Display) = "{name} {what}";

    title_win() = "Win";
    title_moves(moves: u32, par: Option<u32>) =
        "{}, {}", counted(moves, "move"), par.map_or("unsolvable".to_owned(), |par| format!("par {par}"));
    title_score(shape: Shape, is_cleared: bool, score: Score) =
        "{shape}{} - score {score}", if is_cleared { " cleared" } else { "" };
    title_run(total: Score) = "run total {total}";
    title_dealing() = "dealing";
    title_hinted() = "with hints";
    title_stuck() = "no moves left";

    strip_status(place: Option<Text>, moves: u32, par: Option<u32>) =
        "{}Moves {moves}{}", place.map_or(String::new(), |place| format!("{place}  ")), par.map_or(String::new(), |par| format!("  Par {par}"));
    strip_goal() = "Make all boxes one color";
    strip_hint(at: BoxIndex, clicks_left: usize) = "Hint: box {at} ({} to go)", counted(clicks_left, "click");
    strip_is_unsolvable() = "No clicks can solve this strip";

    grid_goal(least_group: usize) = "Remove groups of {least_group} or more\nuntil no square is left";
    score() = "Score";
    run_total() = "Run total";
    score_of_par(score: Score, par: Option<Score>) = "{score}{}", par.map_or(String::new(), |par| format!("/{par}"));
    points(points: Score) = "+{points}";
    mark_near_miss(squares: usize) = "{squares} left";
    mark_clear(hinted: bool) = "{}", if hinted { "Hint used" } else { "Clear" };
    mark_par(par: Option<Score>, hinted: bool) = "{}", match par {
        _ if hinted => "Hint used".to_owned(),
        Some(par) => format!("Par {par}"),
        None => "No par".to_owned(),
    };
    searching() = "Looking for a hint...";
    search_failed() = "The search for a hint failed";
    grid_hint(outlook: Outlook) = "{}", match outlook {
        Outlook::Clears => "This move leads to a clear".to_owned(),
        Outlook::Lost { undos: Some(undos) } => format!("Can't be cleared any more\n{} back to a clear", counted(undos, "undo")),
        Outlook::Lost { undos: None } => "Can't be cleared any more\nNo known way back to one".to_owned(),
        Outlook::Unknown => "No clear found\nThis is the best move seen".to_owned(),
    };
    run_sets_no_record() = "This run sets no record";
    no_moves_left(has_moves: bool) = "{}", if has_moves { "No moves left" } else { "Already stuck" };
    lost_figures(squares: usize, score: Score) = "{} left - score {score}", counted(squares, "square");
    played_with_hints() = "Played with hints";
    countdown(next: Option<Params>, seconds: u64) =
        "{} in {seconds}", next.and_then(|next| next.as_grid()).map_or("Results".to_owned(), |next| next.shape.to_string());
    dealing(params: Params) = "Dealing{}...", params.as_grid().map_or(String::new(), |params| format!(" {}", params.shape));
    no_fair_deal() = "A board like this can hardly ever be cleared. Try fewer colors, groups of 2 or Unfiltered";
    dealt_unchecked(params: Params) = "{}", match params {
        Params::Strip(_) => "These twists allow no deal, so here is a plain strip",
        Params::Grid(_) => "No fair board of this kind was found, so this one may have no clear",
    };

    you_win() = "You win!";
    solved() = "Solved";
    already_won() = "This board was already won";
    strip_figures(moves: u32, par: u32) = "{} - par {par}", counted(moves, "move");
    cleared_figures(score: Score, par: Option<Score>) =
        "Cleared - score {score}{}", par.map_or(String::new(), |par| format!(" - par {par}"));
    won_with_hints() = "With hints: no record";
    new_best(best: NewBest) = "{}", match best {
        NewBest::Streak(streak) => format!("New best streak at par: {streak}"),
        NewBest::Score => "New best score!".to_owned(),
        NewBest::Run => "New best run!".to_owned(),
    };
    world_opens(world: World) = "A new world is open: {}", super::world_name(world);
    run_headline(cleared: u8, boards: u8, hinted: bool) = "{}", match cleared {
        0 => "Run over",
        _ if hinted => "Run done",
        _ if cleared >= boards => "All cleared!",
        _ => "Run done!",
    };
    run_figures(total: Score, cleared: u8, boards: u8, stars: u32) =
        "Total {total} - {cleared} of {boards} cleared - {}", counted(stars, "star");
    run_had_hints() = "With hints: no record";
    run_is_outside_the_records() = "Only a whole run of fresh deals enters the best runs";
    daily_done() = "Daily done";
    daily_board(level: Level) = "{}", if level.index() + 1 < daily::BOARDS { format!("Strip {level}") } else { "Grid".to_owned() };
    streak_of_days(days: usize) = "Streak: {}. Come back tomorrow!", counted(days, "day");
    not_in_the_streak() = "Only a day that is played on its date adds to the streak";
    journey_done() = "Journey complete!";
    journey_farewell(is_perfect: bool) =
        "{}", if is_perfect { "Every level at par. You have mastered Strip" } else { "Every twist is yours. Can you win them all at par?" };
    journey_figures(stars: u32, levels: usize) = "{stars} of {} stars", 3 * levels;
    stars_of(stars: u32, levels: usize) = "★{stars}/{}", 3 * levels;

    board_copied() = "Board copied";
    deal_copied() = "Board copied, as dealt";
    result_copied() = "Result copied. Paste it anywhere";
}

/// Where a board stands in its mode, if that is worth saying.
pub fn place(place: Place) -> Option<Text> {
    match place {
        Place::Single => None,
        Place::Level(level) | Place::Run(_, level) => Some(super::plain(format!("Level {level}"))),
        Place::Day { level, .. } => Some(super::plain(format!("Daily {level}/{}", daily::BOARDS))),
    }
}

pub fn grid_place(mode: Mode, at: Place) -> Text {
    match (mode, at) {
        (Mode::Wide, Place::Run(_, level)) => named(mode_name(mode), level),
        (Mode::Daily, Place::Single) => super::plain("Practice".to_owned()),
        _ => place(at).unwrap_or_else(|| mode_name(mode)),
    }
}

pub fn day_figures(date: Date, day: Day) -> Text {
    super::plain(match day.finished() {
        0 => format!("{date} - not played"),
        daily::BOARDS => format!("{date} - {} of {} stars", day.total(), 3 * daily::BOARDS),
        finished => format!("{date} - {finished} of {} boards", daily::BOARDS),
    })
}

/// A day's result for others to read. It gives away no board and no move.
pub fn share(date: Date, day: Day) -> Text {
    let board = |level: Level| {
        let count = day.stars[level.index()].map(|stars| usize::from(stars.count()));
        let stars = count.map_or("not played".to_owned(), |count| "★".repeat(count) + &"☆".repeat(3 - count));
        format!("\n{}: {stars}", daily_board(level))
    };
    let boards: String = daily::levels().map(board).collect();
    super::plain(format!("Boxshift Daily {date}: {} of {} stars{boards}", day.total(), 3 * daily::BOARDS))
}

impl From<&Damage> for Text {
    fn from(damage: &Damage) -> Self {
        match damage {
            Damage::Json(error) => Self::quote(error),
            Damage::Board(error) => error.clone().into(),
            Damage::Move(deal, error) => super::damaged_move(*deal, (*error).into()),
            Damage::Value(key) => super::damaged_value(key),
            Damage::LineDoesNotWin => super::damaged_line(),
            Damage::PlaceOutsideHistory => super::damaged_position(),
        }
    }
}
