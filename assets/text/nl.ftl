# All that the window says, in Dutch. It is model-written, and no native speaker has read it.
# en.ftl says where each message stands, and docs/translating.md how to correct this file.
#
# The player is addressed as "je", and ij is written as two letters.
# box: blok; square: tegel; strip: strook; grid: raster; board: bord; move: zet; click: klik; group: groep;
# shift: verkleuren, and one shift is a stap; clear: leegspelen, leeg bord; par: par; run: ronde;
# streak: reeks; deal: schudden, or just bord; hint: hint; review: analyse; twist: variant; score: score;
# record: record; wave: golf; undo: Zet terug, terugnemen; redo: Zet vooruit; retry: Opnieuw; reset: Reset;
# next: Volgende; resume: Hervatten; back: Terug; card: kaartje; map: kaart; sign: wegwijzer;
# can be cleared: oplosbaar; a way to clear: oplossing; boards cleared: gewonnen; fair: eerlijk

## The language itself

language_name = Nederlands
first_weekday = 1

## The window's title.

game_name = Boxshift
win_screen = Gewonnen
title_moves = { $moves ->
    [one] { $moves } zet, par { $par }
   *[other] { $moves } zetten, par { $par }
    }
title_unsolvable = { $moves ->
    [one] { $moves } zet, onoplosbaar
   *[other] { $moves } zetten, onoplosbaar
    }
title_cleared = { $shape } leeggespeeld
title_score = score { $score }
title_run = rondetotaal { $total }
title_dealing = tegels schudden
title_hinted = met hints
title_stuck = geen zetten meer
title_wave = golf { $waves }
title_overflowed = spel voorbij

## Buttons

undo = Zet terug
redo = Zet vooruit
retry = Opnieuw
reset = Reset
next = Volgende
start = Start
new_run = Nieuwe ronde
hint = Hint
review = Analyse
menu = Menu
back = Terug
resume = Hervatten
more = Meer
options = Opties
records = Records
help = Help
full_screen = Volledig scherm
copy = Kopiëren
paste = Plakken
share = Delen
exit = Stop
ok = OK
new_strip = Nieuw
name_and_key = { $name } ({ $key })
sound_on = Geluid aan
sound_off = Geluid uit
about_redo = Speel een teruggenomen zet alsnog
about_review = Bekijk waar het in een raster misging, of hoe een strook korter kan
about_switch = Speel de andere puzzel. Deze blijft op je wachten
about_copy = Kopieer dit bord als een regel tekst
about_copy_link = Kopieer een link naar dit bord
about_paste = Speel een bord van het klembord, of sleep een bestand hierheen
about_sound = Zet het geluid aan of uit
about_full_screen = Speel op het hele scherm, of ga terug naar het venster
badge_new = Nieuw
card_line = { $mode }: { $progress }
badge_wins = Winst { $wins }
badge_best = Beste { $waves }
part_of = { $part }/{ $whole }

## Why a button does nothing now

nothing_to_undo = Je kunt niet verder terug
nothing_to_redo = Je kunt niet verder vooruit
no_move_yet = Je hebt nog geen zet gedaan
not_finished = Dit bord is nog niet af
level_not_reached = Bereik eerst dit level
day_not_reached = Die dag moet nog komen
is_already_won = Dit bord is al gewonnen
no_result_yet = Maak eerst een bord van de dag af
review_needs_a_longer_win = Analyse kan pas na winst boven par
tide_has_no_review = Getij heeft geen Analyse

## Questions before what has a cost

ask_to_review = Dit bord nu al analyseren?
review_costs_a_run = Dat telt als hint: dit bord geeft hooguit één ster en deze ronde levert geen record op.
review_costs_stars = Dat telt als hint: dit bord levert hooguit één ster en geen record op.
ask_to_undo_a_wave = Een golf terugnemen?
undo_costs_a_game = Je hebt gezien wat erna komt, dus dit spel levert dan geen record op.
undo_costs_playing_on = Je resultaat blijft staan, maar doorspelen levert geen record op.
review_anyway = Toch analyseren
undo_anyway = Toch terugnemen
retry_anyway = Toch opnieuw

## Keys, and what the help calls their actions

enter_key = Enter
escape_key = Esc
tab_key = Tab
space_key = Spatie
arrow_keys = Pijltjes
arrows_or_letters = Pijltjes of { $keys }
pad_and_stick = D-pad, stick
with_control = Ctrl+{ $key }
with_command = Cmd+{ $key }
with_control_and_command = Ctrl+Cmd+{ $key }
move_action = Cursor
play_action = Zet doen
preview_action = Vooruitblik
hold_shift = Shift
hold_a_trigger = LT, RT
box_action = Blok aanklikken
reset_action = Nieuw bord
switch_action = Strook of Raster
back_action = Sluiten, zet terug
copy_action = Bord kopiëren
paste_action = Bord plakken
menu_by_mouse = Rechtsklik: menu
menu_by_touch = Lang drukken: menu
menu_by_key = { $key }: menu

## The Strip screen

strip_status = Zetten { $moves }  Par { $par }
strip_goal = Geef alle blokken één kleur
strip_pattern_goal = Geef elk blok de kleur van zijn kaartje
times_clicked = ×{ $clicks }
moves = Zetten
par = Par
strip_hint = { $clicks ->
    [1] Klik op het gemarkeerde blok en je wint
   *[other] Klik op het gemarkeerde blok: nog { $clicks } zetten
    }
hint_is_on_key = Hint nodig? Druk op { $key }
hint_is_in_the_menu = Hint nodig? Kijk in het menu
strip_is_unsolvable = Deze strook is onoplosbaar
strip_is_spoiled = { $undos ->
    [one] Oei, winnen kan niet meer! Neem { $undos } zet terug
   *[other] Oei, winnen kan niet meer! Neem { $undos } zetten terug
    }
strip_is_stuck = { $undos ->
    [one] Geen blok is klikbaar. Neem { $undos } zet terug
   *[other] Geen blok is klikbaar. Neem { $undos } zetten terug
    }
undo_moves = { $undos } terug

## The reason for a hint on a strip.

