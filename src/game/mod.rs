//! A game in progress: both puzzles with their history, the records and the options.

mod deal;
pub mod dealer;
pub mod hint;
mod history;
pub mod journey;
mod options;
pub mod order;
pub mod params;
pub mod playable;
mod records;
mod run;
pub mod save;

pub use deal::{Deal, GridDeal, StripDeal};
pub use history::{Credit, Crossing, History, Timeline};
pub use options::{Options, Setting};
pub use records::{Feat, Records};
pub use run::{Level, Run, RunId};

use crate::rules::{Board, Puzzle, Status};

/// All that is saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub strip: History<StripDeal>,
    pub grid: History<GridDeal>,
    pub records: Records,
    pub options: Options,
}

impl Game {
    pub fn board(&self, kind: Puzzle) -> Board {
        match kind {
            Puzzle::Strip => Board::Strip(*self.strip.board()),
            Puzzle::Grid => Board::Grid(self.grid.board().clone()),
        }
    }

    pub fn status(&self, kind: Puzzle) -> Status {
        match kind {
            Puzzle::Strip => self.strip.board().status(),
            Puzzle::Grid => self.grid.board().status(),
        }
    }

    pub fn timeline(&self, kind: Puzzle) -> &dyn Timeline {
        match kind {
            Puzzle::Strip => &self.strip,
            Puzzle::Grid => &self.grid,
        }
    }

    pub fn timeline_mut(&mut self, kind: Puzzle) -> &mut dyn Timeline {
        match kind {
            Puzzle::Strip => &mut self.strip,
            Puzzle::Grid => &mut self.grid,
        }
    }

    /// Takes in a game that was saved earlier, by another copy of the program.
    pub fn absorb(&mut self, earlier: Self) {
        self.strip.follow(earlier.strip);
        self.grid.follow(earlier.grid);
        self.records = self.records.merged(&earlier.records);
    }

    /// The run as it stands, with the current board counted in.
    pub fn run_so_far(&self) -> Option<Run> {
        let run = self.grid.deal().run?;
        let cleared = self.status(Puzzle::Grid) == Status::Won;
        Some(run.with_board(self.grid.standing().score, cleared, self.grid.marks().hinted))
    }

    /// Enters the result of the move just played in the records, if it ended the board.
    /// `elsewhere` are the records of other saved games, which a new best must also beat.
    pub fn record_result(&mut self, kind: Puzzle, elsewhere: &Records) -> Option<Feat> {
        if self.status(kind) == Status::Playing || self.timeline(kind).marks().hinted {
            return None;
        }
        let before = self.records.merged(elsewhere);
        match kind {
            Puzzle::Strip => self.record_strip(),
            Puzzle::Grid => self.record_grid(),
        }
        self.records.merged(elsewhere).feat_since(&before)
    }

    fn record_strip(&mut self) {
        if !self.strip.deal().loaded {
            let at_par = self.strip.standing().moves == self.strip.deal().par();
            let credit = if at_par { Credit::WonAtPar } else { Credit::Won };
            self.records.strip.count(self.strip.raise_credit(credit), credit);
        }
    }

    fn record_grid(&mut self) {
        let (Some(level), Some(run)) = (self.grid.deal().level(), self.run_so_far()) else {
            return;
        };
        let Some(id) = run.id else { return };
        let first_clear =
            self.status(Puzzle::Grid) == Status::Won && self.grid.raise_credit(Credit::Won) == Credit::None;
        self.records.count_board(level, self.grid.standing().score, first_clear);
        if level.next().is_none() && !run.hinted {
            self.records.count_run(records::RunRecord { id, total: run.total, cleared: run.cleared });
        }
    }
}
