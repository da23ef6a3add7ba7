//! The network's weights, and the sums that turn a position's facts into points.
//!
//! It uses integers, and floats that are only added and multiplied in a fixed order, so every processor gives
//! the same results.

use std::hint::black_box;

use super::plan::Census;
use super::sight::{BYTES, ROLES, Sight};
use crate::rules::Color;

/// How many numbers describe a square, a column or a position,
pub const UNITS: usize = 64;
/// and how many the last hidden layer has.
pub const LAST_UNITS: usize = 32;
/// The estimate is a sum of this many terms.
pub const TERMS: usize = 4;
/// A color's count has one row of weights that it multiplies, and one each for 0, 1, 2, 3 and more squares.
const COUNT_ROWS: usize = 6;
/// A sum over squares or columns is scaled by this, to keep it near 1.
pub const POOLING: f32 = 0.25;
/// The squares are summed in integers, of which so many make 1.
const SQUARE_STEPS: f32 = 128.0;
/// The same for the weights in a file.
const FILE_STEPS: f32 = 256.0;

pub type Units = [f32; UNITS];

/// It starts on a cache line, so that no row has to be fetched from two.
#[derive(Clone)]
#[repr(C, align(64))]
pub struct Layer<const INPUTS: usize, const OUTPUTS: usize> {
    /// A row of weights for each input.
    pub rows: [[f32; OUTPUTS]; INPUTS],
    pub bias: [f32; OUTPUTS],
}

impl<const INPUTS: usize, const OUTPUTS: usize> Layer<INPUTS, OUTPUTS> {
    const ZERO: Self = Self { rows: [[0.0; OUTPUTS]; INPUTS], bias: [0.0; OUTPUTS] };

    #[inline(always)]
    pub fn apply(&self, inputs: &[f32; INPUTS]) -> [f32; OUTPUTS] {
        // If the compiler knows the length, it unrolls this loop and no longer finds the vectors in it.
        let (inputs, _) = black_box(&inputs[..]).as_chunks();
        // Two sums are quicker than one, since neither waits for the other.
        let (mut even, mut odd) = (self.bias, [0.0; OUTPUTS]);
        for (&[first, second], [first_row, second_row]) in inputs.iter().zip(self.rows.as_chunks().0) {
            add_times(&mut even, first, first_row);
            add_times(&mut odd, second, second_row);
        }
        add_times(&mut even, 1.0, &odd);
        black_box(even)
    }
}

#[inline(always)]
pub fn add_times<const N: usize>(sums: &mut [f32; N], factor: f32, row: &[f32; N]) {
    for index in 0..N {
        sums[index] += factor * row[index];
    }
}

#[inline(always)]
pub fn positive<const N: usize>(mut units: [f32; N]) -> [f32; N] {
    for unit in &mut units {
        *unit = if *unit > 0.0 { *unit } else { 0.0 };
    }
    units
}

/// The weights, in the order in which a position passes through them.
#[derive(Clone)]
pub struct Layers {
    /// For each role, a row for each fact. A square is the sum of the rows of its facts.
    pub square: Vec<Units>,
    /// From the sum of a column's squares to the column,
    pub column: Layer<UNITS, UNITS>,
    /// and from there to the column's share in the position.
    pub share: Layer<UNITS, UNITS>,
    /// What the counts of the colors add to the position.
    pub census: Vec<Units>,
    pub hidden: Layer<UNITS, LAST_UNITS>,
    /// How much of each of the [`stakes`] the position is worth.
    pub terms: Layer<LAST_UNITS, TERMS>,
}

impl Default for Layers {
    fn default() -> Self {
        Self {
            square: vec![[0.0; UNITS]; ROLES * BYTES * 8],
            column: Layer::ZERO,
            share: Layer::ZERO,
            census: vec![[0.0; UNITS]; Color::ALL.len() * COUNT_ROWS],
            hidden: Layer::ZERO,
            terms: Layer::ZERO,
        }
    }
}

impl Layers {
    /// The weights that the game uses. `cargo bench --bench learn` writes them.
    pub fn learned() -> Self {
        let mut layers = Self::default();
        let (numbers, _) = include_bytes!("../../../../assets/network.bin").as_chunks();
        for (weight, &bytes) in layers.parts().into_iter().flatten().zip(numbers) {
            *weight = f32::from(i16::from_le_bytes(bytes)) / FILE_STEPS;
        }
        layers
    }

    pub fn to_bytes(mut self) -> Vec<u8> {
        let weights = self.parts().into_iter().flatten();
        weights.flat_map(|weight| ((*weight * FILE_STEPS).round() as i16).to_le_bytes()).collect()
    }