because_all_else_spoils = Na elke andere klik kun je niet meer winnen
because_only_it_changes = Alleen deze klik kan blok { $at } verkleuren
because_only_it_matches = Alleen deze klik kan blok { $left } en { $right } gelijk maken
because_it_wakes = Zo wek je blok { $at }, waar je nog op moet klikken
because_it_would_sleep = Doe het nu: na een klik op blok { $at } valt het in slaap
because_it_loads = Zo krijgt een schilder de { $color ->
    [red] rode
    [purple] paarse
    [blue] blauwe
   *[yellow] gele
    } verf die hij nodig heeft
because_it_sweeps = Zo verkleurt het eerste blok dat niet { $color ->
    [red] rood
    [purple] paars
    [blue] blauw
   *[yellow] geel
    } is, en niets links daarvan
because_it_sweeps_to_the_goal = Zo verkleurt het eerste blok zonder vinkje, en niets links daarvan
because_it_aims_for = Ga voor { $color ->
    [red] rood
    [purple] paars
    [blue] blauw
   *[yellow] geel
    }: met geen enkele kleur win je sneller

## The twists

ring = Ring
locks = Slot
hands = Handen
goals = Doel
two_rows = 2 rijen
sleepers = Slapers
painters = Schilders
jugglers = Jongleurs
about_ring = Ring: de uiteinden houden één touw vast en zijn dus buren
about_lock = Slot: alleen de buren kunnen dat blok verkleuren
about_reach = Handen wijzen aan wat verkleurt. Een wegwijzer reikt twee blokken ver
about_goal = Doel: elk blok moet de kleur van zijn kaartje krijgen
about_two_colors = Twee kleuren: een tweede stap heft de eerste op
about_four_colors = Vier kleuren: blauw wordt geel en geel wordt rood
about_two_rows = Twee rijen: een klik verkleurt ook het blok erboven of eronder
about_sleepers = Elk { $color ->
    [red] rood
    [purple] paars
    [blue] blauw
   *[yellow] geel
    } blok slaapt. Je kunt er pas op klikken als het verkleurt
about_painters = Een schilder houdt zijn kleur en geeft die aan zijn buren
about_jugglers = Een jongleur houdt zijn kleur en zijn twee buren ruilen van kleur

## The Grid screen

grid_goal = Speel het bord leeg met groepen van { $least } of meer
level = Level { $level }
points = +{ $points }
squares_left = { $squares } over
run_total = Totaal { $total }
mark_near_miss = ≤{ $squares } over
mark_near_miss_in_short = ≤{ $squares }
squares_in_all = ={ $squares }
mark_clear = Leeg
mark_hinted = Met hint
grid_par = Par { $par }
no_par = Geen par
searching = Hint zoeken...
search_failed = Hint zoeken is mislukt
hint_clears = Zo krijg je het bord leeg
hint_lost =
    Niet meer oplosbaar
    { $undos ->
        [one] Neem { $undos } zet terug
       *[other] Neem { $undos } zetten terug
    }
hint_lost_for_good =
    Niet meer oplosbaar
    Geen weg terug bekend
hint_unknown =
    Geen oplossing bekend
    Dit lijkt de beste zet
hint_lost_in_short = Onoplosbaar: { $undos } terug
hint_lost_for_good_in_short = Niet meer oplosbaar
hint_unknown_in_short = Onzeker: dit lijkt het best
hint_wave_fits = Beste zet voor deze golf
hint_wave_overflows = Geen zet maakt op tijd ruimte
preview_of_a_move = Na deze zet
preview_of_a_clear = Hierna is het bord leeg
preview_of_no_moves = Hierna is er geen groep meer
preview_of_a_wave = Na deze zet en de golf
preview_of_an_overflow = Na deze zet past de golf niet
preview_by_long_press = Druk lang op een groep om vooruit te kijken
preview_by_shift = Houd Shift ingedrukt om vooruit te kijken
preview_by_trigger = Houd LT of RT ingedrukt om vooruit te kijken
run_sets_no_record = Geen record deze ronde
no_moves_left = Geen zetten meer
already_stuck = Zit al vast
lost_figures = { $squares } over - score { $score }
played_with_hints = Met hints gespeeld
ask_for_review = Analyse
next_board_in = { $shape } over { $seconds } sec
results_in = Uitslag over { $seconds } sec
dealing = { $shape } schudden...
strip_dealt_plain = Met deze varianten lukt het niet, dus hier is een gewone strook
grid_dealt_unchecked = Geen eerlijk bord van deze soort gevonden: dit is misschien onoplosbaar
board_copied = Bord gekopieerd
deal_copied = Beginstand gekopieerd
link_copied = Link gekopieerd
deal_link_copied = Beginlink gekopieerd
board_is_as_left = Je was al aan dit bord begonnen, dus hier is je spel
loaded = Geladen bord

## The Win screen

you_win = Gewonnen!
solved = Opgelost
was_already_won = Dit bord was al gewonnen
strip_figures = { $moves ->
    [one] { $moves } zet - par { $par }
   *[other] { $moves } zetten - par { $par }
    }
cleared_figures = Score { $score } - par { $par }
cleared_figures_without_par = Score { $score }
no_record_with_hints = Met hints: geen record
seeded_is_not_kept = Met seed: sterren tellen niet
loaded_is_not_kept = Geladen: sterren tellen niet
practice_is_not_kept = Oefening: sterren tellen niet
custom_is_not_kept = Op maat: sterren tellen niet
hinted_is_not_kept = Met hints. Sterren tellen niet
new_best_streak = Nieuwe recordreeks op par: { $streak }
new_best_score = Nieuwe topscore!
new_best_run = Je beste ronde ooit!

## Review

