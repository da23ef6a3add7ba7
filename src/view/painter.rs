//! Collects the filled rectangles that make up a frame, and hands them to the canvas.

use sdl2::pixels::Color as Rgb;
use sdl2::rect::Rect;
use sdl2::render::{BlendMode, Canvas, RenderTarget};

use super::palette::{BLACK, Palette, WHITE, mix};
use super::sprite::Sprite;
use super::{Font, Viewport};
use crate::app::Area;
use crate::app::layout::WINDOW;

pub struct Painter<'a> {
    pub font: &'a Font,
    pub palette: Palette,
    viewport: Viewport,
    clip: Area,
    fills: Vec<(Rgb, Rect)>,
}

impl<'a> Painter<'a> {
    pub fn new(font: &'a Font, palette: Palette, viewport: Viewport) -> Self {
        Self { font, palette, viewport, clip: WINDOW, fills: Vec::new() }
    }

    pub fn fill(&mut self, area: Area, color: Rgb) {
        let area = self.viewport.to_window(area.within(self.clip));
        // `Rect::new` would turn a size of 0 into 1.
        if area.width > 0 && area.height > 0 {
            self.fills.push((color, Rect::new(area.x, area.y, area.width as u32, area.height as u32)));
        }
    }

    /// Nothing that `paint` draws leaves `area`.
    pub fn clipped(&mut self, area: Area, paint: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = area.within(outer);
        paint(self);
        self.clip = outer;
    }

    /// A border along the inside of `area`.
    pub fn frame(&mut self, area: Area, thickness: i32, color: Rgb) {
        area.edges(thickness).into_iter().for_each(|edge| self.fill(edge, color));
    }

    /// A raised block, lit from the top left.
    pub fn block(&mut self, area: Area, bevel: i32, face: Rgb) {
        for (color, rect) in block(area, bevel, face) {
            self.fill(rect, color);
        }
    }

    pub fn sprite(&mut self, sprite: &Sprite, pixel: Area, color: Rgb) {
        sprite.areas(pixel).for_each(|area| self.fill(area, color));
    }

    pub fn finish<T: RenderTarget>(self, canvas: &mut Canvas<T>) -> Result<(), String> {
        canvas.set_draw_color(BLACK);
        canvas.clear();
        let mut rects = Vec::new();
        for batch in self.fills.chunk_by(|a, b| a.0 == b.0) {
            let color = batch[0].0;
            canvas.set_blend_mode(if color.a == u8::MAX { BlendMode::None } else { BlendMode::Blend });
            canvas.set_draw_color(color);
            rects.clear();
            rects.extend(batch.iter().map(|fill| fill.1));
            canvas.fill_rects(&rects)?;
        }
        Ok(())
    }
}

/// The rectangles of [`Painter::block`], in the order that they are painted.
pub fn block(area: Area, bevel: i32, face: Rgb) -> [(Rgb, Area); 5] {
    let [top, left, bottom, right] = area.edges(bevel);
    let (light, dark) = (mix(face, WHITE, 35), mix(face, BLACK, 40));
    [(face, area), (light, top), (light, left), (dark, bottom), (dark, right)]
}
