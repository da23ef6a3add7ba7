//! The help. A sentence under a picture has room for three lines of 23 characters.

use std::fmt::Display;

use super::Text;
use crate::game::Mode;
use crate::rules::{BoxSet, Rows, StripRules};

formatted! {
    rules_tab() = "Rules";
    mode_tab() = "This mode";
    keys_tab() = "Keys";
    gamepad_tab() = "Gamepad";

    help_click() = "A click shifts a box and its neighbors to their next color";
    help_order() = "The colors always come in this order, round and round";
    help_goal(has_pattern: bool) =
        "{}", if has_pattern { "Make the boxes show this pattern" } else { "Make all boxes one color. Any color will do" };
    help_strip_par() = "Par is the fewest clicks that solve this strip";
    help_hints() = "A win with hints earns one star, and sets no record";
    help_stars() = "Each board can earn up to three stars";

    help_groups(least: usize) = "Remove {least} or more joined squares. The squares above them fall";
    help_columns() = "Where a column is empty, those to its right slide left";
    help_clear() = "Leave no square to win. Never leave a color too few for a group";
    help_score() = "Large groups score far more. A clear adds 1000 points";
    help_grid_par() = "Par is the score of a good clear that the dealer has found";
    par_is(par: impl Display) = "Par {par}";
    no_par() = "No par";

    about_mode(mode: Mode) = "{}", match mode {
        Mode::Strip => "One random strip after another. Solve them at par to build a streak. To learn how, try the Journey.",
        Mode::Journey => "Sixty levels in six worlds. A win opens the next level, and the map starts any that is open.",
        Mode::Grid => "A run of eleven boards, from 5x5 to 25x25. When no group is left, the next one comes. \
                       From 13x13 up, scroll the lens by wheel, drag or cursor, or point at the small board. \
                       If you lose, Review shows where.",
        Mode::Wide => "A run of six boards of three colors, from 21x3 to 56x8. When no group is left, the next one \
                       comes. Empty a column, and all to its right slide shut. If you lose, Review shows where.",
        Mode::Daily => "Three strips and a grid a day, the same for everyone. Your first finish of each counts. \
                        Finish all four to keep your streak.",
        Mode::Custom => "One board of your own width, height, colors and least group. It sets no records. \
                         Reset deals another like it.",
    };
}

pub fn strip_marks() -> [Text; 3] {
    ["Any win", "Up to 3 over par", "At par"].map(|mark| super::plain(mark.to_owned()))
}

pub fn grid_marks(near_miss: usize) -> [Text; 3] {
    [format!("{near_miss} or fewer left"), "A clear".to_owned(), "A clear at par".to_owned()]
        .map(super::plain)
}

/// A line for each twist of `rules`.
pub fn twists(rules: &StripRules) -> Vec<Text> {
    let twists = [
        (rules.goal.is_some(), "Goal: each box must get the color in its corner."),
        (rules.rows == Rows::Two, "Two rows: a click also shifts the box above or below."),
        (rules.ring, "Ring: the two ends of a row are neighbors."),
        (rules.locked != BoxSet::EMPTY, "Lock: only its neighbors can shift that box."),
        (rules.has_reach(), "Arrows: what a click reaches. Two arrows skip a box."),
    ];
    twists
        .into_iter()
        .filter(|(applies, _)| *applies)
        .map(|(_, line)| super::plain(line.to_owned()))
        .collect()
}
