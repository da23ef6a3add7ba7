//! Custom: one board, as the player has set it up. It sets no records.

use super::{Behavior, Card, Chooser, Mode, Picture};
use crate::game::{Notice, Session};
use crate::rules::Status;
use crate::text::{self, Text};

pub struct Custom;

impl Behavior for Custom {
    fn card(&self, session: &Session) -> Card {
        let progress =
            match session.profile().history_of(Mode::Custom).and_then(|history| history.board().as_grid()) {
                Some(grid) if grid.status() == Status::Won => text::title_cleared(grid.shape()),
                Some(grid) => text::plain(grid.shape()),
                None => text::custom_is_new(),
            };
        Card {
            name: text::custom(),
            about: text::about_custom(),
            picture: Picture::Sliders,
            progress: Notice::quiet(progress),
        }
    }

    fn chooser(&self) -> Option<Chooser> {
        Some(Chooser::SetUp)
    }

    fn figures(&self, _: &Session) -> Vec<(Text, Text)> {
        Vec::new()
    }

    fn title(&self, _: &Session, size: Option<Text>) -> Option<Text> {
        size.map(text::title_custom)
    }
}
