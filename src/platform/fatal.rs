//! A failure that ends the game with an error.

use std::fmt::Display;

use crate::text::{self, Part, Text};

#[derive(Debug)]
pub struct Fatal {
    pub part: Part,
    pub cause: Text,
}

impl Fatal {
    /// For an error from SDL or the system.
    pub(super) fn of<E: Display>(part: Part) -> impl Fn(E) -> Self {
        move |cause| Self { part, cause: Text::quote(cause) }
    }

    pub fn message(&self) -> Text {
        text::console::about(text::plain(self.part), self.cause.clone())
    }
}
