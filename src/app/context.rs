//! What every screen and page can see. Only the app changes it.

use super::controls::keyboard::Keyboard;
use super::notices::Notices;
use super::pending::Pending;
use super::{Action, Device, Moment, Point};
use crate::game::{Options, Place, Session, Setting};
use crate::text::{self, Language, Text};

pub struct Context {
    pub session: Session,
    pub notices: Notices,
    pub pending: Pending,
    pub now: Moment,
    /// What the player used last.
    pub device: Device,
    pub keyboard: Keyboard,
    /// When the player last did anything, once there has been a press or a click.
    pub last_input: Option<Moment>,
    /// Whether the window has the keyboard.
    pub has_focus: bool,
    pub pointer: Option<Point>,
    /// Whether the player holds down what shows the board after a move.
    pub wants_preview: bool,
    /// The button that the player has moved the focus to, on the top layer.
    pub focus: Option<Action>,
    /// When the latest change happened, if it is still to be shown in motion.
    pub animation: Option<Moment>,
    /// Where the board in play is, and where the one before it was if that is elsewhere.
    pub place: Place,
    pub came_from: Option<Place>,
    pub overrides: Overrides,
    pub system_language: Language,
    /// Of the page, if the game runs in a browser.
    pub address: Option<String>,
}

/// What the command line sets in place of an option. It is not saved, and ends when that option is set.
#[derive(Clone, Copy, Debug, Default)]
pub struct Overrides {
    pub muted: bool,
    pub language: Option<Language>,
}

impl Overrides {
    pub(super) fn give_way_to(&mut self, setting: Setting) {
        match setting {
            Setting::Sound(_) => self.muted = false,
            Setting::Language(_) => self.language = None,
            _ => {}
        }
    }
}

impl Context {
    pub fn new(session: Session, overrides: Overrides, system_language: Language) -> Self {
        Self {
            place: session.behavior().place(&session),
            came_from: None,
            session,
            notices: Notices::default(),
            pending: Pending::default(),
            now: Moment::default(),
            device: Device::Mouse,
            keyboard: Keyboard::default(),
            last_input: None,
            has_focus: true,
            pointer: None,
            wants_preview: false,
            focus: None,
            animation: None,
            overrides,
            system_language,
            address: None,
        }
    }

    /// `text` as the window shows it: in the player's language, and in capitals.
    pub fn say(&self, text: &Text) -> String {
        self.language().say_in_capitals(text)
    }

    pub fn language(&self) -> Language {
        self.options().language.unwrap_or(self.system_language)
    }

    /// Where the mouse or a finger is, while that is what the player uses.
    pub fn hover(&self) -> Option<Point> {
        self.pointer.filter(|_| self.device.points())
    }

    /// Whether `action` can be carried out now. Its button is dimmed while it cannot.
    pub fn check(&self, action: Action) -> Result<(), Text> {
        match action {
            Action::Game(command) => self.session.check(command),
            Action::Share(date) if self.session.records().day(date).finished() == 0 => {
                Err(text::no_result_yet())
            }
            _ => Ok(()),
        }
    }

    pub fn options(&self) -> Options {
        let (options, Overrides { muted, language }) = (self.session.options(), self.overrides);
        Options { sound: options.sound && !muted, language: language.or(options.language), ..options }
    }
}
