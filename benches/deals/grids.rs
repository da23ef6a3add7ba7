//! How often the model players clear the boards that the real binary deals.

use std::process::Command;
use std::time::{Duration, Instant};

use boxshift::rules::{Board, Cell, Grid, Score, Standing, Status};

use crate::players::{Random, click, think};

const GAMES_A_BOARD: u32 = 10;
const SHAPES: [(u8, u8, u8); 12] = [
    (5, 5, 4),
    (7, 7, 4),
    (9, 9, 4),
    (13, 13, 4),
    (19, 19, 4),
    (25, 25, 4),
    (21, 3, 3),
    (28, 4, 3),
    (35, 5, 3),
    (42, 6, 3),
    (49, 7, 3),
    (56, 8, 3),
];

/// Whether the game is won, and its score without the bonus.
fn play(mut grid: Grid, mut choose: impl FnMut(&Grid) -> Cell) -> (bool, u32) {
    let mut score = Score::ZERO;
    while grid.status() == Status::Playing {
        score = score + grid.play(choose(&grid)).unwrap();
    }
    let is_won = grid.status() == Status::Won;
    (is_won, score.0 - if is_won { Score::CLEAR_BONUS.0 } else { 0 })
}

/// A board, its par without the bonus, and how long the deal took.
fn deal(options: &str) -> (Grid, u32, Duration) {
    let start = Instant::now();
    let arguments = format!("deal grid --json {options}");
    let output = Command::new(env!("CARGO_BIN_EXE_boxshift")).args(arguments.split(' ')).output().unwrap();
    let time = start.elapsed();
    let answer: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let board: Board = answer["board"].as_str().unwrap().parse().unwrap();
    let names = answer["moves"].as_array().unwrap().iter();
    let line: Vec<_> = names.map(|name| board.read_move(name.as_str().unwrap()).unwrap()).collect();
    let par = Standing::after(&board, &line).unwrap().score.0 - Score::CLEAR_BONUS.0;
    (board.as_grid().unwrap().clone(), par, time)
}

pub fn run(difficulty: &str, boards: u32, random: &mut Random) {
    println!(
        "| Board | In groups | Thinker clears | Clicker clears | Thinker's score, of par | Mean deal | Slowest |"
    );
    for (width, height, colors) in SHAPES {
        let (mut thought, mut luck, mut points, mut par_points, mut times) = (0, 0, 0, 0, Vec::new());
        let (mut grouped, mut squares) = (0, 0);
        for seed in 0..boards {
            let options =
                format!("--width {width} --height {height} --colors {colors} --difficulty {difficulty}");
            let (grid, par, time) = deal(&format!("{options} --seed {seed}"));
            grouped += grid.groups().iter().map(|(_, group)| group.size()).sum::<usize>();
            squares += grid.squares_left();
            for _ in 0..GAMES_A_BOARD {
                let (is_won, score) = play(grid.clone(), |grid| think(grid, random));
                thought += u32::from(is_won);
                luck += u32::from(play(grid.clone(), |grid| click(grid, random)).0);
                points += score;
                par_points += par;
            }
            times.push(time);
        }
        let [thought, luck] = [thought, luck].map(|clears| 100 * clears / (boards * GAMES_A_BOARD));
        let (mean, slowest) = (times.iter().sum::<Duration>() / boards, times.iter().max().unwrap());
        let of_par = 100 * u64::from(points) / u64::from(par_points);
        let grouped = 100 * grouped / squares;
        println!(
            "| {width}x{height} | {grouped}% | {thought}% | {luck}% | {of_par}% | {mean:.0?} | {slowest:.0?} |"
        );
    }
}
