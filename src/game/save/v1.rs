//! Format 1, and how it becomes format 2. Released saves are in it, so its types never change.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use super::{Damage, LostGame, v2};
use crate::text::{self, Text};

pub const KEYS: [&str; 5] = ["version", "options", "records", "strip", "grid"];

#[derive(Deserialize)]
pub struct Save {
    options: Options,
    records: Records,
    /// Each is a `History`, unless it is damaged.
    strip: Value,
    grid: Value,
}

#[derive(Deserialize)]
struct Options {
    sound: bool,
    reduced_motion: bool,
    high_contrast: bool,
    fair_deals: bool,
}

#[derive(Deserialize)]
struct Records {
    strip: StripRecords,
    /// By the side of the board.
    levels: BTreeMap<u8, LevelRecord>,
    runs: Vec<RunRecord>,
}

#[derive(Deserialize)]
struct StripRecords {
    solves: u32,
    at_par: u32,
    streak: u32,
    best_streak: u32,
}

#[derive(Deserialize)]
struct LevelRecord {
    best: u32,
    clears: u32,
}

#[derive(Deserialize)]
struct RunRecord {
    id: u32,
    total: u32,
    cleared: u8,
}

#[derive(Deserialize)]
struct History {
    deal: usize,
    step: usize,
    deals: Vec<Deal>,
}

#[derive(Deserialize)]
struct Deal {
    board: String,
    steps: String,
    hinted: bool,
    credit: Credit,
    #[serde(default)]
    loaded: bool,
    line: Option<String>,
    run: Option<Run>,
    resumes: Option<Standing>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Credit {
    None,
    Won,
    WonAtPar,
}

/// What the boards before this one have added up to. A run from a loaded board has no identity.
#[derive(Clone, Copy, Deserialize)]
struct Run {
    id: Option<u32>,
    total: u32,
    cleared: u8,
    hinted: bool,
}

#[derive(Deserialize)]
struct Standing {
    board: String,
    moves: u32,
    score: u32,
}

const GRID: &str = "grid";

fn level_of(side: usize) -> Result<u8, Damage> {
    (5..=25)
        .step_by(2)
        .zip(1..)
        .find(|&(known, _)| known == side)
        .map(|(_, level)| level)
        .ok_or_else(|| text::damaged_value("level"))
}

impl Save {
    /// `id` is the identity of the save, from which those of its deals are counted.
    pub fn upgrade(self, id: u32, lost: &mut Vec<LostGame>) -> Result<v2::Save, Damage> {
        let Options { sound, reduced_motion, high_contrast, fair_deals } = self.options;
        let (dealt_as, from_now_on) = if fair_deals {
            (v2::Difficulty::Expert, v2::Difficulty::Normal)
        } else {
            (v2::Difficulty::Unfiltered, v2::Difficulty::Unfiltered)
        };
        let mut upgrade =
            Upgrade { last_id: id, hinted: Vec::new(), runs: BTreeMap::new(), loaded_run: id, reached: 1 };
        let strip = upgrade.history(self.strip, |_, _, deal| Ok(deal));
        let grid = upgrade.history(self.grid, |upgrade, run, deal| upgrade.grid_deal(run, deal, dealt_as));
        let games = [("strip", strip), (GRID, grid)].into_iter().filter_map(|(name, game)| {
            Some((
                name.to_owned(),
                game.map_err(|damage| lost.push(LostGame { name: name.to_owned(), damage })).ok()?,
            ))
        });
        Ok(v2::Save {
            version: v2::VERSION,
            id,
            options: v2::Options { sound, reduced_motion, high_contrast, difficulty: from_now_on },
            custom: None,
            records: self.records.upgrade(id, upgrade.reached)?,
            hinted: upgrade.hinted,
            recent: vec!["strip".to_owned(), GRID.to_owned()],
            games: games.collect(),
        })
    }
}

impl Records {
    /// Grid's records become Expert's, since Expert deals as format 1's game did.
    fn upgrade(self, save: u32, mut reached: u8) -> Result<v2::Records, Damage> {
        let (mode, difficulty) = (|| GRID.to_owned(), v2::Difficulty::Expert);
        let (mut clears, mut bests) = (Vec::new(), Vec::new());
        for (side, record) in self.levels {
            let level = level_of(side.into())?;
            // Stars were not kept, but a clear is worth two.
            let stars = if record.clears > 0 { 2 } else { 0 };
            clears.push(v2::Clears { mode: mode(), difficulty, level, count: record.clears });
            bests.push(v2::Best { mode: mode(), difficulty, level, score: record.best, stars });
            reached = reached.max(level);
        }
        let run =
            |RunRecord { id, total, cleared }| v2::RunRecord { mode: mode(), difficulty, id, total, cleared };
        let StripRecords { solves, at_par, streak, best_streak } = self.strip;
        Ok(v2::Records {
            counts: vec![v2::Counts { save, solves, at_par, clears }],
            streak,
            best_streak,
            bests,
            reached: BTreeMap::from([(mode(), reached)]),
            runs: self.runs.into_iter().map(run).collect(),
            ..v2::Records::default()
        })
    }
}

/// What is gathered while the deals are upgraded, the oldest first.
struct Upgrade {
    last_id: u32,
    hinted: Vec<u32>,
    runs: BTreeMap<u32, v2::Run>,
    /// The identity that was given to the latest run from a loaded board.
    loaded_run: u32,
    reached: u8,
}

impl Upgrade {
    fn new_id(&mut self) -> u32 {
        self.last_id = self.last_id.wrapping_add(1);
        self.last_id
    }

