//! One save on disk: its file, its spare and its lock.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::game::Game;
use crate::game::save::{self, LoadError};

/// Many times the size of the longest history.
const MAX_SAVE: u64 = 16 << 20;

pub struct SaveFile {
    path: PathBuf,
}

/// The system releases it when the program ends, however it ends.
pub struct Lock {
    _file: File,
}

pub enum Contents {
    Nothing,
    Game(Box<Game>),
    /// A file that must be left alone, so the file cannot be used.
    Untouchable,
}

impl SaveFile {
    pub fn new(folder: &Path, number: u8) -> Self {
        let name = if number == 1 { "save.json".to_owned() } else { format!("save-{number}.json") };
        Self { path: folder.join(name) }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    fn spare(&self) -> PathBuf {
        self.path.with_extension("json.bak")
    }

    pub fn has_save(&self) -> bool {
        self.path.exists() || self.spare().exists()
    }

    pub fn written(&self) -> Option<SystemTime> {
        self.path.metadata().and_then(|metadata| metadata.modified()).ok()
    }

    /// `None` if another copy of the game holds the lock.
    pub fn lock(&self) -> io::Result<Option<Lock>> {
        let file = File::options()
            .create(true)
            .truncate(false)
            .write(true)
            .open(self.path.with_extension("lock"))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            // Some network file systems have no locks. Saving without one beats not saving.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(Lock { _file: file })),
        }
    }

    /// The game of a file that another copy is using.
    pub fn peek(&self) -> Option<Game> {
        read(&self.path).ok()?.ok()
    }

    /// Reads the save, or failing that its spare. With the lock, a damaged file is put aside.
    pub fn load(&self, lock: Option<&Lock>, troubles: &mut Vec<String>) -> Contents {
        let mut damage = Vec::new();
        let mut contents = Contents::Nothing;
        for path in [self.path.clone(), self.spare()] {
            let name = file_name(&path);
            let untouchable = match read(&path) {
                Ok(Ok(game)) => {
                    contents = Contents::Game(Box::new(game));
                    break;
                }
                Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                    continue;
                }
                Err(error) => format!("it cannot be read: {error}"),
                Ok(Err(error @ LoadError::Newer(_))) => error.to_string(),
                Ok(Err(error)) => match lock.map(|_| put_aside(&path)) {
                    Some(Err(cause)) => format!("{error}, and cannot be moved: {cause}"),
                    aside => {
                        let name = aside.and_then(Result::ok).map_or(name, |aside| file_name(&aside));
                        damage.push(format!("A save was kept aside as {name}, because {error}."));
                        continue;
                    }
                },
            };
            troubles.push(format!("{name} is left untouched, because {untouchable}."));
            return Contents::Untouchable;
        }
        if !damage.is_empty() {
            let outcome = if matches!(contents, Contents::Game(_)) {
                "The last good one is used."
            } else {
                "No good one was found."
            };
            troubles.push(format!("{} {outcome}", damage.join(" ")));
        }
        contents
    }

    pub fn write(&self, text: &str) -> io::Result<()> {
        self.replace(&self.path, text)
    }

    pub fn write_spare(&self, text: &str) -> io::Result<()> {
        self.replace(&self.spare(), text)
    }

    /// At every moment, also after a power cut, `path` is the whole old file or the whole new one.
    fn replace(&self, path: &Path, text: &str) -> io::Result<()> {
        let draft = self.path.with_extension("tmp");
        let written = File::create(&draft)
            .and_then(|mut file| file.write_all(text.as_bytes()).and_then(|()| file.sync_all()));
        written.and_then(|()| fs::rename(&draft, path)).inspect_err(|_| drop(fs::remove_file(&draft)))?;
        // Makes the rename itself last. Windows and some file systems cannot sync a folder.
        let _ = path.parent().map(|folder| File::open(folder)?.sync_all());
        Ok(())
    }

    pub fn empty(&self) -> io::Result<()> {
        [self.spare(), self.path.clone()].iter().filter(|path| path.exists()).try_for_each(fs::remove_file)
    }
}

fn read(path: &Path) -> io::Result<Result<Game, LoadError>> {
    if !path.metadata()?.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_SAVE).read_to_end(&mut bytes)?;
    Ok(save::read(&bytes))
}

/// Renames a file to the first free name that says it is damaged.
fn put_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..u32::MAX).map(|number| path.with_file_name(format!("damaged-{number}.json")));
    let aside = names.find(|name| !name.exists()).ok_or(ErrorKind::AlreadyExists)?;
    fs::rename(path, &aside).map(|()| aside)
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
