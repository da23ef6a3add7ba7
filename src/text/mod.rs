//! All text that a player reads, as messages that are looked up in a language when they are shown.

use std::fmt::{self, Display};

use jiff::civil::Date;

use crate::rules::{BoxIndex, Cell, Color, Score, Shape};

/// Defines a function for each message of a Fluent file. Its name is the message's id, and its arguments
/// are the blanks. A test holds the file to this list, and the compiler finds a message that is not used.
macro_rules! messages {
    ($($id:ident $(($($blank:ident: $type:ty),*))?,)*) => {
        $(pub fn $id($($($blank: $type),*)?) -> Text {
            let blanks = vec![$($((stringify!($blank), $blank.into())),*)?];
            Text(super::Kind::Message(stringify!($id), blanks))
        })*

        #[cfg(test)]
        pub(super) const DECLARED: &[(&str, &[&str])] = &[$((stringify!($id), &[$($(stringify!($blank)),*)?])),*];
    };
}

mod capitals;
mod catalog;
pub mod console;
mod errors;
mod language;
mod messages;
mod system;
#[cfg(test)]
pub mod tests;

pub use errors::reading_notes;
pub use language::Language;
pub use messages::*;
pub use system::{Attempt, FileError, Finding, Part, summary};

/// Something to say, in no language yet. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text(Kind);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Kind {
    /// The same in every language.
    Plain(String),
    Message(&'static str, Vec<(&'static str, Blank)>),
    /// The id of its translations, and the English that an asset has for it.
    Content(String, &'static str),
    /// Whole phrases, with this between them.
    List(&'static str, Vec<Text>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Blank {
    /// It can choose among plural forms.
    Count(u64),
    /// It is not shown. The message chooses its words by it, and so can inflect them.
    Key(&'static str),
    Text(Text),
}

macro_rules! blanks {
    ($($type:ty),+ => |$value:ident| $blank:expr) => {
        $(impl From<$type> for Blank {
            fn from($value: $type) -> Self {
                $blank
            }
        })+
    };
}
blanks!(u8, u32, usize => |count| Self::Count(count as u64));
blanks!(u64 => |count| Self::Count(count));
blanks!(Score => |score| score.0.into());
blanks!(Text => |text| Self::Text(text));
blanks!(Part => |part| Self::Key(part.name()));
blanks!(Color => |color| Self::Key(color_key(color)));
blanks!(FileError => |error| Self::Key(error.key()));
blanks!(&str, Shape, BoxIndex, Cell, Date => |value| Self::Text(plain(value)));

/// A strip has only these four.
fn color_key(color: Color) -> &'static str {
    match color {
        Color::Red => "red",
        Color::Purple => "purple",
        Color::Blue => "blue",
        _ => "yellow",
    }
}

impl Text {
    /// The first number in a message, without its words.
    pub fn bare_number(&self) -> Option<Self> {
        let Kind::Message(_, blanks) = &self.0 else { return None };
        blanks
            .iter()
            .find_map(|(_, blank)| if let Blank::Count(count) = blank { Some(plain(count)) } else { None })
    }

    /// Text from outside, such as a file's name or the system's error, made safe to show: one line of
    /// at most 200 characters, in which no control character can act.
    pub fn quote(text: impl Display) -> Self {
        Self(Kind::Plain(escaped(&text.to_string(), 200)))
    }
}

impl Default for Text {
    fn default() -> Self {
        plain("")
    }
}

impl Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Language::ENGLISH.say(self).fmt(f)
    }
}

/// A figure, a size, a date or a sign of the game's own, with no words around it.
pub fn plain(figure: impl Display) -> Text {
    Text(Kind::Plain(figure.to_string()))
}

/// Words that an asset has in English, such as a level's name. A catalog may have them as `kind` and `id`.
pub fn content(kind: &str, id: &str, english: &'static str) -> Text {
    Text(Kind::Content(format!("{kind}_{id}"), english))
}

/// Those of `parts` that there are, with `separator` between them. Each is a whole phrase by itself.
pub fn list(separator: &'static str, parts: impl IntoIterator<Item = impl Into<Option<Text>>>) -> Text {
    Text(Kind::List(separator, parts.into_iter().filter_map(Into::into).collect()))
}

/// Enough of some input to recognize it by.
fn excerpt(text: &str) -> Text {
    Text(Kind::Plain(escaped(text, 24)))
}

fn escaped(text: &str, most: usize) -> String {
    let mut line = String::new();
    for char in text.chars().take(most) {
        match char {
            '\'' | '"' | '\\' => line.push(char),
            _ => line.extend(char.escape_debug()),
        }
    }
    if text.chars().nth(most).is_some() { line + "..." } else { line }
}
