//! A box or a square: a raised block with its color's shape. The icon is made of them too.

use std::sync::LazyLock;

use sdl2::pixels::{Color as Rgb, PixelFormatEnum};
use sdl2::rect::Rect;
use sdl2::surface::Surface;

use super::painter::{Painter, block};
use super::palette::Palette;
use super::sprite::Sprite;
use crate::app::Area;
use crate::rules::Color;

const SHAPE_SIDE: i32 = 9;

#[rustfmt::skip]
static SHAPES: LazyLock<[Sprite; Color::ALL.len()]> = LazyLock::new(|| {
    const SHEET: [&str; SHAPE_SIDE as usize] = [
        " ##   ##      #       #####      ###        #     ##     ##",
        "#### ####    ###     #######     ###        #     ###   ###",
        "#########   #####   ###   ###    ###       ###     ### ### ",
        "#########  #######  ##     ## #########    ###      #####  ",
        "######### ######### ##     ## #########   #####      ###   ",
        " #######   #######  ##     ## #########   #####     #####  ",
        "  #####     #####   ###   ###    ###     #######   ### ### ",
        "   ###       ###     #######     ###     #######  ###   ###",
        "    #         #       #####      ###    ######### ##     ##",
    ];
    std::array::from_fn(|index| Sprite::trace(SHAPE_SIDE, |x, y| {
        SHEET[y as usize].as_bytes()[index * (SHAPE_SIDE as usize + 1) + x as usize] == b'#'
    }))
});

/// The rectangles of a tile. Its `area` is square, or narrower while it turns.
fn parts(palette: Palette, color: Color, area: Area) -> impl Iterator<Item = (Rgb, Area)> {
    let side = area.height;
    let bevel = (side / 20).clamp(1, 8).min(area.width / 2);
    // Whole pixels only, so the smallest squares have no shape. The magnifier shows theirs.
    let scale = if side < SHAPE_SIDE + 4 { 0 } else { ((side + 10) / (2 * SHAPE_SIDE)).min(8) };
    let (wide, tall) = (scale * area.width / side, scale);
    let shape = Area::around(area.center(), wide * SHAPE_SIDE, tall * SHAPE_SIDE);
    let pixel = Area::new(shape.x, shape.y, wide, tall);
    let ink = palette.shape(color);
    let shape = (scale > 0).then(|| SHAPES[color.index()].areas(pixel).map(move |area| (ink, area)));
    block(area, bevel, palette.face(color)).into_iter().chain(shape.into_iter().flatten())
}

impl Painter<'_> {
    pub fn tile(&mut self, color: Color, area: Area) {
        parts(self.palette, color, area).for_each(|(color, area)| self.fill(area, color));
    }
}

/// The window's icon: a tile of each of Grid's colors.
pub fn icon() -> Result<Surface<'static>, String> {
    const SIDE: i32 = 64;
    let mut surface = Surface::new(SIDE as u32, SIDE as u32, PixelFormatEnum::ARGB8888)?;
    for (index, color) in (0..4).zip(Color::ALL) {
        let tile = Area::new(0, 0, SIDE, SIDE).part((index % 2, 2), (index / 2, 2), 0);
        for (color, area) in parts(Palette::Arcade, color, tile) {
            surface.fill_rect(Rect::new(area.x, area.y, area.width as u32, area.height as u32), color)?;
        }
    }
    Ok(surface)
}
