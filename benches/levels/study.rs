//! What a designer wants to know about one strip.

use std::collections::HashMap;
use std::fmt;
use std::rc::Rc;

use boxshift::rules::{BoxIndex, Strip, StripRules, Twist};
use boxshift::solver::strip::{Solutions, Solver};

use super::looks;

/// A solver for each set of rules that has come up.
#[derive(Default)]
pub struct Solvers(HashMap<StripRules, Rc<Solver>>);

impl Solvers {
    pub fn get(&mut self, rules: StripRules) -> Rc<Solver> {
        self.0.entry(rules).or_insert_with(|| Solver::new(rules).into()).clone()
    }
}

pub struct Study {
    /// The strip after each click of one shortest solution.
    steps: Vec<(BoxIndex, Strip)>,
    strip: Strip,
    pub solutions: Solutions,
    /// The first clicks after which nothing wins.
    pub spoilers: Vec<BoxIndex>,
    /// Whether the clicks that make the most boxes right are all detours.
    pub is_a_trap: bool,
    /// The par that is left when each twist is taken away.
    pars_without: Vec<(Twist, Option<usize>)>,
}

impl Study {
    /// `None` if one of its twists makes no difference.
    pub fn new(strip: Strip, solvers: &mut Solvers) -> Option<Self> {
        let solver = solvers.get(*strip.rules());
        let (solutions, mut pars_without) = (solver.solutions(strip), Vec::new());
        for twist in Twist::all_in(*strip.rules()) {
            let Some(rest) = twist.taken_from(&strip) else { continue };
            let solver = solvers.get(*rest.rules());
            let par = solver.par(&rest);
            if par == solutions.sets().map(<[_]>::len).next() && solver.solutions(rest) == solutions {
                return None;
            }
            pars_without.push((twist, par));
        }
        let next = |strip| solver.best_clicks(strip).next();
        let most = strip.clicks().map(|(_, after)| looks::promise(&after)).max()?;
        Some(Self {
            steps: std::iter::successors(next(strip), |&(_, after)| next(after)).collect(),
            strip,
            solutions,
            spoilers: strip
                .clicks()
                .filter(|(_, after)| solver.par(after).is_none())
                .map(|(at, _)| at)
                .collect(),
            is_a_trap: solver.best_clicks(strip).all(|(_, after)| looks::promise(&after) < most),
            pars_without,
        })
    }
}

fn spelled(clicks: impl IntoIterator<Item = BoxIndex>) -> String {
    clicks.into_iter().map(|at| at.to_string()).collect::<Vec<_>>().join(" ")
}

impl fmt::Display for Study {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (ways, line) = (self.solutions.sets().count(), spelled(self.steps.iter().map(|&(at, _)| at)));
        write!(f, "{}  par {}: {line}", self.strip, self.steps.len())?;
        if !self.strip.rules().clicks_commute() {
            let boxes =
                |strip: &Strip| String::from_iter(strip.rules().boxes().map(|at| strip.color(at).digit()));
            let boards: Vec<_> = self.steps.iter().map(|(_, after)| boxes(after)).collect();
            write!(f, " ({}); lines {}", boards.join(" "), self.solutions.lines())?;
        }
        let remarks = [
            (ways > 1).then(|| format!("ways {ways}")),
            self.is_a_trap.then(|| "a trap".to_owned()),
            (!self.spoilers.is_empty()).then(|| format!("spoiled by {}", spelled(self.spoilers.clone()))),
        ];
        remarks.into_iter().flatten().try_for_each(|remark| write!(f, "; {remark}"))?;
        self.pars_without.iter().try_for_each(|(twist, par)| {
            write!(f, "; no {twist:?}: {}", par.map_or("never".to_owned(), |par| par.to_string()))
        })
    }
}
