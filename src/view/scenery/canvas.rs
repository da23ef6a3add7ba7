//! The pixels of a place, and the shapes that are painted on them.

use super::DARK;
use super::brush::Brush;
use crate::app::{Area, Point};
use crate::view::Rgb;
use crate::view::palette::mix;

pub const WIDTH: i32 = 350;
pub const HEIGHT: i32 = 50;

/// The first row of the ground.
pub const GROUND: i32 = 42;

pub const WHOLE: Area = Area::new(0, 0, WIDTH, HEIGHT);

pub struct Canvas {
    pixels: Vec<Rgb>,
    /// If there are any, paint sticks only to these colors.
    pub over: Vec<Rgb>,
}

impl Default for Canvas {
    fn default() -> Self {
        Self { pixels: vec![DARK; (WIDTH * HEIGHT) as usize], over: Vec::new() }
    }
}

impl Canvas {
    pub fn row(&self, y: i32) -> &[Rgb] {
        &self.pixels[(y * WIDTH) as usize..][..WIDTH as usize]
    }

    /// Paints each pixel of `area` for which `color_at` has a color.
    fn cover(&mut self, area: Area, strength: u16, color_at: impl Fn(i32, i32) -> Option<Rgb>) {
        let area = area.within(WHOLE);
        for y in area.y..area.bottom() {
            for x in area.x..area.right() {
                let pixel = &mut self.pixels[(y * WIDTH + x) as usize];
                if let Some(color) = color_at(x, y)
                    && (self.over.is_empty() || self.over.contains(pixel))
                {
                    *pixel = if strength == 100 { color } else { mix(*pixel, color, strength) };
                }
            }
        }
    }

    /// A sprite is laid like tiles, of which one has its top left at the start of the ground.
    pub fn fill(&mut self, brush: &Brush, area: Area) {
        self.cover(area, brush.strength, |x, y| brush.at(x, y - GROUND));
    }

    /// A band that is dithered into what is above it, in its first row and the one before.
    pub fn band(&mut self, brush: &Brush, top: i32, bottom: i32) {
        let color_at = |x, y| brush.at(x, y - GROUND).filter(|_| y > top || top == 0 || (x + y) % 2 == 0);
        self.cover(WHOLE.row(top - 1, bottom - top + 1), brush.strength, color_at);
    }

    /// `foot` is the middle of the brush's last row.
    pub fn stamp(&mut self, brush: &Brush, foot: Point, is_mirrored: bool) {
        let area = Area::new(foot.x - brush.width / 2, foot.y + 1 - brush.height, brush.width, brush.height);
        self.cover(area, brush.strength, |x, y| {
            brush.at(if is_mirrored { area.right() - 1 - x } else { x - area.x }, y - area.y)
        });
    }

    pub fn disc(&mut self, brush: &Brush, center: Point, radius: i32) {
        let area = Area::around(center, 2 * radius + 1, 2 * radius + 1);
        let is_inside =
            |x: i32, y: i32| (x - center.x).pow(2) + (y - center.y).pow(2) < radius * (radius + 1);
        self.cover(area, brush.strength, |x, y| brush.at(x, y - GROUND).filter(|_| is_inside(x, y)));
    }

    pub fn line(&mut self, brush: &Brush, from: Point, to: Point) {
        let steps = (to.x - from.x).abs().max((to.y - from.y).abs()).max(1);
        for step in 0..=steps {
            let (x, y) = (between(from.x, to.x, step, steps), between(from.y, to.y, step, steps));
            self.fill(brush, Area::new(x, y, 1, 1));
        }
    }

    /// The corners lie between pixels, each at the top left of the pixel that it names.
    pub fn shape(&mut self, brush: &Brush, corners: &[Point]) {
        for y in 0..HEIGHT {
            let sides = corners.iter().zip(corners.iter().cycle().skip(1));
            let mut crossings: Vec<_> = sides
                .filter(|(from, to)| (from.y <= y) != (to.y <= y))
                .map(|(from, to)| {
                    between(from.x, to.x, (2 * (y - from.y) + 1).abs(), 2 * (to.y - from.y).abs())
                })
                .collect();
            crossings.sort_unstable();
            for span in crossings.chunks(2) {
                self.fill(brush, Area::new(span[0], y, span[1] - span[0], 1));
            }
        }
    }

    /// Still water from `shore` down to the ground, which shows what is above it, upside down and rippled.
    pub fn reflect(&mut self, shore: i32, strength: u16) {
        const RIPPLES: [i32; 6] = [0, 0, 1, 0, -1, 1];
        for (y, ripple) in (shore..GROUND.min(2 * shore)).zip(RIPPLES.into_iter().cycle()) {
            let above = self.row(2 * shore - 1 - y).to_vec();
            self.cover(WHOLE.row(y, 1), strength, |x, _| {
                Some(above[(x + ripple).clamp(0, WIDTH - 1) as usize])
            });
        }
    }
}

/// The whole number nearest to `step` of `steps` along the way from one number to another.
pub fn between(from: i32, to: i32, step: i32, steps: i32) -> i32 {
    from + (2 * (to - from) * step + steps).div_euclid(2 * steps)
}
