//! Turns JSON into a save of format 2 or 3, and sets aside what is damaged or unknown.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Damage, LostGame, Unknown, mode_of, upgrade, v2, v3};
use crate::game::Slot;
use crate::text::{Language, Text};

const GAMES: &str = "/games";
const TABLES: &str = "/records/tables";
const OPTIONS: &str = "/options";

pub trait Format: DeserializeOwned + Serialize {
    type Game: DeserializeOwned;

    fn knows_game(name: &str) -> bool;
    /// Whether this release knows each of its games and tables, and its language, by name.
    fn knows_all_names(&self) -> bool;
}

impl Format for v2::Save {
    type Game = v2::History;

    fn knows_game(name: &str) -> bool {
        upgrade::MODES.contains(&name)
    }

    fn knows_all_names(&self) -> bool {
        self.games.keys().all(|name| Self::knows_game(name))
    }
}

impl Format for v3::Save {
    type Game = v3::Game;

    fn knows_game(name: &str) -> bool {
        Slot::named(name).is_some()
    }

    fn knows_all_names(&self) -> bool {
        self.games.keys().all(|name| Self::knows_game(name))
            && self.records.tables.keys().all(|name| mode_of(name).is_some())
            && self.options.language.as_deref().is_none_or(|tag| Language::with_tag(tag).is_some())
    }
}

pub fn from_json<T: DeserializeOwned>(json: &str) -> Result<T, Damage> {
    serde_json::from_str(json).map_err(Text::quote)
}

/// Most saves have nothing to set aside. They need no tree of values, which takes several times their size.
pub fn parse<Save: Format>(json: &str, lost: &mut Vec<LostGame>) -> Result<(Save, Unknown), Damage> {
    let (mut reader, mut knows_all_keys) = (serde_json::Deserializer::from_str(json), true);
    match serde_ignored::deserialize::<_, _, Save>(&mut reader, |_| knows_all_keys = false) {
        Ok(save) if knows_all_keys && save.knows_all_names() => Ok((save, Unknown::default())),
        Ok(_) => sort_out(from_json(json)?, lost),
        // Unless it was about one game, the first error is the better one: it names a line.
        Err(first) => sort_out(from_json(json)?, lost)
            .map_err(|last| if lost.is_empty() { Text::quote(first) } else { last }),
    }
}

fn sort_out<Save: Format>(mut json: Value, lost: &mut Vec<LostGame>) -> Result<(Save, Unknown), Damage> {
    take_out(&mut json, GAMES, |name, game| {
        let error = Save::Game::deserialize(game).err().filter(|_| Save::knows_game(name));
        error.map(|error| lost.push(LostGame { name: name.to_owned(), damage: Text::quote(error) })).is_some()
    });
    let foreign = [
        (GAMES, take_out(&mut json, GAMES, |name, _| !Save::knows_game(name))),
        (TABLES, take_out(&mut json, TABLES, |name, _| mode_of(name).is_none())),
        (OPTIONS, take_out(&mut json, OPTIONS, is_unknown_language)),
    ];
    let save = Save::deserialize(&json).map_err(Text::quote)?;
    for (place, mut entries) in foreign {
        if let Some(Value::Object(object)) = json.pointer_mut(place) {
            object.append(&mut entries);
        }
    }
    let unknown = Unknown::between(&json, &serde_json::to_value(&save).map_err(Text::quote)?);
    Ok((save, unknown))
}

fn is_unknown_language(option: &str, value: &Value) -> bool {
    option == "language" && value.as_str().and_then(Language::with_tag).is_none()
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
