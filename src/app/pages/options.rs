//! The options. Its caption also says why a part of the game is not working.

use super::{CONTENT, Page, draw_footer};
use crate::app::context::Context;
use crate::app::layer::Layer;
use crate::app::scene::{Ink, SceneBuilder, Style};
use crate::app::{Action, Notice};
use crate::game::{Difficulty, Setting};
use crate::text::{self, Part};

const COLUMNS: [&[Setting]; 4] = [
    &[Setting::Sound(true), Setting::Sound(false)],
    &[Setting::ReducedMotion(false), Setting::ReducedMotion(true)],
    &[Setting::HighContrast(false), Setting::HighContrast(true)],
    &[
        Setting::Difficulty(Difficulty::Normal),
        Setting::Difficulty(Difficulty::Expert),
        Setting::Difficulty(Difficulty::Unfiltered),
    ],
];

pub struct OptionsPage;

impl Layer for OptionsPage {
    fn draw(&self, scene: &mut SceneBuilder) {
        let context = scene.context;
        let options = context.options();
        for (settings, column) in COLUMNS.into_iter().zip(CONTENT.table(COLUMNS.len(), 1, 8)) {
            scene.fill(column, Ink::Panel);
            scene.label(text::setting_heading(settings[0]), column.row(10, 16), Style::body(Ink::Mist));
            for (&setting, area) in settings.iter().zip(column.row(36, 108).narrowed(8).table(1, 3, 6)) {
                scene.option(
                    text::setting_name(setting),
                    Action::Set(setting),
                    options.with(setting) == options,
                    area,
                );
            }
        }
        let caption = match (context.focus, context.notices.fault(Part::Sound)) {
            (Some(Action::Set(Setting::Sound(_))), Some(cause)) => {
                Notice::bad(text::fault(Part::Sound, cause.clone()))
            }
            (Some(Action::Set(setting)), _) => Notice::plain(text::setting_use(setting)),
            _ => context.notices.worst_fault().unwrap_or(Notice::plain(text::all_is_saved())),
        };
        draw_footer(scene, caption);
    }
}

impl Page for OptionsPage {
    fn first_focus(&self, context: &Context) -> Action {
        context
            .notices
            .worst_fault()
            .map_or(Action::Set(Setting::Sound(context.sound_is_on())), |_| Action::Back)
    }
}
