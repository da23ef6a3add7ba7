//! Turns each input into an action or a gesture, or takes it to whoever it is for.

use super::controls::pointer::Drag;
use super::layer::{Gesture, LongPress};
use super::{Action, App, Device, Input, Moment, Point};
use crate::game::{Command, Crossing, Tone};

impl App {
    /// Lets time pass. A clock that jumps back is taken to stand still.
    pub(super) fn advance_to(&mut self, now: Moment) {
        self.context.now = self.context.now.max(now);
        if self.context.pending.countdown_left(self.context.now).is_some_and(|left| left.is_zero()) {
            self.run(self.context.session.onward());
        }
        if let Some(point) = self.pointer.take_long_press(self.context.now) {
            match self.top().long_press(point, &self.context) {
                Some(LongPress::Preview) => self.want_preview(true),
                _ => self.guarded(point, self.context.device, |app| app.perform(Action::Menu)),
            }
        }
    }

    pub(super) fn take(&mut self, input: Input) {
        match input {
            Input::Tick => {}
            Input::Today(date) => self.context.session.set_today(date),
            Input::Keyboard(keyboard) => self.context.keyboard = keyboard,
            Input::Focus(has_focus) => {
                self.context.has_focus = has_focus;
                self.context.wants_preview &= has_focus;
            }
            Input::Point(point, device) => self.point_at(point, device),
            Input::Leave => self.leave(),
            Input::Down(point, device) => self.press_at(point, device),
            Input::Up(point) => self.release_at(point),
            Input::RightClick(point) => self.guarded(point, Device::Mouse, |app| app.perform(Action::Menu)),
            Input::Wheel(notches) => {
                self.note_attention();
                self.show_gesture(Gesture::Wheel(notches));
            }
            Input::Press(action, device) => self.press(action, device),
            Input::Hold(action) if self.repeats(action) => self.press(action, self.context.device),
            Input::Hold(_) => {}
            Input::Preview(is_wanted) => self.want_preview(is_wanted),
            Input::LinkedDay(date) => self.open_day(date),
            Input::Loaded(reading) => self.load(reading),
            Input::Imported(reading) => self.import(*reading),
            Input::SavedElsewhere(profile) => {
                let events = self.context.session.adopt(*profile);
                self.follow(events);
            }
            Input::Dealt(order, dealt) => self.context.session.receive(order, dealt),
            Input::Answered(ticket, answer) => {
                if self.context.pending.accept(ticket) {
                    answer.iter().for_each(|answer| self.context.session.learn(answer));
                    self.ask_top(|layer, _| layer.receive(answer.as_deref()));
                }
            }
            Input::Notice(notice) => self.context.notices.offer(notice),
            Input::Fault(part, cause) => self.context.notices.set_fault(part, cause),
        }
    }

    /// Only moving the cursor, Undo and Redo repeat, and those two stop at a boundary or a warning.
    fn repeats(&self, action: Action) -> bool {
        let history = self.context.session.history();
        match action {
            Action::Move(_) => true,
            Action::Game(command) if self.context.session.warning(command).is_some() => false,
            Action::Game(Command::Undo) => history.behind() == Some(Crossing::Move),
            Action::Game(Command::Redo) => history.ahead() == Some(Crossing::Move),
            _ => false,
        }
    }

    /// Any action ends the animation and dismisses the notice.
    fn begin_action(&mut self, device: Device) {
        (self.context.device, self.context.animation) = (device, None);
        self.context.last_input = Some(self.context.now);
        self.context.notices.dismiss();
    }

    /// The mouse stays the device in use, so that Shift previews what it points at.
    fn want_preview(&mut self, is_wanted: bool) {
        self.context.wants_preview = is_wanted;
        if is_wanted {
            self.note_attention();
            self.context.notices.dismiss_remark();
        }
    }

    fn press(&mut self, action: Action, device: Device) {
        let is_a_reply = matches!(action, Action::Confirm | Action::Menu | Action::Back);
        let action = if is_a_reply && self.shows_only_a_notice() { Action::Dismiss } else { action };
        self.end_press(None);
        self.pointer.lift_guard();
        self.begin_action(device);
        self.perform(action);
    }

