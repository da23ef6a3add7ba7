//! The Journey's map: the stars of each level, and the way into any that is open.

use super::{CONTENT, draw_footer};
use crate::app::context::Context;
use crate::app::layer::Layer;
use crate::app::scene::{Icon, Ink, SceneBuilder, Style};
use crate::app::{Action, Notice};
use crate::game::journey::World;
use crate::game::{Command, Level, Mode, journey};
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

impl Layer for Map {
    fn draw(&self, scene: &mut SceneBuilder) {
        let context = scene.context;
        let records = context.session.records();
        let reached = records.reached(Mode::Journey);
        for (world, panel) in World::ALL.into_iter().zip(CONTENT.table(World::ALL.len(), 1, 6)) {
            let is_open = world.levels().any(|level| level <= reached);
            scene.fill(panel, Ink::Panel);
            scene.fill(panel.row(0, 4), if is_open { accent(world) } else { Ink::Button });
            scene.label(
                world.name(),
                panel.row(14, 16),
                Style::body(if is_open { Ink::Paper } else { Ink::Faded }),
            );
            for (level, area) in world.levels().zip(panel.row(40, 108).narrowed(3).table(5, 2, 2)) {
                let button = area.row(0, 34);
                scene.button_face(start(level), button);
                if level > reached {
                    scene.icon(Icon::Lock, button.inset(7), Ink::Night);
                    continue;
                }
                scene.label(text::plain(level), button, Style::body(Ink::Paper));
                scene.stars(journey::stars(records, level), area.row(38, 9));
            }
        }
        let caption = match Mode::Journey.levels().find(|&level| Some(start(level)) == scene.focus) {
            Some(level) if level <= reached => journey::lesson(level),
            _ => journey::figures(records),
        };
        draw_footer(scene, Notice::plain(caption));
    }

    fn first_focus(&self, context: &Context) -> Option<Action> {
        Some(start(context.session.records().reached(Mode::Journey)))
    }
}
