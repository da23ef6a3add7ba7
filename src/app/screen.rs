//! The three screens, the overlays, and the transitions between them.
//!
//! ```text
//! Strip or Grid --- Switch ---------------------------> the other
//! Strip or Grid --- the winning move -----------------> Win
//! Grid, stuck ----- Next, or the pause ends ----------> Grid a level up; Win after the last
//! Win ------------- Next, or in a run the pause ends -> its puzzle, with the next board
//! Win ------------- Undo, Retry, Reset, Switch -------> Strip or Grid
//! ```

use std::time::Duration;

use super::{App, Command, Effect, Moment, Sound};
use crate::game::{Level, Timeline};
use crate::rules::{Puzzle, Status};

/// How long a finished Grid board stays before the next level comes.
const PAUSE: Duration = Duration::from_millis(2500);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Strip,
    Grid,
    Win(Win),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    pub kind: Puzzle,
    pub since: Moment,
    /// Whether there is confetti.
    pub festive: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    Menu,
    Page(Page),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Rules,
    Keys,
    Gamepad,
    Records,
}

impl App {
    pub fn screen(&self) -> Screen {
        self.screen
    }

    pub fn overlay(&self) -> Option<Overlay> {
        self.overlay
    }

    /// The puzzle that the screen shows, or that was won.
    pub fn kind(&self) -> Puzzle {
        match self.screen {
            Screen::Strip => Puzzle::Strip,
            Screen::Grid => Puzzle::Grid,
            Screen::Win(win) => win.kind,
        }
    }

    pub(super) fn status(&self) -> Status {
        self.game.status(self.kind())
    }

    /// The level that follows the current Grid board.
    pub(super) fn next_level(&self) -> Option<Level> {
        self.game.grid.deal().level()?.next()
    }

    pub(super) fn is_last_level(&self) -> bool {
        self.game.grid.deal().level().is_some_and(|level| level.next().is_none())
    }

    /// Whether Redo leads to the next level, which was reached before and then undone.
    pub(super) fn next_level_is_ahead(&self) -> bool {
        self.game
            .grid
            .deal_ahead()
            .is_some_and(|ahead| ahead.level().is_some() && ahead.level() == self.next_level())
    }

    /// Enters the screen that the board of `kind` calls for. Every change of board ends here.
    pub(super) fn show(&mut self, kind: Puzzle) {
        let status = self.game.status(kind);
        self.screen = match (kind, status) {
            (_, Status::Won) => Screen::Win(Win { kind, since: self.now, festive: false }),
            (Puzzle::Strip, _) => Screen::Strip,
            (Puzzle::Grid, _) => Screen::Grid,
        };
        // Going on by itself must never cost the player what there is to redo.
        let goes_on = match (kind, status) {
            (Puzzle::Strip, _) | (_, Status::Playing) => false,
            (Puzzle::Grid, Status::Stuck) if self.is_last_level() => true,
            (Puzzle::Grid, _) => {
                self.next_level().is_some()
                    && (self.game.grid.ahead().is_none() || self.next_level_is_ahead())
            }
        };
        self.pause_ends = goes_on.then(|| self.now + PAUSE);
        self.feat = None;
        self.supply.stop_waiting();
        self.drop_hint();
        self.set_overlay(None);
        self.settle_cursor();
    }

    /// [`show`](Self::show), after the board of `kind` has changed.
    pub(super) fn changed(&mut self, kind: Puzzle) {
        self.show(kind);
        self.emit(Effect::Save);
    }

    pub(super) fn celebrate(&mut self) {
        let festive = !self.game.options.reduced_motion;
        self.screen = Screen::Win(Win { kind: self.kind(), since: self.now, festive });
        self.sound(Sound::Win);
    }

    /// Leaves a finished board for what follows it.
    pub(super) fn go_on(&mut self) {
        self.pause_ends = None;
        self.emit(Effect::Redraw);
        if self.kind() == Puzzle::Strip {
            self.reset();
        } else if self.next_level_is_ahead() {
            self.game.grid.redo();
            self.changed(Puzzle::Grid);
        } else if let Some(level) = self.next_level() {
            self.deal_grid(level.shape(), self.game.run_so_far());
        } else if self.is_last_level() && self.screen == Screen::Grid {
            self.celebrate();
        } else {
            self.new_run();
        }
    }

    pub(super) fn set_overlay(&mut self, overlay: Option<Overlay>) {
        self.overlay = overlay;
        self.pause_ends = self.pause_ends.map(|_| self.now + PAUSE);
        self.focus = match overlay {
            Some(_) => Command::Menu,
            None => Command::Next,
        };
        self.emit(Effect::Redraw);
    }
}
