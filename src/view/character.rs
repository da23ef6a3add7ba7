//! Draws a box with its face.

use super::art;
use super::painter::Painter;
use super::palette::{Tint, WHITE, mix};
use super::sprite::{Paint, Sprite};
use crate::app::scene::{CHARACTER_SIDE, Character, Ink};
use crate::app::{Area, Point};

/// Where the middle of each eye is in a face.
const EYES: [Point; 2] = [Point::new(5, 6), Point::new(18, 6)];

impl Painter<'_> {
    pub fn character(&mut self, character: &Character) {
        let (tint, pixel) = (self.palette.tint(character.color), character.pixel());
        self.clipped(character.body, |painter| painter.body(character, tint));
        if pixel.is_empty() {
            return;
        }
        let corner = |area| Area { width: pixel.width, height: pixel.height, ..character.part(area) };
        self.clipped(character.body, |painter| {
            let face = art::sprite(&format!("{:?}_{:?}", character.color, character.mood));
            painter.sprite(&face, corner(Character::FACE), tint);
            painter.pupils(character, &face, corner(Character::FACE));
            let shape = art::sprite(&format!("{:?}_belly", character.color));
            painter.sprite(&shape, corner(Character::SHAPE), tint);
        });
    }

    /// A block that is lit from the top left, with a glint in that corner.
    fn body(&mut self, character: &Character, tint: Tint) {
        let unit = (character.body.width.max(character.body.height) / CHARACTER_SIDE).max(1);
        let edge = if character.has_edge { unit.min(2) } else { 0 };
        let area = character.body.inset(edge);
        if character.has_edge {
            self.rounded(character.body, edge, self.palette.ink(Ink::Night));
        }
        let [top, left, _, right] = area.edges(unit);
        let bottom = area.edges(2 * unit)[2];
        self.clipped(area, |painter| {
            painter.fill(area, tint.color);
            [top, left].into_iter().for_each(|side| painter.fill(side, tint.light()));
            [bottom, right].into_iter().for_each(|side| painter.fill(side, tint.shade()));
            for (width, height) in [(3, 1), (1, 3)] {
                painter
                    .fill(Area::new(area.x, area.y, width * unit, height * unit), mix(tint.color, WHITE, 75));
            }
        });
    }

    fn pupils(&mut self, character: &Character, face: &Sprite, pixel: Area) {
        let pupil = art::sprite("pupil");
        for (_, white) in face.areas().iter().filter(|(paint, _)| *paint == Paint::Eye) {
            let eye = EYES[usize::from(white.x >= face.width() / 2)];
            let place =
                Area::new(eye.x - 1, eye.y - 1, 1, 1).moved(character.gaze.x, character.gaze.y.min(1));
            self.clipped(white.scaled(pixel), |painter| painter.sprite(&pupil, place.scaled(pixel), WHITE));
        }
    }
}
