# All that the window says, in English. src/text/messages.rs lists the same messages with their blanks.
# The window sets text in capitals, and wraps it where there is room for several lines.
# docs/translating.md says how to bring it into another language.

## The language itself

# What it calls itself, on one line.
language_name = English
# The day with which a week starts: 1 is Monday, and 7 is Sunday.
first_weekday = 7

## The window's title. Dashes join these phrases.

game_name = Boxshift
win_screen = Win
title_moves = { $moves ->
    [one] { $moves } move, par { $par }
   *[other] { $moves } moves, par { $par }
    }
title_unsolvable = { $moves ->
    [one] { $moves } move, unsolvable
   *[other] { $moves } moves, unsolvable
    }
title_cleared = { $shape } cleared
title_score = score { $score }
title_run = run total { $total }
title_dealing = dealing
title_hinted = with hints
title_stuck = no moves left
title_wave = wave { $waves }
title_overflowed = game over

## Buttons

# Takes back a move.
undo = Undo
redo = Redo
# Starts the same board again.
retry = Retry
# Deals a new grid. It and Exit are always in view, and take their room from the messages.
reset = Reset
# Goes on to the next board.
next = Next
start = Start
new_run = New run
hint = Hint
# The page that goes through the moves of a board, and the button that opens it.
review = Review
menu = Menu
back = Back
# Leaves the menu, back to the board.
resume = Resume
# The page of further actions.
more = More
options = Options
# The page of the player's best results.
records = Records
help = Help
full_screen = Full screen
copy = Copy
paste = Paste
share = Share
exit = Exit
ok = OK
# Deals a new strip.
new_strip = New
name_and_key = { $name } ({ $key })
# These two say how the sound is now.
sound_on = Sound on
sound_off = Sound off
about_redo = Do again what was undone
about_review = See which move lost a grid, or a shorter way to win a strip
about_switch = Play the other puzzle. This one waits as it is
about_copy = Copy this board as a line of text
about_copy_link = Copy a link to this board
about_paste = Play a board from the clipboard, or drop a file on the window
about_sound = Turn the sound on or off
about_full_screen = Fit the game to the whole screen, or go back to the window
# On the card of a mode that has not been played. It has room for 5 characters.
badge_new = New
card_line = { $mode }: { $progress }
# On the cards of Strip and Tide. Over 8 characters, only the number is shown.
badge_wins = { $wins } won
badge_best = Best { $waves }
part_of = { $part }/{ $whole }

## Why a button does nothing now

nothing_to_undo = Nothing to undo
nothing_to_redo = Nothing to redo
no_move_yet = No move has been played yet
not_finished = This board is not finished
level_not_reached = Reach this level first
day_not_reached = That day has not come yet
is_already_won = This board is already won
no_result_yet = Finish a daily board first
# A win over par took more clicks than the fewest.
review_needs_a_longer_win = Review is for a strip won over par
tide_has_no_review = Tide has no Review

## Questions before what has a cost

ask_to_review = Review before the board has ended?
review_costs_a_run = That counts as a hint: this board earns one star at most, and this run sets no record.
review_costs_stars = That counts as a hint: this board earns one star at most, and sets no record.
ask_to_undo_a_wave = Go back to before a wave?
undo_costs_a_game = You have seen what comes after it, so this game will set no record.
undo_costs_playing_on = Your result stands, but playing on will set no record.
review_anyway = Review anyway
undo_anyway = Undo anyway
retry_anyway = Retry anyway

## Keys, and what the help calls their actions

enter_key = Enter
escape_key = Esc
tab_key = Tab
space_key = Space
arrow_keys = Arrows
# The four keys at the places of W, A, S and D. The first can be a comma.
arrows_or_letters = Arrows or { $keys }
pad_and_stick = D-pad, stick
with_control = Ctrl+{ $key }
with_command = Cmd+{ $key }
with_control_and_command = Ctrl+Cmd+{ $key }
# Moves the cursor.
move_action = Move
# Makes the move at the cursor.
play_action = Play
preview_action = Preview
hold_shift = Hold Shift
hold_a_trigger = Hold LT, RT
box_action = Click a box
reset_action = New deal
# Goes to the other puzzle.
switch_action = Strip or Grid
# Closes a page, or else takes back a move.
back_action = Close, undo
copy_action = Copy board
paste_action = Paste board
menu_by_mouse = Right click: menu
menu_by_touch = Long press: menu
menu_by_key = { $key }: menu

