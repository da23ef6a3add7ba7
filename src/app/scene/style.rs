//! How text is set, and how much room it takes. Every character of the font is a square of one size.

use super::Ink;
use crate::app::Area;

/// The width and height of a character at the font's own size.
pub const GLYPH_SIDE: i32 = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Align {
    Left,
    #[default]
    Center,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    /// How many times the font's own size.
    pub scale: i32,
    pub ink: Ink,
    pub align: Align,
}

impl Style {
    /// The smallest type.
    pub const fn body(ink: Ink) -> Self {
        Self { scale: 2, ink, align: Align::Center }
    }

    pub const fn large(ink: Ink) -> Self {
        Self { scale: 3, ..Self::body(ink) }
    }

    pub const fn huge(ink: Ink) -> Self {
        Self { scale: 5, ..Self::body(ink) }
    }

    #[must_use]
    pub const fn left(self) -> Self {
        Self { align: Align::Left, ..self }
    }

    #[must_use]
    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub const fn glyph_side(self) -> i32 {
        self.scale * GLYPH_SIDE
    }

    pub fn width(self, line: &str) -> i32 {
        line.chars().count() as i32 * self.glyph_side()
    }

    pub const fn line_height(self) -> i32 {
        self.glyph_side() + 2 * self.scale
    }

    pub const fn height(self, lines: usize) -> i32 {
        lines as i32 * self.line_height() - 2 * self.scale
    }

    /// Whether `text` fits `area`, if need be with no space between its lines.
    pub fn fits(self, text: &str, area: Area) -> bool {
        self.wrap(text, area.width).len() as i32 * self.glyph_side() - self.scale <= area.height
    }

    /// As [`wrap`](Self::wrap), but centered text gets lines that are as even as they can be.
    pub fn lines(self, text: &str, width: i32) -> Vec<String> {
        let evened = |paragraph: &str| {
            let full = self.wrap(paragraph, width);
            let narrower = (1..).map(|less| self.wrap(paragraph, width - less * self.glyph_side()));
            let is_as_good = |lines: &Vec<String>| lines.len() == full.len() && lines.join(" ") == paragraph;
            let is_uneven = full.len() > 1 && self.align == Align::Center;
            narrower
                .take(if is_uneven { paragraph.len() } else { 0 })
                .take_while(is_as_good)
                .last()
                .unwrap_or(full)
        };
        text.lines().flat_map(evened).collect()
    }

    /// Breaks `text` into lines no wider than `width`, between words where it can.
    pub fn wrap(self, text: &str, width: i32) -> Vec<String> {
        // The font leaves the last row and column of each glyph blank.
        let columns = ((width + self.scale) / self.glyph_side()).max(1) as usize;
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
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn centered_lines_are_evened_out() {
        let style = Style::body(Ink::Paper);
        assert_eq!(
            style.lines("this move leads to a clear\nok", 352),
            ["this move leads", "to a clear", "ok"]
        );
        assert_eq!(style.left().lines("this move leads to a clear", 352), ["this move leads to a", "clear"]);
    }

    #[test]
    fn lines_break_between_words_and_inside_only_those_too_long() {
        let wrapped = Style::body(Ink::Paper).wrap("no such file\n/a/very/long/path é", 112);
        assert_eq!(wrapped, ["no such", "file", "/a/very", "/long/p", "ath é"]);
    }
}
