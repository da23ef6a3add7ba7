//! The boxes of a strip as characters: how they come in, and how they turn in a wave.

use std::time::Duration;

use super::{Lineup, props};
use crate::app::scene::{CHARACTER_SIDE, Character, Ink, Mood, Progress, SceneBuilder, Widget, stage};
use crate::app::time::hop;
use crate::app::{Area, WINDOW};
use crate::game::Change;
use crate::rules::{Board, BoxIndex, BoxSet, Move, Strip};

const LENGTH: Duration = Duration::from_millis(340);
/// How far a new box falls.
const DROP: f32 = 18.0;
/// How high a painter or a juggler hops at its work.
const HOP: i32 = 10;
/// In a scene an outline starts this far outside the boxes, and so leaves their faces free.
const OUTSET: i32 = 3;

#[derive(Clone, Copy, Default)]
pub enum Motion {
    #[default]
    Deal,
    /// The box that was clicked turns first, and then those that it reaches.
    Wave { clicked: BoxIndex, before: Strip },
}

impl Motion {
    pub fn of(change: &Change) -> Self {
        match *change {
            Change::Played { before: Board::Strip(before), at: Move::Box(clicked), .. } => {
                Self::Wave { clicked, before }
            }
            _ => Self::Deal,
        }
    }
}

/// `act` gives each box its mood, its gaze and its hop. Returns each as it stands, for what it wears.
pub fn draw(
    scene: &mut SceneBuilder,
    lineup: &Lineup,
    motion: Motion,
    mut act: impl FnMut(&mut SceneBuilder, BoxIndex, Character) -> Character,
) -> Vec<(BoxIndex, Character)> {
    let progress = scene.progress(LENGTH).unwrap_or(1.0);
    let draw_box = |at| {
        let resting = act(scene, at, lineup.character(lineup.strip.color(at), lineup.area(at)));
        let character = match motion {
            Motion::Deal => {
                let delay = 0.5 * resting.body.x as f32 / WINDOW.width as f32;
                resting.lifted((DROP * (1.0 - stage(progress, delay, delay + 0.5).powi(2))) as i32)
            }
            Motion::Wave { clicked, before } if before.color(at) != resting.color && progress < 1.0 => {
                let side = |body: Area| Character { body, front: body.within(resting.front), ..resting };
                let [new, old] = turning_sides(lineup, clicked, at, progress).map(side);
                scene.add(Widget::Character(Character {
                    color: before.color(at),
                    mood: Mood::Blinking,
                    ..old
                }));
                new
            }
            Motion::Wave { clicked, before } if clicked == at && before.color(at) == resting.color => {
                resting.lifted(hop(stage(progress, -0.12, 0.8), HOP))
            }
            Motion::Wave { .. } => resting,
        };
        scene.add(Widget::Character(character));
        (at, character)
    };
    lineup.strip.rules().boxes().map(draw_box).collect()
}

/// A small picture of a strip at rest, in which a click may be marked.
pub fn draw_still(scene: &mut SceneBuilder, strip: Strip, room: Area, click: Option<BoxIndex>) {
    let lineup =
        Lineup::filling(strip, room.centered(14 * CHARACTER_SIDE, 2 * CHARACTER_SIDE).moved(0, OUTSET));
    let character = |at| {
        let mood = if strip.is_asleep(at) { Mood::Asleep } else { Mood::Calm };
        Character { mood, ..lineup.character(strip.color(at), lineup.area(at)) }
    };
    strip.rules().boxes().for_each(|at| scene.add(Widget::Character(character(at))));
    props::draw_ropes(scene, &lineup);
    click.iter().for_each(|&at| outline(scene, &lineup, strip.changed_by(at), Ink::Paper));
    strip.rules().boxes().for_each(|at| props::draw_twists(scene, &strip, at, &character(at)));
    click.iter().for_each(|&at| props::draw_pointer(scene, &character(at), Ink::Paper));
}

pub fn outline(scene: &mut SceneBuilder, lineup: &Lineup, boxes: BoxSet, ink: Ink) {
    let (cells, outset) =
        (boxes.iter().map(|at| lineup.area(at)).collect(), if lineup.fills_window { 0 } else { OUTSET });
    scene.add(Widget::Outline { cells, outset, clip: WINDOW, ink });
}

/// A box turns like a die. These are its new side, which comes in from toward the click, and its old one.
fn turning_sides(lineup: &Lineup, clicked: BoxIndex, at: BoxIndex, progress: Progress) -> [Area; 2] {
    let (from, to) = (lineup.area(clicked), lineup.area(at));
    // The box that was clicked has begun already, so that the very first frame shows the click.
    let turned = if at == clicked { stage(progress, -0.12, 0.6) } else { stage(progress, 0.15, 1.0) };
    let length = ((1.0 - (1.0 - turned).powi(2)) * to.width as f32) as i32;
    let is_around_the_ring = (to.x - from.x).abs() > 2 * to.width;
    let side = match (to.y - from.y, to.x - from.x) {
        (1.., _) | (0, 0) => 0,
        (..0, _) => 2,
        (0, right) if (right > 0) != is_around_the_ring => 1,
        (0, _) => 3,
    };
    [to.edges(length)[side], to.edges(to.width - length)[(side + 2) % 4]]
}