## The Strip screen

strip_status = Moves { $moves }  Par { $par }
strip_goal = Make all boxes one color
strip_pattern_goal = Give each box the color on its card
times_clicked = ×{ $clicks }
# It stands before the number of moves made.
moves = Moves
# As in golf: the fewest clicks that solve a strip, or the score of a good clear of a grid.
par = Par
# The count is of the clicks that are still needed.
strip_hint = { $clicks ->
    [1] Click the marked box, and you win
   *[other] Click the marked box: { $clicks } to go
    }
hint_is_on_key = Stuck? Press { $key } for a hint
hint_is_in_the_menu = Stuck? The menu has a hint
strip_is_unsolvable = No clicks can solve this strip
strip_is_spoiled = { $undos ->
    [one] Spoiled! It can't be won now. Undo { $undos } move
   *[other] Spoiled! It can't be won now. Undo { $undos } moves
    }
strip_is_stuck = { $undos ->
    [one] No box can be clicked. Undo { $undos } move
   *[other] No box can be clicked. Undo { $undos } moves
    }
# A button that takes back so many moves. It has room for two lines of 7 characters.
undo_moves = Undo { $undos }

## The reason for a hint on a strip. Each has room for 73 characters.

because_all_else_spoils = Any other click would spoil the strip
because_only_it_changes = Only this click can change box { $at }
because_only_it_matches = Only this click can make boxes { $left } and { $right } match
because_it_wakes = It wakes box { $at }, which you need to click
because_it_would_sleep = Click it now: a click on box { $at } would put it to sleep
because_it_loads = It gives a painter the { $color ->
    [red] red
    [purple] purple
    [blue] blue
   *[yellow] yellow
    } that it needs
because_it_sweeps = It shifts the leftmost box that is not { $color ->
    [red] red
    [purple] purple
    [blue] blue
   *[yellow] yellow
    }, and none left of that
# A box that has the color of its card shows a check mark.
because_it_sweeps_to_the_goal = It shifts the leftmost box with no check mark, and none left of that
because_it_aims_for = Aim for { $color ->
    [red] red
    [purple] purple
    [blue] blue
   *[yellow] yellow
    }: no color wins in fewer clicks

## The twists

ring = Ring
locks = Locks
# The twist in which a box shifts only those that it points at.
hands = Hands
goals = Goals
two_rows = Two rows
sleepers = Sleepers
painters = Painters
jugglers = Jugglers
about_ring = Ring: the two ends hold one rope, and are neighbors
about_lock = Lock: only its neighbors can shift that box
about_reach = Hands point at what a click shifts. A sign points two boxes away
about_goal = Goal: each box must get the color on its card
about_two_colors = Two colors: a second shift takes back the first
about_four_colors = Four colors: blue turns yellow, and yellow turns red
about_two_rows = Two rows: a click also shifts the box above or below
about_sleepers = Each { $color ->
    [red] red
    [purple] purple
    [blue] blue
   *[yellow] yellow
    } box sleeps. It can't be clicked until its color changes
about_painters = A painter keeps its color, and gives it to its neighbors
about_jugglers = A juggler keeps its color, and its two neighbors trade theirs

## The Grid screen

