//! The few kinds of things that a scene is made of. The view knows how to draw each.

use crate::app::{Area, Lattice};
use crate::rules::{Color, Grid, Group};

/// The width and height of a character at the font's own size.
pub const GLYPH_SIDE: i32 = 8;
/// The width and height of an icon at its smallest.
pub const ICON_SIDE: i32 = 9;

#[derive(Clone, Debug, PartialEq)]
pub enum Widget {
    Fill {
        area: Area,
        ink: Ink,
    },
    /// A raised face, as a button has.
    Block {
        area: Area,
        ink: Ink,
    },
    /// It is wrapped in its area, and set smaller if it must be.
    Label {
        area: Area,
        text: String,
        style: Style,
    },
    /// As large as fits.
    Icon {
        area: Area,
        icon: Icon,
        ink: Ink,
    },
    /// A box or a single square, of which only the part in `clip` is drawn.
    Tile {
        area: Area,
        clip: Area,
        color: Color,
    },
    /// A line around the edge of these cells, which are all of one size.
    Outline {
        cells: Vec<Area>,
        clip: Area,
        ink: Ink,
    },
    Board {
        lattice: Lattice,
        grid: Grid,
        motion: Option<(BoardMotion, Progress)>,
    },
    /// The pieces that a removed group flies into.
    Debris {
        cells: Vec<Area>,
        color: Color,
        progress: Progress,
    },
    Confetti {
        progress: Progress,
    },
}

/// How far along a motion is, from 0 up to 1.
pub type Progress = f32;

#[derive(Clone, Debug, PartialEq)]
pub enum BoardMotion {
    /// The group is gone from this board, whose other squares fall and slide into place.
    Collapse(Grid, Box<Group>),
    /// A new board drops in.
    Deal,
}

/// A color by its use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Night,
    Panel,
    Button,
    Lit,
    Faded,
    Mist,
    Paper,
    /// Only for a success.
    Gold,
    Good,
    Alert,
    Face(Color),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Star,
    Lock,
    Left,
    Right,
    Dot,
    Check,
    Cross,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Center,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    /// How many times the font's own size.
    pub scale: i32,
    pub ink: Ink,
    pub align: Align,
}

impl Style {
    pub const fn small(ink: Ink) -> Self {
        Self { scale: 1, ink, align: Align::Center }
    }

    pub const fn body(ink: Ink) -> Self {
        Self { scale: 2, ..Self::small(ink) }
    }

    pub const fn large(ink: Ink) -> Self {
        Self { scale: 3, ..Self::small(ink) }
    }

    pub const fn huge(ink: Ink) -> Self {
        Self { scale: 5, ..Self::small(ink) }
    }

    #[must_use]
    pub const fn left(self) -> Self {
        Self { align: Align::Left, ..self }
    }

    #[must_use]
    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub const fn glyph_side(self) -> i32 {
        self.scale * GLYPH_SIDE
    }

    pub fn width(self, line: &str) -> i32 {
        line.chars().count() as i32 * self.glyph_side()
    }
}
