//! Random inputs of every kind. `BOXSHIFT_MONKEY_INPUTS` sets how many.

use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use jiff::Span;
use jiff::civil::Date;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::player::*;
use crate::app::Device;
use crate::app::{Action, Direction, Effect, Input, Job, Moment, Notice, PageName, Point};
use crate::game::dealer::Seed;
use crate::game::{Command, Crossing, Difficulty, Id, Level, Mode, Profile, Setting, Slot, Start, save};
use crate::rules::reader::Reading;
use crate::rules::{Board, BoxIndex, Color, Grid, GroupRule, Shape, Standing, Status};
use crate::text::{Language, Part, Text};
use crate::view;

const INPUTS_A_GAME: u64 = 10_000;
const STRIPS: [&str; 6] = [
    "strip:0120120",
    "strip:1111111",
    "strip:0120120+locked=1,2,3,4,5,6,7",
    "strip:1012101+reach=ppxpxpp+goal=0022200",
    "strip:0002120+locked=4+sleep=1",
    "strip:01201201201203/01201201201201+ring+colors=4",
];

/// Which board is in play, and how it stands.
type Position = (Slot, Id, Standing, Option<Crossing>);

struct Monkey {
    player: Player,
    random: Xoshiro256PlusPlus,
    /// Background work that is done, with where it was asked for. It is delivered late and in any order.
    replies: Vec<(Input, Position)>,
}

