//! The Journey's map: a path through the worlds, with each level's stars and the way into any that is open.

use std::time::Duration;

use super::caption;
use crate::app::action::Choice;
use crate::app::context::Context;
use crate::app::geometry::{GROUND, SAFE};
use crate::app::layer::{Gesture, Layer, Request};
use crate::app::layout::*;
use crate::app::scene::{CHARACTER_SIDE, Icon, Ink, Mood, SceneBuilder, Style, Widget};
use crate::app::time::eased;
use crate::app::{Action, Area, Direction, Moment, Notice, PageName, Point, WINDOW, labels};
use crate::game::journey::World;
use crate::game::{Command, Level, Mode, Session, journey};
use crate::rules::Color;
use crate::text::{self, Text};

const SCROLL: Duration = Duration::from_millis(450);
/// Where a world's first stop is, how far apart the stops are, and how large.
const FIRST_STOP: i32 = 190;
const STRIDE: i32 = 106;
const STOP: Point = Point::new(52, 34);
const EARLIER: Area = Area::new(SAFE.x, 84, 40, 50);
const LATER: Area = Area::new(SAFE.right() - 40, 84, 40, 50);
const HEADING: Area = SAFE.row(6, 34);

pub struct Map {
    world: World,
    /// The world that it is scrolling away from, and since when.
    left: Option<(World, Moment)>,
}

fn start(level: Level) -> Action {
    Action::Game(Command::OpenLevel(Mode::Journey, level))
}

/// The path winds up and down, and leaves each world at the height at which it enters the next.
fn path_at(x: i32) -> Point {
    let turns = std::f32::consts::TAU * x as f32 / WINDOW.width as f32;
    Point::new(x, 108 + 2 * (7.0 * (3.0 * turns).sin() + 3.0 * (2.0 * turns).sin()) as i32)
}

impl Map {
    pub fn new(context: &Context) -> Self {
        Self { world: World::of(journey::in_play(&context.session)), left: None }
    }

    /// Scrolls to the world so many steps on, and gives the focus to its nearest level.
    fn scroll(&mut self, steps: isize, now: Moment) -> Option<Request> {
        let world = self.world.moved(steps)?;
        self.left = Some((std::mem::replace(&mut self.world, world), now));
        let nearest = if steps > 0 { world.levels().next() } else { world.levels().last() };
        nearest.map(start).map(Request::Focus)
    }
}

/// A world, with its left end at `x`. Its stops are no buttons while they slide by.
fn draw_world(scene: &mut SceneBuilder, world: World, x: i32, is_sliding: bool) {
    let (records, in_play) = (scene.context.session.records(), journey::in_play(&scene.context.session));
    let stops = world.levels().zip((0..).map(|index| path_at(FIRST_STOP + index * STRIDE)));
    let stops: Vec<_> =
        stops.map(|(level, at)| (level, Area::around(at, STOP.x, STOP.y).moved(x, 0))).collect();
    let closed = stops.iter().find(|(level, _)| !records.is_open(Mode::Journey, *level));
    scene.place(world.place(), x);
    for dot in (0..WINDOW.width).step_by(14).map(|along| Area::around(path_at(along), 4, 4).moved(x, 0)) {
        let is_walked = closed
            .is_none_or(|(level, stop)| Some(*level) != world.levels().next() && dot.x < stop.x - STRIDE);
        scene.fill(dot.inset(-2), Ink::Night);
        scene.fill(dot, if is_walked { Ink::Paper } else { Ink::Faded });
    }
    for (level, stop) in stops {
        let is_open = records.is_open(Mode::Journey, level);
        let face = if is_open {
            label(text::plain(level), Style::body(Ink::Paper))
        } else {
            icon(Icon::Lock, 2, Ink::Faded)
        };
        let face = column(0, [face]);
        if !is_sliding {
            face.gives(start(level)).place(scene, stop);
        } else {
            scene.add(Widget::Button {
                area: stop,
                ink: if is_open { Ink::Button } else { Ink::Panel },
                edge: Ink::Night,
            });
            face.place(scene, stop);
        }
        let earned = journey::stars(records, level).count();
        for (count, area) in
            (1..).zip(stop.row(stop.height, 15).centered(45, 15).table(3, 1, 0)).filter(|_| is_open)
        {
            scene.icon(Icon::Medal, area, if count <= earned { Ink::Gold } else { Ink::Lit });
        }
        let above = stop.row(-CHARACTER_SIDE, CHARACTER_SIDE).centered(CHARACTER_SIDE, CHARACTER_SIDE);
        if level == in_play {
            scene.onlooker(Color::Red, above, Mood::Calm);
        } else if scene.focus == Some(start(level)) {
            scene.icon(Icon::Pointer, above.moved(0, SMALL), Ink::Paper);
        }
    }
}

