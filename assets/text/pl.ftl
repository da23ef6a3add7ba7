# All that the window says, in Polish. It is model-written, and no native speaker has read it.
# en.ftl says where each message stands, and docs/translating.md how to correct this file.
#
# The player is addressed informally (ty), and never in a form that shows a gender, such as the past tense.
# box: klocek; square: kafelek; strip: pasek; grid: siatka; board: plansza; move: ruch; click: kliknięcie;
# shift: zmieniać, zmiana; group: grupa; clear: wyczyścić, wygrana; par: norma; run: seria; deal: układ;
# streak: passa; hint: podpowiedź; review: analiza; twist: wariant; record: rekord; score: wynik; wave: fala;
# undo: cofnij; redo: ponów; retry: od nowa; reset: losuj; next: dalej; resume: wznów; back: wróć;
# row of a board: rząd; line of text: wiersz; cell: pole; Wide: Panorama; Daily: Wyzwanie

## The language itself

language_name = Polski
first_weekday = 1

## The window's title.

game_name = Boxshift
win_screen = Wygrana
title_moves = { $moves ->
    [one] { $moves } ruch, norma { $par }
    [few] { $moves } ruchy, norma { $par }
   *[many] { $moves } ruchów, norma { $par }
    }
title_unsolvable = { $moves ->
    [one] { $moves } ruch, brak rozwiązania
    [few] { $moves } ruchy, brak rozwiązania
   *[many] { $moves } ruchów, brak rozwiązania
    }
title_cleared = wyczyszczono { $shape }
title_score = wynik { $score }
title_run = wynik serii { $total }
title_dealing = losowanie
title_hinted = z podpowiedziami
title_stuck = brak ruchów
title_wave = fala { $waves }
title_overflowed = koniec gry

## Buttons

undo = Cofnij
redo = Ponów
retry = Od nowa
reset = Losuj
next = Dalej
start = Start
new_run = Nowa seria
hint = Podpowiedź
review = Analiza
menu = Menu
back = Wróć
resume = Wznów
more = Więcej
options = Opcje
records = Rekordy
help = Pomoc
full_screen = Pełny ekran
copy = Kopiuj
paste = Wklej
share = Udostępnij
exit = Wyjdź
ok = OK
new_strip = Nowy
name_and_key = { $name } ({ $key })
sound_on = Dźwięk włączony
sound_off = Dźwięk wyłączony
about_redo = Przywróć to, co zostało cofnięte
about_review = Znajdź swój błąd na siatce lub krótsze rozwiązanie paska
about_switch = Zagraj w drugą łamigłówkę. Ta na ciebie poczeka
about_copy = Skopiuj tę planszę jako wiersz tekstu
about_copy_link = Skopiuj link do tej planszy
about_paste = Zagraj na planszy ze schowka lub przeciągnij plik do okna
about_sound = Włącz lub wyłącz dźwięk
about_full_screen = Powiększ grę na cały ekran lub wróć do okna
badge_new = Nowe
card_line = { $mode }: { $progress }
badge_wins = { $wins ->
    [one] { $wins } gra
    [few] { $wins } gry
   *[many] { $wins } gier
    }
badge_best = { $waves ->
    [one] { $waves } fala
    [few] { $waves } fale
   *[many] { $waves } fal
    }
part_of = { $part }/{ $whole }

## Why a button does nothing now

nothing_to_undo = Nie ma czego cofnąć
nothing_to_redo = Nie ma czego ponowić
no_move_yet = Najpierw zrób jakiś ruch
not_finished = Najpierw dokończ tę planszę
level_not_reached = Najpierw dojdź do tego poziomu
day_not_reached = Ten dzień jeszcze nie nadszedł
is_already_won = Ta plansza jest już wygrana
no_result_yet = Najpierw ukończ planszę dnia
review_needs_a_longer_win = Analiza wymaga wygranej dłuższej niż norma
tide_has_no_review = Przypływ nie ma Analizy

## Questions before what has a cost

ask_to_review = Analizować przed końcem planszy?
review_costs_a_run = To liczy się jak podpowiedź: za planszę dostaniesz najwyżej jedną gwiazdkę, a seria nie trafi do rekordów.
review_costs_stars = To liczy się jak podpowiedź: za planszę dostaniesz najwyżej jedną gwiazdkę i nie ustanowisz rekordu.
ask_to_undo_a_wave = Cofnąć falę?
undo_costs_a_game = Wiesz już, co po niej nadejdzie, więc ta gra nie trafi do rekordów.
undo_costs_playing_on = Twój wynik zostaje, ale dalsza gra nie trafi do rekordów.
review_anyway = Tak, analizuj
undo_anyway = Tak, cofnij
retry_anyway = Mimo to od nowa

## Keys, and what the help calls their actions

enter_key = Enter
escape_key = Esc
tab_key = Tab
space_key = Spacja
arrow_keys = Strzałki
arrows_or_letters = Strzałki / { $keys }
pad_and_stick = Krzyżak, gałka
with_control = Ctrl+{ $key }
with_command = Cmd+{ $key }
with_control_and_command = Ctrl+Cmd+{ $key }
move_action = Kursor
play_action = Zrób ruch
preview_action = Podgląd
hold_shift = Trzymaj Shift
hold_a_trigger = Trzymaj LT, RT
box_action = Kliknij klocek
reset_action = Nowy układ
switch_action = Pasek lub Siatka
back_action = Zamknij, cofnij
copy_action = Kopiuj planszę
paste_action = Wklej planszę
menu_by_mouse = Prawy klik: menu
menu_by_touch = Przytrzymaj: menu
menu_by_key = { $key }: menu

## The Strip screen

strip_status = Ruchy { $moves }  Norma { $par }
strip_goal = Nadaj klockom jeden kolor
strip_pattern_goal = Nadaj klockom kolory z ich kart
times_clicked = ×{ $clicks }
moves = Ruchy
par = Norma
strip_hint = { $clicks ->
    [1] Kliknij wskazany klocek, a wygrasz
    [few] Kliknij wskazany klocek: jeszcze { $clicks } ruchy
   *[many] Kliknij wskazany klocek: jeszcze { $clicks } ruchów
    }
hint_is_on_key = Podpowiedź? Naciśnij { $key }
hint_is_in_the_menu = Kłopot? Podpowiedź jest w menu
strip_is_unsolvable = Tego paska nie da się rozwiązać
strip_is_spoiled = { $undos ->
    [one] Ślepa uliczka! Aby wygrać, cofnij { $undos } ruch
    [few] Ślepa uliczka! Aby wygrać, cofnij { $undos } ruchy
   *[many] Ślepa uliczka! Aby wygrać, cofnij { $undos } ruchów
    }
