//! Double clicks, touch, and the lens.

use super::player::*;
use crate::app::Device;
use crate::app::action::{Choice, Side};
use crate::app::scene::Widget;
use crate::app::{Action, Direction, Input, Lattice, PageName, Point};
use crate::game::Mode;
use crate::rules::Cell;

fn lens(player: &Player) -> Lattice {
    let lattice = |widget| if let Widget::Board { lattice, .. } = widget { Some(lattice) } else { None };
    player.app.scene().widgets.into_iter().rev().find_map(lattice).unwrap()
}

fn lowest_row_in_the_lens(player: &Player) -> u8 {
    let lens = lens(player);
    lens.cell_at(Point::new(lens.area.x, lens.area.bottom() - 1)).unwrap().row
}

#[test]
fn a_double_click_that_opens_or_closes_something_is_one_click() {
    let mut player = Player::on(Mode::Grid);
    let menu = player.app.scene().area_of(Action::Menu).unwrap().center();
    [menu, Point::new(menu.x + 6, menu.y + 6)].into_iter().for_each(|point| player.click(point));
    assert_eq!(player.page(), Some(PageName::Menu));

    // The winning click is where the Win screen then has a button, and the second is where the next strip is.
    let mut player = Player::with_board("strip:0022200");
    player.click_moves("4");
    player.rest();
    let next = player.app.scene().area_of(NEXT).unwrap().center();
    player.press(UNDO);
    [next; 2].into_iter().for_each(|point| player.click(point));
    assert!(player.has_won());
    player.wait(800);
    [next; 2].into_iter().for_each(|point| player.click(point));
    assert!(!player.has_won() && player.moves() == 0);

    let mut player = Player::on(Mode::Strip);
    player.press(Action::Menu);
    let resume = player.app.scene().area_of(Action::Resume).unwrap().center();
    let moves = [(0, 0), (799, 8), (0, 9), (1, 0)].map(|(milliseconds, right)| {
        player.wait(milliseconds);
        player.click(Point::new(resume.x + right, resume.y));
        player.session().history().standing().moves
    });
    assert_eq!(moves, [0, 0, 1, 2]);
}

#[test]
fn a_finger_plays_when_it_lifts_and_a_long_press_opens_the_menu_without_a_move() {
    let (mut player, point) = (Player::with_board("strip:0120120"), Point::new(100, 100));
    player.send(Input::Down(point, Device::Touch));
    player.expect("Long press: menu");
    player.send(Input::Up(point));
    assert_eq!(player.board(), "strip:1220120");
    player.wait(1000);
    player.send(Input::Down(point, Device::Touch));
    player.now = player.app.scene().wake.unwrap();
    player.send(Input::Tick);
    player.wait(1000);
    player.send(Input::Up(point));
    assert_eq!((player.page(), player.board().as_str()), (Some(PageName::Menu), "strip:1220120"));
}

#[test]
fn the_lens_scrolls_by_wheel_drag_cursor_and_pointing_at_the_overview() {
    let mut player = Player::with_board(&almost_stuck(25));
    let board = player.board();
    player.send(Input::Wheel(2));
    assert_eq!(lowest_row_in_the_lens(&player), 4);
    player.send(Input::Down(Point::new(300, 50), Device::Mouse));
    player.point_at(Point::new(300, 98));
    player.send(Input::Up(Point::new(300, 98)));
    assert_eq!((lowest_row_in_the_lens(&player), player.board()), (6, board));
    player.point_at(player.area_of("c25").center());
    assert_eq!(lowest_row_in_the_lens(&player), 17);
    (0..24).for_each(|_| player.press(Action::Move(Direction::Down)));
    assert_eq!(lowest_row_in_the_lens(&player), 0);
}

#[test]
fn the_lens_takes_clicks_and_gives_way_to_the_last_squares_enlarged() {
    let mut player =
        Player::with_board(&format!("grid:{}{}", "0000000000000/".repeat(11), "1212121212121/1112121212121"));
    player.send(Input::Wheel(20));
    player.click(lens(&player).cell_area(Cell::new(5, 12)).center());
    player.rest();
    assert_eq!(
        (player.session().board().as_grid().unwrap().squares_left(), lowest_row_in_the_lens(&player)),
        (26, 0)
    );
    assert_eq!(player.pick(|widget| matches!(widget, Widget::Board { .. }).then_some(())).len(), 1);
    assert_eq!(lens(&player).side, 40);
}

