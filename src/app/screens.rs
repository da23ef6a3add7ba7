//! The three screens, and the transitions between them. The screen follows from the board in play.
//!
//! ```text
//! Strip or Grid --- another mode, or a day's next board ---> Strip or Grid
//! Strip or Grid --- the winning move ----------------------> Win
//! Grid, stuck ----- Next, or the pause ends ---------------> Grid a level up; Win after the last
//! Win ------------- Next, or in a run the pause ends ------> the next board
//! Win ------------- Undo, Retry, Reset --------------------> Strip or Grid
//! ```

use super::context::Context;
use super::grid::GridController;
use super::layer::Layer;
use super::strip::StripController;
use super::win::Win;
use crate::game::Change;
use crate::game::hint::Advice;
use crate::rules::{Puzzle, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Strip,
    Grid,
    Win,
}

#[derive(Default)]
enum Shown {
    #[default]
    Strip,
    Grid,
    Win(Win),
}

#[derive(Default)]
pub struct Screens {
    shown: Shown,
    strip: StripController,
    grid: GridController,
}

impl Screens {
    pub fn screen(&self) -> Screen {
        match self.shown {
            Shown::Strip => Screen::Strip,
            Shown::Grid => Screen::Grid,
            Shown::Win(_) => Screen::Win,
        }
    }

    pub fn layer(&self) -> &dyn Layer {
        match &self.shown {
            Shown::Strip => &self.strip,
            Shown::Grid => &self.grid,
            Shown::Win(win) => win,
        }
    }

    pub fn layer_mut(&mut self) -> &mut dyn Layer {
        match &mut self.shown {
            Shown::Strip => &mut self.strip,
            Shown::Grid => &mut self.grid,
            Shown::Win(win) => win,
        }
    }

    pub fn follow(&mut self, change: &Change, context: &Context) {
        let board = context.session.board();
        match board.puzzle() {
            Puzzle::Strip => self.strip.follow(change, context),
            Puzzle::Grid => self.grid.follow(change, context),
        }
        self.shown = match (board.puzzle(), board.status()) {
            (_, Status::Won) => Shown::Win(Win::new(change, self.grid.debris())),
            (Puzzle::Strip, _) => Shown::Strip,
            (Puzzle::Grid, _) => Shown::Grid,
        };
    }

    /// Goes from the lost last board of a run or a day to the Win screen.
    pub fn show_results(&mut self) {
        self.shown = Shown::Win(Win::results(self.grid.new_best()));
    }

    pub fn show_hint(&mut self, advice: Advice, costs_record: bool, context: &Context) {
        match advice {
            Advice::Strip(hint) => self.strip.show_hint(hint),
            Advice::Grid(hint) => self.grid.show_hint(hint, costs_record, context),
        }
    }
}
