# All that the window says, in Greek. It is model-written, and no native speaker has read it.
# en.ftl says where each message stands, and docs/translating.md how to correct this file.
#
# The player is addressed in the informal singular (εσύ).
# box: κουτί; square: τετράγωνο; strip: λωρίδα; grid: πλέγμα; board: ταμπλό; move: κίνηση; click: κλικ, πατώ
# shift: αλλάζω, αλλαγή; group: ομάδα; clear: λύνω, λύση; par: στόχος; run: γύρος; deal: μοιρασιά
# streak: σερί; hint: υπόδειξη; review: ανάλυση; twist: παραλλαγή; record: ρεκόρ; score: σκορ; wave: κύμα
# undo: αναίρεση; redo: επανάληψη; retry: από την αρχή; reset: νέο; next: επόμενο; resume: συνέχεια
# back: πίσω; level: πίστα; goal (the twist): κάρτα; game (one play): παρτίδα; gamepad: χειριστήριο
# Daily: Ημερήσιο; dealing: μοίρασμα; fair: δίκαιο; no moves left: αδιέξοδο; detour: άστοχο κλικ

## The language itself

language_name = Ελληνικά
first_weekday = 1

## The window's title.

game_name = Boxshift
win_screen = Νίκη
title_moves = { $moves ->
    [one] { $moves } κίνηση, στόχος { $par }
   *[other] { $moves } κινήσεις, στόχος { $par }
    }
title_unsolvable = { $moves ->
    [one] { $moves } κίνηση, δεν λύνεται
   *[other] { $moves } κινήσεις, δεν λύνεται
    }
title_cleared = το { $shape } λύθηκε
title_score = σκορ { $score }
title_run = σύνολο γύρου { $total }
title_dealing = μοίρασμα
title_hinted = με υποδείξεις
title_stuck = αδιέξοδο
title_wave = κύμα { $waves }
title_overflowed = τέλος παρτίδας

## Buttons

undo = Αναίρεση
redo = Επανάληψη
retry = Από την αρχή
reset = Νέο
next = Επόμενο
start = Έναρξη
new_run = Νέος γύρος
hint = Υπόδειξη
review = Ανάλυση
menu = Μενού
back = Πίσω
resume = Συνέχεια
more = Περισσότερα
options = Επιλογές
records = Ρεκόρ
help = Βοήθεια
full_screen = Πλήρης οθόνη
copy = Αντιγραφή
paste = Επικόλληση
share = Κοινοποίηση
exit = Έξοδος
ok = OK
new_strip = Νέο
name_and_key = { $name } ({ $key })
sound_on = Με ήχο
sound_off = Χωρίς ήχο
about_redo = Ξανακάνε ό,τι αναίρεσες
about_review = Δες πού χάθηκε ένα πλέγμα ή πώς λύνεται πιο σύντομα μια λωρίδα
about_switch = Παίξε τον άλλο γρίφο. Αυτός θα σε περιμένει όπως είναι
about_copy = Αντίγραψε το ταμπλό ως μία γραμμή κειμένου
about_copy_link = Αντίγραψε ένα λινκ για αυτό το ταμπλό
about_paste = Παίξε ένα ταμπλό από το πρόχειρο ή σύρε ένα αρχείο στο παράθυρο
about_sound = Άνοιξε ή κλείσε τον ήχο
about_full_screen = Άπλωσε το παιχνίδι σε όλη την οθόνη ή γύρνα στο παράθυρο
badge_new = Νέο
card_line = { $mode }: { $progress }
badge_wins = { $wins ->
    [one] { $wins } νίκη
   *[other] { $wins } νίκες
    }
badge_best = Ρεκόρ { $waves }
part_of = { $part }/{ $whole }

## Why a button does nothing now

nothing_to_undo = Τίποτα για αναίρεση
nothing_to_redo = Τίποτα για επανάληψη
no_move_yet = Δεν έπαιξες ακόμα καμία κίνηση
not_finished = Το ταμπλό δεν έχει τελειώσει
level_not_reached = Φτάσε πρώτα σε αυτή την πίστα
day_not_reached = Αυτή η μέρα δεν ήρθε ακόμα
is_already_won = Το ταμπλό έχει ήδη λυθεί
no_result_yet = Τελείωσε πρώτα έναν ημερήσιο γρίφο
review_needs_a_longer_win = Η Ανάλυση είναι για νίκες εκτός στόχου
tide_has_no_review = Η Θάλασσα δεν έχει Ανάλυση

## Questions before what has a cost

ask_to_review = Ανάλυση πριν τελειώσει το ταμπλό;
review_costs_a_run = Μετράει ως υπόδειξη: το ταμπλό θα δώσει το πολύ ένα αστέρι και ο γύρος δεν θα γράψει ρεκόρ.
review_costs_stars = Μετράει ως υπόδειξη: το ταμπλό θα δώσει το πολύ ένα αστέρι και δεν θα γράψει ρεκόρ.
ask_to_undo_a_wave = Επιστροφή πριν από το κύμα;
undo_costs_a_game = Είδες τι ακολουθεί, οπότε αυτή η παρτίδα δεν θα γράψει ρεκόρ.
undo_costs_playing_on = Το αποτέλεσμά σου μένει, αλλά αν συνεχίσεις δεν θα γράψεις ρεκόρ.
review_anyway = Ναι, ανάλυση
undo_anyway = Ναι, αναίρεση
retry_anyway = Ναι, από την αρχή

## Keys, and what the help calls their actions

enter_key = Enter
escape_key = Esc
tab_key = Tab
space_key = Space
arrow_keys = Βέλη
arrows_or_letters = Βέλη ή { $keys }
pad_and_stick = Σταυρός, μοχλός
with_control = Ctrl+{ $key }
with_command = Cmd+{ $key }
with_control_and_command = Ctrl+Cmd+{ $key }
move_action = Δείκτης
play_action = Κίνηση
preview_action = Πρόβλεψη
hold_shift = Κράτα Shift
hold_a_trigger = Κράτα LT, RT
box_action = Κλικ σε κουτί
reset_action = Νέα μοιρασιά
switch_action = Λωρίδα ή Πλέγμα
back_action = Κλείσιμο, αναίρεση
copy_action = Αντιγραφή
paste_action = Επικόλληση
menu_by_mouse = Δεξί κλικ: μενού
menu_by_touch = Κράτημα: μενού
menu_by_key = { $key }: μενού

## The Strip screen

strip_status = Κινήσεις { $moves }  Στόχος { $par }
strip_goal = Κάνε όλα τα κουτιά ίδιο χρώμα
strip_pattern_goal = Δώσε σε κάθε κουτί το χρώμα της κάρτας του
times_clicked = ×{ $clicks }
moves = Κινήσεις
par = Στόχος
strip_hint = { $clicks ->
    [1] Πάτα το σημειωμένο κουτί και νίκησες
   *[other] Πάτα το σημειωμένο κουτί: μένουν { $clicks } κλικ
    }
hint_is_on_key = Κόλλησες; Πάτα { $key } για υπόδειξη
hint_is_in_the_menu = Κόλλησες; Το μενού έχει υπόδειξη
strip_is_unsolvable = Αυτή η λωρίδα δεν λύνεται
strip_is_spoiled = { $undos ->
    [one] Χάλασε! Δεν λύνεται πια. Αναίρεσε { $undos } κίνηση
   *[other] Χάλασε! Δεν λύνεται πια. Αναίρεσε { $undos } κινήσεις
    }
strip_is_stuck = { $undos ->
    [one] Κανένα κουτί δεν πατιέται. Αναίρεσε { $undos } κίνηση
   *[other] Κανένα κουτί δεν πατιέται. Αναίρεσε { $undos } κινήσεις
    }
undo_moves = Γύρνα { $undos } πίσω

## The reason for a hint on a strip.

because_all_else_spoils = Κάθε άλλο κλικ θα χαλούσε τη λωρίδα
because_only_it_changes = Μόνο αυτό το κλικ αλλάζει το κουτί { $at }
because_only_it_matches = Μόνο αυτό το κλικ κάνει ίδια τα κουτιά { $left } και { $right }
because_it_wakes = Ξυπνά το κουτί { $at }, που πρέπει να το πατήσεις
because_it_would_sleep = Πάτα το τώρα: ένα κλικ στο κουτί { $at } θα το κοίμιζε
because_it_loads = Δίνει σε έναν ζωγράφο το { $color ->
    [red] κόκκινο
    [purple] μοβ
    [blue] μπλε
   *[yellow] κίτρινο
    } που χρειάζεται
