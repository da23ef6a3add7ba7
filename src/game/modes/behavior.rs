//! All that a mode answers for.

use super::{Level, Mode, runs};
use crate::game::{Key, NewBest, Notice, Params, Place, Plan, Report, Session};
use crate::rules::Puzzle;
use crate::text::Text;

/// What stands for a mode in the menu and in the help.
pub struct Card {
    pub name: Text,
    pub about: Text,
    pub picture: Picture,
    /// A few characters, and the same in a sentence.
    pub badge: Text,
    pub progress: Notice,
}

#[derive(Clone, Copy)]
pub enum Picture {
    /// This board text, in front of a place.
    Board(&'static str, Place),
    /// A board, and the wave that is coming to it.
    Wave(&'static str, &'static str, Place),
    /// A box on its way through this place.
    Path(Place),
    Date(Place),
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

/// A method that speaks of the board in play is asked only while that board is this mode's.
pub trait Behavior {
    // Its games and levels

    /// Which game is meant by the part of a saved name that follows the mode's own.
    fn read_key(&self, _: &str) -> Option<Key> {
        Some(Key::Only)
    }

    /// Whether its games can have boards of this puzzle.
    fn has(&self, puzzle: Puzzle) -> bool;

    /// For a mode without a card: the one under whose card a board of this puzzle is played.
    fn host(&self, _: Puzzle) -> Option<Mode> {
        None
    }

    /// What `level` deals on Normal, if the mode has such a level.
    fn params(&self, _: Level) -> Option<Params> {
        None
    }

    /// A level's name in saves. It must outlive any change of the levels' order.
    fn level_id(&self, level: Level) -> String {
        level.to_string()
    }

    /// Another level whose opening opens this one too.
    fn opens_with(&self, _: Level) -> Option<Level> {
        None
    }

    // What it deals

    /// The game that its card opens, and the board that this starts with.
    fn opening(&self, session: &Session) -> Plan;

    /// A level by itself, or a new run from there.
    fn level(&self, session: &Session, _: Level) -> Plan {
        self.opening(session)
    }

    /// The level after the board in play, if there is one.
    fn following(&self, _: &Session) -> Option<Plan> {
        None
    }

    /// Where Next leads from a board that no level follows.
    fn after(&self, session: &Session) -> Plan {
        self.opening(session)
    }

    /// What Reset deals in place of the board in play.
    fn again(&self, session: &Session) -> Plan {
        session.plan_alike()
    }

    /// A board beyond the next that takes time to deal.
    fn upcoming(&self, _: &Session) -> Option<Plan> {
        None
    }

    // What counts

    /// Enters in the records what the move that has just been played counts for.
    fn record(&self, _: &mut Session) -> Option<NewBest> {
        None
    }

    /// Enters in the records what the board in play has earned so far, before Reset puts it away.
    fn give_up(&self, _: &mut Session) {}

    /// Its rows in the overview of the records, each a name and a value.
    fn figures(&self, _: &Session) -> Vec<(Text, Text)> {
        Vec::new()
    }

    /// For a tab of its own in the records: each place among its best games, with the two figures of the game
    /// that holds it.
    fn ranking(&self, _: &Session) -> Option<Vec<Option<(Text, Text)>>> {
        None
    }

    // What it says

    fn card(&self, session: &Session) -> Card;

    fn chooser(&self) -> Option<Chooser> {
        None
    }

    /// What the window's title says between the screen and the board's figures. A grid has a `size`, and
    /// Tide its wave in place of that.
    fn title(&self, _: &Session, size: Option<Text>) -> Option<Text> {
        size
    }

    /// Where the board stands in the mode, if that is worth saying.
    fn label(&self, _: &Session) -> Option<Text> {
        None
    }

    /// What stands under the label, such as a date.
    fn detail(&self, _: &Session) -> Option<Text> {
        None
    }

    /// Where the board is played.
    fn place(&self, session: &Session) -> Place {
        session.deal().stage.map(|stage| runs::place(stage.level)).unwrap_or_default()
    }

    /// Whether a strip with no twists fills the window, and does not stand in a scene.
    fn can_fill_the_window(&self) -> bool {
        false
    }

    /// The name of a board that was designed.
    fn board_name(&self, _: &Session) -> Option<Text> {
        None
    }

    /// The line that nudges toward the board's idea.
    fn lesson(&self, _: &Session) -> Option<Text> {
        None
    }

    /// What the Win screen says, given what it would say of the board alone.
    fn report(&self, _: &Session, board: Report) -> Report {
        board
    }
}
