//! The way through every kind of screen and page.

use super::Walk;
use crate::app::action::Choice;
use crate::app::controls::keyboard::{Keyboard, System};
use crate::app::controls::names;
use crate::app::controls::tests::{LAYOUTS, keyboard};
use crate::app::tests::keyboards::{KEYS_TAB, player_with};
use crate::app::tests::player::*;
use crate::app::{Action, Direction, Input, Notice, PageName};
use crate::game::review::Line;
use crate::game::{Command, Difficulty, Level, Mode, Setting};
use crate::rules::reader::{ReadOptions, read_board};
use crate::rules::{Color, ColorCount, Grid, GroupRule, Shape, Twist};
use crate::text::{self, Part, Text};

/// Stripes of so many colors, two squares wide.
fn striped(width: u8, height: u8, colors: usize) -> String {
    let mut squares = 0..;
    let color = || Color::ALL[squares.next().unwrap() / usize::from(2 * height) % colors];
    Grid::filled(Shape::clamped(width, height, GroupRule::Threes), color).to_string()
}

impl Walk<'_> {
    pub(super) fn screens(&mut self) {
        self.strips();
        self.journey();
        self.twists();
        self.runs();
        self.odd_grids();
        self.tide();
        self.daily();
        self.custom();
        self.notices();
        self.notes();
        self.keyboards();
        self.save();
        self.browser();
        Mode::ALL.into_iter().for_each(|mode| self.pages(mode));
    }

    /// With the pointer on a move, then with a hint, and then with the pointer on an icon.
    fn play(&mut self, name: &str, player: &mut Player) {
        let first = match player.session().board().as_grid() {
            Some(grid) => {
                grid.groups().into_iter().max_by_key(|(_, group)| group.size()).unwrap().0.to_string()
            }
            None => "3".to_owned(),
        };
        player.point_at(player.area_of(&first).center());
        self.visit(name, player);
        player.press(HINT);
        self.visit(&format!("{name} with a hint"), player);
        if let Some(undo) = player.app.scene().area_of(UNDO) {
            player.point_at(undo.center());
            self.visit(&format!("{name} with the name of an icon"), player);
        }
    }

    fn strips(&mut self) {
        let mut player = Player::on(Mode::Strip);
        self.visit("Strip at the start", &mut player);
        player.win();
        self.visit("Strip won", &mut player);
        player.run(Command::Next);
        self.play("Strip", &mut player);
        let mut player = Player::with_board("strip:0123123+colors=4+reach=fbrslbf");
        self.visit("A loaded strip with reach", &mut player);
        player.win();
        self.visit("A loaded strip won", &mut player);
    }

    fn journey(&mut self) {
        let mut player = Player::on(Mode::Journey);
        for level in Mode::Journey.levels() {
            self.visit(&format!("Journey {level}"), &mut player);
            if level.number() % 10 == 0 {
                player.play_moves(1);
                self.play(&format!("Journey {level} begun"), &mut player);
                player.press(RETRY);
            } else if level.number() % 10 == 4 {
                player.press(Action::Open(PageName::Map));
                self.visit(&format!("The map at level {level}"), &mut player);
                player.press(Action::Resume);
            }
            player.win();
            if [10, 55, 70, 80].contains(&level.number()) {
                self.visit(&format!("Journey {level} won"), &mut player);
            }
            if [20, 80].contains(&level.number()) {
                player.press(Action::Open(PageName::Ending));
                player.wait(5000);
                self.visit(&format!("The ending after level {level}"), &mut player);
            }
            player.run(Command::Next);
        }
    }

    /// Spoiled strips, Review of long and short attempts, and the help on each twist.
    fn twists(&mut self) {
        let mut player =
            Player::with_board("strip:0123121+ring+colors=4+locked=5+reach=xpfxppl+goal=3330111+sleep=1");
        player.point_at(player.area_of("4").center());
        self.visit("Every twist of one row", &mut player);
        let mut player = Player::with_board("strip:1012101+reach=ppppppp+goal=0022200");
        player.click_moves("3");
        self.visit("A spoiled strip", &mut player);
        player.press(Action::Open(PageName::Help));
        for twist in Twist::ALL {
            player.press(Action::Choose(Choice::Twist(twist)));
            self.visit(&format!("Help on {twist:?}"), &mut player);
        }
        for (name, board, clicks) in [
            ("a plain strip", "strip:0022200", "1 1 7 7".to_owned()),
            ("a ring with sleepers", "strip:1200021+ring+sleep=1", "4 2 2 1 2 7".to_owned()),
            ("two rows", "strip:00000222000000/00000020000000", "28 ".repeat(18) + "7"),
            ("a long attempt", "strip:0022200", "1 ".repeat(120) + "4"),
        ] {
            let mut player = Player::with_board(board);
            player.click_moves(&clicks);
            while !player.has_won() {
                player.press_all([HINT, Action::Confirm]);
            }
            self.visit(&format!("A win over par on {name}"), &mut player);
            player.press(REVIEW);
            self.visit(&format!("Review of {name}"), &mut player);
        }
    }

    fn runs(&mut self) {
        for mode in [Mode::Grid, Mode::Wide] {
            let mut player = Player::on(mode);
            let last = mode.levels().last().unwrap();
            for level in mode.levels() {
                let name = format!("{} {level}", mode.name());
                self.visit(&name, &mut player);
                player.win();
                if [Level::FIRST, last].contains(&level) {
                    self.visit(&format!("{name} won"), &mut player);
                }
                player.run(Command::Next);
            }
            for page in [PageName::Records, PageName::Sizes(mode)] {
                player.press(Action::Open(page));
                self.visit(&format!("{} after a run of {}", page.label(), mode.name()), &mut player);
            }
            for level in [Level::FIRST, last] {
                let name = format!("{} {level}", mode.name());
                player.run(Command::StartRun(mode, level));
                player.play_moves(2);
                player.press(REVIEW);
                self.visit(&format!("Review of {name} asks first"), &mut player);
                player.press(Action::Back);
                self.play(&format!("{name} begun"), &mut player);
                player.lose();
                self.visit(&format!("{name} lost"), &mut player);
                player.press(REVIEW);
                self.visit(&format!("Review of {name}"), &mut player);
                player.finish_searches();
                for line in [Line::Played, Line::Clear, Line::Par] {
                    player.press(Action::Choose(Choice::Line(line)));
                    self.visit(&format!("Review of {name}, searched, {line:?}"), &mut player);
                }
            }
            player.run(Command::ShowResults);
            self.visit(&format!("A run of {} lost", mode.name()), &mut player);
        }
    }

    /// The most colors and the longest figures that each layout can get.
    fn odd_grids(&mut self) {
        for (width, height, colors) in [
            (12, 12, 6),
            (30, 12, 6),
            (64, 10, 6),
            (64, 25, 6),
            (64, 25, 1),
            (56, 8, 1),
            (12, 12, 1),
            (40, 12, 5),
        ] {
            let mut player = Player::with_board(&striped(width, height, colors));
            player.point_at(player.area_of("a1").center());
            self.visit(&format!("A crowded {width}x{height} in {colors} colors"), &mut player);
            player.click_moves("a1");
            player.send(Input::Leave);
            self.visit(&format!("A crowded {width}x{height} in {colors} colors after a move"), &mut player);
        }
        for board in
            ["grid:...../...../...../0...1/00011".to_owned(), almost_stuck(13).replace("grid", "classic")]
        {
            let mut player = Player::with_board(&board);
            player.press(HINT);
            player.finish_searches();
            self.visit("A hint on a board that is lost", &mut player);
        }
    }

    fn tide(&mut self) {
        let mut player = Player::on(Mode::Tide);
        self.visit("Tide at the start", &mut player);
        player.drift_until(|tide| tide.sight().excess() > 0);
        self.visit("Tide with no room", &mut player);
        player.send(Input::Preview(true));
        self.visit("Tide with a preview", &mut player);
        player.send(Input::Preview(false));
        player.drown();
        self.visit("Tide overflowed", &mut player);
        for (name, action) in
            [("The records of Tide", Action::Open(PageName::Records)), ("Undo in Tide", UNDO)]
        {
            player.press(action);
            self.visit(name, &mut player);
            player.press(Action::Resume);
        }
        player.run(Command::Next);
        self.play("Tide", &mut player);
        let mut weather = None;
        while let Some(tide) = player.session().board().as_tide().filter(|tide| !tide.has_overflowed()) {
            if weather.replace(tide.weather()) != weather {
                self.visit(&format!("Tide in {:?}", tide.weather()), &mut player);
            }
            player.press_all([HINT, Action::Confirm]);
        }
        self.visit("Tide overflowed with hints", &mut player);
    }

    fn daily(&mut self) {
        let mut player = Player::on(Mode::Daily);
        for number in 1..=4 {
            self.visit(&format!("Daily {number}"), &mut player);
            player.win_levels(usize::from(number < 4));
        }
        player.win();
        self.visit("Daily done", &mut player);
        player.press(Action::Open(PageName::Calendar));
        self.visit("The calendar with a day done", &mut player);
        player.open_day(TODAY);
        self.visit("A daily board again", &mut player);
    }

    fn custom(&mut self) {
        let mut player = Player::on(Mode::Strip);
        player.press(Action::Open(PageName::Custom));
        let choices = [Choice::Colors(ColorCount::SIX), Choice::Group(GroupRule::Threes), Choice::Start];
        player.press_all(choices.map(Action::Choose));
        player.wait_for_the_deal();
        player.finish_deals();
        self.visit("Custom refused", &mut player);
    }

    /// A short notice, a long one and a lasting fault, in each layout.
    fn notices(&mut self) {
        let long = || text::cannot_load_file(Text::quote("/a folder with a long name".repeat(9)));
        for (mode, page) in
            Mode::ALL.map(|mode| (mode, None)).into_iter().chain([(Mode::Grid, Some(PageName::Menu))])
        {
            let mut player = Player::on(Mode::Strip);
            player.run(Command::Enter(mode));
            player.press_all(page.map(Action::Open));
            let name = page.map_or(mode.name(), PageName::label);
            player.send(Input::Fault(Part::Sound, Some(text::sound_is_slow())));
            assert!(player.app.scene().area_of(Action::Dismiss).is_none(), "{name}");
            self.visit(&format!("{name} with a notice"), &mut player);
            player.send(Input::Notice(Notice::bad(long())));
            self.visit(&format!("{name} with a long notice"), &mut player);
            player.send(Input::Fault(Part::Saving, Some(text::no_home_folder())));
            player.press(Action::Move(Direction::Right));
            player.expect(if page.is_none() { "|Not saving|" } else { "|" });
            self.visit(&format!("{name} while not saving"), &mut player);
        }
    }

    fn notes(&mut self) {
        let titles = "A title that is too long to be quoted whole\n".repeat(9);
        let text = format!("{titles}1,2,3,4\n2,1,1,0\n\n3,2,2,1\n4,2,3,3");
        let mut player = Player::on(Mode::Grid);
        player.send(Input::Loaded(read_board(text.as_bytes(), ReadOptions::default()).unwrap()));
        player.expect("line 10 was read as squares");
        player.expect("There are 10 more notes");
        self.visit("A board with many notes", &mut player);
    }

    fn keyboards(&mut self) {
        let mac = Keyboard { system: System::Mac, ..Keyboard::default() };
        let mut player = player_with(mac, Mode::Strip);
        player.send(Input::Notice(names::narrow_screen(mac).unwrap()));
        self.visit("A narrow screen on a Mac", &mut player);
        player.press(Action::Open(PageName::More));
        self.visit("More on a Mac", &mut player);
        player.press_all(KEYS_TAB);
        self.visit("The keys of a Mac", &mut player);
        for (layout, rows, ..) in LAYOUTS {
            player.send(Input::Keyboard(keyboard(rows)));
            self.visit(&format!("The keys on the layout {layout}"), &mut player);
        }
    }

    fn save(&mut self) {
        let mut player = Player::on(Mode::Strip);
        player.press(Action::Open(PageName::Save));
        self.visit("Your save", &mut player);
        self.captions(
            "Your save",
            &mut player,
            &[text::drop_to_import(), text::imported(), text::nothing_to_import()],
        );
        player.run(Command::ClearRecords);
        self.visit("Clearing the records asks first", &mut player);
        player.press_all([LEFT, Action::Confirm]);
        self.visit_variant("The records are cleared", &mut player);
    }

    fn browser(&mut self) {
        let mut player = Player::in_a_browser(Mode::Strip);
        player.press_all([Action::Menu, Action::Open(PageName::More)]);
        self.focus_on_each("More in a browser", &mut player);
        player.press_all(KEYS_TAB);
        self.visit("The keys in a browser", &mut player);
    }

    fn pages(&mut self, mode: Mode) {
        let mut player = Player::on(Mode::Strip);
        player.run(Command::Enter(mode));
        player.press(Action::Game(Command::Set(Setting::Difficulty(Difficulty::Unfiltered))));
        let shared =
            [PageName::Menu, PageName::More, PageName::Options, PageName::Languages, PageName::Records];
        let pages = shared.into_iter().filter(|_| mode == Mode::Strip).chain([PageName::Help]);
        for page in pages.chain(PageName::of_mode(mode)) {
            let name = format!("{} over {}", page.label(), mode.name());
            player.press(Action::Open(page));
            self.visit(&name, &mut player);
            self.focus_on_each(&name, &mut player);
            for (index, tab) in (1..6).map(|index| (index, Action::Choose(Choice::Item(index)))) {
                if player.app.scene().area_of(tab).is_some() {
                    player.press(tab);
                    self.visit(&format!("{name}, tab {}", index + 1), &mut player);
                }
            }
            player.press(Action::Resume);
        }
    }
}
