//! The end of a game of Tide: its result, beside the board and the wave that did not fit.

use std::time::Duration;

use crate::app::context::Context;
use crate::app::grid::board::{FRAME, REMOVAL};
use crate::app::grid::layout::Panels;
use crate::app::layout::*;
use crate::app::scene::{Icon, Ink, SceneBuilder, Style, Widget, stage};
use crate::app::{Action, Area, PageName};
use crate::game::{Command, Tone, tide};
use crate::rules::{Grid, Tide};
use crate::text;

const SIDE: i32 = 19;
const CELEBRATION: Duration = Duration::from_millis(3000);

pub fn is_best(context: &Context) -> bool {
    tide::verdict(&context.session).is_some_and(|verdict| verdict.tone == Tone::Success)
}

pub fn draw(scene: &mut SceneBuilder, tide: &Tide) {
    let ([board_room, result_room], context) = (Panels::Bar.room_if_lost(), scene.context);
    let small = |grid: &Grid| {
        let ([columns, rows], grid) =
            ([grid.shape().width(), grid.shape().height()].map(i32::from), grid.clone());
        picture(SIDE * columns, SIDE * rows, move |scene, area| {
            scene.fill(area.inset(-FRAME), Ink::Night);
            scene.board(&grid, area);
        })
    };
    let cross = picture(26, 26, |scene, area| {
        scene.fill(area, Ink::Night);
        scene.icon(Icon::Cross, area, Ink::Alert);
    });
    let boards = row(FRAME, [small(tide.grid()).behind(super::draw_line), cross, small(&tide.sight().wave)]);
    boards.place(scene, Area { y: board_room.bottom() - 4 * SIDE - LARGE, height: 4 * SIDE, ..board_room });
    let is_best = is_best(context);
    if is_best && let Some(progress) = scene.progress(CELEBRATION) {
        scene.add(Widget::Confetti { progress: stage(progress, REMOVAL.div_duration_f32(CELEBRATION), 1.0) });
    }
    result(tide, is_best, context).place(scene, result_room);
}

fn result<'a>(tide: &Tide, is_best: bool, context: &Context) -> Node<'a> {
    let (session, ink) = (&context.session, if is_best { Ink::Gold } else { Ink::Paper });
    let best = match is_best {
        true => tide::best_of_the_others(session).map(text::old_best),
        false => tide::best(session).map(text::best_so_far),
    };
    let figures = [Some(text::score(session.history().standing().score)), best];
    let verdict = tide::verdict(session).map(|verdict| label(verdict.text, Style::body(verdict.tone.into())));
    let buttons = [Action::Open(PageName::Records), Action::Game(Command::Next)];
    let lines = [
        Some(label(text::overflowed(), Style::body(Ink::Mist))),
        Some(label(text::waves_held_back(tide.waves()), Style { scale: 4, ..Style::body(ink) }).grow()),
        Some(label(text::list(" - ", figures), Style::body(Ink::Paper)).height(16)),
        verdict,
        Some(even_row(SMALL, buttons.map(|action| button(action, context)))),
    ];
    panel(column(SMALL, lines))
}
