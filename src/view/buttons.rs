//! Buttons, each with its label and its key.

use super::painter::Painter;
use super::palette::{BUTTON, BUTTON_LIT, FADED, GOLD, MIST, PANEL, PAPER};
use super::text::{Align, Style};
use crate::app::{App, Area, Button, Command};

pub fn draw(painter: &mut Painter, app: &App) {
    // In an overlay the pointer moves the focus itself, and one light is enough.
    let (hovered, focused) = (app.hovered().filter(|_| app.overlay().is_none()), app.focused());
    for Button { area, command } in app.buttons() {
        let has_focus = focused == Some(command);
        let (face, label_ink, key_ink) =
            match (app.is_enabled(command), has_focus || hovered == Some(command)) {
                (false, _) => (PANEL, FADED, FADED),
                (true, false) => (BUTTON, PAPER, MIST),
                (true, true) => (BUTTON_LIT, GOLD, PAPER),
            };
        painter.block(area, 2, face);
        if has_focus {
            painter.border(area, 2, GOLD);
        }
        // Enter presses the button in focus, so it names Next only while Next has the focus.
        let key = match focused {
            Some(_) if command == Command::Next && !has_focus => "",
            _ => command.shortcut(app.device()),
        };
        let row = |down| Area::around(area.center(), area.width, 16).moved(0, down);
        painter.line(
            app.label(command),
            row(if key.is_empty() { 0 } else { -7 }),
            Align::Center,
            Style::body(label_ink),
        );
        painter.line(key, row(12), Align::Center, Style::small(key_ink));
    }
}
