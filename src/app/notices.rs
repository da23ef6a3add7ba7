//! Messages to the player, and the faults of the parts that the game can do without.

use std::collections::BTreeMap;

use super::geometry::SAFE;
use super::layout::{LARGE, SMALL, TINY, label, message};
use super::scene::{Ink, SceneBuilder, Style};
use super::{Area, Point, WINDOW};
use crate::game::{Notice, Tone};
use crate::text::{self, Part, Text};

/// A longer notice does not fit a layer's place for it, and gets a banner.
const SHORT: usize = 64;

impl From<Tone> for Ink {
    fn from(tone: Tone) -> Self {
        match tone {
            Tone::Quiet => Self::Mist,
            Tone::Plain => Self::Paper,
            Tone::Good => Self::Good,
            Tone::Bad => Self::Alert,
            Tone::Success => Self::Gold,
        }
    }
}

/// A notice stays until the player's next action, so there is always time to read it.
#[derive(Default)]
pub struct Notices {
    shown: Option<Notice>,
    faults: BTreeMap<Part, Text>,
}

impl Notices {
    pub fn show(&mut self, notice: Notice) {
        self.shown = Some(notice);
    }

    /// Shows news that the player did not ask for, unless that would cover a problem.
    pub fn offer(&mut self, notice: Notice) {
        if notice.tone == Tone::Bad || self.shown.as_ref().is_none_or(|shown| shown.tone != Tone::Bad) {
            self.show(notice);
        }
    }

    pub fn shown(&self) -> Option<&Notice> {
        self.shown.as_ref()
    }

    pub fn dismiss(&mut self) {
        self.shown = None;
    }

    /// A fault that lasts is announced once. After that the options page has it.
    pub fn set_fault(&mut self, part: Part, cause: Option<Text>) {
        let before = match &cause {
            Some(cause) => self.faults.insert(part, cause.clone()),
            None => self.faults.remove(&part),
        };
        match (before, cause, part) {
            (Some(_), None, _) => self.show(Notice::good(text::works_again(part))),
            (None, Some(cause), Part::Saving) => self.show(Notice::bad(text::fault(part, cause))),
            (None, Some(_), _) if self.shown.is_none() => self.show(Notice::bad(text::fault_in_short(part))),
            _ => {}
        }
    }

    pub fn fault(&self, part: Part) -> Option<&Text> {
        self.faults.get(&part)
    }

    pub fn worst_fault(&self) -> Option<Notice> {
        self.faults.first_key_value().map(|(&part, cause)| Notice::bad(text::fault(part, cause.clone())))
    }
}

pub fn draw(scene: &mut SceneBuilder) {
    let context = scene.context;
    let dealing = context
        .pending
        .awaited_deal()
        .and_then(|plan| Some(Notice::plain(text::dealing(plan.params.as_grid()?.shape))));
    if let Some(notice) = context.notices.shown.clone().or(dealing) {
        match scene.notice_area.filter(|_| context.say(&notice.text).chars().count() <= SHORT) {
            Some(area) => message(notice).place(scene, area),
            None => draw_banner(scene, notice),
        }
    }
    if context.notices.fault(Part::Saving).is_some() {
        scene.tag(text::not_saving(), Point::new(SAFE.right(), 7), Style::small(Ink::Alert).right());
    }
}

/// A notice in a box of its own size, at the top of the window.
fn draw_banner(scene: &mut SceneBuilder, notice: Notice) {
    let ink = notice.tone.into();
    let banner = label(notice.text, Style::body(ink))
        .padded(LARGE, SMALL)
        .on(Ink::Night)
        .behind(move |scene, area| scene.border(area, 2, ink));
    let width = banner.needed_width(scene.context).min(SAFE.width);
    let height = banner.needed_height(width, scene.context).min(WINDOW.height * 2 / 3);
    banner.place(
        scene,
        Area::new((WINDOW.center().x - width / 2).min(SAFE.right() - width), LARGE + TINY, width, height),
    );
}