because_it_sweeps = Αλλάζει το πρώτο κουτί που δεν είναι { $color ->
    [red] κόκκινο
    [purple] μοβ
    [blue] μπλε
   *[yellow] κίτρινο
    } και κανένα πιο αριστερά
because_it_sweeps_to_the_goal = Αλλάζει το πρώτο κουτί που δεν έχει τικ και κανένα πιο αριστερά
because_it_aims_for = Πήγαινε για το { $color ->
    [red] κόκκινο
    [purple] μοβ
    [blue] μπλε
   *[yellow] κίτρινο
    }: κανένα χρώμα δεν νικά με λιγότερα κλικ

## The twists

ring = Κύκλος
locks = Λουκέτα
hands = Χέρια
goals = Κάρτες
two_rows = Σειρές
sleepers = Υπναράδες
painters = Ζωγράφοι
jugglers = Ζογκλέρ
about_ring = Κύκλος: οι δύο άκρες κρατούν το ίδιο σχοινί και είναι γείτονες
about_lock = Λουκέτο: αυτό το κουτί το αλλάζουν μόνο οι γείτονές του
about_reach = Τα χέρια δείχνουν τι θα αλλάξει. Η πινακίδα δείχνει δύο κουτιά πιο πέρα
about_goal = Κάρτες: κάθε κουτί πρέπει να πάρει το χρώμα της κάρτας του
about_two_colors = Δύο χρώματα: η δεύτερη αλλαγή ακυρώνει την πρώτη
about_four_colors = Τέσσερα χρώματα: το μπλε γίνεται κίτρινο και το κίτρινο κόκκινο
about_two_rows = Δύο σειρές: το κλικ αλλάζει και το κουτί από πάνω ή από κάτω
about_sleepers = Κάθε { $color ->
    [red] κόκκινο
    [purple] μοβ
    [blue] μπλε
   *[yellow] κίτρινο
    } κουτί κοιμάται. Δεν πατιέται ώσπου να αλλάξει χρώμα
about_painters = Ο ζωγράφος κρατά το χρώμα του και βάφει με αυτό τους γείτονές του
about_jugglers = Ο ζογκλέρ μένει ίδιος και οι δύο γείτονές του ανταλλάσσουν χρώματα

## The Grid screen

grid_goal = Σβήσε ομάδες των { $least } και άνω, ώσπου να αδειάσει το ταμπλό
level = Πίστα { $level }
points = +{ $points }
squares_left = { $squares ->
    [one] Μένει { $squares }
   *[other] Μένουν { $squares }
    }
run_total = Σύνολο { $total }
mark_near_miss = Άσε { $squares }
mark_near_miss_in_short = ≤{ $squares }
squares_in_all = ={ $squares }
mark_clear = Λύση
mark_hinted = Με υπόδειξη
grid_par = Στόχος { $par }
no_par = Χωρίς στόχο
searching = Ψάχνω υπόδειξη...
search_failed = Η αναζήτηση υπόδειξης απέτυχε
hint_clears = Η κίνηση οδηγεί σε λύση
hint_lost =
    Δεν λύνεται πια
    { $undos ->
        [one] Αναίρεσε { $undos } κίνηση
       *[other] Αναίρεσε { $undos } κινήσεις
    }
hint_lost_for_good =
    Δεν λύνεται πια
    Δεν βρέθηκε γυρισμός
hint_unknown =
    Δεν βρέθηκε λύση
    Δοκίμασε εδώ
hint_lost_in_short = Δεν λύνεται: γύρνα { $undos } πίσω
hint_lost_for_good_in_short = Δεν λύνεται πια
hint_unknown_in_short = Δεν βρήκα λύση. Παίξε εδώ
hint_wave_fits = Η καλύτερη κίνηση για το κύμα
hint_wave_overflows = Δεν προλαβαίνεις το κύμα
preview_of_a_move = Μετά την κίνηση
preview_of_a_clear = Η κίνηση το λύνει
preview_of_no_moves = Μετά δεν μένει ομάδα
preview_of_a_wave = Μετά την κίνηση και το κύμα
preview_of_an_overflow = Μετά την κίνηση το κύμα δεν χωράει
preview_by_long_press = Κράτα πατημένη μια ομάδα για να δεις τι θα μείνει
preview_by_shift = Κράτα το Shift για να δεις τι αφήνει μια κίνηση
preview_by_trigger = Κράτα μια σκανδάλη για να δεις τι αφήνει μια κίνηση
run_sets_no_record = Γύρος χωρίς ρεκόρ
no_moves_left = Αδιέξοδο
already_stuck = Ήδη σε αδιέξοδο
lost_figures = { $squares ->
    [one] Έμεινε { $squares } - σκορ { $score }
   *[other] Έμειναν { $squares } - σκορ { $score }
    }
played_with_hints = Παίχτηκε με υποδείξεις
ask_for_review = Ανάλυση
next_board_in = Έρχεται το { $shape } σε { $seconds }
results_in = Αποτελέσματα σε { $seconds }
dealing = Μοιράζω το { $shape }...
strip_dealt_plain = Με αυτές τις παραλλαγές δεν βγαίνει μοιρασιά. Πάρε μια απλή λωρίδα
grid_dealt_unchecked = Δεν βρέθηκε δίκαιο ταμπλό τέτοιου είδους, οπότε αυτό ίσως δεν λύνεται
board_copied = Το ταμπλό αντιγράφηκε
deal_copied = Αντιγράφηκε το αρχικό ταμπλό
link_copied = Το λινκ αντιγράφηκε
deal_link_copied = Αντιγράφηκε το αρχικό λινκ
board_is_as_left = Το είχες αρχίσει αυτό το ταμπλό. Να η παρτίδα σου
loaded = Φορτωμένο ταμπλό

## The Win screen

you_win = Νίκησες!
solved = Λύθηκε
was_already_won = Το ταμπλό ήταν ήδη λυμένο
strip_figures = { $moves ->
    [one] { $moves } κίνηση - στόχος { $par }
   *[other] { $moves } κινήσεις - στόχος { $par }
    }
cleared_figures = Σκορ { $score } - στόχος { $par }
cleared_figures_without_par = Σκορ { $score }
no_record_with_hints = Με υποδείξεις: χωρίς ρεκόρ
seeded_is_not_kept = Από seed: τα αστέρια δεν μετρούν
loaded_is_not_kept = Φορτωμένο: τα αστέρια δεν μετρούν
practice_is_not_kept = Εξάσκηση: τα αστέρια δεν μετρούν
custom_is_not_kept = Δικό σου: τα αστέρια δεν μετρούν
hinted_is_not_kept = Υπόδειξη: τα αστέρια δεν μετρούν
new_best_streak = Νέο ρεκόρ! Σερί στον στόχο: { $streak }
new_best_score = Νέο ρεκόρ πόντων!
new_best_run = Νέο ρεκόρ γύρου!

## Review

