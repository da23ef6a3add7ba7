//! The results of one table of the records, and what they add up to.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::game::run::Tally;
use crate::game::{Id, Outcome, Stars};
use crate::rules::Score;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Facts {
    /// One for each board, in the order in which they were first finished.
    pub results: Vec<BoardResult>,
    /// One for each whole run without hints, the best first.
    pub runs: Vec<RunResult>,
    /// The best games of Tide, the best first.
    pub tides: Vec<TideResult>,
    /// For each save of an older format, which kept no results: what it had counted.
    pub carried: BTreeMap<Id, Totals>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardResult {
    pub id: Id,
    pub first: Outcome,
    /// The first finish, raised by each later one without hints.
    pub best: Outcome,
    /// Whether the carried totals have counted its first finish.
    pub is_carried: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunResult {
    pub id: Id,
    pub tally: Tally,
}

/// More waves are better, and then a higher score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TideResult {
    pub waves: u32,
    pub score: Score,
    pub id: Id,
}

impl TideResult {
    /// How many the records keep.
    pub const KEPT: usize = 5;
}

/// A board with hints counts for `stars_with_hints` alone, and ends the streak. Of two totals of the same
/// save, the later is the greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Totals {
    pub wins: u32,
    pub at_par: u32,
    pub score: Score,
    pub stars: Stars,
    pub stars_with_hints: Stars,
    /// Boards in a row whose first finish was at par.
    pub streak: u32,
    pub best_streak: u32,
}

impl Totals {
    fn of(outcome: Outcome) -> Self {
        let Outcome { is_won, stars, score, hinted } = outcome;
        let any = Self { stars_with_hints: stars, ..Self::default() };
        if hinted {
            any
        } else {
            Self { wins: is_won.into(), at_par: (stars == Stars::THREE).into(), score, stars, ..any }
        }
    }

    fn plus(self, other: Self) -> Self {
        Self {
            wins: self.wins.saturating_add(other.wins),
            at_par: self.at_par.saturating_add(other.at_par),
            score: self.score.max(other.score),
            stars: self.stars.max(other.stars),
            stars_with_hints: self.stars_with_hints.max(other.stars_with_hints),
            streak: self.streak.max(other.streak),
            best_streak: self.best_streak.max(other.best_streak),
        }
    }

    fn after(self, result: &BoardResult) -> Self {
        let (first, best) = (Self::of(result.first), Self::of(result.best));
        if result.is_carried {
            let (wins, at_par) =
                (best.wins.saturating_sub(first.wins), best.at_par.saturating_sub(first.at_par));
            return self.plus(Self { wins, at_par, ..best });
        }
        let streak = if first.at_par > 0 { self.streak.saturating_add(1) } else { 0 };
        Self { streak, best_streak: self.best_streak.max(streak), ..self.plus(best) }
    }
}

impl BoardResult {
    fn raise(&mut self, later: Outcome) {
        if !later.hinted {
            self.best.is_won |= later.is_won;
            self.best.stars = self.best.stars.max(later.stars);
            self.best.score = self.best.score.max(later.score);
        }
    }
}

impl Facts {
    pub fn totals(&self) -> Totals {
        self.results
            .iter()
            .fold(self.carried.values().copied().fold(Totals::default(), Totals::plus), Totals::after)
    }

    pub(in crate::game) fn enter(&mut self, id: Id, outcome: Outcome) {
        match self.results.iter_mut().rfind(|result| result.id == id) {
            Some(result) => result.raise(outcome),
            None => self.results.push(BoardResult { id, first: outcome, best: outcome, is_carried: false }),
        }
    }

    /// A run that was undone and finished again keeps its better total.
    pub(in crate::game) fn enter_run(&mut self, run: RunResult) {
        rank(&mut self.runs, run, |run| run.id, |run| run.tally.total);
    }

    pub(in crate::game) fn enter_tide(&mut self, game: TideResult) {
        rank(&mut self.tides, game, |game| game.id, |&game| game);
        self.tides.truncate(TideResult::KEPT);
    }

