//! Reads a list of moves: their names, the JSON of `solve`, or `x y` pairs.

use super::rows::{is_digits, is_padding};
use crate::rules::{Cell, Puzzle};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MovesError {
    /// JSON that is broken, or is neither a list nor an object with `moves`.
    Json,
    /// The last `x` has no `y`.
    HalfAPair,
    /// A number that is beyond every board.
    FarPair { pair: usize },
}

/// The name of each move in `text`. Whether they are legal shows only when they are played.
pub fn move_names(text: &str, puzzle: Puzzle) -> Result<Vec<String>, MovesError> {
    let text = if text.trim_start().starts_with('{') { moves_of_json(text)? } else { moves_of_text(text) };
    let separates = |char| is_padding(char) || "()[]\"'".contains(char);
    let words: Vec<_> = text.split(separates).filter(|word| !word.is_empty()).collect();
    let numbers = match &words[..] {
        [x, y, rest @ ..] if x.eq_ignore_ascii_case("x") && y.eq_ignore_ascii_case("y") => rest,
        all => all,
    };
    if puzzle == Puzzle::Strip || !numbers.iter().all(|word| is_digits(word)) {
        return Ok(words.into_iter().map(str::to_owned).collect());
    }
    let cell = |(pair, words): (usize, &[&str])| match (words[0].parse(), words.get(1).map(|y| y.parse())) {
        (Ok(x), Some(Ok(y))) => Ok(Cell::new(x, y).to_string()),
        (_, None) => Err(MovesError::HalfAPair),
        _ => Err(MovesError::FarPair { pair }),
    };
    (1..).zip(numbers.chunks(2)).map(cell).collect()
}

fn moves_of_json(text: &str) -> Result<String, MovesError> {
    let answer: serde_json::Value = serde_json::from_str(text).map_err(|_| MovesError::Json)?;
    answer.get("moves").filter(|moves| moves.is_array()).map(ToString::to_string).ok_or(MovesError::Json)
}

/// What `solve` prints for people has its moves on the line that starts with `moves`.
fn moves_of_text(text: &str) -> String {
    let labeled = text.lines().find(|line| line.starts_with("moves")).and_then(|line| line.split_once(':'));
    let lines = labeled.map_or(text, |(_, moves)| moves).lines();
    lines.filter_map(|line| line.split('#').next()).collect::<Vec<_>>().join("\n")
}
