//! The Strip screen.

pub mod boxes;
mod example;
mod lineup;
mod panels;
pub mod props;
mod tags;

use std::time::Duration;

pub use example::Example;
pub use lineup::Lineup;

use super::context::Context;
use super::layer::{Gesture, Layer, Request};
use super::messages::Messages;
use super::scene::{Character, Ink, Mood, SceneBuilder};
use super::time::hop;
use super::{Action, Area, Direction, Moment, Notice, WINDOW};
use crate::app::controls::names;
use crate::game::strip_hint::StripHint;
use crate::game::{Change, Command, DeadEnd, Id};
use crate::rules::{BoxIndex, BoxSet, Move, Status, Strip};
use crate::text::{self, Text};
use boxes::Motion;
use tags::Tags;

/// How long and how high the boxes jump when the cursor comes to them.
const START: Duration = Duration::from_millis(170);
const START_HEIGHT: i32 = 8;
/// So many moves over par, the game offers a hint.
const OVER_PAR: u32 = 5;

#[derive(Default)]
pub struct StripController {
    /// The one that it was last shown.
    deal: Option<Id>,
    hint: Option<StripHint>,
    dead_end: Option<DeadEnd>,
    /// Where Enter plays. The pointer, the arrows and a hint all move it.
    cursor: BoxIndex,
    /// When the cursor came to its box.
    arrived: Option<Moment>,
    motion: Motion,
}

impl StripController {
    pub fn follow(&mut self, change: &Change, context: &Context) {
        let Some(strip) = context.session.board().as_strip() else { return };
        (self.hint, self.dead_end) = (None, context.session.dead_end());
        self.motion = Motion::of(change);
        // On a new board, a cursor that is left over from the last would look like a hint.
        let deal = Some(context.session.deal().id);
        let is_new = std::mem::replace(&mut self.deal, deal) != deal;
        if is_new || !strip.rules().boxes().any(|at| at == self.cursor) {
            self.cursor = BoxIndex::default();
        }
    }

    fn shift(&mut self, at: BoxIndex) -> Request {
        self.cursor = at;
        Command::Play(Move::Box(at)).into()
    }

    fn place_cursor(&mut self, at: Option<BoxIndex>, now: Moment) {
        if let Some(at) = at.filter(|&at| at != self.cursor) {
            (self.cursor, self.arrived) = (at, Some(now));
        }
    }

    fn next_to_cursor(&self, strip: &Strip, direction: Direction) -> Option<BoxIndex> {
        let (rules, (right, up)) = (strip.rules(), direction.step());
        let ((column, row), width) = (rules.place(self.cursor), rules.rows.width());
        let column = column.wrapping_add_signed(right.into());
        let column = if rules.ring { column.wrapping_add(width) % width } else { column };
        rules.box_at(column, row.wrapping_add_signed((-up).into()))
    }

    pub fn show_hint(&mut self, hint: StripHint) {
        (self.hint, self.cursor) = (Some(hint), hint.at);
    }

    /// The boxes that Enter or a click would change now.
    fn threatened(&self, lineup: &Lineup, context: &Context) -> BoxSet {
        let is_pointed_at = context.hover().and_then(|point| lineup.at(point)).is_some();
        if is_pointed_at || !context.device.points() {
            lineup.strip.changed_by(self.cursor)
        } else {
            BoxSet::EMPTY
        }
    }

    fn reason(&self) -> Option<Text> {
        self.hint?.reason.map(Text::from)
    }

    /// On a spoiled strip, how many undos lead back to one that can be won.
    fn way_back(&self) -> Option<usize> {
        self.dead_end.and_then(DeadEnd::undos)
    }

    fn messages(&self, lineup: &Lineup, context: &Context) -> Messages {
        let (par, moves) = (&context.session.deal().par, context.session.history().standing().moves);
        let name = context.session.behavior().board_name(&context.session);
        let advice = match par {
            None => Some(text::strip_is_unsolvable()),
            Some(par) if moves == par.moves() + OVER_PAR => {
                let key = names::shortcut(Action::Game(Command::Hint), context.device, context.keyboard);
                Some(key.map_or_else(text::hint_is_in_the_menu, text::hint_is_on_key))
            }
            Some(_) if moves > 0 && lineup.fills_window => None,
            Some(_) if name.is_some() => name,
            Some(_) if lineup.strip.rules().goal.is_some() => Some(text::strip_pattern_goal()),
            Some(_) => Some(text::strip_goal()),
        };
        // In a scene the reason has a place of its own, under the boxes.
        let reason = self.reason().filter(|_| lineup.fills_window);
        let hint = self
            .hint
            .map(|hint| Notice::good(text::list("\n", [Some(text::strip_hint(hint.clicks)), reason])));
        let spoiled =
            self.dead_end.filter(|_| self.way_back().is_some()).map(|dead_end| Notice::bad(dead_end.into()));
        Messages { advice, ..Messages::own(hint.or(spoiled)) }
    }