grid_goal = Remove groups of { $least } or more until no square is left
level = Level { $level }
points = +{ $points }
# The squares that are still on the board.
squares_left = { $squares } left
# The total score of the run.
run_total = Run { $total }
# The goals for one, two and three stars stand side by side: to leave at most so many squares, to clear the
# board, and to reach par.
mark_near_miss = Leave { $squares }
mark_near_miss_in_short = ≤{ $squares }
squares_in_all = ={ $squares }
mark_clear = Clear
mark_hinted = Hint used
grid_par = Par { $par }
no_par = No par
searching = Looking for a hint...
search_failed = The search for a hint failed
hint_clears = This move leads to a clear
# A hint has a line more when it costs a record. Those in short are for a bar that gives them one line.
hint_lost =
    Can't be cleared now
    { $undos ->
        [one] { $undos } undo to a clear
       *[other] { $undos } undos to a clear
    }
hint_lost_for_good =
    Can't be cleared now
    No known way back
hint_unknown =
    No clear found
    This move seems best
hint_lost_in_short = Can't be cleared: undo { $undos }
hint_lost_for_good_in_short = Can't be cleared any more
hint_unknown_in_short = No clear found. Best seen
hint_wave_fits = Best move for this wave
hint_wave_overflows = No moves make room in time
preview_of_a_move = After this move
preview_of_a_clear = This move clears it
preview_of_no_moves = This move leaves no group
preview_of_a_wave = After this move and the wave
preview_of_an_overflow = After this move the wave does not fit
preview_by_long_press = Hold a group down to see the board without it
preview_by_shift = Hold Shift to see the board after a move
preview_by_trigger = Hold a trigger to see the board after a move
run_sets_no_record = No record for this run
no_moves_left = No moves left
# In its place if a loaded board had no move from the start.
already_stuck = Already stuck
# It counts squares, not moves.
lost_figures = { $squares } left - score { $score }
played_with_hints = Played with hints
ask_for_review = Review moves
# It counts the seconds down.
next_board_in = { $shape } comes in { $seconds }
results_in = Results in { $seconds }
dealing = Dealing { $shape }...
strip_dealt_plain = These twists allow no deal, so here is a plain strip
grid_dealt_unchecked = No fair board of this kind was found, so this one may have no clear
board_copied = Board copied
deal_copied = Board copied, as dealt
link_copied = Link copied
deal_link_copied = Link copied, as dealt
board_is_as_left = You have begun this board, so here is your game
# The name of the mode for a board that was pasted or dropped.
loaded = Loaded board

## The Win screen

# It has room for 10 characters.
you_win = You win!
# In its place after a win with hints.
solved = Solved
was_already_won = This board was already won
strip_figures = { $moves ->
    [one] { $moves } move - par { $par }
   *[other] { $moves } moves - par { $par }
    }
cleared_figures = Score { $score } - par { $par }
cleared_figures_without_par = Score { $score }
no_record_with_hints = With hints: no record
seeded_is_not_kept = From a seed: stars are not kept
loaded_is_not_kept = Loaded board: stars are not kept
practice_is_not_kept = Practice: stars are not kept
custom_is_not_kept = Custom board: stars are not kept
hinted_is_not_kept = With hints. Stars are not kept
# The streak is the number of strips in a row that were solved at par.
new_best_streak = New best streak at par: { $streak }
new_best_score = New best score!
new_best_run = New best run!

## Review

# A button that goes back to before this move.
play_from = Play from { $number }
# These three explain the marks on the timeline of the moves.
can_clear = Can clear
unknown = Unknown
lost = Lost
review_had_no_clear = This board had no clear
review_no_move_lost_it = No move of yours lost it
review_lost_at = Move { $lost } lost the board
review_clear_before = A better move has a green outline
review_lost_by = Lost by move { $lost } at the latest
review_lost_between = Lost between moves { $doubt } and { $lost }
review_still_clear = A clear is still there
review_not_lost = No move has lost it
review_knows_no_clear = No clear is known
review_clear_until = A clear is known before move { $doubt }
review_is_searching = Still searching...
review_is_done = The search can't tell more
review_is_cleared = You cleared this board
review_a_clear = A clear from move { $number }
review_par_line = The clear that sets par
review_move_of = Move { $number } of { $moves }
# The tabs for the player's own moves, and for moves that clear the board. The third tab is par.
your_line = Yours
clear_line = Clear
next_move = Next move
playing_on_is_a_hint = You have had help, so playing on counts as a hint
playing_on_costs_the_run = Playing on counts as a hint, and the run sets no record
# These two head the rows of clicks in the Review of a strip.
your_clicks = Yours: { $clicks }
shortest_clicks = Shortest: { $clicks }
first_detour = Your first detour was move { $number }
clicks_cancelled = { $clicks } clicks on box { $at } undid each other
# The player made all boxes one color, but another color needed fewer clicks.
color_was_nearer = You went for { $chosen ->
    [red] red
    [purple] purple
    [blue] blue
   *[yellow] yellow
    }, but { $nearest ->
    [red] red
    [purple] purple
    [blue] blue
   *[yellow] yellow
    } was nearer
