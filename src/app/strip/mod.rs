//! The Strip screen.

pub mod boxes;
mod tags;

use super::context::Context;
use super::layer::{Gesture, Layer};
use super::scene::{Ink, SceneBuilder, Widget};
use super::{Action, Direction, Notice, WINDOW};
use crate::game::{Change, Command};
use crate::rules::{BoxIndex, Move, Status, Strip};
use crate::solver;
use crate::text;
use boxes::Motion;

#[derive(Clone, Copy, Default)]
enum Phase {
    #[default]
    Playing,
    Hinted {
        at: BoxIndex,
        clicks_left: usize,
    },
}

#[derive(Default)]
pub struct StripController {
    phase: Phase,
    /// Where Enter plays. The pointer, the arrows and a hint all move it.
    cursor: BoxIndex,
    motion: Motion,
}

fn strip(context: &Context) -> Option<Strip> {
    context.session.board().as_strip().copied()
}

impl StripController {
    pub fn follow(&mut self, change: &Change, context: &mut Context) {
        let Some(strip) = strip(context) else { return };
        self.phase = Phase::Playing;
        self.motion = Motion::of(change);
        if !strip.rules().boxes().any(|at| at == self.cursor) {
            self.cursor = BoxIndex::default();
        }
    }

    fn shift(&mut self, at: BoxIndex) -> Action {
        self.cursor = at;
        Action::Game(Command::Play(Move::Box(at)))
    }

    fn step(&mut self, strip: &Strip, direction: Direction) {
        let (rules, (right, up)) = (strip.rules(), direction.step());
        let ((column, row), width) = (rules.place(self.cursor), rules.rows.width());
        let column = column.wrapping_add_signed(right.into());
        let column = if rules.ring { column.wrapping_add(width) % width } else { column };
        self.cursor = rules.box_at(column, row.wrapping_add_signed((-up).into())).unwrap_or(self.cursor);
    }

    fn hint(&mut self, strip: &Strip, context: &mut Context) {
        match solver::strip::shortest(strip).as_deref() {
            Some(line @ &[at, ..]) => {
                (self.phase, self.cursor) = (Phase::Hinted { at, clicks_left: line.len() }, at);
                context.session.mark_hinted();
                context.emit(super::Effect::Save);
            }
            _ => context.notices.show(Notice::bad(text::strip_is_unsolvable())),
        }
    }
}

impl Layer for StripController {
    fn draw(&self, scene: &mut SceneBuilder) {
        let context = scene.context;
        let Some(strip) = strip(context) else { return };
        boxes::draw(scene, &strip, self.motion);
        let hint = match self.phase {
            Phase::Playing => None,
            Phase::Hinted { at, clicks_left } => Some((at, text::strip_hint(clicks_left, at))),
        };
        let is_hinted = hint.as_ref().is_some_and(|(at, _)| *at == self.cursor);
        let area = |at| boxes::area(strip.rules(), at);
        if let Ok(shifted) = strip.shifted_by(self.cursor)
            && (is_hinted || !context.device.points() || context.pointer.is_some())
        {
            scene.add(Widget::Outline {
                cells: shifted.iter().map(area).collect(),
                clip: WINDOW,
                ink: Ink::Paper,
            });
        }
        if !context.device.points() {
            scene.cursor(area(self.cursor).inset(area(self.cursor).width * 23 / 100), WINDOW);
        }
        if let Some((at, _)) = hint {
            scene.add(Widget::Outline { cells: vec![area(at)], clip: WINDOW, ink: Ink::Good });
        }
        boxes::draw_marks(scene, &strip);
        tags::draw(scene, &strip, hint.map(|(_, message)| message));
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Action> {
        let strip = strip(context)?;
        match action {
            Action::Confirm if strip.status() == Status::Stuck => return Some(action),
            Action::Move(direction) => self.step(&strip, direction),
            Action::Confirm => return Some(self.shift(self.cursor)),
            Action::Shift(at) => return Some(self.shift(at)),
            Action::Hint => self.hint(&strip, context),
            _ => return Some(action),
        }
        None
    }

    fn gesture(&mut self, gesture: Gesture, context: &mut Context) -> Option<Action> {
        let box_at = |point| boxes::at(strip(context)?.rules(), point);
        match gesture {
            Gesture::Hover => self.cursor = context.hover().and_then(box_at).unwrap_or(self.cursor),
            Gesture::Click(point) => return box_at(point).map(|at| self.shift(at)),
            Gesture::Drag { .. } | Gesture::Wheel(_) => {}
        }
        None
    }
}
