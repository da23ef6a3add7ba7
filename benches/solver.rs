//! Measures the solver, mostly through the real binary.
//!
//! `cargo bench --bench solver -- [POSITIONS]`, where each line of the file POSITIONS may hold a
//! `classic:` board. `docs/solver.md` has the figures.
#![expect(clippy::unwrap_used, clippy::expect_used, clippy::print_stdout)]

use std::process::Command;
use std::time::{Duration, Instant};

use boxshift::rules::Board;
use boxshift::solver::grid::{Limits, Work, score_in_time};
use serde_json::Value;

const RANDOM_BOARDS: usize = 100;
const REPEATS: u32 = 100;

fn boxshift(arguments: &str) -> Vec<Value> {
    let output = Command::new(env!("CARGO_BIN_EXE_boxshift"))
        .args(arguments.split(' '))
        .arg("--json")
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(Result::unwrap).collect()
}

/// Whether the solver's line clears the board, and its score, both as `replay` finds them.
fn solve(board: &str, options: &str) -> (bool, u64) {
    let answer = &boxshift(&format!("solve {board} {options}"))[0];
    let moves: Vec<_> =
        answer["moves"].as_array().unwrap().iter().map(|word| word.as_str().unwrap()).collect();
    let end = &boxshift(&format!("replay {board} {}", moves.join(" ")))[0];
    assert_eq!(end["score"], answer["score"]);
    (end["status"] == "won", end["score"].as_u64().unwrap())
}

fn moves_a_second(board: &str, seconds: u64, threads: usize) -> f64 {
    let (board, start): (Board, _) = (board.parse().unwrap(), Instant::now());
    let clock = || start.elapsed().div_duration_f64(Duration::from_secs(seconds));
    let stop = || clock() >= 1.0;
    let limits = Limits {
        memory: usize::MAX,
        threads: threads.try_into().unwrap(),
        ..Limits::modest(Work(u64::MAX), &stop)
    };
    score_in_time(board.as_grid().unwrap(), &limits, &clock).work.0 as f64 / start.elapsed().as_secs_f64()
}

/// The rules with the most positions, for each of the two methods.
const LARGEST_STRIPS: [&str; 2] = [
    "strip:0123012+ring+colors=4+reach=bpfxbfb+goal=3210321+sleep=1",
    "strip:01230123012301/32103210321032+ring+colors=4",
];

fn main() {
    for board in LARGEST_STRIPS {
        let start = Instant::now();
        (0..REPEATS).for_each(|_| assert!(boxshift(&format!("solve {board}"))[0]["moves"].is_array()));
        println!("{board}, with the start of the program: {:.1?}", start.elapsed() / REPEATS);
    }
    for side in [15, 25] {
        let deals =
            boxshift(&format!("deal grid --size {side} --unfiltered --seed 2026 --count {RANDOM_BOARDS}"));
        let cleared = deals
            .iter()
            .filter(|deal| solve(deal["board"].as_str().unwrap(), "--time 1 --threads 1").0)
            .count();
        println!("random {side}x{side}, cleared in 1 s: {cleared} of {RANDOM_BOARDS}");
    }
    for (side, count) in [(5, 1000), (15, 50), (25, 30)] {
        let start = Instant::now();
        let deals =
            boxshift(&format!("deal grid --size {side} --difficulty expert --seed 2026 --count {count}"));
        assert!(deals.iter().all(|deal| deal["moves"].is_array()));
        println!("an Expert {side}x{side} deal, mean of {count}: {:.1?}", start.elapsed() / count);
    }
    let generated = boxshift("deal grid --size 15 --colors 5 --group 2 --unfiltered --seed 2026 --count 8");
    for seconds in [1, 10] {
        // The two take turns, since the speed of a machine drifts.
        let [mut one, mut two] = [0.0; 2];
        for board in generated.iter().map(|deal| deal["board"].as_str().unwrap()) {
            one += moves_a_second(board, seconds, 1) / generated.len() as f64;
            two += moves_a_second(board, seconds, 2) / generated.len() as f64;
        }
        println!(
            "moves a second, in {seconds} s: {one:.0} on one thread, and {:.2} times as many on two",
            two / one
        );
    }
    let Some(path) = std::env::args().skip(1).find(|argument| !argument.starts_with("--")) else {
        return println!("no file of positions was given, so --goal score was not measured");
    };
    let positions = std::fs::read_to_string(path).expect("the file of positions cannot be read");
    let boards = positions.split_whitespace().filter(|word| word.starts_with("classic:"));
    for (seconds, threads) in [(10, 1), (60, 2)] {
        let options = format!("--goal score --time {seconds} --threads {threads}");
        let results: Vec<_> = boards.clone().map(|board| solve(board, &options)).collect();
        let cleared = results.iter().filter(|(cleared, _)| *cleared).count();
        let total: u64 = results.iter().map(|(_, score)| score).sum();
        println!(
            "{} positions, {seconds} s each, threads: {threads}: {total} points, {cleared} cleared",
            results.len()
        );
    }
}
