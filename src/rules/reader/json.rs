//! Boards in JSON: a list of rows, or an object with `board`.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::lines::{Line, around, decode};
use super::rows::{Row, unquote};
use super::{Doubt, Fault, Pattern, Read, Reader, cells, pattern, table};
use crate::rules::{Board, Rows};

/// Other programs print their lists a row on each line too, but not quite as JSON.
static PRINTED: Pattern = Pattern::new(|| pattern(r"^\[\s*\[.*\]"));

pub fn read(reader: &mut Reader, lines: &[Line]) -> Read<Board> {
    let text = around(reader.text, lines[0].whole).1;
    let is_comment = |line: &str| line.trim_start().starts_with(['#', '/']);
    let json = match <&RawValue>::deserialize(&mut serde_json::Deserializer::from_str(text)) {
        Ok(json) => json.get(),
        Err(_) if PRINTED.is_match(text) => return table::read(reader, lines),
        Err(_) if text.lines().any(is_comment) => {
            let lines: Vec<_> = text.lines().map(|line| if is_comment(line) { "" } else { line }).collect();
            return read_inner(reader, text, &lines.join("\n"));
        }
        Err(error) => {
            let line = text.lines().take(error.line()).last().unwrap_or(text);
            return Err(reader.at(line.get(error.column().saturating_sub(1)..).unwrap_or(line), Fault::Json));
        }
    };
    text[json.len()..].lines().for_each(|line| reader.leave_out(&Line::new(line)));
    let keys: BTreeMap<String, &RawValue> = serde_json::from_str(json).unwrap_or_default();
    let board = keys.get("board").map_or(json, |board| board.get());
    let number = |names: &[&str]| {
        let (_, number) = keys.iter().find(|(key, _)| names.contains(&&*key.to_lowercase()))?;
        unquote(number.get()).trim_end_matches(".0").parse().ok()
    };
    let (width, height) = (number(&["width", "columns", "cols", "w"]), number(&["height", "rows", "h"]));
    let is_a_row = |item: &&str| item.starts_with(['[', '"']) && unquote(item).len() > 1;
    let mut rows = match (items(board), serde_json::from_str::<String>(board)) {
        (Some(items), _) if items.iter().any(is_a_row) => items.into_iter().map(row).collect(),
        (_, Ok(text)) if width.is_none() || !text.chars().all(char::is_alphanumeric) => {
            return read_inner(reader, board, &decode(text.as_bytes()));
        }
        _ if board.contains('{') || !board.starts_with(['[', '"']) => {
            return Err(reader.at(board, Fault::JsonShape));
        }
        _ => vec![row(board)],
    };
    let size = (rows[0].cells.len(), rows.len());
    // All cells may be in one list or string, with the size beside it.
    if let ([all], Some(width @ 1..)) = (&rows[..], width.or(number(&["size"]))) {
        rows = cells::cut(reader, all.clone(), width, height.unwrap_or(all.cells.len().div_ceil(width)))?;
    } else if (width.unwrap_or(size.0), height.unwrap_or(size.1)) != size {
        return Err(reader.at(json, Fault::WrongSize { width: size.0, height: size.1 }));
    } else if size.1 == 1 && size.0 > Rows::One.width() && !board.starts_with("[[") {
        reader.note(board, Doubt::OneRow);
    }
    cells::unlabeled(reader, &rows)
}

/// Reads `text`, which was made from `part` of the reader's own.
fn read_inner(reader: &mut Reader, part: &str, text: &str) -> Read<Board> {
    let first_line = reader.place(part).line;
    let reading = Reader { text, first_line, notes: Vec::new(), ..*reader }.read_only_board()?;
    reader.notes.extend(reading.notes);
    Ok(reading.board)
}

fn items(json: &str) -> Option<Vec<&str>> {
    Some(serde_json::from_str::<Vec<&RawValue>>(json).ok()?.into_iter().map(RawValue::get).collect())
}

/// A list of cells, or a string of them.
fn row(json: &str) -> Row<'_> {
    let list = items(json).map(|cells| Row { text: json, cells: cells.into_iter().map(unquote).collect() });
    list.unwrap_or_else(|| Row::new(unquote(json)))
}
