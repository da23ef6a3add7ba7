use std::collections::HashSet;

use super::{Shot, frame};
use crate::app::scene::{Character, Ink, Mood, Scene, Widget};
use crate::app::tests::Player;
use crate::app::{Action, Area, Input, Point, WINDOW};
use crate::game::{Command, Mode, Setting};
use crate::rules::{Color, Grid, StripRules};
use crate::view::palette::{BLACK, EYE, Palette, WHITE, mix};
use crate::view::{Frame, Rgb};

const LIGHT_GRAY: Rgb = Rgb(192, 192, 192);

fn face(color: Color) -> Rgb {
    Palette::Arcade.face(color)
}

fn ink(ink: Ink) -> Rgb {
    Palette::Arcade.ink(ink)
}

#[test]
fn seven_boxes_of_200_pixels_fill_the_window_down_to_its_last_row() {
    let player = Player::with_board("strip:0120120");
    let shot = Shot::of(&player.app);
    for index in 0..7 {
        let (left, face) = (200 * index as i32, face(Color::ALL[index % 3]));
        assert_eq!([shot.at(left + 100, 0), shot.at(left, 100)], [mix(face, WHITE, 35); 2]);
        assert_eq!([shot.at(left + 199, 100), shot.at(left + 100, 199)], [mix(face, BLACK, 40); 2]);
        assert!(shot.percent(face, Area::new(left, 0, 200, 200)) > 45);
    }
}

#[test]
fn hover_outlines_the_boxes_that_would_shift_and_tints_none() {
    for (board, outlined) in [("strip:0120120", [3, 4, 5]), ("strip:0120120+reach=bbbfbbb", [2, 4, 6])] {
        let mut player = Player::with_board(board);
        player.point_at(Point::new(700, 100));
        let (shot, area) = (Shot::of(&player.app), |number: usize| player.area_of(&number.to_string()));
        let is_outlined =
            |&number: &usize| shot.at(area(number).center().x, area(number).y) == ink(Ink::Paper);
        assert_eq!((1..=7).filter(is_outlined).collect::<Vec<_>>(), outlined);
        assert!((1..=7).all(|number| shot.percent(face(Color::ALL[(number - 1) % 3]), area(number)) > 35));
    }
}

#[test]
fn a_click_shows_at_once_and_the_boxes_turn_in_a_wave() {
    let mut player = Player::with_board("strip:0000001");
    player.click_moves("2");
    let red = |player: &Player| {
        let shot = Shot::of(&player.app);
        [20, 170, 220, 430, 580].map(|x| shot.percent(face(Color::Red), Area::new(x, 20, 8, 20)) > 40)
    };
    assert_eq!(red(&player), [true, true, false, true, true]);
    player.wait(100);
    assert_eq!(red(&player), [true, false, false, false, true]);
    player.wait(240);
    assert_eq!(red(&player), [false; 5]);
}

#[test]
fn each_color_has_a_face_of_its_own_for_every_mood_and_its_pupils_move() {
    let picture = |character| {
        let mut scene = Scene::default();
        scene.widgets.push(Widget::Character(character));
        let mut shot = Shot { width: 1400, pixels: vec![BLACK; 1400 * 200] };
        shot.draw(&frame(&scene, (1400, 200)), &Frame::default());
        shot.find(face(character.color), character.part(Character::FACE))
            .iter()
            .map(|at| (at.x, at.y))
            .chain(shot.find(EYE, character.body).iter().map(|at| (-at.x, at.y)))
            .collect::<Vec<_>>()
    };
    let mut pictures = HashSet::new();
    for color in StripRules::MOST_COLORS.iter() {
        let calm = Character::new(color, Area::new(0, 0, 30, 30));
        let moods = [Mood::Blinking, Mood::Startled, Mood::Cheering, Mood::Sad]
            .map(|mood| Character { mood, ..calm });
        let gazes = [-2, 0, 2].map(|x| Character { gaze: Point::new(x, 0), ..calm });
        pictures.extend(moods.into_iter().chain(gazes).map(picture));
    }
    assert_eq!(pictures.len(), 4 * 7);
}

