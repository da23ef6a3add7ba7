//! Carries out what the player asks for.

use super::{App, Command, Device, Effect, Motion, Notice, Overlay, Screen, Sound};
use crate::game::{Crossing, Setting};
use crate::rules::{BoxIndex, Cell, Puzzle, Status};

impl App {
    pub(super) fn press(&mut self, command: Command, device: Device) {
        self.begin_action(device);
        self.obey(command);
    }

    /// Only moving the cursor, Undo and Redo repeat, and those two stop at a boundary.
    pub(super) fn hold(&mut self, command: Command) {
        let timeline = self.game.timeline(self.kind());
        let repeats = match command {
            Command::Move(_) => true,
            Command::Undo => timeline.behind() == Some(Crossing::Move),
            Command::Redo => timeline.ahead() == Some(Crossing::Move),
            _ => false,
        };
        if repeats {
            self.press(command, self.device);
        }
    }

    /// Any action ends the animation and dismisses the notice.
    pub(super) fn begin_action(&mut self, device: Device) {
        self.device = device;
        self.animation = None;
        self.notice = None;
        self.emit(Effect::Redraw);
    }

    pub(super) fn obey(&mut self, command: Command) {
        if let Some(reason) = self.objection(command) {
            return self.refuse(reason);
        }
        let kind = self.kind();
        match command {
            Command::Move(direction) => self.move_toward(direction),
            Command::Confirm => self.confirm(),
            Command::Shift(slot) if self.screen == Screen::Strip && self.overlay.is_none() => {
                self.shift(slot)
            }
            Command::Shift(_) => {}
            Command::Undo => self.undo(),
            Command::Redo => {
                self.game.timeline_mut(kind).redo();
                self.changed(kind);
            }
            Command::Retry => {
                self.game.timeline_mut(kind).retry();
                self.changed(kind);
                self.animate(Motion::Deal);
            }
            Command::Hint => self.ask_for_hint(),
            Command::Reset => self.reset(),
            Command::Next => self.go_on(),
            Command::NewRun => self.new_run(),
            Command::Switch => self.show(if kind == Puzzle::Strip { Puzzle::Grid } else { Puzzle::Strip }),
            Command::Back if self.overlay.is_none() => self.obey(Command::Undo),
            Command::Menu | Command::Back => self.set_overlay(self.overlay.xor(Some(Overlay::Menu))),
            Command::Open(page) => {
                let page = Some(Overlay::Page(page));
                self.set_overlay(page.filter(|_| self.overlay != page));
            }
            Command::Copy => {
                self.set_overlay(None);
                self.emit(Effect::Copy(self.game.board(kind).to_string()));
            }
            Command::Paste => {
                self.set_overlay(None);
                self.emit(Effect::Paste);
            }
            Command::Toggle(setting) => self.toggle(setting),
            Command::Exit => self.emit(Effect::Exit),
        }
    }

    /// Why `command` cannot be carried out now. Its button is dimmed while there is a reason.
    pub(super) fn objection(&self, command: Command) -> Option<&'static str> {
        let timeline = self.game.timeline(self.kind());
        match command {
            Command::Undo if timeline.behind().is_none() => Some("Nothing to undo"),
            Command::Redo if timeline.ahead().is_none() => Some("Nothing to redo"),
            Command::Retry if timeline.moves() == 0 => Some("No move to take back"),
            Command::Hint if self.status() != Status::Playing => Some("No move left to hint at"),
            Command::Next if self.status() == Status::Playing => Some("This board is not finished"),
            _ => None,
        }
    }

    fn refuse(&mut self, reason: impl ToString) {
        self.tell(Notice::plain(reason));
        self.sound(Sound::Denied);
    }

    fn confirm(&mut self) {
        match self.screen {
            _ if self.is_modal() => self.obey(self.focus),
            Screen::Grid if self.status() == Status::Stuck => self.go_on(),
            Screen::Grid => self.remove_group(self.cursor.cell),
            _ => self.shift(self.cursor.slot),
        }
    }

    pub(super) fn shift(&mut self, slot: BoxIndex) {
        let before = *self.game.strip.board();
        self.cursor.place_on_box(slot);
        match self.game.strip.play(slot) {
            Ok(()) => self.moved(Puzzle::Strip, Motion::Turn { slot, before }, Sound::Shift),
            Err(refusal) => self.refuse(refusal),
        }
    }

    pub(super) fn remove_group(&mut self, clicked: Cell) {
        let before = Box::new(self.game.grid.board().clone());
        self.cursor.place_on_cell(clicked);
        match self.game.grid.play(clicked).and_then(|()| before.group_at(clicked)) {
            Ok(group) => {
                let (points, pop) = (before.points_for(&group), Sound::Pop { squares: group.size() });
                self.moved(Puzzle::Grid, Motion::Collapse { before, group, clicked, points }, pop);
            }
            Err(refusal) => self.refuse(refusal),
        }
    }

    fn moved(&mut self, kind: Puzzle, motion: Motion, sound: Sound) {
        self.changed(kind);
        self.feat = self.game.record_result(kind, &self.elsewhere);
        self.animate(motion);
        self.sound(sound);
        if self.status() == Status::Won {
            self.celebrate();
        }
    }

    fn undo(&mut self) {
        let kind = self.kind();
        self.game.timeline_mut(kind).undo();
        self.changed(kind);
        // Undo may lead back to a finished board, which must then wait for the player.
        self.pause_ends = None;
    }

    fn toggle(&mut self, setting: Setting) {
        if setting == Setting::Sound && std::mem::take(&mut self.muted) {
            self.game.options.sound = true;
        } else {
            self.game.options.toggle(setting);
        }
        self.emit(Effect::Save);
        self.sound(Sound::Shift);
        if self.overlay != Some(Overlay::Menu) {
            self.tell(Notice::plain(self.label(Command::Toggle(setting))));
        }
    }
}
