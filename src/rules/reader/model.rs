//! Tells the rows of a board from titles, by how like the usual row of the text each line is.

use std::collections::BTreeMap;

use super::lines::Line;
use super::rows::{Row, Value, could_be_a_cell, is_letter, is_padding, trim, value};
use super::{Pattern, cells, margins, pattern};

/// Such as `2026-12-25`, `25.12.26` or `12/25/2026`, a time of day, or a year after other words.
pub static DATE: Pattern = Pattern::new(|| {
    pattern(
        r"(^|\s)(\d{4}([-./]\d\d?){2}(T\S+)?|(\d\d?[-./]){2}\d\d(\d\d)?|\d\d?(:\d\d)+)\b|([A-Za-z]|\d,) 20[23]\d($|[^\w./-])",
    )
});

/// In the order of how surely a line of that kind parts two boards.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// They may have slips in them, which are then refused with their cause.
    Rows,
    RowAndText,
    /// It has no cells or words, but perhaps a drawn line.
    Blank,
    /// A size, a board's number or column headings.
    Margin,
    Title,
}

/// What most rows are like.
pub struct Model {
    width: usize,
    /// There are none if the colors are digits.
    letters: Vec<Value>,
    /// Whether a short line of figures is a board's number or score, and not a row that was cut off.
    has_numbers: bool,
    /// Whether a line of dashes is drawn, and not a row of empty cells.
    has_rules: bool,
}

impl Model {
    /// `is_listed` says that the lines are those of one board among several.
    pub fn of(lines: &[Line], is_listed: bool) -> Self {
        let mut alike = BTreeMap::<_, Vec<_>>::new();
        for Line { rows, .. } in lines.iter().filter(|line| is_mostly_cells(line)) {
            let width = rows.last().map_or(0, |row| row.cells.len());
            alike.entry((cells::letters(rows).is_empty(), width)).or_default().push(&rows[..]);
        }
        // In a tie, digits win over letters, and a wide row over a narrow one.
        let ((_, width), usual) = alike.into_iter().max_by_key(|(_, lines)| lines.len()).unwrap_or_default();
        let has_numbers = is_listed || lines.iter().filter(|line| is_a_number(line, width)).count() > 1;
        let dashed = || {
            lines
                .iter()
                .skip_while(|line| !line.text.contains(is_written))
                .filter(|line| line.text.contains(['-', '_']))
        };
        let are_cells = dashed().any(|line| is_mostly_cells(line));
        let has_rules = !are_cells && (is_listed || dashed().any(|line| !line.text.contains(is_written)));
        Self { width, letters: cells::letters(&usual.concat()), has_numbers, has_rules }
    }

    pub fn kind(&self, line: &Line) -> Kind {
        match &line.rows[..] {
            _ if line.is_blank() || self.is_drawn(line) => Kind::Blank,
            // With no usual row, the first line's fault is the one to name.
            rows if self.width == 0 || rows.iter().all(|row| self.fits(row)) => Kind::Rows,
            _ if DATE.is_match(line.text)
                && self.cells_in(&DATE.replace_all(line.text, " ")) < self.width =>
            {
                Kind::Title
            }
            _ if self.has_numbers && is_a_number(line, self.width) => Kind::Title,
            [row] if margins::is_margin(row) => Kind::Margin,
            rows if rows.iter().flat_map(|row| &row.cells).all(|cell| self.is_cell(cell)) => Kind::Rows,
            [row] if self.cells_in(row.text) >= self.width && row.cells.len() != self.width => {
                Kind::RowAndText
            }
            rows if rows.iter().any(|row| self.is_nearly_a_row(row)) => Kind::Rows,
            _ => Kind::Title,
        }
    }

    /// Such as `+----+` or `====`. Dashes alone may be a row of empty cells.
    fn is_drawn(&self, line: &Line) -> bool {
        let is_dashes = line.text.chars().all(|char| is_padding(char) || "-_/[]".contains(char));
        let is_a_row = is_dashes && !self.has_rules && line.rows.iter().all(|row| self.fits(row));
        !line.text.contains(is_written) && !is_a_row
    }

    fn is_cell(&self, cell: &str) -> bool {
        match value(cell) {
            Value::Empty => true,
            Value::Digit(_) => self.letters.is_empty(),
            other => self.letters.contains(&other),
        }
    }

    /// It is as wide as the others and has a cell, and has no word but perhaps its label.
    fn fits(&self, row: &Row) -> bool {
        let has_no_word = row.filled().skip(1).all(|cell| cell.chars().count() == 1 || self.is_cell(cell));
        let may_be_a_cell = |cell| self.is_cell(cell) || is_letter(cell) && !self.letters.is_empty();
        row.cells.len() == self.width && has_no_word && row.filled().any(may_be_a_cell)
    }

    /// More than half of it is cells, and they are more than half of a row.
    fn is_nearly_a_row(&self, row: &Row) -> bool {
        let cells = row.filled().filter(|cell| self.is_cell(cell)).count();
        let least = if self.is_made_of_cells(row.text) { self.width / 2 + 1 } else { self.width };
        cells * 2 > self.width.max(row.filled().count()) || self.cells_in(row.text) >= least
    }

    /// How long those words of `text` are together that are made of cells.
    fn cells_in(&self, text: &str) -> usize {
        let words = text.split(|char| !could_be_a_cell(char));
        words.filter(|word| word.contains(is_written) && self.is_made_of_cells(word)).map(str::len).sum()
    }

    /// Only its letters and digits count.
    pub fn is_made_of_cells(&self, text: &str) -> bool {
        !text.contains(['7', '8', '9']) && text.matches(char::is_alphanumeric).all(|cell| self.is_cell(cell))
    }
}

/// Such as `7`, `007`, `7.` or `7/20`, and far shorter than a row.
fn is_a_number(line: &Line, width: usize) -> bool {
    let text = trim(line.text);
    width > 4 && text.len() * 3 <= width && text.starts_with(char::is_numeric) && !text.contains(is_padding)
}

fn is_written(char: char) -> bool {
    char.is_alphanumeric() || char == '.'
}

fn is_mostly_cells(line: &Line) -> bool {
    let filled = || line.rows.iter().flat_map(Row::filled);
    let others = filled().filter(|cell| value(cell) == Value::Other).count();
    let is_a_date = line.start.is_none() && DATE.is_match(line.text);
    others * 2 < filled().count() && line.text.contains(is_written) && !is_a_date
}
