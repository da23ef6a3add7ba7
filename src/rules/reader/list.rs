//! Cuts a text that holds several boards into those boards.

use super::lines::{Line, Start};

/// The lines of `text` with their numbers, if it starts with two lines that are each a whole board.
pub fn board_list(text: &str) -> Option<Vec<(usize, &str)>> {
    text.trim().find('\n')?;
    let boards: Vec<_> = (1..).zip(text.lines()).filter(|(_, line)| !Line::new(line).is_blank()).collect();
    let is_board = |&(_, line): &(usize, &str)| match Line::new(line).start {
        Some(Start::Json) => serde_json::from_str::<serde_json::Value>(line).is_ok(),
        start => start.is_some(),
    };
    boards.get(..2)?.iter().all(is_board).then_some(boards)
}
