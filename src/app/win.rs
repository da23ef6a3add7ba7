//! The Win screen: the result of a board, or of a whole run or day.

use std::time::Duration;

use super::context::Context;
use super::geometry::GROUND;
use super::grid::Debris;
use super::layer::Layer;
use super::layout::*;
use super::messages::Messages;
use super::scene::{
    CHARACTER_SIDE, Character, Icon, Ink, Mood, Progress, SceneBuilder, Style, Widget, stage,
};
use super::strip::{Lineup, boxes, props};
use super::time::{eased, hop};
use super::{Action, Area, PageName, WINDOW};
use crate::game::{Change, Command, NewBest, Offer, Part, Report, Session, Stars};
use crate::rules::{Color, Puzzle, Score};
use crate::text::Text;

const CELEBRATION: Duration = Duration::from_millis(3000);
/// When the panel starts to open, and when it is open, as parts of the celebration. Until then a solved
/// strip is seen whole.
const OPENS: Progress = 0.19;
const IS_OPEN: Progress = 0.24;
/// When the first star arrives, and how long after it each other does. The chimes of
/// [`Sound::Win`](super::Sound::Win) keep the same time.
const FIRST_STAR: Progress = 0.3;
const NEXT_STAR: Progress = 0.1;
const HOPS: f32 = 7.0;
const MEDAL_SIDE: i32 = 45;

/// It leaves the two boxes at each end of a plain strip in view.
const PANEL: Area = Area::new(406, 2, 588, 196);
const SUMMARY: Area = Area::new(190, 2, 1020, 196);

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

    /// A box that the panel hides has no face, so that none is cut.
    fn draw_strip(&self, scene: &mut SceneBuilder, lineup: Lineup, party: &Party, hidden: Area) {
        let characters = boxes::draw(scene, &lineup, self.strip_motion, |_, _, character| {
            let is_hidden = !character.body.within(hidden).is_empty() && lineup.fills_window;
            if is_hidden {
                Character { front: Area::default(), ..character }
            } else {
                party.joined_by(character)
            }
        });
        if hidden.is_empty() {
            props::draw_ropes(scene, &lineup);
        }
        for (at, character) in characters.into_iter().filter(|(_, character)| character.is_facing_front()) {
            props::draw_twists(scene, &lineup.strip, at, &character);
        }
    }
}

/// How the characters take the result.
struct Party {
    mood: Mood,
    progress: Progress,
}

impl Party {
    /// They hop in a wave from the left, and all have landed by the end.
    fn joined_by(&self, character: Character) -> Character {
        let delay = 0.06 + 0.14 * character.body.x.max(0) as f32 / WINDOW.width as f32;
        let height = if self.mood == Mood::Cheering { 14 } else { 0 };
        Character { mood: self.mood, ..character }
            .lifted(hop(HOPS * stage(self.progress, delay, delay + 0.8), height))
    }

    /// A grid leaves no boxes, so some come to stand at both sides of the panel.
    fn draw_guests(&self, scene: &mut SceneBuilder, panel: Area) {
        let guests =
            [(Color::Blue, 3, -98), (Color::Yellow, 2, -164), (Color::Red, 3, 8), (Color::Purple, 2, 104)];
        for (color, scale, right) in guests {
            let (side, edge) = (scale * CHARACTER_SIDE, if right < 0 { panel.x } else { panel.right() });
            let body = Area::new(edge + right, GROUND.y - side, side, side);
            scene.add(Widget::Character(self.joined_by(Character::new(color, body))));
        }
    }
}

fn action(offer: Offer, session: &Session) -> Action {
    match offer {
        Offer::Command(command) => Action::Game(command),
        Offer::Chooser => PageName::of_mode(session.game().host()).map_or(Action::Menu, Action::Open),
        Offer::Ending => Action::Open(PageName::Ending),
        Offer::Share(date) => Action::Share(date),
        Offer::Exit => Action::Exit,
    }
}

