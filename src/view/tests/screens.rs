use sdl2::pixels::Color as Rgb;

use super::{Shot, canvas, font};
use crate::app::layout::{Lattice, SIDE_PANEL, WINDOW, box_area};
use crate::app::tests::Player;
use crate::app::{Area, Command, Input, Notice, Point};
use crate::game::Level;
use crate::rules::{BoxIndex, Cell, Color, Grid, Puzzle};
use crate::view::palette::{BLACK, GOLD, Palette, WHITE, mix};
use crate::view::{Frame, frame};

const LIGHT_GRAY: Rgb = Rgb::RGB(192, 192, 192);

fn face(color: Color) -> Rgb {
    Palette::Arcade.face(color)
}

fn cell_area(player: &Player, cell: &str) -> Area {
    Lattice::board(player.app.game().grid.board().shape()).cell_area(cell.parse().unwrap())
}

#[test]
fn seven_boxes_of_200_pixels_fill_the_window() {
    let player = Player::with_board("strip:0120120");
    let shot = Shot::of(&player.app);
    for slot in crate::rules::StripRules::PLAIN.boxes() {
        let (left, face) = (200 * slot.index() as i32, face(Color::ALL[slot.index() % 3]));
        assert_eq!([shot.at(left, 0), shot.at(left, 100)], [mix(face, WHITE, 35); 2]);
        assert_eq!(shot.at(left + 199, 100), mix(face, BLACK, 40));
        assert!(shot.percent(face, box_area(slot)) > 45);
    }
}

#[test]
fn hover_outlines_the_boxes_that_would_shift_and_tints_none() {
    let mut player = Player::with_board("strip:0120120");
    let before = Shot::of(&player.app);
    player.send(Input::Pointer(Some(Point::new(700, 100))));
    let after = Shot::of(&player.app);
    let top = after.find(WHITE, Area::new(0, 0, 1400, 1));
    assert_eq!((top[0].x, top.len()), (400, 600));
    assert!((410..990).all(|x| after.at(x, 100) == before.at(x, 100)));
}

#[test]
fn a_box_turns_and_comes_to_rest_in_its_new_color() {
    let mut player = Player::with_board("strip:0120120");
    player.click_moves("1");
    player.wait(90);
    let [first, third] = [0, 2].map(|index| box_area(BoxIndex::new(index).unwrap()));
    let turning = Shot::of(&player.app);
    assert!((1..40).contains(&turning.percent(face(Color::Purple), first)));
    assert!(turning.percent(face(Color::Blue), third) > 45);
    player.wait(100);
    assert!(Shot::of(&player.app).percent(face(Color::Purple), first) > 45);
}

#[test]
fn a_group_goes_light_gray_then_squares_fall_then_slide() {
    let mut player = Player::with_board("01111/02333/02312/01232/00213");
    player.click_moves("a5");
    let area = |cell| Lattice::board(Level::FIRST.shape()).cell_area(str::parse(cell).unwrap());
    let shot = Shot::of(&player.app);
    assert_eq!(["a1", "b1", "a4"].map(|cell| shot.percent(LIGHT_GRAY, area(cell))), [100; 3]);
    player.wait(208);
    let shot = Shot::of(&player.app);
    assert!(shot.percent(face(Color::Purple), area("b1")) > 40);
    assert_eq!(["a1", "a3"].map(|cell| shot.percent(LIGHT_GRAY, area(cell))), [100; 2]);
    player.send(Input::Pointer(None));
    player.wait(200);
    let shot = Shot::of(&player.app);
    assert!(shot.percent(face(Color::Purple), area("a1")) > 40);
    assert_eq!(["e1", "e5", "a5"].map(|cell| shot.percent(LIGHT_GRAY, area(cell))), [100; 3]);
}

#[test]
fn at_every_size_each_square_is_drawn_in_its_cell_and_from_13_also_magnified() {
    for shape in Level::all().map(Level::shape) {
        let mut colors = Color::ALL.into_iter().take(4).cycle();
        let grid = Grid::filled(shape, || colors.next().unwrap());
        let shot = Shot::of(&Player::with_board(&grid.to_string()).app);
        for lattice in Lattice::magnifier(shape, Cell::default()).into_iter().chain([Lattice::board(shape)]) {
            for (cell, color) in grid.squares().filter(|&(cell, _)| lattice.shows(cell)) {
                assert!(shot.percent(face(color), lattice.cell_area(cell)) > 30, "{shape} {cell}");
            }
        }
        assert_eq!(shot.percent(face(Color::Red), SIDE_PANEL) > 5, shape.width() >= 13);
    }
}

