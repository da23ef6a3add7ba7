use proptest::prelude::*;

use super::*;
use crate::rules::Color;
use crate::rules::reference::{parse, seeded};

/// A game whose grid has this bottom row and nothing above it.
fn with_floor(floor: &str, moves_to_wave: u8) -> Option<Tide> {
    let grid = parse(&format!("grid:{0}/{0}/{0}/{floor:.<28}", ".".repeat(28)));
    Tide::resumed(WaveSeed(1), 0, grid, moves_to_wave)
}

/// Each column that has squares, from the bottom.
fn columns(grid: &Grid) -> Vec<Vec<Color>> {
    let column = |column| (0..ROWS).filter_map(|row| grid.get(Cell::new(column, row))).collect::<Vec<_>>();
    (0..grid.shape().width()).map(column).filter(|squares| !squares.is_empty()).collect()
}

fn has_a_group(columns: &[Vec<Color>]) -> bool {
    let square = |cell: Cell| columns.get(usize::from(cell.column))?.get(usize::from(cell.row)).copied();
    !Grid::new(Tide::SHAPE, square).unwrap().groups().is_empty()
}

/// Plays a game to its end, and shows `check` the game before and after each move.
fn play_through(seed: u32, choices: &[usize], mut check: impl FnMut(&Tide, Cell, &Tide)) -> Tide {
    let mut tide = Tide::new(WaveSeed(seed));
    for choice in choices.iter().cycle().take(3000) {
        if tide.has_overflowed() {
            return tide;
        }
        let (before, groups) = (tide.clone(), tide.grid().groups());
        let (cell, _) = groups[choice % groups.len()];
        tide.play(cell).unwrap();
        check(&before, cell, &tide);
    }
    panic!("the game of seed {seed} did not end");
}

fn any_choices() -> impl Strategy<Value = Vec<usize>> {
    proptest::collection::vec(0..60usize, 1..40)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_square_is_lost_or_made(seed: u32, choices in any_choices()) {
        let mut removed = Vec::new();
        let end = play_through(seed, &choices, |before, cell, _| {
            removed.extend(before.grid().group_at(cell).unwrap().cells().filter_map(|at| before.grid().get(at)));
        });
        let start = Tide::new(WaveSeed(seed));
        for color in Color::ALL {
            let brought: usize = (1..=end.waves()).map(|number| WaveSeed(seed).wave(number).count(color)).sum();
            let gone = removed.iter().filter(|&&other| other == color).count();
            prop_assert_eq!(start.grid().count(color) + brought, end.grid().count(color) + gone);
        }
    }

    /// The rules are worked out again here, on lists of columns.
    #[test]
    fn each_wave_comes_when_it_is_due_and_fits_exactly_when_it_is_said_to(seed: u32, choices in any_choices()) {
        let (mut moves, mut waves) = (0, 0);
        play_through(seed, &choices, |before, cell, after| {
            let mut sight = before.sight().clone();
            sight.remove(cell).unwrap();
            let (mut expected, mut overflows) = (columns(&sight.grid), false);
            let fits = expected.len() + 4 <= 28;
            assert_eq!([sight.excess() == 0, sight.danger() < Danger::Full, sight.with_wave().is_some()], [fits; 3]);
            moves += 1;
            while !overflows && (moves == 3 || !has_a_group(&expected)) {
                overflows = expected.len() + 4 > 28;
                if !overflows {
                    (moves, waves) = (0, waves + 1);
                    expected.extend(columns(&WaveSeed(seed).wave(waves)));
                }
            }
            assert_eq!((columns(after.grid()), after.waves(), after.has_overflowed()), (expected, waves, overflows));
            assert_eq!(after.sight().wave, WaveSeed(seed).wave(waves + 1));
            assert_eq!(after.sight().moves_to_wave, if overflows { 0 } else { 3 - moves });
        });
    }

    #[test]
    fn a_game_can_be_resumed_after_any_move(seed: u32, choices in any_choices()) {
        play_through(seed, &choices, |_, _, tide| {
            let resumed = Tide::resumed(tide.seed(), tide.waves(), tide.grid().clone(), tide.sight().moves_to_wave);
            assert_eq!(resumed.as_ref(), Some(tide));
        });
    }

    #[test]
    fn a_game_starts_with_14_full_columns_and_the_fourth_color_comes_with_wave_51(seed: u32) {
        let (start, seed) = (Tide::new(WaveSeed(seed)), WaveSeed(seed));
        prop_assert_eq!((start.grid().columns_left(), start.grid().squares_left()), (14, 56));
        let yellow = |numbers: std::ops::Range<u32>| numbers.map(|number| seed.wave(number).count(Color::Yellow)).sum::<usize>();
        prop_assert_eq!(start.grid().count(Color::Yellow) + yellow(1..51), 0);
        prop_assert!(yellow(51..56) > 0);
    }
}

#[test]
fn emptying_the_board_earns_the_bonus_and_brings_a_wave_at_once() {
    let mut tide = with_floor("000", 3).unwrap();
    assert_eq!(tide.play(parse("a1")), Ok(Score(1001)));
    assert_eq!((tide.waves(), tide.sight().moves_to_wave), (1, 3));
    assert_eq!(columns(tide.grid()), columns(&WaveSeed(1).wave(1)));
}

#[test]
fn a_wave_fits_beside_24_columns_and_not_beside_25() {
    let mut tide = with_floor(&format!("222{}", "01".repeat(12)), 1).unwrap();
    tide.play(parse("a1")).unwrap();
    assert_eq!(tide.waves(), 1);
    let mut tide = with_floor(&format!("222{}000", "01".repeat(11)), 1).unwrap();
    tide.play(parse("a1")).unwrap();
    assert_eq!((tide.waves(), tide.status(), tide.sight().excess()), (0, Status::Stuck, 1));
    assert_eq!(tide.play(parse("y1")), Err(IllegalMove::Overflowed));
}

#[test]
fn a_game_that_play_cannot_have_left_is_not_resumed() {
    assert_eq!([with_floor("000", 4), with_floor("000", 0), with_floor("010", 2)], [None, None, None]);
    assert_eq!(Tide::resumed(WaveSeed(1), 0, parse("grid:000"), 3), None);
}

#[test]
fn a_seed_gives_the_waves_that_saved_games_were_played_with() {
    let waves = Weather::ALL.map(|weather| WaveSeed(2026).wave(weather.first_wave()).to_string());
    assert_eq!(
        waves.join(" "),
        "grid:0122/0112/0110/0212 grid:0101/0101/0121/0121 grid:0120/0120/0221/0121 \
         grid:1003/3101/3130/3130 grid:2231/0200/0300/2320"
    );
}
