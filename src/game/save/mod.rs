//! The saved form of a game. `docs/saving.md` describes it.
//!
//! Each format has types of its own. Each is turned into the next, and the last into a profile.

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

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
pub use unknown::Unknown;

use super::{Id, Mode, Profile, Slot};
use crate::rules::reader::decode;
use crate::text::{self, Text};

const GAMES: &str = "/games";
const TABLES: &str = "/records/tables";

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
#[derive(Debug)]
pub struct Reading {
    pub profile: Profile,
    pub lost: Vec<LostGame>,
}

#[derive(Debug)]
pub struct LostGame {
    pub name: String,
    pub damage: Damage,
}

impl From<&LostGame> for Text {
    fn from(LostGame { name, damage }: &LostGame) -> Self {
        let mode = mode_of(name).map(Mode::name);
        text::damaged_game(mode.unwrap_or_default(), Self::quote(name), damage.clone())
    }
}

pub fn write(profile: &Profile) -> serde_json::Result<String> {
    let mut save = store::profile(profile);
    save.recent.extend(profile.unknown.games().map(str::to_owned));
    let mut json = serde_json::to_value(save)?;
    profile.unknown.put_back(&mut json);
    Ok(serde_json::to_string_pretty(&json)? + "\n")
}

/// Checks all of a save, and replays every move.
pub fn read(bytes: &[u8]) -> Result<Reading, LoadError> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }

    // An editor may have added a byte-order mark, or changed the encoding.
    let text = decode(bytes);
    let json: Value = serde_json::from_str(&text).map_err(Text::quote)?;
    let mut lost = Vec::new();
    let (save, unknown) = match Header::deserialize(&json).map_err(Text::quote)?.version {
        0 => return Err(text::damaged_value("version").into()),
        1 => {
            let save =
                v1::Save::deserialize(&json).map_err(Text::quote)?.upgrade(name_of(&text), &mut lost)?;
            let known = v1::KEYS.into_iter().map(|key| (key, json[key].clone())).collect();
            (upgrade::save(save), Unknown::between(&json, &known))
        }
        v2::VERSION => {
            let (save, unknown) =
                parse::<v2::Save, v2::History>(json, |name| upgrade::MODES.contains(&name), &mut lost)?;
            (upgrade::save(save), unknown)
        }
        v3::VERSION => parse::<v3::Save, v3::Game>(json, |name| Slot::named(name).is_some(), &mut lost)?,
        newer => return Err(LoadError::Newer(newer)),
    };
    Ok(Reading { profile: Profile { unknown, ..restore::profile(save, &mut lost)? }, lost })
}

/// Parses a save without its damaged games, and without the games and tables that this release does not know.
fn parse<Save: DeserializeOwned + Serialize, Game: DeserializeOwned>(
    mut json: Value,
    is_known: fn(&str) -> bool,
    lost: &mut Vec<LostGame>,
) -> Result<(Save, Unknown), Damage> {
    take_out(&mut json, GAMES, |name, game| {
        let error = Game::deserialize(game).err().filter(|_| is_known(name));
        error.map(|error| lost.push(LostGame { name: name.to_owned(), damage: Text::quote(error) })).is_some()
    });
    let foreign = [
        (GAMES, take_out(&mut json, GAMES, |name, _| !is_known(name))),
        (TABLES, take_out(&mut json, TABLES, |name, _| mode_of(name).is_none())),
    ];
    let save = Save::deserialize(&json).map_err(Text::quote)?;
    for (place, entries) in foreign {
        json.pointer_mut(place)
            .and_then(Value::as_object_mut)
            .into_iter()
            .for_each(|object| object.extend(entries.clone()));
    }
    let unknown = Unknown::between(&json, &serde_json::to_value(&save).map_err(Text::quote)?);
    Ok((save, unknown))
}

/// Removes the entries that `is_taken` picks from the object at `place`, and returns them.
fn take_out(
    json: &mut Value,
    place: &str,
    mut is_taken: impl FnMut(&str, &Value) -> bool,
) -> Map<String, Value> {
    let Some(Value::Object(object)) = json.pointer_mut(place) else { return Map::new() };
    let (taken, left) = std::mem::take(object).into_iter().partition(|(name, value)| is_taken(name, value));
    *object = left;
    taken
}

/// The mode that a game or a table is named after.
fn mode_of(name: &str) -> Option<Mode> {
    name.split('/').next().and_then(Mode::with_key)
}

/// A save of format 1 has no identity, so it is known by what it says.
fn name_of(json: &str) -> u32 {
    Id::named(&json.split_whitespace().collect::<String>()).0
}
