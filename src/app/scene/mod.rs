//! What the window shows, as a list of widgets and buttons. It serves both drawing and clicks.

mod character;
mod drawings;
mod motion;
mod style;
mod widget;

pub use character::{CHARACTER_SIDE, Character, Mood};
pub use drawings::SCENERY_PIXEL;
pub use style::{Align, GLYPH_SIDE, Style};
pub use widget::{BoardMotion, ICON_SIDE, Icon, Ink, Progress, WAVE_COMES, Widget};

use super::action::{Choice, Side};
use super::context::Context;
use super::messages::Messages;
pub use super::time::stage;
use super::{Action, Area, Lattice, Moment, Point};
use crate::rules::{Color, Grid};
use crate::text::Text;

/// A finger may miss a button by this much. That makes the smallest one 47 points high on a phone that is held
/// sideways.
const FINGER_REACH: i32 = 24;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    /// From the back to the front.
    pub widgets: Vec<Widget>,
    pub high_contrast: bool,
    /// Whether it changes by itself, and so needs frames.
    pub is_moving: bool,
    /// When an update is due even if nothing else happens.
    pub wake: Option<Moment>,
    /// The notice, hint or caption that it shows, for a screen reader.
    pub message: Option<Text>,
    pub(super) controls: Vec<Control>,
    /// More places that can be clicked for the action of a control.
    extensions: Vec<Control>,
    sliders: Vec<Slider>,
}

/// A place that can be clicked or have the focus.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Control {
    pub area: Area,
    pub action: Action,
}

/// A track whose points stand for the values from 1 to `most`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slider {
    pub area: Area,
    pub side: Side,
    pub most: u8,
}

impl Scene {
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.widgets.iter().filter_map(|widget| match widget {
            Widget::Label { text, .. } => Some(text.as_str()),
            _ => None,
        })
    }

    /// What it does to press at `start` and drag `to` a point, if there is a slider there.
    pub(super) fn slide(&self, start: Point, to: Point) -> Option<Action> {
        let Slider { area, side, most } = *self.sliders.iter().find(|slider| slider.area.contains(start))?;
        let value = 1 + (to.x.clamp(area.x, area.right() - 1) - area.x) * i32::from(most) / area.width;
        Some(Action::Choose(Choice::SlideTo(side, value as u8)))
    }

    pub(super) fn action_at(&self, point: Point) -> Option<Action> {
        self.controls
            .iter()
            .chain(&self.extensions)
            .find(|control| control.area.contains(point))
            .map(|control| control.action)
    }

    /// Where a finger at `point` has aimed: at the nearest button, unless a board, a box or a slider is nearer.
    pub(super) fn aimed_at(&self, point: Point) -> Point {
        let boards = self.widgets.iter().filter_map(|widget| match widget {
            Widget::Board { lattice, .. } => Some(lattice.area),
            Widget::Character(character) => Some(character.body),
            _ => None,
        });
        let others = boards.chain(self.sliders.iter().map(|slider| slider.area)).map(|area| (area, false));
        let buttons = self.controls.iter().chain(&self.extensions).map(|control| (control.area, true));
        let near = others.chain(buttons).map(|(area, is_button)| (area.nearest(point), is_button));
        near.filter(|(at, _)| point.is_within(FINGER_REACH, *at))
            .min_by_key(|(at, _)| (at.x - point.x).pow(2) + (at.y - point.y).pow(2))
            .filter(|&(_, is_button)| is_button)
            .map_or(point, |(at, _)| at)
    }

    pub(super) fn area_of(&self, action: Action) -> Option<Area> {
        self.controls.iter().find(|control| control.action == action).map(|control| control.area)
    }
}

pub struct SceneBuilder<'a> {
    pub context: &'a Context,
    /// The button that Enter presses.
    pub focus: Option<Action>,
    /// What the layer has to say, and where. That is drawn last.
    pub messages: Option<(Messages, Area)>,
    /// The button with an icon that is pointed at or has the focus.
    pub pointed_icon: Option<Action>,
    scene: Scene,
}

impl<'a> SceneBuilder<'a> {
    pub fn new(context: &'a Context, focus: Option<Action>) -> Self {
        let scene = Scene { high_contrast: context.options().high_contrast, ..Scene::default() };
        Self { context, focus, messages: None, pointed_icon: None, scene }
    }

    pub fn finish(self) -> Scene {
        self.scene
    }

    pub fn add(&mut self, widget: Widget) {
        self.scene.widgets.push(widget);
    }

    pub fn fill(&mut self, area: Area, ink: Ink) {
        self.add(Widget::Fill { area, ink });
    }

    pub fn panel(&mut self, area: Area, ink: Ink, edge: Ink) {
        self.add(Widget::Panel { area, ink, edge });
    }

    /// A line along the inside of `area`.
    pub fn border(&mut self, area: Area, thickness: i32, ink: Ink) {
        area.edges(thickness).into_iter().for_each(|edge| self.fill(edge, ink));
    }

    pub fn label(&mut self, text: Text, area: Area, style: Style) {
        self.add(Widget::Label { area, text: self.context.say(&text), style });
    }

    pub fn announce(&mut self, message: &Text) {
        self.scene.message = Some(message.clone());
    }

    pub fn icon(&mut self, icon: Icon, area: Area, ink: Ink) {
        self.add(Widget::Icon { area, icon, ink });
    }

    pub fn tile(&mut self, color: Color, area: Area) {
        self.add(Widget::Tile { area, color });
    }

    /// A whole board at rest, as large as fits in `room`.
    pub fn board(&mut self, grid: &Grid, room: Area) -> Lattice {
        let lattice = Lattice::fit(grid.shape(), room);
        self.add(Widget::Board { lattice, grid: grid.clone(), motion: None });
        lattice
    }

    /// Makes `area` give `action`, and returns whether it is pointed at or has the focus.
    pub fn control(&mut self, area: Area, action: Action) -> bool {
        self.scene.controls.push(Control { area, action });
        self.focus == Some(action) || self.is_pointed_at(area)
    }

    /// Lets a click in `area` count for the control of `action` too.
    pub fn extend_control(&mut self, area: Area, action: Action) {
        self.scene.extensions.push(Control { area, action });
    }

    pub fn is_pointed_at(&self, area: Area) -> bool {
        self.context.hover().is_some_and(|point| area.contains(point))
    }

    pub fn slider(&mut self, slider: Slider) {
        self.scene.sliders.push(slider);
    }
}