play_from = Παίξε από την { $number }η
can_clear = Λύνεται
unknown = Άγνωστο
lost = Χαμένο
review_had_no_clear = Το ταμπλό δεν είχε λύση
review_no_move_lost_it = Δεν έφταιξε καμία κίνησή σου
review_lost_at = Χάθηκε στην κίνηση { $lost }
review_clear_before = Πράσινο πλαίσιο: καλύτερη κίνηση
review_lost_by = Χάθηκε το αργότερο στην κίνηση { $lost }
review_lost_between = Χάθηκε μεταξύ { $doubt }ης και { $lost }ης κίνησης
review_still_clear = Υπάρχει ακόμα λύση
review_not_lost = Καμία κίνηση δεν το χάλασε
review_knows_no_clear = Δεν βρέθηκε λύση
review_clear_until = Υπάρχει λύση πριν από την κίνηση { $doubt }
review_is_searching = Ψάχνω ακόμα...
review_is_done = Η αναζήτηση δεν βρίσκει κάτι άλλο
review_is_cleared = Το έλυσες αυτό το ταμπλό
review_a_clear = Λύση από την κίνηση { $number }
review_par_line = Η λύση που ορίζει τον στόχο
review_move_of = Κίνηση { $number } από { $moves }
your_line = Εσύ
clear_line = Λύση
next_move = Επόμενη κίνηση
playing_on_is_a_hint = Πήρες βοήθεια: αν συνεχίσεις, μετράει ως υπόδειξη
playing_on_costs_the_run = Αν συνεχίσεις, μετράει ως υπόδειξη: γύρος χωρίς ρεκόρ
your_clicks = Εσύ: { $clicks }
shortest_clicks = Ιδανικά: { $clicks }
first_detour = Το πρώτο άστοχο κλικ ήταν στην κίνηση { $number }
clicks_cancelled = { $clicks } κλικ στο κουτί { $at } αλληλοακυρώθηκαν
color_was_nearer = Πήγες για { $chosen ->
    [red] κόκκινο
    [purple] μοβ
    [blue] μπλε
   *[yellow] κίτρινο
    }, μα το { $nearest ->
    [red] κόκκινο
    [purple] μοβ
    [blue] μπλε
   *[yellow] κίτρινο
    } συνέφερε
about_comparison = Αριθμοί κουτιών. Με γραμμή τα άστοχα κλικ
retry_counts_as_a_hint = Είδες μια λύση, οπότε το «Από την αρχή» μετράει ως υπόδειξη

## Options

sound = Ήχος
on = Ναι
off = Όχι
about_sound_on = Κάθε τόπος έχει τη μελωδία του, και τα εφέ τη συνοδεύουν
about_sound_off = Ησυχία
effects = Εφέ
music = Μουσική
about_effects = { $steps ->
    [0] Χωρίς εφέ
   *[other] Ένταση εφέ: { $steps } στα { $most }
    }
about_music = { $steps ->
    [0] Χωρίς μουσική
   *[other] Ένταση μουσικής: { $steps } στα { $most }
    }
motion = Κίνηση εικόνας
full_motion = Πλήρης
less_motion = Καμία
about_full_motion = Τα κουτιά κοιτούν και γυρίζουν. Τα τετράγωνα σκάνε και πέφτουν
about_less_motion = Όλα μένουν ακίνητα
palette = Χρώματα
arcade = Arcade
high_contrast = Υψηλή αντίθεση
about_arcade = Κάθε χρώμα έχει δικό του σχήμα και φωτεινότητα
about_high_contrast = Πιο έντονα χρώματα, ασπρόμαυρα σχήματα και σκοτεινό τοπίο
deals_of_new_runs = Ταμπλό νέων γύρων
normal = Κανονικό
expert = Δύσκολο
unfiltered = Τυχαίο
about_normal = Ταμπλό που λύνονται αν σκέφτεσαι μία κίνηση μπροστά
about_expert = Όλα τα ταμπλό λύνονται, αλλά τα περισσότερα θέλουν γερό σχέδιο
about_unfiltered = Καθαρή τύχη: το ταμπλό ίσως δεν λύνεται και δεν έχει στόχο
all_is_saved = Κάθε αλλαγή αποθηκεύεται αμέσως
language = Γλώσσα
about_language = Διάλεξε τη γλώσσα του παιχνιδιού
system_language = Γλώσσα συστήματος: { $name }

## Records

overview = Σύνοψη
solved_count = Λυμένες
at_par = Στον στόχο
streak = Σερί
best_streak = Καλύτερο σερί
stars = Αστέρια
stars_of = ★{ $stars }/{ $most_stars }
best = Ρεκόρ
clears = Λύσεις
best_runs = Καλύτεροι γύροι
no_runs_yet = Τελείωσε έναν γύρο χωρίς υποδείξεις
cleared_count = { $cleared ->
    [one] { $cleared } λύση
   *[other] { $cleared } λύσεις
    }

## The save

your_save = Η πρόοδός σου
about_your_save = Κάνε εξαγωγή ή εισαγωγή παρτίδων, ή σβήσε τα ρεκόρ
export = Εξαγωγή
about_export = Βάλε όλες τις παρτίδες και τα ρεκόρ σε αρχείο, για άλλη συσκευή ή για browser
import = Εισαγωγή
about_import = Πρόσθεσε εδώ τις παρτίδες και τα ρεκόρ από ένα αρχείο εξαγωγής
drop_to_import = Σύρε στο παράθυρο ένα αρχείο εξαγωγής για να το εισαγάγεις
imported = Έγινε εισαγωγή. Οι παρτίδες και τα ρεκόρ προστέθηκαν
nothing_to_import = Έχεις ήδη ό,τι περιέχει αυτό το αρχείο αποθήκευσης
clear_records = Διαγραφή ρεκόρ
about_clear_records = Μηδένισε τα αστέρια, τα καλύτερα σκορ και τα σερί
ask_to_clear_records = Διαγραφή όλων των ρεκόρ;
clearing_costs_the_records = Όλα τα αστέρια, τα καλύτερα σκορ και τα σερί χάνονται οριστικά. Οι παρτίδες σε εξέλιξη και οι ανοιχτές πίστες μένουν.
records_cleared = Τα ρεκόρ διαγράφηκαν

## Help.

rules_tab = Κανόνες
twists_tab = Παραλλαγές
mode_tab = Λειτουργία
keys_tab = Πλήκτρα
gamepad_tab = Χειριστήριο
help_click = Με ένα κλικ, το κουτί και οι γείτονές του πάνε στο επόμενο χρώμα
help_order = Τα χρώματα έρχονται πάντα με αυτή τη σειρά, ξανά και ξανά
help_goal = Κάνε όλα τα κουτιά ίδιο χρώμα, όποιο θέλεις
help_pattern = Σχημάτισε με τα κουτιά αυτό το μοτίβο
strip_par = Στόχος { $par }
help_strip_par = Στόχος είναι τα λιγότερα κλικ που λύνουν τη λωρίδα
help_hints = Η νίκη με υποδείξεις δίνει ένα αστέρι και δεν γράφει ρεκόρ
help_stars = Κάθε ταμπλό δίνει ως και τρία αστέρια
help_any_win = Κάθε νίκη
help_near_par = Ως 3 κλικ παραπάνω
help_at_par = Στον στόχο
help_groups = Σβήσε { $least } ή περισσότερα ενωμένα τετράγωνα. Τα από πάνω πέφτουν
help_columns = Όταν αδειάζει μια στήλη, όσες είναι δεξιά της πάνε αριστερά
help_clear = Για λύση, σβήσε τα όλα. Κάθε χρώμα πρέπει να φτάνει για μια ομάδα
help_score = Οι μεγάλες ομάδες αξίζουν πολύ παραπάνω. Η λύση δίνει +1000
help_grid_par = Στόχος είναι το σκορ μιας καλής λύσης που βρήκε το παιχνίδι
help_near_miss = { $squares ->
    [one] Μένει το πολύ { $squares }
   *[other] Μένουν το πολύ { $squares }
    }
help_a_clear = Λύση
help_a_clear_at_par = Λύση στον στόχο
waves_tab = Κύματα
help_room = Σβήσε ομάδες των 3 και άνω. Άδειασε μια στήλη για να κάνεις χώρο
help_waves = Κύμα έρχεται σε κάθε τρίτη κίνηση και όταν δεν μένει ομάδα
help_overflow = Αν το κύμα δεν χωράει, η παρτίδα τελειώνει. Χρονόμετρο δεν υπάρχει
help_weather = Όσο αγριεύει ο καιρός, τα κύματα φέρνουν πιο μικρές ομάδες
help_fourth_color = Αργότερα έρχεται και τέταρτο χρώμα

## The mode Strip

strip = Λωρίδα
about_strip = Τυχαίες λωρίδες, η μία μετά την άλλη. Λύσε τες πιάνοντας τον στόχο για να χτίσεις σερί. Για να μάθεις πώς, δοκίμασε το Ταξίδι.
strip_progress = { $solves ->
    [0] Κάνε επτά κουτιά ίδιο χρώμα
    [one] { $solves } λυμένη, σερί στον στόχο: { $streak }
   *[other] { $solves } λυμένες, σερί στον στόχο: { $streak }
    }

