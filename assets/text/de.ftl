# All that the window says, in German. It is model-written, and no native speaker has read it.
# en.ftl says where each message stands, and docs/translating.md how to correct this file.
#
# The player is addressed as "du". Spelling is that of Germany, with ß.
# box: Box; square: Stein; strip: Leiste; grid: Raster; board: Brett; row: Reihe; move: Zug; click: Klick;
# shift: umfärben, and one shift is a Schritt; group: Gruppe; clear: abräumen, a clear: Sieg, Lösung;
# par: Par; run: Runde; deal: mischen, Mischung; streak: Serie; hint: Tipp; review: Analyse; twist: Extra;
# record: Rekord; score: Punkte; wave: Welle; map: Karte; a box's card: Kärtchen; locked: gesperrt;
# undo: Rückgängig, zurücknehmen; redo: Wiederholen; retry: Von vorn; reset, like a new strip: Neu;
# next: Weiter; resume: Fortsetzen; back: Zurück; Wide: Panorama; Custom: Eigenbau.

## The language itself

language_name = Deutsch
first_weekday = 1

## The window's title

game_name = Boxshift
win_screen = Gewonnen
title_moves = { $moves ->
    [one] { $moves } Zug, Par { $par }
   *[other] { $moves } Züge, Par { $par }
    }
title_unsolvable = { $moves ->
    [one] { $moves } Zug, unlösbar
   *[other] { $moves } Züge, unlösbar
    }
title_cleared = { $shape } abgeräumt
title_score = { $score ->
    [one] { $score } Punkt
   *[other] { $score } Punkte
    }
title_run = insgesamt { $total }
title_dealing = wird gemischt
title_hinted = mit Tipps
title_stuck = keine Züge mehr
title_wave = Welle { $waves }
title_overflowed = Spiel vorbei

## Buttons

undo = Rückgängig
redo = Wiederholen
retry = Von vorn
reset = Neu
next = Weiter
start = Start
new_run = Neue Runde
hint = Tipp
review = Analyse
menu = Menü
back = Zurück
resume = Fortsetzen
more = Mehr
options = Optionen
records = Rekorde
help = Hilfe
full_screen = Vollbild
copy = Kopieren
paste = Einfügen
share = Teilen
exit = Beenden
ok = OK
new_strip = Neu
name_and_key = { $name } ({ $key })
sound_on = Ton an
sound_off = Ton aus
about_redo = Wiederhole, was du zurückgenommen hast
about_review = Finde heraus, wo du verloren hast oder wie es kürzer geht
about_switch = Spiele das andere Rätsel. Dieses wartet so lange auf dich
about_copy = Kopiere dieses Brett als Textzeile
about_copy_link = Kopiere einen Link zu diesem Brett
about_paste = Lade ein Brett aus der Zwischenablage oder zieh eine Datei her
about_sound = Schalte den Ton an oder aus
about_full_screen = Wechsle zwischen Vollbild und Fenster
badge_new = Neu
card_line = { $mode }: { $progress }
badge_wins = { $wins ->
    [one] { $wins } Sieg
   *[other] { $wins } Siege
    }
badge_best = Max. { $waves }
part_of = { $part }/{ $whole }

## Why a button does nothing now

nothing_to_undo = Nichts zurückzunehmen
nothing_to_redo = Nichts zu wiederholen
no_move_yet = Du hast noch keinen Zug gemacht
not_finished = Dieses Brett ist noch nicht beendet
level_not_reached = Erreiche zuerst dieses Level
day_not_reached = Dieser Tag kommt erst noch
is_already_won = Dieses Brett ist schon gewonnen
no_result_yet = Beende zuerst ein Brett des Tages
review_needs_a_longer_win = Analyse nur nach Siegen mit Umweg
tide_has_no_review = Bei Flut gibt es keine Analyse

## Questions before what has a cost

ask_to_review = Schon vor dem Ende analysieren?
review_costs_a_run = Das zählt als Tipp: Dieses Brett bringt höchstens einen Stern und diese Runde keinen Rekord.
review_costs_stars = Das zählt als Tipp: Dieses Brett bringt höchstens einen Stern und keinen Rekord.
ask_to_undo_a_wave = Eine Welle zurücknehmen?
undo_costs_a_game = Du weißt schon, was danach kommt. Darum bringt dieses Spiel dann keinen Rekord.
undo_costs_playing_on = Dein Ergebnis bleibt, aber Weiterspielen bringt keinen Rekord.
review_anyway = Trotzdem analysieren
undo_anyway = Trotzdem zurücknehmen
retry_anyway = Trotzdem von vorn

## Keys, and what the help calls their actions

enter_key = Enter
escape_key = Esc
tab_key = Tab
space_key = Leertaste
arrow_keys = Pfeiltasten
arrows_or_letters = Pfeile / { $keys }
pad_and_stick = D-Pad, Stick
with_control = Strg+{ $key }
with_command = Cmd+{ $key }
with_control_and_command = Ctrl+Cmd+{ $key }
move_action = Bewegen
play_action = Zug machen
preview_action = Vorschau
hold_shift = Shift halten
hold_a_trigger = LT/RT halten
box_action = Box anklicken
reset_action = Neu mischen
switch_action = Leiste/Raster
back_action = Zurück, rückgängig
copy_action = Brett kopieren
paste_action = Brett einfügen
menu_by_mouse = Rechtsklick: Menü
menu_by_touch = Lange drücken: Menü
menu_by_key = { $key }: Menü

## The Strip screen

strip_status = Züge { $moves }  Par { $par }
strip_goal = Färbe alle Boxen gleich
strip_pattern_goal = Färbe jede Box wie ihr Kärtchen
times_clicked = ×{ $clicks }
moves = Züge
par = Par
strip_hint = { $clicks ->
    [1] Klicke auf die markierte Box und gewinne
   *[other] Klicke auf die markierte Box: noch { $clicks } Züge
    }
hint_is_on_key = Ratlos? { $key } gibt dir einen Tipp
hint_is_in_the_menu = Ratlos? Im Menü gibt es Tipps
strip_is_unsolvable = Diese Leiste ist unlösbar
strip_is_spoiled = { $undos ->
    [one] Sackgasse! Nimm { $undos } Zug zurück
   *[other] Sackgasse! Nimm { $undos } Züge zurück
    }
strip_is_stuck = { $undos ->
    [one] Kein Klick mehr möglich. Nimm { $undos } Zug zurück
   *[other] Kein Klick mehr möglich. Nimm { $undos } Züge zurück
    }
undo_moves = { $undos ->
    [one] { $undos } Zug zurück
   *[other] { $undos } Züge zurück
    }

## The reason for a hint on a strip

