//! Sets text: aligned lines, wrapped paragraphs and banners.

use sdl2::pixels::Color as Rgb;

use super::font::GLYPH_SIDE;
use super::painter::Painter;
use super::palette::{self, BLACK, NIGHT};
use crate::app::layout::{SAFE, WINDOW};
use crate::app::{Area, Notice};

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Center,
    Right,
}

#[derive(Clone, Copy)]
pub struct Style {
    /// How many times the font's own size.
    pub scale: i32,
    pub color: Rgb,
}

impl Style {
    pub fn small(color: Rgb) -> Self {
        Self { scale: 1, color }
    }

    pub fn body(color: Rgb) -> Self {
        Self { scale: 2, color }
    }

    fn glyph_side(self) -> i32 {
        self.scale * GLYPH_SIDE
    }

    fn line_height(self) -> i32 {
        self.glyph_side() + 3 * self.scale
    }

    pub fn width(self, text: &str) -> i32 {
        text.chars().count() as i32 * self.glyph_side()
    }

    /// Breaks `text` into lines no wider than `width`, between words where it can.
    fn wrap(self, text: &str, width: i32) -> Vec<String> {
        let columns = (width / self.glyph_side()).max(1) as usize;
        let mut lines = Vec::new();
        for paragraph in text.lines() {
            let mut rest: &[char] = &paragraph.chars().collect::<Vec<_>>();
            while rest.len() > columns {
                let space = rest[..=columns].iter().rposition(|&char| char == ' ');
                lines.push(rest[..space.unwrap_or(columns)].iter().collect());
                rest = &rest[space.map_or(columns, |space| space + 1)..];
            }
            lines.push(rest.iter().collect());
        }
        lines
    }

    fn height(self, lines: usize) -> i32 {
        lines as i32 * self.line_height() - 3 * self.scale
    }

    pub fn fits(self, text: &str, area: Area) -> bool {
        self.height(self.wrap(text, area.width).len()) <= area.height
    }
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
    /// One line of text, halfway down `area`. All but small text has a shadow.
    pub fn line(&mut self, text: &str, area: Area, align: Align, style: Style) {
        // The font leaves the last row and column of each glyph blank.
        let spare = area.width - style.width(text) + style.scale;
        let x = match align {
            Align::Left => area.x,
            Align::Center => area.x + spare / 2,
            Align::Right => area.x + spare - style.scale,
        };
        let y = area.y + (area.height - style.glyph_side() + style.scale) / 2;
        let (chars, font) = (capitals(text), self.font);
        let shadow = (style.scale > 1).then_some((style.scale, BLACK));
        for (offset, color) in shadow.into_iter().chain([(0, style.color)]) {
            for (column, glyph) in
                (0..).zip(&chars).filter_map(|(column, &char)| Some((column, font.glyph(char)?)))
            {
                let pixel = Area::new(x + column * style.glyph_side(), y, style.scale, style.scale);
                self.sprite(glyph, pixel.moved(offset, offset), color);
            }
        }
    }

    /// A label at the left of `area` and its value at the right.
    pub fn entry(&mut self, label: &str, value: impl ToString, area: Area) {
        self.line(label, area, Align::Left, Style::body(palette::MIST));
        self.line(&value.to_string(), area, Align::Right, Style::body(palette::PAPER));
    }

    /// Wraps `text` in the middle of `area`, in small type if it must.
    pub fn fitted(&mut self, text: &str, area: Area, style: Style) {
        let style = if style.fits(text, area) { style } else { Style::small(style.color) };
        let lines = style.wrap(text, area.width);
        let top = area.y + (area.height - style.height(lines.len())).max(0) / 2;
        self.clipped(area.inset(-style.scale), |painter| {
            for (index, line) in (0..).zip(&lines) {
                let row =
                    Area::new(area.x, top + index * style.line_height(), area.width, style.glyph_side());
                painter.line(line, row, Align::Center, style);
            }
        });
    }

    /// A notice in a box of its own size, which ends at `bottom`.
    pub fn banner(&mut self, notice: &Notice, bottom: i32) {
        const PADDING: i32 = 6;
        let style = Style::body(palette::ink(notice.tone));
        let lines = style.wrap(&notice.text, SAFE.width - 4 * PADDING);
        let width = lines.iter().map(|line| style.width(line)).max().unwrap_or(0) + 4 * PADDING;
        let height = style.height(lines.len().min(4)) + 2 * PADDING;
        let x = (WINDOW.center().x - width / 2).min(SAFE.right() - width);
        self.notice_box(notice, Area::new(x, bottom - height, width, height), PADDING);
    }

    pub fn notice_box(&mut self, notice: &Notice, area: Area, padding: i32) {
        let color = palette::ink(notice.tone);
        self.fill(area, NIGHT);
        self.border(area, 2, palette::mix(color, NIGHT, 50));
        self.fitted(&notice.text, area.inset(padding), Style::body(color));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_between_words_and_inside_only_those_too_long() {
        let wrapped = Style::small(BLACK).wrap("no such file\n/a/very/long/path é", 7 * GLYPH_SIDE);
        assert_eq!(wrapped, ["no such", "file", "/a/very", "/long/p", "ath é"]);
    }

    #[test]
    fn only_a_size_keeps_its_small_x() {
        assert_eq!(String::from_iter(capitals("Next box: 7x7")), "NEXT BOX: 7x7");
    }
}
