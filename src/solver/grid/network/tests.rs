use proptest::prelude::*;

use super::layers::{Layers, Network};
use super::*;
use crate::rules::Shape;
use crate::rules::reference::{full_grid, parse, seeded};
use crate::solver::grid::Instructions;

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
