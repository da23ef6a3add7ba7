//! The Journey: levels that teach Strip and then twist it. A win opens the next.

mod levels;

pub use levels::{LEVELS, World, lesson, recipe};

use super::{Behavior, Card, Chooser, Level, Mode, Picture};
use crate::game::{
    Key, NewBest, Notice, Offer, Params, Part, Place, Plan, Records, Report, Session, Slot, Stars,
    StripParams, Table,
};
use crate::rules::Puzzle;
use crate::text::{self, Text};

const MOST_STARS: u32 = 3 * LEVELS as u32;

pub struct Journey;

/// The most that a level has earned.
pub fn stars(records: &Records, level: Level) -> Stars {
    records.facts(&Table::of_level(Mode::Journey, level)).totals().stars_with_hints
}

fn total(records: &Records, levels: impl Iterator<Item = Level>) -> u32 {
    Stars::total(levels.map(|level| stars(records, level)))
}

pub fn figures(records: &Records) -> Text {
    text::journey_figures(total(records, Mode::Journey.levels()), MOST_STARS)
}

fn level(session: &Session) -> Level {
    session.slot().level().unwrap_or_default()
}

impl Behavior for Journey {
    fn read_key(&self, id: &str) -> Option<Key> {
        Mode::Journey.levels().find(|&level| levels::id(level) == id).map(Key::Level)
    }

    fn has(&self, puzzle: Puzzle) -> bool {
        puzzle == Puzzle::Strip
    }

    fn opening(&self, session: &Session) -> Plan {
        let played_last = session.profile().latest(Mode::Journey).and_then(|game| game.slot.level());
        self.level(session, played_last.unwrap_or_else(|| session.records().reached(Mode::Journey)))
    }

    fn level(&self, session: &Session, level: Level) -> Plan {
        let params = Params::Strip(recipe(level).unwrap_or(StripParams::PLAIN));
        session.plan(Slot { mode: Mode::Journey, key: Key::Level(level) }, params)
    }

    fn following(&self, session: &Session) -> Option<Plan> {
        let next = level(session).next();
        recipe(next).map(|_| self.level(session, next))
    }

    fn card(&self, session: &Session) -> Card {
        let (reached, stars) =
            (session.records().reached(Mode::Journey), total(session.records(), Mode::Journey.levels()));
        let progress = Notice::quiet(text::journey_progress(reached.number(), LEVELS, stars));
        Card {
            name: text::journey(),
            about: text::about_journey(),
            picture: Picture::Path(World::of(reached).place()),
            badge: text::part_of(reached.index() + 1, LEVELS.into()),
            progress,
        }
    }

    fn chooser(&self) -> Option<Chooser> {
        Some(Chooser::Map)
    }

    fn figures(&self, session: &Session) -> Vec<(Text, Text)> {
        let records = session.records();
        let with = |least| Mode::Journey.levels().filter(|&level| stars(records, level) >= least).count();
        vec![
            (text::levels_won(), text::plain(with(Stars::ONE))),
            (text::at_par(), text::plain(with(Stars::THREE))),
            (text::stars(), text::stars_of(total(records, Mode::Journey.levels()), MOST_STARS)),
        ]
    }

    fn params(&self, level: Level) -> Option<Params> {
        recipe(level).map(Params::Strip)
    }

    fn level_id(&self, level: Level) -> String {
        levels::id(level)
    }

    fn record(&self, session: &mut Session) -> Option<NewBest> {
        let level = session.history().outcome().map(|_| level(session))?;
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

    fn lesson(&self, session: &Session) -> Option<Text> {
        Some(lesson(level(session)))
    }

    fn report(&self, session: &Session, board: Report) -> Report {
        if session.is_last_level() {
            return ending(session.records(), board);
        }
        let (world, next) = (World::of(level(session)), World::of(level(session).next()));
        let news = (next != world).then(|| Notice::success(text::world_opens(next.name())));
        Report { remark: board.remark.or(news), other: Offer::Chooser, ..board }
    }
}

fn ending(records: &Records, board: Report) -> Report {
    let part = |world: World| {
        let most = 3 * world.levels().count() as u32;
        (world.name(), Part::Count(text::stars_of(total(records, world.levels()), most)))
    };
    let is_perfect = total(records, Mode::Journey.levels()) == MOST_STARS;
    let farewell = if is_perfect { text::journey_is_perfect() } else { text::journey_farewell() };
    let figures = figures(records);
    Report {
        headline: text::journey_done(),
        is_success: true,
        parts: World::ALL.map(part).into(),
        figures: Box::new(move |_| figures.clone()),
        remark: board.remark.or(Some(Notice::success(farewell))),
        onward: Offer::Chooser,
        ..board
    }
}
