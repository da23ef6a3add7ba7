//! Stands in for the player and the platform.

use std::time::Duration;

use jiff::civil::{Date, date};

use crate::app::Device;
use crate::app::controls::keyboard::Keyboard;
use crate::app::grid::layout::Layout;
use crate::app::scene::{Icon, Ink, Widget};
use crate::app::screens::Screen;
use crate::app::strip::Lineup;
use crate::app::{Action, App, Area, Direction, Effect, Input, Job, Moment, Overrides, PageName, Point};
use crate::game::dealer::Seed;
use crate::game::{Command, Level, Mode, Profile, Records, Session, Start, save};
use crate::rules::reader::Reading;
use crate::rules::{Color, Grid, Move, Shape, Status};
use crate::text::Language;

pub const UNDO: Action = Action::Game(Command::Undo);
pub const REDO: Action = Action::Game(Command::Redo);
pub const RETRY: Action = Action::Game(Command::Retry);
pub const RESET: Action = Action::Game(Command::Reset);
pub const NEXT: Action = Action::Game(Command::Next);
pub const SWITCH: Action = Action::Game(Command::Switch);
pub const HINT: Action = Action::Game(Command::Hint);
pub const REVIEW: Action = Action::Game(Command::Review);
/// On a warning, it leads from Back to the button that goes ahead.
pub const LEFT: Action = Action::Move(Direction::Left);
pub const TODAY: Date = date(2026, 12, 25);
/// One move, a1, leaves this 5x5 board stuck.
pub const ALMOST_STUCK: &str = "grid:...../...../...../...../00012";

/// A board of `side` whose only group, at a1, leaves it stuck.
pub fn almost_stuck(side: u8) -> String {
    let mut colors =
        (0..).map(|index| if index < usize::from(side) { Color::Blue } else { Color::ALL[index % 2] });
    Grid::filled(Shape::square(side), || colors.next().unwrap()).to_string()
}

pub fn start(mode: Mode) -> Start {
    Start { mode, difficulty: None, random_seed: Seed(7), chosen_seed: None, board: None, resumed: None }
}

pub struct Player {
    pub app: App,
    pub now: Moment,
    /// Every effect so far, but for the background work that has been done.
    pub effects: Vec<Effect>,
}

impl Player {
    pub fn start(start: Start, profile: Profile, today: Date) -> Self {
        Self::of(App::new(Session::new(start, profile, today), Overrides::default(), Language::ENGLISH))
    }

    fn of(app: App) -> Self {
        let mut player = Self { app, now: Moment::default(), effects: Vec::new() };
        player.send(Input::Tick);
        player
    }

    pub fn on(mode: Mode) -> Self {
        Self::start(start(mode), Default::default(), TODAY)
    }

    pub fn with_random_seed(seed: u64) -> Self {
        Self::start(Start { random_seed: Seed(seed), ..start(Mode::Strip) }, Default::default(), TODAY)
    }

    pub fn with_board(text: &str) -> Self {
        Self::start(
            Start { board: Some(text.parse().unwrap()), ..start(Mode::Strip) },
            Default::default(),
            TODAY,
        )
    }

    /// Saves, ends, and starts again with another seed from the system.
    pub fn restarted(&self, start: Start, today: Date) -> Self {
        let json = save::write(self.app.profile()).unwrap();
        let start = Start { random_seed: Seed(json.len() as u64), ..start };
        Self::start(start, save::read(json.as_bytes()).unwrap().profile, today)
    }

    /// On Strip, with a new profile.
    pub fn launched(overrides: Overrides, system_language: Language) -> Self {
        let session = Session::new(start(Mode::Strip), Profile::default(), TODAY);
        Self::of(App::new(session, overrides, system_language))
    }

    pub fn in_a_browser(mode: Mode) -> Self {
        let mut player = Self::of(Self::on(mode).app.on_a_page("https://example.org/play/".to_owned()));
        player.send(Input::Keyboard(Keyboard { is_in_a_browser: true, ..Keyboard::default() }));
        player
    }

    pub fn muted() -> Self {
        Self::launched(Overrides { muted: true, ..Overrides::default() }, Language::ENGLISH)
    }

    pub fn session(&self) -> &Session {
        &self.app.context.session
    }

    pub fn records(&self) -> &Records {
        self.session().records()
    }

    pub fn send(&mut self, input: Input) {
        self.effects.extend(self.app.update(input, self.now));
    }

    pub fn wait(&mut self, milliseconds: u64) {
        self.now = self.now + Duration::from_millis(milliseconds);
        self.send(Input::Tick);
    }

    /// Ends the motion of the latest change, and lets no time pass.
    pub fn rest(&mut self) {
        self.app.context.animation = None;
    }

    pub fn press(&mut self, action: Action) {
        self.send(Input::Press(action, Device::Keyboard));
    }

    /// Plays the first moves of par's line.
    pub fn play_moves(&mut self, count: usize) {
        for at in self.session().deal().par.clone().unwrap().line.iter().take(count) {
            self.click_moves(&at.to_string());
        }
    }

    pub fn run(&mut self, command: Command) {
        self.press(Action::Game(command));
        self.wait_for_the_deal();
    }

    pub fn press_all(&mut self, actions: impl IntoIterator<Item = Action>) {
        actions.into_iter().for_each(|action| self.press(action));
    }

    pub fn choose_card(&mut self, mode: Mode) {
        self.press(Action::Menu);
        self.click_button(Action::Game(Command::Enter(mode)));
        self.wait(800);
    }

    pub fn is_hinted(&self) -> bool {
        self.session().history().is_hinted()
    }

    pub fn press_while_it_can(&mut self, action: Action) {
        while self.app.context.check(action).is_ok() {
            self.press(action);
        }
    }