because_all_else_spoils = Jeder andere Klick führt in eine Sackgasse
because_only_it_changes = Nur dieser Klick kann Box { $at } umfärben
because_only_it_matches = Nur dieser Klick bringt Box { $left } und { $right } auf dieselbe Farbe
because_it_wakes = Das weckt Box { $at }, die du noch anklicken musst
because_it_would_sleep = Klicke sie jetzt an: Nach einem Klick auf Box { $at } schläft sie ein
because_it_loads = So bekommt ein Maler das { $color ->
    [red] Rot
    [purple] Lila
    [blue] Blau
   *[yellow] Gelb
    }, das er braucht
because_it_sweeps = Das ändert die erste Box von links, die nicht { $color ->
    [red] rot
    [purple] lila
    [blue] blau
   *[yellow] gelb
    } ist, und keine davor
because_it_sweeps_to_the_goal = Das ändert die erste Box von links, die keinen Haken hat, und keine davor
because_it_aims_for = Setze auf { $color ->
    [red] Rot
    [purple] Lila
    [blue] Blau
   *[yellow] Gelb
    }: Keine Farbe gewinnt mit weniger Klicks

## The twists

ring = Ring
locks = Sperren
hands = Hände
goals = Ziele
two_rows = 2 Reihen
sleepers = Schläfer
painters = Maler
jugglers = Jongleure
about_ring = Ring: Die beiden Enden halten dasselbe Seil und sind Nachbarn
about_lock = Sperre: Eine Box mit Schloss können nur ihre Nachbarn umfärben
about_reach = Hände zeigen, wen ein Klick umfärbt. Ein Schild reicht zwei Boxen weit
about_goal = Ziel: Jede Box muss die Farbe ihres Kärtchens bekommen
about_two_colors = Zwei Farben: Der zweite Schritt hebt den ersten wieder auf
about_four_colors = Vier Farben: Aus Blau wird Gelb, und aus Gelb wird Rot
about_two_rows = Zwei Reihen: Ein Klick färbt auch die Box darüber oder darunter um
about_sleepers = { $color ->
    [red] Rote
    [purple] Lila
    [blue] Blaue
   *[yellow] Gelbe
    } Boxen schlafen. Erst in einer anderen Farbe sind sie anklickbar
about_painters = Ein Maler behält seine Farbe und streicht damit seine Nachbarn an
about_jugglers = Ein Jongleur behält seine Farbe und vertauscht die seiner Nachbarn

## The Grid screen

grid_goal = Entferne Gruppen ab { $least } Steinen, bis keiner übrig ist
level = Level { $level }
points = +{ $points }
squares_left = { $squares } übrig
run_total = Gesamt { $total }
mark_near_miss = Rest ≤{ $squares }
mark_near_miss_in_short = ≤{ $squares }
squares_in_all = ={ $squares }
mark_clear = Rest 0
mark_hinted = Mit Tipp
grid_par = Par { $par }
no_par = Kein Par
searching = Tipp wird gesucht...
search_failed = Die Tippsuche ist fehlgeschlagen
hint_clears = Dieser Zug führt zum Sieg
hint_lost =
    Nicht mehr lösbar
    { $undos ->
        [one] Nimm { $undos } Zug zurück
       *[other] Nimm { $undos } Züge zurück
    }
hint_lost_for_good =
    Nicht mehr lösbar
    Kein Rückweg bekannt
hint_unknown =
    Keine Lösung gefunden
    Wohl der beste Zug
hint_lost_in_short = Unlösbar: { $undos ->
    [one] { $undos } Zug zurück
   *[other] { $undos } Züge zurück
    }
hint_lost_for_good_in_short = Nicht mehr lösbar
hint_unknown_in_short = Unklar. Wohl der beste Zug
hint_wave_fits = Bester Zug für diese Welle
hint_wave_overflows = Kein Zug schafft rechtzeitig Platz
preview_of_a_move = Nach diesem Zug
preview_of_a_clear = Dieser Zug räumt alles ab
preview_of_no_moves = Danach bleibt keine Gruppe
preview_of_a_wave = Nach diesem Zug und der Welle
preview_of_an_overflow = Danach passt die Welle nicht mehr
preview_by_long_press = Vorschau: Halte eine Gruppe gedrückt
preview_by_shift = Halte Shift für eine Vorschau des Zugs
preview_by_trigger = Halte LT oder RT für eine Vorschau des Zugs
run_sets_no_record = Runde ohne Rekord
no_moves_left = Keine Züge mehr
already_stuck = Kein Zug möglich
lost_figures = { $squares } übrig - { $score ->
    [one] { $score } Punkt
   *[other] { $score } Punkte
    }
played_with_hints = Mit Tipps gespielt
ask_for_review = Analyse
next_board_in = { $shape } folgt in { $seconds }
results_in = Ergebnis in { $seconds }
dealing = { $shape } wird gemischt...
strip_dealt_plain = Diese Extras ergeben kein Rätsel. Hier ist eine einfache Leiste
grid_dealt_unchecked = Kein faires Brett dieser Art gefunden. Dieses ist vielleicht unlösbar
board_copied = Brett kopiert
deal_copied = Startstellung kopiert
link_copied = Link kopiert
deal_link_copied = Startlink kopiert
board_is_as_left = Schon begonnen: Hier ist dein Spielstand
loaded = Geladenes Brett

## The Win screen

you_win = Gewonnen!
solved = Gelöst
was_already_won = Brett war schon gewonnen
strip_figures = { $moves ->
    [one] { $moves } Zug - Par { $par }
   *[other] { $moves } Züge - Par { $par }
    }
cleared_figures = { $score } Punkte - Par { $par }
cleared_figures_without_par = { $score } Punkte
no_record_with_hints = Mit Tipps: kein Rekord
seeded_is_not_kept = Mit Seed: Sterne zählen nicht
loaded_is_not_kept = Geladen: Sterne zählen nicht
practice_is_not_kept = Training: Sterne zählen nicht
custom_is_not_kept = Eigenbau: Sterne zählen nicht
hinted_is_not_kept = Mit Tipps. Sterne zählen nicht
new_best_streak = Beste Par-Serie bisher: { $streak }
new_best_score = Neuer Punkterekord!
new_best_run = Neuer Rundenrekord!

## Review