    /// All weights.
    pub fn parts(&mut self) -> [&mut [f32]; 10] {
        [
            self.square.as_flattened_mut(),
            self.column.rows.as_flattened_mut(),
            &mut self.column.bias,
            self.share.rows.as_flattened_mut(),
            &mut self.share.bias,
            self.census.as_flattened_mut(),
            self.hidden.rows.as_flattened_mut(),
            &mut self.hidden.bias,
            self.terms.rows.as_flattened_mut(),
            &mut self.terms.bias,
        ]
    }
}

/// Two rows of [`Layers::census`] for the color of one `rank`, each with its factor.
#[inline(always)]
pub fn census_rows(rank: usize, count: u16) -> [(usize, f32); 2] {
    let first = rank * COUNT_ROWS;
    [(first, f32::from(count) * 0.03), (first + 1 + usize::from(count).min(COUNT_ROWS - 2), 1.0)]
}

/// What there is to win: a fixed amount, and amounts that grow as the points for a group of each leading color.
#[inline(always)]
pub fn stakes(census: &Census) -> [f32; TERMS] {
    let group = |rank: usize| {
        f32::from(census[rank].saturating_sub(2)) * f32::from(census[rank].saturating_sub(2)) / 4.0
    };
    [500.0, group(0), group(1), group(2)]
}

/// Integer units that start on a cache line, so that the fewest reads fetch them.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Packed(pub [i16; UNITS]);

impl Default for Packed {
    fn default() -> Self {
        Self([0; UNITS])
    }
}

impl Packed {
    #[inline(always)]
    pub fn rounded(units: &Units, steps: f32) -> Self {
        /// Adding this to a small float leaves the nearest integer in its low bits.
        const ROUNDER: f32 = (3 << 22) as f32;
        let mut packed = Self::default();
        for (integer, unit) in packed.0.iter_mut().zip(units) {
            *integer = (unit * steps + ROUNDER).to_bits() as i16;
        }
        packed
    }

    #[inline(always)]
    pub fn unpacked(&self, steps: f32) -> Units {
        let mut units = [0.0; UNITS];
        for (unit, &integer) in units.iter_mut().zip(&self.0) {
            *unit = f32::from(integer) / steps;
        }
        units
    }

    #[inline(always)]
    pub fn with(mut self, other: &Self, combine: impl Fn(i16, i16) -> i16) -> Self {
        for index in 0..UNITS {
            self.0[index] = combine(self.0[index], other.0[index]);
        }
        self
    }
}

/// The weights, made ready for use.
pub struct Network {
    pub layers: Layers,
    /// For each role and each byte of facts, the sum of the rows for every value of that byte.
    sums: Vec<[[Packed; 256]; BYTES]>,
}

impl Network {
    pub fn new(layers: Layers) -> Self {
        let mut network = Self { layers, sums: vec![[[Packed::default(); 256]; BYTES]; ROLES] };
        network.refresh();
        network
    }

    /// Takes in a change to the weights.
    pub fn refresh(&mut self) {
        for (sums, rows) in self.sums.iter_mut().flatten().zip(self.layers.square.chunks(8)) {
            for (bit, row) in rows.iter().enumerate() {
                let row = Packed::rounded(row, SQUARE_STEPS);
                for lower in 0..1 << bit {
                    sums[1 << bit | lower] = sums[lower].with(&row, i16::wrapping_add);
                }
            }
        }
    }

    /// One square, before its negative units are dropped.
    #[inline(always)]
    pub fn square(&self, sight: &Sight, row: usize) -> Packed {
        let mut square = Packed::default();
        for (sums, facts) in self.sums[usize::from(sight.roles[row])].iter().zip(&sight.facts) {
            square = square.with(&sums[usize::from(facts[row])], i16::wrapping_add);
        }
        square
    }

    /// The sum of a column's squares.
    #[inline(always)]
    pub fn squares(&self, sight: &Sight) -> Units {
        let mut sum = Packed::default();
        for row in 0..sight.height {
            sum = sum.with(&self.square(sight, row), |sum, unit| sum.saturating_add(unit.max(0)));
        }
        sum.unpacked(SQUARE_STEPS / POOLING)
    }

    /// A position, from the scaled sum of its columns' shares.
    #[inline(always)]
    pub fn position(&self, mut shares: Units, census: &Census) -> Units {
        for (rank, &count) in census.iter().enumerate() {
            for (row, factor) in census_rows(rank, count) {
                add_times(&mut shares, factor, &self.layers.census[row]);
            }
        }
        positive(shares)
    }

    /// The points that are still to come, from the last hidden layer.
    #[inline(always)]
    pub fn points(&self, hidden: &[f32; LAST_UNITS], census: &Census) -> f32 {
        self.layers.terms.apply(hidden).iter().zip(stakes(census)).map(|(term, stake)| term * stake).sum()
    }
}