strip_is_stuck = { $undos ->
    [one] Nie ma czego kliknąć. Cofnij { $undos } ruch
    [few] Nie ma czego kliknąć. Cofnij { $undos } ruchy
   *[many] Nie ma czego kliknąć. Cofnij { $undos } ruchów
    }
undo_moves = Cofnij { $undos }

## The reason for a hint on a strip.

because_all_else_spoils = Każde inne kliknięcie prowadzi w ślepą uliczkę
because_only_it_changes = Tylko to kliknięcie może zmienić klocek { $at }
because_only_it_matches = Tylko to kliknięcie zrówna kolory klocków { $left } i { $right }
because_it_wakes = To obudzi klocek { $at }, który trzeba kliknąć
because_it_would_sleep = Kliknij go teraz, bo zaśnie po kliknięciu klocka { $at }
because_it_loads = To da malarzowi potrzebną { $color ->
    [red] czerwoną
    [purple] fioletową
    [blue] niebieską
   *[yellow] żółtą
    } farbę
because_it_sweeps = Zmieni pierwszy z lewej klocek, który nie jest { $color ->
    [red] czerwony
    [purple] fioletowy
    [blue] niebieski
   *[yellow] żółty
    }, i nic przed nim
because_it_sweeps_to_the_goal = Zmieni pierwszy z lewej klocek bez ptaszka i nic przed nim
because_it_aims_for = Postaw na { $color ->
    [red] czerwony
    [purple] fioletowy
    [blue] niebieski
   *[yellow] żółty
    }: żadnym kolorem nie wygrasz szybciej

## The twists

ring = Krąg
locks = Kłódki
hands = Ręce
goals = Cele
two_rows = Dwa rzędy
sleepers = Śpiochy
painters = Malarze
jugglers = Żonglerzy
about_ring = Krąg: skrajne klocki trzymają jedną linę i są sąsiadami
about_lock = Kłódka: ten klocek mogą zmienić tylko jego sąsiedzi
about_reach = Ręce wskazują, co zmieni kliknięcie. Tabliczka sięga dwa klocki dalej
about_goal = Cel: każdy klocek musi dostać kolor ze swojej karty
about_two_colors = Dwa kolory: druga zmiana znosi pierwszą
about_four_colors = Cztery kolory: po niebieskim jest żółty, a po żółtym czerwony
about_two_rows = Dwa rzędy: kliknięcie zmienia też klocek powyżej lub poniżej
about_sleepers = Każdy { $color ->
    [red] czerwony
    [purple] fioletowy
    [blue] niebieski
   *[yellow] żółty
    } klocek śpi. Nie klikniesz go, póki nie zmieni koloru
about_painters = Malarz zachowuje swój kolor i maluje nim sąsiadów
about_jugglers = Żongler się nie zmienia, a jego sąsiedzi zamieniają się kolorami

## The Grid screen

grid_goal = Usuwaj grupy co najmniej { $least } kafelków, aż znikną wszystkie
level = Poziom { $level }
points = +{ $points }
squares_left = Jeszcze { $squares }
run_total = Razem { $total }
mark_near_miss = Zostaw { $squares }
mark_near_miss_in_short = ≤{ $squares }
squares_in_all = ={ $squares }
mark_clear = Wyczyść
mark_hinted = Podpowiedź
grid_par = Norma { $par }
no_par = Bez normy
searching = Szukam podpowiedzi...
search_failed = Nie udało się znaleźć podpowiedzi
hint_clears = Ten ruch prowadzi do wygranej
hint_lost =
    Tak już nie wygrasz
    { $undos ->
        [one] Cofnij { $undos } ruch
        [few] Cofnij { $undos } ruchy
       *[many] Cofnij { $undos } ruchów
    }
hint_lost_for_good =
    Tak już nie wygrasz
    Nie widać odwrotu
hint_unknown =
    Nie widać wygranej
    Ten ruch rokuje dobrze
hint_lost_in_short = { $undos ->
    [one] Aby wygrać, cofnij { $undos } ruch
    [few] Aby wygrać, cofnij { $undos } ruchy
   *[many] Aby wygrać, cofnij { $undos } ruchów
    }
hint_lost_for_good_in_short = Tu już nie wygrasz
hint_unknown_in_short = Nie widać wygranej. Może tu?
hint_wave_fits = Najlepszy ruch na tę falę
hint_wave_overflows = Nie zdążysz zrobić miejsca
preview_of_a_move = Po tym ruchu
preview_of_a_clear = Ten ruch czyści planszę
preview_of_no_moves = Po tym ruchu brak grup
preview_of_a_wave = Po tym ruchu i fali
preview_of_an_overflow = Po tym ruchu fala się nie zmieści
preview_by_long_press = Przytrzymaj grupę, by zobaczyć planszę bez niej
preview_by_shift = Przytrzymaj Shift, by podejrzeć skutek ruchu
preview_by_trigger = Przytrzymaj spust, by podejrzeć skutek ruchu
run_sets_no_record = Seria już bez rekordu
no_moves_left = Brak ruchów
already_stuck = Brak grup
lost_figures = { $squares ->
    [one] Został { $squares } - wynik { $score }
    [few] Zostały { $squares } - wynik { $score }
   *[many] Zostało { $squares } - wynik { $score }
    }
played_with_hints = Gra z podpowiedziami
ask_for_review = Analiza ruchów
next_board_in = { $shape } za { $seconds } s
results_in = Wyniki za { $seconds } s
dealing = Losuję { $shape }...
strip_dealt_plain = Dla tych wariantów nie ma układu, więc oto zwykły pasek
grid_dealt_unchecked = Nie znaleziono uczciwej planszy, więc ta może być nie do wygrania
board_copied = Skopiowano planszę
deal_copied = Skopiowano układ startowy
link_copied = Skopiowano link
deal_link_copied = Skopiowano link startowy
board_is_as_left = Ta plansza jest już zaczęta, oto twoja gra
loaded = Wczytana

## The Win screen

you_win = Wygrana!
solved = Gotowe
was_already_won = Ta plansza była już wygrana
strip_figures = { $moves ->
    [one] { $moves } ruch - norma { $par }
    [few] { $moves } ruchy - norma { $par }
   *[many] { $moves } ruchów - norma { $par }
    }
cleared_figures = Wynik { $score } - norma { $par }
cleared_figures_without_par = Wynik { $score }
no_record_with_hints = Z podpowiedzią: bez rekordu
seeded_is_not_kept = Z ziarna: bez zapisu gwiazdek
loaded_is_not_kept = Wczytana: bez zapisu gwiazdek
practice_is_not_kept = Trening: bez zapisu gwiazdek
custom_is_not_kept = Własna: bez zapisu gwiazdek
hinted_is_not_kept = Podpowiedź. Bez zapisu gwiazdek
new_best_streak = Rekordowa passa w normie: { $streak }
new_best_score = Nowy rekord!
new_best_run = Nowy rekord serii!

