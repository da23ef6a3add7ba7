//! Cuts a painted place into sprites that are quick to draw.

use super::DARK;
use super::canvas::{Canvas, HEIGHT, WIDTH};
use crate::view::Rgb;
use crate::view::palette::mix;
use crate::view::sprite::{Paint, Sprite};

/// A frame goes through all of a sprite for each of its columns that the sprite touches. At full size, this
/// is exactly four of them.
const SLICE_WIDTH: i32 = 15;

/// The sprites in the order that they are drawn, each with the column where it starts.
///
/// A slice is two sprites: stripes with one color for each row, and over them all that differs. So a star
/// does not cut the sky around it into pieces, and dither takes half as many rectangles.
pub fn cut(canvas: &Canvas, light: u16) -> Vec<(i32, Sprite)> {
    let paint = |color| Paint::Fixed(if light == 100 { color } else { mix(DARK, color, light) });
    let slice = |left: i32| {
        let width = SLICE_WIDTH.min(WIDTH - left);
        let rows: Vec<_> = (0..HEIGHT).map(|y| &canvas.row(y)[left as usize..][..width as usize]).collect();
        let stripes = stripes(&rows);
        let behind = Sprite::trace(width, HEIGHT, |_, y| Some(paint(stripes[y as usize])));
        let details = Sprite::trace(width, HEIGHT, |x, y| {
            let color = rows[y as usize][x as usize];
            (color != stripes[y as usize]).then(|| paint(color))
        });
        [(left, behind), (left, details)]
    };
    (0..WIDTH).step_by(SLICE_WIDTH as usize).flat_map(slice).collect()
}

/// For each row, the color with the most runs in it. The stripe above goes on unless that costs more.
fn stripes(rows: &[&[Rgb]]) -> Vec<Rgb> {
    let (mut stripe, mut runs) = (DARK, Vec::new());
    let next = |row: &&[Rgb]| {
        runs.clear();
        runs.extend(row.chunk_by(PartialEq::eq).map(|run| run[0]));
        let saving = |&color: &Rgb| {
            2 * runs.iter().filter(|&&run| run == color).count() + usize::from(color == stripe)
        };
        stripe = runs.iter().copied().max_by_key(saving).unwrap_or(stripe);
        stripe
    };
    rows.iter().map(next).collect()
}
