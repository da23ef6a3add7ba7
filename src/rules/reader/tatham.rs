//! Game IDs of Same Game in Simon Tatham's Puzzles, such as `3x2c3s2:1,2,0,1,2,3`.

use super::error::{ReadError, excerpt};
use super::lines::{Sign, words};
use super::rows::{Entry, assemble, shape};
use crate::rules::{Board, Color, GroupRule};

/// What stands before the colon.
pub struct Parameters {
    width: usize,
    height: usize,
    colors: usize,
}

impl Parameters {
    /// Reads `WxH`, then optionally `cC`, `sS` and `r`. The last two, the scoring system and
    /// "may be unsolvable", do not change the board.
    pub fn parse(mut text: &str) -> Option<Self> {
        let width = take_number(&mut text, "")?;
        let height = take_number(&mut text, "x")?;
        let colors = take_number(&mut text, "c").unwrap_or(usize::MAX).min(Color::ALL.len());
        take_number(&mut text, "s");
        matches!(text, "" | "r").then_some(Self { width, height, colors })
    }

    pub fn read(&self, signs: &[Sign]) -> Result<Board, ReadError> {
        let shape = shape(self.width, self.height, GroupRule::Classic)?;
        let entries: Vec<_> = words(signs).map(|word| self.entry(word)).collect::<Result<_, _>>()?;
        if entries.len() != shape.area() {
            return Err(ReadError::CellCount { expected: shape.area(), found: entries.len() });
        }
        assemble(shape, &entries)
    }

    fn entry(&self, word: &[Sign]) -> Result<Entry, ReadError> {
        if let Some(sign) = word.iter().find(|sign| !sign.char.is_ascii_digit()) {
            return Err(ReadError::NotACell { place: sign.place, found: sign.char });
        }
        let place = word[0].place;
        let digits: String = word.iter().map(|sign| sign.char).collect();
        match digits.parse::<usize>() {
            Ok(number) if number <= self.colors => {
                Ok(Entry { color: number.checked_sub(1).map(|index| Color::ALL[index]), place })
            }
            _ => Err(ReadError::ColorOutOfRange {
                place,
                found: excerpt(digits.chars()),
                highest: self.colors,
            }),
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

/// `5x5c3s2#123` names a board only to the generator in Puzzles. This runs before comments are
/// removed, since the seed looks like one.
pub fn refuse_seed_form(text: &str) -> Result<(), ReadError> {
    let first = text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with('#'));
    match first.and_then(|line| line.split_once('#')) {
        Some((head, _)) if Parameters::parse(&head.trim().to_ascii_lowercase()).is_some() => {
            Err(ReadError::SeedForm)
        }
        _ => Ok(()),
    }
}
