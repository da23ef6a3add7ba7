//! The tags along the lower edge of a strip that fills the window. None is a button, so every click goes
//! through to its box.

use crate::app::context::Context;
use crate::app::controls::names;
use crate::app::geometry::SAFE;
use crate::app::layout::*;
use crate::app::messages::Messages;
use crate::app::scene::{Ink, SceneBuilder, Style};
use crate::app::{Action, Area, Device, WINDOW};
use crate::text::{self, Text};

const STYLE: Style = Style::body(Ink::Paper);
const ROW: Area = SAFE.row(170, 28);
const PADDING: i32 = LARGE - TINY;
/// The faces keep at least this much of the window's height.
const LEAST_FOR_FACES: i32 = 60;

pub struct Tags {
    status: Text,
    menu: Text,
    messages: Messages,
    /// Of the message, if there is one: between the other two, or if it is too long for that, above them.
    message_area: Option<Area>,
}

impl Tags {
    pub fn new(messages: Messages, context: &Context) -> Self {
        let (par, moves) = (&context.session.deal().par, context.session.history().standing().moves);
        let status = text::strip_status(moves, par.as_ref().map_or(0, |par| par.moves()));
        let menu = way_to_the_menu(context);
        let [left, right] = [&status, &menu].map(|tag| width(tag, context) + SMALL);
        let message_area = messages.foremost(None, context).map(|message| {
            let (between, needed) =
                (ROW.column(left, ROW.width - left - right), width(&message.text, context));
            let words = context.say(&message.text);
            if needed <= between.width && words.lines().count() == 1 {
                return between.centered(needed, ROW.height);
            }
            let lines = STYLE.wrap(&words, ROW.width - 2 * PADDING).len();
            let height = (STYLE.height(lines) + 2 * SMALL).min(ROW.y - LEAST_FOR_FACES);
            ROW.row(-height, height).centered(needed.min(ROW.width), height)
        });
        Self { status, menu, messages, message_area }
    }

    /// The faces duck out of the way of a long message.
    pub fn room_for_faces(&self) -> Area {
        let above_the_row = self.message_area.filter(|area| area.y < ROW.y);
        WINDOW.row(0, above_the_row.map_or(ROW.center().y, |area| area.y))
    }

    pub fn draw(self, scene: &mut SceneBuilder) {
        row(0, [tag(label(self.status, STYLE)), space(), tag(label(self.menu, STYLE))]).place(scene, ROW);
        if let Some(area) = self.message_area {
            tag(column(0, [self.messages.node(1).grow()])).place(scene, area);
        }
    }
}

fn tag(content: Node) -> Node {
    content.padded(PADDING, SMALL).behind(|scene, area| scene.panel(area, Ink::Night, Ink::Lit))
}

fn width(text: &Text, context: &Context) -> i32 {
    tag(label(text.clone(), STYLE)).needed_width(context)
}

fn way_to_the_menu(context: &Context) -> Text {
    match names::shortcut(Action::Menu, context.device, context.keyboard) {
        _ if context.device == Device::Mouse => text::menu_by_mouse(),
        Some(key) => text::menu_by_key(key),
        None => text::menu_by_touch(),
    }
}
