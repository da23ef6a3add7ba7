//! The Win screen: the result of a board, or of a whole run, day or Journey.

use std::time::Duration;

use super::context::Context;
use super::grid::Debris;
use super::layer::Layer;
use super::layout::*;
use super::scene::{ICON_SIDE, Icon, Ink, Progress, SceneBuilder, Style, Widget, stage};
use super::strip::boxes;
use super::{Action, Area, PageName};
use crate::game::{Change, Command, NewBest, Offer, Part, Report, Session, Stars};
use crate::rules::{Puzzle, Score};
use crate::text::Text;

const CELEBRATION: Duration = Duration::from_millis(2400);
/// When the first star arrives, and how long after it each other does, as parts of the celebration.
/// The chimes of [`Sound::Win`](super::Sound::Win) keep the same time.
const FIRST_STAR: Progress = 0.2;
const NEXT_STAR: Progress = 0.125;

/// It leaves the two boxes at each end of a strip in view, and the tops and bottoms of the others.
const PANEL: Area = Area::new(400, 10, 600, 180);
const SUMMARY: Area = Area::new(200, 6, 1000, 188);

pub struct Win {
    new_best: Option<NewBest>,
    strip_motion: boxes::Motion,
    debris: Option<Debris>,
}

impl Win {
    pub fn new(change: &Change, debris: Option<Debris>) -> Self {
        let Change::Played { new_best, ref before, .. } = *change else { return Self::results(None) };
        let debris = debris.filter(|_| before.puzzle() == Puzzle::Grid);
        Self { new_best, strip_motion: boxes::Motion::of(change), debris }
    }

    pub fn results(new_best: Option<NewBest>) -> Self {
        Self { new_best, strip_motion: boxes::Motion::Deal, debris: None }
    }
}

fn action(offer: Offer, session: &Session) -> Action {
    match offer {
        Offer::Command(command) => Action::Game(command),
        Offer::Chooser => PageName::of_mode(session.game().host()).map_or(Action::Menu, Action::Open),
        Offer::Share(date) => Action::Share(date),
        Offer::Exit => Action::Exit,
    }
}

impl Layer for Win {
    fn draw(&self, scene: &mut SceneBuilder) {
        let session = &scene.context.session;
        let (report, progress) = (Report::of(session, self.new_best), scene.progress(CELEBRATION));
        let panel = if report.parts.is_empty() { PANEL } else { SUMMARY };
        if let Some(strip) = session.board().as_strip() {
            boxes::draw(scene, strip, self.strip_motion);
            boxes::draw_marks(scene, strip);
            scene.fill(panel, Ink::Night);
            scene.border(panel, 2, ink(&report));
        }
        self.debris.iter().for_each(|debris| debris.draw(scene));
        if let (true, Some(progress)) = (report.is_success, progress) {
            scene.add(Widget::Confetti { progress });
        }
        describe(report, progress.unwrap_or(1.0), scene.context).place(scene, panel);
    }

    fn first_focus(&self, context: &Context) -> Option<Action> {
        Some(action(Report::of(&context.session, None).onward, &context.session))
    }
}

fn ink(report: &Report) -> Ink {
    if report.is_success { Ink::Gold } else { Ink::Paper }
}

fn describe<'a>(report: Report, progress: Progress, context: &Context) -> Node<'a> {
    let headline = label(report.headline.clone(), Style::huge(ink(&report)));
    let earned = match report.stars.filter(|_| report.parts.is_empty()) {
        Some(stars) => arriving_stars(stars, progress),
        None => parts(report.parts, progress),
    };
    let counted = Score((f64::from(report.score.0) * f64::from(stage(progress, 0.0, 0.3))) as u32);
    let figures = label((report.figures)(counted), Style::body(Ink::Paper));
    let remark = report.remark.map(|remark| label(remark.text, Style::body(remark.tone.into())));
    let news = even_row(LARGE, remark.into_iter().chain(countdown(context)));
    let [onward, other] = [report.onward, report.other].map(|offer| action(offer, &context.session));
    let actions = [Action::Game(Command::Undo), Action::Game(Command::Retry), onward, Action::Menu, other];
    let buttons = even_row(SMALL, actions.map(|action| button(action, context)));
    let lines = [
        headline,
        earned.height(4 * ICON_SIDE),
        figures,
        news.height(Style::body(Ink::Paper).height(1)),
        buttons.grow(),
    ];
    column(SMALL, lines).padded(LARGE, SMALL)
}

/// Each star lands large, and then shrinks into its place.
fn arriving_stars<'a>(earned: Stars, progress: Progress) -> Node<'a> {
    let star = |index: u8| {
        let arrives = FIRST_STAR + NEXT_STAR * f32::from(index);
        icon(Icon::Star, 4, Ink::Button).behind(move |scene, area| {
            if index < earned.count() && progress >= arrives {
                scene.icon(
                    Icon::Star,
                    area.inset((-14.0 * (1.0 - stage(progress, arrives, arrives + 0.08))) as i32),
                    Ink::Gold,
                );
            }
        })
    };
    row(SMALL, [0, 1, 2].map(star))
}

/// The result of each level or world. They come in from the left.
fn parts<'a>(parts: Vec<(Text, Part)>, progress: Progress) -> Node<'a> {
    let shown = (parts.len() as f32 * stage(progress, 0.0, 0.5)).ceil() as usize;
    let part = |(index, (name, part))| {
        let result = match part {
            _ if index >= shown => return space(),
            Part::Stars(earned) => stars(earned, 2),
            Part::Count(count) => label(count, Style::body(Ink::Gold)),
            Part::NotPlayed => icon(Icon::Dot, 1, Ink::Button),
        };
        column(SMALL, [label(name, Style::small(Ink::Mist)), result.grow()])
    };
    table(parts.len(), TINY, parts.into_iter().enumerate().map(part))
}
