//! Game IDs of Same Game in Simon Tatham's Puzzles, such as `3x2c3s2:1,2,0,1,2,3`: alone, in a web
//! link, or in a saved game.

use super::lines::around;
use super::rows::{Row, is_digits, is_padding};
use super::{Doubt, Fault, Pattern, Read, Reader, cells, pattern};
use crate::rules::{Board, Color, GroupRule};

/// An ID's head, and then a colon before its cells or `#` before its seed. Links have `%3A` and `%23` for them.
static ID: Pattern =
    Pattern::new(|| pattern(r#"(?i)^(?:[^#]*://[^#]*#)?[\s"]*(\d[\dxcsr]*)(?:#|%23|\s*(:|%3A))"#));

/// The number after `letter` in a head, or without one the width.
fn number(head: &str, letter: &str) -> Option<usize> {
    head.to_lowercase().split_once(letter)?.1.split(char::is_alphabetic).next()?.parse().ok()
}

/// `3: 0 1 2` is a row with its number, and `15x15: hard` is a title.
pub fn is_id(line: &str) -> bool {
    let Some(id) = ID.captures(line) else {
        return line.contains("://") && line.contains("samegame") && !line.starts_with('#');
    };
    let (head, rest) = (&id[1], &line[id[0].len()..]);
    if !is_digits(head) {
        return id.get(2).is_none() || !rest.trim_start().starts_with(char::is_alphabetic);
    }
    let area = number(head, "").and_then(|side| side.checked_pow(2)).filter(|&area| area > 1);
    !rest.starts_with(' ') && area == Some(rest.split([',', '%']).count())
}

/// Reads the ID that starts on `line`. Its cells may go on over the lines below.
pub fn read_id(reader: &mut Reader, line: &str) -> Read<Board> {
    let id = ID.captures(line).ok_or_else(|| reader.at(line, Fault::NoSameGame))?;
    let (head, colon) = id.get(1).zip(id.get(2)).ok_or_else(|| reader.at(line, Fault::SeedForm))?;
    board(reader, head.as_str(), around(reader.text, &line[colon.end()..]).1)
}

/// Each line of a saved game is a key, a length and a value, with colons between them.
pub fn read_saved_game(reader: &mut Reader) -> Read<Board> {
    let text = reader.text;
    let value = |key| text.lines().find(|line| line.starts_with(key))?.splitn(3, ':').nth(2).map(str::trim);
    value("MOVE").inspect(|first| reader.note(first, Doubt::MovesLeftOut));
    match (value("GAME"), value("CPARAMS").or(value("PARAMS")), value("DESC")) {
        (Some("Same Game"), Some(head), Some(cells)) => board(reader, head, cells),
        _ => Err(Fault::NoSameGame.into()),
    }
}

fn board(reader: &mut Reader, head: &str, text: &str) -> Read<Board> {
    let (width, highest) = (number(head, "").unwrap_or(0), number(head, "c").unwrap_or(Color::ALL.len()));
    let lines = text.lines().filter_map(|line| line.split('#').next());
    let parts = lines.flat_map(|line| line.split("%2C")).flat_map(|part| part.split("%2c"));
    let words = parts.flat_map(|part| part.split(|char| is_padding(char) || char == '"'));
    let cells: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let color = |cell: &&str| match cell.parse::<usize>() {
        Ok(0) => Ok(None),
        Ok(number) if number > highest => Err(reader.at(cell, Fault::ColorOutOfRange { highest })),
        Ok(number @ 1..=6) => Ok(Some(Color::ALL[number - 1])),
        Ok(_) => Err(reader.at(cell, Fault::IdColors { found: highest })),
        Err(_) => Err(reader.at(cell, Fault::NotACell)),
    };
    let colors = cells.iter().map(color).collect::<Read<_>>()?;
    let rows = cells::cut(reader, Row { text, cells }, width, number(head, "x").unwrap_or(width))?;
    number(head, "s").filter(|&scoring| scoring == 1).inspect(|_| reader.note(head, Doubt::OtherScoring));
    cells::grid_of(reader, &rows, GroupRule::Classic, &colors).map(Board::Grid)
}
