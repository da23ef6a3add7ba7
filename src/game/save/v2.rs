//! Format 2. Released saves are in it, so nothing here ever changes.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub const VERSION: u64 = 2;
/// The step that goes back to the board as it was dealt.
pub const RETRY: &str = "retry";

pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Save {
    pub version: u64,
    pub id: u32,
    pub options: Options,
    pub custom: Option<Custom>,
    pub records: Records,
    /// The deals and runs that have had a hint.
    pub hinted: Vec<u32>,
    /// The names of the modes, the one played last first.
    pub recent: Vec<String>,
    pub games: BTreeMap<String, History>,
}

#[derive(Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub sound: bool,
    pub reduced_motion: bool,
    pub high_contrast: bool,
    pub difficulty: Difficulty,
}

impl Default for Options {
    fn default() -> Self {
        Self { sound: true, reduced_motion: false, high_contrast: false, difficulty: Difficulty::Normal }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    #[default]
    Normal,
    Expert,
    Unfiltered,
}

#[derive(Serialize, Deserialize)]
pub struct Custom {
    pub width: usize,
    pub height: usize,
    pub colors: usize,
    pub group: usize,
    pub difficulty: Difficulty,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    pub counts: Vec<Counts>,
    pub streak: u32,
    pub best_streak: u32,
    pub bests: Vec<Best>,
    pub reached: BTreeMap<String, u8>,
    pub runs: Vec<RunRecord>,
    pub days: BTreeMap<String, Day>,
    pub latest_day: Option<String>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Counts {
    pub save: u32,
    pub solves: u32,
    pub at_par: u32,
    pub clears: Vec<Clears>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Clears {
    pub mode: String,
    pub difficulty: Difficulty,
    pub level: u8,
    pub count: u32,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Best {
    pub mode: String,
    pub difficulty: Difficulty,
    pub level: u8,
    pub score: u32,
    pub stars: u8,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct RunRecord {
    pub mode: String,
    pub difficulty: Difficulty,
    pub id: u32,
    pub total: u32,
    pub cleared: u8,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Day {
    pub stars: [Option<u8>; 4],
    pub on_time: bool,
}

#[derive(Serialize, Deserialize)]
pub struct History {
    pub deal: usize,
    pub step: usize,
    pub deals: Vec<Deal>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Deal {
    pub id: u32,
    pub board: String,
    pub steps: String,
    pub hinted: bool,
    pub credit: Credit,
    #[serde(skip_serializing_if = "is_default")]
    pub source: Source,
    #[serde(skip_serializing_if = "is_default")]
    pub line: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub difficulty: Difficulty,
    #[serde(skip_serializing_if = "is_default")]
    pub colors: Option<usize>,
    #[serde(skip_serializing_if = "is_default")]
    pub par: Option<u8>,
    #[serde(skip_serializing_if = "is_default")]
    pub level: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub run: Option<Run>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub day: Option<Dates>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub resumes: Option<Standing>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Credit {
    #[default]
    None,
    Won,
    WonAtPar,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    #[default]
    Dealt,
    Seeded,
    Loaded,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Run {
    pub id: u32,
    pub first: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub forgotten_total: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub forgotten_cleared: u8,
}

#[derive(Serialize, Deserialize)]
pub struct Dates {
    pub date: String,
    pub opened: String,
}

#[derive(Serialize, Deserialize)]
pub struct Standing {
    pub board: String,
    pub moves: u32,
    pub score: u32,
}