about_comparison = Numbers are boxes. Detours are underlined
retry_counts_as_a_hint = You have seen a solution, so a Retry now counts as a hint

## Options

sound = Sound
on = On
off = Off
about_sound_on = Each place has its tune, and the effects play along
about_sound_off = Silence
effects = Effects
music = Music
about_effects = { $steps ->
    [0] No effects
   *[other] Effects at { $steps } of { $most }
    }
about_music = { $steps ->
    [0] No music
   *[other] Music at { $steps } of { $most }
    }
# Whether anything is animated. Its two values have room for 7 characters each.
motion = Motion
full_motion = Full
less_motion = Less
about_full_motion = Boxes watch and turn. Squares burst, fall and shake
about_less_motion = Nothing is animated
palette = Colors
# The name of the usual palette.
arcade = Arcade
high_contrast = High contrast
about_arcade = Each color has its own shape and lightness
about_high_contrast = Stronger colors, black and white shapes, and dark scenery
# A deal is a board as it is drawn at random.
deals_of_new_runs = Deals of new runs
normal = Normal
expert = Expert
unfiltered = Unfiltered
about_normal = Boards that you can clear by thinking one move ahead
about_expert = Every board can be cleared, but most take a deep plan
about_unfiltered = Pure chance: a board may have no clear, and has no par
all_is_saved = Every change is saved at once
language = Language
about_language = Choose the language of the game
system_language = As the system: { $name }

## Records

overview = Overview
# These stand before numbers. Solved and At par count strips.
solved_count = Solved
at_par = At par
streak = Streak
best_streak = Best streak
stars = Stars
stars_of = ★{ $stars }/{ $most_stars }
# It heads the best scores.
best = Best
# It heads the numbers of boards cleared.
clears = Clears
best_runs = Best runs
no_runs_yet = Finish a run without hints
cleared_count = { $cleared } cleared

## The save

# The page of Export, Import and Clear records, and the button that opens it.
your_save = Your save
about_your_save = Export or import your games, or clear the records
export = Export
about_export = Put all your games and records in a file, for another device or a browser
import = Import
about_import = Add the games and records of an exported file to those here
drop_to_import = Drop an exported file on this window to import it
imported = Imported. Its games and records are added to yours
nothing_to_import = You already have all that is in this save
clear_records = Clear records
about_clear_records = Start the stars, best scores and streaks anew
ask_to_clear_records = Clear all records?
clearing_costs_the_records = Every star, best score and streak is gone for good. Games in progress and open levels stay.
records_cleared = The records are cleared

## Help. A sentence under a picture has room for three lines of 23 characters, or four if it must.

rules_tab = Rules
twists_tab = Twists
mode_tab = This mode
keys_tab = Keys
gamepad_tab = Gamepad
help_click = A click shifts a box and its neighbors to their next color
help_order = The colors always come in this order, round and round
help_goal = Make all boxes one color, whichever you like
help_pattern = Make the boxes show this pattern
strip_par = Par { $par }
help_strip_par = Par is the fewest clicks that solve this strip
help_hints = A win with hints earns one star, and sets no record
help_stars = Each board can earn up to three stars
help_any_win = Any win
help_near_par = Up to 3 over par
help_at_par = At par
help_groups = Remove { $least } or more joined squares. The squares above them fall
help_columns = Where a column is empty, those to its right slide left
help_clear = Leave no square to win. Never leave a color too few for a group
help_score = Large groups score far more. A clear adds 1000
help_grid_par = Par is the score of a good clear that the dealer has found
help_near_miss = { $squares } or fewer left
help_a_clear = A clear
help_a_clear_at_par = A clear at par
waves_tab = Waves
help_room = Remove groups of 3 or more. Empty a column to make room
help_waves = A wave comes with every third move, and when no group is left
help_overflow = The game ends when a wave does not fit. There is no clock
help_weather = The waves grow harder: each weather brings smaller groups
help_fourth_color = Late in the game comes a fourth color

