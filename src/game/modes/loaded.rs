//! Boards from outside. Each is a game of its own, which plays like one of Strip or of Grid.

use super::{Behavior, Card, Level, Mode};
use crate::game::dealer::Dealt;
use crate::game::run::Run;
use crate::game::{Deal, Game, Id, Key, NewBest, Params, Plan, Report, Session, Slot, Source, Stage};
use crate::rules::{Board, Puzzle};
use crate::text::Text;

pub struct Loaded;

pub fn host(puzzle: Puzzle) -> Mode {
    match puzzle {
        Puzzle::Strip => Mode::Strip,
        Puzzle::Grid => Mode::Grid,
    }
}

/// A grid with the shape of a level goes on as a run, and any other board stands by itself.
pub fn game(session: &Session, board: Board) -> (Slot, Deal) {
    let (id, shape) = (Id::named(&board.to_string()), board.as_grid().map(|grid| grid.shape()));
    let level = Mode::Grid.levels().find(|&level| Mode::Grid.shape(level) == shape);
    let stage = level.map(|level| Stage { run: Run::named(&format!("run {board}"), level), level });
    let params = Params::like(&board, session.options().difficulty);
    let Dealt { board, par } = Dealt::new(board);
    (
        Slot { mode: Mode::Loaded, key: Key::Board(id) },
        Deal { id, board, par, params, stage, source: Source::Loaded },
    )
}

/// The loaded board that is unfinished and was played later than the game of `mode`, if there is one.
pub fn left_open(session: &Session, mode: Mode) -> Option<Slot> {
    let latest = session.profile().games.iter().find(|game| game.host() == mode)?;
    Some(latest.slot).filter(|slot| slot.mode == Mode::Loaded && !latest.is_over())
}

fn like(session: &Session) -> &'static dyn Behavior {
    host(session.board().puzzle()).behavior()
}

impl Behavior for Loaded {
    fn read_key(&self, id: &str) -> Option<Key> {
        id.parse().ok().map(Id).map(Key::Board)
    }

    fn has(&self, _: Puzzle) -> bool {
        true
    }

    fn host(&self, puzzle: Puzzle) -> Option<Mode> {
        Some(host(puzzle))
    }

    fn params(&self, level: Level) -> Option<Params> {
        Mode::Grid.params(level)
    }

    /// That of the mode that was last played on the same puzzle, so that Next leads back to it.
    fn opening(&self, session: &Session) -> Plan {
        let is_interrupted = |game: &&Game| {
            game.slot.mode != Mode::Loaded && game.history.board().puzzle() == session.board().puzzle()
        };
        let interrupted = session.profile().games.iter().find(is_interrupted);
        interrupted.map_or(like(session), |game| game.host().behavior()).opening(session)
    }

    fn following(&self, session: &Session) -> Option<Plan> {
        like(session).following(session)
    }

    /// Only a plain strip that Reset has dealt can count.
    fn record(&self, session: &mut Session) -> Option<NewBest> {
        like(session).record(session)
    }

    fn card(&self, session: &Session) -> Card {
        like(session).card(session)
    }

    fn can_fill_the_window(&self) -> bool {
        true
    }

    fn label(&self, session: &Session) -> Option<Text> {
        like(session).label(session)
    }

    fn report(&self, session: &Session, board: Report) -> Report {
        like(session).report(session, board)
    }
}