## The modes Grid and Wide

grid = Πλέγμα
about_grid = Ένας γύρος με έντεκα ταμπλό, από 5x5 ως 25x25. Όταν δεν μένει ομάδα, έρχεται το επόμενο. Από το 13x13 και πάνω, μετακίνησε τον φακό με τη ροδέλα, με σύρσιμο ή με τα βέλη, ή δείξε ένα σημείο στη μικρογραφία. Αν χάσεις, η Ανάλυση δείχνει το λάθος.
grid_is_new = Λύσε ταμπλό που όλο μεγαλώνουν
wide = Φαρδύ
about_wide = Ένας γύρος με έξι τρίχρωμα ταμπλό, από 21x3 ως 56x8. Όταν δεν μένει ομάδα, έρχεται το επόμενο. Άδειασε μια στήλη, και όσες είναι δεξιά της κλείνουν το κενό. Αν χάσεις, η Ανάλυση δείχνει το λάθος.
wide_is_new = Λύσε ταμπλό φαρδιά όσο το παράθυρο
wide_level = Φαρδύ { $level }
title_wide = Φαρδύ { $size }
run_progress = { $stars ->
    [one] Παίζεις το { $shape }, με { $stars } αστέρι ως τώρα
   *[other] Παίζεις το { $shape }, με { $stars } αστέρια ως τώρα
    }
new_run_of = { $mode }: νέος γύρος
about_a_whole_run = Ξεκίνα νέο γύρο. Η Αναίρεση φέρνει πίσω αυτόν που παίζεις
about_a_later_start = Ξεκίνα από όπου έχεις φτάσει, χωρίς θέση στους καλύτερους γύρους
run_over = Τέλος γύρου
run_done_with_hints = Τερμάτισες
run_done = Τερμάτισες!
run_all_cleared = Τα έλυσες όλα!
run_figures = Σύνολο { $total } - έλυσες { $cleared } από { $boards } - { $stars ->
    [one] { $stars } αστέρι
   *[other] { $stars } αστέρια
    }
run_is_outside_the_records = Στα ρεκόρ μπαίνουν μόνο πλήρεις γύροι με νέες μοιρασιές

## The mode Tide

tide = Θάλασσα
about_tide = Ένα ταμπλό που γεμίζει διαρκώς από τα δεξιά. Άντεξε όσο πιο πολλά κύματα μπορείς. Χρονόμετρο δεν υπάρχει, οπότε μη βιάζεσαι. Τα Ρεκόρ κρατούν τις πέντε καλύτερες παρτίδες σου, εκτός από όσες είχαν υπόδειξη ή αναίρεση κύματος.
tide_is_new = Συγκράτησε τα κύματα όσο μπορείς
tide_in_play = Είσαι στο κύμα { $waves }
tide_to_beat = { $waves ->
    [one] Το ρεκόρ σου είναι { $waves } κύμα
   *[other] Το ρεκόρ σου είναι { $waves } κύματα
    }
waves = { $waves ->
    [one] { $waves } κύμα
   *[other] { $waves } κύματα
    }
score = Σκορ { $score }
best_waves = Ρεκόρ { $waves }
no_game_yet = Κενή θέση
new_game = Νέα παρτίδα
new_best_tide = Νέο ρεκόρ κυμάτων!
first_tide = Το πρώτο σου ρεκόρ
among_the_best = Η { $place }η καλύτερη παρτίδα σου
seeded_sets_no_record = Από seed: χωρίς ρεκόρ
helped_sets_no_record = Υπόδειξη/αναίρεση: χωρίς ρεκόρ
game_sets_no_record = Παρτίδα χωρίς ρεκόρ
no_record = Χωρίς ρεκόρ
wave = Κύμα { $waves }
ahead_of_the_best = Νέο ρεκόρ!
wave_in = Κύμα σε { $moves }
keep_free = Άσε κενό
weather_at = { $weather } στο { $wave }
ripples = Αεράκι
swell = Μελτέμι
surf = Φουρτούνα
storm = Θύελλα
flood = Πλημμύρα
tide_goal = Σβήσε ομάδες των 3 και άνω. Κάθε τρίτη κίνηση φέρνει κύμα
tide_advice = Χώρο κάνει μόνο μια άδεια στήλη, γι’ αυτό χτύπα την κάτω σειρά
tide_comes_early = Όταν δεν μένει ομάδα, το κύμα έρχεται αμέσως
too_full = Δεν χωράει! Άδειασε { $columns ->
    [one] { $columns } στήλη
   *[other] { $columns } στήλες
    } { $moves ->
    [1] με αυτή την κίνηση
   *[other] σε { $moves } κινήσεις
    }
overflowed = Τα νερά ανέβηκαν. Άντεξες
waves_held_back = { $waves ->
    [one] { $waves } κύμα
   *[other] { $waves } κύματα
    }
best_so_far = { $waves ->
    [one] ρεκόρ { $waves } κύμα
   *[other] ρεκόρ { $waves } κύματα
    }
old_best = παλιό ρεκόρ { $waves }

## The mode Daily

daily = Ημερήσιο
about_daily = Τρεις λωρίδες και ένα πλέγμα κάθε μέρα, ίδια για όλους. Στο καθένα μετράει η πρώτη φορά που το τελειώνεις. Τελείωσε και τα τέσσερα για να κρατήσεις το σερί σου.
title_daily = Ημερήσιο { $date }
daily_place = Γρίφος { $level }/{ $boards }
daily_strip = Λωρίδα { $level }
practice = Εξάσκηση
daily_is_new = Τέσσερα νέα ταμπλό σήμερα
daily_is_begun = Τελείωσες { $finished } από τα { $boards } ταμπλό
daily_is_done = Έτοιμο ★{ $stars }
days_of_streak = { $days ->
    [one] Σερί: { $days } μέρα
   *[other] Σερί: { $days } μέρες
    }
day_can_be_saved = { $finished } από { $boards }. Τελείωσε σήμερα για το σερί
yesterday_can_be_saved = Η χθεσινή μέρα μετράει ακόμα
daily_done = Η μέρα ολοκληρώθηκε
day_not_played = { $date } - δεν παίχτηκε
day_boards = { $date } - { $finished } από { $boards } ταμπλό
day_stars = { $date } - { $stars } από { $most_stars } αστέρια
come_back_tomorrow = { $days ->
    [one] Σερί: { $days } μέρα. Τα λέμε αύριο!
   *[other] Σερί: { $days } μέρες. Τα λέμε αύριο!
    }
today_is_waiting = { $days ->
    [one] Σερί: { $days } μέρα. Τα σημερινά ταμπλό σε περιμένουν!
   *[other] Σερί: { $days } μέρες. Τα σημερινά ταμπλό σε περιμένουν!
    }
not_in_the_streak = Στο σερί μετράει μόνο ό,τι παίζεις την ίδια μέρα
share_day = Boxshift, Ημερήσιο { $date }: { $stars } από { $most_stars } αστέρια
share_board = { $board }: { $result }
not_played = δεν παίχτηκε
result_copied = Αντιγράφηκε. Επικόλλησέ το όπου θες
calendar = Ημερολόγιο
days_in_a_row = { $days ->
    [one] Μέρα σερί
   *[other] Μέρες σερί
    }
days_played = Μέρες που έπαιξες
longest_streak = Ρεκόρ
played = Έπαιξες
earlier = Πριν
later = Μετά
month = { $number ->
    [1] Ιαν
    [2] Φεβ
    [3] Μαρ
    [4] Απρ
    [5] Μαΐ
    [6] Ιουν
    [7] Ιουλ
    [8] Αυγ
    [9] Σεπ
    [10] Οκτ
    [11] Νοε
   *[12] Δεκ
    }
weekday = { $number ->
    [1] Δευ
    [2] Τρί
    [3] Τετ
    [4] Πέμ
    [5] Παρ
    [6] Σάβ
   *[7] Κυρ
    }

## The mode Custom

