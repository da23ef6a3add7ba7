//! The options. Its caption also says why a part of the game is not working.

use super::{caption, place};
use crate::app::context::Context;
use crate::app::layer::Layer;
use crate::app::layout::*;
use crate::app::scene::{CHARACTER_SIDE, Icon, Ink, Mood, SceneBuilder, Style};
use crate::app::{Action, Notice, PageName};
use crate::game::{Command, Difficulty, Options, Setting, Volume};
use crate::rules::StripRules;
use crate::text::{self, Part, Text};

type Words = fn() -> Text;
/// A value of an option, its name, and what it does.
type Value = (Setting, Words, Words);

/// An option's name, and its values.
type Choices = (Words, &'static [Value]);

const LANGUAGES: Action = Action::Open(PageName::Languages);

const OPTIONS: [Choices; 4] = [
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

type VolumeSetting = fn(Volume) -> Setting;

const VOLUMES: [(Words, VolumeSetting); 2] =
    [(text::effects, Setting::EffectsVolume), (text::music, Setting::MusicVolume)];

/// What a setting does.
pub fn about(setting: Setting) -> Text {
    let mut values = OPTIONS.iter().flat_map(|(_, values)| *values);
    match setting {
        Setting::EffectsVolume(volume) => text::about_effects(volume.steps(), Volume::FULL.steps()),
        Setting::MusicVolume(volume) => text::about_music(volume.steps(), Volume::FULL.steps()),
        _ => values.find(|value| value.0 == setting).map(|value| value.2()).unwrap_or_default(),
    }
}

/// A button for off and one for each step. Their bars rise, and are lit up to the chosen one.
fn volume<'a>(setting: VolumeSetting, options: Options) -> Node<'a> {
    let all = (0..=Volume::FULL.steps()).map(Volume::clamped);
    let chosen = all.clone().find(|&volume| options.with(setting(volume)) == options);
    let step = |volume: Volume| {
        let is_lit = chosen == Some(volume) || volume > Volume::OFF && chosen > Some(volume);
        let (ink, height) = (
            if is_lit && options.sound {
                Ink::Good
            } else if is_lit {
                Ink::Mist
            } else {
                Ink::Night
            },
            4 * i32::from(volume.steps()),
        );
        let mark = picture(18, 20, move |scene, area| match volume {
            Volume::OFF => scene.icon(Icon::Cross, area, ink),
            _ => scene.fill(area.row(area.height - height, height).centered(12, height), ink),
        });
        mark.width(BUTTON_HEIGHT).height(BUTTON_HEIGHT).gives(Action::Game(Command::Set(setting(volume))))
    };
    row(0, all.map(step))
}

/// The boxes, in the palette that is chosen.
fn colors<'a>() -> Node<'a> {
    let sample = |color| {
        picture(CHARACTER_SIDE, CHARACTER_SIDE, move |scene, area| scene.onlooker(color, area, Mood::Calm))
    };
    row(SMALL, StripRules::MOST_COLORS.iter().map(sample)).grow()
}

/// The globe shows the way to a player who can't read the present language.
fn language<'a>(context: &Context) -> Node<'a> {
    let name = label(context.language().name(), Style::body(Ink::Paper));
    row(SMALL, [button_icon(Icon::Globe, Ink::Paper), name])
        .padded(SMALL, 0)
        .height(BUTTON_HEIGHT)
        .gives(LANGUAGES)
}

pub struct OptionsPage;

impl Layer for OptionsPage {
    fn draw(&self, scene: &mut SceneBuilder) {
        let context = scene.context;
        let options = context.options();
        let choose = |&(setting, name, _): &Value| {
            option(name(), Action::Game(Command::Set(setting)), options.with(setting) == options)
        };
        let [sound, motion, palette, deals] = OPTIONS;
        let heading = |words: Words| label(words(), Style::body(Ink::Mist)).padded(0, SMALL);
        let side_by_side =
            |(name, values): Choices| vec![heading(name), even_row(SMALL, values.iter().map(choose))];
        let stacked =
            |(name, values): Choices| [heading(name)].into_iter().chain(values.iter().map(choose)).collect();
        let volumes = VOLUMES.map(|(name, setting)| {
            row(SMALL, [label(name(), Style::body(Ink::Paper).left()).grow(), volume(setting, options)])
        });
        let panels: [(Vec<_>, Vec<_>); 4] = [
            (side_by_side(sound), volumes.into()),
            (side_by_side(motion), vec![heading(text::language), language(context)]),
            (stacked(palette), vec![colors()]),
            (stacked(deals), Vec::new()),
        ];
        let panels = panels.map(|(upper, lower)| panel(column(SMALL, upper.into_iter().chain(lower))));
        let remark = match (scene.focus, context.notices.fault(Part::Sound)) {
            (
                Some(Action::Game(Command::Set(
                    Setting::Sound(_) | Setting::EffectsVolume(_) | Setting::MusicVolume(_),
                ))),
                Some(cause),
            ) => Notice::bad(text::fault(Part::Sound, cause.clone())),
            (Some(Action::Game(Command::Set(setting))), _) => Notice::plain(about(setting)),
            (Some(LANGUAGES), _) => Notice::plain(text::about_language()),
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