#[test]
fn a_slider_follows_a_click_and_a_drag_beyond_its_end() {
    let mut player = Player::on(Mode::Strip);
    player.press(Action::Open(PageName::Custom));
    let plus = player.app.scene().area_of(Action::Choose(Choice::Slide(Side::Width, 1))).unwrap();
    let near_the_start = Point::new(plus.right() + 30, plus.center().y);
    player.click(near_the_start);
    player.expect("|-|4|+|-|15|+|");
    player.send(Input::Down(near_the_start, Device::Mouse));
    player.point_at(Point::new(1399, 199));
    player.expect("|-|64|+|-|15|+|");
}

#[test]
fn a_double_click_that_ends_the_pause_before_a_result_does_not_press_its_buttons() {
    for (board, last_move) in [("strip:2200000", "1"), (ALMOST_STUCK, "a1")] {
        let mut player = Player::with_board(board);
        player.click_moves(last_move);
        player.rest();
        let next = player.app.scene().area_of(NEXT).unwrap().center();
        player.press(UNDO);
        player.click_moves(last_move);
        player.wait(300);
        [next; 2].into_iter().for_each(|point| player.click(point));
        assert!(player.moves() == 1 && player.app.scene().area_of(NEXT).is_some(), "{board}");
    }
}

#[test]
fn a_mouse_that_slips_by_less_than_a_square_still_clicks_in_the_lens() {
    let mut player = Player::with_board(&almost_stuck(25));
    player.rest();
    let start = lens(&player).cell_area(Cell::new(0, 2)).center();
    let end = Point::new(start.x + 18, start.y + 10);
    [Input::Down(start, Device::Mouse), Input::Point(end, Device::Mouse), Input::Up(end)]
        .into_iter()
        .for_each(|input| player.send(input));
    assert_eq!(player.moves(), 1);
}

#[test]
fn a_mouse_that_rests_on_a_slider_makes_no_long_press_and_can_still_drag() {
    let mut player = Player::on(Mode::Strip);
    player.press(Action::Open(PageName::Custom));
    let plus = player.app.scene().area_of(Action::Choose(Choice::Slide(Side::Width, 1))).unwrap();
    player.send(Input::Down(Point::new(plus.right() + 30, plus.center().y), Device::Mouse));
    player.wait(1000);
    assert_eq!(player.page(), Some(PageName::Custom));
    player.point_at(Point::new(1399, 199));
    player.expect("|-|64|+|-|15|+|");
}

#[test]
fn a_finger_may_miss_a_button_but_a_mouse_may_not_and_a_board_comes_first() {
    let touch = |player: &mut Player, point| {
        player.send(Input::Down(point, Device::Touch));
        player.send(Input::Up(point));
    };
    let mut player = Player::on(Mode::Strip);
    player.press(Action::Open(PageName::Help));
    let back = player.app.scene().area_of(Action::Back).unwrap();
    touch(&mut player, Point::new(back.right() + 40, back.y));
    player.click(Point::new(back.right() + 20, back.y));
    assert_eq!(player.page(), Some(PageName::Help));
    touch(&mut player, Point::new(back.right() + 20, back.y));
    assert_eq!(player.page(), None);

    // The lowest row of a wide board lies right over the buttons.
    let mut player =
        Player::with_board("grid:012012012012012012012/120120120120120120120/222222222222222222222");
    let (menu, row) = (player.app.scene().area_of(Action::Menu).unwrap(), player.area_of("a1"));
    touch(&mut player, Point::new(menu.center().x, row.bottom() - 1));
    assert_eq!((player.page(), player.moves()), (None, 1));
}

#[test]
fn a_swipe_plays_no_move_and_scrolls_the_map() {
    let swipe = |player: &mut Player, from: Point, to: Point| {
        let inputs = [Input::Down(from, Device::Touch), Input::Point(to, Device::Touch), Input::Up(to)];
        inputs.into_iter().for_each(|input| player.send(input));
    };
    let mut player = Player::on(Mode::Strip);
    swipe(&mut player, Point::new(700, 180), Point::new(700, 20));
    assert_eq!(player.moves(), 0);
    swipe(&mut player, Point::new(700, 100), Point::new(720, 110));
    assert_eq!(player.moves(), 1);

    player.press(Action::Open(PageName::Map));
    for (from, to, world) in [(1000, 190, "|2 "), (190, 1000, "|1 ")] {
        swipe(&mut player, Point::new(from, 110), Point::new(to, 110));
        player.wait(500);
        player.expect(world);
    }
}
