//! The small tags on a strip. None is a button, so every click goes through to its box.

use crate::app::geometry::SAFE;
use crate::app::scene::{Ink, SceneBuilder, Style};
use crate::app::{Action, Area, Device, Point, WINDOW, labels};

use crate::game::Session;
use crate::rules::{Color, Rows, Strip};
use crate::text::{self, Text};

const BOTTOM: i32 = 183;

pub fn draw(scene: &mut SceneBuilder, strip: &Strip, hint: Option<Text>) {
    let context = scene.context;
    let (deal, moves) = (context.session.deal(), context.session.history().standing().moves);
    let status = deal
        .par
        .as_ref()
        .map_or(text::strip_status_without_par(moves), |par| text::strip_status(moves, par.moves()));
    let status = text::list("  ", [context.session.behavior().label(&context.session), Some(status)]);
    scene.tag(status, Point::new(SAFE.x, BOTTOM), Style::body(Ink::Paper).left());

    let order: Vec<_> = strip.rules().colors.iter().chain([Color::Red]).collect();
    let area = Area::around(Point::new(WINDOW.center().x, BOTTOM), 30 * order.len() as i32 - 6, 22);
    scene.fill(area, Ink::Night);
    scene.sequence(&order, area.inset(3));

    scene.tag(
        way_to_the_menu(context.device),
        Point::new(SAFE.right(), BOTTOM + 4),
        Style::small(Ink::Paper).right(),
    );

    let line =
        hint.map(|hint| (hint, Ink::Good)).or_else(|| Some((advice(&context.session, strip)?, Ink::Paper)));
    if let Some((line, ink)) = line {
        let y = if strip.rules().rows == Rows::One { 157 } else { 93 };
        scene.tag(line, Point::new(SAFE.center().x, y), Style::body(ink));
    }
}

fn way_to_the_menu(device: Device) -> Text {
    match labels::shortcut(Action::Menu, device) {
        _ if device == Device::Mouse => text::menu_by_mouse(),
        Some(key) => text::menu_by_key(key),
        None => text::menu_by_touch(),
    }
}

/// What to do. It goes once the player has begun, or in a lesson has had the time to use it.
fn advice(session: &Session, strip: &Strip) -> Option<Text> {
    let (deal, moves) = (session.deal(), session.history().standing().moves);
    match (session.behavior().lesson(session), &deal.par) {
        (_, None) => Some(text::strip_is_unsolvable()),
        (Some(lesson), Some(par)) => {
            (moves < if strip.rules().rows == Rows::One { par.moves() } else { 1 }).then_some(lesson)
        }
        _ if moves > 0 => None,
        _ => Some(labels::twists(strip.rules()).into_iter().next().unwrap_or_else(text::strip_goal)),
    }
}