    pub(super) fn take_in(&mut self, earlier: &Self) {
        let indices: BTreeMap<_, _> = earlier.results.iter().map(|result| result.id).zip(0..).collect();
        for own in std::mem::replace(&mut self.results, earlier.results.clone()) {
            match indices.get(&own.id) {
                Some(&index) => self.results[index].raise(own.best),
                None => self.results.push(own),
            }
        }
        earlier.runs.iter().for_each(|&run| self.enter_run(run));
        earlier.tides.iter().for_each(|&game| self.enter_tide(game));
        for (&save, &totals) in &earlier.carried {
            self.carried.entry(save).and_modify(|own| *own = totals.max(*own)).or_insert(totals);
        }
    }
}

/// Puts `new` among `results`, which have the best first. Of two with the same id, only the better is kept.
fn rank<T, Merit: Ord>(results: &mut Vec<T>, new: T, id: fn(&T) -> Id, merit: fn(&T) -> Merit) {
    results.retain(|known| id(known) != id(&new) || merit(known) >= merit(&new));
    if results.iter().all(|known| id(known) != id(&new)) {
        results.push(new);
        results.sort_by_key(|result| Reverse(merit(result)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn run(id: u32, total: u32) -> RunResult {
        RunResult { id: Id(id), tally: Tally { total: Score(total), cleared: 0 } }
    }

    /// Each finish is a board's number and its stars. Two stars or more are a win, worth ten points each.
    fn played(finishes: &[(u32, u8)]) -> Facts {
        let mut facts = Facts::default();
        for &(id, stars) in finishes {
            let score = Score(10 * u32::from(stars));
            facts.enter(
                Id(id),
                Outcome { is_won: stars > 1, stars: Stars::clamped(stars), score, hinted: false },
            );
        }
        facts
    }

    fn counts(facts: &Facts) -> [u32; 5] {
        let Totals { wins, at_par, score, streak, best_streak, .. } = facts.totals();
        [wins, at_par, score.0, streak, best_streak]
    }

    #[test]
    fn each_run_is_kept_once_with_its_best_total() {
        let mut facts = Facts::default();
        for (id, total) in [(1, 10), (2, 60), (3, 30), (1, 70), (2, 20), (3, 30)] {
            facts.enter_run(run(id, total));
        }
        assert_eq!(facts.runs, [run(1, 70), run(2, 60), run(3, 30)]);
    }

    #[test]
    fn the_five_best_games_of_tide_are_kept_once_each_by_waves_and_then_by_score() {
        let (mut facts, mut earlier) = (Facts::default(), Facts::default());
        for (id, waves, score) in
            [(1, 9, 900), (2, 30, 10), (3, 30, 20), (4, 12, 0), (5, 11, 0), (6, 10, 0), (2, 8, 0)]
        {
            earlier.enter_tide(TideResult { waves, score: Score(score), id: Id(id) });
            facts.take_in(&earlier);
        }
        assert_eq!(facts.tides.iter().map(|game| game.id.0).collect::<Vec<_>>(), [3, 2, 4, 5, 6]);
    }

    #[test]
    fn a_later_finish_can_raise_a_result_but_only_the_first_is_in_the_streak() {
        assert_eq!(
            counts(&played(&[(1, 3), (2, 3), (3, 1), (3, 3), (3, 0), (4, 3), (1, 1)])),
            [4, 4, 30, 1, 2]
        );
    }

    #[test]
    fn a_save_is_taken_in_once_with_its_results_before_the_later_ones() {
        let (mut later, mut earlier) = (played(&[(1, 2), (1, 3), (3, 3)]), played(&[(1, 2), (2, 2)]));
        earlier.enter_run(run(1, 10));
        for (facts, wins) in [(&mut later, 5), (&mut earlier, 7)] {
            facts.carried.insert(Id(9), Totals { wins, ..Totals::default() });
        }
        for _ in 0..2 {
            later.take_in(&earlier);
            assert_eq!((counts(&later), &later.runs), ([10, 2, 30, 1, 1], &earlier.runs));
        }
    }

    #[test]
    fn carried_totals_go_on_and_their_boards_count_once() {
        let mut facts = played(&[(1, 2), (2, 3), (1, 3), (3, 3)]);
        facts.results[..2].iter_mut().for_each(|result| result.is_carried = true);
        facts
            .carried
            .insert(Id(9), Totals { wins: 6, at_par: 4, streak: 2, best_streak: 2, ..Totals::default() });
        assert_eq!(counts(&facts), [7, 6, 30, 3, 3]);
    }
}
