//! The few kinds of things that a scene is made of. The view knows how to draw each.

use super::{Character, Style};
use crate::app::{Area, Lattice};
use crate::game::Place;
use crate::rules::{Color, Grid, Group};

/// The width and height of an icon at its smallest.
pub const ICON_SIDE: i32 = 9;

#[derive(Clone, Debug, PartialEq)]
pub enum Widget {
    /// The part of a place that is in `clip`, with its top left pixel drawn as `pixel`.
    Scenery {
        place: Place,
        pixel: Area,
        clip: Area,
        is_dim: bool,
    },
    /// Water from the ground up to `surface`, with its crests so far to the left.
    Sea {
        surface: i32,
        drift: i32,
    },
    Fill {
        area: Area,
        ink: Ink,
    },
    Panel {
        area: Area,
        ink: Ink,
        edge: Ink,
    },
    Button {
        area: Area,
        ink: Ink,
        edge: Ink,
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
    /// A single square.
    Tile {
        area: Area,
        color: Color,
    },
    Character(Character),
    /// A line around the edge of these cells, which are all of one size. It is inside them, but for `outset`.
    Outline {
        cells: Vec<Area>,
        outset: i32,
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

/// How far along a move is when its wave enters the board.
pub const WAVE_COMES: Progress = 0.45;

#[derive(Clone, Debug, PartialEq)]
pub enum BoardMotion {
    /// The group is gone from this board, whose other squares fall and slide into place. Any new columns then
    /// come in from the right.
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
    Rope,
    Face(Color),
}

/// A sprite of `assets/art`, where it has the same name in small letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Star,
    Lock,
    Left,
    Right,
    Dot,
    Check,
    Cross,
    Undo,
    Redo,
    Retry,
    Hint,
    Menu,
    Switch,
    Map,
    Sizes,
    Calendar,
    Sliders,
    Globe,
    Medal,
    Pointer,
    HandLeft,
    HandRight,
    SignLeft,
    SignRight,
    Padlock,
    Fist,
    Nightcap,
    Snore,
    Beret,
    BrushLeft,
    BrushRight,
    Ball,
    Trade,
    Logo,
}
