//! What can be asked of a session, and what it answers.

use jiff::civil::Date;

use super::{Costly, Plan, Warning};
use crate::game::comparison::Comparison;
use crate::game::hint::{Advice, Hint, Question};
use crate::game::review::Review;
use crate::game::{GridParams, Level, Mode, NewBest, Setting};
use crate::rules::{Board, Move};
use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Play(Move),
    Undo,
    Redo,
    /// Takes back so many moves at once.
    Rewind(usize),
    Retry,
    Reset,
    /// Goes on from a finished board.
    Next,
    /// Goes from the lost last board of a run or a day to its results.
    ShowResults,
    /// Goes to the mode that was last played on the other puzzle.
    Switch,
    /// Goes to a mode's game in progress, or starts one.
    Enter(Mode),
    /// Goes to a level as it was left, or deals it if it is not in progress.
    OpenLevel(Mode, Level),
    /// Goes to the first unfinished board of a date.
    OpenDay(Date),
    StartRun(Mode, Level),
    StartCustom(GridParams),
    Hint,
    /// Gives the hint that a search has found; `None` if it has failed.
    ShowHint(Option<Hint>),
    Review,
    /// Goes ahead after a warning.
    Insist(Costly),
    ClearRecords,
    Set(Setting),
}

/// What has happened. Screens, motion, sound and saving all follow from these.
#[derive(Clone, Debug)]
pub enum Event {
    Changed(Change),
    /// The player has asked for the results of a run or a day.
    Results,
    /// The board that was asked for has still to be dealt.
    Awaits(Plan),
    /// The dealer has found no fair board, so another kind was dealt.
    DealtUnchecked,
    /// The dealer has found no fair board, so none was dealt.
    NoFairDeal,
    /// The player has asked for the board that is in play already.
    Stayed,
    /// The player has asked for a hint or for Review, whether or not there is any to give.
    HelpWanted,
    /// A hint or a review needs this search.
    Searches(Box<Question>),
    /// `costs_record` if this help has just cost a run or a game of Tide its record.
    Hinted {
        advice: Advice,
        costs_record: bool,
    },
    /// The command has a cost, so it waits for the player to insist.
    Warns(Warning),
    Reviews(Box<Review>),
    /// Review of a strip.
    Compares(Box<Comparison>),
    /// The game in play has become the one that was played elsewhere.
    Replaced,
    /// `is_new` if the save has added anything.
    Imported {
        is_new: bool,
    },
    RecordsCleared,
    OptionSet(Setting),
    Refused(Text),
}

/// What has happened to the board in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Played {
        before: Board,
        at: Move,
        new_best: Option<NewBest>,
    },
    /// A board has come in afresh.
    Dealt,
    Undone,
    Redone,
    /// Another game has come back as it was left.
    Opened,
}

impl Event {
    /// Whether there is something new to save.
    pub fn is_saved(&self) -> bool {
        matches!(
            self,
            Self::Changed(_)
                | Self::Hinted { .. }
                | Self::Reviews(_)
                | Self::Compares(_)
                | Self::Imported { is_new: true }
                | Self::RecordsCleared
                | Self::OptionSet(_)
        )
    }
}

impl From<Change> for Vec<Event> {
    fn from(change: Change) -> Self {
        vec![Event::Changed(change)]
    }
}
