//! Random inputs of every kind. `BOXSHIFT_MONKEY_INPUTS` sets how many.

use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::Player;
use super::player::launch;
use crate::app::{
    Command, Device, Direction, Effect, Input, Launch, Moment, Notice, Page, Part, Point, Screen,
};
use crate::game::dealer::Seed;
use crate::game::order::Order;
use crate::game::{Setting, save};
use crate::rules::{Board, Color, Grid, GroupRule, Puzzle, Shape, Status, Strip};
use crate::view;

const INPUTS_A_GAME: u64 = 20_000;

struct Monkey {
    player: Player,
    random: Xoshiro256PlusPlus,
    /// Background work that is done, and will be delivered late and in any order.
    replies: Vec<Input>,
}

impl Monkey {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.random_range(0..choices.len())]
    }

    fn point(&mut self) -> Point {
        let (left, right) = self.pick(&[(595, 805), (595, 805), (-5, 1405)]);
        Point::new(self.random.random_range(left..right), self.random.random_range(-5..205))
    }

    fn command(&mut self) -> Command {
        use Command::*;
        let direction = self.pick(&[Direction::Left, Direction::Right, Direction::Up, Direction::Down]);
        let page = self.pick(&[Page::Rules, Page::Keys, Page::Gamepad, Page::Records]);
        let setting =
            self.pick(&[Setting::Sound, Setting::ReducedMotion, Setting::HighContrast, Setting::FairDeals]);
        let slot = self.pick(&crate::rules::StripRules::PLAIN.boxes().collect::<Vec<_>>());
        let rare = self.pick(&[
            Retry,
            Reset,
            NewRun,
            Switch,
            Menu,
            Open(page),
            Back,
            Copy,
            Paste,
            Toggle(setting),
            Exit,
        ]);
        self.pick(&[Move(direction), Confirm, Confirm, Shift(slot), Undo, Redo, Hint, Hint, Next, rare])
    }

    fn board(&mut self) -> Board {
        if self.random.random_bool(0.3) {
            return Board::Strip(Strip::numbered(self.random.random_range(0..Strip::PLAIN_COUNT)));
        }
        let sides = [1, 2, 5, 5, 7, 13, 25];
        let width = self.pick(&sides);
        let height = if self.random.random_bool(0.7) { width } else { self.pick(&sides) };
        let shape =
            Shape::new(width, height, self.pick(&[GroupRule::Threes, GroupRule::Threes, GroupRule::Classic]))
                .unwrap();
        let colors = self.random.random_range(1..=6);
        Board::Grid(Grid::filled(shape, || self.pick(&Color::ALL[..colors])))
    }

    fn input(&mut self) -> Input {
        let part = self.pick(&[Part::Saving, Part::Sound, Part::Gamepad]);
        match self.random.random_range(0..200) {
            0 => Input::Loaded(self.board()),
            1 => Input::Fault(part, self.random.random_bool(0.5).then(|| "é\0".repeat(400))),
            2 => Input::Notice(Notice::bad("")),
            3 => Input::Pointer(None),
            4..10 => Input::Tick,
            10..20 => Input::Hold(self.command()),
            20..35 => Input::Pointer(Some(self.point())),
            35..55 if !self.replies.is_empty() => {
                self.replies.swap_remove(self.random.random_range(0..self.replies.len()))
            }
            35..100 => Input::Click(self.point()),
            _ => Input::Press(self.command(), self.pick(&[Device::Keyboard, Device::Gamepad, Device::Mouse])),
        }
    }

    /// To get through many inputs, deals are unfiltered and searches are cut short.
    fn work(&mut self, effect: Effect) {
        let works = self.random.random_bool(0.95);
        let asked = AtomicU32::new(0);
        let stop = || asked.fetch_add(1, Ordering::Relaxed) > 20;
        self.replies.extend(match effect {
            Effect::Deal(order) => {
                Some(Input::Dealt(order, works.then(|| Box::new(Order { fair: false, ..order }.deal(&stop)))))
            }
            Effect::Search(ticket, question) => {
                Some(Input::Answered(ticket, works.then(|| Box::new(question.answer(&stop)))))
            }
            _ => None,
        });
    }

    fn step(&mut self) {
        let Moment(now) = self.player.now;
        self.player.now = Moment(match self.random.random_range(0..100) {
            0 => now.saturating_sub(Duration::from_secs(10)),
            1 => now + Duration::from_secs(1_000_000),
            _ => now + Duration::from_millis(self.random.random_range(0..400)),
        });
        let before = self.random.random_ratio(1, 20).then(|| self.player.app.game.clone());
        let input = self.input();
        self.player.send(input);
        let effects = std::mem::take(&mut self.player.effects);
        if before.is_some_and(|before| before != self.player.app.game) {
            assert!(effects.contains(&Effect::Save) && effects.contains(&Effect::Redraw));
        }
        effects.into_iter().for_each(|effect| self.work(effect));
    }

    fn check_screen(&self) {
        let app = &self.player.app;
        match app.screen() {
            Screen::Win(_) => assert_ne!(app.status(), Status::Playing),
            _ => assert_ne!(app.status(), Status::Won),
        }
        assert!(app.game.grid.board().shape().contains(app.cursor().cell));
        assert!(app.hinted_cell().is_none_or(|cell| app.game.grid.board().group_at(cell).is_ok()));
    }

    fn check_undo_and_redo_are_inverses(&mut self) {
        for [there, back] in [[Command::Undo, Command::Redo], [Command::Redo, Command::Undo]] {
            if self.player.app.is_enabled(there) && self.player.app.deadline().is_none() {
                let before = self.player.app.game.clone();
                self.player.press(there);
                assert_ne!(self.player.app.game, before);
                self.player.press(back);
                assert_eq!(self.player.app.game, before);
            }
        }
    }
}

#[test]
fn no_inputs_break_the_game() {
    let inputs =
        std::env::var("BOXSHIFT_MONKEY_INPUTS").map_or(100_000, |count| count.parse::<u64>().unwrap());
    let font = view::tests::font();
    for seed in 0..inputs.div_ceil(INPUTS_A_GAME) {
        let player = Player::start(Launch { seed: Seed(seed), ..launch(Puzzle::Grid) }, None);
        let mut monkey =
            Monkey { player, random: Xoshiro256PlusPlus::seed_from_u64(seed), replies: Vec::new() };
        for count in 1..=INPUTS_A_GAME {
            monkey.step();
            monkey.check_screen();
            if count % 50 == 0 {
                assert!(monkey.player.app.title().starts_with("Boxshift - "));
                view::frame(&monkey.player.app, font, (140, 20));
                monkey.check_undo_and_redo_are_inverses();
            }
            if count % 500 == 0 {
                let game = &monkey.player.app.game;
                assert_eq!(&save::read(save::write(game).unwrap().as_bytes()).unwrap(), game);
            }
        }
    }
}
