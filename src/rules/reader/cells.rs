//! Reads rows of cells as a board.

use super::lines::{Line, Start};
use super::rows::{Row, Value, is_digits, is_letter, value};
use super::{Doubt, Fault, Read, Reader, twists};
use crate::rules::{Board, Cell, Color, Grid, GroupRule, Rows, Shape, Status, Strip};

type Colors = Vec<Option<Color>>;

pub fn cells<'a>(rows: &[Row<'a>]) -> impl Iterator<Item = &'a str> {
    rows.iter().flat_map(|row| row.cells.iter().copied())
}

/// The different letters in order, if the colors are letters. One letter among digits is a slip.
pub fn letters(rows: &[Row]) -> Vec<Value> {
    let mut letters: Vec<_> = cells(rows).filter(|cell| is_letter(cell)).map(value).collect();
    let digits =
        cells(rows).filter(|cell| matches!(value(cell), Value::Digit(_))).take(letters.len()).count();
    let are_most = letters.len() > digits;
    letters.sort();
    letters.dedup();
    if are_most && (digits == 0 || letters.len() > 1) { letters } else { Vec::new() }
}

/// The color of each cell, of `count` colors at most. With 0 as the empty cell, six colors count from 1.
pub fn colors(reader: &Reader, rows: &[Row], count: usize, zero_is_empty: bool) -> Read<Colors> {
    // In `0120120 mine` the word is the fault, and not the digits.
    if let Some(word) =
        cells(rows).find(|cell| cell.len() > 1 && !is_digits(cell) && value(cell) == Value::Other)
    {
        return Err(reader.at(word, Fault::NotACell));
    }
    let letters = letters(rows);
    let first = usize::from(zero_is_empty && cells(rows).any(|cell| value(cell) == Value::Digit(count)));
    let out_of_range = Fault::ColorOutOfRange { highest: count - 1 + first };
    let color = |index: usize, fault| Color::ALL[..count].get(index).map(|&color| Some(color)).ok_or(fault);
    let read = |cell: Value| match (cell, letters.binary_search(&cell)) {
        (Value::Empty, _) => Ok(None),
        (Value::Digit(0), _) if zero_is_empty => Ok(None),
        (Value::Digit(digit), _) if letters.is_empty() => color(digit - first, out_of_range),
        (_, Ok(index)) => color(index, Fault::TooManyLetters { found: letters.len() }),
        _ => Err(Fault::NotACell),
    };
    cells(rows).map(|cell| read(value(cell)).map_err(|fault| reader.at(cell, fault))).collect()
}

pub fn strip(reader: &Reader, rows: &[Row], twists: &[&str]) -> Read<Board> {
    let layout = if rows.len() > 1 { Rows::Two } else { Rows::One };
    let rules = twists::read(reader, layout, twists)?;
    let boxes = colors(reader, rows, rules.colors.get(), false)?;
    if let Some(third) = rows.get(2) {
        Err(reader.at(third.text, Fault::StripRows))
    } else if let Some(row) = rows.iter().find(|row| row.cells.len() != layout.width()) {
        Err(reader.at(row.text, Fault::StripLength { found: row.cells.len() }))
    } else if let Some(empty) = cells(rows).find(|cell| value(cell) == Value::Empty) {
        Err(reader.at(empty, Fault::EmptyBox))
    } else {
        Ok(Board::Strip(Strip::new(rules, boxes.into_iter().flatten().collect())))
    }
}

pub fn grid(reader: &Reader, rows: &[Row], rule: GroupRule, zero_is_empty: bool) -> Read<Grid> {
    grid_of(reader, rows, rule, &colors(reader, rows, Color::ALL.len(), zero_is_empty)?)
}

