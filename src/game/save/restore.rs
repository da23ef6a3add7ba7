//! From format 2 to a game, checking every part.

use jiff::civil::Date;

use super::{Damage, LostGame, Unknown, v2};
use crate::game::dealer::{Dealt, Par, daily};
use crate::game::hint_log::HintLog;
use crate::game::history::{Credit, Marks, Round, Step};
use crate::game::modes::Course;
use crate::game::records::{Best, RunRecord};
use crate::game::run::{Run, Tally};
use crate::game::{
    Day, Deal, Difficulty, Game, GridParams, History, Id, Level, Mode, Options, Params, Place, Profile,
    Records, Source, Stars, StripParams, Table,
};
use crate::rules::{Board, ColorCount, GroupRule, Puzzle, Score, Shape, Standing};

pub fn profile(mut save: v2::Save, lost: &mut Vec<LostGame>) -> Result<Profile, Damage> {
    let mut modes = Mode::ALL;
    modes.sort_by_key(|mode| save.recent.iter().position(|key| key == mode.key()).unwrap_or(usize::MAX));
    let saved = modes.into_iter().filter_map(|mode| Some((mode, save.games.remove(mode.key())?)));
    let games = saved.filter_map(|(mode, saved)| {
        let history = history(mode, saved).map_err(|damage| lost.push(LostGame { mode, damage })).ok()?;
        Some(Game { mode, history })
    });
    let games = games.collect();
    let mut hints = HintLog::default();
    hints.add(save.hinted.into_iter().map(Id));
    let v2::Options { sound, reduced_motion, high_contrast, difficulty: chosen } = save.options;
    Ok(Profile {
        id: Some(Id(save.id)),
        games,
        hints,
        unknown: Unknown::default(),
        custom: save.custom.map(|saved| custom(saved).ok_or(Damage::Value("custom"))).transpose()?,
        records: records(save.records)?,
        options: Options { sound, reduced_motion, high_contrast, difficulty: difficulty(chosen) },
    })
}

fn custom(saved: v2::Custom) -> Option<GridParams> {
    let shape = Shape::new(saved.width, saved.height, GroupRule::with_least_group(saved.group)?)?;
    Some(GridParams {
        shape,
        colors: ColorCount::new(saved.colors)?,
        difficulty: difficulty(saved.difficulty),
    })
}

fn difficulty(saved: v2::Difficulty) -> Difficulty {
    match saved {
        v2::Difficulty::Normal => Difficulty::Normal,
        v2::Difficulty::Expert => Difficulty::Expert,
        v2::Difficulty::Unfiltered => Difficulty::Unfiltered,
    }
}

fn table(key: &str, saved: v2::Difficulty) -> Result<Table, Damage> {
    Ok(Table { mode: Mode::with_key(key).ok_or(Damage::Value("mode"))?, difficulty: difficulty(saved) })
}

fn date(text: &str) -> Result<Date, Damage> {
    text.parse().map_err(|_| Damage::Value("date"))
}

fn records(saved: v2::Records) -> Result<Records, Damage> {
    let mut records = Records { streak: saved.streak, best_streak: saved.best_streak, ..Records::default() };
    for v2::Counts { save, solves, at_par, clears } in saved.counts {
        let counts = records.counts.entry(Id(save)).or_default();
        (counts.solves, counts.at_par) = (solves, at_par);
        for row in clears {
            counts.clears.insert((table(&row.mode, row.difficulty)?, Level::numbered(row.level)), row.count);
        }
    }
    for row in saved.bests {
        let best = Best { score: Score(row.score), stars: Stars::clamped(row.stars) };
        records.raise_best(table(&row.mode, row.difficulty)?, Level::numbered(row.level), best);
    }
    for (key, level) in saved.reached {
        records.reach(Mode::with_key(&key).ok_or(Damage::Value("mode"))?, Level::numbered(level));
    }
    for row in saved.runs {
        let tally = Tally { total: Score(row.total), cleared: row.cleared };
        records.count_run(table(&row.mode, row.difficulty)?, RunRecord { id: Id(row.id), tally });
    }
    for (text, day) in saved.days {
        let stars = day.stars.map(|stars| stars.map(Stars::clamped));
        records.days.played.insert(date(&text)?, Day { stars, on_time: day.on_time });
    }
    records.days.latest = saved.latest_day.as_deref().map(date).transpose()?.unwrap_or_default();
    Ok(records)
}

fn history(mode: Mode, saved: v2::History) -> Result<History, Damage> {
    let rounds = (1..).zip(saved.deals).map(|(number, saved)| round(mode, number, saved));
    History::from_parts(rounds.collect::<Result<_, _>>()?, saved.deal, saved.step)
        .ok_or(Damage::PlaceOutsideHistory)
}

fn round(mode: Mode, number: usize, saved: v2::Deal) -> Result<Round, Damage> {
    let (deal, illegal) = (deal(mode, &saved)?, |error| Damage::Move(number, error));
    let step =
        |word| if word == v2::RETRY { Ok(Step::Retry) } else { deal.board.read_move(word).map(Step::Play) };
    let steps: Vec<_> =
        saved.steps.split_whitespace().map(step).collect::<Result<_, _>>().map_err(illegal)?;
    let resumes = saved.resumes.map(|start| standing(start, &deal.board)).transpose()?;
    let mut round = Round::replayed(deal, resumes, &steps).map_err(illegal)?;
    let credit = match saved.credit {
        v2::Credit::None => Credit::None,
        v2::Credit::Won => Credit::Won,
        v2::Credit::WonAtPar => Credit::WonAtPar,
    };
    round.marks = Marks { hinted: saved.hinted, credit };
    Ok(round)
}

fn standing(saved: v2::Standing, dealt: &Board) -> Result<Standing, Damage> {
    let board: Board = saved.board.parse().map_err(Damage::Board)?;
    let standing = Standing { board, moves: saved.moves, score: Score(saved.score) };
    Some(standing)
        .filter(|standing| standing.board.puzzle() == dealt.puzzle())
        .ok_or(Damage::Value("resumes"))
}

fn deal(mode: Mode, saved: &v2::Deal) -> Result<Deal, Damage> {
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
        v2::Source::Dealt => Source::Dealt,
        v2::Source::Seeded => Source::Seeded,
        v2::Source::Loaded => Source::Loaded,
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

fn place(mode: Mode, saved: &v2::Deal) -> Result<Place, Damage> {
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
