//! The messages for the rules' errors, and for the notes on how a board was read.

use std::error::Error;
use std::fmt::{self, Display, Formatter};

use super::*;
use crate::rules::IllegalMove;
use crate::rules::reader::{Doubt, Fault, MovesError, Note, Place, ReadError, TwistError};

macro_rules! display_as_text {
    ($($type:ty),*) => {
        $(impl Display for $type {
            fn fmt(&self, f: &mut Formatter) -> fmt::Result {
                Text::from(self.clone()).fmt(f)
            }
        })*
    };
}
display_as_text!(IllegalMove, Place, ReadError, Note, MovesError);

impl Error for IllegalMove {}
impl Error for ReadError {}
impl Error for Text {}

impl From<IllegalMove> for Text {
    fn from(illegal: IllegalMove) -> Self {
        match illegal {
            IllegalMove::NotABox { boxes } => not_a_box(boxes),
            IllegalMove::Locked => box_is_locked(),
            IllegalMove::Asleep => box_is_asleep(),
            IllegalMove::NotACell => not_a_cell(),
            IllegalMove::Outside => cell_is_outside(),
            IllegalMove::Empty => cell_is_empty(),
            IllegalMove::Overflowed => board_has_overflowed(),
            IllegalMove::TooSmall { has, needs } => group_is_too_small(needs, has),
        }
    }
}

impl From<Place> for Text {
    fn from(place: Place) -> Self {
        line_and_column(place.line, place.column)
    }
}

impl From<ReadError> for Text {
    fn from(error: ReadError) -> Self {
        use Fault::*;
        let found = excerpt(&error.quote);
        let cause = match error.kind {
            TooLong => read_too_long(),
            Empty => read_empty(),
            Workbook => read_workbook(),
            OtherPuzzle => read_other_puzzle(),
            UnknownPrefix => read_unknown_prefix(found),
            SeveralBoards { count } => read_several_boards(count),
            TextBesideRow => read_text_beside_row(found),
            ListOfCells => read_list_of_cells(found),
            NotACell => read_not_a_cell(found),
            Word => read_word(found),
            ErrorValue => read_error_value(found),
            ColorOutOfRange { highest } => read_color_out_of_range(found, highest),
            TooManyLetters { found } => read_too_many_letters(found),
            StripLength { found } => read_strip_length(found),
            StripRows => read_strip_rows(),
            EmptyBox => read_empty_box(),
            Twist(twist) => twist_error(found, twist),
            TwistOnGrid => read_twist_on_grid(),
            Ragged { row, found, expected } => read_ragged(row, found, expected),
            Size { width, height } => read_size(width, height, Shape::MAX_WIDTH, Shape::MAX_HEIGHT),
            WrongSize { width, height } => read_wrong_size(width, height),
            AboveHole(cell) => read_above_hole(cell),
            EmptyColumn { column } => read_empty_column(column),
            Json => read_json(),
            JsonShape => read_json_shape(),
            CellCount { width, height, found } => read_cell_count(width, height, found),
            SeedForm => read_seed_form(),
            IdColors { found } => read_id_colors(found),
            NoSameGame => read_no_same_game(),
        };
        match error.place {
            Some(place) => read_at(place.into(), cause),
            None => cause,
        }
    }
}

fn twist_error(name: Text, error: TwistError) -> Text {
    match error {
        TwistError::Unknown => twist_is_unknown(name),
        TwistError::Repeated => twist_is_repeated(name),
        TwistError::TakesNoValue => twist_takes_no_value(name),
        TwistError::Colors => twist_takes_colors(name),
        TwistError::Locked { boxes } => twist_takes_boxes(name, boxes),
        TwistError::Reach => twist_takes_letters(name),
        TwistError::NeedsOneRow => twist_needs_one_row(name),
        TwistError::JugglerAtAnEnd { at } => juggler_needs_two(at),
        TwistError::Sleep { highest } => twist_takes_a_color(name, highest),
        TwistError::Goal { boxes, highest } => twist_takes_a_pattern(name, highest, boxes),
    }
}

impl From<Note> for Text {
    fn from(note: Note) -> Self {
        let (line, quote) = (note.place.map_or(1, |place| place.line), excerpt(&note.quote));
        match note.kind {
            Doubt::LineLeftOut => note_line_left_out(line, quote),
            Doubt::RowLabelsLeftOut => note_row_labels_left_out(line, quote),
            Doubt::MovesLeftOut => note_moves_left_out(),
            Doubt::MaybeHeading => note_maybe_heading(line),
            Doubt::MaybeRowNumbers => note_maybe_row_numbers(),
            Doubt::MaybeTwoBoards => note_maybe_two_boards(line),
            Doubt::OneRow => note_one_row(),
            Doubt::GroupsOfThree => note_groups_of_three(),
            Doubt::ZeroIsAColor => note_zero_is_a_color(),
            Doubt::OptionNotUsed => note_option_not_used(),
            Doubt::OtherScoring => note_other_scoring(),
        }
    }
}

/// As many as the window has room for. The titles that were left out matter least.
pub fn reading_notes(notes: &[Note]) -> Option<Text> {
    const MOST: usize = 4;
    let mut notes = notes.to_vec();
    notes.sort_by_key(|each| each.kind == Doubt::LineLeftOut);
    let more = (notes.len() > MOST).then(|| notes.drain(MOST - 1..).count()).map(more_notes);
    (!notes.is_empty()).then(|| list("\n", notes.into_iter().map(|each| note(each.into())).chain(more)))
}

impl From<MovesError> for Text {
    fn from(error: MovesError) -> Self {
        match error {
            MovesError::Json => console::moves_are_no_json(),
            MovesError::HalfAPair => console::moves_end_in_half_a_pair(),
            MovesError::FarPair { pair } => console::move_is_far_outside(pair),
        }
    }
}
