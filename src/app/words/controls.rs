//! The names of commands, and of the keys and buttons that give them.

use crate::app::{App, Command, Device, Notice, Overlay, Page, Part};
use crate::game::Setting;
use crate::rules::Puzzle;

impl Command {
    /// The key for this command, or with [`Device::Gamepad`] the button. Empty if there is none.
    pub fn shortcut(self, device: Device) -> &'static str {
        let control = |pc, mac| if cfg!(target_os = "macos") { mac } else { pc };
        let (key, button) = match self {
            Self::Move(_) => ("Arrows", "D-pad"),
            Self::Confirm | Self::Next => ("Enter", "A"),
            Self::Shift(_) => ("1-7", ""),
            Self::Undo => ("U", "LB"),
            Self::Redo => ("Y", "RB"),
            Self::Hint => ("H", "X"),
            Self::Retry => ("R", "Y"),
            Self::Reset => ("N", ""),
            Self::Switch => ("Tab", "Back"),
            Self::Menu => ("Esc", "Start"),
            Self::Open(Page::Rules) => ("F1", ""),
            Self::Back => ("", "B"),
            Self::Copy => (control("Ctrl+C", "Cmd+C"), ""),
            Self::Paste => (control("Ctrl+V", "Cmd+V"), ""),
            Self::Toggle(Setting::Sound) => ("M", ""),
            Self::Exit => (control("Ctrl+Q", "Cmd+Q"), ""),
            Self::NewRun | Self::Open(_) | Self::Toggle(_) => ("", ""),
        };
        if device == Device::Gamepad { button } else { key }
    }
}

impl App {
    pub fn label(&self, command: Command) -> &'static str {
        let options = self.game.options;
        let either = |on: bool, yes, no| if on { yes } else { no };
        let in_menu = self.overlay == Some(Overlay::Menu);
        match (command, self.kind()) {
            (Command::Move(_) | Command::Confirm | Command::Shift(_) | Command::Back, _) => "",
            (Command::Undo, _) => "Undo",
            (Command::Redo, _) => "Redo",
            (Command::Hint, _) => "Hint",
            (Command::Retry, _) => "Retry",
            (Command::Reset, _) => "Reset",
            (Command::Next, Puzzle::Grid) => {
                either(self.next_level().is_none() && self.is_modal(), "New run", "Next")
            }
            (Command::Next, Puzzle::Strip) => "Next",
            (Command::NewRun, _) => "New run",
            (Command::Switch, Puzzle::Strip) => either(in_menu, "Play Grid", "Grid"),
            (Command::Switch, Puzzle::Grid) => either(in_menu, "Play Strip", "Strip"),
            (Command::Menu, _) => either(self.overlay.is_some(), "Resume", "Menu"),
            (Command::Open(Page::Rules), _) => either(in_menu, "Help", "Rules"),
            (Command::Open(Page::Keys), _) => "Keys",
            (Command::Open(Page::Gamepad), _) => "Gamepad",
            (Command::Open(Page::Records), _) => "Records",
            (Command::Copy, _) => "Copy",
            (Command::Paste, _) => "Paste",
            (Command::Toggle(Setting::Sound), _) => either(self.sound_is_on(), "Sound on", "Sound off"),
            (Command::Toggle(Setting::ReducedMotion), _) => {
                either(options.reduced_motion, "Less motion", "Full motion")
            }
            (Command::Toggle(Setting::HighContrast), _) => {
                either(options.high_contrast, "High contrast", "Arcade colors")
            }
            (Command::Toggle(Setting::FairDeals), _) => {
                either(options.fair_deals, "Fair deals", "Unfiltered")
            }
            (Command::Exit, _) => "Exit",
        }
    }

    /// How the status bar of Strip, which has no buttons, points to the rest of the game.
    pub fn way_out(&self) -> &'static str {
        match self.device {
            Device::Mouse => "Right click: menu",
            Device::Keyboard => "Tab Grid  Esc menu",
            Device::Gamepad => "Start: menu",
        }
    }

    /// The line under the menu: what the entry in focus does, or what is not working.
    pub fn menu_caption(&self) -> Notice {
        let fault = match self.focus {
            Command::Toggle(Setting::Sound) => self.faults.get_key_value(&Part::Sound),
            Command::Menu => self.faults.first_key_value(),
            _ => None,
        };
        if let Some((part, cause)) = fault {
            return Notice::bad(format!("No {part}: {cause}"));
        }
        Notice::plain(match self.focus {
            Command::Undo => "Take back a move, a retry or a new board",
            Command::Redo => "Do again what was undone",
            Command::Hint => "Mark a good move. A board played with hints sets no record",
            Command::Retry => "Start this board again",
            Command::Reset => "Deal a new board of this size",
            Command::Switch => "The other puzzle. This one waits as it is",
            Command::NewRun => "Start Grid again from 5x5",
            Command::Copy => "Copy this board as a line of text",
            Command::Paste => "Play a board from the clipboard, or drop a file on the window",
            Command::Open(Page::Records) => "Your solves, best scores and best runs",
            Command::Open(_) => "How to play both puzzles, and the controls",
            Command::Toggle(Setting::Sound) => "Turn the sound on or off",
            Command::Toggle(Setting::ReducedMotion) => "With less motion, nothing is animated",
            Command::Toggle(Setting::HighContrast) => {
                "Choose between the arcade and the high-contrast colors"
            }
            Command::Toggle(Setting::FairDeals) => {
                "A fair Grid deal can always be cleared; an unfiltered one seldom"
            }
            Command::Exit if self.fault(Part::Saving).is_some() => "Leave the game. It is not being saved",
            Command::Exit => "Leave the game. Everything is saved",
            _ => "Back to the game",
        })
    }
}
