//! The embedded font, set by SDL_ttf.
//!
//! SDL_ttf renders each glyph once, at the font's own 8 pixels, and larger text multiplies those
//! pixels. So text is sharp at every scale, and there is no texture for a driver reset to lose.

use std::collections::HashMap;

use sdl2::pixels::Color as Rgb;
use sdl2::rwops::RWops;
use sdl2::ttf::Hinting;

use super::sprite::Sprite;
use crate::app::scene::GLYPH_SIDE;

const FILE: &[u8] = include_bytes!("../../assets/PressStart2P-Regular.ttf");

/// Text is set in capitals, apart from the x of a board's size.
const BEYOND_ASCII_CAPITALS: &str = "x{|}~★";

pub struct Font {
    glyphs: HashMap<char, Sprite>,
}

impl Font {
    pub const NAME: &str = "Press Start 2P";

    pub fn load() -> Result<Self, String> {
        let ttf = sdl2::ttf::init()?;
        let mut font = ttf.load_font_from_rwops(RWops::from_bytes(FILE)?, GLYPH_SIDE as u16)?;
        font.set_hinting(Hinting::None);
        let mut glyphs = HashMap::new();
        for char in ('!'..='`').chain(BEYOND_ASCII_CAPITALS.chars()) {
            let rendered = font.render(&char.to_string()).shaded(Rgb::WHITE, Rgb::BLACK);
            let surface = rendered.map_err(|error| error.to_string())?;
            let (width, pitch) = (surface.width() as i32, surface.pitch() as i32);
            let sprite = surface.with_lock(|coverage| {
                Sprite::trace(GLYPH_SIDE, |x, y| {
                    x < width && coverage.get((y * pitch + x) as usize) >= Some(&128)
                })
            });
            glyphs.insert(char, sprite);
        }
        Ok(Self { glyphs })
    }

    /// A question mark stands in for what the font was not asked for, and a space has no glyph.
    pub fn glyph(&self, char: char) -> Option<&Sprite> {
        self.glyphs.get(&char).or_else(|| self.glyphs.get(&'?').filter(|_| char != ' '))
    }
}
