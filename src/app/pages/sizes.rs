//! Starts a new run, at its first size or at any that the player has reached.

use super::{CONTENT, draw_footer};
use crate::app::context::Context;
use crate::app::layer::Layer;
use crate::app::scene::{Icon, Ink, SceneBuilder, Style};
use crate::app::{Action, Notice};
use crate::game::{Command, Level, Mode, runs};
use crate::text;

#[derive(Clone, Copy)]
pub struct Sizes(pub Mode);

impl Sizes {
    fn start(&self, level: Level) -> Action {
        Action::Game(Command::StartRun(self.0, level))
    }
}

impl Layer for Sizes {
    fn draw(&self, scene: &mut SceneBuilder) {
        let (context, Self(mode)) = (scene.context, *self);
        let (records, difficulty) = (context.session.records(), context.options().difficulty);
        let levels: Vec<_> = mode.levels().filter_map(|level| Some((level, mode.shape(level)?))).collect();
        let widest = levels.iter().map(|(_, shape)| i32::from(shape.width())).max().unwrap_or(1);
        scene.label(
            text::list(" - ", [text::new_run_of(mode.name()), difficulty.name()]),
            CONTENT.row(0, 24),
            Style::body(Ink::Paper).left(),
        );
        for (&(level, shape), area) in levels.iter().zip(CONTENT.row(30, 122).table(levels.len(), 1, 6)) {
            let ink = scene.button_face(self.start(level), area);
            let (picture, dot) =
                (area.row(8, 56), ((area.width - 16) / widest).min(2 + i32::from(widest > 25)));
            if level > records.reached(mode) {
                scene.icon(Icon::Lock, picture.centered(36, 36), Ink::Night);
            } else {
                scene.fill(
                    picture.centered(dot * i32::from(shape.width()), dot * i32::from(shape.height())),
                    Ink::Mist,
                );
                scene.fill(area.row(94, 22).narrowed(8), Ink::Night);
                scene.stars(runs::totals(records, mode, difficulty, level).stars, area.row(96, 18));
            }
            scene.label(text::plain(shape), area.row(70, 16), Style::body(ink));
        }
        draw_footer(
            scene,
            Notice::plain(if scene.focus == Some(self.start(Level::FIRST)) {
                text::about_a_whole_run()
            } else {
                text::about_a_later_start()
            }),
        );
    }

    fn first_focus(&self, _: &Context) -> Option<Action> {
        Some(self.start(Level::FIRST))
    }
}