custom = Δικό σου
about_custom = Ένα ταμπλό στα μέτρα σου: διαλέγεις πλάτος, ύψος, χρώματα και τη μικρότερη ομάδα. Δεν γράφει ρεκόρ. Το «Νέο» μοιράζει άλλο ένα του ίδιου είδους.
custom_is_new = Φτιάξε ένα ταμπλό στα μέτρα σου
title_custom = Δικό σου { $size }
set_up = Ρύθμιση
width = Πλάτος
height = Ύψος
colors = Χρώματα
least_group = Ομάδες
deals = Μοίρασμα
or_more = { $squares } και άνω
preset_classic = Κλασικό
preset_quick = Γρήγορο
preset_ribbon = Κορδέλα
preset_rainbow = Πολύχρωμο
preset_giant = Γίγαντας
looking_for_a_fair_deal = Ψάχνω δίκαιο ταμπλό...
no_fair_deal = Τέτοιο ταμπλό σπάνια λύνεται. Δοκίμασε λιγότερα χρώματα, ομάδες των 2 ή το «Τυχαίο»

## The mode Journey.

journey = Ταξίδι
about_journey = Ογδόντα πίστες σε οκτώ κόσμους, καθεμιά με το μυστικό της. Κάθε νίκη ανοίγει την επόμενη πίστα, και το τέλος του πρώτου κόσμου ανοίγει όλους τους άλλους. Από τον Χάρτη ξεκινάς όποια πίστα είναι ανοιχτή.
title_journey = Ταξίδι { $level }
journey_progress = Πίστα { $level }, { $name }  ★{ $stars }
map = Χάρτης
levels_won = Λυμένες πίστες
level_is_locked = Λύσε την προηγούμενη πίστα για να ανοίξει
world_is_locked = Τελείωσε τον πρώτο κόσμο για να ανοίξει
level_in_play = { $moves ->
    [0] { $name } - είσαι εδώ
    [one] { $name } - είσαι εδώ, με { $moves } κίνηση
   *[other] { $name } - είσαι εδώ, με { $moves } κινήσεις
    }
board_is_an_old_one = Αυτή τη λωρίδα είχες αρχίσει. Για την κανονική, πάτα «Νέο» στο μενού
level_can_be_replayed = Με υπόδειξη. Ξανά από τον Χάρτη
worlds_open = Άνοιξαν όλοι οι κόσμοι!
world_done = { $world }: τα κατάφερες!
numbered_world = { $number } { $world }
journey_figures = { $stars } από { $most_stars } αστέρια
the_end = Τέλος
play_on = Παίξε κι άλλο
journey_done = Το Ταξίδι τελείωσε!
journey_end_is_reached = Το τέλος του δρόμου
levels_are_waiting = { $levels ->
    [one] Μπράβο! Σε περιμένει ακόμα { $levels } πίστα
   *[other] Μπράβο! Σε περιμένουν ακόμα { $levels } πίστες
    }
journey_is_perfect = Όλες οι πίστες στον στόχο. Τα κουτιά υποκλίνονται!
journey_farewell = { $stars } από { $most_stars } αστέρια. Ευχαριστούμε που έπαιξες!

## Parts of the machine.

fault = { $part ->
    [saving] Χωρίς αποθήκευση: { $cause }
    [sound] Χωρίς ήχο: { $cause }
   *[gamepad] Χωρίς χειριστήριο: { $cause }
    }
fault_in_short = { $part ->
    [sound] Χωρίς ήχο: δες τις Επιλογές
   *[gamepad] Χωρίς χειριστήριο: δες τις Επιλογές
    }
works_again = { $part ->
    [saving] Η αποθήκευση δουλεύει ξανά
    [sound] Ο ήχος δουλεύει ξανά
   *[gamepad] Το χειριστήριο δουλεύει ξανά
    }
not_saving = Χωρίς αποθήκευση
narrow_screen =
    Το παιχνίδι δεν χωράει στην οθόνη
    Πάτα { $key } ή «Πλήρης οθόνη» στο μενού
sound_is_slow = η συσκευή δεν έχει απαντήσει ακόμα
sound_was_lost = η συσκευή χάθηκε, και το παιχνίδι συνεχίζει να την ψάχνει
gamepad_connected =
    Συνδέθηκε χειριστήριο
    A: κίνηση, Start: μενού
gamepad_disconnected = Αποσυνδέθηκε χειριστήριο
cannot_copy = Η αντιγραφή απέτυχε: { $cause }
cannot_paste = Η επικόλληση απέτυχε: { $cause }
cannot_load_file = Το αρχείο δεν φορτώθηκε: { $cause }
cannot_load_text = Το κείμενο δεν φορτώθηκε: { $cause }
cannot_switch_full_screen = Η εναλλαγή πλήρους οθόνης απέτυχε: { $cause }
cannot_export = Η εξαγωγή απέτυχε: { $cause }
cannot_open_link = Το λινκ δεν άνοιξε: { $cause }
clipboard_is_empty = το πρόχειρο είναι άδειο ή δεν έχει κείμενο που να μοιάζει με ταμπλό
not_a_plain_file = δεν είναι κανονικό αρχείο
system_error = { $kind ->
    [not_found] Δεν υπάρχει τέτοιο αρχείο ή φάκελος
    [denied] Δεν επιτρέπεται η πρόσβαση
    [full] Δεν υπάρχει χώρος στη συσκευή
    [read_only] Σύστημα αρχείων μόνο για ανάγνωση
   *[other] { $words }
    }

## Saving

another_copy_runs = Το παιχνίδι τρέχει και αλλού, οπότε εδώ έχεις ξεχωριστή παρτίδα
no_home_folder = δεν υπάρχει προσωπικός φάκελος. Όρισε έναν φάκελο με το --data-dir
no_free_save = και τα { $most } αρχεία αποθήκευσης είναι σε χρήση ή δεν διαβάζονται
save_was_taken = το αρχείο το πήρε άλλο παράθυρο του παιχνιδιού
save_must_stay = το αρχείο που υπάρχει εκεί πρέπει να μείνει όπως είναι
write_failed = { $error }, κατά την εγγραφή του { $path }
save_is_unreadable = Το { $file } μένει ανέπαφο, επειδή δεν διαβάζεται: { $error }.
save_is_newer = Το { $file } μένει ανέπαφο, επειδή είναι από νεότερο Boxshift (μορφή { $format }).
save_is_unmovable = Το { $file } μένει ανέπαφο, επειδή είναι κατεστραμμένο και δεν μετακινείται: { $error }.
save_was_kept_aside = Το { $file } φυλάχτηκε ως { $aside }, επειδή είναι κατεστραμμένο: { $damage }.
save_was_left_in_place = Το { $file } δεν χρησιμοποιείται, επειδή είναι κατεστραμμένο: { $damage }.
spare_is_used = Φορτώθηκε το τελευταίο καλό αρχείο.
no_spare = Δεν βρέθηκε καλό αρχείο.
game_is_recovered = Η παρτίδα αυτή ανακτήθηκε από το τελευταίο καλό αρχείο, και όλα τα άλλα είναι εντάξει.
game_is_lost = Η παρτίδα αυτή χάθηκε, αλλά όλα τα άλλα είναι εντάξει.
exported = Έγινε εξαγωγή στο { $file }
imported_in_part = Έγινε εισαγωγή, εκτός από ό,τι είναι κατεστραμμένο: { $damage }
import_is_newer = είναι αρχείο αποθήκευσης από νεότερο Boxshift (μορφή { $format })
import_is_damaged = είναι κατεστραμμένο αρχείο αποθήκευσης: { $damage }
import_is_too_large = τα δεδομένα ξεπερνούν τα { $mebibytes } MiB, πάρα πολλά για αρχείο αποθήκευσης
import_is_no_save = δεν είναι αρχείο αποθήκευσης του Boxshift
damaged_game = στην παρτίδα { $mode }, αποθηκευμένη ως «{ $name }», { $damage }
damaged_move = η μοιρασιά { $deal } έχει αντικανονική κίνηση: { $error }
damaged_value = το παιχνίδι δεν μπορεί να έγραψε αυτή την τιμή στο «{ $key }»
damaged_line = οι κινήσεις της λύσης μιας μοιρασιάς δεν τη λύνουν
damaged_position = η τρέχουσα θέση της είναι έξω από το ιστορικό της

## Moves that are not allowed