impl Layer for Win {
    fn draw(&self, scene: &mut SceneBuilder) {
        let session = &scene.context.session;
        let (report, moving) = (Report::of(session, self.new_best), scene.progress(CELEBRATION));
        let (progress, lineup) = (moving.unwrap_or(1.0), Lineup::of(session));
        let panel = if report.parts.is_empty() { PANEL } else { SUMMARY };
        let is_seen_whole = lineup.is_some() && scene.pauses(CELEBRATION.mul_f32(OPENS));
        let open = if is_seen_whole { 0.0 } else { eased(stage(progress, OPENS, IS_OPEN)) };
        let shown = panel.centered((panel.width as f32 * open) as i32, panel.height);
        let party = Party { mood: if report.is_success { Mood::Cheering } else { Mood::Calm }, progress };
        if !lineup.is_some_and(|lineup| lineup.fills_window) {
            scene.scenery();
        }
        match lineup {
            Some(lineup) => self.draw_strip(scene, lineup.parted(panel, open), &party, shown),
            None => party.draw_guests(scene, panel),
        }
        self.debris.iter().for_each(|debris| debris.draw(scene));
        if let (true, Some(progress)) = (report.is_success, moving) {
            scene.add(Widget::Confetti { progress });
        }
        if open > 0.0 {
            scene.panel(shown, Ink::Panel, ink(&report));
        }
        if open == 1.0 {
            describe(report, progress, scene.context).place(scene, panel);
        }
    }

    fn first_focus(&self, context: &Context) -> Option<Action> {
        Some(action(Report::of(&context.session, None).onward, &context.session))
    }
}

fn ink(report: &Report) -> Ink {
    if report.is_success { Ink::Gold } else { Ink::Paper }
}

fn describe<'a>(report: Report, progress: Progress, context: &Context) -> Node<'a> {
    let scale = if report.parts.is_empty() { 5 } else { 4 };
    let headline = label(report.headline.clone(), Style { scale, ..Style::body(ink(&report)) });
    let (headline, parts) = match report.stars.filter(|_| report.parts.is_empty()) {
        Some(stars) => (row(2 * LARGE, [headline, arriving_stars(stars, progress)]), None),
        None => (headline, (!report.parts.is_empty()).then(|| parts(report.parts, progress))),
    };
    let counted = Score((f64::from(report.score.0) * f64::from(stage(progress, IS_OPEN, 0.5))) as u32);
    let figures = label((report.figures)(counted), Style::body(Ink::Paper));
    let [onward, other] = [report.onward, report.other].map(|offer| action(offer, &context.session));
    let review = Some(Action::Game(Command::Review)).filter(|&review| context.check(review).is_ok());
    let buttons = [
        Some(small_button(Action::Game(Command::Undo), context)),
        Some(small_button(Action::Game(Command::Retry), context)),
        Some(button(onward, context).at_least_wide(if review.is_some() { 120 } else { 240 })),
        review.map(|review| button(review, context)),
        Some(button(other, context).widened(if review.is_some() { SMALL } else { LARGE })),
        Some(small_button(Action::Menu, context)),
    ];
    let lines = [
        Some(headline.grow()),
        parts,
        Some(figures),
        Some(Messages::own(report.remark).node(1)),
        countdown(context),
        Some(row(SMALL, buttons)),
    ];
    column(SMALL + TINY, lines).padded(LARGE, LARGE)
}

/// Each star lands large, and then shrinks into its place.
fn arriving_stars<'a>(earned: Stars, progress: Progress) -> Node<'a> {
    let star = |index: u8| {
        let arrives = FIRST_STAR + NEXT_STAR * f32::from(index);
        picture(MEDAL_SIDE, MEDAL_SIDE, move |scene, area| {
            if index < earned.count() && progress >= arrives {
                let swell = 16.0 * (1.0 - stage(progress, arrives, arrives + 0.06));
                scene.icon(Icon::Medal, area.inset(-swell as i32), Ink::Gold);
            } else {
                scene.icon(Icon::Medal, area, Ink::Button);
            }
        })
    };
    row(TINY, [0, 1, 2].map(star))
}

/// The result of each level. They come in from the left.
fn parts<'a>(parts: Vec<(Text, Part)>, progress: Progress) -> Node<'a> {
    let shown = (parts.len() as f32 * stage(progress, IS_OPEN, 0.6)).ceil() as usize;
    let part = |(index, (name, part))| {
        let result = match part {
            _ if index >= shown => space(),
            Part::Stars(earned) => stars(earned, 2),
            Part::NotPlayed => icon(Icon::Dot, 2, Ink::Lit),
        };
        column(SMALL, [label(name, Style::body(Ink::Mist)), result.height(18)])
    };
    even_row(LARGE, parts.into_iter().enumerate().map(part))
}
