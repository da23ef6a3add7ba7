//! How a strip looks to a player who has not solved it yet.

use boxshift::rules::{Color, Pattern, Reach, Strip, StripRules};

/// Low for a strip whose boxes, goal and hands each show a plain pattern.
pub fn disorder(strip: &Strip) -> usize {
    let rules = strip.rules();
    let digits = |pattern: Pattern| rules.boxes().map(|at| pattern.get(at).index()).collect::<Vec<_>>();
    let patterns = [Some(strip.pattern()), rules.goal];
    let rows = |digits: Vec<usize>| {
        digits.chunks(rules.rows.width()).map(|row| disorder_of_row(row, rules.colors.get())).sum::<usize>()
    };
    let odd_boxes = rules.reach.iter().filter(|&&reach| reach != Reach::Both).count();
    let is_even = strip.mirrored().rules() == rules;
    patterns.into_iter().flatten().map(digits).map(rows).sum::<usize>()
        + odd_boxes
        + 2 * usize::from(!is_even)
}

/// The fewest boxes that break a pattern: one color, stripes or stairs. A mirror image counts half.
fn disorder_of_row(row: &[usize], colors: usize) -> usize {
    let breaks = |period: usize, step: usize| {
        row.iter().zip(&row[period..]).filter(|&(before, after)| (before + step) % colors != *after).count()
    };
    let fewest = breaks(1, 0).min(1 + breaks(2, 0)).min(1 + breaks(1, 1)).min(1 + breaks(1, colors - 1));
    if row.iter().eq(row.iter().rev()) { fewest } else { 2 * fewest }
}

/// The same for a strip, its mirror image, and both with all colors shifted alike.
pub fn family(strip: &Strip) -> Option<String> {
    let shifted = |strip: Strip| {
        let (rules, next) = (*strip.rules(), |color: Color| strip.rules().colors.after(color));
        let goal = rules.goal.map(|goal| rules.boxes().map(|at| next(goal.get(at))).collect());
        let boxes = rules.boxes().map(|at| next(strip.color(at))).collect();
        Strip::new(StripRules { goal, sleep: rules.sleep.map(next), ..rules }, boxes)
    };
    let recolored = |strip| std::iter::successors(Some(strip), |&strip| Some(shifted(strip)));
    let all = [*strip, strip.mirrored()].map(|strip| recolored(strip).take(strip.rules().colors.get()));
    all.into_iter().flatten().map(|strip| strip.to_string()).min()
}

/// The most boxes that are right for any one way to win.
pub fn promise(strip: &Strip) -> Option<usize> {
    let right = |goal: Pattern| strip.rules().boxes().filter(|&at| strip.color(at) == goal.get(at)).count();
    strip.rules().winning_patterns().into_iter().map(right).max()
}
