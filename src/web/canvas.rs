//! Draws frames into the pixels of the page's canvas. The font's glyphs come from its outlines.

use ab_glyph::{Font as _, FontRef, PxScale, ScaleFont, point};

use crate::app::WINDOW;
use crate::app::scene::{GLYPH_SIDE, Scene};
use crate::view::{self, FONT_FILE, Font, Frame, Rgb};

/// Below half its size the picture would lose whole pixels of the art, so the browser scales that down smoothly.
const NARROWEST: u32 = WINDOW.width as u32 / 2;
const WIDEST: u32 = 6 * WINDOW.width as u32;

#[derive(Default)]
pub struct Canvas {
    font: Font,
    shown: Option<Scene>,
    frame: Frame,
    pub width: u32,
    /// Red, green, blue and alpha, row by row.
    pub pixels: Vec<[u8; 4]>,
}

impl Canvas {
    /// Draws for a place that is `room` of the screen's own pixels wide, and returns whether anything has changed.
    pub fn draw(&mut self, scene: Scene, room: u32) -> bool {
        let width = room.clamp(NARROWEST, WIDEST);
        if width == self.width && self.shown.as_ref() == Some(&scene) {
            return false;
        }
        let height = (width * WINDOW.height as u32).div_ceil(WINDOW.width as u32);
        self.pixels.resize((width * height) as usize, [0; 4]);
        add_glyphs(&mut self.font, &scene);
        let frame = view::frame(&scene, &self.font, (width, height));
        frame.draw(&self.frame, |Rgb(red, green, blue), areas| {
            for area in areas {
                let rows =
                    self.pixels.chunks_mut(width as usize).skip(area.y as usize).take(area.height as usize);
                let spans = rows.filter_map(|row| row.get_mut(area.x as usize..area.right() as usize));
                spans.for_each(|span| span.fill([red, green, blue, u8::MAX]));
            }
        });
        (self.shown, self.frame, self.width) = (Some(scene), frame, width);
        true
    }
}

pub fn add_glyphs(font: &mut Font, scene: &Scene) {
    for char in font.needs(scene) {
        font.add(char, glyph(char).map(|set| move |x, y| set.contains(&(x, y))));
    }
}

/// The pixels that are set, if the font has a glyph for `char`.
fn glyph(char: char) -> Option<Vec<(i32, i32)>> {
    let face = FontRef::try_from_slice(FONT_FILE).ok()?.into_scaled(PxScale::from(GLYPH_SIDE as f32));
    let id = Some(face.glyph_id(char)).filter(|id| id.0 != 0)?;
    let mut set = Vec::new();
    if let Some(outline) =
        face.outline_glyph(id.with_scale_and_position(face.scale(), point(0.0, face.ascent())))
    {
        let corner = outline.px_bounds().min;
        let place = |x, y| (corner.x as i32 + x as i32, corner.y as i32 + y as i32);
        outline.draw(|x, y, coverage| set.extend((coverage >= 0.5).then(|| place(x, y))));
    }
    Some(set)
}
