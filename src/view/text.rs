//! Sets text: wrapped, aligned, and as large as its style allows and its area can take.

use super::painter::Painter;
use crate::app::Area;
use crate::app::scene::{Align, Ink, Style};

/// `style`, or the largest smaller one in which `text` fits `area`.
fn fitting(text: &str, area: Area, style: Style) -> Style {
    let mut styles = (2..=style.scale).rev().map(|scale| Style { scale, ..style });
    styles.find(|&style| style.fits(text, area)).unwrap_or(Style { scale: 1, ..style })
}

/// Each line of `text` with the area that its letters take, halfway down `area`.
pub fn lines(text: &str, area: Area, style: Style) -> Vec<(String, Area)> {
    let (lines, height) = (style.lines(text, area.width), style.glyph_side() - style.scale);
    let gaps = lines.len() as i32 - 1;
    let step = ((area.height - height) / gaps.max(1)).clamp(style.glyph_side(), style.line_height());
    let top = area.y + (area.height - gaps * step - height).max(0) / 2;
    let place = |(index, line): (i32, String)| {
        let width = style.width(&line) - style.scale;
        let x = match style.align {
            Align::Left => area.x,
            Align::Center => area.x + (area.width - width) / 2,
            Align::Right => area.right() - width - style.scale,
        };
        (line, Area::new(x, top + index * step, width, height))
    };
    (0..).zip(lines).map(place).collect()
}

impl Painter<'_> {
    /// What does not fit even in the smallest type is cut off.
    pub fn label(&mut self, text: &str, area: Area, style: Style) {
        let style = fitting(text, area, style);
        self.clipped(area.inset(-style.scale), |painter| {
            for (line, place) in lines(text, area, style) {
                painter.line(&line, place, style);
            }
        });
    }

    /// Light text has a dark edge, so that it can be read on any scenery.
    fn line(&mut self, text: &str, area: Area, style: Style) {
        let (font, has_edge) = (self.font, style.ink != Ink::Night);
        let start = if has_edge { area.inset(-style.scale) } else { area };
        for (column, char) in (0..).zip(text.chars()) {
            if let Some(glyph) = font.glyph(char, has_edge) {
                let pixel =
                    Area::new(start.x + column * style.glyph_side(), start.y, style.scale, style.scale);
                self.sprite(glyph, pixel, self.palette.ink(style.ink));
            }
        }
    }
}
