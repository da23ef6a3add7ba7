//! Strip: one random strip after another, and a streak of solves at par.

use super::{Behavior, Card, Chooser, Picture};
use crate::game::{Notice, Session};
use crate::text::{self, Text};

pub struct Strip;

impl Behavior for Strip {
    fn card(&self, session: &Session) -> Card {
        let records = session.records();
        Card {
            name: text::strip(),
            about: text::about_strip(),
            picture: Picture::Board("strip:0211021"),
            progress: Notice::quiet(text::strip_progress(records.solves(), records.streak)),
        }
    }

    fn chooser(&self) -> Option<Chooser> {
        None
    }

    fn figures(&self, session: &Session) -> Vec<(Text, Text)> {
        let records = session.records();
        vec![
            (text::solved_count(), text::plain(records.solves())),
            (text::at_par(), text::plain(records.solves_at_par())),
            (text::streak(), text::plain(records.streak)),
            (text::best_streak(), text::plain(records.best_streak)),
        ]
    }
}
