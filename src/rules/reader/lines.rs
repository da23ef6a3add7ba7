//! From bytes to the lines that matter, and the prefix and twists that label a board.

use super::error::{Place, ReadError};
use crate::rules::GroupRule;

/// A piece of the text, and where it starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub text: String,
    pub place: Place,
}

/// A line without its comment.
pub type Line = Span;

impl Span {
    /// The piece that `part`, a slice of this one's text, is.
    pub fn part(&self, part: &str) -> Self {
        let start = part.as_ptr().addr().saturating_sub(self.text.as_ptr().addr());
        let column = self.place.column + self.text.get(..start).map_or(0, |before| before.chars().count());
        Self { text: part.to_owned(), place: Place { column, ..self.place } }
    }

    pub fn split(&self, separates: impl Fn(char) -> bool) -> Vec<Self> {
        let mut column = self.place.column;
        let piece = |text: &str| {
            let place = Place { column, ..self.place };
            column += text.chars().count() + 1;
            Self { text: text.to_owned(), place }
        };
        self.text.split(separates).map(piece).collect()
    }

    #[must_use]
    pub fn trimmed(&self) -> Self {
        self.part(self.text.trim_matches(is_padding))
    }

    pub fn is_blank(&self) -> bool {
        self.text.chars().all(|char| is_padding(char) || matches!(char, ',' | ';'))
    }
}

/// Spreadsheets add the quotes.
pub fn is_padding(char: char) -> bool {
    char.is_whitespace() || matches!(char, '"' | '\'')
}

/// Decodes UTF-8, or UTF-16 by its byte-order mark, and drops the characters that can't be seen.
pub fn decode(bytes: &[u8]) -> String {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    text.replace(['\0', '\u{1A}', '\u{200B}', '\u{FEFF}'], "").replace("\r\n", "\n").replace('\r', "\n")
}

/// Every line but those that are only a comment.
pub fn content(text: &str) -> Result<Vec<Line>, ReadError> {
    let mut lines = Vec::new();
    for (number, text) in (1..).zip(text.lines()) {
        let line =
            Span { text: text.chars().map(narrowed).collect(), place: Place { line: number, column: 1 } };
        let (before, rest) = line.text.split_at(line.text.find('#').unwrap_or(line.text.len()));
        if let Some(value) = error_value(before, rest) {
            return Err(ReadError::ErrorValue { place: line.part(value).place, found: value.to_owned() });
        }
        if rest.is_empty() || !line.part(before).is_blank() {
            lines.push(line.part(before));
        }
    }
    Ok(lines)
}

/// East Asian keyboards type digits and commas in wide forms.
fn narrowed(char: char) -> char {
    let wide = '\u{FF01}'..='\u{FF5E}';
    wide.contains(&char).then(|| char::from_u32(char as u32 - 0xFEE0)).flatten().unwrap_or(char)
}

/// A spreadsheet writes a failed formula as `#DIV/0!` or the like, which must not pass for a comment.
fn error_value<'a>(before: &str, rest: &'a str) -> Option<&'a str> {
    const USUAL: [&str; 9] =
        ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#SPILL!", "#ERROR!"];
    let separates = |char| matches!(char, ',' | ';' | '\t');
    let (word, after) =
        rest.split_at(rest.find(|char| separates(char) || is_padding(char)).unwrap_or(rest.len()));
    let is_field = before.trim_end_matches('"').ends_with([',', ';'])
        || after.trim_start_matches('"').starts_with(separates);
    let is_shouted =
        word.len() > 2 && !word.contains(char::is_lowercase) && !word.ends_with(char::is_numeric);
    (USUAL.contains(&word) || (is_field && is_shouted)).then_some(word)
}

#[derive(Clone, Copy)]
pub enum Prefix {
    Strip,
    Grid(GroupRule),
}

const PREFIXES: [(&str, Prefix); 3] = [
    ("strip", Prefix::Strip),
    ("grid", Prefix::Grid(GroupRule::Threes)),
    ("classic", Prefix::Grid(GroupRule::Classic)),
];

/// A word of letters before a colon, and what follows the colon.
fn label(line: &str) -> Option<(&str, &str)> {
    let (word, rest) = line.split_once(':')?;
    let word = word.trim_matches(|char| is_padding(char) || matches!(char, ',' | ';'));
    (!word.is_empty() && word.chars().all(char::is_alphabetic)).then_some((word, rest))
}

fn prefix(line: &str) -> Option<(Prefix, &str)> {
    let (word, rest) = label(line)?;
    PREFIXES.iter().find(|(name, _)| word.eq_ignore_ascii_case(name)).map(|&(_, prefix)| (prefix, rest))
}

pub fn starts_with_prefix(line: &str) -> bool {
    prefix(line).is_some_and(|(_, rest)| !rest.trim().is_empty())
}

/// Removes the prefix, and any title above it.
pub fn take_prefix(lines: &mut Vec<Line>) -> Result<Option<Prefix>, ReadError> {
    let mut found =
        lines.iter().enumerate().filter_map(|(index, line)| Some((index, line, prefix(&line.text)?)));
    let Some((index, line, (prefix, rest))) = found.next() else {
        return refuse_unknown_prefix(lines).map(|()| None);
    };
    let is_title = |line: &Line| line.is_blank() || line.text.contains(char::is_alphabetic);
    let second =
        if lines[..index].iter().all(is_title) { found.next().map(|found| found.1) } else { Some(line) };
    if let Some(second) = second {
        return Err(ReadError::SecondBoard { place: second.trimmed().place });
    }
    lines[index] = line.part(rest);
    lines.drain(..index);
    Ok(Some(prefix))
}

/// `Puzzle: Monday` above some rows is a title, but `clasic:` is a slip.
fn refuse_unknown_prefix(lines: &[Line]) -> Result<(), ReadError> {
    let mut filled = lines.iter().filter(|line| !line.is_blank());
    let Some((line, (word, _))) = filled.next().and_then(|line| Some((line, label(&line.text)?))) else {
        return Ok(());
    };
    let is_near = |(name, _): &(&str, Prefix)| word.to_lowercase().starts_with(&name[..3]);
    if filled.next().is_none() || PREFIXES.iter().any(is_near) {
        return Err(ReadError::UnknownPrefix { place: line.part(word).place, prefix: word.to_owned() });
    }
    Ok(())
}

/// Removes all from the first `+word` after a board on, and returns each twist without its `+`.
pub fn take_twists(lines: &mut Vec<Line>) -> Option<Vec<Span>> {
    let (index, start) = lines.iter().enumerate().find_map(|(index, line)| {
        let (before, after) = line.text.split_once('+')?;
        let is_twist = !before.contains(char::is_alphabetic) && !after.trim_start().starts_with(['-', '=']);
        is_twist.then_some((index, before.len()))
    })?;
    let mut rest = lines.split_off(index);
    let first = rest.remove(0);
    lines.push(first.part(&first.text[..start]));
    rest.insert(0, first.part(&first.text[start..]));
    let twists = rest.iter().flat_map(|line| line.split(|char| char == '+'));
    Some(twists.filter(|twist| !twist.is_blank()).map(|twist| twist.trimmed()).collect())
}