play_from = Speel vanaf { $number }
can_clear = Oplosbaar
unknown = Onbekend
lost = Verloren
review_had_no_clear = Dit bord was onoplosbaar
review_no_move_lost_it = Het lag niet aan jouw zetten
review_lost_at = Bij zet { $lost } ging het mis
review_clear_before = Een betere zet is groen omrand
review_lost_by = Uiterlijk bij zet { $lost } ging het mis
review_lost_between = Het ging mis tussen zet { $doubt } en { $lost }
review_still_clear = Het bord is nog oplosbaar
review_not_lost = Er is nog niets verloren
review_knows_no_clear = Geen oplossing bekend
review_clear_until = Vóór zet { $doubt } nog oplosbaar
review_is_searching = Nog aan het zoeken...
review_is_done = Meer is er niet te vinden
review_is_cleared = Je speelde dit bord leeg
review_a_clear = Een oplossing vanaf zet { $number }
review_par_line = De oplossing die par bepaalt
review_move_of = Zet { $number } van { $moves }
your_line = Jij
clear_line = Oplossing
next_move = Volgende zet
playing_on_is_a_hint = Je hebt hulp gehad, dus doorspelen telt als hint
playing_on_costs_the_run = Doorspelen telt als hint: geen record deze ronde
your_clicks = Jij: { $clicks }
shortest_clicks = Kortste: { $clicks }
first_detour = Je eerste omweg was zet { $number }
clicks_cancelled = { $clicks } klikken op blok { $at } hieven elkaar op
color_was_nearer = Je ging voor { $chosen ->
    [red] rood
    [purple] paars
    [blue] blauw
   *[yellow] geel
    }, maar { $nearest ->
    [red] rood
    [purple] paars
    [blue] blauw
   *[yellow] geel
    } was sneller
about_comparison = Nummers zijn blokken, strepen zijn omwegen
retry_counts_as_a_hint = Je hebt een oplossing gezien, dus 'Opnieuw' telt nu als hint

## Options

sound = Geluid
on = Aan
off = Uit
about_sound_on = Elke plek heeft een eigen deuntje en de effecten spelen mee
about_sound_off = Stilte
effects = Effecten
music = Muziek
about_effects = { $steps ->
    [0] Geen effecten
   *[other] Effecten op { $steps } van { $most }
    }
about_music = { $steps ->
    [0] Geen muziek
   *[other] Muziek op { $steps } van { $most }
    }
motion = Animaties
full_motion = Aan
less_motion = Uit
about_full_motion = Blokken kijken en draaien. Tegels knallen, vallen en trillen
about_less_motion = Er beweegt niets
palette = Kleuren
arcade = Arcade
high_contrast = Hoog contrast
about_arcade = Elke kleur heeft een eigen vorm en helderheid
about_high_contrast = Fellere kleuren, zwart-witte vormen en een donker decor
deals_of_new_runs = Nieuwe rondes
normal = Normaal
expert = Expert
unfiltered = Toeval
about_normal = Borden die je leegspeelt door één zet vooruit te denken
about_expert = Elk bord is oplosbaar, maar meestal alleen met een slim plan
about_unfiltered = Puur toeval: een bord kan onoplosbaar zijn en heeft geen par
all_is_saved = Elke wijziging wordt meteen opgeslagen
language = Taal
about_language = Kies de taal van het spel
system_language = Systeemtaal: { $name }

## Records

overview = Overzicht
solved_count = Opgelost
at_par = Op par
streak = Reeks
best_streak = Langste reeks
stars = Sterren
stars_of = ★{ $stars }/{ $most_stars }
best = Record
clears = Gewonnen
best_runs = Beste rondes
no_runs_yet = Voltooi een ronde zonder hints
cleared_count = { $cleared } gewonnen

## The save

your_save = Je voortgang
about_your_save = Exporteer of importeer je spellen, of wis de records
export = Exporteren
about_export = Zet al je spellen en records in een bestand, voor een ander apparaat of een browser
import = Importeren
about_import = Voeg de spellen en records uit een geëxporteerd bestand hier toe
drop_to_import = Sleep een geëxporteerd bestand hierheen om het te importeren
imported = Import klaar. De spellen en records zijn toegevoegd
nothing_to_import = Je hebt alles uit dit opslagbestand al
clear_records = Records wissen
about_clear_records = Begin opnieuw met sterren, topscores en reeksen
ask_to_clear_records = Alle records wissen?
clearing_costs_the_records = Alle sterren, topscores en reeksen zijn dan voorgoed weg. Lopende spellen en vrijgespeelde levels blijven.
records_cleared = De records zijn gewist

## Help.

rules_tab = Regels
twists_tab = Varianten
mode_tab = Deze modus
keys_tab = Toetsen
gamepad_tab = Gamepad
help_click = Een klik geeft een blok en zijn buren hun volgende kleur
help_order = De kleuren komen altijd in deze volgorde terug
help_goal = Geef alle blokken één kleur, het maakt niet uit welke
help_pattern = Maak dit patroon met de blokken
strip_par = Par { $par }
help_strip_par = Par is het kleinste aantal klikken dat deze strook oplost
help_hints = Winst met hints levert één ster en geen record op
help_stars = Elk bord is tot drie sterren waard
help_any_win = Gewonnen
help_near_par = Tot 3 boven par
help_at_par = Op par
help_groups = Speel groepen van { $least } of meer tegels weg. Wat erboven ligt, valt
help_columns = Is een kolom leeg, dan schuift de rest naar links
help_clear = Leeg bord? Je wint! Bewaar per kleur genoeg voor een groep
help_score = Grote groepen scoren veel meer. Een leeg bord geeft 1000 extra
help_grid_par = Par is de score van een goede oplossing die het spel heeft gevonden
help_near_miss = Hooguit { $squares } over
help_a_clear = Bord leeg
help_a_clear_at_par = Bord leeg, op par
waves_tab = Golven
help_room = Speel groepen van 3 of meer weg. Een lege kolom geeft ruimte
help_waves = Een golf komt na elke derde zet, en als er geen groep meer is
help_overflow = Past een golf niet, dan is het spel voorbij. Er loopt geen klok
help_weather = Hoe zwaarder het weer, hoe kleiner de groepen
help_fourth_color = Laat in het spel komt er een vierde kleur bij

## The mode Strip

strip = Strook
about_strip = De ene willekeurige strook na de andere. Haal steeds par en bouw zo een reeks op. In de Reis leer je hoe dat gaat.
strip_progress = { $solves ->
    [0] Geef zeven blokken één kleur
   *[other] { $solves } opgelost, reeks van { $streak } op par
    }

## The modes Grid and Wide

