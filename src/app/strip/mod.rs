//! The Strip screen.

pub mod boxes;
mod tags;

use super::context::Context;
use super::layer::{Gesture, Layer, Request};
use super::scene::{Ink, SceneBuilder, Widget};
use super::{Action, Direction, WINDOW};
use crate::game::{Change, Command};
use crate::rules::{BoxIndex, Move, Status, Strip};

use crate::text;
use boxes::Motion;

#[derive(Default)]
pub struct StripController {
    /// The box that a hint has marked, and how many clicks are left with it.
    hint: Option<(BoxIndex, usize)>,
    /// Where Enter plays. The pointer, the arrows and a hint all move it.
    cursor: BoxIndex,
    motion: Motion,
}

fn strip(context: &Context) -> Option<Strip> {
    context.session.board().as_strip().copied()
}

impl StripController {
    pub fn follow(&mut self, change: &Change, context: &Context) {
        let Some(strip) = strip(context) else { return };
        self.hint = None;
        self.motion = Motion::of(change);
        if !strip.rules().boxes().any(|at| at == self.cursor) {
            self.cursor = BoxIndex::default();
        }
    }

    fn shift(&mut self, at: BoxIndex) -> Request {
        self.cursor = at;
        Command::Play(Move::Box(at)).into()
    }

    fn step(&mut self, strip: &Strip, direction: Direction) {
        let (rules, (right, up)) = (strip.rules(), direction.step());
        let ((column, row), width) = (rules.place(self.cursor), rules.rows.width());
        let column = column.wrapping_add_signed(right.into());
        let column = if rules.ring { column.wrapping_add(width) % width } else { column };
        self.cursor = rules.box_at(column, row.wrapping_add_signed((-up).into())).unwrap_or(self.cursor);
    }

    pub fn show_hint(&mut self, at: BoxIndex, clicks: usize) {
        (self.hint, self.cursor) = (Some((at, clicks)), at);
    }
}

impl Layer for StripController {
    fn draw(&self, scene: &mut SceneBuilder) {
        let context = scene.context;
        let Some(strip) = strip(context) else { return };
        boxes::draw(scene, &strip, self.motion);
        let hint = self.hint.map(|(at, clicks)| (at, text::strip_hint(clicks, at)));
        let is_hinted = hint.as_ref().is_some_and(|(at, _)| *at == self.cursor);
        let area = |at| boxes::area(strip.rules(), at);
        if let Ok(shifted) = strip.shifted_by(self.cursor)
            && (is_hinted || !context.device.points() || context.pointer.is_some())
        {
            scene.add(Widget::Outline {
                cells: shifted.iter().map(area).collect(),
                outset: 0,
                clip: WINDOW,
                ink: Ink::Paper,
            });
        }
        if !context.device.points() {
            scene.cursor(area(self.cursor).inset(area(self.cursor).width * 23 / 100), WINDOW);
        }
        if let Some((at, _)) = hint {
            scene.add(Widget::Outline { cells: vec![area(at)], outset: 0, clip: WINDOW, ink: Ink::Good });
        }
        boxes::draw_marks(scene, &strip);
        tags::draw(scene, &strip, hint.map(|(_, message)| message));
    }

    fn first_focus(&self, _: &Context) -> Option<Action> {
        None
    }

    fn act(&mut self, action: Action, context: &Context) -> Option<Request> {
        let strip = strip(context)?;
        match action {
            Action::Confirm if strip.status() == Status::Stuck => return Some(Command::Next.into()),
            Action::Move(direction) => self.step(&strip, direction),
            Action::Confirm => return Some(self.shift(self.cursor)),
            Action::Shift(at) => return Some(self.shift(at)),

            _ => return Some(Request::Act(action)),
        }
        None
    }

    fn gesture(&mut self, gesture: Gesture, context: &Context) -> Option<Request> {
        let box_at = |point| boxes::at(strip(context)?.rules(), point);
        match gesture {
            Gesture::Hover => self.cursor = context.hover().and_then(box_at).unwrap_or(self.cursor),
            Gesture::Click(point) => return box_at(point).map(|at| self.shift(at)),
            Gesture::Drag { .. } | Gesture::Wheel(_) => {}
        }
        None
    }
}
