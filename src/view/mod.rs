//! Turns a [`Scene`] into a [`Frame`]. It decides how each kind of widget looks, and nothing else.

mod art;
mod board;
mod character;
mod chrome;
mod font;
mod frame;
mod outline;
mod painter;
mod palette;
mod particles;
mod scenery;
mod sea;
mod sheet;
mod sprite;
#[cfg(test)]
pub mod tests;
mod text;
mod tile;
mod viewport;

pub use art::{WINDOW_ICON, window_icon};
pub use font::{FONT_FILE, Font};
pub use frame::Frame;
pub use palette::Rgb;
pub use viewport::Viewport;

use crate::app::scene::{Scene, Widget};
use painter::Painter;
use palette::Palette;

/// How `scene` looks in a window of `size` pixels.
pub fn frame(scene: &Scene, font: &Font, size: (u32, u32)) -> Frame {
    let palette = if scene.high_contrast { Palette::HighContrast } else { Palette::Arcade };
    let mut painter = Painter::new(font, palette, size);
    scene.widgets.iter().for_each(|widget| paint(&mut painter, widget));
    painter.finish()
}

fn paint(painter: &mut Painter, widget: &Widget) {
    let palette = painter.palette;
    match widget {
        Widget::Scenery { place, pixel, clip, is_dim } => {
            painter.clipped(*clip, |painter| scenery::draw(painter, *place, *pixel, palette.light(*is_dim)))
        }
        Widget::Sea { surface, drift } => sea::draw(painter, *surface, *drift),
        Widget::Fill { area, ink } => painter.fill(*area, palette.ink(*ink)),
        Widget::Panel { area, ink, edge } => painter.panel(*area, *ink, *edge),
        Widget::Button { area, ink, edge } => painter.button(*area, *ink, *edge),
        Widget::Label { area, text, style } => painter.label(text, *area, *style),
        Widget::Icon { area, icon, ink } => painter.icon(*icon, *area, palette.ink(*ink)),
        Widget::Tile { area, color } => painter.tile(*color, *area),
        Widget::Character(character) => painter.character(character),
        Widget::Outline { cells, outset, clip, ink } => {
            painter.clipped(*clip, |painter| painter.outline(cells, *outset, palette.ink(*ink)))
        }
        Widget::Board { lattice, grid, motion } => {
            painter.clipped(lattice.area, |painter| board::draw(painter, lattice, grid, motion.as_ref()))
        }
        Widget::Debris { cells, color, progress } => particles::debris(painter, cells, *color, *progress),
        Widget::Confetti { progress } => particles::confetti(painter, *progress),
    }
}
