//! Counts the features of many positions at once.
//!
//! The counting is written for one column of one position. The positions of a batch lie side by side in
//! memory, so the compiler turns the loop over them into vector instructions, and no lane is wasted on
//! a narrow board.

use super::Instructions;
use super::column::Column;
use super::judge::BATCH;
use super::masks::Lane;
use super::position::Position;
use super::weights::Feature::{self, *};
use crate::rules::{Color, GroupRule};

/// The most positions that one vector instruction takes.
const VECTOR: usize = 16;
/// A feature looks this many columns to each side, so a batch has as many empty ones at each end.
const MARGIN: usize = 2;

/// For each feature, its count in each position of a batch.
pub type Counts<L> = [[L; BATCH]; Feature::COUNT];

/// One column of each position: its three bit planes, as in [`Position`].
type Columns<L> = [[L; BATCH]; 3];

/// Rounds up to whole vectors, since a loop's remainder would take longer than the lanes that it spares.
#[inline(always)]
pub fn lanes_for(positions: usize) -> usize {
    (positions.div_ceil(VECTOR) * VECTOR).min(BATCH)
}

pub struct Batch<L> {
    columns: Vec<Columns<L>>,
    /// For each position, a column that is all of its second color.
    second: Columns<L>,
    instructions: Instructions,
}

impl<L: Lane> Batch<L> {
    /// A batch for positions with up to `width` columns.
    pub fn new(width: usize, instructions: Instructions) -> Self {
        let empty = [[L::default(); BATCH]; 3];
        Self { columns: vec![empty; width + 2 * MARGIN], second: empty, instructions }
    }

    #[inline(always)]
    pub fn set<const N: usize>(&mut self, index: usize, position: &Position<L, N>, second: Color) {
        let width = self.columns.len() - 2 * MARGIN;
        for (column, columns) in (0..width.min(N)).zip(&mut self.columns[MARGIN..]) {
            position.column(column).store(columns, index);
        }
        Column::all(second).store(&mut self.second, index);
    }

    /// Counts in the first `positions`. Without a `held` color, the features for points stay at 0.
    ///
    /// It chooses its instructions by itself, or it would be compiled again into the search for each size of board.
    #[inline(never)]
    pub fn count(&self, positions: usize, rule: GroupRule, held: Option<Color>) -> Counts<L> {
        self.instructions.run(
            #[inline(always)]
            || self.count_by_case(positions, rule, held),
        )
    }

    #[inline(always)]
    fn count_by_case(&self, positions: usize, rule: GroupRule, held: Option<Color>) -> Counts<L> {
        // Each case is compiled apart, because a branch inside the loop would keep it from being vectorized.
        match (rule, held) {
            (GroupRule::Classic, None) => self.count_for(positions, GroupRule::Classic, None),
            (GroupRule::Classic, Some(held)) => self.count_for(positions, GroupRule::Classic, Some(held)),
            (GroupRule::Threes, None) => self.count_for(positions, GroupRule::Threes, None),
            (GroupRule::Threes, Some(held)) => self.count_for(positions, GroupRule::Threes, Some(held)),
        }
    }

    #[inline(always)]
    fn count_for(&self, positions: usize, rule: GroupRule, held: Option<Color>) -> Counts<L> {
        let mut counts = [[L::default(); BATCH]; Feature::COUNT];
        let held = held.map(Column::all);
        for window in self.columns.windows(2 * MARGIN + 1) {
            for index in 0..lanes_for(positions) {
                let at = |column: usize| Column::load(&window[column], index);
                let around = [at(0), at(1), at(2), at(3), at(4)];
                let second = Column::load(&self.second, index);
                count_column(around, rule, held, second, &mut Tally { counts: &mut counts, index });
            }
        }
        counts
    }
}

/// The counts of one position.
struct Tally<'a, L> {
    counts: &'a mut Counts<L>,
    index: usize,
}

impl<L: Lane> Tally<'_, L> {
    #[inline(always)]
    fn add(&mut self, feature: Feature, cells: L) {
        let count = &mut self.counts[feature as usize][self.index];
        *count = count.wrapping_add(cells.ones());
    }
}

