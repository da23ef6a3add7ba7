//! The Journey: levels that teach Strip and then twist it. A win opens the next.

mod file;
mod levels;
mod progress;
#[cfg(test)]
mod tests;

pub use levels::{World, board, level_count, name};
pub use progress::{figures, has_ending, in_play, is_won, next_to_win, stars, stars_of, unwon};

use super::{Behavior, Card, Chooser, Level, Mode, Picture};
use crate::game::{
    Key, NewBest, Notice, Offer, Order, Params, Place, Plan, Report, Session, Slot, Source, Stars,
    StripParams, Table,
};
use crate::rules::{Board, Puzzle, Strip};
use crate::text::{self, Text};

pub struct Journey;

fn level(session: &Session) -> Level {
    session.slot().level().unwrap_or_default()
}

/// A save of an earlier release may have a level in progress on another board than the level has now.
fn is_as_designed(session: &Session) -> bool {
    session.deal().board.as_strip().copied() == board(level(session))
}

/// A hint stays with a deal, but a level has only one board. So once it has been won and has had help, it
/// comes as a new deal, which can earn all its stars.
fn order(session: &Session, level: Level, strip: Strip) -> Option<Order> {
    let (records, table) = (session.records(), Table::of_level(Mode::Journey, level));
    let is_fresh = |order: &Order| !records.is_won_with_help(&table, order.id(&Board::Strip(strip)));
    (0..=u32::MAX).map(|visit| Order::Designed { strip, visit }).find(is_fresh)
}

impl Behavior for Journey {
    fn read_key(&self, id: &str) -> Option<Key> {
        Mode::Journey.levels().find(|&level| levels::id(level) == id).map(Key::Level)
    }

    fn has(&self, puzzle: Puzzle) -> bool {
        puzzle == Puzzle::Strip
    }

    fn opening(&self, session: &Session) -> Plan {
        self.level(session, in_play(session))
    }

    /// It is the same for everyone, so a seed does not keep it out of the records.
    fn level(&self, session: &Session, level: Level) -> Plan {
        let params = self.params(level).unwrap_or(Params::Strip(StripParams::PLAIN));
        Plan {
            source: Source::Dealt,
            fixed: board(level).and_then(|strip| order(session, level, strip)),
            ..session.plan(Slot { mode: Mode::Journey, key: Key::Level(level) }, params)
        }
    }

    fn following(&self, session: &Session) -> Option<Plan> {
        let next = level(session).next();
        board(next).map(|_| self.level(session, next))
    }

    fn again(&self, session: &Session) -> Plan {
        self.level(session, level(session))
    }

    fn card(&self, session: &Session) -> Card {
        let (level, (stars, _)) = (in_play(session), stars_of(session.records(), Mode::Journey.levels()));
        Card {
            name: text::journey(),
            about: text::about_journey(),
            picture: Picture::Path(World::of(level).place()),
            badge: text::part_of(level.index() + 1, level_count()),
            progress: Notice::quiet(text::journey_progress(level.number(), name(level), stars)),
        }
    }

    fn chooser(&self) -> Option<Chooser> {
        Some(Chooser::Map)
    }

    fn figures(&self, session: &Session) -> Vec<(Text, Text)> {
        let records = session.records();
        let with = |least| Mode::Journey.levels().filter(|&level| stars(records, level) >= least).count();
        let (earned, most) = stars_of(records, Mode::Journey.levels());
        vec![
            (text::levels_won(), text::plain(with(Stars::ONE))),
            (text::at_par(), text::plain(with(Stars::THREE))),
            (text::stars(), text::stars_of(earned, most)),
        ]
    }

    fn params(&self, level: Level) -> Option<Params> {
        board(level).map(|strip| Params::Strip(StripParams { rules: *strip.rules(), par: None }))
    }

    fn level_id(&self, level: Level) -> String {
        levels::id(level).to_owned()
    }

    fn opens_with(&self, level: Level) -> Option<Level> {
        progress::opens_with(level)
    }

    fn record(&self, session: &mut Session) -> Option<NewBest> {
        let level = session.history().outcome().filter(|outcome| outcome.is_won).map(|_| level(session))?;
        session.enter_result(Table::of_level(Mode::Journey, level));
        session.records_mut().open(Mode::Journey, level.next());
        None
    }

    fn title(&self, session: &Session, _: Option<Text>) -> Option<Text> {
        Some(text::title_journey(level(session).number()))
    }

    fn label(&self, session: &Session) -> Option<Text> {
        Some(text::level(level(session).number()))
    }

    fn detail(&self, session: &Session) -> Option<Text> {
        Some(World::of(level(session)).name())
    }

    fn place(&self, session: &Session) -> Place {
        World::of(level(session)).place()
    }

    fn board_name(&self, session: &Session) -> Option<Text> {
        is_as_designed(session).then(|| name(level(session)))
    }

    fn lesson(&self, session: &Session) -> Option<Text> {
        if is_as_designed(session) {
            levels::advice(level(session))
        } else {
            Some(text::board_is_an_old_one())
        }
    }

    fn report(&self, session: &Session, board: Report) -> Report {
        let world = World::of(level(session));
        let ends_world = world.levels().last() == Some(level(session));
        let is_complete = ends_world && unwon(session.records()).next().is_none();
        let remark = match world {
            _ if session.deal().source != Source::Dealt => board.remark,
            _ if is_complete => Some(Notice::success(text::journey_done())),
            World::FIRST if ends_world => Some(Notice::success(text::worlds_open())),
            _ if board.is_hinted => Some(Notice::plain(text::level_can_be_replayed())),
            _ => (ends_world && is_won(session.records(), world))
                .then(|| Notice::success(text::world_done(world.name()))),
        };
        let onward = if is_complete || session.is_last_level() { Offer::Ending } else { board.onward };
        Report { remark, onward, other: Offer::Chooser, ..board }
    }
}