    fn shows_only_a_notice(&self) -> bool {
        self.context.notices.shown().is_some() && self.scene().area_of(Action::Dismiss).is_some()
    }

    /// A passing remark gives way to the name or the caption of the next button. A problem stays.
    fn dismiss_remark_on_the_way_to(&mut self, point: Point) {
        if self.context.notices.shown().is_some_and(|notice| notice.tone != Tone::Bad) {
            let scene = self.scene();
            let (left, reached) =
                (self.context.pointer.and_then(|from| scene.action_at(from)), scene.action_at(point));
            if reached.is_some_and(|action| action != Action::Dismiss)
                && reached != left
                && self.context.pointer.is_some()
            {
                self.context.notices.dismiss();
            }
        }
    }

    /// A mouse that happens to lie where the window opens is no reason to start the music.
    fn note_attention(&mut self) {
        self.context.last_input = self.context.last_input.and(Some(self.context.now));
    }

    fn point_at(&mut self, point: Point, device: Device) {
        self.dismiss_remark_on_the_way_to(point);
        self.note_attention();
        (self.context.pointer, self.context.device) = (Some(point), device);
        if let Some(Drag { start, from }) = self.pointer.move_to(point) {
            return match self.scene().slide(start, point) {
                Some(action) => self.perform(action),
                None => self.show_gesture(Gesture::Drag { from, to: point }),
            };
        }
        // On a screen, Enter stays with its button wherever the mouse happens to lie.
        if !self.overlays.is_empty() {
            self.context.focus = self.scene().action_at(point).or(self.context.focus);
        }
        self.show_gesture(Gesture::Hover);
    }

    /// Returns where the press has clicked, if it has.
    fn end_press(&mut self, at: Option<Point>) -> Option<Point> {
        self.context.wants_preview &= !self.pointer.is_held();
        self.pointer.release(at)
    }

    fn leave(&mut self) {
        self.end_press(None).into_iter().for_each(|point| self.click(point, self.context.device));
        self.context.pointer = None;
        self.show_gesture(Gesture::Hover);
    }

    /// A mouse clicks at once, unless the layer takes a drag or a long press here. A finger always waits.
    fn press_at(&mut self, point: Point, device: Device) {
        self.end_press(None);
        self.point_at(point, device);
        let scene = self.scene();
        let is_free = scene.action_at(point).is_none() && !self.shows_only_a_notice();
        let may_be_long = is_free && self.top().long_press(point, &self.context).is_some();
        let may_drag =
            is_free && (scene.slide(point, point).is_some() || self.top().can_drag(point, &self.context));
        if may_drag || may_be_long || device == Device::Touch {
            self.pointer.press(point, device, may_drag, may_be_long, self.context.now);
        } else {
            self.click(point, device);
        }
    }

    fn release_at(&mut self, point: Point) {
        let (device, swipe) = (self.context.device, self.pointer.swipe(point));
        match (self.end_press(Some(point)), swipe) {
            (_, Some(direction)) => self.show_gesture(Gesture::Swipe(direction)),
            (Some(point), None) => self.click(point, device),
            (None, None) => {}
        }
        if device == Device::Touch {
            self.leave();
        }
    }

    fn click(&mut self, point: Point, device: Device) {
        let scene = self.scene();
        let dismissal = scene.area_of(Action::Dismiss).map(|_| Action::Dismiss);
        let aim = if device == Device::Touch { scene.aimed_at(point) } else { point };
        self.guarded(point, device, |app| {
            match dismissal.or(scene.action_at(aim)).or(scene.slide(point, point)) {
                Some(action) => app.perform(action),
                None => {
                    app.show_gesture(Gesture::Click(point));
                    // Ending a motion can bring up a panel, with a button where there was none.
                    if app.scene().action_at(point).is_some() {
                        app.pointer.guard(point, app.context.now);
                    }
                }
            }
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
                session.slot(),
                session.board().status(),
                app.shows_only_a_notice(),
            )
        };
        let before = layout(self);
        self.begin_action(device);
        click(self);

        if layout(self) != before {
            self.pointer.guard(point, self.context.now);
        }
    }
}
