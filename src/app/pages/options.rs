//! The options. Its caption also says why a part of the game is not working.

use super::{caption, place};
use crate::app::context::Context;
use crate::app::layer::Layer;
use crate::app::layout::*;
use crate::app::scene::{Ink, SceneBuilder, Style};
use crate::app::{Action, Notice};
use crate::game::{Command, Difficulty, Setting};
use crate::text::{self, Part, Text};

type Words = fn() -> Text;
/// A value of an option, its name, and what it does.
type Value = (Setting, Words, Words);

const OPTIONS: [(Words, &[Value]); 4] = [
    (
        text::sound,
        &[
            (Setting::Sound(true), text::on, text::about_sound_on),
            (Setting::Sound(false), text::off, text::about_sound_off),
        ],
    ),
    (
        text::motion,
        &[
            (Setting::ReducedMotion(false), text::full_motion, text::about_full_motion),
            (Setting::ReducedMotion(true), text::less_motion, text::about_less_motion),
        ],
    ),
    (
        text::palette,
        &[
            (Setting::HighContrast(false), text::arcade, text::about_arcade),
            (Setting::HighContrast(true), text::high_contrast, text::about_high_contrast),
        ],
    ),
    (
        text::deals_of_new_runs,
        &[
            (Setting::Difficulty(Difficulty::Normal), text::normal, text::about_normal),
            (Setting::Difficulty(Difficulty::Expert), text::expert, text::about_expert),
            (Setting::Difficulty(Difficulty::Unfiltered), text::unfiltered, text::about_unfiltered),
        ],
    ),
];

/// What a setting does.
pub fn about(setting: Setting) -> Text {
    let mut values = OPTIONS.iter().flat_map(|(_, values)| *values);
    values.find(|value| value.0 == setting).map(|value| value.2()).unwrap_or_default()
}

pub struct OptionsPage;

impl Layer for OptionsPage {
    fn draw(&self, scene: &mut SceneBuilder) {
        let context = scene.context;
        let options = context.options();
        let choose = |&(setting, name, _): &Value| {
            option(name(), Action::Game(Command::Set(setting)), options.with(setting) == options)
        };
        let panels = OPTIONS.map(|(heading, values)| {
            let heading = label(heading(), Style::body(Ink::Mist)).padded(0, SMALL);
            panel(column(SMALL, [heading].into_iter().chain(values.iter().map(choose)).chain([space()])))
        });
        let remark = match (scene.focus, context.notices.fault(Part::Sound)) {
            (Some(Action::Game(Command::Set(Setting::Sound(_)))), Some(cause)) => {
                Notice::bad(text::fault(Part::Sound, cause.clone()))
            }
            (Some(Action::Game(Command::Set(setting))), _) => Notice::plain(about(setting)),
            _ => context.notices.worst_fault().unwrap_or(Notice::plain(text::all_is_saved())),
        };
        place(scene, even_row(SMALL, panels), caption(remark));
    }

    fn first_focus(&self, context: &Context) -> Option<Action> {
        Some(
            context
                .notices
                .worst_fault()
                .map_or(Action::Game(Command::Set(Setting::Sound(context.options().sound))), |_| {
                    Action::Back
                }),
        )
    }
}
