//! How many waves of Tide model players survive. They judge a move in different ways, so that the schedule
//! is not fitted to one of them.

use boxshift::rules::{Cell, Grid, Sight, Tide, WaveSeed};
use boxshift::solver::tide::best_move;
use rand::RngExt;

use crate::players::{Random, after, click, moves, think};

/// A game that lasts longer than this fails the benchmark.
const ENDLESS: u32 = 1000;

type Player = fn(&Sight, &mut Random) -> Cell;

const PLAYERS: [(&str, Player); 7] = [
    ("The clicker", |sight, random| click(&sight.grid, random)),
    ("The largest group", |sight, random| least(sight, random, Grid::squares_left)),
    ("The fewest columns", |sight, random| least(sight, random, columns)),
    ("The thinker", |sight, random| think(&sight.grid, random)),
    ("The fewest loose squares", |sight, random| least(sight, random, loose)),
    ("Loose squares and columns", |sight, random| {
        least(sight, random, |grid| loose(grid) + 2 * columns(grid))
    }),
    ("The hints", |sight, _| best_move(sight).unwrap().cell),
];

fn columns(grid: &Grid) -> usize {
    grid.columns_left().into()
}

fn loose(grid: &Grid) -> usize {
    grid.squares().filter(|&(cell, _)| grid.group_at(cell).is_err()).count()
}

/// The move that leaves the board of the least cost. Chance settles a tie.
fn least(sight: &Sight, random: &mut Random, cost: fn(&Grid) -> usize) -> Cell {
    let costs = moves(&sight.grid)
        .into_iter()
        .map(|cell| (cost(&after(&sight.grid, cell)), random.random::<u32>(), cell));
    costs.min().unwrap().2
}

fn waves(seed: WaveSeed, player: Player, random: &mut Random) -> u32 {
    let mut tide = Tide::new(seed);
    while !tide.has_overflowed() {
        tide.play(player(tide.sight(), random)).unwrap();
        assert!(tide.waves() < ENDLESS, "the game of {seed:?} does not end");
    }
    tide.waves()
}

pub fn run(games: u32, random: &mut Random) {
    println!("| Player | Median waves | The middle 80% | Longest |");
    for (name, player) in PLAYERS {
        let mut results: Vec<_> = (0..games).map(|seed| waves(WaveSeed(seed), player, random)).collect();
        results.sort_unstable();
        let [low, median, high, most] =
            [10, 50, 90, 100].map(|percent| results[(results.len() - 1) * percent / 100]);
        println!("| {name} | {median} | {low} to {high} | {most} |");
    }
}
