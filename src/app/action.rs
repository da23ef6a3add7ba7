//! What the player wants, whichever key, button or click said so.

use jiff::civil::Date;

use super::PageName;
use crate::game::review::Line;
use crate::game::{Command, Difficulty};
use crate::rules::{BoxIndex, ColorCount, GroupRule, Twist};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Direction),
    /// Plays at the cursor, or presses the button in focus.
    Confirm,
    Shift(BoxIndex),
    Game(Command),
    /// Opens the menu, or closes the top page.
    Menu,
    /// Closes the top page, or else undoes.
    Back,
    /// Does nothing but put away a notice, as every action does.
    Dismiss,
    /// Closes all pages.
    Resume,
    /// Opens a page, or closes it if it is open.
    Open(PageName),
    Choose(Choice),

    ToggleSound,
    FullScreen,
    Copy,
    Share(Date),
    Paste,
    Export,
    Import,
    Exit,
}

/// A control that only changes what its own page shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// One of the page's tabs or presets, counted from 0.
    Item(usize),
    Twist(Twist),
    Line(Line),
    Difficulty(Difficulty),
    Colors(ColorCount),
    Group(GroupRule),
    /// Moves a slider by so many steps. The slider's own value is the control of 0 steps.
    Slide(Side, i8),
    SlideTo(Side, u8),
    Earlier,
    Later,
    Start,
}

/// A side of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Width,
    Height,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    /// One step, as so far right and so far up.
    pub fn step(self) -> (i8, i8) {
        match self {
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
            Self::Up => (0, 1),
            Self::Down => (0, -1),
        }
    }
}