#[test]
fn each_color_has_a_shape_of_its_own() {
    let player = Player::with_board("grid:012/345/000");
    let shot = Shot::of(&player.app);
    let shape = |(cell, color)| {
        let area = cell_area(&player, cell).inset(4);
        let points = shot.find(Palette::Arcade.shape(color), area);
        points.iter().map(|point| (point.x - area.x, point.y - area.y)).collect::<Vec<_>>()
    };
    let shapes: std::collections::HashSet<_> =
        ["a3", "b3", "c3", "a2", "b2", "c2"].into_iter().zip(Color::ALL).map(shape).collect();
    assert_eq!(shapes.len(), 6);
    assert!(shapes.iter().all(|shape| shape.len() > 500));
}

#[test]
fn hover_outlines_a_group_and_shows_its_points() {
    let mut player = Player::with_board("grid:12121/21212/12121/21212/00001");
    let before = Shot::of(&player.app);
    player.send(Input::Pointer(Some(cell_area(&player, "a1").center())));
    let after = Shot::of(&player.app);
    let bottom = after.find(WHITE, Area::new(600, 199, 200, 1));
    assert_eq!((bottom[0].x, bottom.len()), (600, 160));
    assert_eq!(
        after.find(face(Color::Red), cell_area(&player, "c1").inset(4)),
        before.find(face(Color::Red), cell_area(&player, "c1").inset(4))
    );
    assert!(before.find(GOLD, SIDE_PANEL).is_empty() && !after.find(GOLD, SIDE_PANEL).is_empty());
}

#[test]
fn the_win_text_is_large_and_centered() {
    for kind in [Puzzle::Strip, Puzzle::Grid] {
        let mut player = Player::on(kind);
        player.win();
        player.wait(2000);
        let gold = Shot::of(&player.app).find(GOLD, Area::new(280, 58, 820, 84));
        let extent = |along: fn(&Point) -> i32| {
            (gold.iter().map(along).min().unwrap(), gold.iter().map(along).max().unwrap() + 1)
        };
        let ((left, right), (top, bottom)) = (extent(|point| point.x), extent(|point| point.y));
        assert!(right - left > 450 && bottom - top >= 56);
        assert!(
            ((left + right) / 2 - WINDOW.center().x).abs() <= 8 && (top + bottom) / 2 == WINDOW.center().y
        );
    }
}

#[test]
fn at_twice_the_density_every_pixel_is_exactly_doubled() {
    let player = Player::on(Puzzle::Grid);
    let (plain, dense) = (Shot::of(&player.app), Shot::sized(&player.app, 2800, 400));
    assert!((0..400).all(|y| (0..2800).all(|x| dense.at(x, y) == plain.at(x / 2, y / 2))));
}

#[test]
fn another_size_is_letterboxed() {
    let shot = Shot::sized(&Player::with_board("strip:0120120").app, 700, 500);
    assert_eq!(
        [Area::new(0, 0, 700, 200), Area::new(0, 300, 700, 200)].map(|bar| shot.percent(BLACK, bar)),
        [100; 2]
    );
    assert!(shot.percent(face(Color::Red), Area::new(600, 200, 100, 100)) > 45);
}

#[test]
fn any_notice_is_shown_on_every_screen_and_never_hides_the_grid() {
    for mut player in
        [Player::on(Puzzle::Strip), Player::with_board("strip:0000000"), Player::on(Puzzle::Grid)]
    {
        for text in ["nul\0 and ünïcode", &"long ".repeat(2000)] {
            let before = Shot::of(&player.app);
            player.send(Input::Notice(Notice::bad(text)));
            let after = Shot::of(&player.app);
            assert!(after != before);
            let board_is_whole = (600..800).all(|x| (0..200).all(|y| after.at(x, y) == before.at(x, y)));
            assert_eq!(board_is_whole, player.app.kind() == Puzzle::Grid);
            player.press(Command::Copy);
        }
    }
}

#[test]
fn the_font_has_the_signs_that_the_game_uses() {
    assert!("★→x!0Z".chars().all(|char| font().glyph(char) != font().glyph('?')));
    assert_eq!((font().glyph(' '), font().glyph('\0')), (None, font().glyph('?')));
}

#[test]
fn drawing_only_what_changed_gives_the_same_pixels_as_drawing_all() {
    use Command::{Confirm, Hint, Menu, Switch, Undo};
    let mut player = Player::with_board("strip:1100000");
    let (mut canvas, mut shown) = (canvas(1400, 200), Frame::default());
    for command in [Hint, Confirm, Hint, Confirm, Switch, Hint, Confirm, Menu, Menu, Undo] {
        player.press(command);
        for _ in 0..4 {
            let next = frame(&player.app, font(), (1400, 200));
            next.draw(&mut canvas, &shown).unwrap();
            shown = next;
            assert!(Shot::on(&canvas) == Shot::of(&player.app), "after {command:?}");
            player.wait(110);
        }
    }
}
