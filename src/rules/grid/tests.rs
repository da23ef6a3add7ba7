use proptest::prelude::*;

use super::*;
use crate::rules::reference::{Plain, any_grid, parse, seeded};

fn play(text: &str, cell: &str) -> Result<(String, u32), IllegalMove> {
    let mut grid: Grid = parse(text);
    let points = grid.play(cell.parse()?)?;
    Ok((grid.to_string(), points.0))
}

#[test]
fn squares_fall_and_columns_close_to_the_left() {
    assert_eq!(play("201/302/003", "b1"), Ok(("grid:.1./22./33.".into(), 4)));
}

#[test]
fn the_last_group_earns_the_bonus() {
    assert_eq!(play("..1/111", "a1"), Ok(("grid:.../...".into(), 1004)));
}

#[test]
fn a_pair_goes_only_on_a_classic_board_and_scores_nothing() {
    assert_eq!(play("classic:01/01", "a2"), Ok(("classic:1./1.".into(), 0)));
    assert_eq!(play("grid:01/01", "a2"), Err(IllegalMove::TooSmall { has: 2, needs: 3 }));
}

#[test]
fn corners_do_not_join() {
    assert_eq!(play("010/101/010", "b2"), Err(IllegalMove::TooSmall { has: 1, needs: 3 }));
}

#[test]
fn each_refusal_is_named() {
    assert_eq!(play("..1/111", "a2"), Err(IllegalMove::Empty));
    for cell in ["d1", "a3", "a0", "z255", "a999", "aa1", "zzz1"] {
        assert_eq!(play("..1/111", cell), Err(IllegalMove::Outside), "{cell}");
    }
    for cell in ["", "a", "1", "1a", "a+1", "é1"] {
        assert_eq!(play("..1/111", cell), Err(IllegalMove::NotACell), "{cell}");
    }
}

#[test]
fn the_largest_board_can_go_in_one_move() {
    let mut grid = Grid::filled(Shape::clamped(64, 25, GroupRule::Threes), || Color::Blue);
    assert_eq!(grid.play("BL25".parse().unwrap()), Ok(Score(1598 * 1598 + 1000)));
    assert_eq!(grid.status(), Status::Won);
}

#[test]
fn columns_after_z_have_two_letters() {
    let names = [0, 25, 26, 27, 52, 63].map(|column| Cell::new(column, 11).to_string());
    assert_eq!(names, ["a12", "z12", "aa12", "ab12", "ba12", "bl12"]);
    assert!(
        Shape::clamped(64, 25, GroupRule::Threes).cells().all(|cell| cell.to_string().parse() == Ok(cell))
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn play_agrees_with_the_plain_rules(
        mut grid in any_grid(64, 25),
        clicks in proptest::collection::vec((0..65u8, 0..26u8), 300),
    ) {
        for (column, row) in clicks {
            let cell = Cell::new(column % (grid.shape.width() + 1), row % (grid.shape.height() + 1));
            let before = Plain::new(&grid);
            let points = grid.play(cell).ok().map(|points| points.0);
            match before.click((cell.column.into(), cell.row.into())) {
                Some((after, expected)) => prop_assert_eq!((Plain::new(&grid), points), (after, Some(expected))),
                None => prop_assert_eq!((Plain::new(&grid), points), (before, None)),
            }
        }
        prop_assert_eq!(grid.status() == Status::Playing, Plain::new(&grid).clicks().next().is_some());
        prop_assert_eq!(parse::<Grid>(&grid.to_string()), grid);
    }
}
