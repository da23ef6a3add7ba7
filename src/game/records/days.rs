//! The results of the daily boards, and the streak.

use std::collections::BTreeMap;
use std::iter::successors;

use jiff::civil::Date;

use crate::game::dealer::daily;
use crate::game::{Level, Stars};

/// A clock that goes back by more days than this was wrong before, and is believed now.
const MOST_DAYS_SET_BACK: i64 = 7;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Day {
    /// Of each board's first finish.
    pub stars: [Option<Stars>; daily::BOARDS],
    /// Whether all were finished in time for the streak.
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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Days {
    pub(in crate::game) played: BTreeMap<Date, Day>,
    /// The latest date that the game has run on. Setting the clock back does not lower it.
    pub(in crate::game) latest: Date,
}

impl Days {
    pub fn get(&self, date: Date) -> Day {
        self.played.get(&date).copied().unwrap_or_default()
    }

    pub fn completed(&self) -> usize {
        self.played.values().filter(|day| day.is_complete()).count()
    }

    /// Today does not end the streak until it is over.
    pub fn streak(&self) -> usize {
        self.streak_until(self.latest).max(self.latest.yesterday().map_or(0, |date| self.streak_until(date)))
    }

    pub fn best_streak(&self) -> usize {
        let ends = self.played.keys().filter(|date| !self.is_followed(**date));
        ends.map(|&date| self.streak_until(date)).max().unwrap_or(0)
    }

    fn streak_until(&self, last: Date) -> usize {
        successors(Some(last), |date| date.yesterday().ok())
            .take_while(|&date| self.get(date).on_time)
            .count()
    }

    fn is_followed(&self, date: Date) -> bool {
        date.tomorrow().is_ok_and(|next| self.get(next).on_time)
    }

    pub(in crate::game) fn see(&mut self, today: Date) {
        if !(0..=MOST_DAYS_SET_BACK).contains(&days_between(today, self.latest)) {
            self.latest = today;
        }
    }

    /// A day is on time if it was opened on its date and finished by the next, so midnight may pass
    /// during play. No day joins a streak that has already started after it.
    pub(in crate::game) fn finish(&mut self, date: Date, level: Level, opened: Date, stars: Stars) {
        let is_in_time = opened == date && days_between(date, self.latest) <= 1 && !self.is_followed(date);
        let day = self.played.entry(date).or_default();
        if let Some(first @ None) = day.stars.get_mut(level.index()) {
            *first = Some(stars);
            day.on_time = is_in_time && day.is_complete();
        }
    }

    pub(super) fn take_in(&mut self, earlier: &Self) {
        self.latest = self.latest.max(earlier.latest);
        for (&date, first) in &earlier.played {
            let day = self.played.entry(date).or_default();
            day.stars = std::array::from_fn(|index| first.stars[index].or(day.stars[index]));
            day.on_time |= first.on_time;
        }
    }
}

fn days_between(earlier: Date, later: Date) -> i64 {
    later.duration_since(earlier).as_hours() / 24
}
