//! Starts a session from what was saved and what the command line asks for.

use jiff::civil::Date;

use super::queue::DealQueue;
use super::{Session, main_mode};
use crate::game::dealer::Seed;
use crate::game::hint::KnownClears;
use crate::game::{Deal, Difficulty, Game, Id, Mode, Options, Params, Place, Records, Source, StripParams};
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

/// What the data folder holds.
#[derive(Debug, Default)]
pub struct Profile {
    pub game: Option<Game>,
    /// The options for a new game.
    pub options: Options,
    /// The records of the copies that are running beside this one.
    pub elsewhere: Records,
}

impl Session {
    pub fn new(start: Start, profile: Profile, today: Date) -> Self {
        let mut queue = DealQueue::new(start.chosen_seed.unwrap_or(start.random_seed));
        let source = if start.chosen_seed.is_some() { Source::Seeded } else { Source::Dealt };
        let saved_modes: Vec<_> =
            profile.game.iter().flat_map(Game::histories).map(|(mode, _)| mode).collect();
        let id = Id::named(&format!("save {}", start.random_seed.0));
        let new_game = || Game::new(id, Mode::Strip, first_strip(&mut queue, source), profile.options);
        let mut session = Self {
            game: profile.game.unwrap_or_else(new_game),
            elsewhere: profile.elsewhere,
            queue,
            known_clears: KnownClears::default(),
            source,
            difficulty: start.difficulty,
            today,
        };
        session.set_today(today);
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
            self.game.history.redo();
        } else {
            self.start(self.opening(mode));
        }
    }
}

fn first_strip(queue: &mut DealQueue, source: Source) -> Deal {
    let params = Params::Strip(StripParams::PLAIN);
    let order = queue.order(params);
    let dealt = queue.take(order).and_then(Result::ok).unwrap_or_else(|| order.deal_unchecked());
    let plan = super::Plan { mode: Mode::Strip, params, place: Place::Single, source, must_be_fair: false };
    plan.into_deal(order, dealt)
}
