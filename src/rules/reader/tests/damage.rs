//! Damaged text never reads as another board in silence.
//!
//! Damage that leaves clean text is not tried, since no reader could see it: a color that becomes another
//! color or empty, or a whole row that is removed or becomes a comment.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::rules::reference::seeded;

/// What stands before the rows, between the cells and between the rows.
const SPELLINGS: [(&str, &str, &str); 9] = [
    ("", "", "\n"),
    ("", " ", "\n"),
    ("", ",", "\r\n"),
    ("", ";", "\n"),
    ("", "\t", "\n"),
    ("grid:", "", "/"),
    ("classic:\n", "", "\n"),
    ("Level 12\n", " ", "\n"),
    ("[", ", ", "]\n["),
];

#[derive(Clone, Debug)]
enum Damage {
    Replace(String),
    Insert(String),
    Remove,
    Before(String),
    After(String),
    Cut,
    Overwrite(String),
}

fn any_damage() -> impl Strategy<Value = Damage> {
    let slip = || "[6-9a-zA-Z!-+/:<-@\\[-^`{-~é]|1[0-9]|oops|0\\.5|-2|#REF!";
    let words = || "[a-zA-Z]{1,6}( [a-z0-9]{1,6}){0,2}";
    prop_oneof![
        slip().prop_map(Damage::Replace),
        prop_oneof![slip(), "[0-5]"].prop_map(Damage::Insert),
        Just(Damage::Remove),
        words().prop_map(Damage::Before),
        words().prop_map(Damage::After),
        Just(Damage::Cut),
        prop_oneof![words(), "[$-~]{1,4}[a-z?]"].prop_map(Damage::Overwrite),
    ]
}

impl Damage {
    fn apply(&self, mut cells: Vec<String>, at: usize, separator: &str) -> String {
        match self {
            Self::Replace(slip) => cells[at] = slip.clone(),
            Self::Insert(slip) => cells.insert(at, slip.clone()),
            Self::Remove => _ = cells.remove(at),
            Self::Cut => cells.truncate(at.max(1)),
            Self::Before(words) => return format!("{words} {}", cells.join(separator)),
            Self::After(words) => return format!("{} {words}", cells.join(separator)),
            Self::Overwrite(text) => return text.clone(),
        }
        cells.join(separator)
    }
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn one_damaged_cell_or_line_gives_the_same_board_a_note_on_that_line_or_a_refusal(
        cells in (3..12usize, 2..8usize).prop_flat_map(|(width, height)| vec(vec("[0-5]", width), height)),
        (start, separator, row_end) in select(&SPELLINGS[..]),
        (row, column, damage) in (any::<Index>(), any::<Index>(), any_damage()),
    ) {
        let mut rows: Vec<_> = cells.iter().map(|row| row.join(separator)).collect();
        let text = |rows: &[String]| [start, &rows.join(row_end), if start == "[" { "]" } else { "" }].concat();
        let clean: Board = text(&rows).parse().unwrap();
        let squares: Vec<_> = cells.iter().map(|row| row.concat()).collect();
        prop_assert!(clean.to_string().ends_with(&squares.join("/")));

        let row = row.index(rows.len());
        rows[row] = damage.apply(cells[row].clone(), column.index(cells[row].len()), separator);
        let (damaged, line) = (text(&rows), 1 + text(&rows[..=row]).matches('\n').count());
        let readings = match board_list(&damaged) {
            Some(list) => list.iter().map(|&(first, text)| read_listed(first, text, ReadOptions::default())).collect(),
            None => read_board(damaged.as_bytes(), ReadOptions::default()).map(|reading| vec![reading]),
        };
        if let Ok(readings) = readings {
            let mut notes = readings.iter().flat_map(|reading| &reading.notes);
            let is_named = notes.any(|note| format!("{note} ").contains(&format!("line {line} ")));
            prop_assert!(readings[0].board == clean || is_named, "{damaged:?} gave {}", readings[0].board);
        }
    }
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
