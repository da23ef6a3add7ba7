//! The Grid screen.

mod board;
mod figures;
pub mod layout;
pub mod lens;
mod meter;
mod panels;
mod preview;
mod tide;

pub use board::Debris;

use super::context::Context;
use super::layer::{Gesture, Layer, LongPress, Request};
use super::messages::Messages;
use super::scene::{Mood, Progress, SceneBuilder};
use super::{Action, Direction, Moment, Notice, Point};
use crate::game::hint::{Answer, Hint, Outlook};
use crate::game::{Change, Command, NewBest};
use crate::rules::{Cell, Grid, Move, Score, Status, Tide};
use crate::text::{self, Text};
use board::{HEAVY, REMOVAL, Removal};
use figures::{Figures, Gain};
use layout::{Layout, Panels};
use preview::Preview;

/// How many rows the lens scrolls for a notch of the wheel.
const ROWS_A_NOTCH: i32 = 2;

#[derive(Default)]
pub struct GridController {
    /// The hint that is shown, and whether it has cost a record.
    hint: Option<(Hint, bool)>,
    /// Where Enter plays. The pointer, the arrows and a hint all move it.
    cursor: Cell,
    /// Of the lens.
    scroll: Point,
    /// The move that led to this board, if it has just been played.
    removal: Option<Removal>,
    /// Until then Enter does not start the next game of Tide, so that one press too many can't skip a result.
    shows_result_until: Moment,
}

fn grid(context: &Context) -> Option<&Grid> {
    context.session.board().as_grid()
}

fn layout(context: &Context) -> Option<Layout> {
    Layout::of_board(context.session.board())
}

/// What playing on would cost after help. Or else, until its first move, the first board of a run tells the
/// goal, and the second the way to a preview.
fn advice(grid: &Grid, panels: Panels, context: &Context) -> Option<Text> {
    let (session, history) = (&context.session, context.session.history());
    let (stage, moves) = (session.deal().stage, history.standing().moves);
    let is_about_to_be_hinted = session.has_had_help() && !history.is_hinted() && !history.has_ended();
    match stage.map_or(0, |stage| stage.level.index().abs_diff(stage.run.first.index())) {
        _ if is_about_to_be_hinted && session.can_set_a_record() => Some(text::playing_on_costs_the_run()),
        _ if is_about_to_be_hinted => Some(text::playing_on_is_a_hint()),
        _ if moves > 0 || panels != Panels::BothSides => None,
        0 => Some(text::grid_goal(grid.shape().rule.least_group())),
        1 => Some(preview::advice(context.device)),
        _ => None,
    }
}

impl GridController {
    pub fn follow(&mut self, change: &Change, context: &Context) {
        let Some(layout) = layout(context) else { return };
        self.hint = None;
        self.removal = match change {
            Change::Played { before, at: Move::Cell(cell), new_best } => {
                Removal::new(before, *cell, self.scroll, *new_best)
            }
            _ => None,
        };
        let has_overflowed = context.session.board().as_tide().is_some_and(Tide::has_overflowed);
        let is_by_enter = has_overflowed && self.removal.is_some() && !context.device.points();
        self.shows_result_until = if is_by_enter { context.now + REMOVAL } else { context.now };
        if *change == Change::Dealt {
            (self.cursor, self.scroll) = (Cell::default(), Point::default());
        }
        self.cursor = layout.clamp(self.cursor);
        self.scroll = layout.lens.map_or(Point::default(), |lens| lens.clamp(self.scroll));
        if !context.device.points() {
            self.place_cursor(self.cursor, context);
        }
    }

    pub fn show_hint(&mut self, hint: Hint, costs_record: bool, context: &Context) {
        self.hint = Some((hint, costs_record));
        // The lens shows as much of the hinted group as it can, and ends on the move itself.
        let group = hint.cell.and_then(|cell| grid(context)?.group_at(cell).ok());
        for cell in group.iter().flat_map(|group| group.cells()).chain([hint.cell.unwrap_or(self.cursor)]) {
            self.place_cursor(cell, context);
        }
    }

