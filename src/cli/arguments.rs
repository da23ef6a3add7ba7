//! The flags and subcommands. Their doc comments are the text of `--help`.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, ValueEnum, value_parser};
use jiff::civil::Date;

use super::source::Source;
use crate::game::{Chooser, Difficulty, Mode};
use crate::platform::VERSION;
use crate::rules::GroupRule;
use crate::rules::reader::ReadOptions;
use crate::text::Language;

const BOARD_HELP: &str = "\
BOARD is board text, a file, or - for standard input. Board text is one of:
  strip:0120120      the seven boxes, left to right
  strip:0120120+ring the same with twists: +ring +colors=4 +locked=2,5 +reach=bblrsfb +sleep=1 +goal=0120120
  grid:..1/021/001   rows from the top, . for empty; groups of 3 or more
  classic:01/01      the same, with groups of 2 or more
  2x2c3s2:1,2,1,2    a Same Game ID of Simon Tatham's Puzzles
Tables from spreadsheets and JSON rows are read too.";

/// Two retro color puzzles in one 1400x200 window. In the game, F1 shows the rules and the keys.
#[derive(Parser)]
#[command(name = "boxshift", version = VERSION, args_conflicts_with_subcommands = true, after_help = BOARD_HELP)]
pub struct Arguments {
    #[command(flatten)]
    pub play: Play,
    #[command(subcommand)]
    pub subcommand: Option<Subcommand>,
}

#[derive(Args)]
pub struct Play {
    /// Open on this mode [default: strip]
    #[arg(long, value_parser = mode())]
    pub mode: Option<Mode>,
    /// The same as --mode grid
    #[arg(long, conflicts_with = "mode")]
    pub grid: bool,
    /// Who must be able to clear the boards of a run, for this start only
    #[arg(long, value_enum)]
    pub difficulty: Option<DifficultyName>,
    /// Deal anew from this seed; such boards set no records
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Open on this board
    #[arg(long)]
    pub board: Option<Source>,
    #[command(flatten)]
    pub reading: Reading,
    /// Show the game over the whole screen
    #[arg(long)]
    pub fullscreen: bool,
    /// Start with the sound off
    #[arg(long)]
    pub mute: bool,
    #[arg(long, value_name = "TAG", help = language_help())]
    pub lang: Option<String>,
    /// Keep the save in this folder
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
}

fn language_help() -> String {
    let tags = Vec::from_iter(Language::all().map(Language::tag)).join(", ");
    format!("The window's language, for this start only: {tags}. Any other gives English")
}

/// Any mode whose first board needs no setting up.
fn mode() -> impl TypedValueParser<Value = Mode> {
    let modes = Mode::ALL.into_iter().filter(|mode| mode.behavior().chooser() != Some(Chooser::SetUp));
    PossibleValuesParser::new(modes.map(Mode::key)).map(|key| Mode::with_key(&key).unwrap_or(Mode::Strip))
}

/// Settles how a board without a prefix is read.
#[derive(Args, Clone, Copy)]
pub struct Reading {
    /// The least group of a board without a prefix [default: 3]
    #[arg(long, value_name = "2|3", value_parser = group_rule)]
    group: Option<GroupRule>,
    /// Read 0 as an empty cell in a board without a prefix
    #[arg(long, value_name = "0", value_parser = value_parser!(u8).range(0..=0))]
    empty: Option<u8>,
}

impl From<Reading> for ReadOptions {
    fn from(reading: Reading) -> Self {
        Self { group: reading.group, zero_is_empty: reading.empty.is_some() }
    }
}

#[derive(clap::Subcommand)]
pub enum Subcommand {
    /// Find moves that win a board
    #[command(after_help = BOARD_HELP)]
    Solve(Solve),
    /// Print new boards, one on each line
    Deal(Deal),
    /// Play moves on a board and print the result
    #[command(after_help = BOARD_HELP)]
    Replay(Replay),
}

