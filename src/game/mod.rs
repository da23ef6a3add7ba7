//! A game in progress: both puzzles with their history, the records and the options.

mod deal;
pub mod dealer;
pub mod hint;
mod history;
mod options;
mod records;
mod run;
pub mod save;

pub use deal::{Deal, GridDeal, StripDeal};
pub use history::{Credit, Crossing, History, Timeline};
pub use options::{Options, Setting};
pub use records::{Feat, Records};
pub use run::{Level, Run, RunId};

use crate::rules::{Board, Kind, Puzzle, Status};

/// All that is saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub strip: History<StripDeal>,
    pub grid: History<GridDeal>,
    pub records: Records,
    pub options: Options,
}

impl Game {
    pub fn board(&self, kind: Kind) -> Board {
        match kind {
            Kind::Strip => Board::Strip(*self.strip.board()),
            Kind::Grid => Board::Grid(Box::new(self.grid.board().clone())),
        }
    }

    pub fn status(&self, kind: Kind) -> Status {
        match kind {
            Kind::Strip => self.strip.board().status(),
            Kind::Grid => self.grid.board().status(),
        }
    }

    pub fn timeline(&self, kind: Kind) -> &dyn Timeline {
        match kind {
            Kind::Strip => &self.strip,
            Kind::Grid => &self.grid,
        }
    }

    pub fn timeline_mut(&mut self, kind: Kind) -> &mut dyn Timeline {
        match kind {
            Kind::Strip => &mut self.strip,
            Kind::Grid => &mut self.grid,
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
        let cleared = self.status(Kind::Grid) == Status::Won;
        Some(run.with_board(self.grid.standing().score, cleared, self.grid.marks().hinted))
    }

    /// Enters the result of the move just played in the records, if it ended the board.
    /// `elsewhere` are the records of other saved games, which a new best must also beat.
    pub fn record_result(&mut self, kind: Kind, elsewhere: &Records) -> Option<Feat> {
        if self.status(kind) == Status::Playing || self.timeline(kind).marks().hinted {
            return None;
        }
        let before = self.records.merged(elsewhere);
        match kind {
            Kind::Strip => self.record_strip(),
            Kind::Grid => self.record_grid(),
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
            self.status(Kind::Grid) == Status::Won && self.grid.raise_credit(Credit::Won) == Credit::None;
        self.records.count_board(level, self.grid.standing().score, first_clear);
        if level.next().is_none() && !run.hinted {
            self.records.count_run(records::RunRecord { id, total: run.total, cleared: run.cleared });
        }
    }
}
