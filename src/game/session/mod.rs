//! A game while the program runs. It applies commands, and returns what has happened.

mod dealing;
mod event;
mod help;
mod keeping;
mod launch;
mod queue;
mod travel;
mod warning;

use std::sync::Arc;

pub use dealing::Plan;
pub use event::{Change, Command, Event};
use jiff::civil::Date;
pub use launch::Start;
pub use queue::Order;
pub use warning::{Costly, Warning};

use super::hint::KnownClears;
use super::modes::{custom, daily};
use super::{
    Behavior, Deal, Difficulty, Game, History, Mode, Options, Profile, Records, Setting, Slot, Source, Table,
};
use crate::rules::{Board, Move, Puzzle, Status, Tide};
use crate::text::{self, Text};
use queue::DealQueue;

pub struct Session {
    /// It has at least one game, and the first is in play.
    profile: Profile,
    queue: DealQueue,
    known_clears: KnownClears,
    /// Of the boards that are dealt from now on.
    source: Source,
    /// The modes that have not dealt a board since the start.
    undealt: Vec<Mode>,
    /// From the command line. Unlike the option it is not saved.
    difficulty: Option<Difficulty>,
    today: Date,
}

impl Session {
    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    pub fn game(&self) -> &Game {
        &self.profile.games[0]
    }

    pub fn slot(&self) -> Slot {
        self.game().slot
    }

    pub fn behavior(&self) -> &'static dyn Behavior {
        self.slot().mode.behavior()
    }

    pub fn history(&self) -> &History {
        &self.game().history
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
            Command::Insist(costly) => return self.check(costly.into()),
            Command::Undo if history.behind().is_none() => text::nothing_to_undo(),
            Command::Redo if history.ahead().is_none() => text::nothing_to_redo(),
            Command::Review if self.board().puzzle() == Puzzle::Strip => {
                return if self.is_won_over_par() { Ok(()) } else { Err(text::review_needs_a_longer_win()) };
            }
            Command::Review if self.board().as_tide().is_some() => text::tide_has_no_review(),
            Command::Hint if self.board().as_tide().is_some_and(Tide::has_overflowed) => {
                text::board_has_overflowed()
            }
            Command::Hint if self.board().status() == Status::Won => text::is_already_won(),
            Command::Retry | Command::Rewind(_) | Command::Review if history.standing().moves == 0 => {
                text::no_move_yet()
            }
            Command::Next if !history.has_ended() => text::not_finished(),
            Command::OpenLevel(mode, level) | Command::StartRun(mode, level)
                if !self.records().is_open(mode, level) =>
            {
                text::level_not_reached()
            }
            Command::OpenDay(date) if date > self.today && !self.records().day(date).is_begun => {
                text::day_not_reached()
            }
            _ => return Ok(()),
        })
    }

    pub fn apply(&mut self, command: Command) -> Vec<Event> {
        let wish = matches!(command, Command::Hint | Command::Review).then_some(Event::HelpWanted);
        let events = match self.check(command) {
            Ok(()) => self
                .warning(command)
                .map_or_else(|| self.carry_out(command), |warning| vec![Event::Warns(warning)]),
            Err(reason) => vec![Event::Refused(reason)],
        };
        wish.into_iter().chain(events).collect()
    }

    fn carry_out(&mut self, command: Command) -> Vec<Event> {
        match command {
            Command::Play(at) => self.play(at),
            Command::Undo => self.undo(),
            Command::Rewind(moves) => {
                self.history_mut().rewind(moves);
                Change::Undone.into()
            }
            Command::Redo => self.redo(),
            Command::Retry => {
                self.history_mut().retry();
                Change::Dealt.into()
            }
            Command::Reset => {
                self.behavior().give_up(self);
                self.start(Plan { from: Some(self.slot()), ..self.behavior().again(self) })
            }
            Command::Next => self.next(),
            Command::ShowResults => vec![Event::Results],
            Command::Switch => self.switch(),
            Command::Enter(mode) => self.enter(mode),
            Command::OpenLevel(mode, level) => self.take_up(mode.behavior().level(self, level)),
            Command::OpenDay(date) => self.take_up(daily::plan(self, date)),
            Command::StartRun(mode, level) => self.start(mode.behavior().level(self, level)),
            Command::StartCustom(params) => self.start(custom::plan(self, params)),
            Command::Hint => self.hint(),
            Command::ShowHint(hint) => self.show_hint(hint),
            Command::Review => self.review(),
            Command::Insist(costly) => self.insist(costly),
            Command::ClearRecords => self.clear_records(),
            Command::Set(setting) => self.set(setting),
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

    /// No option touches a game.
    fn set(&mut self, setting: Setting) -> Vec<Event> {
        self.profile.options = self.profile.options.with(setting);
        self.difficulty.take_if(|_| matches!(setting, Setting::Difficulty(_)));
        if let Setting::Language(_) = setting {
            self.profile.unknown.forget_option("language");
        }
        vec![Event::OptionSet(setting)]
    }

    pub fn set_today(&mut self, today: Date) {
        self.today = today;
    }
}
