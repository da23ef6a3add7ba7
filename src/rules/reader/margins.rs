//! Trims off what people and programs put around a board.
//!
//! Only what cannot be squares is removed. What could be either stays, and [`super::doubts`] says so.

use super::error::ReadError;
use super::lines::{Line, Span};
use super::table::{self, Row, Value};
use crate::rules::Color;

/// At least one row. All have the same number of fields, unless the text is ragged.
pub fn trim(mut lines: Vec<Line>) -> Result<Vec<Row>, ReadError> {
    apply_separator_line(&mut lines);
    let mut above = take_words(&mut lines);
    let mut rows = table::rows(&lines);
    drop_row_numbers_before_words(&mut rows);
    drop_blank_columns(&mut rows);
    above.extend(take_size_lines(&mut rows)?);
    drop_blank_columns(&mut rows);
    above.extend(take_headings(&mut rows));
    drop_row_labels(&mut rows, above.last());
    drop_blank_columns(&mut rows);
    if rows.is_empty() { Err(ReadError::Empty) } else { Ok(rows) }
}

/// Excel's `sep=;` names the separator.
fn apply_separator_line(lines: &mut Vec<Line>) {
    let first = lines.first().map(|line| line.text.trim_matches('"').to_lowercase());
    if let Some(separator) = first.and_then(|line| line.strip_prefix("sep=")?.chars().next()) {
        lines.remove(0);
        lines.iter_mut().for_each(|line| line.text = line.text.replace(separator, ","));
    }
}

fn count(row: &Row, is_wanted: impl Fn(Option<Value>) -> bool) -> usize {
    row.fields.iter().filter(|field| !field.text.is_empty() && is_wanted(field.value())).count()
}

fn numbers(row: &Row) -> usize {
    count(row, |value| matches!(value, Some(Value::Number(_))))
}

fn letters(row: &Row) -> usize {
    count(row, |value| matches!(value, Some(Value::Letter(_))))
}

/// Removes titles, headings and notes from above and below, and returns those from above.
fn take_words(lines: &mut Vec<Line>) -> Vec<Row> {
    lines.retain(|line| !is_rule(line));
    let rows = table::rows(lines);
    // The row in the middle of those that are mostly cells shows what the board's rows are like.
    let is_cells = |row: &&Row| 2 * count(row, |value| value.is_none()) < row.filled().len();
    let mut candidates: Vec<_> = rows.iter().filter(is_cells).collect();
    if candidates.iter().filter(|row| letters(row) == 0).count() > 1 {
        candidates.retain(|row| letters(row) < numbers(row) || letters(row) == 0);
    }
    let Some(model) = candidates.get(candidates.len() / 2) else {
        return Vec::new();
    };
    let is_board = |line: &Line| !line.is_blank() && !is_words(line, model);
    let (Some(first), Some(last)) = (lines.iter().position(is_board), lines.iter().rposition(is_board))
    else {
        return Vec::new();
    };
    lines.truncate(last + 1);
    lines.drain(..first).filter(|line| !line.is_blank()).map(|line| Row::new(&line)).collect()
}

/// A line that is drawn, such as `+-----+` or `|---|---|`, or a Markdown fence. Plain dashes are empty cells.
fn is_rule(line: &Line) -> bool {
    let is_drawn = line.text.chars().all(|char| "-=+|: ".contains(char));
    line.text.starts_with("```")
        || is_drawn && (line.text.contains(['=', '+']) || line.text.contains("--") && line.text.contains('|'))
}

