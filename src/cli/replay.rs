//! `boxshift replay`.

use std::fmt;

use serde::Serialize;

use super::output::print;
use super::{Failure, arguments};
use crate::rules::{Board, Puzzle, Score, Standing, Status};

#[derive(Serialize)]
struct Answer {
    board: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<Score>,
    status: Status,
}

pub fn run(arguments: &arguments::Replay) -> Result<(), Failure> {
    let answer = match arguments.board.read()? {
        Board::Strip(board) => Answer { score: None, ..replay(board, &arguments.moves)? },
        Board::Grid(board) => replay(*board, &arguments.moves)?,
    };
    Ok(print(&answer, arguments.json)?)
}

/// One argument may hold several moves, as when a line is pasted in quotes.
fn replay(board: impl Puzzle, moves: &[String]) -> Result<Answer, Failure> {
    let mut standing = Standing::new(board);
    let words = moves.iter().flat_map(|text| text.split(|char: char| char == ',' || char.is_whitespace()));
    for (number, word) in (1..).zip(words.filter(|word| !word.is_empty())) {
        let played = word.parse().and_then(|at| standing.play(at));
        played.map_err(|refusal| {
            Failure::BadInput(format!("move {number}, {word:?}, is illegal: {refusal}"))
        })?;
    }
    Ok(Answer {
        board: standing.board.to_string(),
        score: Some(standing.score),
        status: standing.board.status(),
    })
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let status = match self.status {
            Status::Playing => "playing",
            Status::Won => "won",
            Status::Stuck => "stuck",
        };
        write!(f, "{}\nstatus: {status}", self.board)?;
        self.score.map_or(Ok(()), |score| write!(f, "\nscore: {score}"))
    }
}