## Review

play_from = Graj od { $number }
can_clear = Do wygrania
unknown = Nie wiadomo
lost = Przegrana
review_had_no_clear = Tu nie dało się wygrać
review_no_move_lost_it = To nie wina twoich ruchów
review_lost_at = Ruch { $lost } był błędem
review_clear_before = Lepszy ruch ma zieloną ramkę
review_lost_by = Błąd najpóźniej w ruchu { $lost }
review_lost_between = Błąd między ruchem { $doubt } a { $lost }
review_still_clear = Wciąż da się wygrać
review_not_lost = Żaden ruch nie był błędem
review_knows_no_clear = Nie widać wygranej
review_clear_until = Przed ruchem { $doubt } dało się wygrać
review_is_searching = Wciąż szukam...
review_is_done = Więcej nie da się ustalić
review_is_cleared = Plansza wyczyszczona
review_a_clear = Rozwiązanie od ruchu { $number }
review_par_line = Tak osiągniesz normę
review_move_of = Ruch { $number } z { $moves }
your_line = Twoje
clear_line = Jak wygrać
next_move = Następny ruch
playing_on_is_a_hint = Po tej pomocy dalsza gra liczy się jak z podpowiedzią
playing_on_costs_the_run = Dalsza gra liczy się jak podpowiedź: seria bez rekordu
your_clicks = Twoje: { $clicks }
shortest_clicks = Najkrócej: { $clicks }
first_detour = Pierwszy zbędny był ruch nr { $number }
clicks_cancelled = { $clicks } kliknięcia klocka { $at } zniosły się
color_was_nearer = Wygrał { $chosen ->
    [red] czerwony
    [purple] fioletowy
    [blue] niebieski
   *[yellow] żółty
    }, ale { $nearest ->
    [red] czerwony
    [purple] fioletowy
    [blue] niebieski
   *[yellow] żółty
    } był bliżej
about_comparison = Liczby to klocki. Podkreślono zbędne ruchy
retry_counts_as_a_hint = Znasz rozwiązanie, więc „Od nowa” liczy się jak podpowiedź

## Options

sound = Dźwięk
on = Tak
off = Nie
about_sound_on = Każde miejsce ma swoją melodię, a efekty jej wtórują
about_sound_off = Cisza
effects = Efekty
music = Muzyka
about_effects = { $steps ->
    [0] Bez efektów
   *[other] Głośność efektów: { $steps } z { $most }
    }
about_music = { $steps ->
    [0] Bez muzyki
   *[other] Głośność muzyki: { $steps } z { $most }
    }
motion = Animacje
full_motion = Pełne
less_motion = Brak
about_full_motion = Klocki zerkają i wirują. Kafelki pękają, spadają i drżą
about_less_motion = Nic nie jest animowane
palette = Kolory
arcade = Retro
high_contrast = Kontrastowe
about_arcade = Każdy kolor ma własny kształt i jasność
about_high_contrast = Mocniejsze kolory, czarno-białe kształty i ciemne tło
deals_of_new_runs = Układy nowych serii
normal = Standard
expert = Ekspert
unfiltered = Bez filtra
about_normal = Plansze, które wyczyścisz, myśląc o jeden ruch naprzód
about_expert = Każdą planszę da się wyczyścić, ale zwykle trzeba planu
about_unfiltered = Czysty los: bez normy i bez gwarancji, że da się wygrać
all_is_saved = Każda zmiana zapisuje się od razu
language = Język
about_language = Wybierz język gry
system_language = Jak w systemie: { $name }

## Records

overview = Ogólne
solved_count = Rozwiązane
at_par = W normie
streak = Passa
best_streak = Najlepsza passa
stars = Gwiazdki
stars_of = ★{ $stars }/{ $most_stars }
best = Rekord
clears = Wygrane
best_runs = Najlepsze serie
no_runs_yet = Ukończ serię bez podpowiedzi
cleared_count = { $cleared ->
    [one] { $cleared } wygrana
    [few] { $cleared } wygrane
   *[many] { $cleared } wygranych
    }

## The save

your_save = Twój zapis
about_your_save = Eksportuj lub importuj swoje gry albo usuń rekordy
export = Eksportuj
about_export = Zapisz wszystkie gry i rekordy w pliku, by przenieść je na inne urządzenie lub do przeglądarki
import = Importuj
about_import = Dodaj gry i rekordy z wyeksportowanego pliku do obecnych
drop_to_import = Przeciągnij wyeksportowany plik do okna, by go zaimportować
imported = Zaimportowano. Gry i rekordy dodano do twoich
nothing_to_import = Masz już wszystko, co jest w tym zapisie
clear_records = Usuń rekordy
about_clear_records = Wyzeruj gwiazdki, najlepsze wyniki i passy
ask_to_clear_records = Usunąć wszystkie rekordy?
clearing_costs_the_records = Wszystkie gwiazdki, najlepsze wyniki i passy znikną na zawsze. Rozpoczęte gry i odblokowane poziomy zostaną.
records_cleared = Usunięto rekordy

## Help.

rules_tab = Zasady
twists_tab = Warianty
mode_tab = Ten tryb
keys_tab = Klawisze
gamepad_tab = Pad
help_click = Kliknięcie zmienia kolor klocka i jego sąsiadów na następny
help_order = Kolory zmieniają się w kółko, zawsze w tej kolejności
help_goal = Nadaj wszystkim klockom jeden, dowolny kolor
help_pattern = Ułóż z klocków taki wzór
strip_par = Norma { $par }
help_strip_par = Norma to najmniejsza liczba kliknięć, która rozwiązuje ten pasek
help_hints = Wygrana z podpowiedzią to jedna gwiazdka i brak rekordu
help_stars = Za planszę zdobędziesz do trzech gwiazdek
help_any_win = Każda wygrana
help_near_par = Do 3 ponad normę
help_at_par = W normie
help_groups = Usuwaj co najmniej { $least } połączone kafelki. Te nad nimi spadną
help_columns = Gdy kolumna się opróżni, te z prawej przesuną się w lewo
help_clear = Wyczyść planszę. Dbaj, by każdego koloru starczyło na grupę
help_score = Duże grupy dają o wiele więcej punktów, a pusta plansza dodatkowe 1000
help_grid_par = Norma to wynik dobrego rozwiązania, które znalazła gra
help_near_miss = Zostaw najwyżej { $squares }
help_a_clear = Wyczyść planszę
help_a_clear_at_par = Wyczyść w normie
waves_tab = Fale
help_room = Usuwaj co najmniej 3 kafelki naraz. Pusta kolumna daje miejsce
help_waves = Fala nadchodzi co trzy ruchy oraz gdy nie ma już żadnej grupy
help_overflow = Przegrasz, gdy fala się nie zmieści. Nie ma limitu czasu
help_weather = Im gorsza pogoda, tym mniejsze grupy w falach
help_fourth_color = Z czasem dochodzi czwarty kolor

