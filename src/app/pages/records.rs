//! The records: one tab for Strip, the Journey and the daily boards, and one for each run.

use super::{BACK, CONTENT, FOOTER};
use crate::app::Action;
use crate::app::action::Choice;
use crate::app::context::Context;
use crate::app::layer::{Layer, Request};
use crate::app::scene::{Ink, SceneBuilder, Style};
use crate::game::{Difficulty, Mode, Records, Stars, Table};
use crate::text;

pub struct RecordsPage {
    /// The index of one of [`tabs`].
    tab: usize,
    difficulty: Difficulty,
}

/// `None` is the tab of all the modes that are no run.
fn tabs() -> impl Iterator<Item = Option<Mode>> {
    [None].into_iter().chain(Mode::ALL.into_iter().filter(|mode| mode.is_run()).map(Some))
}

impl RecordsPage {
    pub fn new(context: &Context) -> Self {
        let session = &context.session;
        let tab = tabs().position(|tab| tab == Some(session.mode()));
        let difficulty = tab.map_or(session.options().difficulty, |_| session.deal().params.difficulty());
        Self { tab: tab.unwrap_or(0), difficulty }
    }
}

impl Layer for RecordsPage {
    fn draw(&self, scene: &mut SceneBuilder) {
        let records = scene.context.session.records();
        for ((index, tab), area) in tabs().enumerate().zip(FOOTER.column(0, 450).table(tabs().count(), 1, 6))
        {
            let name = tab.map_or_else(text::overview, Mode::name);
            scene.option(name, Action::Choose(Choice::Item(index)), index == self.tab, area);
        }
        match tabs().nth(self.tab).flatten() {
            None => draw_overview(scene, records),
            Some(mode) => {
                draw_table(scene, records, Table { mode, difficulty: self.difficulty });
                for (difficulty, area) in
                    Difficulty::ALL.into_iter().zip(FOOTER.column(480, 526).table(3, 1, 6))
                {
                    let action = Action::Choose(Choice::Difficulty(difficulty));
                    scene.option(difficulty.name(), action, difficulty == self.difficulty, area);
                }
            }
        }
        scene.button(Action::Back, BACK);
    }

    fn first_focus(&self, _: &Context) -> Option<Action> {
        Some(Action::Choose(Choice::Item(self.tab)))
    }

    fn act(&mut self, action: Action, _: &Context) -> Option<Request> {
        match action {
            Action::Choose(Choice::Item(tab)) => self.tab = tab,
            Action::Choose(Choice::Difficulty(difficulty)) => self.difficulty = difficulty,
            _ => return Some(Request::Act(action)),
        }
        None
    }
}

fn draw_overview(scene: &mut SceneBuilder, records: &Records) {
    let levels_with = |least| {
        Mode::Journey.levels().filter(|&level| records.best(Table::JOURNEY, level).stars >= least).count()
    };
    let (days, levels) = (&records.days, Mode::Journey.levels().count());
    let columns = [
        (
            Mode::Strip,
            vec![
                (text::solved_count(), text::plain(records.solves())),
                (text::at_par(), text::plain(records.solves_at_par())),
                (text::streak(), text::plain(records.streak)),
                (text::best_streak(), text::plain(records.best_streak)),
            ],
        ),
        (
            Mode::Journey,
            vec![
                (text::levels_won(), text::plain(levels_with(Stars::ONE))),
                (text::at_par(), text::plain(levels_with(Stars::THREE))),
                (text::stars(), text::stars_of(records.stars(Table::JOURNEY), 3 * levels as u32)),
            ],
        ),
        (
            Mode::Daily,
            vec![
                (text::days_played(), text::plain(days.completed())),
                (text::streak(), text::plain(days.streak())),
                (text::best_streak(), text::plain(days.best_streak())),
            ],
        ),
    ];
    for ((mode, entries), column) in columns.into_iter().zip(CONTENT.table(3, 1, 8)) {
        scene.fill(column, Ink::Panel);
        scene.label(mode.name(), column.row(10, 16), Style::body(Ink::Paper));
        for ((name, value), row) in entries.into_iter().zip(column.row(38, 104).narrowed(24).table(1, 4, 0)) {
            scene.entry(name, value, row);
        }
    }
}

fn draw_table(scene: &mut SceneBuilder, records: &Records, table: Table) {
    let levels: Vec<_> = table.mode.levels().collect();
    for (&level, column) in levels.iter().zip(CONTENT.column(0, 932).table(levels.len(), 1, 2)) {
        let best = records.best(table, level);
        scene.fill(column, Ink::Panel);
        scene.label(
            table.mode.shape(level).map(text::plain).unwrap_or_default(),
            column.row(10, 16),
            Style::body(Ink::Paper),
        );
        scene.stars(best.stars, column.row(36, 18));
        scene.label(text::best(), column.row(66, 8), Style::small(Ink::Mist));
        scene.label(text::plain(best.score), column.row(80, 16), Style::body(Ink::Paper));
        scene.label(text::clears(), column.row(110, 8), Style::small(Ink::Mist));
        scene.label(text::plain(records.clears(table, level)), column.row(124, 16), Style::body(Ink::Paper));
    }
    let panel = CONTENT.column(940, 240);
    scene.fill(panel, Ink::Panel);
    scene.label(text::best_runs(), panel.row(10, 16), Style::body(Ink::Paper));
    if records.runs(table).is_empty() {
        scene.label(text::no_runs_yet(), panel.row(40, 90).narrowed(12), Style::body(Ink::Faded));
    }
    for (run, row) in records.runs(table).iter().zip(panel.row(36, 110).narrowed(12).table(1, 5, 0)) {
        scene.label(text::plain(run.tally.total), row, Style::body(Ink::Paper).left());
        scene.label(text::cleared_count(run.tally.cleared), row, Style::small(Ink::Mist).right());
    }
}
