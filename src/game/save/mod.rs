//! The saved form of a game. `docs/saving.md` describes it.

#[cfg(test)]
mod tests;
mod v1;

use serde::Deserialize;

use super::Game;
use crate::rules::reader::decode;

const VERSION: u64 = 1;

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error("it is from a newer Boxshift (format {0})")]
    Newer(u64),
    #[error("it is damaged: {0}")]
    Damaged(String),
}

fn damaged(cause: impl ToString) -> LoadError {
    LoadError::Damaged(cause.to_string())
}

pub fn write(game: &Game) -> serde_json::Result<String> {
    serde_json::to_string_pretty(&v1::Save::from(game)).map(|json| json + "\n")
}

/// Checks all of a save, replaying every move, before it returns any of it.
pub fn read(bytes: &[u8]) -> Result<Game, LoadError> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }

    // An editor may have added a byte-order mark, or changed the encoding.
    let json = decode(bytes);
    match serde_json::from_str::<Header>(&json).map_err(damaged)?.version {
        0 => Err(damaged("there is no format 0")),
        VERSION => serde_json::from_str::<v1::Save>(&json).map_err(damaged)?.try_into(),
        newer => Err(LoadError::Newer(newer)),
    }
}
