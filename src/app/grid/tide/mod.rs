//! What stands around the board in Tide: the rising sea, the next wave, and the line that it needs kept free.

mod ending;
mod forecast;

use super::board::{FRAME, Picture, Removal};
use super::figures::Figures;
use super::layout::{Layout, TIDE};
use super::{panels, preview};
use crate::app::context::Context;
use crate::app::layout::*;
use crate::app::messages::Messages;
use crate::app::scene::{
    CHARACTER_SIDE, Ink, Mood, Progress, SceneBuilder, Style, WAVE_COMES, Widget, stage,
};
use crate::app::time::eased;
use crate::app::{Area, GROUND, Lattice, Notice, Point, WINDOW};
use crate::rules::{Cell, Color, Danger, Grid, Sight, Tide};
use crate::text::{self, Text};

const SIDE: i32 = TIDE.height / Tide::SHAPE.height() as i32;
/// The columns that a wave needs.
const KEPT_FREE: Area = TIDE.column(SIDE * Tide::MOST_COLUMNS as i32, TIDE.height);
const WAVE: Area = TIDE.column(TIDE.width + 24, TIDE.height);
/// The line of text over the board.
const TOP: Area = WINDOW.row(0, TIDE.y - FRAME);
const OVER_THE_WAVE: Area = TOP.column(WAVE.x - 14, WAVE.width + 14);
/// The sea reaches the ground at so many columns, and rises so far with each one more.
const DRY_COLUMNS: f32 = 12.0;
const RISE: f32 = 7.0;

pub struct Screen<'a> {
    pub tide: &'a Tide,
    pub picture: Picture<'a>,
    pub figures: Figures<'a>,
    pub messages: Messages,
    /// The move that is in motion.
    pub motion: Option<(&'a Removal, Progress)>,
    pub mood: Mood,
}

/// A move that leaves no group brings the wave early. So the count drops to 1 while such a move is pointed
/// at, or while there is no other.
fn moves_to_wave(sight: &Sight, cursor: Option<Cell>) -> u8 {
    let brings_it = |cell| {
        let mut after = sight.clone();
        after.remove(cell).is_ok() && after.is_due()
    };
    let is_next =
        cursor.is_some_and(brings_it) || sight.grid.groups().iter().all(|&(cell, _)| brings_it(cell));
    if is_next { sight.moves_to_wave.min(1) } else { sight.moves_to_wave }
}

/// A warning while the wave would not fit, and a piece of advice for each of the first waves.
pub fn remarks(tide: &Tide, cursor: Option<Cell>, context: &Context) -> (Option<Notice>, Option<Text>) {
    let sight = tide.sight();
    let warning = (sight.excess() > 0 && !tide.has_overflowed())
        .then(|| Notice::bad(text::too_full(sight.excess(), moves_to_wave(sight, cursor))));
    let advice = match tide.waves() {
        0 => Some(text::tide_goal()),
        1 => Some(text::tide_advice()),
        2 => Some(text::tide_comes_early()),
        3 => Some(preview::advice(context.device)),
        _ => None,
    };
    (warning, advice)
}