    fn messages(
        &self,
        grid: &Grid,
        panels: Panels,
        cursor: Option<Cell>,
        preview: Option<&Preview>,
        context: &Context,
    ) -> Messages {
        let tide = context.session.board().as_tide();
        let (warning, advice) = tide.map_or_else(
            || (None, advice(grid, panels, context)),
            |tide| tide::remarks(tide, cursor, context),
        );
        let searching = context.pending.is_searching().then(|| Notice::plain(text::searching()));
        let hint = self.hint.map(|(Hint { outlook, .. }, costs_record)| match outlook {
            _ if costs_record => Notice::plain(text::list(
                "\n",
                [
                    if panels == Panels::Bar { outlook.in_short() } else { outlook.into() },
                    if tide.is_some() { text::game_sets_no_record() } else { text::run_sets_no_record() },
                ],
            )),
            Outlook::Clears | Outlook::Wave { fits: true } => Notice::good(outlook.into()),
            Outlook::Lost { .. } | Outlook::Wave { fits: false } => Notice::bad(outlook.into()),
            Outlook::Unknown => Notice::plain(outlook.into()),
        });
        Messages {
            advice,
            ..Messages::own(preview.map(|preview| preview.caption.clone()).or(hint).or(searching).or(warning))
        }
    }

    /// While a removal is at `progress` the score counts up its points. After that, `cursor` has its say.
    fn figures<'a>(
        &self,
        grid: &'a Grid,
        cursor: Option<Cell>,
        progress: Option<Progress>,
        context: &'a Context,
    ) -> Figures<'a> {
        let (taken, score) =
            (self.removal.as_ref().zip(progress), context.session.history().standing().score);
        let uncounted =
            taken.map_or(0.0, |(removal, progress)| removal.gain().points.0 as f32 * (1.0 - progress));
        let on_offer =
            cursor.and_then(|cell| grid.group_at(cell).ok().zip(grid.get(cell))).map(|(group, color)| Gain {
                color,
                squares: group.size(),
                points: grid.points_for(&group),
                is_taken: false,
            });
        let gain = taken.map(|(removal, _)| removal.gain()).or(on_offer);
        Figures { context, grid, score: Score(score.0.saturating_sub(uncounted as u32)), gain }
    }

    /// What the move that has just been played leaves flying.
    pub fn debris(&self) -> Option<Debris> {
        self.removal.as_ref().map(Removal::debris)
    }

    /// The record that the move that has just been played has broken.
    pub fn new_best(&self) -> Option<NewBest> {
        self.removal.as_ref()?.new_best
    }

    fn cell_at(&self, point: Point, context: &Context) -> Option<Cell> {
        let layout = layout(context)?;
        layout.largest(self.scroll).cell_at(point).or(layout.whole.cell_at(point))
    }

    fn place_cursor(&mut self, cell: Cell, context: &Context) {
        self.cursor = cell;
        self.scroll = layout(context)
            .and_then(|layout| layout.lens)
            .map_or(self.scroll, |lens| lens.revealing(cell, self.scroll));
    }

    fn step(&mut self, direction: Direction, context: &Context) {
        let (right, up) = direction.step();
        let next =
            self.cursor.offset(right, up).zip(layout(context)).map(|(next, layout)| layout.clamp(next));
        self.place_cursor(next.unwrap_or(self.cursor), context);
    }

    fn scroll_by(&mut self, right: i32, up: i32, context: &Context) {
        if let Some(lens) = layout(context).and_then(|layout| layout.lens) {
            self.scroll =
                lens.clamp(Point::new(self.scroll.x.saturating_add(right), self.scroll.y.saturating_add(up)));
        }
    }

    /// Pointing at the overview brings that part of the board into the lens.
    fn hover(&mut self, context: &Context) {
        let Some((point, layout)) = context.hover().zip(layout(context)) else { return };
        if let Some((lens, cell)) = layout.lens.zip(layout.whole.cell_at(point)) {
            self.scroll = lens.centered_on(cell);
        }
        self.cursor = self.cell_at(point, context).unwrap_or(self.cursor);
    }
}