## The mode Strip

# The name of a mode has room for 8 characters.
strip = Strip
about_strip = One random strip after another. Solve them at par to build a streak. To learn how, try the Journey.
strip_progress = { $solves ->
    [0] Make seven boxes one color
   *[other] { $solves } solved, and a streak of { $streak } at par
    }

## The modes Grid and Wide

grid = Grid
about_grid = A run of eleven boards, from 5x5 to 25x25. When no group is left, the next one comes. From 13x13 up, scroll the lens by wheel, drag or cursor, or point at the small board. If you lose, Review shows where.
grid_is_new = Clear boards that grow and grow
wide = Wide
about_wide = A run of six boards of three colors, from 21x3 to 56x8. When no group is left, the next one comes. Empty a column, and all to its right slide shut. If you lose, Review shows where.
wide_is_new = Clear boards as wide as the window
# The mode and the number of its level.
wide_level = Wide { $level }
title_wide = Wide { $size }
run_progress = { $stars ->
    [one] { $shape } in play, and { $stars } star so far
   *[other] { $shape } in play, and { $stars } stars so far
    }
new_run_of = A new { $mode } run
about_a_whole_run = Start a new run. Undo brings back the one in progress
about_a_later_start = Start at any size you have reached, outside the best runs
run_over = Run over
run_done_with_hints = Run done
run_done = Run done!
run_all_cleared = All cleared!
run_figures = Total { $total } - { $cleared } of { $boards } cleared - { $stars ->
    [one] { $stars } star
   *[other] { $stars } stars
    }
run_is_outside_the_records = Only a whole run of fresh deals enters the best runs

## The mode Tide

tide = Tide
about_tide = One board that keeps filling from the right. Survive as many waves as you can. There is no clock, so take your time. The records keep your five best games, but none with a hint or with a wave undone.
tide_is_new = Hold back the waves for as long as you can
tide_in_play = Wave { $waves } is in play
tide_to_beat = { $waves ->
    [one] Your best is { $waves } wave
   *[other] Your best is { $waves } waves
    }
# A game in the records.
waves = { $waves ->
    [one] { $waves } wave
   *[other] { $waves } waves
    }
score = Score { $score }
# The most waves that the player has survived. It stands over the board, and has room for 10 characters.
best_waves = Best { $waves }
no_game_yet = No game yet
new_game = New game
new_best_tide = New best!
first_tide = Your first record
among_the_best = Number { $place } of your best games
seeded_sets_no_record = From a seed: no record
helped_sets_no_record = Hint or wave undone: no record
game_sets_no_record = No record for this game
no_record = No record
wave = Wave { $waves }
# It takes the place of best_waves, and has room for 10 characters.
ahead_of_the_best = New best!
# The moves until the next wave. It has room for 10 characters.
wave_in = Wave in { $moves }
# Over the columns that the next wave needs. It has room for 9 characters.
keep_free = Keep free
# The wave with which a weather starts.
weather_at = { $weather } at { $wave }
# The weathers, from the mildest on.
ripples = Ripples
swell = Swell
surf = Surf
storm = Storm
flood = Flood
tide_goal = Remove groups of 3 or more. Every third move brings a wave
tide_advice = Only an emptied column makes room, so go for the bottom row
tide_comes_early = When no group is left, the wave comes at once
too_full = No room! Empty { $columns ->
    [one] { $columns } column
   *[other] { $columns } columns
    } { $moves ->
    [1] with this move
   *[other] in { $moves } moves
    }