/// `colors` has one for each cell of `rows`.
pub fn grid_of(reader: &Reader, rows: &[Row], rule: GroupRule, colors: &Colors) -> Read<Grid> {
    let (width, height) = (rows.first().ok_or(Fault::Empty)?.cells.len(), rows.len());
    if let Some((row, odd)) = (1..).zip(rows).find(|(_, row)| row.cells.len() != width) {
        return Err(reader.at(odd.text, Fault::Ragged { row, found: odd.cells.len(), expected: width }));
    }
    let too_large = || reader.at(rows[0].text, Fault::Size { width, height });
    let shape = Shape::new(width, height, rule).ok_or_else(too_large)?;
    let from_top = |cell: Cell| height - 1 - usize::from(cell.row);
    Grid::new(shape, |cell| colors[from_top(cell) * width + usize::from(cell.column)]).map_err(|cell| {
        let column = cell.column.into();
        let fault = if cell.row == 0 { Fault::EmptyColumn { column } } else { Fault::AboveHole(cell) };
        reader.at(rows[from_top(cell)].cells[column], fault)
    })
}

/// Without a prefix, one row of seven is a strip, and all else is a grid. What is left open gets a note.
pub fn unlabeled(reader: &mut Reader, rows: &[Row]) -> Read<Board> {
    if let [row] = rows {
        refuse_word(reader, row)?;
        if row.cells.len() == Rows::One.width() {
            return strip(reader, rows, &[]);
        }
    }
    let (rule, zero_is_empty) = (reader.options.group, reader.options.zero_is_empty);
    let colors = colors(reader, rows, Color::ALL.len(), zero_is_empty)?;
    let board = grid_of(reader, rows, rule.unwrap_or(GroupRule::Threes), &colors)?;
    second_board(reader, rows).inspect(|row| reader.note(row.text, Doubt::MaybeTwoBoards));
    let not_zero = grid(reader, rows, GroupRule::Threes, true).map_or(0, |other| other.squares_left());
    if board.squares_left() == board.shape().area() && (1..board.squares_left()).contains(&not_zero) {
        reader.notes.push(Doubt::ZeroIsAColor.into());
    }
    // One pair among larger groups is usual on any board. More, or only a pair, point to classic rules.
    let groups = grid_of(reader, rows, GroupRule::Classic, &colors)?.groups();
    let pairs = groups.iter().filter(|(_, group)| group.size() == 2).count();
    if rule.is_none() && pairs > usize::from(board.status() != Status::Stuck) {
        reader.notes.push(Doubt::GroupsOfThree.into());
    }
    Ok(Board::Grid(board))
}

/// Letters can be colors, but a stray word is no board.
fn refuse_word(reader: &Reader, row: &Row) -> Read<()> {
    let Some(letter) = row.filled().find(|cell| is_letter(cell) && !row.is_spaced()) else { return Ok(()) };
    let is_a_word = |text: &str| text.len() > 1 && text.chars().all(char::is_alphabetic);
    let has_known_prefix = matches!(Line::new(row.text).start, Some(Start::Strip | Start::Grid(_)));
    Err(match row.text.split_once(':') {
        Some((prefix, _)) if is_a_word(prefix) && !has_known_prefix => {
            reader.at(prefix, Fault::UnknownPrefix)
        }
        _ if is_a_word(row.text) => reader.at(row.text, Fault::Word),
        _ => reader.at(letter, Fault::NotACell),
    })
}

/// The row after a wider gap than others have, or the second of lines that could each be a strip.
fn second_board<'r>(reader: &Reader, rows: &'r [Row]) -> Option<&'r Row<'r>> {
    let gap = |pair: &[Row]| reader.place(pair[1].text).line - reader.place(pair[0].text).line;
    let least = rows.windows(2).map(gap).min()?;
    let is_a_strip = |row: &[Row]| !row[0].is_spaced() && strip(reader, row, &[]).is_ok();
    let are_strips = least > 0 && rows.chunks(1).all(is_a_strip);
    rows.windows(2).find(|pair| gap(pair) > least || are_strips)?.last()
}

/// Cuts one list of all cells into rows, for a size that was given beside it.
pub fn cut<'a>(reader: &Reader, all: Row<'a>, width: usize, height: usize) -> Read<Vec<Row<'a>>> {
    if all.cells.is_empty() || width.checked_mul(height) != Some(all.cells.len()) {
        return Err(reader.at(all.text, Fault::CellCount { width, height, found: all.cells.len() }));
    }
    Ok(all.cells.chunks(width).map(|row| Row { text: all.text, cells: row.to_vec() }).collect())
}
