//! Draws an [`App`] on an SDL canvas. Drawing changes nothing.

mod board;
mod buttons;
mod font;
mod frame;
mod grid;
mod pages;
mod painter;
mod palette;
mod sprite;
mod strip;
#[cfg(test)]
pub mod tests;
mod text;
mod tile;
mod viewport;
mod win;

pub use font::Font;
pub use frame::Frame;
pub use tile::icon;
pub use viewport::Viewport;

use crate::app::{App, Area, Overlay, Part, Screen, layout};
use crate::rules::Puzzle;
use painter::Painter;
use palette::Palette;
use text::{Align, Style};

/// How `app` looks in a window of `size` pixels.
pub fn frame(app: &App, font: &Font, size: (u32, u32)) -> Frame {
    let mut painter = Painter::new(font, Palette::chosen(app.game().options), size);
    paint(&mut painter, app);
    painter.finish()
}

fn paint(painter: &mut Painter, app: &App) {
    match app.kind() {
        Puzzle::Strip => strip::draw(painter, app),
        Puzzle::Grid => grid::draw(painter, app),
    }
    if app.overlay().is_some() {
        painter.fill(layout::WINDOW, palette::VEIL);
    }
    match (app.overlay(), app.screen()) {
        (Some(Overlay::Menu), _) => {
            let caption = app.menu_caption();
            painter.fitted(&caption.text, layout::MENU_CAPTION, Style::body(palette::ink(caption.tone)));
        }
        (Some(Overlay::Page(page)), _) => pages::draw(painter, app, page),
        (None, Screen::Win(_)) => win::draw(painter, app),
        (None, _) => {}
    }
    buttons::draw(painter, app);
    if let Some(notice) = app.notice() {
        match (app.overlay(), app.screen()) {
            (None, Screen::Grid) => grid::draw_notice(painter, notice),
            (None, Screen::Strip) => painter.banner(notice, layout::STATUS_BAR.y - 2),
            _ => painter.banner(notice, layout::WINDOW.bottom() - 4),
        }
    }
    if app.fault(Part::Saving).is_some() && app.overlay().is_none() {
        let tag = Area::new(layout::SAFE.right() - 88, 0, 88, 12);
        painter.fill(tag, palette::NIGHT);
        painter.line("Not saving", tag, Align::Center, Style::small(palette::ALERT));
    }
}
