//! The strips that fit a template.

use boxshift::rules::reader::ReadError;
use boxshift::rules::{BoxIndex, Rows, Strip, StripRules};
use boxshift::solver::strip::positions;

use super::Wish;

/// The template's boxes, and its twists.
fn parts(wish: &Wish) -> (&str, &str) {
    let template = wish.template.trim_start_matches("strip:");
    template.split_at(template.find('+').unwrap_or(template.len()))
}

/// Every way to fill in the twists that gives a strip. If there is none, the reader says why.
pub fn rules(wish: &Wish) -> Result<Vec<StripRules>, ReadError> {
    let (boxes, twists) = parts(wish);
    let mut texts = vec![format!("strip:{}", boxes.replace('?', "0"))];
    for twist in twists.split('+').skip(1) {
        let choices = match twist.split('=').next() {
            Some("reach") => &wish.letters,
            Some("locked") => "1234567",
            _ => "0123",
        };
        for sign in format!("+{twist}").chars() {
            let signs: Vec<_> = if sign == '?' { choices.chars().collect() } else { vec![sign] };
            texts =
                texts.iter().flat_map(|text| signs.iter().map(move |sign| format!("{text}{sign}"))).collect();
        }
    }
    let read: Vec<_> = texts.iter().map(|text| text.parse().map(|strip: Strip| *strip.rules())).collect();
    let has_any = read.iter().any(Result::is_ok);
    read.into_iter().filter(|rules| rules.is_ok() || !has_any).collect()
}

pub fn strips(wish: &Wish, rules: StripRules) -> Vec<Strip> {
    let signs: Vec<_> = parts(wish).0.chars().filter(|&sign| sign != '/').collect();
    let fits = |strip: &Strip| {
        rules.boxes().zip(&signs).all(|(at, &sign)| sign == '?' || sign == strip.color(at).digit())
            && (!wish.mirror || strip.mirrored() == *strip)
    };
    let mut strips = Vec::new();
    match rules.rows {
        _ if !signs.contains(&'?') => {
            strips.extend(format!("strip:{}{rules}", parts(wish).0).parse::<Strip>());
        }
        Rows::One => strips.extend(positions(rules)),
        Rows::Two => {
            let won = Strip::new(rules, rules.winning_patterns()[0]);
            take_back(won, wish.par, &groups(wish, rules), &mut strips);
        }
    }
    strips.retain(fits);
    strips
}

/// The clicks that are taken back together: each by itself, or with its mirror image.
fn groups(wish: &Wish, rules: StripRules) -> Vec<Vec<BoxIndex>> {
    let group = |at| match rules.opposite(at) {
        opposite if wish.mirror => (at < opposite).then(|| vec![at, opposite]),
        _ => Some(vec![at]),
    };
    rules.unlocked().filter_map(group).collect()
}

/// Two rows have too many positions to try them all. These are the ones that are so many clicks before
/// `strip`.
fn take_back(strip: Strip, clicks: usize, groups: &[Vec<BoxIndex>], found: &mut Vec<Strip>) {
    if clicks == 0 {
        found.push(strip);
    }
    for (index, group) in groups.iter().enumerate().filter(|(_, group)| group.len() <= clicks) {
        // One click backward is all but one of a full round of clicks forward.
        let backward = group.repeat(strip.rules().colors.get() - 1);
        if let Ok(before) = backward.into_iter().try_fold(strip, |strip, at| strip.after(at)) {
            take_back(before, clicks - group.len(), &groups[index..], found);
        }
    }
}