grid = Raster
about_grid = Een ronde van elf borden, van 5x5 tot 25x25. Zijn de groepen op, dan komt het volgende. Vanaf 13x13 is er een loep: scrol, sleep, gebruik de cursor of wijs op het kleine bord. Verloren? Analyse laat zien waar het misging.
grid_is_new = Speel steeds grotere borden leeg
wide = Breed
about_wide = Een ronde van zes borden met drie kleuren, van 21x3 tot 56x8. Zijn de groepen op, dan komt het volgende. Maak een kolom leeg en alles rechts ervan schuift aan. Verloren? Analyse laat zien waar het misging.
wide_is_new = Speel vensterbrede borden leeg
wide_level = Breed { $level }
title_wide = Breed { $size }
run_progress = { $stars ->
    [one] Bezig met { $shape }, tot nu toe { $stars } ster
   *[other] Bezig met { $shape }, tot nu toe { $stars } sterren
    }
new_run_of = { $mode }: nieuwe ronde
about_a_whole_run = Begin een nieuwe ronde. 'Zet terug' herstelt de vorige
about_a_later_start = Begin op een bereikt formaat. Telt niet voor de beste rondes
run_over = Ronde voorbij
run_done_with_hints = Ronde voltooid
run_done = Ronde voltooid!
run_all_cleared = Alles leeg!
run_figures = Totaal { $total } - { $cleared } van { $boards } gewonnen - { $stars ->
    [one] { $stars } ster
   *[other] { $stars } sterren
    }
run_is_outside_the_records = Alleen een hele ronde met nieuwe borden telt als record

## The mode Tide

tide = Getij
about_tide = Eén bord dat van rechts steeds voller loopt. Doorsta zo veel mogelijk golven. Er loopt geen klok, dus neem de tijd. Je vijf beste spellen komen bij de records, maar niet als je een hint kreeg of een golf terugnam.
tide_is_new = Houd de golven zo lang mogelijk tegen
tide_in_play = Bezig met golf { $waves }
tide_to_beat = { $waves ->
    [one] Je record is { $waves } golf
   *[other] Je record is { $waves } golven
    }
waves = { $waves ->
    [one] { $waves } golf
   *[other] { $waves } golven
    }
score = Score { $score }
best_waves = Record { $waves }
no_game_yet = Nog geen spel
new_game = Nieuw spel
new_best_tide = Nieuw record!
first_tide = Je eerste record
among_the_best = Plaats { $place } op je ranglijst
seeded_sets_no_record = Met seed: geen record
helped_sets_no_record = Hint of golf terug: geen record
game_sets_no_record = Geen record voor dit spel
no_record = Geen record
wave = Golf { $waves }
ahead_of_the_best = Record!
wave_in = Golf na { $moves }
keep_free = Houd vrij
weather_at = { $weather } bij { $wave }
ripples = Kalm
swell = Deining
surf = Branding
storm = Storm
flood = Zondvloed
tide_goal = Speel groepen van 3 of meer weg. Na elke derde zet komt een golf
tide_advice = Alleen een lege kolom geeft ruimte, dus mik op de onderste rij
tide_comes_early = Is er geen groep meer, dan komt de golf meteen
too_full = Te vol! Maak { $moves ->
    [1] met deze zet
   *[other] in { $moves } zetten
    } { $columns ->
    [one] { $columns } kolom
   *[other] { $columns } kolommen
    } leeg
overflowed = Overstroomd! Je doorstond
waves_held_back = { $waves ->
    [one] { $waves } golf
   *[other] { $waves } golven
    }
best_so_far = record { $waves }
old_best = oud record { $waves }

## The mode Daily

daily = Dagspel
about_daily = Elke dag drie stroken en een raster, voor iedereen dezelfde. Per bord telt je eerste resultaat. Maak ze alle vier af om je reeks te behouden.
title_daily = Dagspel { $date }
daily_place = Dagspel { $level }/{ $boards }
daily_strip = Strook { $level }
practice = Oefening
daily_is_new = Vandaag vier nieuwe borden
daily_is_begun = { $finished } van { $boards } borden af
daily_is_done = Klaar ★{ $stars }
days_of_streak = { $days ->
    [one] Reeks: { $days } dag
   *[other] Reeks: { $days } dagen
    }
day_can_be_saved = { $finished } van { $boards }. Maak het vandaag af voor je reeks
yesterday_can_be_saved = Gisteren telt nog mee
daily_done = Dagspel voltooid
day_not_played = { $date } - niet gespeeld
day_boards = { $date } - { $finished } van { $boards } borden
day_stars = { $date } - { $stars } van { $most_stars } sterren
come_back_tomorrow = { $days ->
    [one] Reeks: { $days } dag. Tot morgen!
   *[other] Reeks: { $days } dagen. Tot morgen!
    }
today_is_waiting = { $days ->
    [one] Reeks: { $days } dag. De borden van vandaag staan klaar!
   *[other] Reeks: { $days } dagen. De borden van vandaag staan klaar!
    }
not_in_the_streak = Alleen spelen op de dag zelf telt mee voor je reeks
share_day = Boxshift Dagspel { $date }: { $stars } van { $most_stars } sterren
share_board = { $board }: { $result }
not_played = niet gespeeld
result_copied = Uitslag gekopieerd. Plakken maar!
calendar = Kalender
days_in_a_row = { $days ->
    [one] Dag op rij
   *[other] Dagen op rij
    }
days_played = Dagen gespeeld
longest_streak = Record
played = Gespeeld
earlier = Eerder
later = Later
month = { $number ->
    [1] jan
    [2] feb
    [3] mrt
    [4] apr
    [5] mei
    [6] jun
    [7] jul
    [8] aug
    [9] sep
    [10] okt
    [11] nov
   *[12] dec
    }
weekday = { $number ->
    [1] ma
    [2] di
    [3] wo
    [4] do
    [5] vr
    [6] za
   *[7] zo
    }

## The mode Custom

