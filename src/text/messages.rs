//! The messages of `assets/text/en.ftl`, with their blanks.

use super::{Part, Text};
use crate::rules::Cell;

messages! {
    // Parts of the machine
    fault(part: Part, cause: Text), fault_in_short(part: Part), works_again(part: Part), not_saving,
    narrow_screen, sound_is_slow, sound_was_lost, gamepad_connected, gamepad_disconnected,
    cannot_copy(cause: Text), cannot_paste(cause: Text), cannot_load_file(cause: Text),
    cannot_load_text(cause: Text), cannot_switch_full_screen(cause: Text), clipboard_is_empty,
    not_a_plain_file,

    // Saving
    another_copy_runs, no_home_folder, no_free_save(most: u8), save_was_taken, save_must_stay,
    write_failed(error: Text, path: Text), save_is_unreadable(file: Text, error: Text),
    save_is_newer(file: Text, format: u64), save_is_unmovable(file: Text, error: Text),
    save_was_kept_aside(file: Text, aside: Text, damage: Text),
    save_was_left_in_place(file: Text, damage: Text), spare_is_used, no_spare,
    damaged_move(deal: usize, error: Text), damaged_value(key: &str), damaged_line, damaged_position,

    // Moves that are not allowed
    not_a_box(boxes: usize), box_is_locked, not_a_cell, cell_is_outside, cell_is_empty,
    group_is_too_small(needs: usize, has: usize),

    // Boards that cannot be read
    line_and_column(line: usize, column: usize), read_at(place: Text, error: Text), read_too_long, read_empty,
    read_other_puzzle, read_unknown_prefix(prefix: Text), read_second_board, read_not_a_cell(found: Text),
    read_error_value(found: Text), read_color_out_of_range(found: Text, highest: usize),
    read_too_many_letters(found: usize), read_run_together(found: Text), read_strip_length(found: usize),
    read_strip_rows, read_empty_box, read_twist_on_grid,
    read_ragged(row: usize, found: usize, expected: usize),
    read_size(width: usize, height: usize, widest: u8, highest: u8),
    read_wrong_size_line(width: usize, height: usize), read_above_hole(cell: Cell),
    read_empty_column(column: usize), read_json, read_json_shape, read_seed_form,
    read_cell_count(expected: usize, found: usize), read_id_colors(found: usize), read_no_same_game,
    twist_is_unknown(name: Text), twist_is_repeated(name: Text), twist_takes_no_value(name: Text),
    twist_takes_colors(name: Text), twist_takes_boxes(name: Text, boxes: usize),
    twist_takes_letters(name: Text), twist_needs_one_row(name: Text),
    twist_takes_a_pattern(name: Text, highest: usize, boxes: usize),

    // Notes on how a board was read
    note(note: Text), note_groups_of_three, note_zero_is_a_color, note_maybe_heading(line: usize),
    note_maybe_size_line(line: usize), note_maybe_row_numbers, note_maybe_two_boards(line: usize),
    note_option_not_used, note_other_scoring, note_moves_left_out,
}
