//! A game while the program runs. It carries out commands, and reports each change of board.

mod course;
mod launch;
mod queue;
mod scoring;

use jiff::civil::Date;
pub use launch::{Profile, Start};
pub use queue::Order;

use super::dealer::{Dealt, NoFairDeal};
use super::{
    Deal, Difficulty, Game, GridParams, History, Level, Mode, NewBest, Options, Params, Place, Records,
    Setting, Source,
};
use crate::rules::{Board, IllegalMove, Move, Puzzle, Status};
use crate::text::{self, Text};
use course::Request;
use queue::DealQueue;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Undo,
    Redo,
    /// Takes back so many moves at once.
    Rewind(usize),
    Retry,
    Reset,
    /// Goes on from a finished board.
    Next,
    /// Goes to the mode that was last played on the other puzzle.
    Switch,
    /// Goes to a mode's game in progress, or starts one.
    Enter(Mode),
    /// Starts a level, or a new run at that level.
    StartLevel(Mode, Level),
    OpenDay(Date),
    StartCustom(GridParams),
}

/// What has happened to the board in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Played {
        before: Board,
        at: Move,
        new_best: Option<NewBest>,
    },
    /// A board has come in afresh.
    Dealt,
    Undone,
    /// A board has come back as it was left, by Redo or a change of mode.
    Resumed,
}

pub struct Session {
    game: Game,
    /// The records of the copies that are running beside this one.
    elsewhere: Records,
    queue: DealQueue,
    /// Of the boards that are dealt from now on.
    source: Source,
    /// From the command line. Unlike the option it is not saved.
    difficulty: Option<Difficulty>,
    today: Date,
    /// The board that the player is waiting for.
    waiting: Option<Request>,
    change: Option<Change>,
    /// Parameters for which the dealer has just found no fair board.
    unfair: Option<Params>,
    is_unsaved: bool,
}

impl Session {
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn mode(&self) -> Mode {
        self.game.mode
    }

    pub fn history(&self) -> &History {
        &self.game.history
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
        Options { difficulty: self.difficulty.unwrap_or(self.game.options.difficulty), ..self.game.options }
    }

    pub fn custom(&self) -> GridParams {
        self.game.custom
    }

    /// The records of this game and of the copies beside it.
    pub fn records(&self) -> Records {
        self.game.records.merged(&self.elsewhere)
    }

    /// The parameters of the board that the player is waiting for.
    pub fn awaited(&self) -> Option<Params> {
        self.waiting.map(|request| request.params)
    }

    pub fn take_change(&mut self) -> Option<Change> {
        self.change.take()
    }

    pub fn take_unfair(&mut self) -> Option<Params> {
        self.unfair.take()
    }

    /// Whether the game has changed since this was last asked.
    pub fn take_unsaved(&mut self) -> bool {
        std::mem::take(&mut self.is_unsaved)
    }

    /// Says why `command` cannot be carried out now, if it cannot.
    pub fn check(&self, command: Command) -> Result<(), Text> {
        let history = self.history();
        Err(match command {
            Command::Undo if history.behind().is_none() => text::nothing_to_undo(),
            Command::Redo if history.ahead().is_none() => text::nothing_to_redo(),
            Command::Retry | Command::Rewind(_) if history.standing().moves == 0 => text::no_move_yet(),
            Command::Next if self.board().status() == Status::Playing => text::not_finished(),
            Command::StartLevel(mode, level) if level > self.reached(mode) => text::level_not_reached(),
            Command::OpenDay(date) if date > self.today => text::day_not_reached(),
            _ => return Ok(()),
        })
    }

    pub fn reached(&self, mode: Mode) -> Level {
        self.game.records.reached(mode).max(self.elsewhere.reached(mode))
    }

    pub fn run(&mut self, command: Command) -> Result<(), Text> {
        self.check(command)?;
        match command {
            Command::Undo => self.step(History::undo, Change::Undone),
            Command::Rewind(moves) => self.step(|history| history.rewind(moves), Change::Undone),
            Command::Redo => self.step(History::redo, Change::Resumed),
            Command::Retry => self.step(History::retry, Change::Dealt),
            Command::Reset => self.request(self.again()),
            Command::Next if self.is_next_board_ahead() => self.step(History::redo, Change::Resumed),
            Command::Next => self.request(self.following().unwrap_or_else(|| self.opening(self.mode()))),
            Command::Switch => self.resume(self.other_mode()),
            Command::Enter(mode) => self.enter(mode),
            Command::StartLevel(mode, level) => self.request(self.level(mode, level)),
            Command::OpenDay(date) => self.open_day(date),
            Command::StartCustom(params) => self.request(self.chosen(params)),
        }
        Ok(())
    }

    pub fn play(&mut self, at: Move) -> Result<(), IllegalMove> {
        let before = self.board().clone();
        self.game.history.play(at)?;
        let new_best = self.record_outcome();
        self.report(Change::Played { before, at, new_best });
        Ok(())
    }

    /// Puts a board from outside into play, on top of the game of Strip or of Grid.
    pub fn load(&mut self, board: Board) {
        let mode = main_mode(board.puzzle());
        self.resume(mode);
        let deal = self.loaded(board);
        self.game.start(mode, deal);
        self.report(Change::Dealt);
    }

