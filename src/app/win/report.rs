//! What the Win screen says. Only a success is celebrated.

use jiff::civil::Date;

use crate::app::Notice;
use crate::app::scene::{Ink, Progress};
use crate::game::dealer::daily;
use crate::game::journey::World;
use crate::game::{Level, Mode, NewBest, Outcome, Place, RunProgress, Session, Source, Stars, Table};
use crate::rules::{Puzzle, Score};
use crate::text::{self, Text};

pub struct Report {
    pub headline: Text,
    pub is_success: bool,
    pub stars: Option<Stars>,
    /// For a summary: each level or world, by its name.
    pub parts: Vec<(Text, Part)>,
    figures: Figures,
    pub remark: Option<Notice>,
}

pub enum Part {
    Stars(Stars),
    Count(Text),
    NotPlayed,
}

enum Figures {
    Fixed(Text),
    Score { score: Score, par: Option<Score> },
    Run(RunProgress),
}

impl Report {
    pub fn of(session: &Session, new_best: Option<NewBest>) -> Self {
        let board = Self::of_board(session, new_best);
        match (session.deal().place, RunProgress::of(session.history())) {
            _ if !session.is_last_level() => board,
            (Place::Day { date, .. }, _) => Self::of_day(session, date),
            (_, Some(progress)) => Self::of_run(session, progress, new_best),
            _ => Self::of_journey(session, board),
        }
    }

    /// With so much of the score counted up.
    pub fn figures(&self, counted: Progress) -> Text {
        let so_far =
            |score: Score| if counted < 1.0 { Score((score.0 as f32 * counted) as u32) } else { score };
        match &self.figures {
            Figures::Fixed(figures) => figures.clone(),
            Figures::Score { score, par } => par
                .map_or(text::cleared_figures_without_par(so_far(*score)), |par| {
                    text::cleared_figures(so_far(*score), par)
                }),
            Figures::Run(run) => {
                text::run_figures(so_far(run.tally.total), run.tally.cleared, run.boards(), run.stars())
            }
        }
    }

    fn of_board(session: &Session, new_best: Option<NewBest>) -> Self {
        let (deal, standing) = (session.deal(), session.history().standing());
        let outcome = session.history().outcome().filter(|_| standing.moves > 0);
        let Some(Outcome { stars, score, hinted, .. }) = outcome else {
            let figures = Figures::Fixed(text::was_already_won());
            return Self {
                headline: text::solved(),
                is_success: false,
                stars: None,
                parts: Vec::new(),
                figures,
                remark: None,
            };
        };
        let figures = match standing.board.puzzle() {
            Puzzle::Strip => Figures::Fixed(text::strip_figures(
                standing.moves,
                deal.par.as_ref().map_or(0, |par| par.moves()),
            )),
            Puzzle::Grid => Figures::Score { score, par: deal.par.as_ref().map(|par| par.score) },
        };
        let opens_a_world =
            |level: Level| Some(World::of(level.next())).filter(|&world| world != World::of(level));
        let remark = match deal.place {
            _ if hinted => Some(Notice::plain(text::no_record_with_hints())),
            Place::Level(level) => opens_a_world(level).map(|world| gold(text::world_opens(world.name()))),
            _ => new_best.map(|best| gold(record(best))),
        };
        let headline = if hinted { text::solved() } else { text::you_win() };
        Self { headline, is_success: !hinted, stars: Some(stars), parts: Vec::new(), figures, remark }
    }

    fn of_run(session: &Session, progress: RunProgress, new_best: Option<NewBest>) -> Self {
        let (mode, hinted, cleared) = (session.mode(), session.run_is_hinted(), progress.tally.cleared);
        let part = |level| {
            let result =
                progress.outcome(level).map_or(Part::NotPlayed, |outcome| Part::Stars(outcome.stars));
            Some((text::plain(mode.shape(level)?), result))
        };
        let remark = match new_best {
            _ if hinted => Some(Notice::plain(text::no_record_with_hints())),
            _ if progress.run.first != Level::FIRST || session.deal().source != Source::Dealt => {
                Some(Notice::plain(text::run_is_outside_the_records()))
            }
            best => best.map(|best| gold(record(best))),
        };
        Self {
            headline: match cleared {
                0 => text::run_over(),
                _ if hinted => text::run_done_with_hints(),
                _ if cleared >= progress.boards() => text::run_all_cleared(),
                _ => text::run_done(),
            },
            is_success: cleared > 0 && !hinted,
            stars: None,
            parts: mode.levels().filter_map(part).collect(),
            remark,
            figures: Figures::Run(progress),
        }
    }

    fn of_day(session: &Session, date: Date) -> Self {
        let days = &session.records().days;
        let day = days.get(date);
        let part = |level: Level| {
            (
                crate::game::words::daily_board(level),
                day.stars[level.index()].map_or(Part::NotPlayed, Part::Stars),
            )
        };
        let is_success = session.history().outcome().is_some_and(|outcome| outcome.is_won && !outcome.hinted);
        Self {
            headline: text::daily_done(),
            is_success,
            stars: None,
            parts: daily::levels().map(part).collect(),
            figures: Figures::Fixed(crate::game::words::day_figures(date, day)),
            remark: Some(if day.on_time {
                gold(text::come_back_tomorrow(days.streak()))
            } else {
                Notice::plain(text::not_in_the_streak())
            }),
        }
    }

    fn of_journey(session: &Session, board: Self) -> Self {
        let records = session.records();
        let part = |world: World| {
            let stars = Stars::total(world.levels().map(|level| records.best(Table::JOURNEY, level).stars));
            (world.name(), Part::Count(text::stars_of(stars, 3 * world.levels().count() as u32)))
        };
        let (stars, levels) = (records.stars(Table::JOURNEY), Mode::Journey.levels().count());
        Self {
            headline: text::journey_done(),
            is_success: true,
            parts: World::ALL.map(part).into(),
            figures: Figures::Fixed(text::journey_figures(stars, 3 * levels as u32)),
            remark: board.remark.or(Some(gold(if stars as usize == 3 * levels {
                text::journey_is_perfect()
            } else {
                text::journey_farewell()
            }))),
            stars: board.stars,
        }
    }
}

fn record(best: NewBest) -> Text {
    match best {
        NewBest::Streak(streak) => text::new_best_streak(streak),
        NewBest::Score => text::new_best_score(),
        NewBest::Run => text::new_best_run(),
    }
}

fn gold(text: Text) -> Notice {
    Notice { text, ink: Ink::Gold }
}
