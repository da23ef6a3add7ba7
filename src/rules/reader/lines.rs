//! From bytes to the characters that matter, each with its place.

use super::error::Place;

/// A character outside comments. Every kind of line end is `'\n'`.
#[derive(Clone, Copy, Debug)]
pub struct Sign {
    pub char: char,
    pub place: Place,
}

impl Sign {
    /// Whether this stands between cells. Spreadsheets add the quotes.
    pub fn separates(&self) -> bool {
        self.char.is_whitespace() || matches!(self.char, ',' | ';' | '"')
    }
}

/// The runs of signs between separators.
pub fn words(signs: &[Sign]) -> impl Iterator<Item = &[Sign]> {
    signs.split(Sign::separates).filter(|word| !word.is_empty())
}

/// Decodes UTF-8 or UTF-16. Bad bytes become U+FFFD, which only a comment may hold.
pub fn decode(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(0xFFFD, unit));
        String::from_utf16_lossy(&units.collect::<Vec<_>>())
    };
    // Without a byte-order mark, the zero half of the first character gives UTF-16 away.
    let text = match bytes {
        [0xFF, 0xFE, ..] | [1..=255, 0, ..] => utf16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=255, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    text.replace("\r\n", "\n").replace('\r', "\n").replace(is_invisible, "")
}

/// Byte-order marks, zero-width spaces and DOS's end-of-file mark.
fn is_invisible(char: char) -> bool {
    matches!(char, '\u{FEFF}' | '\u{200B}' | '\u{1A}')
}

pub fn signs(text: &str) -> Vec<Sign> {
    let mut signs = Vec::with_capacity(text.len() + 1);
    for (line, content) in (1..).zip(text.lines()) {
        let chars = content.chars().take_while(|&char| char != '#').chain(['\n']);
        signs.extend((1..).zip(chars).map(|(column, char)| Sign { char, place: Place { line, column } }));
    }
    signs
}

/// Removes a leading `word:` and returns the word in lower case.
pub fn take_prefix(signs: &mut Vec<Sign>) -> Option<(Place, String)> {
    let colon = signs.iter().position(|sign| sign.char == ':')?;
    let [word] = words(&signs[..colon]).collect::<Vec<_>>()[..] else {
        return None;
    };
    let prefix = (word[0].place, word.iter().map(|sign| sign.char.to_ascii_lowercase()).collect());
    signs.drain(..=colon);
    Some(prefix)
}