#[derive(Args)]
pub struct Solve {
    /// The board to solve, or several with prefixes or as JSON, one on each line
    pub board: Source,
    #[command(flatten)]
    pub reading: Reading,
    /// How long to search at most
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = seconds, allow_negative_numbers = true)]
    pub time: Duration,
    /// What to search for on a grid
    #[arg(long, value_enum, default_value_t = Goal::Clear)]
    pub goal: Goal,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N")]
    pub threads: Option<NonZeroUsize>,
    /// Print a JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Goal {
    /// Stop at the first winning line
    Clear,
    /// Use all the time on the highest score
    Score,
}

#[derive(Args)]
pub struct Deal {
    /// What to deal
    #[arg(value_enum)]
    pub kind: DealKind,
    /// The side of a square grid, from 3 to 25 [default: 5]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(3..=25), conflicts_with_all = ["width", "height"])]
    pub size: Option<u8>,
    /// The width of a grid, up to 64
    #[arg(long, value_name = "W", value_parser = value_parser!(u8).range(1..=64), requires = "height")]
    pub width: Option<u8>,
    /// The height of a grid, up to 25
    #[arg(long, value_name = "H", value_parser = value_parser!(u8).range(1..=25), requires = "width")]
    pub height: Option<u8>,
    /// The number of colors of a grid, from 2 to 6 [default: 4]
    #[arg(long, value_name = "C", value_parser = value_parser!(u8).range(2..=6))]
    pub colors: Option<u8>,
    /// The least group of a grid [default: 3]
    #[arg(long, value_name = "2|3", value_parser = group_rule)]
    pub group: Option<GroupRule>,
    /// Who must be able to clear a grid [default: normal]
    #[arg(long, value_enum)]
    pub difficulty: Option<DifficultyName>,
    /// Do not check that a grid can be cleared
    #[arg(long, conflicts_with = "difficulty")]
    pub unfiltered: bool,
    /// The level of the Journey, from 1 to 80, or of Wide, from 1 to 6 [default for Wide: 1]
    #[arg(long, value_name = "N")]
    pub level: Option<usize>,
    /// The date of the daily boards [default: today]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date)]
    pub date: Option<Date>,
    /// How many boards to deal [default: 1]
    #[arg(long, value_name = "K")]
    pub count: Option<u64>,
    /// The same seed gives the same boards
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Print a JSON object for each board, which for Tide also has its waves
    #[arg(long)]
    pub json: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum DealKind {
    Strip,
    Grid,
    Wide,
    Tide,
    Journey,
    Daily,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum DifficultyName {
    /// A person who thinks one move ahead
    Normal,
    /// The solver
    Expert,
}

impl From<DifficultyName> for Difficulty {
    fn from(name: DifficultyName) -> Self {
        match name {
            DifficultyName::Normal => Self::Normal,
            DifficultyName::Expert => Self::Expert,
        }
    }
}

#[derive(Args)]
pub struct Replay {
    /// The board to play on
    pub board: Source,
    #[command(flatten)]
    pub reading: Reading,
    /// A box's number on a strip; on a grid a column letter and a row from the bottom, such as a1
    #[arg(value_name = "MOVE")]
    pub moves: Vec<String>,
    /// Read the moves from a file, or - for standard input: their names, the JSON of solve, or x y
    /// pairs counted from 0 at the bottom left
    #[arg(long = "moves", value_name = "FILE", conflicts_with = "moves")]
    pub moves_file: Option<Source>,
    /// Print a JSON object
    #[arg(long)]
    pub json: bool,
}

fn group_rule(text: &str) -> Result<GroupRule, &'static str> {
    text.parse().ok().and_then(GroupRule::with_least_group).ok_or("expected 2 or 3")
}

fn date(text: &str) -> Result<Date, &'static str> {
    let is_plain = text.len() == "YYYY-MM-DD".len() && text.matches('-').count() == 2;
    text.parse()
        .ok()
        .filter(|_| is_plain)
        .ok_or("expected a date that is in the calendar, such as 2026-12-25")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("expected a number of seconds, such as 10 or 0.5")
}
