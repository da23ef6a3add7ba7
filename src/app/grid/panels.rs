//! The score, the marks for the stars, the buttons, and the panel of a lost board.

use super::layout::Panels;
use crate::app::scene::{Icon, Ink, SceneBuilder, Style};
use crate::app::{Action, Area, Notice, labels};
use crate::game::{Command, Outcome, RunProgress, Session, Stars};
use crate::rules::{Grid, Score};
use crate::text::{self, Text};

const UNDO: Action = Action::Game(Command::Undo);
const REDO: Action = Action::Game(Command::Redo);
const RETRY: Action = Action::Game(Command::Retry);
const RESET: Action = Action::Game(Command::Reset);
const SWITCH: Action = Action::Game(Command::Switch);

pub fn message_area(panels: Panels) -> Area {
    match panels {
        Panels::BothSides => Area::new(816, 8, 444, 62),
        Panels::Bar => Area::new(80, 169, 516, 31),
        Panels::Right => Area::new(920, 56, 340, 62),
    }
}

/// `uncounted` points are left out of the score, which is still counting them up.
pub fn draw(
    scene: &mut SceneBuilder,
    grid: &Grid,
    panels: Panels,
    uncounted: Score,
    message: Option<Notice>,
) {
    let session = &scene.context.session;
    let score = Score(session.history().standing().score.0.saturating_sub(uncounted.0));
    let status = Status { session, grid, score };
    let lost_area = match panels {
        Panels::BothSides => status.draw_on_both_sides(scene),
        Panels::Bar => status.draw_bar(scene),
        Panels::Right => status.draw_at_the_right(scene),
    };
    if let Some(outcome) = session.history().outcome() {
        draw_lost(scene, grid, outcome, lost_area);
    }
    message.into_iter().for_each(|message| scene.message(message, message_area(panels)));
}

struct Status<'a> {
    session: &'a Session,
    grid: &'a Grid,
    score: Score,
}

