//! What stands for each mode in the menu and in the help: a small picture, and the player's progress.

use crate::app::scene::{Icon, Ink, SceneBuilder, Style};
use crate::app::{Area, Notice, Point};
use crate::game::{History, Mode, RunProgress, Session, Table};
use crate::rules::{Color, Grid, Status};
use crate::text;

const STRIP: [Color; 7] =
    [Color::Red, Color::Blue, Color::Purple, Color::Purple, Color::Red, Color::Blue, Color::Purple];
const GRID: &str = "grid:2..../0..00/22100/32221/03321";
const WIDE: &str = "grid:2101......20212/11210...2210011/001122012201100/022112000211222";

pub fn draw_picture(scene: &mut SceneBuilder, mode: Mode, area: Area) {
    match mode {
        Mode::Strip => _ = scene.tiles(&STRIP, area, 0),
        Mode::Journey => draw_path(scene, area),
        Mode::Grid => draw_board(scene, GRID, area),
        Mode::Wide => draw_board(scene, WIDE, area),
        Mode::Daily => draw_date(scene, area.centered(64, 64)),
        Mode::Custom => draw_sliders(scene, area.centered(130, 60)),
    }
}

fn draw_board(scene: &mut SceneBuilder, board: &str, area: Area) {
    board.parse::<Grid>().iter().for_each(|grid| _ = scene.board(grid, area));
}

fn draw_path(scene: &mut SceneBuilder, area: Area) {
    let stop = |index: i32| {
        Point::new(
            area.center().x + 34 * (index - 2),
            area.center().y + if index % 2 == 0 { 15 } else { -15 },
        )
    };
    for (from, to) in (0..4).map(|index| (stop(index), stop(index + 1))) {
        let dots = (1..8)
            .map(|step| Point::new(from.x + (to.x - from.x) * step / 8, from.y + (to.y - from.y) * step / 8));
        dots.for_each(|dot| scene.fill(Area::around(dot, 3, 3), Ink::Mist));
    }
    for (index, color) in (0..).zip([Some(Color::Red), Some(Color::Purple), Some(Color::Blue), None, None]) {
        let area = Area::around(stop(index), 24, 24);
        match color {
            Some(color) => scene.tile(color, area),
            None => {
                scene.fill(area, Ink::Button);
                scene.icon(Icon::Lock, area, Ink::Mist);
            }
        }
    }
}

fn draw_date(scene: &mut SceneBuilder, area: Area) {
    let today = scene.context.session.today();
    scene.fill(area, Ink::Paper);
    scene.fill(area.row(0, 18), Ink::Face(Color::Red));
    scene.label(text::month(today.month() as u8), area.row(0, 18), Style::small(Ink::Paper));
    scene.label(text::plain(today.day()), area.row(18, area.height - 18), Style::large(Ink::Night));
}

fn draw_sliders(scene: &mut SceneBuilder, area: Area) {
    for ((color, right), row) in
        [(Color::Red, 20), (Color::Purple, 88), (Color::Blue, 50)].into_iter().zip(area.table(1, 3, 6))
    {
        scene.fill(row.centered(row.width, 4), Ink::Button);
        scene.tile(color, row.column(right, row.height));
    }
}

pub fn progress(mode: Mode, session: &Session) -> Notice {
    let (records, history) = (session.records(), session.profile().history_of(mode));
    let shape = history.and_then(|history| history.board().as_grid()).map(Grid::shape);
    let today = records.days.get(session.today());
    let is_solved = |history: &History| history.board().status() == Status::Won;
    let streak = Some(records.days.streak()).filter(|&days| days > 0).map(text::days_of_streak);
    let daily = |progress| text::list("  ", [Some(progress), streak]);
    let progress = match (mode, history.and_then(RunProgress::of), shape) {
        (Mode::Strip, ..) => text::strip_progress(records.solves(), records.streak),
        (Mode::Journey, ..) => text::journey_progress(
            records.reached(mode).number(),
            crate::game::journey::LEVELS,
            records.stars(Table::JOURNEY),
        ),
        (Mode::Daily, ..) if today.finished() == 0 => return Notice::good(daily(text::daily_is_new())),
        (Mode::Daily, ..) if today.is_complete() => daily(text::daily_is_done(today.total())),
        (Mode::Daily, ..) => daily(text::daily_is_begun(today.finished(), today.stars.len())),
        (_, Some(run), Some(shape)) => text::run_progress(shape, run.stars()),
        (_, None, Some(shape)) if history.is_some_and(is_solved) => text::title_cleared(shape),
        (_, None, Some(shape)) => text::plain(shape),
        (Mode::Grid, ..) => text::grid_is_new(),
        (Mode::Wide, ..) => text::wide_is_new(),
        (Mode::Custom, ..) => text::custom_is_new(),
    };
    Notice { text: progress, ink: Ink::Mist }
}
