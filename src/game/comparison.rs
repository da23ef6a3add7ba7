//! Review of a strip that was won over par: the player's clicks beside a shortest solution.

use super::History;
use crate::rules::{BoxIndex, Strip};
use crate::solver::strip::Solver;
use crate::text::{self, Text};

/// Of a longer attempt, only so many of the first clicks are looked at.
const MOST_CLICKS: usize = 64;

#[derive(Clone, Copy, Debug)]
pub struct Click {
    pub before: Strip,
    pub at: BoxIndex,
    /// Whether the win was no nearer after it.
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
        let played: Vec<_> = attempt.iter().zip(pars.windows(2)).map(judged).collect();

        let mut shortest: Vec<_> = played.iter().copied().take_while(|click| !click.is_detour).collect();
        let mut strip = attempt.get(shortest.len()).map_or(end, |&(before, _)| before);
        for at in solver.shortest(&strip)? {
            shortest.push(Click { before: strip, at, is_detour: false });
            strip.play(at).ok()?;
        }
        Some(Self { lesson: lesson(&attempt, &end, &strip), played, shortest })
    }

    /// The index of the first click that led no nearer.
    pub fn first_detour(&self) -> Option<usize> {
        self.played.iter().position(|click| click.is_detour)
    }
}

/// `end` is the player's win, and `nearest` that of the shortest solution.
fn lesson(attempt: &[(Strip, BoxIndex)], end: &Strip, nearest: &Strip) -> Option<Text> {
    let (rules, first) = (end.rules(), BoxIndex::default());
    let round = rules.colors.get();
    let is_circled = |&at: &BoxIndex| attempt.iter().filter(|&&(_, click)| click == at).count() >= round;
    match rules.boxes().find(is_circled).filter(|_| rules.clicks_commute()) {
        Some(at) => Some(text::clicks_cancelled(round, at)),
        None => (end != nearest)
            .then(|| text::color_was_nearer(end.color(first).into(), nearest.color(first).into())),
    }
}
