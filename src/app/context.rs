//! What every screen and page can see and use: the session, the time, the pointer and the effects.

use std::time::Duration;

use jiff::civil::Date;

use super::notices::Notices;
use super::{Action, Effect, Job, Moment, PageName, Point, Ticket};
use crate::app::Device;
use crate::game::hint::{Answer, KnownClears, Question};
use crate::game::{Command, Options, Plan, Session};

use crate::rules::{Puzzle, Status};
use crate::text::{self, Catalog, Text};

/// How long a finished board stays before the next level comes.
pub const PAUSE: Duration = Duration::from_secs(4);

pub struct Context {
    pub session: Session,
    catalog: &'static Catalog,
    pub notices: Notices,
    pub known_clears: KnownClears,
    pub now: Moment,
    /// What the player used last.
    pub device: Device,
    pub pointer: Option<Point>,
    /// The button that Enter presses.
    pub focus: Option<Action>,
    /// When the animation began that shows the latest change. The change itself has already happened.
    animation: Option<Moment>,
    /// When the pause on a finished board began.
    countdown: Option<Moment>,
    search: Search,
    /// Set by `--mute`, which unlike the option is not saved.
    pub muted: bool,
    /// The board that the player is waiting for.
    pub awaited: Option<Plan>,
    effects: Vec<Effect>,
}

#[derive(Default)]
struct Search {
    latest: Ticket,
    is_wanted: bool,
}

impl Context {
    pub fn new(session: Session, muted: bool) -> Self {
        Self {
            session,
            catalog: Catalog::english(),
            notices: Notices::default(),
            known_clears: KnownClears::default(),
            now: Moment::default(),
            device: Device::Mouse,
            pointer: None,
            focus: None,
            animation: None,
            countdown: None,
            search: Search::default(),
            muted,
            awaited: None,
            effects: Vec::new(),
        }
    }

    /// Any action ends the animation and dismisses the notice.
    pub fn begin_action(&mut self, device: Device) {
        self.device = device;
        self.animation = None;
        self.notices.dismiss();
    }

    pub fn finish_update(&mut self, likely: Option<Command>) -> Vec<Effect> {
        self.effects.extend(self.session.next_order(self.awaited, likely).map(Job::Deal).map(Effect::Run));
        std::mem::take(&mut self.effects)
    }

    /// `text` in the player's language.
    pub fn say(&self, text: &Text) -> String {
        self.catalog.say(text)
    }

    pub fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// Where the mouse or a finger is, while that is what the player uses.
    pub fn hover(&self) -> Option<Point> {
        self.pointer.filter(|_| self.device.points())
    }

    /// Whether `action` can be carried out now. Its button is dimmed while it cannot.
    pub fn check(&self, action: Action) -> Result<(), Text> {
        let board = self.session.board();
        match action {
            Action::Game(command) => self.session.check(command),
            Action::Hint | Action::Open(PageName::Review) if board.status() == Status::Won => {
                Err(text::is_already_won())
            }
            Action::Open(PageName::Review) if board.puzzle() != Puzzle::Grid => {
                Err(text::review_is_for_grids())
            }
            Action::Open(PageName::Review) => self.session.check(Command::Retry),
            Action::Share(date) if self.session.records().days.get(date).finished() == 0 => {
                Err(text::no_result_yet())
            }
            _ => Ok(()),
        }
    }

    /// A finished board has nothing left to share, so that gives the board as it was dealt.
    pub fn copy_board(&mut self) {
        let (board, dealt) = (self.session.board(), &self.session.deal().board);
        let (board, success) = match board.status() {
            Status::Playing => (board, text::board_copied()),
            Status::Won | Status::Stuck => (dealt, text::deal_copied()),
        };
        self.emit(Effect::Copy { content: board.to_string(), success });
    }

    pub fn share(&mut self, date: Date) {
        let content = self.say(&crate::game::words::share(date, self.session.records().days.get(date)));
        self.emit(Effect::Copy { content, success: text::result_copied() });
    }

    pub fn options(&self) -> Options {
        let options = self.session.options();
        Options { sound: options.sound && !self.muted, ..options }
    }

    pub fn sound_is_on(&self) -> bool {
        self.options().sound
    }

    pub fn set_animated(&mut self, is_animated: bool) {
        self.animation = (is_animated && !self.options().reduced_motion).then_some(self.now);
    }

    /// How long the current animation has run.
    pub fn animation_time(&self) -> Option<Duration> {
        self.animation.map(|start| self.now.since(start))
    }

    pub fn start_countdown(&mut self) {
        self.countdown = Some(self.now);
    }

    pub fn cancel_countdown(&mut self) {
        self.countdown = None;
    }

    pub fn countdown_left(&self) -> Option<Duration> {
        self.countdown.map(|start| (start + PAUSE).since(self.now))
    }

    /// A page holds the countdown at its start.
    pub fn countdown_has_ended(&mut self, is_held: bool) -> bool {
        self.countdown = self.countdown.map(|start| if is_held { self.now } else { start });
        self.countdown.take_if(|start| *start + PAUSE <= self.now).is_some()
    }

    /// The answer goes to the top layer, unless the search is stopped or replaced first.
    pub fn search(&mut self, question: Question) {
        self.search = Search { latest: Ticket(self.search.latest.0 + 1), is_wanted: true };
        self.emit(Effect::Run(Job::Search(self.search.latest, Box::new(question))));
    }

    pub fn stop_search(&mut self) {
        if std::mem::take(&mut self.search.is_wanted) {
            self.emit(Effect::StopSearch);
        }
    }

    /// Returns whether the answer is still wanted, and then remembers the clear that it has found.
    pub fn accept_answer(&mut self, ticket: Ticket, answer: Option<&Answer>) -> bool {
        let is_wanted = ticket == self.search.latest && std::mem::take(&mut self.search.is_wanted);
        if let Some((board, line)) = answer.filter(|_| is_wanted).and_then(|answer| answer.clear.as_ref()) {
            self.known_clears.learn(board, line);
        }
        is_wanted
    }
}
