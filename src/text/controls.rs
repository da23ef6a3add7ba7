//! The names of buttons and options, and of the keys that stand for them.

use super::Text;
use crate::game::{Difficulty, Setting, Unavailable};

/// What the player used last. Prompts name its controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Mouse,
    Touch,
    Keyboard,
    Gamepad,
}

impl Device {
    pub fn points(self) -> bool {
        matches!(self, Self::Mouse | Self::Touch)
    }
}

/// Something that has a key or a gamepad button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Move,
    Play,
    Box,
    Undo,
    Redo,
    Retry,
    Hint,
    Review,
    Reset,
    Switch,
    Menu,
    Back,
    Help,
    Copy,
    Paste,
    Sound,
    FullScreen,
    Exit,
}

impl Shortcut {
    #[rustfmt::skip]
    pub const ALL: [Self; 18] = {
        use Shortcut::*;
        [Move, Play, Box, Undo, Redo, Retry, Hint, Review, Reset, Switch, Menu, Back, Help, Copy, Paste, Sound, FullScreen, Exit]
    };

    /// Its name, its key, its gamepad button, and what it does. A key with a `+` also takes Ctrl or Cmd.
    fn row(self) -> [&'static str; 4] {
        match self {
            Self::Move => ["Move", "Arrows, WASD", "D-pad, stick", ""],
            Self::Play => ["Play", "Enter", "A", ""],
            Self::Box => ["Click a box", "1-7", "", ""],
            Self::Undo => ["Undo", "U", "LB", ""],
            Self::Redo => ["Redo", "Y", "RB", "Do again what was undone"],
            Self::Retry => ["Retry", "R", "Y", "Start this same board again"],
            Self::Hint => ["Hint", "H", "X", ""],
            Self::Review => ["Review", "V", "", "See which move lost a grid. This counts as a hint"],
            Self::Reset => ["New deal", "N", "", ""],
            Self::Switch => {
                ["Strip or Grid", "Tab", "Back", "Play the other puzzle. This one waits as it is"]
            }
            Self::Menu => ["Menu", "Esc", "Start", ""],
            Self::Back => ["Close, undo", "", "B", ""],
            Self::Help => ["Help", "F1", "", ""],
            Self::Copy => ["Copy board", "+C", "", "Copy this board as a line of text"],
            Self::Paste => {
                ["Paste board", "+V", "", "Play a board from the clipboard, or drop a file on the window"]
            }
            Self::Sound => ["Sound", "M", "", "Turn the sound on or off"],
            Self::FullScreen => {
                ["Full screen", "F11", "", "Fit the game to the whole screen, or go back to the window"]
            }
            Self::Exit => ["Exit", "+Q", "", ""],
        }
    }
}

/// The key or button for `shortcut`, if `device` has one. With a mouse there is a keyboard too.
pub fn shortcut(shortcut: Shortcut, device: Device) -> Option<Text> {
    let [_, key, button, _] = shortcut.row();
    let control = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };
    let name = match device {
        Device::Touch => return None,
        Device::Gamepad => button.to_owned(),
        _ if key.starts_with('+') => format!("{control}{key}"),
        _ => key.to_owned(),
    };
    (!name.is_empty()).then_some(super::plain(name))
}

formatted! {
    shortcut_name(shortcut: Shortcut) = "{}", shortcut.row()[0];
    shortcut_use(shortcut: Shortcut) = "{}", shortcut.row()[3];
    way_to_the_menu(device: Device) = "{}: menu and more games", match device {
        Device::Mouse => "Right click",
        Device::Touch => "Long press",
        Device::Keyboard => "Esc",
        Device::Gamepad => "Start",
    };

    undo() = "Undo";
    redo() = "Redo";
    retry() = "Retry";
    reset() = "Reset";
    next() = "Next";
    start() = "Start";
    new_run() = "New run";
    hint() = "Hint";
    review() = "Review";
    ask_for_review() = "Where did I lose it?";
    review_is_a_hint() = "Counts as a hint";
    play_from(number: usize) = "Play from {number}";
    menu() = "Menu";
    back() = "Back";
    resume() = "Resume";
    more() = "More";
    options() = "Options";
    records() = "Records";
    help() = "Help";
    map() = "Map";
    calendar() = "Calendar";
    set_up() = "Set up";
    earlier() = "Earlier";
    later() = "Later";
    minus() = "-";
    plus() = "+";
    full_screen() = "Full screen";
    copy() = "Copy";
    paste() = "Paste";
    share_button() = "Share";
    exit() = "Exit";

    sound_is(is_on: bool) = "Sound {}", if is_on { "on" } else { "off" };
    difficulty_name(difficulty: Difficulty) = "{}", match difficulty {
        Difficulty::Normal => "Normal",
        Difficulty::Expert => "Expert",
        Difficulty::Unfiltered => "Unfiltered",
    };
    setting_heading(setting: Setting) = "{}", match setting {
        Setting::Sound(_) => "Sound",
        Setting::ReducedMotion(_) => "Motion",
        Setting::HighContrast(_) => "Colors",
        Setting::Difficulty(_) => "Deals of new runs",
    };
    setting_use(setting: Setting) = "{}", match setting {
        Setting::Sound(true) => "Short chiptune effects",
        Setting::Sound(false) => "Silence",
        Setting::ReducedMotion(false) => "Squares burst, fall and shake",
        Setting::ReducedMotion(true) => "Nothing is animated",
        Setting::HighContrast(false) => "Each color has its own shape and lightness",
        Setting::HighContrast(true) => "Stronger colors, with black and white shapes",
        Setting::Difficulty(Difficulty::Normal) => "Boards that you can clear by thinking one move ahead",
        Setting::Difficulty(Difficulty::Expert) => "Every board can be cleared, but most take a deep plan",
        Setting::Difficulty(Difficulty::Unfiltered) => "Pure chance: a board may have no clear, and has no par",
    };
    all_is_saved() = "Every change is saved at once";
}

pub fn setting_name(setting: Setting) -> Text {
    let name = match setting {
        Setting::Sound(true) => "On",
        Setting::Sound(false) => "Off",
        Setting::ReducedMotion(false) => "Full",
        Setting::ReducedMotion(true) => "Less",
        Setting::HighContrast(false) => "Arcade",
        Setting::HighContrast(true) => "High contrast",
        Setting::Difficulty(difficulty) => return difficulty_name(difficulty),
    };
    super::plain(name.to_owned())
}

impl From<Unavailable> for Text {
    fn from(reason: Unavailable) -> Self {
        let reason = match reason {
            Unavailable::NothingToUndo => "Nothing to undo",
            Unavailable::NothingToRedo => "Nothing to redo",
            Unavailable::NoMoveYet => "No move has been played yet",
            Unavailable::NotFinished => "This board is not finished",
            Unavailable::LevelNotReached => "Reach this level first",
            Unavailable::DayNotReached => "That day has not come yet",
            Unavailable::AlreadyWon => "This board is already won",
            Unavailable::NoResultYet => "Finish a daily board first",
            Unavailable::NotAGrid => "Review is for grids",
        };
        super::plain(reason.to_owned())
    }
}
