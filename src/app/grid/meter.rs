//! The way to a grid's three stars: for each a bar that fills up, and what it asks for.

use super::figures::Figures;
use crate::app::layout::*;
use crate::app::scene::{Icon, Ink, Style};
use crate::game::Stars;
use crate::rules::{Grid, Score};
use crate::text::{self, Text};

const MEDAL_SIDE: i32 = 15;

struct Mark {
    stars: usize,
    /// From 0 to 1.
    filled: f32,
    /// Only then are its stars gold.
    is_safe: bool,
    words: Text,
    in_short: Text,
}

fn marks(Figures { context, grid, score, .. }: &Figures) -> Vec<Mark> {
    let (deal, left, near_miss) =
        (context.session.deal(), grid.squares_left(), Stars::near_miss(grid.shape()));
    let way = |from: usize, to: usize| {
        if left <= to {
            1.0
        } else {
            from.saturating_sub(left) as f32 / from.saturating_sub(to).max(1) as f32
        }
    };
    let mark =
        |stars, filled, words: Text| Mark { stars, filled, is_safe: false, in_short: words.clone(), words };
    let first = Mark {
        is_safe: left <= near_miss,
        in_short: text::mark_near_miss_in_short(near_miss),
        ..mark(
            1,
            way(deal.board.as_grid().map_or(left, Grid::squares_left), near_miss),
            text::mark_near_miss(near_miss),
        )
    };
    let third = match &deal.par {
        _ if context.session.history().is_hinted() => return vec![first, mark(0, 0.0, text::mark_hinted())],
        None => mark(3, 0.0, text::no_par()),
        Some(par) => {
            let before_the_bonus = par.score.0.saturating_sub(Score::CLEAR_BONUS.0).max(1);
            Mark {
                in_short: text::plain(par.score),
                ..mark(3, score.0 as f32 / before_the_bonus as f32, text::grid_par(par.score))
            }
        }
    };
    vec![first, mark(2, way(near_miss, 0), text::mark_clear()), third]
}

impl Mark {
    fn stars<'a>(&self) -> impl Iterator<Item = Node<'a>> + use<'a> {
        let ink = if self.is_safe { Ink::Gold } else { Ink::Faded };
        (0..self.stars).map(move |_| {
            picture(MEDAL_SIDE, MEDAL_SIDE, move |scene, area| scene.icon(Icon::Medal, area, ink))
        })
    }
}

/// A line between each two keeps their words from reading as one sentence.
fn divided<'a>(gap: i32, marks: impl Iterator<Item = Node<'a>>) -> Node<'a> {
    row(gap, marks.flat_map(|mark| [divider(), mark.grow()]).skip(1))
}

/// Each bar ends in its stars, and has its words under it. Par loses its name if all would be wider than
/// `width`.
pub fn tall<'a>(figures: &Figures, width: i32) -> Node<'a> {
    let node = |is_short: bool| {
        let node = |mark: Mark| {
            let bar = [bar(mark.filled, Ink::Good).grow()].into_iter().chain(mark.stars());
            let bar = (mark.stars > 0).then(|| row(0, bar));
            let words = if is_short && mark.stars == 3 { mark.in_short } else { mark.words };
            column(TINY, [bar.map(|bar| bar.height(18)), Some(label(words, Style::body(Ink::Mist)).grow())])
        };
        divided(SMALL, marks(figures).into_iter().map(node))
    };
    node(node(false).needed_width(figures.context) > width)
}

/// For a low room: few words beside the stars, over a thin bar. If all would be wider than `width`, a clear is
/// given as a number. If they are then wider than `most`, the third mark is left out.
pub fn flat<'a>(figures: &Figures, width: i32, most: i32) -> Node<'a> {
    let node = |mark: Mark, has_words: bool| {
        let words =
            if mark.stars == 2 && !has_words { text::squares_in_all(0) } else { mark.in_short.clone() };
        let filled = mark.filled.min(1.0);
        let line = drawing(move |scene, area| {
            scene.fill(area, Ink::Button);
            scene.fill(area.column(0, (area.width as f32 * filled) as i32), Ink::Good);
        });
        column(
            TINY,
            [row(TINY, [row(0, mark.stars()), label(words, Style::body(Ink::Mist))]), line.height(SMALL)],
        )
    };
    let first = |count, has_words| {
        divided(2 * TINY, marks(figures).into_iter().take(count).map(|mark| node(mark, has_words)))
    };
    let fitting =
        |node: Node<'a>, width| Some(node).filter(|node| node.needed_width(figures.context) <= width);
    fitting(first(3, true), width)
        .or_else(|| fitting(first(3, false), most))
        .unwrap_or_else(|| first(2, false))
}
