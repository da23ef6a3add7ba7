//! The records in format 3, both ways.

use jiff::civil::Date;

use super::{Damage, v3};
use crate::game::records::{BoardResult, Dates, Facts, RunResult, TideResult};
use crate::game::run::Tally;
use crate::game::{Id, Outcome, Records, Stars, Table, Totals};
use crate::rules::Score;
use crate::text;

pub fn store(records: &Records) -> v3::Records {
    let day = |(date, dates): (&Date, &Dates)| {
        let [begun, finished] = [dates.begun, dates.finished].map(|date| Some(date?.to_string()));
        (date.to_string(), v3::Day { begun, finished })
    };
    v3::Records {
        tables: records.tables.iter().map(|(table, facts)| (table.0.clone(), store_facts(facts))).collect(),
        opened: records.opened.iter().map(|level| level.0.clone()).collect(),
        hinted: records.hinted.iter().map(|id| id.0).collect(),
        days: records.days.iter().map(day).collect(),
    }
}

fn store_facts(facts: &Facts) -> v3::Table {
    let run =
        |&RunResult { id, tally }| v3::RunResult { id: id.0, total: tally.total.0, cleared: tally.cleared };
    let tide = |&TideResult { waves, score, id }| v3::TideResult { id: id.0, waves, score: score.0 };
    let carried = |(id, &Totals { wins, at_par, score, stars, streak, best_streak, .. }): (&Id, _)| {
        v3::Carried { id: id.0, wins, at_par, score: score.0, stars: stars.count(), streak, best_streak }
    };
    v3::Table {
        results: facts.results.iter().map(store_result).collect(),
        runs: facts.runs.iter().map(run).collect(),
        carried: facts.carried.iter().map(carried).collect(),
        tides: facts.tides.iter().map(tide).collect(),
    }
}

fn store_result(result: &BoardResult) -> String {
    let finish = |Outcome { is_won, stars, score, .. }| {
        format!("{} {} {score}", if is_won { v3::WON } else { v3::LOST }, stars.count())
    };
    let mut words = vec![result.id.0.to_string(), finish(result.first), finish(result.best)];
    words.extend(result.first.hinted.then(|| v3::HINTED.to_owned()));
    words.extend(result.is_carried.then(|| v3::CARRIED.to_owned()));
    words.join(" ")
}

pub fn restore(saved: v3::Records) -> Result<Records, Damage> {
    let date = |text: &str| text.parse::<Date>().map_err(|_| text::damaged_value("date"));
    let day = |(name, day): (String, v3::Day)| {
        let [begun, finished] = [day.begun, day.finished].map(|text| text.as_deref().map(date).transpose());
        Ok((date(&name)?, Dates { begun: begun?, finished: finished? }))
    };
    let table = |(name, saved)| Ok((Table(name), restore_facts(saved)?));
    Ok(Records {
        tables: saved.tables.into_iter().map(table).collect::<Result<_, Damage>>()?,
        opened: saved.opened.into_iter().map(Table).collect(),
        hinted: saved.hinted.into_iter().map(Id).collect(),
        days: saved.days.into_iter().map(day).collect::<Result<_, Damage>>()?,
    })
}

fn restore_facts(saved: v3::Table) -> Result<Facts, Damage> {
    let results =
        saved.results.iter().map(|line| restore_result(line).ok_or_else(|| text::damaged_value("results")));
    let mut facts = Facts { results: results.collect::<Result<_, _>>()?, ..Facts::default() };
    for v3::RunResult { id, total, cleared } in saved.runs {
        facts.enter_run(RunResult { id: Id(id), tally: Tally { total: Score(total), cleared } });
    }
    for v3::TideResult { id, waves, score } in saved.tides {
        facts.enter_tide(TideResult { waves, score: Score(score), id: Id(id) });
    }
    for v3::Carried { id, wins, at_par, score, stars, streak, best_streak } in saved.carried {
        let (score, stars) = (Score(score), Stars::clamped(stars));
        facts.carried.insert(
            Id(id),
            Totals { wins, at_par, score, stars, stars_with_hints: stars, streak, best_streak },
        );
    }
    Ok(facts)
}

fn restore_result(line: &str) -> Option<BoardResult> {
    let words: Vec<_> = line.split_whitespace().collect();
    let (id, rest) = words.split_first()?;
    let (first, rest) = rest.split_first_chunk()?;
    let is_mark = |word: &&str| [v3::HINTED, v3::CARRIED].contains(word);
    let (best, marks) = rest.split_first_chunk().filter(|(_, marks)| marks.iter().all(is_mark))?;
    let finish = |&[ending, stars, score]: &[&str; 3]| {
        let is_won = [v3::WON, v3::LOST].contains(&ending).then_some(ending == v3::WON)?;
        let (stars, score) = (Stars::clamped(stars.parse().ok()?), Score(score.parse().ok()?));
        Some(Outcome { is_won, stars, score, hinted: marks.contains(&v3::HINTED) })
    };
    let is_carried = marks.contains(&v3::CARRIED);
    Some(BoardResult { id: Id(id.parse().ok()?), first: finish(first)?, best: finish(best)?, is_carried })
}
