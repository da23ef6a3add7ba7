//! Pixel art, kept as the rectangles that it is made of.

use std::sync::Arc;

use super::Rgb;
use super::palette::{EYE, Tint};
use crate::app::{Area, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Paint {
    /// The color that the sprite is drawn with.
    Tint,
    Light,
    Shade,
    /// The color that stands out on the tint, as a tile's shape does.
    Mark,
    /// The white of an eye, where a pupil can show.
    Eye,
    Fixed(Rgb),
}

/// Its copies share their rectangles.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sprite(Arc<Picture>);

#[derive(Debug, Default, PartialEq, Eq)]
struct Picture {
    width: i32,
    height: i32,
    /// In the order that they are painted.
    areas: Vec<(Paint, Area)>,
}

impl Sprite {
    /// Runs that continue the row above are merged with it, and those of one paint are kept together.
    pub fn trace(width: i32, height: i32, paint_at: impl Fn(i32, i32) -> Option<Paint>) -> Self {
        let mut areas: Vec<(Paint, Area)> = Vec::new();
        for y in 0..height {
            let row: Vec<_> = (0..width).map(|x| paint_at(x, y)).collect();
            let mut x = 0;
            for run in row.chunk_by(PartialEq::eq) {
                let area = Area::new(x, y, run.len() as i32, 1);
                x = area.right();
                let Some(paint) = run[0] else { continue };
                let is_above = |(other, above): &&mut (Paint, Area)| {
                    (above.x, above.width, above.bottom(), *other) == (area.x, area.width, y, paint)
                };
                match areas.iter_mut().rfind(is_above) {
                    Some((_, above)) => above.height += 1,
                    None => areas.push((paint, area)),
                }
            }
        }
        areas.sort_by_key(|&(paint, _)| paint);
        areas.shrink_to_fit();
        Self(Arc::new(Picture { width, height, areas }))
    }

    pub fn width(&self) -> i32 {
        self.0.width
    }

    pub fn height(&self) -> i32 {
        self.0.height
    }

    /// Its rectangles, in its own pixels.
    pub fn areas(&self) -> &[(Paint, Area)] {
        &self.0.areas
    }

    /// It on a dark ground that reaches one pixel beyond it, and so starts that far up and to the left.
    #[must_use]
    pub fn edged(&self, edge: Rgb) -> Self {
        let is_near =
            |x, y| self.areas().iter().any(|(_, area)| area.moved(1, 1).inset(-1).contains(Point::new(x, y)));
        let ground = Self::trace(self.width() + 2, self.height() + 2, |x, y| {
            is_near(x, y).then_some(Paint::Fixed(edge))
        });
        let own = self.areas().iter().map(|&(paint, area)| (paint, area.moved(1, 1)));
        let areas = ground.areas().iter().copied().chain(own).collect();
        Self(Arc::new(Picture { areas, ..*ground.0 }))
    }

    /// Its rectangles, with the top left pixel drawn as `pixel`.
    pub fn parts(&self, pixel: Area, tint: Tint) -> impl Iterator<Item = (Rgb, Area)> {
        self.areas().iter().map(move |&(paint, area)| {
            let color = match paint {
                Paint::Tint => tint.color,
                Paint::Light => tint.light(),
                Paint::Shade => tint.shade(),
                Paint::Mark => tint.mark,
                Paint::Eye => EYE,
                Paint::Fixed(color) => color,
            };
            (color, area.scaled(pixel))
        })
    }

    /// All that it may cover, with the top left pixel drawn as `pixel`.
    pub fn bounds(&self, pixel: Area) -> Area {
        Area::new(0, 0, self.width(), self.height()).scaled(pixel)
    }
}
