//! The three screens, and the transitions between them. The screen follows from the board in play.
//!
//! ```text
//! Strip or Grid --- another mode, or a day's next board ---> Strip or Grid
//! Strip or Grid --- the winning move ----------------------> Win
//! Grid, stuck ----- Next, or the pause ends ---------------> Grid a level up; Win after the last
//! Win ------------- Next, or in a run the pause ends ------> the next board
//! Win ------------- Undo, Retry, Reset --------------------> Strip or Grid
//! ```

use super::Action;
use super::context::Context;
use super::grid::GridController;
use super::layer::{Gesture, Layer};
use super::strip::StripController;
use super::win::Win;
use crate::game::Change;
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

    /// Every change of board ends here.
    pub fn follow(&mut self, change: &Change, context: &mut Context) {
        context.stop_search();
        context.cancel_countdown();
        context.set_animated(matches!(change, Change::Played { .. } | Change::Dealt));
        let board = context.session.board();
        let (puzzle, status) = (board.puzzle(), board.status());
        match puzzle {
            Puzzle::Strip => self.strip.follow(change, context),
            Puzzle::Grid => self.grid.follow(change, context),
        }
        self.shown = match (puzzle, status) {
            (_, Status::Won) => Shown::Win(Win::new(change, self.grid.debris(context))),
            (Puzzle::Strip, _) => Shown::Strip,
            (Puzzle::Grid, _) => Shown::Grid,
        };
        let session = &context.session;
        let summary_follows = status == Status::Stuck && session.is_last_level();
        // A finished board that Undo has led back to waits for the player.
        if status != Status::Playing
            && *change != Change::Undone
            && (summary_follows || session.goes_on_by_itself())
        {
            context.start_countdown();
        }
    }

    /// Goes from the lost last board of a run or a day to the Win screen.
    pub fn show_results(&mut self, context: &mut Context) {
        context.set_animated(true);
        self.shown = Shown::Win(Win::results(self.grid.new_best()));
        self.uncover(context);
    }

    /// A page is about to open.
    pub fn cover(&mut self, context: &mut Context) {
        self.grid.give_up_search(context);
    }

    /// Takes over the focus and the pointer, now that no page is open.
    pub fn uncover(&mut self, context: &mut Context) {
        context.focus = match &self.shown {
            Shown::Win(_) => Some(Win::onward(&context.session)),
            _ => (context.session.board().status() == Status::Stuck)
                .then_some(Action::Game(context.session.onward())),
        };
        self.layer_mut().gesture(Gesture::Hover, context);
    }
}
