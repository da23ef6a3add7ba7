//! Gives the player a copy of the save, as a file among the downloads.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::file::{blame, write_json};
use crate::game::{Profile, save};
use crate::text::{self, Text};

/// Returns the new file. Without a folder for downloads it goes into `data_folder`.
pub fn export(profile: &Profile, name: &str, data_folder: Option<&Path>) -> Result<PathBuf, Text> {
    let downloads = dirs::download_dir().filter(|folder| folder.is_dir());
    export_to(downloads.as_deref().or(data_folder).ok_or_else(text::no_home_folder)?, name, profile)
}

/// No file is ever replaced: a later export of the same day gets a number.
pub(super) fn export_to(folder: &Path, name: &str, profile: &Profile) -> Result<PathBuf, Text> {
    let document = save::document(profile).map_err(Text::quote)?;
    let (mut path, mut number) = (folder.join(format!("{name}.json")), 1_u64);
    let file = loop {
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            created => break created.map_err(blame(&path))?,
        }
        path = folder.join(format!("{name}-{number}.json"));
    };
    write_json(&document, file).inspect_err(|_| drop(fs::remove_file(&path))).map_err(blame(&path))?;
    Ok(path)
}