#[test]
fn a_square_squashes_as_it_lands_and_raises_dust() {
    let mut player = Player::with_board("grid:...../...../1..../03222/00122");
    player.click_moves("a1");
    player.send(Input::Leave);
    let (cell, under) = (player.area_of("a1"), player.area_of("a1").row(24, 16));
    let looks = [310, 400].map(|milliseconds| {
        player.wait(milliseconds);
        let shot = Shot::of(&player.app);
        (shot.percent(LIGHT_GRAY, cell.row(0, 6)) > 50, shot.percent(WHITE, under) > 2)
    });
    assert_eq!(looks, [(true, true), (false, false)]);
}

#[test]
fn scenery_reaches_both_ends_and_high_contrast_turns_it_down() {
    for mode in [Mode::Journey, Mode::Grid, Mode::Wide, Mode::Daily] {
        let mut player = Player::on(mode);
        let brightest = [false, true].map(|is_on| {
            player.press(Action::Game(Command::Set(Setting::HighContrast(is_on))));
            let shot = Shot::of(&player.app);
            [0, 1330].map(|left| {
                (left..left + 70)
                    .flat_map(|x| (0..200).map(move |y| (x, y)))
                    .map(|(x, y)| shot.at(x, y))
                    .map(|Rgb(red, green, blue)| red.max(green).max(blue))
                    .max()
                    .unwrap()
            })
        });
        assert!(
            brightest[0].iter().all(|&level| level > 150) && brightest[1].iter().all(|&level| level < 90),
            "{brightest:?}"
        );
    }
}

#[test]
fn a_group_goes_light_gray_then_squares_fall_then_slide() {
    let mut player = Player::with_board("01111/02333/02312/01232/00213");
    player.click_moves("a5");
    player.send(Input::Leave);
    let share = |player: &Player, color, cell| Shot::of(&player.app).percent(color, player.area_of(cell));
    assert!(["a1", "b1", "a3"].iter().all(|cell| share(&player, LIGHT_GRAY, cell) > 50));
    assert!(share(&player, face(Color::Purple), "b2") > 30);
    player.wait(250);
    assert!(share(&player, face(Color::Purple), "b1") > 25 && share(&player, LIGHT_GRAY, "a2") > 50);
    player.wait(400);
    assert!(share(&player, face(Color::Purple), "a1") > 30);
    assert_eq!(["e1", "e5", "a5"].map(|cell| share(&player, LIGHT_GRAY, cell)), [100; 3]);
}

#[test]
fn a_pop_throws_debris_beyond_the_board_and_leaves_none() {
    let mut player = Player::with_board("grid:00000/00000/00000/11122/22211");
    player.click_moves("a5");
    let beside = Area::new(585, 0, 14, 200);
    let debris = [200, 500].map(|milliseconds| {
        player.wait(milliseconds);
        Shot::of(&player.app).find(face(Color::Red), beside).len()
    });
    assert!(debris[0] > 20 && debris[1] == 0, "{debris:?}");
}

#[test]
fn squares_of_a_group_are_joined_and_a_pair_is_not() {
    let player = Player::with_board("grid:12121/21212/12121/21212/00033");
    let shot = Shot::of(&player.app);
    assert_eq!([shot.at(640, 180), shot.at(760, 180)], [face(Color::Red), ink(Ink::Night)]);
}

#[test]
fn at_every_size_in_both_palettes_each_square_shows_its_color_and_where_it_is_largest_its_shape() {
    let shapes =
        [Mode::Grid, Mode::Wide].map(|mode| mode.levels().filter_map(move |level| mode.shape(level)));
    for shape in shapes.into_iter().flatten() {
        let mut colors = Color::ALL.into_iter().take(4).cycle();
        let grid = Grid::filled(shape, || colors.next().unwrap());
        // A row of one color keeps the board from being stuck.
        let board = grid.to_string();
        let mut player = Player::with_board(&format!("{}000", &board[..board.len() - 3]));
        for palette in [Palette::Arcade, Palette::HighContrast] {
            player.press(Action::Game(Command::Set(Setting::HighContrast(palette == Palette::HighContrast))));
            player.point_at(Point::default());
            let shot = Shot::of(&player.app);
            for widget in player.app.scene().widgets {
                let Widget::Board { lattice, grid, .. } = widget else { continue };
                for (cell, color) in grid.squares() {
                    let area = lattice.cell_area(cell);
                    let is_frame_of_the_lens = lattice.side < 16
                        && shot.percent(palette.ink(Ink::Paper), area.inset(-1).within(WINDOW)) > 0;
                    if lattice.area.contains(area.center()) && !is_frame_of_the_lens {
                        assert!(shot.percent(palette.face(color), area) > 15, "{shape} {cell}");
                        assert!(
                            lattice.side < 16 || shot.percent(palette.shape(color), area) > 4,
                            "{shape} {cell}"
                        );
                    }
                }
            }
        }
    }
}

