//! The small pictures that stand for the modes in the menu and in the help.

use crate::app::layout::{Node, TINY, column, drawing, label};
use crate::app::scene::{CHARACTER_SIDE, Icon, Ink, Mood, SceneBuilder, Style, Widget};
use crate::app::{Area, Point};
use crate::game::{Picture, Place};
use crate::rules::{Board, Color, Grid};
use crate::text;

/// Scenery is shown at half its size, so its ground is this high.
const GROUND_HEIGHT: i32 = 8;

pub fn picture<'a>(picture: Picture) -> Node<'a> {
    drawing(move |scene, area| match picture {
        Picture::Board(board, place) => {
            let above_the_ground = draw_place(scene, place, area);
            match board.parse() {
                Ok(Board::Strip(strip)) => {
                    draw_boxes(scene, strip.rules().boxes().map(|at| strip.color(at)), above_the_ground)
                }
                Ok(Board::Grid(grid)) => _ = scene.board(&grid, area.inset(TINY)),
                _ => {}
            }
        }
        Picture::Wave(board, wave, place) => {
            let above_the_ground = draw_place(scene, place, area);
            draw_wave(scene, [board, wave], above_the_ground);
        }
        Picture::Path(place) => {
            let above_the_ground = draw_place(scene, place, area);
            draw_path(scene, above_the_ground);
        }
        Picture::Date(place) => {
            draw_place(scene, place, area);
            draw_date(scene, area.centered(70, 58));
        }
        Picture::Sliders => {
            scene.fill(area, Ink::Night);
            draw_sliders(scene, area.centered(area.width - 16, 62));
        }
    })
    .height(74)
}

/// Shows the right end of a place, and returns the room above its ground.
pub fn draw_place(scene: &mut SceneBuilder, place: Place, area: Area) -> Area {
    let pixel = Area::new(area.right() - 700, area.bottom() - GROUND_HEIGHT - 84, 2, 2);
    scene.add(Widget::Scenery { place, pixel, clip: area, is_dim: false });
    area.row(0, area.height - GROUND_HEIGHT)
}

fn standing(x: i32, room: Area) -> Area {
    Area::new(x, room.bottom() - CHARACTER_SIDE, CHARACTER_SIDE, CHARACTER_SIDE)
}

/// As many as fit.
fn draw_boxes(scene: &mut SceneBuilder, colors: impl Iterator<Item = Color>, room: Area) {
    let count = room.width / CHARACTER_SIDE;
    let left = room.centered(count * CHARACTER_SIDE, 0).x;
    for (index, color) in (0..count).zip(colors) {
        scene.onlooker(color, standing(left + index * CHARACTER_SIDE, room), Mood::Calm);
    }
}

/// A board at the left and a wave at the right, with an arrow between them.
fn draw_wave(scene: &mut SceneBuilder, grids: [&str; 2], room: Area) {
    let [Ok(board), Ok(wave)] = grids.map(str::parse::<Grid>) else { return };
    let side = (room.width / 9).min(room.height / 6);
    let room = room.centered(9 * side, room.height);
    let room = room.row(room.height - 4 * side, 4 * side);
    let board = scene.board(&board, room.column(0, 5 * side)).area;
    let wave = scene.board(&wave, room.column(room.width - 2 * side, 2 * side)).area;
    let between = Area { x: board.right(), width: wave.x - board.right(), ..room };
    scene.icon(Icon::Left, between, Ink::Paper);
}

/// A box sets out along a dotted way to a flag.
fn draw_path(scene: &mut SceneBuilder, room: Area) {
    let (traveler, flag) =
        (standing(room.x + 8, room), Area::new(room.right() - 30, room.bottom() - 22, 22, 22));
    for x in (traveler.right() + 8..flag.x - 4).step_by(12) {
        scene.fill(Area::around(Point::new(x, room.bottom() - 6), 4, 4), Ink::Paper);
    }
    scene.onlooker(Color::Red, traveler, Mood::Calm);
    scene.icon(Icon::Map, flag, Ink::Paper);
}

fn draw_date(scene: &mut SceneBuilder, area: Area) {
    let today = scene.context.session.today();
    let month = label(text::month(today.month() as u8), Style::body(Ink::Paper))
        .padded(0, TINY)
        .on(Ink::Face(Color::Red));
    scene.fill(area.inset(-TINY), Ink::Night);
    column(0, [month, label(text::plain(today.day()), Style::large(Ink::Night)).grow()])
        .on(Ink::Paper)
        .place(scene, area);
}

fn draw_sliders(scene: &mut SceneBuilder, area: Area) {
    for ((color, sixths), row) in
        [(Color::Red, 1), (Color::Yellow, 4), (Color::Blue, 2)].into_iter().zip(area.table(1, 3, 4))
    {
        scene.fill(row.centered(row.width, 4), Ink::Lit);
        scene.tile(color, row.column(row.width * sixths / 6, row.height));
    }
}
