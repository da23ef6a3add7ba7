//! Review of a strip: the player's clicks above those of a shortest solution.

use super::{caption, place};
use crate::app::action::Choice;
use crate::app::context::Context;
use crate::app::layer::{Layer, Request};
use crate::app::layout::*;
use crate::app::scene::{CHARACTER_SIDE, Ink, SceneBuilder, Style};
use crate::app::strip::boxes;
use crate::app::{Action, Area, Notice};
use crate::game::Command;
use crate::game::comparison::{Click, Comparison};
use crate::text::{self, Text};

const NAME_WIDTH: i32 = 200;
const WIDEST_CLICK: i32 = 52;
const BOARD_WIDTH: i32 = 14 * CHARACTER_SIDE + 3 * LARGE;

pub struct ComparisonPage(pub Comparison);

/// The clicks of both lines are counted together, the player's first.
fn choose(index: usize) -> Action {
    Action::Choose(Choice::Item(index))
}

impl ComparisonPage {
    /// Each click is the number of its box, and a detour is underlined.
    fn draw_line(&self, scene: &mut SceneBuilder, room: Area, clicks: &[Click], first_index: usize) {
        let width =
            (room.width / self.0.played.len().max(self.0.shortest.len()).max(1) as i32).min(WIDEST_CLICK);
        for (index, click) in clicks.iter().enumerate() {
            let (area, action) =
                (room.column(index as i32 * width, width - TINY), choose(first_index + index));
            let (number, style) = (text::plain(click.at), Style::body(Ink::Paper));
            scene.button(action, area, true);
            if click.is_detour {
                scene.fill(area.row(area.height - SMALL, SMALL), Ink::Alert);
            }
            if style.width(&scene.context.say(&number)) + LARGE <= width {
                scene.label(number, area.row(0, area.height - TINY), style);
            }
        }
    }

    fn line<'a>(&'a self, name: Text, clicks: &'a [Click], first_index: usize) -> Node<'a> {
        let clicks = drawing(move |scene, room| self.draw_line(scene, room, clicks, first_index));
        row(LARGE, [label(name, Style::body(Ink::Mist).left()).width(NAME_WIDTH), clicks.grow()])
            .height(BUTTON_HEIGHT)
    }
}

impl Layer for ComparisonPage {
    fn draw(&self, scene: &mut SceneBuilder) {
        let Comparison { played, shortest, lesson } = &self.0;
        let mut clicks = played.iter().chain(shortest).enumerate();
        let pointed_at =
            clicks.find(|&(index, _)| scene.focus == Some(choose(index))).map(|(_, click)| click);
        let shown = pointed_at.or(played.get(self.0.first_detour().unwrap_or(0)));
        let board = drawing(move |scene, area| {
            shown.iter().for_each(|click| boxes::draw_still(scene, click.before, area, Some(click.at)));
        });
        let headline = self.0.first_detour().map(|index| text::first_detour(index + 1));
        let words = [
            (headline, Ink::Paper),
            (lesson.clone(), Ink::Paper),
            (Some(text::about_comparison()), Ink::Mist),
        ];
        let words = column(SMALL, words.map(|(line, ink)| Some(label(line?, Style::body(ink).left()))));
        let moves = scene.context.session.history().standing().moves;
        let content = [
            row(LARGE, [board.width(BOARD_WIDTH), words.grow()]).grow(),
            self.line(text::your_clicks(moves), played, 0),
            self.line(text::shortest_clicks(shortest.len()), shortest, played.len()),
        ];
        place(scene, column(SMALL, content), caption(Notice::quiet(text::retry_counts_as_a_hint())));
    }

    fn first_focus(&self, _: &Context) -> Option<Action> {
        Some(choose(self.0.first_detour().unwrap_or(0)))
    }

    fn act(&mut self, action: Action, _: &Context) -> Option<Request> {
        Some(match action {
            Action::Game(Command::Review) => Request::Act(Action::Back),
            Action::Choose(_) => Request::Focus(action),
            _ => Request::Act(action),
        })
    }
}
