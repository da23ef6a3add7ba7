//! The data folder: which save this copy of the game uses, and what it finds in the others.
//!
//! Each running copy locks a slot of its own and writes only there. `docs/saving.md` tells the rest.

mod saver;
mod slot;
#[cfg(test)]
mod tests;

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub use saver::Saver;

use crate::app::Profile;
use crate::game::{Game, save};
use slot::{Contents, Lock, Slot};

/// As many copies as this can run at once and still save.
const SLOTS: u8 = 16;

/// What the start found.
pub struct Opened {
    pub profile: Profile,
    /// Where to save, or why there is no such place.
    pub store: Result<Store, String>,
    /// Saves that could not be used, each with the cause and what was done about it.
    pub troubles: Vec<String>,
    pub has_company: bool,
}

pub struct Store {
    slot: Slot,
    /// Missing while the folder has not let one be taken.
    lock: Option<Lock>,
    /// When the slot's save was written, as it was found.
    found_written: Option<SystemTime>,
    /// Slots whose games were taken in. They are emptied once those are safe in this one.
    absorbed: Vec<(Slot, Lock)>,
}

/// Opens `folder`, or the platform's usual one.
pub fn open(folder: Option<PathBuf>) -> Opened {
    let store = Err(format!("all {SLOTS} save files are in use or unreadable"));
    let mut opened = Opened { profile: Profile::default(), store, troubles: Vec::new(), has_company: false };
    match folder.or_else(|| Some(dirs::data_dir()?.join("boxshift"))) {
        Some(folder) => opened.search(&folder),
        None => opened.store = Err("there is no home folder; name a folder with --data-dir".to_owned()),
    }
    opened
}

impl Opened {
    fn search(&mut self, folder: &Path) {
        // If this fails, so does the first write, which reports it.
        let _ = fs::create_dir_all(folder);
        let mut games = Vec::new();
        for slot in (1..=SLOTS).map(|number| Slot::new(folder, number)) {
            if self.store.is_ok() && !slot.has_save() {
                continue;
            }
            match slot.lock() {
                Ok(None) => self.note_company(&slot),
                lock => games.extend(self.take_over(slot, lock.ok().flatten())),
            }
        }
        games.sort_by_key(|&(written, _)| written);
        self.profile.game = games.into_iter().map(|(_, game)| game).reduce(|earlier, mut later| {
            later.absorb(earlier);
            later
        });
    }

    fn note_company(&mut self, slot: &Slot) {
        self.has_company = true;
        if let Some(game) = slot.peek() {
            self.profile.elsewhere = self.profile.elsewhere.merged(&game.records);
            self.profile.options = game.options;
        }
    }

    /// Makes the first usable slot this copy's own, and absorbs any later one.
    fn take_over(&mut self, slot: Slot, lock: Option<Lock>) -> Option<(Option<SystemTime>, Game)> {
        if self.store.is_ok() && lock.is_none() {
            return None;
        }
        let contents = slot.load(lock.as_ref(), &mut self.troubles);
        let found_written = slot.written();
        let game = match contents {
            Contents::Untouchable => return None,
            Contents::Nothing => None,
            Contents::Game(game) => Some((found_written, *game)),
        };
        match (&mut self.store, lock) {
            (Ok(store), lock) => store.absorbed.extend(lock.map(|lock| (slot, lock))),
            (store, lock) => *store = Ok(Store { slot, lock, found_written, absorbed: Vec::new() }),
        }
        game
    }
}

impl Store {
    pub fn path(&self) -> &Path {
        self.slot.path()
    }

    /// Writes the save and then its spare, unless by then a newer game is waiting to be written.
    pub fn save(&mut self, game: &Game, is_outdated: impl Fn() -> bool) -> Result<(), String> {
        self.write(game, is_outdated).map_err(|error| format!("{error}, writing {}", self.path().display()))
    }

    fn write(&mut self, game: &Game, is_outdated: impl Fn() -> bool) -> io::Result<()> {
        if self.lock.is_none() {
            self.lock = Some(self.lock_late()?);
        }
        let text = save::write(game)?;
        self.slot.write(&text)?;
        while let Some((slot, _lock)) = self.absorbed.pop() {
            slot.empty()?;
        }
        if is_outdated() { Ok(()) } else { self.slot.write_spare(&text) }
    }

    /// The folder may have become writable since the start.
    fn lock_late(&self) -> io::Result<Lock> {
        self.path().parent().map_or(Ok(()), fs::create_dir_all)?;
        let lock = self.slot.lock()?.filter(|_| self.slot.written() == self.found_written);
        let lock = lock.ok_or_else(|| io::Error::other("another copy of the game has taken it"))?;
        // A damaged save could not be put aside before, and must not be overwritten now.
        match self.slot.load(Some(&lock), &mut Vec::new()) {
            Contents::Untouchable => Err(io::Error::other("the file that is there must be left as it is")),
            _ => Ok(lock),
        }
    }
}
