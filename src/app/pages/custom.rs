//! Sets up a Custom board, with a preview of the very board that Start would deal.

use super::place;
use crate::app::action::{Choice, Side};
use crate::app::context::Context;
use crate::app::layer::{Layer, Request};
use crate::app::layout::*;
use crate::app::messages::Messages;
use crate::app::scene::{Ink, SceneBuilder, Slider, Style};
use crate::app::{Action, Direction, Notice};
use crate::game::dealer::NoFairDeal;
use crate::game::{Command, Difficulty, GridParams, custom};
use crate::rules::{ColorCount, GroupRule, Shape};
use crate::text::{self, Text};

const LEAST_SIDE: u8 = 2;
const PREVIEW_WIDTH: i32 = 500;

const fn preset(width: u8, height: u8, rule: GroupRule, colors: ColorCount) -> GridParams {
    GridParams { shape: Shape::clamped(width, height, rule), colors, difficulty: Difficulty::Normal }
}

const PRESETS: [(fn() -> Text, GridParams); 5] = [
    (text::preset_classic, GridParams::CLASSIC),
    (text::preset_quick, preset(10, 5, GroupRule::Classic, ColorCount::THREE)),
    (text::preset_ribbon, preset(42, 4, GroupRule::Classic, ColorCount::FOUR)),
    (text::preset_rainbow, preset(20, 10, GroupRule::Classic, ColorCount::SIX)),
    (text::preset_giant, preset(64, 9, GroupRule::Threes, ColorCount::THREE)),
];

pub struct Custom {
    params: GridParams,
}

fn most(side: Side) -> u8 {
    match side {
        Side::Width => Shape::MAX_WIDTH,
        Side::Height => Shape::MAX_HEIGHT,
    }
}

impl Custom {
    pub fn new(context: &Context) -> Self {
        Self { params: custom::setup(&context.session) }
    }

    fn length(&self, side: Side) -> i32 {
        i32::from(if side == Side::Width { self.params.shape.width() } else { self.params.shape.height() })
    }

    fn set_length(&mut self, side: Side, length: i32) {
        let (length, shape) = (length.clamp(LEAST_SIDE.into(), most(side).into()) as u8, self.params.shape);
        self.params.shape = match side {
            Side::Width => Shape::clamped(length, shape.height(), shape.rule),
            Side::Height => Shape::clamped(shape.width(), length, shape.rule),
        };
    }

    fn preview<'a>(&self, context: &Context) -> Node<'a> {
        let session = &context.session;
        let (fair, unchecked) =
            (session.preview(self.params), GridParams { difficulty: Difficulty::Unfiltered, ..self.params });
        let remark = match &fair {
            Some(Ok(_)) => None,
            Some(Err(NoFairDeal)) => Some(Notice::bad(text::no_fair_deal())),
            None => Some(Notice::plain(text::looking_for_a_fair_deal())),
        };
        let dealt = fair.and_then(Result::ok).or_else(|| session.preview(unchecked)?.ok());
        let board = drawing(move |scene, area| {
            let grids = dealt.iter().filter_map(|dealt| dealt.board.as_grid());
            grids.for_each(|grid| _ = scene.board(grid, area));
        });
        let messages = Messages::own(remark);
        let said = messages.foremost(None, context).map(|notice| context.say(&notice.text));
        let lines =
            said.map(|said| Style::body(Ink::Paper).wrap(&said, PREVIEW_WIDTH - 2 * LARGE).len().min(5));
        panel(column(SMALL, [Some(board.grow()), lines.map(|lines| messages.node(lines))]))
            .width(PREVIEW_WIDTH)
    }

    fn slider<'a>(&self, side: Side) -> Node<'a> {
        let length = self.length(side);
        let step =
            |name, steps, width| named_button(name, Action::Choose(Choice::Slide(side, steps))).width(width);
        let track = drawing(move |scene, area| {
            let (groove, filled) =
                (area.centered(area.width, SMALL), area.width * length / i32::from(most(side)));
            scene.slider(Slider { area, side, most: most(side) });
            scene.fill(groove, Ink::Lit);
            scene.fill(groove.column(0, filled), Ink::Mist);
            scene.fill(area.column(filled - 8, 8), Ink::Paper);
        });
        row(
            SMALL,
            [
                step(text::plain("-"), -1, 36).disabled_if(length <= LEAST_SIDE.into()),
                step(text::plain(length), 0, 60),
                step(text::plain("+"), 1, 36).disabled_if(length >= most(side).into()),
                track.grow(),
            ],
        )
    }
}

/// Each with its name, and whether it is chosen.
fn choices<'a>(choices: impl IntoIterator<Item = (Text, Choice, bool)>) -> Node<'a> {
    even_row(
        SMALL,
        choices.into_iter().map(|(name, choice, is_chosen)| option(name, Action::Choose(choice), is_chosen)),
    )
}

impl Layer for Custom {
    fn draw(&self, scene: &mut SceneBuilder) {
        let params = self.params;
        let colors = [2, 3, 4, 5, 6]
            .map(ColorCount::clamped)
            .map(|count| (text::plain(count), Choice::Colors(count), count == params.colors));
        let groups = [GroupRule::Classic, GroupRule::Threes]
            .map(|rule| (text::or_more(rule.least_group()), Choice::Group(rule), rule == params.shape.rule));
        let deals = Difficulty::ALL
            .map(|deals| (deals.name(), Choice::Difficulty(deals), deals == params.difficulty));
        let names = [text::width(), text::height(), text::colors(), text::least_group(), text::deals()];
        let names = column(TINY, names.map(|name| label(name, Style::body(Ink::Mist).left()).grow()));
        let controls = table(
            1,
            TINY,
            [
                self.slider(Side::Width),
                self.slider(Side::Height),
                choices(colors),
                choices(groups),
                choices(deals),
            ],
        );
        let presets = PRESETS
            .iter()
            .enumerate()
            .map(|(index, &(name, preset))| (name(), Choice::Item(index), preset == params));
        let start = named_button(text::start(), Action::Choose(Choice::Start)).widened(5 * LARGE);
        let content = row(LARGE, [self.preview(scene.context), names, controls.grow()]);
        place(scene, content, row(3 * LARGE, [choices(presets).grow(), start]));
    }

    fn first_focus(&self, _: &Context) -> Option<Action> {
        Some(Action::Choose(Choice::Start))
    }

    fn likely_command(&self, _: Option<Action>) -> Option<Command> {
        Some(Command::StartCustom(self.params))
    }

    fn act(&mut self, action: Action, context: &Context) -> Option<Request> {
        let choice = match (action, context.focus) {
            (
                Action::Move(direction @ (Direction::Left | Direction::Right)),
                Some(Action::Choose(Choice::Slide(side, _))),
            ) => Choice::Slide(side, direction.step().0),
            (Action::Choose(choice), _) => choice,
            _ => return Some(Request::Act(action)),
        };

        match choice {
            Choice::Slide(side, steps) => self.set_length(side, self.length(side) + i32::from(steps)),
            Choice::SlideTo(side, length) => self.set_length(side, length.into()),
            Choice::Colors(colors) => self.params.colors = colors,
            Choice::Group(rule) => self.params.shape.rule = rule,
            Choice::Difficulty(difficulty) => self.params.difficulty = difficulty,
            Choice::Item(index) => self.params = PRESETS.get(index)?.1,
            Choice::Start => return Some(Command::StartCustom(self.params).into()),
            Choice::Earlier | Choice::Later | Choice::Twist(_) | Choice::Line(_) => {}
        }
        Some(Request::Withdraw)
    }
}
