//! Asks before a command that would cost a record or stars.

use super::{PAGE, caption};
use crate::app::Action;
use crate::app::context::Context;
use crate::app::layer::Layer;
use crate::app::layout::*;
use crate::app::scene::{Ink, Mood, SceneBuilder, Style};
use crate::game::{Command, Costly, Warning};
use crate::rules::Color;
use crate::text;

pub struct WarningPage(pub Warning);

impl Layer for WarningPage {
    fn draw(&self, scene: &mut SceneBuilder) {
        let (context, Warning { about, question, cost }) = (scene.context, self.0.clone());
        let bearer = picture(90, 90, |scene, area| scene.onlooker(Color::Yellow, area, Mood::Startled));
        let name = match about {
            Costly::Review => text::review_anyway(),
            Costly::Undo => text::undo_anyway(),
            Costly::Retry => text::retry_anyway(),
            Costly::ClearRecords => text::clear_records(),
        };
        let buttons =
            [named_button(name, Action::Game(Command::Insist(about))), button(Action::Back, context)];
        let lines = [
            label(question, Style::large(Ink::Paper).left()),
            label(cost, Style::body(Ink::Mist).left()).grow(),
            row(LARGE, buttons.map(|button| button.widened(LARGE)).into_iter().chain([caption(None).grow()])),
        ];
        scene.backdrop();
        let content = row(2 * LARGE, [bearer, column(SMALL, lines).padded(0, LARGE).grow()]);
        panel(content).place(scene, PAGE.centered(1000, 172));
    }

    /// Enter also plays moves, so one too many must cost nothing.
    fn first_focus(&self, _: &Context) -> Option<Action> {
        Some(Action::Back)
    }
}
