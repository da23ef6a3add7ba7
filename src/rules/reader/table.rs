//! Reads a board whose rows are lines of text, with whatever stands above and below them.

use super::lines::{Line, Start, around};
use super::model::{DATE, Kind, Model};
use super::rows::{Row, is_letter};
use super::{Doubt, Fault, Pattern, Read, Reader, cells, margins, pattern};
use crate::rules::Board;

/// A spreadsheet writes a failed formula as `#DIV/0!` or the like, which must not pass for a comment.
static ERROR_VALUE: Pattern = Pattern::new(|| pattern(r"^#([^\sa-z,;]+[!?]|N[/.]?[ABDV]\b)"));
/// The heading of a file that has a line for each cell, such as `x,y,color`.
static CELL_LIST: Pattern =
    Pattern::new(|| pattern(r"(?i)\b(x\W+y|y\W+x|i\W+j|r\W+c|row\w*\W+col[a-z_]*|col[a-z_]*\W+row\w*)\b"));

pub fn read(reader: &mut Reader, lines: &[Line]) -> Read<Board> {
    let rows = match lines {
        // What Copy writes has nothing around it. A save holds hundreds of those, so none is searched.
        [line]
            if line.start.is_some()
                && line.comment.is_empty()
                && line.text.bytes().all(|byte| b"012345./".contains(&byte)) =>
        {
            &line.rows
        }
        _ => &rows(reader, lines)?,
    };
    let twists: Vec<_> = lines.iter().flat_map(|line| line.twists.split('+').skip(1)).collect();
    match (lines[0].start, twists.first()) {
        (Some(Start::Misspelled(word)), _) => Err(reader.at(word, Fault::UnknownPrefix)),
        (Some(Start::Grid(_)), Some(twist)) => Err(reader.at(twist, Fault::TwistOnGrid)),
        (Some(Start::Grid(rule)), None) => cells::grid(reader, rows, rule, false).map(Board::Grid),
        (Some(Start::Strip), _) | (_, Some(_)) => cells::strip(reader, rows, &twists),
        _ => cells::unlabeled(reader, rows),
    }
}

/// The rows without their titles and margins.
fn rows<'a>(reader: &mut Reader, lines: &[Line<'a>]) -> Read<Vec<Row<'a>>> {
    let (model, mut rows) = (Model::of(lines, reader.is_listed), Vec::new());
    for line in lines {
        check_comment(reader, &model, line)?;
        let is_short = matches!(&line.rows[..], [row] if (3..=4).contains(&row.cells.len()));
        match model.kind(line) {
            Kind::RowAndText => return Err(reader.at(line.whole, Fault::TextBesideRow)),
            Kind::Rows | Kind::Margin => rows.extend_from_slice(&line.rows),
            _ if is_short && CELL_LIST.is_match(line.text) => {
                return Err(reader.at(line.whole, Fault::ListOfCells));
            }
            Kind::Title | Kind::Blank => reader.leave_out(line),
        }
    }
    let count = |bracket| lines.iter().map(|line| line.text.matches(bracket).count()).sum::<usize>();
    if let Some(last) = rows.last().filter(|_| count('[') > count(']')) {
        return Err(reader.at(last.text, Fault::Json));
    }
    margins::trim(reader, &mut rows)?;
    note_doubtful_edges(reader, &rows);
    Ok(rows)
}

/// A `#` in the place of a cell would empty that cell, or hide a row.
fn check_comment(reader: &mut Reader, model: &Model, line: &Line) -> Read<()> {
    if let Some(error) = ERROR_VALUE.find(line.comment) {
        return Err(reader.at(error.as_str(), Fault::ErrorValue));
    }
    let hides_cells = model.is_made_of_cells(line.comment) && line.whole.contains(char::is_alphanumeric);
    if !line.comment.is_empty() && (hides_cells || line.text.ends_with([',', ';'])) {
        reader.note(line.comment, Doubt::LineLeftOut);
    }
    Ok(())
}

/// A first or last row may be a title if it is a date, is written unlike the others, or has letters of its own.
fn note_doubtful_edges(reader: &mut Reader, rows: &[Row]) {
    let text = reader.text;
    let marks: [&dyn Fn(&Row) -> bool; 4] = [
        &|row| around(text, row.text).0.trim_end().ends_with(['[', '(']),
        &|row| row.filled().all(|cell| matches!(cell, "-" | "_")),
        &|row| row.filled().any(|cell| is_letter(cell) && cell.starts_with(char::is_lowercase)),
        &|row| row.filled().any(|cell| is_letter(cell) && cell.starts_with(char::is_uppercase)),
    ];
    for (row, others) in [rows.split_first(), rows.split_last()].into_iter().flatten() {
        let is_unlike = !others.is_empty() && marks.iter().any(|has| has(row) && !others.iter().any(has));
        let has_own_letters =
            others.len() > 1 && cells::letters(rows).len() > cells::letters(others).len() + 1;
        if DATE.is_match(row.text) || is_unlike || has_own_letters {
            reader.note(row.text, Doubt::MaybeHeading);
        }
    }
}
