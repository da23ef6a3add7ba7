//! The Win screen, over the board that was won.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::painter::Painter;
use super::palette::{DUSK, FADED, GOLD, PAPER};
use super::text::{Align, Style};
use crate::app::layout::WINDOW;
use crate::app::{App, Area, Point};
use crate::rules::Color;

const CONFETTI: usize = 160;

pub fn draw(painter: &mut Painter, app: &App) {
    painter.fill(WINDOW, DUSK);
    if let Some(progress) = app.celebration() {
        draw_confetti(painter, progress);
    }
    let text = app.win_text();
    let row = |y| Area::around(Point::new(WINDOW.center().x, y), WINDOW.width, 0);
    if let Some(stars) = text.stars {
        for star in 0..3 {
            let color = if star < stars { GOLD } else { FADED };
            painter.line(
                "★",
                row(36).moved(40 * (i32::from(star) - 1), 0),
                Align::Center,
                Style { scale: 4, color },
            );
        }
    }
    painter.line(text.headline, WINDOW, Align::Center, Style { scale: 8, color: GOLD });
    painter.line(&text.figures, row(154), Align::Center, Style::body(PAPER));
    painter.line(&text.remark, row(180), Align::Center, Style::body(GOLD));
}

/// A burst from the middle, which has all fallen out of the window when `progress` reaches 1.
fn draw_confetti(painter: &mut Painter, progress: f32) {
    // The same pieces in every frame, so that none of them has to be remembered.
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    let spread = 1.0 - (1.0 - progress).powi(3);
    for index in 0..CONFETTI {
        let (across, thrown): (f32, f32) =
            (random.random_range(-720.0..720.0), random.random_range(0.0..620.0));
        let down =
            (thrown + 110.0 + random.random_range(0.0..160.0)) * progress * progress - thrown * progress;
        let side = 4 + 2 * (index % 2) as i32;
        let piece =
            Area::around(WINDOW.center(), side, side).moved((across * spread) as i32 & !1, down as i32 & !1);
        painter.fill(piece, painter.palette.face(Color::ALL[index % Color::ALL.len()]));
    }
}
