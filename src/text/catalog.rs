//! The messages of one Fluent file. Each is parsed when it is first said: parsed whole, a file takes ten times
//! its size, and a game says few of its messages.

use std::collections::HashMap;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

type Parsed = Box<FluentBundle<FluentResource>>;

pub struct Catalog {
    language: &'static str,
    messages: HashMap<&'static str, (&'static str, OnceLock<Parsed>)>,
}

/// Each message's id and source. A message goes on until a line starts with a letter or a comment.
pub fn messages(file: &str) -> impl Iterator<Item = (&str, &str)> {
    let starts_entry = |&at: &usize| file[at..].starts_with(|char: char| char.is_alphabetic() || char == '#');
    let starts = file.match_indices('\n').map(|(at, _)| at + 1).filter(starts_entry);
    let ends = starts.clone().chain([file.len()]);
    let entries = [0].into_iter().chain(starts).zip(ends).map(|(start, end)| &file[start..end]);
    entries
        .filter(|entry| !entry.starts_with('#'))
        .filter_map(|entry| Some((entry.split_once('=')?.0.trim(), entry)))
}

impl Catalog {
    pub fn new(language: &'static str, file: &'static str) -> Self {
        Self {
            language,
            messages: messages(file).map(|(id, source)| (id, (source, OnceLock::new()))).collect(),
        }
    }

    /// `None` also for a message with a mistake in it. The tests find those.
    pub fn format(&self, id: &str, blanks: &FluentArgs) -> Option<String> {
        let (source, parsed) = self.messages.get(id)?;
        let bundle = parsed.get_or_init(|| self.parse(source));
        let pattern = bundle.get_message(id)?.value()?;
        Some(bundle.format_pattern(pattern, Some(blanks), &mut Vec::new()).into_owned())
    }

    fn parse(&self, source: &str) -> Parsed {
        let mut bundle = FluentBundle::new_concurrent(vec![self.language.parse().unwrap_or_default()]);
        // The marks that would isolate each blank are for right-to-left text, and the font has none.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(
            FluentResource::try_new(source.to_owned()).unwrap_or_else(|(rest, _)| rest),
        );
        Box::new(bundle)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_is_found_however_it_is_laid_out_and_a_mistake_costs_only_its_own() {
        let file = "first=1\r\n# comment = 0\r\nlines =\r\n  a\r\n\r\n  b\r\nbroken = { \r\n\r\nlast  = { 2 ->\r\n*[2] é\r\n}";
        let catalog = Catalog::new("en", file);
        let said =
            ["first", "comment", "lines", "broken", "last"].map(|id| catalog.format(id, &FluentArgs::new()));
        assert_eq!(said.each_ref().map(Option::as_deref), [Some("1"), None, Some("a\n\nb"), None, Some("é")]);
    }
}
