//! The one save that all tabs share, in the browser's storage. `docs/saving.md` describes it.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::game::Profile;
use crate::game::save::{self, LoadError};
use crate::text::{self, Text};

const KEY: &str = "boxshift";
/// A save remembers so many of the tabs that wrote last.
const MOST_TABS: usize = 32;

pub trait Storage {
    fn get(&self, key: &str) -> Result<Option<String>, Refusal>;
    fn set(&self, key: &str, value: &str) -> Result<(), Refusal>;
}

#[derive(Clone, Copy)]
pub enum Refusal {
    Blocked,
    Full,
}

impl From<Refusal> for Text {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Blocked => text::storage_is_blocked(),
            Refusal::Full => text::storage_is_full(),
        }
    }
}

/// How many changes a tab has made.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Changes {
    tab: u32,
    count: u32,
}

#[derive(Serialize, Deserialize)]
struct Stored<Save> {
    /// Those that are in the save. They show whether a tab has written over another's last change.
    changes: Vec<Changes>,
    save: Save,
}

/// What was stored by another tab, or on an earlier visit.
#[derive(Default)]
pub struct News {
    /// `None` if it is too damaged.
    pub profile: Option<Profile>,
    pub has_all_our_changes: bool,
    /// What was damaged, and what was done about it.
    pub trouble: Option<Text>,
}

pub struct Store {
    storage: Box<dyn Storage>,
    own: Changes,
    /// Whether the last of those was written.
    is_written: bool,
    others: Vec<Changes>,
    /// What this tab has last read or written.
    known: Option<String>,
}

impl Store {
    /// `tab` is a random number.
    pub fn new(storage: Box<dyn Storage>, tab: u32) -> Self {
        Self { storage, own: Changes { tab, count: 0 }, is_written: true, others: Vec::new(), known: None }
    }

    pub fn note_change(&mut self) {
        self.own.count = self.own.count.wrapping_add(1);
        self.is_written = false;
    }

    /// After an error, what is stored must not be written over.
    pub fn news(&mut self) -> Result<Option<News>, Text> {
        let Some(json) = self.storage.get(KEY)?.filter(|json| Some(json) != self.known.as_ref()) else {
            return Ok(None);
        };
        let news = match read(&json) {
            Ok((mut changes, reading)) => {
                let trouble =
                    reading.damage().map(|damage| self.keep_aside(&json, damage, text::game_is_lost()));
                let has_our_last = changes.contains(&self.own);
                changes.retain(|changes| changes.tab != self.own.tab);
                // A tab that has slept for long is no longer on the list.
                let has_all_our_changes = has_our_last || (self.is_written && changes.len() >= MOST_TABS);
                self.others = changes;
                News { profile: Some(reading.profile), has_all_our_changes, trouble: trouble.transpose()? }
            }
            Err(LoadError::Damaged(damage)) => {
                News { trouble: Some(self.keep_aside(&json, damage, text::no_spare())?), ..News::default() }
            }
            Err(LoadError::Newer(format)) => return Err(text::save_is_newer(text::plain(KEY), format)),
        };
        self.known = Some(json);
        Ok(Some(news))
    }

    /// Copies a damaged save to the first free key that says so, and returns what to tell the player.
    fn keep_aside(&self, json: &str, damage: Text, outcome: Text) -> Result<Text, Refusal> {
        let is_free =
            |key: &String| self.storage.get(key).unwrap_or_default().is_none_or(|kept| kept == json);
        let mut keys = (1..u32::MAX).map(|number| format!("{KEY}-damaged-{number}"));
        let key = keys.find(is_free).ok_or(Refusal::Full)?;
        self.storage.set(&key, json)?;
        Ok(text::list(" ", [text::save_was_kept_aside(text::plain(KEY), text::plain(key), damage), outcome]))
    }

    /// `profile` must have taken in the [news](Self::news).
    pub fn write(&mut self, profile: &Profile) -> Result<(), Text> {
        let changes = [self.own].into_iter().chain(self.others.iter().copied()).take(MOST_TABS).collect();
        let json = save::document(profile).and_then(|save| serde_json::to_string(&Stored { changes, save }));
        let json = json.map_err(Text::quote)?;
        self.storage.set(KEY, &json)?;
        (self.known, self.is_written) = (Some(json), true);
        Ok(())
    }
}

fn read(json: &str) -> Result<(Vec<Changes>, save::Reading), LoadError> {
    let Stored::<&RawValue> { changes, save } = serde_json::from_str(json).map_err(Text::quote)?;
    Ok((changes, save::read(save.get().as_bytes())?))
}
