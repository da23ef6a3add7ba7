//! How far the player has come in the Journey.

use super::World;
use crate::game::{Level, Mode, Records, Session, Stars, Table};
use crate::text::{self, Text};

/// The most that a level has earned.
pub fn stars(records: &Records, level: Level) -> Stars {
    records.facts(&Table::of_level(Mode::Journey, level)).totals().stars_with_hints
}

/// The stars that these levels have earned, and those that they could.
pub fn stars_of(records: &Records, levels: impl Iterator<Item = Level>) -> (u32, u32) {
    let all: Vec<_> = levels.map(|level| stars(records, level)).collect();
    (Stars::total(all.iter().copied()), Stars::total(all.iter().map(|_| Stars::THREE)))
}

pub fn figures(records: &Records) -> Text {
    let (earned, most) = stars_of(records, Mode::Journey.levels());
    text::journey_figures(earned, most)
}

pub fn unwon(records: &Records) -> impl Iterator<Item = Level> {
    Mode::Journey.levels().filter(|&level| stars(records, level) == Stars::NONE)
}

pub fn is_won(records: &Records, world: World) -> bool {
    world.levels().all(|level| stars(records, level) > Stars::NONE)
}

/// The first level that is open and not yet won, or else the very first.
pub fn next_to_win(records: &Records) -> Level {
    unwon(records).find(|&level| records.is_open(Mode::Journey, level)).unwrap_or_default()
}

/// The level that the Journey's card opens.
pub fn in_play(session: &Session) -> Level {
    let played_last = session.profile().latest(Mode::Journey).and_then(|game| game.slot.level());
    played_last.unwrap_or_else(|| next_to_win(session.records()))
}

/// The ending can be seen once the last level is won.
pub fn has_ending(records: &Records) -> bool {
    Mode::Journey.levels().last().is_some_and(|last| stars(records, last) > Stars::NONE)
}

/// The first level of each later world opens with that of the second.
pub(super) fn opens_with(level: Level) -> Option<Level> {
    let starts_a_world = World::of(level).levels().next() == Some(level);
    World::FIRST.moved(1)?.levels().next().filter(|_| starts_a_world)
}
