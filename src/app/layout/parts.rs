//! The parts that screens and pages are put together from.

use super::{LARGE, Node, SMALL, TINY, column, drawing, label, row, space};
use crate::app::context::Context;
use crate::app::scene::{ICON_SIDE, Icon, Ink, SceneBuilder, Style};
use crate::app::{Action, Area, labels};
use crate::game::{Notice, Stars};
use crate::text::Text;

/// A button's text is this far from its top and bottom.
const BUTTON_PADDING: i32 = 7;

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

/// Three stars, of which those not earned are dark.
pub fn stars<'a>(earned: Stars, scale: i32) -> Node<'a> {
    let star = |count| icon(Icon::Star, scale, if count <= earned.count() { Ink::Gold } else { Ink::Button });
    row(scale, [1, 2, 3].map(star))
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

pub fn panel(content: Node) -> Node {
    content.padded(LARGE, SMALL).on(Ink::Panel)
}

/// A name at the left, and its value at the right.
pub fn entry<'a>((name, value): (Text, Text)) -> Node<'a> {
    row(
        SMALL,
        [label(name, Style::body(Ink::Mist).left()).grow(), label(value, Style::body(Ink::Paper).right())],
    )
}

pub fn message<'a>(notice: Notice) -> Node<'a> {
    label(notice.text, Style::body(notice.tone.into())).padded(SMALL, 0).on(Ink::Panel)
}

pub fn button<'a>(action: Action, context: &Context) -> Node<'a> {
    named_button(labels::label(action, context), action)
}

pub fn named_button<'a>(name: Text, action: Action) -> Node<'a> {
    label(name, Style::body(Ink::Paper)).padded(TINY, BUTTON_PADDING).gives(action)
}

/// A taller button, which also names its key.
pub fn keyed_button<'a>(action: Action, context: &Context) -> Node<'a> {
    button_with_note(labels::label(action, context), labels::shortcut(action, context.device), action)
}

pub fn button_with_note<'a>(name: Text, note: Option<Text>, action: Action) -> Node<'a> {
    let lines =
        [Some(label(name, Style::body(Ink::Paper))), note.map(|note| label(note, Style::small(Ink::Mist)))];
    column(SMALL, lines).padded(TINY, BUTTON_PADDING).gives(action)
}

/// One of several buttons, of which one is chosen.
pub fn option<'a>(name: Text, action: Action, is_chosen: bool) -> Node<'a> {
    let ink = if is_chosen { Ink::Night } else { Ink::Paper };
    let mark = move |scene: &mut SceneBuilder, area: Area| {
        if is_chosen {
            scene.fill(area.inset(3), Ink::Mist);
        }
    };
    label(name, Style::body(ink)).padded(SMALL, BUTTON_PADDING).gives(action).behind(mark)
}