    fn history(
        &mut self,
        history: Value,
        complete: impl Fn(&mut Self, Option<Run>, v2::Deal) -> Result<v2::Deal, Damage>,
    ) -> Result<v2::History, Damage> {
        let history = History::deserialize(history).map_err(Text::quote)?;
        let upgrade_deal = |deal: Deal| {
            let common = v2::Deal {
                id: self.new_id(),
                board: deal.board,
                steps: deal.steps,
                hinted: deal.hinted,
                credit: match deal.credit {
                    Credit::None => v2::Credit::None,
                    Credit::Won => v2::Credit::Won,
                    Credit::WonAtPar => v2::Credit::WonAtPar,
                },
                source: if deal.loaded { v2::Source::Loaded } else { v2::Source::Dealt },
                line: deal.line,
                resumes: deal.resumes.map(|Standing { board, moves, score }| v2::Standing {
                    board,
                    moves,
                    score,
                }),
                ..v2::Deal::default()
            };
            complete(self, deal.run, common)
        };
        let deals = history.deals.into_iter().map(upgrade_deal).collect::<Result<_, _>>()?;
        Ok(v2::History { deal: history.deal, step: history.step, deals })
    }

    fn grid_deal(
        &mut self,
        run: Option<Run>,
        deal: v2::Deal,
        difficulty: v2::Difficulty,
    ) -> Result<v2::Deal, Damage> {
        let Some(run) = run else { return Ok(v2::Deal { source: v2::Source::Loaded, difficulty, ..deal }) };
        let level = level_of(deal.board.split('/').count())?;
        if run.id.is_none() && run.total == 0 {
            self.loaded_run = self.new_id();
        }
        let id = run.id.unwrap_or(self.loaded_run);
        self.hinted.extend((run.hinted || deal.hinted).then_some(id));
        let (source, first, colors) = if run.id.is_some() {
            (v2::Source::Dealt, 1, Some(4))
        } else {
            (v2::Source::Loaded, level, None)
        };
        self.reached = self.reached.max(run.id.map_or(1, |_| level));
        // The oldest deal that is left of a run holds the sum of those that are forgotten.
        let oldest = v2::Run { id, first, forgotten_total: run.total, forgotten_cleared: run.cleared };
        let run = self
            .runs
            .entry(id)
            .and_modify(|known| *known = if level == 1 { oldest } else { *known })
            .or_insert(oldest);
        Ok(v2::Deal { source, difficulty, colors, level: Some(level), run: Some(*run), ..deal })
    }
}
