//! The Grid screen: the board between its panels.

use std::cmp::Ordering;

use super::board;
use super::painter::Painter;
use super::palette::{self, ALERT, BUTTON, FADED, GOLD, MIST, NIGHT, PANEL, PAPER};
use super::text::{Align, Style};
use crate::app::layout::{Lattice, MESSAGE_PANEL, SCORE_PANEL, SIDE_PANEL, WINDOW};
use crate::app::{App, Area, Notice};
use crate::game::{Level, Timeline};
use crate::rules::{Color, Grid};

const MESSAGE: Area = MESSAGE_PANEL.inset(6);

pub fn draw(painter: &mut Painter, app: &App) {
    let grid = app.game().grid.board();
    let lattice = Lattice::board(grid.shape());
    painter.fill(WINDOW, NIGHT);
    board::draw(painter, app, lattice);
    if app.is_modal() {
        return;
    }
    for panel in [SCORE_PANEL, SIDE_PANEL, MESSAGE_PANEL] {
        painter.fill(panel, PANEL);
    }
    draw_scores(painter, app);
    let magnifier = Lattice::magnifier(grid.shape(), app.cursor().cell);
    if let Some(magnifier) = magnifier {
        board::draw(painter, app, magnifier);
    }
    draw_counts(painter, app, magnifier.is_some());
    draw_preview(painter, app, grid);
    board::draw_points(painter, app, lattice);
    let message = app.message();
    painter.fitted(&message.text, MESSAGE, Style::body(palette::ink(message.tone)));
}

/// A notice covers the message, or if it is long the panels, but never the board or a button.
pub fn draw_notice(painter: &mut Painter, notice: &Notice) {
    if Style::body(PAPER).fits(&notice.text, MESSAGE) {
        painter.notice_box(notice, MESSAGE_PANEL, MESSAGE.x - MESSAGE_PANEL.x);
    } else {
        let panels = Area { width: SIDE_PANEL.right() - SCORE_PANEL.x, ..SCORE_PANEL };
        painter.notice_box(notice, panels, 10);
    }
}

fn draw_scores(painter: &mut Painter, app: &App) {
    let history = &app.game().grid;
    let level = history.deal().level();
    let row = |y| Area::new(SCORE_PANEL.x + 16, SCORE_PANEL.y + y, SCORE_PANEL.width - 32, 16);
    let heading = level.map_or("Puzzle".to_owned(), |level| format!("Level {}", level.number()));
    painter.line(&heading, row(12), Align::Left, Style::body(GOLD));
    painter.line(&history.board().shape().to_string(), row(12), Align::Right, Style::body(MIST));
    if let Some(level) = level {
        for (index, other) in (0..).zip(Level::all()) {
            let color = match other.cmp(&level) {
                Ordering::Less => GOLD,
                Ordering::Equal => PAPER,
                Ordering::Greater => BUTTON,
            };
            painter.fill(Area { height: 8, ..row(38) }.part((index, Level::COUNT.into()), (0, 1), 6), color);
        }
    }
    let figures = [
        ("Score", Some(history.standing().score)),
        ("Par", history.deal().par.as_ref().map(|par| par.score)),
        ("Best", level.map(|level| app.records().level(level).best).filter(|best| best.0 > 0)),
        ("Run", app.game().run_so_far().map(|run| run.total)),
    ];
    for (index, (label, figure)) in (0..).zip(figures) {
        painter.entry(
            label,
            figure.map_or("-".to_owned(), |figure| figure.to_string()),
            row(58 + 26 * index),
        );
    }
    if history.marks().hinted {
        painter.line("With hints: no record", row(160), Align::Left, Style::small(MIST));
    }
}

/// How many squares each color has left. Too few for a group means that the board cannot be cleared.
fn draw_counts(painter: &mut Painter, app: &App, compact: bool) {
    let history = &app.game().grid;
    let colors: Vec<_> =
        Color::ALL.into_iter().filter(|&color| history.deal().board.count(color) > 0).collect();
    let places = (colors.len() as i32).max(4);
    for (index, &color) in (0..).zip(&colors) {
        let count = history.board().count(color);
        let ink = match count {
            0 => FADED,
            _ if count < history.board().shape().rule.least_group() => ALERT,
            _ => PAPER,
        };
        if compact {
            let place =
                Area::new(SIDE_PANEL.x + 9, SIDE_PANEL.y + 143, 186, 8).part((index, places), (0, 1), 0);
            let (swatch, indent) = if places > 4 { (4, 6) } else { (8, 12) };
            painter.fill(Area { width: swatch, ..place }, painter.palette.face(color));
            painter.line(&count.to_string(), place.moved(indent, 0), Align::Left, Style::small(ink));
        } else {
            let place =
                Area::new(SIDE_PANEL.x + 20, SIDE_PANEL.y + 12, 160, 132).part((0, 1), (index, places), 6);
            painter.tile(color, Area { width: place.height, ..place });
            painter.line(&count.to_string(), place, Align::Right, Style::body(ink));
        }
    }
}

/// What a click at the cursor would remove and score.
fn draw_preview(painter: &mut Painter, app: &App, grid: &Grid) {
    if let (true, Ok(group)) = (app.cursor().shown, grid.group_at(app.cursor().cell)) {
        let place = Area::new(SIDE_PANEL.x, SIDE_PANEL.bottom() - 26, SIDE_PANEL.width, 20);
        painter.fitted(&format!("{} → +{}", group.size(), grid.points_for(&group)), place, Style::body(GOLD));
    }
}
