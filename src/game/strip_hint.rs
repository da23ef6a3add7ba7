//! A hint on a strip: a click of a shortest solution, and the reason for it where a short true one exists.

use crate::rules::{BoxIndex, Color, Reach, Strip};
use crate::solver::strip::Solver;
use crate::text::{self, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StripHint {
    pub at: BoxIndex,
    /// How many are left, with this one.
    pub clicks: usize,
    pub reason: Option<Reason>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// Every other click spoils the strip.
    OnlySafeClick,
    /// No other click can change this box, which is wrong.
    OnlyWayTo(BoxIndex),
    /// No other click shifts just one of these neighbors, which differ.
    OnlyWayToMatch(BoxIndex, BoxIndex),
    /// It wakes this box, which has still to be clicked.
    Wakes(BoxIndex),
    /// This box has still to be clicked, and a click on it now would put the hinted one to sleep, which
    /// costs moves.
    BeforeSleep(BoxIndex),
    /// It gives a painter the color that it is to paint with.
    LoadsPainter(Color),
    /// It shifts the leftmost box that is wrong, and none to the left of that. Without a goal, this color is
    /// the right one.
    Sweeps(Option<Color>),
    /// No other color wins in fewer clicks.
    AimsFor(Color),
}

/// A shortest solution, whose first click is to be explained.
struct Line<'a> {
    solver: &'a Solver,
    /// Each later click, with the strip before it.
    steps: Vec<(Strip, BoxIndex)>,
    strip: Strip,
    at: BoxIndex,
    after: Strip,
    won: Strip,
}

/// The reasons that teach the most come first.
const REASONS: [fn(&Line) -> Option<Reason>; 8] =
    [only_safe_click, only_way_to, only_way_to_match, wakes, before_sleep, loads_painter, sweeps, aims_for];

/// Of the clicks that lead to a win soonest, the one with the best reason. `None` if nothing wins.
pub fn give(strip: Strip) -> Option<StripHint> {
    let solver = Solver::new(*strip.rules());
    let shortest = solver.shortest(&strip)?;
    // On two rows, trying every box would take too long. Clicks that commute can each go first.
    let firsts: Vec<_> = if strip.rules().clicks_commute() {
        shortest.chunk_by(PartialEq::eq).map(|same| same[0]).collect()
    } else {
        solver.best_clicks(strip).map(|(at, _)| at).collect()
    };
    let lines: Vec<_> = firsts.into_iter().filter_map(|at| Line::new(&solver, strip, at)).collect();
    let explained =
        |explain: &fn(&Line) -> _| lines.iter().find_map(|line| Some((line.at, Some(explain(line)?))));
    let (at, reason) = REASONS.iter().find_map(explained).or(lines.first().map(|line| (line.at, None)))?;
    Some(StripHint { at, clicks: shortest.len(), reason: reason.filter(|_| shortest.len() > 1) })
}

impl<'a> Line<'a> {
    fn new(solver: &'a Solver, strip: Strip, at: BoxIndex) -> Option<Self> {
        let after = strip.after(at).ok()?;
        let (mut steps, mut won) = (Vec::new(), after);
        for click in solver.shortest(&after)? {
            steps.push((won, click));
            won.play(click).ok()?;
        }
        Some(Self { solver, steps, strip, at, after, won })
    }

    fn wrong_boxes(&self) -> impl Iterator<Item = BoxIndex> {
        self.strip.rules().boxes().filter(|&at| self.strip.color(at) != self.won.color(at))
    }

    /// Whether the hinted click is the only one, of those that are not locked, that passes `test`.
    fn alone(&self, test: impl Fn(BoxIndex) -> bool) -> bool {
        self.strip.rules().unlocked().all(|click| test(click) == (click == self.at))
    }

    fn changes(&self, at: BoxIndex) -> bool {
        self.strip.color(at) != self.after.color(at)
    }

    fn aim(&self) -> Option<Color> {
        self.strip.rules().goal.is_none().then(|| self.won.color(self.at))
    }
}

fn only_safe_click(line: &Line) -> Option<Reason> {
    let others = || line.strip.clicks().filter(|&(at, _)| at != line.at);
    let all_spoil = others().next().is_some() && others().all(|(_, after)| line.solver.par(&after).is_none());
    all_spoil.then_some(Reason::OnlySafeClick)
}

