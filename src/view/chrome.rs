//! Panels, buttons and icons.

use super::painter::Painter;
use super::palette::Tint;
use super::{Rgb, art};
use crate::app::Area;
use crate::app::scene::{Icon, Ink};

/// The width of an edge, and the step of a rounded corner.
const LINE: i32 = 2;

impl Painter<'_> {
    /// A rectangle that lacks a square of side `step` at each corner.
    pub fn rounded(&mut self, area: Area, step: i32, color: Rgb) {
        self.fill(area.centered(area.width - 2 * step, area.height), color);
        self.fill(area.centered(area.width, area.height - 2 * step), color);
    }

    /// A dark line keeps its colored edge apart from the scenery.
    pub fn panel(&mut self, area: Area, ink: Ink, edge: Ink) {
        for (depth, ink) in (0..).zip([Ink::Night, edge, ink]) {
            self.rounded(area.inset(depth * LINE), LINE, self.palette.ink(ink));
        }
    }

    /// A key with a lit top and a lip below.
    pub fn button(&mut self, area: Area, ink: Ink, edge: Ink) {
        let (face, key) = (Tint::from(self.palette.ink(ink)), area.inset(LINE));
        self.rounded(area, LINE, self.palette.ink(edge));
        self.rounded(key, LINE, face.shade());
        self.rounded(key.row(0, key.height - LINE), LINE, face.color);
        self.fill(key.row(0, LINE).centered(key.width - 2 * LINE, LINE), face.light());
    }

    /// As large as fits in whole pixels, which in too small an area is not at all.
    pub fn icon(&mut self, icon: Icon, area: Area, color: Rgb) {
        let sprite = art::sprite(&format!("{icon:?}"));
        let scale = (area.width / sprite.width().max(1)).min(area.height / sprite.height().max(1));
        let place = area.centered(scale * sprite.width(), scale * sprite.height());
        self.sprite(&sprite, Area::new(place.x, place.y, scale, scale), color);
    }
}
