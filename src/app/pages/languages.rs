//! The languages, each by its own name.

use super::{caption, place};
use crate::app::Action;
use crate::app::context::Context;
use crate::app::layer::Layer;
use crate::app::layout::*;
use crate::app::scene::SceneBuilder;
use crate::game::{Command, Setting};
use crate::text::{self, Language};

const ROWS: usize = 3;

pub struct Languages;

fn choose(language: Option<Language>) -> Action {
    Action::Game(Command::Set(Setting::Language(language)))
}

impl Layer for Languages {
    fn draw(&self, scene: &mut SceneBuilder) {
        let (chosen, system) = (scene.context.options().language, scene.context.system_language);
        let choice = |name, language| option(name, choose(language), language == chosen);
        let all = Language::all().map(|language| choice(language.name(), Some(language)));
        let footer = [choice(text::system_language(system.name()), None), caption(None).grow()];
        place(scene, table(Language::all().count().div_ceil(ROWS), SMALL, all), row(LARGE, footer));
    }

    fn first_focus(&self, context: &Context) -> Option<Action> {
        Some(choose(context.options().language))
    }
}
