//! Each refusal names its cause and its place.

use super::*;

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
        ("15 15\n000\n000", "line 1, column 1: a size is given here, but the rows are 3x2"),
        ("ABCD\nEFGA", "line 2, column 1: 'EFGA' is taken for a word"),
        ("BACD\nEFGA", "line 2, column 3: there are 7 different letters"),
        ("0,5;1,0\n1,0;1,0", "line 1, column 1: '0,5' is not a cell"),
        ("5x5\n0112\n0312", "line 1, column 1: a size is given here, but the rows are 4x2"),
        ("x,y,color\n0,0,1\n1,0,1", "line 1, column 1: the heading 'x,y,color' suggests a list of cells"),
        ("Row;Col;Value\n0;0;1\n9;9;1", "line 1, column 1: the heading 'Row;Col;Value' suggests a list"),
        ("[0, 1]\n[0, 1", "line 2, column 2: the JSON or the list is broken"),
        ("[[0,1],\n [0,7]]", "line 2, column 5: color 7 is out of range"),
        (
            r#"{"w":2,"h":2,"board":[0,1,1]}"#,
            "line 1, column 22: the board's size is given as 2x2, but it has 3 cells",
        ),
        ("[0 1 1; 0 3 1]", "line 1, column 2: '0 1 1' is not a cell"),
        ("PK\x03\x04\x14\0", "this is a workbook or another zip file"),
        ("id,row_index,col_index,color\n1,0,0,1", "line 1, column 1: the heading 'id,row_index"),
        ("color x y\n1 0 0\n1 0 1", "line 1, column 1: the heading 'color x y' suggests a list"),
        (
            r#"{"width":4,"board":["00","00"]}"#,
            "line 1, column 1: a size is given here, but the rows are 2x2",
        ),
        ("hello", "line 1, column 1: 'hello' is taken for a word"),
        ("RGBRGBR", "line 1, column 1: 'RGBRGBR' is taken for a word"),
        ("01x0120", "line 1, column 3: 'x' is not a cell"),
        ("(strip:0120120)", "line 1, column 2: 's' is not a cell"),
        ("C:\\boards", "line 1, column 1: 'C' is not a cell"),
        ("ring:012", "line 1, column 1: 'ring:' is no kind of board"),
        ("Title\nbox:0120", "line 2, column 1: 'box:' is no kind of board"),
        ("clasic:\n01\n01", "line 1, column 1: 'clasic:' is no kind of board"),
        ("00\n00\n\n111\n111", "line 4, column 1: a second board starts here, of 2 in all"),
        ("[[0,1],[0", "line 1, column 9: the JSON or the list is broken"),
        ("{\"rows\": 3}", "line 1, column 1: JSON must be a list of rows"),
        ("strip:012.120", "line 1, column 10: a strip has no empty boxes"),
        ("0,1,2,0,1,12", "line 1, column 11: '12' is not a cell"),
        ("grid:0x", "line 1, column 7: 'x' is not a cell"),
        ("grid:0\x1b", "line 1, column 7: '\\u{1b}' is not a cell"),
        ("ring:012/012", "line 1, column 1: 'ring:' is no kind of board"),
        ("0120120 mine", "line 1, column 9: 'mine' is not a cell"),
        ("https://a.example/samegame.html", "line 1, column 1: this link or saved game holds no Same Game"),
        (
            r#"{"height":2,"board":["00","00","00"]}"#,
            "line 1, column 1: a size is given here, but the rows are 2x3",
        ),
        ("grid:000\ngrid:111", "line 2, column 1: a second board"),
        (&"0".repeat(65), "line 1, column 1: the board is 65x1"),
        ("5x5c3s2#12345", "line 1, column 1: a Same Game ID with '#' holds only a random seed"),
        ("2x2c3s2:1,2,3", "line 1, column 9: the board's size is given as 2x2, but it has 3 cells"),
        ("2x1c3s2:1,4", "line 1, column 11: color 4 is out of range; this board takes 0 to 3"),
        ("2x1c9s2:1,7", "line 1, column 11: this Same Game ID has 9 colors, and Boxshift takes at most 6"),
        ("0x9c3s2:", "line 1, column 9: the board's size is given as 0x9"),
    ] {
        assert!(read(text).starts_with(message), "{text:?} gave: {}", read(text));
    }
}

#[test]
fn the_limit_is_exactly_64_kib() {
    let mut text = "strip:0120120".to_owned() + &" ".repeat(MAX_INPUT - 13);
    assert_eq!(read(&text), "strip:0120120");
    text.push(' ');
    assert_eq!(text.parse::<Board>(), Err(Fault::TooLong.into()));
}
