//! One Fluent file, parsed.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

pub struct Catalog(FluentBundle<FluentResource>);

impl Catalog {
    /// It leaves out a message with a mistake in it. The tests find those.
    pub fn parse(language: &str, file: &str) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![language.parse().unwrap_or_default()]);
        // The marks that would isolate each blank are for right-to-left text, and the font has none.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(
            FluentResource::try_new(file.to_owned()).unwrap_or_else(|(rest, _)| rest),
        );
        Self(bundle)
    }

    pub fn format(&self, id: &str, blanks: &FluentArgs) -> Option<String> {
        let pattern = self.0.get_message(id)?.value()?;
        Some(self.0.format_pattern(pattern, Some(blanks), &mut Vec::new()).into_owned())
    }
}
