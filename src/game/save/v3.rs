//! Format 3. It shares no type with the game, so no change there can alter it.
//!
//! A key, a game or a table may be added here without a new version, as long as a missing one has a default.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

// These are frozen with format 2, and have not changed.
use super::v2::is_default;
pub use super::v2::{Difficulty, RETRY, Run, Source, Standing};

pub const VERSION: u64 = 3;
/// The words of a result.
pub const WON: &str = "won";
pub const LOST: &str = "lost";
pub const HINTED: &str = "hinted";
pub const CARRIED: &str = "carried";

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Save {
    pub version: u64,
    pub options: Options,
    pub records: Records,
    /// The names of the games, the one played last first.
    pub recent: Vec<String>,
    pub games: BTreeMap<String, Game>,
}

#[derive(Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub sound: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub effects_volume: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub music_volume: Option<u8>,
    pub reduced_motion: bool,
    pub high_contrast: bool,
    pub difficulty: Difficulty,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            sound: true,
            effects_volume: None,
            music_volume: None,
            reduced_motion: false,
            high_contrast: false,
            difficulty: Difficulty::Normal,
            language: None,
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    pub tables: BTreeMap<String, Table>,
    pub opened: Vec<String>,
    pub hinted: Vec<u32>,
    pub days: BTreeMap<String, Day>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Table {
    /// Each is one line of words, since there can be thousands.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub results: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub runs: Vec<RunResult>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub carried: Vec<Carried>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tides: Vec<TideResult>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct TideResult {
    pub id: u32,
    pub waves: u32,
    pub score: u32,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct RunResult {
    pub id: u32,
    pub total: u32,
    pub cleared: u8,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Carried {
    pub id: u32,
    pub wins: u32,
    pub at_par: u32,
    pub score: u32,
    pub stars: u8,
    pub streak: u32,
    pub best_streak: u32,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Day {
    pub begun: Option<String>,
    pub finished: Option<String>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Game {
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
    pub from: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub onward: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub resumes: Option<Standing>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tide: Option<Tide>,
}

/// What a game of Tide has beside its board.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Tide {
    pub seed: u32,
    /// These two are for the board of the deal's `resumes`.
    #[serde(skip_serializing_if = "is_default")]
    pub waves: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub moves_to_wave: u8,
}
