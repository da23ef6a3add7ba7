//! The rules that every level must keep, held over the file of the levels.

use std::collections::{BTreeSet, HashMap};

use super::file::File;
use super::levels::{TEXT, design};
use super::*;
use crate::rules::{BoxIndex, Color, Status, StripRules, Twist};
use crate::solver::strip::{Solutions, Solver};

/// For each world, the twists of which each of its levels has at least one.
const TWISTS: [&[Twist]; 8] = [
    &[],
    &[Twist::Ring],
    &[Twist::Locks],
    &[Twist::Reach],
    &[Twist::Goal, Twist::Colors],
    &[Twist::TwoRows],
    &[Twist::Sleepers],
    &[Twist::Painters, Twist::Jugglers],
];
const COLOR_NAMES: [&str; 4] = ["red", "purple", "blue", "yellow"];

fn strips(levels: impl Iterator<Item = Level>) -> Vec<Strip> {
    levels.filter_map(board).collect()
}

fn twists(strip: &Strip) -> Vec<Twist> {
    Twist::all_in(*strip.rules()).collect()
}

fn solutions(strip: Strip) -> Solutions {
    Solver::new(*strip.rules()).solutions(strip)
}

fn par(strip: &Strip) -> Option<usize> {
    Solver::new(*strip.rules()).par(strip)
}

#[test]
fn the_file_has_eight_worlds_of_ten_levels_each_with_an_id_and_a_name_of_its_own() {
    let file = File::read(TEXT).unwrap_or_else(|mistake| panic!("assets/journey.txt: {mistake:?}"));
    assert_eq!(World::all().map(|world| world.levels().count()).collect::<Vec<_>>(), [10; 8]);
    let headings = || file.levels.iter().map(|level| level.heading).chain(file.worlds.iter().copied());
    let ids: BTreeSet<_> = headings().map(|heading| heading.id).collect();
    assert_eq!((ids.len(), headings().map(|heading| heading.name).collect::<BTreeSet<_>>().len()), (88, 88));
    // An id is a part of names in saves, and of those of messages.
    assert!(ids.iter().all(|id| id.chars().all(|sign| matches!(sign, 'a'..='z' | '0'..='9' | '_'))));
}

#[test]
fn each_of_the_sixty_ids_that_older_saves_use_is_still_a_level() {
    for world in ["basics", "ring", "locks", "reach", "patterns", "two_rows"] {
        assert!(
            (1..=10).all(|number| Slot::named(&format!("journey/{world}_{number}")).is_some()),
            "{world}"
        );
    }
}

#[test]
fn par_starts_low_never_falls_and_ends_high_in_every_world() {
    for world in World::all() {
        let pars: Vec<_> = strips(world.levels()).iter().map(|strip| par(strip).unwrap()).collect();
        assert!((1..=2).contains(&pars[0]) && pars.is_sorted() && pars[9] >= 5, "{world:?}: {pars:?}");
    }
}

#[test]
fn a_world_starts_with_its_twist_alone_and_later_mixes_in_earlier_ones_only() {
    for (index, world) in World::all().enumerate() {
        let (own, earlier) = (TWISTS[index], TWISTS[..index].concat());
        let all: Vec<_> = strips(world.levels()).iter().map(twists).collect();
        assert_eq!(all[0], own[..own.len().min(1)], "{world:?}");
        assert!(all.iter().all(|twists| own.is_empty() || own.iter().any(|twist| twists.contains(twist))));
        assert!(own.iter().all(|twist| all.concat().contains(twist)), "{world:?}");
        assert!(all.concat().iter().all(|twist| own.contains(twist) || earlier.contains(twist)), "{world:?}");
        assert!(earlier.is_empty() || all.concat().iter().any(|twist| earlier.contains(twist)), "{world:?}");
    }
}

/// Some twists can't be taken away at all, such as a second row, or a fourth color that a box has.
#[test]
fn every_twist_of_every_level_matters() {
    for strip in strips(Mode::Journey.levels()) {
        for rest in twists(&strip).into_iter().filter_map(|twist| twist.taken_from(&strip)) {
            assert!(
                par(&rest) != par(&strip) || solutions(rest) != solutions(strip),
                "{strip} is like {rest}"
            );
        }
    }
}

/// The strip in a mirror, turned if it is a ring, and with its colors traded in any way.
fn disguises(strip: Strip) -> Vec<String> {
    let rules = *strip.rules();
    let turns = if rules.ring { rules.rows.width() } else { 1 };
    let turned = |(strip, turn): (Strip, usize)| {
        let rules = *strip.rules();
        // Colors are numbered as they first come up.
        let mut seen: Vec<Color> = Vec::new();
        let mut number = |color: Option<Color>| {
            seen.extend(color.filter(|color| !seen.contains(color)));
            seen.iter().position(|&known| Some(known) == color)
        };
        let describe = |at| {
            let (column, row) = rules.place(at);
            let at = rules.box_at((column + turn) % rules.rows.width(), row).unwrap();
            let colors = [Some(strip.color(at)), rules.goal.map(|goal| goal.get(at))].map(&mut number);
            (colors, rules.locked.contains(at), rules.reach_of(at))
        };
        let boxes: Vec<_> = rules.boxes().map(describe).collect();
        format!("{boxes:?} {:?} {} {}", number(rules.sleep), rules.ring, rules.colors)
    };
    (0..turns).flat_map(|turn| [(strip, turn), (strip.mirrored(), turn)]).map(turned).collect()
}

