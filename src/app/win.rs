//! The Win screen: the result of a board, or of a whole run, day or Journey.

use std::time::Duration;

use super::context::Context;
use super::grid::Debris;
use super::layer::Layer;
use super::scene::{Icon, Ink, Progress, SceneBuilder, Style, Widget, stage};
use super::strip::boxes;
use super::{Action, Area, PageName};
use crate::game::{Change, Command, NewBest, Offer, Part, Report, Session, Stars};
use crate::rules::{Puzzle, Score};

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
        let report = Report::of(session, self.new_best);
        let progress = scene.progress(CELEBRATION);
        let counted = progress.map_or(1.0, |progress| stage(progress, 0.0, 0.3));
        if let Some(strip) = session.board().as_strip() {
            boxes::draw(scene, strip, self.strip_motion);
            boxes::draw_marks(scene, strip);
        }
        let panel = if report.parts.is_empty() { PANEL } else { SUMMARY };
        let ink = if report.is_success { Ink::Gold } else { Ink::Paper };
        if session.board().puzzle() == Puzzle::Strip {
            scene.fill(panel, Ink::Night);
            scene.border(panel, 2, ink);
        }
        self.debris.iter().for_each(|debris| debris.draw(scene));
        if let (true, Some(progress)) = (report.is_success, progress) {
            scene.add(Widget::Confetti { progress });
        }
        let inner = panel.centered(panel.width - 16, 168);
        scene.label(report.headline.clone(), inner.row(0, 40), Style::huge(ink));
        match report.stars.filter(|_| report.parts.is_empty()) {
            Some(stars) => draw_arriving_stars(scene, stars, inner.row(44, 36), progress),
            None => draw_parts(scene, &report, inner.row(46, 36), progress),
        }
        scene.label(
            (report.figures)(Score((f64::from(report.score.0) * f64::from(counted)) as u32)),
            inner.row(86, 16),
            Style::body(Ink::Paper),
        );
        let (row, has_countdown) =
            (inner.row(108, 16), scene.context.pending.countdown_left(scene.context.now).is_some());
        let [left, right] = if has_countdown && report.remark.is_some() {
            [0, 1].map(|half| row.part((half, 2), (0, 1), 12))
        } else {
            [row; 2]
        };
        report
            .remark
            .into_iter()
            .for_each(|remark| scene.label(remark.text, left, Style::body(remark.tone.into())));
        scene.countdown(right);
        let [onward, other] = [report.onward, report.other].map(|offer| action(offer, session));
        scene.buttons(
            &[Action::Game(Command::Undo), Action::Game(Command::Retry), onward, Action::Menu, other],
            inner.row(132, 36),
            5,
        );
    }

    fn first_focus(&self, context: &Context) -> Option<Action> {
        Some(action(Report::of(&context.session, None).onward, &context.session))
    }
}

/// Each star lands large, and then shrinks into its place.
fn draw_arriving_stars(scene: &mut SceneBuilder, stars: Stars, area: Area, progress: Option<Progress>) {
    scene.stars(Stars::NONE, area);
    for (index, area) in (0..stars.count()).zip(SceneBuilder::star_areas(area)) {
        let (arrives, now) = (FIRST_STAR + NEXT_STAR * f32::from(index), progress.unwrap_or(1.0));
        if now >= arrives {
            scene.icon(
                Icon::Star,
                area.inset((-14.0 * (1.0 - stage(now, arrives, arrives + 0.08))) as i32),
                Ink::Gold,
            );
        }
    }
}

/// The stars of each level, which come in from the left.
fn draw_parts(scene: &mut SceneBuilder, report: &Report, area: Area, progress: Option<Progress>) {
    let count = report.parts.len();
    let shown = (count as f32 * stage(progress.unwrap_or(1.0), 0.0, 0.5)).ceil() as usize;
    let room = area.centered(area.width.min(140 * count as i32), area.height);
    for ((name, result), area) in report.parts.iter().zip(room.table(count, 1, 4)).take(shown) {
        scene.label(name.clone(), area.row(0, 8), Style::small(Ink::Mist));
        match result {
            Part::Stars(stars) => scene.stars(*stars, area.row(14, 18)),
            Part::Count(count) => scene.label(count.clone(), area.row(14, 18), Style::body(Ink::Gold)),
            Part::NotPlayed => scene.icon(Icon::Dot, area.row(18, 9), Ink::Button),
        }
    }
}