not_a_box = κίνηση σε αυτή τη λωρίδα είναι ένα κουτί από 1 ως { $boxes }
box_is_locked = το κουτί είναι κλειδωμένο
box_is_asleep = το κουτί κοιμάται ώσπου να του αλλάξει χρώμα ένας γείτονας
not_a_cell = κίνηση σε πλέγμα είναι ένα γράμμα στήλης και ένας αριθμός σειράς, όπως a1
cell_is_outside = το κελί είναι έξω από το ταμπλό
cell_is_empty = το κελί είναι άδειο
board_has_overflowed = το ταμπλό ξεχείλισε, οπότε η παρτίδα τελείωσε
group_is_too_small = μια ομάδα θέλει { $needs } τετράγωνα, και αυτή έχει { $has }

## Boards that cannot be read

line_and_column = γραμμή { $line }, στήλη { $column }
read_at = { $place }: { $error }
read_too_long = τα δεδομένα ξεπερνούν τα 64 KiB, πάρα πολλά για ταμπλό
read_empty = τα δεδομένα είναι κενά: δεν έχουν κανένα κελί
read_workbook = αυτό είναι βιβλίο εργασίας ή άλλο αρχείο zip, όχι κείμενο. Αποθήκευσε το φύλλο ως CSV
read_other_puzzle = το ταμπλό ανήκει στον άλλο γρίφο
read_unknown_prefix = το «{ $prefix }:» δεν είναι είδος ταμπλό. Γράψε strip:, grid: ή classic:
read_several_boards = εδώ αρχίζει δεύτερο ταμπλό, από { $count } συνολικά. Δώσε τα ένα ένα ή άσε το boxshift solve να απαντήσει για το καθένα
read_text_beside_row = το «{ $found }» είναι σειρά με άλλο κείμενο δίπλα. Βάλε # πριν από το κείμενο, ή πριν από τη γραμμή αν δεν είναι σειρά
read_list_of_cells = η επικεφαλίδα «{ $found }» δείχνει λίστα κελιών. Γράψε κάθε σειρά του ταμπλό σε μία γραμμή, χωρίς την επικεφαλίδα
read_not_a_cell = το «{ $found }» δεν είναι κελί. Γράψε τα χρώματα είτε όλα με ένα ψηφίο είτε όλα με ένα λατινικό γράμμα, και βάλε . για άδειο κελί
read_word = το «{ $found }» διαβάστηκε ως λέξη. Αν τα γράμματά του είναι χρώματα, βάλε μπροστά strip: ή grid:
read_error_value = το «{ $found }» είναι τιμή σφάλματος υπολογιστικού φύλλου, όχι χρώμα
read_color_out_of_range = το χρώμα { $found } είναι εκτός ορίων. Αυτό το ταμπλό δέχεται από 0 ως { $highest }
read_too_many_letters = υπάρχουν { $found } διαφορετικά γράμματα, περισσότερα από τα χρώματα που δέχεται το ταμπλό. Αν μια γραμμή είναι τίτλος, βάλε μπροστά της #
read_strip_length = η λωρίδα είναι μία σειρά των 7 κουτιών ή δύο των 14, αλλά αυτή η σειρά έχει { $found }
read_strip_rows = η λωρίδα έχει το πολύ δύο σειρές, αλλά εδώ αρχίζει τρίτη
read_empty_box = η λωρίδα δεν έχει άδεια κουτιά
read_twist_on_grid = μόνο οι λωρίδες έχουν παραλλαγές
read_ragged = άνισες σειρές: η σειρά { $row } έχει μήκος { $found }, ενώ η σειρά 1 έχει { $expected }
read_size = το ταμπλό είναι { $width }x{ $height }. Πρέπει να έχει πλάτος από 1 ως { $widest } και ύψος από 1 ως { $highest }
read_wrong_size = εδώ δίνεται μέγεθος, αλλά οι σειρές είναι { $width }x{ $height }
read_above_hole = το τετράγωνο στο { $cell } είναι πάνω από κενό
read_empty_column = η στήλη { $column } του ταμπλό είναι άδεια, αλλά έχει τετράγωνα στα δεξιά της
read_json = το JSON ή η λίστα έχει λάθος ή κόβεται εδώ
read_json_shape = το JSON πρέπει να είναι λίστα σειρών ή αντικείμενο με "board"
read_seed_form = ένα ID του Same Game με «#» έχει μόνο ένα τυχαίο seed. Δώσε τη μορφή με «:» (Game > Specific στο Puzzles)
read_cell_count = το ταμπλό δηλώνεται ως { $width }x{ $height }, αλλά έχει { $found ->
    [one] { $found } κελί
   *[other] { $found } κελιά
    }
read_id_colors = αυτό το ID του Same Game έχει { $found } χρώματα, ενώ το Boxshift δέχεται το πολύ 6
read_no_same_game = ο σύνδεσμος ή η αποθηκευμένη παρτίδα δεν έχει ταμπλό του Same Game
twist_is_unknown = η παραλλαγή «{ $name }» είναι άγνωστη. Υπάρχουν οι ring, colors, locked, reach, goal και sleep
twist_is_repeated = η παραλλαγή «{ $name }» δίνεται δύο φορές
twist_takes_no_value = η παραλλαγή «{ $name }» δεν δέχεται τιμή
twist_takes_colors = η παραλλαγή «{ $name }» δέχεται 2, 3 ή 4, όπως στο +colors=4
twist_takes_boxes = η παραλλαγή «{ $name }» δέχεται αριθμούς κουτιών από 1 ως { $boxes }, όπως στο +locked=2,5
twist_takes_letters = η παραλλαγή «{ $name }» δέχεται επτά γράμματα από τα b, l, r, s, f, p και x, όπως στο +reach=bblrsfb
twist_needs_one_row = η παραλλαγή «{ $name }» ταιριάζει μόνο σε λωρίδα μίας σειράς
twist_takes_a_pattern = η παραλλαγή «{ $name }» δέχεται ένα χρώμα από 0 ως { $highest } για καθένα από τα { $boxes } κουτιά, σε σειρές όπως η λωρίδα
twist_takes_a_color = η παραλλαγή «{ $name }» δέχεται ένα χρώμα από 0 ως { $highest }, όπως στο +sleep=1
juggler_needs_two = το κουτί { $at } είναι ζογκλέρ, x, και θέλει δύο γείτονες. Πάρε το από την άκρη ή πρόσθεσε +ring

## Notes on how a board was read

note = Σημείωση: { $note }
more_notes = { $count ->
    [one] Υπάρχει { $count } ακόμα σημείωση. Το boxshift replay τις τυπώνει όλες.
   *[other] Υπάρχουν { $count } ακόμα σημειώσεις. Το boxshift replay τις τυπώνει όλες.
    }
note_line_left_out = η γραμμή { $line } παραλείφθηκε: «{ $quote }»
note_row_labels_left_out = η πρώτη στήλη παραλείφθηκε ως ονόματα σειρών, από το «{ $quote }» στη γραμμή { $line }
note_groups_of_three = διαβάστηκε με ομάδες των 3. Για ζεύγη, βάλε μπροστά classic: ή δώσε --group 2
note_zero_is_a_color = το 0 διαβάστηκε ως χρώμα. Αν σημαίνει κενό, γράψε . ή δώσε --empty 0
note_maybe_heading = η γραμμή { $line } διαβάστηκε ως τετράγωνα. Αν είναι τίτλος, επικεφαλίδα ή μέγεθος, σβήσε την
note_maybe_row_numbers = η πρώτη στήλη διαβάστηκε ως τετράγωνα. Αν αριθμεί τις σειρές, σβήσε την
note_maybe_two_boards = διαβάστηκε ως ένα ταμπλό. Αν στη γραμμή { $line } αρχίζει δεύτερο, δώσε τα χωριστά
note_one_row = η λίστα διαβάστηκε ως μία σειρά. Αν έχει πολλές, δώσε "width" δίπλα στο "board"
note_option_not_used = την ανάγνωση την ορίζει το πρόθεμα του ταμπλό, όχι το --group ή το --empty
note_other_scoring = μια ομάδα των n δίνει εδώ (n-2)^2, όχι (n-1)^2 όπως ζητά το s1 του ID
note_moves_left_out = αυτό είναι το αρχικό ταμπλό της αποθηκευμένης παρτίδας, χωρίς τις κινήσεις της

