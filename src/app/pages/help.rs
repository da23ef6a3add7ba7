//! The help: the rules and the stars of the puzzle in play, the twists, its mode, and the controls.

use super::{caption, cards, place, twists};
use crate::app::Device;
use crate::app::action::Choice;
use crate::app::context::Context;
use crate::app::controls::keyboard::Keyboard;
use crate::app::controls::names;
use crate::app::layer::{Layer, Request};
use crate::app::layout::*;
use crate::app::scene::{CHARACTER_SIDE, Icon, Ink, Mood, SceneBuilder, Style, Widget};
use crate::app::{Action, Area, PageName, labels};
use crate::game::dealer::Par;
use crate::game::{Card, Command, Session, Stars};
use crate::rules::{Board, Cell, Color, Grid, GroupRule, Rows, Score, StripRules, Twist, Weather};
use crate::text::{self, Text};

type Tab = (fn(&Session) -> Text, for<'a> fn(&Help, &'a Context) -> Node<'a>);

const TABS: [Tab; 6] = [
    (|_| text::rules_tab(), |_, context| rules(&context.session)),
    (
        |session| if session.board().as_tide().is_some() { text::waves_tab() } else { text::stars() },
        |_, context| scoring(&context.session),
    ),
    (|_| text::mode_tab(), |_, context| mode(&context.session)),
    (|_| text::twists_tab(), |help, _| twists::tab(help.twist)),
    (|_| text::keys_tab(), |_, context| controls(Device::Keyboard, context.keyboard)),
    (|_| text::gamepad_tab(), |_, context| controls(Device::Gamepad, context.keyboard)),
];

const SHORTCUTS: [(Action, fn() -> Text); 16] = [
    (Action::Confirm, text::play_action),
    (Action::Game(Command::Undo), text::undo),
    (Action::Game(Command::Redo), text::redo),
    (Action::Game(Command::Retry), text::retry),
    (Action::Game(Command::Hint), text::hint),
    (Action::Game(Command::Review), text::review),
    (Action::Game(Command::Reset), text::reset_action),
    (Action::Game(Command::Switch), text::switch_action),
    (Action::Menu, text::menu),
    (Action::Back, text::back_action),
    (Action::Open(PageName::Help), text::help),
    (Action::Copy, text::copy_action),
    (Action::Paste, text::paste_action),
    (Action::ToggleSound, text::sound),
    (Action::FullScreen, text::full_screen),
    (Action::Exit, text::exit),
];

const TWISTS_TAB: usize = 3;

pub struct Help {
    tab: usize,
    twist: Twist,
}

impl Help {
    /// On a strip with twists, it opens on the one that the Journey teaches last.
    pub fn new(context: &Context) -> Self {
        let strip = context.session.board().as_strip();
        let twist = strip.and_then(|strip| Twist::all_in(*strip.rules()).next_back());
        Self { tab: twist.map_or(0, |_| TWISTS_TAB), twist: twist.unwrap_or(Twist::Ring) }
    }
}

impl Layer for Help {
    fn draw(&self, scene: &mut SceneBuilder) {
        let session = &scene.context.session;
        let tab = |(index, (name, _)): (usize, Tab)| {
            option(name(session), Action::Choose(Choice::Item(index)), index == self.tab)
        };
        let content = TABS.get(self.tab).map(|(_, content)| content(self, scene.context));
        place(
            scene,
            content.unwrap_or_default(),
            row(LARGE, [row(SMALL, TABS.into_iter().enumerate().map(tab)), caption(None).grow()]),
        );
    }

    fn first_focus(&self, _: &Context) -> Option<Action> {
        Some(Action::Choose(Choice::Item(self.tab)))
    }

    fn act(&mut self, action: Action, _: &Context) -> Option<Request> {
        match action {
            Action::Choose(Choice::Item(tab)) => self.tab = tab,
            Action::Choose(Choice::Twist(twist)) => self.twist = twist,
            _ => return Some(Request::Act(action)),
        }
        None
    }
}

