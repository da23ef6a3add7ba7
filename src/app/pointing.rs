//! The pointer, the cursor on the board, and the focus among buttons.

use std::time::Duration;

use super::layout::{self, Lattice};
use super::{App, Command, Device, Direction, Effect, Point, Screen, buttons};
use crate::rules::{BoxIndex, Cell, Status};

/// The Win screen ignores clicks this soon after it appears: they were meant for the board.
const STRAY_CLICK: Duration = Duration::from_millis(500);

/// Where Enter plays. The pointer, the arrows and a hint all move it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    pub slot: BoxIndex,
    pub cell: Cell,
    pub shown: bool,
}

impl Cursor {
    pub(super) fn place_on_box(&mut self, slot: BoxIndex) {
        (self.slot, self.shown) = (slot, true);
    }

    pub(super) fn place_on_cell(&mut self, cell: Cell) {
        (self.cell, self.shown) = (cell, true);
    }
}

impl App {
    pub fn cursor(&self) -> Cursor {
        self.cursor
    }

    pub fn device(&self) -> Device {
        self.device
    }

    /// Whether buttons take all input, and the board none.
    pub fn is_modal(&self) -> bool {
        self.overlay.is_some() || matches!(self.screen, Screen::Win(_))
    }

    fn button_at(&self, point: Point) -> Option<Command> {
        self.buttons().iter().find(|button| button.area.contains(point)).map(|button| button.command)
    }

    /// The button under the pointer, while the mouse is in use.
    pub fn hovered(&self) -> Option<Command> {
        self.button_at(self.pointer.filter(|_| self.device == Device::Mouse)?)
    }

    /// The button that Enter presses.
    pub fn focused(&self) -> Option<Command> {
        self.is_modal().then_some(self.focus)
    }

    fn cell_at(&self, point: Point) -> Option<Cell> {
        Lattice::board(self.game.grid.board().shape()).cell_at(point)
    }

    pub(super) fn point_at(&mut self, pointer: Option<Point>) {
        let looks = |app: &Self| (app.cursor, app.hovered(), app.focus, app.device);
        let before = looks(self);
        self.pointer = pointer;
        if pointer.is_some() {
            self.device = Device::Mouse;
        }
        self.settle_cursor();
        // On the Win screen Enter stays with Next, wherever the mouse happens to lie.
        if let (Some(_), Some(command)) = (self.overlay, self.hovered()) {
            self.focus = command;
        }
        if looks(self) != before {
            self.emit(Effect::Redraw);
        }
    }

    /// Keeps the cursor on the board, and under the pointer while the mouse is in use.
    pub(super) fn settle_cursor(&mut self) {
        self.cursor.cell = self.game.grid.board().shape().clamp(self.cursor.cell);
        if self.device != Device::Mouse || self.is_modal() {
            return;
        }
        self.cursor.shown = false;
        let Some(point) = self.pointer else { return };
        match (self.screen, layout::box_at(point), self.cell_at(point)) {
            (Screen::Strip, Some(slot), _) => self.cursor.place_on_box(slot),
            (Screen::Grid, _, Some(cell)) => self.cursor.place_on_cell(cell),
            _ => {}
        }
    }

    pub(super) fn click(&mut self, point: Point) {
        self.point_at(Some(point));
        if let (Screen::Win(win), None) = (self.screen, self.overlay)
            && self.now.since(win.since) < STRAY_CLICK
        {
            return;
        }
        self.begin_action(Device::Mouse);
        if let Some(command) = self.button_at(point) {
            self.obey(command);
        } else if !self.is_modal() && self.status() == Status::Playing {
            match (self.screen, layout::box_at(point), self.cell_at(point)) {
                (Screen::Strip, Some(slot), _) => self.shift(slot),
                (Screen::Grid, _, Some(cell)) => self.remove_group(cell),
                _ => {}
            }
        }
    }

    pub(super) fn move_toward(&mut self, direction: Direction) {
        let (right, up) = direction.step();
        if self.is_modal() {
            self.focus = buttons::neighbor(&self.buttons(), self.focus, direction);
        } else if self.screen == Screen::Strip {
            let next = self.cursor.slot.index().checked_add_signed(right.into()).and_then(BoxIndex::new);
            self.cursor.place_on_box(next.unwrap_or(self.cursor.slot));
        } else {
            let next = self.cursor.cell.offset(right, up).unwrap_or(self.cursor.cell);
            self.cursor.place_on_cell(self.game.grid.board().shape().clamp(next));
        }
    }
}
