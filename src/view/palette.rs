//! Every color that is drawn.

use sdl2::pixels::Color as Rgb;

use crate::app::scene::Ink;
use crate::rules::Color;

/// The color of every empty cell.
pub const EMPTY: Rgb = Rgb::RGB(192, 192, 192);

pub const BLACK: Rgb = Rgb::BLACK;
pub const WHITE: Rgb = Rgb::WHITE;

/// The colors of the tiles. Each has a lightness of its own, so none needs its hue to be told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    Arcade,
    HighContrast,
}

impl Palette {
    pub fn ink(self, ink: Ink) -> Rgb {
        Rgb::from(match ink {
            Ink::Night => (20, 17, 34),
            Ink::Panel => (39, 35, 64),
            Ink::Button => (60, 54, 98),
            Ink::Lit => (98, 88, 164),
            Ink::Faded => (126, 120, 166),
            Ink::Mist if self == Self::HighContrast => (218, 216, 236),
            Ink::Mist => (176, 172, 206),
            Ink::Paper => (250, 246, 232),
            Ink::Gold => (255, 206, 58),
            Ink::Good => (88, 226, 144),
            Ink::Alert => (255, 138, 128),
            Ink::Face(color) => return self.face(color),
        })
    }

    pub fn face(self, color: Color) -> Rgb {
        let (arcade, high_contrast) = match color {
            Color::Red => ((232, 60, 60), (228, 36, 24)),
            Color::Purple => ((92, 34, 158), (62, 0, 118)),
            Color::Blue => ((56, 160, 242), (30, 160, 255)),
            Color::Yellow => ((255, 216, 52), (255, 224, 0)),
            Color::Green => ((0, 108, 108), (0, 92, 100)),
            Color::Ivory => ((255, 252, 244), (255, 255, 255)),
        };
        Rgb::from(if self == Self::Arcade { arcade } else { high_contrast })
    }

    /// The color of the shape on a tile.
    pub fn shape(self, color: Color) -> Rgb {
        let is_dark = matches!(color, Color::Purple | Color::Green);
        let toward = if is_dark { WHITE } else { BLACK };
        mix(self.face(color), toward, if self == Self::Arcade { 55 } else { 100 })
    }
}

/// `percent` of the way from one color to another.
pub fn mix(from: Rgb, to: Rgb, percent: u16) -> Rgb {
    let channel =
        |from: u8, to: u8| ((u16::from(from) * (100 - percent) + u16::from(to) * percent) / 100) as u8;
    Rgb::RGB(channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b))
}