/// Three panels, each with a picture over a sentence.
fn panels<'a>(parts: [(Node<'a>, Text); 3]) -> Node<'a> {
    let part = |(picture, sentence): (Node<'a>, _)| {
        let sentence =
            label(sentence, Style::body(Ink::Paper)).at_least_high(Style::body(Ink::Paper).height(3));
        panel(column(SMALL, [picture.grow(), sentence])).widened(SMALL)
    };
    table(3, SMALL, parts.map(part))
}

fn before_and_after<'a>(before: Node<'a>, after: Node<'a>) -> Node<'a> {
    row(SMALL, [before.grow(), icon(Icon::Right, 2, Ink::Mist), after.grow()]).padded(SMALL, TINY)
}

/// A small board, with the group at its bottom left outlined or removed.
fn board(board: &str, is_removed: bool) -> Node<'_> {
    drawing(move |scene, area| {
        let Ok(mut grid) = board.parse::<Grid>() else { return };
        let group = if is_removed {
            grid.play(Cell::default()).ok().and(None)
        } else {
            grid.group_at(Cell::default()).ok()
        };
        let lattice = scene.board(&grid, area);
        group.iter().for_each(|group| scene.outline(group.cells(), lattice, Ink::Paper));
    })
}

fn played(text: &str) -> Node<'_> {
    before_and_after(board(text, false), board(text, true))
}

fn rules(session: &Session) -> Node<'_> {
    let rule = match session.board() {
        Board::Strip(strip) => return strip_rules(strip.rules()),
        Board::Grid(grid) => grid.shape().rule,
        Board::Tide(_) => return tide_rules(),
    };
    let click = if rule == GroupRule::Classic { "classic:231/120/003" } else { "grid:2311/1020/0032" };
    panels([
        (played(click), text::help_groups(rule.least_group())),
        (played("grid:0.2./0132/0021"), text::help_columns()),
        (played("grid:..../22../222."), text::help_clear()),
    ])
}

fn tide_rules<'a>() -> Node<'a> {
    let coming = |grid, between: Icon, ink| {
        let parts = [
            board(grid, false).width(220),
            icon(between, 2, ink),
            board("grid:1021/1202/0210/0122", false).width(80),
        ];
        row(SMALL, parts)
    };
    panels([
        (played("grid:0.2./0132/0021"), text::help_room()),
        (
            coming("grid:..1......../0.12......./01221....../20021......", Icon::Left, Ink::Paper),
            text::help_waves(),
        ),
        (
            coming("grid:......12.../.2..1.011../01.2012021./2011201210.", Icon::Cross, Ink::Alert),
            text::help_overflow(),
        ),
    ])
}

/// Each weather with its colors and its first wave.
fn schedule<'a>(weathers: &[Weather]) -> Node<'a> {
    let line = |&weather: &Weather| {
        let name = text::weather_at(labels::weather(weather), weather.first_wave());
        let tiles =
            weather.colors().iter().map(|color| picture(18, 18, move |scene, area| scene.tile(color, area)));
        row(TINY, [label(name, Style::body(Ink::Mist).left()).grow()].into_iter().chain(tiles))
    };
    column(SMALL, weathers.iter().map(line)).padded(2 * LARGE, 0)
}

/// A row of small boxes. Returns their areas.
fn boxes(scene: &mut SceneBuilder, colors: &[Color], room: Area, mood: Mood) -> Vec<Area> {
    let row = room.centered(colors.len() as i32 * CHARACTER_SIDE, CHARACTER_SIDE);
    let areas: Vec<_> = row.table(colors.len(), 1, 0).collect();
    colors.iter().zip(&areas).for_each(|(&color, &area)| scene.onlooker(color, area, mood));
    areas
}

