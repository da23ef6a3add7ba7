//! `boxshift solve`.

use std::fmt;
use std::num::NonZeroUsize;
use std::thread;

use serde::Serialize;

use super::interrupt::Interrupt;
use super::output::{Progress, print, spelled};
use super::{Failure, arguments};
use crate::rules::reader::Reading;
use crate::rules::{Board, Grid, Score};
use crate::solver::grid::{Goal, Limits, Solution, Verdict, Work, score_in_time, solve};
use crate::solver::strip;
use crate::text;

/// The search's own estimate. The allocator holds on to more, and the whole program is to stay within 700 MB.
const MEMORY: usize = 512 << 20;

#[derive(Serialize)]
struct Answer {
    board: String,
    verdict: Verdict,
    moves: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<Score>,
    /// Whether it is proven that no line is shorter, on a strip, or scores more, on a grid.
    optimal: bool,
}

pub fn run(arguments: &arguments::Solve) -> Result<(), Failure> {
    let interrupt = Interrupt::watch();
    arguments.board.each_board(arguments.reading.into(), |Reading { board, .. }| {
        Ok(interrupt.hold_off(|| print(&answer(&board, arguments, &interrupt), arguments.json))?)
    })
}

fn answer(board: &Board, arguments: &arguments::Solve, interrupt: &Interrupt) -> Answer {
    let (verdict, moves, score, optimal) = match (board.as_grid(), board.as_strip().and_then(strip::shortest))
    {
        (Some(grid), _) => {
            let (Solution { verdict, line, .. }, optimal) = search(grid, arguments, interrupt);
            (verdict, spelled(&line.moves), Some(line.score), optimal)
        }
        (None, Some(line)) => (Verdict::Solvable, spelled(&line), None, true),
        (None, None) => (Verdict::Unsolvable, Vec::new(), None, true),
    };
    Answer { board: board.to_string(), verdict, moves, score, optimal }
}

/// Also says whether the score is proven to be the highest.
fn search(board: &Grid, arguments: &arguments::Solve, interrupt: &Interrupt) -> (Solution, bool) {
    let progress =
        Progress::new(text::console::solving(), arguments.time.as_millis().try_into().unwrap_or(u64::MAX));
    let stop = || {
        progress.set(progress.elapsed().as_millis() as u64);
        progress.elapsed() >= arguments.time || interrupt.has_arrived()
    };
    // More threads than cores would only wait for each other.
    let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    let threads = arguments.threads.map_or(cores, |threads| threads.min(cores));
    let limits = Limits { memory: MEMORY, threads, ..Limits::modest(Work(u64::MAX), &stop) };
    match arguments.goal {
        arguments::Goal::Clear => (solve(board, Goal::Clear, &limits), false),
        arguments::Goal::Score => {
            let solution =
                score_in_time(board, &limits, &|| progress.elapsed().div_duration_f64(arguments.time));
            // Only a search that has seen every position ends before it is stopped.
            (solution, !stop())
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let verdict = match self.verdict {
            Verdict::Solvable => text::console::verdict_solvable(),
            Verdict::Unsolvable if self.score.is_none() => text::console::verdict_unsolvable_strip(),
            Verdict::Unsolvable => text::console::verdict_unsolvable_grid(),
            Verdict::Unknown => text::console::verdict_unknown(),
        };
        let moves = text::console::moves_line(self.moves.len(), text::plain(self.moves.join(" ")));
        write!(f, "{}\n{verdict}\n{moves}", self.board)?;
        self.score.map_or(Ok(()), |score| write!(f, "\n{}", text::console::score_line(score)))
    }
}
