//! A game while the program runs. It applies commands, and returns what has happened.

mod course;
mod event;
mod help;
mod launch;
mod queue;

use std::sync::Arc;

use jiff::civil::Date;
pub use launch::Start;
pub use queue::Order;

use super::dealer::{Dealt, NoFairDeal};
use super::hint::KnownClears;
use super::{
    Behavior, Deal, Difficulty, GridParams, History, Level, Mode, Options, Place, Profile, Records, Setting,
    Source, Table,
};
use crate::rules::{Board, Move, Puzzle, Status};
use crate::text::{self, Text};
pub use course::Plan;
pub use event::{Change, Command, Event};
use queue::DealQueue;

pub struct Session {
    /// It has at least one game, and the first is in play.
    profile: Profile,
    queue: DealQueue,
    known_clears: KnownClears,
    /// Of the boards that are dealt from now on.
    source: Source,
    /// From the command line. Unlike the option it is not saved.
    difficulty: Option<Difficulty>,
    today: Date,
}

impl Session {
    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    pub fn mode(&self) -> Mode {
        self.profile.games[0].mode
    }

    pub fn behavior(&self) -> &'static dyn Behavior {
        self.mode().behavior()
    }

    pub fn history(&self) -> &History {
        &self.profile.games[0].history
    }

    fn history_mut(&mut self) -> &mut History {
        &mut self.profile.games[0].history
    }

    pub fn deal(&self) -> &Deal {
        self.history().deal()
    }

    pub fn board(&self) -> &Board {
        self.history().board()
    }

    pub fn today(&self) -> Date {
        self.today
    }

    pub fn options(&self) -> Options {
        Options {
            difficulty: self.difficulty.unwrap_or(self.profile.options.difficulty),
            ..self.profile.options
        }
    }

    pub fn custom(&self) -> GridParams {
        self.profile
            .history_of(Mode::Custom)
            .and_then(|history| history.deal().params.as_grid())
            .unwrap_or(GridParams::CLASSIC)
    }

    pub fn records(&self) -> &Records {
        &self.profile.records
    }

    pub(super) fn records_mut(&mut self) -> &mut Records {
        Arc::make_mut(&mut self.profile.records)
    }

    /// Says why `command` cannot be carried out now, if it cannot.
    pub fn check(&self, command: Command) -> Result<(), Text> {
        let history = self.history();
        Err(match command {
            Command::Undo if history.behind().is_none() => text::nothing_to_undo(),
            Command::Redo if history.ahead().is_none() => text::nothing_to_redo(),
            Command::Hint | Command::Review if self.board().status() == Status::Won => text::is_already_won(),
            Command::Review if self.board().puzzle() != Puzzle::Grid => text::review_is_for_grids(),
            Command::Retry | Command::Rewind(_) | Command::Review if history.standing().moves == 0 => {
                text::no_move_yet()
            }
            Command::Next if self.board().status() == Status::Playing => text::not_finished(),
            Command::StartLevel(mode, level) if !self.records().is_open(mode, level) => {
                text::level_not_reached()
            }
            Command::OpenDay(date) if date > self.today => text::day_not_reached(),
            _ => return Ok(()),
        })
    }

    pub fn apply(&mut self, command: Command) -> Vec<Event> {
        let wish = matches!(command, Command::Hint | Command::Review).then_some(Event::HelpWanted);
        let events = match self.check(command) {
            Ok(()) => self.carry_out(command),
            Err(reason) => vec![Event::Refused(reason)],
        };
        wish.into_iter().chain(events).collect()
    }

    fn carry_out(&mut self, command: Command) -> Vec<Event> {
        match command {
            Command::Play(at) => self.play(at),
            Command::Undo => self.step(History::undo, Change::Undone),
            Command::Rewind(moves) => self.step(|history| history.rewind(moves), Change::Undone),
            Command::Redo => self.step(History::redo, Change::Redone),
            Command::Retry => self.step(History::retry, Change::Dealt),
            Command::Reset => self.start(self.again()),
            Command::Next if self.is_next_board_ahead() => self.step(History::redo, Change::Redone),
            Command::Next => self.start(self.following().unwrap_or_else(|| self.opening(self.mode()))),
            Command::ShowResults => vec![Event::Results],
            Command::Switch => self.resume(self.other_mode()),
            Command::Enter(mode) => self.enter(mode),
            Command::StartLevel(mode, level) => self.start(self.level(mode, level)),
            Command::OpenDay(date) => self.open_day(date),
            Command::StartCustom(params) => self.start(self.chosen(params)),
            Command::Hint => self.hint(),
            Command::ShowHint(hint) => self.show_hint(hint),
            Command::Review => self.review(),
            Command::Set(setting) => self.set(setting),
        }
    }

    /// What goes on from a finished board.
    pub fn onward(&self) -> Command {
        if self.is_last_level() && self.board().status() == Status::Stuck {
            Command::ShowResults
        } else {
            Command::Next
        }
    }

    fn play(&mut self, at: Move) -> Vec<Event> {
        let before = self.board().clone();
        if let Err(illegal) = self.history_mut().play(at) {
            return vec![Event::Refused(illegal.into())];
        }
        self.note_help();
        Change::Played { before, at, new_best: self.behavior().record(self) }.into()
    }

    /// Enters the board's result in `table`, if it has one and its deal counts.
    pub(super) fn enter_result(&mut self, table: Table) {
        if let Some(outcome) = self.history().outcome().filter(|_| self.deal().source == Source::Dealt) {
            let id = self.deal().id;
            self.records_mut().facts_mut(table).enter(id, outcome);
        }
    }

    /// Puts a board from outside into play, on top of the game of Strip or of Grid.
    pub fn load(&mut self, board: Board) -> Vec<Event> {
        let mode = main_mode(board.puzzle());
        self.resume(mode);
        let deal = self.loaded(board);
        self.profile.start(mode, deal);
        Change::Dealt.into()
    }

    fn set(&mut self, setting: Setting) -> Vec<Event> {
        self.profile.options = self.profile.options.with(setting);
        let mut events = vec![Event::OptionSet(setting)];
        if let Setting::Difficulty(_) = setting {
            self.difficulty = None;
            // A run that has not begun is not worth finishing at the old difficulty.
            events.extend(self.restart_runs(|history| {
                history.deal().place.level() == Some(Level::FIRST) && history.standing().moves == 0
            }));
        }
        events
    }

    pub fn set_today(&mut self, today: Date) {
        self.today = today;
    }

    /// What the dealer should work on, unless it has that already. `likely` is a command that the
    /// player may be about to give.
    pub fn next_order(&mut self, awaited: Option<Plan>, likely: Option<Command>) -> Option<Order> {
        let likely =
            likely.filter(|&command| self.check(command).is_ok()).and_then(|command| self.plan_for(command));
        let wanted = [awaited, likely, self.following(), self.daily_grid(), Some(self.again())];
        let orders = wanted.into_iter().flatten().map(|plan| self.order(&plan)).collect();
        self.queue.next_order(orders)
    }

    pub fn receive(&mut self, order: Order, dealt: Result<Dealt, NoFairDeal>) {
        self.queue.receive(order, dealt);
    }

    /// The Custom board that these parameters would deal next, if the dealer has answered.
    pub fn preview(&self, params: GridParams) -> Option<Result<Dealt, NoFairDeal>> {
        self.queue.peek(self.order(&self.chosen(params)))
    }

    fn step(&mut self, go: impl FnOnce(&mut History), change: Change) -> Vec<Event> {
        go(self.history_mut());
        change.into()
    }

    /// The mode that [`Command::Switch`] goes to.
    fn other_mode(&self) -> Mode {
        let puzzle = self.board().puzzle().other();
        let last_played = self.profile.games.iter().find(|game| game.history.board().puzzle() == puzzle);
        last_played.map_or(main_mode(puzzle), |game| game.mode)
    }

    fn enter(&mut self, mode: Mode) -> Vec<Event> {
        if self.profile.history_of(mode).is_some_and(|history| self.is_outdated(history)) {
            self.open_day(self.today)
        } else {
            self.resume(mode)
        }
    }

    fn resume(&mut self, mode: Mode) -> Vec<Event> {
        if mode == self.mode() {
            return vec![Event::Stayed];
        }
        if self.profile.history_of(mode).is_none() {
            return self.start(self.opening(mode));
        }
        self.profile.resume(mode);
        Change::Opened.into()
    }

    fn open_day(&mut self, date: Date) -> Vec<Event> {
        if self
            .profile
            .history_of(Mode::Daily)
            .is_some_and(|history| history.deal().place.date() == Some(date))
        {
            self.resume(Mode::Daily)
        } else {
            self.start(self.day(date))
        }
    }

    /// Deals a board, or says that it has to be waited for.
    pub fn start(&mut self, plan: Plan) -> Vec<Event> {
        let order = self.order(&plan);
        let (dealt, remark) = match self.queue.take(order) {
            None => return vec![Event::Awaits(plan)],
            Some(Ok(dealt)) => (dealt, None),
            // A shape that the player has chosen is refused. Reset must deal, so it deals what it can.
            Some(Err(NoFairDeal)) if plan.must_be_fair => return vec![Event::NoFairDeal],
            Some(Err(NoFairDeal)) => (order.deal_unchecked(), Some(Event::DealtUnchecked)),
        };
        let deal = plan.into_deal(order, dealt);
        if let (Place::Run(_, level), Source::Dealt | Source::Seeded) = (deal.place, deal.source) {
            self.records_mut().open(plan.mode, level);
        }
        self.profile.start(plan.mode, deal);
        self.note_help();
        [Event::Changed(Change::Dealt)].into_iter().chain(remark).collect()
    }

    /// Starts anew each run of another difficulty than the chosen one, if `may_restart` allows it.
    fn restart_runs(&mut self, may_restart: impl Fn(&History) -> bool) -> Option<Event> {
        let (difficulty, in_play) = (self.options().difficulty, self.mode());
        let differs =
            |history: &History| history.deal().params.difficulty() != difficulty && may_restart(history);
        let modes = self.profile.games.iter().filter(|game| game.mode.is_run() && differs(&game.history));
        let modes: Vec<_> = modes.map(|game| game.mode).collect();
        modes.iter().rev().for_each(|&mode| _ = self.start(self.opening(mode)));
        self.profile.resume(in_play);
        modes.contains(&in_play).then_some(Event::Changed(Change::Opened))
    }
}

/// The mode that takes the loaded boards of a puzzle.
fn main_mode(puzzle: Puzzle) -> Mode {
    match puzzle {
        Puzzle::Strip => Mode::Strip,
        Puzzle::Grid => Mode::Grid,
    }
}
