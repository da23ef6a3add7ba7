//! Measures how hard the deals are for model players.
//!
//! `cargo bench --bench deals -- [normal|expert|tide] [DEALS]`. `docs/dealing.md` has the figures.
#![expect(clippy::unwrap_used, clippy::print_stdout)]

mod grids;
mod players;
mod tide;

use rand::SeedableRng;

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with("--")).collect();
    let deals: u32 = arguments.get(1).map_or(40, |number| number.parse().unwrap());
    let random = &mut players::Random::seed_from_u64(2026);
    match arguments.first().map_or("normal", String::as_str) {
        "tide" => tide::run(deals, random),
        difficulty => grids::run(difficulty, deals, random),
    }
}
