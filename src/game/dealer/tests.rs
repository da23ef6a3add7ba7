use std::collections::HashSet;

use jiff::civil::date;

use super::*;
use crate::game::{Level, StripParams};
use crate::rules::{ColorCount, GroupRule, Shape, StripRules};
use crate::solver::grid::{Player, play_model};

fn deal(params: Params, number: u64) -> Result<Dealt, NoFairDeal> {
    Seed(1).deal(params, DealNumber(number), &|| false)
}

fn grid(params: GridParams, number: u64) -> Grid {
    deal(Params::Grid(params), number).unwrap().board.as_grid().unwrap().clone()
}

fn assert_fair(Dealt { board, par }: Dealt) {
    assert_eq!(board.status(), Status::Playing);
    assert_eq!(Par::checked(&board, par.clone().unwrap().line), par, "{board}");
}

#[test]
fn a_strip_whose_clicks_do_not_commute_is_dealt_fairly_or_not_at_all() {
    let like = |board: &str| Params::like(&board.parse().unwrap(), Difficulty::Normal);
    let params = like("strip:0000000+reach=bpbxbpb+goal=0001222+sleep=1");
    let deals: Vec<_> = (0..20).map(|number| deal(params, number).unwrap()).collect();
    assert!(deals.iter().map(|dealt| dealt.board.to_string()).collect::<HashSet<_>>().len() > 15);
    deals.into_iter().for_each(assert_fair);
    assert_eq!(deal(like("strip:0000000+reach=ppppppp+goal=0101010"), 0), Err(NoFairDeal));
}

#[test]
fn no_plain_strip_is_dealt_won_and_all_others_come_up() {
    let strips = (0..40_000).map(|number| deal(Params::Strip(StripParams::PLAIN), number).unwrap());
    let dealt: HashSet<_> = strips.map(|dealt| dealt.board.to_string()).collect();
    assert_eq!(dealt.len(), 2187 - 3);
    assert!(!dealt.contains("strip:1111111"));
}

#[test]
fn a_fair_deal_has_a_line_that_clears_it_for_par() {
    for difficulty in [Difficulty::Normal, Difficulty::Expert] {
        for side in [3, 4, 5, 7, 9, 13] {
            assert_fair(deal(Params::Grid(GridParams::square(side, difficulty)), 0).unwrap());
        }
        for (width, height, rule, colors) in
            [(21, 3, GroupRule::Threes, 3), (15, 15, GroupRule::Classic, 5), (9, 6, GroupRule::Classic, 2)]
        {
            let shape = Shape::clamped(width, height, rule);
            assert_fair(
                deal(Params::Grid(GridParams { shape, colors: ColorCount::clamped(colors), difficulty }), 0)
                    .unwrap(),
            );
        }
    }
}

#[test]
fn colors_are_evenly_spread_at_every_difficulty() {
    for (side, difficulty, deals) in
        [(5, Difficulty::Unfiltered, 2000), (5, Difficulty::Expert, 500), (13, Difficulty::Normal, 12)]
    {
        let boards: Vec<_> =
            (0..deals).map(|number| grid(GridParams::square(side, difficulty), number)).collect();
        let counts = Color::ALL.map(|color| boards.iter().map(|board| board.count(color)).sum::<usize>());
        let share = counts.iter().sum::<usize>() / 4;
        assert!(
            counts[..4].iter().all(|count| count.abs_diff(share) < share / 10),
            "{difficulty:?}: {counts:?}"
        );
    }
}

#[test]
fn on_a_normal_deal_thought_pays_and_on_an_expert_one_it_is_not_enough() {
    let random = &mut Seed(2).stream(&[]);
    let mut clears_in_400 = |difficulty, player| {
        let boards = (0..10).map(|number| grid(GridParams::square(9, difficulty), number));
        boards
            .map(|board| (0..40).filter(|_| play_model(&board, player, random).clears()).count())
            .sum::<usize>()
    };
    assert!(clears_in_400(Difficulty::Normal, Player::Thinker) > 200);
    assert!(clears_in_400(Difficulty::Normal, Player::Clicker) < 48);
    assert!(clears_in_400(Difficulty::Expert, Player::Thinker) < 40);
}

