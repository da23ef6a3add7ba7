//! What Grid and Wide have in common: runs of levels whose scores add up. The next level comes whether
//! or not a board is cleared.

use super::{Behavior, Card, Chooser, Level, Mode, Picture};
use crate::game::{GridParams, Notice, Offer, Params, Part, Report, RunProgress, Session, Source};
use crate::text::{self, Text};

pub struct Runs {
    pub mode: Mode,
    /// What a level deals on Normal.
    pub params: fn(Level) -> Option<GridParams>,
    pub about: fn() -> Text,
    /// The board text of its card's picture.
    pub picture: &'static str,
    /// What its card says before the first run.
    pub invitation: fn() -> Text,
    /// From the level's number.
    pub label: fn(u8) -> Text,
    /// From the board's size, which the results of a run have not.
    pub title: fn(Option<Text>) -> Option<Text>,
}

impl Behavior for Runs {
    fn card(&self, session: &Session) -> Card {
        let progress = session.profile().history_of(self.mode).and_then(|history| {
            Some(text::run_progress(history.board().as_grid()?.shape(), RunProgress::of(history)?.stars()))
        });
        let progress = Notice::quiet(progress.unwrap_or_else(self.invitation));
        Card {
            name: self.mode.name(),
            about: (self.about)(),
            picture: Picture::Board(self.picture),
            progress,
        }
    }

    fn chooser(&self) -> Option<Chooser> {
        Some(Chooser::Sizes)
    }

    /// A mode of runs has a tab of the records to itself.
    fn figures(&self, _: &Session) -> Vec<(Text, Text)> {
        Vec::new()
    }

    fn params(&self, level: Level) -> Option<Params> {
        (self.params)(level).map(Params::Grid)
    }

    fn title(&self, _: &Session, size: Option<Text>) -> Option<Text> {
        (self.title)(size)
    }

    fn label(&self, session: &Session) -> Option<Text> {
        session.deal().place.level().map(Level::number).map(self.label)
    }

    fn report(&self, session: &Session, board: Report) -> Report {
        let Some(progress) = RunProgress::of(session.history()).filter(|_| session.is_last_level()) else {
            return board;
        };
        let (is_hinted, cleared, boards, stars) =
            (session.run_is_hinted(), progress.tally.cleared, progress.boards(), progress.stars());
        let part = |level| {
            let result =
                progress.outcome(level).map_or(Part::NotPlayed, |outcome| Part::Stars(outcome.stars));
            Some((text::plain(self.mode.shape(level)?), result))
        };
        let counts = progress.run.first == Level::FIRST && session.deal().source == Source::Dealt;
        Report {
            headline: match cleared {
                0 => text::run_over(),
                _ if is_hinted => text::run_done_with_hints(),
                _ if cleared >= boards => text::run_all_cleared(),
                _ => text::run_done(),
            },
            is_success: cleared > 0 && !is_hinted,
            is_hinted,
            stars: None,
            parts: self.mode.levels().filter_map(part).collect(),
            score: progress.tally.total,
            figures: Box::new(move |total| text::run_figures(total, cleared, boards, stars)),
            remark: match (is_hinted, counts) {
                (true, _) => Some(Notice::plain(text::no_record_with_hints())),
                (_, false) => Some(Notice::plain(text::run_is_outside_the_records())),
                _ => board.remark.filter(|_| !board.is_hinted),
            },
            title: Some(text::title_run(progress.tally.total)),
            onward: Offer::Command(crate::game::Command::StartLevel(self.mode, Level::FIRST)),
            other: Offer::Exit,
        }
    }
}
