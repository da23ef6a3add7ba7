//! Starts a new run, at its first size or at any that the player has reached.

use super::{caption, cards, options, place};
use crate::app::context::Context;
use crate::app::layer::Layer;
use crate::app::layout::*;
use crate::app::scene::{Icon, Ink, SceneBuilder, Style};
use crate::app::{Action, Notice};
use crate::game::{Command, Difficulty, Level, Mode, Setting, runs};
use crate::text;

#[derive(Clone, Copy)]
pub struct Sizes(pub Mode);

impl Sizes {
    fn start(&self, level: Level) -> Action {
        Action::Game(Command::StartRun(self.0, level))
    }

    /// A size that is open shows its place, and its best stars.
    fn size<'a>(&self, level: Level, context: &Context) -> Option<Node<'a>> {
        let (records, shape) = (context.session.records(), self.0.shape(level)?);
        let (look, best) = if records.is_open(self.0, level) {
            let best = runs::totals(records, self.0, context.options().difficulty, level).stars;
            (
                drawing(move |scene, area| _ = cards::draw_place(scene, runs::place(level), area)),
                stars(best, 2),
            )
        } else {
            (icon(Icon::Lock, 3, Ink::Faded), Node::default())
        };
        let parts = [look.grow(), label(text::plain(shape), Style::body(Ink::Paper)), best.height(22)];
        Some(column(SMALL, parts).padded(SMALL, SMALL).gives(self.start(level)))
    }
}

impl Layer for Sizes {
    fn draw(&self, scene: &mut SceneBuilder) {
        let (context, Self(mode)) = (scene.context, *self);
        let deals = Difficulty::ALL.map(|deals| {
            option(
                deals.name(),
                Action::Game(Command::Set(Setting::Difficulty(deals))),
                deals == context.options().difficulty,
            )
            .widened(LARGE)
        });
        let heading = row(
            SMALL,
            [label(text::new_run_of(mode.name()), Style::body(Ink::Paper).left()).grow()]
                .into_iter()
                .chain(deals),
        );
        let sizes = even_row(SMALL, mode.levels().filter_map(|level| self.size(level, context)));
        let about = match scene.focus {
            Some(Action::Game(Command::Set(setting))) => options::about(setting),
            Some(Action::Game(Command::StartRun(_, Level::FIRST))) => text::about_a_whole_run(),
            _ => text::about_a_later_start(),
        };
        place(scene, column(SMALL, [heading, sizes.grow()]), caption(Notice::plain(about)));
    }

    fn first_focus(&self, _: &Context) -> Option<Action> {
        Some(self.start(Level::FIRST))
    }
}
