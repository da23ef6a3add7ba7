//! A box with a face: where its parts are, and where it looks.

use crate::app::{Area, Point};
use crate::rules::Color;

/// The width and height of a character, in its own pixels.
pub const CHARACTER_SIDE: i32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Blinking,
    Startled,
    Cheering,
    Sad,
    Asleep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Character {
    pub color: Color,
    pub mood: Mood,
    pub body: Area,
    /// The face and the shape are as large as fits here, in whole pixels.
    pub front: Area,
    /// How many of its own pixels the pupils have moved.
    pub gaze: Point,
    /// Whether it stands in a scene, and so has a dark edge.
    pub has_edge: bool,
}

impl Character {
    /// Where its parts are, in its own pixels.
    pub const FACE: Area = Area::new(3, 2, 24, 15);
    pub const SHAPE: Area = Area::new(11, 19, 8, 8);

    pub fn new(color: Color, body: Area) -> Self {
        Self { color, mood: Mood::Calm, body, front: body, gaze: Point::default(), has_edge: true }
    }

    /// Its top left pixel. That is not square while it turns, and is empty if it has no room for a face.
    pub fn pixel(&self) -> Area {
        let [width, height] = [self.front.width, self.front.height].map(|length| length / CHARACTER_SIDE);
        Area { width, height, ..self.front.centered(width * CHARACTER_SIDE, height * CHARACTER_SIDE) }
    }

    /// False while it turns, and while it has no room for a face.
    pub fn is_facing_front(&self) -> bool {
        !self.pixel().is_empty() && self.pixel().width == self.pixel().height
    }

    /// Where `area`, which is in its own pixels, lies in the window.
    pub fn part(&self, area: Area) -> Area {
        area.scaled(self.pixel())
    }

    #[must_use]
    pub fn looking_at(self, target: Option<Point>) -> Self {
        let eyes = self.part(Self::FACE).center();
        let target = target.unwrap_or(eyes);
        let [right, down] = [target.x - eyes.x, target.y - eyes.y].map(|length| length as f32);
        let distance = right.hypot(down).max(self.body.width as f32 / 2.0);
        let [x, y] = [right, down].map(|length| (2.0 * length / distance).round() as i32);
        Self { gaze: Point::new(x, y), ..self }
    }

    /// It has jumped so high. One that fills the window stays, and only its face jumps.
    #[must_use]
    pub fn lifted(self, height: i32) -> Self {
        let body = if self.has_edge { self.body.moved(0, -height) } else { self.body };
        Self { body, front: self.front.moved(0, -height), ..self }
    }
}