custom = Op maat
about_custom = Eén bord waarvan je zelf de breedte, de hoogte, de kleuren en de kleinste groep kiest. Het levert geen records op. Reset geeft je nog zo'n bord.
custom_is_new = Maak je eigen bord
title_custom = Op maat { $size }
set_up = Instellen
width = Breedte
height = Hoogte
colors = Kleuren
least_group = Groepen
deals = Borden
or_more = { $squares } of meer
preset_classic = Klassiek
preset_quick = Snel
preset_ribbon = Lint
preset_rainbow = Regenboog
preset_giant = Reus
looking_for_a_fair_deal = Eerlijk bord zoeken...
no_fair_deal = Zo'n bord is bijna nooit oplosbaar. Probeer minder kleuren, groepen van 2 of 'Toeval'

## The mode Journey.

journey = Reis
about_journey = Tachtig levels in acht werelden, en in elk level valt iets te ontdekken. Win je, dan gaat het volgende level open. Na de eerste wereld gaan alle andere werelden open. Op de kaart kun je elk open level starten.
title_journey = Reis { $level }
journey_progress = Level { $level }, { $name }  ★{ $stars }
map = Kaart
levels_won = Levels gewonnen
level_is_locked = Win het vorige level om dit te openen
world_is_locked = Voltooi de eerste wereld om deze te openen
level_in_play = { $moves ->
    [0] { $name } - je bent hier
    [one] { $name } - je bent hier, { $moves } zet gedaan
   *[other] { $name } - je bent hier, { $moves } zetten gedaan
    }
board_is_an_old_one = Dit is je oude bord. 'Nieuw' in het menu geeft het bord van dit level
level_can_be_replayed = Met hints. Herkans via de kaart
worlds_open = Alle werelden zijn nu open!
world_done = { $world } voltooid!
numbered_world = { $number } { $world }
journey_figures = { $stars } van { $most_stars } sterren
the_end = Einde
play_on = Doorspelen
journey_done = Reis voltooid!
journey_end_is_reached = Het einde van de weg
levels_are_waiting = { $levels ->
    [one] Goed gespeeld! Er wacht nog { $levels } level op je
   *[other] Goed gespeeld! Er wachten nog { $levels } levels op je
    }
journey_is_perfect = Elk level op par. De blokken maken een buiging!
journey_farewell = { $stars } van { $most_stars } sterren. Bedankt voor het spelen!

## Parts of the machine.

fault = { $part ->
    [saving] Opslaan lukt niet: { $cause }
    [sound] Geen geluid: { $cause }
   *[gamepad] Geen gamepad: { $cause }
    }
fault_in_short = { $part ->
    [sound] Geen geluid: zie Opties
   *[gamepad] Geen gamepad: zie Opties
    }
works_again = { $part ->
    [saving] Opslaan werkt weer
    [sound] Het geluid werkt weer
   *[gamepad] De gamepad werkt weer
    }
not_saving = Slaat niet op
narrow_screen =
    Het spel past niet op dit scherm
    Druk op { $key } of kies Volledig scherm in het menu
sound_is_slow = het apparaat reageert nog niet
sound_was_lost = het apparaat is weggevallen; het spel blijft het proberen
gamepad_connected =
    Gamepad verbonden
    A: zet doen, Start: menu
gamepad_disconnected = Gamepad losgekoppeld
cannot_copy = Kopiëren lukt niet: { $cause }
cannot_paste = Plakken lukt niet: { $cause }
cannot_load_file = Kan het bestand niet laden: { $cause }
cannot_load_text = Kan de tekst niet laden: { $cause }
cannot_switch_full_screen = Kan volledig scherm niet aan- of uitzetten: { $cause }
cannot_export = Exporteren lukt niet: { $cause }
cannot_open_link = Kan de link niet openen: { $cause }
clipboard_is_empty = het klembord is leeg of bevat geen tekst die een bord kan zijn
not_a_plain_file = het is geen gewoon bestand
system_error = { $kind ->
    [not_found] Bestand of map bestaat niet
    [denied] Toegang geweigerd
    [full] Geen ruimte meer op het apparaat
    [read_only] Het bestandssysteem is alleen-lezen
   *[other] { $words }
    }

## Saving

another_copy_runs = Boxshift draait al, dus dit venster heeft een eigen spel
no_home_folder = er is geen persoonlijke map; geef een map op met --data-dir
no_free_save = alle { $most } opslagbestanden zijn in gebruik of onleesbaar
save_was_taken = een ander Boxshift-venster heeft het in gebruik
save_must_stay = het bestaande bestand moet blijven zoals het is
write_failed = { $error }, bij het schrijven van { $path }
save_is_unreadable = { $file } blijft ongewijzigd, want het is onleesbaar: { $error }.
save_is_newer = { $file } blijft ongewijzigd, want het komt van een nieuwere Boxshift (formaat { $format }).
save_is_unmovable = { $file } blijft ongewijzigd, want het is beschadigd en kan niet worden verplaatst: { $error }.
save_was_kept_aside = { $file } is apart gezet als { $aside }, want het is beschadigd: { $damage }.
save_was_left_in_place = { $file } is onbruikbaar, want het is beschadigd: { $damage }.
spare_is_used = De laatste goede versie wordt gebruikt.
no_spare = Er is geen goede versie gevonden.
game_is_recovered = Dat spel komt uit de laatste goede versie, en de rest is intact.
game_is_lost = Dat spel is verloren gegaan, maar de rest is intact.
exported = Geëxporteerd naar { $file }
imported_in_part = Import klaar, behalve wat beschadigd is: { $damage }
import_is_newer = het is een opslagbestand van een nieuwere Boxshift (formaat { $format })
import_is_damaged = het is een beschadigd opslagbestand: { $damage }
import_is_too_large = het is groter dan { $mebibytes } MiB, te groot voor een opslagbestand
import_is_no_save = het is geen opslagbestand van Boxshift
damaged_game = in het spel van { $mode }, opgeslagen als "{ $name }": { $damage }
damaged_move = bord { $deal } bevat een ongeldige zet: { $error }
damaged_value = het spel kan deze waarde van "{ $key }" niet hebben opgeslagen
damaged_line = de oplossing van een bord speelt het niet leeg
damaged_position = de huidige stand valt buiten het spelverloop

## Moves that are not allowed

