//! `boxshift deal`.

use std::fmt;

use serde::Serialize;

use super::arguments::{self, DealKind};
use super::output::{Progress, print, spelled};
use super::{Failure, seed};
use crate::game::dealer::{DealNumber, Dealt, NoFairDeal, daily};
use crate::game::{Difficulty, GridParams, Mode, Params, StripParams, journey};
use crate::platform;
use crate::rules::{Board, ColorCount, GroupRule, Puzzle, Rows, Shape};
use crate::text;

const FIRST_SIDE: u8 = 5;
/// Far more than any model player survives.
const WAVES: u32 = 150;

#[derive(Serialize)]
struct Answer {
    board: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<String>>,
    /// The clicks of a strip, or the score of a grid.
    #[serde(skip_serializing_if = "Option::is_none")]
    par: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    waves: Option<Vec<String>>,
}

pub fn run(arguments: &arguments::Deal) -> Result<(), Failure> {
    check_options(arguments)?;
    let show = |Dealt { board, par }: Dealt| {
        let par = par.filter(|_| !arguments.unfiltered);
        let moves = par.as_ref().map(|par| spelled(&par.line));
        let par = par.map(|par| if board.puzzle() == Puzzle::Strip { par.moves() } else { par.score.0 });
        let waves = board
            .as_tide()
            .map(|tide| (1..=WAVES).map(|number| tide.seed().wave(number).to_string()).collect());
        print(&Answer { board: board.to_string(), moves, par, waves }, arguments.json)
    };
    let count = arguments.count.unwrap_or(1);
    let params = match arguments.kind {
        DealKind::Strip => Params::Strip(StripParams::PLAIN),
        DealKind::Grid => Params::Grid(grid_params(arguments)),
        DealKind::Wide => {
            let level = Mode::Wide.levels().find(|level| level.index() + 1 == arguments.level.unwrap_or(1));
            let no_level =
                || Failure::BadInput(text::console::no_such_wide_level(Mode::Wide.levels().count()));
            level
                .and_then(|level| Mode::Wide.params(level))
                .ok_or_else(no_level)?
                .with_difficulty(difficulty(arguments))
        }
        DealKind::Tide => Params::Tide,
        DealKind::Journey => {
            let level = Mode::Journey.levels().find(|level| Some(level.index() + 1) == arguments.level);
            let strip = level.and_then(journey::board);
            let no_level = || Failure::BadInput(text::console::journey_needs_a_level(journey::level_count()));
            let dealt = Dealt::new(Board::Strip(strip.ok_or_else(no_level)?));
            return Ok((0..count).try_for_each(|_| show(dealt.clone()))?);
        }
        DealKind::Daily => {
            let date = arguments.date.unwrap_or_else(platform::today);
            return Ok(daily::levels().try_for_each(|level| show(daily::deal(date, level)))?);
        }
    };
    let seed = seed(arguments.seed)?;
    let progress = Progress::new(text::console::dealing_progress(), count);
    for number in 0..count {
        let dealt = seed.deal(params, DealNumber(number), &|| false);
        let dealt =
            dealt.map_err(|NoFairDeal| Failure::BadInput(text::console::no_fair_deal_on_command_line()))?;
        progress.around(|| show(dealt))?;
        progress.set(number + 1);
    }
    Ok(())
}

fn grid_params(arguments: &arguments::Deal) -> GridParams {
    let [width, height] =
        [arguments.width, arguments.height].map(|side| side.or(arguments.size).unwrap_or(FIRST_SIDE));
    GridParams {
        shape: Shape::clamped(width, height, arguments.group.unwrap_or(GroupRule::Threes)),
        colors: arguments.colors.map_or(ColorCount::FOUR, |count| ColorCount::clamped(count.into())),
        difficulty: difficulty(arguments),
    }
}

fn difficulty(arguments: &arguments::Deal) -> Difficulty {
    let chosen = arguments.difficulty.map_or(Difficulty::Normal, Difficulty::from);
    if arguments.unfiltered { Difficulty::Unfiltered } else { chosen }
}

/// An option that does not belong to the kind of deal is an error, and not passed over in silence.
fn check_options(arguments: &arguments::Deal) -> Result<(), Failure> {
    use DealKind::*;
    let is_size_of_a_strip = arguments.kind == Strip && arguments.size == Some(Rows::One.width() as u8);
    let options: [(&str, bool, &[DealKind]); 11] = [
        ("--size", arguments.size.is_some() && !is_size_of_a_strip, &[Grid]),
        ("--width", arguments.width.is_some(), &[Grid]),
        ("--height", arguments.height.is_some(), &[Grid]),
        ("--colors", arguments.colors.is_some(), &[Grid]),
        ("--group", arguments.group.is_some(), &[Grid]),
        ("--difficulty", arguments.difficulty.is_some(), &[Grid, Wide]),
        ("--unfiltered", arguments.unfiltered, &[Grid, Wide, Strip]),
        ("--level", arguments.level.is_some(), &[Journey, Wide]),
        ("--date", arguments.date.is_some(), &[Daily]),
        ("--count", arguments.count.is_some(), &[Strip, Grid, Wide, Tide, Journey]),
        ("--seed", arguments.seed.is_some(), &[Strip, Grid, Wide, Tide, Journey]),
    ];
    let Some((option, _, kinds)) =
        options.iter().find(|(_, is_given, kinds)| *is_given && !kinds.contains(&arguments.kind))
    else {
        return Ok(());
    };
    Err(Failure::BadInput(match kinds[0] {
        Grid | Wide => text::console::option_is_for_grids(option),
        Journey => text::console::option_is_for_the_journey(option),
        Daily => text::console::option_is_for_the_daily(option),
        Strip | Tide => text::console::option_is_not_for_the_daily(option),
    }))
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.board.fmt(f)
    }
}
