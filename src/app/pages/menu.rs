//! The menu, which is the game's front door, and the page of the actions that it has no room for.

use super::{PageName, cards, place};
use crate::app::context::Context;
use crate::app::geometry::{GROUND, SAFE};
use crate::app::layer::Layer;
use crate::app::layout::*;
use crate::app::messages::Messages;
use crate::app::scene::{CHARACTER_SIDE, Icon, Ink, Mood, SceneBuilder, Style};
use crate::app::{Action, Area, Notice};
use crate::game::{Card, Command, Mode, Place, Tone};
use crate::rules::Color;
use crate::text::{self, Text};

const LOGO: Area = Area::new(SAFE.x, 5, 224, 132);
/// The three boxes stand under the logo.
const HOSTS: Area = Area::new(
    LOGO.center().x - 3 * CHARACTER_SIDE / 2,
    GROUND.y - CHARACTER_SIDE,
    3 * CHARACTER_SIDE,
    CHARACTER_SIDE,
);
const BESIDE_THE_LOGO: Area = Area::new(308, 5, 952, 162);
/// A card's text may reach this far into its padding, which gives it room for so many letters.
const OVERHANG: i32 = 2 * TINY;
const CARD_LETTERS: usize = 8;
const ACTION_ROW: Area = SAFE.row(GROUND.y + 1, BUTTON_HEIGHT);

/// For the board in play, and for the game as a whole.
const ACTIONS: [&[Action]; 2] = [
    &[
        Action::Resume,
        Action::Game(Command::Undo),
        Action::Game(Command::Retry),
        Action::Game(Command::Hint),
        Action::Game(Command::Reset),
    ],
    &[
        Action::Open(PageName::Records),
        Action::Open(PageName::Options),
        Action::Open(PageName::Help),
        Action::Open(PageName::More),
        Action::Exit,
    ],
];
/// Each with what it does.
const MORE: [(Action, fn() -> Text); 8] = [
    (Action::Game(Command::Redo), text::about_redo),
    (Action::Game(Command::Review), text::about_review),
    (Action::Game(Command::Switch), text::about_switch),
    (Action::Open(PageName::Save), text::about_your_save),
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

/// A mode's card. Its last row has the player's progress, and the button for the mode's page.
fn card<'a>(mode: Mode, context: &Context) -> Node<'a> {
    let (Card { name, picture, badge, progress, .. }, action) =
        (mode.behavior().card(&context.session), card_action(mode, context));
    let face = column(
        SMALL,
        [cards::picture(picture).grow(), label(name, Style::body(Ink::Paper)).widened(-OVERHANG)],
    );
    let face = face.behind(move |scene, area| _ = scene.control(area, action));
    let page = PageName::of_mode(mode).map(Action::Open).filter(|&page| page != action);
    let badge =
        badge.bare_number().filter(|_| context.say(&badge).chars().count() > CARD_LETTERS).unwrap_or(badge);
    let badge = column(0, [label(badge, Style::body(progress.tone.into())).widened(-OVERHANG).height(16)])
        .behind(move |scene, area| scene.extend_control(area, action));
    let last_row = row(0, [Some(badge.grow()), page.map(|page| small_button(page, context))]);
    column(0, [face.grow(), last_row.height(BUTTON_HEIGHT)]).padded(SMALL, SMALL).behind(
        move |scene, area| {
            let (ink, edge) =
                if scene.focus == Some(action) { (Ink::Button, Ink::Paper) } else { (Ink::Panel, Ink::Lit) };
            scene.panel(area, ink, edge);
        },
    )
}

/// That of the card that has the focus.
fn progress(scene: &SceneBuilder) -> Option<Notice> {
    let context = scene.context;
    let mode = Mode::ALL.into_iter().find(|&mode| scene.focus == Some(card_action(mode, context)))?;
    let Card { name, progress: Notice { text, tone }, .. } = mode.behavior().card(&context.session);
    Some(Notice {
        text: text::card_line(name, text),
        tone: if tone == Tone::Quiet { Tone::Plain } else { tone },
    })
}

impl Layer for Menu {
    fn draw(&self, scene: &mut SceneBuilder) {
        let context = scene.context;
        scene.place(Place::default(), 0);
        scene.icon(Icon::Logo, LOGO, Ink::Paper);
        for (color, body) in Color::ALL.into_iter().zip(HOSTS.table(3, 1, 0)) {
            scene.onlooker(color, body, Mood::Calm);
        }
        let cards = table(Mode::ALL.len(), 2 * TINY, Mode::ALL.map(|mode| card(mode, context)));
        let [for_the_board, for_the_game] = ACTIONS.map(|actions| {
            let actions =
                actions.iter().filter(|&&action| action != Action::Exit || context.address.is_none());
            row(SMALL, actions.map(|&action| small_button(action, context).widened(LARGE)))
        });
        let messages = Messages::own(progress(scene)).shaded().node(1).height(22);
        column(TINY, [cards.grow(), messages]).place(scene, BESIDE_THE_LOGO);
        row(0, [for_the_board, space(), for_the_game]).place(scene, ACTION_ROW);
    }

    fn first_focus(&self, context: &Context) -> Option<Action> {
        Some(card_action(context.session.game().host(), context))
    }
}

pub struct More;

impl Layer for More {
    fn draw(&self, scene: &mut SceneBuilder) {
        let about = match scene.focus {
            Some(Action::Copy) if scene.context.address.is_some() => Some(text::about_copy_link()),
            focus => MORE.iter().find(|(action, _)| Some(*action) == focus).map(|(_, about)| about()),
        };
        let buttons = table(4, SMALL, MORE.map(|(action, _)| keyed_button(action, scene.context)));
        place(scene, buttons, super::caption(about.map(Notice::plain)));
    }

    fn first_focus(&self, _: &Context) -> Option<Action> {
        Some(MORE[0].0)
    }
}
