//! Starts a session from what was saved and what the command line asks for.

use jiff::civil::Date;

use super::queue::DealQueue;
use super::{Session, main_mode};
use crate::game::dealer::Seed;
use crate::game::hint::KnownClears;
use crate::game::{Difficulty, Mode, Profile, Source};
use crate::rules::{Board, Status, StripRules};

/// What the command line asks for.
#[derive(Clone, Debug)]
pub struct Start {
    pub mode: Mode,
    pub difficulty: Option<Difficulty>,
    /// From the system, and so another at every start.
    pub random_seed: Seed,
    pub chosen_seed: Option<Seed>,
    pub board: Option<Board>,
}

impl Session {
    pub fn new(start: Start, profile: Profile, today: Date) -> Self {
        let queue = DealQueue::new(start.chosen_seed.unwrap_or(start.random_seed));
        let source = if start.chosen_seed.is_some() { Source::Seeded } else { Source::Dealt };
        let saved_modes: Vec<_> = profile.games.iter().map(|game| game.mode).collect();
        let (known_clears, difficulty) = (KnownClears::default(), start.difficulty);
        let mut session = Self { profile, queue, known_clears, source, difficulty, today };
        if session.profile.games.is_empty() {
            session.start(session.opening(Mode::Strip));
        }

        let loaded_mode = start.board.as_ref().map(|board| main_mode(board.puzzle()));
        if source == Source::Seeded {
            let is_random =
                |mode: &&Mode| !matches!(mode, Mode::Daily | Mode::Custom) && Some(**mode) != loaded_mode;
            saved_modes
                .iter()
                .rev()
                .filter(is_random)
                .for_each(|&mode| _ = session.start(session.opening(mode)));
        }
        if start.difficulty.is_some() {
            session.restart_runs(|_| true);
        }
        match start.board {
            Some(board) => _ = session.load(board),
            None => session.open_on(start.mode),
        }
        session
    }

    /// Strip opens on a plain strip that is still to be solved.
    fn open_on(&mut self, mode: Mode) {
        self.enter(mode);
        let is_ready = |board: &Board| {
            board.status() == Status::Playing
                && board.as_strip().is_some_and(|strip| *strip.rules() == StripRules::PLAIN)
        };
        if mode != Mode::Strip || is_ready(self.board()) {
            return;
        }
        if self.history().deal_ahead().is_some_and(|ahead| is_ready(&ahead.board)) {
            self.history_mut().redo();
        } else {
            self.start(self.opening(mode));
        }
    }
}
