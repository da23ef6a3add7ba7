//! A link to the game in a browser, which has board text after its `#`.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

use super::{Pattern, pattern};
use crate::rules::Board;

static LINK: Pattern =
    Pattern::new(|| pattern(r"(?i)^\s*https?://[^\s#]*#((?:strip|grid|classic)(?::|%3A)\S*)\s*$"));

/// The link to `board` on the page at `address`. A chat would take a dot at its end for that of a sentence.
pub fn link_to(board: &Board, address: &str) -> String {
    let link = format!("{address}#{board}");
    link.strip_suffix('.').map(|rest| format!("{rest}%2E")).unwrap_or(link)
}

/// What follows a link's `#`, as it was before a browser or a chat encoded it.
pub fn decode_fragment(fragment: &str) -> Cow<'_, str> {
    percent_decode_str(fragment).decode_utf8_lossy()
}

/// The board text in `text` if that is a link, and else all of it.
pub(super) fn unwrap(text: &str) -> Cow<'_, str> {
    // Most texts are no link, and need not wait for the pattern to be compiled.
    let fragment = text.contains("://").then(|| LINK.captures(text)?.get(1)).flatten();
    fragment.map_or(text.into(), |fragment| decode_fragment(fragment.as_str()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_reads_as_its_board_however_it_was_encoded() {
        for text in ["strip:0120120+ring+locked=2,5+goal=0120210", "grid:0../01.", "classic:01/01"] {
            let board: Board = text.parse().unwrap();
            let link = link_to(&board, "https://example.org/games/boxshift/");
            assert!(!link.ends_with('.'), "{link}");
            let encoded = link.replace("p:", "p%3a").replace('+', "%2B").replace(',', "%2C") + "\r\n";
            assert_eq!([link.parse(), encoded.parse()], [Ok(board.clone()), Ok(board)]);
        }
    }

    #[test]
    fn a_bad_board_in_a_link_gets_the_boards_message() {
        let error = |text: &str| text.parse::<Board>().unwrap_err();
        assert_eq!(error("http://example.org/#grid:012/01"), error("grid:012/01"));
    }
}
