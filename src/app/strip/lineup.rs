//! Where the boxes of a strip are. Drawing and hit-testing both ask here.

use crate::app::geometry::GROUND;
use crate::app::scene::{Character, Progress};
use crate::app::{Area, Point, WINDOW};
use crate::game::Session;
use crate::rules::{BoxIndex, Color, Rows, Strip, StripRules};

/// Where a strip stands in a scene.
pub const IN_SCENE: Area = Area::new(280, GROUND.y - 120, 840, 120);
/// The side of a box of a single row that has stepped aside, so that all of them stay in view.
const SIDE_WHEN_PARTED: i32 = 96;

#[derive(Clone, Copy)]
pub struct Lineup {
    pub strip: Strip,
    pub fills_window: bool,
    side: i32,
    bottom: i32,
    /// Where the left half of the boxes ends, and where the right half starts.
    middle: (i32, i32),
}

impl Lineup {
    /// Of the board in play, if that is a strip.
    pub fn of(session: &Session) -> Option<Self> {
        let strip = *session.board().as_strip()?;
        let fills_window = *strip.rules() == StripRules::PLAIN && session.behavior().can_fill_the_window();
        Some(Self { fills_window, ..Self::filling(strip, if fills_window { WINDOW } else { IN_SCENE }) })
    }

    /// `room` is seven times as wide as it is high.
    pub fn filling(strip: Strip, room: Area) -> Self {
        let side = room.height / strip.rules().rows.count() as i32;
        let middle = room.x + side * left_columns(strip.rules());
        Self { strip, fills_window: false, side, bottom: room.bottom(), middle: (middle, middle) }
    }

    /// The boxes of a scene on their way to both sides of `panel`.
    #[must_use]
    pub fn parted(self, panel: Area, progress: Progress) -> Self {
        if self.fills_window {
            return self;
        }
        let toward = |from: i32, to: i32| from + ((to - from) as f32 * progress) as i32;
        let side = if self.strip.rules().rows == Rows::One { SIDE_WHEN_PARTED } else { self.side };
        let middle = (toward(self.middle.0, panel.x - 4), toward(self.middle.1, panel.right() + 4));
        Self { side: toward(self.side, side), middle, ..self }
    }

    pub fn area(&self, at: BoxIndex) -> Area {
        let rules = self.strip.rules();
        let (column, row) = rules.place(at);
        let right = column as i32 - left_columns(rules);
        let x = if right < 0 { self.middle.0 } else { self.middle.1 } + right * self.side;
        Area::new(x, self.bottom - (rules.rows.count() - row) as i32 * self.side, self.side, self.side)
    }

    pub fn at(&self, point: Point) -> Option<BoxIndex> {
        self.strip.rules().boxes().find(|&at| self.area(at).contains(point))
    }

    pub fn character(&self, color: Color, body: Area) -> Character {
        Character { has_edge: !self.fills_window, ..Character::new(color, body) }
    }
}

fn left_columns(rules: &StripRules) -> i32 {
    rules.rows.width().div_ceil(2) as i32
}
