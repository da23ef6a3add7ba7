//! Draws to a surface, and looks at its pixels.

mod screens;
mod vision;

use std::sync::LazyLock;

use sdl2::pixels::{Color as Rgb, PixelFormatEnum};
use sdl2::render::Canvas;
use sdl2::surface::Surface;

use super::{Font, Frame, frame};
use crate::app::{App, Area, Point};

/// Loaded once, because SDL_ttf must not be used by two threads at a time.
pub fn font() -> &'static Font {
    static FONT: LazyLock<Font> = LazyLock::new(|| Font::load().unwrap());
    &FONT
}

fn canvas(width: u32, height: u32) -> Canvas<Surface<'static>> {
    Surface::new(width, height, PixelFormatEnum::RGB888).unwrap().into_canvas().unwrap()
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
        let mut canvas = canvas(width, height);
        frame(&app.scene(), font(), (width, height)).draw(&mut canvas, &Frame::default()).unwrap();
        Self::on(&canvas)
    }

    fn on(canvas: &Canvas<Surface>) -> Self {
        let bytes = canvas.read_pixels(None, PixelFormatEnum::RGB24).unwrap();
        Self {
            width: canvas.surface().width() as i32,
            pixels: bytes.chunks(3).map(|rgb| Rgb::RGB(rgb[0], rgb[1], rgb[2])).collect(),
        }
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
