//! Teaches the solver's network from its own games on generated boards, and writes its weights to a file.
//!
//! `cargo bench --bench learn -- FILE SECONDS [anew]`
//!
//! It goes on from the game's weights, or with `anew` starts from random ones. `docs/solver.md` has the method.
#![expect(clippy::expect_used, clippy::print_stdout)]

mod games;
mod gradient;

use std::time::{Duration, Instant};

use boxshift::solver::grid::Instructions;
use boxshift::solver::grid::network::layers::{Layers, Network};
use games::Lesson;
use gradient::Gradient;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// Lessons are drawn at random from a pool, since those of one game are too much alike.
const POOL: usize = 80_000;
/// How many lessons make one change to the weights.
const BATCH: usize = 512;
/// About how far a weight moves in one change, at the start. It falls to 0.
const FIRST_RATE: f32 = 0.001;
/// An estimate that is too low counts by this share, and one that is too high by the rest. A wide beam finds
/// the lucky lines, so the network should expect more of a position than its own narrow games get on average.
const OPTIMISM: f32 = 0.8;
const REPORTS: u32 = 10;

/// The Adam method: each weight moves by its mean gradient, as a share of that gradient's usual size.
#[derive(Default)]
struct Adam {
    means: Layers,
    squares: Layers,
    steps: u32,
}

impl Adam {
    fn step(&mut self, layers: &mut Layers, mut gradient: Layers, rate: f32) {
        self.steps += 1;
        // The means are not to be trusted at first.
        let rate = rate * (self.steps as f32 / 200.0).min(1.0);
        let averages = self.means.parts().into_iter().zip(self.squares.parts());
        for ((weights, slopes), (means, squares)) in
            layers.parts().into_iter().zip(gradient.parts()).zip(averages)
        {
            for ((weight, slope), (mean, square)) in
                weights.iter_mut().zip(slopes).zip(means.iter_mut().zip(squares))
            {
                // The tiny terms keep unused weights away from subnormal numbers, which are slow.
                *mean = 0.9 * *mean + 0.1 * *slope + 1e-20;
                *square = 0.995 * *square + 0.005 * *slope * *slope + 1e-12;
                *weight -= rate * (*mean / (square.sqrt() + 1e-3) + 0.005 * *weight);
            }
        }
    }
}

/// How strongly an error of so many points pulls. Large ones are capped, since they are mostly luck.
fn pull(error: f32) -> f32 {
    (error / 100.0).clamp(-3.0, 3.0) * if error < 0.0 { OPTIMISM } else { 1.0 - OPTIMISM }
}

fn random_layers(random: &mut Xoshiro256PlusPlus) -> Layers {
    let mut layers = Layers::default();
    layers.parts().into_iter().flatten().for_each(|weight| *weight = random.random_range(-0.2..0.2));
    // It starts out expecting half of the held color's points, or it would never try to save that color.
    layers.terms.bias[1] = 2.0;
    layers
}

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with("--")).collect();
    let [file, seconds, rest @ ..] = &arguments[..] else {
        return println!("Name a file for the weights, and how many seconds to learn.");
    };
    let time = Duration::from_secs(seconds.parse().expect("a number of seconds"));
    let mut random = Xoshiro256PlusPlus::seed_from_u64(time.as_secs());
    let mut network =
        Network::new(if rest == ["anew"] { random_layers(&mut random) } else { Layers::learned() });
    let (mut pool, mut gradient, mut adam) = (Vec::<Lesson>::new(), Gradient::default(), Adam::default());

    let start = Instant::now();
    for report in 1..=REPORTS {
        let mut scores = Vec::new();
        while start.elapsed() < time * report / REPORTS {
            scores.extend(games::play_until(POOL, &mut pool, &network, &mut random));
            while pool.len() > POOL * 9 / 10 {
                let rate = FIRST_RATE * (1.0 - start.elapsed().div_duration_f32(time)).max(0.0);
                Instructions::Fastest.run(
                    #[inline(always)]
                    || {
                        for _ in 0..BATCH {
                            let lesson = pool.swap_remove(random.random_range(0..pool.len()));
                            gradient.add(&network, &lesson, pull);
                        }
                    },
                );
                adam.step(&mut network.layers, gradient.take(), rate);
                network.refresh();
            }
        }
        let mean = scores.iter().map(|score| f64::from(score.0)).sum::<f64>() / scores.len() as f64;
        println!("Part {report} of {REPORTS}: a mean score of {mean:.0} in {} games.", scores.len());
    }
    std::fs::write(file, network.layers.to_bytes()).expect("the file cannot be written");
}
