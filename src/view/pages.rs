//! The pages that open over the game: help and records.

use super::painter::Painter;
use super::palette::{EMPTY, FADED, GOLD, MIST, PANEL, PAPER, WHITE};
use super::text::{Align, Style};
use crate::app::layout::PAGE;
use crate::app::{App, Area, Command, Device, Direction, Page};
use crate::game::{Level, Records, Setting};
use crate::rules::{BoxIndex, Color};

const GAP: i32 = 12;

pub fn draw(painter: &mut Painter, app: &App, page: Page) {
    match page {
        Page::Rules => draw_rules(painter),
        Page::Keys => draw_controls(painter, "Keys", Device::Keyboard),
        Page::Gamepad => draw_controls(painter, "Gamepad", Device::Gamepad),
        Page::Records => draw_records(painter, &app.records()),
    }
}

/// Draws a panel with a heading, and returns the room below that.
fn panel(painter: &mut Painter, area: Area, heading: &str) -> Area {
    let inside = area.inset(GAP);
    painter.fill(area, PANEL);
    painter.line(heading, Area { height: 16, ..inside }, Align::Left, Style::body(GOLD));
    Area { y: inside.y + 24, height: inside.height - 24, ..inside }
}

fn draw_rules(painter: &mut Painter) {
    let lessons = [
        (
            "Strip",
            "A click shifts a box and its neighbors to the next color. Make all seven one color.",
            ["0120120", "0201120"],
            "-xxx---",
            28,
        ),
        (
            "Grid",
            "Click a group of 3 or more to remove it. Squares fall, then slide left. Clear the board.",
            ["2013/3021/0033", ".13./221./333."],
            "-x--/-x--/xx--",
            22,
        ),
    ];
    for (index, (heading, text, [before, after], marked, side)) in (0..).zip(lessons) {
        let room = panel(painter, PAGE.part((index, 2), (0, 1), GAP), heading);
        let pictures = Area { y: room.y - 6, height: 72, ..room };
        let width = side * before.split('/').next().map_or(0, str::len) as i32;
        let picture = |toward| {
            Area::around(pictures.center(), width, side * before.split('/').count() as i32)
                .moved(toward * (width / 2 + 28), 0)
        };
        draw_example(painter, before, marked, picture(-1), side);
        painter.line("→", pictures, Align::Center, Style::body(PAPER));
        draw_example(painter, after, "", picture(1), side);
        painter.fitted(text, Area { y: pictures.bottom() + 6, height: 62, ..room }, Style::body(PAPER));
    }
}

/// A little board, in the rows of board text. An `x` in `marked` frames its cell.
fn draw_example(painter: &mut Painter, rows: &str, marked: &str, area: Area, side: i32) {
    let cells = |rows: &str| -> Vec<(char, Area)> {
        let place = |column, row| Area::new(area.x + column * side, area.y + row * side, side, side);
        (0..)
            .zip(rows.split('/'))
            .flat_map(|(row, text)| {
                (0..).zip(text.chars()).map(move |(column, char)| (char, place(column, row)))
            })
            .collect()
    };
    painter.fill(area, EMPTY);
    for (char, place) in cells(rows) {
        if let Some(color) = Color::ALL.into_iter().find(|color| color.digit() == char) {
            painter.tile(color, place);
        }
    }
    for (_, place) in cells(marked).into_iter().filter(|&(char, _)| char == 'x') {
        painter.border(place, 2, WHITE);
    }
}

fn draw_controls(painter: &mut Painter, heading: &str, device: Device) {
    let actions = [
        (Command::Move(Direction::Up), "Move"),
        (Command::Confirm, "Play"),
        (Command::Shift(BoxIndex::default()), "Strip box"),
        (Command::Hint, "Hint"),
        (Command::Back, "Undo, close"),
        (Command::Undo, "Undo"),
        (Command::Redo, "Redo"),
        (Command::Retry, "Retry"),
        (Command::Reset, "New deal"),
        (Command::Switch, "Strip/Grid"),
        (Command::Menu, "Menu"),
        (Command::Open(Page::Rules), "Help"),
        (Command::Toggle(Setting::Sound), "Sound"),
        (Command::Copy, "Copy"),
        (Command::Paste, "Paste"),
        (Command::Exit, "Exit"),
    ];
    let room = panel(painter, PAGE, heading);
    let bound = actions.into_iter().filter(|(command, _)| !command.shortcut(device).is_empty());
    let rows = (bound.clone().count() as i32 + 2) / 3;
    for (index, (command, action)) in (0..).zip(bound) {
        let place = room.part((index / rows, 3), (0, 1), 4 * GAP).part((0, 1), (index % rows, 5), 0);
        painter.entry(action, command.shortcut(device), place);
    }
    if device == Device::Gamepad {
        let note = "The left stick moves too. All else is in the menu.";
        painter.line(note, room.part((0, 1), (4, 5), 0), Align::Left, Style::body(MIST));
    }
}

fn draw_records(painter: &mut Painter, records: &Records) {
    let column = |x, width| Area { x: PAGE.x + x, width, ..PAGE };
    let row = |room: Area, index| room.part((0, 1), (index, 6), 0);

    let room = panel(painter, column(0, 216), "Strip");
    let strip = records.strip;
    let figures = [
        ("Solves", strip.solves),
        ("At par", strip.at_par),
        ("Streak", strip.streak),
        ("Longest", strip.best_streak),
    ];
    for (index, (label, figure)) in (0..).zip(figures) {
        painter.entry(label, figure, row(room, index));
    }

    let room = panel(painter, column(224, 568), "Grid: best score, clears");
    for (index, level) in (0..).zip(Level::all()) {
        let place = row(room.part((index / 6, 2), (0, 1), 3 * GAP), index % 6);
        let record = records.level(level);
        let best = if record.best.0 > 0 { record.best.to_string() } else { "-".to_owned() };
        painter.entry(&level.shape().to_string(), best, Area { width: place.width - 64, ..place });
        let ink = if record.clears > 0 { GOLD } else { FADED };
        painter.line(&record.clears.to_string(), place, Align::Right, Style::body(ink));
    }

    let room = panel(painter, column(800, 220), "Best runs");
    for (index, run) in (0..).zip(records.runs()) {
        painter.entry(&format!("{}/{}", run.cleared, Level::COUNT), run.total, row(room, index));
    }
    if records.runs().is_empty() {
        painter.line("None yet", row(room, 0), Align::Left, Style::body(FADED));
    }
}
