//! The catalog of all text that a player reads, in the window and on the console.

use std::fmt::{self, Display};
use std::ops::Deref;

/// Defines a function for each message. Its arguments and their types are the message's blanks.
macro_rules! messages {
    ($($(#[$comment:meta])* $name:ident($($argument:ident: $type:ty),*) = $format:literal $(, $value:expr)*;)*) => {
        $($(#[$comment])* pub fn $name($($argument: $type),*) -> $crate::text::Text {
            $crate::text::Text(format!($format $(, $value)*))
        })*
    };
}

mod commands;
mod controls;
mod errors;
mod help;
mod lessons;
mod pages;
mod play;
mod system;

pub use commands::*;
pub use controls::*;
pub use help::*;
pub use lessons::*;
pub use pages::*;
pub use play::*;
pub use system::*;

/// A message from the catalog. Only this module can make one, so no other has words of its own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text(String);

impl Text {
    /// Text from outside, such as a file's name or the system's error, made safe to show: one line of
    /// at most 200 characters, in which no control character can act.
    pub fn quote(text: impl Display) -> Self {
        Self(escaped(&text.to_string(), 200))
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Those of `parts` that there are, with dashes between them.
pub fn dashed(parts: impl IntoIterator<Item = Option<Text>>) -> Text {
    joined(parts, " - ")
}

/// Those of `parts` that there are, each on a line of its own.
pub fn lines(parts: impl IntoIterator<Item = Option<Text>>) -> Text {
    joined(parts, "\n")
}

fn joined(parts: impl IntoIterator<Item = Option<Text>>, separator: &str) -> Text {
    Text(parts.into_iter().flatten().map(|part| part.0).collect::<Vec<_>>().join(separator))
}

/// "1 move", "2 moves".
fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(u64::MAX);
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Enough of some input to recognize it by.
fn excerpt(text: &str) -> String {
    escaped(text, 24)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn outside_text_stays_text_and_is_cut_to_a_line() {
        assert_eq!(&*Text::quote("C:\\é\u{1b}[2J\n\u{9b}\u{202e}"), r"C:\é\u{1b}[2J\n\u{9b}\u{202e}");
        assert_eq!(&*Text::quote("x".repeat(1 << 20)), "x".repeat(200) + "...");
    }
}
