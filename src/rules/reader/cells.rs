//! Reads rows of fields as the cells of a board.

use std::collections::BTreeSet;

use super::error::{Place, ReadError};
use super::lines::Span;
use super::table::{Row, Value};
use super::twists;
use crate::rules::{Cell, Color, Grid, GroupRule, Rows, Shape, Strip};

/// One cell as it was written.
#[derive(Clone, Copy)]
pub struct Entry {
    pub color: Option<Color>,
    pub place: Place,
}

/// A stray word is not a board of one row, although letters can be colors.
pub fn refuse_a_word(row: &Row) -> Result<(), ReadError> {
    match row.fields.iter().find(|field| matches!(field.value(), Some(Value::Letter(_)))) {
        Some(letter) if !row.is_spaced || row.fields.len() == 1 => Err(not_a_cell(letter)),
        _ => Ok(()),
    }
}

pub fn strip(rows: &[Row], twists: &[Span]) -> Result<Strip, ReadError> {
    let layout = match rows {
        [_, _, third, ..] => return Err(ReadError::StripRows { place: third.place }),
        [_] => Rows::One,
        _ => Rows::Two,
    };
    let rules = twists::read(layout, twists)?;
    let entries = entries(rows, rules.colors.get(), false)?;
    if let Some(row) = rows.iter().find(|row| row.fields.len() != layout.width()) {
        return Err(ReadError::StripLength {
            place: row.place,
            found: row.fields.len(),
            expected: layout.width(),
        });
    }
    let colors = entries.iter().map(|entry| entry.color.ok_or(ReadError::EmptyBox { place: entry.place }));
    Ok(Strip::new(rules, colors.collect::<Result<_, _>>()?))
}

pub fn grid(rows: &[Row], rule: GroupRule, zero_is_empty: bool) -> Result<Grid, ReadError> {
    let entries = entries(rows, Color::ALL.len(), zero_is_empty)?;
    let expected = rows.first().ok_or(ReadError::Empty)?.fields.len();
    match (1..).zip(rows).find(|(_, row)| row.fields.len() != expected) {
        Some((_, row)) if row.follows_break => Err(ReadError::SecondBoard { place: row.place }),
        Some((number, row)) => {
            Err(ReadError::Ragged { place: row.place, row: number, found: row.fields.len(), expected })
        }
        None => assemble(shape(expected, rows.len(), rule)?, &entries),
    }
}

pub fn shape(width: usize, height: usize, rule: GroupRule) -> Result<Shape, ReadError> {
    Shape::new(width, height, rule).ok_or(ReadError::Size { width, height })
}

/// Builds a grid from one entry for each cell, given row by row from the top.
pub fn assemble(shape: Shape, entries: &[Entry]) -> Result<Grid, ReadError> {
    let entry = |cell: Cell| {
        let from_top = usize::from(shape.height() - 1 - cell.row);
        entries[from_top * usize::from(shape.width()) + usize::from(cell.column)]
    };
    Grid::new(shape, |cell| entry(cell).color).map_err(|cell| match cell.row {
        0 => ReadError::EmptyColumn { place: entry(cell).place, column: cell.column.into() },
        _ => ReadError::AboveHole { place: entry(cell).place, cell },
    })
}

fn not_a_cell(field: &Span) -> ReadError {
    ReadError::NotACell { place: field.place, found: field.text.clone() }
}

/// The colors are all digits or all letters, whichever are more. Letters are numbered alphabetically.
fn entries(rows: &[Row], colors: usize, zero_is_empty: bool) -> Result<Vec<Entry>, ReadError> {
    let fields = || rows.iter().flat_map(|row| &row.fields);
    let letter = |field: &Span| match field.value() {
        Some(Value::Letter(letter)) => Some(letter),
        _ => None,
    };
    let letters: BTreeSet<_> = fields().filter_map(letter).collect();
    let is_lettered = fields().filter_map(letter).count() > fields().filter_map(Span::number).count();
    // With 0 as the empty cell, six colors are numbered from 1.
    let first = usize::from(zero_is_empty && fields().any(|field| field.number() == Some(colors)));
    let entry = |field: &Span| {
        let (place, found) = (field.place, || field.text.clone());
        let index = match field.value() {
            Some(Value::Empty) => None,
            Some(Value::Number(0)) if zero_is_empty => None,
            Some(Value::Number(_))
                if field.text.len() > 1 && field.text.bytes().all(|byte| byte.is_ascii_digit()) =>
            {
                return Err(ReadError::RunTogether { place, found: found() });
            }
            Some(Value::Number(number)) if !is_lettered => Some(number - first),
            Some(Value::Letter(letter)) if is_lettered => Some(letters.range(..letter).count()),
            _ => return Err(not_a_cell(field)),
        };
        match index {
            Some(index) if index >= colors && is_lettered => {
                Err(ReadError::TooManyLetters { place, found: letters.len() })
            }
            Some(index) if index >= colors => {
                Err(ReadError::ColorOutOfRange { place, found: found(), highest: colors - 1 + first })
            }
            _ => Ok(Entry { color: index.map(|index| Color::ALL[index]), place }),
        }
    };
    fields().map(entry).collect()
}