play_from = Ab Zug { $number } spielen
can_clear = Lösbar
unknown = Unklar
lost = Verloren
review_had_no_clear = Das Brett war nie lösbar
review_no_move_lost_it = An deinen Zügen lag es nicht
review_lost_at = Zug { $lost } war der Fehler
review_clear_before = Grün umrandet: ein besserer Zug
review_lost_by = Spätestens mit Zug { $lost } verloren
review_lost_between = Fehler zwischen Zug { $doubt } und { $lost }
review_still_clear = Das Brett ist noch lösbar
review_not_lost = Kein Zug hat es verdorben
review_knows_no_clear = Keine Lösung bekannt
review_clear_until = Vor Zug { $doubt } war es sicher lösbar
review_is_searching = Die Suche läuft noch...
review_is_done = Mehr findet die Suche nicht
review_is_cleared = Du hast alles abgeräumt
review_a_clear = Eine Lösung ab Zug { $number }
review_par_line = Die Par-Lösung
review_move_of = Zug { $number } von { $moves }
your_line = Du
clear_line = Lösung
next_move = Nächster Zug
playing_on_is_a_hint = Du hattest Hilfe: Weiterspielen zählt als Tipp
playing_on_costs_the_run = Weiterspielen zählt als Tipp: Runde ohne Rekord
your_clicks = Dein Weg: { $clicks }
shortest_clicks = Optimal: { $clicks }
first_detour = Dein erster Umweg war Zug { $number }
clicks_cancelled = { $clicks } Klicks auf Box { $at } hoben sich auf
color_was_nearer = Du wolltest { $chosen ->
    [red] Rot
    [purple] Lila
    [blue] Blau
   *[yellow] Gelb
    }, doch { $nearest ->
    [red] Rot
    [purple] Lila
    [blue] Blau
   *[yellow] Gelb
    } lag näher
about_comparison = Zahlen sind Boxen, Striche zeigen Umwege
retry_counts_as_a_hint = Du kennst eine Lösung, daher zählt „Von vorn“ jetzt als Tipp

## Options

sound = Ton
on = An
off = Aus
about_sound_on = Jeder Ort hat seine Melodie, und die Effekte spielen mit
about_sound_off = Stille
effects = Effekte
music = Musik
about_effects = { $steps ->
    [0] Keine Effekte
   *[other] Effekte auf Stufe { $steps } von { $most }
    }
about_music = { $steps ->
    [0] Keine Musik
   *[other] Musik auf Stufe { $steps } von { $most }
    }
motion = Animationen
full_motion = An
less_motion = Aus
about_full_motion = Boxen gucken und drehen sich. Steine platzen, fallen, wackeln
about_less_motion = Keine Animationen
palette = Farben
arcade = Arcade
high_contrast = Hoher Kontrast
about_arcade = Jede Farbe hat ihre eigene Form und Helligkeit
about_high_contrast = Kräftigere Farben, schwarz-weiße Formen, dunkle Landschaft
deals_of_new_runs = Neue Runden
normal = Normal
expert = Experte
unfiltered = Zufall
about_normal = Bretter, die du abräumst, wenn du einen Zug vorausdenkst
about_expert = Jedes Brett ist lösbar, aber meist nur mit viel Weitblick
about_unfiltered = Reine Glückssache: Ein Brett kann unlösbar sein und hat kein Par
all_is_saved = Jede Änderung wird sofort gespeichert
language = Sprache
about_language = Wähle die Sprache des Spiels
system_language = Systemsprache: { $name }

## Records

overview = Übersicht
solved_count = Gelöst
at_par = Mit Par
streak = Serie
best_streak = Beste Serie
stars = Sterne
stars_of = ★{ $stars }/{ $most_stars }
best = Rekord
clears = Siege
best_runs = Beste Runden
no_runs_yet = Beende eine Runde ohne Tipps
cleared_count = { $cleared ->
    [one] { $cleared } Sieg
   *[other] { $cleared } Siege
    }

## The save

your_save = Dein Spielstand
about_your_save = Exportiere oder importiere Spiele oder lösche die Rekorde
export = Exportieren
about_export = Sichere alle Spiele und Rekorde in einer Datei, für ein anderes Gerät oder einen Browser
import = Importieren
about_import = Füge die Spiele und Rekorde einer exportierten Datei hier hinzu
drop_to_import = Zieh eine exportierte Datei zum Importieren in das Fenster
imported = Importiert. Spiele und Rekorde wurden hinzugefügt
nothing_to_import = Du hast schon alles aus diesem Spielstand
clear_records = Rekorde löschen
about_clear_records = Fang bei Sternen, Rekorden und Serien wieder bei null an
ask_to_clear_records = Alle Rekorde löschen?
clearing_costs_the_records = Alle Sterne, Rekorde und Serien sind dann für immer weg. Laufende Spiele und freigeschaltete Level bleiben.
records_cleared = Die Rekorde sind gelöscht

## Help

rules_tab = Regeln
twists_tab = Extras
mode_tab = Modus
keys_tab = Tasten
gamepad_tab = Gamepad
help_click = Ein Klick gibt einer Box und ihren Nachbarn die nächste Farbe
help_order = Die Farben wechseln in dieser Reihenfolge, immer im Kreis
help_goal = Bring alle Boxen auf dieselbe Farbe, egal auf welche
help_pattern = Färbe die Boxen nach diesem Muster
strip_par = Par { $par }
help_strip_par = Par sagt, wie viele Klicks diese Leiste mindestens braucht
help_hints = Ein Sieg mit Tipps bringt einen Stern und keinen Rekord
help_stars = Jedes Brett bringt bis zu drei Sterne
help_any_win = Jeder Sieg
help_near_par = Bis zu 3 über Par
help_at_par = Mit Par
help_groups = Entferne Gruppen ab { $least } Steinen. Die Steine darüber fallen nach
help_columns = Ist eine Spalte leer, rücken die anderen von rechts nach
help_clear = Räume alles ab. Behalte von jeder Farbe genug für eine Gruppe
help_score = Große Gruppen bringen viel mehr. Abräumen gibt 1000 dazu
help_grid_par = Par ist die Punktzahl einer guten Lösung, die das Spiel kennt
help_near_miss = Höchstens { $squares } übrig
help_a_clear = Abgeräumt
help_a_clear_at_par = Mit Par abgeräumt
waves_tab = Wellen
help_room = Entferne Gruppen ab 3 Steinen. Leere Spalten schaffen Platz
help_waves = Eine Welle kommt alle drei Züge und wenn es keine Gruppe mehr gibt
help_overflow = Passt eine Welle nicht mehr, ist das Spiel aus. Zeit hast du genug
help_weather = Je rauer die See, desto kleiner die Gruppen
help_fourth_color = Später kommt eine vierte Farbe dazu

## The mode Strip

strip = Leiste
about_strip = Eine zufällige Leiste nach der anderen. Löse sie mit Par und baue so eine Serie auf. Wie das geht, lernst du auf der Reise.
strip_progress = { $solves ->
    [0] Färbe sieben Boxen gleich
   *[other] { $solves } gelöst, Par-Serie: { $streak }
    }

