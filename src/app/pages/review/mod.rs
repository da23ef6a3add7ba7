//! Review: the moves of a grid on a timeline, which shows where it was lost and goes back there.
//!
//! Pointing at a move shows the board before it. Only a click, the arrow keys or the wheel choose it.

mod picture;
mod timeline;

use std::cell::Cell;

use super::{PAGE, caption, over_footer, place};
use crate::app::action::Choice;
use crate::app::context::Context;
use crate::app::layer::{Gesture, Layer, Request};
use crate::app::layout::*;
use crate::app::scene::{Ink, SceneBuilder, Style};
use crate::app::{Action, Direction, Notice};
use crate::game::Command;
use crate::game::hint::Answer;
use crate::game::review::{Line, Prospect, Review};
use crate::text::{self, Text};

const LINES: [(Line, fn() -> Text); 3] =
    [(Line::Played, text::your_line), (Line::Clear, text::clear_line), (Line::Par, text::par)];
/// Of the room for a board beside the text, without a lens and with one.
const BOARD_WIDTHS: [i32; 2] = [240, 488];

pub struct ReviewPage {
    review: Review,
    line: Line,
    /// The number of a move. Until the player chooses one, the choice follows the search.
    chosen: Option<usize>,
}

impl ReviewPage {
    pub fn new(review: &Review) -> Self {
        Self { review: review.clone(), line: Line::Played, chosen: None }
    }

    fn length(&self) -> usize {
        self.review.line(self.line).len()
    }

    /// At first it is the move from before which a clear is known, as late as there is one.
    fn chosen(&self) -> usize {
        let suggested =
            if self.line == Line::Par || self.review.is_cleared() { 1 } else { self.review.first_doubt() };
        self.chosen.unwrap_or(suggested).min(self.length()).max(1)
    }

    fn step(&mut self, moves: isize) {
        self.chosen = Some(self.chosen().saturating_add_signed(moves));
    }

    /// What Enter does: on the player's line it goes back to before the chosen move, and on another it steps on.
    fn onward(&self) -> Action {
        match self.line {
            Line::Played => Action::Game(Command::Rewind(self.length() + 1 - self.chosen())),
            Line::Clear | Line::Par => Action::Choose(Choice::Later),
        }
    }

    fn prospects(&self) -> Vec<Prospect> {
        let prospect =
            |number| if self.line == Line::Played { self.review.prospect(number) } else { Prospect::Clear };
        (1..=self.length()).map(prospect).collect()
    }

    fn words(&self) -> (Text, Text) {
        let place = || text::review_move_of(self.chosen(), self.length());
        match self.line {
            Line::Played => verdict(&self.review),
            Line::Clear => (text::review_a_clear(self.review.first_doubt()), place()),
            Line::Par => (text::review_par_line(), place()),
        }
    }

    fn buttons<'a>(&self, context: &Context) -> Node<'a> {
        let tab = |(line, name): (Line, fn() -> Text)| {
            option(name(), Action::Choose(Choice::Line(line)), line == self.line)
                .disabled_if(self.review.line(line).is_empty())
        };
        let onward = match self.line {
            Line::Played => button(self.onward(), context),
            _ => named_button(text::next_move(), self.onward()).disabled_if(self.chosen() == self.length()),
        };
        row(SMALL, LINES.map(tab).into_iter().chain([space(), onward.widened(SMALL)]))
    }
}

/// A headline and a line under it, which say only what is known so far.
fn verdict(review: &Review) -> (Text, Text) {
    let open = if review.is_complete() { text::review_is_done() } else { text::review_is_searching() };
    match (review.first_doubt(), review.first_lost()) {
        _ if review.is_cleared() => (text::review_is_cleared(), text::review_not_lost()),
        (_, Some(0)) => (text::review_had_no_clear(), text::review_no_move_lost_it()),
        (doubt, Some(lost)) if doubt == lost => (text::review_lost_at(lost), text::review_clear_before()),
        (0, Some(lost)) => (text::review_lost_by(lost), open),
        (doubt, Some(lost)) => (text::review_lost_between(doubt, lost), open),
        (doubt, None) if doubt > review.moves().len() => {
            (text::review_still_clear(), text::review_not_lost())
        }
        (0, None) => (text::review_knows_no_clear(), open),
        (doubt, None) => (text::review_clear_until(doubt), open),
    }
}