#[test]
fn each_color_has_a_shape_of_its_own() {
    let player = Player::with_board("grid:012/345/000");
    let shot = Shot::of(&player.app);
    let shape = |(cell, color)| {
        let area = player.area_of(cell).inset(10);
        let points = shot.find(Palette::Arcade.shape(color), area);
        points.iter().map(|point| (point.x - area.x, point.y - area.y)).collect::<Vec<_>>()
    };
    let shapes: HashSet<_> =
        ["a3", "b3", "c3", "a2", "b2", "c2"].into_iter().zip(Color::ALL).map(shape).collect();
    assert_eq!(shapes.len(), 6);
    assert!(shapes.iter().all(|shape| shape.len() > 500));
}

#[test]
fn hover_outlines_a_group_and_shows_its_points() {
    let mut player = Player::with_board("grid:12121/21212/12121/21212/00001");
    let (before, inside) = (Shot::of(&player.app), player.area_of("c1").inset(8));
    player.point_at(player.area_of("a1").center());
    let after = Shot::of(&player.app);
    let bottom = after.find(ink(Ink::Paper), Area::new(600, 199, 200, 1));
    assert_eq!((bottom[0].x, bottom.len()), (600, 160));
    assert_eq!(after.find(face(Color::Red), inside), before.find(face(Color::Red), inside));
    player.expect("|+4|");
}

#[test]
fn the_win_is_large_and_central_with_the_strip_in_full_color_and_no_gray_slab() {
    for board in ["strip:2200000", "grid:000"] {
        let mut player = Player::with_board(board);
        player.click(player.area_of(if board == "grid:000" { "a1" } else { "1" }).center());
        player.wait(3000);
        let shot = Shot::of(&player.app);
        assert!(shot.percent(ink(Ink::Gold), Area::new(470, 20, 300, 80)) > 12);
        assert_eq!(shot.percent(face(Color::Red), Area::new(0, 0, 400, 200)) > 50, board != "grid:000");
        assert!(shot.find(LIGHT_GRAY, WINDOW).is_empty());
    }
}

#[test]
fn gold_is_only_for_a_success() {
    let mut player = Player::with_board("grid:00021/21212/12121/21212/12121");
    assert!(Shot::of(&player.app).find(ink(Ink::Gold), WINDOW).is_empty());
    player.click_moves("a5");
    player.wait(1000);
    assert!(Shot::of(&player.app).find(ink(Ink::Gold), WINDOW).is_empty());
}

#[test]
fn a_larger_window_shows_the_same_picture_between_black_bars() {
    let player = Player::on(Mode::Grid);
    let (plain, large) = (Shot::of(&player.app), Shot::sized(&player.app, 2800, 600));
    assert!((0..1400).all(|x| (0..200).all(|y| large.at(2 * x + 1, 2 * y + 101) == plain.at(x, y))));
    assert_eq!(large.percent(BLACK, Area::new(0, 0, 2800, 100)), 100);
}

#[test]
fn drawing_only_what_changed_gives_the_same_pixels() {
    let mut player = Player::on(Mode::Wide);
    let (mut shot, mut shown) = (Shot::of(&player.app), Frame::default());
    for action in [
        Action::Game(Command::Hint),
        Action::Confirm,
        Action::Move(crate::app::Direction::Up),
        Action::Menu,
        Action::Back,
    ] {
        player.press(action);
        player.wait(150);
        let next = frame(&player.app.scene(), (1400, 200));
        shot.draw(&next, &shown);
        shown = next;
        assert!(shot == Shot::of(&player.app));
    }
}