## The modes Grid and Wide

grid = Raster
about_grid = Eine Runde hat elf Bretter, von 5x5 bis 25x25. Gibt es keine Gruppe mehr, kommt das nächste. Ab 13x13 bewegst du die Lupe mit Mausrad oder Cursor, durch Ziehen oder durch Zeigen auf das kleine Brett. Die Analyse verrät, wo du verloren hast.
grid_is_new = Räume immer größere Bretter ab
wide = Panorama
about_wide = Eine Runde hat sechs Bretter mit drei Farben, von 21x3 bis 56x8. Gibt es keine Gruppe mehr, kommt das nächste. Leerst du eine Spalte, rückt alles von rechts nach. Die Analyse verrät, wo du verloren hast.
wide_is_new = Räume fensterbreite Bretter ab
wide_level = Level { $level }
title_wide = Panorama { $size }
run_progress = { $stars ->
    [one] { $shape } läuft, bisher { $stars } Stern
   *[other] { $shape } läuft, bisher { $stars } Sterne
    }
new_run_of = Neue Runde: { $mode }
about_a_whole_run = Starte eine neue Runde. „Rückgängig“ holt die laufende zurück
about_a_later_start = Starte bei jeder schon erreichten Größe, ohne Rundenrekord
run_over = Runde vorbei
run_done_with_hints = Runde geschafft
run_done = Runde geschafft!
run_all_cleared = Alles abgeräumt!
run_figures = Gesamt { $total } - { $cleared } von { $boards } abgeräumt - { $stars ->
    [one] { $stars } Stern
   *[other] { $stars } Sterne
    }
run_is_outside_the_records = Als Rekord zählen nur ganze, frisch gemischte Runden

## The mode Tide

tide = Flut
about_tide = Ein Brett, das sich von rechts immer weiter füllt. Überstehe möglichst viele Wellen. Es läuft keine Uhr, also lass dir Zeit. Deine fünf besten Spiele kommen in die Rekorde, außer du nutzt einen Tipp oder nimmst eine Welle zurück.
tide_is_new = Trotze den Wellen, solange du kannst
tide_in_play = Du bist bei Welle { $waves }
tide_to_beat = { $waves ->
    [one] Dein Rekord: { $waves } Welle
   *[other] Dein Rekord: { $waves } Wellen
    }
waves = { $waves ->
    [one] { $waves } Welle
   *[other] { $waves } Wellen
    }
score = { $score ->
    [one] { $score } Punkt
   *[other] { $score } Punkte
    }
best_waves = Rekord { $waves }
no_game_yet = Noch frei
new_game = Neues Spiel
new_best_tide = Neuer Rekord!
first_tide = Dein erster Rekord
among_the_best = Platz { $place } deiner besten Spiele
seeded_sets_no_record = Mit Seed: kein Rekord
helped_sets_no_record = Tipp/Rückgängig: kein Rekord
game_sets_no_record = Spiel ohne Rekord
no_record = Kein Rekord
wave = Welle { $waves }
ahead_of_the_best = Rekord!
wave_in = Welle in { $moves }
keep_free = Sperrzone
weather_at = { $weather } ab { $wave }
ripples = Brise
swell = Dünung
surf = Brandung
storm = Sturm
flood = Sintflut
tide_goal = Entferne Gruppen ab 3 Steinen. Alle drei Züge kommt eine Welle
tide_advice = Nur leere Spalten schaffen Platz, also ran an die unterste Reihe
tide_comes_early = Gibt es keine Gruppe mehr, kommt die Welle sofort
too_full = Zu voll! Leere { $columns ->
    [one] { $columns } Spalte
   *[other] { $columns } Spalten
    } { $moves ->
    [1] mit diesem Zug
   *[other] in { $moves } Zügen
    }
overflowed = Land unter! Dein Ergebnis:
waves_held_back = { $waves ->
    [one] { $waves } Welle
   *[other] { $waves } Wellen
    }
best_so_far = Rekord: { $waves }
old_best = alter Rekord { $waves }

## The mode Daily

daily = Täglich
about_daily = Jeden Tag drei Leisten und ein Raster, für alle dieselben. Es zählt jeweils dein erstes Ergebnis. Beende alle vier, damit deine Serie hält.
title_daily = Täglich { $date }
daily_place = Täglich { $level }/{ $boards }
daily_strip = Leiste { $level }
practice = Training
daily_is_new = Heute vier neue Bretter
daily_is_begun = { $finished } von { $boards } geschafft
daily_is_done = Geschafft ★{ $stars }
days_of_streak = { $days ->
    [one] Serie: { $days } Tag
   *[other] Serie: { $days } Tage
    }
day_can_be_saved = { $finished } von { $boards }. Rette heute noch die Serie!
yesterday_can_be_saved = Gestern zählt noch
daily_done = Tag geschafft
day_not_played = { $date } - nicht gespielt
day_boards = { $date } - { $finished } von { $boards } Brettern
day_stars = { $date } - { $stars } von { $most_stars } Sternen
come_back_tomorrow = { $days ->
    [one] Serie: { $days } Tag. Bis morgen!
   *[other] Serie: { $days } Tage. Bis morgen!
    }
today_is_waiting = { $days ->
    [one] Serie: { $days } Tag. Die Bretter von heute warten!
   *[other] Serie: { $days } Tage. Die Bretter von heute warten!
    }
not_in_the_streak = Nachgeholte Tage zählen nicht für die Serie
share_day = Boxshift Täglich { $date }: { $stars } von { $most_stars } Sternen
share_board = { $board }: { $result }
not_played = nicht gespielt
result_copied = Ergebnis kopiert, bereit zum Einfügen
calendar = Kalender
days_in_a_row = { $days ->
    [one] Tag in Folge
   *[other] Tage in Folge
    }
days_played = Gespielte Tage
longest_streak = Rekord
played = Gespielt
earlier = Früher
later = Später
month = { $number ->
    [1] Jan
    [2] Feb
    [3] März
    [4] Apr
    [5] Mai
    [6] Juni
    [7] Juli
    [8] Aug
    [9] Sep
    [10] Okt
    [11] Nov
   *[12] Dez
    }
weekday = { $number ->
    [1] Mo
    [2] Di
    [3] Mi
    [4] Do
    [5] Fr
    [6] Sa
   *[7] So
    }

## The mode Custom

