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
        let mode = name.split('/').next().and_then(Mode::with_key).map(Mode::name);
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
        1 => (
            upgrade::save(v1::Save::deserialize(&json).map_err(Text::quote)?.upgrade(name_of(&text))?),
            Unknown::default(),
        ),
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

/// Parses each of the `games` by itself, so that one that is damaged or unknown harms no other.
fn parse<Save: DeserializeOwned + Serialize, Game: DeserializeOwned>(
    mut json: Value,
    is_known: fn(&str) -> bool,
    lost: &mut Vec<LostGame>,
) -> Result<(Save, Unknown), Damage> {
    let mut foreign = Map::new();
    if let Some(Value::Object(games)) = json.get_mut("games") {
        games.retain(|name, game| {
            match is_known(name).then(|| Game::deserialize(&*game)) {
                Some(Ok(_)) => return true,
                Some(Err(error)) => lost.push(LostGame { name: name.clone(), damage: Text::quote(error) }),
                None => _ = foreign.insert(name.clone(), game.take()),
            }
            false
        });
    }
    let save = Save::deserialize(&json).map_err(Text::quote)?;
    if let Some(Value::Object(games)) = json.get_mut("games") {
        games.append(&mut foreign);
    }
    let unknown = Unknown::between(&json, &serde_json::to_value(&save).map_err(Text::quote)?);
    Ok((save, unknown))
}

/// A save of format 1 has no identity, so it is known by what it says.
fn name_of(json: &str) -> u32 {
    Id::named(&json.split_whitespace().collect::<String>()).0
}
