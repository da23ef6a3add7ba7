//! The font's glyphs. The platform renders each once, at the font's own 8 pixels, and larger text
//! multiplies those pixels. So text is sharp at every scale.

use std::collections::HashMap;

use super::sprite::Sprite;
use crate::app::scene::GLYPH_SIDE;

/// Text is set in capitals, apart from the x of a board's size.
const BEYOND_ASCII_CAPITALS: &str = "x{|}~★";

pub struct Font {
    glyphs: HashMap<char, Sprite>,
}

impl Font {
    /// `render` draws a character, and returns a function that says whether the pixel at x and y is set.
    pub fn new<Pixels: Fn(i32, i32) -> bool, E>(
        render: impl Fn(char) -> Result<Pixels, E>,
    ) -> Result<Self, E> {
        let chars = ('!'..='`').chain(BEYOND_ASCII_CAPITALS.chars());
        let glyphs = chars.map(|char| Ok((char, Sprite::trace(GLYPH_SIDE, render(char)?))));
        Ok(Self { glyphs: glyphs.collect::<Result<_, E>>()? })
    }

    /// A question mark stands in for what the font was not asked for, and a space has no glyph.
    pub fn glyph(&self, char: char) -> Option<&Sprite> {
        self.glyphs.get(&char).or_else(|| self.glyphs.get(&'?').filter(|_| char != ' '))
    }
}
