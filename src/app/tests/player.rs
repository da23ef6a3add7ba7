//! Stands in for the player and the platform.

use std::time::Duration;

use crate::app::layout::{Lattice, box_area};
use crate::app::{App, Command, Device, Effect, Input, Launch, Moment, Profile, Screen};
use crate::game::Game;
use crate::game::dealer::Seed;
use crate::rules::{BoxIndex, Cell, Puzzle};
use crate::solver;

pub struct Player {
    pub app: App,
    pub now: Moment,
    /// Every effect so far, but for the background work that has been done.
    pub effects: Vec<Effect>,
}

pub fn launch(kind: Puzzle) -> Launch {
    Launch { kind, seed: Seed(7), redeal: false, board: None, muted: false }
}

impl Player {
    pub fn start(launch: Launch, game: Option<Game>) -> Self {
        let app = App::new(launch, Profile { game, ..Profile::default() });
        let mut player = Self { app, now: Moment::default(), effects: Vec::new() };
        player.send(Input::Tick);
        player
    }

    pub fn on(kind: Puzzle) -> Self {
        Self::start(launch(kind), None)
    }

    pub fn with_board(text: &str) -> Self {
        Self::start(
            Launch { board: Some(text.parse::<crate::rules::Board>().unwrap()), ..launch(Puzzle::Strip) },
            None,
        )
    }

    pub fn send(&mut self, input: Input) {
        self.effects.extend(self.app.update(input, self.now));
    }

    pub fn wait(&mut self, milliseconds: u64) {
        self.now = self.now + Duration::from_millis(milliseconds);
        self.send(Input::Tick);
    }

    pub fn press(&mut self, command: Command) {
        self.send(Input::Press(command, Device::Keyboard));
    }

    pub fn click_box(&mut self, slot: BoxIndex) {
        self.send(Input::Click(box_area(slot).center()));
    }

    pub fn click_cell(&mut self, cell: Cell) {
        let lattice = Lattice::board(self.app.game.grid.board().shape());
        self.send(Input::Click(lattice.cell_area(cell).center()));
    }

    /// Clicks the moves of board text, such as `"a1 b2"` or `"3 4"`.
    pub fn click_moves(&mut self, moves: &str) {
        for word in moves.split(' ') {
            match word.parse() {
                Ok(slot) => self.click_box(slot),
                Err(_) => self.click_cell(word.parse().unwrap()),
            }
        }
    }

    pub fn click_button(&mut self, command: Command) {
        let button = self.app.buttons().into_iter().find(|button| button.command == command);
        self.send(Input::Click(button.unwrap().area.center()));
    }

    /// Wins the board as it was dealt, at par.
    pub fn win(&mut self) {
        match self.app.kind() {
            Puzzle::Strip => solver::strip::shortest(self.app.game.strip.board())
                .unwrap()
                .into_iter()
                .for_each(|slot| self.click_box(slot)),
            Puzzle::Grid => self
                .app
                .game
                .grid
                .deal()
                .par
                .clone()
                .unwrap()
                .line
                .into_iter()
                .for_each(|cell| self.click_cell(cell)),
        }
    }

    /// Does the oldest piece of background work, and returns what it would deliver.
    pub fn next_reply(&mut self) -> Option<Input> {
        let index =
            self.effects.iter().position(|effect| matches!(effect, Effect::Deal(_) | Effect::Search(..)))?;
        match self.effects.remove(index) {
            Effect::Deal(order) => Some(Input::Dealt(order, Some(Box::new(order.deal(&|| false))))),
            Effect::Search(ticket, question) => {
                Some(Input::Answered(ticket, Some(Box::new(question.answer(&|| false)))))
            }
            _ => None,
        }
    }

    pub fn finish_background_work(&mut self) {
        while let Some(reply) = self.next_reply() {
            self.send(reply);
        }
    }

    pub fn board(&self) -> String {
        self.app.game.board(self.app.kind()).to_string()
    }

    pub fn has_won(&self) -> bool {
        matches!(self.app.screen(), Screen::Win(_))
    }

    pub fn notice(&self) -> &str {
        self.app.notice().map_or("", |notice| &notice.text)
    }
}
