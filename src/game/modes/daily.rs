//! The Daily: four boards a day, the same for everyone. The first finish of each counts.

use jiff::civil::Date;

use super::{Behavior, Card, Chooser, Level, Mode, Picture};
pub use crate::game::dealer::daily::BOARDS;
use crate::game::dealer::daily::{levels, params};
use crate::game::{
    Day, Key, NewBest, Notice, Offer, Order, Part, Place, Plan, Report, Session, Slot, Source, Table,
};
use crate::rules::Puzzle;
use crate::text::{self, Text};

const LAST: Level = Level::numbered(BOARDS as u8);
const MOST_STARS: u32 = 3 * BOARDS as u32;

pub struct Daily;

/// It is the same for everyone, so a seed does not keep it out of the records.
fn board(session: &Session, date: Date, level: Level) -> Plan {
    let plan = session.plan(Slot { mode: Mode::Daily, key: Key::Day(date, level) }, params(date, level));
    Plan { source: Source::Dealt, fixed: Some(Order::Daily { date, level }), ..plan }
}

/// The first board of `date` that has no result, or else its very first.
pub fn plan(session: &Session, date: Date) -> Plan {
    board(session, date, session.records().day(date).first_unfinished().unwrap_or_default())
}

/// Each day is spent in another place.
fn place_of(date: Date) -> Place {
    Place(date.day_of_year().unsigned_abs().into())
}

fn in_play(session: &Session) -> Option<(Date, Level)> {
    session.slot().date().zip(session.slot().level())
}

/// Whether the board in play has a result that counts, and that is not the one that it shows.
fn is_a_later_try(session: &Session) -> bool {
    let counted = in_play(session).and_then(|(date, level)| session.records().day(date).stars[level.index()]);
    counted.is_some() && counted != session.history().outcome().map(|outcome| outcome.stars)
}

impl Behavior for Daily {
    fn read_key(&self, key: &str) -> Option<Key> {
        let (date, number) = key.split_once('/')?;
        Some(Key::Day(date.parse().ok()?, levels().find(|level| level.to_string() == number)?))
    }

    fn has(&self, _: Puzzle) -> bool {
        true
    }

    /// A day that is done opens on its last board, which has the results.
    fn opening(&self, session: &Session) -> Plan {
        let (today, last) = (session.today(), board(session, session.today(), LAST));
        let is_done =
            session.records().day(today).is_complete() && session.profile().game(last.slot).is_some();
        if is_done { last } else { plan(session, today) }
    }

    fn following(&self, session: &Session) -> Option<Plan> {
        let (date, level) = in_play(session)?;
        (level < LAST).then(|| board(session, date, level.next()))
    }

    /// A date's boards are fixed, so Reset deals one like them, for practice.
    fn again(&self, session: &Session) -> Plan {
        Plan {
            slot: Slot { mode: Mode::Practice, key: Key::Board(session.deal().id) },
            ..session.plan_alike()
        }
    }

    fn upcoming(&self, session: &Session) -> Option<Plan> {
        self.following(session).and(session.slot().date()).map(|date| board(session, date, LAST))
    }

    fn card(&self, session: &Session) -> Card {
        let records = session.records();
        let (today, streak) = (records.day(session.today()), records.streak_of_days(session.today()));
        let with_streak =
            |progress| text::list("  ", [Some(progress), (streak > 0).then(|| text::days_of_streak(streak))]);
        let progress = match today.finished() {
            _ if records.day_to_save(session.today()).is_some() => {
                Notice::good(text::yesterday_can_be_saved())
            }
            0 => Notice::good(with_streak(text::daily_is_new())),
            BOARDS => Notice::quiet(with_streak(text::daily_is_done(today.total()))),
            finished => Notice::quiet(with_streak(text::daily_is_begun(finished, BOARDS))),
        };
        let badge =
            if today.finished() == 0 { text::badge_new() } else { text::part_of(today.finished(), BOARDS) };
        Card {
            name: text::daily(),
            about: text::about_daily(),
            picture: Picture::Date(place_of(session.today())),
            badge,
            progress,
        }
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
        let (date, level) = in_play(session)?;
        let today = session.today();
        session.enter_result(Table::of_daily(date, level));
        session.records_mut().note_day(date, today);
        None
    }

    fn title(&self, session: &Session, size: Option<Text>) -> Option<Text> {
        Some(text::list(
            " - ",
            [Some(session.slot().date().map_or_else(text::daily, text::title_daily)), size],
        ))
    }

    fn label(&self, session: &Session) -> Option<Text> {
        let (_, level) = in_play(session)?;
        Some(if is_a_later_try(session) {
            text::practice()
        } else {
            text::daily_place(level.number(), BOARDS)
        })
    }

    fn detail(&self, session: &Session) -> Option<Text> {
        session.slot().date().map(text::plain)
    }

    fn place(&self, session: &Session) -> Place {
        place_of(session.slot().date().unwrap_or(session.today()))
    }

    fn report(&self, session: &Session, board: Report) -> Report {
        let Some(date) = session.slot().date().filter(|_| session.is_last_level()) else {
            return if is_a_later_try(session) { board.unkept(text::practice_is_not_kept()) } else { board };
        };
        let records = session.records();
        let (day, streak) = (records.day(date), records.streak_of_days(session.today()));
        let part =
            |level: Level| (board_name(level), day.stars[level.index()].map_or(Part::NotPlayed, Part::Stars));
        Report {
            headline: text::daily_done(),
            stars: None,
            parts: levels().map(part).collect(),
            figures: Box::new(move |_| figures(date, day)),
            remark: Some(match (day.on_time, records.day(session.today()).is_complete()) {
                (false, _) => Notice::plain(text::not_in_the_streak()),
                (true, false) => Notice::success(text::today_is_waiting(streak)),
                (true, true) => Notice::success(text::come_back_tomorrow(streak)),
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
    if level < LAST { text::daily_strip(level.number()) } else { text::grid() }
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

/// What follows the `#` in a link to a day's boards.
pub fn fragment(date: Date) -> String {
    format!("{}/{date}", Mode::Daily.key())
}

/// The day that a link leads to. One with no date leads to the latest.
pub fn read_fragment(fragment: &str) -> Option<Date> {
    match fragment.strip_prefix(Mode::Daily.key())? {
        "" => Some(Date::MAX),
        rest => rest.strip_prefix('/')?.parse().ok(),
    }
}