custom = Eigenbau
about_custom = Ein Brett nach Maß: Du bestimmst Breite, Höhe, Farben und die kleinste Gruppe. Rekorde gibt es hier nicht. „Neu“ mischt ein weiteres Brett dieser Art.
custom_is_new = Bau dir ein Brett nach Maß
title_custom = Eigenbau { $size }
set_up = Einrichten
width = Breite
height = Höhe
colors = Farben
least_group = Gruppen
deals = Mischung
or_more = Ab { $squares } Steinen
preset_classic = Klassisch
preset_quick = Schnell
preset_ribbon = Band
preset_rainbow = Bunt
preset_giant = Riesig
looking_for_a_fair_deal = Faires Brett wird gesucht...
no_fair_deal = So ein Brett ist fast nie lösbar. Wähle weniger Farben, Gruppen ab 2 oder „Zufall“

## The mode Journey

journey = Reise
about_journey = Achtzig Level in acht Welten, und in jedem gibt es etwas zu entdecken. Ein Sieg öffnet das nächste Level, und nach der ersten Welt stehen dir alle anderen offen. Auf der Karte kannst du jedes offene Level starten.
title_journey = Reise { $level }
journey_progress = Level { $level }, { $name }  ★{ $stars }
map = Karte
levels_won = Gewonnene Level
level_is_locked = Gewinne zuerst das Level davor
world_is_locked = Schließe zuerst die erste Welt ab
level_in_play = { $moves ->
    [0] { $name } - du bist hier
    [one] { $name } - du bist hier, bisher { $moves } Zug
   *[other] { $name } - du bist hier, bisher { $moves } Züge
    }
board_is_an_old_one = Dieses Brett hattest du begonnen. „Neu“ im Menü holt das aktuelle
level_can_be_replayed = Noch mal ohne Tipps? Zur Karte!
worlds_open = Alle Welten stehen dir offen!
world_done = { $world } geschafft!
numbered_world = { $number } { $world }
journey_figures = { $stars } von { $most_stars } Sternen
the_end = Ende
play_on = Weiterspielen
journey_done = Reise geschafft!
journey_end_is_reached = Am Ende des Weges
levels_are_waiting = { $levels ->
    [one] Gut gespielt! { $levels } Level wartet noch auf dich
   *[other] Gut gespielt! { $levels } Level warten noch auf dich
    }
journey_is_perfect = Jedes Level mit Par. Die Boxen verneigen sich!
journey_farewell = { $stars } von { $most_stars } Sternen. Danke fürs Spielen!

## Parts of the machine

fault = { $part ->
    [saving] Speichern unmöglich: { $cause }
    [sound] Kein Ton: { $cause }
   *[gamepad] Kein Gamepad: { $cause }
    }
fault_in_short = { $part ->
    [sound] Kein Ton: siehe Optionen
   *[gamepad] Kein Gamepad: siehe Optionen
    }
works_again = { $part ->
    [saving] Speichern geht wieder
    [sound] Der Ton ist wieder da
   *[gamepad] Das Gamepad geht wieder
    }
not_saving = Speichert nicht
narrow_screen =
    Das Spiel passt nicht auf diesen Bildschirm
    { $key } oder „Vollbild“ im Menü zeigt alles
sound_is_slow = Das Gerät antwortet noch nicht
sound_was_lost = Das Gerät wurde getrennt; das Spiel versucht es weiter
gamepad_connected =
    Gamepad verbunden
    A spielt, Start: Menü
gamepad_disconnected = Gamepad getrennt
cannot_copy = Kopieren nicht möglich: { $cause }
cannot_paste = Einfügen nicht möglich: { $cause }
cannot_load_file = Datei nicht geladen: { $cause }
cannot_load_text = Text nicht geladen: { $cause }
cannot_switch_full_screen = Vollbild lässt sich nicht umschalten: { $cause }
cannot_export = Exportieren nicht möglich: { $cause }
cannot_open_link = Link nicht geöffnet: { $cause }
clipboard_is_empty = Die Zwischenablage ist leer oder enthält keinen Text, der ein Brett sein könnte
not_a_plain_file = Das ist keine reguläre Datei
system_error = { $kind ->
    [not_found] Datei oder Ordner nicht gefunden
    [denied] Keine Berechtigung
    [full] Kein Speicherplatz mehr frei
    [read_only] Das Dateisystem ist schreibgeschützt
   *[other] { $words }
    }

## Saving

another_copy_runs = Das Spiel läuft bereits, daher hat dieses Fenster einen eigenen Spielstand
no_home_folder = Es gibt keinen Benutzerordner; gib mit --data-dir einen Ordner an
no_free_save = Alle { $most } Spielstände sind in Gebrauch oder unlesbar
save_was_taken = Ein anderes Fenster des Spiels hat die Datei übernommen
save_must_stay = Die vorhandene Datei muss unverändert bleiben
write_failed = { $error } (beim Schreiben von { $path })
save_is_unreadable = { $file } ist nicht lesbar und bleibt unverändert: { $error }.
save_is_newer = { $file } stammt aus einem neueren Boxshift (Format { $format }) und bleibt unverändert.
save_is_unmovable = { $file } ist beschädigt, lässt sich nicht verschieben und bleibt unverändert: { $error }.
save_was_kept_aside = { $file } ist beschädigt und wurde als { $aside } beiseitegelegt: { $damage }.
save_was_left_in_place = { $file } ist beschädigt und nicht verwendbar: { $damage }.
spare_is_used = Der letzte intakte Spielstand wird verwendet.
no_spare = Es wurde kein intakter Spielstand gefunden.
game_is_recovered = Dieses Spiel stammt nun aus dem letzten intakten Spielstand, alles andere ist unversehrt.
game_is_lost = Dieses Spiel ging verloren, alles andere ist unversehrt.
exported = Exportiert nach { $file }
imported_in_part = Importiert, bis auf beschädigte Teile: { $damage }
import_is_newer = Der Spielstand stammt aus einem neueren Boxshift (Format { $format })
import_is_damaged = Der Spielstand ist beschädigt: { $damage }
import_is_too_large = Der Inhalt ist größer als { $mebibytes } MiB und damit zu groß für einen Spielstand
import_is_no_save = Das ist kein exportierter Boxshift-Spielstand
damaged_game = Im Modus { $mode }, gespeichert als „{ $name }“: { $damage }
damaged_move = Brett { $deal } enthält einen ungültigen Zug: { $error }
damaged_value = Diesen Wert für „{ $key }“ kann das Spiel nicht gespeichert haben
damaged_line = Die Lösung eines Bretts räumt es nicht ab
damaged_position = Die aktuelle Stellung liegt außerhalb des Verlaufs

## Moves that are not allowed

