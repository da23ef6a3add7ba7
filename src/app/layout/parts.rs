//! The parts that screens and pages are put together from.

use std::time::Duration;

use super::{LARGE, Node, SMALL, TINY, column, drawing, label, row, space};
use crate::app::context::Context;
use crate::app::controls::names;
use crate::app::pending::PAUSE;
use crate::app::scene::{ICON_SIDE, Icon, Ink, SceneBuilder, Style};
use crate::app::{Action, Area, labels};
use crate::game::Stars;
use crate::text::{self, Text};

/// A button's text is this far from its top and bottom.
const BUTTON_PADDING: i32 = 7;
pub const BUTTON_HEIGHT: i32 = 30;
const ICON_BUTTON_WIDTH: i32 = 36;
const BUTTON_ICON_SIDE: i32 = 22;

/// A drawing of this size, in the middle of whatever area it gets.
pub fn picture<'a>(width: i32, height: i32, paint: impl FnOnce(&mut SceneBuilder, Area) + 'a) -> Node<'a> {
    drawing(move |scene, area| paint(scene, area.centered(width, height).within(area)))
        .width(width)
        .height(height)
}

/// At so many times its smallest size.
pub fn icon<'a>(icon: Icon, scale: i32, ink: Ink) -> Node<'a> {
    picture(ICON_SIDE * scale, ICON_SIDE * scale, move |scene, area| scene.icon(icon, area, ink))
}

/// An icon of the size that stands on buttons.
pub fn button_icon<'a>(icon: Icon, ink: Ink) -> Node<'a> {
    picture(BUTTON_ICON_SIDE, BUTTON_ICON_SIDE, move |scene, area| scene.icon(icon, area, ink))
}

/// Three stars, of which those not earned are dark.
pub fn stars<'a>(earned: Stars, scale: i32) -> Node<'a> {
    let star = |count| icon(Icon::Star, scale, if count <= earned.count() { Ink::Gold } else { Ink::Night });
    row(scale, [1, 2, 3].map(star))
}

/// A number in `style`, or in the largest smaller type in which it is no wider than `width`.
pub fn figure<'a>(text: Text, style: Style, width: i32, context: &Context) -> Node<'a> {
    let fitting = width / Style { scale: 1, ..style }.width(&context.say(&text)).max(1);
    label(text, Style { scale: fitting.min(style.scale).max(Style::body(style.ink).scale), ..style })
}

/// A row that all its children share.
pub fn even_row<'a>(gap: i32, children: impl IntoIterator<Item = Node<'a>>) -> Node<'a> {
    row(gap, children.into_iter().map(Node::grow))
}

/// Cells of one size, so many to a row.
pub fn table<'a>(columns: usize, gap: i32, cells: impl IntoIterator<Item = Node<'a>>) -> Node<'a> {
    let mut cells = cells.into_iter().peekable();
    let next_row = || {
        cells.peek()?;
        Some(even_row(gap, (0..columns).map(|_| cells.next().unwrap_or_else(space).width(0))).grow())
    };
    column(gap, std::iter::from_fn(next_row))
}

/// A line between two things in a row.
pub fn divider<'a>() -> Node<'a> {
    Node::default().width(TINY).on(Ink::Faded)
}

pub fn panel(content: Node) -> Node {
    content.padded(LARGE, SMALL + TINY).behind(|scene, area| scene.panel(area, Ink::Panel, Ink::Button))
}

/// On scenery that is turned down behind it.
pub fn shaded(content: Node) -> Node {
    content.padded(SMALL + TINY, SMALL).behind(|scene, area| scene.shade(area))
}

/// A name at the left, and its value at the right.
pub fn entry<'a>((name, value): (Text, Text)) -> Node<'a> {
    row(
        SMALL + TINY,
        [label(name, Style::body(Ink::Mist).left()).grow(), label(value, Style::body(Ink::Paper).right())],
    )
}

pub fn button<'a>(action: Action, context: &Context) -> Node<'a> {
    named_button(labels::label(action, context), action)
}

pub fn named_button<'a>(name: Text, action: Action) -> Node<'a> {
    label(name, Style::body(Ink::Paper)).padded(SMALL, BUTTON_PADDING).gives(action)
}

/// A button with an icon, or with words if its action has none. Pointing at an icon shows its name.
pub fn small_button<'a>(action: Action, context: &Context) -> Node<'a> {
    let Some(icon) = labels::icon(action) else { return button(action, context) };
    let ink = if context.check(action).is_ok() { Ink::Paper } else { Ink::Faded };
    let paint = move |scene: &mut SceneBuilder, area: Area| {
        scene.icon(icon, area.centered(BUTTON_ICON_SIDE, BUTTON_ICON_SIDE), ink);
        if scene.is_pointed_at(area) || scene.pointed_icon.is_none() && scene.focus == Some(action) {
            scene.pointed_icon = Some(action);
        }
    };
    drawing(paint).width(ICON_BUTTON_WIDTH).height(BUTTON_HEIGHT).gives(action)
}

/// A taller button, which also names its key.
pub fn keyed_button<'a>(action: Action, context: &Context) -> Node<'a> {
    let name = label(labels::label(action, context), Style::body(Ink::Paper));
    let key = names::shortcut(action, context.device, context.keyboard)
        .map(|key| label(key, Style::body(Ink::Mist)));
    column(SMALL, [Some(name), key]).padded(SMALL, BUTTON_PADDING).gives(action)
}

/// One of several buttons, of which one is chosen.
pub fn option<'a>(name: Text, action: Action, is_chosen: bool) -> Node<'a> {
    let ink = if is_chosen { Ink::Night } else { Ink::Paper };
    let mark = move |scene: &mut SceneBuilder, area: Area| {
        if is_chosen {
            scene.fill(area.inset(4), Ink::Mist);
        }
    };
    label(name, Style::body(ink)).padded(SMALL + TINY, BUTTON_PADDING).gives(action).behind(mark)
}

/// A bar that is filled from the left, by a part from 0 to 1.
pub fn bar<'a>(filled: f32, ink: Ink) -> Node<'a> {
    drawing(move |scene, area| {
        let track = area.centered(area.width, LARGE + SMALL);
        let inside = track.inset(2 * TINY);
        scene.panel(track, Ink::Night, Ink::Lit);
        scene.fill(inside.column(0, (inside.width as f32 * filled.clamp(0.0, 1.0)) as i32), ink);
    })
}

/// What comes next and in how many seconds, beside a bar that runs out.
pub fn countdown<'a>(context: &Context) -> Option<Node<'a>> {
    let left = context.pending.countdown_left(context.now)?;
    let (seconds, is_smooth) = (left.as_millis().div_ceil(1000) as u64, !context.options().reduced_motion);
    let shown = if is_smooth { left } else { Duration::from_secs(seconds) };
    let bar = bar(shown.div_duration_f32(PAUSE), Ink::Mist).behind(move |scene, _| {
        scene
            .wake_at(scene.context.now + left.saturating_sub(Duration::from_secs(seconds.saturating_sub(1))));
        if is_smooth {
            scene.keep_moving();
        }
    });
    let next = context.session.next_level().and_then(|next| next.as_grid());
    let words = next.map_or(text::results_in(seconds), |next| text::next_board_in(next.shape, seconds));
    Some(row(LARGE, [label(words, Style::body(Ink::Mist)), bar.grow()]))
}