/// Each way to draw it returns where the panel of a lost board goes.
impl Status<'_> {
    fn draw_on_both_sides(&self, scene: &mut SceneBuilder) -> Area {
        let (left, counts) = (Area::new(80, 8, 356, 184), Area::new(444, 8, 140, 184));
        if self.session.history().outcome().is_none() {
            scene.fill(left, Ink::Panel);
            let inner = left.inset(12);
            self.draw_heading(scene, inner.row(0, 16));
            self.draw_levels(scene, inner.row(24, 10));
            scene.entry(text::score(), text::plain(self.score), inner.row(44, 16));
            if let Some(progress) = RunProgress::of(self.session.history()) {
                scene.entry(text::run_total(), text::plain(progress.tally.total), inner.row(66, 16));
            }
            self.draw_marks(scene, inner.row(96, 66).table(1, 3, 4), Style::body(Ink::Mist));
            scene.fill(counts, Ink::Panel);
            let colors = self.color_count();
            self.draw_counts(scene, counts.centered(112, 28 * colors as i32).table(1, colors, 4), 2);
        }
        let least_group = self.grid.shape().rule.least_group();
        let advice = self.session.history().outcome().map_or(text::grid_goal(least_group), |_| self.place());
        scene.message(Notice::plain(advice), message_area(Panels::BothSides));
        let actions =
            [UNDO, REDO, Action::Game(Command::Hint), RETRY, RESET, SWITCH, Action::Menu, Action::Exit];
        scene.buttons(&actions, Area::new(816, 76, 444, 116), 4);
        Area::new(80, 8, 504, 184)
    }

    fn draw_bar(&self, scene: &mut SceneBuilder) -> Area {
        let bar = message_area(Panels::Bar);
        scene.label(
            text::list(" - ", [Some(self.place()), self.difficulty()]),
            bar.row(3, 8),
            Style::small(Ink::Paper).left(),
        );
        self.draw_levels(scene, bar.row(17, 10).column(0, 120));
        scene.label(self.score_of_par(), bar.column(140, 150), Style::body(Ink::Paper));
        self.draw_marks(scene, bar.column(298, 124).table(1, 3, 1), Style::small(Ink::Mist));
        let columns = self.color_count().div_ceil(3);
        self.draw_counts(scene, bar.column(430, 42 * columns as i32).table(columns, 3, 1), 1);
        let actions = [UNDO, REDO, Action::Game(Command::Hint), RETRY, RESET, Action::Menu, Action::Exit];
        scene.buttons(&actions, Area::new(602, 171, 658, 28), actions.len());
        Area::new(754, 0, 504, 168)
    }

    fn draw_at_the_right(&self, scene: &mut SceneBuilder) -> Area {
        let panel = Area::new(920, 4, 340, 114);
        let inner = panel.inset(8);
        scene.fill(panel, Ink::Panel);
        self.draw_heading(scene, inner.row(0, 16));
        scene.entry(text::score(), self.score_of_par(), inner.row(24, 16));
        self.draw_levels(scene, inner.row(48, 10));
        self.draw_marks(scene, inner.row(66, 34).column(0, 130).table(1, 3, 2), Style::small(Ink::Mist));
        self.draw_counts(scene, inner.row(66, 34).column(150, 174).table(3, 2, 4), 1);
        scene.buttons(
            &[UNDO, Action::Game(Command::Hint), RETRY, RESET, Action::Menu, Action::Exit],
            Area::new(920, 124, 340, 72),
            3,
        );
        Area::new(294, 4, 614, 192)
    }

    fn place(&self) -> Text {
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

    fn draw_heading(&self, scene: &mut SceneBuilder, area: Area) {
        scene.label(self.place(), area, Style::body(Ink::Paper).left());
        let kind = text::list(" - ", [Some(text::plain(self.grid.shape())), self.difficulty()]);
        scene.label(kind, area, Style::small(Ink::Mist).right());
    }

    /// A mark for each level of the run: full and gold for a clear, half for a star, flat for neither.
    fn draw_levels(&self, scene: &mut SceneBuilder, area: Area) {
        let Some(progress) = RunProgress::of(self.session.history()) else { return };
        let levels: Vec<_> = self.session.game().host().levels().collect();
        for (&level, area) in levels.iter().zip(area.table(levels.len(), 1, 4)) {
            scene.fill(area, Ink::Button);
            let mark = progress.outcome(level).map(|outcome| match outcome.stars {
                Stars::NONE => (2, Ink::Alert),
                Stars::ONE => (area.height / 2, Ink::Mist),
                _ => (area.height, Ink::Gold),
            });
            mark.into_iter()
                .for_each(|(height, ink)| scene.fill(area.row(area.height - height, height), ink));
            if level == progress.level {
                scene.border(area.inset(-1), 1, Ink::Paper);
            }
        }
    }

    /// What one, two and three stars take. A mark turns gold when it is reached.
    fn draw_marks(&self, scene: &mut SceneBuilder, rows: impl Iterator<Item = Area>, style: Style) {
        let near_miss = Stars::near_miss(self.grid.shape());
        let hinted = self.session.history().is_hinted();
        let [clear, par] = [text::mark_clear(), self.par().map_or_else(text::no_par, text::grid_par)]
            .map(|mark| if hinted { text::mark_hinted() } else { mark });
        let marks = [text::mark_near_miss(near_miss), clear, par];
        let side = 10 * style.scale;
        for ((count, mark), row) in (1..).zip(marks).zip(rows) {
            let is_reached = count == 1 && self.grid.squares_left() <= near_miss;
            let ink = if is_reached { Ink::Gold } else { style.ink };
            (0..count).for_each(|index| scene.icon(Icon::Star, row.column(index * side, side), ink));
            let taken = 3 * side + 4 * style.scale;
            scene.label(mark, row.column(taken, row.width - taken), Style { ink, ..style }.left());
        }
    }

    fn color_count(&self) -> usize {
        self.session.deal().board.as_grid().map_or(0, |dealt| dealt.colors().count()).max(1)
    }

    /// How many squares each color has. A count turns red when they are too few for a group.
    fn draw_counts(&self, scene: &mut SceneBuilder, rows: impl Iterator<Item = Area>, scale: i32) {
        let dealt = self.session.deal().board.as_grid().into_iter().flat_map(Grid::colors);
        for (color, row) in dealt.zip(rows) {
            let count = self.grid.count(color);
            let ink = match count {
                0 => Ink::Faded,
                _ if count < self.grid.shape().rule.least_group() => Ink::Alert,
                _ => Ink::Paper,
            };
            scene.tile(color, row.column(0, row.height));
            let rest = row.column(row.height + 4 * scale, row.width - row.height - 4 * scale);
            scene.label(text::plain(count), rest, Style { scale, ..Style::small(ink).left() });
        }
    }
}

fn draw_lost(scene: &mut SceneBuilder, grid: &Grid, outcome: Outcome, area: Area) {
    let has_moves = scene.context.session.history().standing().moves > 0;
    let inner = area.centered(480, 156);
    scene.fill(area, Ink::Panel);
    scene.label(
        if has_moves { text::no_moves_left() } else { text::already_stuck() },
        inner.row(0, 24),
        Style::large(Ink::Paper),
    );
    scene.stars(outcome.stars, inner.row(29, 27));
    scene.label(
        text::lost_figures(grid.squares_left(), outcome.score),
        inner.row(62, 16),
        Style::body(Ink::Mist),
    );
    if !scene.countdown(inner.row(88, 16)) && outcome.hinted {
        scene.label(text::played_with_hints(), inner.row(88, 16), Style::body(Ink::Mist));
    }
    let buttons = inner.row(112, 44);
    let (review, key) =
        (buttons.column(0, 352), labels::shortcut(Action::Game(Command::Review), scene.context.device));
    let ink = scene.button_face(Action::Game(Command::Review), review);
    scene.label(text::ask_for_review(), review.row(7, 16), Style::body(ink));
    scene.label(
        text::list(" - ", [key, Some(text::review_is_a_hint())]),
        review.row(29, 8),
        Style::small(Ink::Mist),
    );
    scene.plain_button(Action::Game(scene.context.session.onward()), buttons.column(360, 120));
}
