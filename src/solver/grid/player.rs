//! Two model players, which the dealer uses to judge how hard a board is for a person.

use rand::{Rng, RngExt};

use super::Line;
use super::masks::Lane;
use super::position::{Blob, Position};
use crate::rules::{Cell, Grid, GroupRule, Score};

/// How many groups the thinker looks at before a move.
const GROUPS_WEIGHED: usize = 5;
/// How far off its count of loose squares can be.
const NOISE: i32 = 3;
/// With this many squares or fewer it sees the board through to its end.
const SHORT_ENDGAME: u16 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// Weighs a few groups one move ahead, by how many squares they leave outside any group. It
    /// avoids leaving a color too few squares, and sees short endgames.
    Thinker,
    /// Clicks any group.
    Clicker,
}

pub fn play<L: Lane, const N: usize>(grid: &Grid, player: Player, random: &mut dyn Rng) -> Line {
    let (mut position, rule) = (Position::<L, N>::new(grid), grid.shape().rule);
    let (mut moves, mut score, mut groups) = (Vec::new(), Score::ZERO, Vec::new());
    loop {
        groups.clear();
        groups.extend(position.groups(rule).map(|group| group.cell));
        let chosen = match player {
            _ if groups.is_empty() => break,
            Player::Thinker => think(&position, rule, &mut groups, random),
            Player::Clicker => groups[random.random_range(0..groups.len() as u32) as usize],
        };
        let group = position.links().flood(chosen);
        position = position.without(&group);
        score = score + Score::for_group(group.size);
        moves.push(chosen);
    }
    let left = position.squares_left();
    Line { moves, score: score + if left == 0 { Score::CLEAR_BONUS } else { Score::ZERO }, left }
}

/// `groups` is not empty.
fn think<L: Lane, const N: usize>(
    position: &Position<L, N>,
    rule: GroupRule,
    groups: &mut [Cell],
    random: &mut dyn Rng,
) -> Cell {
    if position.squares_left() <= SHORT_ENDGAME
        && let Some(group) = way_to_clear(position, rule)
    {
        return group.cell;
    }
    let (links, mut best) = (position.links(), (i32::MIN, groups[0]));
    for index in 0..groups.len().min(GROUPS_WEIGHED) {
        groups.swap(index, random.random_range(index as u32..groups.len() as u32) as usize);
        let after = position.without(&links.flood(groups[index]));
        let loose = after.occupied() & !after.links().removable(rule);
        let loose: i32 = loose.0.iter().map(|lane| lane.ones().into() as i32).sum();
        let doom = if after.is_doomed(rule) { 10_000 } else { 0 };
        best = best.max((random.random_range(-NOISE..=NOISE) - loose - doom, groups[index]));
    }
    best.1
}

fn way_to_clear<L: Lane, const N: usize>(position: &Position<L, N>, rule: GroupRule) -> Option<Blob<L, N>> {
    position.groups(rule).find(|group| {
        let after = position.without(group);
        after.squares_left() == 0 || (!after.is_doomed(rule) && way_to_clear(&after, rule).is_some())
    })
}
