mod damage;
mod forms;
mod lists;
mod refusals;
mod titles;

use super::*;

fn read(text: impl AsRef<[u8]>) -> String {
    let reading = read_board(text.as_ref(), ReadOptions::default());
    reading.map_or_else(|error| error.to_string(), |reading| reading.board.to_string())
}

fn read_with(text: &str, options: ReadOptions) -> (String, Vec<Doubt>) {
    let Reading { board, notes } = read_board(text.as_bytes(), options).unwrap();
    (board.to_string(), notes.iter().map(|note| note.kind).collect())
}
