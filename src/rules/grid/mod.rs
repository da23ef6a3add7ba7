//! Grid: remove groups of one color; squares fall, and columns close up to the left.
//!
//! ```text
//! 2 0 1  click b1  2 . 1   fall   . . 1   slide  . 1 .
//! 3 0 2  ------->  3 . 2  ----->  2 . 2  ----->  2 2 .
//! 0 0 3            . . 3          3 . 3          3 3 .
//! ```

mod as_text;
mod cell;
#[cfg(test)]
mod tests;

use std::fmt::{self, Write};

pub use cell::{Cell, GroupRule, Shape};

use super::{Color, IllegalMove, Score, Status};

const WIDTH: usize = Shape::MAX_WIDTH as usize;
const HEIGHT: usize = Shape::MAX_HEIGHT as usize;

/// Squares of one color, joined by edges.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    /// For each column, a bit for each row.
    columns: [u32; WIDTH],
    size: usize,
}

impl Group {
    fn empty() -> Self {
        Self { columns: [0; WIDTH], size: 0 }
    }

    /// Its squares, column by column and each from the bottom.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..).zip(&self.columns).filter(|&(_, &rows)| rows != 0).flat_map(|(column, &rows)| {
            (0..Shape::MAX_HEIGHT)
                .filter(move |row| rows >> row & 1 == 1)
                .map(move |row| Cell::new(column, row))
        })
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn contains(&self, cell: Cell) -> bool {
        let column = self.columns.get(usize::from(cell.column));
        column.and_then(|rows| rows.checked_shr(cell.row.into())).is_some_and(|rows| rows & 1 == 1)
    }
}

/// A board at rest: no square is above a hole or right of an empty column.
///
/// ```
/// # use boxshift::rules::{Grid, Score, Status};
/// let mut grid: Grid = "2 0 1
///                       3 0 2
///                       0 0 3".parse()?;
/// assert_eq!(grid.play("b1".parse()?)?, Score(4));
/// assert_eq!(grid, ". 1 .
///                   2 2 .
///                   3 3 .".parse()?);
/// assert_eq!(grid.status(), Status::Stuck);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    shape: Shape,
    columns: Vec<[Option<Color>; HEIGHT]>,
}

impl Grid {
    /// A board with a square in every cell, asked for in the order of [`Shape::cells`].
    pub fn filled(shape: Shape, mut color: impl FnMut() -> Color) -> Self {
        Self::unchecked(shape, |_| Some(color()))
    }

    pub fn empty(shape: Shape) -> Self {
        Self::unchecked(shape, |_| None)
    }

    /// With the columns of `other`, which is no higher, to the right of its own. `None` if they don't fit.
    pub fn joined(&self, other: &Self) -> Option<Self> {
        let (start, added) = (usize::from(self.columns_left()), usize::from(other.columns_left()));
        let mut joined = Some(self.clone()).filter(|_| other.shape.height() <= self.shape.height())?;
        joined.columns.get_mut(start..start + added)?.copy_from_slice(&other.columns[..added]);
        Some(joined)
    }

    /// Fails with the first square that is not at rest.
    pub fn new(shape: Shape, square: impl FnMut(Cell) -> Option<Color>) -> Result<Self, Cell> {
        let grid = Self::unchecked(shape, square);
        let support = |cell: Cell| cell.offset(0, -1).or(cell.offset(-1, 0));
        let floating =
            grid.squares().find(|&(cell, _)| support(cell).is_some_and(|below| grid.get(below).is_none()));
        floating.map_or(Ok(grid), |(cell, _)| Err(cell))
    }

