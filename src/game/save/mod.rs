//! The saved form of a game. `docs/saving.md` describes it.
//!
//! Each format has types of its own. Format 1 is turned into format 2, and that into a game.

mod restore;
mod store;
#[cfg(test)]
mod tests;
mod v1;
mod v2;

use serde::Deserialize;

use super::{Id, Profile};
use crate::rules::IllegalMove;
use crate::rules::reader::{ReadError, decode};
use crate::text::{self, Text};

#[derive(Debug)]
pub enum LoadError {
    /// It is in this format, which a later release writes.
    Newer(u64),
    Damaged(Damage),
}

#[derive(Debug)]
pub enum Damage {
    Json(serde_json::Error),
    Board(ReadError),
    /// In the deal with this number.
    Move(usize, IllegalMove),
    /// This key has a value that the game cannot have written.
    Value(&'static str),
    LineDoesNotWin,
    PlaceOutsideHistory,
}

impl From<&Damage> for Text {
    fn from(damage: &Damage) -> Self {
        match damage {
            Damage::Json(error) => Self::quote(error),
            Damage::Board(error) => error.clone().into(),
            Damage::Move(deal, error) => text::damaged_move(*deal, (*error).into()),
            Damage::Value(key) => text::damaged_value(key),
            Damage::LineDoesNotWin => text::damaged_line(),
            Damage::PlaceOutsideHistory => text::damaged_position(),
        }
    }
}

pub fn write(profile: &Profile) -> serde_json::Result<String> {
    serde_json::to_string_pretty(&store::profile(profile)).map(|json| json + "\n")
}

/// Checks all of a save, replaying every move, before it returns any of it.
pub fn read(bytes: &[u8]) -> Result<Profile, LoadError> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }

    // An editor may have added a byte-order mark, or changed the encoding.
    let json = decode(bytes);
    let save = match parse::<Header>(&json).map_err(LoadError::Damaged)?.version {
        0 => Err(Damage::Value("version")),
        1 => parse::<v1::Save>(&json).and_then(|save| save.upgrade(name_of(&json))),
        v2::VERSION => parse(&json),
        newer => return Err(LoadError::Newer(newer)),
    };
    save.and_then(restore::profile).map_err(LoadError::Damaged)
}

fn parse<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, Damage> {
    serde_json::from_str(json).map_err(Damage::Json)
}

/// A save of format 1 has no identity, so it is known by what it says.
fn name_of(json: &str) -> u32 {
    Id::named(&json.split_whitespace().collect::<String>()).0
}
