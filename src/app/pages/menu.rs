//! The menu, which is the game's front door, and the page of the actions that it has no room for.

use super::{PAGE, PageName, caption, cards, place};
use crate::app::context::Context;
use crate::app::layer::Layer;
use crate::app::layout::*;
use crate::app::scene::{Ink, SceneBuilder, Style};
use crate::app::{Action, Notice};
use crate::game::{Card, Command, Mode};
use crate::text::{self, Text};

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

/// A mode's card, and under it the button for its page.
fn card<'a>(mode: Mode, context: &Context) -> Node<'a> {
    let (Card { name, picture, progress, .. }, action) =
        (mode.behavior().card(&context.session), card_action(mode, context));
    let parts = [
        cards::picture(picture),
        label(name, Style::body(Ink::Paper)),
        label(progress.text, Style::small(progress.tone.into())),
        space(),
    ];
    let face = column(SMALL, parts).padded(SMALL, SMALL).behind(move |scene, area| {
        let is_lit = scene.control(area, action);
        scene.fill(area, if is_lit { Ink::Button } else { Ink::Panel });
        scene.focus_ring(action, area);
    });
    let page = PageName::of_mode(mode).filter(|&page| Action::Open(page) != action);
    let page = page.map(|page| {
        label(page.label(), Style::small(Ink::Paper)).padded(TINY, SMALL).gives(Action::Open(page))
    });
    column(TINY, [Some(face.grow()), page])
}

impl Layer for Menu {
    fn draw(&self, scene: &mut SceneBuilder) {
        let context = scene.context;
        let cards = table(Mode::ALL.len(), SMALL, Mode::ALL.map(|mode| card(mode, context)));
        column(SMALL, [cards.grow(), even_row(SMALL, ACTIONS.map(|action| button(action, context)))])
            .place(scene, PAGE);
    }

    fn first_focus(&self, context: &Context) -> Option<Action> {
        Some(card_action(context.session.game().host(), context))
    }
}

pub struct More;

impl Layer for More {
    fn draw(&self, scene: &mut SceneBuilder) {
        let about = MORE.iter().find(|(action, _)| Some(*action) == scene.focus).map(|(_, about)| about());
        let buttons = table(4, SMALL, MORE.map(|(action, _)| keyed_button(action, scene.context)));
        place(scene, buttons, caption(Notice::plain(about.unwrap_or_default())));
    }

    fn first_focus(&self, _: &Context) -> Option<Action> {
        Some(MORE[0].0)
    }
}
