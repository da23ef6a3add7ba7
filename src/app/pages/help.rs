//! The help: the rules and the stars of the puzzle in play, its mode, and the controls.

use super::{BACK, CONTENT, FOOTER, cards};
use crate::app::Device;
use crate::app::action::Choice;
use crate::app::context::Context;
use crate::app::layer::{Layer, Request};
use crate::app::scene::{Icon, Ink, SceneBuilder, Style, Widget};
use crate::app::{Action, Area, PageName, Point, labels};
use crate::game::{Command, Stars};
use crate::rules::{Board, Cell, Color, Grid, GroupRule, Score, StripRules};
use crate::text::{self, Text};

type Tab = (fn() -> Text, fn(&mut SceneBuilder));

const TABS: [Tab; 5] = [
    (text::rules_tab, draw_rules),
    (text::stars, draw_scoring),
    (text::mode_tab, draw_mode),
    (text::keys_tab, |scene| draw_controls(scene, Device::Keyboard)),
    (text::gamepad_tab, |scene| draw_controls(scene, Device::Gamepad)),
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

#[derive(Default)]
pub struct Help {
    tab: usize,
}

impl Layer for Help {
    fn draw(&self, scene: &mut SceneBuilder) {
        for ((index, (name, draw)), area) in
            TABS.into_iter().enumerate().zip(FOOTER.column(0, 1006).table(TABS.len(), 1, 6))
        {
            scene.option(name(), Action::Choose(Choice::Item(index)), index == self.tab, area);
            if index == self.tab {
                draw(scene);
            }
        }
        scene.button(Action::Back, BACK);
    }

    fn first_focus(&self, _: &Context) -> Option<Action> {
        Some(Action::Choose(Choice::Item(self.tab)))
    }

    fn act(&mut self, action: Action, _: &Context) -> Option<Request> {
        let Action::Choose(Choice::Item(tab)) = action else { return Some(Request::Act(action)) };
        self.tab = tab;
        None
    }
}

/// Three panels, each with a sentence. Returns the room for the picture above each.
fn draw_panels(scene: &mut SceneBuilder, sentences: [Text; 3]) -> [Area; 3] {
    let panels = [0, 1, 2].map(|index| CONTENT.part((index, 3), (0, 1), 8));
    for (sentence, panel) in sentences.into_iter().zip(panels) {
        scene.fill(panel, Ink::Panel);
        scene.label(sentence, panel.row(80, 68).narrowed(8), Style::body(Ink::Paper));
    }
    panels.map(|panel| panel.row(8, 66).narrowed(16))
}

/// Draws an arrow in the middle of `room`, and returns the room before it and after it.
fn before_and_after(scene: &mut SceneBuilder, room: Area) -> [Area; 2] {
    scene.icon(Icon::Right, room.centered(18, 18), Ink::Mist);
    [0, 1].map(|half| room.part((half, 2), (0, 1), 30))
}

/// A small board with the group at its bottom left outlined.
fn draw_group(scene: &mut SceneBuilder, board: &str, room: Area) -> Option<Grid> {
    let grid: Grid = board.parse().ok()?;
    let lattice = scene.board(&grid, room);
    scene.outline(grid.group_at(Cell::default()).ok()?.cells(), lattice, Ink::Paper);
    Some(grid)
}

fn draw_move(scene: &mut SceneBuilder, board: &str, room: Area) {
    let [before, after] = before_and_after(scene, room);
    if let Some(mut grid) = draw_group(scene, board, before)
        && grid.play(Cell::default()).is_ok()
    {
        scene.board(&grid, after);
    }
}

fn draw_rules(scene: &mut SceneBuilder) {
    match scene.context.session.board() {
        Board::Strip(strip) => draw_strip_rules(scene, strip.rules()),
        Board::Grid(grid) => {
            let rule = grid.shape().rule;
            let [click, slide, goal] = draw_panels(
                scene,
                [text::help_groups(rule.least_group()), text::help_columns(), text::help_clear()],
            );
            draw_move(
                scene,
                if rule == GroupRule::Classic { "classic:231/120/003" } else { "grid:2311/1020/0032" },
                click,
            );
            draw_move(scene, "grid:0.2./0132/0021", slide);
            draw_move(scene, "grid:..../22../222.", goal);
        }
    }
}

fn draw_strip_rules(scene: &mut SceneBuilder, rules: &StripRules) {
    use Color::{Blue, Purple, Red};
    let [click, order, goal] = draw_panels(
        scene,
        [
            text::help_click(),
            text::help_order(),
            if rules.goal.is_some() { text::help_pattern() } else { text::help_goal() },
        ],
    );
    let [before, after] = before_and_after(scene, click);
    let cells = scene.tiles(&[Blue, Red, Red, Red, Blue], before, 0)[1..4].to_vec();
    scene.add(Widget::Outline { cells, clip: before, ink: Ink::Paper });
    scene.tiles(&[Blue, Purple, Purple, Purple, Blue], after, 0);
    scene.sequence(&rules.colors.iter().chain([Red]).collect::<Vec<_>>(), order.centered(order.width, 40));
    let wanted: Vec<_> = rules
        .boxes()
        .take(rules.rows.width())
        .map(|at| rules.goal.map_or(Blue, |goal| goal.get(at)))
        .collect();
    scene.tiles(&wanted, goal, 0);
}

fn draw_scoring(scene: &mut SceneBuilder) {
    let session = &scene.context.session;
    let par = session.deal().par.as_ref();
    let (marks, [.., room]) = match session.board() {
        Board::Strip(_) => {
            let panels = draw_panels(scene, [text::help_strip_par(), text::help_hints(), text::help_stars()]);
            let figure = par.map_or_else(text::no_par, |par| text::strip_par(par.moves()));
            scene.label(figure, panels[0], Style::large(Ink::Paper));
            scene.stars(Stars::ONE, panels[1].centered(120, 36));
            ([text::help_any_win(), text::help_near_par(), text::help_at_par()], panels)
        }
        Board::Grid(grid) => {
            let panels = draw_panels(scene, [text::help_score(), text::help_grid_par(), text::help_stars()]);
            let examples = [("grid:.../.../000", 3), ("grid:.../22./222", 5), ("grid:11./111/111", 8)];
            for ((board, size), area) in examples.into_iter().zip(panels[0].table(3, 1, 8)) {
                draw_group(scene, board, area.column(0, 54));
                let points = text::points(Score::for_group(size));
                scene.tag(points, Point::new(area.x + 56, area.center().y), Style::body(Ink::Paper).left());
            }
            scene.label(
                par.map_or_else(text::no_par, |par| text::grid_par(par.score)),
                panels[1],
                Style::large(Ink::Paper),
            );
            (
                [
                    text::help_near_miss(Stars::near_miss(grid.shape())),
                    text::help_a_clear(),
                    text::help_a_clear_at_par(),
                ],
                panels,
            )
        }
    };
    for ((stars, mark), row) in
        [Stars::ONE, Stars::TWO, Stars::THREE].into_iter().zip(marks).zip(room.table(1, 3, 3))
    {
        scene.stars(stars, row.column(0, 64));
        scene.label(mark, row.column(76, row.width - 76), Style::body(Ink::Mist).left());
    }
}

fn draw_mode(scene: &mut SceneBuilder) {
    let session = &scene.context.session;
    let (card, panel) = (CONTENT.column(0, 200), CONTENT.column(208, 972));
    scene.fill(card, Ink::Panel);
    scene.fill(card.inset(8).row(0, 100), Ink::Night);
    let crate::game::Card { name, about, picture, .. } = session.behavior().card(session);
    cards::draw_picture(scene, picture, card.inset(8).row(13, 74).narrowed(6));
    scene.label(name, card.row(120, 16), Style::body(Ink::Paper));
    scene.fill(panel, Ink::Panel);
    let twists = session.board().as_strip().map(|strip| labels::twists(strip.rules())).unwrap_or_default();
    let about = text::list("\n", [about].into_iter().chain(twists));
    scene.label(about, panel.inset(10), Style::body(Ink::Paper).left());
}

fn draw_controls(scene: &mut SceneBuilder, device: Device) {
    let mut rows = match device {
        Device::Gamepad => vec![(text::move_action(), text::pad_and_stick())],
        _ => vec![(text::move_action(), text::arrow_keys()), (text::box_action(), text::plain("1-7"))],
    };
    rows.extend(
        SHORTCUTS.iter().filter_map(|&(action, name)| Some((name(), labels::shortcut(action, device)?))),
    );
    scene.fill(CONTENT, Ink::Panel);
    for ((name, key), area) in rows.into_iter().zip(CONTENT.inset(8).table(3, 6, 0)) {
        scene.entry(name, key, area.narrowed(20));
    }
}
