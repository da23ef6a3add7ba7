//! From bytes to lines, each taken apart into its prefix, rows, twists and comment.

use std::borrow::Cow;

use super::rows::{self, Row, trim};
use super::{Pattern, pattern, tatham};
use crate::rules::GroupRule;

/// Excel's first line, such as `sep=;`.
static SEPARATOR: Pattern = Pattern::new(|| pattern(r#"(?i)^"?sep=(?:[,;|\t]|(.))"?"#));
/// `[Level 1]` is a title, and `[0, 1, 2]` and `["R", "G"]` are rows of a table.
static JSON: Pattern = Pattern::new(|| pattern(r#"^\s*(\{\s*(["'}]|$)|\[\s*([\[{]|"[^"]{2}|$))"#));
static UNKNOWN_PREFIX: Pattern = Pattern::new(|| pattern(r"(?i)^\s*[a-z]{2,}:([0-5.]+/|[0-5]{7})"));

/// Decodes UTF-8, or UTF-16 by its byte-order mark.
#[cfg(not(target_family = "wasm"))]
pub fn to_text(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// A browser has decoded a file in the same way already. The crate's tables would be a tenth of the page.
#[cfg(target_family = "wasm")]
pub fn to_text(bytes: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(bytes)
}

/// The text of `bytes`, with usual characters in the place of odd ones.
pub fn decode(bytes: &[u8]) -> String {
    let text = to_text(bytes).replace("\r\n", "\n");
    let odd_separator = SEPARATOR.captures(&text).and_then(|line| line.get(1)?.as_str().chars().next());
    let usual = |char| match char {
        '\r' => Some('\n'),
        '−' => Some('-'),
        '\0' | '\u{1A}' | '\u{200B}' | '\u{FEFF}' => None,
        // East Asian keyboards type digits and commas in these wide forms.
        '\u{FF01}'..='\u{FF5E}' => char::from_u32(char as u32 - 0xFEE0),
        _ => Some(if Some(char) == odd_separator { ';' } else { char }),
    };
    SEPARATOR.replace(&text, "").chars().filter_map(usual).collect()
}

/// `text` before `part`, which is a slice of it, and from there on.
pub fn around<'a>(text: &'a str, part: &str) -> (&'a str, &'a str) {
    text.split_at_checked(part.as_ptr().addr().wrapping_sub(text.as_ptr().addr())).unwrap_or(("", text))
}

/// What shows that a board starts on a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Start<'a> {
    Strip,
    Grid(GroupRule),
    Misspelled(&'a str),
    Id,
    SavedGame,
    Json,
}

pub struct Line<'a> {
    pub whole: &'a str,
    pub start: Option<Start<'a>>,
    /// What is neither prefix, twist nor comment.
    pub text: &'a str,
    pub rows: Vec<Row<'a>>,
    pub twists: &'a str,
    pub comment: &'a str,
}

impl<'a> Line<'a> {
    pub fn new(line: &'a str) -> Self {
        let (text, comment) = line.split_at(line.find('#').unwrap_or(line.len()));
        let (start, text) = match prefix(text) {
            Some((start, rest)) => (Some(start), rest),
            None if tatham::is_id(line) => (Some(Start::Id), text),
            None => (JSON.is_match(text).then_some(Start::Json), text),
        };
        // The first word starts the twists, if it follows a plus sign.
        let before_words = text.find(char::is_alphabetic).map(|word| text[..word].trim_end());
        let before_twists = before_words.and_then(|before| before.strip_suffix('+'));
        let (text, twists) = text.split_at(before_twists.unwrap_or(text).len());
        Self { whole: line.trim(), start, text, rows: rows::split(text), twists, comment }
    }

    pub fn is_blank(&self) -> bool {
        self.rows.is_empty() && self.twists.is_empty()
    }
}

/// `Puzzle:` starts a title, but `clasic:` and `board:01/01` are slips.
fn prefix(text: &str) -> Option<(Start<'_>, &str)> {
    let (word, rest) = text.split_once(':').map(|(word, rest)| (trim(word).trim_matches('"'), rest))?;
    let lower = word.to_lowercase();
    let is_near = |name: &&str| lower.starts_with(&name[..1]) && strsim::osa_distance(&lower, name) == 1;
    let start = match &*lower {
        "strip" => Start::Strip,
        "grid" => Start::Grid(GroupRule::Threes),
        "classic" => Start::Grid(GroupRule::Classic),
        "savefile" => Start::SavedGame,
        _ if UNKNOWN_PREFIX.is_match(text) => Start::Misspelled(word),
        _ => ["strip", "grid", "classic"].iter().any(is_near).then_some(Start::Misspelled(word))?,
    };
    // A spreadsheet may put the whole line in quotes.
    Some((start, if text.starts_with('"') { rest.trim_end().trim_end_matches('"') } else { rest }))
}
