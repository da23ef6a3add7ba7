//! Arranges the figures, the messages and the buttons in the room that a board leaves.

use super::figures::Figures;
use super::layout::Panels;
use super::meter;
use crate::app::context::Context;
use crate::app::geometry::GROUND;
use crate::app::layout::*;
use crate::app::messages::Messages;
use crate::app::scene::{CHARACTER_SIDE, Ink, Mood, SceneBuilder, Style};
use crate::app::{Action, Area, WINDOW};
use crate::game::{Command, Outcome, Stars};
use crate::rules::{Color, Grid};
use crate::text;

const LEFT_OF_CENTER: Area = Area::new(80, 8, 504, 188);
const RIGHT_OF_CENTER: Area = Area::new(816, 8, 444, 190);
const BAR: Area = Area::new(80, GROUND.y + 1, 1180, 30);
const RIGHT: Area = Area::new(896, 3, 364, 195);
/// Where the character beside a centered board stands.
const COMPANION: Area = Area::new(84, GROUND.y - 3 * CHARACTER_SIDE, 3 * CHARACTER_SIDE, 3 * CHARACTER_SIDE);

/// In the bar, so that nothing jumps as the figures change.
const SCORE_WIDTH: i32 = 96;
pub const GAIN_WIDTH: i32 = 146;

const UNDO: Action = Action::Game(Command::Undo);
const REDO: Action = Action::Game(Command::Redo);
const HINT: Action = Action::Game(Command::Hint);
const RETRY: Action = Action::Game(Command::Retry);
const RESET: Action = Action::Game(Command::Reset);
const SWITCH: Action = Action::Game(Command::Switch);

/// `lost` is the result of a lost board whose last move has been seen.
pub fn draw(
    scene: &mut SceneBuilder,
    figures: &Figures,
    panels: Panels,
    messages: Messages,
    mood: Mood,
    lost: Option<Outcome>,
) {
    let context = scene.context;
    let lost = lost.map(|outcome| lost_panel(figures.grid, outcome, context));
    match panels {
        Panels::BothSides => {
            match lost {
                Some(lost) => lost.place(scene, LEFT_OF_CENTER),
                None => {
                    scene.onlooker(companion(context), COMPANION, mood);
                    left_side(figures).place(scene, LEFT_OF_CENTER);
                }
            }
            return right_side(figures, messages).place(scene, RIGHT_OF_CENTER);
        }
        Panels::Bar => bar_below(figures, messages, scene),
        Panels::Right => {
            scene.shade(WINDOW.column(RIGHT.x - 4, RIGHT.width + 10));
            all_in_one(figures, messages).place(scene, RIGHT);
        }
    }
    lost.into_iter().for_each(|lost| lost.place(scene, panels.room_if_lost()[1]));
}

/// Each place has another.
fn companion(context: &Context) -> Color {
    *context.place.pick(&[Color::Blue, Color::Yellow, Color::Red, Color::Purple]).unwrap_or(&Color::Blue)
}

fn buttons<'a>(icons: &[Action], context: &Context) -> Node<'a> {
    let words = [RESET, Action::Exit].map(|action| button(action, context));
    row(2 * TINY, icons.iter().map(|&action| small_button(action, context).grow()).chain(words))
}

fn left_side<'a>(figures: &Figures<'a>) -> Node<'a> {
    let names = [(figures.name(), Ink::Paper), (figures.detail(), Ink::Mist)];
    let names = column(
        0,
        [shaded(column(SMALL, names.map(|(name, ink)| label(name, Style::body(ink).left())))), space()],
    );
    let score = column(SMALL, [figures.score(6, 240), row(0, [Some(space()), figures.gain()]).height(16)]);
    let meter_width = LEFT_OF_CENTER.right() - COMPANION.right() - LARGE;
    let meter = row(
        0,
        [space(), shaded(column(0, [meter::tall(figures, meter_width - 2 * LARGE)])).width(meter_width)],
    );
    let run = figures.run().unwrap_or_default().height(GROUND.height - TINY - SMALL);
    column(SMALL, [row(0, [names, space(), score]), space(), meter, run])
}

