use proptest::prelude::*;

use super::*;
use crate::rules::reference::{any_strip, digits, parse, plain_click, seeded};

fn click(text: &str, at: &str) -> Result<String, IllegalMove> {
    let mut strip: Strip = parse(text);
    strip.play(at.parse()?)?;
    Ok(strip.to_string().split(['+', ':']).nth(1).unwrap().to_owned())
}

#[test]
fn every_click_on_every_plain_strip_agrees_with_digit_arithmetic() {
    for strip in (0..Strip::PLAIN_COUNT).map(Strip::numbered) {
        for at in strip.rules().boxes() {
            let mut digits = strip.to_string().split_off("strip:".len()).into_bytes();
            for (index, digit) in digits.iter_mut().enumerate() {
                if index.abs_diff(at.index()) <= 1 {
                    *digit = b'0' + (*digit - b'0' + 1) % 3;
                }
            }
            assert_eq!(click(&strip.to_string(), &at.to_string()).unwrap().into_bytes(), digits);
        }
    }
}

#[test]
fn one_color_wins_whichever_it_is() {
    let won = (0..Strip::PLAIN_COUNT).map(Strip::numbered).filter(|strip| strip.status() == Status::Won);
    assert_eq!(
        won.map(|strip| strip.to_string()).collect::<Vec<_>>(),
        ["strip:0000000", "strip:1111111", "strip:2222222"]
    );
}

#[test]
fn each_twist_changes_what_a_click_does() {
    for (board, at, after) in [
        ("0000000+ring", "7", "1000011"),
        ("0232000+colors=4", "3", "0303000"),
        ("0101000+colors=2", "3", "0010000"),
        ("0000000+locked=2", "3", "0111000"),
        ("0000000+reach=bblrsfb", "3", "0110000"),
        ("0000000+reach=bblrsfb", "4", "0001100"),
        ("0000000+reach=bblrsfb", "5", "0000100"),
        ("0000000+reach=bblrsfb", "6", "0001010"),
        ("0000000+ring+reach=bblrsfb", "6", "1001010"),
        ("0000000+ring+reach=lbbbbbb", "1", "1000001"),
        ("0120120+reach=bbpbbbb", "3", "0222120"),
        ("1020120+reach=pbbbbbb", "1", "1120120"),
        ("1020120+ring+reach=pbbbbbb", "1", "1120121"),
        ("0120120+reach=bbxbbbb", "3", "0021120"),
        ("0120120+ring+reach=bbbbbbx", "7", "2120100"),
        ("0120120+locked=2+reach=bbxbbbb+sleep=0", "3", "0021120"),
        ("0120120+sleep=1", "3", "0201120"),
        ("strip:00000000000000/00000000000000", "14", "00000000000011/00000000000001"),
        ("strip:00000000000000/00000000000000+ring", "15", "10000000000000/11000000000001"),
    ] {
        assert_eq!(click(board, at).unwrap(), after, "{board} at {at}");
    }
}

#[test]
fn a_goal_is_the_only_way_to_win_and_locking_every_box_is_being_stuck() {
    let boards = ["0120120+goal=0120120", "0000000+goal=0120120", "0000001+locked=1,2,3,4,5,6,7"];
    assert_eq!(
        boards.map(|text| parse::<Strip>(text).status()),
        [Status::Won, Status::Playing, Status::Stuck]
    );
}

#[test]
fn sleepers_can_leave_no_move_but_a_strip_of_one_color_has_won_even_in_its_sleep() {
    let boards =
        ["1111110+sleep=1", "1111110+locked=7+sleep=1", "1111111+sleep=1", "1111111+goal=0120120+sleep=1"];
    assert_eq!(
        boards.map(|text| parse::<Strip>(text).status()),
        [Status::Playing, Status::Stuck, Status::Won, Status::Stuck]
    );
}

#[test]
fn each_illegal_move_is_named() {
    assert_eq!(click("0000000+locked=2", "2"), Err(IllegalMove::Locked));
    assert_eq!(click("0100000+sleep=1", "2"), Err(IllegalMove::Asleep));
    assert_eq!(click("0000000", "8"), Err(IllegalMove::NotABox { boxes: 7 }));
    for text in ["0", "29", "", "01", "+1", "a1", "-1"] {
        assert!(text.parse::<BoxIndex>().is_err(), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_strip_reads_back_from_its_text(strip in any_strip()) {
        prop_assert_eq!(parse::<Strip>(&strip.to_string()), strip);
    }

    #[test]
    fn every_click_on_one_row_agrees_with_the_plain_rules(
        strip in any_strip().prop_filter("one row", |strip| strip.rules().rows == Rows::One),
    ) {
        for at in strip.rules().boxes() {
            let expected = plain_click(strip.rules(), digits(&strip), at.index());
            prop_assert_eq!(strip.after(at).ok().as_ref().map(digits), expected);
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_mirrored_strip_plays_as_the_mirror_shows_it(strip in any_strip()) {
        for at in strip.rules().boxes() {
            let in_the_mirror = strip.mirrored().after(strip.rules().opposite(at));
            prop_assert_eq!(strip.after(at).map(|after| after.mirrored()), in_the_mirror);
        }
    }
}

#[test]
fn each_twist_is_found_and_can_be_taken_away_unless_no_strip_is_left() {
    let strip: Strip = parse("0120123+ring+colors=4+locked=2+reach=xplbbbb+goal=0001111+sleep=1");
    let taken = |twist: Twist| Some(twist.taken_from(&strip)?.rules().to_string());
    assert_eq!(Twist::all_in(*strip.rules()).count(), Twist::ALL.len() - 1);
    assert_eq!([Twist::Ring, Twist::Colors].map(taken), [None, None]);
    assert!(taken(Twist::Reach).unwrap().contains("+locked=2+reach=xpbbbbb+goal"));
    assert!(taken(Twist::Painters).unwrap().ends_with("+reach=xblbbbb+goal=0001111+sleep=1"));
}
