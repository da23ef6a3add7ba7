//! Something to tell the player, and what kind of news it is.

use crate::text::Text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: Text,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Quiet,
    Plain,
    Good,
    Bad,
    Success,
}

impl Notice {
    pub fn quiet(text: Text) -> Self {
        Self { text, tone: Tone::Quiet }
    }

    pub fn plain(text: Text) -> Self {
        Self { text, tone: Tone::Plain }
    }

    pub fn good(text: Text) -> Self {
        Self { text, tone: Tone::Good }
    }

    pub fn bad(text: Text) -> Self {
        Self { text, tone: Tone::Bad }
    }

    pub fn success(text: Text) -> Self {
        Self { text, tone: Tone::Success }
    }
}
