//! The help's tab on the twists, which shows each at work.

use crate::app::action::Choice;
use crate::app::layout::*;
use crate::app::scene::{Icon, Ink, Style};
use crate::app::strip::{Example, boxes};
use crate::app::{Action, labels};
use crate::rules::Twist;

pub fn tab<'a>(chosen: Twist) -> Node<'a> {
    let choice = |twist| option(labels::twist(twist), Action::Choose(Choice::Twist(twist)), twist == chosen);
    let Some(Example { strip, click }) = Example::of(Some(chosen)) else { return space() };
    let before = drawing(move |scene, area| boxes::draw_still(scene, strip, area, Some(click)));
    let after =
        drawing(move |scene, area| boxes::draw_still(scene, strip.after(click).unwrap_or(strip), area, None));
    let about = label(labels::about_twist(chosen, strip.rules()), Style::body(Ink::Paper));
    let example = row(SMALL, [before.grow(), icon(Icon::Right, 3, Ink::Mist), after.grow()]);
    column(SMALL, [even_row(SMALL, Twist::ALL.map(choice)), example.grow(), about.padded(0, TINY)])
}
