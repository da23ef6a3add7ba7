//! Every color that is drawn.

use crate::app::scene::Ink;
use crate::rules::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rgb(pub u8, pub u8, pub u8);

/// The color that a sprite is drawn with, and the one that stands out on that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tint {
    pub color: Rgb,
    pub mark: Rgb,
}

impl Tint {
    pub fn light(self) -> Rgb {
        mix(self.color, WHITE, 35)
    }

    pub fn shade(self) -> Rgb {
        mix(self.color, BLACK, 40)
    }
}

impl From<Rgb> for Tint {
    fn from(color: Rgb) -> Self {
        Self { color, mark: BLACK }
    }
}

/// The color of every empty cell.
pub const EMPTY: Rgb = Rgb(192, 192, 192);

pub const NIGHT: Rgb = Rgb(20, 17, 34);
pub const EYE: Rgb = Rgb(255, 253, 240);

pub const BLACK: Rgb = Rgb(0, 0, 0);
pub const WHITE: Rgb = Rgb(255, 255, 255);

/// The colors of the tiles. Each has a lightness of its own, so none needs its hue to be told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    Arcade,
    HighContrast,
}

impl Palette {
    pub fn ink(self, ink: Ink) -> Rgb {
        match ink {
            Ink::Night => NIGHT,
            Ink::Panel => Rgb(39, 35, 64),
            Ink::Button => Rgb(60, 54, 98),
            Ink::Lit => Rgb(98, 88, 164),
            Ink::Faded => Rgb(126, 120, 166),
            Ink::Mist if self == Self::HighContrast => Rgb(226, 224, 242),
            Ink::Mist => Rgb(196, 192, 226),
            Ink::Paper => Rgb(250, 246, 232),
            Ink::Gold => Rgb(255, 206, 58),
            Ink::Good => Rgb(88, 226, 144),
            Ink::Alert => Rgb(255, 138, 128),
            Ink::Rope => Rgb(240, 208, 150),
            Ink::Face(color) => self.face(color),
        }
    }

    /// The scenery's brightness in percent.
    pub fn light(self, is_dim: bool) -> u16 {
        match (self, is_dim) {
            (Self::HighContrast, _) => 22,
            (Self::Arcade, true) => 32,
            (Self::Arcade, false) => 100,
        }
    }

    pub fn face(self, color: Color) -> Rgb {
        let (arcade, high_contrast) = match color {
            Color::Red => (Rgb(232, 60, 60), Rgb(228, 36, 24)),
            Color::Purple => (Rgb(92, 34, 158), Rgb(62, 0, 118)),
            Color::Blue => (Rgb(56, 160, 242), Rgb(30, 160, 255)),
            Color::Yellow => (Rgb(255, 216, 52), Rgb(255, 224, 0)),
            Color::Green => (Rgb(0, 108, 108), Rgb(0, 92, 100)),
            Color::Ivory => (Rgb(255, 252, 244), Rgb(255, 255, 255)),
        };
        if self == Self::Arcade { arcade } else { high_contrast }
    }

    pub fn tint(self, color: Color) -> Tint {
        Tint { color: self.face(color), mark: self.shape(color) }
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
    Rgb(channel(from.0, to.0), channel(from.1, to.1), channel(from.2, to.2))
}
