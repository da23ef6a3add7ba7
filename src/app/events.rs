//! Does all that follows from what has happened in the game.

use super::layer::Gesture;
use super::pages::{ComparisonPage, ReviewPage, WarningPage};
use super::{App, Effect, Notice, PageName, sounds};
use crate::game::{Change, Event};
use crate::rules::Puzzle;
use crate::text;

impl App {
    pub(super) fn follow(&mut self, events: Vec<Event>) {
        for event in events {
            if let Event::OptionSet(setting) = event {
                self.context.overrides.give_way_to(setting);
            }
            if self.sound_is_on() {
                self.effects.extend(sounds::of(&event, &self.context.session).into_iter().map(Effect::Sound));
            }
            self.effects.extend(event.is_saved().then_some(Effect::Save));
            self.show(&event);
            self.context.pending.follow(event, &self.context.session, self.context.now);
        }
    }

    fn show(&mut self, event: &Event) {
        let context = &mut self.context;
        match event {
            Event::Changed(change) => self.show_change(change),
            Event::Replaced => self.show_change(&Change::Opened),
            Event::Results => {
                // All motion rests soon after the last input, so results that come by themselves are still.
                let is_asked_for = context.last_input == Some(context.now);
                context.came_from = None;
                self.screens.show_results();
                self.present_screen(is_asked_for);
            }
            // A page stays open for a board that may yet be refused.
            Event::Awaits(plan) if plan.must_be_fair => {}
            Event::Awaits(_) | Event::Stayed => self.keep_pages(0),
            Event::Hinted { advice, costs_record } => self.screens.show_hint(*advice, *costs_record, context),
            Event::Warns(warning) => self.cover(PageName::Warning, Box::new(WarningPage(warning.clone()))),
            Event::Reviews(review) => {
                self.close(PageName::Warning);
                self.cover(PageName::Review, Box::new(ReviewPage::new(review)));
            }
            Event::Compares(comparison) => {
                self.cover(PageName::Review, Box::new(ComparisonPage(*comparison.clone())));
            }
            Event::DealtUnchecked => {
                context.notices.show(Notice::bad(match context.session.board().puzzle() {
                    Puzzle::Strip => text::strip_dealt_plain(),
                    Puzzle::Grid => text::grid_dealt_unchecked(),
                }))
            }
            Event::Imported { is_new: true } => context.notices.show(Notice::good(text::imported())),
            Event::Imported { is_new: false } => {
                context.notices.show(Notice::plain(text::nothing_to_import()))
            }
            Event::RecordsCleared => {
                context.notices.show(Notice::plain(text::records_cleared()));
                self.close(PageName::Warning);
            }
            Event::NoFairDeal => context.notices.show(Notice::bad(text::no_fair_deal())),
            Event::Refused(reason) => context.notices.show(Notice::plain(reason.clone())),
            Event::HelpWanted | Event::Searches(_) | Event::OptionSet(_) => {}
        }
    }

    fn show_change(&mut self, change: &Change) {
        let context = &mut self.context;
        let place = context.session.behavior().place(&context.session);
        context.came_from = Some(std::mem::replace(&mut context.place, place)).filter(|&from| from != place);
        self.screens.follow(change, context);
        self.present_screen(matches!(change, Change::Played { .. } | Change::Dealt));
    }

    fn present_screen(&mut self, is_animated: bool) {
        self.keep_pages(0);
        self.context.focus = None;
        self.context.animation = is_animated.then_some(self.context.now);
        self.show_gesture(Gesture::Hover);
    }
}
