//! Paints a [`Frame`] in the points of the 1400x200 picture, whatever the size of the window.

use super::palette::{Palette, Rgb, Tint};
use super::sprite::Sprite;
use super::{Font, Frame, Viewport};
use crate::app::{Area, WINDOW};

pub struct Painter<'a> {
    pub font: &'a Font,
    pub palette: Palette,
    viewport: Viewport,
    clip: Area,
    frame: Frame,
}

impl<'a> Painter<'a> {
    /// Starts with a window of `size` pixels, all black.
    pub fn new(font: &'a Font, palette: Palette, size: (u32, u32)) -> Self {
        Self { font, palette, viewport: Viewport::fit(size), clip: WINDOW, frame: Frame::new(size) }
    }

    pub fn fill(&mut self, area: Area, color: Rgb) {
        self.frame.add(self.viewport.to_window(area.within(self.clip)), color.into(), None);
    }

    /// Nothing that `paint` draws leaves `area`.
    pub fn clipped(&mut self, area: Area, paint: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = area.within(outer);
        paint(self);
        self.clip = outer;
    }

    /// A raised block, lit from the top left.
    pub fn block(&mut self, area: Area, bevel: i32, face: Rgb) {
        for (color, rect) in block(area, bevel, face) {
            self.fill(rect, color);
        }
    }

    /// Its top left pixel is drawn as `pixel`.
    pub fn sprite(&mut self, sprite: &Sprite, pixel: Area, tint: impl Into<Tint>) {
        let clip = self.viewport.to_window(sprite.bounds(pixel).within(self.clip));
        self.frame.add(clip, tint.into(), Some((sprite, pixel)));
    }

    pub fn finish(self) -> Frame {
        self.frame
    }
}

/// The rectangles of [`Painter::block`], in the order that they are painted.
pub fn block(area: Area, bevel: i32, face: Rgb) -> [(Rgb, Area); 5] {
    let [top, left, bottom, right] = area.edges(bevel);
    let (light, dark) = (Tint::from(face).light(), Tint::from(face).shade());
    [(face, area), (light, top), (light, left), (dark, bottom), (dark, right)]
}
