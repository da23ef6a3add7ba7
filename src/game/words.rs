//! What is said about the modes and their boards.

use jiff::civil::Date;

use super::dealer::daily;
use super::{Day, Level, Mode, Place};
use crate::text::{self, Text};

impl Mode {
    pub fn name(self) -> Text {
        [text::strip, text::journey, text::grid, text::wide, text::daily, text::custom][self as usize]()
    }

    pub fn about(self) -> Text {
        use text::*;
        [about_strip, about_journey, about_grid, about_wide, about_daily, about_custom][self as usize]()
    }
}

/// Where a board stands in its mode, if that is worth saying.
pub fn place(mode: Mode, place: Place) -> Option<Text> {
    match place {
        Place::Single => (mode == Mode::Daily).then(text::practice),
        Place::Run(_, level) if mode == Mode::Wide => Some(text::wide_level(level.number())),
        Place::Level(level) | Place::Run(_, level) => Some(text::level(level.number())),
        Place::Day { level, .. } => Some(text::daily_place(level.number(), daily::BOARDS)),
    }
}

pub fn day_figures(date: Date, day: Day) -> Text {
    match day.finished() {
        0 => text::day_not_played(date),
        daily::BOARDS => text::day_stars(date, day.total(), 3 * daily::BOARDS as u32),
        finished => text::day_boards(date, finished, daily::BOARDS),
    }
}

pub fn daily_board(level: Level) -> Text {
    if level.index() + 1 < daily::BOARDS { text::daily_strip(level.number()) } else { text::grid() }
}

/// A day's result for others to read. It gives away no board and no move.
pub fn share(date: Date, day: Day) -> Text {
    let board = |level: Level| {
        let count = day.stars[level.index()].map(|stars| usize::from(stars.count()));
        let stars = count.map(|count| text::plain("★".repeat(count) + &"☆".repeat(3 - count)));
        text::share_board(daily_board(level), stars.unwrap_or_else(text::not_played))
    };
    let heading = text::share_day(date, day.total(), 3 * daily::BOARDS as u32);
    text::list("\n", [heading].into_iter().chain(daily::levels().map(board)))
}
