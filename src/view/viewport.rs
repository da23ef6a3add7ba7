//! Fits the 1400x200 picture into a window of any size, with black bars where it does not fill it.

use crate::app::{Area, Point, WINDOW};

/// Where the picture lies in the window.
#[derive(Clone, Copy, Debug)]
pub struct Viewport(Area);

impl Viewport {
    pub fn fit((width, height): (u32, u32)) -> Self {
        let [width, height] = [width, height].map(|length| length.clamp(1, u16::MAX.into()) as i32);
        let fitted_width = width.min(height * WINDOW.width / WINDOW.height);
        let fitted_height = (fitted_width * WINDOW.height / WINDOW.width).max(1);
        Self(Area::new((width - fitted_width) / 2, (height - fitted_height) / 2, fitted_width, fitted_height))
    }

    /// Scales each edge by itself. SDL's own scaling rounds sizes, which at a fractional scale
    /// leaves gaps between areas that touch.
    pub fn to_window(self, area: Area) -> Area {
        let Self(fitted) = self;
        let scale = |at: i32, to: i32, from: i32| (at * to + from - 1).div_euclid(from);
        let [left, right] = [area.x, area.right()].map(|x| scale(x, fitted.width, WINDOW.width));
        let [top, bottom] = [area.y, area.bottom()].map(|y| scale(y, fitted.height, WINDOW.height));
        Area::new(fitted.x + left, fitted.y + top, right - left, bottom - top)
    }

    /// The point of the picture that is drawn at `point`, unless that is on a bar.
    pub fn to_picture(self, point: Point) -> Option<Point> {
        let Self(fitted) = self;
        fitted.contains(point).then(|| {
            Point::new(
                (point.x - fitted.x) * WINDOW.width / fitted.width,
                (point.y - fitted.y) * WINDOW.height / fitted.height,
            )
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn at_any_size_a_click_lands_on_what_is_drawn_there() {
        for size in [(1400, 200), (2800, 400), (1280, 720), (1920, 100), (2100, 300), (9, 1), (0, 0)] {
            let viewport = Viewport::fit(size);
            let picture = viewport.to_window(WINDOW);
            for point in
                (-2..3000).flat_map(|x| [x / 4, picture.y, picture.bottom()].map(|y| Point::new(x, y)))
            {
                let drawn =
                    viewport.to_picture(point).map(|at| viewport.to_window(Area::new(at.x, at.y, 1, 1)));
                assert_eq!(
                    drawn.is_some_and(|drawn| drawn.contains(point)),
                    picture.contains(point),
                    "{size:?} {point:?}"
                );
            }
        }
    }
}
