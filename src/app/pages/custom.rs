//! Sets up a Custom board, with a preview of the very board that Start would deal.

use super::{BACK, CONTENT, FOOTER};
use crate::app::action::{Choice, Side};
use crate::app::context::Context;
use crate::app::layer::{Gesture, Layer, Request};
use crate::app::scene::{Ink, SceneBuilder, Style};
use crate::app::{Action, Area, Direction, Notice, Point};
use crate::game::dealer::NoFairDeal;
use crate::game::{Command, Difficulty, GridParams, custom};
use crate::rules::{ColorCount, GroupRule, Shape};
use crate::text::{self, Text};

const PREVIEW: Area = CONTENT.column(0, 500);
const CONTROLS: Area = CONTENT.column(516, 664);
const NAME_WIDTH: i32 = 130;
const LEAST_SIDE: u8 = 2;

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

/// The room for the controls in a row, beside its name.
fn row(index: i32) -> Area {
    CONTROLS.column(NAME_WIDTH, CONTROLS.width - NAME_WIDTH).part((0, 1), (index, 5), 4)
}

fn track(side: Side) -> Area {
    row(side as i32).column(150, 384)
}

fn most(side: Side) -> u8 {
    match side {
        Side::Width => Shape::MAX_WIDTH,
        Side::Height => Shape::MAX_HEIGHT,
    }
}

fn slider_at(point: Point) -> Option<Side> {
    [Side::Width, Side::Height].into_iter().find(|&side| track(side).contains(point))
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

    fn slide_to(&mut self, side: Side, x: i32) {
        self.set_length(side, 1 + (x - track(side).x) * i32::from(most(side)) / track(side).width);
    }

    fn draw_preview(&self, scene: &mut SceneBuilder) {
        let session = &scene.context.session;
        let (fair, unchecked) =
            (session.preview(self.params), GridParams { difficulty: Difficulty::Unfiltered, ..self.params });
        let remark = match &fair {
            Some(Ok(_)) => None,
            Some(Err(NoFairDeal)) => Some(Notice::bad(text::no_fair_deal())),
            None => Some(Notice::plain(text::looking_for_a_fair_deal())),
        };
        let dealt = fair.and_then(Result::ok).or_else(|| session.preview(unchecked)?.ok());
        scene.fill(PREVIEW, Ink::Panel);
        dealt
            .iter()
            .filter_map(|dealt| dealt.board.as_grid())
            .for_each(|grid| _ = scene.board(grid, PREVIEW.inset(1)));
        if let Some(remark) = remark {
            let area = PREVIEW
                .centered(PREVIEW.width - 16, if remark.tone == crate::game::Tone::Bad { 96 } else { 28 });
            scene.message(remark, area);
        }
    }

    fn draw_slider(&self, scene: &mut SceneBuilder, side: Side) {
        let (row, track, slide) =
            (row(side as i32), track(side), |steps| Action::Choose(Choice::Slide(side, steps)));
        scene.named_button(text::plain(self.length(side)), slide(0), row.column(40, 60));
        scene.named_button(text::plain("-"), slide(-1), row.column(0, 36));
        scene.named_button(text::plain("+"), slide(1), row.column(104, 36));
        let filled = track.width * self.length(side) / i32::from(most(side));
        scene.fill(track.centered(track.width, 6), Ink::Button);
        scene.fill(track.centered(track.width, 6).column(0, filled), Ink::Mist);
        scene.fill(track.column(filled - 8, 8), Ink::Paper);
    }
}

fn draw_choices(scene: &mut SceneBuilder, area: Area, choices: &[(Text, Choice, bool)]) {
    for ((name, choice, is_chosen), area) in choices.iter().zip(area.table(choices.len(), 1, 4)) {
        scene.option(name.clone(), Action::Choose(*choice), *is_chosen, area);
    }
}

impl Layer for Custom {
    fn draw(&self, scene: &mut SceneBuilder) {
        let params = self.params;
        self.draw_preview(scene);
        for (index, name) in
            (0..).zip([text::width(), text::height(), text::colors(), text::least_group(), text::deals()])
        {
            scene.label(name, row(index).column(-NAME_WIDTH, NAME_WIDTH), Style::body(Ink::Mist).left());
        }
        [Side::Width, Side::Height].into_iter().for_each(|side| self.draw_slider(scene, side));
        let colors = [2, 3, 4, 5, 6].map(ColorCount::clamped);
        draw_choices(
            scene,
            row(2),
            &colors.map(|count| (text::plain(count), Choice::Colors(count), count == params.colors)),
        );
        let rules = [GroupRule::Classic, GroupRule::Threes];
        draw_choices(
            scene,
            row(3),
            &rules.map(|rule| {
                (text::or_more(rule.least_group()), Choice::Group(rule), rule == params.shape.rule)
            }),
        );
        let named = |difficulty: Difficulty| {
            (difficulty.name(), Choice::Difficulty(difficulty), difficulty == params.difficulty)
        };
        draw_choices(scene, row(4), &Difficulty::ALL.map(named));
        let presets: Vec<_> = PRESETS
            .iter()
            .enumerate()
            .map(|(index, &(name, preset))| (name(), Choice::Item(index), preset == params))
            .collect();
        draw_choices(scene, FOOTER.column(0, 760), &presets);
        scene.named_button(text::start(), Action::Choose(Choice::Start), FOOTER.column(806, 224));
        scene.button(Action::Back, BACK);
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
            Choice::Colors(colors) => self.params.colors = colors,
            Choice::Group(rule) => self.params.shape.rule = rule,
            Choice::Difficulty(difficulty) => self.params.difficulty = difficulty,
            Choice::Item(index) => self.params = PRESETS.get(index)?.1,
            Choice::Start => return Some(Command::StartCustom(self.params).into()),
            Choice::Earlier | Choice::Later => {}
        }
        Some(Request::Withdraw)
    }

    fn gesture(&mut self, gesture: Gesture, _: &Context) -> Option<Request> {
        let (start, to) = match gesture {
            Gesture::Click(point) => (point, point),
            Gesture::Drag { start, to, .. } => (start, to),
            Gesture::Hover | Gesture::Wheel(_) => return None,
        };
        self.slide_to(slider_at(start)?, to.x);
        Some(Request::Withdraw)
    }

    fn can_drag(&self, point: Point, _: &Context) -> bool {
        slider_at(point).is_some()
    }
}
