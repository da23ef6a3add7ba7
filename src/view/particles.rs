//! Debris, dust and confetti. A piece's path follows from its number, so nothing is kept between frames.

use super::painter::Painter;
use super::palette::WHITE;
use crate::app::scene::{Progress, stage};
use crate::app::{Area, Point, WINDOW};
use crate::rules::Color;

const PIECES_A_SQUARE: usize = 7;
/// However large the group, so that a frame takes about the same time.
const MOST_PIECES: usize = 360;
const CONFETTI: usize = 140;

/// Four numbers from 0 to 1 that look random, and are always the same for one piece.
fn traits(piece: usize) -> [f32; 4] {
    let mixed = (piece as u64 + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let mixed = (mixed ^ mixed >> 31).wrapping_mul(0xD6E8_FEB8_6659_FD93);
    [0, 16, 32, 48].map(|shift| f32::from(((mixed ^ mixed >> 29) >> shift) as u16) / f32::from(u16::MAX))
}

/// Pieces fly up and apart, fall, and shrink to nothing. A larger group throws them further.
pub fn debris(painter: &mut Painter, cells: &[Area], color: Color, progress: Progress) {
    let count = (cells.len() * PIECES_A_SQUARE).min(MOST_PIECES);
    let force = 70.0 + 14.0 * (cells.len() as f32).sqrt().min(10.0);
    for piece in 0..count {
        let (cell, [across, up, size, life]) = (cells[piece * cells.len() / count], traits(piece));
        let x = (across - 0.5) * (cell.width as f32 * 0.7 + 2.0 * force * progress);
        let y = (0.5 - up) * cell.width as f32 * 0.7 - (0.3 + up) * 1.5 * force * progress
            + 300.0 * progress.powi(2);
        let side = (cell.width.min(40) as f32
            * (0.14 + 0.2 * size)
            * (1.0 - stage(progress, 0.3, 0.6 + 0.4 * life)))
        .ceil() as i32;
        let center = Point::new(cell.center().x + x as i32, cell.center().y + y as i32);
        painter.fill(
            Area::around(center, side, side),
            if piece % 5 == 0 { WHITE } else { painter.palette.face(color) },
        );
    }
}

/// Puffs roll out to both sides from under each square that has landed, rise a little and fade.
pub fn dust(painter: &mut Painter, squares: impl Iterator<Item = Area>, progress: Progress) {
    for (index, square) in squares.enumerate().filter(|_| progress > 0.0) {
        for (puff, (x, away)) in [(square.x, -1.0), (square.right(), 1.0)].repeat(2).into_iter().enumerate() {
            let ([reach, rise, size, _], scale) = (traits(4 * index + puff), square.width.min(40) as f32);
            let right = away * scale * (0.1 + 0.4 * reach) * progress.sqrt();
            let center =
                Point::new(x + right as i32, square.bottom() - (scale * 0.4 * rise * progress) as i32);
            let side = (scale * (0.12 + 0.14 * size) * (1.0 - progress)).ceil() as i32;
            painter.fill(Area::around(center, side, side), WHITE);
        }
    }
}

/// Two fountains throw it from the bottom corners, and it flutters down.
pub fn confetti(painter: &mut Painter, progress: Progress) {
    for piece in 0..CONFETTI {
        let [reach, height, delay, turn] = traits(piece);
        let time = stage(progress, 0.25 * delay, 0.75 + 0.25 * delay);
        let out =
            (60.0 + 620.0 * reach) * (1.0 - (1.0 - time).powi(3)) + 8.0 * (14.0 * time + 6.0 * turn).sin();
        let rise = (110.0 + 110.0 * height) * (std::f32::consts::PI * time.sqrt()).sin();
        let x = if piece % 2 == 0 { out as i32 } else { WINDOW.width - out as i32 };
        let area = Area::new(
            x,
            WINDOW.height - rise as i32,
            6,
            2 + (4.0 * (9.0 * time + 6.0 * turn).sin().abs()) as i32,
        );
        painter.fill(
            area,
            painter.palette.face([Color::Red, Color::Blue, Color::Yellow, Color::Ivory][piece / 2 % 4]),
        );
    }
}
