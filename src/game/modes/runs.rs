//! What Grid and Wide have in common: runs of levels whose scores add up. The next level comes whether
//! or not a board is cleared.

use super::{Behavior, Card, Chooser, Level, Mode, Picture};
use crate::game::records::RunResult;
use crate::game::run::Run;
use crate::game::{
    Difficulty, Game, GridParams, NewBest, Notice, Offer, Params, Part, Place, Plan, Records, Report,
    RunProgress, Session, Slot, Source, Stage, Table, Totals,
};
use crate::rules::Puzzle;
use crate::text::{self, Text};

pub struct Runs {
    pub mode: Mode,
    /// What a level deals on Normal.
    pub params: fn(Level) -> Option<GridParams>,
    pub about: fn() -> Text,
    pub picture: Picture,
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

/// A run goes on to the next place with each level.
pub fn place(level: Level) -> Place {
    Place(level.index())
}

/// The best first.
pub fn results(records: &Records, mode: Mode, difficulty: Difficulty) -> &[RunResult] {
    &records.facts(&run_table(mode, difficulty)).runs
}

/// Whether the run in play is a whole one, of fresh deals.
fn counts(session: &Session) -> bool {
    session.deal().source == Source::Dealt
        && session.deal().run().is_some_and(|run| run.first == Level::FIRST)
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
    fn has(&self, puzzle: Puzzle) -> bool {
        puzzle == Puzzle::Grid
    }

    fn opening(&self, session: &Session) -> Plan {
        self.level(session, Level::FIRST)
    }

    fn level(&self, session: &Session, level: Level) -> Plan {
        let params = self.params(level).unwrap_or(Params::Grid(GridParams::CLASSIC));
        let plan = session.plan(Slot::only(self.mode), params.with_difficulty(session.options().difficulty));
        let run =
            Run::named(&format!("{} run {level} {}", self.mode.key(), session.order(&plan).name()), level);
        Plan { stage: Some(Stage { run, level }), ..plan }
    }

    /// A run keeps the difficulty that it started with.
    fn following(&self, session: &Session) -> Option<Plan> {
        let (plan, Stage { run, level }) = (session.plan_alike(), session.deal().stage?);
        let params = self.params(level.next())?.with_difficulty(plan.params.difficulty());
        Some(Plan { params, stage: Some(Stage { run, level: level.next() }), ..plan })
    }

    fn card(&self, session: &Session) -> Card {
        let reached = session.profile().latest(self.mode).and_then(|Game { history, .. }| {
            Some((history.board().as_grid()?.shape(), RunProgress::of(history)?.stars()))
        });
        let progress = reached.map(|(shape, stars)| text::run_progress(shape, stars));
        let progress = Notice::quiet(progress.unwrap_or_else(self.invitation));
        Card {
            name: self.mode.name(),
            about: (self.about)(),
            picture: self.picture,
            badge: reached
                .map(|(shape, _)| shape)
                .or(self.mode.shape(Level::FIRST))
                .map(text::plain)
                .unwrap_or_default(),
            progress,
        }
    }

    fn chooser(&self) -> Option<Chooser> {
        Some(Chooser::Sizes)
    }

    fn params(&self, level: Level) -> Option<Params> {
        (self.params)(level).map(Params::Grid)
    }

    /// A lost board can set a best score too, but that is nothing to celebrate.
    fn record(&self, session: &mut Session) -> Option<NewBest> {
        let (outcome, Stage { level, .. }) = session.history().outcome().zip(session.deal().stage)?;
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
        session.deal().stage.map(|stage| stage.level.number()).map(self.label)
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
            onward: board.onward,
            other: Offer::Exit,
        }
    }
}
