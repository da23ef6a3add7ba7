//! The score, the marks for the stars, the buttons, and the panel of a lost board.

use super::layout::Panels;
use crate::app::context::Context;
use crate::app::layout::*;
use crate::app::scene::{ICON_SIDE, Icon, Ink, SceneBuilder, Style};
use crate::app::{Action, Area, Notice, labels};
use crate::game::{Command, Outcome, RunProgress, Session, Stars};
use crate::rules::{Grid, Score};
use crate::text::{self, Text};

/// The room that the boards leave.
const LEFT_OF_CENTER: Area = Area::new(80, 8, 504, 184);
const RIGHT_OF_CENTER: Area = Area::new(816, 8, 444, 184);
const BAR: Area = Area::new(80, 169, 1180, 31);
const RIGHT: Area = Area::new(920, 4, 340, 192);
/// Where the panel of a lost board goes, if it has to cover a part of the board or the lens.
const OVER_THE_BAR: Area = Area::new(754, 0, 504, 168);
const OVER_THE_LENS: Area = Area::new(294, 4, 614, 192);
/// A notice has room for three lines.
const NOTICE_HEIGHT: i32 = Style::body(Ink::Paper).height(3) + SMALL;

const UNDO: Action = Action::Game(Command::Undo);
const REDO: Action = Action::Game(Command::Redo);
const HINT: Action = Action::Game(Command::Hint);
const RETRY: Action = Action::Game(Command::Retry);
const RESET: Action = Action::Game(Command::Reset);
const SWITCH: Action = Action::Game(Command::Switch);

/// `uncounted` points are left out of the score, which is still counting them up.
pub fn draw(scene: &mut SceneBuilder, grid: &Grid, panels: Panels, uncounted: Score, hint: Option<Notice>) {
    let (context, session) = (scene.context, &scene.context.session);
    let status = Status {
        session,
        grid,
        score: Score(session.history().standing().score.0.saturating_sub(uncounted.0)),
    };
    let (node, room, room_if_lost) = match panels {
        Panels::BothSides => (status.right_side(context), RIGHT_OF_CENTER, LEFT_OF_CENTER),
        Panels::Bar => (status.bar(context), BAR, OVER_THE_BAR),
        Panels::Right => (status.all_in_one(context), RIGHT, OVER_THE_LENS),
    };
    match session.history().outcome() {
        Some(outcome) => lost(grid, outcome, context).place(scene, room_if_lost),
        None if panels == Panels::BothSides => status.left_side().place(scene, LEFT_OF_CENTER),
        None => {}
    }
    node.place(scene, room);
    hint.zip(scene.notice_area).into_iter().for_each(|(hint, area)| message(hint).place(scene, area));
}

/// A hint or a short notice takes the place of `node`.
fn notice_area(node: Node) -> Node {
    node.behind(|scene, area| scene.notice_area = Some(area))
}

struct Status<'a> {
    session: &'a Session,
    grid: &'a Grid,
    score: Score,
}