fn right_side<'a>(figures: &Figures<'a>, messages: Messages) -> Node<'a> {
    let actions = buttons(&[UNDO, REDO, RETRY, HINT, SWITCH, Action::Menu], figures.context);
    column(
        SMALL + TINY,
        [
            shaded(column(SMALL, [figures.counts(24), figures.left()])),
            messages.shaded().node(4).grow(),
            actions.height(36),
        ],
    )
}

/// A message takes the place of the meter, and never that of the score or the counts.
fn bar_below(figures: &Figures, messages: Messages, scene: &mut SceneBuilder) {
    let context = figures.context;
    let middle = drawing(|scene, area| {
        if messages.foremost(scene.pointed_icon, context).is_none() {
            let (meter, gain) =
                (meter::flat(figures, area.width - GAIN_WIDTH - SMALL, area.width), figures.gain());
            let name = label(figures.name(), Style::body(Ink::Mist));
            let width = gain.as_ref().map_or(0, |gain| gain.needed_width(context) + LARGE).max(GAIN_WIDTH);
            let parts = if meter.needed_width(context) + width + SMALL <= area.width {
                vec![gain.unwrap_or(name).width(width), meter.grow()]
            } else {
                vec![gain.unwrap_or(meter).grow()]
            };
            row(SMALL, parts).place(scene, area);
        }
        messages.node(2).place(scene, area);
    });
    let parts =
        [figures.score(3, SCORE_WIDTH).width(SCORE_WIDTH), figures.counts(14), figures.sum(), middle.grow()];
    fill_bar(scene, row(LARGE - TINY, parts));
}

/// The bar under a wide board, with `figures` and the buttons.
pub fn fill_bar(scene: &mut SceneBuilder, figures: Node) {
    scene.fill(GROUND.column(BAR.x - 2, BAR.width + 4), Ink::Night);
    // The buttons come first, since the name of the one that is pointed at is a message.
    let actions = buttons(&[UNDO, HINT, Action::Menu], scene.context);
    let taken = actions.needed_width(scene.context);
    actions.place(scene, BAR.column(BAR.width - taken, taken));
    figures.place(scene, BAR.column(0, BAR.width - taken - SMALL));
}

fn all_in_one<'a>(figures: &Figures<'a>, messages: Messages) -> Node<'a> {
    let name = label(figures.name(), Style::body(Ink::Mist).left());
    let names = column(TINY, [figures.gain().map_or(name, |gain| row(0, [gain, space()])), figures.left()]);
    // Retry, which the menu also has, gives way to long words for Reset and Exit.
    let actions = Some(buttons(&[UNDO, RETRY, HINT, Action::Menu], figures.context))
        .filter(|all| all.needed_width(figures.context) <= RIGHT.width + LARGE)
        .unwrap_or_else(|| buttons(&[UNDO, HINT, Action::Menu], figures.context));
    let parts = [
        row(SMALL, [names.grow(), figures.score(4, 160)]),
        figures.counts(18),
        meter::tall(figures, RIGHT.width),
        messages.node(3).grow(),
        actions,
    ];
    column(2 * TINY, parts)
}

fn lost_panel<'a>(grid: &Grid, outcome: Outcome, context: &Context) -> Node<'a> {
    let (session, body) = (&context.session, Style::body(Ink::Mist));
    let headline =
        if session.history().standing().moves > 0 { text::no_moves_left() } else { text::already_stuck() };
    let news = countdown(context).or_else(|| outcome.hinted.then(|| label(text::played_with_hints(), body)));
    let (color, mood) =
        (companion(context), if outcome.stars == Stars::NONE { Mood::Sad } else { Mood::Calm });
    let companion = picture(60, 60, move |scene, area| scene.onlooker(color, area, mood));
    let result = column(SMALL, [label(headline, Style::large(Ink::Paper)), stars(outcome.stars, 3)]);
    let buttons = [
        named_button(text::ask_for_review(), Action::Game(Command::Review)),
        button(Action::Game(session.onward()), context),
    ];
    let lines = [
        row(2 * LARGE, [companion, result]).grow(),
        label(text::lost_figures(grid.squares_left(), outcome.score), Style::body(Ink::Paper)),
        news.unwrap_or_default().height(body.height(1)),
        even_row(SMALL, buttons),
    ];
    panel(column(SMALL, lines))
}
