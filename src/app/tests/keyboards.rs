//! The window names the keys of the keyboard that the player has.

use super::player::*;
use crate::app::action::Choice;
use crate::app::controls::keyboard::{Keyboard, System};
use crate::app::controls::names;
use crate::app::controls::tests::{COLEMAK, keyboard};
use crate::app::{Action, Input, PageName};
use crate::game::Mode;
use crate::text;

pub const KEYS_TAB: [Action; 2] = [Action::Open(PageName::Help), Action::Choose(Choice::Item(4))];

pub fn player_with(keyboard: Keyboard, mode: Mode) -> Player {
    let mut player = Player::on(mode);
    player.send(Input::Keyboard(keyboard));
    player
}

#[test]
fn the_notice_on_a_narrow_screen_the_menu_and_the_help_name_the_systems_keys() {
    for (system, full_screen, copy) in
        [(System::Mac, "Ctrl+Cmd+F", "Cmd+C"), (System::Other, "F11", "Ctrl+C")]
    {
        let keyboard = Keyboard { system, ..Keyboard::default() };
        let mut player = player_with(keyboard, Mode::Strip);
        player.send(Input::Notice(names::narrow_screen(keyboard).unwrap()));
        player.expect(&format!("{full_screen}, or Full screen in the menu"));
        for page in [&[Action::Open(PageName::More)][..], &KEYS_TAB] {
            player.press_all(page.iter().copied());
            player.expect(&format!("|Full screen|{full_screen}|"));
            player.expect(&format!("|{copy}|"));
        }
    }
}

#[test]
fn an_icon_and_the_help_name_the_keys_of_the_layout_also_after_it_changes() {
    let mut player = player_with(keyboard(COLEMAK), Mode::Grid);
    player.play_moves(1);
    player.wait(2000);
    player.point_at(player.app.scene().area_of(RETRY).unwrap().center());
    player.expect(&text::name_and_key(text::retry(), text::plain('T')).to_string());
    player.press_all(KEYS_TAB);
    ["|Retry|T|", "|Arrows or WARS|"].into_iter().for_each(|words| player.expect(words));
    player.send(Input::Keyboard(Keyboard::default()));
    ["|Retry|R|", "|Arrows or WASD|"].into_iter().for_each(|words| player.expect(words));
}
