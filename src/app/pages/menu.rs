//! The menu, which is the game's front door, and the page of the actions that it has no room for.

use super::{CONTENT, PageName, cards, draw_footer};
use crate::app::context::Context;
use crate::app::layer::Layer;
use crate::app::scene::{Ink, SceneBuilder, Style};
use crate::app::{Action, Area, Notice, labels};
use crate::game::{Command, Mode};
use crate::text::{self, Text};

const CARD_HEIGHT: i32 = 124;
const ACTIONS: [Action; 9] = [
    Action::Resume,
    Action::Game(Command::Undo),
    Action::Game(Command::Hint),
    Action::Game(Command::Reset),
    Action::Open(PageName::More),
    Action::Open(PageName::Records),
    Action::Open(PageName::Options),
    Action::Open(PageName::Help),
    Action::Exit,
];
/// Each with what it does.
const MORE: [(Action, fn() -> Text); 8] = [
    (Action::Game(Command::Redo), text::about_redo),
    (Action::Game(Command::Retry), text::about_retry),
    (Action::Game(Command::Review), text::about_review),
    (Action::Game(Command::Switch), text::about_switch),
    (Action::Copy, text::about_copy),
    (Action::Paste, text::about_paste),
    (Action::ToggleSound, text::about_sound),
    (Action::FullScreen, text::about_full_screen),
];

pub struct Menu;

/// A Custom board has to be set up before there is one to go to.
fn card_action(mode: Mode, context: &Context) -> Action {
    let is_new =
        PageName::of_mode(mode) == Some(PageName::Custom) && context.session.profile().latest(mode).is_none();
    if is_new { Action::Open(PageName::Custom) } else { Action::Game(Command::Enter(mode)) }
}

impl Layer for Menu {
    fn draw(&self, scene: &mut SceneBuilder) {
        let context = scene.context;
        for (mode, column) in Mode::ALL.into_iter().zip(CONTENT.table(Mode::ALL.len(), 1, 8)) {
            let action = card_action(mode, context);
            let page = PageName::of_mode(mode).filter(|&page| Action::Open(page) != action);
            let card = if page.is_some() { column.row(0, CARD_HEIGHT) } else { column };
            let is_lit = scene.control(card, action);
            scene.fill(card, if is_lit { Ink::Button } else { Ink::Panel });
            scene.focus_ring(action, card);
            scene.fill(card.inset(6).row(0, 74), Ink::Night);
            let crate::game::Card { name, picture, progress, .. } = mode.behavior().card(&context.session);
            cards::draw_picture(scene, picture, card.inset(6).row(0, 74).inset(4));
            scene.label(name, card.row(86, 16), Style::body(Ink::Paper));

            scene.label(progress.text, card.row(108, 8), Style::small(progress.tone.into()));
            if let Some(page) = page {
                let area = column.row(CARD_HEIGHT + 4, column.height - CARD_HEIGHT - 4);
                let ink = scene.button_face(Action::Open(page), area);
                scene.label(labels::label(Action::Open(page), context), area, Style::small(ink));
            }
        }
        scene.buttons(&ACTIONS, Area::new(80, 166, 1180, 28), ACTIONS.len());
    }

    fn first_focus(&self, context: &Context) -> Option<Action> {
        Some(card_action(context.session.game().host(), context))
    }
}

pub struct More;

impl Layer for More {
    fn draw(&self, scene: &mut SceneBuilder) {
        scene.buttons(&MORE.map(|(action, _)| action), CONTENT, 4);
        let caption = MORE.iter().find(|(action, _)| Some(*action) == scene.focus).map(|(_, about)| about());
        draw_footer(scene, Notice::plain(caption.unwrap_or_default()));
    }

    fn first_focus(&self, _: &Context) -> Option<Action> {
        Some(MORE[0].0)
    }
}
