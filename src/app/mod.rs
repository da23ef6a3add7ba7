//! The state machine: inputs go in; a new state and effects come out.
//!
//! Nothing here touches SDL, a clock, a file or a thread, so a test can play a whole game.

mod animation;
mod buttons;
mod commands;
mod dealing;
mod effect;
mod geometry;
mod hints;
mod input;
pub mod layout;
mod notice;
mod pointing;
mod screen;
mod supply;
#[cfg(test)]
pub mod tests;
mod words;

use std::collections::BTreeMap;

pub use animation::{Moment, Motion};
pub use buttons::Button;
pub use effect::{Effect, Sound};
pub use geometry::{Area, Point};
pub use hints::Ticket;
pub use input::{Command, Device, Direction, Input};
pub use notice::{Notice, Part, Tone};
pub use screen::{Overlay, Page, Screen};

use crate::game::dealer::Seed;
use crate::game::{Feat, Game, Options, Records};
use crate::rules::{Board, Puzzle};
use animation::Animation;
use hints::Hints;
use pointing::Cursor;
use supply::Supply;

/// What the command line asks for.
#[derive(Clone, Debug)]
pub struct Launch {
    pub kind: Puzzle,
    pub seed: Seed,
    /// Whether to deal both puzzles anew even if a game was saved.
    pub redeal: bool,
    pub board: Option<Board>,
    pub muted: bool,
}

/// What the data folder holds.
#[derive(Debug, Default)]
pub struct Profile {
    pub game: Option<Game>,
    /// The options for a new game.
    pub options: Options,
    /// The records of the copies that are running beside this one.
    pub elsewhere: Records,
}

pub struct App {
    game: Game,
    elsewhere: Records,
    supply: Supply,
    hints: Hints,

    screen: Screen,
    overlay: Option<Overlay>,
    /// When a finished Grid board gives way to what follows it.
    pause_ends: Option<Moment>,
    /// The record that the last move broke.
    feat: Option<Feat>,

    device: Device,
    pointer: Option<Point>,
    cursor: Cursor,
    /// The button that Enter presses, on the Win screen and in overlays.
    focus: Command,

    animation: Option<Animation>,
    notice: Option<Notice>,
    faults: BTreeMap<Part, String>,
    /// Set by `--mute`, which unlike the option is not saved.
    muted: bool,

    now: Moment,
    effects: Vec<Effect>,
}

impl App {
    /// The caller draws and saves the new state.
    pub fn new(launch: Launch, profile: Profile) -> Self {
        let mut supply = Supply::new(launch.seed);
        let resumed = profile.game.is_some();
        let mut app = Self {
            game: profile.game.unwrap_or_else(|| supply.new_game(profile.options)),
            elsewhere: profile.elsewhere,
            supply,
            hints: Hints::default(),
            screen: Screen::Strip,
            overlay: None,
            pause_ends: None,
            feat: None,
            device: Device::Mouse,
            pointer: None,
            cursor: Cursor::default(),
            focus: Command::Next,
            animation: None,
            notice: None,
            faults: BTreeMap::new(),
            muted: launch.muted,
            now: Moment::default(),
            effects: Vec::new(),
        };
        if resumed {
            app.resume(&launch);
        }
        match launch.board {
            Some(board) => app.load(board),
            None => app.show(launch.kind),
        }
        // The first frame shows the board whole.
        app.animation = None;
        app.effects.clear();
        app
    }

    pub fn update(&mut self, input: Input, now: Moment) -> Vec<Effect> {
        self.advance_to(now);
        match input {
            Input::Tick => {}
            Input::Pointer(point) => self.point_at(point),
            Input::Click(point) => self.click(point),
            Input::Press(command, device) => self.press(command, device),
            Input::Hold(command) => self.hold(command),
            Input::Loaded(board) => self.load(board),
            Input::Dealt(order, deal) => self.receive_deal(order, deal),
            Input::Answered(ticket, answer) => self.receive_answer(ticket, answer),
            Input::Notice(notice) => self.mention(notice),
            Input::Fault(part, cause) => self.set_fault(part, cause),
        }
        self.grant_wish();
        self.order_ahead();
        std::mem::take(&mut self.effects)
    }

    fn emit(&mut self, effect: Effect) {
        if !self.effects.contains(&effect) {
            self.effects.push(effect);
        }
    }

    fn sound(&mut self, sound: Sound) {
        if self.sound_is_on() {
            self.emit(Effect::Sound(sound));
        }
    }

    pub fn sound_is_on(&self) -> bool {
        self.game.options.sound && !self.muted
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The records of this game and of the copies beside it.
    pub fn records(&self) -> Records {
        self.game.records.merged(&self.elsewhere)
    }
}