    fn unchecked(shape: Shape, mut square: impl FnMut(Cell) -> Option<Color>) -> Self {
        let mut columns = vec![[None; HEIGHT]; shape.width().into()];
        for cell in shape.cells() {
            columns[usize::from(cell.column)][usize::from(cell.row)] = square(cell);
        }
        Self { shape, columns }
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The color at `cell`; `None` if it is empty or outside.
    pub fn get(&self, cell: Cell) -> Option<Color> {
        *self.columns.get(usize::from(cell.column))?.get(usize::from(cell.row))?
    }

    pub fn squares(&self) -> impl Iterator<Item = (Cell, Color)> {
        self.shape.cells().filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    pub fn squares_left(&self) -> usize {
        self.columns.iter().map(|column| column.iter().take_while(|square| square.is_some()).count()).sum()
    }

    /// How many columns have a square.
    pub fn columns_left(&self) -> u8 {
        self.columns.iter().take_while(|column| column[0].is_some()).count() as u8
    }

    /// How many rows have a square.
    pub fn rows_left(&self) -> u8 {
        self.columns.iter().map(|column| column.iter().flatten().count()).max().unwrap_or(0) as u8
    }

    /// The colors that have a square.
    pub fn colors(&self) -> impl Iterator<Item = Color> {
        Color::ALL.into_iter().filter(|&color| self.count(color) > 0)
    }

    /// The same board with its colors named in the order in which they first appear.
    pub fn with_colors_in_order(&self) -> Self {
        let mut colors = Color::ALL;
        colors
            .sort_by_key(|&color| self.squares().position(|(_, other)| other == color).unwrap_or(usize::MAX));
        let rename = |color| colors.into_iter().zip(Color::ALL).find(|&(old, _)| old == color);
        Self::unchecked(self.shape, |cell| Some(rename(self.get(cell)?)?.1))
    }

    /// How many squares have `color`.
    pub fn count(&self, color: Color) -> usize {
        self.squares().filter(|&(_, other)| other == color).count()
    }

    /// The group that a click on `cell` would remove. This is the one check of legality.
    pub fn group_at(&self, cell: Cell) -> Result<Group, IllegalMove> {
        if !self.shape.contains(cell) {
            return Err(IllegalMove::Outside);
        }
        let color = self.get(cell).ok_or(IllegalMove::Empty)?;
        let mut group = Group::empty();
        self.flood(cell, color, &mut group);
        let needs = self.shape.rule.least_group();
        if group.size < needs {
            return Err(IllegalMove::TooSmall { has: group.size, needs });
        }
        Ok(group)
    }

    /// Every group that can be removed, with its first cell in the order of [`Shape::cells`].
    pub fn groups(&self) -> Vec<(Cell, Group)> {
        let mut seen = Group::empty();
        let mut groups = Vec::new();
        for (cell, _) in self.squares() {
            if !seen.contains(cell)
                && let Ok(group) = self.group_at(cell)
            {
                seen.columns.iter_mut().zip(group.columns).for_each(|(seen, rows)| *seen |= rows);
                groups.push((cell, group));
            }
        }
        groups
    }

    fn flood(&self, cell: Cell, color: Color, group: &mut Group) {
        group.columns[usize::from(cell.column)] |= 1 << cell.row;
        group.size += 1;
        for (right, up) in [(0, 1), (0, -1), (1, 0), (-1, 0)] {
            if let Some(next) = cell.offset(right, up)
                && self.get(next) == Some(color)
                && !group.contains(next)
            {
                self.flood(next, color, group);
            }
        }
    }

    /// What removing `group` scores, with the bonus if it is the last.
    pub fn points_for(&self, group: &Group) -> Score {
        let clears = self.columns.iter().zip(group.columns).all(|(column, rows)| {
            // A column has no holes, so it goes whole if its first square to stay is none.
            column.get(rows.trailing_ones() as usize).is_none_or(Option::is_none)
        });
        Score::for_group(group.size) + if clears { Score::CLEAR_BONUS } else { Score::ZERO }
    }

    fn remove(&mut self, group: &Group) {
        // From the right and from the top, so that nothing moves before it is removed.
        for (index, mut rows) in group.columns.into_iter().take(self.columns.len()).enumerate().rev() {
            while let Some(row) = rows.checked_ilog2() {
                rows ^= 1 << row;
                let column = &mut self.columns[index];
                column.copy_within(row as usize + 1.., row as usize);
                column[HEIGHT - 1] = None;
                if column[0].is_none() {
                    self.columns[index..].rotate_left(1);
                }
            }
        }
    }

    /// Removes the group at `cell` and returns its points. An illegal move changes nothing.
    pub fn play(&mut self, cell: Cell) -> Result<Score, IllegalMove> {
        let group = self.group_at(cell)?;
        let points = self.points_for(&group);
        self.remove(&group);
        Ok(points)
    }

    pub fn status(&self) -> Status {
        if self.get(Cell::default()).is_none() {
            Status::Won
        } else if self.squares().any(|(cell, _)| self.group_at(cell).is_ok()) {
            Status::Playing
        } else {
            Status::Stuck
        }
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self.shape.rule {
            GroupRule::Threes => "grid:",
            GroupRule::Classic => "classic:",
        })?;
        for row in (0..self.shape.height()).rev() {
            for column in 0..self.shape.width() {
                f.write_char(self.get(Cell::new(column, row)).map_or('.', Color::digit))?;
            }
            if row > 0 {
                f.write_char('/')?;
            }
        }
        Ok(())
    }
}