fn only_way_to(line: &Line) -> Option<Reason> {
    let rules = line.strip.rules();
    let reaches =
        |click, at| rules.shifted_by(click).contains(at) || rules.beside(click).any(|near| near == at);
    line.wrong_boxes()
        .find(|&at| line.changes(at) && line.alone(|click| reaches(click, at)))
        .map(Reason::OnlyWayTo)
}

fn only_way_to_match(line: &Line) -> Option<Reason> {
    let rules = line.strip.rules();
    let only_shifts = rules.reach.iter().all(|reach| reach.shifts());
    let mut pairs = rules.boxes().zip(rules.boxes().skip(1)).filter(|_| only_shifts && rules.goal.is_none());
    let is_reason = |&(left, right): &(BoxIndex, BoxIndex)| {
        let parts = |click| rules.shifted_by(click).contains(left) != rules.shifted_by(click).contains(right);
        line.strip.color(left) != line.strip.color(right) && line.alone(parts)
    };
    pairs.find(is_reason).map(|(left, right)| Reason::OnlyWayToMatch(left, right))
}

fn wakes(line: &Line) -> Option<Reason> {
    line.steps
        .iter()
        .map(|&(_, at)| at)
        .find(|&at| line.strip.is_asleep(at) && line.changes(at))
        .map(Reason::Wakes)
}

fn before_sleep(line: &Line) -> Option<Reason> {
    let is_a_setback =
        |after: Strip| after.is_asleep(line.at) && line.solver.par(&after) != Some(line.steps.len());
    let lulls = |&at: &BoxIndex| at != line.at && line.strip.after(at).is_ok_and(is_a_setback);
    line.steps.iter().map(|&(_, at)| at).find(lulls).map(Reason::BeforeSleep)
}

fn loads_painter(line: &Line) -> Option<Reason> {
    let is_loaded = |&&(then, at): &&(Strip, BoxIndex)| {
        then.rules().reach_of(at) == Reach::Painter
            && line.changes(at)
            && line.after.color(at) == then.color(at)
    };
    line.steps.iter().find(is_loaded).map(|&(then, at)| Reason::LoadsPainter(then.color(at)))
}

fn sweeps(line: &Line) -> Option<Reason> {
    let rules = line.strip.rules();
    let column = |at| rules.place(at).0;
    let (leftmost, shifted) = (line.wrong_boxes().map(column).min()?, rules.shifted_by(line.at));
    let mends = line.wrong_boxes().any(|at| column(at) == leftmost && shifted.contains(at));
    let spares = leftmost > 0 && shifted.iter().all(|at| column(at) >= leftmost);
    (rules.clicks_commute() && mends && spares).then(|| Reason::Sweeps(line.aim()))
}

fn aims_for(line: &Line) -> Option<Reason> {
    line.aim().map(Reason::AimsFor)
}

