//! What holds on every screen and page.

use super::Visit;
use super::player::*;
use crate::app::action::Choice;
use crate::app::geometry::SAFE;
use crate::app::scene::Widget;
use crate::app::{Action, Direction, PageName, focus};
use crate::game::Mode;

#[test]
fn buttons_lie_apart_within_the_safe_area_and_arrows_reach_them_all() {
    super::every_layer(|Visit { name, language, scene, focus, is_variant }| {
        let place = (name, language);
        for (index, control) in scene.controls.iter().enumerate() {
            assert_eq!(control.area.within(SAFE), control.area, "{place:?} {control:?}");
            let overlaps = |area: crate::app::Area| area.width > 0 && area.height > 0;
            assert!(
                !scene.controls[..index].iter().any(|other| overlaps(other.area.within(control.area))),
                "{place:?} {control:?}"
            );
        }
        let Some(first) = focus.filter(|_| !is_variant) else { return };
        let (mut reached, mut next) = (vec![first], 0);
        while let Some(&from) = reached.get(next) {
            for direction in [Direction::Left, Direction::Right, Direction::Up, Direction::Down] {
                reached
                    .extend(focus::neighbor(scene, Some(from), direction).filter(|to| !reached.contains(to)));
            }
            next += 1;
        }
        assert_eq!(
            scene.controls.iter().find(|control| !reached.contains(&control.action)),
            None,
            "{place:?}"
        );
    });
}

#[test]
fn every_card_and_every_panel_of_the_help_has_its_picture() {
    let boards = |player: &Player| {
        player.app.scene().widgets.iter().filter(|widget| matches!(widget, Widget::Board { .. })).count()
    };
    let mut player = Player::on(Mode::Grid);
    player.press(Action::Menu);
    assert_eq!(boards(&player), 4);
    player.press(Action::Open(PageName::Help));
    assert_eq!(boards(&player), 6);
    player.press(Action::Choose(Choice::Item(1)));
    assert_eq!(boards(&player), 3);
    player.expect("|5 or fewer left|A clear|A clear at par|");
}

#[test]
fn the_cards_show_the_progress() {
    let mut player = Player::on(Mode::Journey);
    player.win_levels(2);
    player.press(SWITCH);
    player.win_levels(1);
    player.press(Action::Menu);
    ["|Journey|3/80|", "|Grid|7x7|", "|Daily|New|", "|Grid: 7x7 in play, and 3 stars so far|"]
        .into_iter()
        .for_each(|words| player.expect(words));
}
