//! Every color that is drawn.

use sdl2::pixels::Color as Rgb;

use crate::app::Tone;
use crate::game::Options;
use crate::rules::Color;

/// The color of every empty cell.
pub const EMPTY: Rgb = Rgb::RGB(192, 192, 192);

pub const BLACK: Rgb = Rgb::BLACK;
pub const WHITE: Rgb = Rgb::WHITE;
pub const NIGHT: Rgb = Rgb::RGB(20, 17, 34);
pub const PANEL: Rgb = Rgb::RGB(39, 35, 64);
pub const BUTTON: Rgb = Rgb::RGB(60, 54, 98);
pub const BUTTON_LIT: Rgb = Rgb::RGB(90, 80, 150);

pub const PAPER: Rgb = Rgb::RGB(250, 246, 232);
pub const MIST: Rgb = Rgb::RGB(176, 172, 206);
pub const FADED: Rgb = Rgb::RGB(98, 92, 136);
pub const GOLD: Rgb = Rgb::RGB(255, 206, 58);
pub const ALERT: Rgb = Rgb::RGB(255, 138, 128);

/// Laid over a puzzle: under the status bar, the Win screen and an overlay.
pub const SHADE: Rgb = Rgb::RGBA(NIGHT.r, NIGHT.g, NIGHT.b, 215);
pub const DUSK: Rgb = Rgb::RGBA(NIGHT.r, NIGHT.g, NIGHT.b, 185);
pub const VEIL: Rgb = Rgb::RGBA(NIGHT.r, NIGHT.g, NIGHT.b, 235);

pub fn ink(tone: Tone) -> Rgb {
    match tone {
        Tone::Plain => PAPER,
        Tone::Good => GOLD,
        Tone::Bad => ALERT,
    }
}

/// The colors of the tiles. Each has a lightness of its own, so none needs its hue to be told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    Arcade,
    HighContrast,
}

impl Palette {
    pub fn chosen(options: Options) -> Self {
        if options.high_contrast { Self::HighContrast } else { Self::Arcade }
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
