# All that the window says, in English. src/text/messages.rs lists the same messages with their blanks.
# The window sets text in capitals, and wraps it where there is room for several lines.

## Parts of the machine. $part is saving, sound or gamepad.

fault = { $part ->
    [saving] No saving: { $cause }
    [sound] No sound: { $cause }
   *[gamepad] No gamepad: { $cause }
    }
fault_in_short = { $part ->
    [sound] No sound: Options says why
   *[gamepad] No gamepad: Options says why
    }
works_again = { $part ->
    [saving] Saving works again
    [sound] Sound works again
   *[gamepad] The gamepad works again
    }
not_saving = Not saving
narrow_screen =
    This screen cuts the game off
    F11, or Full screen in the menu, shows it all
sound_is_slow = the device has not answered yet
sound_was_lost = the device was lost; the next sound tries again
gamepad_connected =
    Gamepad connected
    A plays, Start is the menu
gamepad_disconnected = Gamepad disconnected
cannot_copy = Can't copy: { $cause }
cannot_paste = Can't paste: { $cause }
cannot_load_file = Can't load the file: { $cause }
cannot_load_text = Can't load the text: { $cause }
cannot_switch_full_screen = Can't switch the full screen: { $cause }
clipboard_is_empty = the clipboard is empty, or holds no text that could be a board
not_a_plain_file = it is not a plain file

## Saving

another_copy_runs = Another copy is running, so this one has a game of its own
no_home_folder = there is no home folder; name a folder with --data-dir
no_free_save = all { $most } save files are in use or unreadable
save_was_taken = another copy of the game has taken it
save_must_stay = the file that is there must be left as it is
write_failed = { $error }, writing { $path }
save_is_unreadable = { $file } is left untouched, because it cannot be read: { $error }.
save_is_newer = { $file } is left untouched, because it is from a newer Boxshift (format { $format }).
save_is_unmovable = { $file } is left untouched, because it is damaged and cannot be moved: { $error }.
save_was_kept_aside = { $file } was kept aside as { $aside }, because it is damaged: { $damage }.
save_was_left_in_place = { $file } can't be used, because it is damaged: { $damage }.
spare_is_used = The last good one is used.
no_spare = No good one was found.
damaged_move = deal { $deal } has an illegal move: { $error }
damaged_value = its { $key } is not one that the game can have saved
damaged_line = a deal's line does not clear it
damaged_position = its current place is outside its history

## Moves that are not allowed

not_a_box = a move on this strip is a box from 1 to { $boxes }
box_is_locked = that box is locked
not_a_cell = a move on a grid is a column letter and a row number, such as a1
cell_is_outside = that cell is outside the board
cell_is_empty = that cell is empty
group_is_too_small = a group needs { $needs } squares, and this has { $has }

## Boards that cannot be read

line_and_column = line { $line }, column { $column }
read_at = { $place }: { $error }
read_too_long = the input is over 64 KiB, too long to be a board
read_empty = the input is empty: it has no cells
read_other_puzzle = the board is one of the other puzzle
read_unknown_prefix = '{ $prefix }:' is no kind of board; use strip:, grid: or classic:
read_second_board = a second board starts here; give one at a time
read_not_a_cell = '{ $found }' is not a cell; write the colors all as digits or all as letters
read_error_value = '{ $found }' is a spreadsheet's error value, not a color
read_color_out_of_range = color { $found } is out of range; this board takes 0 to { $highest }
read_too_many_letters = there are { $found } different letters, more than this board can have colors
read_run_together = '{ $found }' is not one cell; a color is one digit, and a row has separators between all its cells or none
read_strip_length = a strip is one row of 7 boxes or two of 14, but this row has { $found }
read_strip_rows = a strip has at most two rows, but a third starts here
read_empty_box = a strip has no empty boxes
read_twist_on_grid = only a strip can have twists
read_ragged = ragged rows: row { $row } is { $found } long, but row 1 is { $expected }
read_size = the board is { $width }x{ $height }; it must be 1 to { $widest } wide and 1 to { $highest } high
read_wrong_size_line = this line gives a size, but the rows below it are { $width }x{ $height }
read_above_hole = the square at { $cell } is above a hole
read_empty_column = column { $column } of the board is empty, but has squares to its right
read_json = the JSON is broken or cut off here
read_json_shape = JSON must be a list of rows, or an object with "board"
read_seed_form = a Same Game ID with '#' holds only a random seed; give the form with ':' (Game > Specific in Puzzles)
read_cell_count = this Same Game ID needs { $expected } numbers, but has { $found }
read_id_colors = this Same Game ID has { $found } colors, and Boxshift takes at most 6
read_no_same_game = this link or saved game holds no Same Game board
twist_is_unknown = the twist '{ $name }' is not known; the twists are ring, colors, locked, reach and goal
twist_is_repeated = the twist '{ $name }' is given twice
twist_takes_no_value = the twist '{ $name }' takes no value
twist_takes_colors = the twist '{ $name }' takes 2, 3 or 4, as in +colors=4
twist_takes_boxes = the twist '{ $name }' takes box numbers from 1 to { $boxes }, as in +locked=2,5
twist_takes_letters = the twist '{ $name }' takes seven of the letters b, l, r, s and f, as in +reach=bblrsfb
twist_needs_one_row = the twist '{ $name }' fits only a strip of one row
twist_takes_a_pattern = the twist '{ $name }' takes a color from 0 to { $highest } for each of the { $boxes } boxes, in the strip's rows

## Notes on how a board was read

note = Note: { $note }
note_groups_of_three = read with groups of 3; for pairs, put classic: before it or use --group 2
note_zero_is_a_color = 0 was read as a color; if it is empty, write . or use --empty 0
note_maybe_heading = line { $line } was read as squares; if it is a heading, put # before it
note_maybe_size_line = line { $line } was read as squares; if it is the board's size, put # before it
note_maybe_row_numbers = the first column was read as squares; if it numbers the rows, remove it
note_maybe_two_boards = read as one board; if a second starts at line { $line }, give each by itself
note_option_not_used = the board's own prefix settles how it is read, not --group or --empty
note_other_scoring = a group of n scores (n-2)^2 here, not (n-1)^2 as the ID's s1 asks
note_moves_left_out = this is the saved game's board as it was dealt, without its moves
