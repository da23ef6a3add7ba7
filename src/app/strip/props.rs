//! What the boxes wear and hold. Each twist has its own thing, in a place that no other uses.

use super::Lineup;
use crate::app::Area;
use crate::app::scene::{Character, Icon, Ink, Mood, SceneBuilder, Style};
use crate::rules::{BoxIndex, Color, Reach, Strip, StripRules};
use crate::text;

// These are in a character's own pixels.
const LEFT_HAND: Area = Area::new(0, 11, 9, 9);
const RIGHT_HAND: Area = Area::new(21, 11, 9, 9);
const LOWER_LEFT: Area = Area::new(1, 19, 9, 10);
const LOWER_RIGHT: Area = Area::new(20, 20, 9, 9);
const FOREHEAD: Area = Area::new(11, 0, 8, 5);
const LEFT_TOOL: Area = Area::new(0, 12, 11, 9);
const RIGHT_TOOL: Area = Area::new(19, 12, 11, 9);
const HAT: Area = Area::new(2, -3, 26, 8);
const SNORE: Area = Area::new(21, -1, 9, 9);
const NEXT_ARROW: Area = Area::new(20, 21, 3, 3);
const NEXT_COLOR: Area = Area::new(24, 20, 5, 5);

/// How far a ring's rope hangs from the boxes, and how thick it is with its edge.
const ROPE_SLACK: i32 = 12;
const ROPE: i32 = 8;

pub fn draw_twists(scene: &mut SceneBuilder, strip: &Strip, at: BoxIndex, character: &Character) {
    let rules = strip.rules();
    match rules.reach_of(at) {
        _ if rules.locked.contains(at) => {
            draw_irons(scene, character);
            scene.icon(Icon::Padlock, character.part(LOWER_LEFT), Ink::Paper);
        }
        Reach::Painter | Reach::Juggler => draw_tools(scene, strip, at, character),
        _ if rules.has_reach() => draw_hands(scene, rules, at, character),
        _ => {}
    }
    if strip.is_asleep(at) {
        scene.icon(Icon::Nightcap, character.part(HAT), Ink::Paper);
    }
    if character.mood == Mood::Asleep {
        scene.icon(Icon::Snore, character.part(SNORE), Ink::Paper);
    }
    if let Some(goal) = rules.goal {
        let card = character.part(LOWER_RIGHT);
        if goal.get(at) == character.color {
            scene.fill(card, Ink::Night);
            scene.icon(Icon::Check, card, Ink::Good);
        } else {
            let edge = character.pixel().width / 2;
            scene.fill(card, Ink::Night);
            scene.fill(card.inset(edge), Ink::Paper);
            scene.tile(goal.get(at), card.inset(2 * edge));
        }
    }
}

/// The sides, as offsets, on which the box `at` has another to reach.
fn sides(rules: &StripRules, at: BoxIndex) -> impl Iterator<Item = isize> {
    let (column, width) = (rules.place(at).0, rules.rows.width());
    let lands =
        move |&offset: &isize| rules.ring || column.checked_add_signed(offset).is_some_and(|to| to < width);
    rules.reach_of(at).offsets().iter().copied().filter(lands)
}

fn draw_hands(scene: &mut SceneBuilder, rules: &StripRules, at: BoxIndex, character: &Character) {
    for offset in sides(rules, at) {
        let (icon, hand) = match offset {
            ..-1 => (Icon::SignLeft, LEFT_HAND),
            -1 | 0 => (Icon::HandLeft, LEFT_HAND),
            1 => (Icon::HandRight, RIGHT_HAND),
            2.. => (Icon::SignRight, RIGHT_HAND),
        };
        scene.icon(icon, character.part(hand), Ink::Paper);
    }
}

/// A painter holds a brush with its own color toward each neighbor, and a juggler a ball with that neighbor's.
fn draw_tools(scene: &mut SceneBuilder, strip: &Strip, at: BoxIndex, character: &Character) {
    let (rules, is_painter) = (strip.rules(), strip.rules().reach_of(at) == Reach::Painter);
    for (offset, neighbor) in sides(rules, at).zip(rules.beside(at)) {
        let (brush, hand) =
            if offset < 0 { (Icon::BrushLeft, LEFT_TOOL) } else { (Icon::BrushRight, RIGHT_TOOL) };
        let (icon, color) =
            if is_painter { (brush, character.color) } else { (Icon::Ball, strip.color(neighbor)) };
        scene.icon(icon, character.part(hand), Ink::Face(color));
    }
    if !strip.is_asleep(at) {
        scene.icon(if is_painter { Icon::Beret } else { Icon::Trade }, character.part(HAT), Ink::Paper);
    }
}