# The next message stands under it, in large type.
overflowed = The tide is in. You held back
waves_held_back = { $waves ->
    [one] { $waves } wave
   *[other] { $waves } waves
    }
best_so_far = { $waves ->
    [one] best { $waves } wave
   *[other] best { $waves } waves
    }
old_best = old best { $waves }

## The mode Daily

daily = Daily
about_daily = Three strips and a grid a day, the same for everyone. Your first finish of each counts. Finish all four to keep your streak.
title_daily = Daily { $date }
# Which of the day's boards this is.
daily_place = Daily { $level }/{ $boards }
daily_strip = Strip { $level }
practice = Practice
daily_is_new = Four new boards today
daily_is_begun = { $finished } of { $boards } boards done
daily_is_done = Done ★{ $stars }
days_of_streak = { $days ->
    [one] Streak: { $days } day
   *[other] Streak: { $days } days
    }
day_can_be_saved = { $finished } of { $boards }. Finish it today for the streak
yesterday_can_be_saved = Yesterday still counts
daily_done = Daily done
day_not_played = { $date } - not played
day_boards = { $date } - { $finished } of { $boards } boards
day_stars = { $date } - { $stars } of { $most_stars } stars
come_back_tomorrow = { $days ->
    [one] Streak: { $days } day. Come back tomorrow!
   *[other] Streak: { $days } days. Come back tomorrow!
    }
today_is_waiting = { $days ->
    [one] Streak: { $days } day. Today's boards are waiting!
   *[other] Streak: { $days } days. Today's boards are waiting!
    }
not_in_the_streak = Only a day that is played on its date adds to the streak
share_day = Boxshift Daily { $date }: { $stars } of { $most_stars } stars
share_board = { $board }: { $result }
not_played = not played
result_copied = Result copied. Paste it anywhere
calendar = Calendar
# It stands under the number.
days_in_a_row = { $days ->
    [one] Day in a row
   *[other] Days in a row
    }
days_played = Days played
# It stands before the number of days.
longest_streak = Best
# It stands before the number of days whose four boards were finished.
played = Played
earlier = Earlier
later = Later
# A month has room for 4 characters, and a weekday for 3.
month = { $number ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
    }
weekday = { $number ->
    [1] Mon
    [2] Tue
    [3] Wed
    [4] Thu
    [5] Fri
    [6] Sat
   *[7] Sun
    }

## The mode Custom

custom = Custom
about_custom = One board of your own width, height, colors and least group. It sets no records. Reset deals another like it.
custom_is_new = Make your own board
title_custom = Custom { $size }
# The page on which a Custom board is chosen.
set_up = Set up
width = Width
height = Height
colors = Colors
# It stands before the choice of the smallest group that can be removed.
least_group = Groups
deals = Deals
or_more = { $squares } or more
preset_classic = Classic
preset_quick = Quick
preset_ribbon = Ribbon
preset_rainbow = Rainbow
preset_giant = Giant
looking_for_a_fair_deal = Looking for a fair board...
no_fair_deal = A board like this can hardly ever be cleared. Try fewer colors, groups of 2 or Unfiltered

## The mode Journey. The names of its worlds and levels, and their advice, are in assets/journey.txt.
## A translation has them at its end.

journey = Journey
about_journey = Eighty levels in eight worlds, each with something to discover. A win opens the next level, and the end of the first world opens all others. The map starts any level that is open.
title_journey = Journey { $level }
journey_progress = Level { $level }, { $name }  ★{ $stars }
map = Map
levels_won = Levels won
level_is_locked = Win the level before it to open this one
world_is_locked = Finish the first world to open this one
level_in_play = { $moves ->
    [0] { $name } - you are here
    [one] { $name } - you are here, { $moves } move in
   *[other] { $name } - you are here, { $moves } moves in
    }
