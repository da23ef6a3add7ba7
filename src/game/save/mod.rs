//! The saved form of a game. `docs/saving.md` describes it.
//!
//! Each format has types of its own. Each is turned into the next, and the last into a profile.

mod parse;
mod records;
mod restore;
mod store;
#[cfg(test)]
mod tests;
mod unknown;
mod upgrade;
mod v1;
mod v2;
mod v3;

use parse::{Format, from_json, parse};
use serde::{Deserialize, Serialize};
use serde_json::Value;
pub use unknown::Unknown;

use super::{Id, Mode, Profile};
use crate::rules::reader::to_text;
use crate::text::{self, Text};

/// In bytes. It is many times the size of the longest history.
pub const MAX_SIZE: usize = 32 << 20;

#[derive(Debug)]
pub enum LoadError {
    /// It is in this format, which a later release writes.
    Newer(u64),
    Damaged(Damage),
}

/// What is wrong with a save, or with one of its games.
type Damage = Text;

impl From<Damage> for LoadError {
    fn from(damage: Damage) -> Self {
        Self::Damaged(damage)
    }
}

/// A save, without the games that were damaged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub profile: Profile,
    pub lost: Vec<LostGame>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LostGame {
    pub name: String,
    pub damage: Damage,
}

impl Reading {
    /// What was wrong with each game that is lost, if any is.
    pub fn damage(&self) -> Option<Damage> {
        (!self.lost.is_empty()).then(|| text::list("; ", self.lost.iter().map(Text::from)))
    }
}

impl From<&LostGame> for Text {
    fn from(LostGame { name, damage }: &LostGame) -> Self {
        let mode = mode_of(name).map(Mode::name);
        text::damaged_game(mode.unwrap_or_default(), Self::quote(name), damage.clone())
    }
}

pub fn write(profile: &Profile) -> serde_json::Result<String> {
    Ok(serde_json::to_string_pretty(&document(profile)?)? + "\n")
}

/// A save before it becomes text, so that a long one can go to its file piece by piece.
pub fn document(profile: &Profile) -> serde_json::Result<impl Serialize> {
    #[derive(Serialize)]
    #[serde(untagged)]
    enum Document {
        Known(Box<v3::Save>),
        WithUnknownKeys(Value),
    }

    let mut save = store::profile(profile);
    save.recent.extend(profile.unknown.games().map(str::to_owned));
    if profile.unknown == Unknown::default() {
        return Ok(Document::Known(Box::new(save)));
    }
    let mut json = serde_json::to_value(save)?;
    profile.unknown.put_back(&mut json);
    Ok(Document::WithUnknownKeys(json))
}

/// Whether `bytes` start as a save of any format does, even if the rest is damaged.
pub fn is_meant_as_one(bytes: &[u8]) -> bool {
    let start = to_text(&bytes[..bytes.len().min(1000)]);
    let has_a_key = ["\"options\"", "\"records\"", "\"games\""].iter().any(|key| start.contains(key));
    start.trim_start().starts_with('{') && has_a_key
}

/// Checks all of a save, and replays every move.
pub fn read(bytes: &[u8]) -> Result<Reading, LoadError> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }

    // An editor may have added a byte-order mark, or changed the encoding.
    let text = to_text(bytes);
    let mut lost = Vec::new();
    let Header { version } = from_json(&text)?;
    let (save, unknown) = match version {
        0 => return Err(text::damaged_value("version").into()),
        1 => {
            let save = from_json::<v1::Save>(&text)?.upgrade(name_of(&text), &mut lost)?;
            let json: Value = from_json(&text)?;
            let known = v1::KEYS.into_iter().map(|key| (key, json[key].clone())).collect();
            (upgrade::save(save), Unknown::between(&json, &known))
        }
        v2::VERSION => {
            let (save, unknown) = parse::<v2::Save>(&text, &mut lost)?;
            (upgrade::save(save), unknown)
        }
        v3::VERSION => parse(&text, &mut lost)?,
        newer => return Err(LoadError::Newer(newer)),
    };
    let knows_all = unknown == Unknown::default() && save.knows_all_names();
    let profile = Profile { unknown, ..restore::profile(save, &mut lost)? };
    if version == v3::VERSION || knows_all {
        return Ok(Reading { profile, lost });
    }
    // The present format decides what is unknown: a key may have gained a meaning in it.
    let mut reading = read(write(&profile).map_err(Text::quote)?.as_bytes())?;
    reading.lost.append(&mut lost);
    Ok(reading)
}

/// The mode that a game or a table is named after.
fn mode_of(name: &str) -> Option<Mode> {
    name.split('/').next().and_then(Mode::with_key)
}

/// A save of format 1 has no identity, so it is known by what it says.
fn name_of(json: &str) -> u32 {
    Id::named(&json.split_whitespace().collect::<String>()).0
}
