//! From format 3 to a profile, checking every part.

use jiff::civil::Date;

use super::{Damage, LostGame, Unknown, records, v3};
use crate::game::dealer::{Dealt, Par, daily};
use crate::game::history::{Round, Step};
use crate::game::modes::Course;
use crate::game::run::{Run, Tally};
use crate::game::{
    Deal, Difficulty, Game, GridParams, History, Id, Level, Mode, Options, Params, Place, Profile, Source,
    StripParams,
};
use crate::rules::{Board, ColorCount, Puzzle, Score, Standing};

pub fn profile(mut save: v3::Save, lost: &mut Vec<LostGame>) -> Result<Profile, Damage> {
    let mut modes = Mode::ALL;
    modes.sort_by_key(|mode| save.recent.iter().position(|key| key == mode.key()).unwrap_or(usize::MAX));
    let saved = modes.into_iter().filter_map(|mode| Some((mode, save.games.remove(mode.key())?)));
    let games = saved.filter_map(|(mode, saved)| {
        let history = history(mode, saved).map_err(|damage| lost.push(LostGame { mode, damage })).ok()?;
        Some(Game { mode, history })
    });
    let games = games.collect();
    let v3::Options { sound, reduced_motion, high_contrast, difficulty: chosen } = save.options;
    Ok(Profile {
        games,
        unknown: Unknown::default(),
        records: records::restore(save.records)?.into(),
        options: Options { sound, reduced_motion, high_contrast, difficulty: difficulty(chosen) },
    })
}

fn difficulty(saved: v3::Difficulty) -> Difficulty {
    match saved {
        v3::Difficulty::Normal => Difficulty::Normal,
        v3::Difficulty::Expert => Difficulty::Expert,
        v3::Difficulty::Unfiltered => Difficulty::Unfiltered,
    }
}

fn date(text: &str) -> Result<Date, Damage> {
    text.parse().map_err(|_| Damage::Value("date"))
}

fn history(mode: Mode, saved: v3::Game) -> Result<History, Damage> {
    let rounds = (1..).zip(saved.deals).map(|(number, saved)| round(mode, number, saved));
    History::from_parts(rounds.collect::<Result<_, _>>()?, saved.deal, saved.step)
        .ok_or(Damage::PlaceOutsideHistory)
}

fn round(mode: Mode, number: usize, saved: v3::Deal) -> Result<Round, Damage> {
    let (deal, illegal) = (deal(mode, &saved)?, |error| Damage::Move(number, error));
    let step =
        |word| if word == v3::RETRY { Ok(Step::Retry) } else { deal.board.read_move(word).map(Step::Play) };
    let steps: Vec<_> =
        saved.steps.split_whitespace().map(step).collect::<Result<_, _>>().map_err(illegal)?;
    let resumes = saved.resumes.map(|start| standing(start, &deal.board)).transpose()?;
    let mut round = Round::replayed(deal, resumes, &steps).map_err(illegal)?;
    round.hinted = saved.hinted;
    Ok(round)
}

fn standing(saved: v3::Standing, dealt: &Board) -> Result<Standing, Damage> {
    let board: Board = saved.board.parse().map_err(Damage::Board)?;
    let standing = Standing { board, moves: saved.moves, score: Score(saved.score) };
    Some(standing)
        .filter(|standing| standing.board.puzzle() == dealt.puzzle())
        .ok_or(Damage::Value("resumes"))
}

fn deal(mode: Mode, saved: &v3::Deal) -> Result<Deal, Damage> {
    let board: Board = saved.board.parse().map_err(Damage::Board)?;
    if puzzle_of(mode).is_some_and(|puzzle| puzzle != board.puzzle()) {
        return Err(Damage::Value("board"));
    }
    let par = match &saved.line {
        Some(line) => Some(par(&board, line).ok_or(Damage::LineDoesNotWin)?),
        None => Dealt::new(board.clone()).par,
    };
    let params = match Params::like(&board, difficulty(saved.difficulty)) {
        Params::Strip(params) => Params::Strip(StripParams { par: saved.par, ..params }),
        Params::Grid(params) => Params::Grid(GridParams {
            colors: saved.colors.map_or(params.colors, ColorCount::clamped),
            ..params
        }),
    };
    let source = match saved.source {
        v3::Source::Dealt => Source::Dealt,
        v3::Source::Seeded => Source::Seeded,
        v3::Source::Loaded => Source::Loaded,
    };
    Ok(Deal { id: Id(saved.id), board, par, params, place: place(mode, saved)?, source })
}

/// `None` for a mode that has both.
fn puzzle_of(mode: Mode) -> Option<Puzzle> {
    match mode.course() {
        Course::Endless(params) => Some(params.puzzle()),
        Course::Levels | Course::Run => mode.params(Level::FIRST).map(|first| first.puzzle()),
        Course::Days => None,
        Course::Chosen => Some(Puzzle::Grid),
    }
}

fn par(board: &Board, line: &str) -> Option<Par> {
    Par::checked(
        board,
        line.split_whitespace().map(|word| board.read_move(word).ok()).collect::<Option<_>>()?,
    )
}

fn place(mode: Mode, saved: &v3::Deal) -> Result<Place, Damage> {
    let Some(level) = saved.level.map(Level::numbered) else { return Ok(Place::Single) };
    match (mode.course(), saved.run, &saved.day) {
        (Course::Days, _, Some(day)) if level.index() < daily::BOARDS => {
            Ok(Place::Day { date: date(&day.date)?, level, opened: date(&day.opened)? })
        }
        _ if mode.params(level).is_none() => Err(Damage::Value("level")),
        (Course::Run, Some(run), _) => {
            let forgotten = Tally { total: Score(run.forgotten_total), cleared: run.forgotten_cleared };
            Ok(Place::Run(Run { id: Id(run.id), first: Level::numbered(run.first), forgotten }, level))
        }
        (Course::Levels, ..) => Ok(Place::Level(level)),
        _ => Err(Damage::Value("run")),
    }
}
