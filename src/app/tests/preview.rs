//! The board after a move, by Shift, a trigger or a long press.

use super::player::*;
use crate::app::{Action, Device, Direction, Input, PageName, Point};

const BOARD: &str = "grid:1222/1013/0003";
const WITHOUT_BLUE: &str = "grid:1.../1013/0003";

#[test]
fn shift_shows_the_move_that_the_mouse_or_the_cursor_is_on_and_plays_none() {
    let mut player = Player::with_board(BOARD);
    player.point_at(player.area_of("c3").center());
    player.send(Input::Preview(true));
    assert_eq!(player.shown_grids(), [WITHOUT_BLUE]);
    player.point_at(player.area_of("a2").center());
    assert_eq!(player.shown_grids(), [BOARD]);
    player.press(Action::Move(Direction::Down));
    assert_eq!(player.shown_grids(), ["grid:...2/1.23/1213"]);
    player.send(Input::Focus(false));
    assert_eq!((player.shown_grids(), player.moves(), player.is_hinted()), (vec![BOARD.into()], 0, false));
}

#[test]
fn a_long_press_previews_a_group_until_it_ends_and_opens_the_menu_anywhere_else() {
    for device in [Device::Mouse, Device::Touch] {
        let mut player = Player::with_board(BOARD);
        let [group, single] = ["c3", "c2"].map(|cell| player.area_of(cell).center());
        player.send(Input::Down(group, device));
        player.wait(550);
        assert_eq!(player.shown_grids(), [WITHOUT_BLUE]);
        player.send(Input::Up(group));
        assert_eq!((player.shown_grids(), player.moves(), player.page()), (vec![BOARD.into()], 0, None));
        player.send(Input::Down(single, device));
        player.wait(550);
        player.send(Input::Up(single));
        assert_eq!(player.page(), Some(PageName::Menu));
    }
}

#[test]
fn a_mouse_that_moves_on_before_it_lets_go_plays_where_it_went_down() {
    for end in [Input::Up(Point::new(5, 5)), Input::Leave] {
        let mut player = Player::with_board(BOARD);
        player.send(Input::Down(player.area_of("c3").center(), Device::Mouse));
        player.point_at(player.area_of("a1").center());
        player.wait(600);
        player.send(end);
        assert_eq!(player.board(), WITHOUT_BLUE);
    }
}
