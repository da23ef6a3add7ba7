//! Gives actions and gestures to the top layer, and carries out what that asks for.

use super::context::Context;
use super::layer::{Gesture, Layer, Request};
use super::pages::Overlay;
use super::{Action, App, Effect, Notice, PageName, focus, labels};
use crate::game::{Command, Event, Setting, daily};
use crate::rules::reader::link_to;
use crate::text;

impl App {
    pub(super) fn show_gesture(&mut self, gesture: Gesture) {
        self.ask_top(|layer, context| layer.gesture(gesture, context));
    }

    pub(super) fn perform(&mut self, action: Action) {
        self.ask_top(|layer, context| layer.act(action, context));
    }

    pub(super) fn ask_top(&mut self, give: impl FnOnce(&mut dyn Layer, &Context) -> Option<Request>) {
        let layer: &mut dyn Layer = match self.overlays.last_mut() {
            Some(overlay) => overlay.page.as_mut(),
            None => self.screens.layer_mut(),
        };
        match give(layer, &self.context) {
            Some(Request::Act(action)) => self.carry_out(action),
            Some(Request::Search(question)) => self.context.pending.search(question),
            Some(Request::Focus(action)) => self.context.focus = Some(action),
            Some(Request::Withdraw) => self.context.pending.withdraw(),
            None => {}
        }
    }

    fn carry_out(&mut self, action: Action) {
        match action {
            Action::Move(direction) => {
                self.context.focus = focus::neighbor(&self.scene(), self.focus(), direction)
            }
            Action::Confirm => self.focus().into_iter().for_each(|focus| self.perform(focus)),
            Action::Back | Action::Menu if !self.overlays.is_empty() => {
                self.keep_pages(self.overlays.len() - 1)
            }
            Action::Back => self.run(Command::Undo),
            Action::Menu => self.toggle(PageName::Menu),
            Action::Open(name) => self.toggle(name),
            Action::Resume => self.keep_pages(0),
            Action::Game(command) => self.run(command),
            Action::ToggleSound => {
                self.run(Command::Set(Setting::Sound(!self.sound_is_on())));
                self.context.notices.show(Notice::plain(labels::label(action, &self.context)));
            }
            Action::Copy => self.copy_board(),
            Action::Share(date) => match self.context.check(action) {
                Ok(()) => {
                    let result = daily::share(date, self.context.session.records().day(date));
                    let page = self.context.address.as_ref();
                    let link =
                        page.map(|address| text::plain(format!("{address}#{}", daily::fragment(date))));
                    let content = self.context.language().say(&text::list("\n", [Some(result), link]));
                    self.effects.push(Effect::Copy { content, success: text::result_copied() });
                }
                Err(reason) => self.follow(vec![Event::Refused(reason)]),
            },
            Action::Paste => self.effects.push(Effect::Paste),
            Action::Export => {
                let name = format!("boxshift-save-{}", self.context.session.today());
                self.effects.push(Effect::Export { name });
            }
            Action::Import => self.effects.push(Effect::Import),
            Action::FullScreen => self.effects.push(Effect::FullScreen),
            Action::Exit if self.context.address.is_some() => {
                self.keep_pages(0);
                self.toggle(PageName::Menu);
            }
            Action::Exit => self.effects.push(Effect::Exit),
            Action::Shift(_) | Action::Choose(_) | Action::Dismiss => {}
        }
    }

    pub(super) fn run(&mut self, command: Command) {
        let events = self.context.session.apply(command);
        self.follow(events);
    }

    /// A finished board has nothing left to share, so that gives the board as it was dealt. In Tide that would
    /// say nothing of the game.
    fn copy_board(&mut self) {
        let session = &self.context.session;
        let is_as_dealt = session.history().has_ended() && session.board().as_tide().is_none();
        let board = if is_as_dealt { &session.deal().board } else { session.board() };
        let (content, success) = match (&self.context.address, is_as_dealt) {
            (None, false) => (board.to_string(), text::board_copied()),
            (None, true) => (board.to_string(), text::deal_copied()),
            (Some(address), false) => (link_to(board, address), text::link_copied()),
            (Some(address), true) => (link_to(board, address), text::deal_link_copied()),
        };
        self.effects.push(Effect::Copy { content, success });
    }

    /// Opens a page, or closes it if it is open.
    fn toggle(&mut self, name: PageName) {
        if !self.close(name) {
            name.page(&self.context).into_iter().for_each(|page| self.cover(name, page));
        }
    }

    /// Closes a page and those over it, and returns whether it was open.
    pub(super) fn close(&mut self, name: PageName) -> bool {
        let index = self.overlays.iter().position(|overlay| overlay.name == name);
        index.map(|index| self.keep_pages(index)).is_some()
    }

    pub(super) fn cover(&mut self, name: PageName, page: Box<dyn Layer>) {
        self.close(name);
        self.context.pending.suspend();
        self.overlays.push(Overlay { name, page, focus_below: self.context.focus.take() });
    }

    /// Closes all pages but the lowest `count`.
    pub(super) fn keep_pages(&mut self, count: usize) {
        while self.overlays.len() > count {
            self.context.focus = self.overlays.pop().and_then(|closed| closed.focus_below);
            self.context.pending.resume(self.context.now);
            self.show_gesture(Gesture::Hover);
        }
    }
}