impl<'a> Status<'a> {
    fn left_side(&self) -> Node<'a> {
        let total = RunProgress::of(self.session.history())
            .map(|run| (text::run_total(), text::plain(run.tally.total)));
        let score = entry((text::score(), text::plain(self.score)));
        let figures = [
            Some(self.heading()),
            Some(self.levels()),
            Some(score),
            total.map(entry),
            Some(space()),
            Some(self.marks(2)),
        ];
        let counts = column(SMALL, self.counts(2));
        row(
            SMALL,
            [column(SMALL, figures).padded(LARGE, LARGE).on(Ink::Panel).grow(), panel(counts).width(140)],
        )
    }

    fn right_side(&self, context: &Context) -> Node<'a> {
        let goal = text::grid_goal(self.grid.shape().rule.least_group());
        let advice = message(Notice::plain(self.session.history().outcome().map_or(goal, |_| self.label())));
        let actions = [UNDO, REDO, HINT, RETRY, RESET, SWITCH, Action::Menu, Action::Exit];
        let buttons = table(4, SMALL, actions.map(|action| keyed_button(action, context)));
        column(SMALL, [notice_area(advice).height(NOTICE_HEIGHT), buttons.grow()])
    }

    fn bar(&self, context: &Context) -> Node<'a> {
        let heading = label(
            text::list(" - ", [Some(self.label()), self.difficulty()]),
            Style::small(Ink::Paper).left(),
        );
        let counts = self.counts(1);
        let columns = counts.len().div_ceil(3);
        let figures = [
            column(SMALL, [heading, self.levels()]),
            label(self.score_of_par(), Style::body(Ink::Paper)).grow(),
            self.marks(1),
            table(columns, 0, counts).width(42 * columns as i32),
        ];
        let actions = [UNDO, REDO, HINT, RETRY, RESET, Action::Menu, Action::Exit];
        let buttons = even_row(SMALL, actions.map(|action| button(action, context))).padded(0, 1);
        row(SMALL, [notice_area(row(LARGE, figures)).width(528), buttons.grow()])
    }

    fn all_in_one(&self, context: &Context) -> Node<'a> {
        let score =
            column(SMALL, [self.heading(), entry((text::score(), self.score_of_par()))]).padded(SMALL, SMALL);
        let marks = row(LARGE, [self.marks(1), table(3, TINY, self.counts(1)).grow()]);
        let progress = column(SMALL, [self.levels(), marks]).padded(SMALL, 0).height(NOTICE_HEIGHT);
        let buttons = table(
            3,
            SMALL,
            [UNDO, HINT, RETRY, RESET, Action::Menu, Action::Exit].map(|action| button(action, context)),
        );
        column(SMALL, [column(0, [score, notice_area(progress)]).on(Ink::Panel), buttons.grow()])
    }

    fn label(&self) -> Text {
        self.session.behavior().label(self.session).unwrap_or_else(|| self.session.game().host().name())
    }

    /// A board without a par may have no clear, whatever was asked of the dealer.
    fn difficulty(&self) -> Option<Text> {
        let deal = self.session.deal();
        deal.par.as_ref().map(|_| deal.params.difficulty().name())
    }

    fn par(&self) -> Option<Score> {
        self.session.deal().par.as_ref().map(|par| par.score)
    }

    fn score_of_par(&self) -> Text {
        self.par().map_or(text::plain(self.score), |par| text::score_of_par(self.score, par))
    }

    fn heading(&self) -> Node<'a> {
        let kind = text::list(" - ", [Some(text::plain(self.grid.shape())), self.difficulty()]);
        row(
            SMALL,
            [
                label(self.label(), Style::body(Ink::Paper).left()).grow(),
                label(kind, Style::small(Ink::Mist)),
            ],
        )
    }

    /// A mark for each level of the run: full and gold for a clear, half for a star, flat for neither.
    fn levels(&self) -> Node<'a> {
        const HEIGHT: i32 = 10;
        let mark = |progress: &RunProgress, level| {
            let (height, ink) = match progress.outcome(level).map(|outcome| outcome.stars) {
                None => (0, Ink::Button),
                Some(Stars::NONE) => (2, Ink::Alert),
                Some(Stars::ONE) => (HEIGHT / 2, Ink::Mist),
                Some(_) => (HEIGHT, Ink::Gold),
            };
            let mark = column(0, [space(), Node::default().height(height).on(ink)]).on(Ink::Button);
            if level == progress.level {
                mark.behind(|scene, area| scene.border(area.inset(-1), 1, Ink::Paper))
            } else {
                mark
            }
        };
        let progress = RunProgress::of(self.session.history());
        let marks =
            self.session.slot().mode.levels().filter_map(|level| Some(mark(progress.as_ref()?, level)));
        even_row(2 * TINY, marks).height(HEIGHT)
    }

    /// What one, two and three stars take. A mark turns gold when it is reached.
    fn marks(&self, scale: i32) -> Node<'a> {
        let (near_miss, hinted) = (Stars::near_miss(self.grid.shape()), self.session.history().is_hinted());
        let [clear, par] = [text::mark_clear(), self.par().map_or_else(text::no_par, text::grid_par)]
            .map(|mark| if hinted { text::mark_hinted() } else { mark });
        let mark = |(count, words)| {
            let ink = if count == 1 && self.grid.squares_left() <= near_miss { Ink::Gold } else { Ink::Mist };
            let star = |index| {
                if index <= count {
                    icon(Icon::Star, scale, ink)
                } else {
                    Node::default().width(ICON_SIDE * scale)
                }
            };
            row(
                SMALL,
                [
                    row(scale, [1, 2, 3].map(star)),
                    label(words, Style { scale, ..Style::small(ink).left() }).grow(),
                ],
            )
        };
        column(scale * scale, (1..).zip([text::mark_near_miss(near_miss), clear, par]).map(mark))
    }

    /// How many squares each color has. A count turns red when they are too few for a group.
    fn counts(&self, scale: i32) -> Vec<Node<'a>> {
        let count = |color| {
            let count = self.grid.count(color);
            let ink = match count {
                0 => Ink::Faded,
                _ if count < self.grid.shape().rule.least_group() => Ink::Alert,
                _ => Ink::Paper,
            };
            let tile = picture(11 * scale, 11 * scale, move |scene, area| {
                scene.tile(color, area.centered(area.height, area.height))
            });
            row(
                TINY * scale,
                [tile, label(text::plain(count), Style { scale, ..Style::small(ink).left() }).grow()],
            )
        };
        self.session.deal().board.as_grid().into_iter().flat_map(Grid::colors).map(count).collect()
    }
}

fn lost<'a>(grid: &Grid, outcome: Outcome, context: &Context) -> Node<'a> {
    let (session, body) = (&context.session, Style::body(Ink::Mist));
    let headline =
        if session.history().standing().moves > 0 { text::no_moves_left() } else { text::already_stuck() };
    let news = countdown(context).or_else(|| outcome.hinted.then(|| label(text::played_with_hints(), body)));
    let review = Action::Game(Command::Review);
    let note = text::list(" - ", [labels::shortcut(review, context.device), Some(text::review_is_free())]);
    let buttons = [
        button_with_note(text::ask_for_review(), Some(note), review),
        keyed_button(Action::Game(session.onward()), context),
    ];
    let lines = [
        label(headline, Style::large(Ink::Paper)),
        stars(outcome.stars, 3),
        label(text::lost_figures(grid.squares_left(), outcome.score), body),
        news.unwrap_or_default().height(body.height(1)),
        row(SMALL, buttons.map(|button| button.widened(LARGE))),
    ];
    panel(column(SMALL, lines))
}
