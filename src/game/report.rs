//! What the Win screen says and offers. Only a success is celebrated.

use jiff::civil::Date;

use super::{Command, Notice, Outcome, Session, Source, Stars};
use crate::rules::{Puzzle, Score};
use crate::text::{self, Text};

pub struct Report {
    pub headline: Text,
    pub is_success: bool,
    pub is_hinted: bool,
    pub stars: Option<Stars>,
    /// For a summary: each level, by its name.
    pub parts: Vec<(Text, Part)>,
    /// The screen counts up to it.
    pub score: Score,
    /// The line of figures, with so much of the score.
    pub figures: Box<dyn Fn(Score) -> Text>,
    pub remark: Option<Notice>,
    /// What the title says in place of the board's size and figures.
    pub title: Option<Text>,
    /// What Enter does.
    pub onward: Offer,
    pub other: Offer,
}

pub enum Part {
    Stars(Stars),
    NotPlayed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Command(Command),
    /// The page on which the mode's boards are chosen.
    Chooser,
    /// The page that ends the Journey.
    Ending,
    Share(Date),
    Exit,
}

/// A record that a result broke.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NewBest {
    Streak(u32),
    Score,
    Run,
    Tide,
}

impl From<NewBest> for Notice {
    fn from(best: NewBest) -> Self {
        Self::success(match best {
            NewBest::Streak(streak) => text::new_best_streak(streak),
            NewBest::Score => text::new_best_score(),
            NewBest::Run => text::new_best_run(),
            NewBest::Tide => text::new_best_tide(),
        })
    }
}

impl Report {
    pub fn of(session: &Session, new_best: Option<NewBest>) -> Self {
        let board = Self::of_board(session, new_best);
        let board = match session.deal().source {
            Source::Dealt => board,
            Source::Seeded => board.unkept(text::seeded_is_not_kept()),
            Source::Loaded => board.unkept(text::loaded_is_not_kept()),
        };
        session.behavior().report(session, board)
    }

    /// Says why its stars are not kept, if it shows any.
    #[must_use]
    pub fn unkept(self, reason: Text) -> Self {
        let reason = if self.is_hinted { text::hinted_is_not_kept() } else { reason };
        Self { remark: self.stars.map(|_| Notice::quiet(reason)), ..self }
    }

    fn of_board(session: &Session, new_best: Option<NewBest>) -> Self {
        let (standing, par) = (session.history().standing(), session.deal().par.clone());
        let outcome = session.history().outcome().filter(|_| standing.moves > 0);
        let is_hinted = outcome.is_some_and(|outcome| outcome.hinted);
        let is_success = outcome.is_some_and(|Outcome { is_won, .. }| is_won && !is_hinted);
        let (moves, puzzle) = (standing.moves, standing.board.puzzle());
        let figures = move |score| match (puzzle, &par) {
            _ if moves == 0 => text::was_already_won(),
            (Puzzle::Strip, par) => text::strip_figures(moves, par.as_ref().map_or(0, |par| par.moves())),
            (Puzzle::Grid, Some(par)) => text::cleared_figures(score, par.score),
            (Puzzle::Grid, None) => text::cleared_figures_without_par(score),
        };
        Self {
            headline: if is_success { text::you_win() } else { text::solved() },
            is_success,
            is_hinted,
            stars: outcome.map(|outcome| outcome.stars),
            parts: Vec::new(),
            score: standing.score,
            figures: Box::new(figures),
            remark: if is_hinted {
                Some(Notice::plain(text::no_record_with_hints()))
            } else {
                new_best.map(Notice::from)
            },
            title: None,
            onward: Offer::Command(Command::Next),
            other: Offer::Command(Command::Switch),
        }
    }
}