not_a_box = een zet op deze strook is een blok van 1 tot en met { $boxes }
box_is_locked = dat blok zit op slot
box_is_asleep = dat blok slaapt tot een van de buren het verkleurt
not_a_cell = een zet op een raster is een kolomletter en een rijnummer, zoals a1
cell_is_outside = dat vak ligt buiten het bord
cell_is_empty = dat vak is leeg
board_has_overflowed = het bord is overstroomd, dus het spel is voorbij
group_is_too_small = een groep moet { $needs } tegels hebben, en deze heeft er { $has }

## Boards that cannot be read

line_and_column = regel { $line }, kolom { $column }
read_at = { $place }: { $error }
read_too_long = de invoer is groter dan 64 KiB, te lang voor een bord
read_empty = de invoer is leeg: er staan geen vakken in
read_workbook = dit is een werkmap of ander zipbestand, geen tekst; sla het blad op als CSV
read_other_puzzle = dit bord hoort bij de andere puzzel
read_unknown_prefix = '{ $prefix }:' is geen soort bord; gebruik strip:, grid: of classic:
read_several_boards = hier begint een tweede bord, van in totaal { $count }; geef er één tegelijk, of laat boxshift solve ze allemaal oplossen
read_text_beside_row = '{ $found }' is een rij met andere tekst ernaast; zet # voor die tekst, of voor de regel als het geen rij is
read_list_of_cells = de kop '{ $found }' wijst op een lijst van vakken; zet elke rij van het bord op een eigen regel, zonder die kop
read_not_a_cell = '{ $found }' is geen vak; schrijf alle kleuren als één cijfer of allemaal als één letter, en . voor een leeg vak
read_word = '{ $found }' wordt als woord gelezen; zijn de letters kleuren, zet er dan strip: of grid: voor
read_error_value = '{ $found }' is een foutwaarde uit een spreadsheet, geen kleur
read_color_out_of_range = kleur { $found } valt buiten het bereik; op dit bord kan 0 tot en met { $highest }
read_too_many_letters = er zijn { $found } verschillende letters, meer dan dit bord aan kleuren kan hebben; is een regel een titel, zet er dan # voor
read_strip_length = een strook is één rij van 7 blokken of twee van 14, maar deze rij heeft er { $found }
read_strip_rows = een strook heeft hooguit twee rijen, maar hier begint een derde
read_empty_box = een strook heeft geen lege blokken
read_twist_on_grid = alleen een strook kan varianten hebben
read_ragged = ongelijke rijen: rij { $row } is { $found } lang, maar rij 1 is { $expected } lang
read_size = het bord is { $width }x{ $height }; het moet 1 tot en met { $widest } breed en 1 tot en met { $highest } hoog zijn
read_wrong_size = hier staat een formaat, maar de rijen vormen { $width }x{ $height }
read_above_hole = de tegel op { $cell } zweeft boven een gat
read_empty_column = kolom { $column } van het bord is leeg, maar rechts ervan liggen tegels
read_json = de JSON of de lijst is hier ongeldig of afgebroken
read_json_shape = JSON moet een lijst van rijen zijn, of een object met "board"
read_seed_form = een Same Game-ID met '#' bevat alleen een seed; geef de vorm met ':' (Game > Specific in Puzzles)
read_cell_count = het opgegeven formaat is { $width }x{ $height }, maar het bord heeft { $found ->
    [one] { $found } vak
   *[other] { $found } vakken
    }
read_id_colors = deze Same Game-ID heeft { $found } kleuren, en Boxshift kan er hooguit 6 aan
read_no_same_game = deze link of dit opgeslagen spel bevat geen bord van Same Game
twist_is_unknown = de variant '{ $name }' is onbekend; de varianten zijn ring, colors, locked, reach, goal en sleep
twist_is_repeated = de variant '{ $name }' is twee keer opgegeven
twist_takes_no_value = bij de variant '{ $name }' hoort geen waarde
twist_takes_colors = de variant '{ $name }' verwacht 2, 3 of 4, zoals in +colors=4
twist_takes_boxes = de variant '{ $name }' verwacht bloknummers van 1 tot en met { $boxes }, zoals in +locked=2,5
twist_takes_letters = de variant '{ $name }' verwacht zeven letters uit b, l, r, s, f, p en x, zoals in +reach=bblrsfb
twist_needs_one_row = de variant '{ $name }' past alleen bij een strook van één rij
twist_takes_a_pattern = de variant '{ $name }' verwacht een kleur van 0 tot en met { $highest } voor elk van de { $boxes } blokken, in de rijen van de strook
twist_takes_a_color = de variant '{ $name }' verwacht één kleur van 0 tot en met { $highest }, zoals in +sleep=1
juggler_needs_two = blok { $at } is een jongleur, x, en die heeft twee buren nodig; haal hem van het uiteinde of voeg +ring toe

## Notes on how a board was read

note = Let op: { $note }
more_notes = { $count ->
    [one] Er is nog { $count } opmerking.
   *[other] Er zijn nog { $count } opmerkingen.
    } boxshift replay toont ze allemaal.
note_line_left_out = regel { $line } is overgeslagen: '{ $quote }'
note_row_labels_left_out = de eerste kolom is als rijnamen overgeslagen, vanaf '{ $quote }' op regel { $line }
note_groups_of_three = gelezen met groepen van 3; zet er voor paren classic: voor of gebruik --group 2
note_zero_is_a_color = 0 is als kleur gelezen; bedoel je leeg, schrijf dan . of gebruik --empty 0
note_maybe_heading = regel { $line } is als tegels gelezen; is het een titel, een kop of het formaat, haal hem dan weg
note_maybe_row_numbers = de eerste kolom is als tegels gelezen; zijn het rijnummers, haal ze dan weg
note_maybe_two_boards = gelezen als één bord; begint op regel { $line } een tweede, geef ze dan apart
note_one_row = de lijst is als één rij gelezen; zijn het er meer, geef dan "width" op naast "board"
note_option_not_used = het voorvoegsel van het bord bepaalt hoe het wordt gelezen, niet --group of --empty
note_other_scoring = een groep van n scoort hier (n-2)^2, niet (n-1)^2 zoals s1 in de ID vraagt
note_moves_left_out = dit is de beginstand van het opgeslagen spel, zonder de zetten

