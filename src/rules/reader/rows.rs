//! Boxshift's own forms: rows of one character a cell.

use super::error::{Place, ReadError, excerpt};
use super::lines::{Sign, take_prefix, words};
use crate::rules::{Board, Cell, Color, Grid, GroupRule, Shape, Strip};

/// One cell as it was written.
#[derive(Clone, Copy)]
pub struct Entry {
    pub color: Option<Color>,
    pub place: Place,
}

/// Text with no prefix: one row of seven is a strip, and all else is a grid.
pub fn unlabeled(signs: &[Sign]) -> Result<Board, ReadError> {
    match &rows(signs, &Color::ALL)?[..] {
        [row] if row.len() == Strip::LEN => strip(signs),
        _ => grid(signs, GroupRule::Threes),
    }
}

pub fn strip(signs: &[Sign]) -> Result<Board, ReadError> {
    let rows = rows(signs, &Strip::COLORS)?;
    if let Some(second) = rows.get(1) {
        return Err(ReadError::StripRows { place: second[0].place });
    }
    let row = &rows[0];
    if row.len() != Strip::LEN {
        return Err(ReadError::StripLength { place: row[0].place, found: row.len() });
    }
    let number = row.iter().try_fold(0, |number, entry| {
        let color = entry.color.ok_or(ReadError::EmptyBox { place: entry.place })?;
        Ok(number * 3 + color.index() as u32)
    })?;
    Ok(Board::Strip(Strip::numbered(number)))
}

pub fn grid(signs: &[Sign], rule: GroupRule) -> Result<Board, ReadError> {
    let rows = rows(signs, &Color::ALL)?;
    let width = rows[0].len();
    if let Some((row, entries)) = (1..).zip(&rows).find(|(_, row)| row.len() != width) {
        return Err(ReadError::Ragged {
            place: entries[0].place,
            row,
            found: entries.len(),
            expected: width,
        });
    }
    assemble(shape(width, rows.len(), rule)?, &rows.concat())
}

pub fn shape(width: usize, height: usize, rule: GroupRule) -> Result<Shape, ReadError> {
    Shape::new(width, height, rule).ok_or(ReadError::Size { width, height })
}

/// Builds a grid from one entry for each cell, given row by row from the top.
pub fn assemble(shape: Shape, entries: &[Entry]) -> Result<Board, ReadError> {
    let entry = |cell: Cell| {
        let from_top = usize::from(shape.height() - 1 - cell.row);
        entries[from_top * usize::from(shape.width()) + usize::from(cell.column)]
    };
    match Grid::new(shape, |cell| entry(cell).color) {
        Ok(grid) => Ok(Board::Grid(Box::new(grid))),
        Err(cell) if cell.row == 0 => Err(ReadError::AfterGap { place: entry(cell).place, cell }),
        Err(cell) => Err(ReadError::AboveHole { place: entry(cell).place, cell }),
    }
}

/// At least one row, each with at least one cell.
fn rows(signs: &[Sign], colors: &[Color]) -> Result<Vec<Vec<Entry>>, ReadError> {
    let mut rows = Vec::new();
    for row in signs.split(|sign| matches!(sign.char, '/' | '\n')) {
        if let Some((place, prefix)) = take_prefix(&mut row.to_vec())
            && matches!(prefix.as_str(), "strip" | "grid" | "classic")
        {
            return Err(ReadError::SecondBoard { place });
        }
        let entries: Vec<_> =
            words(row).flatten().map(|sign| entry(sign, colors)).collect::<Result<_, _>>()?;
        // In "0,1,12" the 12 may be a bad color or two cells. A guess could misread the board.
        if let Some(word) = words(row).find(|word| (2..entries.len()).contains(&word.len())) {
            let found = excerpt(word.iter().map(|sign| sign.char));
            return Err(ReadError::RunTogether { place: word[0].place, found });
        }
        if !entries.is_empty() {
            rows.push(entries);
        }
    }
    if rows.is_empty() { Err(ReadError::Empty) } else { Ok(rows) }
}

fn entry(&Sign { char, place }: &Sign, colors: &[Color]) -> Result<Entry, ReadError> {
    if char == '.' {
        return Ok(Entry { color: None, place });
    }
    let digit = char.to_digit(10).ok_or(ReadError::NotACell { place, found: char })?;
    match colors.get(digit as usize) {
        Some(&color) => Ok(Entry { color: Some(color), place }),
        None => Err(ReadError::ColorOutOfRange { place, found: char.into(), highest: colors.len() - 1 }),
    }
}
