//! All that a mode answers for.

use super::Level;
use super::journey::World;
use crate::game::{NewBest, Notice, Params, Report, Session};
use crate::text::Text;

/// What stands for a mode in the menu and in the help.
pub struct Card {
    pub name: Text,
    pub about: Text,
    pub picture: Picture,
    pub progress: Notice,
}

#[derive(Clone, Copy)]
pub enum Picture {
    /// This board text.
    Board(&'static str),
    Path,
    Date,
    Sliders,
}

/// A page on which a mode's boards are chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chooser {
    Map,
    Sizes,
    Calendar,
    SetUp,
}

pub trait Behavior {
    fn card(&self, session: &Session) -> Card;

    fn chooser(&self) -> Option<Chooser>;

    /// Its rows in the overview of the records, each a name and a value.
    fn figures(&self, session: &Session) -> Vec<(Text, Text)>;

    /// What `level` deals on Normal, if the mode has such a level.
    fn params(&self, _: Level) -> Option<Params> {
        None
    }

    /// A level's name in saves. It must outlive any change of the levels' order.
    fn level_id(&self, level: Level) -> String {
        level.to_string()
    }

    /// Enters in the records what the move that has just been played counts for.
    fn record(&self, _: &mut Session) -> Option<NewBest> {
        None
    }

    /// What the window's title says between the screen and the board's figures. A grid has a `size`.
    fn title(&self, _: &Session, size: Option<Text>) -> Option<Text> {
        size
    }

    /// Where the board stands in the mode, if that is worth saying.
    fn label(&self, _: &Session) -> Option<Text> {
        None
    }

    /// The world that the board is in, and the line that nudges toward its idea.
    fn lesson(&self, _: &Session) -> Option<(World, Text)> {
        None
    }

    /// What the Win screen says, given what it would say of the board alone.
    fn report(&self, _: &Session, board: Report) -> Report {
        board
    }
}