## In a browser

seed_is_no_number = de seed moet een geheel getal zijn, zoals in ?seed=7
browser_refuses = de browser staat het niet toe
storage_is_blocked = de browser blokkeert de opslag van deze site. Bewaar je spellen met Exporteren, onder Meer > Je voortgang
storage_is_full = de browseropslag voor deze site is vol. Bewaar je spellen met Exporteren, onder Meer > Je voortgang
new_release_is_ready = Er is een nieuwe versie. Herlaad de pagina om die te krijgen
how_to_play = Strook: een klik verkleurt een blok en zijn buren. Geef ze allemaal één kleur. Raster: speel het bord leeg met groepen van drie of meer tegels.
turn_sideways = Draai je telefoon een kwartslag voor een groter beeld.
licenses = Licenties

## The worlds and levels of the Journey

world_basics = Weiland
level_basics_1 = Drie op een rij
advice_basics_1 = Klik op het middelste blauwe blok en geef alle blokken één kleur
level_basics_2 = Aan het kortste eind
advice_basics_2 = Een blok aan het eind heeft maar één buur. Elke kleur mag winnen
level_basics_3 = Klop, klop
advice_basics_3 = Rood wordt eerst paars en dan pas blauw
level_basics_4 = Een goede buur
advice_basics_4 = Het middelste blok loopt twee stappen achter. Raak het van twee kanten
level_basics_5 = Vreemde eend in de bijt
advice_basics_5 = Wat als het buitenbeentje al die tijd gelijk had?
level_basics_6 = Schijn bedriegt
advice_basics_6 = Het middelste blok lijkt goed. Na drie stappen is het dat weer
level_basics_7 = Opgeruimd staat netjes
advice_basics_7 = Maak rommel naar het dichtstbijzijnde eind toe. Het eindblok ruimt op
level_basics_8 = De bezem erdoor
advice_basics_8 = Begin links en herstel elk fout blok met een klik op zijn rechterbuur
level_basics_9 = Wie het laatst lacht
advice_basics_9 = Het laatste blok heeft de goede kleur. Verkleur de rest, drie tegelijk
level_basics_10 = Een oude bekende
advice_basics_10 = Maak aan elk eind de twee blokken gelijk. De rest heb je al eens gezien

world_ring = Lagune
level_ring_1 = Even achterom
advice_ring_1 = Het touw maakt buren van de uiteinden. Zoek drie op een rij
level_ring_2 = Handen schudden
advice_ring_2 = Een klik op het ene uiteinde verkleurt ook het andere
level_ring_3 = Uit het lood
advice_ring_3 = Een ring heeft geen midden en geen eind. Tel de paarse blokken
level_ring_4 = Geen losse eindjes
advice_ring_4 = Elke klik verkleurt nu drie blokken. Alleen paars kan winnen
level_ring_5 = Draaimolen
advice_ring_5 = Zie blok 1 als het midden. Na drie stappen is het weer zoals nu
level_ring_6 = Tegenpolen
advice_ring_6 = De twee buitenbeentjes kunnen elkaar achterlangs herstellen
level_ring_7 = Hink, stap, sprong
advice_ring_7 = Begin aan een uiteinde en sla steeds één blok over
level_ring_8 = Lachspiegel
advice_ring_8 = Paars wint. Herstel blok 2 en doe dan aan weerskanten ervan hetzelfde
level_ring_9 = Met beide handen
advice_ring_9 = Na één klik in het midden zie je een bekende vorm
level_ring_10 = De cirkel is rond
advice_ring_10 = Laat het midden zo en duw de foute kleuren aan beide kanten naar buiten

world_locks = Kasteel
level_locks_1 = De troon
advice_locks_1 = Op een blok met een slot kun je niet klikken. Moet het wel veranderen?
level_locks_2 = Duwtje in de rug
advice_locks_2 = Een slot houdt klikken tegen, maar geen duwtje van de buren
level_locks_3 = Sleutel bij de buren
advice_locks_3 = Maar één buur kan het blok met het slot verkleuren. Begin bij die buur
level_locks_4 = Achter het net
advice_locks_4 = Eén klik zou genoeg zijn, maar die zit op slot. Verkleur de uiteinden
level_locks_5 = Muurvast
advice_locks_5 = Geen klik bereikt het midden van de muur. Alles moet die kleur krijgen
level_locks_6 = Twee torens
advice_locks_6 = Laat beide torens zoals ze zijn en werk van daaruit naar binnen
level_locks_7 = De invaller
advice_locks_7 = Blok 3, 4 en 5 vragen elk één klik. De uiteinden vallen in voor het slot
level_locks_8 = Allen voor één
advice_locks_8 = Wat gebeurt er als alle andere blokken elk één klik krijgen?
level_locks_9 = Achter slot en grendel
advice_locks_9 = Het middelste blok verkleurt alleen door zijn eigen klik. Blauw wint
level_locks_10 = Kamer en suite
advice_locks_10 = Maak eerst de binnenste kamer paars en kijk dan wat er buiten overblijft

world_reach = Ravijn
level_reach_1 = Wijs me de weg
advice_reach_1 = Een klik verkleurt het blok zelf en elk blok waar het naar wijst
level_reach_2 = Echoput
advice_reach_2 = Een wegwijzer met een 2 slaat de buur over en raakt het blok daarachter
level_reach_3 = De kluizenaar
advice_reach_3 = Een blok zonder handen verkleurt alleen zichzelf. Doe dat dus als laatste
level_reach_4 = Met de stroom mee
advice_reach_4 = Alle handen wijzen naar rechts. Klik op het eerste blok dat niet rood is
level_reach_5 = Twee kampen
advice_reach_5 = Even en oneven blokken raken elkaar nooit, en de oneven zijn al gelijk
level_reach_6 = Mag ik deze dans?
advice_reach_6 = Elke klik verkleurt een paar. Verdeel de zes paarse blokken in paren
level_reach_7 = Rug aan rug
advice_reach_7 = Niemand wijst naar het midden. Houd die kleur aan en werk naar buiten
level_reach_8 = Over de schutting
advice_reach_8 = De twee wegwijzers reiken over hun buren heen tot in de muur
level_reach_9 = Ster van de woestijn
advice_reach_9 = Twee klikken raken samen alle zes de blauwe blokken. Welke twee?
level_reach_10 = Via de band
advice_reach_10 = Alleen blauw kan winnen. Wie kan er bij de uiteinden met een slot?