impl Layer for ReviewPage {
    fn draw(&self, scene: &mut SceneBuilder) {
        let (context, moves) = (scene.context, self.review.line(self.line));
        let Some(shape) = moves.first().map(|(grid, _)| grid.shape()) else { return };
        // The board is drawn last, once the timeline has said which move is pointed at.
        let (room, pointed_at) = (Cell::new(PAGE), Cell::new(None));
        let board = drawing(|_, area| room.set(area));
        let timeline = drawing(|scene, area| {
            pointed_at.set(timeline::draw(scene, area, &self.prospects(), self.chosen()))
        });
        let (headline, detail) = self.words();
        let (detail, legend) = (caption(Notice::quiet(detail)), row(LARGE, timeline::legend()));
        if shape.width() > 2 * shape.height() {
            let top = row(LARGE, [label(headline, Style::body(Ink::Paper).left()).grow(), legend]);
            let content = column(SMALL, [top, board.grow(), timeline.height(42)]);
            place(scene, content, row(LARGE, [detail.grow(), self.buttons(context)]));
        } else {
            let has_a_lens = picture::needs_a_lens(shape, PAGE.column(0, BOARD_WIDTHS[0]));
            let width = BOARD_WIDTHS[usize::from(has_a_lens)];
            let style = if has_a_lens { Style::body(Ink::Paper) } else { Style::large(Ink::Paper) };
            let headline = label(headline, style.left());
            let lines = [headline.height(24), detail.height(22), timeline.grow(), row(0, [legend, space()])];
            scene.backdrop();
            let beside = over_footer(column(SMALL, lines), self.buttons(context), context);
            row(LARGE, [board.width(width), beside.grow()]).place(scene, PAGE);
        }
        let shown = pointed_at.get().unwrap_or(self.chosen());
        let better = self.review.better_move(shown).filter(|_| self.line == Line::Played);
        moves.get(shown - 1).into_iter().for_each(|played| picture::draw(scene, room.get(), played, better));
    }

    fn first_focus(&self, _: &Context) -> Option<Action> {
        Some(timeline::choose(self.chosen()))
    }

    fn act(&mut self, action: Action, context: &Context) -> Option<Request> {
        let is_on_the_timeline = matches!(context.focus, None | Some(Action::Choose(Choice::Item(_))));
        match action {
            Action::Game(Command::Review) => return Some(Request::Act(Action::Back)),
            Action::Confirm if is_on_the_timeline => return self.act(self.onward(), context),
            Action::Move(direction @ (Direction::Left | Direction::Right)) if is_on_the_timeline => {
                self.step(direction.step().0.into());
            }
            Action::Choose(Choice::Later) => self.step(1),
            Action::Choose(Choice::Item(number)) => self.chosen = Some(number),
            Action::Choose(Choice::Line(line)) if !self.review.line(line).is_empty() => {
                (self.line, self.chosen) = (line, None);
            }
            _ => return Some(Request::Act(action)),
        }
        Some(Request::Focus(timeline::choose(self.chosen())))
    }

    fn gesture(&mut self, gesture: Gesture, _: &Context) -> Option<Request> {
        if let Gesture::Wheel(notches) = gesture {
            self.step(-notches.signum() as isize);
        }
        None
    }

    fn receive(&mut self, answer: Option<&Answer>) -> Option<Request> {
        self.review.learn(answer);
        self.review.question().map(Box::new).map(Request::Search)
    }
}
