//! What is different on a page in a browser.

use super::keyboards::KEYS_TAB;
use super::player::*;
use crate::app::{Action, Effect, Input, PageName};
use crate::game::{Command, Mode};

fn copied(player: &mut Player, action: Action) -> String {
    player.press(action);
    let content = |effect| if let Effect::Copy { content, .. } = effect { Some(content) } else { None };
    player.effects.drain(..).filter_map(content).next_back().unwrap()
}

#[test]
fn copy_and_share_give_links() {
    let mut player = Player::in_a_browser(Mode::Daily);
    let link = format!("https://example.org/play/#{}", player.board());
    assert_eq!(copied(&mut player, Action::Copy), link);
    player.win();
    assert_eq!(copied(&mut player, Action::Copy), link);
    let shared = copied(&mut player, Action::Share(TODAY));
    assert!(shared.ends_with("not played\nhttps://example.org/play/#daily/2026-12-25"), "{shared}");

    // A friend may be a day ahead or behind.
    for (today, opened) in [(TODAY.tomorrow(), "2026-12-25"), (TODAY.yesterday(), "2026-12-24")] {
        let mut friend = Player::start(start(Mode::Strip), Default::default(), today.unwrap());
        friend.send(Input::read(shared.as_bytes()).unwrap());
        assert!(friend.title().contains(opened), "{}", friend.title());
    }
}

#[test]
fn exit_leads_to_the_menu_which_has_none() {
    let mut player = Player::in_a_browser(Mode::Grid);
    player.click_button(Action::Exit);
    assert_eq!(player.page(), Some(PageName::Menu));
    assert!(!player.shows("|Exit|") && !player.effects.contains(&Effect::Exit));
}

#[test]
fn the_help_names_no_key_of_the_browsers_own() {
    let mut player = Player::in_a_browser(Mode::Strip);
    player.press_all(KEYS_TAB);
    player.expect("|Strip or Grid|P|");
    player.expect("|Full screen|F|");
    assert!(!player.shows("Ctrl+Q"));
}

#[test]
fn the_first_board_of_a_mode_is_dealt_ahead_or_else_waited_for() {
    let enter = |mode| Action::Game(Command::Enter(mode));
    let mut player = Player::in_a_browser(Mode::Strip);
    player.press(enter(Mode::Wide));
    player.expect("Dealing 21x3");
    player.finish_deals();
    assert_eq!(player.board(), Player::on(Mode::Wide).board());
    player.press(enter(Mode::Grid));
    assert_eq!(player.board(), Player::on(Mode::Grid).board());
}
