//! A walk over every screen and page in every language, for the tests that must hold on all of them and for
//! the contact sheet.

mod screens;
mod variants;

use super::Player;
use crate::app::scene::{Scene, Widget};
use crate::app::{Action, Input, Notice};
use crate::text::{self, Language, Text};

/// A screen or page at rest. Each is visited in English, and then in the other languages.
pub struct Visit<'a> {
    pub name: &'a str,
    pub language: Language,
    pub scene: &'a Scene,
    pub focus: Option<Action>,
    /// Whether it differs from another visit only in one message.
    pub is_variant: bool,
}

struct Walk<'a> {
    languages: Vec<Language>,
    check: &'a mut dyn FnMut(Visit),
}

pub fn every_layer(mut check: impl FnMut(Visit)) {
    let mut walk = Walk { languages: text::tests::languages(), check: &mut check };
    walk.screens();
    walk.variants();
}

impl Walk<'_> {
    fn visit(&mut self, name: &str, player: &mut Player) {
        self.in_each_language(name, player, false, |_, _| {});
    }

    fn visit_variant(&mut self, name: &str, player: &mut Player) {
        self.in_each_language(name, player, true, |_, _| {});
    }

    /// A page's caption says something about the button that has the focus.
    fn focus_on_each(&mut self, name: &str, player: &mut Player) {
        let before = player.app.context.focus;
        for control in player.app.scene().controls {
            player.app.context.focus = Some(control.action);
            self.visit_variant(&format!("{name}, at {:?}", control.action), player);
        }
        player.app.context.focus = before;
    }

    /// Visits with each of `others` in the place of `shown`. That is for what takes long or luck to reach, and
    /// stands in a place whose size does not depend on it.
    fn replace(&mut self, name: &str, player: &mut Player, shown: &Text, others: &[Text]) {
        for other in others {
            self.in_each_language(
                &format!("{name}, with {:?}", other.to_string()),
                player,
                true,
                |scene, language| {
                    let shown = language.say_in_capitals(shown);
                    let found = scene.widgets.iter_mut().find_map(|widget| match widget {
                        Widget::Label { text, .. } if *text == shown => Some(text),
                        _ => None,
                    });
                    *found.unwrap_or_else(|| panic!("{name} does not show {shown}")) =
                        language.say_in_capitals(other);
                },
            );
        }
    }

    /// Visits with each of `messages` in the place that the top layer keeps for its own.
    fn captions(&mut self, name: &str, player: &mut Player, messages: &[Text]) {
        let marker = text::plain("@");
        player.send(Input::Notice(Notice::plain(marker.clone())));
        self.replace(name, player, &marker, messages);
        player.app.context.notices.dismiss();
    }

    fn in_each_language(
        &mut self,
        name: &str,
        player: &mut Player,
        is_variant: bool,
        edit: impl Fn(&mut Scene, Language),
    ) {
        player.rest();
        for &language in &self.languages {
            player.app.context.overrides.language = Some(language);
            let (mut scene, focus) = (player.app.scene(), player.app.focus());
            edit(&mut scene, language);
            assert!(player.title().starts_with("Boxshift - "), "{name}");
            (self.check)(Visit { name, language, scene: &scene, focus, is_variant });
        }
        player.app.context.overrides.language = None;
    }
}