board_is_an_old_one = This is the board that you began. New, in the menu, gives the level's own
level_can_be_replayed = Hints used. Try anew on the map
worlds_open = All worlds are open on the map!
world_done = { $world } complete!
numbered_world = { $number } { $world }
journey_figures = { $stars } of { $most_stars } stars
the_end = The end
play_on = Play on
journey_done = Journey complete!
journey_end_is_reached = The end of the road
levels_are_waiting = { $levels ->
    [one] Well played! { $levels } level still waits for you
   *[other] Well played! { $levels } levels still wait for you
    }
journey_is_perfect = Every level at par. The boxes take a bow!
journey_farewell = { $stars } of { $most_stars } stars. Thank you for playing!

## Parts of the machine. The messages from here on that start with a small letter go into a blank of another.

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
    { $key }, or Full screen in the menu, shows it all
sound_is_slow = the device has not answered yet
sound_was_lost = the device was lost; the game keeps trying it
gamepad_connected =
    Gamepad connected
    A plays, Start is the menu
gamepad_disconnected = Gamepad disconnected
cannot_copy = Can't copy: { $cause }
cannot_paste = Can't paste: { $cause }
cannot_load_file = Can't load the file: { $cause }
cannot_load_text = Can't load the text: { $cause }
cannot_switch_full_screen = Can't switch the full screen: { $cause }
cannot_export = Can't export: { $cause }
cannot_open_link = Can't open the link: { $cause }
clipboard_is_empty = the clipboard is empty, or holds no text that could be a board
not_a_plain_file = it is not a plain file
# Any other error is given in the system's own words.
system_error = { $kind ->
    [not_found] No such file or directory
    [denied] Permission denied
    [full] No space left on device
    [read_only] Read-only file system
   *[other] { $words }
    }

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
game_is_recovered = That game is taken from the last good save, and all else is whole.
game_is_lost = That game is lost, and all else is whole.
exported = Exported to { $file }
imported_in_part = Imported, but for what is damaged: { $damage }
import_is_newer = it is a save from a newer Boxshift (format { $format })
import_is_damaged = it is a damaged save: { $damage }
import_is_too_large = it is over { $mebibytes } MiB, too large to be a save
import_is_no_save = it is not a save that Boxshift has exported
damaged_game = in the { $mode } game, saved as "{ $name }", { $damage }
damaged_move = deal { $deal } has an illegal move: { $error }
damaged_value = the game cannot have saved this value of "{ $key }"
# The line is the saved solution.
damaged_line = a deal's line does not clear it
damaged_position = its current place is outside its history

## Moves that are not allowed

not_a_box = a move on this strip is a box from 1 to { $boxes }
box_is_locked = that box is locked
box_is_asleep = that box is asleep until a neighbor changes its color
not_a_cell = a move on a grid is a column letter and a row number, such as a1
cell_is_outside = that cell is outside the board
cell_is_empty = that cell is empty
board_has_overflowed = the board has overflowed, so the game is over
group_is_too_small = a group needs { $needs } squares, and this has { $has }

## Boards that cannot be read

