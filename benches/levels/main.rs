//! Searches for the smallest and best-looking strips that force an idea. `docs/journey.md` shows its use.
//!
//! `cargo bench --bench levels -- TEMPLATE [OPTION...]`
#![expect(clippy::print_stdout)]

mod candidates;
mod looks;
mod study;

use boxshift::rules::BoxIndex;
use clap::Parser;
use study::{Solvers, Study};

/// Lists strips in which every twist matters, the lowest par first and then the most regular.
#[derive(Parser)]
struct Wish {
    /// Board text in which each ? stands for any color, box or letter, such as ???????+locked=?
    template: String,
    /// What a ? in +reach may be
    #[arg(long, default_value = "blrsf")]
    letters: String,
    /// The lowest par. Strips of two rows are made to have just this one.
    #[arg(long, default_value_t = 1)]
    par: usize,
    /// Clicks that every shortest solution has, such as 2,2,5
    #[arg(long, value_delimiter = ',')]
    uses: Vec<BoxIndex>,
    /// The strip is its own mirror image
    #[arg(long)]
    mirror: bool,
    /// No click that looks best starts a shortest solution
    #[arg(long)]
    trap: bool,
    /// The right clicks fail in a wrong order
    #[arg(long)]
    ordered: bool,
    /// At least so many first clicks spoil it
    #[arg(long, default_value_t = 0)]
    spoilers: usize,
    /// At most so many sets of clicks win at par
    #[arg(long, default_value_t = 2)]
    ways: usize,
    /// How many strips to list
    #[arg(long, default_value_t = 12)]
    top: usize,
    /// Cargo passes this to every benchmark.
    #[arg(long, hide = true)]
    bench: bool,
}

impl Wish {
    fn is_met_by(&self, study: &Study) -> bool {
        let count = |clicks: &[BoxIndex], at: &BoxIndex| clicks.iter().filter(|&click| click == at).count();
        let has_the_clicks = |set| self.uses.iter().all(|at| count(set, at) >= count(&self.uses, at));
        study.solutions.sets().all(has_the_clicks)
            && study.solutions.sets().count() <= self.ways
            && study.spoilers.len() >= self.spoilers
            && (study.is_a_trap || !self.trap)
            && (study.solutions.order_matters() || !self.ordered)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (wish, mut solvers) = (Wish::parse(), Solvers::default());
    let mut ranked = Vec::new();
    for rules in candidates::rules(&wish)? {
        let solver = solvers.get(rules);
        for strip in candidates::strips(&wish, rules) {
            let par = solver.par(&strip).filter(|&par| par >= wish.par);
            ranked.extend(par.map(|par| (par, looks::disorder(&strip), strip)));
        }
    }
    ranked.sort_by_key(|&(par, disorder, _)| (par, disorder));
    let mut seen = std::collections::HashSet::new();
    let studies = ranked.into_iter().filter(|(.., strip)| seen.insert(looks::family(strip)));
    let found = studies.filter_map(|(.., strip)| Study::new(strip, &mut solvers));
    found.filter(|study| wish.is_met_by(study)).take(wish.top).for_each(|study| println!("{study}"));
    Ok(())
}
