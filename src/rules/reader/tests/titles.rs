//! A line beside the board is left out with a note, or is refused as nearly a row.

use super::*;

const BOARD: &str = "grid:0112/0312/0332";

/// The board in three spellings, with `line` above it and below it, and the number of that line.
fn beside(line: &str) -> impl Iterator<Item = (String, usize)> {
    ["0112\n0312\n0332", "0 1 1 2\n0 3 1 2\n0 3 3 2", "0;1;1;2\n0;3;1;2\n0;3;3;2"]
        .into_iter()
        .flat_map(move |rows| [(format!("{line}\n{rows}"), 1), (format!("{rows}\n{line}"), 4)])
}

fn notes(text: &str) -> Vec<String> {
    let reading = read_board(text.as_bytes(), ReadOptions::default())
        .unwrap_or_else(|error| panic!("{text:?}: {error}"));
    reading.notes.iter().map(ToString::to_string).collect()
}

#[test]
fn a_title_is_left_out_with_a_note_that_quotes_it() {
    for title in [
        "Test",
        "Level 12",
        "Level: 12",
        "Strategy: go left",
        "Trip: one",
        "Puzzle of 2025",
        "12 January 2025",
        "2025-01-12",
        "12/25/2026",
        "25.12.26",
        "Date: 2025-01-12",
        "Seed 987654",
        "=== Board 3 ===",
        "--------",
        "+-+-+",
        "// mine",
        "[Level 1]",
        "A,B,C,D",
        "Größe 5",
        "January 12, 2025",
        "2025-01-12T10:30:00Z",
        "Tue Dec 29 15:23:08 UTC",
        "1/2/25",
        "Saved 2025-01-12 10:30",
        "+----+",
        "Score:98",
        "```",
    ] {
        for (text, line) in beside(title) {
            assert_eq!(notes(&text), [format!("line {line} was left out: '{title}'")], "{text:?}");
            assert_eq!(read(&text), BOARD);
        }
    }
}

#[test]
fn every_line_around_a_table_an_id_or_json_gets_its_note() {
    for (text, lines) in [
        ("Test\n----\n0112\n0312\n0332", &[1, 2][..]),
        ("Übungen\n----\n0112\n0312\n0332", &[1, 2]),
        ("Mine\n\n4\n3\n0112\n0312\n0332\nThanks", &[1, 3, 4, 8]),
        ("Mine\ngrid:\nA B C D\n0 1 1 2\n0 3 1 2\n0 3 3 2", &[1, 3]),
        (",0,1,2,3\n0,0,1,1,2\n1,0,3,1,2\n2,0,3,3,2", &[1, 2]),
        ("# no note\nMine\n4x3c4s2:1,2,2,3,1,4,2,3,1,4,4,3", &[2]),
        ("Mine\n{\"board\":\n\"grid:0112/0312/0332\"}\nThanks", &[1, 4]),
    ] {
        let reading = read_board(text.as_bytes(), ReadOptions::default()).unwrap();
        let noted: Vec<_> = reading.notes.iter().map(|note| note.place.unwrap().line).collect();
        assert_eq!(noted, lines, "{text:?}");
        assert!(reading.board.to_string().ends_with(":0112/0312/0332"), "{text:?}");
    }
}

#[test]
fn a_row_with_a_slip_is_refused_at_that_slip() {
    for (row, column, slip) in [
        ("0lll", 2, "l"),
        ("xx12", 1, "x"),
        ("··12", 1, "·"),
        ("03 2", 1, "03"),
        ("O112", 1, "O"),
        ("0 a b c", 3, "a"),
        ("0;oops;1;2", 3, "oops"),
    ] {
        for (text, line) in beside(row) {
            let message = format!("line {line}, column {column}: '{slip}' is not a cell");
            assert!(read(&text).starts_with(&message), "{text:?} gave: {}", read(&text));
        }
    }
    assert!(read("grid:\n.2016\n01211").starts_with("line 2, column 5: color 6 is out of range"));
    assert!(read("0112top\n0312\n0312").starts_with("line 1, column 5: 't' is not a cell"));
    assert!(read("0112 // top\n0312\n0312").starts_with("line 1, column 9: 't' is not a cell"));
    assert!(read("00:\n000").starts_with("line 1, column 3: ':' is not a cell"));
    assert!(read("BGG8\nBYGR\nBYYR").starts_with("line 1, column 4: '8' is not a cell"));
}

#[test]
fn a_row_with_a_remark_is_refused() {
    for (row, others) in [
        ("0112 top", "0312"),
        ("top 0112", "0312"),
        ("0112 (top)", "0312"),
        ("0112, top", "0312"),
        ("0 1 1 2 is the top row", "0 3 1 2"),
        ("0;1;1;2;top", "0;3;1;2"),
        ("0,1,1,2,is last", "0,3,1,2"),
        ("BGGR top", "BYGR"),
        ("0112 saved 2025-01-12", "0312"),
        ("--12 top", "0312"),
    ] {
        for (text, line) in
            [(format!("{row}\n{others}\n{others}"), 1), (format!("{others}\n{others}\n{row}"), 3)]
        {
            let message = format!("line {line}, column 1: '{row}' is a row with other text");
            assert!(read(&text).starts_with(&message), "{text:?} gave: {}", read(&text));
        }
    }
}

#[test]
fn a_title_that_could_be_a_row_is_read_as_one_with_a_note() {
    for (text, board) in [
        ("board\nRGGBB\nRGBBG", "grid:14052/53311/53113"),
        ("Big\nRGB\nRRB", "grid:021/310/330"),
        ("[2025]\n0112", "grid:2025/0112"),
        ("---\n012", "grid:.../012"),
        ("2025-01-12\n0000000000", "grid:2025.01.12/0000000000"),
    ] {
        assert_eq!(read(text), board);
        assert!(notes(text)[0].starts_with("line 1 was read as squares"), "{text:?}");
    }
    assert_eq!(notes("grid:2025.01.12/0000000000"), [""; 0]);
}

#[test]
fn a_comment_gets_a_note_only_if_it_could_be_a_row() {
    assert_eq!(notes("grid:\n#112\n0312"), ["line 2 was left out: '#112'"]);
    assert_eq!(notes("grid:0112/#312"), ["line 1 was left out: '#312'"]);
    assert_eq!(notes("grid: # 1st\n# my board\n0312"), [""; 0]);
}
