//! Does all that follows from what has happened in the game.

use super::{App, Effect, Notice, sounds};
use crate::game::{Change, Event, Setting};
use crate::rules::Puzzle;
use crate::text;

impl App {
    pub(super) fn follow(&mut self, events: Vec<Event>) {
        for event in events {
            self.context.muted &= !matches!(event, Event::OptionSet(Setting::Sound(_)));
            if self.sound_is_on() {
                sounds::of(&event, &self.context.session)
                    .into_iter()
                    .for_each(|sound| self.context.emit(Effect::Sound(sound)));
            }
            if event.is_saved() {
                self.context.emit(Effect::Save);
            }
            self.react(event);
        }
    }

    fn react(&mut self, event: Event) {
        let context = &mut self.context;
        match event {
            Event::Changed(change) => self.show(&change),
            Event::Results => self.screens.show_results(context),
            Event::Awaits(plan) => context.awaited = Some(plan),
            Event::DealtUnchecked => {
                context.notices.show(Notice::bad(match context.session.board().puzzle() {
                    Puzzle::Strip => text::strip_dealt_plain(),
                    Puzzle::Grid => text::grid_dealt_unchecked(),
                }))
            }
            Event::NoFairDeal => context.notices.show(Notice::bad(text::no_fair_deal())),
            Event::Refused(reason) => context.notices.show(Notice::plain(reason)),
            Event::OptionSet(_) => {}
        }
    }

    pub(super) fn show(&mut self, change: &Change) {
        self.context.awaited = None;
        self.screens.follow(change, &mut self.context);
        self.keep_overlays(0);
    }
}