impl Monkey {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.random_range(0..choices.len())]
    }

    fn point(&mut self) -> Point {
        let (left, right) = self.pick(&[(595, 805), (80, 900), (0, 1400)]);
        Point::new(self.random.random_range(left..right), self.random.random_range(0..200))
    }

    fn date(&mut self) -> Date {
        TODAY.saturating_add(Span::new().days(self.random.random_range(-2..3)))
    }

    fn action(&mut self) -> Action {
        use Action::*;
        let direction = self.pick(&[Direction::Left, Direction::Right, Direction::Up, Direction::Down]);
        let mode = self.pick(&Mode::ALL);
        let page = self.pick(&[PageName::Help, PageName::of_mode(mode).unwrap_or(PageName::Menu)]);
        let is_on = self.random.random();
        let language = self.pick(&Vec::from_iter(Language::all()));
        let setting = self.pick(&[
            Setting::Language(Some(language)),
            Setting::Sound(is_on),
            Setting::ReducedMotion(is_on),
            Setting::Difficulty(Difficulty::Unfiltered),
        ]);
        let at = BoxIndex::new(self.random.random_range(0..7)).unwrap();
        let enter = Game(Command::Enter(mode));
        let rare = self.pick(&[
            RETRY,
            RESET,
            SWITCH,
            enter,
            Menu,
            Open(page),
            REVIEW,
            Back,
            Copy,
            Paste,
            Game(Command::Set(setting)),
            Exit,
        ]);
        self.pick(&[Move(direction), Confirm, Confirm, Shift(at), UNDO, REDO, HINT, HINT, NEXT, rare, rare])
    }

    fn board(&mut self) -> Board {
        if self.random.random_bool(0.3) {
            return self.pick(&STRIPS).parse().unwrap();
        }
        let width = self.pick(&[1, 2, 5, 5, 7, 13, 25, 40, 64]);
        let height = if self.random.random_bool(0.7) { width } else { self.pick(&[1, 3, 12, 25]) };
        let shape = Shape::clamped(
            width,
            height,
            self.pick(&[GroupRule::Threes, GroupRule::Threes, GroupRule::Classic]),
        );
        let colors = self.random.random_range(1..=6);
        Board::Grid(Grid::filled(shape, || self.pick(&Color::ALL[..colors])))
    }

    fn input(&mut self) -> Input {
        let part = self.pick(&[Part::Saving, Part::Sound, Part::Gamepad]);
        let pointing = self.pick(&[Device::Mouse, Device::Mouse, Device::Touch]);
        match self.random.random_range(0..200) {
            0 => Input::Loaded(Reading { board: self.board(), notes: Vec::new() }),
            1 => Input::Fault(part, self.random.random_bool(0.5).then(|| Text::quote("é\0".repeat(400)))),
            2 => Input::Notice(Notice::bad(Text::default())),
            3 => Input::Leave,
            4 => Input::Today(self.date()),
            5 => Input::RightClick(self.point()),
            6..10 => Input::Wheel(self.pick(&[-1, 1, i32::MIN, i32::MAX])),
            10..12 => Input::Preview(self.random.random()),
            12..20 => Input::Hold(self.action()),
            20..35 => Input::Point(self.point(), pointing),

            35..70 => Input::Down(self.point(), pointing),
            70..85 => Input::Up(self.point()),
            _ => Input::Press(self.action(), self.pick(&[Device::Keyboard, Device::Gamepad])),
        }
    }

    /// To get through many inputs, deals are not checked and searches are cut short.
    fn work(&mut self, effect: Effect) {
        let works = self.random.random_bool(0.95);
        let asked = AtomicU32::new(0);
        let stop = || asked.fetch_add(1, Ordering::Relaxed) > 20;
        let reply = match effect {
            Effect::Run(job) if !works => Some(job.failure()),
            Effect::Run(Job::Deal(order)) => Some(Input::Dealt(order, Ok(order.deal_unchecked()))),
            Effect::Run(job) => Some(job.run(&stop)),
            _ => None,
        };
        self.replies.extend(reply.map(|reply| (reply, self.position())));
    }

    fn step(&mut self) {
        let Moment(now) = self.player.now;
        self.player.now = Moment(match self.random.random_range(0..100) {
            0 => now.saturating_sub(Duration::from_secs(10)),
            1 => now + Duration::from_secs(1_000_000),
            _ => now + Duration::from_millis(self.random.random_range(0..400)),
        });
        let before = self.random.random_ratio(1, 20).then(|| self.player.app.profile().clone());
        match self.random.random_range(0..100) {
            0 => self.check_visits_leave_every_game_as_it_was(),
            1..15 if !self.replies.is_empty() => self.check_a_late_answer_changes_no_other_board(),
            _ => {
                let input = self.input();
                self.player.send(input);
            }
        }
        let effects = std::mem::take(&mut self.player.effects);
        assert!(
            before.is_none_or(|before| &before == self.player.app.profile())
                || effects.contains(&Effect::Save)
        );
        effects.into_iter().for_each(|effect| self.work(effect));
    }

    fn visit(&mut self) -> Action {
        let (mode, difficulty) = (self.pick(&Mode::ALL), self.pick(&Difficulty::ALL));
        let page = self.pick(&[
            PageName::Menu,
            PageName::More,
            PageName::Options,
            PageName::Languages,
            PageName::Records,
            PageName::Help,
        ]);
        let (date, level) = (self.date(), Level::numbered(self.random.random_range(1..4)));
        let command = self.pick(&[
            Command::Enter(mode),
            Command::Switch,
            Command::OpenDay(date),
            Command::OpenLevel(Mode::Journey, level),
            Command::Set(Setting::Difficulty(difficulty)),
        ]);
        self.pick(&[
            Action::Game(command),
            Action::Game(command),
            Action::Open(PageName::of_mode(mode).unwrap_or(page)),
        ])
    }

    /// Choosing a level or a day that is over deals it again.
    fn check_visits_leave_every_game_as_it_was(&mut self) {
        self.player.press(Action::Resume);
        let before = self.player.app.profile().games.clone();
        let visits = [(); 3].map(|()| self.visit());
        self.player.press_all(visits);
        self.player.press(Action::Game(Command::Set(Setting::Difficulty(Difficulty::Unfiltered))));
        for game in before.iter().filter(|game| !game.is_over() || game.slot.level().is_none()) {
            assert!(self.player.app.profile().games.contains(game), "{visits:?} changed {}", game.slot);
        }
    }

    fn check_a_late_answer_changes_no_other_board(&mut self) {
        let (reply, asked_at) = self.replies.swap_remove(self.random.random_range(0..self.replies.len()));
        self.player.send(Input::Tick);
        let before = self.player.app.profile().clone();
        let concerned = match reply {
            Input::Dealt(..) => self.player.app.context.pending.awaited_deal().map(|plan| plan.slot),
            _ => (asked_at == self.position()).then_some(asked_at.0),
        };
        self.player.send(reply);
        let after = self.player.app.profile();
        assert!(before.games.iter().all(|game| Some(game.slot) == concerned || after.games.contains(game)));
        assert!(concerned.is_some() || before.records == after.records);
    }

    fn check_screen(&self) {
        let status = self.player.session().board().status();
        assert_ne!(status, if self.player.has_won() { Status::Playing } else { Status::Won });
    }

    fn position(&self) -> Position {
        let session = self.player.session();
        (session.slot(), session.deal().id, session.history().standing().clone(), session.history().behind())
    }

    fn check_undo_and_redo_are_inverses(&mut self) {
        // Redo may lead to a game that has since been played on, where Undo takes back a move.
        let stays = self.player.session().history().game_ahead().is_none();
        for [there, back] in [[REDO, UNDO], [UNDO, REDO]].into_iter().skip((!stays).into()) {
            if self.player.app.context.check(there).is_ok() {
                let (profile, position) = (self.player.app.profile().clone(), self.position());
                self.player.press(there);
                assert!(self.player.app.profile() != &profile);
                let history = self.player.session().history();
                if there == UNDO && self.position().0 != position.0 && history.has_undone() {
                    // A game's own redo comes before the way back to another.
                    continue;
                }
                self.player.press(back);
                assert!(self.position() == position && self.player.records() == &*profile.records);
            }
        }
    }
}

#[test]
fn no_inputs_break_the_game() {
    let inputs =
        std::env::var("BOXSHIFT_MONKEY_INPUTS").map_or(60_000, |count| count.parse::<u64>().unwrap());
    for seed in 0..inputs.div_ceil(INPUTS_A_GAME) {
        let mut profile = Profile::default();
        profile.options.difficulty = Difficulty::Unfiltered;
        let start = Start { random_seed: Seed(seed), ..start(Mode::Grid) };
        let player = Player::start(start, profile, TODAY);
        let mut monkey =
            Monkey { player, random: Xoshiro256PlusPlus::seed_from_u64(seed), replies: Vec::new() };
        for count in 1..=INPUTS_A_GAME {
            monkey.step();
            monkey.check_screen();
            if count % 20 == 0 {
                assert!(monkey.player.title().starts_with("Boxshift - "));
                view::tests::frame(&monkey.player.app.scene(), (140, 20));
            }
            if count % 100 == 0 {
                monkey.check_undo_and_redo_are_inverses();
            }
            if count % 500 == 0 {
                let game = monkey.player.app.profile();
                assert_eq!(&save::read(save::write(game).unwrap().as_bytes()).unwrap().profile, game);
            }
        }
    }
}
