//! What each event sounds like.

use crate::game::{Change, DeadEnd, Event, NewBest, Report, Session, Stars};
use crate::rules::{Board, Move, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// Each column of a strip has a note of its own.
    Shift {
        column: usize,
    },
    Pop {
        squares: usize,
    },
    Denied,
    Deal,
    /// A wave rolls in.
    Wave,
    /// A fanfare, with a chime as each star arrives.
    Win(Stars),
    /// A board has ended, and there is nothing to celebrate.
    End,
}

/// `session` is as the event has left it.
pub fn of(event: &Event, session: &Session) -> Vec<Sound> {
    match event {
        Event::Changed(Change::Played { before, at, new_best }) => {
            let ending = match session.board().status() {
                Status::Playing if has_had_a_wave(before, session.board()) => Some(Sound::Wave),
                Status::Playing => {
                    (session.dead_end().and_then(DeadEnd::undos) == Some(1)).then_some(Sound::End)
                }
                Status::Stuck if *new_best == Some(NewBest::Tide) => Some(Sound::Win(Stars::NONE)),
                Status::Stuck => Some(Sound::End),
                Status::Won => Some(of_result(session)),
            };
            of_move(before, *at).into_iter().chain(ending).collect()
        }
        Event::Changed(Change::Dealt) => vec![Sound::Deal],
        Event::Results => vec![of_result(session)],
        Event::OptionSet(_) => vec![Sound::Shift { column: 4 }],
        Event::Refused(_) => vec![Sound::Denied],
        _ => Vec::new(),
    }
}

fn has_had_a_wave(before: &Board, after: &Board) -> bool {
    after.as_tide().zip(before.as_tide()).is_some_and(|(after, before)| after.has_had_a_wave_since(before))
}

fn of_move(board: &Board, at: Move) -> Option<Sound> {
    match (board, at) {
        (Board::Strip(strip), Move::Box(at)) => Some(Sound::Shift { column: strip.rules().place(at).0 }),
        _ => Some(Sound::Pop { squares: board.as_grid()?.group_at(at.as_cell()?).ok()?.size() }),
    }
}

fn of_result(session: &Session) -> Sound {
    let report = Report::of(session, None);
    if report.is_success { Sound::Win(report.stars.unwrap_or_default()) } else { Sound::End }
}
