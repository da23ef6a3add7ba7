//! The Journey's ending: all its places side by side, with the boxes of each in their costumes.

use std::time::Duration;

use super::caption;
use crate::app::context::Context;
use crate::app::geometry::{GROUND, SAFE};
use crate::app::layer::Layer;
use crate::app::layout::*;
use crate::app::scene::{
    CHARACTER_SIDE, Character, Ink, Mood, Progress, SCENERY_PIXEL, SceneBuilder, Style, Widget, stage,
};
use crate::app::strip::{Example, props};
use crate::app::time::hop;
use crate::app::{Action, Area, Moment, Notice, WINDOW};
use crate::game::journey::{self, World};
use crate::game::{Command, Mode, Records};
use crate::text::{self, Text};

const CELEBRATION: Duration = Duration::from_millis(4500);
const HEADING: Area = SAFE.row(SMALL, 52);
const HOPS: f32 = 6.0;
const HOP_HEIGHT: i32 = 12;

pub struct Ending {
    opened: Moment,
}

impl Ending {
    pub fn new(context: &Context) -> Self {
        Self { opened: context.now }
    }
}

/// The way to a level that is still to be won.
fn onward(records: &Records) -> Option<Action> {
    journey::unwon(records).next()?;
    Some(Action::Game(Command::OpenLevel(Mode::Journey, journey::next_to_win(records))))
}

/// The headline, and the line under the picture.
fn words(records: &Records) -> (Notice, Text) {
    let (stars, most) = journey::stars_of(records, Mode::Journey.levels());
    match journey::unwon(records).count() {
        0 if stars == most => (Notice::success(text::journey_done()), text::journey_is_perfect()),
        0 => (Notice::success(text::journey_done()), text::journey_farewell(stars, most)),
        levels => (Notice::plain(text::journey_end_is_reached()), text::levels_are_waiting(levels)),
    }
}

/// The first pane and the last one reach to the window's ends. Each shows the end of its place that is
/// nearer, where the landmarks are.
fn draw_place(scene: &mut SceneBuilder, world: World, pane: Area) {
    let left = if world.moved(-1).is_some() { pane.x } else { WINDOW.x };
    let right = if world.moved(1).is_some() { pane.right() } else { WINDOW.right() };
    let x = if left < WINDOW.center().x { left } else { right - WINDOW.width };
    let (pixel, clip) = (Area::new(x, 0, SCENERY_PIXEL, SCENERY_PIXEL), WINDOW.column(left, right - left));
    scene.add(Widget::Scenery { place: world.place(), pixel, clip, is_dim: false });
    scene.fill(clip.column(-TINY, 2 * TINY), Ink::Night);
}

/// Two boxes of a world, which cheer once all of it is won.
fn draw_cast(scene: &mut SceneBuilder, world: World, pane: Area, progress: Progress) {
    let Some(example) = Example::of(world.twists().next()) else { return };
    let is_won = journey::is_won(scene.context.session.records(), world);
    let (mood, height) = if is_won { (Mood::Cheering, HOP_HEIGHT) } else { (Mood::Calm, 0) };
    let delay = 0.3 * pane.x as f32 / WINDOW.width as f32;
    let lift = hop(HOPS * stage(progress, delay, delay + 0.7), height);
    let (side, rules) = (2 * CHARACTER_SIDE, example.strip.rules());
    let room = pane.row(GROUND.y - side - lift, side).centered(2 * side, side);
    let rows = rules.rows.count();
    let (bodies, first) = (room.table(2 * rows, rows, 0), rules.place(example.click).0);
    let cast = rules.boxes().filter(|&at| (first..first + 2 * rows).contains(&rules.place(at).0));
    let characters: Vec<_> = cast
        .zip(bodies)
        .map(|(at, body)| (at, Character { mood, ..Character::new(example.strip.color(at), body) }))
        .collect();
    characters.iter().for_each(|&(_, character)| scene.add(Widget::Character(character)));
    if rules.ring {
        props::draw_rope(scene, room, 0);
    }
    characters.iter().for_each(|(at, character)| props::draw_twists(scene, &example.strip, *at, character));
}

impl Layer for Ending {
    fn draw(&self, scene: &mut SceneBuilder) {
        let (context, records) = (scene.context, scene.context.session.records());
        let moving = scene.progress_since(Some(self.opened), CELEBRATION);
        let panes: Vec<_> = World::all().zip(SAFE.table(World::all().count(), 1, 0)).collect();
        panes.iter().for_each(|&(world, pane)| draw_place(scene, world, pane));
        panes.iter().for_each(|&(world, pane)| draw_cast(scene, world, pane, moving.unwrap_or(1.0)));
        if let Some(progress) = moving.filter(|_| journey::unwon(records).next().is_none()) {
            scene.add(Widget::Confetti { progress });
        }
        let (headline, farewell) = words(records);
        let headline = label(headline.text, Style { scale: 4, ..Style::body(headline.tone.into()) });
        let banner =
            headline.padded(2 * LARGE, 0).behind(|scene, area| scene.panel(area, Ink::Night, Ink::Lit));
        row(0, [banner]).place(scene, HEADING);
        scene.fill(GROUND, Ink::Night);
        let onward = onward(records).map(|action| named_button(text::play_on(), action).widened(LARGE));
        let back = button(Action::Back, context).widened(LARGE);
        row(SMALL, [Some(caption(Notice::plain(farewell)).grow()), onward, Some(back)])
            .place(scene, SAFE.row(GROUND.y + 1, BUTTON_HEIGHT));
    }

    fn first_focus(&self, context: &Context) -> Option<Action> {
        onward(context.session.records()).or(Some(Action::Back))
    }
}
