//! A grid exactly as Boxshift writes it. A save can hold hundreds, and looking for titles and headings
//! in each would slow the start.

use crate::rules::{Cell, Color, Grid, GroupRule, Shape};

/// `None` for any other text, and for a board that has a fault. The full reader then has its say.
pub fn grid(text: &str) -> Option<Grid> {
    let (rule, squares) = match text.split_once(':')? {
        ("grid", squares) => (GroupRule::Threes, squares),
        ("classic", squares) => (GroupRule::Classic, squares),
        _ => return None,
    };
    let color = |byte: u8| Color::ALL.get(usize::from(byte.wrapping_sub(b'0'))).copied();
    let rows: Vec<_> = squares.rsplit('/').map(str::as_bytes).collect();
    let shape = Shape::new(rows.first()?.len(), rows.len(), rule)?;
    let is_row = |row: &&[u8]| {
        row.len() == rows[0].len() && row.iter().all(|&byte| byte == b'.' || color(byte).is_some())
    };
    let square = |cell: Cell| color(rows[usize::from(cell.row)][usize::from(cell.column)]);
    rows.iter().all(is_row).then(|| Grid::new(shape, square).ok())?
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::reference::{any_grid, seeded};

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn it_reads_every_grid_as_the_full_reader_does(written in any_grid(64, 25)) {
            let padded = format!("{written}\n");
            prop_assert_eq!(grid(&padded), None);
            prop_assert_eq!(padded.parse(), Ok(written.clone()));
            prop_assert_eq!(grid(&written.to_string()), Some(written));
        }
    }
}