fn strip_rules(rules: &StripRules) -> Node<'_> {
    use Color::{Blue, Purple, Red};
    let before = drawing(|scene, area| {
        let cells = boxes(scene, &[Blue, Red, Red, Red, Blue], area, Mood::Calm)[1..4].to_vec();
        scene.add(Widget::Outline { cells, outset: 4, clip: area.inset(-4), ink: Ink::Paper });
    });
    let row_of = |colors: Vec<_>, mood| drawing(move |scene, area| _ = boxes(scene, &colors, area, mood));
    let order: Vec<_> = rules.colors.iter().chain([Red]).collect();
    let goal = rules.boxes().take(Rows::One.width()).map(|at| rules.goal.map_or(Blue, |goal| goal.get(at)));
    panels([
        (
            before_and_after(before, row_of(vec![Blue, Purple, Purple, Purple, Blue], Mood::Calm)),
            text::help_click(),
        ),
        (picture(320, 40, move |scene, area| _ = scene.sequence(&order, area)), text::help_order()),
        (
            row_of(goal.collect(), Mood::Cheering),
            if rules.goal.is_some() { text::help_pattern() } else { text::help_goal() },
        ),
    ])
}

fn scoring(session: &Session) -> Node<'_> {
    let par = |name: fn(&Par) -> Text| {
        label(session.deal().par.as_ref().map_or_else(text::no_par, name), Style::large(Ink::Paper))
    };
    let marks = |marks: [Text; 3]| {
        let mark = |(count, mark)| {
            row(LARGE, [stars(Stars::clamped(count), 2), label(mark, Style::body(Ink::Mist).left()).grow()])
        };
        (column(SMALL, (1..).zip(marks).map(mark)).padded(SMALL, 0), text::help_stars())
    };
    let example = |(text, size)| {
        even_row(
            SMALL,
            [board(text, false), label(text::points(Score::for_group(size)), Style::body(Ink::Paper).left())],
        )
    };
    let examples = [("grid:.../.../000", 3), ("grid:.../22./222", 5), ("grid:11./111/111", 8)];
    panels(match session.board() {
        Board::Strip(_) => [
            (par(|par| text::strip_par(par.moves())), text::help_strip_par()),
            (stars(Stars::ONE, 4), text::help_hints()),
            marks([text::help_any_win(), text::help_near_par(), text::help_at_par()]),
        ],
        Board::Tide(_) => [
            (table(3, SMALL, examples.map(example)), text::help_score()),
            (schedule(&Weather::ALL[..3]), text::help_weather()),
            (schedule(&Weather::ALL[3..]), text::help_fourth_color()),
        ],
        Board::Grid(grid) => [
            (table(3, SMALL, examples.map(example)), text::help_score()),
            (par(|par| text::grid_par(par.score)), text::help_grid_par()),
            marks([
                text::help_near_miss(Stars::near_miss(grid.shape())),
                text::help_a_clear(),
                text::help_a_clear_at_par(),
            ]),
        ],
    })
}

fn mode(session: &Session) -> Node<'_> {
    let Card { name, about, picture, .. } = session.behavior().card(session);
    let card = column(LARGE, [cards::picture(picture), label(name, Style::body(Ink::Paper))]);
    let about = label(about, Style::body(Ink::Paper).left());
    row(SMALL, [panel(card).width(200), panel(about).grow()])
}

fn controls<'a>(device: Device, keyboard: Keyboard) -> Node<'a> {
    let mut rows = match device {
        Device::Gamepad => vec![
            (text::move_action(), text::pad_and_stick()),
            (text::preview_action(), text::hold_a_trigger()),
        ],
        _ => vec![
            (text::move_action(), names::move_keys(keyboard.layout)),
            (text::box_action(), text::plain("1-7")),
            (text::preview_action(), text::hold_shift()),
        ],
    };
    rows.extend(
        SHORTCUTS
            .iter()
            .filter_map(|&(action, name)| Some((name(), names::shortcut(action, device, keyboard)?))),
    );
    let part = |rows: &[(Text, Text)]| panel(column(SMALL, rows.iter().cloned().map(entry).chain([space()])));
    even_row(SMALL, rows.chunks(rows.len().div_ceil(3)).map(part))
}
