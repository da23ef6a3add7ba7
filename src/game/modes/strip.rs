//! Strip: one random strip after another, and a streak of solves at par.

use super::{Behavior, Card, Mode, Picture};
use crate::game::{
    Command, NewBest, Notice, Offer, Params, Place, Plan, Records, Report, Session, Slot, StripParams, Table,
    Totals,
};
use crate::rules::Puzzle;
use crate::text::{self, Text};

pub struct Strip;

fn table() -> Table {
    Table::new(Mode::Strip, &[])
}

fn totals(records: &Records) -> Totals {
    records.facts(&table()).totals()
}

impl Behavior for Strip {
    fn has(&self, puzzle: Puzzle) -> bool {
        puzzle == Puzzle::Strip
    }

    fn opening(&self, session: &Session) -> Plan {
        session.plan(Slot::only(Mode::Strip), Params::Strip(StripParams::PLAIN))
    }

    fn card(&self, session: &Session) -> Card {
        let totals = totals(session.records());
        Card {
            name: text::strip(),
            about: text::about_strip(),
            picture: Picture::Board("strip:0120120", Place(4)),
            badge: text::badge_wins(totals.wins),
            progress: Notice::quiet(text::strip_progress(totals.wins, totals.streak)),
        }
    }

    fn can_fill_the_window(&self) -> bool {
        true
    }

    /// The first win points to the Journey, which teaches the game.
    fn report(&self, session: &Session, board: Report) -> Report {
        let is_first = totals(session.records()).wins <= 1;
        if is_first {
            Report { other: Offer::Command(Command::Enter(Mode::Journey)), ..board }
        } else {
            board
        }
    }

    fn figures(&self, session: &Session) -> Vec<(Text, Text)> {
        let totals = totals(session.records());
        vec![
            (text::solved_count(), text::plain(totals.wins)),
            (text::at_par(), text::plain(totals.at_par)),
            (text::streak(), text::plain(totals.streak)),
            (text::best_streak(), text::plain(totals.best_streak)),
        ]
    }

    fn record(&self, session: &mut Session) -> Option<NewBest> {
        session.history().outcome().filter(|_| session.deal().params == Params::Strip(StripParams::PLAIN))?;
        let before = totals(session.records()).best_streak;
        session.enter_result(table());
        Some(totals(session.records()).best_streak).filter(|&best| best > before).map(NewBest::Streak)
    }
}