## The mode Strip

strip = Pasek
about_strip = Losowe paski, jeden za drugim. Rozwiązuj je w normie, aby budować passę. Nauczysz się tego w trybie Podróż.
strip_progress = { $solves ->
    [0] Nadaj siedmiu klockom jeden kolor
   *[other] Rozwiązane: { $solves }, passa w normie: { $streak }
    }

## The modes Grid and Wide

grid = Siatka
about_grid = Seria jedenastu plansz, od 5x5 do 25x25. Gdy zabraknie ruchów, dostajesz następną. Od 13x13 lupę przesuniesz kółkiem myszy, kursorem, przeciągając ją lub wskazując małą planszę. Jeśli przegrasz, Analiza pokaże błąd.
grid_is_new = Czyść coraz większe plansze
wide = Panorama
about_wide = Seria sześciu trójkolorowych plansz, od 21x3 do 56x8. Gdy zabraknie ruchów, dostajesz następną. Opróżnij kolumnę, a te z prawej zamkną lukę. Jeśli przegrasz, Analiza pokaże błąd.
wide_is_new = Czyść plansze na całą szerokość okna
wide_level = Poziom { $level }
title_wide = Panorama { $size }
run_progress = { $stars ->
    [one] Grasz na { $shape }, masz { $stars } gwiazdkę
    [few] Grasz na { $shape }, masz { $stars } gwiazdki
   *[many] Grasz na { $shape }, masz { $stars } gwiazdek
    }
new_run_of = { $mode }: nowa seria
about_a_whole_run = Zacznij nową serię. „Cofnij” przywróci obecną
about_a_later_start = Zacznij od odkrytego rozmiaru, bez szans na rekord serii
run_over = Koniec serii
run_done_with_hints = Seria ukończona
run_done = Seria ukończona!
run_all_cleared = Komplet wygranych!
run_figures = Razem { $total } - wyczyszczono { $cleared } z { $boards } - { $stars ->
    [one] { $stars } gwiazdka
    [few] { $stars } gwiazdki
   *[many] { $stars } gwiazdek
    }
run_is_outside_the_records = Do rekordów trafia tylko pełna seria nowych układów

## The mode Tide

tide = Przypływ
about_tide = Jedna plansza, która wciąż zapełnia się z prawej. Przetrwaj jak najwięcej fal. Nie ma limitu czasu, więc graj spokojnie. Do rekordów trafia pięć najlepszych gier bez podpowiedzi i cofania fal.
tide_is_new = Odpieraj fale, jak długo zdołasz
tide_in_play = Trwa fala { $waves }
tide_to_beat = { $waves ->
    [one] Twój rekord to { $waves } fala
    [few] Twój rekord to { $waves } fale
   *[many] Twój rekord to { $waves } fal
    }
waves = { $waves ->
    [one] { $waves } fala
    [few] { $waves } fale
   *[many] { $waves } fal
    }
score = Wynik { $score }
best_waves = Rekord { $waves }
no_game_yet = Brak wyniku
new_game = Nowa gra
new_best_tide = Nowy rekord!
first_tide = Twój pierwszy rekord
among_the_best = { $place }. miejsce wśród twoich gier
seeded_sets_no_record = Z ziarna: bez rekordu
helped_sets_no_record = Gra z pomocą: bez rekordu
game_sets_no_record = Ta gra nie da rekordu
no_record = Bez rekordu
wave = Fala { $waves }
ahead_of_the_best = Rekord!
wave_in = Fala za { $moves }
keep_free = Dla fali
weather_at = { $weather } od { $wave }
ripples = Bryza
swell = Wiatr
surf = Wichura
storm = Sztorm
flood = Potop
tide_goal = Usuwaj co najmniej 3 kafelki naraz. Co trzy ruchy nadchodzi fala
tide_advice = Tylko pusta kolumna daje miejsce, więc celuj w dolny rząd
tide_comes_early = Gdy nie ma grup, fala nadchodzi od razu
too_full = Ciasno! Opróżnij { $columns ->
    [one] { $columns } kolumnę
    [few] { $columns } kolumny
   *[many] { $columns } kolumn
    } { $moves ->
    [1] w tym ruchu
   *[other] w { $moves } ruchach
    }
overflowed = Koniec! Udało ci się odeprzeć
waves_held_back = { $waves ->
    [one] { $waves } falę
    [few] { $waves } fale
   *[many] { $waves } fal
    }
best_so_far = { $waves ->
    [one] rekord { $waves } fala
    [few] rekord { $waves } fale
   *[many] rekord { $waves } fal
    }
old_best = stary rekord { $waves }

## The mode Daily

daily = Wyzwanie
about_daily = Codziennie trzy paski i siatka, te same dla wszystkich. Liczy się pierwsze ukończenie każdej planszy. Ukończ wszystkie cztery, aby utrzymać passę.
title_daily = Wyzwanie dnia { $date }
daily_place = Plansza { $level }/{ $boards }
daily_strip = Pasek { $level }
practice = Trening
daily_is_new = Cztery nowe plansze na dziś
daily_is_begun = Ukończono { $finished } z { $boards } plansz
daily_is_done = Gotowe ★{ $stars }
days_of_streak = { $days ->
    [one] Passa: { $days } dzień
   *[other] Passa: { $days } dni
    }
day_can_be_saved = { $finished } z { $boards }. Dokończ dziś, by utrzymać passę
yesterday_can_be_saved = Wczorajsze wciąż się liczy
daily_done = Dzień zaliczony
day_not_played = { $date } - nie grano
day_boards = { $date } - { $finished } z { $boards } plansz
day_stars = { $date } - { $stars } z { $most_stars } gwiazdek
come_back_tomorrow = { $days ->
    [one] Passa: { $days } dzień. Wróć jutro!
   *[other] Passa: { $days } dni. Wróć jutro!
    }
today_is_waiting = { $days ->
    [one] Passa: { $days } dzień. Dzisiejsze plansze czekają!
   *[other] Passa: { $days } dni. Dzisiejsze plansze czekają!
    }
not_in_the_streak = Passę wydłuża tylko dzień rozegrany w terminie
share_day = Boxshift, Wyzwanie dnia { $date }: { $stars } z { $most_stars } gwiazdek
share_board = { $board }: { $result }
not_played = nie grano
result_copied = Wynik skopiowany. Wklej go, gdzie chcesz
calendar = Kalendarz
days_in_a_row = { $days ->
    [one] Dzień z rzędu
   *[other] Dni z rzędu
    }
