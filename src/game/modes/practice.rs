//! Practice: boards like a daily one, which Reset deals there. They count for nothing.

use super::daily::Daily;
use super::{Behavior, Card, Mode};
use crate::game::{Id, Key, Place, Plan, Report, Session};
use crate::rules::Puzzle;
use crate::text::{self, Text};

pub struct Practice;

impl Behavior for Practice {
    fn read_key(&self, id: &str) -> Option<Key> {
        id.parse().ok().map(Id).map(Key::Board)
    }

    fn has(&self, _: Puzzle) -> bool {
        true
    }

    fn host(&self, _: Puzzle) -> Option<Mode> {
        Some(Mode::Daily)
    }

    fn opening(&self, session: &Session) -> Plan {
        Daily.opening(session)
    }

    fn card(&self, session: &Session) -> Card {
        Daily.card(session)
    }

    fn title(&self, session: &Session, size: Option<Text>) -> Option<Text> {
        Daily.title(session, size)
    }

    fn place(&self, session: &Session) -> Place {
        Daily.place(session)
    }

    fn report(&self, _: &Session, board: Report) -> Report {
        board.unkept(text::practice_is_not_kept())
    }

    fn label(&self, _: &Session) -> Option<Text> {
        Some(text::practice())
    }
}
