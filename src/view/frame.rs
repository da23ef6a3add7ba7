//! One picture of the window, as filled rectangles and sprites that are sorted into narrow columns.
//!
//! A column stays in the processor's cache while it is drawn, and one that has not changed since the
//! last frame need not be drawn at all.

use super::palette::{BLACK, Tint};
use super::sprite::Sprite;
use super::{Rgb, Viewport};
use crate::app::Area;

/// SDL's software renderer writes wider rectangles past the cache, and then stalls on every pixel
/// that is drawn over or beside them.
const COLUMN_WIDTH: i32 = 15;

/// A color, or a sprite in that tint.
#[derive(Clone, PartialEq)]
struct Item {
    /// The part of the window that it may paint.
    clip: Area,
    tint: Tint,
    /// With the area that its top left pixel has in the 1400x200 picture.
    sprite: Option<(Sprite, Area)>,
}

#[derive(Default)]
pub struct Frame {
    size: (u32, u32),
    columns: Vec<Vec<Item>>,
}

impl Frame {
    /// A window of `size` pixels, all black.
    pub(super) fn new(size: (u32, u32)) -> Self {
        let mut frame =
            Self { size, columns: vec![Vec::new(); size.0.div_ceil(COLUMN_WIDTH as u32) as usize] };
        frame.add(Area::new(0, 0, size.0 as i32, size.1 as i32), BLACK.into(), None);
        frame
    }

    /// `clip` is in the window's pixels, and not left of its edge.
    pub(super) fn add(&mut self, clip: Area, tint: Tint, sprite: Option<(&Sprite, Area)>) {
        let columns = self.columns.iter_mut().enumerate().skip((clip.x / COLUMN_WIDTH) as usize);
        for (index, column) in columns {
            let clip = clip.within(Area { x: index as i32 * COLUMN_WIDTH, width: COLUMN_WIDTH, ..clip });
            if clip.is_empty() {
                break;
            }
            column.push(Item { clip, tint, sprite: sprite.map(|(sprite, pixel)| (sprite.clone(), pixel)) });
        }
    }

    /// Draws on a canvas that still holds `shown`. If what it holds is not known, that is an empty frame.
    /// `fill` gets a color and areas of the window, of which none is empty.
    pub fn draw(&self, shown: &Self, mut fill: impl FnMut(Rgb, &[Area])) {
        let (viewport, mut batch_color, mut batch) = (Viewport::fit(self.size), BLACK, Vec::new());
        let mut paint = |color, area: Area| {
            if color != batch_color && !batch.is_empty() {
                fill(batch_color, &batch);
                batch.clear();
            }
            batch_color = color;
            batch.extend((!area.is_empty()).then_some(area));
        };
        let is_shown = |index, column| self.size == shown.size && shown.columns.get(index) == Some(column);
        let changed = self.columns.iter().enumerate().filter(|&(index, column)| !is_shown(index, column));
        for Item { clip, tint, sprite } in changed.flat_map(|(_, column)| column) {
            match sprite {
                None => paint(tint.color, *clip),
                Some((sprite, pixel)) => sprite
                    .parts(*pixel, *tint)
                    .for_each(|(color, area)| paint(color, viewport.to_window(area).within(*clip))),
            }
        }
        if !batch.is_empty() {
            fill(batch_color, &batch);
        }
    }
}
