//! Splits lines into rows of fields.

use super::error::Place;
use super::lines::{Line, Span, is_padding};

/// What a field says, if it is a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Empty,
    Number(usize),
    /// In upper case.
    Letter(char),
}

impl Span {
    pub fn value(&self) -> Option<Value> {
        const EMPTY: [&str; 8] = ["", ".", "-", "_", "nan", "na", "null", "none"];
        if EMPTY.iter().any(|word| self.text.eq_ignore_ascii_case(word)) {
            return Some(Value::Empty);
        }
        if let [letter @ (b'a'..=b'z' | b'A'..=b'Z')] = self.text.as_bytes() {
            return Some(Value::Letter(letter.to_ascii_uppercase().into()));
        }
        // Programs that keep a board as floats write 2 as 2.0 or 2.000e+00.
        match self.text.replace('−', "-").parse::<f64>().ok()? {
            -1.0 => Some(Value::Empty),
            number => (number >= 0.0 && number.fract() == 0.0).then_some(Value::Number(number as usize)),
        }
    }

    pub fn number(&self) -> Option<usize> {
        match self.value() {
            Some(Value::Number(number)) => Some(number),
            _ => None,
        }
    }

    fn characters(&self) -> Vec<Self> {
        let character =
            |(column, char): (usize, char)| Self { text: char.into(), place: Place { column, ..self.place } };
        (self.place.column..).zip(self.text.chars()).map(character).collect()
    }
}

#[derive(Clone, Debug)]
pub struct Row {
    pub fields: Vec<Span>,
    pub place: Place,
    /// Whether something stands between its cells.
    pub is_spaced: bool,
    /// Whether a blank line, or the end of a line of several rows, comes before it.
    pub follows_break: bool,
}

impl Row {
    /// With commas, semicolons, tabs or bars between the fields, an empty one counts. With spaces it
    /// can't, and with nothing between them each character is a field.
    pub fn new(text: &Span) -> Self {
        let separates = |char| matches!(char, ',' | ';' | '\t' | '|');
        let text = without_row_label(text);
        let fields: Vec<_> = text.split(separates).iter().map(Span::trimmed).collect();
        let mut words = text.split(|char| separates(char) || is_padding(char));
        words.retain(|word| !word.text.is_empty());
        let is_delimited = fields.len() > 1 && !fields.iter().any(|field| field.text.contains(is_padding));
        let is_one_cell =
            |word: &Span| word.value().is_some() && !word.text.bytes().all(|byte| byte.is_ascii_digit());
        let (fields, is_spaced) = match &words[..] {
            [word] if word.text.len() > 1 && !(is_delimited && is_one_cell(word)) => {
                (word.characters(), false)
            }
            _ if is_delimited => (fields, true),
            _ => (words, true),
        };
        Self { fields, place: text.trimmed().place, is_spaced, follows_break: false }
    }

    /// Its fields up to the last that has any text.
    pub fn filled(&self) -> &[Span] {
        &self.fields
            [..self.fields.iter().rposition(|field| !field.text.is_empty()).map_or(0, |last| last + 1)]
    }
}

/// Removes a row's number where a mark sets it off, as in `3 | 0 1 2`, `3: 012` or `Row 3) 0 1 2`.
fn without_row_label(text: &Span) -> Span {
    let Some((label, rest)) = text.text.split_once(['|', ':', ')']) else {
        return text.clone();
    };
    let digits = label.trim().trim_start_matches(char::is_alphabetic).trim_start();
    let is_label = digits.bytes().all(|byte| byte.is_ascii_digit());
    // In `0|1|2` the bars are between cells.
    let has_more_bars = rest.trim_end().trim_end_matches('|').contains('|');
    let is_pair = rest.trim().len() == 1 && text.text.contains('|');
    if is_label && !has_more_bars && !is_pair { text.part(rest) } else { text.clone() }
}

/// A slash ends a row, as the end of a line does, unless it is that of `n/a`.
pub fn rows(lines: &[Line]) -> Vec<Row> {
    let (mut rows, mut follows_break) = (Vec::new(), false);
    for line in lines {
        let line = Line { text: line.text.replace("n/a", "nan").replace("N/A", "nan"), ..*line };
        let mut pieces = line.split(|char| char == '/');
        pieces.retain(|piece| !piece.is_blank());
        for piece in &pieces {
            rows.push(Row { follows_break: follows_break && !rows.is_empty(), ..Row::new(piece) });
            follows_break = false;
        }
        follows_break = pieces.len() != 1;
    }
    rows.retain(|row| !row.filled().is_empty());
    rows
}
