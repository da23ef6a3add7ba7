//! From a game to format 2.

use super::v2;
use crate::game::history::{Credit, Round, Step};
use crate::game::{Difficulty, History, Options, Params, Place, Profile, Records, Source, Stars};

pub fn profile(game: &Profile) -> v2::Save {
    let Options { sound, reduced_motion, high_contrast, difficulty: chosen } = game.options;

    v2::Save {
        version: v2::VERSION,
        id: game.id.map_or(0, |id| id.0),
        options: v2::Options { sound, reduced_motion, high_contrast, difficulty: difficulty(chosen) },
        custom: game.custom.map(|crate::game::GridParams { shape, colors, difficulty: chosen }| v2::Custom {
            width: shape.width().into(),
            height: shape.height().into(),
            colors: colors.get(),
            group: shape.rule.least_group(),
            difficulty: difficulty(chosen),
        }),
        records: records(&game.records),
        hinted: game.hints.ids().map(|id| id.0).collect(),
        recent: game.games.iter().map(|game| game.mode.key().to_owned()).collect(),
        games: game.games.iter().map(|game| (game.mode.key().to_owned(), history(&game.history))).collect(),
    }
}

fn difficulty(difficulty: Difficulty) -> v2::Difficulty {
    match difficulty {
        Difficulty::Normal => v2::Difficulty::Normal,
        Difficulty::Expert => v2::Difficulty::Expert,
        Difficulty::Unfiltered => v2::Difficulty::Unfiltered,
    }
}

fn records(records: &Records) -> v2::Records {
    let counts = records.counts.iter().map(|(save, counts)| {
        let clears = counts.clears.iter().map(|(&(table, level), &count)| v2::Clears {
            mode: table.mode.key().to_owned(),
            difficulty: difficulty(table.difficulty),
            level: level.number(),
            count,
        });
        v2::Counts { save: save.0, solves: counts.solves, at_par: counts.at_par, clears: clears.collect() }
    });
    let bests = records.bests.iter().map(|(&(table, level), best)| v2::Best {
        mode: table.mode.key().to_owned(),
        difficulty: difficulty(table.difficulty),
        level: level.number(),
        score: best.score.0,
        stars: best.stars.count(),
    });
    let runs = records.runs.iter().flat_map(|(table, runs)| {
        runs.iter().map(|run| v2::RunRecord {
            mode: table.mode.key().to_owned(),
            difficulty: difficulty(table.difficulty),
            id: run.id.0,
            total: run.tally.total.0,
            cleared: run.tally.cleared,
        })
    });
    let days = records.days.played.iter().map(|(date, day)| {
        (
            date.to_string(),
            v2::Day { stars: day.stars.map(|stars| stars.map(Stars::count)), on_time: day.on_time },
        )
    });
    v2::Records {
        counts: counts.collect(),
        streak: records.streak,
        best_streak: records.best_streak,
        bests: bests.collect(),
        reached: records
            .reached
            .iter()
            .map(|(mode, level)| (mode.key().to_owned(), level.number()))
            .collect(),
        runs: runs.collect(),
        days: days.collect(),
        latest_day: Some(records.days.latest.to_string()),
    }
}

fn history(history: &History) -> v2::History {
    let (rounds, deal, step) = history.parts();
    v2::History { deal, step, deals: rounds.map(round).collect() }
}

fn round(round: &Round) -> v2::Deal {
    let deal = &round.deal;
    let step = |step: &Step| match step {
        Step::Play(at) => at.to_string(),
        Step::Retry => v2::RETRY.to_owned(),
    };
    v2::Deal {
        id: deal.id.0,
        board: deal.board.to_string(),
        steps: spaced(round.steps().iter().map(step)),
        hinted: round.marks.hinted,
        credit: match round.marks.credit {
            Credit::None => v2::Credit::None,
            Credit::Won => v2::Credit::Won,
            Credit::WonAtPar => v2::Credit::WonAtPar,
        },
        source: match deal.source {
            Source::Dealt => v2::Source::Dealt,
            Source::Seeded => v2::Source::Seeded,
            Source::Loaded => v2::Source::Loaded,
        },
        line: deal.par.as_ref().map(|par| spaced(par.line.iter().map(ToString::to_string))),
        difficulty: difficulty(deal.params.difficulty()),
        colors: deal.params.as_grid().map(|params| params.colors.get()),
        par: if let Params::Strip(params) = deal.params { params.par } else { None },
        level: deal.place.level().map(|level| level.number()),
        run: deal.place.run().map(|run| v2::Run {
            id: run.id.0,
            first: run.first.number(),
            forgotten_total: run.forgotten.total.0,
            forgotten_cleared: run.forgotten.cleared,
        }),
        day: match deal.place {
            Place::Day { date, opened, .. } => {
                Some(v2::Dates { date: date.to_string(), opened: opened.to_string() })
            }
            _ => None,
        },
        resumes: round.resumes().map(|start| v2::Standing {
            board: start.board.to_string(),
            moves: start.moves,
            score: start.score.0,
        }),
    }
}

fn spaced(words: impl Iterator<Item = String>) -> String {
    words.collect::<Vec<_>>().join(" ")
}
