//! `boxshift solve`.

use std::fmt;
use std::num::NonZeroUsize;
use std::thread;

use serde::Serialize;

use super::output::{Progress, print, spelled};
use super::{Failure, arguments};
use crate::rules::{Board, Grid, Score};
use crate::solver::grid::{Goal, Limits, Solution, Verdict, Work, solve};
use crate::solver::strip;

/// The search's own estimate, which leaves room below 1 GB for the allocator.
const MEMORY: usize = 700 << 20;

#[derive(Serialize)]
struct Answer {
    board: String,
    verdict: Verdict,
    moves: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<Score>,
}

pub fn run(arguments: &arguments::Solve) -> Result<(), Failure> {
    let board = arguments.board.read()?;
    let (verdict, moves, score) = match &board {
        Board::Strip(board) => (Verdict::Solvable, spelled(&strip::shortest(*board)), None),
        Board::Grid(board) => {
            let Solution { verdict, line, .. } = search(board, arguments);
            (verdict, spelled(&line.moves), Some(line.score))
        }
    };
    Ok(print(&Answer { board: board.to_string(), verdict, moves, score }, arguments.json)?)
}

fn search(board: &Grid, arguments: &arguments::Solve) -> Solution {
    let progress = Progress::new("Solving", arguments.time.as_millis().try_into().unwrap_or(u64::MAX));
    let stop = || {
        progress.set(progress.elapsed().as_millis() as u64);
        progress.elapsed() >= arguments.time
    };
    let goal = match arguments.goal {
        arguments::Goal::Clear => Goal::Clear,
        arguments::Goal::Score => Goal::Score,
    };
    // More threads than cores would only take memory from the search.
    let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    let threads = arguments.threads.map_or(cores, |threads| threads.min(cores));
    solve(board, goal, &Limits { memory: MEMORY, threads, ..Limits::modest(Work(u64::MAX), &stop) })
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let verdict = match self.verdict {
            Verdict::Solvable => "solvable: these moves win",
            Verdict::Unsolvable => "unsolvable: no line clears it; this is the best seen",
            Verdict::Unknown => "unknown: this is the best line seen, and it does not clear it",
        };
        write!(f, "{}\n{verdict}\nmoves ({}): {}", self.board, self.moves.len(), self.moves.join(" "))?;
        self.score.map_or(Ok(()), |score| write!(f, "\nscore: {score}"))
    }
}
