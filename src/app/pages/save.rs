//! What can be done with the save as a whole.

use super::{caption, place};
use crate::app::Action;
use crate::app::context::Context;
use crate::app::layer::Layer;
use crate::app::layout::*;
use crate::app::scene::{Ink, SceneBuilder, Style};
use crate::game::Command;
use crate::text::{self, Text};

/// Each with what it does.
const ACTIONS: [(Action, fn() -> Text); 3] = [
    (Action::Export, text::about_export),
    (Action::Import, text::about_import),
    (Action::Game(Command::ClearRecords), text::about_clear_records),
];

pub struct SavePage;

impl Layer for SavePage {
    fn draw(&self, scene: &mut SceneBuilder) {
        let panels = ACTIONS.map(|(action, about)| {
            panel(column(
                SMALL,
                [button(action, scene.context), label(about(), Style::body(Ink::Mist)).grow()],
            ))
        });
        place(scene, table(panels.len(), SMALL, panels), caption(None));
    }

    fn first_focus(&self, _: &Context) -> Option<Action> {
        Some(ACTIONS[0].0)
    }
}
