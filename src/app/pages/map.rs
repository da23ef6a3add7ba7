//! The Journey's map: the stars of each level, and the way into any that is open.

use super::{caption, place};
use crate::app::context::Context;
use crate::app::layer::Layer;
use crate::app::layout::*;
use crate::app::scene::{Icon, Ink, SceneBuilder, Style};
use crate::app::{Action, Notice};
use crate::game::journey::World;
use crate::game::{Command, Level, Mode, Records, journey};
use crate::rules::Color;
use crate::text;

pub struct Map;

pub fn accent(world: World) -> Ink {
    match world {
        World::Basics => Ink::Face(Color::Red),
        World::Ring => Ink::Face(Color::Blue),
        World::Locks => Ink::Face(Color::Yellow),
        World::Reach => Ink::Good,
        World::Patterns => Ink::Mist,
        World::TwoRows => Ink::Face(Color::Ivory),
    }
}

fn start(level: Level) -> Action {
    Action::Game(Command::OpenLevel(Mode::Journey, level))
}

fn world_panel<'a>(world: World, records: &Records) -> Node<'a> {
    let is_open = |level| records.is_open(Mode::Journey, level);
    let stop = |level| {
        let (face, best) = if is_open(level) {
            (label(text::plain(level), Style::body(Ink::Paper)), stars(journey::stars(records, level), 1))
        } else {
            (icon(Icon::Lock, 2, Ink::Night), Node::default())
        };
        column(TINY, [face.grow().gives(start(level)), best.height(16)])
    };
    let (bar, ink) =
        if world.levels().any(is_open) { (accent(world), Ink::Paper) } else { (Ink::Button, Ink::Faded) };
    let parts = [
        Node::default().height(4).on(bar),
        label(world.name(), Style::body(ink)).padded(0, TINY),
        table(5, TINY, world.levels().map(stop)).padded(TINY, TINY).grow(),
    ];
    column(SMALL, parts).on(Ink::Panel)
}

impl Layer for Map {
    fn draw(&self, scene: &mut SceneBuilder) {
        let records = scene.context.session.records();
        let about = match Mode::Journey.levels().find(|&level| Some(start(level)) == scene.focus) {
            Some(level) if records.is_open(Mode::Journey, level) => journey::lesson(level),
            _ => journey::figures(records),
        };
        let worlds = table(World::ALL.len(), SMALL, World::ALL.map(|world| world_panel(world, records)));
        place(scene, worlds, caption(Notice::plain(about)));
    }

    fn first_focus(&self, context: &Context) -> Option<Action> {
        Some(start(context.session.records().reached(Mode::Journey)))
    }
}
