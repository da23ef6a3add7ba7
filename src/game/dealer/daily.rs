//! The daily boards. A date's boards are the same on every machine and in every release.
//!
//! So nothing here may change, and nothing here uses what might: it has its own recipes and its own
//! model player, and leans only on the rules, their lasting generator and Strip's exact solver.

use jiff::civil::Date;

use super::{Dealt, Par};
use crate::game::Level;
use crate::game::params::{Difficulty, GridParams, Params, StripParams};
use crate::rules::{Board, Cell, Color, ColorCount, Grid, Move, SplitMix, Status, Strip, StripRules};

/// Three strips, and then a grid.
pub const BOARDS: usize = 4;

const PLAIN: StripRules = StripRules::PLAIN;
/// For each of the three strips, the recipes that a date picks from, with their par.
const STRIPS: [&[(StripRules, u8)]; 3] = [
    &[(PLAIN, 3), (PLAIN, 3), (PLAIN.with_ring(), 3), (PLAIN.with_locks(&[4]), 3)],
    &[
        (PLAIN, 5),
        (PLAIN.with_ring(), 4),
        (PLAIN.with_locks(&[2, 6]), 5),
        (PLAIN.with_reach(b"rbbsbbl"), 5),
        (PLAIN.with_goal(b"0120210"), 4),
        (PLAIN.with_colors(ColorCount::FOUR), 5),
    ],
    &[
        (PLAIN.with_ring(), 6),
        (PLAIN.with_ring().with_locks(&[3]), 6),
        (PLAIN.with_reach(b"bflbrbb"), 7),
        (PLAIN.with_locks(&[5]).with_goal(b"2100012"), 7),
        (PLAIN.with_colors(ColorCount::FOUR).with_goal(b"0123210"), 7),
        (PLAIN.with_two_rows().with_colors(ColorCount::TWO), 6),
        (PLAIN.with_two_rows(), 6),
    ],
];
const GRID: GridParams = GridParams::square(7, Difficulty::Normal);
const GAMES: usize = 32;

fn generator(date: Date, level: Level) -> SplitMix {
    let number = 10_000 * i64::from(date.year()) + 100 * i64::from(date.month()) + i64::from(date.day());
    SplitMix((number * 8 + level.index() as i64) as u64)
}

fn recipe(level: Level, random: &mut SplitMix) -> Option<(StripRules, u8)> {
    STRIPS.get(level.index()).map(|recipes| recipes[random.below(recipes.len())])
}

pub fn levels() -> impl Iterator<Item = Level> {
    (1..=BOARDS as u8).map(Level::numbered)
}

pub fn params(date: Date, level: Level) -> Params {
    let strip = recipe(level, &mut generator(date, level));
    strip.map_or(Params::Grid(GRID), |(rules, par)| Params::Strip(StripParams { rules, par: Some(par) }))
}

pub fn deal(date: Date, level: Level) -> Dealt {
    let random = &mut generator(date, level);
    let strip = recipe(level, random);
    loop {
        let dealt = match strip {
            Some((rules, par)) => try_strip(rules, par, random),
            None => try_grid(random),
        };
        if let Some(dealt) = dealt {
            return dealt;
        }
    }
}

fn try_strip(rules: StripRules, par: u8, random: &mut SplitMix) -> Option<Dealt> {
    let dealt = Dealt::new(Board::Strip(Strip::scrambled(rules, par.into(), |count| random.below(count))));
    (dealt.par.as_ref()?.moves() == u32::from(par)).then_some(dealt)
}

/// Keeps a board on which the thinker wins three games in four, and the clicker at most one in 16.
fn try_grid(random: &mut SplitMix) -> Option<Dealt> {
    let mut squares: Vec<Color> = Vec::new();
    let grid = Grid::filled(GRID.shape, || {
        let back = if random.below(10) < 7 { 1 } else { 7 };
        let neighbor =
            squares.len().checked_sub(back).filter(|_| back == 7 || !squares.len().is_multiple_of(7));
        let copied = neighbor.filter(|_| random.below(10) < 4).map(|index| squares[index]);
        squares.push(copied.unwrap_or_else(|| Color::ALL[random.below(4)]));
        squares[squares.len() - 1]
    });
    if GRID.colors.iter().any(|color| !(9..=16).contains(&grid.count(color))) {
        return None;
    }
    let mut wins = Vec::new();
    for played in 1..=GAMES {
        wins.extend(play(&grid, 4, random));
        if played - wins.len() > (1 + played / 3).min(GAMES / 4) {
            return None;
        }
    }
    let is_luck = (0..GAMES).filter_map(|_| play(&grid, 1, random)).count() > GAMES / 16;
    let par = wins.into_iter().max_by_key(|par| par.score).filter(|_| !is_luck)?;
    Some(Dealt { board: Board::Grid(grid), par: Some(par) })
}

/// Plays one game, in which each move is the best of `weighed` random groups. `None` if it is lost.
fn play(start: &Grid, weighed: usize, random: &mut SplitMix) -> Option<Par> {
    let (mut grid, mut line) = (start.clone(), Vec::new());
    while grid.status() == Status::Playing {
        let mut groups: Vec<Cell> = grid.groups().into_iter().map(|(cell, _)| cell).collect();
        let mut choices = Vec::new();
        while choices.len() < weighed && !groups.is_empty() {
            let (cell, mut after) = (groups.remove(random.below(groups.len())), grid.clone());
            after.play(cell).ok()?;
            let loose =
                after.squares_left() - after.groups().iter().map(|(_, group)| group.size()).sum::<usize>();
            let is_doomed = GRID.colors.iter().any(|color| (1..3).contains(&after.count(color)));
            choices.push(((is_doomed, loose + random.below(5)), cell, after));
        }
        let (_, cell, after) = choices.into_iter().min_by_key(|(cost, ..)| *cost)?;
        line.push(Move::Cell(cell));
        grid = after;
    }
    Par::checked(&Board::Grid(start.clone()), line)
}
