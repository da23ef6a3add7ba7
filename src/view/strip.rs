//! The Strip screen: seven boxes and a status bar.

use super::painter::Painter;
use super::palette::{self, BLACK, GOLD, MIST, NIGHT, PAPER, SHADE, WHITE};
use super::text::{Align, Style};
use crate::app::layout::{SAFE, STATUS_BAR, WINDOW, box_area};
use crate::app::{App, Area, Motion, Notice, Point};
use crate::game::Timeline;
use crate::rules::{BoxIndex, Strip};

pub fn draw(painter: &mut Painter, app: &App) {
    let strip = *app.game().strip.board();
    for slot in crate::rules::StripRules::PLAIN.boxes() {
        draw_box(painter, app, strip, slot);
    }
    if app.is_modal() {
        return;
    }
    for slot in crate::rules::StripRules::PLAIN.boxes() {
        painter.line(
            &slot.to_string(),
            Area::new(box_area(slot).x + 20, 18, 16, 16),
            Align::Left,
            Style::body(PAPER),
        );
    }
    draw_status(painter, app);
    if app.cursor().shown {
        outline_reach(painter, app.cursor().slot);
    }
    if let Some(slot) = app.hinted_box() {
        let center = box_area(slot).center();
        let tag = Area::around(Point::new(center.x, 32), 88, 28);
        painter.border(Area::around(center, 116, 108).inset(-2), 8, BLACK);
        painter.border(Area::around(center, 116, 108), 4, GOLD);
        painter.fill(tag, NIGHT);
        painter.line("Hint", tag, Align::Center, Style::body(GOLD));
    } else if app.notice().is_none() && app.records().strip.solves == 0 && app.game().strip.moves() < 3 {
        let lesson = Notice::plain("A click shifts a box and its neighbors: red → purple → blue → red");
        painter.banner(&lesson, STATUS_BAR.y - 2);
    }
}

fn draw_box(painter: &mut Painter, app: &App, strip: Strip, slot: BoxIndex) {
    let area = box_area(slot);
    let (color, openness) = match app.motion() {
        // A third of the time to turn the old face away, and the rest to bring the new one round.
        Some((&Motion::Turn { slot: clicked, before }, progress))
            if strip.rules().shifted_by(clicked).iter().any(|turned| turned == slot) =>
        {
            let angle = 1.6 * progress - 0.6;
            if angle < 0.0 { (before.color(slot), -angle) } else { (strip.color(slot), angle) }
        }
        Some((Motion::Deal, progress)) => {
            (strip.color(slot), 0.3 + 2.0 * progress - slot.index() as f32 / 6.0)
        }
        _ => (strip.color(slot), 1.0),
    };
    let width = (openness.clamp(0.0, 1.0) * area.width as f32) as i32;
    if width < area.width {
        painter.fill(area, NIGHT);
    }
    painter.tile(color, Area::around(area.center(), width, area.height));
}

/// Outlines the boxes that a click on `slot` would shift, and points at `slot` itself.
fn outline_reach(painter: &mut Painter, slot: BoxIndex) {
    let middle = box_area(slot);
    let reach = Area::around(middle.center(), 3 * middle.width, middle.height).within(WINDOW);
    let reach = Area { height: STATUS_BAR.y, ..reach };
    painter.border(reach, 6, BLACK);
    painter.border(reach, 4, WHITE);
    for step in 0..3 {
        painter.fill(Area::around(Point::new(middle.center().x, 6 + 4 * step), 28 - 10 * step, 4), WHITE);
    }
}

fn draw_status(painter: &mut Painter, app: &App) {
    let history = &app.game().strip;
    let bar = STATUS_BAR.within(SAFE);
    let message = app.message();
    painter.fill(STATUS_BAR, SHADE);
    painter.line(
        &format!("Moves {}  Par {}", history.moves(), history.deal().par()),
        bar,
        Align::Left,
        Style::body(GOLD),
    );
    painter.line(&message.text, STATUS_BAR, Align::Center, Style::body(palette::ink(message.tone)));
    painter.line(app.way_out(), bar, Align::Right, Style::body(MIST));
}
