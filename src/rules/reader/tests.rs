use proptest::prelude::*;

use super::*;
use crate::rules::reference::seeded;

fn read(text: impl AsRef<[u8]>) -> String {
    read_board(text.as_ref()).map_or_else(|error| error.to_string(), |board| board.to_string())
}

#[test]
fn the_one_line_forms_read_back_as_written() {
    for text in ["strip:0120120", "grid:..1/021/001", "classic:01/01", "grid:0123450", "grid:../.."] {
        assert_eq!(read(text), text);
    }
}

#[test]
fn a_grid_reads_the_same_however_it_was_typed_or_saved() {
    for text in [
        "  GRID : ..1/021/001 \n",
        "..1/021/001",
        "grid:\n..1\n021\n001",
        ". . 1\r\n0 2 1\r\n\r\n0 0 1\r\n",
        "..1\r021\r001\r\x1a",
        ".\t.\t1\n0\t2\t1\n0\t0\t1",
        "\u{FEFF}.,.,1\n0, 2, 1\n0;0;1;\n;;;\n",
        "\".\",\".\",\"1\"\n\"0\",\"2\",\"1\"\n\"0\",\"0\",\"1\"",
        "# from: Zoë\n\n..1 # top/left\n021\n0\u{A0}0\u{A0}1",
    ] {
        assert_eq!(read(text), "grid:..1/021/001", "{text:?}");
    }
    assert_eq!(read(b"# caf\xE9\n..1/021/001"), "grid:..1/021/001");
}

#[test]
fn utf16_is_read_in_both_byte_orders_with_or_without_a_mark() {
    for text in ["\u{FEFF}classic:01\r\n01", "classic:01\r\n01"] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(read(text.encode_utf16().flat_map(order).collect::<Vec<_>>()), "classic:01/01");
        }
    }
}

#[test]
fn without_a_prefix_only_a_row_of_seven_is_a_strip() {
    assert_eq!(read("0 1 2 0 1 2 0"), "strip:0120120");
    assert_eq!(read("012012"), "grid:012012");
}

#[test]
fn a_same_game_id_is_a_classic_board() {
    assert_eq!(read("3x2c3s2:1,2,0,1,2,3"), "classic:01./012");
    assert_eq!(read(" 3X2C3S1R: 1,2,0,\n1,2,3 # mine"), "classic:01./012");
}

#[test]
fn bad_text_gets_its_cause_and_place() {
    for (text, message) in [
        ("", "the input is empty"),
        ("grid: # none", "the input is empty"),
        ("grid:012/01", "line 1, column 10: ragged rows: row 2 is 2 long, but row 1 is 3"),
        ("01\n\n0.", "line 1, column 2: the square at b2 is above a hole"),
        ("grid:0.1", "line 1, column 8: the square at c1 has an empty column to its left"),
        ("01\n06", "line 2, column 2: color 6 is out of range; this board takes 0 to 5"),
        ("0120123", "line 1, column 7: color 3 is out of range; this board takes 0 to 2"),
        ("strip:012012", "line 1, column 7: a strip is one row of 7 boxes, but this has 6"),
        ("strip:012/0120", "line 1, column 11: a strip is one row"),
        ("strip:012.120", "line 1, column 10: a strip has no empty boxes"),
        ("0,1,2,0,1,12", "line 1, column 11: '12' is not one cell"),
        ("grid:0x", "line 1, column 7: 'x' is not a cell"),
        ("grid:0\0", "line 1, column 7: '\\0' is not a cell"),
        ("ring:012", "line 1, column 1: 'ring:' is no kind of board"),
        ("grid:000\ngrid:111", "line 2, column 1: a second board"),
        (&"0".repeat(65), "the board is 65x1"),
        ("5x5c3s2#12345", "a Same Game ID with '#' holds only a random seed; give the form with ':'"),
        ("2x2c3s2:1,2,3", "this Same Game ID needs 4 numbers, but has 3"),
        ("2x1c3s2:1,4", "line 1, column 11: color 4 is out of range; this board takes 0 to 3"),
        ("2x1c9s2:1,7", "line 1, column 11: color 7 is out of range; this board takes 0 to 6"),
        ("0x9c3s2:", "the board is 0x9"),
    ] {
        assert!(read(text).starts_with(message), "{text:?} gave: {}", read(text));
    }
}

#[test]
fn the_limit_is_exactly_64_kib() {
    let mut text = "strip:0120120".to_owned() + &" ".repeat(MAX_INPUT - 13);
    assert_eq!(read(&text), "strip:0120120");
    text.push(' ');
    assert_eq!(read_board(text.as_bytes()), Err(ReadError::TooLong));
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn whatever_is_accepted_reads_back_from_its_own_text(
        text in "(grid:|strip:|classic:|2x2c3s2:)?[0-6./,;#x \n]{0,12}",
    ) {
        if let Ok(board) = read_board(text.as_bytes()) {
            prop_assert_eq!(read_board(board.to_string().as_bytes()), Ok(board));
        }
    }
}
