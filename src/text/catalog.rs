//! Looks messages up in the Fluent files of `assets/text`. A file is parsed when it is first needed.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::{Blank, Kind, Text};

const ENGLISH_FILE: &str = include_str!("../../assets/text/en.ftl");
const CONSOLE_FILE: &str = include_str!("../../assets/text/console.ftl");

static ENGLISH: LazyLock<Catalog> = LazyLock::new(|| Catalog::parse("en", ENGLISH_FILE));
static CONSOLE: LazyLock<Catalog> = LazyLock::new(|| Catalog::parse("en", CONSOLE_FILE));

/// The messages of one language.
pub struct Catalog(FluentBundle<FluentResource>);

impl Catalog {
    pub fn english() -> &'static Self {
        &ENGLISH
    }

    /// It leaves out a message with a mistake in it. The tests find those.
    fn parse(language: &str, file: &str) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![language.parse().unwrap_or_default()]);
        // The marks that would isolate each blank are for right-to-left text, and the font has none.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(
            FluentResource::try_new(file.to_owned()).unwrap_or_else(|(rest, _)| rest),
        );
        Self(bundle)
    }

    pub fn say(&self, text: &Text) -> String {
        match &text.0 {
            Kind::Plain(words) => words.clone(),
            Kind::Content(id, english) => {
                self.format(id, &FluentArgs::new()).unwrap_or_else(|| (*english).to_owned())
            }
            Kind::List(separator, parts) => {
                parts.iter().map(|part| self.say(part)).collect::<Vec<_>>().join(separator)
            }
            Kind::Message(id, blanks) => {
                let value = |blank: &Blank| match blank {
                    Blank::Count(count) => FluentValue::from(*count),
                    Blank::Key(key) => (*key).into(),
                    Blank::Text(text) => self.say(text).into(),
                };
                let blanks = blanks.iter().map(|(name, blank)| (*name, value(blank))).collect();
                self.format(id, &blanks)
                    .or_else(|| CONSOLE.format(id, &blanks))
                    .unwrap_or_else(|| id.to_string())
            }
        }
    }

    fn format(&self, id: &str, blanks: &FluentArgs) -> Option<String> {
        let pattern = self.0.get_message(id)?.value()?;
        Some(self.0.format_pattern(pattern, Some(blanks), &mut Vec::new()).into_owned())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::text::{self, console, messages};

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
        for (file, declared) in [(ENGLISH_FILE, messages::DECLARED), (CONSOLE_FILE, console::DECLARED)] {
            assert_eq!(FluentResource::try_new(file.to_owned()).err().map(|(_, errors)| errors), None);
            let declared = declared
                .iter()
                .flat_map(|&(id, blanks)| blanks.iter().chain(&[""]).map(move |&blank| (id, blank)));
            let (declared, found) = (declared.collect(), found_in(file));
            assert_eq!(found.symmetric_difference(&declared).collect::<Vec<_>>(), [&("", ""); 0]);
        }
    }

    #[test]
    fn another_language_has_its_own_plurals_and_order_also_in_a_message_within_a_message() {
        let file = "note = { $note }, uwaga\nnot_a_box = { $boxes ->\n [few] kilka\n *[many] wiele\n }\n";
        let polish = Catalog::parse("pl", file);
        let said = [22, 25].map(|boxes| polish.say(&text::note(text::not_a_box(boxes))));
        assert_eq!(said, ["kilka, uwaga", "wiele, uwaga"]);
    }

    #[test]
    fn the_words_of_an_asset_are_english_unless_the_language_has_its_own() {
        let polish = Catalog::parse("pl", "world_snow = Śnieg\n");
        let said = [("snow", "Snow"), ("fair", "Fair")]
            .map(|(id, name)| polish.say(&text::content("world", id, name)));
        assert_eq!(said, ["Śnieg", "Fair"]);
    }

    #[test]
    fn outside_text_in_a_blank_is_not_read_as_fluent() {
        assert_eq!(text::note(Text::quote("{ $note } { undo }")).to_string(), "Note: { $note } { undo }");
    }
}
