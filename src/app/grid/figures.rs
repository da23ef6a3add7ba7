//! The figures of a grid: its score, what is left, and how its run stands.

use crate::app::context::Context;
use crate::app::layout::*;
use crate::app::scene::{Ink, Style};
use crate::game::{RunProgress, Stars};
use crate::rules::{Color, Grid, Score};
use crate::text::{self, Text};

/// The group that is pointed at, or that has just been removed.
#[derive(Clone, Copy)]
pub struct Gain {
    pub color: Color,
    pub squares: usize,
    pub points: Score,
    pub is_taken: bool,
}

pub struct Figures<'a> {
    pub context: &'a Context,
    pub grid: &'a Grid,
    /// So much of the score has been counted up.
    pub score: Score,
    pub gain: Option<Gain>,
}

fn tile<'a>(color: Color, side: i32) -> Node<'a> {
    picture(side, side, move |scene, area| {
        scene.fill(area.inset(-1), Ink::Night);
        scene.tile(color, area);
    })
}

impl<'a> Figures<'a> {
    pub fn name(&self) -> Text {
        let session = &self.context.session;
        session.behavior().label(session).unwrap_or_else(|| session.game().host().name())
    }

    /// A board without a par may have no clear, whatever was asked of the dealer.
    pub fn detail(&self) -> Text {
        let (session, deal) = (&self.context.session, self.context.session.deal());
        let difficulty = deal.par.as_ref().map(|_| deal.params.difficulty().name());
        let size = || text::list(" ", [Some(text::plain(self.grid.shape())), difficulty]);
        session.behavior().detail(session).unwrap_or_else(size)
    }

    /// At up to `scale` times the font's size.
    pub fn score(&self, scale: i32, width: i32) -> Node<'a> {
        figure(
            text::plain(self.score),
            Style { scale, ..Style::body(Ink::Paper).right() },
            width,
            self.context,
        )
    }

    pub fn gain(&self) -> Option<Node<'a>> {
        let Gain { color, squares, points, is_taken } = self.gain?;
        let style = Style::body(if is_taken { Ink::Good } else { Ink::Paper });
        Some(row(
            TINY,
            [
                label(text::plain(squares), style),
                tile(color, 14),
                label(text::points(points), style).widened(TINY),
            ],
        ))
    }

    /// The squares that are left, as the sum of the counts before it.
    pub fn sum(&self) -> Node<'a> {
        label(text::squares_in_all(self.grid.squares_left()), Style::body(Ink::Paper).left())
    }

    pub fn left(&self) -> Node<'a> {
        label(text::squares_left(self.grid.squares_left()), Style::body(Ink::Paper).left())
    }

    /// How many squares each color has. A count turns red when they are too few for a group.
    pub fn counts(&self, tile_side: i32) -> Node<'a> {
        let dealt = self.context.session.deal().board.as_grid();
        let colors: Vec<_> = dealt.into_iter().flat_map(Grid::colors).collect();
        let side = if colors.len() > 5 && tile_side < 24 { 12 } else { tile_side };
        let most = colors.iter().map(|&color| dealt.map_or(0, |dealt| dealt.count(color))).max().unwrap_or(0);
        let widest = Style::body(Ink::Paper).width(&most.to_string());
        let count = |color| {
            let count = self.grid.count(color);
            let ink = match count {
                0 => Ink::Faded,
                _ if count < self.grid.shape().rule.least_group() => Ink::Alert,
                _ => Ink::Paper,
            };
            let count = label(text::plain(count), Style::body(ink).left()).width(widest);
            row(0, [tile(color, side), Node::default().width(side / 6), count, space()])
        };
        even_row(if colors.len() > 5 { 0 } else { 2 * TINY }, colors.into_iter().map(count))
    }

    /// A stone for each level of a run, and the run's total. A cleared level has a gold one.
    pub fn run(&self) -> Option<Node<'a>> {
        let progress = RunProgress::of(self.context.session.history())?;
        let stone = |level| {
            let ink = match progress.outcome(level).map(|outcome| outcome.stars) {
                None => Ink::Panel,
                Some(Stars::NONE) => Ink::Faded,
                Some(Stars::ONE) => Ink::Mist,
                Some(_) => Ink::Gold,
            };
            let edge = if level == progress.level { Ink::Paper } else { Ink::Lit };
            picture(18, 18, move |scene, area| scene.panel(area, ink, edge))
        };
        let stones = row(TINY, self.context.session.slot().mode.levels().map(stone));
        let total = label(text::run_total(progress.tally.total), Style::body(Ink::Mist).right());
        Some(row(LARGE, [stones, total.grow()]))
    }
}