impl From<Reason> for Text {
    fn from(reason: Reason) -> Self {
        match reason {
            Reason::OnlySafeClick => text::because_all_else_spoils(),
            Reason::OnlyWayTo(at) => text::because_only_it_changes(at),
            Reason::OnlyWayToMatch(left, right) => text::because_only_it_matches(left, right),
            Reason::Wakes(at) => text::because_it_wakes(at),
            Reason::BeforeSleep(at) => text::because_it_would_sleep(at),
            Reason::LoadsPainter(color) => text::because_it_loads(color),
            Reason::Sweeps(Some(color)) => text::because_it_sweeps(color),
            Reason::Sweeps(None) => text::because_it_sweeps_to_the_goal(),
            Reason::AimsFor(color) => text::because_it_aims_for(color),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::StripRules;
    use crate::rules::reference::{any_strip, parse, seeded};
    use crate::solver::strip::positions;

    #[test]
    fn each_reason_is_given_where_it_holds() {
        for (board, click, reason) in [
            ("0022200", "4", ""),
            (
                "0100000+locked=4,5,6,7+reach=ppppppp+goal=1111000",
                "2",
                "Any other click would spoil the strip",
            ),
            ("2212222+locked=1", "2", "Only this click can change box 1"),
            ("0210120", "3", "Only this click can make boxes 1 and 2 match"),
            ("0210120+sleep=1", "4", "It wakes box 3, which you need to click"),
            ("2202202+goal=0120210+sleep=1", "3", "Click it now: a click on box 2 would put it to sleep"),
            ("0022220+reach=bbbpbbb", "5", "It gives a painter the red that it needs"),
            ("0011100+ring", "4", "It shifts the leftmost box that is not red, and none left of that"),
            (
                "0000000+goal=0022200",
                "4",
                "It shifts the leftmost box with no check mark, and none left of that",
            ),
            ("0001000", "2", "Aim for purple: no color wins in fewer clicks"),
        ] {
            let hint = give(parse(board)).unwrap();
            let said = hint.reason.map(Text::from).unwrap_or_default().to_string();
            assert_eq!((hint.at.to_string().as_str(), said.as_str()), (click, reason), "{board}");
        }
    }

    /// What `reason` says, tried on the strip and on all others with its rules.
    fn is_true(reason: Reason, strip: Strip, at: BoxIndex) -> bool {
        let (rules, after) = (*strip.rules(), strip.after(at).unwrap());
        let solver = Solver::new(rules);
        let par_to = |color: Color| {
            let rules = StripRules { goal: Some(rules.boxes().map(|_| color).collect()), ..rules };
            Solver::new(rules).par(&Strip::new(rules, after.pattern()))
        };
        let is_needed = |click| solver.solutions(after).sets().any(|clicks| clicks.contains(&click));
        let others_keep = |kept: &dyn Fn(&Strip) -> usize| {
            let keeps =
                |from: Strip| from.clicks().all(|(click, to)| click == at || kept(&from) == kept(&to));
            positions(rules).step_by(11).chain([strip]).all(keeps) && kept(&strip) != kept(&after)
        };
        match reason {
            Reason::OnlySafeClick => {
                strip.clicks().all(|(click, to)| solver.par(&to).is_some() == (click == at))
            }
            Reason::OnlyWayTo(other) => others_keep(&|strip| strip.color(other).index()),
            Reason::OnlyWayToMatch(left, right) => others_keep(&|strip| {
                (rules.colors.get() + strip.color(left).index() - strip.color(right).index())
                    % rules.colors.get()
            }),
            Reason::Wakes(other) => strip.is_asleep(other) && !after.is_asleep(other) && is_needed(other),
            Reason::BeforeSleep(other) => {
                let is_as_good = solver.best_clicks(strip).any(|(click, _)| click == other);
                strip.after(other).unwrap().is_asleep(at) && is_needed(other) && !is_as_good
            }
            Reason::LoadsPainter(color) => rules.boxes().any(|other| {
                let is_loaded = strip.color(other) != color && after.color(other) == color;
                rules.reach_of(other) == Reach::Painter && is_loaded && is_needed(other)
            }),
            Reason::Sweeps(aim) => {
                let is_wrong =
                    |&at: &BoxIndex| Some(strip.color(at)) != aim.or(rules.goal.map(|goal| goal.get(at)));
                let column = |at| rules.place(at).0;
                let leftmost = rules.boxes().filter(is_wrong).map(column).min();
                strip.changed_by(at).iter().map(column).min() == leftmost
                    && strip.changed_by(at).iter().filter(is_wrong).map(column).min() == leftmost
                    && aim.is_none_or(|color| par_to(color) == solver.par(&after))
            }
            Reason::AimsFor(color) => par_to(color) == solver.par(&after),
        }
    }

    proptest! {
        #![proptest_config(seeded(800))]

        #[test]
        fn a_hint_leads_one_click_nearer_and_its_reason_is_true(strip in any_strip()) {
            let solver = Solver::new(*strip.rules());
            let hint = give(strip);
            prop_assert_eq!(hint.map(|hint| hint.clicks), solver.par(&strip).filter(|&par| par > 0));
            if let Some(StripHint { at, clicks, reason }) = hint {
                prop_assert_eq!(solver.par(&strip.after(at).unwrap()), Some(clicks - 1));
                prop_assert!(reason.is_none_or(|reason| is_true(reason, strip, at)), "{strip}: {reason:?}");
            }
        }
    }
}