not_a_box = Ein Zug auf dieser Leiste ist eine Box von 1 bis { $boxes }
box_is_locked = Diese Box ist gesperrt
box_is_asleep = Diese Box schläft, bis ein Nachbar sie umfärbt
not_a_cell = Ein Zug im Raster besteht aus Spaltenbuchstabe und Reihennummer, etwa a1
cell_is_outside = Dieses Feld liegt außerhalb des Bretts
cell_is_empty = Dieses Feld ist leer
board_has_overflowed = Das Brett ist übergelaufen, das Spiel ist vorbei
group_is_too_small = Eine Gruppe braucht { $needs } Steine, diese hat { $has }

## Boards that cannot be read

line_and_column = Zeile { $line }, Spalte { $column }
read_at = { $place }: { $error }
read_too_long = Die Eingabe ist größer als 64 KiB und damit zu lang für ein Brett
read_empty = Die Eingabe ist leer: Sie enthält keine Felder
read_workbook = Das ist kein Text, sondern eine Arbeitsmappe oder eine andere ZIP-Datei; speichere die Tabelle als CSV
read_other_puzzle = Das Brett gehört zum anderen Rätsel
read_unknown_prefix = „{ $prefix }:“ ist keine Brettart; verwende strip:, grid: oder classic:
read_several_boards = Hier beginnt das zweite von { $count } Brettern; gib sie einzeln an oder lass boxshift solve alle lösen
read_text_beside_row = „{ $found }“ ist eine Reihe mit Text daneben; setze # vor diesen Text, oder vor die Zeile, falls sie keine Reihe ist
read_list_of_cells = Die Überschrift „{ $found }“ deutet auf eine Liste von Feldern hin; schreibe jede Reihe des Bretts in eine Zeile, ohne die Überschrift
read_not_a_cell = „{ $found }“ ist kein Feld; schreibe alle Farben als je eine Ziffer oder alle als je einen Buchstaben, und . für ein leeres Feld
read_word = „{ $found }“ wird als Wort gelesen; falls die Buchstaben Farben sind, setze strip: oder grid: davor
read_error_value = „{ $found }“ ist keine Farbe, sondern ein Fehlerwert der Tabelle
read_color_out_of_range = Farbe { $found } gibt es nicht; dieses Brett erlaubt 0 bis { $highest }
read_too_many_letters = Es gibt { $found } verschiedene Buchstaben, mehr als dieses Brett Farben haben kann; falls eine Zeile ein Titel ist, setze # davor
read_strip_length = Eine Leiste hat eine Reihe mit 7 Boxen oder zwei mit je 14, aber diese Reihe hat { $found }
read_strip_rows = Eine Leiste hat höchstens zwei Reihen, aber hier beginnt eine dritte
read_empty_box = Eine Leiste hat keine leeren Boxen
read_twist_on_grid = Nur eine Leiste kann Extras haben
read_ragged = Ungleiche Reihen: Reihe { $row } hat die Länge { $found }, Reihe 1 aber { $expected }
read_size = Das Brett misst { $width }x{ $height }; erlaubt sind 1 bis { $widest } in der Breite und 1 bis { $highest } in der Höhe
read_wrong_size = Hier ist eine Größe angegeben, aber die Reihen ergeben { $width }x{ $height }
read_above_hole = Der Stein auf { $cell } liegt über einem Loch
read_empty_column = Spalte { $column } des Bretts ist leer, aber rechts davon liegen Steine
read_json = Das JSON oder die Liste ist hier fehlerhaft oder abgeschnitten
read_json_shape = JSON muss eine Liste von Reihen oder ein Objekt mit "board" sein
read_seed_form = Eine ID aus Same Game mit „#“ enthält nur einen Seed; gib die Form mit „:“ an (Game > Specific in Puzzles)
read_cell_count = Als Größe ist { $width }x{ $height } angegeben, aber das Brett hat { $found ->
    [one] { $found } Feld
   *[other] { $found } Felder
    }
read_id_colors = Diese ID aus Same Game hat { $found } Farben, Boxshift erlaubt höchstens 6
read_no_same_game = Dieser Link oder Spielstand enthält kein Brett aus Same Game
twist_is_unknown = Das Extra „{ $name }“ ist unbekannt; es gibt ring, colors, locked, reach, goal und sleep
twist_is_repeated = Das Extra „{ $name }“ ist doppelt angegeben
twist_takes_no_value = Das Extra „{ $name }“ erwartet keinen Wert
twist_takes_colors = Das Extra „{ $name }“ erwartet 2, 3 oder 4, etwa +colors=4
twist_takes_boxes = Das Extra „{ $name }“ erwartet Boxnummern von 1 bis { $boxes }, etwa +locked=2,5
twist_takes_letters = Das Extra „{ $name }“ erwartet sieben Buchstaben aus b, l, r, s, f, p und x, etwa +reach=bblrsfb
twist_needs_one_row = Das Extra „{ $name }“ passt nur zu einer Leiste mit einer Reihe
twist_takes_a_pattern = Das Extra „{ $name }“ erwartet für jede der { $boxes } Boxen eine Farbe von 0 bis { $highest }, in Reihen wie die Leiste
twist_takes_a_color = Das Extra „{ $name }“ erwartet eine Farbe von 0 bis { $highest }, etwa +sleep=1
juggler_needs_two = Box { $at } ist ein Jongleur (x) und braucht zwei Nachbarn; rücke ihn vom Ende weg oder ergänze +ring

## Notes on how a board was read

note = Hinweis: { $note }
more_notes = { $count ->
    [one] Es gibt { $count } weiteren Hinweis. boxshift replay zeigt alle.
   *[other] Es gibt { $count } weitere Hinweise. boxshift replay zeigt alle.
    }
note_line_left_out = Zeile { $line } wurde ausgelassen: „{ $quote }“
note_row_labels_left_out = Die erste Spalte wurde als Beschriftung ausgelassen, ab „{ $quote }“ in Zeile { $line }
note_groups_of_three = Mit Gruppen ab 3 gelesen; für Paare setze classic: davor oder verwende --group 2
note_zero_is_a_color = 0 wurde als Farbe gelesen; für leere Felder schreibe . oder verwende --empty 0
note_maybe_heading = Zeile { $line } wurde als Steine gelesen; falls sie Titel, Überschrift oder Brettgröße ist, entferne sie
note_maybe_row_numbers = Die erste Spalte wurde als Steine gelesen; falls sie die Reihen nummeriert, entferne sie
note_maybe_two_boards = Als ein Brett gelesen; falls in Zeile { $line } ein zweites beginnt, gib beide einzeln an
note_one_row = Die Liste wurde als eine Reihe gelesen; falls es mehrere sind, gib neben "board" auch "width" an
note_option_not_used = Wie das Brett gelesen wird, bestimmt sein Präfix, nicht --group oder --empty
note_other_scoring = Eine Gruppe aus n Steinen bringt hier (n-2)^2, nicht (n-1)^2, wie es s1 in der ID verlangt
note_moves_left_out = Das ist die Startstellung des gespeicherten Spiels, ohne seine Züge

