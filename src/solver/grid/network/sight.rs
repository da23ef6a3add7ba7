//! What the network is told about each square: about ninety yes-or-no facts about its surroundings.
//!
//! No fact names a color, only whether it is the square's own or has a role in the plan. So the network plays
//! alike however the colors are named.

use super::plan::Plan;
use super::{Board, SIDE};
use crate::solver::grid::column::Column;

/// A square's facts are packed into this many bytes.
pub const BYTES: usize = 13;
/// A square has the held color, the second color or another, and each of those has its own weights.
pub const ROLES: usize = 3;

/// All that the facts of one column depend on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Scene {
    /// The column between its two neighbors.
    pub columns: [Column<u16>; 3],
    pub plan: Plan,
    /// Roughly how many held squares lie to the left, and how many to the right. A break in the held color costs
    /// more when it has many squares on both sides.
    pub sides: u8,
}

/// The facts of a column's squares, row by row.
#[derive(Clone, Default)]
pub struct Sight {
    pub height: usize,
    pub roles: [u8; SIDE],
    pub facts: [[u8; SIDE]; BYTES],
}

/// Walks over a position's columns from the left.
#[derive(Clone, Copy)]
pub struct Scenes<'a> {
    pub board: &'a Board,
    pub plan: Plan,
    pub column: usize,
    /// How many held squares lie to the left of that column.
    pub held_passed: u16,
}

impl<'a> Scenes<'a> {
    #[inline(always)]
    pub fn of(board: &'a Board, plan: Plan) -> Self {
        Self { board, plan, column: 0, held_passed: 0 }
    }

    /// The scene of the next column. Beyond the board's last one, its columns are empty.
    #[inline(always)]
    pub fn advance(&mut self) -> Scene {
        let Self { board, plan, column, held_passed } = *self;
        let at = |index: usize| if index < SIDE { board.column(index) } else { Column::default() };
        let columns = [at(column.wrapping_sub(1)), at(column), at(column + 1)];
        self.column += 1;
        self.held_passed += columns[1].like(Column::all(plan.held)).count_ones() as u16;
        let ahead = board.counts[plan.held.index()] - self.held_passed;
        let roughly = |count: u16| reaches(count.into(), [1, 4, 10, 20]) as u8;
        Scene { columns, plan, sides: roughly(held_passed) | roughly(ahead) << 4 }
    }
}

impl Scene {
    /// Every row gets the same operations and no branch, so the compiler does all rows at once.
    #[inline(always)]
    pub fn look(&self, sight: &mut Sight) {
        let widen = |Column([a, b, c]): Column<u16>| Column::<u32>([a.into(), b.into(), c.into()]);
        let (left, here, right) = (widen(self.columns[0]), widen(self.columns[1]), widen(self.columns[2]));
        let find = |color: Column<u32>| [left.like(color), here.like(color), right.like(color)];
        let (held, second) = (find(Column::all(self.plan.held)), find(Column::all(self.plan.second)));
        // The squares with one of their color right above them.
        let paired = [left.like(left.lowered()), here.like(here.lowered()), right.like(right.lowered())];
        let loose = here.occupied() & !(paired[1] | paired[1] << 1 | here.like(left) | here.like(right));
        sight.height = here.occupied().trailing_ones() as usize;

        for index in 0..SIDE {
            let row = Row(index as u32);
            let own = find(Column([row.spread(here.0[0]), row.spread(here.0[1]), row.spread(here.0[2])]));
            // The color that a square must work around: the held one, or for a held square the second.
            let is_held = row.spread(held[1]);
            let rival = |column: usize| held[column] & !is_held | second[column] & is_held;
            let mut facts = [0; BYTES];
            facts[0] = row.around(own[1], 4);
            facts[1] = row.near(own[0], 3);
            facts[2] = row.near(own[2], 3);
            facts[3] = row.beyond(own[1], 4) | row.beyond(own[0], 3) << 2 | row.beyond(own[2], 3) << 4;
            facts[4] = row.around(rival(1), 2) | row.beyond(rival(1), 2) << 4;
            facts[4] |= is_empty(rival(0)) << 6 | is_empty(rival(2)) << 7;
            facts[5] = row.near(rival(0), 1) | row.near(rival(2), 1) << 3;
            // The highest bit is always set, and so its weights are the bias.
            facts[6] = row.near(loose, 2) | 1 << 5;
            facts[7] = row.pairs_near(paired[1]) | row.around(second[1], 2) << 4;
            facts[8] = row.pairs_near(paired[0]) | row.pairs_near(paired[2]) << 4;
            facts[9] = row.is_above(here.occupied() >> 1) | row.is_above(here.occupied() >> 2) << 1;
            facts[9] |= row.is_above(left.occupied()) << 2 | row.is_above(right.occupied()) << 3;
            facts[9] |= is_empty(left.occupied()) << 4 | is_empty(right.occupied()) << 5;
            facts[10] = 1 << reaches(row.0, [1, 2, 3, 4, 6, 8, 11]).count_ones();
            facts[11] = reaches(row.under(held[1]).count_ones(), [1, 2, 4]);
            facts[11] |= reaches(row.under(loose & !held[1]).count_ones(), [1, 2, 3, 5]) << 3;
            facts[12] = self.sides.into();
            for (rows, byte) in sight.facts.iter_mut().zip(facts) {
                rows[index] = byte as u8;
            }
            sight.roles[index] = (2 - (is_held & 2) - (row.spread(second[1]) & 1)) as u8;
        }
    }
}

/// A square's row, from which it looks at the cells of a column.
#[derive(Clone, Copy)]
struct Row(u32);

impl Row {
    /// All cells if `cells` has this row, and otherwise none.
    #[inline(always)]
    fn spread(self, cells: u32) -> u32 {
        (cells >> self.0 & 1).wrapping_neg()
    }

    #[inline(always)]
    fn under(self, cells: u32) -> u32 {
        cells & lowest(self.0)
    }

    #[inline(always)]
    fn is_above(self, cells: u32) -> u32 {
        is_empty(cells >> self.0)
    }

    /// The cells from `reach` rows below to as many above.
    #[inline(always)]
    fn near(self, cells: u32, reach: u32) -> u32 {
        cells << reach >> self.0 & lowest(2 * reach + 1)
    }

    /// The same without this row.
    #[inline(always)]
    fn around(self, cells: u32, reach: u32) -> u32 {
        self.near(cells, reach) & lowest(reach) | (cells >> self.0 >> 1 & lowest(reach)) << reach
    }

    /// The four upright pairs that lie within two rows.
    #[inline(always)]
    fn pairs_near(self, paired: u32) -> u32 {
        self.near(paired, 2) & lowest(4)
    }

    /// Whether any cell is more than `reach` rows below, and whether any is more than that above.
    #[inline(always)]
    fn beyond(self, cells: u32, reach: u32) -> u32 {
        u32::from(self.under(cells << reach) != 0) | u32::from(cells >> reach >> self.0 > 1) << 1
    }
}

#[inline(always)]
fn lowest(bits: u32) -> u32 {
    (1 << bits) - 1
}

#[inline(always)]
fn is_empty(cells: u32) -> u32 {
    u32::from(cells == 0)
}

/// A bit for each of the `marks` that `count` reaches.
#[inline(always)]
fn reaches<const N: usize>(count: u32, marks: [u32; N]) -> u32 {
    let mut bits = 0;
    for (bit, mark) in marks.into_iter().enumerate() {
        bits |= u32::from(count >= mark) << bit;
    }
    bits
}
