//! The few kinds of things that a scene is made of. The view knows how to draw each.

use super::Style;
use crate::app::{Area, Lattice};
use crate::rules::{Color, Grid, Group};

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
