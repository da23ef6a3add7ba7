//! A board of either puzzle.

use std::fmt;

use super::{Grid, Strip};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Strip,
    Grid,
}

impl Kind {
    pub fn other(self) -> Self {
        match self {
            Self::Strip => Self::Grid,
            Self::Grid => Self::Strip,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Board {
    Strip(Strip),
    Grid(Box<Grid>),
}

impl Board {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Strip(_) => Kind::Strip,
            Self::Grid(_) => Kind::Grid,
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Strip(strip) => strip.fmt(f),
            Self::Grid(grid) => grid.fmt(f),
        }
    }
}
