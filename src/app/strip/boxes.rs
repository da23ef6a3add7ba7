//! The boxes of a strip as characters: how they come in, and how they turn in a wave.

use std::time::Duration;

use super::Lineup;
use crate::app::scene::{Character, Mood, Progress, SceneBuilder, Widget, stage};
use crate::app::{Area, WINDOW};
use crate::game::Change;
use crate::rules::{Board, BoxIndex, Move, Strip};

const LENGTH: Duration = Duration::from_millis(340);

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
    let mut draw_box = |at| {
        let mut character = act(scene, at, lineup.character(lineup.strip.color(at), lineup.area(at)));
        let mut faces = vec![character];
        match motion {
            Motion::Deal => {
                let delay = 0.5 * character.body.x as f32 / WINDOW.width as f32;
                let height = 40.0 * (1.0 - stage(progress, delay, delay + 0.5).powi(2));
                character = character.lifted(height as i32);
                faces = vec![character];
            }
            Motion::Wave { clicked, before } if before.color(at) != character.color && progress < 1.0 => {
                let [new, old] = turning_sides(lineup, clicked, at, progress);
                let old = Character { mood: Mood::Blinking, ..lineup.character(before.color(at), old) };
                faces = vec![old, Character { body: new, front: new, ..character }];
            }
            Motion::Wave { .. } => {}
        }
        faces
            .into_iter()
            .filter(|face| !face.body.is_empty())
            .for_each(|face| scene.add(Widget::Character(face)));
        (at, character)
    };
    lineup.strip.rules().boxes().map(&mut draw_box).collect()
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
