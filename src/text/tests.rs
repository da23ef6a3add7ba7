//! Holds the Fluent files to the code.

use std::collections::BTreeSet;

use fluent_bundle::FluentResource;

use super::language::CONSOLE_FILE;
use super::*;

/// Each message's id with each of its blanks, and once with none.
fn found_in(file: &str) -> BTreeSet<(&str, &str)> {
    let (mut found, mut id) = (BTreeSet::new(), "");
    fn word(text: &str) -> &str {
        text.split(|char: char| !char.is_alphanumeric() && char != '_').next().unwrap()
    }
    for line in file.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if !line.starts_with(' ') {
            id = word(line);
            assert!(found.insert((id, "")), "{id} is there twice");
        }
        found.extend(line.split('$').skip(1).map(|blank| (id, word(blank))));
    }
    found
}

#[test]
fn each_file_has_the_messages_that_the_code_has_with_the_same_blanks() {
    for (file, declared) in
        [(Language::ENGLISH.file(), messages::DECLARED), (CONSOLE_FILE, console::DECLARED)]
    {
        assert_eq!(FluentResource::try_new(file.to_owned()).err().map(|(_, errors)| errors), None);
        let declared = declared
            .iter()
            .flat_map(|&(id, blanks)| blanks.iter().chain(&[""]).map(move |&blank| (id, blank)));
        let (declared, mut found) = (declared.collect(), found_in(file));
        found.remove(&("language_name", ""));
        assert_eq!(found.symmetric_difference(&declared).collect::<Vec<_>>(), [&("", ""); 0]);
    }
}

#[test]
fn outside_text_in_a_blank_is_not_read_as_fluent() {
    assert_eq!(note(Text::quote("{ $note } { undo }")).to_string(), "Note: { $note } { undo }");
}

#[test]
fn outside_text_stays_text_and_is_cut_to_a_line() {
    assert_eq!(Text::quote("C:\\é\u{1b}[2J\n\u{9b}\u{202e}").to_string(), r"C:\é\u{1b}[2J\n\u{9b}\u{202e}");
    assert_eq!(Text::quote("x".repeat(1 << 20)).to_string(), "x".repeat(200) + "...");
}
