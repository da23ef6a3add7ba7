//! For tests: the rules in the plainest way, and boards to try the rules on.

use std::collections::{BTreeSet, HashMap};
use std::fmt::Debug;
use std::str::FromStr;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{BoxIndex, Color, ColorCount, Grid, GroupRule, Reach, Rows, Shape, Strip, StripRules};

pub fn parse<T: FromStr<Err: Debug>>(text: &str) -> T {
    text.parse().unwrap()
}

/// Strips with any mix of twists. Some have no lock, some a few, and some hardly a free box.
pub fn any_strip() -> impl Strategy<Value = Strip> {
    let numbers = || proptest::array::uniform28(0..60usize);
    let choices = (any::<[bool; 6]>(), 2..=4usize, 0..4usize, [numbers(), numbers(), numbers(), numbers()]);
    choices.prop_map(
        |(
            [two_rows, ring, has_reach, has_goal, has_fair, has_sleep],
            colors,
            locks,
            [boxes, goal, reach, locked],
        )| {
            let rows = if two_rows { Rows::Two } else { Rows::One };
            let pattern = |numbers: [usize; 28]| {
                numbers[..rows.boxes()].iter().map(|number| Color::ALL[number % colors]).collect()
            };
            let locked =
                (0..rows.boxes()).filter(|&index| locked[index] < 17 * locks).filter_map(BoxIndex::new);
            let reach = |index: usize| {
                let reach = Reach::ALL[reach[index] % 7];
                let fits = reach != Reach::Juggler || ring || (1..6).contains(&index);
                let is_wanted = if reach.shifts() { has_reach } else { has_fair };
                if is_wanted && fits && !two_rows { reach } else { Reach::Both }
            };
            let rules = StripRules {
                rows,
                ring,
                colors: ColorCount::clamped(colors),
                locked: locked.collect(),
                reach: std::array::from_fn(reach),
                goal: has_goal.then(|| pattern(goal)),
                sleep: (has_sleep && !two_rows).then_some(Color::ALL[goal[27] % colors]),
            };
            Strip::new(rules, pattern(boxes))
        },
    )
}

/// A click on a strip of one row, worked out on the digits of its colors. `None` if it is illegal.
pub fn plain_click(rules: &StripRules, digits: [usize; 7], at: usize) -> Option<[usize; 7]> {
    if rules.locked.contains(BoxIndex::new(at)?) || rules.sleep.map(Color::index) == Some(digits[at]) {
        return None;
    }
    let mut after = digits;
    for other in 0..7 {
        let is_at = |offset: isize| {
            let place = at as isize + offset;
            other as isize == if rules.ring { (place + 7) % 7 } else { place }
        };
        let shifted = |offsets: &[isize]| {
            (digits[other] + usize::from(offsets.iter().any(|&offset| is_at(offset)))) % rules.colors.get()
        };
        after[other] = match rules.reach[at].letter() {
            'b' => shifted(&[-1, 0, 1]),
            'l' => shifted(&[-1, 0]),
            'r' => shifted(&[0, 1]),
            's' => shifted(&[0]),
            'f' => shifted(&[-2, 0, 2]),
            'p' if is_at(-1) || is_at(1) => digits[at],
            'x' if is_at(-1) => digits[(at + 1) % 7],
            'x' if is_at(1) => digits[(at + 6) % 7],
            _ => digits[other],
        };
    }
    Some(after)
}

pub fn digits(strip: &Strip) -> [usize; 7] {
    std::array::from_fn(|index| strip.color(BoxIndex::new(index).unwrap()).index())
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1400), failure_persistence: None, ..Config::default() }
}

/// Full boards of either rule, up to `width` by `height`, with one to six colors.
pub fn any_grid(width: usize, height: usize) -> impl Strategy<Value = Grid> {
    let rule = prop_oneof![Just(GroupRule::Threes), Just(GroupRule::Classic)];
    (1..=width, 1..=height, rule, 1..=6usize).prop_flat_map(|(width, height, rule, colors)| {
        full_grid(Shape::new(width, height, rule).unwrap(), colors)
    })
}

pub fn full_grid(shape: Shape, colors: usize) -> impl Strategy<Value = Grid> {
    proptest::collection::vec(0..colors, shape.area())
        .prop_map(move |mut colors| Grid::filled(shape, || Color::ALL[colors.pop().unwrap()]))
}

/// A grid as a list of columns, each a list of squares from the bottom.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Plain {
    columns: Vec<Vec<Color>>,
    least_group: usize,
}

/// The highest scores from a position: of any line, and of a line that clears it.
#[derive(Clone, Copy, Debug)]
pub struct Best {
    pub score: u32,
    pub clearing: Option<u32>,
}

impl Plain {
    pub fn new(grid: &Grid) -> Self {
        let mut columns = Vec::new();
        for (cell, color) in grid.squares() {
            columns.resize(usize::from(cell.column) + 1, Vec::new());
            columns[usize::from(cell.column)].push(color);
        }
        Self { columns, least_group: grid.shape().rule.least_group() }
    }

    fn get(&self, (x, y): (usize, usize)) -> Option<Color> {
        self.columns.get(x)?.get(y).copied()
    }

    /// The board and the points after a click, if it is legal.
    pub fn click(&self, start: (usize, usize)) -> Option<(Self, u32)> {
        let color = self.get(start)?;
        let mut group = BTreeSet::new();
        let mut todo = vec![start];
        while let Some((x, y)) = todo.pop() {
            if self.get((x, y)) == Some(color) && group.insert((x, y)) {
                todo.extend([(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))]);
            }
        }
        if group.len() < self.least_group {
            return None;
        }
        let mut after = self.clone();
        for &(x, y) in group.iter().rev() {
            after.columns[x].remove(y);
        }
        after.columns.retain(|column| !column.is_empty());
        let bonus = if after.columns.is_empty() { 1000 } else { 0 };
        Some((after, (group.len() as u32 - 2).pow(2) + bonus))
    }

    /// What each legal click leads to.
    pub fn clicks(&self) -> impl Iterator<Item = (Self, u32)> {
        let columns = self.columns.iter().enumerate();
        columns.flat_map(move |(x, column)| (0..column.len()).filter_map(move |y| self.click((x, y))))
    }

    /// Tries every line.
    pub fn best(&self) -> Best {
        self.best_remembering(&mut HashMap::new())
    }

    fn best_remembering(&self, known: &mut HashMap<Self, Best>) -> Best {
        if let Some(&best) = known.get(self) {
            return best;
        }
        let mut best = Best { score: 0, clearing: self.columns.is_empty().then_some(0) };
        for (after, points) in self.clicks() {
            let rest = after.best_remembering(known);
            best.score = best.score.max(points + rest.score);
            best.clearing = best.clearing.max(rest.clearing.map(|score| points + score));
        }
        known.insert(self.clone(), best);
        best
    }
}
