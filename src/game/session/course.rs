//! Which board comes when: the first of a mode, the one after this, and the one that Reset deals.

use jiff::civil::Date;

use super::{Command, Order, Session};
use crate::game::dealer::{Dealt, daily};
use crate::game::modes::Course;
use crate::game::run::{Run, Tally};
use crate::game::{Deal, GridParams, History, Id, Level, Mode, Params, Place, Source, StripParams};
use crate::rules::Board;

/// All about a deal but its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub mode: Mode,
    pub params: Params,
    pub place: Place,
    pub source: Source,
    /// Whether no board at all is better than one that may have no clear.
    pub must_be_fair: bool,
}

impl Plan {
    pub fn into_deal(self, order: Order, Dealt { board, par }: Dealt) -> Deal {
        let params = match (self.params, &board) {
            // Twists that allow no deal have given way to the plain rules.
            (Params::Strip(asked), Board::Strip(strip)) if asked.rules != *strip.rules() => {
                Params::Strip(StripParams::PLAIN)
            }
            (params, _) => params,
        };
        let id = Id::named(&format!("{} {board}", order.name()));
        Deal { id, board, par, params, place: self.place, source: self.source }
    }
}

impl Session {
    fn single(&self, mode: Mode, params: Params) -> Plan {
        Plan { mode, params, place: Place::Single, source: self.source, must_be_fair: false }
    }

    pub(super) fn order(&self, plan: &Plan) -> Order {
        match plan.place {
            Place::Day { date, level, .. } => Order::Daily { date, level },
            _ => self.queue.order(plan.params),
        }
    }

    pub(super) fn plan_for(&self, command: Command) -> Option<Plan> {
        match command {
            Command::StartLevel(mode, level) => Some(self.level(mode, level)),
            Command::StartCustom(params) => Some(self.chosen(params)),
            _ => None,
        }
    }

    /// The board with which a mode starts.
    pub(super) fn opening(&self, mode: Mode) -> Plan {
        match mode.course() {
            Course::Endless(params) => self.single(mode, params),
            Course::Levels => self.level(mode, self.records().reached(mode)),
            Course::Run => self.level(mode, Level::FIRST),
            Course::Days => self.day(self.today),
            Course::Chosen => self.single(mode, Params::Grid(self.custom())),
        }
    }

    pub(super) fn chosen(&self, params: GridParams) -> Plan {
        Plan { must_be_fair: true, ..self.single(Mode::Custom, Params::Grid(params)) }
    }

    /// A level by itself, or a new run from there.
    pub(super) fn level(&self, mode: Mode, level: Level) -> Plan {
        let Some(params) = mode.params(level) else { return self.opening(mode) };
        let params = params.with_difficulty(self.options().difficulty);
        let id = Id::named(&format!("{} run {level} {}", mode.key(), self.queue.order(params).name()));
        let run = Run { id, first: level, forgotten: Tally::default() };
        let place = if mode.is_run() { Place::Run(run, level) } else { Place::Level(level) };
        Plan { place, ..self.single(mode, params) }
    }

    /// The first board of `date` that has no result yet.
    pub(super) fn day(&self, date: Date) -> Plan {
        let level = self.profile.records.day(date).first_unfinished().unwrap_or_default();
        daily_board(date, level, self.today)
    }

    /// The last of today's boards, or of the day in play. It is the one that takes time to deal.
    pub(super) fn daily_grid(&self) -> Option<Plan> {
        let Place::Day { date, level, opened } = self.deal().place else { return None };
        daily::levels().last().filter(|&last| level < last).map(|last| daily_board(date, last, opened))
    }

    /// What Reset deals. A date's boards are fixed, so there it deals one like them, for practice.
    pub(super) fn again(&self) -> Plan {
        let deal = self.deal();
        let like_it = self.single(self.mode(), deal.params);
        match deal.place {
            Place::Run(..) => Plan { place: deal.place, source: deal.source.max(self.source), ..like_it },
            Place::Level(_) => Plan { place: deal.place, ..like_it },
            Place::Single | Place::Day { .. } => like_it,
        }
    }

    /// The next level, if there is one.
    pub(super) fn following(&self) -> Option<Plan> {
        let (deal, mode) = (self.deal(), self.mode());
        match deal.place {
            Place::Single => None,
            Place::Level(level) => mode.params(level.next()).map(|_| self.level(mode, level.next())),
            Place::Run(run, level) => Some(Plan {
                params: mode.params(level.next())?.with_difficulty(deal.params.difficulty()),
                place: Place::Run(run, level.next()),
                ..self.again()
            }),
            Place::Day { date, level, opened } => {
                daily::levels().find(|&later| later > level).map(|later| daily_board(date, later, opened))
            }
        }
    }

    /// The parameters of the next level, if there is one.
    pub fn next_level(&self) -> Option<Params> {
        self.following().map(|plan| plan.params)
    }

    /// Whether the board in play is the last of a run, a day or the Journey.
    pub fn is_last_level(&self) -> bool {
        self.deal().place != Place::Single && self.following().is_none()
    }

    /// Whether Redo leads to the next level, which was reached before and then undone.
    pub(super) fn is_next_board_ahead(&self) -> bool {
        let ahead = self.history().deal_ahead().map(|deal| deal.place);
        ahead.is_some() && ahead == self.following().map(|plan| plan.place)
    }

    /// Whether the board is finished, and what comes next comes by itself: the results of a lost last
    /// board, or the next level of a run. That must never cost what there is to redo.
    pub fn goes_on_by_itself(&self) -> bool {
        let has_next_level = self.deal().place.run().is_some()
            && self.following().is_some()
            && (self.history().ahead().is_none() || self.is_next_board_ahead());
        self.onward() == Command::ShowResults || (has_next_level && self.check(Command::Next).is_ok())
    }

    /// Whether a daily game should make way for today's. An unfinished one stays if it
    /// was opened today, or if midnight has interrupted it.
    pub(super) fn is_outdated(&self, history: &History) -> bool {
        let Place::Day { date, level, opened } = history.deal().place else { return false };
        let is_begun = level > Level::FIRST || history.standing().moves > 0;
        let is_interrupted = is_begun && opened.tomorrow().is_ok_and(|next| next == self.today);
        let is_wanted =
            (opened >= self.today || is_interrupted) && !self.profile.records.day(date).is_complete();
        date > self.today || (date < self.today && !is_wanted)
    }

    /// A grid with the shape of a level goes on as a run, and any other board stands by itself.
    pub(super) fn loaded(&self, board: Board) -> Deal {
        let (id, shape) = (Id::named(&board.to_string()), board.as_grid().map(|grid| grid.shape()));
        let run = |first| Run { id: Id::named(&format!("run {board}")), first, forgotten: Tally::default() };
        let level = Mode::Grid.levels().find(|&level| Mode::Grid.shape(level) == shape);
        let place = level.map_or(Place::Single, |level| Place::Run(run(level), level));
        let params = Params::like(&board, self.options().difficulty);
        let Dealt { board, par } = Dealt::new(board);
        Deal { id, board, par, params, place, source: Source::Loaded }
    }
}

/// It is the same for everyone, so a seed does not keep it out of the records.
fn daily_board(date: Date, level: Level, opened: Date) -> Plan {
    let (params, place) = (daily::params(date, level), Place::Day { date, level, opened });
    Plan { mode: Mode::Daily, params, place, source: Source::Dealt, must_be_fair: false }
}
