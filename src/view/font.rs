//! The font's glyphs. The platform renders each once, at the font's own 8 pixels, and larger text
//! multiplies those pixels. So text is sharp at every scale.

use std::collections::HashMap;

use super::palette::NIGHT;
use super::sprite::{Paint, Sprite};
use crate::app::scene::GLYPH_SIDE;

/// Text is set in capitals, apart from the x of a board's size.
const BEYOND_ASCII_CAPITALS: &str = "x{|}~★×≤Éİ";

pub struct Font {
    /// Each is there plain, and with a dark edge.
    glyphs: HashMap<char, [Sprite; 2]>,
}

impl Font {
    /// `render` draws a character, and returns a function that says whether the pixel at x and y is set.
    pub fn new<Pixels: Fn(i32, i32) -> bool, E>(
        render: impl Fn(char) -> Result<Pixels, E>,
    ) -> Result<Self, E> {
        let chars = ('!'..='`').chain(BEYOND_ASCII_CAPITALS.chars());
        let glyphs = chars.map(|char| {
            let is_set = render(char)?;
            let glyph = Sprite::trace(GLYPH_SIDE, GLYPH_SIDE, |x, y| is_set(x, y).then_some(Paint::Tint));
            Ok((char, [glyph.clone(), glyph.edged(NIGHT)]))
        });
        Ok(Self { glyphs: glyphs.collect::<Result<_, E>>()? })
    }

    #[cfg(test)]
    pub fn has_all(&self, chars: &[char]) -> bool {
        chars.iter().all(|char| char.is_whitespace() || self.glyphs.contains_key(char))
    }

    /// A question mark stands in for what the font was not asked for, and a space has no glyph.
    pub fn glyph(&self, char: char, has_edge: bool) -> Option<&Sprite> {
        let glyph = self.glyphs.get(&char).or_else(|| self.glyphs.get(&'?').filter(|_| char != ' '))?;
        Some(&glyph[usize::from(has_edge)])
    }
}
