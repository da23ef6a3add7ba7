//! The state machine: inputs go in; a new state and effects come out.
//!
//! An input becomes an [`Action`], which the top [`Layer`](layer::Layer) may take. What it leaves goes
//! to the session, and the screens then follow what has changed there. Nothing here touches SDL, a
//! clock, a file or a thread, so a test can play a whole game.

mod action;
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
mod notices;
mod pages;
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
pub use controls::Device;
pub use effect::Effect;
pub use geometry::{Area, Point, WINDOW};
pub use input::Input;
pub use job::{Job, Ticket};
pub use lattice::Lattice;
pub use notices::Notice;
pub use pages::PageName;
pub use sounds::Sound;
pub use time::Moment;

use crate::game::{Change, Game, Session};
use crate::text::{Part, Text};
use context::Context;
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
}

impl App {
    /// `muted` turns the sound off without changing the option. The caller saves the new state.
    pub fn new(session: Session, muted: bool) -> Self {
        let context = Context::new(session, muted);
        let mut app =
            Self { context, screens: Screens::default(), overlays: Vec::new(), pointer: Pointer::default() };
        app.show(&Change::Opened);
        app
    }

    pub fn update(&mut self, input: Input, now: Moment) -> Vec<Effect> {
        self.advance_to(now);
        self.take(input);

        let page = self.overlays.last();
        let likely = page.and_then(|overlay| overlay.page.likely_command(self.context.focus));
        self.context.finish_update(likely)
    }

    /// All that the window shows. A page covers what is under it.
    pub fn scene(&self) -> Scene {
        let mut scene = SceneBuilder::new(&self.context);
        self.top().draw(&mut scene);
        notices::draw(&mut scene, self.top().message_area(&self.context));
        self.pointer.long_press_is_due().into_iter().for_each(|due| scene.wake_at(due));
        scene.finish()
    }

    pub fn title(&self) -> String {
        self.context.say(&title::title(self.screens.screen(), &self.context))
    }

    pub fn game(&self) -> &Game {
        self.context.session.game()
    }

    pub fn sound_is_on(&self) -> bool {
        self.context.sound_is_on()
    }

    /// Why `part` is not working, if it is not.
    pub fn fault(&self, part: Part) -> Option<&Text> {
        self.context.notices.fault(part)
    }

    fn top(&self) -> &dyn Layer {
        self.overlays.last().map_or(self.screens.layer(), |overlay| overlay.page.as_ref())
    }

    fn top_mut(&mut self) -> (&mut dyn Layer, &mut Context) {
        match self.overlays.last_mut() {
            Some(overlay) => (overlay.page.as_mut(), &mut self.context),
            None => (self.screens.layer_mut(), &mut self.context),
        }
    }
}