line_and_column = line { $line }, column { $column }
read_at = { $place }: { $error }
read_too_long = the input is over 64 KiB, too long to be a board
read_empty = the input is empty: it has no cells
read_workbook = this is a workbook or another zip file, not text; save the sheet as CSV
read_other_puzzle = the board is one of the other puzzle
read_unknown_prefix = '{ $prefix }:' is no kind of board; use strip:, grid: or classic:
read_several_boards = a second board starts here, of { $count } in all; give one at a time, or have boxshift solve answer each
read_text_beside_row = '{ $found }' is a row with other text beside it; put # before that text, or before the line if it is no row
read_list_of_cells = the heading '{ $found }' suggests a list of cells; write each row of the board on a line, without that heading
read_not_a_cell = '{ $found }' is not a cell; write each color as one digit or each as one letter, and . for an empty cell
read_word = '{ $found }' is taken for a word; if its letters are colors, put strip: or grid: before it
read_error_value = '{ $found }' is a spreadsheet's error value, not a color
read_color_out_of_range = color { $found } is out of range; this board takes 0 to { $highest }
read_too_many_letters = there are { $found } different letters, more than this board can have colors; if a line is a title, put # before it
read_strip_length = a strip is one row of 7 boxes or two of 14, but this row has { $found }
read_strip_rows = a strip has at most two rows, but a third starts here
read_empty_box = a strip has no empty boxes
read_twist_on_grid = only a strip can have twists
read_ragged = ragged rows: row { $row } is { $found } long, but row 1 is { $expected }
read_size = the board is { $width }x{ $height }; it must be 1 to { $widest } wide and 1 to { $highest } high
read_wrong_size = a size is given here, but the rows are { $width }x{ $height }
read_above_hole = the square at { $cell } is above a hole
read_empty_column = column { $column } of the board is empty, but has squares to its right
read_json = the JSON or the list is broken or cut off here
read_json_shape = JSON must be a list of rows, or an object with "board"
read_seed_form = a Same Game ID with '#' holds only a random seed; give the form with ':' (Game > Specific in Puzzles)
read_cell_count = the board's size is given as { $width }x{ $height }, but it has { $found ->
    [one] { $found } cell
   *[other] { $found } cells
    }
read_id_colors = this Same Game ID has { $found } colors, and Boxshift takes at most 6
read_no_same_game = this link or saved game holds no Same Game board
twist_is_unknown = the twist '{ $name }' is not known; the twists are ring, colors, locked, reach, goal and sleep
twist_is_repeated = the twist '{ $name }' is given twice
twist_takes_no_value = the twist '{ $name }' takes no value
twist_takes_colors = the twist '{ $name }' takes 2, 3 or 4, as in +colors=4
twist_takes_boxes = the twist '{ $name }' takes box numbers from 1 to { $boxes }, as in +locked=2,5
twist_takes_letters = the twist '{ $name }' takes seven of the letters b, l, r, s, f, p and x, as in +reach=bblrsfb
twist_needs_one_row = the twist '{ $name }' fits only a strip of one row
twist_takes_a_pattern = the twist '{ $name }' takes a color from 0 to { $highest } for each of the { $boxes } boxes, in the strip's rows
twist_takes_a_color = the twist '{ $name }' takes one color from 0 to { $highest }, as in +sleep=1
juggler_needs_two = box { $at } is a juggler, x, which needs two neighbors; move it from the end, or add +ring

## Notes on how a board was read

note = Note: { $note }
more_notes = There are { $count } more notes. boxshift replay prints them all.
note_line_left_out = line { $line } was left out: '{ $quote }'
note_row_labels_left_out = the first column was left out as the rows' names, from '{ $quote }' on line { $line }
note_groups_of_three = read with groups of 3; for pairs, put classic: before it or use --group 2
note_zero_is_a_color = 0 was read as a color; if it is empty, write . or use --empty 0
note_maybe_heading = line { $line } was read as squares; if it is a title, a heading or the board's size, remove it
note_maybe_row_numbers = the first column was read as squares; if it numbers the rows, remove it
note_maybe_two_boards = read as one board; if a second starts at line { $line }, give each by itself
note_one_row = the list was read as one row; if it holds several, give "width" beside "board"
note_option_not_used = the board's own prefix settles how it is read, not --group or --empty
note_other_scoring = a group of n scores (n-2)^2 here, not (n-1)^2 as the ID's s1 asks
note_moves_left_out = this is the saved game's board as it was dealt, without its moves

## In a browser

seed_is_no_number = its seed must be a whole number, as in ?seed=7
browser_refuses = the browser does not allow it
storage_is_blocked = the browser blocks this site's storage. To keep your games, use Export, under More and Your save
storage_is_full = the browser's storage for this site is full. To keep your games, use Export, under More and Your save
new_release_is_ready = A new version is ready. Reload the page to get it
# These three stand on the page around the game, in ordinary type.
how_to_play = Strip: a click shifts a box and its neighbors. Make them all one color. Grid: remove groups of three or more squares until none is left.
turn_sideways = Turn your phone sideways for a larger picture.
licenses = Licenses