days_played = Zaliczone dni
longest_streak = Rekord
played = Zaliczone
earlier = Wcześniej
later = Później
month = { $number ->
    [1] sty
    [2] lut
    [3] mar
    [4] kwi
    [5] maj
    [6] cze
    [7] lip
    [8] sie
    [9] wrz
    [10] paź
    [11] lis
   *[12] gru
    }
weekday = { $number ->
    [1] pn
    [2] wt
    [3] śr
    [4] czw
    [5] pt
    [6] sob
   *[7] nd
    }

## The mode Custom

custom = Własna
about_custom = Jedna plansza, dla której ustalasz szerokość, wysokość, liczbę kolorów i najmniejszą grupę. Nie trafia do rekordów. „Losuj” tworzy kolejną tego typu.
custom_is_new = Stwórz własną planszę
title_custom = Własna { $size }
set_up = Ustaw
width = Kolumny
height = Rzędy
colors = Kolory
least_group = Grupy
deals = Układy
or_more = { $squares } lub więcej
preset_classic = Klasyka
preset_quick = Szybka
preset_ribbon = Wstęga
preset_rainbow = Tęcza
preset_giant = Gigant
looking_for_a_fair_deal = Szukam uczciwej planszy...
no_fair_deal = Takiej planszy raczej nie wyczyścisz. Wybierz mniej kolorów, grupy od 2 lub „Bez filtra”

## The mode Journey.

journey = Podróż
about_journey = Osiemdziesiąt poziomów w ośmiu światach, a w każdym coś do odkrycia. Wygrana otwiera następny poziom, a ukończenie pierwszego świata – wszystkie pozostałe światy. Na mapie wybierzesz dowolny otwarty poziom.
title_journey = Podróż { $level }
journey_progress = Poziom { $level }, { $name }  ★{ $stars }
map = Mapa
levels_won = Wygrane poziomy
level_is_locked = Wygraj poprzedni poziom, aby otworzyć ten
world_is_locked = Ukończ pierwszy świat, aby otworzyć ten
level_in_play = { $moves ->
    [0] { $name } - tu jesteś
    [one] { $name } - tu jesteś, po { $moves } ruchu
   *[other] { $name } - tu jesteś, po { $moves } ruchach
    }
board_is_an_old_one = To plansza zaczęta wcześniej. „Nowy” w menu da właściwą dla poziomu
level_can_be_replayed = Z podpowiedzią. Powtórz z mapy
worlds_open = Wszystkie światy już otwarte!
world_done = { $world }: świat ukończony!
numbered_world = { $number } { $world }
journey_figures = { $stars } z { $most_stars } gwiazdek
the_end = Koniec
play_on = Graj dalej
journey_done = Podróż ukończona!
journey_end_is_reached = Koniec drogi
levels_are_waiting = { $levels ->
    [one] Brawo! Czeka na ciebie jeszcze { $levels } poziom
    [few] Brawo! Czekają na ciebie jeszcze { $levels } poziomy
   *[many] Brawo! Czeka na ciebie jeszcze { $levels } poziomów
    }
journey_is_perfect = Wszystkie poziomy w normie. Klocki biją ci pokłony!
journey_farewell = { $stars } z { $most_stars } gwiazdek. Dziękujemy za grę!

## Parts of the machine.

fault = { $part ->
    [saving] Zapis nie działa: { $cause }
    [sound] Brak dźwięku: { $cause }
   *[gamepad] Brak pada: { $cause }
    }
fault_in_short = { $part ->
    [sound] Brak dźwięku: zobacz Opcje
   *[gamepad] Brak pada: zobacz Opcje
    }
works_again = { $part ->
    [saving] Zapis znów działa
    [sound] Dźwięk znów działa
   *[gamepad] Pad znów działa
    }
not_saving = Brak zapisu
narrow_screen =
    Gra nie mieści się na ekranie
    Naciśnij { $key } lub wybierz Pełny ekran w menu
sound_is_slow = urządzenie jeszcze nie odpowiedziało
sound_was_lost = urządzenie zniknęło; gra wciąż próbuje się połączyć
gamepad_connected =
    Podłączono pada
    A: ruch, Start: menu
gamepad_disconnected = Odłączono pada
cannot_copy = Nie można skopiować: { $cause }
cannot_paste = Nie można wkleić: { $cause }
cannot_load_file = Nie można wczytać pliku: { $cause }
cannot_load_text = Nie można wczytać tekstu: { $cause }
cannot_switch_full_screen = Nie można przełączyć pełnego ekranu: { $cause }
cannot_export = Nie można wyeksportować: { $cause }
cannot_open_link = Nie można otworzyć linku: { $cause }
clipboard_is_empty = schowek jest pusty lub nie ma w nim tekstu, który mógłby być planszą
not_a_plain_file = to nie jest zwykły plik
system_error = { $kind ->
    [not_found] Nie ma takiego pliku ani folderu
    [denied] Brak dostępu
    [full] Brak miejsca na urządzeniu
    [read_only] System plików tylko do odczytu
   *[other] { $words }
    }

## Saving

another_copy_runs = Działa już inna kopia gry, więc ta ma osobny zapis
no_home_folder = nie ma folderu domowego; wskaż folder opcją --data-dir
no_free_save = wszystkie pliki zapisu ({ $most }) są zajęte lub nieczytelne
save_was_taken = plik zajęła inna kopia gry
save_must_stay = istniejący plik musi pozostać bez zmian
write_failed = { $error } (przy zapisie { $path })
save_is_unreadable = Plik { $file } pozostaje bez zmian, bo nie da się go odczytać: { $error }.
save_is_newer = Plik { $file } pozostaje bez zmian, bo pochodzi z nowszej wersji Boxshift (format { $format }).
save_is_unmovable = Plik { $file } pozostaje bez zmian, bo jest uszkodzony i nie da się go przenieść: { $error }.
save_was_kept_aside = Plik { $file } odłożono jako { $aside }, bo jest uszkodzony: { $damage }.
save_was_left_in_place = Nie można użyć pliku { $file }, bo jest uszkodzony: { $damage }.
spare_is_used = Wczytano ostatni poprawny zapis.
no_spare = Nie znaleziono poprawnego zapisu.
game_is_recovered = Tę grę odzyskano z ostatniego poprawnego zapisu, a reszta ocalała.
game_is_lost = Ta gra przepadła, ale reszta ocalała.
exported = Wyeksportowano do { $file }
imported_in_part = Zaimportowano bez uszkodzonych danych: { $damage }
import_is_newer = to zapis z nowszej wersji Boxshift (format { $format })
import_is_damaged = ten zapis jest uszkodzony: { $damage }
import_is_too_large = dane mają ponad { $mebibytes } MiB, za dużo jak na zapis gry
import_is_no_save = to nie jest zapis gry Boxshift
damaged_game = w grze { $mode }, zapisanej jako „{ $name }”, { $damage }
damaged_move = układ { $deal } zawiera niedozwolony ruch: { $error }
damaged_value = taka wartość „{ $key }” nie może pochodzić z gry
damaged_line = rozwiązanie jednego z układów nie czyści planszy
damaged_position = bieżąca pozycja leży poza historią ruchów

