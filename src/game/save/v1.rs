//! Format 1. Released saves are in it, so its meaning never changes.

use std::fmt::Display;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{LoadError, damaged};
use crate::game::deal::Par;
use crate::game::history::{Marks, Round, Step};
use crate::game::playable::Standing;
use crate::game::{Credit, Deal, Game, GridDeal, History, Options, Records, Run, StripDeal};
use crate::rules::{Grid, IllegalMove, Score, Strip};

const RETRY: &str = "retry";

#[derive(Serialize, Deserialize)]
pub struct Save {
    version: u64,
    options: Options,
    records: Records,
    strip: SavedHistory,
    grid: SavedHistory,
}

#[derive(Serialize, Deserialize)]
struct SavedHistory {
    deal: usize,
    step: usize,
    deals: Vec<SavedRound>,
}

#[derive(Default, Serialize, Deserialize)]
struct SavedRound {
    board: String,
    steps: String,
    hinted: bool,
    credit: Credit,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    loaded: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    run: Option<Run>,
    #[serde(skip_serializing_if = "Option::is_none")]
    resumes: Option<SavedStanding>,
}

#[derive(Serialize, Deserialize)]
struct SavedStanding {
    board: String,
    moves: u32,
    score: Score,
}

/// The keys of a saved round that only one puzzle uses.
trait SavedDeal: Deal<Move: Display + FromStr<Err = IllegalMove>> {
    fn store(&self) -> SavedRound;
    fn restore(board: Self::Puzzle, saved: &SavedRound) -> Result<Self, LoadError>;
}

impl SavedDeal for StripDeal {
    fn store(&self) -> SavedRound {
        SavedRound { loaded: self.loaded, ..SavedRound::default() }
    }

    fn restore(board: Strip, saved: &SavedRound) -> Result<Self, LoadError> {
        Ok(Self { board, loaded: saved.loaded })
    }
}

impl SavedDeal for GridDeal {
    fn store(&self) -> SavedRound {
        let line = self.par.as_ref().map(|par| spaced(par.line.iter().map(ToString::to_string)));
        SavedRound { line, run: self.run, ..SavedRound::default() }
    }

    fn restore(board: Grid, saved: &SavedRound) -> Result<Self, LoadError> {
        let par = |text: &str| {
            let line = text.split_whitespace().map(str::parse).collect::<Result<_, _>>();
            Par::checked(&board, line.map_err(damaged)?)
                .ok_or_else(|| damaged("a deal's line does not clear it"))
        };
        let deal = Self { par: saved.line.as_deref().map(par).transpose()?, run: saved.run, board };
        if deal.run.is_some() && deal.level().is_none() {
            return Err(damaged("a run has a board that is no level"));
        }
        Ok(deal)
    }
}

impl From<&Game> for Save {
    fn from(game: &Game) -> Self {
        Self {
            version: 1,
            options: game.options,
            records: game.records.clone(),
            strip: SavedHistory::new(&game.strip),
            grid: SavedHistory::new(&game.grid),
        }
    }
}

impl TryFrom<Save> for Game {
    type Error = LoadError;

    fn try_from(save: Save) -> Result<Self, LoadError> {
        Ok(Self {
            strip: save.strip.restore()?,
            grid: save.grid.restore()?,
            records: save.records,
            options: save.options,
        })
    }
}

impl SavedHistory {
    fn new<D: SavedDeal>(history: &History<D>) -> Self {
        let (rounds, deal, step) = history.parts();
        Self { deal, step, deals: rounds.iter().map(SavedRound::new).collect() }
    }

    fn restore<D: SavedDeal>(&self) -> Result<History<D>, LoadError> {
        let rounds = self.deals.iter().map(SavedRound::restore).collect::<Result<_, _>>()?;
        History::checked(rounds, self.deal, self.step).map_err(damaged)
    }
}

impl SavedRound {
    fn new<D: SavedDeal>(round: &Round<D>) -> Self {
        let step = |step: &Step<D::Move>| match step {
            Step::Play(at) => at.to_string(),
            Step::Retry => RETRY.to_owned(),
        };
        let standing = |standing: &Standing<D::Puzzle>| SavedStanding {
            board: standing.board.to_string(),
            moves: standing.moves,
            score: standing.score,
        };
        Self {
            board: round.deal.board().to_string(),
            steps: spaced(round.steps.iter().map(step)),
            hinted: round.marks.hinted,
            credit: round.marks.credit,
            resumes: round.resumes.as_ref().map(standing),
            ..round.deal.store()
        }
    }

    fn restore<D: SavedDeal>(&self) -> Result<Round<D>, LoadError> {
        let step = |word: &str| match word {
            RETRY => Ok(Step::Retry),
            _ => word.parse().map(Step::Play).map_err(damaged),
        };
        let standing = |saved: &SavedStanding| {
            Ok(Standing { board: board(&saved.board)?, moves: saved.moves, score: saved.score })
        };
        Ok(Round {
            deal: D::restore(board(&self.board)?, self)?,
            resumes: self.resumes.as_ref().map(standing).transpose()?,
            steps: self.steps.split_whitespace().map(step).collect::<Result<_, _>>()?,
            marks: Marks { hinted: self.hinted, credit: self.credit },
        })
    }
}

fn board<P: crate::game::playable::Playable>(text: &str) -> Result<P, LoadError> {
    text.parse().map_err(damaged)
}

fn spaced(words: impl Iterator<Item = String>) -> String {
    words.collect::<Vec<_>>().join(" ")
}
