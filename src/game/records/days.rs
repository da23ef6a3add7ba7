//! The days of the Daily, and their streak. Only the clock at a day's moves is asked.

use std::iter::successors;

use jiff::civil::Date;

use super::{Records, Table};
use crate::game::dealer::daily;
use crate::game::{Level, Mode, Stars};

/// The earliest dates on which a move of a day was played, and on which all its boards were finished.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Dates {
    pub begun: Option<Date>,
    pub finished: Option<Date>,
}

impl Dates {
    /// A day is on time if it is finished on its date, or begun on its date and finished on the next.
    /// After a flight west, that date may seem to be still ahead.
    fn are_on_time(self, date: Date) -> bool {
        let was_begun = self.begun.is_some_and(|begun| begun <= date);
        self.finished
            .is_some_and(|end| end <= date || (was_begun && end.yesterday().is_ok_and(|eve| eve == date)))
    }

    pub(super) fn take_in(&mut self, other: Self) {
        self.begun = self.begun.into_iter().chain(other.begun).min();
        self.finished = self.finished.into_iter().chain(other.finished).min();
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Day {
    /// Of each board's first finish.
    pub stars: [Option<Stars>; daily::BOARDS],
    pub is_begun: bool,
    /// Whether it is in a streak.
    pub on_time: bool,
}

impl Day {
    pub fn first_unfinished(&self) -> Option<Level> {
        daily::levels().find(|level| self.stars[level.index()].is_none())
    }

    pub fn is_complete(&self) -> bool {
        self.first_unfinished().is_none()
    }

    pub fn finished(&self) -> usize {
        self.stars.iter().flatten().count()
    }

    pub fn total(&self) -> u32 {
        Stars::total(self.stars.into_iter().flatten())
    }
}

impl Table {
    pub fn of_daily(date: Date, level: Level) -> Self {
        Self::new(Mode::Daily, &[&date, &level])
    }
}

impl Records {
    pub fn day(&self, date: Date) -> Day {
        let Some(dates) = self.days.get(&date) else { return Day::default() };
        let stars = std::array::from_fn(|index| {
            let table = Table::of_daily(date, Level::numbered(index as u8 + 1));
            self.facts(&table).results.first().map(|result| result.first.stars)
        });
        Day { stars, is_begun: true, on_time: dates.are_on_time(date) }
    }

    pub fn days_completed(&self) -> usize {
        self.days.keys().filter(|&&date| self.day(date).is_complete()).count()
    }

    /// Yesterday, if it is unfinished and finishing it today would add it to the streak.
    pub fn day_to_save(&self, today: Date) -> Option<Date> {
        let yesterday = today.yesterday().ok().filter(|&date| !self.day(date).is_complete())?;
        Dates { finished: Some(today), ..*self.days.get(&yesterday)? }
            .are_on_time(yesterday)
            .then_some(yesterday)
    }

    /// A day does not end the streak while it can still be finished in time.
    pub fn streak_of_days(&self, today: Date) -> usize {
        let first_open = self.day_to_save(today).unwrap_or(today);
        let ends = [first_open.yesterday(), Ok(today), today.tomorrow()];
        ends.into_iter().flatten().map(|last| self.streak_until(last)).max().unwrap_or(0)
    }

    pub fn best_streak_of_days(&self) -> usize {
        let ends = self.days.keys().filter(|date| !date.tomorrow().is_ok_and(|next| self.is_on_time(next)));
        ends.map(|&last| self.streak_until(last)).max().unwrap_or(0)
    }

    fn streak_until(&self, last: Date) -> usize {
        successors(Some(last), |date| date.yesterday().ok()).take_while(|&date| self.is_on_time(date)).count()
    }

    fn is_on_time(&self, date: Date) -> bool {
        self.days.get(&date).is_some_and(|dates| dates.are_on_time(date))
    }

    /// Notes that a move has been played `today` on one of the boards of `date`.
    pub(in crate::game) fn note_day(&mut self, date: Date, today: Date) {
        let is_complete = self.day(date).is_complete();
        self.days
            .entry(date)
            .or_default()
            .take_in(Dates { begun: Some(today), finished: is_complete.then_some(today) });
    }
}
