//! The small pictures that stand for the modes in the menu and in the help.

use crate::app::layout::{Node, SMALL, column, label};
use crate::app::scene::{Icon, Ink, SceneBuilder, Style};
use crate::app::{Area, Point};
use crate::game::Picture;
use crate::rules::{Board, Color};
use crate::text;

pub fn picture<'a>(picture: Picture) -> Node<'a> {
    Node::default().height(74).on(Ink::Night).behind(move |scene, area| draw(scene, picture, area.inset(4)))
}

fn draw(scene: &mut SceneBuilder, picture: Picture, area: Area) {
    match picture {
        Picture::Board(board, _) => match board.parse() {
            Ok(Board::Strip(strip)) => {
                _ = scene.tiles(&strip.rules().boxes().map(|at| strip.color(at)).collect::<Vec<_>>(), area, 0)
            }
            Ok(Board::Grid(grid)) => _ = scene.board(&grid, area),
            Err(_) => {}
        },
        Picture::Path(_) => draw_path(scene, area),
        Picture::Date(_) => draw_date(scene, area.centered(64, 64)),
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
    let month = label(text::month(today.month() as u8), Style::small(Ink::Paper))
        .padded(0, SMALL)
        .on(Ink::Face(Color::Red));
    column(0, [month, label(text::plain(today.day()), Style::large(Ink::Night)).grow()])
        .on(Ink::Paper)
        .place(scene, area);
}

fn draw_sliders(scene: &mut SceneBuilder, area: Area) {
    for ((color, right), row) in
        [(Color::Red, 20), (Color::Purple, 88), (Color::Blue, 50)].into_iter().zip(area.table(1, 3, 6))
    {
        scene.fill(row.centered(row.width, 4), Ink::Button);
        scene.tile(color, row.column(right, row.height));
    }
}
