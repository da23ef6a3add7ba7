use proptest::prelude::*;

use super::*;
use crate::rules::Puzzle;
use crate::rules::reference::seeded;

fn read(text: impl AsRef<[u8]>) -> String {
    let reading = read_board(text.as_ref(), ReadOptions::default());
    reading.map_or_else(|error| error.to_string(), |reading| reading.board.to_string())
}

fn read_with(text: &str, options: ReadOptions) -> (String, Vec<Note>) {
    let Reading { board, notes } = read_board(text.as_bytes(), options).unwrap();
    (board.to_string(), notes)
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
        "# from: a café\n\n..1 # top/left\n021\n0\u{A0}0\u{A0}1",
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
fn what_stands_around_a_board_is_trimmed_off() {
    for text in [
        "3 5\n20011\n22013\n00333",
        "5 3 4\n2 0 0 1 1\n2 2 0 1 3\n0 0 3 3 3",
        "5x3\n20011\n22013\n00333",
        "3\n5\n20011\n22013\n00333",
        "3,5\n2,0,0,1,1\n2,2,0,1,3\n0,0,3,3,3\n",
        "Level 12\n20011\n22013\n00333",
        "Board\n20011\n22013\n00333\n\nMade in a café",
        "Puzzle: Monday 12/25/2026\n2026-12-25\n20011/22013/00333",
        "My best,,,,,,\n,,,,,,\n,2,0,0,1,1,\n,2,2,0,1,3,\n,0,0,3,3,3,\n,,,,,,",
        "sep=;\r\n2;0;0;1;1\r\n2;2;0;1;3\r\n0;0;3;3;3",
        "sep=:\n2:0:0:1:1\n2:2:0:1:3\n0:0:3:3:3",
        "A\tB\tC\tD\tE\n2\t0\t0\t1\t1\n2\t2\t0\t1\t3\n0\t0\t3\t3\t3",
        "\"\",\"V1\",\"V2\",\"V3\",\"V4\",\"V5\"\n\"1\",2,0,0,1,1\n\"2\",2,2,0,1,3\n\"3\",0,0,3,3,3",
        "Column 1,Column 2,Column 3,Column 4,Column 5\n2,0,0,1,1\n2,2,0,1,3\n0,0,3,3,3",
        ",0,1,2,3,4\n0,2,0,0,1,1\n1,2,2,0,1,3\n2,0,0,3,3,3",
        "   0 1 2 3 4\n0  2 0 0 1 1\n1  2 2 0 1 3\n2  0 0 3 3 3",
        "row,a,b,c,d,e\n1,2,0,0,1,1\n2,2,2,0,1,3\n3,0,0,3,3,3",
        "r1,2,0,0,1,1\nr2,2,2,0,1,3\nr3,0,0,3,3,3",
        "3 | 2 0 0 1 1\n2 | 2 2 0 1 3\n1 | 0 0 3 3 3\n  +----------\n    a b c d e",
        "1: 20011\n2: 22013\n3: 00333",
        "1 20011\n2 22013\n3 00333",
        "| a | b | c | d | e |\n|---|---|---|---|---|\n| 2 | 0 | 0 | 1 | 1 |\n| 2 | 2 | 0 | 1 | 3 |\n| 0 | 0 | 3 | 3 | 3 |",
        "2.0,0.0,0.0,1.0,1.0\n2.0,2.0,0.0,1.0,3.0\n0e+00,0.0,3.0,3.0,3.0",
        "RBBGG\nRRBGY\nbbyyy",
        "Monday's board\nA B C D E\nR B B G G\nR R B G Y\nB B Y Y Y",
        "3 5\nRBBGG\nRRBGY\nBBYYY",
        "[[2,0,0,1,1],\n[2,2,0,1,3],[0,0,3,3,3]]",
        "// mine\n```json\n[[2,0,0,1,1],\n# the rest\n[2,2,0,1,3],[0,0,3,3,3]]\n```",
        r#"{"name": "mine", "board": ["20011", "22013", "00333"]}"#,
        r#"{"board": "grid:20011/22013/00333", "moves": []}"#,
        "```csv\n２，0,0,1,1\n2,2,0,1,3\n0,0,3,3,3\n```",
        "From a friend\ngrid:20011/22013/00333",
    ] {
        assert_eq!(read(text), "grid:20011/22013/00333", "{text:?}");
    }
}

#[test]
fn numbers_beyond_the_colors_are_headings() {
    let rows: String = (1..=7).map(|number| format!("\n{number},0,0,0,1,1,1,2")).collect();
    assert_eq!(read(format!(",1,2,3,4,5,6,7{rows}")), format!("grid:{}", ["0001112"; 7].join("/")));
    assert_eq!(read(&rows), format!("grid:{}", ["0001112"; 7].join("/")));
    assert_eq!(read("1 2 3 4 5 6\n0 0 0 1 1 1"), "grid:000111");
}

#[test]
fn an_empty_cell_has_many_spellings() {
    for text in [
        "-1 -1 1\n0 2 1",
        "--1/021",
        "_ _ 1\n0 2 1",
        ",,1\n0,2,1",
        "\t\t1\n0\t2\t1",
        "NaN,n/a,1.0\n0,2,1",
        "[[null,-1,1],[0,2,1]]",
    ] {
        assert_eq!(read(text), "grid:..1/021", "{text:?}");
    }
    assert_eq!(read("1,,\n0,2,1"), "grid:1../021");
}

#[test]
fn what_is_left_open_gets_a_note_and_an_option_settles_it() {
    let plain = ReadOptions::default();
    let pairs = ReadOptions { group: Some(GroupRule::Classic), ..plain };
    let zero = ReadOptions { zero_is_empty: true, ..plain };
    for (text, options, board, notes) in [
        ("011/023", plain, "grid:011/023", &[Note::GroupsOfThree][..]),
        ("011/023", pairs, "classic:011/023", &[]),
        ("grid:011/023", plain, "grid:011/023", &[]),
        ("grid:011/023", pairs, "grid:011/023", &[Note::OptionNotUsed]),
        ("1000/1122", plain, "grid:1000/1122", &[Note::ZeroIsAColor]),
        ("1000/1122", zero, "grid:1.../1122", &[]),
        ("600/666", zero, "grid:5../555", &[]),
        ("1 2 3\n1 1 1", plain, "grid:123/111", &[Note::MaybeHeading { line: 1 }]),
        ("2 2\n1 1\n1 2", plain, "grid:22/11/12", &[Note::MaybeSizeLine { line: 1 }]),
        ("1 4\n2 4\n3 4", plain, "grid:14/24/34", &[Note::MaybeRowNumbers]),
        ("111\n222\n\n333\n444", plain, "grid:111/222/333/444", &[Note::MaybeTwoBoards { line: 4 }]),
        ("111\n\n222\n\n333", plain, "grid:111/222/333", &[]),
        ("2x2c3s1:1,2,1,2", plain, "classic:01/01", &[Note::OtherScoring]),
    ] {
        assert_eq!(read_with(text, options), (board.to_owned(), notes.to_vec()), "{text:?}");
    }
}

#[test]
fn a_same_game_id_may_be_short_linked_or_saved() {
    let save = "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :9:Same Game\n\
        CPARAMS :7:2x2c3s2\nDESC    :7:1,2,1,2\n";
    for text in [
        "2c3s2:1,2,1,2",
        "2x2:1,2,1,2",
        "2:1,2,1,2",
        "https://a.example/samegame.html#2x2c3s2%3A1%2C2%2C1%2C2",
        save,
    ] {
        assert_eq!(read_with(text, ReadOptions::default()), ("classic:01/01".to_owned(), vec![]), "{text}");
    }
    assert_eq!(
        read_with(&format!("{save}MOVE    :4:M0,2\n"), ReadOptions::default()).1,
        [Note::MovesLeftOut]
    );
}

#[test]
fn twists_are_read_in_any_order_and_written_in_one() {
    let all = "strip:0123123+ring+colors=4+locked=2,5+reach=xplrsfb+goal=3210321+sleep=3";
    assert_eq!(read("0123123 +Sleep = 3 +GOAL=3210321 + locked = 5, 2\n+reach=XPlrsfb+colors=4+ring"), all);
    assert_eq!(read("strip:0120120+colors=3+reach=bbbbbbb"), "strip:0120120");
}

#[test]
fn only_labeled_boards_a_line_each_are_a_list() {
    let list = "# three\nstrip:0120120\n\n{\"board\": \"grid:000\"}\nanything";
    assert_eq!(board_list(list).unwrap().iter().map(|(line, _)| *line).collect::<Vec<_>>(), [2, 4, 5]);
    for text in ["grid:000", "000\n111", "grid:\n000", "grid:000\n111", "[[0,0,0],\n[1,1,1]]"] {
        assert_eq!(board_list(text), None, "{text:?}");
    }
}

#[test]
fn moves_are_read_as_names_as_json_and_as_pairs() {
    for text in [
        "a1, ab12 # mine",
        r#"{"moves": ["a1", "ab12"]}"#,
        "x,y\n0,0\n27,11",
        "[[0, 0], [27, 11]]",
        "grid:0\nmoves (2): a1 ab12\nscore: 3",
    ] {
        assert_eq!(move_names(text, Puzzle::Grid), Ok(vec!["a1".to_owned(), "ab12".to_owned()]), "{text}");
    }
    assert_eq!(move_names("1 2", Puzzle::Strip), Ok(vec!["1".to_owned(), "2".to_owned()]));
    let errors = ["0 0 1", "0 0 300 1", "{}"].map(|text| move_names(text, Puzzle::Grid).unwrap_err());
    assert_eq!(errors, [MovesError::HalfAPair, MovesError::FarPair { pair: 2 }, MovesError::Json]);
}

#[test]
fn bad_text_gets_its_cause_and_place() {
    for (text, message) in [
        ("", "the input is empty"),
        ("grid: # none", "the input is empty"),
        ("grid:012/01", "line 1, column 10: ragged rows: row 2 is 2 long, but row 1 is 3"),
        ("01\n\n0.", "line 1, column 2: the square at b2 is above a hole"),
        ("grid:0.1", "line 1, column 8: column 2 of the board is empty"),
        ("01\n06", "line 2, column 2: color 6 is out of range; this board takes 0 to 5"),
        ("0120123", "line 1, column 7: color 3 is out of range; this board takes 0 to 2"),
        ("strip:012012", "line 1, column 7: a strip is one row of 7 boxes or two of 14, but this row has 6"),
        ("strip:0/1/2", "line 1, column 11: a strip has at most two rows"),
        ("0120120+rign", "line 1, column 9: the twist 'rign' is not known"),
        ("0120120+ring+ring", "line 1, column 14: the twist 'ring' is given twice"),
        ("0120120+colors=5", "line 1, column 9: the twist 'colors' takes 2, 3 or 4"),
        ("0120120+colors=2", "line 1, column 3: color 2 is out of range; this board takes 0 to 1"),
        ("0120120+locked=8", "line 1, column 9: the twist 'locked' takes box numbers from 1 to 7"),
        ("0120120+reach=bbb", "line 1, column 9: the twist 'reach' takes seven of the letters"),
        ("0120120+reach=bbbbbbx", "line 1, column 9: box 7 is a juggler, x, which needs two neighbors"),
        ("0120120+sleep=3", "line 1, column 9: the twist 'sleep' takes one color from 0 to 2"),
        ("0120120+sleep=1,2", "line 1, column 9: the twist 'sleep' takes one color from 0 to 2"),
        ("strip:01201200120120/01201200120120+sleep=1", "line 1, column 37: the twist 'sleep' fits only"),
        ("0120120+goal=0120123", "line 1, column 9: the twist 'goal' takes a color from 0 to 2"),
        ("grid:000+ring", "line 1, column 10: only a strip can have twists"),
        ("0,1\n#DIV/0!,1", "line 2, column 1: '#DIV/0!' is a spreadsheet's error value"),
        ("0;1\n1;#WERT!", "line 2, column 3: '#WERT!' is a spreadsheet's error value"),
        ("0,,1\n0,,1", "line 2, column 4: column 2 of the board is empty"),
        ("0,oops,1\n0,1,1\n0,1,1", "line 1, column 3: 'oops' is not a cell"),
        ("0ab1\n0011\n0011", "line 1, column 2: 'a' is not a cell"),
        ("0011\n011\n011", "line 2, column 1: ragged rows"),
        ("15 15\n000\n000", "line 1, column 1: this line gives a size, but the rows below it are 3x2"),
        ("ABCD\nEFGA", "line 2, column 3: there are 7 different letters"),
        ("hello", "line 1, column 1: 'h' is not a cell"),
        ("clasic:\n01\n01", "line 1, column 1: 'clasic:' is no kind of board"),
        ("00\n00\n\n111\n111", "line 4, column 1: a second board"),
        ("[[0,1],[0", "line 1, column 9: the JSON is broken"),
        ("{\"rows\": 3}", "JSON must be a list of rows"),
        ("strip:012.120", "line 1, column 10: a strip has no empty boxes"),
        ("0,1,2,0,1,12", "line 1, column 11: '12' is not one cell"),
        ("grid:0x", "line 1, column 7: 'x' is not a cell"),
        ("grid:0\x1b", "line 1, column 7: '\\u{1b}' is not a cell"),
        ("ring:012", "line 1, column 1: 'ring:' is no kind of board"),
        ("grid:000\ngrid:111", "line 2, column 1: a second board"),
        (&"0".repeat(65), "the board is 65x1"),
        ("5x5c3s2#12345", "a Same Game ID with '#' holds only a random seed; give the form with ':'"),
        ("2x2c3s2:1,2,3", "this Same Game ID needs 4 numbers, but has 3"),
        ("2x1c3s2:1,4", "line 1, column 11: color 4 is out of range; this board takes 0 to 3"),
        ("2x1c9s2:1,7", "this Same Game ID has 9 colors, and Boxshift takes at most 6"),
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
    assert_eq!(text.parse::<Board>(), Err(ReadError::TooLong));
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn whatever_is_accepted_reads_back_from_its_own_text(
        text in "(grid:|strip:|classic:|2x2c3s2:)?[0-6./,;#xab|:+é\\- \n]{0,16}",
    ) {
        if let Ok(board) = text.parse::<Board>() {
            prop_assert_eq!(board.to_string().parse(), Ok(board));
        }
    }
}
