//! Finds how each weight should change to bring the network nearer to a lesson.

use boxshift::solver::grid::network::layers::{
    Layer, Layers, Network, POOLING, UNITS, Units, add_times, census_rows, positive, stakes,
};
use boxshift::solver::grid::network::sight::{BYTES, ROLES, Scenes, Sight};

use crate::games::Lesson;

const NONE: Units = [0.0; UNITS];

/// The sum of the gradients of some lessons.
pub struct Gradient {
    layers: Layers,
    /// For each role, byte of facts and value of that byte. It is quicker to share these out to the facts only once.
    by_value: Vec<[Units; 256]>,
    columns: Vec<Column>,
}

/// What the way back needs to know of the way through a column.
struct Column {
    sight: Sight,
    squares: Units,
    units: Units,
}

impl Default for Gradient {
    fn default() -> Self {
        Self { layers: Layers::default(), by_value: vec![[NONE; 256]; ROLES * BYTES], columns: Vec::new() }
    }
}

impl Gradient {
    /// `pull` is the slope of the loss at an error.
    #[inline(always)]
    pub fn add(&mut self, network: &Network, lesson: &Lesson, pull: fn(f32) -> f32) {
        let (weights, gradient) = (&network.layers, &mut self.layers);
        let (mut scenes, mut shares) = (Scenes::of(&lesson.board, lesson.plan), NONE);
        self.columns.resize_with(lesson.board.width(), || Column {
            sight: Sight::default(),
            squares: NONE,
            units: NONE,
        });
        for column in &mut self.columns {
            scenes.advance().look(&mut column.sight);
            column.squares = network.squares(&column.sight);
            column.units = positive(weights.column.apply(&column.squares));
            add_times(&mut shares, POOLING, &weights.share.apply(&column.units));
        }
        let census = lesson.plan.census(&lesson.board);
        let position = network.position(shares, &census);
        let hidden = positive(weights.hidden.apply(&position));

        let (slope, stakes) = (pull(network.points(&hidden, &census) - lesson.points), stakes(&census));
        let at_terms = stakes.map(|stake| slope * stake / stakes[0]);
        let at_hidden = back(&weights.terms, &mut gradient.terms, &hidden, &at_terms);
        let at_position = back(&weights.hidden, &mut gradient.hidden, &position, &at_hidden);
        for (row, factor) in census.into_iter().enumerate().flat_map(|(rank, count)| census_rows(rank, count))
        {
            add_times(&mut gradient.census[row], factor, &at_position);
        }
        let at_share = at_position.map(|slope| slope * POOLING);
        for Column { sight, squares, units } in &self.columns {
            let at_column = back(&weights.share, &mut gradient.share, units, &at_share);
            let at_squares = back(&weights.column, &mut gradient.column, squares, &at_column);
            for row in 0..sight.height {
                let at_square = where_positive(at_squares, &network.square(sight, row).unpacked(1.0));
                let of_role = &mut self.by_value[usize::from(sight.roles[row]) * BYTES..];
                for (by_value, facts) in of_role.iter_mut().zip(&sight.facts) {
                    add_times(&mut by_value[usize::from(facts[row])], POOLING, &at_square);
                }
            }
        }
    }

    /// The sum so far. A new one starts.
    pub fn take(&mut self) -> Layers {
        for (by_value, rows) in self.by_value.iter_mut().zip(self.layers.square.chunks_mut(8)) {
            // The values with the highest bit go to that bit's row, and on to the same values without it.
            for (bit, row) in rows.iter_mut().enumerate().rev() {
                for lower in 0..1 << bit {
                    let slopes = std::mem::replace(&mut by_value[1 << bit | lower], NONE);
                    add_times(row, 1.0, &slopes);
                    add_times(&mut by_value[lower], 1.0, &slopes);
                }
            }
            by_value[0] = NONE;
        }
        std::mem::take(&mut self.layers)
    }
}

/// Adds to a layer's gradient, and returns the slopes at its inputs. An input of 0 was cut off, and has none.
#[inline(always)]
fn back<const INPUTS: usize, const OUTPUTS: usize>(
    layer: &Layer<INPUTS, OUTPUTS>,
    gradient: &mut Layer<INPUTS, OUTPUTS>,
    inputs: &[f32; INPUTS],
    slopes: &[f32; OUTPUTS],
) -> [f32; INPUTS] {
    add_times(&mut gradient.bias, 1.0, slopes);
    let mut at_inputs = [0.0; INPUTS];
    for index in (0..INPUTS).filter(|&index| inputs[index] > 0.0) {
        add_times(&mut gradient.rows[index], inputs[index], slopes);
        at_inputs[index] = layer.rows[index].iter().zip(slopes).map(|(weight, slope)| weight * slope).sum();
    }
    at_inputs
}

#[inline(always)]
fn where_positive(mut slopes: Units, units: &Units) -> Units {
    for (slope, &unit) in slopes.iter_mut().zip(units) {
        *slope = if unit > 0.0 { *slope } else { 0.0 };
    }
    slopes
}
