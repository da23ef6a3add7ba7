//! Splits a line into rows of cells, and says what each cell stands for.

use super::{Pattern, pattern};

/// A row's label that is set off from its cells, as in `Row 3) 0 1 2`, `3 | 0 1 2` or `3 0112`.
static LABEL: Pattern = Pattern::new(|| {
    pattern(r"(?i)^ *(?:([a-z]* ?\d\d? *[:)])[^:]*|(\w\d? *\|)[^|]{3,}|(\d\d? ) *[\w.-]{3,} *)$")
});
/// The start of a list as programs print it, such as `[`, `(`, `board = [` or `array([`.
static LIST: Pattern = Pattern::new(|| pattern(r"^\s*(?:[a-z_.]+ *[=(] *\[|[\[\]()])"));

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    Empty,
    Digit(usize),
    /// In lower case.
    Letter(u8),
    Other,
}

pub fn value(cell: &str) -> Value {
    match cell.as_bytes() {
        [] | [b'.' | b'-' | b'_'] => Value::Empty,
        [digit @ b'0'..=b'9'] => Value::Digit((digit - b'0').into()),
        [letter] if is_letter(cell) => Value::Letter(letter.to_ascii_lowercase()),
        _ => longer_value(cell),
    }
}

/// Programs that keep a board as floats write 2 as 2.0, 2,00 or 2.000e+00.
fn longer_value(cell: &str) -> Value {
    match cell.replace(',', ".").parse::<f64>() {
        _ if ["nan", "na", "n/a", "null", "none"].contains(&&*cell.to_lowercase()) => Value::Empty,
        Ok(-1.0) => Value::Empty,
        Ok(number @ 0.0..10.0) if number.fract() == 0.0 && !is_digits(cell) => Value::Digit(number as usize),
        _ => Value::Other,
    }
}

pub fn is_letter(cell: &str) -> bool {
    matches!(cell.as_bytes(), [letter] if letter.is_ascii_alphabetic())
}

pub fn could_be_a_cell(char: char) -> bool {
    char.is_alphanumeric() || matches!(char, '.' | '-' | '_')
}

#[derive(Clone)]
pub struct Row<'a> {
    pub text: &'a str,
    pub cells: Vec<&'a str>,
}

impl<'a> Row<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text: text.trim(), cells: cells(text) }
    }

    /// Whether something stands between its cells.
    pub fn is_spaced(&self) -> bool {
        self.cells.iter().any(|cell| cell.chars().count() != 1) || !self.text.contains(&self.cells.concat())
    }

    /// Its cells that have any text.
    pub fn filled(&self) -> impl Iterator<Item = &'a str> {
        self.cells.iter().copied().filter(|cell| !cell.is_empty())
    }
}

/// A slash ends a row, as the end of a line does. So does a bracket in a printed list.
pub fn split(line: &str) -> Vec<Row<'_>> {
    let label = LABEL.captures(line).and_then(|groups| groups.iter().skip(1).flatten().next());
    let label = label.filter(|label| line[label.end()..].contains(could_be_a_cell));
    let rest = &line[label.map_or(0, |label| label.end())..];
    let slash_is_a_cell = rest.split([',', ';', '\t']).any(|cell| matches!(cell.trim(), "/" | "n/a" | "N/A"));
    let pieces: Vec<_> = match LIST.find(rest) {
        Some(start) => rest[start.end()..]
            .split(['[', ']', '(', ')'])
            .map(trim)
            .filter(|piece| !piece.starts_with("dtype="))
            .collect(),
        None => rest.split(|char| char == '/' && !slash_is_a_cell).collect(),
    };
    let mut rows: Vec<_> = pieces.into_iter().filter(|piece| !trim(piece).is_empty()).map(Row::new).collect();
    rows.retain(|row| row.filled().next().is_some());
    if let (Some(label), Some(row)) = (label, rows.first_mut()) {
        row.cells.insert(0, label.as_str());
        row.text = line.trim();
    }
    rows
}

/// The strongest separator in `text` parts its cells, so a comma beside another is a decimal comma. With none,
/// each word is a cell, or each character of the only word.
fn cells(mut text: &str) -> Vec<&str> {
    for separator in *b";\t|," {
        if text.as_bytes().contains(&separator) {
            let fields = csv_fields(text, separator);
            match fields.iter().filter(|field| !field.is_empty()).collect::<Vec<_>>()[..] {
                // A spreadsheet may hold a whole line in one field.
                [&only] if value(only) == Value::Other => text = trim(only),
                _ => return fields,
            }
        }
    }
    match text.split_whitespace().map(unquote).collect::<Vec<_>>()[..] {
        [word] => word.char_indices().map(|(at, char)| &word[at..at + char.len_utf8()]).collect(),
        ref words => words.to_vec(),
    }
}

/// Each field is looked up in `text` again, so that it keeps its place.
fn csv_fields(text: &str, separator: u8) -> Vec<&str> {
    let (mut csv, mut end) = (csv::ReaderBuilder::new(), 0);
    csv.has_headers(false).delimiter(separator).quoting(text.matches('"').count().is_multiple_of(2));
    let record = csv.from_reader(text.as_bytes()).records().next();
    let in_text = |field: &str| {
        end += text[end..].find(field)? + field.len();
        Some(unquote(&text[end - field.len()..end]))
    };
    record.iter().flatten().flatten().map(str::trim).map(in_text).map(|field| field.unwrap_or(text)).collect()
}

pub fn unquote(text: &str) -> &str {
    ['"', '\''].iter().find_map(|&quote| text.strip_prefix(quote)?.strip_suffix(quote)).unwrap_or(text)
}

pub fn is_padding(char: char) -> bool {
    char.is_whitespace() || matches!(char, ',' | ';' | '|')
}

pub fn trim(text: &str) -> &str {
    text.trim_matches(is_padding)
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
