//! Layout by rows and columns of things that know their size.
//!
//! A layer describes what it shows as a [`Node`], and places that in the room that it has. Across a row
//! or a column each child fills it. Along it each gets the length that it needs, and those that
//! [grow](Node::grow) share the rest. If none does, they stand together in the middle.

mod parts;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

pub use parts::*;

use super::context::Context;
use super::scene::{Ink, SceneBuilder, Style, Widget};
use super::{Action, Area};
use crate::text::Text;

/// The spacings, for gaps and for padding.
pub const TINY: i32 = 2;
pub const SMALL: i32 = 6;
pub const LARGE: i32 = 12;

type Paint<'a> = Box<dyn FnOnce(&mut SceneBuilder, Area) + 'a>;

#[derive(Default)]
pub struct Node<'a> {
    content: Content<'a>,
    width: Option<i32>,
    height: Option<i32>,
    /// The width and the height that it has even if its content needs less.
    least: (i32, i32),
    /// At each side, and above and below.
    padding: (i32, i32),
    grows: bool,
    /// It is a button that gives this.
    action: Option<Action>,
    is_disabled: bool,
    /// Drawn over its whole area, behind its content.
    grounds: Vec<Paint<'a>>,
}

#[derive(Default)]
enum Content<'a> {
    #[default]
    Nothing,
    /// With its words in the player's language, once they are needed.
    Label(Text, Style, OnceCell<String>),
    /// With the gap between the children.
    Row(i32, Vec<Node<'a>>),
    Column(i32, Vec<Node<'a>>),
}

/// Nothing, which takes whatever room is left.
pub fn space<'a>() -> Node<'a> {
    Node::default().grow()
}

/// It is as wide as its longest line, and wraps if it gets less.
pub fn label<'a>(text: Text, style: Style) -> Node<'a> {
    Node { content: Content::Label(text, style, OnceCell::new()), ..Node::default() }
}

pub fn row<'a>(gap: i32, children: impl IntoIterator<Item = impl Into<Option<Node<'a>>>>) -> Node<'a> {
    Node {
        content: Content::Row(gap, children.into_iter().filter_map(Into::into).collect()),
        ..Node::default()
    }
}

pub fn column<'a>(gap: i32, children: impl IntoIterator<Item = impl Into<Option<Node<'a>>>>) -> Node<'a> {
    Node {
        content: Content::Column(gap, children.into_iter().filter_map(Into::into).collect()),
        ..Node::default()
    }
}

/// A drawing that takes whatever area it gets.
pub fn drawing<'a>(paint: impl FnOnce(&mut SceneBuilder, Area) + 'a) -> Node<'a> {
    Node::default().behind(paint)
}

impl<'a> Node<'a> {
    pub fn grow(self) -> Self {
        Self { grows: true, ..self }
    }

    pub fn width(self, width: i32) -> Self {
        Self { width: Some(width), ..self }
    }

    pub fn height(self, height: i32) -> Self {
        Self { height: Some(height), ..self }
    }

    pub fn at_least_wide(self, width: i32) -> Self {
        Self { least: (width, self.least.1), ..self }
    }

    pub fn at_least_high(self, height: i32) -> Self {
        Self { least: (self.least.0, height), ..self }
    }

    pub fn padded(self, sides: i32, above_and_below: i32) -> Self {
        Self { padding: (sides, above_and_below), ..self }
    }

    pub fn widened(self, sides: i32) -> Self {
        let above_and_below = self.padding.1;
        self.padded(sides, above_and_below)
    }

    /// Makes it a button. Its text fades while the action cannot be carried out.
    pub fn gives(self, action: Action) -> Self {
        Self { action: Some(action), ..self }
    }

    /// For a button of a page's own, which the page knows to do nothing now.
    pub fn disabled_if(self, is_disabled: bool) -> Self {
        Self { is_disabled, ..self }
    }

    /// Lets `paint` draw over its whole area, before its content is drawn.
    pub fn behind(mut self, paint: impl FnOnce(&mut SceneBuilder, Area) + 'a) -> Self {
        self.grounds.push(Box::new(paint));
        self
    }

    pub fn on(self, ink: Ink) -> Self {
        self.behind(move |scene, area| scene.fill(area, ink))
    }

