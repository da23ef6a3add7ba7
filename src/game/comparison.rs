//! Review of a strip that was won over par: the player's clicks beside a shortest solution.

use super::History;
use crate::rules::{BoxIndex, Strip, StripRules};
use crate::solver::strip::Solver;
use crate::text::{self, Text};

/// Of a longer attempt, only so many of the first clicks are looked at.
const MOST_CLICKS: usize = 64;

#[derive(Clone, Copy, Debug)]
pub struct Click {
    pub before: Strip,
    pub at: BoxIndex,
    /// Whether the win was no nearer after it, or it only made up for such a click.
    pub is_detour: bool,
}

#[derive(Clone, Debug)]
pub struct Comparison {
    pub played: Vec<Click>,
    /// It is the same as the player's up to the first detour.
    pub shortest: Vec<Click>,
    /// What made the player's way longer, where that is quickly said.
    pub lesson: Option<Text>,
}

impl Comparison {
    /// `None` unless the board is a strip that can be won.
    pub(super) fn new(history: &History) -> Option<Self> {
        let (end, attempt) = (*history.board().as_strip()?, history.strip_attempt());
        let solver = Solver::new(*end.rules());
        let strips = attempt.iter().map(|&(before, _)| before).chain([end]).take(MOST_CLICKS + 1);
        let pars: Vec<_> = strips.map(|strip| solver.par(&strip)).collect();
        let judged = |(&(before, at), pars): (_, &[_])| Click { before, at, is_detour: pars[1] >= pars[0] };
        let mut played: Vec<_> = attempt.iter().zip(pars.windows(2)).map(judged).collect();

        let mut shortest: Vec<_> = played.iter().copied().take_while(|click| !click.is_detour).collect();
        let mut strip = attempt.get(shortest.len()).map_or(end, |&(before, _)| before);
        for at in solver.shortest(&strip)? {
            shortest.push(Click { before: strip, at, is_detour: false });
            strip.play(at).ok()?;
        }
        let mut needed: Vec<_> = shortest.iter().map(|click| click.at).collect();
        for click in played.iter_mut().filter(|click| !click.is_detour) {
            let index = needed.iter().position(|&at| at == click.at);
            click.is_detour = index.map(|index| needed.remove(index)).is_none();
        }
        Some(Self { lesson: lesson(&attempt, &end, &strip, shortest.len()), played, shortest })
    }

    /// The index of the first click that led no nearer.
    pub fn first_detour(&self) -> Option<usize> {
        self.played.iter().position(|click| click.is_detour)
    }
}

/// `end` is the player's win, and `nearest` that of a solution with `par` clicks.
fn lesson(attempt: &[(Strip, BoxIndex)], end: &Strip, nearest: &Strip, par: usize) -> Option<Text> {
    let (rules, round) = (end.rules(), end.rules().colors.get());
    let is_circled = |&at: &BoxIndex| attempt.iter().filter(|&&(_, click)| click == at).count() >= round;
    if let Some(at) = rules.boxes().find(is_circled).filter(|_| rules.clicks_commute()) {
        return Some(text::clicks_cancelled(round, at));
    }
    let aimed = Strip::new(StripRules { goal: Some(end.pattern()), ..*rules }, attempt.first()?.0.pattern());
    let [chosen, nearest] = [end, nearest].map(|won| won.color(BoxIndex::default()));
    (Solver::new(*aimed.rules()).par(&aimed)? > par).then(|| text::color_was_nearer(chosen, nearest))
}
