//! The text and the buttons around a strip that stands in a scene.

use super::lineup::IN_SCENE;
use crate::app::geometry::{GROUND, SAFE};
use crate::app::layout::*;
use crate::app::messages::Messages;
use crate::app::scene::{Icon, Ink, SceneBuilder, Style};
use crate::app::{Action, Area, labels};
use crate::game::Command;
use crate::rules::{Color, Strip, StripRules, Twist};
use crate::text::{self, Text};

/// The room that the boxes and a ring's rope leave.
const LEFT: Area = Area::new(SAFE.x - 8, 8, 190, GROUND.y - 16);
const ABOVE: Area = Area::new(IN_SCENE.x, 3, IN_SCENE.width, 34);
const RIGHT: Area = Area::new(1144, 60, 116, 100);
const OFFER: Area = RIGHT.row(-56, 56 - SMALL);
const BELOW: Area = SAFE.row(GROUND.y + 8, GROUND.height - 8);

const ACTIONS: [Action; 4] =
    [Action::Game(Command::Undo), Action::Game(Command::Retry), Action::Game(Command::Hint), Action::Menu];

/// The `reason` for a hint takes the place of the advice.
pub fn draw(
    scene: &mut SceneBuilder,
    strip: &Strip,
    messages: Messages,
    reason: Option<Text>,
    way_back: Option<usize>,
) {
    let (context, session) = (scene.context, &scene.context.session);
    let (mode, body) = (session.behavior(), Style::body(Ink::Paper));
    let name = mode.label(session).unwrap_or_else(|| session.game().host().name());
    let moves = text::plain(session.history().standing().moves);
    let moves_name = label(text::moves(), Style::body(Ink::Mist).left());
    let room = LEFT.width - 2 * LARGE - moves_name.needed_width(context);
    let par = session.deal().par.as_ref().map(|par| entry((text::par(), text::plain(par.moves()))));
    let lines = [
        Some(label(name, body.left())),
        mode.detail(session).map(|detail| label(detail, Style::body(Ink::Mist).left())),
        Some(space()),
        Some(row(0, [moves_name.grow(), figure(moves, Style { scale: 4, ..body.right() }, room, context)])),
        par,
        Some(drawing(|scene, area| draw_order(scene, strip.rules(), area)).height(20)),
    ];
    shaded(column(SMALL, lines)).place(scene, LEFT);
    table(2, SMALL, ACTIONS.map(|action| small_button(action, context))).place(scene, RIGHT);
    if let Some(undos) = way_back {
        let offer = named_button(text::undo_moves(undos), Action::Game(Command::Rewind(undos))).widened(TINY);
        column(0, [space(), offer]).place(scene, OFFER);
    }
    messages.shaded().node(2).place(scene, ABOVE);
    let ink = if reason.is_some() { Ink::Good } else { Ink::Paper };
    let rule =
        Twist::all_in(*strip.rules()).next_back().map(|twist| labels::about_twist(twist, strip.rules()));
    let line = reason.or(mode.lesson(session)).or(rule).unwrap_or_else(text::help_click);
    scene.label(line, BELOW, Style::body(ink));
}

/// The order of the colors, in which that of the sleepers snores.
fn draw_order(scene: &mut SceneBuilder, rules: &StripRules, room: Area) {
    let order: Vec<_> = rules.colors.iter().chain([Color::Red]).collect();
    let tiles = scene.sequence(&order, room);
    for (_, tile) in order.into_iter().zip(tiles).filter(|&(color, _)| rules.sleep == Some(color)) {
        scene.icon(Icon::Snore, tile.moved(tile.width / 2, -tile.height / 2), Ink::Paper);
    }
}