## In a browser

seed_is_no_number = το seed πρέπει να είναι ακέραιος αριθμός, όπως στο ?seed=7
browser_refuses = ο browser δεν το επιτρέπει
storage_is_blocked = ο browser μπλοκάρει την αποθήκευση για αυτή τη σελίδα. Για να κρατήσεις τις παρτίδες σου, πάτα «Περισσότερα» > «Η πρόοδός σου» > «Εξαγωγή»
storage_is_full = ο χώρος του browser για αυτή τη σελίδα γέμισε. Για να κρατήσεις τις παρτίδες σου, πάτα «Περισσότερα» > «Η πρόοδός σου» > «Εξαγωγή»
new_release_is_ready = Υπάρχει νέα έκδοση. Ανανέωσε τη σελίδα για να την πάρεις
how_to_play = Λωρίδα: με ένα κλικ, το κουτί και οι γείτονές του αλλάζουν χρώμα. Κάνε όλα τα κουτιά ίδιο χρώμα. Πλέγμα: σβήσε ομάδες τριών ή περισσότερων τετραγώνων, ώσπου να αδειάσει το ταμπλό.
turn_sideways = Γύρισε το κινητό σου στο πλάι για μεγαλύτερη εικόνα.
licenses = Άδειες χρήσης

## The worlds and levels of the Journey

world_basics = Λιβάδι
level_basics_1 = Τρίλιζα
advice_basics_1 = Πάτα το μεσαίο μπλε κουτί και κάνε τα όλα ίδιο χρώμα
level_basics_2 = Βρες την άκρη
advice_basics_2 = Το κουτί στην άκρη έχει έναν γείτονα. Νικάς με όποιο χρώμα θες
level_basics_3 = Τοκ τοκ
advice_basics_3 = Το κόκκινο γίνεται πρώτα μοβ και μετά μπλε
level_basics_4 = Μεσοτοιχία
advice_basics_4 = Το μεσαίο κουτί είναι δύο βήματα πίσω. Άσε δύο κλικ να το μοιραστούν
level_basics_5 = Μόνος εναντίον όλων
advice_basics_5 = Κι αν αυτό που ξεχωρίζει είχε δίκιο από την αρχή;
level_basics_6 = Τα φαινόμενα απατούν
advice_basics_6 = Το μεσαίο κουτί μοιάζει σωστό. Με τρεις αλλαγές θα μείνει όπως είναι
level_basics_7 = Νοικοκυριό
advice_basics_7 = Ανακάτεψέ τα προς την κοντινή άκρη. Το ακριανό κουτί θα τα συμμαζέψει
level_basics_8 = Επιχείρηση σκούπα
advice_basics_8 = Από αριστερά, φτιάξε κάθε λάθος κουτί πατώντας τον δεξιό του γείτονα
level_basics_9 = Οι έσχατοι έσονται πρώτοι
advice_basics_9 = Το τελευταίο κουτί έχει το σωστό χρώμα. Σκούπισε τα υπόλοιπα ανά τρία
level_basics_10 = Παλιός γνώριμος
advice_basics_10 = Κάνε ίδια τα δύο κουτιά κάθε άκρης. Τα υπόλοιπα τα έχεις ξαναδεί

world_ring = Ακρογιάλι
level_ring_1 = Από την πίσω πόρτα
advice_ring_1 = Το σχοινί κάνει τις άκρες γείτονες. Βρες τρία στη σειρά
level_ring_2 = Κόλλα το!
advice_ring_2 = Ένα κλικ στη μία άκρη αλλάζει και την άλλη
level_ring_3 = Εκκεντρικός
advice_ring_3 = Ο κύκλος δεν έχει ούτε μέση ούτε άκρες. Μέτρα τα μοβ κουτιά
level_ring_4 = Άκρη δεν βγάζεις
advice_ring_4 = Κανένα κλικ δεν αλλάζει πια μόνο δύο κουτιά. Μόνο το μοβ νικά
level_ring_5 = Γύρω γύρω όλοι
advice_ring_5 = Δες το κουτί 1 σαν μεσαίο. Τρεις αλλαγές το αφήνουν όπως είναι
level_ring_6 = Τα ετερώνυμα έλκονται
advice_ring_6 = Τα δύο αταίριαστα φτιάχνουν το ένα το άλλο, από τη μεριά του σχοινιού
level_ring_7 = Από πέτρα σε πέτρα
advice_ring_7 = Ξεκίνα από μια άκρη και πάτα κουτί παρά κουτί
level_ring_8 = Στραβός καθρέφτης
advice_ring_8 = Νικά το μοβ. Φτιάξε το κουτί 2 και μετά παίξε συμμετρικά γύρω του
level_ring_9 = Κόλλα το ξανά!
advice_ring_9 = Ένα κλικ στη μέση αφήνει ένα σχήμα που ξέρεις
level_ring_10 = Ραντεβού στα τυφλά
advice_ring_10 = Κράτα το μεσαίο και σπρώξε τα λάθος χρώματα προς τις δύο άκρες

world_locks = Κάστρο
level_locks_1 = Ο θρόνος
advice_locks_1 = Το κλειδωμένο κουτί δεν πατιέται. Χρειάζεται όμως να αλλάξει;
level_locks_2 = Αγκωνιά
advice_locks_2 = Το λουκέτο σταματά τα κλικ, όχι όμως και τη σπρωξιά του γείτονα
level_locks_3 = Ο κλειδούχος
advice_locks_3 = Μόνο ένας γείτονας αλλάζει το κλειδωμένο κουτί. Ξεκίνα από αυτόν
level_locks_4 = Παρά τρίχα
advice_locks_4 = Ένα κλικ θα αρκούσε, μα το κουτί είναι κλειδωμένο. Άλλαξε τις άκρες
level_locks_5 = Κυκλώπεια τείχη
advice_locks_5 = Κανένα κλικ δεν φτάνει στη μέση του τείχους. Όλα θα πάρουν το χρώμα της
level_locks_6 = Οι δύο πύργοι
advice_locks_6 = Άσε τους δύο πύργους όπως είναι και προχώρα από εκεί προς τα μέσα
level_locks_7 = Ο κασκαντέρ
advice_locks_7 = Θες από ένα κλικ στα κουτιά 3, 4 και 5. Αντί για το 4, πάτα τις άκρες
level_locks_8 = Όλοι για έναν
advice_locks_8 = Τι γίνεται αν πατήσεις όλα τα άλλα από μία φορά;
level_locks_9 = Στην απομόνωση
advice_locks_9 = Το μεσαίο κουτί αλλάζει μόνο με δικό του κλικ, και μόνο το μπλε νικά
level_locks_10 = Το δυάρι
advice_locks_10 = Κάνε πρώτα μοβ το μέσα δωμάτιο και μετά δες τι μένει απέξω

world_reach = Φαράγγι
level_reach_1 = Με το δάχτυλο
advice_reach_1 = Το κλικ αλλάζει το ίδιο το κουτί και όσα δείχνουν τα χέρια του
level_reach_2 = Αντίλαλος
advice_reach_2 = Η πινακίδα με το 2 προσπερνά τον γείτονα και φτάνει στο επόμενο κουτί
level_reach_3 = Ο ερημίτης
advice_reach_3 = Κουτί χωρίς χέρια αλλάζει μόνο τον εαυτό του, άρα άσε το για το τέλος
level_reach_4 = Να το πάρει το ποτάμι
advice_reach_4 = Όλα τα χέρια δείχνουν δεξιά. Πάτα το πρώτο κουτί που δεν είναι κόκκινο
level_reach_5 = Μονά ζυγά
advice_reach_5 = Μονά και ζυγά κουτιά δεν αλληλεπιδρούν, και τα μονά ταιριάζουν ήδη
level_reach_6 = Δυο δυο στον χορό
advice_reach_6 = Κάθε κλικ αλλάζει ένα ζευγάρι. Χώρισε σε ζευγάρια τα έξι μοβ κουτιά
level_reach_7 = Πλάτη με πλάτη
advice_reach_7 = Κανείς δεν δείχνει το μεσαίο. Κράτα το χρώμα του και προχώρα προς τα έξω
level_reach_8 = Σήματα καπνού
advice_reach_8 = Οι δύο πινακίδες προσπερνούν τους γείτονες και φτάνουν μέσα στο τείχος
level_reach_9 = Το άστρο της ερήμου
advice_reach_9 = Δύο κλικ μαζί φτάνουν και στα έξι μπλε κουτιά. Ποια δύο;
level_reach_10 = Από σπόντα
advice_reach_10 = Μόνο το μπλε νικά. Ποιος φτάνει στις κλειδωμένες άκρες;

