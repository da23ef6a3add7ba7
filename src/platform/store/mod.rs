//! The data folder: which save this copy of the game uses, and what it finds in the others.
//!
//! Each running copy locks a file of its own and writes only there. `docs/saving.md` tells the rest.

mod export;
mod file;
mod saver;
#[cfg(test)]
mod tests;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub use export::export;
pub use saver::Saver;

use crate::game::{Profile, save};
use crate::text::{self, Text};
use file::{Contents, Lock, SaveFile, blame, write_failed};

/// As many copies as this can run at once and still save.
const MOST_COPIES: u8 = 16;

/// What the start found.
pub struct Opened {
    pub profile: Profile,
    /// Where to save, or why there is no such place.
    pub store: Result<Store, Text>,
    /// Saves that could not be used, each with the cause and what was done about it.
    pub troubles: Vec<Text>,
    pub another_copy_runs: bool,
}

pub struct Store {
    file: SaveFile,
    /// Missing while the folder has not let one be taken.
    lock: Option<Lock>,
    /// When the file's save was written, as it was found.
    found_written: Option<SystemTime>,
    /// Files whose games were taken in. They are emptied once those are safe in this one.
    absorbed: Vec<(SaveFile, Lock)>,
}

/// Opens `folder`, or the platform's usual one.
pub fn open(folder: Option<PathBuf>) -> Opened {
    let store = Err(text::no_free_save(MOST_COPIES));
    let mut opened =
        Opened { profile: Profile::default(), store, troubles: Vec::new(), another_copy_runs: false };
    match folder.or_else(|| Some(dirs::data_dir()?.join("boxshift"))) {
        Some(folder) => opened.search(&folder),
        None => opened.store = Err(text::no_home_folder()),
    }
    opened
}

impl Opened {
    fn search(&mut self, folder: &Path) {
        // If this fails, so does the first write, which reports it.
        let _ = fs::create_dir_all(folder);
        let (mut ended, mut running) = (Vec::new(), Vec::new());
        for file in (1..=MOST_COPIES).map(|number| SaveFile::new(folder, number)) {
            if self.store.is_ok() && !file.has_save() {
                continue;
            }
            match file.lock() {
                Ok(None) => running.push(file),
                lock => ended.extend(self.take_over(file, lock.ok().flatten())),
            }
        }
        self.another_copy_runs = !running.is_empty();
        // A running copy keeps its games, but shares its records and its options.
        let shared = running.iter().filter_map(SaveFile::peek).map(Profile::without_games);
        ended.sort_by_key(|&(written, _)| written);
        let profiles = shared.chain(ended.into_iter().map(|(_, profile)| profile));
        self.profile = profiles.reduce(|earlier, later| later.absorb(earlier)).unwrap_or_default();
    }

    /// Makes the first usable file this copy's own, and absorbs any later one.
    fn take_over(&mut self, file: SaveFile, lock: Option<Lock>) -> Option<(Option<SystemTime>, Profile)> {
        if self.store.is_ok() && lock.is_none() {
            return None;
        }
        let contents = file.load(lock.as_ref(), &mut self.troubles);
        let found_written = file.written();
        let profile = match contents {
            Contents::Untouchable => return None,
            Contents::Nothing => None,
            Contents::Profile(profile) => Some((found_written, *profile)),
        };
        match (&mut self.store, lock) {
            (Ok(store), lock) => store.absorbed.extend(lock.map(|lock| (file, lock))),
            (store, lock) => *store = Ok(Store { file, lock, found_written, absorbed: Vec::new() }),
        }
        profile
    }
}

impl Store {
    pub fn path(&self) -> &Path {
        self.file.path()
    }

    /// Writes the save and then its spare, unless by then a newer profile is waiting to be written.
    pub fn save(&mut self, profile: &Profile, is_outdated: impl Fn() -> bool) -> Result<(), Text> {
        if self.lock.is_none() {
            self.lock = Some(self.lock_late()?);
        }
        let document = save::document(profile).map_err(Text::quote)?;
        self.file.write(&document)?;
        while let Some((file, _lock)) = self.absorbed.pop() {
            file.empty()?;
        }
        if is_outdated() { Ok(()) } else { self.file.write_spare(&document) }
    }

    /// The folder may have become writable since the start.
    fn lock_late(&self) -> Result<Lock, Text> {
        self.path().parent().map_or(Ok(()), |folder| fs::create_dir_all(folder).map_err(blame(folder)))?;
        let lock = self.file.lock()?.filter(|_| self.file.written() == self.found_written);
        let lock = lock.ok_or_else(|| write_failed(text::save_was_taken(), self.path()))?;
        // A damaged save could not be put aside before, and must not be overwritten now.
        match self.file.load(Some(&lock), &mut Vec::new()) {
            Contents::Untouchable => Err(write_failed(text::save_must_stay(), self.path())),
            _ => Ok(lock),
        }
    }
}
