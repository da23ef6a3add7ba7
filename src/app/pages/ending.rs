//! The Journey's ending: all its places side by side, with the boxes of each in their costumes.

use std::time::Duration;

use crate::app::context::Context;
use crate::app::geometry::{GROUND, SAFE};
use crate::app::layer::Layer;
use crate::app::layout::*;
use crate::app::messages::Messages;
use crate::app::scene::{
    CHARACTER_SIDE, Character, Ink, Mood, Progress, SCENERY_PIXEL, SceneBuilder, Style, Widget, stage,
};
use crate::app::strip::{Example, props};
use crate::app::time::hop;
use crate::app::{Action, Area, Moment, Notice, Point, WINDOW};
use crate::game::journey::{self, World};
use crate::game::{Mode, Records};
use crate::text::{self, Text};

const CELEBRATION: Duration = Duration::from_millis(4500);
const HEADING: Area = SAFE.row(2 * TINY, 32);
const FAREWELL: Area = Area::around(Point::new(SAFE.center().x, HEADING.bottom() + 16), 800, 22);
const STARS: Area = WINDOW.row(FAREWELL.bottom() + TINY, 20);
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

/// The headline, and the line under it.
fn words(records: &Records) -> (Notice, Text) {
    let (stars, most) = journey::stars_of(records, Mode::Journey.levels());
    match journey::unwon(records).count() {
        0 if stars == most => (Notice::success(text::journey_done()), text::journey_is_perfect()),
        0 => (Notice::success(text::journey_done()), text::journey_farewell()),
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
    let Some(example) = Example::of(world.twist()) else { return };
    let is_won = journey::unwon(scene.context.session.records()).all(|level| World::of(level) != world);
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
        scene.shade(GROUND);
        for (world, pane) in panes {
            draw_cast(scene, world, pane, moving.unwrap_or(1.0));
            let (stars, most) = journey::stars_of(records, world.levels());
            let stars = label(text::stars_of(stars, most), Style::body(Ink::Gold));
            row(0, [shaded(stars).padded(SMALL, TINY)]).place(scene, pane.within(STARS));
            scene.label(world.name(), pane.within(GROUND), Style::body(Ink::Paper));
        }
        if let Some(progress) = moving.filter(|_| journey::unwon(records).next().is_none()) {
            scene.add(Widget::Confetti { progress });
        }
        let (headline, farewell) = words(records);
        let headline = label(headline.text, Style::large(headline.tone.into()));
        row(0, [shaded(headline).padded(LARGE, TINY)]).place(scene, HEADING);
        let total = shaded(label(journey::figures(records), Style::body(Ink::Paper)));
        row(0, [total, space(), button(Action::Back, context).widened(LARGE)]).place(scene, HEADING);
        Messages::own(Notice::plain(farewell)).node(1).on(Ink::Night).place(scene, FAREWELL);
    }

    fn first_focus(&self, _: &Context) -> Option<Action> {
        Some(Action::Back)
    }
}