## Moves that are not allowed

not_a_box = ruch na tym pasku to numer klocka od 1 do { $boxes }
box_is_locked = ten klocek ma kłódkę
box_is_asleep = ten klocek śpi, póki sąsiad nie zmieni mu koloru
not_a_cell = ruch na siatce to litera kolumny i numer rzędu, na przykład a1
cell_is_outside = to pole leży poza planszą
cell_is_empty = to pole jest puste
board_has_overflowed = plansza się przepełniła, więc gra jest skończona
group_is_too_small = grupa wymaga { $needs } kafelków, a ta ma { $has }

## Boards that cannot be read

line_and_column = wiersz { $line }, kolumna { $column }
read_at = { $place }: { $error }
read_too_long = dane mają ponad 64 KiB, za dużo jak na planszę
read_empty = dane są puste: nie ma w nich żadnych pól
read_workbook = to skoroszyt lub inny plik zip, a nie tekst; zapisz arkusz jako CSV
read_other_puzzle = to plansza z drugiej łamigłówki
read_unknown_prefix = „{ $prefix }:” nie jest rodzajem planszy; użyj strip:, grid: lub classic:
read_several_boards = tu zaczyna się druga z { $count } plansz; podawaj je pojedynczo albo rozwiąż wszystkie poleceniem boxshift solve
read_text_beside_row = „{ $found }” to rząd z innym tekstem obok; wstaw # przed tym tekstem lub przed wierszem, jeśli to nie rząd
read_list_of_cells = nagłówek „{ $found }” wskazuje na listę pól; zapisz każdy rząd planszy w osobnym wierszu, bez tego nagłówka
read_not_a_cell = „{ $found }” to nie pole; zapisz każdy kolor jedną cyfrą albo każdy jedną literą, a puste pole kropką
read_word = „{ $found }” wygląda na słowo; jeśli te litery to kolory, poprzedź je strip: lub grid:
read_error_value = „{ $found }” to kod błędu z arkusza, a nie kolor
read_color_out_of_range = kolor { $found } jest poza zakresem; ta plansza przyjmuje od 0 do { $highest }
read_too_many_letters = różnych liter jest { $found }, więcej niż ta plansza może mieć kolorów; jeśli któryś wiersz to tytuł, wstaw przed nim #
read_strip_length = pasek to jeden rząd 7 klocków lub dwa po 14, a ten rząd ma ich { $found }
read_strip_rows = pasek ma najwyżej dwa rzędy, a tu zaczyna się trzeci
read_empty_box = pasek nie może mieć pustych pól
read_twist_on_grid = warianty może mieć tylko pasek
read_ragged = nierówne rzędy: rząd { $row } ma długość { $found }, a rząd 1 ma { $expected }
read_size = plansza ma rozmiar { $width }x{ $height }; szerokość musi wynosić od 1 do { $widest }, a wysokość od 1 do { $highest }
read_wrong_size = podano tu rozmiar, ale rzędy dają { $width }x{ $height }
read_above_hole = kafelek na polu { $cell } wisi nad dziurą
read_empty_column = kolumna { $column } planszy jest pusta, a na prawo od niej są kafelki
read_json = JSON lub lista ma tu błąd albo się urywa
read_json_shape = JSON musi być listą rzędów lub obiektem z kluczem "board"
read_seed_form = identyfikator Same Game z „#” zawiera tylko ziarno losowania; podaj postać z „:” (Game > Specific w Puzzles)
read_cell_count = podany rozmiar planszy to { $width }x{ $height }, ale liczba pól to { $found }
read_id_colors = liczba kolorów w tym identyfikatorze Same Game to { $found }, a Boxshift obsługuje najwyżej 6
read_no_same_game = ten link lub zapis gry nie zawiera planszy Same Game
twist_is_unknown = nieznany wariant „{ $name }”; dostępne są ring, colors, locked, reach, goal i sleep
twist_is_repeated = wariant „{ $name }” podano dwa razy
twist_takes_no_value = wariant „{ $name }” nie przyjmuje wartości
twist_takes_colors = wariant „{ $name }” przyjmuje 2, 3 lub 4, na przykład +colors=4
twist_takes_boxes = wariant „{ $name }” przyjmuje numery klocków od 1 do { $boxes }, na przykład +locked=2,5
twist_takes_letters = wariant „{ $name }” przyjmuje siedem liter spośród b, l, r, s, f, p oraz x, na przykład +reach=bblrsfb
twist_needs_one_row = wariant „{ $name }” pasuje tylko do paska z jednym rzędem
twist_takes_a_pattern = wariant „{ $name }” przyjmuje kolor od 0 do { $highest } dla każdego z { $boxes } klocków, w takich rzędach jak pasek
twist_takes_a_color = wariant „{ $name }” przyjmuje jeden kolor od 0 do { $highest }, na przykład +sleep=1
juggler_needs_two = klocek { $at } to żongler (x), który potrzebuje dwóch sąsiadów; odsuń go od brzegu lub dodaj +ring

## Notes on how a board was read

note = Uwaga: { $note }
more_notes = Pozostałe uwagi: { $count }. Wszystkie wypisze boxshift replay.
note_line_left_out = pominięto wiersz { $line }: „{ $quote }”
note_row_labels_left_out = pominięto pierwszą kolumnę jako nazwy rzędów, od „{ $quote }” w wierszu { $line }
note_groups_of_three = wczytano z grupami od 3; aby usuwać pary, dopisz na początku classic: lub użyj --group 2
note_zero_is_a_color = 0 odczytano jako kolor; jeśli to puste pole, wpisz kropkę lub użyj --empty 0
note_maybe_heading = wiersz { $line } odczytano jako kafelki; jeśli to tytuł, nagłówek lub rozmiar planszy, usuń go
note_maybe_row_numbers = pierwszą kolumnę odczytano jako kafelki; jeśli to numery rzędów, usuń ją
note_maybe_two_boards = wczytano jedną planszę; jeśli w wierszu { $line } zaczyna się druga, podaj je osobno
note_one_row = listę odczytano jako jeden rząd; jeśli ma ich więcej, podaj "width" obok "board"
note_option_not_used = o odczycie planszy decyduje jej przedrostek, a nie --group ani --empty
note_other_scoring = grupa n kafelków daje tu (n-2)^2, a nie (n-1)^2, jak chce s1 w identyfikatorze
note_moves_left_out = to układ startowy zapisanej gry, bez wykonanych ruchów

