//! The records: one tab for Strip, the Journey and the daily boards, and one for each run.

use super::{BACK, CONTENT, FOOTER};
use crate::app::Action;
use crate::app::action::Choice;
use crate::app::context::Context;
use crate::app::layer::{Layer, Request};
use crate::app::scene::{Ink, SceneBuilder, Style};
use crate::game::{Difficulty, Mode, Records, runs};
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
        let tab = tabs().position(|tab| tab == Some(session.game().host()));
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
            None => draw_overview(scene),
            Some(mode) => {
                draw_table(scene, records, mode, self.difficulty);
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

fn draw_overview(scene: &mut SceneBuilder) {
    let columns = Mode::ALL.map(|mode| (mode, mode.behavior().figures(&scene.context.session)));
    for ((mode, entries), column) in
        columns.into_iter().filter(|(_, entries)| !entries.is_empty()).zip(CONTENT.table(3, 1, 8))
    {
        scene.fill(column, Ink::Panel);
        scene.label(mode.name(), column.row(10, 16), Style::body(Ink::Paper));
        for ((name, value), row) in entries.into_iter().zip(column.row(38, 104).narrowed(24).table(1, 4, 0)) {
            scene.entry(name, value, row);
        }
    }
}

fn draw_table(scene: &mut SceneBuilder, records: &Records, mode: Mode, difficulty: Difficulty) {
    let levels: Vec<_> = mode.levels().collect();
    for (&level, column) in levels.iter().zip(CONTENT.column(0, 932).table(levels.len(), 1, 2)) {
        let best = runs::totals(records, mode, difficulty, level);
        scene.fill(column, Ink::Panel);
        scene.label(
            mode.shape(level).map(text::plain).unwrap_or_default(),
            column.row(10, 16),
            Style::body(Ink::Paper),
        );
        scene.stars(best.stars, column.row(36, 18));
        scene.label(text::best(), column.row(66, 8), Style::small(Ink::Mist));
        scene.label(text::plain(best.score), column.row(80, 16), Style::body(Ink::Paper));
        scene.label(text::clears(), column.row(110, 8), Style::small(Ink::Mist));
        scene.label(text::plain(best.wins), column.row(124, 16), Style::body(Ink::Paper));
    }
    let panel = CONTENT.column(940, 240);
    scene.fill(panel, Ink::Panel);
    scene.label(text::best_runs(), panel.row(10, 16), Style::body(Ink::Paper));
    if runs::results(records, mode, difficulty).is_empty() {
        scene.label(text::no_runs_yet(), panel.row(40, 90).narrowed(12), Style::body(Ink::Faded));
    }
    for (run, row) in
        runs::results(records, mode, difficulty).iter().zip(panel.row(36, 110).narrowed(12).table(1, 5, 0))
    {
        scene.label(text::plain(run.tally.total), row, Style::body(Ink::Paper).left());
        scene.label(text::cleared_count(run.tally.cleared), row, Style::small(Ink::Mist).right());
    }
}
