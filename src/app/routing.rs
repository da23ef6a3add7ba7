//! Takes each input to whoever it is for.

use super::layer::Gesture;
use super::pages::Overlay;
use super::{Action, App, Effect, Input, Moment, Notice, PageName, Point, focus, labels};
use crate::app::Device;
use crate::game::{Command, Crossing, Event, Setting};
use crate::rules::reader::Reading;
use crate::text;

impl App {
    /// Lets time pass. A clock that jumps back is taken to stand still.
    pub(super) fn advance_to(&mut self, now: Moment) {
        self.context.now = self.context.now.max(now);
        if self.context.countdown_has_ended(!self.overlays.is_empty()) {
            self.run(self.context.session.onward());
        }
        if let Some(point) = self.pointer.take_long_press(self.context.now) {
            self.guarded(point, Device::Touch, |app| app.perform(Action::Menu));
        }
    }

    pub(super) fn take(&mut self, input: Input) {
        match input {
            Input::Tick => {}
            Input::Today(date) => {
                if self.context.session.set_today(date) {
                    self.context.emit(Effect::Save)
                }
            }
            Input::Point(point, device) => self.point_at(point, device),
            Input::Leave => self.leave(),
            Input::Down(point, device) => self.press_at(point, device),
            Input::Up(point) => self.release_at(point),
            Input::RightClick(point) => self.guarded(point, Device::Mouse, |app| app.perform(Action::Menu)),
            Input::Wheel(notches) => self.show_gesture(Gesture::Wheel(notches)),
            Input::Press(action, device) => self.press(action, device),
            Input::Hold(action) if self.repeats(action) => self.press(action, self.context.device),
            Input::Hold(_) => {}
            Input::Loaded(reading) => self.load(reading),
            Input::Dealt(order, dealt) => {
                self.context.session.receive(order, dealt);
                self.start_awaited();
            }
            Input::Answered(ticket, answer) => {
                if self.context.accept_answer(ticket, answer.as_deref()) {
                    let (layer, context) = self.top_mut();
                    layer.receive(answer.as_deref(), context);
                }
            }
            Input::Notice(notice) => self.context.notices.offer(notice),
            Input::Fault(part, cause) => self.context.notices.set_fault(part, cause),
        }
    }

    /// Only moving the cursor, Undo and Redo repeat, and those two stop at a boundary.
    fn repeats(&self, action: Action) -> bool {
        let history = self.context.session.history();
        match action {
            Action::Move(_) => true,
            Action::Game(Command::Undo) => history.behind() == Some(Crossing::Move),
            Action::Game(Command::Redo) => history.ahead() == Some(Crossing::Move),
            _ => false,
        }
    }

    fn press(&mut self, action: Action, device: Device) {
        self.pointer.lift_guard();
        self.context.begin_action(device);
        self.perform(action);
    }

    fn point_at(&mut self, point: Point, device: Device) {
        (self.context.pointer, self.context.device) = (Some(point), device);
        if let Some(drag) = self.pointer.move_to(point) {
            return self.show_gesture(drag);
        }
        // On a screen, Enter stays with its button wherever the mouse happens to lie.
        if !self.overlays.is_empty() {
            self.context.focus = self.scene().action_at(point).or(self.context.focus);
        }
        self.show_gesture(Gesture::Hover);
    }

    fn leave(&mut self) {
        self.pointer.release();
        self.context.pointer = None;
        self.show_gesture(Gesture::Hover);
    }

    /// A mouse clicks at once, unless this may be the start of a drag. A finger may also be a long press.
    fn press_at(&mut self, point: Point, device: Device) {
        self.pointer.release();
        self.point_at(point, device);
        let may_drag = self.scene().action_at(point).is_none() && self.top().can_drag(point, &self.context);
        if may_drag || device == Device::Touch {
            self.pointer.press(point, device, may_drag, self.context.now);
        } else {
            self.click(point, device);
        }
    }

    fn release_at(&mut self, point: Point) {
        let device = self.context.device;
        if self.pointer.release() {
            self.click(point, device);
        }
        if device == Device::Touch {
            self.leave();
        }
    }