## In a browser

seed_is_no_number = ziarno musi być liczbą całkowitą, np. ?seed=7
browser_refuses = przeglądarka na to nie pozwala
storage_is_blocked = przeglądarka blokuje pamięć tej witryny. Aby zachować gry, wybierz „Więcej” > „Twój zapis” > „Eksportuj”
storage_is_full = pamięć przeglądarki dla tej witryny jest pełna. Aby zachować gry, wybierz „Więcej” > „Twój zapis” > „Eksportuj”
new_release_is_ready = Jest nowa wersja. Odśwież stronę, aby ją wczytać
how_to_play = Pasek: kliknięcie zmienia kolor klocka i jego sąsiadów. Nadaj wszystkim jeden kolor. Siatka: usuwaj grupy co najmniej trzech kafelków, aż znikną wszystkie.
turn_sideways = Obróć telefon poziomo, aby powiększyć obraz.
licenses = Licencje

## The worlds and levels of the Journey

world_basics = Łąka
level_basics_1 = Trzy za jednym zamachem
advice_basics_1 = Kliknij środkowy niebieski klocek, a wszystkie będą w jednym kolorze
level_basics_2 = Pierwszy z brzegu
advice_basics_2 = Skrajny klocek ma jednego sąsiada. Wygrać może każdy kolor
level_basics_3 = Puk, puk
advice_basics_3 = Czerwony zmienia się w fioletowy, a dopiero potem w niebieski
level_basics_4 = Wspólny znajomy
advice_basics_4 = Środkowy klocek jest dwa kroki w tyle. Niech obejmą go dwa kliknięcia
level_basics_5 = Sześciu na jednego
advice_basics_5 = A jeśli to ten odmieniec od początku ma rację?
level_basics_6 = Najciemniej pod latarnią
advice_basics_6 = Środkowy klocek wygląda dobrze. Po trzech zmianach będzie taki sam
level_basics_7 = Wiosenne porządki
advice_basics_7 = Nabałagań w stronę bliższego końca. Skrajny klocek to posprząta
level_basics_8 = Nowa miotła
advice_basics_8 = Idź od lewej i poprawiaj każdy zły klocek, klikając jego prawego sąsiada
level_basics_9 = Ogon macha psem
advice_basics_9 = Ostatni klocek ma dobry kolor. Resztę zamiataj po trzy naraz
level_basics_10 = Stary znajomy
advice_basics_10 = Zrównaj kolory dwóch klocków na każdym końcu. Resztę już znasz

world_ring = Laguna
level_ring_1 = Tylnymi drzwiami
advice_ring_1 = Lina sprawia, że końce są sąsiadami. Znajdź trzy takie same z rzędu
level_ring_2 = Ręka rękę myje
advice_ring_2 = Kliknięcie jednego końca zmienia też drugi
level_ring_3 = Gdzie ten środek?
advice_ring_3 = Krąg nie ma środka ani końców. Policz fioletowe klocki
level_ring_4 = Koniec z końcem
advice_ring_4 = Żaden ruch nie zmienia już tylko dwóch klocków. Wygra jedynie fiolet
level_ring_5 = Kółko graniaste
advice_ring_5 = Uznaj klocek 1 za środek. Po trzech zmianach będzie taki sam
level_ring_6 = Plus i minus
advice_ring_6 = Dzięki linie dwa zbłąkane klocki mogą naprawić się nawzajem
level_ring_7 = Z kamienia na kamień
advice_ring_7 = Zacznij od brzegu i stawaj na co drugim klocku
level_ring_8 = Krzywe zwierciadło
advice_ring_8 = Wygra fiolet. Popraw klocek 2, a potem zrób to samo po obu jego stronach
level_ring_9 = Powtórka z rozrywki
advice_ring_9 = Jedno kliknięcie pośrodku da ci znajomy wzór
level_ring_10 = Spotkanie na tyłach
advice_ring_10 = Zostaw środek, a złe kolory wypychaj na zewnątrz w obie strony

world_locks = Zamek
level_locks_1 = Tron ani drgnie
advice_locks_1 = Klocka z kłódką nie da się kliknąć. Czy on w ogóle musi się zmienić?
level_locks_2 = Kuksaniec
advice_locks_2 = Kłódka chroni przed kliknięciem, ale nie przed szturchnięciem sąsiada
level_locks_3 = Klucznik
advice_locks_3 = Tylko jeden sąsiad może zmienić klocek z kłódką. Zacznij od tego sąsiada
level_locks_4 = Tak blisko, tak daleko
advice_locks_4 = Starczyłoby jedno kliknięcie, gdyby nie kłódka. Zajmij się końcami
level_locks_5 = Głową muru nie przebijesz
advice_locks_5 = Żadne kliknięcie nie sięga środka muru. Reszta musi przyjąć jego kolor
level_locks_6 = Dwie wieże
advice_locks_6 = Obie wieże zostaw w spokoju i idź od nich ku środkowi
level_locks_7 = Nagłe zastępstwo
advice_locks_7 = Wystarczyłoby kliknąć po razie 3, 4 i 5. Klocek z kłódką zastąp końcami
level_locks_8 = Wszyscy za jednego
advice_locks_8 = Co się stanie, gdy klikniesz po razie wszystkie pozostałe?
level_locks_9 = Sam w lochu
advice_locks_9 = Środek zmienisz tylko jego własnym kliknięciem. Wygra jedynie niebieski
level_locks_10 = Dwie komnaty
advice_locks_10 = Najpierw zmień wewnętrzną komnatę na fiolet, potem zajmij się resztą

world_reach = Kanion
level_reach_1 = Wytykanie palcem
advice_reach_1 = Kliknięcie zmienia sam klocek i każdy, na który on wskazuje
level_reach_2 = Echo
advice_reach_2 = Tabliczka z dwójką omija sąsiada i sięga do klocka za nim
level_reach_3 = Zosia Samosia
advice_reach_3 = Klocek bez rąk zmienia tylko siebie, więc łatwo poprawić go na końcu
level_reach_4 = Z prądem
advice_reach_4 = Wszystkie ręce wskazują w prawo. Kliknij pierwszy nieczerwony klocek
level_reach_5 = Dwa plemiona
advice_reach_5 = Klocki parzyste nie wpływają na nieparzyste, a te mają już jeden kolor
level_reach_6 = Do tanga trzeba dwojga
advice_reach_6 = Każde kliknięcie zmienia parę. Dobierz w pary sześć fioletowych klocków
level_reach_7 = Plecami do siebie
advice_reach_7 = Nikt nie wskazuje na środek. Zachowaj jego kolor i idź ku brzegom
level_reach_8 = Znaki dymne
advice_reach_8 = Obie tabliczki sięgają ponad sąsiadami aż do muru
level_reach_9 = Gwiazda szeryfa
advice_reach_9 = Dwa kliknięcia obejmą razem całą niebieską szóstkę. Które dwa?
level_reach_10 = Rykoszet
advice_reach_10 = Wygra jedynie niebieski. Kto dosięgnie końców z kłódkami?

