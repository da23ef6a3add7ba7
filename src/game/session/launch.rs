//! Starts a session from what was saved and what the command line asks for.

use jiff::civil::Date;

use super::Session;
use super::queue::DealQueue;
use crate::game::dealer::Seed;
use crate::game::hint::KnownClears;
use crate::game::modes::loaded;
use crate::game::{Difficulty, Mode, Profile, Slot, Source};
use crate::rules::{Board, Standing, Status, StripRules};

/// What the command line asks for.
#[derive(Clone, Debug)]
pub struct Start {
    pub mode: Mode,
    pub difficulty: Option<Difficulty>,
    /// From the system, and so another at every start.
    pub random_seed: Seed,
    pub chosen_seed: Option<Seed>,
    pub board: Option<Board>,
    /// The game that a page showed before it was reloaded.
    pub resumed: Option<Slot>,
}

impl Session {
    pub fn new(start: Start, profile: Profile, today: Date) -> Self {
        let mut session = Self {
            profile,
            queue: DealQueue::new(start.chosen_seed.unwrap_or(start.random_seed)),
            known_clears: KnownClears::default(),
            source: if start.chosen_seed.is_some() { Source::Seeded } else { Source::Dealt },
            undealt: Mode::ALL.into(),
            difficulty: start.difficulty,
            today,
        };
        if session.profile.games.is_empty() {
            session.start(Mode::Strip.behavior().opening(&session));
        }
        match start.board {
            Some(board) => session.open_with(board),
            None if start.resumed.is_some_and(|slot| session.profile.resume(slot).is_some()) => {}
            None => session.open_on(start.mode),
        }
        session
    }

    /// The board is shown as it was given. Undo brings back what its game had come to.
    fn open_with(&mut self, board: Board) {
        self.load(board.clone());
        let (slot, deal) = loaded::game(self, board);
        if *self.history().standing() != Standing::new(deal.board.clone()) {
            self.profile.start(slot, deal);
            self.arrive(None);
        }
    }

    fn open_on(&mut self, mode: Mode) {
        match loaded::left_open(self, mode).filter(|_| self.source == Source::Dealt) {
            Some(slot) => self.open(slot),
            None => self.enter(mode),
        };
        if mode.is_run() && self.difficulty.is_some_and(|asked| asked != self.deal().params.difficulty()) {
            self.start(mode.behavior().opening(self));
        }
        if mode == Mode::Strip {
            self.find_a_plain_strip();
        }
    }

    /// Strip opens on a plain strip that is still to be solved. Undo leads to what was left.
    fn find_a_plain_strip(&mut self) {
        let is_ready = |board: &Board| {
            board.status() == Status::Playing
                && board.as_strip().is_some_and(|strip| *strip.rules() == StripRules::PLAIN)
        };
        let left = self.slot();
        if !is_ready(self.board()) {
            self.enter(Mode::Strip);
        }
        if !is_ready(self.board()) && !self.history_mut().redo_until(|deal| is_ready(&deal.board)) {
            self.start(Mode::Strip.behavior().opening(self));
        }
        self.arrive(Some(left));
    }
}
