//! What an instruction paints with: a color or a sprite.

use crate::view::Rgb;

/// A color is a brush of one pixel.
pub struct Brush {
    pub width: i32,
    pub height: i32,
    /// Row by row.
    pub pixels: Vec<Option<Rgb>>,
    /// How much it hides of what is behind it, in percent.
    pub strength: u16,
}

impl Brush {
    /// It repeats in every direction.
    pub fn at(&self, x: i32, y: i32) -> Option<Rgb> {
        match self.pixels[..] {
            [only] => only,
            _ => self.pixels[(y.rem_euclid(self.height) * self.width + x.rem_euclid(self.width)) as usize],
        }
    }
}
