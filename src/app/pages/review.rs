//! Review: the moves of a grid on a timeline, which shows where it was lost and goes back there.

use super::{PAGE, caption, over_footer, place};
use crate::app::context::Context;
use crate::app::layer::{Layer, Request};
use crate::app::layout::*;
use crate::app::scene::{Icon, Ink, SceneBuilder, Style};
use crate::app::{Action, Area, Notice};
use crate::game::Command;
use crate::game::hint::Answer;
use crate::game::review::{Prospect, Review};
use crate::text::{self, Text};

const WIDEST_MOVE: i32 = 64;
/// The height of the row of numbers under the timeline.
const NUMBERS: i32 = 20;

pub struct ReviewPage {
    review: Review,
}

impl ReviewPage {
    pub fn new(review: &Review) -> Self {
        Self { review: review.clone() }
    }

    /// Goes back to just before the move with this number.
    fn go_back(&self, number: usize) -> Action {
        Action::Game(Command::Rewind(self.review.moves().len() + 1 - number))
    }

    /// The move from before which a clear is known, as late as there is one.
    fn suggested(&self) -> usize {
        self.review.first_doubt().clamp(1, self.review.moves().len())
    }

    fn draw_timeline(&self, scene: &mut SceneBuilder, room: Area, shown: usize) {
        let count = self.review.moves().len();
        let room = room.column(0, room.width.min(WIDEST_MOVE * count as i32));
        let gap = (room.width / count as i32 / 8).min(4);
        let areas: Vec<_> = room.table(count, 1, gap).collect();
        let has_room = |every: &usize| room.width as usize * every / count >= 60;
        let numbered_every = [1, 2, 5, 10, 20].into_iter().find(has_room).unwrap_or(50);
        for (number, &area) in (1..).zip(&areas) {
            scene.control(area, self.go_back(number));
            let (icon, ink, sunk) = look(self.review.prospect(number));
            let bar = area.row(sunk, area.height - NUMBERS - sunk);
            scene.fill(bar, ink);
            scene.icon(icon, bar.centered(bar.width, 18).within(bar), Ink::Night);
            if number % numbered_every == 0 {
                let place = area.row(area.height - 14, 14).centered(48, 14);
                let place = Area { x: place.x.clamp(PAGE.x, PAGE.right() - place.width), ..place };
                scene.label(text::plain(number), place, Style::body(Ink::Mist));
            }
        }
        scene.border(areas[shown - 1].row(0, room.height - NUMBERS).inset(-3), 2, Ink::Paper);
    }
}

/// A headline and a line under it, which say only what is known so far.
fn verdict(review: &Review) -> (Text, Text) {
    let open = if review.is_complete() { text::review_is_done() } else { text::review_is_searching() };
    match (review.first_doubt(), review.first_lost()) {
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

/// Each prospect has its own icon, color and height, so that none depends on color.
fn look(prospect: Prospect) -> (Icon, Ink, i32) {
    match prospect {
        Prospect::Clear => (Icon::Check, Ink::Good, 0),
        Prospect::Unknown => (Icon::Dot, Ink::Faded, 4),
        Prospect::Lost => (Icon::Cross, Ink::Alert, 8),
    }
}

fn legend<'a>() -> [Node<'a>; 3] {
    [
        (Prospect::Clear, text::can_clear()),
        (Prospect::Unknown, text::unknown()),
        (Prospect::Lost, text::lost()),
    ]
    .map(|(prospect, name)| {
        let (icon, ink, _) = look(prospect);
        let sample = picture(18, 18, move |scene, area| {
            scene.fill(area, ink);
            scene.icon(icon, area, Ink::Night);
        });
        row(SMALL, [sample, label(name, Style::body(Ink::Mist))])
    })
}

impl Layer for ReviewPage {
    fn draw(&self, scene: &mut SceneBuilder) {
        let moves = self.review.moves();
        let pointed_at = (1..=moves.len()).find(|&number| Some(self.go_back(number)) == scene.focus);
        let shown = pointed_at.unwrap_or(self.suggested());
        let (grid, cell) = &moves[shown - 1];
        let board = drawing(|scene, area| {
            let lattice = scene.board(grid, area);
            grid.group_at(*cell).iter().for_each(|group| scene.outline(group.cells(), lattice, Ink::Paper));
        });
        let timeline = drawing(|scene, area| self.draw_timeline(scene, area, shown));
        let (headline, detail) = verdict(&self.review);
        let play = button(self.go_back(shown), scene.context).widened(LARGE);
        if grid.shape().width() > 2 * grid.shape().height() {
            let top = row(
                LARGE,
                [label(headline, Style::body(Ink::Paper).left()).grow()].into_iter().chain(legend()),
            );
            let content = column(SMALL, [top, board.grow(), timeline.height(46)]);
            place(scene, content, row(LARGE, [caption(Notice::quiet(detail)).grow(), play]));
        } else {
            let words =
                [label(headline, Style::large(Ink::Paper).left()), caption(Notice::quiet(detail)).height(30)];
            let content = column(SMALL, words.into_iter().chain([timeline.height(70)]));
            let beside =
                over_footer(content, row(LARGE, legend().into_iter().chain([space(), play])), scene.context);
            scene.backdrop();
            row(LARGE, [board.width(240), beside.grow()]).place(scene, PAGE);
        }
    }

    fn first_focus(&self, _: &Context) -> Option<Action> {
        Some(self.go_back(self.suggested()))
    }

    fn act(&mut self, action: Action, _: &Context) -> Option<Request> {
        Some(Request::Act(if action == Action::Game(Command::Review) { Action::Back } else { action }))
    }

    fn receive(&mut self, answer: Option<&Answer>) -> Option<Request> {
        self.review.learn(answer);
        self.review.question().map(Box::new).map(Request::Search)
    }
}
