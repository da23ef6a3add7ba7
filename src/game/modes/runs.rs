//! What Grid and Wide have in common: runs of levels whose scores add up. The next level comes whether
//! or not a board is cleared.

use super::{Behavior, Card, Chooser, Level, Mode, Picture};
use crate::game::records::RunResult;
use crate::game::{
    Difficulty, GridParams, NewBest, Notice, Offer, Params, Part, Records, Report, RunProgress, Session,
    Source, Table, Totals,
};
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

/// Each difficulty has records of its own.
fn level_table(mode: Mode, difficulty: Difficulty, level: Level) -> Table {
    Table::new(mode, &[&difficulty.key(), &level])
}

fn run_table(mode: Mode, difficulty: Difficulty) -> Table {
    Table::new(mode, &[&difficulty.key()])
}

pub fn totals(records: &Records, mode: Mode, difficulty: Difficulty, level: Level) -> Totals {
    records.facts(&level_table(mode, difficulty, level)).totals()
}

/// The best first.
pub fn results(records: &Records, mode: Mode, difficulty: Difficulty) -> &[RunResult] {
    &records.facts(&run_table(mode, difficulty)).runs
}

/// Whether the run in play is a whole one, of fresh deals.
fn counts(session: &Session) -> bool {
    session.deal().source == Source::Dealt
        && session.deal().place.run().is_some_and(|run| run.first == Level::FIRST)
}

impl Runs {
    fn record_run(&self, session: &mut Session, difficulty: Difficulty) -> Option<NewBest> {
        let is_due = session.is_last_level() && counts(session) && !session.run_is_hinted();
        let RunProgress { run, tally, .. } = RunProgress::of(session.history()).filter(|_| is_due)?;
        let before = results(session.records(), self.mode, difficulty).first().map(|best| best.tally.total);
        session
            .records_mut()
            .facts_mut(run_table(self.mode, difficulty))
            .enter_run(RunResult { id: run.id, tally });
        (tally.cleared > 0 && Some(tally.total) > before).then_some(NewBest::Run)
    }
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

    /// A lost board can set a best score too, but that is nothing to celebrate.
    fn record(&self, session: &mut Session) -> Option<NewBest> {
        let (outcome, level) = session.history().outcome().zip(session.deal().place.level())?;
        let difficulty = session.deal().params.difficulty();
        let best_score = |session: &Session| totals(session.records(), self.mode, difficulty, level).score;
        let before = best_score(session);
        session.enter_result(level_table(self.mode, difficulty, level));
        let is_best = outcome.is_won && best_score(session) > before;
        self.record_run(session, difficulty).or(is_best.then_some(NewBest::Score))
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
        // Help that came after the run was entered in the records has not changed it.
        let entered = results(session.records(), self.mode, session.deal().params.difficulty());
        let is_hinted = session.run_is_hinted()
            && !entered
                .iter()
                .any(|run| run.id == progress.run.id && run.tally.total >= progress.tally.total);
        let (cleared, boards, stars) = (progress.tally.cleared, progress.boards(), progress.stars());
        let part = |level| {
            let result =
                progress.outcome(level).map_or(Part::NotPlayed, |outcome| Part::Stars(outcome.stars));
            Some((text::plain(self.mode.shape(level)?), result))
        };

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
            remark: match (is_hinted, counts(session)) {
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
