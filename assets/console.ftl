# What only the console and the subcommands say. It stays in English, because programs read it.
# The text of --help is in src/cli/arguments.rs, where clap needs it.

## The start of the game

identification =
    Boxshift { $version }
    { $description }
    Authors: { $authors }
    SDL { $sdl }, SDL_ttf { $sdl_ttf }
    { "" }
working_heading = Working:
not_working_heading = Not working:
nothing = nothing
# All that works whenever there is a window, a feature a line.
features =
    Strip: seven boxes; a click shifts a box and its neighbors; the Win screen
    Grid: removing groups, falling squares, closing columns
    growth: the next larger board comes by itself
    Reset and Exit buttons
    Journey: eighty levels with twists
    Wide and Custom boards
    Tide: waves that fill a board until it overflows
    Daily boards, with their calendar and streak
    hints, previews and Review
    undo, redo and records
    copying, pasting and dropping boards
    exporting and importing the save
feature_without_window = { $feature } (there is no window)
video_found = { $driver }, { $renderer } renderer
no_display = no display was found; start the game in a graphical session
no_display_because = no display was found ({ $cause })
sound_is_off = turned off, so no device was opened
gamepads_found = { $count ->
    [0] ready, none plugged in
   *[other] { $count } plugged in
    }
setting_is_not_text = the environment variable { $name } is not UTF-8
save_was_not_read = the save could not be read

## While it runs

now_working = Working: { $part }
not_working = Not working: { $what }: { $cause }
frame_time = frame { $microseconds } us
x_server_refused = The X server refused request { $request } with error { $error }
search_panicked = a search ended in a panic
saver_panicked = writing the save ended in a panic
last_save_failed = the game was not saved at the exit: { $cause }

## Answers

solving = Solving
dealing_progress = Dealing
verdict_solvable = solvable: these moves win
verdict_unsolvable_strip = unsolvable: no clicks win it
verdict_unsolvable_grid = unsolvable: no line clears it; this is the best seen
verdict_unknown = unknown: this is the best line seen, and it does not clear it
moves_line = moves ({ $count }): { $moves }
score_line = score: { $score }
status_line = status: { $status }
console_note = boxshift: note: { $note }

## Failures

failure = boxshift: { $cause }
about = { $subject }: { $cause }
standard_input = standard input
no_such_file = there is no such file, and it is not a board
bad_board = bad board: { $error }
list_is_too_long = the list is over { $mebibytes } MiB; give it in parts
both_from_standard_input = the board and the moves can't both come from standard input
illegal_move = move { $number }, "{ $name }", is illegal: { $error }
moves_are_no_json = JSON must be one object with a list "moves", as solve --json prints it
moves_end_in_half_a_pair = the moves are x y pairs, but the last x has no y
move_is_far_outside = move { $number } is outside the board
option_is_for_grids = { $option } is for grids, as in deal grid
option_is_for_the_journey = { $option } is for deal journey and deal wide
no_such_wide_level = deal wide takes --level N, from 1 to { $levels }
option_is_for_the_daily = { $option } is for deal daily
option_is_not_for_the_daily = { $option } is not for deal daily: a date has the same four boards for everyone
journey_needs_a_level = deal journey needs --level N, from 1 to { $levels }
no_fair_deal_on_command_line = a board of this shape and these colors can hardly ever be cleared, and none was found; try fewer colors or --group 2, or deal it unchecked with --unfiltered
output_failed = cannot write the output: { $error }
no_randomness = the system gave no random seed ({ $error }); pass one with --seed
