//! Grid's rules again, on bit masks, for speed.

use super::column::Column;
use super::masks::{Lane, Masks};
use crate::rules::{Cell, Color, Grid, GroupRule};

/// A board of up to `N` columns. Plane `p` holds bit `p` of each square's code, which is its color's
/// index plus one, so an empty cell is 0 in all three.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Position<L, const N: usize> {
    planes: [Masks<L, N>; 3],
    /// How many squares each color has.
    pub counts: [u16; Color::ALL.len()],
}

/// Which rows count as the lower ones: those that hold about so many `tenths` of the squares, but at least two
/// and at most `most_rows`.
#[derive(Clone, Copy)]
pub struct Foundation {
    pub tenths: u32,
    pub most_rows: u32,
}

impl Foundation {
    pub const fn tenths(tenths: u32) -> Self {
        Self { tenths, most_rows: u32::MAX }
    }
}

/// Which squares have a neighbor of their own color.
pub struct Links<L, const N: usize> {
    above: Masks<L, N>,
    to_right: Masks<L, N>,
}

/// A group, which lies in the columns `first..=last`.
pub struct Blob<L, const N: usize> {
    /// Its lowest square in its first column.
    pub cell: Cell,
    pub size: usize,
    squares: Masks<L, N>,
    pub first: usize,
    pub last: usize,
}

pub struct Groups<L, const N: usize> {
    links: Links<L, N>,
    unvisited: Masks<L, N>,
    column: usize,
}

impl<L: Lane, const N: usize> Iterator for Groups<L, N> {
    type Item = Blob<L, N>;

    #[inline(always)]
    fn next(&mut self) -> Option<Blob<L, N>> {
        while self.column < N && self.unvisited.column(self.column) == 0 {
            self.column += 1;
        }
        let row = (*self.unvisited.0.get(self.column)?).into().trailing_zeros();
        let blob = self.links.flood(Cell::new(self.column as u8, row as u8));
        self.unvisited = self.unvisited & !blob.squares;
        Some(blob)
    }
}

impl<L: Lane, const N: usize> Position<L, N> {
    /// `grid` must fit: at most `N` columns, and no more rows than `L` has bits.
    pub fn new(grid: &Grid) -> Self {
        let mut position = Self { planes: [Masks::empty(); 3], counts: [0; Color::ALL.len()] };
        for (cell, color) in grid.squares() {
            position.counts[color.index()] += 1;
            for (bit, plane) in position.planes.iter_mut().enumerate() {
                let lane = &mut plane.0[usize::from(cell.column)];
                *lane = *lane | L::narrow(((color.index() as u32 + 1) >> bit & 1) << cell.row);
            }
        }
        position
    }

    #[inline(always)]
    pub fn squares_left(&self) -> u16 {
        self.counts.iter().sum()
    }

    /// Whether some color has squares left, but too few for a group.
    #[inline(always)]
    pub fn is_doomed(&self, rule: GroupRule) -> bool {
        self.counts.iter().any(|&count| (1..rule.least_group() as u16).contains(&count))
    }

    /// How many columns have squares.
    #[inline(always)]
    pub fn width(&self) -> usize {
        self.occupied().0.iter().filter(|&&lane| lane != L::default()).count()
    }

    #[inline(always)]
    pub fn column(&self, index: usize) -> Column<L> {
        Column([self.planes[0].0[index], self.planes[1].0[index], self.planes[2].0[index]])
    }

    #[inline(always)]
    pub fn occupied(&self) -> Masks<L, N> {
        self.planes[0] | self.planes[1] | self.planes[2]
    }

    /// The squares whose color would stay the same if the whole board were moved by `shift`.
    #[inline(always)]
    fn matching(&self, shift: impl Fn(Masks<L, N>) -> Masks<L, N>) -> Masks<L, N> {
        let [a, b, c] = self.planes;
        self.occupied() & !((a ^ shift(a)) | (b ^ shift(b)) | (c ^ shift(c)))
    }

    #[inline(always)]
    pub fn links(&self) -> Links<L, N> {
        Links { above: self.matching(Masks::down), to_right: self.matching(Masks::left) }
    }

    #[inline(always)]
    pub fn has_a_group(&self, rule: GroupRule) -> bool {
        self.links().removable(rule) != Masks::empty()
    }

    /// Every group that can be removed.
    #[inline(always)]
    pub fn groups(&self, rule: GroupRule) -> Groups<L, N> {
        let links = self.links();
        Groups { unvisited: links.removable(rule), links, column: 0 }
    }

