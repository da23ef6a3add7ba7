//! The moves of a line side by side, each marked with what is known of the board after it.

use crate::app::action::Choice;
use crate::app::layout::*;
use crate::app::scene::{Icon, Ink, SceneBuilder, Style};
use crate::app::{Action, Area};
use crate::game::review::Prospect;
use crate::text;

const WIDEST_MOVE: i32 = 64;
/// The height of the row of numbers under the moves.
const NUMBERS: i32 = 20;

/// Moves are numbered from 1.
pub fn choose(number: usize) -> Action {
    Action::Choose(Choice::Item(number))
}

/// Returns the number of the move that is pointed at. Only the chosen one takes the focus.
pub fn draw(scene: &mut SceneBuilder, whole: Area, prospects: &[Prospect], chosen: usize) -> Option<usize> {
    let count = prospects.len();
    let room = whole.column(0, whole.width.min(WIDEST_MOVE * count as i32));
    let gap = (room.width / count.max(1) as i32 / 8).min(4);
    let has_room = |every: &usize| room.width as usize * every >= 60 * count;
    let numbered_every = [1, 2, 5, 10, 20].into_iter().find(has_room).unwrap_or(50);
    let (mut pointed_at, mut frames) = (None, Vec::new());
    for ((number, area), &prospect) in (1..).zip(room.table(count, 1, 0)).zip(prospects) {
        let (icon, ink, sunk) = look(prospect);
        let place = Area::new(area.x, area.y, area.width - gap, area.height - NUMBERS);
        let bar = place.row(sunk, place.height - sunk);
        scene.fill(bar, ink);
        scene.icon(icon, bar.centered(bar.width, 18).within(bar), Ink::Night);
        // The number of the move that is pointed at has the row to itself.
        if scene.is_pointed_at(area) || !scene.is_pointed_at(room) && number % numbered_every == 0 {
            let place = area.row(area.height - 14, 14).centered(48, 14);
            let place = Area { x: place.x.clamp(whole.x, whole.right() - place.width), ..place };
            scene.label(text::plain(number), place, Style::body(Ink::Mist));
        }
        if scene.is_pointed_at(area) {
            pointed_at = Some(number);
            frames.insert(0, (place, Ink::Lit));
        }
        if number == chosen {
            scene.control(area, choose(number));
            frames.push((place, Ink::Paper));
        } else {
            scene.extend_control(area, choose(number));
        }
    }
    frames.into_iter().for_each(|(place, ink)| scene.border(place.inset(-3), 3, ink));
    pointed_at
}

/// Each prospect has its own icon, color and height, so that none depends on color.
fn look(prospect: Prospect) -> (Icon, Ink, i32) {
    match prospect {
        Prospect::Clear => (Icon::Check, Ink::Good, 0),
        Prospect::Unknown => (Icon::Dot, Ink::Faded, 4),
        Prospect::Lost => (Icon::Cross, Ink::Alert, 8),
    }
}

pub fn legend<'a>() -> [Node<'a>; 3] {
    [
        (Prospect::Clear, text::can_clear()),
        (Prospect::Unknown, text::unknown()),
        (Prospect::Lost, text::lost()),
    ]
    .map(|(prospect, name)| {
        let (icon, ink, _) = look(prospect);
        let sample = picture(18, 18, move |scene, area| {
            scene.fill(area, ink);
            scene.icon(icon, area, Ink::Night);
        });
        row(SMALL, [sample, label(name, Style::body(Ink::Mist))])
    })
}
