//! The forms that are read.

use super::*;
use crate::rules::Puzzle;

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
    for text in ["0 1 2 0 1 2 0", "1: 0120120", "[0,1,2,0,1,2,0]", r#"{"board": [0,1,2,0,1,2,0]}"#] {
        assert_eq!(read(text), "strip:0120120", "{text}");
    }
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
        "top,2,0,0,1,1\nmiddle,2,2,0,1,3\nbottom,0,0,3,3,3",
        "+-----+\n|20011|\n|22013|\n+-----+\n|00333|\n+-----+",
        "np.array([[2, 0, 0, 1, 1],\n [2, 2, 0, 1, 3],\n [0, 0, 3, 3, 3]], dtype=int8)",
        "[\n  [2, 0, 0, 1, 1],\n  [2, 2, 0, 1, 3],\n  [0, 0, 3, 3, 3],\n]",
        r#"{"Width": "5", "Height": 3.0, "board": [2,0,0,1,1,2,2,0,1,3,0,0,3,3,3]}"#,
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
        "2,0;0,0;0,0;1,0;1,0\n2,00;2,00;0,00;1,00;3,00\n0;0;3,0;3;3",
        "2,0\t0,0\t0,0\t1,0\t1,0\n2,0|2,0|0,0|1,0|3,0\n\"0,0\",\"0,0\",\"3,0\",\"3,0\",\"3,0\"",
        "\"Monday, at last\",,,,\n2,0,0,1,1\n2,2,0,1,3\n0,0,3,3,3",
        "[2, 0, 0, 1, 1]\n[2, 2, 0, 1, 3]\n(0, 0, 3, 3, 3)",
        "[[2. 0. 0. 1. 1.]\n [2. 2. 0. 1. 3.]\n [0. 0. 3. 3. 3.]]",
        "array([[2, 0, 0, 1, 1],\n       [2, 2, 0, 1, 3],\n       [0, 0, 3, 3, 3]])",
        "board = [\n  [2, 0, 0, 1, 1],\n  [2, 2, 0, 1, 3],\n  [0, 0, 3, 3, 3],\n]",
        "['R', 'B', 'B', 'G', 'G']\n[\"R\", \"R\", \"B\", \"G\", \"Y\"]\n['B', 'B', 'Y', 'Y', 'Y']",
        "{\n  \"board\": [\n    // the top\n    \"20011\",\n    \"22013\",\n    \"00333\"\n  ]\n}",
        r#"{"board": "grid:20011\/22013\n00333"}"#,
        r#"{"width": 5, "height": 3, "board": [2,0,0,1,1,2,2,0,1,3,0,0,3,3,3]}"#,
        r#"{"cols": 5, "board": "200112201300333"}"#,
        "5\n3\n4\n2 0 0 1 1\n2 2 0 1 3\n0 0 3 3 3",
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
        "-1,0;-1,0;1,0\n0,0;2,0;1,0",
        "1: ,,1\n2: 0,2,1",
        "r1,,,1\nr2,0,2,1",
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
        ("011/023", plain, "grid:011/023", &[Doubt::GroupsOfThree][..]),
        ("011/023", pairs, "classic:011/023", &[]),
        ("grid:011/023", plain, "grid:011/023", &[]),
        ("grid:011/023", pairs, "grid:011/023", &[Doubt::OptionNotUsed]),
        ("1000/1122", plain, "grid:1000/1122", &[Doubt::ZeroIsAColor]),
        ("1000/1122", zero, "grid:1.../1122", &[]),
        ("600/666", zero, "grid:5../555", &[]),
        ("1 2 3\n1 1 1", plain, "grid:123/111", &[Doubt::MaybeHeading]),
        ("2 2\n1 1\n1 2", plain, "grid:22/11/12", &[Doubt::MaybeHeading]),
        ("1 4\n2 4\n3 4", plain, "grid:14/24/34", &[Doubt::MaybeRowNumbers]),
        ("111\n222\n\n333\n444", plain, "grid:111/222/333/444", &[Doubt::MaybeTwoBoards]),
        ("111\n\n222\n\n333", plain, "grid:111/222/333", &[]),
        (r#"{"shape": [2, 4], "board": [1,1,1,2,2,2,3,4]}"#, plain, "grid:11122234", &[Doubt::OneRow]),
        ("2x2c3s1:1,2,1,2", plain, "classic:01/01", &[Doubt::OtherScoring]),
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
        "2: 1, 2, 1, 2",
        "https://a.example/samegame.html#2x2c3s2%3A1%2C2%2C1%2C2",
        save,
    ] {
        assert_eq!(read_with(text, ReadOptions::default()), ("classic:01/01".to_owned(), vec![]), "{text}");
    }
    assert_eq!(
        read_with(&format!("{save}MOVE    :4:M0,2\n"), ReadOptions::default()).1,
        [Doubt::MovesLeftOut]
    );
}

#[test]
fn twists_are_read_in_any_order_and_written_in_one() {
    let all = "strip:0123123+ring+colors=4+locked=2,5+reach=xplrsfb+goal=3210321+sleep=3";
    assert_eq!(read("0123123 +Sleep = 3 +GOAL=3210321 + locked = 5, 2\n+reach=XPlrsfb+colors=4+ring"), all);
    assert_eq!(read("strip:0120120+colors=3+reach=bbbbbbb"), "strip:0120120");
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
