//! Boards in JSON: a list of rows, or an object with `board`.

use serde_json::Value;

use super::error::{Place, ReadError};
use super::lines::Span;
use super::table::Row;

pub enum Content {
    /// Board text, as Boxshift's own `--json` gives it.
    Text(String),
    Rows(Vec<Row>),
}

/// `None` if `text` is not meant as JSON. A title such as `[Level 1]` is not.
pub fn read(text: &str) -> Result<Option<Content>, ReadError> {
    let text = &without_comments(text);
    let mut start = text.chars().filter(|char| !char.is_whitespace());
    if !matches!(
        (start.next(), start.next()),
        (Some('{'), _) | (Some('['), Some('[' | ']' | '"' | '{' | '0'..='9'))
    ) {
        return Ok(None);
    }
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<Value>();
    let first = values
        .next()
        .ok_or(ReadError::Empty)?
        .map_err(|error| ReadError::Json { place: Place { line: error.line(), column: error.column() } })?;
    let (read, rest) = text.split_at(values.byte_offset());
    if let Some(gap) = rest.find(|char: char| !char.is_whitespace()) {
        let line = 1 + read.matches('\n').count() + rest[..gap].matches('\n').count();
        return Err(ReadError::SecondBoard { place: Place { line, column: 1 } });
    }
    content(first).map(Some)
}

/// Empties the lines that are a comment or a Markdown fence, so that the others keep their numbers.
fn without_comments(text: &str) -> String {
    let is_comment = |line: &str| ["#", "//", "```"].iter().any(|mark| line.trim_start().starts_with(mark));
    text.split('\n').map(|line| if is_comment(line) { "" } else { line }).collect::<Vec<_>>().join("\n")
}

/// Whether one line of a list is a whole board. A flat list may be one row of a larger board.
pub fn is_board(line: &str) -> bool {
    match serde_json::from_str(line) {
        Ok(Value::Array(rows)) => rows.iter().all(|row| row.is_array() || row.is_string()),
        Ok(value) => value.get("board").is_some(),
        Err(_) => false,
    }
}

fn content(value: Value) -> Result<Content, ReadError> {
    match value {
        Value::String(text) if !text.trim_start().starts_with(['{', '[']) => Ok(Content::Text(text)),
        Value::Object(mut object) => content(object.remove("board").ok_or(ReadError::JsonShape)?),
        Value::Array(cells) if cells.iter().any(Value::is_number) => {
            Ok(Content::Rows(vec![row(1, &Value::Array(cells))?]))
        }
        Value::Array(rows) => (1..)
            .zip(&rows)
            .map(|(line, value)| row(line, value))
            .collect::<Result<_, _>>()
            .map(Content::Rows),
        _ => Err(ReadError::JsonShape),
    }
}

/// A cell's place is its row and its column in the list, wherever it stands in the text.
fn row(line: usize, value: &Value) -> Result<Row, ReadError> {
    let span = |column, value: &Value| Span {
        text: value.as_str().map_or_else(|| value.to_string(), |text| text.trim().to_owned()),
        place: Place { line, column },
    };
    match value {
        Value::String(_) => Ok(Row::new(&span(1, value))),
        Value::Array(cells) => {
            let fields = (1..).zip(cells).map(|(column, cell)| span(column, cell)).collect();
            Ok(Row { fields, place: Place { line, column: 1 }, is_spaced: true, follows_break: false })
        }
        _ => Err(ReadError::JsonShape),
    }
}
