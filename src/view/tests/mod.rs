//! Draws frames, and looks at their pixels.

mod screens;
mod vision;
mod walk;

use std::sync::{LazyLock, Mutex};

use super::{Font, Frame, Rgb};
use crate::app::scene::Scene;
use crate::app::{App, Area, Point};

/// The tests share one font, because SDL_ttf must not be used by two threads at a time.
pub fn font_for(scene: &Scene) -> Font {
    static FONT: LazyLock<Mutex<Font>> = LazyLock::new(Mutex::default);
    let mut font = FONT.lock().unwrap();
    crate::platform::add_glyphs(&mut font, scene).unwrap();
    font.clone()
}

pub fn frame(scene: &Scene, size: (u32, u32)) -> Frame {
    super::frame(scene, &font_for(scene), size)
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
        Self::of_scene(&app.scene(), width, height)
    }

    fn of_scene(scene: &Scene, width: u32, height: u32) -> Self {
        let mut shot = Self { width: width as i32, pixels: vec![Rgb(1, 2, 3); (width * height) as usize] };
        shot.draw(&frame(scene, (width, height)), &Frame::default());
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
