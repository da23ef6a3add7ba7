//! The small pictures that stand for the modes in the menu and in the help.

use crate::app::scene::{Icon, Ink, SceneBuilder, Style};
use crate::app::{Area, Point};
use crate::game::Picture;
use crate::rules::{Board, Color};
use crate::text;

pub fn draw_picture(scene: &mut SceneBuilder, picture: Picture, area: Area) {
    match picture {
        Picture::Board(board) => match board.parse() {
            Ok(Board::Strip(strip)) => {
                _ = scene.tiles(&strip.rules().boxes().map(|at| strip.color(at)).collect::<Vec<_>>(), area, 0)
            }
            Ok(Board::Grid(grid)) => _ = scene.board(&grid, area),
            Err(_) => {}
        },
        Picture::Path => draw_path(scene, area),
        Picture::Date => draw_date(scene, area.centered(64, 64)),
        Picture::Sliders => draw_sliders(scene, area.centered(130, 60)),
    }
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
