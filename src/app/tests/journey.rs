use super::player::*;
use crate::app::action::Choice;
use crate::app::scene::{Mood, Widget};
use crate::app::{Action, PageName};
use crate::game::dealer::Seed;
use crate::game::{Command, Level, Mode, Start, journey, save};

/// A real save of the release whose sixty levels were dealt at random, with the thirteenth in progress.
const SIXTY_LEVELS: &str = include_str!("../../../tests/fixtures/save-v3-sixty-levels.json");

fn open(number: u8) -> Action {
    Action::Game(Command::OpenLevel(Mode::Journey, Level::numbered(number)))
}

fn open_levels(player: &Player) -> Vec<u8> {
    let is_open = |&level: &Level| player.records().is_open(Mode::Journey, level);
    Mode::Journey.levels().filter(is_open).map(Level::number).collect()
}

fn stars(player: &Player, number: u8) -> u8 {
    journey::stars(player.records(), Level::numbered(number)).count()
}

fn cheering(player: &Player) -> usize {
    player
        .pick(|widget| matches!(widget, Widget::Character(it) if it.mood == Mood::Cheering).then_some(()))
        .len()
}

#[test]
fn a_level_is_one_board_with_a_name_and_advice_whatever_the_seed_and_it_keeps_its_stars() {
    let seeded = Start { chosen_seed: Some(Seed(1)), ..start(Mode::Journey) };
    for mut player in [Player::on(Mode::Journey), Player::start(seeded, Default::default(), TODAY)] {
        player.press(RESET);
        assert_eq!(player.board(), "strip:0022200");
        ["|Level 1|Meadow|", "|Three in a Row|", "|Click the middle blue box"]
            .into_iter()
            .for_each(|words| player.expect(words));
        player.win();
        assert_eq!(stars(&player, 1), 3);
    }
}

#[test]
fn a_win_opens_the_next_level_and_the_first_world_opens_all_others() {
    let mut player = Player::on(Mode::Journey);
    player.press(open(2));
    player.expect("Reach this level first");
    player.win_levels(9);
    assert_eq!(open_levels(&player), [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
    player.win();
    player.expect("All worlds are open");
    assert_eq!(open_levels(&player)[10..], [11, 21, 31, 41, 51, 61, 71]);
}

#[test]
fn the_ending_counts_what_still_waits_and_celebrates_whichever_world_is_won_last() {
    let mut player = Player::on(Mode::Journey);
    player.win_levels(10);
    player.open_level(21);
    player.win_levels(59);
    player.win();
    player.press(Action::Confirm);
    ["|The end of the road|", "10 levels still wait"].into_iter().for_each(|words| player.expect(words));
    let cheering_without_the_lagoon = cheering(&player);
    assert!(!player.has_confetti());

    player.press(Action::Confirm);
    assert!(player.title().contains("Journey 11 "), "{}", player.title());
    player.win_levels(9);
    player.win();
    player.press(Action::Confirm);
    ["|Journey complete!|", "|Every level at par"].into_iter().for_each(|words| player.expect(words));
    assert!(player.has_confetti() && cheering(&player) == cheering_without_the_lagoon + 2);

    player.press_all([Action::Back, Action::Open(PageName::Map)]);
    player.click_button(Action::Open(PageName::Ending));
    assert_eq!(player.page(), Some(PageName::Ending));
}

#[test]
fn the_card_and_the_map_show_the_level_in_play_and_both_resume_it() {
    let mut player = Player::on(Mode::Journey);
    player.win_levels(13);
    player.open_level(4);
    player.play_moves(1);
    let board = player.board();
    player.press_all([SWITCH, Action::Menu]);
    player.expect("|Journey|4/80|");
    player.press(Action::Open(PageName::Map));
    ["|1 Meadow|", "|Shared Neighbor - you are here, 1 move in|"]
        .into_iter()
        .for_each(|words| player.expect(words));
    player.press(Action::Confirm);
    assert_eq!((player.board(), player.moves()), (board.clone(), 1));
    player.choose_card(Mode::Journey);
    assert_eq!((player.board(), player.moves()), (board, 1));
}

#[test]
fn a_hint_stays_with_a_level_until_it_is_won_and_then_the_map_gives_a_fresh_try() {
    let mut player = Player::on(Mode::Journey);
    player.press_all([HINT, RESET]);
    player.win();
    player.expect("Try anew on the map");
    player.press(RETRY);
    player.win();
    assert_eq!(stars(&player, 1), 1);
    player.open_level(1);
    player.win();
    assert_eq!(stars(&player, 1), 3);
}

#[test]
fn a_board_that_an_earlier_release_dealt_from_a_seed_says_that_it_keeps_no_stars() {
    let seeded = SIXTY_LEVELS.replace(r#""steps": "4","#, r#""steps": "", "source": "seeded","#);
    let profile = save::read(seeded.replace(r#""step": 1,"#, r#""step": 0,"#).as_bytes()).unwrap().profile;
    let mut player = Player::start(start(Mode::Journey), profile, TODAY);
    player.win();
    player.expect("stars are not kept");
}

#[test]
fn a_save_of_the_sixty_levels_keeps_its_stars_its_open_levels_and_its_board_in_progress() {
    let reading = save::read(SIXTY_LEVELS.as_bytes()).unwrap();
    assert!(reading.lost.is_empty());
    let mut player = Player::start(start(Mode::Journey), reading.profile, TODAY);
    assert_eq!(
        (1..=13).map(|number| stars(&player, number)).collect::<Vec<_>>(),
        [3, 1, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 0]
    );
    assert_eq!(open_levels(&player)[10..], [11, 12, 13, 21, 31, 41, 51, 61, 71]);
    assert!(player.title().contains("Journey 13 - 1 move, par 2"), "{}", player.title());
    player.expect("|This is the board that you began");
    assert!(!player.shows("Off Center"));

    player.press(UNDO);
    assert_eq!(player.board(), "strip:0022122+ring");
    player.win();
    assert_eq!(stars(&player, 13), 3);
    player.open_level(13);
    player.expect("|Off Center|");
    player.press_all([Action::Open(PageName::Map), Action::Choose(Choice::Earlier)]);
    player.wait(500);
    assert_eq!(player.gold_stars(), 27);
}