    #[inline(always)]
    pub fn without(&self, blob: &Blob<L, N>) -> Self {
        let mut after = *self;
        let code_bit = |bit: usize| (self.planes[bit].column(blob.first) >> blob.cell.row & 1) << bit;
        after.counts[(code_bit(0) | code_bit(1) | code_bit(2)) as usize - 1] -= blob.size as u16;
        // From the right, so that closing a column does not move one that is still to do.
        for column in (blob.first..blob.last + 1).rev() {
            let mut lanes = self.planes.each_ref().map(|plane| plane.column(column));
            let mut gone = blob.squares.column(column);
            while gone != 0 {
                let start = gone.trailing_zeros();
                let length = (gone >> start).trailing_ones();
                let below = (1 << start) - 1;
                lanes = lanes.map(|lane| lane & below | lane >> length & !below);
                gone = gone >> length & !below;
            }
            for (plane, lane) in after.planes.iter_mut().zip(lanes) {
                if lanes == [0; 3] {
                    plane.0.copy_within(column + 1.., column);
                    plane.0[N - 1] = L::default();
                } else {
                    plane.0[column] = L::narrow(lane);
                }
            }
        }
        after
    }

    /// The lower rows of a board `width` wide. It is only for comparing, since its counts stay as they are.
    #[inline(always)]
    pub fn foundation(&self, width: u8, Foundation { tenths, most_rows }: Foundation) -> Self {
        let rows = (u32::from(self.squares_left()) * tenths / (10 * u32::from(width))).min(most_rows).max(2);
        let kept = Masks([L::narrow((1 << rows) - 1); N]);
        Self { planes: [self.planes[0] & kept, self.planes[1] & kept, self.planes[2] & kept], ..*self }
    }

    /// A hash that is the same on every machine, since it breaks ties between positions.
    #[inline(always)]
    pub fn fingerprint(&self, salt: u64) -> u64 {
        let mix = |hash: u64, word: u64| mix(hash ^ word);
        let lanes_a_word = size_of::<u64>() / size_of::<L>();
        let word = |lanes: &[L]| {
            lanes
                .iter()
                .rev()
                .fold(0, |word: u64, &lane| word << (8 * size_of::<L>()) | u64::from(lane.into()))
        };
        let plane = |plane: &Masks<L, N>| plane.0.chunks(lanes_a_word).map(word).fold(!salt, mix);
        self.planes.iter().map(plane).fold(salt, mix)
    }
}

/// Makes every bit of the result depend on every bit of `word`. It keeps 0 as it is.
#[inline(always)]
pub fn mix(word: u64) -> u64 {
    let product = u128::from(word) * 0x9E37_79B9_7F4A_7C15;
    (product >> 64) as u64 ^ product as u64
}

impl<L: Lane, const N: usize> Links<L, N> {
    /// The squares with at least one neighbor of their color.
    #[inline(always)]
    fn joined(&self) -> Masks<L, N> {
        self.above | self.above.up() | self.to_right | self.to_right.right()
    }

    /// The squares in groups that `rule` lets go.
    #[inline(always)]
    pub fn removable(&self, rule: GroupRule) -> Masks<L, N> {
        if rule == GroupRule::Classic {
            return self.joined();
        }
        // In a group of three or more, each square has two links or is linked to one that has.
        let (above, to_right) = (self.above, self.to_right);
        let (below, to_left) = (above.up(), to_right.right());
        let hubs = (above & below) | (to_left & to_right) | ((above | below) & (to_left | to_right));
        hubs | (hubs.up() & below)
            | (hubs.down() & above)
            | (hubs.right() & to_left)
            | (hubs.left() & to_right)
    }

    /// The group of `cell`, which must be in that group's first column.
    #[inline(always)]
    pub fn flood(&self, cell: Cell) -> Blob<L, N> {
        let first = usize::from(cell.column);
        let mut blob = Blob { cell, size: 0, squares: Masks::empty(), first, last: first };
        blob.squares.0[first] = L::narrow(1 << cell.row);
        let mut column = first;
        while column <= blob.last {
            let above = self.above.column(column);
            let mut rows = blob.squares.column(column);
            loop {
                let grown = rows | (rows & above) << 1 | rows >> 1 & above;
                if grown == rows {
                    break;
                }
                rows = grown;
            }
            blob.squares.0[column] = L::narrow(rows);
            let mut spill = |into: usize, links: u32| {
                let new = rows & links & !blob.squares.column(into);
                blob.squares.0[into] = blob.squares.0[into] | L::narrow(new);
                new != 0
            };
            if column + 1 < N && spill(column + 1, self.to_right.column(column)) {
                blob.last = blob.last.max(column + 1);
            }
            let turns_back = column > first && spill(column - 1, self.to_right.column(column - 1));
            column = if turns_back { column - 1 } else { column + 1 };
        }
        blob.size =
            (first..blob.last + 1).map(|column| blob.squares.column(column).count_ones() as usize).sum();
        blob
    }
}
