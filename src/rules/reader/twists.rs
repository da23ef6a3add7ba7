//! Reads the twists after a strip's boxes, such as `+ring+locked=2,5`.

use super::rows::trim;
use super::{Fault, Read, Reader, TwistError};
use crate::rules::{BoxIndex, Color, ColorCount, Pattern, Reach, Rows, StripRules};

/// In the order that they are applied, since the later ones are checked against the ring and the colors.
const NAMES: [&str; 6] = ["ring", "colors", "locked", "reach", "goal", "sleep"];

/// The twists may be in any order.
pub fn read(reader: &Reader, rows: Rows, twists: &[&str]) -> Read<StripRules> {
    let mut twists: Vec<_> = twists
        .iter()
        .map(|twist| trim(twist))
        .map(|twist| twist.split_once('=').unwrap_or((twist, "")))
        .collect();
    twists.sort_by_key(|(name, _)| NAMES.iter().position(|known| name.trim().eq_ignore_ascii_case(known)));
    let (mut rules, mut previous) = (StripRules { rows, ..StripRules::PLAIN }, String::new());
    for (name, value) in twists {
        let [key, value] = [name, value].map(|text| trim(text).to_lowercase());
        let applied = if key == previous { Err(TwistError::Repeated) } else { apply(rules, &key, &value) };
        rules = applied.map_err(|error| reader.at(name.trim(), Fault::Twist(error)))?;
        previous = key;
    }
    Ok(rules)
}

fn apply(rules: StripRules, name: &str, value: &str) -> Result<StripRules, TwistError> {
    let boxes = rules.rows.boxes();
    Ok(match name {
        "ring" if value.is_empty() => rules.with_ring(),
        "ring" => return Err(TwistError::TakesNoValue),
        "colors" => {
            let colors = value.parse().ok().and_then(ColorCount::new);
            rules.with_colors(
                colors.filter(|&colors| colors <= StripRules::MOST_COLORS).ok_or(TwistError::Colors)?,
            )
        }
        "locked" => {
            let on_board =
                |number: &str| number.trim().parse::<BoxIndex>().ok().filter(|at| at.index() < boxes);
            let locked = value.split(',').map(on_board).collect::<Option<_>>();
            StripRules { locked: locked.ok_or(TwistError::Locked { boxes })?, ..rules }
        }
        "reach" | "sleep" if rules.rows == Rows::Two => return Err(TwistError::NeedsOneRow),
        "reach" => {
            let rules = StripRules { reach: reach(value).ok_or(TwistError::Reach)?, ..rules };
            let is_short =
                |&at: &BoxIndex| rules.reach_of(at) == Reach::Juggler && rules.beside(at).count() < 2;
            rules.boxes().find(is_short).map_or(Ok(rules), |at| Err(TwistError::JugglerAtAnEnd { at }))?
        }
        "sleep" => {
            let color = value.parse().ok().and_then(|digit| color(&rules, digit));
            let error = TwistError::Sleep { highest: rules.colors.get() - 1 };
            StripRules { sleep: Some(color.ok_or(error)?), ..rules }
        }
        "goal" => {
            let error = TwistError::Goal { boxes, highest: rules.colors.get() - 1 };
            StripRules { goal: Some(goal(&rules, value).ok_or(error)?), ..rules }
        }
        _ => return Err(TwistError::Unknown),
    })
}

fn reach(letters: &str) -> Option<[Reach; Rows::One.width()]> {
    let known = |letter| Reach::ALL.into_iter().find(|reach| reach.letter() == letter);
    letters.chars().map(known).collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn goal(rules: &StripRules, digits: &str) -> Option<Pattern> {
    let rows: Vec<_> = digits.split('/').collect();
    let fits = rows.len() == rules.rows.count() && rows.iter().all(|row| row.len() == rules.rows.width());
    rows.concat().chars().map(|digit| color(rules, digit)).collect::<Option<_>>().filter(|_| fits)
}

fn color(rules: &StripRules, digit: char) -> Option<Color> {
    rules.colors.iter().find(|color| color.digit() == digit)
}
