//! The Daily: four boards a day, the same for everyone. The first finish of each counts.

use jiff::civil::Date;

use super::{Behavior, Card, Chooser, Level, Picture};
use crate::game::dealer::daily::{BOARDS, levels};
use crate::game::{Day, NewBest, Notice, Offer, Part, Report, Session, Table};
use crate::text::{self, Text};

const MOST_STARS: u32 = 3 * BOARDS as u32;

pub struct Daily;

impl Behavior for Daily {
    fn card(&self, session: &Session) -> Card {
        let records = session.records();
        let (today, streak) = (records.day(session.today()), records.streak_of_days(session.today()));
        let with_streak =
            |progress| text::list("  ", [Some(progress), (streak > 0).then(|| text::days_of_streak(streak))]);
        let progress = match today.finished() {
            0 => Notice::good(with_streak(text::daily_is_new())),
            BOARDS => Notice::quiet(with_streak(text::daily_is_done(today.total()))),
            finished => Notice::quiet(with_streak(text::daily_is_begun(finished, BOARDS))),
        };
        Card { name: text::daily(), about: text::about_daily(), picture: Picture::Date, progress }
    }

    fn chooser(&self) -> Option<Chooser> {
        Some(Chooser::Calendar)
    }

    fn figures(&self, session: &Session) -> Vec<(Text, Text)> {
        let records = session.records();
        vec![
            (text::days_played(), text::plain(records.days_completed())),
            (text::streak(), text::plain(records.streak_of_days(session.today()))),
            (text::best_streak(), text::plain(records.best_streak_of_days())),
        ]
    }

    fn record(&self, session: &mut Session) -> Option<NewBest> {
        let (date, level) = session.deal().place.date().zip(session.deal().place.level())?;
        let today = session.today();
        session.enter_result(Table::of_daily(date, level));
        session.records_mut().note_day(date, today);
        None
    }

    fn title(&self, session: &Session, size: Option<Text>) -> Option<Text> {
        Some(text::list(
            " - ",
            [Some(session.deal().place.date().map_or_else(text::daily, text::title_daily)), size],
        ))
    }

    fn label(&self, session: &Session) -> Option<Text> {
        Some(
            session
                .deal()
                .place
                .level()
                .map_or_else(text::practice, |level| text::daily_place(level.number(), BOARDS)),
        )
    }

    fn report(&self, session: &Session, board: Report) -> Report {
        let Some(date) = session.deal().place.date().filter(|_| session.is_last_level()) else {
            return board;
        };
        let records = session.records();
        let day = records.day(date);
        let part =
            |level: Level| (board_name(level), day.stars[level.index()].map_or(Part::NotPlayed, Part::Stars));
        Report {
            headline: text::daily_done(),
            stars: None,
            parts: levels().map(part).collect(),
            figures: Box::new(move |_| figures(date, day)),
            remark: Some(if day.on_time {
                Notice::success(text::come_back_tomorrow(records.streak_of_days(session.today())))
            } else {
                Notice::plain(text::not_in_the_streak())
            }),
            onward: Offer::Chooser,
            other: Offer::Share(date),
            ..board
        }
    }
}

pub fn figures(date: Date, day: Day) -> Text {
    match day.finished() {
        0 => text::day_not_played(date),
        BOARDS => text::day_stars(date, day.total(), MOST_STARS),
        finished => text::day_boards(date, finished, BOARDS),
    }
}

fn board_name(level: Level) -> Text {
    if level.index() + 1 < BOARDS { text::daily_strip(level.number()) } else { text::grid() }
}

/// A day's result for others to read. It gives away no board and no move.
pub fn share(date: Date, day: Day) -> Text {
    let board = |level: Level| {
        let count = day.stars[level.index()].map(|stars| usize::from(stars.count()));
        let stars = count.map(|count| text::plain("★".repeat(count) + &"☆".repeat(3 - count)));
        text::share_board(board_name(level), stars.unwrap_or_else(text::not_played))
    };
    text::list("\n", [text::share_day(date, day.total(), MOST_STARS)].into_iter().chain(levels().map(board)))
}