/// A row with a slip in it is no title, or it would be dropped without a word.
fn is_words(line: &Line, model: &Row) -> bool {
    let row = Row::new(line);
    let (width, is_lettered) = (row.filled().len(), letters(model) > numbers(model));
    let is_as_wide = row.fields.len() == model.fields.len() || width == model.filled().len();
    let has_letters = line.text.contains(char::is_alphabetic);
    if is_lettered {
        let others = count(&row, |value| value.is_none());
        let is_capitalized = line.text.contains(char::is_lowercase) && line.text.contains(char::is_uppercase);
        let is_cells = table::rows(std::slice::from_ref(line))
            .iter()
            .all(|row| count(row, |value| value.is_none()) == 0);
        has_letters
            && (!is_cells && (!is_as_wide || 2 * others > width)
                || is_capitalized && !row.is_spaced && !is_as_wide)
    } else {
        let cells = count(&row, |value| matches!(value, Some(Value::Number(_) | Value::Empty)));
        let is_date = line
            .text
            .split(|char: char| !char.is_ascii_digit())
            .any(|year| year.starts_with("20") && year.len() == 4)
            && line.text.contains(['-', '/', '.'])
            && line.text.contains(['6', '7', '8', '9']);
        let has_word = line.text.split(|char: char| !char.is_alphabetic()).any(|word| word.len() > 1);
        is_date
            || has_letters
                && (cells == 0 || has_word && !(is_as_wide && 2 * cells >= width) && cells + 1 < width.max(3))
    }
}

/// In `3 0112` the 3 can only be the row's number.
fn drop_row_numbers_before_words(rows: &mut [Row]) {
    let is_pair = |row: &Row| matches!(row.filled(), [_, word] if word.text.len() > 2);
    let first_pair = rows.iter().position(is_pair).unwrap_or_default();
    let rows = &mut rows[first_pair..];
    if rows.len() > 1
        && rows.iter().all(is_pair)
        && counts_on(rows.iter().map(|row| &row.fields[0])).is_some()
    {
        rows.iter_mut().for_each(|row| *row = Row::new(&row.fields[1]));
    }
}

/// Gives every row the width of the widest, as far as it has empty fields to do that with.
fn drop_blank_columns(rows: &mut [Row]) {
    let blanks = |row: &Row| row.fields.iter().take_while(|field| field.text.is_empty()).count();
    let left = rows.iter().map(blanks).min().unwrap_or_default();
    let right = rows.iter().map(|row| row.filled().len()).max().unwrap_or_default();
    for row in rows {
        row.fields.truncate(right);
        row.fields.drain(..left);
    }
}

/// The numbers of a line such as `15 15 5`, `15x15` or `15`.
pub fn size_numbers(row: &Row) -> Option<Vec<usize>> {
    let text = row.filled().iter().map(|field| field.text.as_str()).collect::<Vec<_>>();
    let text = text.join(if row.is_spaced { " " } else { "" }).to_lowercase();
    let words = text.split([' ', 'x', '×', '*']).filter(|word| !word.is_empty());
    let numbers: Option<Vec<usize>> =
        words.map(|word| word.parse().ok().filter(|_| !word.starts_with('0'))).collect();
    numbers.filter(|numbers| (1..=4).contains(&numbers.len()))
}

/// Whether `numbers` start with the size of `rows`, in either order.
pub fn is_size_of(numbers: &[usize], rows: &[Row]) -> bool {
    let (width, height) = (rows.iter().map(|row| row.filled().len()).max().unwrap_or_default(), rows.len());
    match *numbers {
        [side] => (side, side) == (width, height),
        [a, b, ..] => (a, b) == (width, height) || (b, a) == (width, height),
        [] => false,
    }
}

/// Removes up to three lines that give the board's size, and cannot be rows of it.
fn take_size_lines(rows: &mut Vec<Row>) -> Result<Vec<Row>, ReadError> {
    let mut numbers = Vec::new();
    for taken in 1..rows.len().min(4) {
        let (line, rest) = (&rows[taken - 1], &rows[taken..]);
        let is_color = |field: &Span| field.value().is_some() && field.number() < Some(Color::ALL.len());
        let is_lettered = letters(&rest[0]) > 0;
        let could_be_row =
            line.fields.len() == rows[rows.len() - 1].fields.len() && line.fields.iter().all(is_color);
        match size_numbers(line)
            .filter(|_| is_lettered || !could_be_row || line.filled().len() < line.fields.len())
        {
            Some(more) => numbers.extend(more),
            None => break,
        }
        if is_size_of(&numbers, rest) && (!could_be_row || is_lettered) {
            return Ok(rows.drain(..taken).collect());
        }
    }
    let is_too_large = |&number: &usize| number >= Color::ALL.len();
    match &rows[..] {
        [first, rest @ .., last]
            if numbers.len() > 1
                && numbers.iter().any(is_too_large)
                && first.fields.len() < last.fields.len() =>
        {
            Err(ReadError::WrongSizeLine {
                place: first.place,
                width: last.fields.len(),
                height: rest.len() + 1,
            })
        }
        _ => Ok(Vec::new()),
    }
}