    fn draw_boxes(&self, scene: &mut SceneBuilder, lineup: &Lineup, room_for_faces: Area) {
        let (context, strip) = (scene.context, &lineup.strip);
        let threatened = self.threatened(lineup, context);
        let cursor = Some(self.cursor).filter(|_| !context.device.points());
        let watched = scene.watched(cursor.map(|at| lineup.area(at).center()));
        let jump =
            scene.progress_since(self.arrived, START).map_or(0, |progress| hop(progress, START_HEIGHT));
        let characters = boxes::draw(scene, lineup, self.motion, |scene, at, character| {
            let room = character.body.within(room_for_faces);
            let front = room.centered(room.height, room.height);
            let character = Character { front, ..character }.looking_at(watched);
            match (threatened.contains(at), scene.blinks(at.index())) {
                _ if strip.is_asleep(at) => Character { mood: Mood::Asleep, ..character },
                (false, _) if self.way_back().is_some() => Character { mood: Mood::Sad, ..character },
                (true, _) => Character { mood: Mood::Startled, front: front.moved(0, -jump), ..character },
                (false, true) => Character { mood: Mood::Blinking, ..character },
                (false, false) => character,
            }
        });
        let hinted = self.hint.map(|hint| hint.at);
        let have_landed = characters.iter().all(|(at, character)| character.body.y >= lineup.area(*at).y);
        let marked = [(threatened, Ink::Paper), (hinted.into_iter().collect(), Ink::Good)];
        for (boxes, ink) in marked.into_iter().filter(|_| have_landed) {
            boxes::outline(scene, lineup, boxes, ink);
        }
        if have_landed {
            props::draw_ropes(scene, lineup);
        }
        let clicks = if lineup.fills_window { Vec::new() } else { context.session.history().attempt() };
        for (at, character) in characters.into_iter().filter(|(_, character)| character.is_facing_front()) {
            if lineup.fills_window {
                props::draw_next_color(scene, strip.rules().colors.after(character.color), &character);
            }
            props::draw_twists(scene, strip, at, &character);
            // What a painter or a juggler would do can't be read from the order of the colors.
            match strip.after(self.cursor).ok().filter(|_| !strip.rules().reach_of(self.cursor).shifts()) {
                Some(after) if threatened.contains(at) => {
                    props::draw_next_color(scene, after.color(at), &character)
                }
                _ => props::draw_clicks(
                    scene,
                    clicks.iter().filter(|&&click| click == Move::Box(at)).count(),
                    &character,
                ),
            }
            if [cursor, hinted].contains(&Some(at)) {
                props::draw_pointer(
                    scene,
                    &character,
                    if hinted == Some(at) { Ink::Good } else { Ink::Paper },
                );
            }
        }
    }
}

impl Layer for StripController {
    fn draw(&self, scene: &mut SceneBuilder) {
        let Some(lineup) = Lineup::of(&scene.context.session) else { return };
        let messages = self.messages(&lineup, scene.context);
        if lineup.fills_window {
            let tags = Tags::new(messages, scene.context);
            self.draw_boxes(scene, &lineup, tags.room_for_faces());
            tags.draw(scene);
        } else {
            scene.scenery();
            self.draw_boxes(scene, &lineup, WINDOW);
            panels::draw(scene, &lineup.strip, messages, self.reason(), self.way_back());
        }
    }

    fn first_focus(&self, _: &Context) -> Option<Action> {
        None
    }

    fn act(&mut self, action: Action, context: &Context) -> Option<Request> {
        let strip = context.session.board().as_strip()?;
        match action {
            Action::Confirm if strip.status() == Status::Stuck => {
                let otherwise =
                    if context.session.history().has_ended() { Command::Next } else { Command::Undo };
                return Some(self.way_back().map_or(otherwise, Command::Rewind).into());
            }
            Action::Move(direction) => self.place_cursor(self.next_to_cursor(strip, direction), context.now),
            Action::Confirm => return Some(self.shift(self.cursor)),
            Action::Shift(at) => return Some(self.shift(at)),
            _ => return Some(Request::Act(action)),
        }
        None
    }

    fn gesture(&mut self, gesture: Gesture, context: &Context) -> Option<Request> {
        let box_at = |point| Lineup::of(&context.session)?.at(point);
        match gesture {
            Gesture::Hover => self.place_cursor(context.hover().and_then(box_at), context.now),
            Gesture::Click(point) => return box_at(point).map(|at| self.shift(at)),
            Gesture::Drag { .. } | Gesture::Swipe(_) | Gesture::Wheel(_) => {}
        }
        None
    }
}
