//! The window's title: the screen, the mode, and how the board stands.

use super::screens::Screen;
use crate::game::{Mode, Place, RunProgress, Session};
use crate::rules::{Board, Status};
use crate::text::{self, Text};

pub fn title(screen: Screen, session: &Session) -> Text {
    let (deal, standing, mode) = (session.deal(), session.history().standing(), session.mode());
    let finished_run =
        RunProgress::of(session.history()).filter(|_| screen == Screen::Win && session.is_last_level());
    let state = match (&finished_run, &standing.board) {
        (Some(progress), _) => text::title_run(progress.tally.total),
        (None, Board::Strip(_)) => {
            text::title_moves(standing.moves, deal.par.as_ref().map(|par| par.moves()))
        }
        (None, Board::Grid(grid)) => {
            text::title_score(grid.shape(), grid.status() == Status::Won, standing.score)
        }
    };
    let is_hinted =
        if finished_run.is_some() { session.run_is_hinted() } else { session.history().marks().hinted };
    let remark = match screen {
        _ if session.awaited().is_some() => Some(text::title_dealing()),
        Screen::Win => is_hinted.then(text::title_hinted),
        _ => (standing.board.status() == Status::Stuck).then(text::title_stuck),
    };
    let screen =
        if screen == Screen::Win { text::title_win() } else { text::puzzle_name(standing.board.puzzle()) };
    let (place, state) = match (mode, deal.place) {
        (_, Place::Day { date, .. }) => (Some(text::named(text::mode_name(mode), date)), state),
        (_, Place::Level(level)) => (Some(text::named(text::mode_name(mode), level)), state),
        (Mode::Strip | Mode::Grid, _) => (None, state),
        _ => (None, text::named(text::mode_name(mode), state)),
    };
    text::list(" - ", [Some(text::game_name()), Some(screen), place, Some(state), remark])
}