    pub fn open_day(&mut self, date: Date) {
        self.run(Command::OpenDay(date));
    }

    pub fn open_level(&mut self, number: u8) {
        self.run(Command::OpenLevel(Mode::Journey, Level::numbered(number)));
    }

    pub fn moves(&self) -> u32 {
        self.session().history().standing().moves
    }

    pub fn load(&mut self, board: &str) {
        self.send(Input::Loaded(Reading { board: board.parse().unwrap(), notes: Vec::new() }));
    }

    pub fn point_at(&mut self, point: Point) {
        self.send(Input::Point(point, Device::Mouse));
    }

    pub fn click(&mut self, point: Point) {
        self.send(Input::Down(point, Device::Mouse));
        self.send(Input::Up(point));
    }

    /// Where a box is, or a cell of the whole board.
    pub fn area_of(&self, name: &str) -> Area {
        match self.session().board().read_move(name).unwrap() {
            Move::Box(at) => Lineup::of(self.session()).unwrap().area(at),
            Move::Cell(cell) => Layout::of_board(self.session().board()).unwrap().whole.cell_area(cell),
        }
    }

    /// Clicks moves such as `"a1 b2"` or `"3 4"`.
    pub fn click_moves(&mut self, moves: &str) {
        moves.split(' ').for_each(|name| self.click(self.area_of(name).center()));
    }

    /// Waits, if a click there would be half of a double click.
    pub fn click_button(&mut self, action: Action) {
        self.rest();
        let point =
            self.app.scene().area_of(action).unwrap_or_else(|| panic!("no button for {action:?}")).center();
        if self.app.pointer.is_guarded(point, self.now) {
            self.wait(800);
        }
        self.click(point);
    }

    /// Wins the board as it was dealt, at par.
    pub fn win(&mut self) {
        self.play_moves(usize::MAX);
    }

    /// Plays a grid to its end by always taking the smallest group, and deals anew if that wins.
    pub fn lose(&mut self) {
        while let Some(grid) = self.session().board().as_grid().filter(|grid| grid.status() != Status::Stuck)
        {
            match grid.groups().into_iter().min_by_key(|(_, group)| group.size()) {
                Some((cell, _)) => self.click_moves(&cell.to_string()),
                None => self.run(Command::Reset),
            }
        }
    }

    /// Wins so many levels, and goes on from each.
    pub fn win_levels(&mut self, count: usize) {
        for _ in 0..count {
            self.win();
            self.run(Command::Next);
        }
    }

    /// Takes the latest job of one kind, and drops those that it has replaced.
    fn take_job(&mut self, is_deal: bool) -> Option<Job> {
        let is_wanted = |effect: &mut Effect| matches!(effect, Effect::Run(job) if matches!(job, Job::Deal(_)) == is_deal);
        let Effect::Run(job) = self.effects.extract_if(.., is_wanted).last()? else { return None };
        Some(job)
    }

    pub fn take_deal(&mut self) -> Option<Job> {
        self.take_job(true)
    }

    pub fn take_search(&mut self) -> Option<Job> {
        self.take_job(false)
    }

    /// The answer to the latest question, which is not yet delivered.
    pub fn answer(&mut self) -> Option<Input> {
        self.take_search().map(|job| job.run(&|| false))
    }

    pub fn wait_for_the_deal(&mut self) {
        while self.app.context.pending.awaited_deal().is_some() {
            let job = self.take_deal().unwrap();
            self.send(job.run(&|| false));
        }
    }

    pub fn finish_searches(&mut self) {
        while let Some(reply) = self.answer() {
            self.send(reply);
        }
    }

    pub fn finish_deals(&mut self) {
        while let Some(job) = self.take_deal() {
            self.send(job.run(&|| false));
        }
    }

    pub fn board(&self) -> String {
        self.session().board().to_string()
    }

    /// The board text of each grid that the window shows at rest.
    pub fn shown_grids(&mut self) -> Vec<String> {
        self.rest();
        self.pick(
            |widget| if let Widget::Board { grid, .. } = widget { Some(grid.to_string()) } else { None },
        )
    }

    pub fn title(&self) -> String {
        self.app.title()
    }

    pub fn has_won(&self) -> bool {
        self.app.screens.screen() == Screen::Win
    }

    pub fn page(&self) -> Option<PageName> {
        self.app.overlays.last().map(|overlay| overlay.name)
    }

    pub fn is_counting_down(&self) -> bool {
        self.app.context.pending.countdown_left(self.now).is_some()
    }

    /// All the text in the window at rest, with a bar around each piece.
    pub fn words(&mut self) -> String {
        self.rest();
        "|".to_owned() + &self.app.scene().texts().map(|text| format!("{text}|")).collect::<String>()
    }

    /// The case of `words` does not matter.
    pub fn shows(&mut self, words: &str) -> bool {
        self.words().contains(&self.app.context.language().capitals(words))
    }

    #[track_caller]
    pub fn expect(&mut self, words: &str) {
        assert!(self.shows(words), "{words:?} is not in {:?}", self.words());
    }

    pub fn pick<T>(&self, picked: impl FnMut(Widget) -> Option<T>) -> Vec<T> {
        self.app.scene().widgets.into_iter().filter_map(picked).collect()
    }

    pub fn gold_stars(&self) -> usize {
        let is_gold_star = |widget: &&Widget| {
            matches!(widget, Widget::Icon { icon: Icon::Star | Icon::Medal, ink: Ink::Gold, .. })
        };
        self.app.scene().widgets.iter().filter(is_gold_star).count()
    }

    pub fn has_confetti(&self) -> bool {
        self.app.scene().widgets.iter().any(|widget| matches!(widget, Widget::Confetti { .. }))
    }
}