world_patterns = Ogród
level_patterns_1 = Pierwszy kwiatek
advice_patterns_1 = Nadaj każdemu klockowi kolor z jego karty
level_patterns_2 = Farbowany lis
advice_patterns_2 = Nie patrz na kolory. Policz, ile kroków dzieli każdy klocek od karty
level_patterns_3 = Słonecznik
advice_patterns_3 = Tu nie ma kart, ale jest nowy kolor: po niebieskim żółty, potem czerwony
level_patterns_4 = Dookoła Wojtek
advice_patterns_4 = Środkowy klocek ma dobry kolor, ale musi zatoczyć pełne koło
level_patterns_5 = Powiew zmian
advice_patterns_5 = Każdemu klockowi brakuje jednej zmiany. Trzy kliknięcia obejmą wszystkie
level_patterns_6 = Z kwiatka na kwiatek
advice_patterns_6 = Najpierw przegoń fiolet z brzegu, a potem po nim posprzątaj
level_patterns_7 = Płodozmian
advice_patterns_7 = Czerwone zmień raz, fioletowe dwa razy. Nakładaj zmiany na fioletowych
level_patterns_8 = Dwa plus dwa
advice_patterns_8 = Przy czterech kolorach dwie zmiany i jeszcze dwie dają ten sam kolor
level_patterns_9 = Lekka przesada
advice_patterns_9 = Trzeci klocek od brzegu da się zmienić bez wpływu na resztę
level_patterns_10 = Cofanie zegara
advice_patterns_10 = Przy czterech kolorach krok w tył to tyle co trzy kroki w przód

world_two_rows = Dachy
level_two_rows_1 = Na antenie
advice_two_rows_1 = Kliknięcie zmienia też klocek powyżej lub poniżej, tworząc literę T
level_two_rows_2 = Pasuje jak ulał
advice_two_rows_2 = Mieszczą się tu dwa T: jedno do góry nogami, drugie ucięte przez brzeg
level_two_rows_3 = Wieża ciśnień
advice_two_rows_3 = Tam, gdzie dwa T się nakładają, klocki zmieniają się dwa razy
level_two_rows_4 = Ząb za ząb
advice_two_rows_4 = Tu żadne dwa T się nie nakładają. Zacznij od czubka
level_two_rows_5 = Paweł i Gaweł
advice_two_rows_5 = Jedno T wymaga jednego kliknięcia, a drugie dwóch
level_two_rows_6 = Pustostan
advice_two_rows_6 = Trzy zmiany nie zostawiają śladu. Zajrzyj między słupki
level_two_rows_7 = Uśmiech i podkówka
advice_two_rows_7 = Przy dwóch kolorach dwie zmiany się znoszą i zostaje luka
level_two_rows_8 = Od podwórka
advice_two_rows_8 = Między tymi słupkami też jest pokój, jeśli pójść dookoła
level_two_rows_9 = Po śladach
advice_two_rows_9 = W górnym rzędzie panuje chaos, ale każde kliknięcie zostawia niżej nóżkę
level_two_rows_10 = Światła miasta
advice_two_rows_10 = Cztery klocki mogą zostać takie, jakie są

world_sleepers = Śniegi
level_sleepers_1 = Aaa, kotki dwa
advice_sleepers_1 = Klocek, który staje się fioletowy, zasypia i nie da się go kliknąć
level_sleepers_2 = Pobudka, wstać!
advice_sleepers_2 = Kliknięcie sąsiada zmienia kolor śpiocha, a to go budzi
level_sleepers_3 = Nocny marek
advice_sleepers_3 = Jeden klocek trzeba kliknąć dwa razy. Zrób to, zanim sąsiad go uśpi
level_sleepers_4 = Zmiana warty
advice_sleepers_4 = Tu śpią niebieskie. Środek wymaga dwóch kliknięć z drzemką pomiędzy
level_sleepers_5 = Podaj dalej
advice_sleepers_5 = Każdy klocek może obudzić tego, na którego wskazuje
level_sleepers_6 = Sen zimowy
advice_sleepers_6 = Jeśli lewa strona zaśnie, nikt jej nie obudzi. Zostaw ją w spokoju
level_sleepers_7 = Jutro też jest dzień
advice_sleepers_7 = Oba potrzebne klocki śpią. Najpierw zmień po razie wszystkie siedem
level_sleepers_8 = Jeszcze pięć minut
advice_sleepers_8 = Klocek 2 trzeba kliknąć trzy razy. Gdy zaśnie, obudzi go klocek 1
level_sleepers_9 = Ranne ptaszki
advice_sleepers_9 = Nie śpią tylko dwa klocki. Każdy ma obok dwa śpiochy: obudź je i kliknij
level_sleepers_10 = Cała wieś na nogach
advice_sleepers_10 = Każdy klocek musi zrobić swoje, zanim wieś znów będzie mogła zasnąć

world_painters = Jarmark
level_painters_1 = Jak malowanie
advice_painters_1 = Malarz maluje obu sąsiadów na swój kolor
level_painters_2 = Zamienił stryjek
advice_painters_2 = Sąsiedzi żonglera zamieniają się kolorami. Zbierz niebieskie razem
level_painters_3 = Gorący kartofel
level_painters_4 = Zmieszaj i maluj
advice_painters_4 = Malarz zamaluje każdy bałagan obok siebie, więc zostaw go na koniec
level_painters_5 = Rzut beretem
advice_painters_5 = Każdy rzut przenosi kolor o dwa miejsca, a w kręgu jest ich siedem
level_painters_6 = Najpierw tło
advice_painters_6 = Widać tylko ostatnią warstwę farby. Który kolor ma być ostatni?
level_painters_7 = Jak z taśmy
advice_painters_7 = Żonglerzy mogą przerzucić dalekie kolory w zasięg malarza
level_painters_8 = Śpiący artyści
advice_painters_8 = Obudzony malarz ma nowy kolor. Wygra niebieski
level_painters_9 = Zamiecione pod dywan
advice_painters_9 = Przesuń każdy zły kolor na brzeg, a potem przerzuć go obok malarza
level_painters_10 = Wielki finał
advice_painters_10 = Jest jeden fioletowy i jeden niebieski. Przepraw oba cało na drugą stronę
