//! A square: a raised block with its color's shape.

use std::sync::LazyLock;

use super::art;
use super::painter::{Painter, block};
use super::sprite::Sprite;
use crate::app::Area;
use crate::app::scene::Ink;
use crate::rules::Color;

const SHAPE_SIDE: i32 = 9;
const LEAST_SIDE_WITH_SEAMS: i32 = 7;

fn shape_of(color: Color) -> &'static Sprite {
    static SHAPES: LazyLock<[Sprite; Color::ALL.len()]> =
        LazyLock::new(|| Color::ALL.map(|color| art::sprite(&format!("{color:?}"))));
    &SHAPES[color.index()]
}

/// Whether something holds at the top, left, bottom and right.
#[derive(Clone, Copy)]
pub struct Sides(pub [bool; 4]);

/// A color's shape, with where its top left pixel goes. Pixels are whole, so the smallest squares have none.
fn shape(color: Color, area: Area) -> (&'static Sprite, Area) {
    let scale = if area.width < SHAPE_SIDE + 3 { 0 } else { ((area.width + 12) / (2 * SHAPE_SIDE)).min(8) };
    let place = area.centered(scale * SHAPE_SIDE, scale * SHAPE_SIDE);
    (shape_of(color), Area::new(place.x, place.y, scale, scale))
}

fn bevel(tile: Area) -> i32 {
    (tile.height / 20).clamp(1, 8)
}

impl Painter<'_> {
    pub fn tile(&mut self, color: Color, area: Area) {
        self.block(area, bevel(area), self.palette.face(color));
        self.shape(color, area);
    }

    fn shape(&mut self, color: Color, area: Area) {
        let (sprite, pixel) = shape(color, area);
        self.sprite(sprite, pixel, self.palette.tint(color));
    }

    /// A square of a grid. Those of a group are `joined` into one raised piece with no seams, and any
    /// other lies flat in a dark frame of its own.
    pub fn square(&mut self, color: Color, area: Area, joined: Option<Sides>) {
        let face = self.palette.face(color);
        let seam = self.palette.ink(Ink::Night);
        match joined {
            _ if area.height < LEAST_SIDE_WITH_SEAMS => self.fill(area, face),
            None => {
                self.fill(area, seam);
                self.fill(area.inset((area.height / 9).max(1)), face);
            }
            Some(Sides(joined)) => {
                let [_, edges @ ..] = block(area, 1 + area.height / 12, face);
                self.fill(area, face);
                let open = || (0..4).filter(|&side| !joined[side]);
                open().for_each(|side| self.fill(edges[side].1, edges[side].0));
                open().for_each(|side| self.fill(area.edges(1)[side], seam));
            }
        }
        self.shape(color, area);
    }
}
