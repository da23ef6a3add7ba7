//! Trims off the size, the headings and the row labels that stand around a board.
//!
//! Only what can't be squares is removed. What could be either stays, and both get a note.

use std::ops::Range;

use super::rows::{self, Row, Value, value};
use super::{Doubt, Fault, Pattern, Read, Reader, cells, pattern};
use crate::rules::Color;

/// Up to four numbers, such as `15 15 5`, `15x15` or `15`.
static SIZE: Pattern = Pattern::new(|| pattern(r"^[1-9]\d?([\s,;xX×*]+[1-9]\d?){0,3}$"));

pub fn is_margin(row: &Row) -> bool {
    is_size(row) || are_in_sequence(&column_names(row))
}

pub fn trim(reader: &mut Reader, rows: &mut Vec<Row>) -> Read<()> {
    drop_blank_columns(rows);
    take_size(reader, rows)?;
    drop_blank_columns(rows);
    let has_corner = take_heading(reader, rows);
    take_labels(reader, rows, has_corner);
    drop_blank_columns(rows);
    Ok(())
}

/// Removes a first or last row that counts the columns. Returns whether it left a corner for row labels.
fn take_heading(reader: &mut Reader, rows: &mut Vec<Row>) -> bool {
    let edge = [0, rows.len() - 1].into_iter().find(|&edge| are_in_sequence(&column_names(&rows[edge])));
    let Some(edge) = edge.filter(|_| rows.len() > 1) else { return false };
    let (heading, others) = (&rows[edge], if edge == 0 { &rows[1..] } else { &rows[..edge] });
    let (names, width) = (column_names(heading).len(), others[0].cells.len());
    let has_corner = names + 1 == width && has_labels(others);
    if has_corner || names == width && !are_squares(reader, rows) {
        reader.note(rows.remove(edge).text, Doubt::LineLeftOut);
    } else if heading.is_spaced() && names == width && width > 2 {
        reader.note(heading.text, Doubt::MaybeHeading);
    }
    has_corner
}

fn take_labels(reader: &mut Reader, rows: &mut [Row], has_corner: bool) {
    if !has_labels(rows) {
        return;
    }
    if has_corner || !are_squares(reader, rows) {
        reader.note(rows[0].cells[0], Doubt::RowLabelsLeftOut);
        rows.iter_mut().for_each(|row| _ = row.cells.remove(0));
    } else if rows.len() > 2 {
        reader.note(rows[0].text, Doubt::MaybeRowNumbers);
    }
}

/// Whether the first column numbers or names the rows. The label of a single row must end in a mark, as `1:` does.
fn has_labels(rows: &[Row]) -> bool {
    let column: Vec<_> =
        rows.iter().filter(|row| row.cells.len() > 1 && row.is_spaced()).map(|row| row.cells[0]).collect();
    let is_name = |name: &&str| match rows {
        [_] => name.ends_with([':', ')', '|']),
        _ => name.starts_with(char::is_alphabetic) && value(name) == Value::Other,
    };
    column.len() == rows.len() && (are_in_sequence(&column) || column.iter().all(is_name))
}

/// A word in the corner, such as `row`, names no column.
fn column_names<'a>(row: &Row<'a>) -> Vec<&'a str> {
    row.filled().skip_while(|name| name.len() > 1 && name.chars().all(char::is_alphabetic)).collect()
}

/// Whether two or more `names` count from 0, 1 or A, or down to those. So do `V1`, `V2` and `V3`.
fn are_in_sequence(names: &[&str]) -> bool {
    let stem = |name: &str| name.replace(char::is_numeric, "");
    let number = |name: &&str| match value(name) {
        Value::Letter(letter) => Some(letter.into()),
        _ if stem(name) != stem(names[0]) => None,
        _ => name.trim_matches(|char: char| !char.is_numeric()).parse().ok(),
    };
    let numbers: Vec<usize> = names.iter().map_while(number).collect();
    let is_run = |run: Range<usize>| run.clone().eq(numbers.clone()) || run.rev().eq(numbers.clone());
    names.len() > 1 && [0, 1, b'a'.into()].into_iter().any(|first| is_run(first..first + names.len()))
}

/// Whether every cell can be a square. Colors are lettered from A to F, or by initials such as R, G and B. So
/// an A together with a letter after F shows that some letters are labels.
fn are_squares(reader: &Reader, rows: &[Row]) -> bool {
    let mixes_letters = matches!(cells::letters(rows)[..], [Value::Letter(b'a'), .., Value::Letter(b'g'..)]);
    !mixes_letters && cells::colors(reader, rows, Color::ALL.len(), false).is_ok()
}

fn drop_blank_columns(rows: &mut [Row]) {
    let left = rows.iter().filter_map(|row| row.cells.iter().position(|cell| !cell.is_empty())).min();
    let right = rows.iter().filter_map(|row| row.cells.iter().rposition(|cell| !cell.is_empty())).max();
    let (left, end) = (left.unwrap_or(0), right.map_or(0, |last| last + 1));
    rows.iter_mut().for_each(|row| row.cells = row.cells.iter().copied().take(end).skip(left).collect());
}

fn is_size(row: &Row) -> bool {
    SIZE.is_match(rows::trim(row.text))
}

/// The size may take several lines, give the width or the height first, and have other numbers beside it.
fn take_size(reader: &mut Reader, rows: &mut Vec<Row>) -> Read<()> {
    let width = rows.last().ok_or(Fault::Empty)?.cells.len();
    let odd_lines = rows.iter().take_while(|row| is_size(row) && row.cells.len() != width).count();
    let (size, board) = rows.split_at(odd_lines.max(is_size(&rows[0]).into()));
    let words = size.iter().flat_map(|row| row.text.split(|char: char| !char.is_ascii_digit()));
    let (numbers, height) = (words.flat_map(str::parse).collect::<Vec<usize>>(), board.len());
    let is_right = numbers.windows(2).any(|pair| pair == [width, height] || pair == [height, width]);
    // One number is a square board's side or a board's own number, unless it is nearly a row.
    let is_one_number = numbers.len() == 1 && rows[0].cells.len() * 2 < width;
    // It takes two rows below to show that a line's length is the odd one.
    let is_no_row = odd_lines > 0 && height > 1 || !are_squares(reader, rows);
    if is_right && is_no_row || is_one_number {
        rows.drain(..size.len()).for_each(|row| reader.note(row.text, Doubt::LineLeftOut));
    } else if is_right {
        reader.note(rows[0].text, Doubt::MaybeHeading);
    } else if odd_lines > 0 && !are_squares(reader, size) && !are_in_sequence(&rows[0].cells) {
        return Err(reader.at(rows[0].text, Fault::WrongSize { width, height }));
    }
    Ok(())
}