/// What the map says of the level that has the focus.
fn describe(level: Level, session: &Session) -> Text {
    let game = session.profile().latest(Mode::Journey).filter(|game| !game.is_over());
    match game.filter(|game| game.slot.level() == Some(level)) {
        Some(game) => text::level_in_play(journey::name(level), game.history.standing().moves),
        None if session.records().is_open(Mode::Journey, level) => journey::name(level),
        None if World::of(level).levels().next() == Some(level) => text::world_is_locked(),
        None => text::level_is_locked(),
    }
}

impl Layer for Map {
    fn draw(&self, scene: &mut SceneBuilder) {
        let (context, records) = (scene.context, scene.context.session.records());
        let progress = scene.progress_since(self.left.map(|(_, since)| since), SCROLL);
        let mut x = 0;
        if let Some(((left, _), progress)) = self.left.zip(progress) {
            let width = if left.place().0 < self.world.place().0 { WINDOW.width } else { -WINDOW.width };
            x = ((1.0 - eased(progress)) * width as f32) as i32;
            draw_world(scene, left, x - width, true);
        }
        draw_world(scene, self.world, x, progress.is_some());
        for (steps, choice, arrow, area) in
            [(-1, Choice::Earlier, Icon::Left, EARLIER), (1, Choice::Later, Icon::Right, LATER)]
        {
            if self.world.moved(steps).is_some() {
                column(0, [icon(arrow, 2, Ink::Paper)]).gives(Action::Choose(choice)).place(scene, area);
            }
        }
        let name =
            label(text::numbered_world(self.world.number(), self.world.name()), Style::large(Ink::Paper));
        let twists = self.world.twists().map(|twist| label(labels::twist(twist), Style::body(Ink::Mist)));
        let total = label(journey::figures(records), Style::body(Ink::Paper).right());
        row(0, [shaded(row(2 * LARGE, [name].into_iter().chain(twists))), space(), shaded(total)])
            .place(scene, HEADING);
        let focused = self.world.levels().find(|&level| Some(start(level)) == scene.focus);
        let words = caption(focused.map(|level| Notice::plain(describe(level, &context.session))));
        let ending = journey::has_ending(records).then_some(Action::Open(PageName::Ending));
        let buttons =
            ending.into_iter().chain([Action::Back]).map(|action| button(action, context).widened(LARGE));
        row(LARGE, [words.grow()].into_iter().chain(buttons))
            .place(scene, SAFE.row(GROUND.y + 1, BUTTON_HEIGHT));
    }

    fn first_focus(&self, context: &Context) -> Option<Action> {
        Some(start(journey::in_play(&context.session)))
    }

    fn act(&mut self, action: Action, context: &Context) -> Option<Request> {
        let focus = context.focus.or(self.first_focus(context));
        let is_on = |level: Option<Level>| level.map(start) == focus;
        match action {
            Action::Choose(Choice::Earlier) => self.scroll(-1, context.now),
            Action::Choose(Choice::Later) => self.scroll(1, context.now),
            Action::Move(Direction::Left) if is_on(self.world.levels().next()) => {
                self.scroll(-1, context.now)
            }
            Action::Move(Direction::Right) if is_on(self.world.levels().last()) => {
                self.scroll(1, context.now)
            }
            _ => {
                self.left = None;
                Some(Request::Act(action))
            }
        }
    }

    fn gesture(&mut self, gesture: Gesture, context: &Context) -> Option<Request> {
        // One turn of a wheel sends many notches, which must not race through all the worlds.
        let is_scrolling = self.left.is_some_and(|(_, since)| context.now.since(since) < SCROLL);
        match gesture {
            Gesture::Swipe(Direction::Left) => self.scroll(1, context.now),
            Gesture::Swipe(Direction::Right) => self.scroll(-1, context.now),
            Gesture::Wheel(notches) if notches != 0 && !is_scrolling => {
                self.scroll(-notches.signum() as isize, context.now)
            }
            _ => None,
        }
    }
}
