//! Texts that hold several boards.

use super::*;

fn boards(text: &str) -> Vec<String> {
    let read = |(line, text)| match read_listed(line, text, ReadOptions::default()) {
        Ok(reading) => reading.board.to_string(),
        Err(error) => error.to_string(),
    };
    board_list(text).unwrap_or_default().into_iter().map(read).collect()
}

#[test]
fn headings_prefixes_ids_and_json_part_the_boards() {
    let (a, b) = ("0 1 1 2\n0 3 1 2", "1 1 0 0\n2 2 0 3");
    for text in [
        format!("Board 1\n{a}\nBoard 2\n{b}"),
        format!("Test set\n\n== 1 ==\n\n{a}\nbest: 12\n\n== 2 ==\n\n{b}\nbest: 7\n"),
        format!("grid:0112/0312\ngrid:\n{b}"),
        format!("4 2\n{a}\n4 2\n{b}"),
        format!("2\n1\n4 2\n{a}\n\n2\n4 2\n{b}"),
        format!("grid:\n{a}\ngrid:\n\nA B C D\n{b}"),
        "# two\ngrid:0112/0312\n\ngrid:1100/2203\nThanks".to_owned(),
        "First\ngrid:0112/0312\nSecond\n{\"board\": \"grid:1100/2203\"}".to_owned(),
        "{\n \"board\": [\"0112\",\n \"0312\"]\n}\n[[1,1,0,0],\n [2,2,0,3]]".to_owned(),
        "One\n[[0 1 1 2]\n [0 3 1 2]]\nTwo\n[[1 1 0 0]\n [2 2 0 3]]".to_owned(),
    ] {
        assert_eq!(boards(&text), ["grid:0112/0312", "grid:1100/2203"], "{text:?}");
        assert!(read(&text).contains("a second board starts here, of 2 in all"), "{text:?}");
    }
    assert_eq!(boards("2c3s2:1,2,1,2\nstrip:0120120\n000"), ["classic:01/01", "strip:0120120", "grid:000"]);
}

#[test]
fn blank_lines_and_comments_part_blocks_that_cannot_be_one_board() {
    let tall = |row: &str| [row; 13].join("\n");
    for gap in ["\n\n", "\n# 2\n", "\n,,\n", "\n=====\n"] {
        let expected = ["000", "111"].map(|row| format!("grid:{}", [row; 13].join("/")));
        assert_eq!(boards(&[tall("000"), tall("111")].join(gap)), expected, "{gap:?}");
    }
    assert_eq!(boards("00\n00\n\n111\n111"), ["grid:00/00", "grid:111/111"]);
}

#[test]
fn one_board_is_no_list() {
    let double_spaced = ["000"; 30].join("\n\n");
    let indented = serde_json::to_string_pretty(&[[0; 15]; 15]).unwrap();
    for text in [
        "grid:000\n111",
        "grid:\n000",
        "000\n111\n\n222\n333",
        "3 2\n\n000\n111",
        "grid:\nA B C\n0 0 0",
        "0112\n03\n0332",
        "[[0,0,0],\n[1,1,1]]",
        "{\"a\": 1,\n\"board\": [[0],\n\"b\"\n[0]",
        &double_spaced,
        &indented,
    ] {
        assert_eq!(board_list(text), None, "{text:?}");
    }
}

#[test]
fn a_fault_in_a_list_has_its_place_in_the_whole_text() {
    let read = boards("One\n000\n000\n\nTwo\n000\n0x0\nThree\n111\n111");
    assert_eq!((&*read[0], &*read[2]), ("grid:000/000", "grid:111/111"));
    assert!(read[1].starts_with("line 7, column 2: 'x' is not a cell"), "{read:?}");
    let long = format!("grid:000\ngrid:000{}", " ".repeat(MAX_INPUT));
    assert!(boards(&long)[1].starts_with("line 2, column 1: the input is over 64 KiB"));
}

#[test]
fn numbers_scores_and_rules_part_the_boards_of_a_test_set() {
    let rows = ["012340123401234"; 15];
    let (board, one_line) = (rows.join("\n"), rows.join("/"));
    for (above, below) in [
        ("0", ""),
        ("007", ""),
        ("1.", ""),
        ("1/20", ""),
        ("Position 1", "3413"),
        ("15 15", "3413"),
        ("---------------", ""),
    ] {
        let text = format!("{above}\n{board}\n{below}\n").replace("\n\n", "\n").repeat(3);
        assert_eq!(boards(&text), vec![format!("grid:{one_line}"); 3], "{above}");
    }
    assert_eq!(boards(&format!("{one_line}\n{one_line}")), vec![format!("grid:{one_line}"); 2]);
    assert_eq!(boards("Small\n112\n122\nLarge\n1122334\n1223344\n1223344")[0], "grid:112/122");
    assert!(read(format!("{board}\n012")).starts_with("line 16, column 1: ragged rows"));
}
