//! The messages for the rules' errors and colors, and for the notes on how a board was read.

use std::error::Error;
use std::fmt::{self, Display, Formatter};

use super::*;
use crate::rules::reader::{MovesError, Note, Place, ReadError, TwistError};
use crate::rules::{Color, IllegalMove};

macro_rules! display_as_text {
    ($($type:ty),*) => {
        $(impl Display for $type {
            fn fmt(&self, f: &mut Formatter) -> fmt::Result {
                Text::from(self.clone()).fmt(f)
            }
        })*
    };
}
display_as_text!(IllegalMove, Place, ReadError, TwistError, Note, MovesError);

impl Error for IllegalMove {}
impl Error for ReadError {}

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

impl From<Color> for Text {
    fn from(color: Color) -> Self {
        color_name(color.index())
    }
}

impl From<Place> for Text {
    fn from(place: Place) -> Self {
        line_and_column(place.line, place.column)
    }
}

impl From<ReadError> for Text {
    fn from(error: ReadError) -> Self {
        use ReadError::*;
        let at = |place: Place, error| read_at(place.into(), error);
        match error {
            TooLong => read_too_long(),
            Empty => read_empty(),
            OtherPuzzle => read_other_puzzle(),
            UnknownPrefix { place, prefix } => at(place, read_unknown_prefix(excerpt(&prefix))),
            SecondBoard { place } => at(place, read_second_board()),
            NotACell { place, found } => at(place, read_not_a_cell(excerpt(&found))),
            ErrorValue { place, found } => at(place, read_error_value(excerpt(&found))),
            ColorOutOfRange { place, found, highest } => {
                at(place, read_color_out_of_range(excerpt(&found), highest))
            }
            TooManyLetters { place, found } => at(place, read_too_many_letters(found)),
            RunTogether { place, found } => at(place, read_run_together(excerpt(&found))),
            StripLength { place, found, .. } => at(place, read_strip_length(found)),
            StripRows { place } => at(place, read_strip_rows()),
            EmptyBox { place } => at(place, read_empty_box()),
            Twist { place, name, error } => at(place, twist_error(&name, error)),
            TwistOnGrid { place } => at(place, read_twist_on_grid()),
            Ragged { place, row, found, expected } => at(place, read_ragged(row, found, expected)),
            Size { width, height } => read_size(width, height, Shape::MAX_WIDTH, Shape::MAX_HEIGHT),
            WrongSizeLine { place, width, height } => at(place, read_wrong_size_line(width, height)),
            AboveHole { place, cell } => at(place, read_above_hole(cell)),
            EmptyColumn { place, column } => at(place, read_empty_column(column)),
            Json { place } => at(place, read_json()),
            JsonShape => read_json_shape(),
            SeedForm => read_seed_form(),
            CellCount { expected, found } => read_cell_count(expected, found),
            IdColors { found } => read_id_colors(found),
            NoSameGame => read_no_same_game(),
        }
    }
}

/// By itself the error does not know the name of its twist.
impl From<TwistError> for Text {
    fn from(error: TwistError) -> Self {
        twist_error("...", error)
    }
}

fn twist_error(name: &str, error: TwistError) -> Text {
    let name = excerpt(name);
    match error {
        TwistError::Unknown => twist_is_unknown(name),
        TwistError::Repeated => twist_is_repeated(name),
        TwistError::TakesNoValue => twist_takes_no_value(name),
        TwistError::Colors => twist_takes_colors(name),
        TwistError::Locked { boxes } => twist_takes_boxes(name, boxes),
        TwistError::Reach => twist_takes_letters(name),
        TwistError::ReachOnTwoRows => twist_needs_one_row(name),
        TwistError::JugglerAtAnEnd { at } => juggler_needs_two(at),
        TwistError::Sleep { highest } => twist_takes_a_color(name, highest),
        TwistError::Goal { boxes, highest } => twist_takes_a_pattern(name, highest, boxes),
    }
}

impl From<Note> for Text {
    fn from(note: Note) -> Self {
        match note {
            Note::GroupsOfThree => note_groups_of_three(),
            Note::ZeroIsAColor => note_zero_is_a_color(),
            Note::MaybeHeading { line } => note_maybe_heading(line),
            Note::MaybeSizeLine { line } => note_maybe_size_line(line),
            Note::MaybeRowNumbers => note_maybe_row_numbers(),
            Note::MaybeTwoBoards { line } => note_maybe_two_boards(line),
            Note::OptionNotUsed => note_option_not_used(),
            Note::OtherScoring => note_other_scoring(),
            Note::MovesLeftOut => note_moves_left_out(),
        }
    }
}

pub fn reading_notes(notes: &[Note]) -> Option<Text> {
    (!notes.is_empty()).then(|| list("\n", notes.iter().map(|&each| note(each.into()))))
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
