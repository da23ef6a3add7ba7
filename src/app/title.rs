//! The window's title: the screen, the mode, and how the board stands.

use super::context::Context;
use super::labels;
use super::screens::Screen;
use crate::game::Report;
use crate::rules::{Board, Status, Tide};
use crate::text::{self, Text};

pub fn title(screen: Screen, context: &Context) -> Text {
    let session = &context.session;
    let (standing, report) =
        (session.history().standing(), (screen == Screen::Win).then(|| Report::of(session, None)));
    let summary = report.as_ref().and_then(|report| report.title.clone());
    let (size, state) = match (summary, &standing.board, &session.deal().par) {
        (Some(summary), ..) => (None, summary),
        (None, Board::Strip(_), Some(par)) => (None, text::title_moves(standing.moves, par.moves())),
        (None, Board::Strip(_), None) => (None, text::title_unsolvable(standing.moves)),
        (None, Board::Tide(tide), _) => {
            (Some(text::title_wave(tide.waves())), text::title_score(standing.score))
        }
        (None, Board::Grid(grid), _) => {
            let is_cleared = grid.status() == Status::Won;
            let size = if is_cleared { text::title_cleared(grid.shape()) } else { text::plain(grid.shape()) };
            (Some(size), text::title_score(standing.score))
        }
    };
    let remark = match &report {
        _ if context.pending.awaited_deal().is_some() => Some(text::title_dealing()),
        Some(report) => report.is_hinted.then(text::title_hinted),
        None if standing.board.as_tide().is_some_and(Tide::has_overflowed) => Some(text::title_overflowed()),
        None => (standing.board.status() == Status::Stuck).then(text::title_stuck),
    };
    let screen = report.map_or(labels::puzzle(standing.board.puzzle()), |_| text::win_screen());
    text::list(
        " - ",
        [Some(text::game_name()), Some(screen), session.behavior().title(session, size), Some(state), remark],
    )
}