    pub fn set(&mut self, setting: Setting) {
        self.game.options = self.game.options.with(setting);
        self.is_unsaved = true;
        if let Setting::Difficulty(_) = setting {
            self.difficulty = None;
            // A run that has not begun is not worth finishing at the old difficulty.
            self.restart_runs(|history| {
                history.deal().place.level() == Some(Level::FIRST) && history.standing().moves == 0
            });
        }
    }

    pub fn set_today(&mut self, today: Date) {
        let latest = self.game.records.days.latest;
        self.today = today;
        self.game.records.days.see(today);
        self.is_unsaved |= self.game.records.days.latest != latest;
    }

    pub fn stop_waiting(&mut self) {
        self.waiting = None;
    }

    /// What the dealer should work on, unless it has that already. `likely` is a command that the
    /// player may be about to give.
    pub fn next_order(&mut self, likely: Option<Command>) -> Option<Order> {
        let likely = likely
            .filter(|&command| self.check(command).is_ok())
            .and_then(|command| self.request_for(command));
        let wanted = [self.waiting, likely, self.following(), self.daily_grid(), Some(self.again())];
        let orders = wanted.into_iter().flatten().map(|request| self.order(&request)).collect();
        self.queue.next_order(orders)
    }

    pub fn receive(&mut self, order: Order, dealt: Result<Dealt, NoFairDeal>) {
        self.queue.receive(order, dealt);
        if let Some(request) = self.waiting {
            self.request(request);
        }
    }

    /// The Custom board that these parameters would deal next, if the dealer has answered.
    pub fn preview(&self, params: GridParams) -> Option<Result<Dealt, NoFairDeal>> {
        self.queue.peek(self.order(&self.chosen(params)))
    }

    fn step(&mut self, go: impl FnOnce(&mut History), change: Change) {
        go(&mut self.game.history);
        self.report(change);
    }

    fn report(&mut self, change: Change) {
        (self.change, self.waiting, self.is_unsaved) = (Some(change), None, true);
    }

    /// The mode that [`Command::Switch`] goes to.
    fn other_mode(&self) -> Mode {
        let puzzle = self.board().puzzle().other();
        let last_played = self.game.histories().find(|(_, history)| history.board().puzzle() == puzzle);
        last_played.map_or(main_mode(puzzle), |(mode, _)| mode)
    }

    fn enter(&mut self, mode: Mode) {
        if self.game.history_of(mode).is_some_and(|history| self.is_outdated(history)) {
            self.open_day(self.today);
        } else {
            self.resume(mode);
        }
    }

    fn resume(&mut self, mode: Mode) {
        if self.game.history_of(mode).is_some() {
            self.game.resume(mode);
            self.report(Change::Resumed);
        } else {
            self.request(self.opening(mode));
        }
    }

    fn open_day(&mut self, date: Date) {
        if self.game.history_of(Mode::Daily).is_some_and(|history| history.deal().place.date() == Some(date))
        {
            self.resume(Mode::Daily);
        } else {
            self.request(self.day(date));
        }
    }

    /// Starts the board at once if it is ready, and else when it comes.
    fn request(&mut self, request: Request) {
        self.waiting = Some(request);
        let order = self.order(&request);
        let Some(dealt) = self.queue.take(order) else { return };
        self.waiting = None;
        self.unfair = dealt.is_err().then_some(request.params);
        // A shape that the player has chosen is refused. Reset must deal, so it deals what it can.
        if let Some(dealt) = dealt.ok().or_else(|| (!request.must_be_fair).then(|| order.deal_unchecked())) {
            self.start(request, request.into_deal(order, dealt));
        }
    }

    fn start(&mut self, request: Request, deal: Deal) {
        if let (Place::Run(_, level), Source::Dealt | Source::Seeded) = (deal.place, deal.source) {
            self.game.records.reach(request.mode, level);
        }
        if let (Mode::Custom, Params::Grid(params)) = (request.mode, request.params) {
            self.game.custom = params;
        }
        self.game.start(request.mode, deal);
        self.report(Change::Dealt);
    }

    /// Starts anew each run of another difficulty than the chosen one, if `may_restart` allows it.
    fn restart_runs(&mut self, may_restart: impl Fn(&History) -> bool) {
        let (difficulty, in_play) = (self.options().difficulty, self.mode());
        let differs =
            |history: &History| history.deal().params.difficulty() != difficulty && may_restart(history);
        let modes = self.game.histories().filter(|(mode, history)| mode.is_run() && differs(history));
        let modes: Vec<_> = modes.map(|(mode, _)| mode).collect();
        modes.iter().rev().for_each(|&mode| self.request(self.opening(mode)));
        self.game.resume(in_play);
        self.change = modes.contains(&in_play).then_some(Change::Resumed);
    }
}

/// The mode that takes the loaded boards of a puzzle.
fn main_mode(puzzle: Puzzle) -> Mode {
    match puzzle {
        Puzzle::Strip => Mode::Strip,
        Puzzle::Grid => Mode::Grid,
    }
}