impl Layer for GridController {
    fn draw(&self, scene: &mut SceneBuilder) {
        let context = scene.context;
        let Some((grid, layout)) = grid(context).zip(layout(context)) else { return };
        let hinted = self.hint.and_then(|(hint, _)| hint.cell);
        let is_pointed_at = context.hover().and_then(|point| self.cell_at(point, context)).is_some();
        let cursor = (context.session.board().status() == Status::Playing
            && (is_pointed_at || !context.device.points()))
        .then_some(self.cursor);
        let progress = self.removal.as_ref().and_then(|_| scene.progress(REMOVAL));
        let previewed = cursor.filter(|_| context.wants_preview && progress.is_none());
        let preview = previewed.and_then(|cell| Preview::of(context.session.board(), cell));
        let shown = preview.as_ref().map_or(grid, |preview| &preview.grid);
        let figures = Figures { grid: shown, ..self.figures(grid, cursor, progress, context) };
        let mood = match figures.gain.filter(|gain| gain.squares >= HEAVY) {
            Some(gain) if gain.is_taken => Mood::Cheering,
            Some(_) => Mood::Startled,
            None => Mood::Calm,
        };
        let (removal, messages) =
            (self.removal.as_ref(), self.messages(grid, layout.panels, cursor, preview.as_ref(), context));
        let picture = board::Picture { grid: shown, is_preview: preview.is_some(), removal, cursor, hinted };
        if let Some(tide) = context.session.board().as_tide() {
            let motion = removal.zip(progress);
            return tide::Screen { tide, picture, figures, messages, motion, mood }.draw(scene, layout);
        }
        let lost = context.session.history().outcome().filter(|_| progress.is_none());
        scene.scenery();
        picture.draw(scene, if lost.is_some() { layout.lost(grid) } else { layout }, self.scroll);
        panels::draw(scene, &figures, layout.panels, messages, mood, lost);
    }

    fn first_focus(&self, context: &Context) -> Option<Action> {
        (context.session.board().status() == Status::Stuck).then(|| Action::Game(context.session.onward()))
    }

    fn act(&mut self, action: Action, context: &Context) -> Option<Request> {
        match (action, self.hint) {
            (Action::Game(Command::Hint), _) if context.pending.is_searching() => return None,
            (Action::Game(Command::Hint), Some((hint, _))) => {
                return Some(Command::ShowHint(Some(hint)).into());
            }
            (Action::Confirm, _) if context.now < self.shows_result_until => return None,
            // On a lost board the arrows and Enter are for the buttons.
            _ if context.session.board().status() != Status::Playing => {}
            (Action::Move(direction), _) => {
                self.step(direction, context);
                return None;
            }
            (Action::Confirm, _) => return Some(Command::Play(Move::Cell(self.cursor)).into()),
            _ => {}
        }
        Some(Request::Act(action))
    }

    fn gesture(&mut self, gesture: Gesture, context: &Context) -> Option<Request> {
        let lens = layout(context).and_then(|layout| layout.lens);
        match gesture {
            Gesture::Click(point) if context.session.board().status() == Status::Playing => {
                return self.cell_at(point, context).map(|cell| Command::Play(Move::Cell(cell)).into());
            }
            Gesture::Hover | Gesture::Click(_) | Gesture::Swipe(_) => {}
            Gesture::Drag { from, to } => self.scroll_by(from.x - to.x, to.y - from.y, context),
            Gesture::Wheel(notches) => {
                self.scroll_by(
                    0,
                    notches.saturating_mul(ROWS_A_NOTCH * lens.map_or(0, |lens| lens.side)),
                    context,
                );
            }
        }
        self.hover(context);
        None
    }

    fn can_drag(&self, point: Point, context: &Context) -> bool {
        layout(context).and_then(|layout| layout.lens).is_some_and(|lens| lens.area.contains(point))
    }

    fn long_press(&self, point: Point, context: &Context) -> Option<LongPress> {
        let grid = grid(context).filter(|_| context.session.board().status() == Status::Playing)?;
        let is_on_a_group = self.cell_at(point, context).is_some_and(|cell| grid.group_at(cell).is_ok());
        Some(if is_on_a_group { LongPress::Preview } else { LongPress::Menu })
    }

    fn receive(&mut self, answer: Option<&Answer>) -> Option<Request> {
        Some(Command::ShowHint(answer.map(|answer| answer.hint)).into())
    }
}
