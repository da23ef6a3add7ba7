//! Moves the focus among the buttons of a scene, by where they are.

use super::scene::Scene;
use super::{Action, Area, Direction};

/// The button next to the one of `focus`. Past an edge it comes around to the other side.
pub fn neighbor(scene: &Scene, focus: Option<Action>, direction: Direction) -> Option<Action> {
    let Some(start) = scene.area_of(focus?) else {
        return scene.controls.first().map(|control| control.action);
    };
    let others = scene.controls.iter().filter(|control| Some(control.action) != focus);
    let ranked = others.filter_map(|control| Some((rank(start, control.area, direction)?, control.action)));
    ranked.min_by_key(|&(rank, _)| rank).map(|(_, action)| action).or(focus)
}

/// Lower is nearer: those ahead come before those behind, those in line before those aside, and then the gap
/// decides. Left and right stay in their row.
fn rank(start: Area, other: Area, direction: Direction) -> Option<(bool, bool, i32, i32)> {
    let (across, down) = (other.center().x - start.center().x, other.center().y - start.center().y);
    let shares_a_row = start.within(other).height > 0;
    let (ahead, aside) = match (direction, shares_a_row) {
        (Direction::Left, true) => (-across, down),
        (Direction::Right, true) => (across, down),
        (Direction::Up, false) => (start.y - other.y, across),
        (Direction::Down, false) => (other.y - start.y, across),
        _ => return None,
    };
    let is_in_line = shares_a_row || start.within(other).width > 0;
    Some((ahead < 0, ahead >= 0 && !is_in_line, ahead, aside.abs()))
}
