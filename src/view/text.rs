//! Sets text: wrapped, aligned, and as large as its style allows and its area can take.

use super::painter::Painter;
use crate::app::Area;
use crate::app::scene::{Align, Ink, Style};

/// Whether `text` fits `area` in this very style.
pub fn fits(text: &str, area: Area, style: Style) -> bool {
    style.height(style.wrap(text, area.width).len()) - style.scale <= area.height
}

/// `style`, or the largest smaller one in which `text` fits `area`.
fn fitting(text: &str, area: Area, style: Style) -> Style {
    let mut styles = (2..=style.scale).rev().map(|scale| Style { scale, ..style });
    styles.find(|&style| fits(text, area, style)).unwrap_or(Style { scale: 1, ..style })
}

/// Capitals, but for an x between digits, as in 5x5.
fn capitals(text: &str) -> Vec<char> {
    let mut chars: Vec<_> = text.chars().map(|char| char.to_ascii_uppercase()).collect();
    for index in 1..chars.len() {
        if let [before, 'X', after, ..] = chars[index - 1..]
            && before.is_ascii_digit()
            && after.is_ascii_digit()
        {
            chars[index] = 'x';
        }
    }
    chars
}

impl Painter<'_> {
    /// Sets `text` halfway down `area`. What does not fit even in the smallest type is cut off.
    pub fn label(&mut self, text: &str, area: Area, style: Style) {
        let style = fitting(text, area, style);
        let lines = style.wrap(text, area.width);
        let top = area.y + (area.height - style.height(lines.len()) + style.scale).max(0) / 2;
        self.clipped(area.inset(-style.scale), |painter| {
            for (index, line) in (0..).zip(&lines) {
                painter.line(line, Area { y: top + index * style.line_height(), ..area }, style);
            }
        });
    }

    /// One line at the top of `area`. Light text has a shadow, unless it is small.
    fn line(&mut self, text: &str, area: Area, style: Style) {
        let spare = area.width - style.width(text) + style.scale;
        let x = match style.align {
            Align::Left => area.x,
            Align::Center => area.x + spare / 2,
            Align::Right => area.x + spare - style.scale,
        };
        let (font, has_shadow) = (self.font, style.scale > 1 && style.ink != Ink::Night);
        for (column, char) in (0..).zip(capitals(text)) {
            if let Some(glyph) = font.glyph(char, has_shadow) {
                let pixel = Area::new(x + column * style.glyph_side(), area.y, style.scale, style.scale);
                self.sprite(glyph, pixel, self.palette.ink(style.ink));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_size_keeps_its_small_x() {
        assert_eq!(String::from_iter(capitals("Next box: 7x7")), "NEXT BOX: 7x7");
    }
}
