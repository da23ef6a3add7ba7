//! Finds what a text leaves open, so that no board is misread without a word.

use super::table::Row;
use super::{Note, ReadOptions, Reading, cells, margins};
use crate::rules::{Color, Grid, Group, GroupRule, Status};

/// The notes on a grid that was read from `rows` without a prefix.
pub fn about(rows: &[Row], grid: &Grid, options: ReadOptions) -> Vec<Note> {
    let notes = [
        heading(rows),
        size_line(rows),
        (rows.len() > 2 && margins::has_row_numbers(rows)).then_some(Note::MaybeRowNumbers),
        second_board(rows, grid),
        (!options.zero_is_empty && zero_could_be_empty(rows, grid)).then_some(Note::ZeroIsAColor),
        (options.group.is_none() && pairs_matter(rows, grid)).then_some(Note::GroupsOfThree),
    ];
    notes.into_iter().flatten().collect()
}

/// A prefix or an ID says all about its board, and wins over the options.
pub fn with_unused_options(mut reading: Reading, options: ReadOptions) -> Reading {
    let rule = reading.board.as_grid().map(|grid| grid.shape().rule);
    if rule.is_some() && (options.zero_is_empty || options.group.is_some_and(|group| Some(group) != rule)) {
        reading.notes.push(Note::OptionNotUsed);
    }
    reading
}

fn heading(rows: &[Row]) -> Option<Note> {
    let counts =
        |row: &&Row| row.is_spaced && row.fields.len() > 2 && margins::counts_on(row.fields.iter()).is_some();
    let row = [rows.first()?, rows.get(1..)?.last()?].into_iter().find(counts)?;
    Some(Note::MaybeHeading { line: row.place.line })
}

fn size_line(rows: &[Row]) -> Option<Note> {
    let (first, rest) = rows.split_first().filter(|(first, _)| first.is_spaced)?;
    margins::is_size_of(&margins::size_numbers(first)?, rest)
        .then_some(Note::MaybeSizeLine { line: first.place.line })
}

/// A blank line after every row is only double spacing. Rows of seven may each be a strip.
fn second_board(rows: &[Row], grid: &Grid) -> Option<Note> {
    let later = rows.get(1..)?;
    let could_be_strips = grid.shape().width() == 7
        && grid.squares_left() == grid.shape().area()
        && grid.colors().all(|color| color.index() < 3)
        && rows.iter().all(|row| !row.is_spaced)
        && later.iter().all(|row| row.place.line != rows[0].place.line);
    let after_break =
        later.iter().find(|row| row.follows_break).filter(|_| !later.iter().all(|row| row.follows_break));
    let row = after_break.or(later.first().filter(|_| could_be_strips))?;
    Some(Note::MaybeTwoBoards { line: row.place.line })
}

fn zero_could_be_empty(rows: &[Row], grid: &Grid) -> bool {
    let other = cells::grid(rows, grid.shape().rule, true);
    grid.squares_left() == grid.shape().area()
        && other.is_ok_and(|other| (1..grid.squares_left()).contains(&other.squares_left()))
        && grid.count(Color::Red) > 0
}

/// One pair among larger groups is usual on any board. More, or only a pair, point to classic rules.
fn pairs_matter(rows: &[Row], grid: &Grid) -> bool {
    let groups = cells::grid(rows, GroupRule::Classic, false).map(|classic| classic.groups());
    let is_pair = |(cell, group): &&(_, Group)| group.size() == 2 && grid.get(*cell).is_some();
    let pairs = groups.map_or(0, |groups| groups.iter().filter(is_pair).count());
    pairs > usize::from(grid.status() != Status::Stuck)
}
