//! `boxshift replay`.

use std::fmt;

use serde::Serialize;

use super::output::print;
use super::{Failure, arguments};
use crate::rules::reader::move_names;
use crate::rules::{Grid, Puzzle, Score, Standing, Status};
use crate::text::{self, Text};

#[derive(Serialize)]
struct Answer {
    board: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<Score>,
    status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    left: Option<usize>,
}

pub fn run(arguments: &arguments::Replay) -> Result<(), Failure> {
    if arguments.board.is_standard_input()
        && arguments.moves_file.as_ref().is_some_and(|file| file.is_standard_input())
    {
        return Err(Failure::BadInput(text::console::both_from_standard_input()));
    }
    let mut standing = Standing::new(arguments.board.board(arguments.reading.into())?.board);
    let puzzle = standing.board.puzzle();
    for (number, name) in (1..).zip(names(arguments, puzzle)?) {
        let played = standing.board.read_move(&name).and_then(|at| standing.play(at));
        played.map_err(|error| {
            Failure::BadInput(text::console::illegal_move(number, Text::quote(name), error.into()))
        })?;
    }
    let score = (puzzle == Puzzle::Grid).then_some(standing.score);
    let left = standing.board.as_grid().map(Grid::squares_left);
    Ok(print(
        &Answer { board: standing.board.to_string(), score, status: standing.board.status(), left },
        arguments.json,
    )?)
}

/// One argument may hold several moves, as when a line is pasted in quotes.
fn names(arguments: &arguments::Replay, puzzle: Puzzle) -> Result<Vec<String>, Failure> {
    if let Some(file) = &arguments.moves_file {
        return move_names(&file.text()?, puzzle).map_err(|error| file.bad(error.into()));
    }
    let words =
        arguments.moves.iter().flat_map(|text| text.split(|char: char| char == ',' || char.is_whitespace()));
    Ok(words.filter(|word| !word.is_empty()).map(str::to_owned).collect())
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let status = match self.status {
            Status::Playing => "playing",
            Status::Won => "won",
            Status::Stuck => "stuck",
        };
        write!(f, "{}\n{}", self.board, text::console::status_line(text::plain(status)))?;
        self.score.map_or(Ok(()), |score| write!(f, "\n{}", text::console::score_line(score)))
    }
}