## In a browser

seed_is_no_number = Der Seed muss eine ganze Zahl sein, wie in ?seed=7
browser_refuses = Der Browser erlaubt es nicht
storage_is_blocked = Der Browser sperrt den Speicher dieser Website. Sichere deine Spiele mit „Exportieren“ unter „Mehr“ > „Dein Spielstand“
storage_is_full = Der Browserspeicher für diese Website ist voll. Sichere deine Spiele mit „Exportieren“ unter „Mehr“ > „Dein Spielstand“
new_release_is_ready = Eine neue Version ist da. Lade dafür die Seite neu
how_to_play = Leiste: Ein Klick färbt eine Box und ihre Nachbarn um. Färbe alle gleich. Raster: Entferne Gruppen ab drei Steinen, bis keiner übrig ist.
turn_sideways = Halte dein Handy quer, dann wird das Bild größer.
licenses = Lizenzen

## The worlds and levels of the Journey

world_basics = Wiese
level_basics_1 = Aller guten Dinge
advice_basics_1 = Klicke auf die mittlere blaue Box, dann haben alle dieselbe Farbe
level_basics_2 = Das kurze Ende
advice_basics_2 = Eine Box am Ende hat nur einen Nachbarn. Jede Farbe darf gewinnen
level_basics_3 = Doppelt hält besser
advice_basics_3 = Rot wird erst lila und dann blau
level_basics_4 = Zwischen den Stühlen
advice_basics_4 = Der mittleren Box fehlen zwei Schritte. Triff sie von beiden Seiten
level_basics_5 = Allein gegen alle
advice_basics_5 = Und wenn der Außenseiter von Anfang an recht hatte?
level_basics_6 = Der Schein trügt
advice_basics_6 = Die mittlere Box sieht richtig aus. Nach drei Schritten auch wieder
level_basics_7 = Ordnung muss sein
advice_basics_7 = Stifte Unordnung zum nahen Ende hin. Die Box dort räumt sie wieder auf
level_basics_8 = Kehrwoche
advice_basics_8 = Geh von links vor: Ist eine Box falsch, klicke auf ihren rechten Nachbarn
level_basics_9 = Wer zuletzt lacht
advice_basics_9 = Die letzte Box hat die richtige Farbe. Färbe je drei der anderen um
level_basics_10 = Alte Bekannte
advice_basics_10 = Gleiche an jedem Ende die zwei Boxen an. Den Rest kennst du schon

world_ring = Lagune
level_ring_1 = Hintenherum
advice_ring_1 = Das Seil macht die Enden zu Nachbarn. Finde drei nebeneinander
level_ring_2 = Handschlag
advice_ring_2 = Ein Klick auf das eine Ende färbt auch das andere um
level_ring_3 = Ab durch die Mitte
advice_ring_3 = Ein Ring hat weder Mitte noch Enden. Zähle die lila Boxen
level_ring_4 = Eine runde Sache
advice_ring_4 = Kein Klick färbt jetzt nur zwei Boxen um. Nur Lila kann gewinnen
level_ring_5 = Den Dreh raus
advice_ring_5 = Denk dir Box 1 als Mitte. Nach drei Schritten ist sie wie vorher
level_ring_6 = Gegensätze ziehen sich an
advice_ring_6 = Die zwei Ausreißer können einander helfen, und zwar hintenherum
level_ring_7 = Über Stock und Stein
advice_ring_7 = Beginne an einem Ende und hüpfe auf jede zweite Box
level_ring_8 = Spieglein, Spieglein
advice_ring_8 = Lila gewinnt. Korrigiere Box 2, dann spiele links und rechts davon gleich
level_ring_9 = Doppelter Handschlag
advice_ring_9 = Ein Klick in die Mitte ergibt ein Muster, das du kennst
level_ring_10 = Man sieht sich immer zweimal
advice_ring_10 = Lass die Mitte stehen und schiebe die falschen Farben zu beiden Enden

world_locks = Burg
level_locks_1 = Der Thron
advice_locks_1 = Eine gesperrte Box ist nicht anklickbar. Muss sie sich überhaupt ändern?
level_locks_2 = Ein kleiner Schubs
advice_locks_2 = Ein Schloss hält Klicks ab, aber keinen Schubs vom Nachbarn
level_locks_3 = Der Torwächter
advice_locks_3 = Nur ein Nachbar kann die gesperrte Box umfärben. Fang mit ihm an
level_locks_4 = So nah und doch so fern
advice_locks_4 = Ein Klick würde reichen, doch die Box ist gesperrt. Färbe die Enden um
level_locks_5 = Auf der Mauer
advice_locks_5 = Kein Klick erreicht die Mitte der Mauer. Bring alle auf deren Farbe
level_locks_6 = Zwei Türme
advice_locks_6 = Lass beide Türme, wie sie sind, und arbeite dich von dort nach innen
level_locks_7 = In Vertretung
advice_locks_7 = Je ein Klick auf Box 3, 4 und 5 würde reichen. Die Enden vertreten Box 4
level_locks_8 = Alle außer dir
advice_locks_8 = Was passiert, wenn alle anderen je einen Klick bekommen?
level_locks_9 = Im Verlies
advice_locks_9 = Nur ihr eigener Klick ändert die mittlere Box, und nur Blau kann gewinnen
level_locks_10 = Zwei Zimmer mit Schloss
advice_locks_10 = Färbe erst das innere Zimmer lila und schau dann, was draußen bleibt

world_reach = Canyon
level_reach_1 = Fingerzeig
advice_reach_1 = Ein Klick färbt die Box selbst um und jede, auf die sie zeigt
level_reach_2 = Echo
advice_reach_2 = Ein Schild mit einer 2 überspringt den Nachbarn und trifft die Box danach
level_reach_3 = Der Einsiedler
advice_reach_3 = Eine Box ohne Hände färbt nur sich selbst um. Heb sie dir für zuletzt auf
level_reach_4 = Mit dem Strom
advice_reach_4 = Alle Hände zeigen nach rechts. Klicke auf die erste nicht rote Box
level_reach_5 = Getrennte Wege
advice_reach_5 = Gerade und ungerade Boxen bleiben unter sich. Die ungeraden passen schon
level_reach_6 = Darf ich bitten?
advice_reach_6 = Jeder Klick färbt ein Paar um. Bilde Paare aus den sechs lila Boxen
level_reach_7 = Rücken an Rücken
advice_reach_7 = Niemand zeigt auf die Mitte. Behalte ihre Farbe und arbeite nach außen
level_reach_8 = Wink mit dem Zaunpfahl
advice_reach_8 = Die zwei Schilder reichen über ihre Nachbarn hinweg bis in die Mauer
level_reach_9 = Wüstenstern
advice_reach_9 = Zwei Klicks erreichen zusammen alle sechs blauen Boxen. Welche zwei?
level_reach_10 = Über Bande
advice_reach_10 = Nur Blau kann gewinnen. Wer erreicht die gesperrten Enden?