    fn click(&mut self, point: Point, device: Device) {
        self.guarded(point, device, |app| match app.scene().action_at(point) {
            Some(action) => app.perform(action),
            None => app.show_gesture(Gesture::Click(point)),
        });
    }

    /// Carries out a click, unless it is the second half of a double click that changed what is there.
    fn guarded(&mut self, point: Point, device: Device, click: impl FnOnce(&mut Self)) {
        if self.pointer.is_guarded(point, self.context.now) {
            return;
        }
        let layout = |app: &Self| {
            let session = &app.context.session;
            (
                app.overlays.last().map(|overlay| overlay.name),
                app.screens.screen(),
                session.mode(),
                session.board().status(),
            )
        };
        let before = layout(self);
        self.context.begin_action(device);
        click(self);

        if layout(self) != before {
            self.pointer.guard(point, self.context.now);
        }
    }

    fn show_gesture(&mut self, gesture: Gesture) {
        let (layer, context) = self.top_mut();
        layer.gesture(gesture, context).into_iter().for_each(|action| self.perform(action));
    }

    fn perform(&mut self, action: Action) {
        let (layer, context) = self.top_mut();
        let Some(action) = layer.act(action, context) else { return };
        if let Err(reason) = self.context.check(action) {
            return self.follow(vec![Event::Refused(reason)]);
        }
        let is_covered = !self.overlays.is_empty();
        match action {
            Action::Move(direction) => {
                self.context.focus = focus::neighbor(&self.scene(), self.context.focus, direction)
            }
            Action::Confirm => self.context.focus.into_iter().for_each(|focus| self.perform(focus)),
            Action::Back | Action::Menu if is_covered => self.keep_overlays(self.overlays.len() - 1),
            Action::Back => self.perform(Action::Game(Command::Undo)),
            Action::Menu => self.open(PageName::Menu),
            Action::Open(name) => self.open(name),
            Action::Resume => self.keep_overlays(0),
            Action::Hint if is_covered => {
                self.keep_overlays(0);
                self.perform(action);
            }

            Action::Game(command) => self.run(command),
            Action::ToggleSound => self.toggle_sound(),

            Action::Copy => self.context.copy_board(),
            Action::Share(date) => self.context.share(date),
            Action::Paste => self.context.emit(Effect::Paste),
            Action::FullScreen => self.context.emit(Effect::FullScreen),
            Action::Exit => self.context.emit(Effect::Exit),
            Action::Hint | Action::Shift(_) | Action::Choose(_) => {}
        }
    }

    /// A page stays open while the board that it asked for is dealt.
    fn run(&mut self, command: Command) {
        if !matches!(command, Command::Set(_)) {
            self.context.cancel_countdown();
        }
        let events = self.context.session.apply(command);
        self.follow(events);
    }

    fn load(&mut self, Reading { board, notes }: Reading) {
        let events = self.context.session.load(board);
        self.follow(events);
        self.context.notices.dismiss();
        text::reading_notes(&notes)
            .into_iter()
            .for_each(|notes| self.context.notices.show(Notice::plain(notes)));
    }

    fn start_awaited(&mut self) {
        if let Some(plan) = self.context.awaited.take() {
            let events = self.context.session.start(plan);
            self.follow(events);
        }
    }

    fn toggle_sound(&mut self) {
        self.run(Command::Set(Setting::Sound(!self.sound_is_on())));
        self.context.notices.show(Notice::plain(labels::label(Action::ToggleSound, &self.context)));
    }

    /// Opens a page, or closes it if it is open.
    fn open(&mut self, name: PageName) {
        if let Some(index) = self.overlays.iter().position(|overlay| overlay.name == name) {
            return self.keep_overlays(index);
        }
        self.screens.cover(&mut self.context);
        self.context.awaited = None;
        self.overlays.extend(Overlay::open(name, &mut self.context));
    }

    pub(super) fn keep_overlays(&mut self, count: usize) {
        if let Some(lowest) = self.overlays.drain(count..).next() {
            self.context.focus = lowest.focus_below;
            self.context.awaited = None;
            self.context.stop_search();
        }
        if self.overlays.is_empty() {
            self.screens.uncover(&mut self.context);
        }
    }
}
