//! The boxes of a strip: where they are, how they move, and the pictures of their twists.

use std::time::Duration;

use crate::app::scene::{Icon, Ink, Progress, SceneBuilder, Style, Widget, stage};
use crate::app::{Area, Point, WINDOW};
use crate::game::Change;
use crate::rules::{Board, BoxIndex, Move, Reach, Rows, Strip, StripRules};
use crate::text;

const LENGTH: Duration = Duration::from_millis(240);

#[derive(Clone, Copy, Default)]
pub enum Motion {
    #[default]
    Deal,
    /// The new colors spread from the box that was clicked.
    Ripple { at: BoxIndex, before: Strip },
}

impl Motion {
    pub fn of(change: &Change) -> Self {
        match *change {
            Change::Played { before: Board::Strip(before), at: Move::Box(at), .. } => {
                Self::Ripple { at, before }
            }
            _ => Self::Deal,
        }
    }
}

pub fn area(rules: &StripRules, at: BoxIndex) -> Area {
    let ((column, row), side) = (rules.place(at), WINDOW.height / rules.rows.count() as i32);
    Area::new(column as i32 * side, row as i32 * side, side, side)
}

pub fn at(rules: &StripRules, point: Point) -> Option<BoxIndex> {
    rules.boxes().find(|&at| area(rules, at).contains(point))
}

pub fn draw(scene: &mut SceneBuilder, strip: &Strip, motion: Motion) {
    let (rules, progress) = (strip.rules(), scene.progress(LENGTH));
    for at in rules.boxes() {
        let (area, color) = (area(rules, at), strip.color(at));
        match (motion, progress) {
            (Motion::Deal, Some(progress)) => {
                let delay = 0.5 * area.x as f32 / WINDOW.width as f32;
                let rise = (1.0 - stage(progress, delay, delay + 0.5).powi(2)) * area.height as f32 / 4.0;
                scene.add(Widget::Tile { area: area.moved(0, -rise as i32), color });
            }
            (Motion::Ripple { at: clicked, .. }, Some(progress)) if at == clicked => {
                scene.tile(color, area.inset(((1.0 - progress).powi(2) * area.width as f32 / 14.0) as i32));
            }
            (Motion::Ripple { at: clicked, before }, Some(progress)) if before.color(at) != color => {
                scene.tile(before.color(at), area);
                scene.add(Widget::Tile { area: reached_part(rules, clicked, at, progress), color });
            }
            _ => scene.tile(color, area),
        }
    }
}

/// The part of a box that the ripple has crossed, which enters on the side toward the click.
fn reached_part(rules: &StripRules, clicked: BoxIndex, at: BoxIndex, progress: Progress) -> Area {
    let (from, to) = (area(rules, clicked), area(rules, at));
    let length = ((1.0 - (1.0 - stage(progress, 0.0, 0.7)).powi(2)) * to.width as f32) as i32;
    let is_around_the_ring = (to.x - from.x).abs() > WINDOW.width / 2;
    let [top, left, bottom, right] = to.edges(length);
    match (to.y - from.y, (to.x > from.x) != is_around_the_ring) {
        (1.., _) => top,
        (..0, _) => bottom,
        (0, true) => left,
        (0, false) => right,
    }
}

/// The number of each box, and the pictures of the twists.
pub fn draw_marks(scene: &mut SceneBuilder, strip: &Strip) {
    strip.rules().boxes().for_each(|at| draw_marks_of_box(scene, strip, at));
}

fn draw_marks_of_box(scene: &mut SceneBuilder, strip: &Strip, at: BoxIndex) {
    let (rules, area) = (strip.rules(), area(strip.rules(), at));
    let (margin, side) = if rules.rows == Rows::One { (14, 40) } else { (7, 24) };
    let top_left = Area::new(area.x + margin, area.y + margin, side, side);
    let top_right = top_left.moved(area.width - 2 * margin - side, 0);
    if rules.locked.contains(at) {
        scene.fill(top_left, Ink::Night);
        scene.icon(Icon::Lock, top_left.inset(3), Ink::Paper);
    } else if rules.rows == Rows::One {
        scene.tag(text::plain(at), Point::new(top_left.x, top_left.y + 11), Style::body(Ink::Paper).left());
    }
    if let Some(goal) = rules.goal {
        let is_met = goal.get(at) == strip.color(at);
        scene.fill(top_right, if is_met { Ink::Good } else { Ink::Night });
        scene.tile(goal.get(at), top_right.inset(side / 8));
        if is_met {
            let below = top_right.moved(0, side).row(0, side / 2);
            scene.fill(below, Ink::Good);
            scene.icon(Icon::Check, below, Ink::Night);
        }
    }
    if rules.has_reach() && !rules.locked.contains(at) {
        draw_reach(scene, rules.reach_of(at), area);
    }
    if rules.ring {
        draw_ring_end(scene, rules, at);
    }
}

/// An arrow for each box that a click reaches: two in a row for one that is two places away.
fn draw_reach(scene: &mut SceneBuilder, reach: Reach, area: Area) {
    const SIDE: i32 = 22;
    let mut mark = |icon, right| {
        let area = Area::around(area.center(), SIDE, SIDE).moved(right, 0);
        scene.fill(area, Ink::Night);
        scene.icon(icon, area, Ink::Paper);
    };
    if reach == Reach::Single {
        [-56, 56].into_iter().for_each(|right| mark(Icon::Cross, right));
    }
    for &offset in reach.offsets() {
        let (icon, toward) = if offset < 0 { (Icon::Left, -1) } else { (Icon::Right, 1) };
        (0..offset.abs() as i32).for_each(|step| mark(icon, toward * (56 + SIDE * step)));
    }
}

/// The ends of a ring point out of the window, each at the other.
fn draw_ring_end(scene: &mut SceneBuilder, rules: &StripRules, at: BoxIndex) {
    let ((column, row), last, area) = (rules.place(at), rules.rows.width() - 1, area(rules, at));
    let (width, y) = if rules.rows == Rows::One { (48, 136) } else { (24, area.center().y) };
    let (icon, other, x) = match column {
        0 => (Icon::Left, last, 0),
        _ if column == last => (Icon::Right, 0, WINDOW.width - width),
        _ => return,
    };
    let tag = Area::new(x, y - 12, width, 24);
    let [outer, inner] =
        if column == 0 { [0, 24] } else { [width - 24, 0] }.map(|right| tag.column(right, 24));
    scene.fill(tag, Ink::Night);
    scene.icon(icon, outer, Ink::Paper);
    if let (Rows::One, Some(other)) = (rules.rows, rules.box_at(other, row)) {
        scene.label(text::plain(other), inner, Style::body(Ink::Paper));
    }
}