world_patterns = Tuin
level_patterns_1 = Een nieuwe lente
advice_patterns_1 = Geef elk blok de kleur van zijn kaartje
level_patterns_2 = Om de tuin geleid
advice_patterns_2 = Let niet op de kleuren. Tel per blok de stappen tot zijn kaartje
level_patterns_3 = Zonnebloem
advice_patterns_3 = Geen kaartjes, wel een nieuwe kleur: blauw wordt geel en daarna rood
level_patterns_4 = Op de schop
advice_patterns_4 = Het middelste blok is goed, maar moet toch alle kleuren langs
level_patterns_5 = Een frisse wind
advice_patterns_5 = Elk blok moet één stap verder, en drie klikken raken ze alle zeven
level_patterns_6 = Vlinder
advice_patterns_6 = Jaag eerst het paars weg van het uiteinde en ruim daarna de rommel op
level_patterns_7 = Stuivertje wisselen
advice_patterns_7 = Rood moet één stap verder en paars twee. Laat de overlap op paars vallen
level_patterns_8 = Twee plus twee
advice_patterns_8 = Met vier kleuren veranderen twee stappen en nog eens twee niets
level_patterns_9 = Verpotten
advice_patterns_9 = Het derde blok vanaf een uiteinde kun je apart verkleuren
level_patterns_10 = Terug in de tijd
advice_patterns_10 = Met vier kleuren is één stap terug hetzelfde als drie stappen vooruit

world_two_rows = Daken
level_two_rows_1 = Antenne
advice_two_rows_1 = Een klik verkleurt ook het blok erboven of eronder, in de vorm van een T
level_two_rows_2 = Passen en meten
advice_two_rows_2 = Hier passen twee T's: één op zijn kop en één afgesneden door de rand
level_two_rows_3 = Watertoren
advice_two_rows_3 = Waar twee T's overlappen, verkleuren de blokken twee keer
level_two_rows_4 = Ritsen
advice_two_rows_4 = Hier overlappen de T's nergens. Begin bij een punt
level_two_rows_5 = Dakkapel
advice_two_rows_5 = De ene T heeft één klik nodig en de andere twee
level_two_rows_6 = Niemand thuis
advice_two_rows_6 = Drie stappen laten geen spoor na. Kijk tussen de palen
level_two_rows_7 = Een lach en een traan
advice_two_rows_7 = Met twee kleuren heffen twee stappen elkaar op, en zo ontstaat een gat
level_two_rows_8 = Achterkamer
advice_two_rows_8 = Ook tussen deze palen ligt een kamer, als je achterom gaat
level_two_rows_9 = Voetsporen
advice_two_rows_9 = Boven is het een warboel, maar elke klik laat beneden een pootje achter
level_two_rows_10 = Er brandt nog licht
advice_two_rows_10 = Vier blokken kunnen blijven zoals ze zijn

world_sleepers = Sneeuw
level_sleepers_1 = Klaas Vaak
advice_sleepers_1 = Een blok dat paars wordt, valt in slaap. Dan kun je er niet op klikken
level_sleepers_2 = Uit de veren!
advice_sleepers_2 = Een klik op de buur verkleurt een slaper, en daar wordt hij wakker van
level_sleepers_3 = Nachtbraker
advice_sleepers_3 = Eén blok heeft twee klikken nodig. Doe die voordat het in slaap valt
level_sleepers_4 = Hazenslaap
advice_sleepers_4 = Hier slaapt blauw. Het midden wil twee klikken, met een dutje ertussen
level_sleepers_5 = Zegt het voort
advice_sleepers_5 = Elk blok kan het blok wekken waar het naar wijst
level_sleepers_6 = Winterslaap
advice_sleepers_6 = Valt de linkerkant in slaap, dan kan niemand die wekken. Blijf eraf
level_sleepers_7 = Een nieuwe dag
advice_sleepers_7 = De twee blokken die je zoekt, slapen. Verkleur eerst elk blok één keer
level_sleepers_8 = Nog vijf minuutjes
advice_sleepers_8 = Blok 2 heeft drie klikken nodig. Valt het in slaap, dan wekt blok 1 het
level_sleepers_9 = Twee wekkers
advice_sleepers_9 = Maar twee blokken zijn wakker. Elk kan twee slapers aan het werk zetten
level_sleepers_10 = Het hele dorp wakker
advice_sleepers_10 = Elk blok moet aan de beurt komen voordat het dorp weer mag slapen

world_painters = Kermis
level_painters_1 = Schminken
advice_painters_1 = Een schilder geeft beide buren zijn eigen kleur
level_painters_2 = Wisseltruc
advice_painters_2 = De buren van een jongleur ruilen van kleur. Breng de blauwe bij elkaar
level_painters_3 = Hete aardappel
level_painters_4 = Eerst mengen, dan verven
advice_painters_4 = De schilder werkt alle rommel naast zich weg. Bewaar hem voor het laatst
level_painters_5 = Zo dichtbij en toch zo ver
advice_painters_5 = Elke worp gaat twee plaatsen ver, en de ring heeft er zeven
level_painters_6 = In de grondverf
advice_painters_6 = Alleen de laatste laag verf zie je. Welke kleur komt als laatste?
level_painters_7 = Aan de lopende band
advice_painters_7 = De jongleurs kunnen de verre kleuren naar de schilder brengen
level_painters_8 = Slapende talenten
advice_painters_8 = Een schilder die wakker wordt, heeft een nieuwe kleur. Blauw gaat winnen
level_painters_9 = Onder het tapijt
advice_painters_9 = Breng elke foute kleur naar een uiteinde en gooi die naast de schilder
level_painters_10 = Klap op de vuurpijl
advice_painters_10 = Er is één paars en één blauw blok. Laat beide kleuren veilig oversteken
