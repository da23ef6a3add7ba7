//! From format 3 to a profile, checking every part.

use super::{Damage, LostGame, Unknown, records, v3};
use crate::game::dealer::{Dealt, Par};
use crate::game::history::{Round, Step};
use crate::game::run::{Run, Tally};
use crate::game::{
    Deal, Difficulty, Game, GridParams, History, Id, Level, Mode, Options, Params, Profile, Slot, Source,
    Stage, StripParams, Volume,
};
use crate::rules::{Board, ColorCount, Score, Standing, Tide, WaveSeed};
use crate::text::{self, Language, Text};

pub fn profile(mut save: v3::Save, lost: &mut Vec<LostGame>) -> Result<Profile, Damage> {
    let mut games = Vec::new();
    save.recent.extend(save.games.keys().cloned());
    for (name, saved) in save.recent.iter().filter_map(|name| save.games.remove_entry(name)) {
        // Only an upgrade can have made a name that is not known, from a level or a date that is wrong.
        let game = Slot::named(&name)
            .ok_or_else(|| text::damaged_value("level or date"))
            .and_then(|slot| Ok(Game { slot, history: history(slot.mode, saved)? }));
        match game {
            Ok(game) => games.push(game),
            Err(damage) => lost.push(LostGame { name, damage }),
        }
    }
    let v3::Options {
        sound,
        effects_volume,
        music_volume,
        reduced_motion,
        high_contrast,
        difficulty: chosen,
        language,
    } = save.options;
    let usual = Options::default();
    Ok(Profile {
        games,
        unknown: Unknown::default(),
        records: records::restore(save.records)?.into(),
        options: Options {
            sound,
            effects_volume: effects_volume.map_or(usual.effects_volume, Volume::clamped),
            music_volume: music_volume.map_or(usual.music_volume, Volume::clamped),
            reduced_motion,
            high_contrast,
            difficulty: difficulty(chosen),
            language: language.as_deref().and_then(Language::with_tag),
        },
    })
}

fn difficulty(saved: v3::Difficulty) -> Difficulty {
    match saved {
        v3::Difficulty::Normal => Difficulty::Normal,
        v3::Difficulty::Expert => Difficulty::Expert,
        v3::Difficulty::Unfiltered => Difficulty::Unfiltered,
    }
}

fn history(mode: Mode, saved: v3::Game) -> Result<History, Damage> {
    let rounds = (1..).zip(saved.deals).map(|(number, saved)| round(mode, number, saved));
    History::from_parts(rounds.collect::<Result<_, _>>()?, saved.deal, saved.step)
        .ok_or_else(text::damaged_position)
}

fn round(mode: Mode, number: usize, saved: v3::Deal) -> Result<Round, Damage> {
    let (deal, illegal) = (deal(mode, &saved)?, |error| text::damaged_move(number, Text::from(error)));
    let step =
        |word| if word == v3::RETRY { Ok(Step::Retry) } else { deal.board.read_move(word).map(Step::Play) };
    let steps: Vec<_> =
        saved.steps.split_whitespace().map(step).collect::<Result<_, _>>().map_err(illegal)?;
    let resumes = saved.resumes.map(|start| standing(start, saved.tide.as_ref(), &deal.board)).transpose()?;
    let mut round = Round::replayed(deal, resumes, &steps).map_err(illegal)?;
    round.hinted = saved.hinted;
    round.from = saved.from.as_deref().and_then(Slot::named);
    round.onward = saved.onward.as_deref().and_then(Slot::named);
    Ok(round)
}

fn board(text: &str, tide: Option<&v3::Tide>) -> Result<Board, Damage> {
    let Some(&v3::Tide { seed, waves, moves_to_wave }) = tide else { return Ok(text.parse()?) };
    let tide = Tide::resumed(WaveSeed(seed), waves, text.parse()?, moves_to_wave);
    tide.map(Board::Tide).ok_or_else(|| text::damaged_value("tide"))
}

fn standing(saved: v3::Standing, tide: Option<&v3::Tide>, dealt: &Board) -> Result<Standing, Damage> {
    let board = board(&saved.board, tide)?;
    let standing = Standing { board, moves: saved.moves, score: Score(saved.score) };
    Some(standing)
        .filter(|standing| standing.board.puzzle() == dealt.puzzle())
        .ok_or_else(|| text::damaged_value("resumes"))
}

fn deal(mode: Mode, saved: &v3::Deal) -> Result<Deal, Damage> {
    let start = |tide: &v3::Tide| v3::Tide { seed: tide.seed, waves: 0, moves_to_wave: Tide::MOVES_A_WAVE };
    let board = board(&saved.board, saved.tide.as_ref().map(start).as_ref())?;
    let needs_waves = mode.params(Level::FIRST) == Some(Params::Tide);
    if !mode.behavior().has(board.puzzle()) || saved.tide.is_some() != needs_waves {
        return Err(text::damaged_value("board"));
    }
    let par = match &saved.line {
        Some(line) => Some(par(&board, line).ok_or_else(text::damaged_line)?),
        None => Dealt::new(board.clone()).par,
    };
    let params = match Params::like(&board, difficulty(saved.difficulty)) {
        Params::Strip(params) => Params::Strip(StripParams { par: saved.par, ..params }),
        Params::Grid(params) => Params::Grid(GridParams {
            colors: saved.colors.map_or(params.colors, ColorCount::clamped),
            ..params
        }),
        Params::Tide => Params::Tide,
    };
    let source = match saved.source {
        v3::Source::Dealt => Source::Dealt,
        v3::Source::Seeded => Source::Seeded,
        v3::Source::Loaded => Source::Loaded,
    };
    Ok(Deal { id: Id(saved.id), board, par, params, stage: stage(mode, saved)?, source })
}

fn par(board: &Board, line: &str) -> Option<Par> {
    Par::checked(
        board,
        line.split_whitespace().map(|word| board.read_move(word).ok()).collect::<Option<_>>()?,
    )
}

fn stage(mode: Mode, saved: &v3::Deal) -> Result<Option<Stage>, Damage> {
    let Some(level) = saved.level.map(Level::numbered) else { return Ok(None) };
    mode.shape(level).ok_or_else(|| text::damaged_value("level"))?;
    let run = saved.run.ok_or_else(|| text::damaged_value("run"))?;
    let forgotten = Tally { total: Score(run.forgotten_total), cleared: run.forgotten_cleared };
    Ok(Some(Stage { run: Run { id: Id(run.id), first: Level::numbered(run.first), forgotten }, level }))
}
