use super::player::*;
use crate::app::action::{Choice, Side};
use crate::app::{Action, Direction, PageName};
use crate::game::{Command, Difficulty, Level, Mode, Setting, Start, custom, runs};
use crate::rules::{ColorCount, GroupRule};

#[test]
fn each_mode_keeps_its_game_through_switches_and_a_restart() {
    let mut player = Player::on(Mode::Strip);
    let boards = Mode::ALL.map(|mode| {
        player.run(Command::Enter(mode));
        player.win_levels(usize::from(mode != Mode::Tide));
        player.press_all([HINT, Action::Confirm]);
        player.board()
    });
    let mut player = player.restarted(start(Mode::Grid), TODAY);
    for (mode, board) in Mode::ALL.into_iter().zip(boards) {
        player.press(Action::Menu);
        player.click_button(Action::Game(Command::Enter(mode)));
        assert_eq!((player.page(), player.board()), (None, board));
    }
}

#[test]
fn tab_goes_between_the_modes_last_played_on_each_puzzle() {
    let mut player = Player::on(Mode::Journey);
    player.run(Command::Enter(Mode::Wide));
    for mode in [Mode::Journey, Mode::Wide] {
        player.press(SWITCH);
        assert_eq!(player.session().game().host(), mode);
    }
}

#[test]
fn a_run_can_start_at_any_size_reached_but_only_a_whole_one_enters_the_best_runs() {
    let (mut player, last) = (Player::on(Mode::Wide), Level::numbered(6));
    player.run(Command::StartRun(Mode::Wide, last));
    assert!(player.title().contains("21x3"));
    player.win_levels(5);
    player.press(Action::Open(PageName::Sizes(Mode::Wide)));
    player.click_button(Action::Game(Command::StartRun(Mode::Wide, last)));
    player.wait_for_the_deal();
    player.win();
    player.wait(3000);
    player.expect("1 of 1 cleared");

    assert!(runs::results(player.records(), Mode::Wide, Difficulty::Normal).is_empty());
    assert_eq!(runs::totals(player.records(), Mode::Wide, Difficulty::Normal, last).wins, 1);
}

#[test]
fn a_run_under_way_keeps_its_difficulty_and_the_flag_is_not_saved() {
    let difficulty = |player: &Player| player.session().deal().params.difficulty();
    let mut player = Player::on(Mode::Grid);
    player.win();
    player.press(Action::Game(Command::Set(Setting::Difficulty(Difficulty::Unfiltered))));
    player.run(Command::Next);
    assert_eq!(difficulty(&player), Difficulty::Normal);
    player.run(Command::StartRun(Mode::Grid, Level::FIRST));
    assert_eq!((difficulty(&player), &player.session().deal().par), (Difficulty::Unfiltered, &None));
    let player = player.restarted(Start { difficulty: Some(Difficulty::Expert), ..start(Mode::Grid) }, TODAY);
    assert_eq!(
        (difficulty(&player), player.app.profile().options.difficulty),
        (Difficulty::Expert, Difficulty::Unfiltered)
    );
}

#[test]
fn custom_starts_the_very_board_that_it_previews_and_remembers_the_setup() {
    let mut player = Player::on(Mode::Strip);
    player.press(Action::Menu);
    player.click_button(Action::Open(PageName::Custom));
    for choice in [
        Choice::Item(1),
        Choice::Colors(ColorCount::TWO),
        Choice::Group(GroupRule::Threes),
        Choice::Slide(Side::Width, 1),
    ] {
        player.click_button(Action::Choose(choice));
    }
    player.press(Action::Move(Direction::Right));
    player.expect("Looking for a fair board");
    player.finish_deals();
    let previewed = player.app.scene().widgets.into_iter().find_map(|widget| match widget {
        crate::app::scene::Widget::Board { grid, .. } => Some(grid.to_string()),
        _ => None,
    });
    player.click_button(Action::Choose(Choice::Start));
    assert_eq!(
        (Some(player.board()), player.title().as_str()),
        (previewed, "Boxshift - Grid - Custom 12x5 - score 0")
    );
    assert_eq!(custom::setup(player.restarted(start(Mode::Strip), TODAY).session()).colors, ColorCount::TWO);
}

#[test]
fn a_custom_board_that_has_no_fair_deal_is_refused_and_the_game_is_left_alone() {
    let mut player = Player::on(Mode::Strip);
    let board = player.board();
    player.press(Action::Open(PageName::Custom));
    player.press(Action::Confirm);
    let job = player.take_deal().unwrap();
    player.send(job.failure());
    assert_eq!(player.words().matches("CAN HARDLY EVER BE CLEARED").count(), 1);
    assert_eq!((player.page(), player.board()), (Some(PageName::Custom), board));
}
