//! The font's glyphs. The front end renders each once, when a scene first needs it, at the font's own 8 pixels.
//! Larger text multiplies those pixels, so it is sharp at every scale.

use std::collections::{BTreeSet, HashMap};

use super::palette::NIGHT;
use super::sprite::{Paint, Sprite};
use crate::app::scene::{GLYPH_SIDE, Scene};

pub const FONT_FILE: &[u8] = include_bytes!("../../assets/PressStart2P-Regular.ttf");
/// It is shown for a character that the font has no glyph for.
const STAND_IN: char = '?';

#[derive(Clone, Default)]
pub struct Font {
    /// Each is there plain, and with a dark edge. `None` if the font has no such glyph.
    glyphs: HashMap<char, Option<[Sprite; 2]>>,
}

impl Font {
    /// What has to be [added](Self::add) before `scene` can be drawn.
    pub fn needs(&self, scene: &Scene) -> BTreeSet<char> {
        let chars = scene.texts().flat_map(str::chars).chain([STAND_IN]);
        chars.filter(|char| !char.is_whitespace() && !self.glyphs.contains_key(char)).collect()
    }

    /// `is_set` says whether the pixel at x and y is set, if the font has a glyph for `char`.
    pub fn add(&mut self, char: char, is_set: Option<impl Fn(i32, i32) -> bool>) {
        let plain = is_set
            .map(|is_set| Sprite::trace(GLYPH_SIDE, GLYPH_SIDE, |x, y| is_set(x, y).then_some(Paint::Tint)));
        self.glyphs.insert(char, plain.map(|plain| [plain.clone(), plain.edged(NIGHT)]));
    }

    /// Whether it was asked for `char`, and has no glyph for it.
    pub fn lacks(&self, char: char) -> bool {
        matches!(self.glyphs.get(&char), Some(None))
    }

    /// A space has no glyph.
    pub fn glyph(&self, char: char, has_edge: bool) -> Option<&Sprite> {
        let glyph = self.glyphs.get(if self.lacks(char) { &STAND_IN } else { &char })?.as_ref()?;
        Some(&glyph[usize::from(has_edge)])
    }
}