/// Counts the features of the middle one of five columns.
#[inline(always)]
fn count_column<L: Lane>(
    [far_left, left, here, right, far_right]: [Column<L>; 5],
    rule: GroupRule,
    held: Option<Column<L>>,
    second: Column<L>,
    tally: &mut Tally<L>,
) {
    let all = here.occupied();
    let (above, to_left, to_right) = (here.like(here.lowered()), here.like(left), here.like(right));
    let joined = above | above << 1 | to_left | to_right;
    let removable = match rule {
        GroupRule::Classic => joined,
        GroupRule::Threes => {
            let hubs = here.hubs(left, right);
            let beside_hubs =
                (left.hubs(far_left, here) & to_left) | (right.hubs(here, far_right) & to_right);
            hubs | (hubs & above) << 1 | (hubs >> 1 & above) | beside_hubs
        }
    };
    let floor = all & L::from(0b1);
    let colors = here.colors(left, right);

    let mut squares = all;
    if let Some(held) = held {
        let held = here.like(held);
        squares = all & !held;
        tally.add(HeldUprightPair, held & above);
        tally.add(HeldLevelPair, held & to_right);
        tally.add(HeldLoose, held & !removable);
        tally.add(HeldGap, only_if_empty(floor, held));
        tally.add(UnderHeld, all & !held & held.less_one());
        tally.add(HeldBlock, held & above & to_right & to_right >> 1);
        tally.add(HeldOnFloor, held & floor);

        let two_rows_off = here.like(left.lowered().lowered())
            | here.like(left.raised().raised())
            | here.like(right.lowered().lowered())
            | here.like(right.raised().raised());
        tally.add(LooseOnHeld, squares & !removable & held << 1);
        tally.add(FarMiss, squares & !removable & two_rows_off);
        tally.add(ColorInColumn, squares & colors.lowest);
        tally.add(AloneInColumn, squares & colors.alone);
        tally.add(CutOffColor, squares & colors.lowest & colors.cut_off);

        let second = squares & here.like(second);
        tally.add(SecondUprightPair, second & above);
        tally.add(SecondLevelPair, second & to_right);
        tally.add(SecondLoose, second & !removable);
    }

    let loose = squares & !removable;
    let at_corners = here.like(left.lowered())
        | here.like(left.raised())
        | here.like(right.lowered())
        | here.like(right.raised());
    tally.add(Loose, loose);
    tally.add(Lone, squares & !joined);
    tally.add(Stranded, squares & colors.alone & colors.cut_off);
    tally.add(LooseOnFloor, loose & floor);
    tally.add(LooseNearFloor, loose & L::from(0b1111));
    tally.add(LooseAtSide, only_if_empty(loose, left.occupied() & right.occupied()));
    tally.add(LooseOnTop, loose & !(all >> 1));
    tally.add(UprightPair, squares & above);
    tally.add(LevelPair, squares & to_right);
    tally.add(SplitPair, squares & !above & here.like(here.lowered().lowered()));
    tally.add(NearMiss, loose & at_corners);
    tally.add(Step, all ^ right.occupied());
    tally.add(Feature::Column, floor);
}

#[inline(always)]
fn only_if_empty<L: Lane>(cells: L, other: L) -> L {
    if other == L::default() { cells } else { L::default() }
}

impl<L: Lane> Column<L> {
    #[inline(always)]
    fn load(columns: &Columns<L>, index: usize) -> Self {
        Self([columns[0][index], columns[1][index], columns[2][index]])
    }

    #[inline(always)]
    fn store(self, columns: &mut Columns<L>, index: usize) {
        [columns[0][index], columns[1][index], columns[2][index]] = self.0;
    }

    /// The squares with at least two neighbors of their color. Every group of three or more has one.
    #[inline(always)]
    fn hubs(self, left: Self, right: Self) -> L {
        let (above, to_left, to_right) = (self.like(self.lowered()), self.like(left), self.like(right));
        let below = above << 1;
        (above & below) | (to_left & to_right) | ((above | below) & (to_left | to_right))
    }

    #[inline(always)]
    fn colors(self, left: Self, right: Self) -> ColorsInColumn<L> {
        let [mut lowest, mut alone, mut cut_off] = [L::default(); 3];
        for color in Color::ALL {
            let color = Self::all(color);
            let squares = self.like(color);
            let higher = squares & squares.less_one();
            lowest = lowest | (squares ^ higher);
            alone = alone | only_if_empty(squares, higher);
            cut_off = cut_off | only_if_empty(squares, left.like(color) | right.like(color));
        }
        ColorsInColumn { lowest, alone, cut_off }
    }
}

/// Some squares of a column, picked by where else their color is.
struct ColorsInColumn<L> {
    /// The lowest of each color.
    lowest: L,
    /// Those with no other of their color in the column.
    alone: L,
    /// Those whose color is in neither of the columns beside it.
    cut_off: L,
}
