//! How format 2 becomes format 3. It uses neither the game nor its modes, so it stays as it is when they change.

use jiff::civil::Date;

use super::{v2, v3};

pub const MODES: [&str; 6] = ["strip", "journey", "grid", "wide", "daily", "custom"];
const JOURNEY_WORLDS: [&str; 6] = ["basics", "ring", "locks", "reach", "patterns", "two_rows"];
const MOST_LEVELS: u8 = 60;

pub fn save(mut old: v2::Save) -> v3::Save {
    let v2::Options { sound, reduced_motion, high_contrast, difficulty } = old.options;
    let mut new = v3::Save {
        version: v3::VERSION,
        options: v3::Options { sound, reduced_motion, high_contrast, difficulty, ..Default::default() },
        records: v3::Records { hinted: old.hinted, ..records(old.records, old.id) },
        ..v3::Save::default()
    };
    old.recent.extend(old.games.keys().cloned());
    for mode in old.recent {
        if let Some(history) = old.games.remove(&mode) {
            history.deals.iter().for_each(|deal| note_deal(&mut new.records, &mode, deal));
            add_games(&mut new, &mode, history);
        }
    }
    new
}

fn level_name(mode: &str, level: u8) -> String {
    let index = usize::from(level.saturating_sub(1));
    match JOURNEY_WORLDS.get(index / 10) {
        Some(world) if mode == "journey" => format!("{mode}/{world}_{}", index % 10 + 1),
        _ => format!("{mode}/{level}"),
    }
}

fn run_table(mode: &str, difficulty: v2::Difficulty) -> String {
    format!("{mode}/{}", ["normal", "expert", "unfiltered"][difficulty as usize])
}

fn level_table(mode: &str, difficulty: v2::Difficulty, level: u8) -> String {
    if mode == "journey" {
        level_name(mode, level)
    } else {
        format!("{}/{level}", run_table(mode, difficulty))
    }
}

fn table(records: &mut v3::Records, name: String) -> &mut v3::Table {
    records.tables.entry(name).or_default()
}

/// What the save `id` has counted in a table.
fn carried(records: &mut v3::Records, name: String, id: u32) -> &mut v3::Carried {
    let all = &mut table(records, name).carried;
    let index = all.iter().position(|carried| carried.id == id).unwrap_or(all.len());
    all.resize_with(all.len().max(index + 1), || v3::Carried { id, ..v3::Carried::default() });
    &mut all[index]
}

/// A result that the carried totals have counted.
fn carried_result(id: u32, stars: u8) -> String {
    let finish = format!("{} {stars} 0", if stars > 0 { v3::WON } else { v3::LOST });
    format!("{id} {finish} {finish} {}", v3::CARRIED)
}

fn records(old: v2::Records, save: u32) -> v3::Records {
    let mut new = v3::Records::default();
    let strip = carried(&mut new, "strip".to_owned(), save);
    (strip.streak, strip.best_streak) = (old.streak, old.best_streak);
    for v2::Counts { save, solves, at_par, clears } in old.counts {
        let strip = carried(&mut new, "strip".to_owned(), save);
        (strip.wins, strip.at_par) = (solves, at_par);
        for row in clears {
            carried(&mut new, level_table(&row.mode, row.difficulty, row.level), save).wins = row.count;
        }
    }
    for row in old.bests {
        let level = carried(&mut new, level_table(&row.mode, row.difficulty, row.level), save);
        (level.score, level.stars) = (row.score, row.stars);
    }
    for (mode, reached) in old.reached {
        new.opened.extend((2..=reached.min(MOST_LEVELS)).map(|level| level_name(&mode, level)));
    }
    for v2::RunRecord { mode, difficulty, id, total, cleared } in old.runs {
        table(&mut new, run_table(&mode, difficulty)).runs.push(v3::RunResult { id, total, cleared });
    }
    for (date, day) in old.days {
        for (level, stars) in (1..).zip(day.stars).filter_map(|(level, stars)| Some((level, stars?))) {
            table(&mut new, format!("daily/{date}/{level}")).results.push(carried_result(0, stars));
        }
        // Only whether it was on time is known.
        let on_time = day.on_time.then(|| date.clone());
        new.days.insert(date, v3::Day { begun: on_time.clone(), finished: on_time });
    }
    new
}

/// Format 2 kept two facts with each deal: what it had been counted as, and when its day was opened.
fn note_deal(records: &mut v3::Records, mode: &str, deal: &v2::Deal) {
    let stars = match deal.credit {
        v2::Credit::None => None,
        v2::Credit::Won => Some(2),
        v2::Credit::WonAtPar => Some(3),
    };
    if let Some(stars) = stars {
        let name = deal.level.map_or(mode.to_owned(), |level| level_table(mode, deal.difficulty, level));
        table(records, name).results.push(carried_result(deal.id, stars));
    }
    // A date that is wrong must cost its game only, and not the records.
    let is_sound =
        |day: &&v2::Dates| [&day.date, &day.opened].iter().all(|date| date.parse::<Date>().is_ok());
    if let Some(day) = deal.day.as_ref().filter(is_sound).filter(|_| !deal.steps.is_empty()) {
        records.days.entry(day.date.clone()).or_default().begun.get_or_insert(day.opened.clone());
    }
    records.hinted.extend(deal.hinted.then_some(deal.id));
}

fn game_name(mode: &str, deal: &v2::Deal) -> String {
    match (mode, deal.level, &deal.day) {
        ("journey", level, _) => level_name(mode, level.unwrap_or(1)),
        ("daily", Some(level), Some(day)) => format!("daily/{}/{level}", day.date),
        ("daily", ..) => format!("practice/{}", deal.id),
        _ if deal.source == v2::Source::Loaded => {
            format!("loaded/{}", deal.run.map_or(deal.id, |run| run.id))
        }
        _ => mode.to_owned(),
    }
}

/// Gives each Journey level and each daily, practice and loaded board its own game. Undo and Redo lead from one to
/// the next, as they did.
fn add_games(save: &mut v3::Save, mode: &str, old: v2::History) {
    let names: Vec<_> = old.deals.iter().map(|deal| game_name(mode, deal)).collect();
    if old.deal >= names.len() {
        // A game without deals is reported as damaged.
        save.games.entry(names.first().map_or(mode, String::as_str).to_owned()).or_default();
        return;
    }
    save.recent.extend(names[..=old.deal].iter().rev().chain(&names[old.deal..]).cloned());
    for (index, saved) in old.deals.into_iter().enumerate() {
        let other = |neighbor: usize| names.get(neighbor).filter(|&name| *name != names[index]).cloned();
        let step = saved.steps.split_whitespace().count();
        let from = other(index.saturating_sub(1)).filter(|_| index <= old.deal);
        let onward = other(index + 1).filter(|_| index >= old.deal);
        let game = save.games.entry(names[index].clone()).or_default();
        if index <= old.deal {
            (game.deal, game.step) = (game.deals.len(), if index == old.deal { old.step } else { step });
        }
        let v2::Deal {
            id,
            board,
            steps,
            hinted,
            source,
            line,
            difficulty,
            colors,
            par,
            level,
            run,
            resumes,
            ..
        } = saved;
        let level = level.filter(|_| !matches!(mode, "journey" | "daily"));
        game.deals.push(v3::Deal {
            tide: None,
            id,
            board,
            steps,
            hinted,
            source,
            line,
            difficulty,
            colors,
            par,
            level,
            run,
            from,
            onward,
            resumes,
        });
    }
}
