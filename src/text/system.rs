//! What the game says about the machine: the console's summary, faults, files and the clipboard.

use std::fmt::{self, Display, Formatter};
use std::path::Path;

use super::Text;
use crate::game::save::{Damage, LoadError};

/// A part of the program that can fail, in the order of how much that matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Video,
    Font,
    Saving,
    Solver,
    Sound,
    Gamepad,
}

impl Display for Part {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Video => "video",
            Self::Font => "font",
            Self::Saving => "saving",
            Self::Solver => "solver",
            Self::Sound => "sound",
            Self::Gamepad => "gamepad",
        })
    }
}

/// Something that the player asked for, and that can fail by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    Copy,
    Paste,
    LoadFile,
    LoadText,
    FullScreen,
}

impl Display for Attempt {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Copy => "copy",
            Self::Paste => "paste",
            Self::LoadFile => "load the file",
            Self::LoadText => "load the text",
            Self::FullScreen => "switch the full screen",
        })
    }
}

/// All that works whenever there is a window.
const FEATURES: [&str; 10] = [
    "Strip: seven boxes; a click shifts a box and its neighbors; the Win screen",
    "Grid: removing groups, falling squares, closing columns",
    "growth: the next larger board comes by itself",
    "Reset and Exit buttons",
    "Journey: sixty levels with twists",
    "Wide and Custom boards",
    "Daily boards, with their calendar and streak",
    "hints and Review",
    "undo, redo and records",
    "copying, pasting and dropping boards",
];

/// What start-up has found about a part: how it works, or why it does not.
pub type Finding = (Part, Result<Text, Text>);

pub fn summary(findings: &[Finding], has_window: bool) -> Text {
    let section = |is_working: bool| {
        let found = findings.iter().filter(|(_, result)| result.is_ok() == is_working);
        let found = found.map(|(part, Ok(detail) | Err(detail))| format!("\n  {part}: {detail}"));
        let features = FEATURES.iter().filter(|_| is_working == has_window);
        let cause = if has_window { "" } else { " (there is no window)" };
        let lines: String = found.chain(features.map(|feature| format!("\n  {feature}{cause}"))).collect();
        if lines.is_empty() { "\n  nothing".to_owned() } else { lines }
    };
    Text(format!("Working:{}\nNot working:{}", section(true), section(false)))
}

messages! {
    identification(version: &str, sdl: impl Display, sdl_ttf: impl Display) =
        "Boxshift {version}\n{}\nAuthors: {}\nSDL {sdl}, SDL_ttf {sdl_ttf}\n", env!("CARGO_PKG_DESCRIPTION"), env!("CARGO_PKG_AUTHORS");
    now_working(part: Part) = "Working: {part}";
    not_working(what: impl Display, cause: &Text) = "Not working: {what}: {cause}";
    failure(cause: impl Display) = "boxshift: {cause}";
    frame_time(microseconds: u128) = "frame {microseconds} us";

    fault(part: Part, cause: &Text) = "No {part}: {cause}";
    fault_in_short(part: Part) = "No {part}: Options says why";
    works_again(part: Part) = "{part} works again";
    cannot(attempt: Attempt, cause: &Text) = "Can't {attempt}: {cause}";
    not_saving() = "Not saving";

    video_found(driver: &str, renderer: &str) = "{driver}, {renderer} renderer";
    no_display(cause: Option<Text>) =
        "no display was found{}", cause.map_or("; start the game in a graphical session".to_owned(), |cause| format!(" ({cause})"));
    narrow_screen() = "This screen cuts the game off\nF11, or Full screen in the menu, shows it all";
    x_server_refused(request: u8, error: u8) = "The X server refused request {request} with error {error}";
    sound_is_off() = "turned off, so no device was opened";
    sound_is_slow() = "the device has not answered yet";
    sound_was_lost() = "the device was lost; the next sound tries again";
    gamepads_found(count: usize) = "{}", if count == 0 { "ready, none plugged in".to_owned() } else { format!("{count} plugged in") };
    gamepad_connected() = "Gamepad connected\nA plays, Start is the menu";
    gamepad_disconnected() = "Gamepad disconnected";
    search_panicked() = "a search ended in a panic";
    clipboard_is_empty() = "the clipboard is empty, or holds no text that could be a board";
    not_a_plain_file() = "it is not a plain file";

    another_copy_runs() = "Another copy is running, so this one has a game of its own";
    no_home_folder() = "there is no home folder; name a folder with --data-dir";
    no_free_save(most: u8) = "all {most} save files are in use or unreadable";
    save_was_not_read() = "the save could not be read";
    saver_panicked() = "writing the save ended in a panic";
    save_was_taken() = "another copy of the game has taken it";
    save_must_stay() = "the file that is there must be left as it is";
    write_failed(error: impl Display, path: &Path) = "{}, writing {}", Text::quote(error), Text::quote(path.display());
    last_save_failed(cause: Text) = "the game was not saved at the exit: {cause}";
    unreadable(error: impl Display) = "it cannot be read: {}", Text::quote(error);
    unmovable(error: &LoadError, cause: impl Display) = "{error}, and cannot be moved: {}", Text::quote(cause);
    left_untouched(name: Text, cause: impl Display) = "{name} is left untouched, because {cause}.";
    kept_aside(name: Text, aside: Text, error: &LoadError) = "{name} was kept aside as {aside}, because {error}.";
    left_in_place(name: Text, error: &LoadError) = "{name} can't be used, because {error}.";
    after_damage(damage: &[Text], has_spare: bool) = "{} {}",
        damage.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "),
        if has_spare { "The last good one is used." } else { "No good one was found." };
}

impl Display for LoadError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Newer(version) => write!(f, "it is from a newer Boxshift (format {version})"),
            Self::Damaged(damage) => write!(f, "it is damaged: {}", Text::quote(damage)),
        }
    }
}

impl Display for Damage {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Json(error) => error.fmt(f),
            Self::Board(error) => error.fmt(f),
            Self::Move(deal, error) => write!(f, "deal {deal} has an illegal move: {error}"),
            Self::Value(key) => write!(f, "its {key} is not one that the game can have saved"),
            Self::LineDoesNotWin => write!(f, "a deal's line does not clear it"),
            Self::PlaceOutsideHistory => write!(f, "its current place is outside its history"),
        }
    }
}
