//! From a profile to format 3.

use super::{records, v3};
use crate::game::history::{Round, Step};
use crate::game::{Difficulty, History, Options, Params, Profile, Source};

pub fn profile(profile: &Profile) -> v3::Save {
    let Options {
        sound,
        effects_volume,
        music_volume,
        reduced_motion,
        high_contrast,
        difficulty: chosen,
        language,
    } = profile.options;
    let usual = Options::default();
    v3::Save {
        version: v3::VERSION,
        options: v3::Options {
            sound,
            effects_volume: Some(effects_volume.steps()).filter(|_| effects_volume != usual.effects_volume),
            music_volume: Some(music_volume.steps()).filter(|_| music_volume != usual.music_volume),
            reduced_motion,
            high_contrast,
            difficulty: difficulty(chosen),
            language: language.map(|language| language.tag().to_owned()),
        },
        records: records::store(&profile.records),
        recent: profile.games.iter().map(|game| game.slot.to_string()).collect(),
        games: profile.games.iter().map(|game| (game.slot.to_string(), history(&game.history))).collect(),
    }
}

fn difficulty(difficulty: Difficulty) -> v3::Difficulty {
    match difficulty {
        Difficulty::Normal => v3::Difficulty::Normal,
        Difficulty::Expert => v3::Difficulty::Expert,
        Difficulty::Unfiltered => v3::Difficulty::Unfiltered,
    }
}

fn history(history: &History) -> v3::Game {
    let (rounds, deal, step) = history.parts();
    v3::Game { deal, step, deals: rounds.map(round).collect() }
}

fn round(round: &Round) -> v3::Deal {
    let deal = &round.deal;
    let step = |step: &Step| match step {
        Step::Play(at) => at.to_string(),
        Step::Retry => v3::RETRY.to_owned(),
    };
    v3::Deal {
        id: deal.id.0,
        board: deal.board.to_string(),
        steps: spaced(round.steps().iter().map(step)),
        hinted: round.hinted,
        source: match deal.source {
            Source::Dealt => v3::Source::Dealt,
            Source::Seeded => v3::Source::Seeded,
            Source::Loaded => v3::Source::Loaded,
        },
        line: deal.par.as_ref().map(|par| spaced(par.line.iter().map(ToString::to_string))),
        difficulty: difficulty(deal.params.difficulty()),
        colors: deal.params.as_grid().map(|params| params.colors.get()),
        par: if let Params::Strip(params) = deal.params { params.par } else { None },
        level: deal.stage.map(|stage| stage.level.number()),
        run: deal.run().map(|run| v3::Run {
            id: run.id.0,
            first: run.first.number(),
            forgotten_total: run.forgotten.total.0,
            forgotten_cleared: run.forgotten.cleared,
        }),
        from: round.from.map(|slot| slot.to_string()),
        onward: round.onward.map(|slot| slot.to_string()),
        resumes: round.resumes().map(|start| v3::Standing {
            board: start.board.to_string(),
            moves: start.moves,
            score: start.score.0,
        }),
        tide: deal.board.as_tide().map(|tide| {
            let resumed = round.resumes().and_then(|start| start.board.as_tide());
            let (waves, moves_to_wave) =
                resumed.map_or((0, 0), |tide| (tide.waves(), tide.sight().moves_to_wave));
            v3::Tide { seed: tide.seed().0, waves, moves_to_wave }
        }),
    }
}

fn spaced(words: impl Iterator<Item = String>) -> String {
    words.collect::<Vec<_>>().join(" ")
}