/// The highest of `fields`, if they count up from 0 or 1 or down to those, or go through the alphabet.
pub fn counts_on<'a>(fields: impl Iterator<Item = &'a Span>) -> Option<Value> {
    let mut values: Vec<_> = fields.map(Span::value).collect::<Option<_>>()?;
    let rank = |value: &Value| match *value {
        Value::Number(number) => Some(number),
        Value::Letter(letter) => Some(letter as usize - 'A' as usize + 1),
        Value::Empty => None,
    };
    if values.first().map(rank) > values.last().map(rank) {
        values.reverse();
    }
    let first = rank(values.first()?).filter(|&first| first <= 1)?;
    let is_alike = |value: &Value| std::mem::discriminant(value) == std::mem::discriminant(&values[0]);
    let counts =
        (first..).zip(&values).all(|(expected, value)| is_alike(value) && rank(value) == Some(expected));
    values.last().copied().filter(|_| counts && values.len() > 1)
}

/// Whether labels that go up to `highest` can't be colors beside those of `rows`.
fn is_no_color(highest: Value, rows: &[Row]) -> bool {
    let has_letters = rows.iter().any(|row| letters(row) > 1);
    let is_used = |letter| {
        rows.iter().flat_map(|row| &row.fields).any(|field| field.value() == Some(Value::Letter(letter)))
    };
    match highest {
        Value::Number(number) => has_letters || number >= Color::ALL.len(),
        // Colors that are lettered from A use no later letter, and colors by their initials no A.
        Value::Letter(last) => !has_letters || last > 'F' || !is_used('A') && ('G'..='Z').any(is_used),
        Value::Empty => false,
    }
}

/// Removes a first or last row that numbers or letters the columns.
fn take_headings(rows: &mut Vec<Row>) -> Option<Row> {
    let is_heading = |row: &Row, others: &[Row]| {
        let labels = row.fields.iter().filter(|field| !field.text.is_empty());
        let leaves_corner = labels.clone().count() + 1 == others[0].fields.len() && has_row_numbers(others);
        counts_on(labels).is_some_and(|highest| leaves_corner || is_no_color(highest, others))
    };
    match &rows[..] {
        [first, others @ ..] if !others.is_empty() && is_heading(first, others) => Some(rows.remove(0)),
        [others @ .., last] if !others.is_empty() && is_heading(last, others) => rows.pop(),
        _ => None,
    }
}

pub fn has_row_numbers(rows: &[Row]) -> bool {
    rows.iter().all(|row| row.is_spaced && row.fields.len() > 1)
        && counts_on(rows.iter().map(|row| &row.fields[0])).is_some()
}

/// Removes a first column of names, or of numbers that `heading` or their size shows to be no colors.
fn drop_row_labels(rows: &mut [Row], heading: Option<&Row>) {
    if rows.is_empty() || !rows.iter().all(|row| row.is_spaced && row.fields.len() > 1) {
        return;
    }
    let rest: Vec<_> =
        rows.iter().map(|row| Row { fields: row.fields[1..].to_vec(), ..row.clone() }).collect();
    let is_name =
        |row: &Row| row.fields[0].value().is_none() && row.fields[0].text.starts_with(char::is_alphabetic);
    let leaves_corner = heading.is_some_and(|heading| {
        const NAMES: [&str; 8] = ["", "row", "rows", "index", "id", "y", "n", "no"];
        let corner = heading.fields.first().map(|corner| corner.text.to_lowercase());
        let (labels, width) = (heading.filled().len(), rows[0].fields.len());
        labels == width && corner.is_some_and(|corner| NAMES.contains(&corner.as_str()))
            || labels + 1 == width && heading.is_spaced && counts_on(heading.filled().iter()).is_some()
    });
    let numbered = counts_on(rows.iter().map(|row| &row.fields[0]));
    if rows.len() > 1 && rows.iter().all(is_name)
        || numbered.is_some_and(|highest| leaves_corner || is_no_color(highest, &rest))
    {
        rows.clone_from_slice(&rest);
    }
}
