//! Pixel art, kept as the rectangles that it is made of.

use std::sync::Arc;

use super::Rgb;
use crate::app::Area;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    /// The color that the sprite is drawn with.
    Tint,
    Fixed(Rgb),
}

/// Its copies share their rectangles, which are in the order that they are painted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sprite(Arc<Vec<(Paint, Area)>>);

impl Sprite {
    /// Traces a square picture of one color. Runs that continue the row above are merged with it.
    pub fn trace(side: i32, is_set: impl Fn(i32, i32) -> bool) -> Self {
        let mut areas: Vec<Area> = Vec::new();
        for y in 0..side {
            let starts = (0..side).filter(|&x| is_set(x, y) && (x == 0 || !is_set(x - 1, y)));
            for x in starts {
                let width = (x..side).take_while(|&x| is_set(x, y)).count() as i32;
                match areas.iter_mut().find(|area| (area.x, area.width, area.bottom()) == (x, width, y)) {
                    Some(above) => above.height += 1,
                    None => areas.push(Area::new(x, y, width, 1)),
                }
            }
        }
        Self(Arc::new(areas.into_iter().map(|area| (Paint::Tint, area)).collect()))
    }

    /// The square pictures of a sheet, where they stand side by side with a space between them.
    pub fn sheet<const COUNT: usize>(rows: &[&str]) -> [Self; COUNT] {
        let is_set =
            |index, x, y: i32| rows[y as usize].as_bytes()[index * (rows.len() + 1) + x as usize] == b'#';
        std::array::from_fn(|index| Self::trace(rows.len() as i32, |x: i32, y| is_set(index, x, y)))
    }

    /// It over a shadow, which falls one pixel down and to the right.
    #[must_use]
    pub fn shadowed(&self, shadow: Rgb) -> Self {
        let shadow = self.0.iter().map(|&(_, area)| (Paint::Fixed(shadow), area.moved(1, 1)));
        Self(Arc::new(shadow.chain(self.0.iter().copied()).collect()))
    }

    /// Its rectangles, with the top left pixel drawn as `pixel`.
    pub fn parts(&self, pixel: Area, tint: Rgb) -> impl Iterator<Item = (Rgb, Area)> {
        self.0.iter().map(move |&(paint, area)| {
            let color = if let Paint::Fixed(color) = paint { color } else { tint };
            (color, area.scaled(pixel))
        })
    }

    /// All that it may cover, with the top left pixel drawn as `pixel`.
    pub fn bounds(&self, pixel: Area) -> Area {
        let farthest = |edge: fn(Area) -> i32| self.0.iter().map(|&(_, area)| edge(area)).max().unwrap_or(0);
        Area::new(0, 0, farthest(Area::right), farthest(Area::bottom)).scaled(pixel)
    }
}
