//! How the language is chosen, and what follows it.

use super::player::*;
use crate::app::{Action, Direction, Effect, Overrides, PageName};
use crate::game::{Command, Mode, Setting};
use crate::text::{self, Language};

fn language(tag: &str) -> Language {
    Language::with_tag(tag).unwrap()
}

fn choice(tag: Option<&str>) -> Action {
    Action::Game(Command::Set(Setting::Language(tag.map(language))))
}

/// Asserts that the title and the button Back are in this language.
#[track_caller]
fn expect_language(player: &mut Player, tag: &str) {
    let title = format!("Boxshift - {} - ", language(tag).say(&text::strip()));
    assert!(player.title().starts_with(&title), "{}", player.title());
    player.expect(&format!("|{}|", language(tag).say(&text::back())));
}

fn on_the_page(forced: Option<&str>, system: &str) -> Player {
    let overrides = Overrides { language: forced.map(language), ..Overrides::default() };
    let mut player = Player::launched(overrides, language(system));
    player.press(Action::Menu);
    [PageName::Options, PageName::Languages]
        .into_iter()
        .for_each(|page| player.click_button(Action::Open(page)));
    player
}

#[test]
fn the_option_changes_the_language_at_once_is_saved_and_can_follow_the_system_again() {
    let mut player = on_the_page(None, "de");
    expect_language(&mut player, "de");
    player.effects.clear();
    player.click_button(choice(Some("el")));
    expect_language(&mut player, "el");
    assert!(player.effects.iter().any(|effect| matches!(effect, Effect::Save)));

    let mut later = player.restarted(start(Mode::Strip), TODAY);
    later.press(Action::Open(PageName::Options));
    expect_language(&mut later, "el");

    player.click_button(choice(None));
    expect_language(&mut player, "de");
    assert_eq!(player.app.profile().options.language, None);
}

#[test]
fn the_flag_is_not_saved_and_lasts_until_the_option_is_set() {
    let mut player = on_the_page(Some("fr"), "de");
    expect_language(&mut player, "fr");
    assert_eq!(player.app.profile().options.language, None);
    player.click_button(choice(None));
    expect_language(&mut player, "de");
}

#[test]
fn each_language_is_listed_by_its_own_name_in_its_own_capitals() {
    let names = "DEUTSCH ΕΛΛΗΝΙΚΑ ENGLISH ESPAÑOL FRANÇAIS ITALIANO NEDERLANDS POLSKI PORTUGUÊS РУССКИЙ TÜRKÇE \
        УКРАЇНСЬКА";
    for tag in ["en", "tr"] {
        let words = on_the_page(None, tag).words();
        assert!(names.split(' ').all(|name| words.contains(&format!("|{name}|"))), "{words}");
    }
}

#[test]
fn the_calendar_starts_its_weeks_on_the_first_day_of_the_language() {
    // Today is a Friday, and the page ends with its week.
    for (tag, first_weekday, last_day) in
        [("en", "SUN", 26), ("pt-BR", "DOM", 26), ("de", "MO", 27), ("ru", "ПН", 27)]
    {
        let mut player = Player::launched(Overrides::default(), language(tag));
        player.press(Action::Open(PageName::Calendar));
        let words = player.words();
        let weekdays = Vec::from_iter((1..=7).map(|day| language(tag).say_in_capitals(&text::weekday(day))));
        assert_eq!(words.split('|').find(|word| weekdays.iter().any(|day| day == word)), Some(first_weekday));
        let has = |day| {
            player.app.scene().area_of(Action::Game(Command::OpenDay(TODAY.with().day(day).build().unwrap())))
        };
        assert!(has(last_day).is_some() && has(last_day + 1).is_none(), "{tag}");
    }
}

#[test]
fn board_text_is_copied_in_english() {
    let mut player = Player::launched(Overrides::default(), language("tr"));
    player.press(Action::Copy);
    assert!(
        matches!(player.effects.last(), Some(Effect::Copy { content, .. }) if content.starts_with("strip:"))
    );
}

#[test]
fn the_arrows_go_straight_down_to_the_language() {
    let mut player = Player::on(Mode::Strip);
    player.press(Action::Open(PageName::Options));
    player.press_all([Direction::Right, Direction::Right, Direction::Down].map(Action::Move));
    player.press(Action::Confirm);
    assert_eq!(player.page(), Some(PageName::Languages));
}
