//! Tide: one board that keeps filling until it overflows. Its records are the games with the most waves.

use super::{Behavior, Card, Level, Mode, Picture};
use crate::game::records::TideResult;
use crate::game::{NewBest, Notice, Params, Place, Plan, Session, Slot, Source, Table};
use crate::rules::Puzzle;
use crate::text::{self, Text};

const SHORE: Place = Place(8);

pub struct Tide;

fn table() -> Table {
    Table::new(Mode::Tide, &[])
}

/// The best first.
fn results(session: &Session) -> &[TideResult] {
    &session.records().facts(&table()).tides
}

/// The most waves that a game in the records has survived.
pub fn best(session: &Session) -> Option<u32> {
    results(session).first().map(|best| best.waves)
}

/// The same without the game in play.
pub fn best_of_the_others(session: &Session) -> Option<u32> {
    results(session).iter().find(|result| result.id != session.deal().id).map(|best| best.waves)
}

/// What the game in play has earned, once it has ended. A first game has beaten nothing.
pub fn verdict(session: &Session) -> Option<Notice> {
    let (results, id) = (results(session), session.deal().id);
    Some(match results.iter().position(|result| result.id == id) {
        _ if session.deal().source != Source::Dealt => Notice::quiet(text::seeded_sets_no_record()),
        _ if session.history().is_hinted() => Notice::quiet(text::helped_sets_no_record()),
        Some(0) if results.len() > 1 => NewBest::Tide.into(),
        Some(0) => Notice::plain(text::first_tide()),
        index => Notice::good(text::among_the_best(index? + 1)),
    })
}

/// Enters the game in play as it stands, if it counts.
fn enter(session: &mut Session) -> Option<NewBest> {
    let deal = session.can_set_a_record().then(|| session.deal())?;
    let (waves, score) = (session.board().as_tide()?.waves(), session.history().standing().score);
    let result = TideResult { waves, score, id: deal.id };
    let is_best = results(session).first().is_some_and(|&best| result > best);
    session.records_mut().facts_mut(table()).enter_tide(result);
    is_best.then_some(NewBest::Tide)
}

impl Behavior for Tide {
    fn has(&self, puzzle: Puzzle) -> bool {
        puzzle == Puzzle::Grid
    }

    fn params(&self, level: Level) -> Option<Params> {
        (level == Level::FIRST).then_some(Params::Tide)
    }

    fn opening(&self, session: &Session) -> Plan {
        session.plan(Slot::only(Mode::Tide), Params::Tide)
    }

    fn record(&self, session: &mut Session) -> Option<NewBest> {
        session.history().has_ended().then(|| enter(session))?
    }

    /// The waves were survived, so a player who sees the end coming need not play it out.
    fn give_up(&self, session: &mut Session) {
        if session.board().as_tide().is_some_and(|tide| tide.waves() > 0) {
            enter(session);
        }
    }

    fn ranking(&self, session: &Session) -> Option<Vec<Option<(Text, Text)>>> {
        let figures = |result: &TideResult| (text::waves(result.waves), text::score(result.score));
        Some((0..TideResult::KEPT).map(|index| results(session).get(index).map(figures)).collect())
    }

    fn card(&self, session: &Session) -> Card {
        let game = session.profile().latest(Mode::Tide).and_then(|game| game.history.board().as_tide());
        let progress = match (game.filter(|tide| !tide.has_overflowed() && tide.waves() > 0), best(session)) {
            (Some(tide), _) => text::tide_in_play(tide.waves()),
            (None, Some(best)) => text::tide_to_beat(best),
            (None, None) => text::tide_is_new(),
        };
        Card {
            name: text::tide(),
            about: text::about_tide(),
            picture: Picture::Wave("grid:..1../0.12./0122./2002.", "grid:10/12/02/00", SHORE),
            badge: best(session).map_or_else(text::badge_new, text::badge_best),
            progress: Notice::quiet(progress),
        }
    }

    fn title(&self, _: &Session, wave: Option<Text>) -> Option<Text> {
        Some(text::list(" - ", [Some(text::tide()), wave]))
    }

    fn place(&self, _: &Session) -> Place {
        SHORE
    }
}
