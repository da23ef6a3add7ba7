//! The state machine: inputs go in; a new state and effects come out.
//!
//! An input becomes an [`Action`] or a gesture for the top [`Layer`], which returns a request. The session
//! applies a command and returns events, and all else follows from those. Nothing here touches SDL, a
//! clock, a file or a thread, so a test can play a whole game.

mod action;
mod arrivals;
mod context;
pub mod controls;
mod effect;
mod events;
mod focus;
mod geometry;
mod grid;
mod input;
mod job;
mod labels;
mod lattice;
mod layer;
mod layout;
mod messages;
mod music;
mod notices;
mod pages;
mod pending;
mod requests;
mod routing;
pub mod scene;
mod screens;
mod sounds;
mod strip;
#[cfg(test)]
pub mod tests;
mod time;
mod title;
mod win;

pub use action::{Action, Direction};
pub use context::Overrides;
pub use controls::Device;
pub use effect::Effect;
#[cfg(test)]
pub use geometry::SAFE;
pub use geometry::{Area, GROUND, Point, WINDOW};
pub use input::Input;
pub use job::Job;
pub use lattice::Lattice;
pub use music::{Music, Tune};
pub use pages::PageName;
pub use pending::Ticket;
pub use sounds::Sound;
pub use time::Moment;

pub use crate::game::Notice;
use crate::game::{Change, Profile, Session};
use crate::text::{Language, Part, Text};
use context::Context;
use controls::keyboard::Keyboard;
use controls::pointer::Pointer;
use layer::Layer;
use pages::Overlay;
use scene::{Scene, SceneBuilder};
use screens::Screens;

pub struct App {
    context: Context,
    screens: Screens,
    /// The pages that are open, the top one last.
    overlays: Vec<Overlay>,
    pointer: Pointer,
    /// What the front end was last told.
    music: Option<Music>,
    /// Of the update that is under way.
    effects: Vec<Effect>,
}

impl App {
    /// The caller saves the new state.
    pub fn new(session: Session, overrides: Overrides, system_language: Language) -> Self {
        let context = Context::new(session, overrides, system_language);
        let mut app = Self {
            context,
            screens: Screens::default(),
            overlays: Vec::new(),
            pointer: Pointer::default(),
            music: None,
            effects: Vec::new(),
        };
        app.follow(Change::Opened.into());
        app.effects.clear();
        app
    }

    /// The same game on the page at `address`, which has nothing to exit to, and must never stand still.
    #[must_use]
    pub fn on_a_page(mut self, address: String) -> Self {
        self.context.address = Some(address);
        self.context.session.deal_nothing_slow_on_the_spot();
        self
    }

    pub fn update(&mut self, input: Input, now: Moment) -> Vec<Effect> {
        self.advance_to(now);
        self.take(input);

        if let Some(plan) = self.context.pending.awaited_deal() {
            let events = self.context.session.start(plan);
            self.follow(events);
        }
        let likely = self.top().likely_command(self.focus());
        let Context { session, pending, .. } = &mut self.context;
        self.effects.extend(pending.next_effect());
        self.effects
            .extend(session.next_order(pending.awaited_deal(), likely).map(Job::Deal).map(Effect::Run));
        let music = Music::wanted(&self.context, self.overlays.first().map(|overlay| overlay.name));
        if self.music.replace(music) != Some(music) {
            self.effects.insert(0, Effect::Music(music));
        }
        std::mem::take(&mut self.effects)
    }

    /// All that the window shows. A page covers what is under it.
    pub fn scene(&self) -> Scene {
        let mut scene = SceneBuilder::new(&self.context, self.focus());
        self.top().draw(&mut scene);
        messages::draw(&mut scene);
        let deadlines = [self.pointer.long_press_is_due(), music::plays_until(&self.context)];
        deadlines.into_iter().flatten().for_each(|due| scene.wake_at(due));
        scene.finish()
    }

    pub fn title(&self) -> String {
        self.context.language().say(&title::title(self.screens.screen(), &self.context))
    }

    pub fn profile(&self) -> &Profile {
        self.context.session.profile()
    }

    pub fn language(&self) -> Language {
        self.context.language()
    }

    pub fn keyboard(&self) -> Keyboard {
        self.context.keyboard
    }

    pub fn sound_is_on(&self) -> bool {
        self.context.options().sound
    }

    /// Why `part` is not working, if it is not.
    pub fn fault(&self, part: Part) -> Option<&Text> {
        self.context.notices.fault(part)
    }

    fn top(&self) -> &dyn Layer {
        self.overlays.last().map_or(self.screens.layer(), |overlay| overlay.page.as_ref())
    }

    fn focus(&self) -> Option<Action> {
        self.context.focus.or_else(|| self.top().first_focus(&self.context))
    }
}
