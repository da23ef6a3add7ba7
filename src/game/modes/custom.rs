//! Custom: one board, as the player has set it up. It sets no records.

use super::{Behavior, Card, Chooser, Mode, Picture};
use crate::game::{GridParams, Notice, Params, Plan, Report, Session, Slot};
use crate::rules::{Puzzle, Status};
use crate::text::{self, Text};

pub struct Custom;

/// That of the Custom board that was played last.
pub fn setup(session: &Session) -> GridParams {
    let played = session.profile().latest(Mode::Custom).and_then(|game| game.history.deal().params.as_grid());
    played.unwrap_or(GridParams::CLASSIC)
}

pub fn plan(session: &Session, params: GridParams) -> Plan {
    Plan { must_be_fair: true, ..session.plan(Slot::only(Mode::Custom), Params::Grid(params)) }
}

impl Behavior for Custom {
    fn has(&self, puzzle: Puzzle) -> bool {
        puzzle == Puzzle::Grid
    }

    fn opening(&self, session: &Session) -> Plan {
        plan(session, setup(session))
    }

    /// Next deals whatever it can, as Reset does.
    fn after(&self, session: &Session) -> Plan {
        self.again(session)
    }

    fn card(&self, session: &Session) -> Card {
        let grid = session.profile().latest(Mode::Custom).and_then(|game| game.history.board().as_grid());
        let progress = match grid {
            Some(grid) if grid.status() == Status::Won => text::title_cleared(grid.shape()),
            _ => text::custom_is_new(),
        };
        Card {
            name: text::custom(),
            about: text::about_custom(),
            picture: Picture::Sliders,
            badge: text::plain(setup(session).shape),
            progress: Notice::quiet(progress),
        }
    }

    fn report(&self, _: &Session, board: Report) -> Report {
        board.unkept(text::custom_is_not_kept())
    }

    fn chooser(&self) -> Option<Chooser> {
        Some(Chooser::SetUp)
    }

    fn title(&self, _: &Session, size: Option<Text>) -> Option<Text> {
        size.map(text::title_custom)
    }
}