world_patterns = Garten
level_patterns_1 = Erste Blüte
advice_patterns_1 = Gib jeder Box die Farbe ihres Kärtchens
level_patterns_2 = Durch die Blume
advice_patterns_2 = Vergiss die Farben. Zähle bei jeder Box die Schritte bis zum Kärtchen
level_patterns_3 = Sonnenblume
advice_patterns_3 = Keine Kärtchen, dafür eine neue Farbe: Blau wird erst gelb, dann rot
level_patterns_4 = Einmal umgraben
advice_patterns_4 = Die mittlere Box stimmt schon, muss aber einmal durch alle Farben
level_patterns_5 = Ein Windhauch
advice_patterns_5 = Jeder Box fehlt ein Schritt, und drei Klicks erreichen alle sieben
level_patterns_6 = Flatterhaft
advice_patterns_6 = Verscheuche erst das Lila vom Ende und räume dann hinter ihm auf
level_patterns_7 = Bäumchen, wechsle dich
advice_patterns_7 = Rot braucht einen Schritt, Lila zwei. Triff Lila also von beiden Seiten
level_patterns_8 = Zwei und zwei
advice_patterns_8 = Bei vier Farben führen zweimal zwei Schritte zurück zur alten Farbe
level_patterns_9 = Umtopfen
advice_patterns_9 = Die dritte Box vom Ende lässt sich für sich allein ändern
level_patterns_10 = Im Krebsgang
advice_patterns_10 = Bei vier Farben ist ein Schritt zurück dasselbe wie drei nach vorn

world_two_rows = Dächer
level_two_rows_1 = Antenne
advice_two_rows_1 = Ein Klick färbt auch die Box darüber oder darunter um, in T-Form
level_two_rows_2 = Passt wie angegossen
advice_two_rows_2 = Hier passen zwei T-Formen: eine kopfüber, eine vom Rand abgeschnitten
level_two_rows_3 = Wasserturm
advice_two_rows_3 = Wo sich zwei T-Formen überlappen, machen die Boxen zwei Schritte
level_two_rows_4 = Gut verzahnt
advice_two_rows_4 = Hier überlappt keine T-Form eine andere. Beginne an einer Spitze
level_two_rows_5 = Penthouse
advice_two_rows_5 = Die eine T-Form braucht einen Klick, die andere zwei
level_two_rows_6 = Zimmer frei
advice_two_rows_6 = Drei Schritte hinterlassen keine Spur. Schau zwischen die Pfosten
level_two_rows_7 = Lachen und Weinen
advice_two_rows_7 = Bei zwei Farben heben sich zwei Schritte auf, und es bleibt eine Lücke
level_two_rows_8 = Hinterhof
advice_two_rows_8 = Auch zwischen diesen Pfosten ist Platz, wenn du hintenherum gehst
level_two_rows_9 = Spurensuche
advice_two_rows_9 = Oben herrscht Chaos, aber jeder Klick hinterlässt unten einen Abdruck
level_two_rows_10 = Licht an!
advice_two_rows_10 = Vier Boxen können bleiben, wie sie sind

world_sleepers = Schnee
level_sleepers_1 = Eingenickt
advice_sleepers_1 = Wird eine Box lila, schläft sie ein und lässt sich nicht mehr anklicken
level_sleepers_2 = Raus aus den Federn
advice_sleepers_2 = Ein Klick auf den Nachbarn färbt einen Schläfer um, und das weckt ihn
level_sleepers_3 = Nachteule
advice_sleepers_3 = Eine Box braucht zwei Klicks. Mach beide, bevor die Box einschläft
level_sleepers_4 = Immer im Wechsel
advice_sleepers_4 = Hier schläft Blau. Die Mitte braucht zwei Klicks und döst dazwischen
level_sleepers_5 = Stille Post
advice_sleepers_5 = Jede Box kann die wecken, auf die sie zeigt
level_sleepers_6 = Schlafende Hunde
advice_sleepers_6 = Schläft die linke Seite ein, kann niemand sie wecken. Lass sie in Ruhe
level_sleepers_7 = Neuer Tag, neues Glück
advice_sleepers_7 = Die zwei Boxen, die du brauchst, schlafen. Färbe erst jede Box einmal um
level_sleepers_8 = Nur noch fünf Minuten
advice_sleepers_8 = Box 2 braucht drei Klicks. Schläft sie ein, kann Box 1 sie wecken
level_sleepers_9 = Zwei Wecker
advice_sleepers_9 = Nur zwei Boxen sind wach. Jede muss zwei Schläfer wecken und einspannen
level_sleepers_10 = Das ganze Dorf ist wach
advice_sleepers_10 = Jede Box muss einmal ran, bevor das Dorf wieder schlafen darf

world_painters = Jahrmarkt
level_painters_1 = Frisch gestrichen
advice_painters_1 = Ein Maler gibt beiden Nachbarn seine eigene Farbe
level_painters_2 = Fliegender Wechsel
advice_painters_2 = Die Nachbarn eines Jongleurs tauschen Farben. Bring die Blauen zusammen
level_painters_3 = Heiße Kartoffel
level_painters_4 = Wer zuletzt malt
advice_painters_4 = Der Maler übertüncht jedes Chaos neben sich, also kommt er zuletzt dran
level_painters_5 = Gleich nebenan
advice_painters_5 = Jeder Wurf geht zwei Plätze weit, und der Ring hat sieben
level_painters_6 = Erst grundieren
advice_painters_6 = Nur den letzten Anstrich sieht man. Welche Farbe kommt zuletzt?
level_painters_7 = Am laufenden Band
advice_painters_7 = Die Jongleure können ferne Farben in die Reichweite des Malers bringen
level_painters_8 = Von der Muse geküsst
advice_painters_8 = Wacht ein Maler auf, hat er eine neue Farbe. Blau wird gewinnen
level_painters_9 = Unter den Teppich
advice_painters_9 = Schiebe jede falsche Farbe an ein Ende und wirf sie neben den Maler
level_painters_10 = Das große Finale
advice_painters_10 = Lila und Blau gibt es nur je einmal. Bring beide heil hinüber