    pub fn needed_width(&self, context: &Context) -> i32 {
        let width = |child: &Self| child.needed_width(context);
        let content = || match &self.content {
            Content::Nothing => 0,
            Content::Label(text, style, words) => words
                .get_or_init(|| context.say(text))
                .lines()
                .map(|line| style.width(line))
                .max()
                .unwrap_or(0),
            Content::Row(gap, children) => total(*gap, children.iter().map(width)),
            Content::Column(_, children) => children.iter().map(width).max().unwrap_or(0),
        };
        self.width.unwrap_or_else(|| content() + 2 * self.padding.0).max(self.least.0)
    }

    pub fn needed_height(&self, width: i32, context: &Context) -> i32 {
        let width = width - 2 * self.padding.0;
        let content = || match &self.content {
            Content::Nothing => 0,
            Content::Label(text, style, words) => {
                style.height(style.wrap(words.get_or_init(|| context.say(text)), width).len().max(1))
            }
            Content::Row(gap, children) => {
                let widths = share(width, *gap, children, |child| child.needed_width(context));
                children
                    .iter()
                    .zip(widths)
                    .map(|(child, (_, width))| child.needed_height(width, context))
                    .max()
                    .unwrap_or(0)
            }
            Content::Column(gap, children) => {
                total(*gap, children.iter().map(|child| child.needed_height(width, context)))
            }
        };
        self.height.unwrap_or_else(|| content() + 2 * self.padding.1).max(self.least.1)
    }

    pub fn place(self, scene: &mut SceneBuilder, area: Area) {
        self.draw(scene, area, false);
    }

    fn draw(self, scene: &mut SceneBuilder, area: Area, is_faded: bool) {
        let context = scene.context;
        let is_faded =
            self.action.map_or(is_faded, |action| self.is_disabled || context.check(action).is_err());
        self.action.into_iter().for_each(|action| scene.button(action, area, !is_faded));
        self.grounds.into_iter().for_each(|paint| paint(scene, area));
        let inner = area.centered(area.width - 2 * self.padding.0, area.height - 2 * self.padding.1);
        match self.content {
            Content::Nothing => {}
            Content::Label(text, style, words) => {
                let text = words.into_inner().unwrap_or_else(|| context.say(&text));
                scene.add(Widget::Label {
                    area: inner,
                    text,
                    style: if is_faded { Style { ink: Ink::Faded, ..style } } else { style },
                });
            }
            Content::Row(gap, children) => {
                let spans = share(inner.width, gap, &children, |child| child.needed_width(context));
                children
                    .into_iter()
                    .zip(spans)
                    .for_each(|(child, (x, width))| child.draw(scene, inner.column(x, width), is_faded));
            }
            Content::Column(gap, children) => {
                let spans =
                    share(inner.height, gap, &children, |child| child.needed_height(inner.width, context));
                children
                    .into_iter()
                    .zip(spans)
                    .for_each(|(child, (y, height))| child.draw(scene, inner.row(y, height), is_faded));
            }
        }
    }
}

fn total(gap: i32, lengths: impl Iterator<Item = i32>) -> i32 {
    lengths.reduce(|sum, length| sum + gap + length).unwrap_or(0)
}

/// Where each child starts along a line, and how long it is. Those that grow become as equal as what
/// they need allows. If the room is too short the longest of them give way, or else the longest of all.
fn share(room: i32, gap: i32, children: &[Node], needed: impl Fn(&Node) -> i32) -> Vec<(i32, i32)> {
    let mut lengths: Vec<_> = children.iter().map(needed).collect();
    let spare = room - total(gap, lengths.iter().copied());
    let mut flexible: Vec<_> = (0..children.len()).filter(|&index| children[index].grows).collect();
    if spare + flexible.iter().map(|&index| lengths[index]).sum::<i32>() < 0 {
        flexible = (0..children.len()).collect();
    }
    flexible.sort_by_key(|&index| if spare < 0 { lengths[index] } else { -lengths[index] });
    let mut left = (spare + flexible.iter().map(|&index| lengths[index]).sum::<i32>()).max(0);
    for (count, index) in (1..=flexible.len() as i32).rev().zip(flexible) {
        lengths[index] =
            if spare < 0 { lengths[index].min(left / count) } else { lengths[index].max(left / count) };
        left -= lengths[index];
    }
    let mut next = (room - total(gap, lengths.iter().copied())) / 2;
    let span = |length| {
        next += length + gap;
        (next - length - gap, length)
    };
    lengths.into_iter().map(span).collect()
}
