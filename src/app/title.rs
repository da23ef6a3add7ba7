//! The window's title: the screen, the mode, and how the board stands.

use super::context::Context;
use super::screens::Screen;
use crate::game::{Mode, Place, RunProgress};
use crate::rules::{Board, Status};
use crate::text::{self, Text};

pub fn title(screen: Screen, context: &Context) -> Text {
    let session = &context.session;
    let (deal, standing, mode) = (session.deal(), session.history().standing(), session.mode());
    let finished_run =
        RunProgress::of(session.history()).filter(|_| screen == Screen::Win && session.is_last_level());
    let (size, state) = match (&finished_run, &standing.board, &deal.par) {
        (Some(progress), ..) => (None, text::title_run(progress.tally.total)),
        (None, Board::Strip(_), Some(par)) => (None, text::title_moves(standing.moves, par.moves())),
        (None, Board::Strip(_), None) => (None, text::title_unsolvable(standing.moves)),
        (None, Board::Grid(grid), _) => {
            let is_cleared = grid.status() == Status::Won;
            let size = if is_cleared { text::title_cleared(grid.shape()) } else { text::plain(grid.shape()) };
            (Some(size), text::title_score(standing.score))
        }
    };
    let is_hinted =
        if finished_run.is_some() { session.run_is_hinted() } else { session.history().marks().hinted };
    let remark = match screen {
        _ if context.pending.awaited_deal().is_some() => Some(text::title_dealing()),
        Screen::Win => is_hinted.then(text::title_hinted),
        _ => (standing.board.status() == Status::Stuck).then(text::title_stuck),
    };
    let screen = if screen == Screen::Win {
        text::win_screen()
    } else {
        super::labels::puzzle(standing.board.puzzle())
    };
    let (place, size) = match (mode, deal.place, size) {
        (_, Place::Day { date, .. }, size) => (Some(text::title_daily(date)), size),
        (_, Place::Level(level), size) => (Some(text::title_journey(level.number())), size),
        (Mode::Strip | Mode::Grid, _, size) => (None, size),
        (Mode::Wide, _, Some(size)) => (None, Some(text::title_wide(size))),
        (Mode::Custom, _, Some(size)) => (None, Some(text::title_custom(size))),
        (_, _, size) => (Some(mode.name()), size),
    };
    text::list(" - ", [Some(text::game_name()), Some(screen), place, size, Some(state), remark])
}
