//! Game IDs of Same Game in Simon Tatham's Puzzles, such as `3x2c3s2:1,2,0,1,2,3`: alone, in a web
//! link, or in a saved game.

use super::Reading;
use super::cells::{Entry, assemble, shape};
use super::error::{Note, Place, ReadError};
use super::lines::{self, Span, is_padding};
use crate::rules::{Board, Color, GroupRule};

/// `None` if `text` holds no ID.
pub fn read(text: &str) -> Option<Result<Reading, ReadError>> {
    if text.trim_start().starts_with("SAVEFILE:") {
        return Some(saved_game(text));
    }
    // Above the ID there may be comments and a title.
    let mut rest = text;
    for line in text.split_inclusive('\n') {
        let first = line.trim_matches(is_padding);
        if first.contains("://") && first.contains("samegame") {
            let id = first.split_once('#').map(|(_, id)| percent_decoded(id));
            return Some(id.and_then(|id| read_id(&id, 1)).unwrap_or(Err(ReadError::NoSameGame)));
        }
        let number = 1 + text[..text.len() - rest.len()].matches('\n').count();
        let linked = first
            .split_once("://")
            .and_then(|(_, link)| read_id(&percent_decoded(link.split_once('#')?.1), number));
        if let Some(reading) = linked.or_else(|| read_id(rest, number)) {
            return Some(reading);
        }
        if !(first.is_empty() || first.starts_with('#') || first.contains(char::is_alphabetic)) || number > 20
        {
            break;
        }
        rest = &rest[line.len()..];
    }
    None
}

/// Reads an ID that starts on the first line of `text`, which is line `number` of the input.
fn read_id(text: &str, number: usize) -> Option<Result<Reading, ReadError>> {
    let first = text.lines().next()?;
    let end = first.find([':', '#'])?;
    let (head, tail) = (first[..end].trim_start_matches(is_padding), &first[end + 1..]);
    let parameters = Parameters::parse(&head.trim_end().to_ascii_lowercase())?;
    let is_bare = head.trim_end().bytes().all(|byte| byte.is_ascii_digit());
    if first[end..].starts_with('#') {
        let is_seed = !is_bare && head.trim_end() == head && tail.starts_with(char::is_alphanumeric);
        return is_seed.then_some(Err(ReadError::SeedForm));
    }
    // `3: 0 1 2` is a row with its number, and `15x15: hard` is a title.
    let is_title = tail.split('#').next()?.trim_start().starts_with(char::is_alphabetic);
    let reading = numbers(text, end + 1, number).and_then(|numbers| parameters.read(&numbers));
    (!is_title && (!is_bare || reading.is_ok())).then_some(reading)
}

/// The words of `text` from the byte `start` on.
fn numbers(text: &str, start: usize, first_line: usize) -> Result<Vec<Span>, ReadError> {
    let padded = format!(
        "{}{}{}",
        "\n".repeat(first_line - 1),
        " ".repeat(text[..start].chars().count()),
        &text[start..]
    );
    let lines = lines::content(&padded)?;
    let words =
        lines.iter().flat_map(|line| line.split(|char| is_padding(char) || matches!(char, ',' | ';')));
    Ok(words.filter(|word| !word.text.is_empty()).collect())
}

/// Each line of a saved game is a key, a length and a value, with colons between them.
fn saved_game(text: &str) -> Result<Reading, ReadError> {
    let value = |key: &str| {
        text.lines().find_map(|line| match line.splitn(3, ':').collect::<Vec<_>>()[..] {
            [found, _, value] if found.trim() == key => Some(value.trim()),
            _ => None,
        })
    };
    let parts = (value("GAME"), value("CPARAMS").or(value("PARAMS")), value("DESC"));
    let (Some("Same Game"), Some(parameters), Some(cells)) = parts else {
        return Err(ReadError::NoSameGame);
    };
    let mut reading = read_id(&format!("{parameters}:{cells}"), 1).ok_or(ReadError::NoSameGame)??;
    reading.notes.extend(value("MOVE").map(|_| Note::MovesLeftOut));
    Ok(reading)
}

/// Browsers write the colon and the commas of a link as `%3A` and `%2C`.
fn percent_decoded(id: &str) -> String {
    id.to_ascii_lowercase().replace("%3a", ":").replace("%2c", ",").replace("%23", "#")
}

/// What stands before the colon.
struct Parameters {
    width: usize,
    height: usize,
    colors: Option<usize>,
    scoring: Option<usize>,
}

impl Parameters {
    /// Reads a width, then optionally `xH`, `cC`, `sS` and `r`, which means "may be unsolvable".
    fn parse(mut text: &str) -> Option<Self> {
        let width = take_number(&mut text, "")?;
        let height = take_number(&mut text, "x").unwrap_or(width);
        let (colors, scoring) = (take_number(&mut text, "c"), take_number(&mut text, "s"));
        matches!(text, "" | "r").then_some(Self { width, height, colors, scoring })
    }

    fn read(&self, numbers: &[Span]) -> Result<Reading, ReadError> {
        let shape = shape(self.width, self.height, GroupRule::Classic)?;
        let entries: Vec<_> = numbers.iter().map(|word| self.entry(word)).collect::<Result<_, _>>()?;
        if entries.len() != shape.area() {
            return Err(ReadError::CellCount { expected: shape.area(), found: entries.len() });
        }
        let notes = Vec::from_iter((self.scoring == Some(1)).then_some(Note::OtherScoring));
        Ok(Reading { board: Board::Grid(assemble(shape, &entries)?), notes })
    }

    fn entry(&self, word: &Span) -> Result<Entry, ReadError> {
        let (place, found): (Place, _) = (word.place, word.text.clone());
        let highest = self.colors.unwrap_or(Color::ALL.len());
        match word.text.parse::<usize>() {
            Err(_) => Err(ReadError::NotACell { place, found }),
            Ok(number) if number > highest => Err(ReadError::ColorOutOfRange { place, found, highest }),
            Ok(number) if number > Color::ALL.len() => Err(ReadError::IdColors { found: highest }),
            Ok(number) => Ok(Entry { color: number.checked_sub(1).map(|index| Color::ALL[index]), place }),
        }
    }
}

/// Removes `label` and the number after it from the start of `text`, if both are there.
fn take_number(text: &mut &str, label: &str) -> Option<usize> {
    let rest = text.strip_prefix(label)?;
    let (digits, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
    let number = digits.parse().ok()?;
    *text = rest;
    Some(number)
}