world_patterns = Κήπος
level_patterns_1 = Πρώτα μπουμπούκια
advice_patterns_1 = Δώσε σε κάθε κουτί το χρώμα της κάρτας του
level_patterns_2 = Απόκριες
advice_patterns_2 = Ξέχνα τα χρώματα. Μέτρα πόσα βήματα απέχει κάθε κουτί από την κάρτα του
level_patterns_3 = Ηλιοτρόπιο
advice_patterns_3 = Χωρίς κάρτες, μα με νέο χρώμα: το μπλε γίνεται κίτρινο και μετά κόκκινο
level_patterns_4 = Σκάψε σκάψε
advice_patterns_4 = Το μεσαίο κουτί είναι σωστό, αλλά πρέπει να περάσει από όλα τα χρώματα
level_patterns_5 = Φύσα, αεράκι
advice_patterns_5 = Κάθε κουτί θέλει μία αλλαγή, και τρία κλικ φτάνουν και για τα επτά
level_patterns_6 = Πεταλούδα
advice_patterns_6 = Διώξε πρώτα το μοβ από την άκρη και μετά συμμάζεψε πίσω του
level_patterns_7 = Άλλαξε ο Μανωλιός
advice_patterns_7 = Το κόκκινο θέλει μία αλλαγή και το μοβ δύο: μία από κάθε γείτονά του
level_patterns_8 = Δύο και δύο
advice_patterns_8 = Με τέσσερα χρώματα, δύο αλλαγές κι άλλες δύο δεν αλλάζουν τίποτα
level_patterns_9 = Αλλαγή γλάστρας
advice_patterns_9 = Το τρίτο κουτί από μια άκρη μπορεί να αλλάξει χωρίς τα άλλα
level_patterns_10 = Πίσω στον χρόνο
advice_patterns_10 = Με τέσσερα χρώματα, ένα βήμα πίσω είναι σαν τρία μπροστά

world_two_rows = Ταράτσες
level_two_rows_1 = Κεραία
advice_two_rows_1 = Το κλικ αλλάζει και το κουτί από πάνω ή από κάτω, σε σχήμα Τ
level_two_rows_2 = Ήρθε κουτί!
advice_two_rows_2 = Εδώ χωρούν δύο Τ: ένα ανάποδο και ένα κομμένο στην άκρη
level_two_rows_3 = Το ντεπόζιτο
advice_two_rows_3 = Όπου δύο Τ πέφτουν το ένα πάνω στο άλλο, τα κουτιά αλλάζουν δύο φορές
level_two_rows_4 = Φερμουάρ
advice_two_rows_4 = Εδώ κανένα Τ δεν πέφτει πάνω σε άλλο. Ξεκίνα από μια μύτη
level_two_rows_5 = Ρετιρέ
advice_two_rows_5 = Το ένα Τ θέλει ένα κλικ και το άλλο δύο
level_two_rows_6 = Ξενοίκιαστο
advice_two_rows_6 = Τρεις αλλαγές δεν αφήνουν ίχνος. Κοίτα ανάμεσα στις κολόνες
level_two_rows_7 = Κλαυσίγελος
advice_two_rows_7 = Με δύο χρώματα, δύο αλλαγές αλληλοακυρώνονται και αφήνουν κενό
level_two_rows_8 = Το πίσω δωμάτιο
advice_two_rows_8 = Κι αυτές οι κολόνες έχουν ανάμεσά τους δωμάτιο, αν πας γύρω γύρω
level_two_rows_9 = Πατημασιές
advice_two_rows_9 = Η πάνω σειρά είναι κουβάρι, αλλά κάθε κλικ αφήνει ένα ίχνος από κάτω
level_two_rows_10 = Γενηθήτω φως
advice_two_rows_10 = Τέσσερα κουτιά μπορούν να μείνουν όπως είναι

world_sleepers = Χιόνια
level_sleepers_1 = Νάνι νάνι
advice_sleepers_1 = Όποιο κουτί γίνει μοβ αποκοιμιέται, και τότε δεν πατιέται
level_sleepers_2 = Εγερτήριο
advice_sleepers_2 = Το κλικ του γείτονα αλλάζει χρώμα στον υπναρά, κι έτσι τον ξυπνά
level_sleepers_3 = Ξενύχτι
advice_sleepers_3 = Ένα κουτί θέλει δύο κλικ. Κάνε τα πριν το πάρει ο ύπνος
level_sleepers_4 = Με βάρδιες
advice_sleepers_4 = Εδώ κοιμάται το μπλε. Το μεσαίο θέλει δύο κλικ, με έναν υπνάκο ανάμεσα
level_sleepers_5 = Η σκυτάλη
advice_sleepers_5 = Κάθε κουτί μπορεί να ξυπνήσει εκείνο που δείχνει
level_sleepers_6 = Χειμερία νάρκη
advice_sleepers_6 = Αν κοιμηθεί η αριστερή πλευρά, δεν την ξυπνά κανείς. Άσε την ήσυχη
level_sleepers_7 = Αύριο μέρα είναι
advice_sleepers_7 = Τα δύο κουτιά που θες κοιμούνται. Άλλαξε πρώτα κάθε κουτί μία φορά
level_sleepers_8 = Πέντε λεπτάκια ακόμα
advice_sleepers_8 = Το κουτί 2 θέλει τρία κλικ. Όταν κοιμηθεί, το ξυπνά το κουτί 1
level_sleepers_9 = Δύο ξυπνητήρια
advice_sleepers_9 = Μόνο δύο κουτιά είναι ξύπνια. Το καθένα βάζει στη δουλειά δύο υπναράδες
level_sleepers_10 = Το χωριό στο πόδι
advice_sleepers_10 = Κάθε κουτί έχει τον ρόλο του, πριν ξανακοιμηθεί το χωριό

world_painters = Λούνα παρκ
level_painters_1 = Μακιγιάζ
advice_painters_1 = Ο ζωγράφος δίνει το χρώμα του και στους δύο γείτονες
level_painters_2 = Εδώ παπάς, εκεί παπάς
advice_painters_2 = Οι γείτονες του ζογκλέρ ανταλλάσσουν χρώματα. Φέρε τα μπλε κοντά
level_painters_3 = Καυτή πατάτα
level_painters_4 = Πρώτα η παλέτα
advice_painters_4 = Ο ζωγράφος σκεπάζει κάθε λάθος δίπλα του, άρα άφησέ τον για το τέλος
level_painters_5 = Η διπλανή πόρτα
advice_painters_5 = Κάθε πάσα πάει δύο θέσεις πιο πέρα, και ο κύκλος έχει επτά
level_painters_6 = Πρώτα το αστάρι
advice_painters_6 = Φαίνεται μόνο το τελευταίο χέρι μπογιάς. Ποιο χρώμα μπαίνει τελευταίο;
level_painters_7 = Χέρι με χέρι
advice_painters_7 = Οι ζογκλέρ φέρνουν τα μακρινά χρώματα εκεί που φτάνει ο ζωγράφος
level_painters_8 = Ξύπνα, Πικάσο!
advice_painters_8 = Ο ζωγράφος που ξυπνά έχει νέο χρώμα. Θα νικήσει το μπλε
level_painters_9 = Κάτω από το χαλί
advice_painters_9 = Στείλε κάθε λάθος χρώμα σε μια άκρη και πέτα το δίπλα στον ζωγράφο
level_painters_10 = Το μεγάλο φινάλε
advice_painters_10 = Έχεις ένα μοβ και ένα μπλε. Πέρασέ τα και τα δύο απέναντι σώα