/// A locked box is bound in an iron frame with a rivet at each corner.
fn draw_irons(scene: &mut SceneBuilder, character: &Character) {
    let (unit, frame) = (character.pixel().width, character.body.inset(1));
    scene.border(frame, 2 * unit, Ink::Night);
    scene.border(frame.inset(1), 2 * unit - 2, Ink::Faded);
    for x in [frame.x, frame.right() - 3 * unit] {
        for y in [frame.y, frame.bottom() - 3 * unit] {
            let plate = Area::new(x, y, 3 * unit, 3 * unit);
            scene.fill(plate, Ink::Button);
            scene.fill(plate.inset(unit), Ink::Paper);
        }
    }
}

/// The two ends of each row of a ring hold one rope, which runs over the top row and under the lower one.
pub fn draw_ropes(scene: &mut SceneBuilder, lineup: &Lineup) {
    let rules = lineup.strip.rules();
    for row in (0..rules.rows.count()).filter(|_| rules.ring) {
        let ends = [0, rules.rows.width() - 1].map(|column| rules.box_at(column, row));
        let [Some(first), Some(last)] = ends.map(|at| Some(lineup.area(at?))) else { continue };
        draw_rope(scene, Area { width: last.right() - first.x, ..first }, row);
    }
}

/// Around the `boxes` of one row.
pub fn draw_rope(scene: &mut SceneBuilder, boxes: Area, row: usize) {
    let (held, far) = (boxes.center().y, if row == 0 { boxes.y - ROPE - 2 } else { boxes.bottom() + ROPE });
    let around =
        Area::new(boxes.x - ROPE_SLACK, held.min(far), boxes.width + 2 * ROPE_SLACK, (held - far).abs());
    let [top, left, bottom, right] = around.edges(ROPE);
    let pieces = [if row == 0 { top } else { bottom }, left, right];
    pieces.into_iter().for_each(|piece| scene.fill(piece, Ink::Night));
    pieces.into_iter().for_each(|piece| scene.fill(piece.inset(2), Ink::Rope));
    for x in (pieces[0].x + ROPE..pieces[0].right() - ROPE).step_by(10) {
        for (right, down) in [(0, 2), (2, 4)] {
            scene.fill(Area::new(x + right, pieces[0].y + down, 2, 2), Ink::Night);
        }
    }
    let side = (boxes.height / 4).min(20);
    for x in [around.x, around.right() - side] {
        scene.icon(Icon::Fist, Area::new(x, held - side / 2, side, side), Ink::Paper);
    }
}

/// A box that has been clicked wears the count. A locked one never has, so its padlock has the same place.
pub fn draw_clicks(scene: &mut SceneBuilder, clicks: usize, character: &Character) {
    let (style, place) = (Style::body(Ink::Paper), character.part(LOWER_LEFT));
    let forms = [text::times_clicked(clicks), text::plain(clicks)];
    let fitting = forms.into_iter().find(|form| style.width(&scene.context.say(form)) <= place.width);
    if clicks > 0 {
        scene.label(fitting.unwrap_or(text::plain("+")), place, style);
    }
}

/// The color that a click would turn it to. In a scene it keeps clear of the place of a goal's card.
pub fn draw_next_color(scene: &mut SceneBuilder, color: Color, character: &Character) {
    let right = if character.has_edge { LOWER_LEFT.x - LOWER_RIGHT.x } else { 0 };
    let [arrow, tile] = [NEXT_ARROW, NEXT_COLOR].map(|part| character.part(part.moved(right, 0)));
    scene.icon(Icon::Right, arrow, Ink::Night);
    scene.fill(tile.inset(-2), Ink::Night);
    scene.tile(color, tile);
}

pub fn draw_pointer(scene: &mut SceneBuilder, character: &Character, ink: Ink) {
    let raised = if character.has_edge { FOREHEAD.moved(0, -3) } else { FOREHEAD };
    scene.icon(Icon::Pointer, character.part(raised), ink);
}