impl Screen<'_> {
    pub fn draw(self, scene: &mut SceneBuilder, layout: Layout) {
        let has_ended = self.tide.has_overflowed() && self.motion.is_none();
        scene.scenery();
        self.draw_sea(scene);
        if has_ended {
            ending::draw(scene, self.tide);
        } else {
            scene.fill(TOP.column(TIDE.x - FRAME, WAVE.right() - TIDE.x + 2 * FRAME), Ink::Night);
            let moves = moves_to_wave(self.tide.sight(), self.picture.cursor);
            self.draw_wave(scene, moves);
            self.picture.draw(scene, layout, Point::default());
            let shown = Sight { grid: self.picture.grid.clone(), ..self.tide.sight().clone() };
            draw_limit(scene, shown.danger(), self.picture.is_preview);
            forecast::node(self.tide, moves, scene.context)
                .place(scene, TOP.column(TIDE.x, KEPT_FREE.x - TIDE.x - LARGE));
        }
        let gain = self.figures.gain().unwrap_or_default().width(panels::GAIN_WIDTH);
        let score = self.figures.score(3, 120).width(120);
        panels::fill_bar(scene, row(LARGE, [score, gain, self.messages.node(2).grow()]));
    }

    fn before(&self) -> Option<(&Tide, Progress)> {
        self.motion.and_then(|(removal, progress)| Some((removal.tide.as_ref()?, progress)))
    }

    /// A box stands at the left end, until the water lifts it off the ground.
    fn draw_sea(&self, scene: &mut SceneBuilder) {
        let columns = |tide: &Tide| match tide.has_overflowed() {
            true => f32::from(Tide::SHAPE.width()),
            false => f32::from(tide.grid().columns_left()),
        };
        let (before, progress) = self.before().unwrap_or((self.tide, 1.0));
        let columns =
            columns(before) + (columns(self.tide) - columns(before)) * eased(stage(progress, 0.3, 1.0));
        let surface = GROUND.y - (RISE * (columns - DRY_COLUMNS)) as i32;
        let mood = match self.tide.sight().danger() {
            _ if self.tide.has_overflowed() && ending::is_best(scene.context) => Mood::Cheering,
            _ if self.tide.has_overflowed() => Mood::Sad,
            Danger::Full if self.mood != Mood::Cheering => Mood::Startled,
            _ => self.mood,
        };
        let side = 2 * CHARACTER_SIDE;
        let feet = GROUND.y.min(surface + side / 3);
        scene.onlooker(Color::Yellow, Area::new(8, feet - side, side, side), mood);
        scene.add(Widget::Sea { surface, drift: (12.0 * columns) as i32 });
    }

    /// When a wave comes it slides out toward the board, and the next one follows it in.
    fn draw_wave(&self, scene: &mut SceneBuilder, moves: u8) {
        let sight = self.tide.sight();
        let (wave, way_left): (&Grid, _) =
            match self.before().filter(|(before, _)| before.waves() < self.tide.waves()) {
                Some((before, progress)) if progress < WAVE_COMES => {
                    (&before.sight().wave, stage(progress, 0.2, WAVE_COMES).powi(2))
                }
                Some((_, progress)) => (&sight.wave, eased(stage(progress, 0.6, 1.0)) - 1.0),
                None => (&sight.wave, 0.0),
            };
        let lattice = Lattice::scrolled(WAVE, SIDE, Point::new((way_left * WAVE.width as f32) as i32, 0));
        let gap = TIDE.column(TIDE.width + FRAME, WAVE.x - TIDE.right() - FRAME);
        scene.fill(
            Area::new(gap.x, TOP.bottom(), WAVE.right() + FRAME - gap.x, GROUND.y - TOP.bottom()),
            Ink::Night,
        );
        scene.add(Widget::Board { lattice, grid: wave.clone(), motion: None });
        column(2 * LARGE, forecast::arrows(sight, moves)).place(scene, gap);
        let style = Style::body(forecast::ink(sight, moves));
        divider().place(scene, TOP.column(OVER_THE_WAVE.x - SMALL - 1, TINY));
        scene.label(text::wave_in(moves), OVER_THE_WAVE, style);
    }
}

/// The board's frame takes the color of the danger, and a line marks the columns that a wave needs.
fn draw_limit(scene: &mut SceneBuilder, danger: Danger, is_preview: bool) {
    let ink = match danger {
        Danger::None | Danger::Low => Ink::Mist,
        Danger::High => Ink::Rope,
        Danger::Full => Ink::Alert,
    };
    if danger >= Danger::High && !is_preview {
        scene.border(TIDE.inset(-FRAME), FRAME - 1, ink);
    }
    draw_line(scene, TIDE);
    scene.label(text::keep_free(), TOP.column(KEPT_FREE.x, KEPT_FREE.width), Style::body(ink));
}

/// The line that the squares of a board in `area` must stay left of.
fn draw_line(scene: &mut SceneBuilder, area: Area) {
    let line = area.column(area.width - area.height - TINY, 2 * TINY);
    for (index, stripe) in line.table(1, 12, 0).enumerate() {
        scene.fill(stripe, if index % 2 == 0 { Ink::Night } else { Ink::Paper });
    }
}