#[test]
fn no_two_levels_are_the_same_board_in_disguise() {
    let mut seen = HashMap::new();
    let twin = |strip: Strip| {
        Some(format!("{} and {strip}", seen.insert(disguises(strip).into_iter().min(), strip)?))
    };
    assert_eq!(strips(Mode::Journey.levels()).into_iter().filter_map(twin).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn no_two_levels_of_a_world_are_won_by_the_same_clicks_not_even_mirrored() {
    for world in World::all() {
        let mut seen = HashMap::new();
        for strip in strips(world.levels()) {
            let both = [strip, strip.mirrored()].map(solutions);
            for clicks in both.iter().flat_map(Solutions::sets).collect::<BTreeSet<_>>() {
                assert_eq!(seen.insert(clicks.to_vec(), strip.to_string()), None, "{strip}");
            }
        }
    }
}

#[test]
fn in_the_last_two_worlds_order_matters_from_the_third_level_on() {
    for strip in World::all().skip(6).flat_map(|world| strips(world.levels().skip(2))) {
        assert!(solutions(strip).order_matters(), "{strip}");
    }
}

/// Every strip on the way of every shortest solution, with the click that leads to it.
fn shortest_ways(solver: &Solver, strip: Strip) -> Vec<(BoxIndex, Strip)> {
    let mut steps: Vec<_> = solver.best_clicks(strip).collect();
    let mut index = 0;
    while let Some(&(_, from)) = steps.get(index) {
        let new: Vec<_> = solver.best_clicks(from).filter(|step| !steps.contains(step)).collect();
        steps.extend(new);
        index += 1;
    }
    steps
}

/// Whether one claim of a `check` line is true of `strip`.
fn holds(claim: &str, strip: Strip) -> bool {
    let (solver, rules) = (Solver::new(*strip.rules()), *strip.rules());
    let (verb, rest) = claim.split_once(' ').unwrap();
    let mut clicks = rest.split(' ').map(|name| name.parse::<BoxIndex>().unwrap());
    let steps = || shortest_ways(&solver, strip).into_iter();
    let wins = || steps().filter(|(_, after)| after.status() == Status::Won);
    let is_named = |color: Color| COLOR_NAMES[color.index()] == rest;
    let can_win = |color: Color| {
        let goal = Some(rules.boxes().map(|_| color).collect());
        par(&Strip::new(StripRules { goal, ..rules }, strip.pattern())).is_some()
    };
    let follow = |from, click| solver.best_clicks(from).find(|&(at, _)| at == click).map(|(_, after)| after);
    match verb {
        "play" => clicks.try_fold(strip, follow).is_some(),
        "last" => clicks.all(|click| wins().all(|(at, _)| at == click)),
        "never" => clicks.all(|click| steps().all(|(at, _)| at != click)),
        "spoils" => clicks.all(|click| solver.par(&strip.after(click).unwrap()).is_none()),
        "wins" => wins().any(|(at, won)| is_named(won.color(at))),
        "only" => rules.colors.iter().all(|color| can_win(color) == is_named(color)),
        _ => panic!("{claim:?} is no claim"),
    }
}

#[test]
fn each_line_of_advice_is_true_of_its_board_and_following_it_works() {
    for level in Mode::Journey.levels().filter_map(design) {
        let (id, advice) = (level.heading.id, level.advice.unwrap_or_default());
        assert_eq!(level.advice.is_some(), level.check.is_some(), "{id} needs both advice and a check");
        for claim in level.check.iter().flat_map(|check| check.split(", ")) {
            assert!(holds(claim, level.board), "{id}: {claim} is false");
        }
        let words: Vec<_> = advice.split([' ', '.', ',']).map(str::to_lowercase).collect();
        let is_checked = |word: &str| level.check.unwrap().split([' ', ',']).any(|checked| checked == word);
        for pair in words.windows(2) {
            let names_a_box = pair[0].starts_with("box") && pair[1].parse::<BoxIndex>().is_ok();
            assert!(!names_a_box || is_checked(&pair[1]), "{id}: box {} is in no check", pair[1]);
        }
    }
}

#[test]
fn a_false_claim_of_each_kind_is_found_out() {
    let strip = "strip:0002120+locked=4+sleep=1".parse().unwrap();
    for claim in ["play 7 5", "last 6", "never 2 5", "spoils 7", "wins blue", "only blue"] {
        assert!(!holds(claim, strip), "{claim}");
    }
}

#[test]
fn every_language_has_the_name_of_each_world_and_level_and_each_advice() {
    let file = File::read(TEXT).unwrap();
    let mut wanted = BTreeSet::from_iter(file.worlds.iter().map(|world| format!("world_{}", world.id)));
    for level in &file.levels {
        wanted.insert(format!("level_{}", level.heading.id));
        wanted.extend(level.advice.map(|_| format!("advice_{}", level.heading.id)));
    }
    for language in text::tests::languages().into_iter().skip(1) {
        let found = text::tests::content_ids(language);
        let (lacked, unknown) = (&wanted - &found, &found - &wanted);
        assert!(found == wanted, "{}.ftl lacks {lacked:?}, and must not have {unknown:?}", language.tag());
    }
}