#[test]
fn a_large_normal_deal_leaves_many_squares_outside_any_group() {
    for side in [13, 19, 25] {
        let boards = (0..4).map(|number| grid(GridParams::square(side, Difficulty::Normal), number));
        let grouped: usize = boards.flat_map(|board| board.groups()).map(|(_, group)| group.size()).sum();
        let share = 100 * grouped / (4 * Shape::square(side).area());
        assert!(share < 82, "{side}x{side}: {share}%");
    }
}

#[test]
fn a_normal_deal_of_many_colors_leans_as_far_as_it_must() {
    for (width, height, rule) in [
        (25, 25, GroupRule::Threes),
        (40, 3, GroupRule::Threes),
        (64, 1, GroupRule::Threes),
        (25, 25, GroupRule::Classic),
    ] {
        let (shape, colors) = (Shape::clamped(width, height, rule), ColorCount::clamped(6));
        assert_fair(
            deal(Params::Grid(GridParams { shape, colors, difficulty: Difficulty::Normal }), 0).unwrap(),
        );
    }
}

#[test]
fn a_deal_repeats_and_the_next_differs() {
    let params = GridParams::square(9, Difficulty::Normal);
    assert_eq!(grid(params, 3), grid(params, 3));
    assert_ne!(grid(params, 3), grid(params, 4));
}

#[test]
fn what_can_never_be_won_is_only_dealt_unfiltered() {
    let shape = Shape::clamped(2, 1, GroupRule::Threes);
    let is_dealt = |difficulty| {
        deal(Params::Grid(GridParams { shape, colors: ColorCount::FOUR, difficulty }), 0).is_ok()
    };
    assert_eq!(Difficulty::ALL.map(is_dealt), [false, false, true]);
    let rules = StripRules::PLAIN.with_locks(&[1, 2, 3, 4, 5, 6, 7]);
    assert_eq!(deal(Params::Strip(StripParams { rules, par: None }), 0), Err(NoFairDeal));
}

#[test]
fn every_day_has_three_strips_of_rising_par_and_a_grid() {
    for day in date(2028, 2, 1).series(jiff::Span::new().days(1)).take(40) {
        let boards = [1, 2, 3, 4].map(|number| daily::deal(day, Level::numbered(number)));
        let pars = boards[..3].iter().map(|dealt| dealt.par.as_ref().unwrap().moves());
        assert!(pars.is_sorted_by(|lower, higher| lower < higher), "{day}");
        for (level, dealt) in daily::levels().zip(boards) {
            assert_eq!(daily::params(day, level).puzzle(), dealt.board.puzzle());
            assert_fair(dealt);
        }
    }
}

/// Players all over the world compare these. If this test fails, mend the code and never the test.
#[test]
fn the_daily_boards_never_change() {
    let describe = |day| {
        let boards = [1, 2, 3, 4].map(|number| daily::deal(day, Level::numbered(number)));
        let par = boards[3].par.as_ref().unwrap().score;
        format!("{day} {} par {par}", boards.map(|dealt| dealt.board.to_string()).join(" "))
    };
    let days = [date(2026, 12, 25), date(2027, 1, 1), date(2028, 2, 29), date(2031, 7, 4), date(2100, 3, 1)];
    let pinned = [
        "2026-12-25 strip:1201102+ring strip:1020110+locked=2,6 \
         strip:02011222222100/11111122222211 \
         grid:3333322/3323013/1121113/1331112/0112132/0221102/0000103 par 1203",
        "2027-01-01 strip:2200102+ring strip:1301222+colors=4 \
         strip:00001111120210/00011111001020 \
         grid:2301011/3321031/3122222/2123001/2323001/3300031/2130033 par 1251",
        "2028-02-29 strip:0012111+locked=4 strip:0221020+reach=rbbsbbl \
         strip:2110102+reach=bflbrbb \
         grid:3000121/2202123/2001112/2201112/3301212/3203211/3233312 par 1259",
        "2031-07-04 strip:2211100 strip:3323230+colors=4 \
         strip:11100000210121/11110112020122 \
         grid:3130020/3110222/3133232/1131122/2230103/2200133/2220003 par 1143",
        "2100-03-01 strip:1111001 strip:2110022+reach=rbbsbbl \
         strip:1100023+colors=4+goal=0123210 \
         grid:1233003/1221100/2203320/1323300/1303313/3131200/1031002 par 1115",
    ];
    assert_eq!(days.map(describe), pinned);
}
