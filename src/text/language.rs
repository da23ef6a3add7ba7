//! The languages, which are the Fluent files of `assets/text`. A file is read when it is first needed.

use std::sync::{LazyLock, OnceLock};

use fluent_bundle::{FluentArgs, FluentValue};
use fluent_langneg::{
    NegotiationStrategy, convert_vec_str_to_langids_lossy as parse_tags, negotiate_languages,
};
use jiff::civil::Weekday;

use super::capitals::{capitals, turkish_capitals};
use super::catalog::{self, Catalog};
use super::{Blank, Kind, Text, first_weekday, plain};

/// Each file's name and text. `build.rs` lists them.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/text.rs"));
/// Their tags, in the same order. The names above lie between the texts, so reading those would bring every
/// language into memory.
const TAGS: &str = env!("BOXSHIFT_LANGUAGES");
pub(super) const CONSOLE_FILE: &str = include_str!("../../assets/console.ftl");

static CATALOGS: [OnceLock<Catalog>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
static CONSOLE: LazyLock<Catalog> = LazyLock::new(|| Catalog::new("en", CONSOLE_FILE));

/// It is known by its tag, such as `pt-BR`, which is the name of its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(&'static str);

impl Language {
    pub const ENGLISH: Self = Self("en");

    pub fn all() -> impl Iterator<Item = Self> {
        TAGS.split(' ').map(Self)
    }

    pub fn with_tag(tag: &str) -> Option<Self> {
        Self::all().find(|language| language.tag() == tag)
    }

    /// The nearest to a locale such as `pt-PT` or `de_AT.UTF-8`, or else English.
    pub fn nearest(locale: &str) -> Self {
        let wanted = parse_tags(locale.split(['.', '@']).take(1));
        let known = parse_tags(Self::all().map(Self::tag));
        let nearest = negotiate_languages(&wanted, &known, None, NegotiationStrategy::Lookup);
        nearest.first().and_then(|tag| Self::with_tag(&tag.to_string())).unwrap_or(Self::ENGLISH)
    }

    pub fn tag(self) -> &'static str {
        self.0
    }

    /// What it calls itself, in its own capitals. Finding that reads only the start of its file.
    pub fn name(self) -> Text {
        let source = catalog::messages(self.file()).find(|&(id, _)| id == "language_name");
        let name = source.and_then(|(_, source)| source.split_once('='));
        plain(self.capitals(name.map_or(self.tag(), |(_, name)| name.trim())))
    }

    pub fn first_weekday(self) -> Weekday {
        let number = self.say(&first_weekday()).parse().ok();
        number.and_then(|number| Weekday::from_monday_one_offset(number).ok()).unwrap_or(Weekday::Monday)
    }

    pub fn say(self, text: &Text) -> String {
        self.put_into_words(text, str::to_owned)
    }

    /// What is in no language, such as a file's name, does not follow this one's own rules.
    pub fn say_in_capitals(self, text: &Text) -> String {
        self.capitals(&self.put_into_words(text, capitals))
    }

    pub fn capitals(self, words: &str) -> String {
        if self.tag() == "tr" { turkish_capitals(words) } else { capitals(words) }
    }

    /// `literal` is applied to all that is in no language.
    fn put_into_words(self, text: &Text, literal: fn(&str) -> String) -> String {
        match &text.0 {
            Kind::Plain(words) => literal(words),
            Kind::Content(id, english) => {
                self.catalog().format(id, &FluentArgs::new()).unwrap_or_else(|| literal(english))
            }
            Kind::List(separator, parts) => parts
                .iter()
                .map(|part| self.put_into_words(part, literal))
                .collect::<Vec<_>>()
                .join(separator),
            Kind::Message(id, blanks) => {
                #[cfg(test)]
                super::tests::SAID.with_borrow_mut(|said| said.insert(id));
                let value = |blank: &Blank| match blank {
                    Blank::Count(count) => FluentValue::from(*count),
                    Blank::Key(key) => (*key).into(),
                    Blank::Text(text) => self.put_into_words(text, literal).into(),
                };
                let blanks = blanks.iter().map(|(name, blank)| (*name, value(blank))).collect();
                // The console's own messages come first, so that saying them reads no language.
                CONSOLE
                    .format(id, &blanks)
                    .or_else(|| self.catalog().format(id, &blanks))
                    .or_else(|| Self::ENGLISH.catalog().format(id, &blanks))
                    .unwrap_or_else(|| id.to_string())
            }
        }
    }

    fn index(self) -> usize {
        Self::all().position(|language| language == self).unwrap_or_default()
    }

    /// An editor may have added a byte-order mark.
    pub(super) fn file(self) -> &'static str {
        FILES[self.index()].1.trim_start_matches('\u{feff}')
    }

    fn catalog(self) -> &'static Catalog {
        CATALOGS[self.index()].get_or_init(|| Catalog::new(self.tag(), self.file()))
    }
}
