//! Draws frames, and looks at their pixels.

mod screens;
mod vision;
mod walk;

use std::sync::LazyLock;

use super::{Font, Frame, Rgb, frame};
use crate::app::{App, Area, Point};

/// Loaded once, because SDL_ttf must not be used by two threads at a time.
pub fn font() -> &'static Font {
    static FONT: LazyLock<Font> = LazyLock::new(|| crate::platform::load_font().unwrap());
    &FONT
}

#[derive(PartialEq)]
struct Shot {
    width: i32,
    pixels: Vec<Rgb>,
}

impl Shot {
    fn of(app: &App) -> Self {
        Self::sized(app, 1400, 200)
    }

    fn sized(app: &App, width: u32, height: u32) -> Self {
        let mut shot = Self { width: width as i32, pixels: vec![Rgb(1, 2, 3); (width * height) as usize] };
        shot.draw(&frame(&app.scene(), font(), (width, height)), &Frame::default());
        shot
    }

    fn draw(&mut self, frame: &Frame, shown: &Frame) {
        frame.draw(shown, |color, areas| {
            for (area, y) in areas.iter().flat_map(|area| (area.y..area.bottom()).map(move |y| (area, y))) {
                self.pixels[(y * self.width + area.x) as usize..][..area.width as usize].fill(color);
            }
        });
    }

    fn at(&self, x: i32, y: i32) -> Rgb {
        self.pixels[(y * self.width + x) as usize]
    }

    /// Where in `area` the pixels have `color`.
    fn find(&self, color: Rgb, area: Area) -> Vec<Point> {
        let points =
            (area.y..area.bottom()).flat_map(|y| (area.x..area.right()).map(move |x| Point::new(x, y)));
        points.filter(|point| self.at(point.x, point.y) == color).collect()
    }

    /// How many in a hundred of the pixels in `area` have `color`.
    fn percent(&self, color: Rgb, area: Area) -> i32 {
        100 * self.find(color, area).len() as i32 / (area.width * area.height)
    }
}
