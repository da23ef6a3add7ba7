//! What the window says. The view decides only where and how.

mod controls;
mod result;

use super::hints::Advice;
use super::{App, Device, Notice, Screen};
use crate::game::Timeline;
use crate::game::hint::Outlook;
use crate::rules::{Puzzle, Status};

/// "1 move", "2 moves".
fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(u64::MAX);
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

impl App {
    pub fn title(&self) -> String {
        let (strip, grid) = (&self.game.strip, &self.game.grid);
        let moves = || format!("{}, par {}", counted(strip.moves(), "move"), strip.deal().par());
        let (size, score) = (grid.board().shape(), grid.standing().score);
        let mut title = match (self.screen, self.finished_run()) {
            (Screen::Strip, _) => format!("Boxshift - Strip - {}", moves()),
            (Screen::Grid, _) => format!("Boxshift - Grid - {size} - score {score}"),
            (Screen::Win(_), Some(run)) => format!("Boxshift - Win - run total {}", run.total),
            (Screen::Win(win), None) => match win.kind {
                Puzzle::Strip => format!("Boxshift - Win - {}", moves()),
                Puzzle::Grid => format!("Boxshift - Win - {size} cleared - score {score}"),
            },
        };
        if self.awaited().is_some() {
            title += " - dealing";
        } else if self.screen == Screen::Grid && self.status() == Status::Stuck {
            title += " - no moves left";
        } else if matches!(self.screen, Screen::Win(_)) && self.result_is_hinted() {
            title += " - with hints";
        }
        title
    }

    /// The line under Strip or beside the Grid board. It has at most two lines of 26 characters.
    pub fn message(&self) -> Notice {
        if let Some(shape) = self.awaited() {
            return Notice::plain(format!("Dealing {shape}..."));
        }
        match self.hints.advice {
            Advice::Searching(_) => Notice::plain("Looking for a hint..."),
            Advice::Strip { slot, clicks_left } => {
                Notice::good(format!("Hint: box {slot} ({} to go)", counted(clicks_left, "click")))
            }
            Advice::Grid(hint) => match hint.outlook {
                Outlook::Clears => Notice::good("This move leads to a clear"),
                Outlook::Lost { undos: Some(undos) } => Notice::bad(format!(
                    "Can't be cleared any more\n{} back to a clear",
                    counted(undos, "undo")
                )),
                Outlook::Lost { undos: None } => {
                    Notice::bad("Can't be cleared any more\nNo known way back to one")
                }
                Outlook::Unknown => Notice::plain("No clear found\nThis is the best move seen"),
            },
            Advice::None if self.kind() == Puzzle::Strip => Notice::plain("Make them all one color"),
            Advice::None if self.status() == Status::Stuck => self.stuck_message(),
            Advice::None => {
                let verb = if self.device == Device::Mouse { "Click" } else { "Pick" };
                Notice::plain(format!(
                    "{verb} a group of {} or more",
                    self.game.grid.board().shape().rule.least_group()
                ))
            }
        }
    }

    fn stuck_message(&self) -> Notice {
        let grid = &self.game.grid;
        let first = match (grid.moves(), grid.marks().hinted, self.feat) {
            (0, ..) => "Already stuck: no moves",
            (_, true, _) => "No moves left (with hints)",
            (_, _, Some(_)) => "No moves left - new best!",
            _ => "No moves left",
        };
        Notice::bad(format!(
            "{first}\nScore {}, {} stuck",
            grid.standing().score,
            grid.board().squares().count()
        ))
    }
}
