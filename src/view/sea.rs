//! The water that rises in front of Tide's scenery.

use super::painter::Painter;
use super::palette::{NIGHT, Rgb, mix};
use crate::app::scene::SCENERY_PIXEL;
use crate::app::{Area, GROUND, WINDOW};

const DEEP: Rgb = Rgb(18, 54, 76);
const WATER: Rgb = Rgb(28, 84, 104);
const RIPPLE: Rgb = Rgb(62, 132, 146);
const FOAM: Rgb = Rgb(196, 228, 228);
/// From one crest to the next, in pixels of the scenery.
const WAVELENGTH: i32 = 12;
/// One crest and the water under it, as runs of pixels: how far right and down each starts, and its length.
const CREST: [(Rgb, i32, i32, i32); 9] = [
    (FOAM, 2, -2, 3),
    (FOAM, 1, -1, 1),
    (RIPPLE, 2, -1, 3),
    (FOAM, 5, -1, 3),
    (RIPPLE, 0, 0, 2),
    (FOAM, 8, 0, 4),
    (RIPPLE, 5, 4, 3),
    (WATER, 0, 11, 4),
    (WATER, 7, 18, 3),
];

pub fn draw(painter: &mut Painter, surface: i32, drift: i32) {
    let light = painter.palette.light(false).max(45);
    painter.clipped(WINDOW.row(0, GROUND.y), |painter| {
        let mut fill = |area, color| painter.fill(area, mix(NIGHT, color, light));
        fill(WINDOW.moved(0, surface), WATER);
        fill(WINDOW.moved(0, surface + 8 * SCENERY_PIXEL), DEEP);
        let length = WAVELENGTH * SCENERY_PIXEL;
        for x in (-drift.rem_euclid(length)..WINDOW.width).step_by(length as usize) {
            let pixel = Area::new(x, surface, SCENERY_PIXEL, SCENERY_PIXEL);
            for (color, right, down, run) in CREST {
                fill(Area::new(right, down, run, 1).scaled(pixel), color);
            }
        }
    });
}
