//! The messages of `assets/text/en.ftl`, with their blanks.

use jiff::civil::Date;

use super::{FileError, Part, Text};
use crate::rules::{BoxIndex, Cell, Color, Score, Shape};

messages! {
    // The language itself
    first_weekday,

    // The window's title
    game_name, win_screen, title_moves(moves: u32, par: u32), title_unsolvable(moves: u32),
    title_cleared(shape: Shape), title_score(score: Score), title_run(total: Score), title_dealing,
    title_hinted, title_stuck, title_wave(waves: u32), title_overflowed,

    // Buttons
    undo, redo, retry, reset, next, start, new_run, hint, review, menu, back, resume, more, options, records,
    help, full_screen, copy, paste, share, exit, ok, new_strip, name_and_key(name: Text, key: Text), sound_on,
    sound_off, about_redo, about_review, about_switch, about_copy, about_copy_link, about_paste, about_sound,
    about_full_screen, badge_new, card_line(mode: Text, progress: Text), badge_wins(wins: u32),
    badge_best(waves: u32), part_of(part: usize, whole: usize),

    // Why a button does nothing now
    nothing_to_undo, nothing_to_redo, no_move_yet, not_finished, level_not_reached, day_not_reached,
    is_already_won, no_result_yet, review_needs_a_longer_win, tide_has_no_review,

    // Questions before what has a cost
    ask_to_review, review_costs_a_run, review_costs_stars, ask_to_undo_a_wave, undo_costs_a_game,
    undo_costs_playing_on, review_anyway, undo_anyway, retry_anyway,

    // Keys, and what the help calls their actions
    enter_key, escape_key, tab_key, space_key, arrow_keys, arrows_or_letters(keys: Text), pad_and_stick,
    with_control(key: Text), with_command(key: Text), with_control_and_command(key: Text), move_action,
    play_action, preview_action, hold_shift, hold_a_trigger, box_action, reset_action, switch_action,
    back_action, copy_action, paste_action, menu_by_mouse, menu_by_touch, menu_by_key(key: Text),

    // The Strip screen
    strip_status(moves: u32, par: u32), strip_goal, strip_pattern_goal, times_clicked(clicks: usize), moves,
    par, strip_hint(clicks: usize), hint_is_on_key(key: Text), hint_is_in_the_menu, strip_is_unsolvable,
    strip_is_spoiled(undos: usize), strip_is_stuck(undos: usize), undo_moves(undos: usize),

    // The reason for a hint on a strip
    because_all_else_spoils, because_only_it_changes(at: BoxIndex),
    because_only_it_matches(left: BoxIndex, right: BoxIndex), because_it_wakes(at: BoxIndex),
    because_it_would_sleep(at: BoxIndex), because_it_loads(color: Color), because_it_sweeps(color: Color),
    because_it_sweeps_to_the_goal, because_it_aims_for(color: Color),

    // The twists
    ring, locks, hands, goals, two_rows, sleepers, painters, jugglers, about_ring, about_lock, about_reach,
    about_goal, about_two_colors, about_four_colors, about_two_rows, about_sleepers(color: Color),
    about_painters, about_jugglers,

    // The Grid screen
    grid_goal(least: usize), level(level: u8), points(points: Score), squares_left(squares: usize),
    run_total(total: Score), mark_near_miss(squares: usize), mark_near_miss_in_short(squares: usize),
    squares_in_all(squares: usize), mark_clear, mark_hinted, grid_par(par: Score), no_par, searching,
    search_failed, hint_clears, hint_lost(undos: usize), hint_lost_for_good, hint_unknown,
    hint_lost_in_short(undos: usize), hint_lost_for_good_in_short, hint_unknown_in_short, hint_wave_fits,
    hint_wave_overflows, preview_of_a_move, preview_of_a_clear, preview_of_no_moves, preview_of_a_wave,
    preview_of_an_overflow, preview_by_long_press, preview_by_shift, preview_by_trigger, run_sets_no_record,
    no_moves_left, already_stuck, lost_figures(squares: usize, score: Score), played_with_hints,
    ask_for_review, next_board_in(shape: Shape, seconds: u64), results_in(seconds: u64),
    dealing(shape: Shape), strip_dealt_plain, grid_dealt_unchecked, board_copied, deal_copied, link_copied,
    deal_link_copied, board_is_as_left, loaded,

    // The Win screen
    you_win, solved, was_already_won, strip_figures(moves: u32, par: u32),
    cleared_figures(score: Score, par: Score), cleared_figures_without_par(score: Score),
    no_record_with_hints, seeded_is_not_kept, loaded_is_not_kept, practice_is_not_kept, custom_is_not_kept,
    hinted_is_not_kept, new_best_streak(streak: u32), new_best_score, new_best_run,

    // Review
    play_from(number: usize), can_clear, unknown, lost, review_had_no_clear, review_no_move_lost_it,
    review_lost_at(lost: usize), review_clear_before, review_lost_by(lost: usize),
    review_lost_between(doubt: usize, lost: usize), review_still_clear, review_not_lost,
    review_knows_no_clear, review_clear_until(doubt: usize), review_is_searching, review_is_done,
    review_is_cleared, review_a_clear(number: usize), review_par_line,
    review_move_of(number: usize, moves: usize), your_line, clear_line, next_move, playing_on_is_a_hint,
    playing_on_costs_the_run, your_clicks(clicks: u32), shortest_clicks(clicks: usize),
    first_detour(number: usize), clicks_cancelled(clicks: usize, at: BoxIndex),
    color_was_nearer(chosen: Color, nearest: Color), about_comparison, retry_counts_as_a_hint,

    // Options
    sound, on, off, about_sound_on, about_sound_off, effects, music, about_effects(steps: u8, most: u8),
    about_music(steps: u8, most: u8), motion, full_motion, less_motion, about_full_motion, about_less_motion,
    palette, arcade, high_contrast, about_arcade, about_high_contrast, deals_of_new_runs, normal, expert,
    unfiltered, about_normal, about_expert, about_unfiltered, all_is_saved, language, about_language,
    system_language(name: Text),

    // Records
    overview, solved_count, at_par, streak, best_streak, stars, stars_of(stars: u32, most_stars: u32), best,
    clears, best_runs, no_runs_yet, cleared_count(cleared: u8),

    // The save
    your_save, about_your_save, export, about_export, import, about_import, drop_to_import, imported,
    nothing_to_import, clear_records, about_clear_records, ask_to_clear_records, clearing_costs_the_records,
    records_cleared,

    // Help
    rules_tab, twists_tab, mode_tab, keys_tab, gamepad_tab, help_click, help_order, help_goal, help_pattern,
    strip_par(par: u32), help_strip_par, help_hints, help_stars, help_any_win, help_near_par, help_at_par,
    help_groups(least: usize), help_columns, help_clear, help_score, help_grid_par,
    help_near_miss(squares: usize), help_a_clear, help_a_clear_at_par, waves_tab, help_room, help_waves,
    help_overflow, help_weather, help_fourth_color,

    // The mode Strip
    strip, about_strip, strip_progress(solves: u32, streak: u32),

    // The modes Grid and Wide
    grid, about_grid, grid_is_new, wide, about_wide, wide_is_new, wide_level(level: u8),
    title_wide(size: Text), run_progress(shape: Shape, stars: u32), new_run_of(mode: Text), about_a_whole_run,
    about_a_later_start, run_over, run_done_with_hints, run_done, run_all_cleared,
    run_figures(total: Score, cleared: u8, boards: u8, stars: u32), run_is_outside_the_records,

    // The mode Tide
    tide, about_tide, tide_is_new, tide_in_play(waves: u32), tide_to_beat(waves: u32), waves(waves: u32),
    score(score: Score), best_waves(waves: u32), no_game_yet, new_game, new_best_tide, first_tide,
    among_the_best(place: usize), seeded_sets_no_record, helped_sets_no_record, game_sets_no_record,
    no_record, wave(waves: u32), ahead_of_the_best, wave_in(moves: u8), keep_free,
    weather_at(weather: Text, wave: u32), ripples, swell, surf, storm, flood, tide_goal, tide_advice,
    tide_comes_early, too_full(columns: u8, moves: u8), overflowed, waves_held_back(waves: u32),
    best_so_far(waves: u32), old_best(waves: u32),

    // The mode Daily
    daily, about_daily, title_daily(date: Date), daily_place(level: u8, boards: usize),
    daily_strip(level: u8), practice, daily_is_new, daily_is_begun(finished: usize, boards: usize),
    daily_is_done(stars: u32), days_of_streak(days: usize), day_can_be_saved(finished: usize, boards: usize),
    yesterday_can_be_saved, daily_done, day_not_played(date: Date),
    day_boards(date: Date, finished: usize, boards: usize),
    day_stars(date: Date, stars: u32, most_stars: u32), come_back_tomorrow(days: usize),
    today_is_waiting(days: usize), not_in_the_streak, share_day(date: Date, stars: u32, most_stars: u32),
    share_board(board: Text, result: Text), not_played, result_copied, calendar, days_in_a_row(days: usize),
    days_played, longest_streak, played, earlier, later, month(number: u8), weekday(number: u8),

    // The mode Custom
    custom, about_custom, custom_is_new, title_custom(size: Text), set_up, width, height, colors, least_group,
    deals, or_more(squares: usize), preset_classic, preset_quick, preset_ribbon, preset_rainbow, preset_giant,
    looking_for_a_fair_deal, no_fair_deal,

    // The mode Journey
    journey, about_journey, title_journey(level: u8), journey_progress(level: u8, name: Text, stars: u32),
    map, levels_won, level_is_locked, world_is_locked, level_in_play(name: Text, moves: u32),
    board_is_an_old_one, level_can_be_replayed, worlds_open, world_done(world: Text),
    numbered_world(number: usize, world: Text), journey_figures(stars: u32, most_stars: u32), the_end,
    play_on, journey_done, journey_end_is_reached, levels_are_waiting(levels: usize), journey_is_perfect,
    journey_farewell(stars: u32, most_stars: u32),

    // Parts of the machine
    fault(part: Part, cause: Text), fault_in_short(part: Part), works_again(part: Part), not_saving,
    narrow_screen(key: Text), sound_is_slow, sound_was_lost, gamepad_connected, gamepad_disconnected,
    cannot_copy(cause: Text), cannot_paste(cause: Text), cannot_load_file(cause: Text),
    cannot_load_text(cause: Text), cannot_switch_full_screen(cause: Text), cannot_export(cause: Text),
    cannot_open_link(cause: Text), clipboard_is_empty, not_a_plain_file,
    system_error(kind: FileError, words: Text),

    // Saving
    another_copy_runs, no_home_folder, no_free_save(most: u8), save_was_taken, save_must_stay,
    write_failed(error: Text, path: Text), save_is_unreadable(file: Text, error: Text),
    save_is_newer(file: Text, format: u64), save_is_unmovable(file: Text, error: Text),
    save_was_kept_aside(file: Text, aside: Text, damage: Text),
    save_was_left_in_place(file: Text, damage: Text), spare_is_used, no_spare, game_is_recovered,
    game_is_lost, exported(file: Text), imported_in_part(damage: Text), import_is_newer(format: u64),
    import_is_damaged(damage: Text), import_is_too_large(mebibytes: usize), import_is_no_save,
    damaged_game(mode: Text, name: Text, damage: Text), damaged_move(deal: usize, error: Text),
    damaged_value(key: &str), damaged_line, damaged_position,

    // Moves that are not allowed
    not_a_box(boxes: usize), box_is_locked, box_is_asleep, not_a_cell, cell_is_outside, cell_is_empty,
    board_has_overflowed, group_is_too_small(needs: usize, has: usize),

    // Boards that cannot be read
    line_and_column(line: usize, column: usize), read_at(place: Text, error: Text), read_too_long, read_empty,
    read_workbook, read_other_puzzle, read_unknown_prefix(prefix: Text), read_several_boards(count: usize),
    read_text_beside_row(found: Text), read_list_of_cells(found: Text), read_not_a_cell(found: Text),
    read_word(found: Text), read_error_value(found: Text),
    read_color_out_of_range(found: Text, highest: usize), read_too_many_letters(found: usize),
    read_strip_length(found: usize), read_strip_rows, read_empty_box, read_twist_on_grid,
    read_ragged(row: usize, found: usize, expected: usize),
    read_size(width: usize, height: usize, widest: u8, highest: u8),
    read_wrong_size(width: usize, height: usize), read_above_hole(cell: Cell),
    read_empty_column(column: usize), read_json, read_json_shape, read_seed_form,
    read_cell_count(width: usize, height: usize, found: usize), read_id_colors(found: usize),
    read_no_same_game, twist_is_unknown(name: Text), twist_is_repeated(name: Text),
    twist_takes_no_value(name: Text), twist_takes_colors(name: Text),
    twist_takes_boxes(name: Text, boxes: usize), twist_takes_letters(name: Text),
    twist_needs_one_row(name: Text), twist_takes_a_pattern(name: Text, highest: usize, boxes: usize),
    twist_takes_a_color(name: Text, highest: usize), juggler_needs_two(at: BoxIndex),

    // Notes on how a board was read
    note(note: Text), note_groups_of_three, more_notes(count: usize),
    note_line_left_out(line: usize, quote: Text), note_row_labels_left_out(line: usize, quote: Text),
    note_zero_is_a_color, note_maybe_heading(line: usize), note_maybe_row_numbers,
    note_maybe_two_boards(line: usize), note_one_row, note_option_not_used, note_other_scoring,
    note_moves_left_out,

    // In a browser
    seed_is_no_number, browser_refuses, storage_is_blocked, storage_is_full, new_release_is_ready,
    how_to_play, turn_sideways, licenses,
}
