//! The rarer messages, each where it would be shown, and with long figures in its blanks.

use super::Walk;
use crate::app::action::Choice;
use crate::app::tests::player::*;
use crate::app::{Action, Device, Input, Notice, PageName, Point};
use crate::game::journey::{self, World};
use crate::game::{Command, Mode};
use crate::rules::{BoxIndex, Color, Score, Shape};
use crate::text::{self, Part, Text};

impl Walk<'_> {
    pub(super) fn variants(&mut self) {
        self.remarks_on_strips();
        self.remarks_on_grids();
        self.remarks_on_tide();
        self.results();
        self.verdicts();
        self.progress();
        self.short_notices();
        self.errors();
    }

    fn remarks_on_strips(&mut self) {
        let mut player = Player::on(Mode::Strip);
        player.send(Input::Point(Point::default(), Device::Touch));
        self.visit("Strip by touch", &mut player);

        let mut player = Player::with_board("strip:0101010+colors=2");
        let remarks = [text::hint_is_in_the_menu(), text::strip_is_stuck(12), text::strip_is_spoiled(12)];
        self.captions("A strip in a scene", &mut player, &remarks);
        let at: BoxIndex = "7".parse().unwrap();
        let mut lines = vec![
            text::because_all_else_spoils(),
            text::because_only_it_changes(at),
            text::because_only_it_matches(at, at),
            text::because_it_wakes(at),
            text::because_it_would_sleep(at),
            text::because_it_sweeps_to_the_goal(),
            text::board_is_an_old_one(),
            text::about_ring(),
            text::about_lock(),
            text::about_reach(),
            text::about_goal(),
            text::about_four_colors(),
            text::about_two_rows(),
            text::about_painters(),
            text::about_jugglers(),
            text::help_click(),
        ];
        let of_a_color = [
            text::because_it_loads,
            text::because_it_sweeps,
            text::because_it_aims_for,
            text::about_sleepers,
        ];
        lines.extend(of_a_color.iter().flat_map(|line| Color::ALL.into_iter().take(4).map(line)));
        self.replace("A strip in a scene", &mut player, &text::about_two_colors(), &lines);

        let mut player = Player::with_board("strip:0000000+goal=0011100");
        player.press_all([Action::Open(PageName::Help), Action::Choose(Choice::Item(0))]);
        self.visit("The rules of a strip with a goal", &mut player);

        let mut player = Player::with_board("strip:0022200");
        player.click_moves("1 1 7 7");
        player.press(REVIEW);
        let lessons = [text::color_was_nearer(Color::Purple, Color::Yellow), text::first_detour(12)];
        self.replace(
            "Review of a strip",
            &mut player,
            &text::color_was_nearer(Color::Blue, Color::Red),
            &lessons,
        );
    }

    fn remarks_on_grids(&mut self) {
        let everywhere = [
            text::searching(),
            text::hint_lost(12),
            text::hint_lost_for_good(),
            text::hint_unknown(),
            text::preview_of_a_move(),
            text::preview_of_a_clear(),
            text::preview_of_no_moves(),
            text::playing_on_is_a_hint(),
            text::playing_on_costs_the_run(),
        ];
        let in_full = [text::hint_lost(12), text::hint_lost_for_good(), text::hint_unknown()];
        let in_short = [
            text::hint_lost_in_short(12),
            text::hint_lost_for_good_in_short(),
            text::hint_unknown_in_short(),
        ];
        let with_its_cost = |hint| text::list("\n", [hint, text::run_sets_no_record()]);
        for (mode, level, hints) in [
            (Mode::Grid, 1, &in_full),
            (Mode::Grid, 11, &in_full),
            (Mode::Wide, 1, &in_short),
            (Mode::Wide, 6, &in_short),
        ] {
            let (mut player, name) = (Player::on(mode), format!("{} {level}", mode.name()));
            player.win_levels(level - 1);
            self.captions(&name, &mut player, &everywhere);
            self.captions(&name, &mut player, &hints.clone().map(with_its_cost));
        }

        let mut player = Player::on(Mode::Grid);
        self.captions("Grid", &mut player, &[text::preview_by_trigger(), text::preview_by_long_press()]);
        player.win_levels(5);
        player.press(RESET);
        self.visit("Waiting for a deal", &mut player);

        let mut player = Player::with_board("grid:000111012");
        player.click_moves("a1");
        player.press(REVIEW);
        self.visit("Review of a loaded grid asks first", &mut player);
        player.press_all([Action::Back, HINT]);
        player.finish_searches();
        player.click_moves("a1");
        self.visit("A grid lost with hints", &mut player);
        self.visit("A grid that is stuck at once", &mut Player::with_board("grid:012/120"));
    }

    fn remarks_on_tide(&mut self) {
        let mut player = Player::on(Mode::Tide);
        let remarks = [
            text::list("\n", [text::hint_wave_overflows(), text::game_sets_no_record()]),
            text::too_full(4, 3),
            text::too_full(1, 1),
            text::preview_of_a_wave(),
            text::preview_of_an_overflow(),
            text::preview_by_trigger(),
            text::preview_by_long_press(),
        ];
        self.captions("Tide", &mut player, &remarks);
        player.drift_until(|tide| tide.waves() > 0);
        player.press(RETRY);
        self.visit("Retry in Tide", &mut player);
        player.press(Action::Back);
        player.drown();
        let verdicts = [text::new_best_tide(), text::among_the_best(5), text::seeded_sets_no_record()];
        self.replace("Tide overflowed", &mut player, &text::first_tide(), &verdicts);
        let waves = player.session().board().as_tide().unwrap().waves();
        let figures = |score, best| text::list(" - ", [text::score(score), best]);
        let shown = figures(player.session().history().standing().score, text::best_so_far(waves));
        let longer = [text::old_best(45), text::best_so_far(45)].map(|best| figures(Score(1234), best));
        self.replace("Tide overflowed", &mut player, &shown, &longer);
        player.run(Command::Next);
        self.replace("Tide", &mut player, &text::best_waves(waves), &[text::ahead_of_the_best()]);
    }

    fn results(&mut self) {
        self.visit("A strip that is won at once", &mut Player::with_board("strip:0000000"));
        let mut player = Player::on(Mode::Grid);
        player.win();
        let mut remarks = vec![
            text::seeded_is_not_kept(),
            text::practice_is_not_kept(),
            text::custom_is_not_kept(),
            text::hinted_is_not_kept(),
            text::new_best_streak(12),
        ];
        remarks.extend(World::all().map(|world| text::world_done(world.name())));
        self.captions("A grid won", &mut player, &remarks);

        let mut player = Player::on(Mode::Wide);
        player.win_levels(5);
        player.win();
        let headlines = [text::run_done(), text::run_done_with_hints()];
        self.replace("A run done", &mut player, &text::run_all_cleared(), &headlines);
        let remarks = [
            text::run_is_outside_the_records(),
            text::not_in_the_streak(),
            text::today_is_waiting(123),
            text::come_back_tomorrow(123),
        ];
        self.captions("A run done", &mut player, &remarks);

        player.press(Action::Open(PageName::Ending));
        self.captions("The ending", &mut player, &[text::levels_are_waiting(79)]);
        let mut player = Player::on(Mode::Journey);
        player.win_levels(79);
        player.win();
        player.press(Action::Open(PageName::Ending));
        self.visit("The ending with all stars", &mut player);
    }

    fn verdicts(&mut self) {
        let headlines = [
            text::review_had_no_clear(),
            text::review_lost_at(102),
            text::review_lost_by(102),
            text::review_lost_between(98, 102),
            text::review_still_clear(),
            text::review_knows_no_clear(),
            text::review_clear_until(102),
        ];
        let details = [
            text::review_no_move_lost_it(),
            text::review_clear_before(),
            text::review_is_searching(),
            text::review_is_done(),
        ];
        for (mode, levels) in [(Mode::Grid, 0), (Mode::Grid, 8), (Mode::Wide, 0)] {
            let (mut player, name) = (Player::on(mode), format!("Review of a clear in {}", mode.name()));
            player.win_levels(levels);
            player.win();
            player.press(REVIEW);
            self.visit(&name, &mut player);
            self.replace(&name, &mut player, &text::review_is_cleared(), &headlines);
            self.captions(&name, &mut player, &details);
        }
    }

    fn progress(&mut self) {
        let with_streak = |day| text::list("  ", [day, text::days_of_streak(123)]);
        let lines = [
            (Mode::Strip, text::strip_progress(1234, 12)),
            (Mode::Grid, text::run_progress(Shape::square(25), 30)),
            (Mode::Tide, text::tide_in_play(45)),
            (Mode::Tide, text::tide_to_beat(45)),
            (Mode::Daily, text::yesterday_can_be_saved()),
            (Mode::Daily, with_streak(text::daily_is_new())),
            (Mode::Daily, with_streak(text::daily_is_begun(3, 4))),
            (Mode::Daily, with_streak(text::daily_is_done(12))),
        ];
        let levels = || Mode::Journey.levels().map(|level| (level.number(), journey::name(level)));
        let of_levels =
            levels().map(|(number, name)| (Mode::Journey, text::journey_progress(number, name, 240)));
        let lines = lines.into_iter().chain(of_levels).map(|(mode, line)| text::card_line(mode.name(), line));
        let mut player = Player::on(Mode::Strip);
        player.press(Action::Menu);
        self.captions("The menu", &mut player, &Vec::from_iter(lines));
        let mut surfer = Player::on(Mode::Tide);
        surfer.drown();
        surfer.press(Action::Menu);
        self.visit("The menu with a record in Tide", &mut surfer);
        player.press_all([Action::ToggleSound, Action::Open(PageName::More)]);
        self.visit_variant("More with the sound off", &mut player);
        player.press(Action::Open(PageName::Calendar));
        let days = [text::day_can_be_saved(3, 4), text::day_boards(TODAY, 3, 4)];
        self.captions("The calendar", &mut player, &days);
        player.press(Action::Open(PageName::Map));
        let places = levels().map(|(_, name)| text::level_in_play(name, 12));
        self.captions("The map", &mut player, &Vec::from_iter(places.chain([text::world_is_locked()])));
    }

    /// One that has no room takes the whole window. It may do so only where it does in English.
    fn short_notices(&mut self) {
        let on_a_board = [
            text::nothing_to_undo(),
            text::nothing_to_redo(),
            text::no_move_yet(),
            text::not_finished(),
            text::is_already_won(),
            text::review_needs_a_longer_win(),
            text::tide_has_no_review(),
            text::search_failed(),
            text::board_copied(),
            text::deal_copied(),
            text::link_copied(),
            text::deal_link_copied(),
            text::board_is_as_left(),
            text::dealing(Shape::square(25)),
            text::sound_off(),
            text::works_again(Part::Gamepad),
            text::fault_in_short(Part::Gamepad),
            text::gamepad_connected(),
            text::gamepad_disconnected(),
        ];
        for mode in [Mode::Strip, Mode::Journey, Mode::Grid, Mode::Wide, Mode::Tide] {
            self.notify(&mode.name().to_string(), &mut Player::on(mode), &on_a_board);
        }
        let mut player = Player::on(Mode::Strip);
        player.win();
        self.notify("Strip won", &mut player, &[text::is_already_won(), text::deal_copied()]);
        player.press(Action::Open(PageName::Calendar));
        self.notify(
            "The calendar",
            &mut player,
            &[text::day_not_reached(), text::no_result_yet(), text::result_copied()],
        );
        player.press(Action::Open(PageName::Sizes(Mode::Grid)));
        self.notify("A new run", &mut player, &[text::level_not_reached()]);
    }

    /// Three at a time, as the troubles with a save come.
    fn errors(&mut self) {
        let others = [text::loaded(), text::strip_dealt_plain(), text::grid_dealt_unchecked()];
        let errors = Vec::from_iter(text::tests::samples_from("fault").chain(others));
        let mut player = Player::on(Mode::Tide);
        let lists = errors.windows(3).map(|three| text::list("\n", three.iter().cloned()));
        self.notify("An error", &mut player, &Vec::from_iter(lists));
    }

    fn notify(&mut self, name: &str, player: &mut Player, notices: &[Text]) {
        for notice in notices {
            player.send(Input::Notice(Notice::plain(notice.clone())));
            self.visit_variant(&format!("{name}, with {:?}", notice.to_string()), player);
        }
    }
}
