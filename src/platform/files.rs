//! Reads files and streams, and never more of them than can be used.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;
use std::time::Duration;

use crate::app::Input;
use crate::game::save;
use crate::text::{self, FileError, Text};

/// An error that was made from a message gives that message back.
pub fn cause(error: io::Error) -> Text {
    let kind = match error.kind() {
        ErrorKind::NotFound => FileError::NotFound,
        ErrorKind::PermissionDenied => FileError::Denied,
        ErrorKind::StorageFull => FileError::Full,
        ErrorKind::ReadOnlyFilesystem => FileError::ReadOnly,
        _ => FileError::Other,
    };
    error.downcast().unwrap_or_else(|error| text::system_error(kind, Text::quote(error)))
}

/// Reads one byte more than `limit` if there is one, which shows that the input is too long.
pub fn read_at_most(source: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Fails if something other than a plain file is at `path`. Opening a pipe or a device could hold up
/// the window for ever.
pub fn refuse_special_file(path: &Path) -> io::Result<()> {
    let is_special = path.metadata().is_ok_and(|metadata| !metadata.is_file());
    if is_special { Err(io::Error::other(text::not_a_plain_file())) } else { Ok(()) }
}

pub fn open_plain_file(path: &Path) -> io::Result<File> {
    refuse_special_file(path).and_then(|()| File::open(path))
}

pub fn read_dropped_file(path: &Path) -> Result<Input, Text> {
    let bytes = open_plain_file(path).and_then(|file| read_at_most(file, save::MAX_SIZE)).map_err(cause)?;
    Input::read(&bytes)
}

/// Right after the start, macOS passes on the values of the program's options as dropped files.
pub fn is_own_argument(dropped: &str, since_start: Duration) -> bool {
    cfg!(target_os = "macos")
        && since_start < Duration::from_secs(2)
        && is_among(dropped, std::env::args_os().skip(1))
}

/// A relative path may have been made absolute on its way.
fn is_among(dropped: &str, mut arguments: impl Iterator<Item = impl AsRef<Path>>) -> bool {
    let dropped = Path::new(dropped);
    arguments
        .any(|argument| dropped.ends_with(argument.as_ref().strip_prefix(".").unwrap_or(argument.as_ref())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_usual_error_is_put_into_the_language_and_any_other_is_quoted() {
        let (german, folder) = (text::Language::with_tag("de").unwrap(), tempfile::tempdir().unwrap());
        for path in [folder.path(), &folder.path().join("missing")] {
            assert!(german.say(&read_dropped_file(path).unwrap_err()).contains("Datei"));
        }
        assert_eq!(german.say(&cause(io::Error::other("it is busy"))), "it is busy");
    }

    #[test]
    fn the_value_of_an_option_is_told_from_a_file_that_was_really_dropped() {
        let is_own = |dropped| is_among(dropped, ["--mute", "--seed", "7", "--data-dir", "./saves"].iter());
        assert_eq!(["7", "/Users/player/saves", "/Users/player/board-7"].map(is_own), [true, true, false]);
    }
}
