//! The records: one tab for Strip, the Journey and the daily boards, and one for each other mode.

use super::{caption, cards, place};
use crate::app::Action;
use crate::app::action::Choice;
use crate::app::context::Context;
use crate::app::layer::{Layer, Request};
use crate::app::layout::*;
use crate::app::scene::{Ink, SceneBuilder, Style};
use crate::game::{Difficulty, Mode, Records, Session, runs};
use crate::text::{self, Text};

/// How many of the best runs are shown.
const BEST_RUNS: usize = 5;
const CLEARS_WIDTH: i32 = 150;

pub struct RecordsPage {
    /// The index of one of [`tabs`].
    tab: usize,
    difficulty: Difficulty,
}

/// `None` is the tab of all the modes that have none of their own.
fn tabs(session: &Session) -> impl Iterator<Item = Option<Mode>> {
    let has_a_tab = |mode: &Mode| mode.is_run() || mode.behavior().ranking(session).is_some();
    [None].into_iter().chain(Mode::ALL.into_iter().filter(has_a_tab).map(Some))
}

impl RecordsPage {
    pub fn new(context: &Context) -> Self {
        let session = &context.session;
        let tab = tabs(session).position(|tab| tab == Some(session.game().host()));
        let difficulty = tab.map_or(session.options().difficulty, |_| session.deal().params.difficulty());
        Self { tab: tab.unwrap_or(0), difficulty }
    }
}

impl Layer for RecordsPage {
    fn draw(&self, scene: &mut SceneBuilder) {
        let session = &scene.context.session;
        let tab = |(index, tab): (usize, Option<Mode>)| {
            option(
                tab.map_or_else(text::overview, Mode::name),
                Action::Choose(Choice::Item(index)),
                index == self.tab,
            )
        };
        let (content, deals) = match tabs(session).nth(self.tab).flatten() {
            None => (overview(session), Node::default()),
            Some(mode) if !mode.is_run() => {
                (ranking(mode.behavior().ranking(session).unwrap_or_default()), Node::default())
            }
            Some(mode) => {
                let deal = |difficulty: Difficulty| {
                    option(
                        difficulty.name(),
                        Action::Choose(Choice::Difficulty(difficulty)),
                        difficulty == self.difficulty,
                    )
                };
                (of_runs(session.records(), mode, self.difficulty), row(SMALL, Difficulty::ALL.map(deal)))
            }
        };
        place(
            scene,
            content,
            row(2 * LARGE, [row(SMALL, tabs(session).enumerate().map(tab)), deals, caption(None).grow()]),
        );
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

fn overview<'a>(session: &Session) -> Node<'a> {
    let of_mode = |mode: Mode| {
        let figures = Some(mode.behavior().figures(session)).filter(|figures| !figures.is_empty())?;
        let heading = label(mode.name(), Style::body(Ink::Paper));
        let top =
            row(LARGE, [cards::picture(mode.behavior().card(session).picture).width(130), heading.grow()])
                .height(62);
        Some(panel(column(TINY, [top].into_iter().chain(figures.into_iter().map(entry)).chain([space()]))))
    };
    even_row(SMALL, Mode::ALL.into_iter().filter_map(of_mode))
}

/// A panel for each place, from the first on.
fn ranking<'a>(places: Vec<Option<(Text, Text)>>) -> Node<'a> {
    let count = places.len();
    let place = |(number, figures): (usize, Option<(Text, Text)>)| {
        let ink = match figures {
            None => Ink::Faded,
            Some(_) if number == 1 => Ink::Gold,
            Some(_) => Ink::Paper,
        };
        let (first, second) = figures.unwrap_or_else(|| (text::no_game_yet(), Text::default()));
        let lines = [
            (text::plain(number), Style::huge(ink)),
            (first, Style::body(ink)),
            (second, Style::body(Ink::Mist)),
        ];
        panel(column(LARGE, lines.map(|(line, style)| label(line, style))))
    };
    table(count, SMALL, (1..).zip(places).map(place))
}

fn of_runs<'a>(records: &Records, mode: Mode, difficulty: Difficulty) -> Node<'a> {
    let (quiet, body) = (Style::body(Ink::Mist), Style::body(Ink::Paper));
    let last_column = |text, style: Style| label(text, style.right()).width(CLEARS_WIDTH);
    let size = |level| {
        let totals = runs::totals(records, mode, difficulty, level);
        let cells = [
            label(text::plain(mode.shape(level)?), quiet.left()).width(5 * quiet.glyph_side()),
            stars(totals.stars, 2).width(62),
            label(text::plain(totals.score), body.right()).grow(),
            last_column(text::plain(totals.wins), body),
        ];
        Some(row(SMALL, cells))
    };
    let levels: Vec<_> = mode.levels().collect();
    let sizes = levels.chunks(levels.len().div_ceil(2).max(1)).map(|levels| {
        let headings =
            row(SMALL, [label(text::best(), quiet.right()).grow(), last_column(text::clears(), quiet)]);
        panel(column(
            1,
            [headings].into_iter().chain(levels.iter().filter_map(|&level| size(level))).chain([space()]),
        ))
        .grow()
    });
    let best = runs::results(records, mode, difficulty).iter().take(BEST_RUNS).map(|run| {
        row(
            SMALL,
            [
                label(text::plain(run.tally.total), body.left()).grow(),
                label(text::cleared_count(run.tally.cleared), quiet),
            ],
        )
    });
    let invitation = (best.len() == 0).then(|| label(text::no_runs_yet(), quiet).grow());
    let best = column(
        SMALL,
        [label(text::best_runs(), body)].into_iter().chain(best).chain([invitation.unwrap_or_else(space)]),
    );
    row(SMALL, sizes.chain([panel(best).width(310)]))
}
