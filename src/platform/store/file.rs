//! One save on disk: its file, its spare and its lock.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, SystemTime};

use serde::Serialize;

use crate::game::Profile;
use crate::game::save::{self, LoadError, Reading};
use crate::platform::files::{self, open_plain_file, refuse_special_file};
use crate::text::{self, Text};

const MOST_LINKS: usize = 40;
/// On Windows a virus scanner or an indexer can hold a file for a moment.
const RENAME_TRIES: u32 = if cfg!(windows) { 10 } else { 1 };
const RENAME_PAUSE: Duration = Duration::from_millis(30);

pub struct SaveFile {
    path: PathBuf,
}

/// The system releases it when the program ends, however it ends.
pub struct Lock {
    _file: File,
}

pub enum Contents {
    Nothing,
    Profile(Box<Profile>),
    /// The file must be left alone, and so cannot be used.
    Untouchable,
}

pub fn write_failed(cause: Text, path: &Path) -> Text {
    text::write_failed(cause, Text::quote(path.display()))
}

/// Turns an error into a message that names the file at fault.
pub fn blame(path: &Path) -> impl Fn(io::Error) -> Text {
    move |error| write_failed(files::cause(error), path)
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
    pub fn lock(&self) -> Result<Option<Lock>, Text> {
        let path = self.path.with_extension("lock");
        let open = |()| File::options().create(true).truncate(false).write(true).open(&path);
        let file = refuse_special_file(&path).and_then(open).map_err(blame(&path))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            // Some network file systems have no locks. Saving without one beats not saving.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(Lock { _file: file })),
        }
    }

    /// What is in a file that another copy is using.
    pub fn peek(&self) -> Option<Profile> {
        peek(&self.path)
    }

    /// Reads the save, or failing that its spare. With the lock, a damaged file is put aside.
    pub fn load(&self, lock: Option<&Lock>, troubles: &mut Vec<Text>) -> Contents {
        let mut sentences = Vec::new();
        let mut found = self.load_file(&self.path, lock, &mut sentences);
        if let Contents::Nothing = found {
            found = self.load_file(&self.spare(), lock, &mut sentences);
            match found {
                _ if sentences.is_empty() => {}
                Contents::Profile(_) => sentences.push(text::spare_is_used()),
                Contents::Nothing => sentences.push(text::no_spare()),
                Contents::Untouchable => {}
            }
        }
        troubles.extend((!sentences.is_empty()).then(|| text::list(" ", sentences)));
        found
    }

    fn load_file(&self, path: &Path, lock: Option<&Lock>, sentences: &mut Vec<Text>) -> Contents {
        let name = file_name(path);
        let mut leave_alone = |why| {
            sentences.push(why);
            Contents::Untouchable
        };
        let (reading, damage) = match read(path) {
            Ok(Ok(reading)) => match reading.damage() {
                None => return Contents::Profile(Box::new(reading.profile)),
                Some(damage) => (Some(reading), damage),
            },
            Ok(Err(LoadError::Damaged(damage))) => (None, damage),
            Ok(Err(LoadError::Newer(format))) => return leave_alone(text::save_is_newer(name, format)),
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                return Contents::Nothing;
            }
            Err(error) => return leave_alone(text::save_is_unreadable(name, files::cause(error))),
        };
        match lock.map(|_| put_aside(path, reading.is_some())).transpose() {
            Ok(Some(aside)) => sentences.push(text::save_was_kept_aside(name, file_name(&aside), damage)),
            Ok(None) => sentences.push(text::save_was_left_in_place(name, damage)),
            Err(error) => return leave_alone(text::save_is_unmovable(name, files::cause(error))),
        }
        let Some(Reading { mut profile, lost }) = reading else { return Contents::Nothing };
        let spare = peek(&self.spare()).unwrap_or_default();
        let missing = lost.iter().filter(|game| !profile.recover(&game.name, &spare)).count();
        sentences.push(if missing == 0 { text::game_is_recovered() } else { text::game_is_lost() });
        Contents::Profile(Box::new(profile))
    }

    pub fn write(&self, document: &impl Serialize) -> Result<(), Text> {
        self.replace(&self.path, document)
    }

    pub fn write_spare(&self, document: &impl Serialize) -> Result<(), Text> {
        self.replace(&self.spare(), document)
    }

    /// At every moment, also after a power cut, `path` is the whole old file or the whole new one. If it
    /// is a link, the file that it leads to is replaced.
    fn replace(&self, path: &Path, document: &impl Serialize) -> Result<(), Text> {
        let target = link_target(path);
        // A rename can't cross file systems, so the draft lies beside the target.
        let draft = if target == path {
            self.path.with_extension("tmp")
        } else {
            target.with_extension("boxshift-tmp")
        };
        // Whatever is in the draft's place goes unopened, since a pipe would block for ever.
        let _ = fs::remove_file(&draft);
        let write = |file: File| write_json(document, &file).and_then(|()| file.sync_all());
        let written = File::create_new(&draft).and_then(write).map_err(blame(&draft));
        let renamed = written
            .and_then(|()| with_tries(RENAME_TRIES, || fs::rename(&draft, &target)).map_err(blame(path)));
        renamed.inspect_err(|_| drop(fs::remove_file(&draft)))?;
        // Makes the rename itself last. Windows and some file systems cannot sync a folder.
        let _ = target.parent().map(|folder| File::open(folder)?.sync_all());
        Ok(())
    }

    pub fn empty(&self) -> Result<(), Text> {
        let files = [self.spare(), self.path.clone()];
        files
            .iter()
            .filter(|path| path.exists())
            .try_for_each(|path| fs::remove_file(path).map_err(blame(path)))
    }
}

/// Where `path` leads, even if nothing is there yet.
fn link_target(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).last().unwrap_or_default()
}

pub fn with_tries(tries: u32, mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    (1..tries).fold(attempt(), |result, _| {
        result.or_else(|_| {
            thread::sleep(RENAME_PAUSE);
            attempt()
        })
    })
}

/// Writes a save piece by piece, so that a long one is never in memory as text.
pub fn write_json(document: &impl Serialize, output: impl Write) -> io::Result<()> {
    let mut output = BufWriter::new(output);
    serde_json::to_writer_pretty(&mut output, document)?;
    writeln!(output)?;
    output.flush()
}

fn read(path: &Path) -> io::Result<Result<Reading, LoadError>> {
    let mut bytes = Vec::new();
    open_plain_file(path)?.take(save::MAX_SIZE as u64).read_to_end(&mut bytes)?;
    Ok(save::read(&bytes))
}

fn peek(path: &Path) -> Option<Profile> {
    Some(read(path).ok()?.ok()?.profile)
}

/// Gives a file the first free name that says it is damaged. A link and a file that is still of use have
/// to stay, so they are copied.
fn put_aside(path: &Path, is_of_use: bool) -> io::Result<PathBuf> {
    let mut names = (1..u32::MAX).map(|number| path.with_file_name(format!("damaged-{number}.json")));
    let aside = names.find(|name| name.symlink_metadata().is_err()).ok_or(ErrorKind::AlreadyExists)?;
    if is_of_use || path.is_symlink() { fs::copy(path, &aside).map(drop) } else { fs::rename(path, &aside) }
        .map(|()| aside)
}

fn file_name(path: &Path) -> Text {
    Text::quote(path.file_name().unwrap_or_default().display())
}
