//! The parts that screens and pages are put together from.

use std::time::Duration;

use super::{LARGE, Node, SMALL, TINY, column, drawing, label, row, space};
use crate::app::context::Context;
use crate::app::pending::PAUSE;
use crate::app::scene::{ICON_SIDE, Icon, Ink, SceneBuilder, Style};
use crate::app::{Action, Area, labels};
use crate::game::{Command, Notice, Stars};
use crate::text::{self, Text};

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
    let pressed = if let Action::Game(Command::Next | Command::ShowResults) = action {
        Action::Confirm
    } else {
        action
    };
    button_with_note(labels::label(action, context), labels::shortcut(pressed, context.device), action)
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

/// What comes next and in how many seconds, beside a bar that runs out.
pub fn countdown<'a>(context: &Context) -> Option<Node<'a>> {
    let left = context.pending.countdown_left(context.now)?;
    let seconds = left.as_millis().div_ceil(1000) as u64;
    let bar = drawing(move |scene, area| {
        let is_smooth = !scene.context.options().reduced_motion;
        let (shown, track) =
            (if is_smooth { left } else { Duration::from_secs(seconds) }, area.centered(area.width, 8));
        scene.fill(track, Ink::Night);
        scene.fill(track.column(0, (track.width as f32 * shown.div_duration_f32(PAUSE)) as i32), Ink::Mist);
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
