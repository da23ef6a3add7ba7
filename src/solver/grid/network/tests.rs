use proptest::prelude::*;

use super::layers::{Layers, Network};
use super::*;
use crate::rules::reference::{full_grid, parse, seeded};
use crate::rules::{Color, Score, Shape};
use crate::solver::grid::judge::{Aim, Judge, Merit};
use crate::solver::grid::{Goal, Instructions};

/// The estimate with nothing taken over from the parent: every column of the parent counts as changed.
fn from_nothing(network: &Network, plan: Plan, parent: &Board, mut group: Group) -> Option<f32> {
    let mut appraiser = Appraiser::with_plan(network, plan, Instructions::Baseline);
    appraiser.look_from(parent);
    let child = parent.without(&group);
    (group.first, group.last) = (0, SIDE - 1);
    appraiser.points_after(&child, &group)
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn what_the_appraiser_takes_over_and_remembers_changes_no_estimate(
        grid in full_grid(Shape::clamped(16, 16, GroupRule::Classic), 4),
    ) {
        let (network, mut board) = (Network::new(Layers::learned()), Board::new(&grid));
        let plan = Plan::holding(Color::Red, &board);
        let mut appraiser = Appraiser::with_plan(&network, plan, Instructions::Fastest);
        while let Some(played) = board.groups(GroupRule::Classic).min_by_key(|group| group.cell.row) {
            appraiser.look_from(&board);
            for group in board.groups(GroupRule::Classic) {
                let estimate = appraiser.points_after(&board.without(&group), &group);
                prop_assert_eq!(estimate, from_nothing(&network, plan, &board, group));
            }
            board = board.without(&played);
        }
    }
}

fn forecaster<'a>(network: &'a Network, precedents: &'a Precedents, grid: &Grid) -> Forecaster<'a> {
    let aim = Aim { shape: grid.shape(), goal: Goal::Score, held: Color::Red, salt: 0 };
    Forecaster::new(Means { network, precedents, memory: 0 }, aim, &Board::new(grid), Instructions::Fastest)
}

#[test]
fn a_move_that_leaves_a_color_one_square_ranks_far_below_one_that_does_not() {
    let (network, grid) = (Network::new(Layers::learned()), parse("classic:0011220334455"));
    let precedents = Precedents::new();
    let (mut judge, board) = (forecaster(&network, &precedents, &grid), Board::new(&grid));
    judge.begin_parent(&board, Score::ZERO);
    for group in board.groups(GroupRule::Classic).take(2) {
        judge.add(&board.without(&group), &group, Score::ZERO);
    }
    let points: Vec<_> = judge.finish().map(|merit| merit.0 / Merit::POINT.0).collect();
    assert!(points[0] + 500 < points[1], "{points:?}");
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn a_move_is_guessed_from_a_relative_only_if_its_surroundings_are_the_same(
        grid in full_grid(Shape::clamped(15, 15, GroupRule::Classic), 5),
    ) {
        let (network, board) = (Network::new(Layers::learned()), Board::new(&grid));
        let precedents = Precedents::new();
        let mut judge = forecaster(&network, &precedents, &grid);
        let pairs = |board: &Board| board.groups(GroupRule::Classic).filter(|group| group.size == 2);
        judge.begin_parent(&board, Score::ZERO);
        for pair in pairs(&board) {
            prop_assert_eq!(judge.guess(&pair), None);
            judge.add(&board.without(&pair), &pair, Score::ZERO);
            let judged = judge.finish().next().unwrap();
            prop_assert!((judge.guess(&pair).unwrap().0 - judged.0).abs() < Merit::POINT.0);
        }

        let played = pairs(&board).find(|pair| pair.first >= 6).unwrap();
        let relative = board.without(&played);
        judge.begin_parent(&relative, Score::ZERO);
        let (near, far): (Vec<_>, Vec<_>) =
            pairs(&relative).partition(|pair| pair.first <= played.last + 1 && played.first <= pair.last + 1);
        prop_assert!(near.iter().all(|pair| judge.guess(pair).is_none()));
        // Two precedents may have fallen into one slot.
        prop_assert!(far.iter().filter(|pair| judge.guess(pair).is_none()).count() <= 1 && far.len() > 5);
    }
}

#[test]
fn the_file_holds_every_weight_and_no_more() {
    assert!(Layers::learned().to_bytes() == include_bytes!("../../../../assets/network.bin"));
}

#[test]
fn a_color_keeps_its_role_until_it_is_far_outnumbered() {
    let plan = Plan { held: Color::Red, second: Color::Purple };
    let board = |row: &str| Board::new(&parse(&format!("classic:{row}")));
    let in_force = |row| plan.in_force(&board(row));
    assert_eq!(in_force("0011222"), plan);
    assert_eq!(in_force("0112223"), Plan { held: Color::Blue, ..plan });
    assert_eq!(in_force("0111223"), Plan { held: Color::Purple, second: Color::Blue });
    assert_eq!(plan.census(&board("0112333344555")), [1, 2, 4, 3, 2, 1]);
}

#[test]
fn it_judges_only_boards_of_the_kind_that_it_learned_from() {
    let knows_row = |rule, width: u8, colors: usize| {
        let mut colors = Color::ALL[..colors].iter().copied().cycle();
        knows(&Grid::filled(Shape::clamped(width, 5, rule), || colors.next().unwrap()))
    };
    assert!(knows_row(GroupRule::Classic, 16, 4));
    assert!(!knows_row(GroupRule::Classic, 17, 4));
    assert!(!knows_row(GroupRule::Classic, 16, 3));
    assert!(!knows_row(GroupRule::Threes, 16, 4));
}
