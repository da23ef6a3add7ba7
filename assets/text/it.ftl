# All that the window says, in Italian. It is model-written, and no native speaker has read it.
# en.ftl says where each message stands, and docs/translating.md how to correct this file.
#
# The player is addressed as "tu", in words that do not show the player's gender.
# box: cubo; square: tessera; strip: fila; row: riga; grid: griglia; board: schema; cell: casella;
# move: mossa; click: clic, cliccare; shift: cambiare, and one shift is a scatto; group: gruppo;
# clear: svuotare, or risolvere; a clear: soluzione; par: par; run: scalata; game: partita; streak: serie;
# deal: generare, and a deal is a schema; hint: aiuto; help: Guida; review: Analisi; twist: variante;
# score: punti, punteggio; record: record; wave: onda; card: carta; sign: cartello; lock: lucchetto;
# undo: Annulla; redo: Ripeti; retry: Riprova; reset: Nuovo; next: Avanti; resume: Riprendi; back: Indietro.
# The modes are Fila, Viaggio, Griglia, Distesa (Wide), Marea, Sfida (Daily) and Libero (Custom).

## The language itself

language_name = Italiano
first_weekday = 1

## The window's title.

game_name = Boxshift
win_screen = Vittoria
title_moves = { $moves ->
    [one] { $moves } mossa, par { $par }
   *[other] { $moves } mosse, par { $par }
    }
title_unsolvable = { $moves ->
    [one] { $moves } mossa, senza soluzione
   *[other] { $moves } mosse, senza soluzione
    }
title_cleared = schema { $shape } svuotato
title_score = punteggio { $score }
title_run = totale scalata { $total }
title_dealing = schema in arrivo
title_hinted = con aiuti
title_stuck = gruppi finiti
title_wave = onda { $waves }
title_overflowed = partita finita

## Buttons

undo = Annulla
redo = Ripeti
retry = Riprova
reset = Nuovo
next = Avanti
start = Inizia
new_run = Nuova scalata
hint = Aiuto
review = Analisi
menu = Menu
back = Indietro
resume = Riprendi
more = Altro
options = Opzioni
records = Record
help = Guida
full_screen = Schermo intero
copy = Copia
paste = Incolla
share = Condividi
exit = Esci
ok = OK
new_strip = Nuova
name_and_key = { $name } ({ $key })
sound_on = Audio attivo
sound_off = Audio spento
about_redo = Ripeti ciò che hai annullato
about_review = Scopri l’errore in una griglia o la via più breve in una fila
about_switch = Passa all’altro rompicapo. Questo ti aspetta così com’è
about_copy = Copia questo schema come riga di testo
about_copy_link = Copia un link a questo schema
about_paste = Gioca uno schema dagli appunti, o trascina qui un file
about_sound = Attiva o disattiva l’audio
about_full_screen = Gioca a schermo intero o torna alla finestra
badge_new = Nuova
card_line = { $mode }: { $progress }
badge_wins = { $wins ->
    [one] { $wins } vinta
   *[other] { $wins } vinte
    }
badge_best = Max { $waves }
part_of = { $part }/{ $whole }

## Why a button does nothing now

nothing_to_undo = Niente da annullare
nothing_to_redo = Niente da ripetere
no_move_yet = Non hai ancora fatto mosse
not_finished = Lo schema non è finito
level_not_reached = Prima raggiungi questo livello
day_not_reached = Quel giorno deve ancora arrivare
is_already_won = Hai già vinto questo schema
no_result_yet = Prima finisci uno schema della Sfida
review_needs_a_longer_win = L’Analisi è per le file vinte sopra il par
tide_has_no_review = In Marea non c’è l’Analisi

## Questions before what has a cost

ask_to_review = Analizzare prima della fine?
review_costs_a_run = Conta come un aiuto: lo schema darà al massimo una stella e la scalata non varrà per i record.
review_costs_stars = Conta come un aiuto: lo schema darà al massimo una stella e non varrà per i record.
ask_to_undo_a_wave = Tornare a prima dell’onda?
undo_costs_a_game = Hai già visto cosa viene dopo, quindi la partita non varrà per i record.
undo_costs_playing_on = Il tuo risultato resta, ma il seguito non varrà per i record.
review_anyway = Analizza comunque
undo_anyway = Annulla comunque
retry_anyway = Riprova comunque

## Keys, and what the help calls their actions

enter_key = Invio
escape_key = Esc
tab_key = Tab
space_key = Spazio
arrow_keys = Frecce
arrows_or_letters = Frecce o { $keys }
pad_and_stick = Croce, levetta
with_control = Ctrl+{ $key }
with_command = Cmd+{ $key }
with_control_and_command = Ctrl+Cmd+{ $key }
move_action = Sposta
play_action = Gioca
preview_action = Anteprima
hold_shift = Tieni Maiusc
hold_a_trigger = Tieni LT, RT
box_action = Clicca un cubo
reset_action = Nuovo schema
switch_action = Fila o Griglia
back_action = Chiudi, annulla
copy_action = Copia schema
paste_action = Incolla schema
menu_by_mouse = Clic destro: menu
menu_by_touch = Tocco lungo: menu
menu_by_key = { $key }: menu

## The Strip screen

strip_status = Mosse { $moves }  Par { $par }
strip_goal = Rendi i cubi dello stesso colore
strip_pattern_goal = Dai a ogni cubo il colore della sua carta
times_clicked = ×{ $clicks }
moves = Mosse
par = Par
strip_hint = { $clicks ->
    [1] Clicca il cubo indicato e hai vinto
   *[other] Clicca il cubo indicato: ancora { $clicks } clic
    }
hint_is_on_key = Serve un aiuto? Premi { $key }
hint_is_in_the_menu = Serve un aiuto? È nel menu
strip_is_unsolvable = Questa fila non ha soluzione
strip_is_spoiled = { $undos ->
    [one] Ahi! Non puoi più vincere. Annulla { $undos } mossa
   *[other] Ahi! Non puoi più vincere. Annulla { $undos } mosse
    }
strip_is_stuck = { $undos ->
    [one] Nessun cubo è cliccabile. Annulla { $undos } mossa
   *[other] Nessun cubo è cliccabile. Annulla { $undos } mosse
    }
undo_moves = Annulla { $undos }

## The reason for a hint on a strip.

because_all_else_spoils = Con ogni altro clic non potresti più vincere
because_only_it_changes = Solo questo clic può cambiare il cubo { $at }
because_only_it_matches = Solo questo clic può dare lo stesso colore ai cubi { $left } e { $right }
because_it_wakes = Sveglia il cubo { $at }, che dovrai cliccare
because_it_would_sleep = Cliccalo ora: un clic sul cubo { $at } lo farebbe addormentare
because_it_loads = Dà a un pittore il { $color ->
    [red] rosso
    [purple] viola
    [blue] blu
   *[yellow] giallo
    } che gli serve
because_it_sweeps = Cambia il primo cubo non { $color ->
    [red] rosso
    [purple] viola
    [blue] blu
   *[yellow] giallo
    } da sinistra, e nessuno prima di lui
because_it_sweeps_to_the_goal = Cambia il primo cubo senza spunta da sinistra, e nessuno prima di lui
because_it_aims_for = Punta sul { $color ->
    [red] rosso
    [purple] viola
    [blue] blu
   *[yellow] giallo
    }: nessun colore vince con meno clic

## The twists

ring = Anello
locks = Lucchetti
hands = Mani
goals = Carte
two_rows = Due righe
sleepers = Sonno
painters = Pittori
jugglers = Giocolieri
about_ring = Anello: i due estremi, uniti da una corda, sono vicini tra loro
about_lock = Lucchetto: solo i suoi vicini possono cambiare quel cubo
about_reach = Un clic cambia i cubi indicati dalle mani. Un cartello ne salta uno
about_goal = Carte: ogni cubo deve prendere il colore della sua carta
about_two_colors = Due colori: il secondo scatto annulla il primo
about_four_colors = Quattro colori: il blu diventa giallo e il giallo diventa rosso
about_two_rows = Due righe: un clic cambia anche il cubo sopra o sotto
about_sleepers = Ogni cubo { $color ->
    [red] rosso
    [purple] viola
    [blue] blu
   *[yellow] giallo
    } dorme: non puoi cliccarlo finché non cambia colore
about_painters = Un pittore mantiene il suo colore e lo dà ai vicini
about_jugglers = Un giocoliere mantiene il suo colore e scambia quelli dei due vicini

## The Grid screen

grid_goal = Togli gruppi di { $least } o più tessere e svuota lo schema
level = Livello { $level }
points = +{ $points }
squares_left = { $squares ->
    [one] { $squares } tessera
   *[other] { $squares } tessere
    }
run_total = Totale { $total }
mark_near_miss = Lascia { $squares }
mark_near_miss_in_short = ≤{ $squares }
squares_in_all = ={ $squares }
mark_clear = Svuota
mark_hinted = Con aiuti
grid_par = Par { $par }
no_par = Senza par
searching = Cerco un aiuto...
search_failed = Ricerca dell’aiuto fallita
hint_clears = Questa mossa è vincente
hint_lost =
    Non puoi più svuotare
    { $undos ->
        [one] Annulla { $undos } mossa
       *[other] Annulla { $undos } mosse
    }
hint_lost_for_good =
    Non puoi più svuotare
    Non trovo un rimedio
hint_unknown =
    Non trovo soluzioni
    Ti consiglio questa
hint_lost_in_short = { $undos ->
    [one] Perso: annulla { $undos } mossa
   *[other] Perso: annulla { $undos } mosse
    }
hint_lost_for_good_in_short = Non puoi più svuotare
hint_unknown_in_short = Esito incerto: prova questa
hint_wave_fits = La migliore per quest’onda
hint_wave_overflows = Non puoi fare spazio in tempo
preview_of_a_move = Dopo questa mossa
preview_of_a_clear = Così svuoti lo schema
preview_of_no_moves = Così non restano gruppi
preview_of_a_wave = Dopo questa mossa e l’onda
preview_of_an_overflow = Dopo questa mossa l’onda non ci sta
preview_by_long_press = Tieni premuto un gruppo per l’anteprima
preview_by_shift = Tieni premuto Maiusc per l’anteprima
preview_by_trigger = Tieni premuto un grilletto per l’anteprima
run_sets_no_record = Scalata senza record
no_moves_left = Gruppi finiti
already_stuck = Già senza mosse
lost_figures = Tessere: { $squares } - punti: { $score }
played_with_hints = Giocato con aiuti
ask_for_review = Analisi
next_board_in = { $shape } tra { $seconds } sec
results_in = Risultati tra { $seconds } sec
dealing = Genero { $shape }...
strip_dealt_plain = Nessuna fila con queste varianti: eccone una semplice
grid_dealt_unchecked = Non ho trovato schemi adatti: questo potrebbe non avere soluzione
board_copied = Schema copiato
deal_copied = Schema iniziale copiato
link_copied = Link copiato
deal_link_copied = Link iniziale copiato
board_is_as_left = Schema già iniziato: ecco la tua partita
loaded = Importato

## The Win screen

you_win = Vittoria!
solved = Risolto
was_already_won = Questo schema era già vinto
strip_figures = { $moves ->
    [one] { $moves } mossa - par { $par }
   *[other] { $moves } mosse - par { $par }
    }
cleared_figures = { $score } punti - par { $par }
cleared_figures_without_par = { $score } punti
no_record_with_hints = Con aiuti: niente record
seeded_is_not_kept = Da un seed: stelle non salvate
loaded_is_not_kept = Importato: stelle non salvate
practice_is_not_kept = Allenamento: stelle non salvate
custom_is_not_kept = Libero: stelle non salvate
hinted_is_not_kept = Con aiuti. Stelle non salvate
new_best_streak = Nuovo record! Serie al par: { $streak }
new_best_score = Nuovo record di punti!
new_best_run = Nuova scalata record!

## Review

play_from = Gioca dalla { $number }
can_clear = Risolvibile
unknown = Incerto
lost = Perso
review_had_no_clear = Non c’era soluzione
review_no_move_lost_it = Non dipende dalle tue mosse
review_lost_at = Hai perso alla mossa { $lost }
review_clear_before = Bordo verde: una mossa migliore
review_lost_by = Perso entro la mossa { $lost }
review_lost_between = Perso tra le mosse { $doubt } e { $lost }
review_still_clear = Puoi ancora svuotarlo
review_not_lost = Nessuna mossa sbagliata
review_knows_no_clear = Nessuna soluzione nota
review_clear_until = Risolvibile prima della mossa { $doubt }
review_is_searching = Sto ancora cercando...
review_is_done = La ricerca non sa dire altro
review_is_cleared = Hai svuotato lo schema
review_a_clear = Soluzione dalla mossa { $number }
review_par_line = La soluzione che fissa il par
review_move_of = Mossa { $number } di { $moves }
your_line = Tu
clear_line = Soluzione
next_move = Prossima mossa
playing_on_is_a_hint = Dopo l’Analisi, continuare conta come un aiuto
playing_on_costs_the_run = Continuare conta come un aiuto: scalata senza record
your_clicks = Tu: { $clicks }
shortest_clicks = Minimo: { $clicks }
first_detour = La prima deviazione è alla mossa { $number }
clicks_cancelled = { $clicks } clic sul cubo { $at } si sono annullati
color_was_nearer = Hai scelto il { $chosen ->
    [red] rosso
    [purple] viola
    [blue] blu
   *[yellow] giallo
    }, ma conveniva il { $nearest ->
    [red] rosso
    [purple] viola
    [blue] blu
   *[yellow] giallo
    }
about_comparison = Cubi cliccati, con deviazioni sottolineate
retry_counts_as_a_hint = Hai visto una soluzione: ora «Riprova» conta come un aiuto

## Options

sound = Audio
on = Sì
off = No
about_sound_on = Ogni luogo ha la sua melodia, e gli effetti la accompagnano
about_sound_off = Silenzio
effects = Effetti
music = Musica
about_effects = { $steps ->
    [0] Nessun effetto
   *[other] Volume degli effetti: { $steps } su { $most }
    }
about_music = { $steps ->
    [0] Niente musica
   *[other] Volume della musica: { $steps } su { $most }
    }
motion = Animazioni
full_motion = Tutte
less_motion = Nessuna
about_full_motion = I cubi guardano e ruotano. Le tessere scoppiano, cadono e tremano
about_less_motion = Nessuna animazione
palette = Colori
arcade = Arcade
high_contrast = Alto contrasto
about_arcade = Ogni colore ha una forma e una luminosità tutte sue
about_high_contrast = Colori più forti, forme in bianco e nero e sfondi scuri
deals_of_new_runs = Nuove scalate
normal = Normale
expert = Esperto
unfiltered = Casuale
about_normal = Schemi che puoi svuotare pensando una mossa avanti
about_expert = Ogni schema si può svuotare, ma di solito serve un buon piano
about_unfiltered = Puro caso: gli schemi non hanno par e possono essere impossibili
all_is_saved = Ogni modifica viene salvata subito
language = Lingua
about_language = Scegli la lingua del gioco
system_language = Lingua di sistema: { $name }

## Records

overview = Riepilogo
solved_count = Risolte
at_par = Al par
streak = Serie
best_streak = Serie migliore
stars = Stelle
stars_of = ★{ $stars }/{ $most_stars }
best = Record
clears = Risolti
best_runs = Scalate migliori
no_runs_yet = Finisci una scalata senza aiuti
cleared_count = { $cleared ->
    [one] { $cleared } risolto
   *[other] { $cleared } risolti
    }

## The save

your_save = Salvataggio
about_your_save = Esporta o importa le tue partite, oppure azzera i record
export = Esporta
about_export = Metti tutte le partite e i record in un file, per un altro dispositivo o un browser
import = Importa
about_import = Aggiungi qui le partite e i record di un file esportato
drop_to_import = Trascina un file esportato su questa finestra per importarlo
imported = Importato. Partite e record sono stati aggiunti ai tuoi
nothing_to_import = Hai già tutto ciò che c’è in questo salvataggio
clear_records = Azzera i record
about_clear_records = Riparti da zero con stelle, punteggi migliori e serie
ask_to_clear_records = Azzerare tutti i record?
clearing_costs_the_records = Perderai per sempre stelle, punteggi migliori e serie. Restano le partite in corso e i livelli sbloccati.
records_cleared = Record azzerati

## Help.

rules_tab = Regole
twists_tab = Varianti
mode_tab = Modalità
keys_tab = Tasti
gamepad_tab = Gamepad
help_click = Un clic fa scattare un cubo e i suoi vicini al colore successivo
help_order = I colori si ripetono sempre in quest’ordine
help_goal = Dai a tutti i cubi lo stesso colore, quello che vuoi
help_pattern = Riproduci questo motivo con i cubi
strip_par = Par { $par }
help_strip_par = Il par è il numero minimo di clic per risolvere la fila
help_hints = Vincere con gli aiuti dà una stella e non vale per i record
help_stars = Ogni schema vale fino a tre stelle
help_any_win = Qualsiasi vittoria
help_near_par = Fino al par + 3
help_at_par = Al par
help_groups = Togli almeno { $least } tessere unite. Quelle che stanno sopra cadono
help_columns = Se una colonna è vuota, quelle alla sua destra scorrono a sinistra
help_clear = Per vincere, toglile tutte. Non lasciarne troppo poche di un colore
help_score = I gruppi grandi valgono molto di più. Svuotare dà 1000 punti extra
help_grid_par = Il par è il punteggio di una buona soluzione trovata dal gioco
help_near_miss = Fino a { $squares } { $squares ->
    [one] rimasta
   *[other] rimaste
    }
help_a_clear = Svuotato
help_a_clear_at_par = Svuotato al par
waves_tab = Onde
help_room = Togli gruppi di almeno 3 tessere. Svuota una colonna per fare spazio
help_waves = Arriva un’onda ogni tre mosse, e quando non restano gruppi
help_overflow = La partita finisce se un’onda non ci sta. Il tempo non conta
help_weather = Più il mare si ingrossa, più i gruppi si fanno piccoli
help_fourth_color = Più avanti arriva un quarto colore

## The mode Strip

strip = Fila
about_strip = Una fila casuale dopo l’altra. Risolvile al par per allungare la tua serie. Per imparare come si fa, prova il Viaggio.
strip_progress = { $solves ->
    [0] Dai a sette cubi lo stesso colore
    [one] { $solves } risolta, serie di { $streak } al par
   *[other] { $solves } risolte, serie di { $streak } al par
    }

## The modes Grid and Wide

grid = Griglia
about_grid = Una scalata di undici schemi, da 5x5 a 25x25. Finiti i gruppi, si passa al successivo. Dal 13x13 in su, sposta la lente trascinandola, con la rotellina, con il cursore o puntando la miniatura. Se perdi, l’Analisi ti mostra dove.
grid_is_new = Svuota schemi sempre più grandi
wide = Distesa
about_wide = Una scalata di sei schemi a tre colori, da 21x3 a 56x8. Finiti i gruppi, si passa al successivo. Svuota una colonna e quelle a destra chiuderanno il varco. Se perdi, l’Analisi ti mostra dove.
wide_is_new = Svuota schemi larghi quanto la finestra
wide_level = Distesa { $level }
title_wide = Distesa { $size }
run_progress = { $stars ->
    [one] { $shape } in corso, finora { $stars } stella
   *[other] { $shape } in corso, finora { $stars } stelle
    }
new_run_of = { $mode }: nuova scalata
about_a_whole_run = Inizia una nuova scalata. Con «Annulla» torni a quella attuale
about_a_later_start = Parti da un livello già raggiunto, ma non entri in classifica
run_over = Fine della scalata
run_done_with_hints = Scalata completata
run_done = Scalata completata!
run_all_cleared = Piazza pulita!
run_figures = Totale { $total } - { $cleared ->
    [one] { $cleared } risolto
   *[other] { $cleared } risolti
    } su { $boards } - { $stars ->
    [one] { $stars } stella
   *[other] { $stars } stelle
    }
run_is_outside_the_records = In classifica vanno solo scalate intere con schemi nuovi

## The mode Tide

tide = Marea
about_tide = Un solo schema che continua a riempirsi da destra. Resisti a più onde che puoi. Il tempo non conta, quindi fai con calma. Nei record restano le tue cinque partite migliori, purché senza aiuti né onde annullate.
tide_is_new = Resisti alle onde più a lungo che puoi
tide_in_play = Sei all’onda { $waves }
tide_to_beat = { $waves ->
    [one] Il tuo record è di { $waves } onda
   *[other] Il tuo record è di { $waves } onde
    }
waves = { $waves ->
    [one] { $waves } onda
   *[other] { $waves } onde
    }
score = { $score ->
    [one] { $score } punto
   *[other] { $score } punti
    }
best_waves = Record { $waves }
no_game_yet = Da giocare
new_game = Nuova partita
new_best_tide = Nuovo record!
first_tide = Il tuo primo record
among_the_best = Al { $place }° posto tra i tuoi record
seeded_sets_no_record = Da un seed: niente record
helped_sets_no_record = Aiuti o onde annullate: niente record
game_sets_no_record = Partita senza record
no_record = Senza record
wave = Onda { $waves }
ahead_of_the_best = Record!
wave_in = Onda tra { $moves }
keep_free = Riservato
weather_at = { $weather } a { $wave }
ripples = Brezza
swell = Maretta
surf = Cavalloni
storm = Tempesta
flood = Diluvio
tide_goal = Togli gruppi di almeno tre. Ogni tre mosse arriva un’onda
tide_advice = Solo una colonna vuota fa spazio: punta alla riga in basso
tide_comes_early = Se non restano gruppi, l’onda arriva subito
too_full = Non c’è spazio! Svuota { $columns ->
    [one] { $columns } colonna
   *[other] { $columns } colonne
    } { $moves ->
    [1] con questa mossa
   *[other] in { $moves } mosse
    }
overflowed = Alta marea! Hai resistito a
waves_held_back = { $waves ->
    [one] { $waves } onda
   *[other] { $waves } onde
    }
best_so_far = { $waves ->
    [one] record { $waves } onda
   *[other] record { $waves } onde
    }
old_best = ex record { $waves }

## The mode Daily

daily = Sfida
about_daily = La Sfida del giorno: tre file e una griglia, uguali per tutti. Di ognuna conta il primo risultato. Finiscile tutte e quattro per non interrompere la serie.
title_daily = Sfida del giorno { $date }
daily_place = Sfida { $level }/{ $boards }
daily_strip = Fila { $level }
practice = Allenamento
daily_is_new = Quattro nuovi schemi per oggi
daily_is_begun = { $finished ->
    [one] { $finished } schema finito su { $boards }
   *[other] { $finished } schemi finiti su { $boards }
    }
daily_is_done = Completata ★{ $stars }
days_of_streak = { $days ->
    [one] Serie: { $days } giorno
   *[other] Serie: { $days } giorni
    }
day_can_be_saved = { $finished } su { $boards }. Finisci oggi e salvi la serie
yesterday_can_be_saved = Quella di ieri vale ancora
daily_done = Sfida completata
day_not_played = { $date } - non giocata
day_boards = { $date } - { $finished ->
    [one] { $finished } schema
   *[other] { $finished } schemi
    } su { $boards }
day_stars = { $date } - { $stars ->
    [one] { $stars } stella
   *[other] { $stars } stelle
    } su { $most_stars }
come_back_tomorrow = { $days ->
    [one] Serie: { $days } giorno. Torna domani!
   *[other] Serie: { $days } giorni. Torna domani!
    }
today_is_waiting = { $days ->
    [one] Serie: { $days } giorno. La Sfida di oggi ti aspetta!
   *[other] Serie: { $days } giorni. La Sfida di oggi ti aspetta!
    }
not_in_the_streak = Per la serie vale solo la Sfida giocata nel suo giorno
share_day = Boxshift, Sfida del giorno { $date }: { $stars ->
    [one] { $stars } stella
   *[other] { $stars } stelle
    } su { $most_stars }
share_board = { $board }: { $result }
not_played = non giocata
result_copied = Risultato copiato. Incollalo dove vuoi
calendar = Calendario
days_in_a_row = { $days ->
    [one] Giorno di fila
   *[other] Giorni di fila
    }
days_played = Giorni giocati
longest_streak = Record
played = Giocati
earlier = Prima
later = Dopo
month = { $number ->
    [1] gen
    [2] feb
    [3] mar
    [4] apr
    [5] mag
    [6] giu
    [7] lug
    [8] ago
    [9] set
    [10] ott
    [11] nov
   *[12] dic
    }
weekday = { $number ->
    [1] lun
    [2] mar
    [3] mer
    [4] gio
    [5] ven
    [6] sab
   *[7] dom
    }

## The mode Custom

custom = Libero
about_custom = Uno schema su misura: scegli tu larghezza, altezza, colori e gruppo minimo. Non vale per i record. Con «Nuovo» ne generi un altro simile.
custom_is_new = Crea uno schema su misura
title_custom = Libero { $size }
set_up = Configura
width = Larghezza
height = Altezza
colors = Colori
least_group = Gruppi
deals = Tipo
or_more = Almeno { $squares }
preset_classic = Classico
preset_quick = Rapido
preset_ribbon = Nastro
preset_rainbow = Arcobaleno
preset_giant = Gigante
looking_for_a_fair_deal = Cerco uno schema adatto...
no_fair_deal = Uno schema così non si svuota quasi mai. Prova meno colori, gruppi da 2 o «Casuale»

## The mode Journey.

journey = Viaggio
about_journey = Ottanta livelli in otto mondi, ognuno con qualcosa da scoprire. Ogni vittoria apre il livello successivo, e la fine del primo mondo apre tutti gli altri. Dalla mappa puoi giocare qualsiasi livello aperto.
title_journey = Viaggio { $level }
journey_progress = Livello { $level }, { $name }  ★{ $stars }
map = Mappa
levels_won = Livelli vinti
level_is_locked = Vinci il livello precedente per aprire questo
world_is_locked = Finisci il primo mondo per aprire questo
level_in_play = { $moves ->
    [0] { $name } - sei qui
    [one] { $name } - sei qui, { $moves } mossa fatta
   *[other] { $name } - sei qui, { $moves } mosse fatte
    }
board_is_an_old_one = Avevi iniziato questa fila. Per quella del livello usa «Nuova» nel menu
level_can_be_replayed = Con aiuti. Rigioca dalla mappa
worlds_open = Sulla mappa ogni mondo è aperto!
world_done = { $world }: mondo completato!
numbered_world = { $number } { $world }
journey_figures = { $stars ->
    [one] { $stars } stella
   *[other] { $stars } stelle
    } su { $most_stars }
the_end = Fine
play_on = Continua
journey_done = Viaggio completato!
journey_end_is_reached = La strada finisce qui
levels_are_waiting = { $levels ->
    [one] Ben fatto! Ti aspetta ancora { $levels } livello
   *[other] Ben fatto! Ti aspettano ancora { $levels } livelli
    }
journey_is_perfect = Tutti i livelli al par. I cubi si inchinano!
journey_farewell = { $stars ->
    [one] { $stars } stella
   *[other] { $stars } stelle
    } su { $most_stars }. Grazie per aver giocato!

## Parts of the machine.

fault = { $part ->
    [saving] Impossibile salvare: { $cause }
    [sound] Audio assente: { $cause }
   *[gamepad] Gamepad assente: { $cause }
    }
fault_in_short = { $part ->
    [sound] Audio assente: vedi Opzioni
   *[gamepad] Gamepad assente: vedi Opzioni
    }
works_again = { $part ->
    [saving] Il salvataggio funziona di nuovo
    [sound] L’audio funziona di nuovo
   *[gamepad] Il gamepad funziona di nuovo
    }
not_saving = Non salvato
narrow_screen =
    Il gioco non entra nello schermo
    Per vederlo tutto: { $key } o «Schermo intero» nel menu
sound_is_slow = il dispositivo non ha ancora risposto
sound_was_lost = il dispositivo è scomparso; il gioco continua a cercarlo
gamepad_connected =
    Gamepad collegato
    A gioca, Start apre il menu
gamepad_disconnected = Gamepad scollegato
cannot_copy = Impossibile copiare: { $cause }
cannot_paste = Impossibile incollare: { $cause }
cannot_load_file = Impossibile caricare il file: { $cause }
cannot_load_text = Impossibile caricare il testo: { $cause }
cannot_switch_full_screen = Impossibile cambiare la modalità dello schermo: { $cause }
cannot_export = Impossibile esportare: { $cause }
cannot_open_link = Impossibile aprire il link: { $cause }
clipboard_is_empty = gli appunti sono vuoti, o non contengono un testo che possa essere uno schema
not_a_plain_file = non è un file normale
system_error = { $kind ->
    [not_found] File o cartella inesistente
    [denied] Permesso negato
    [full] Spazio esaurito sul dispositivo
    [read_only] File system in sola lettura
   *[other] { $words }
    }

## Saving

another_copy_runs = Il gioco è già aperto: questa copia ha una partita a sé
no_home_folder = manca la cartella home; indica una cartella con --data-dir
no_free_save = tutti i { $most } file di salvataggio sono in uso o illeggibili
save_was_taken = un’altra copia del gioco ha preso il file
save_must_stay = il file esistente deve restare com’è
write_failed = { $error }, durante la scrittura di { $path }
save_is_unreadable = { $file } resta intatto, perché non è leggibile: { $error }.
save_is_newer = { $file } resta intatto, perché viene da un Boxshift più recente (formato { $format }).
save_is_unmovable = { $file } resta com’è, perché è danneggiato e non si può spostare: { $error }.
save_was_kept_aside = { $file } è stato messo da parte come { $aside }, perché è danneggiato: { $damage }.
save_was_left_in_place = { $file } non si può usare, perché è danneggiato: { $damage }.
spare_is_used = Viene usato l’ultimo salvataggio valido.
no_spare = Nessun salvataggio valido trovato.
game_is_recovered = Quella partita è stata recuperata dall’ultimo salvataggio valido, e il resto è intatto.
game_is_lost = Quella partita è andata perduta, ma il resto è intatto.
exported = Esportato in { $file }
imported_in_part = Importato, tranne ciò che è danneggiato: { $damage }
import_is_newer = è un salvataggio di un Boxshift più recente (formato { $format })
import_is_damaged = è un salvataggio danneggiato: { $damage }
import_is_too_large = supera i { $mebibytes } MiB, troppi per un salvataggio
import_is_no_save = non è un salvataggio di Boxshift
damaged_game = nella partita di { $mode }, salvata come "{ $name }", { $damage }
damaged_move = lo schema { $deal } ha una mossa non valida: { $error }
damaged_value = il gioco non può aver salvato questo valore di "{ $key }"
damaged_line = la soluzione di uno schema non lo svuota
damaged_position = la posizione attuale è fuori dalla cronologia

## Moves that are not allowed

not_a_box = in questa fila una mossa è un cubo da 1 a { $boxes }
box_is_locked = quel cubo ha il lucchetto
box_is_asleep = quel cubo dorme finché un vicino non gli cambia colore
not_a_cell = in una griglia una mossa è una lettera di colonna e un numero di riga, come a1
cell_is_outside = quella casella è fuori dallo schema
cell_is_empty = quella casella è vuota
board_has_overflowed = lo schema è traboccato, quindi la partita è finita
group_is_too_small = per un gruppo servono { $needs } tessere, e questo ne ha { $has }

## Boards that cannot be read

line_and_column = riga { $line }, colonna { $column }
read_at = { $place }: { $error }
read_too_long = il testo supera i 64 KiB, troppi per uno schema
read_empty = il testo è vuoto: non contiene caselle
read_workbook = è una cartella di lavoro o un altro file zip, non un testo; salva il foglio come CSV
read_other_puzzle = lo schema appartiene all’altro rompicapo
read_unknown_prefix = «{ $prefix }:» non è un tipo di schema; usa strip:, grid: o classic:
read_several_boards = qui inizia un secondo schema, su { $count } in tutto; forniscine uno alla volta, o risolvili tutti con boxshift solve
read_text_beside_row = «{ $found }» è una riga con altro testo accanto; metti # prima di quel testo, o a inizio riga se non fa parte dello schema
read_list_of_cells = l’intestazione «{ $found }» fa pensare a un elenco di caselle; scrivi lo schema riga per riga, senza intestazione
read_not_a_cell = «{ $found }» non è una casella; scrivi i colori tutti con una cifra o tutti con una lettera, e . per una casella vuota
read_word = «{ $found }» sembra una parola; se le sue lettere sono colori, mettici davanti strip: o grid:
read_error_value = «{ $found }» è un valore di errore di un foglio di calcolo, non un colore
read_color_out_of_range = il colore { $found } non è valido; questo schema accetta da 0 a { $highest }
read_too_many_letters = ci sono { $found } lettere diverse, più dei colori ammessi in questo schema; se una riga è un titolo, mettici davanti #
read_strip_length = una fila ha una riga di 7 cubi o due di 14, ma questa riga ne ha { $found }
read_strip_rows = una fila ha al massimo due righe, ma qui ne inizia una terza
read_empty_box = una fila non può avere cubi vuoti
read_twist_on_grid = solo una fila può avere varianti
read_ragged = righe disuguali: la riga { $row } è lunga { $found }, ma la riga 1 è lunga { $expected }
read_size = lo schema è { $width }x{ $height }; deve essere largo da 1 a { $widest } e alto da 1 a { $highest }
read_wrong_size = qui sono indicate delle dimensioni, ma le righe formano uno schema { $width }x{ $height }
read_above_hole = la tessera in { $cell } è sopra un buco
read_empty_column = la colonna { $column } dello schema è vuota, ma ha delle tessere alla sua destra
read_json = qui il JSON o l’elenco è errato o troncato
read_json_shape = il JSON deve essere un elenco di righe o un oggetto con "board"
read_seed_form = un ID di Same Game con «#» contiene solo un seed casuale; usa la forma con «:» (Game > Specific in Puzzles)
read_cell_count = lo schema è indicato come { $width }x{ $height }, ma ha { $found ->
    [one] { $found } casella
   *[other] { $found } caselle
    }
read_id_colors = questo ID di Same Game ha { $found } colori, e Boxshift ne accetta al massimo 6
read_no_same_game = questo link o salvataggio non contiene uno schema di Same Game
twist_is_unknown = la variante «{ $name }» non esiste; le varianti sono ring, colors, locked, reach, goal e sleep
twist_is_repeated = la variante «{ $name }» è indicata due volte
twist_takes_no_value = la variante «{ $name }» non accetta valori
twist_takes_colors = la variante «{ $name }» accetta 2, 3 o 4, come in +colors=4
twist_takes_boxes = la variante «{ $name }» accetta numeri di cubi da 1 a { $boxes }, come in +locked=2,5
twist_takes_letters = la variante «{ $name }» richiede sette lettere tra b, l, r, s, f, p e x, come in +reach=bblrsfb
twist_needs_one_row = la variante «{ $name }» vale solo per le file di una riga
twist_takes_a_pattern = la variante «{ $name }» richiede un colore da 0 a { $highest } per ognuno dei { $boxes } cubi, su righe come quelle della fila
twist_takes_a_color = la variante «{ $name }» richiede un colore da 0 a { $highest }, come in +sleep=1
juggler_needs_two = il cubo { $at } è un giocoliere, x, e ha bisogno di due vicini; spostalo dall’estremo o aggiungi +ring

## Notes on how a board was read

note = Nota: { $note }
more_notes = { $count ->
    [one] C’è ancora { $count } nota.
   *[other] Ci sono altre { $count } note.
    } boxshift replay le mostra tutte.
note_line_left_out = la riga { $line } è stata ignorata: «{ $quote }»
note_row_labels_left_out = la prima colonna è stata ignorata perché sembra contenere i nomi delle righe, da «{ $quote }» alla riga { $line } in poi
note_groups_of_three = letto con gruppi da 3; per le coppie, mettici davanti classic: o usa --group 2
note_zero_is_a_color = 0 è stato letto come colore; se indica il vuoto, scrivi . o usa --empty 0
note_maybe_heading = la riga { $line } è stata letta come tessere; se è un titolo, un’intestazione o la dimensione, toglila
note_maybe_row_numbers = la prima colonna è stata letta come tessere; se numera le righe, toglila
note_maybe_two_boards = letto come un solo schema; se alla riga { $line } ne inizia un altro, separali
note_one_row = l’elenco è stato letto come una sola riga; se ne contiene di più, indica "width" accanto a "board"
note_option_not_used = è il prefisso dello schema a decidere come leggerlo, non --group o --empty
note_other_scoring = qui un gruppo di n vale (n-2)^2, non (n-1)^2 come chiede s1 nell’ID
note_moves_left_out = questo è lo schema iniziale della partita salvata, senza le sue mosse

## In a browser

seed_is_no_number = il seed deve essere un numero intero, come in ?seed=7
browser_refuses = il browser non lo consente
storage_is_blocked = il browser blocca l’archiviazione per questo sito. Per conservare le partite, usa «Esporta» in «Altro» > «Salvataggio»
storage_is_full = lo spazio del browser per questo sito è esaurito. Per conservare le partite, usa «Esporta» in «Altro» > «Salvataggio»
new_release_is_ready = È pronta una nuova versione. Ricarica la pagina per averla
how_to_play = Fila: un clic cambia il colore di un cubo e dei suoi vicini. Rendili tutti dello stesso colore. Griglia: togli gruppi di tre o più tessere fino a svuotare lo schema.
turn_sideways = Ruota il telefono in orizzontale per ingrandire l’immagine.
licenses = Licenze

## The worlds and levels of the Journey

world_basics = Prato
level_basics_1 = Tris
advice_basics_1 = Clicca il cubo blu al centro e saranno tutti di un colore
level_basics_2 = Estremi rimedi
advice_basics_2 = Un cubo all’estremo ha un solo vicino. Si vince con qualsiasi colore
level_basics_3 = Toc toc
advice_basics_3 = Il rosso diventa viola, e solo dopo blu
level_basics_4 = Tra due fuochi
advice_basics_4 = Al cubo centrale mancano due scatti. Raggiungilo con due clic diversi
level_basics_5 = Uno contro tutti
advice_basics_5 = E se l’intruso avesse ragione fin dall’inizio?
level_basics_6 = L’apparenza inganna
advice_basics_6 = Il cubo centrale sembra a posto. Con tre scatti resterebbe così
level_basics_7 = Chi sporca pulisce
advice_basics_7 = Fai disordine verso l’estremo più vicino: quel cubo sistemerà tutto
level_basics_8 = Colpo di scopa
advice_basics_8 = Da sinistra, sistema ogni cubo sbagliato cliccando quello alla sua destra
level_basics_9 = Beati gli ultimi
advice_basics_9 = L’ultimo cubo ha il colore giusto. Spazza gli altri, tre alla volta
level_basics_10 = Chi si rivede!
advice_basics_10 = Rendi uguali i due cubi a ogni estremo. Il resto lo conosci già

world_ring = Laguna
level_ring_1 = Girotondo
advice_ring_1 = La corda rende vicini i due estremi. Trova il tris
level_ring_2 = Qua la mano
advice_ring_2 = Un clic su un estremo cambia anche l’altro
level_ring_3 = Fuori centro
advice_ring_3 = Un anello non ha né centro né estremi. Conta i cubi viola
level_ring_4 = Né capo né coda
advice_ring_4 = Ora nessun clic cambia solo due cubi. Può vincere soltanto il viola
level_ring_5 = Gira e rigira
advice_ring_5 = Immagina il cubo 1 al centro. Tre scatti lo lasciano com’è
level_ring_6 = Gli opposti si attraggono
advice_ring_6 = I due intrusi possono sistemarsi a vicenda, passando da dietro
level_ring_7 = Uno sì, uno no
advice_ring_7 = Parti da un estremo e procedi a cubi alterni
level_ring_8 = Specchio delle mie brame
advice_ring_8 = Vince il viola. Sistema il cubo 2, poi fai le stesse mosse ai suoi lati
level_ring_9 = Batti il dieci
advice_ring_9 = Un clic al centro lascia una figura che conosci già
level_ring_10 = Ci vediamo sul retro
advice_ring_10 = Tieni il centro e spingi i colori sbagliati in fuori, da entrambi i lati

world_locks = Castello
level_locks_1 = Il trono
advice_locks_1 = Un cubo col lucchetto non si può cliccare. Ma deve proprio cambiare?
level_locks_2 = Una spintarella
advice_locks_2 = Il lucchetto ferma i clic, ma non le spinte dei vicini
level_locks_3 = Chiavi in mano
advice_locks_3 = Un solo vicino può cambiare il cubo col lucchetto. Comincia da lui
level_locks_4 = Per un pelo
advice_locks_4 = Basterebbe un clic, ma c’è il lucchetto. Cambia invece gli estremi
level_locks_5 = La Grande Muraglia
advice_locks_5 = Nessun clic arriva al centro del muro. Tutti devono avere il suo colore
level_locks_6 = Le due torri
advice_locks_6 = Lascia le due torri come sono e da lì procedi verso l’interno
level_locks_7 = Il supplente
advice_locks_7 = Basterebbe cliccare i cubi 3, 4 e 5. Al posto del 4, usa gli estremi
level_locks_8 = Tutti per uno
advice_locks_8 = Che succede se clicchi una volta ciascuno degli altri?
level_locks_9 = Chi fa da sé
advice_locks_9 = Il cubo centrale cambia solo se lo clicchi, e può vincere solo il blu
level_locks_10 = Camere separate
advice_locks_10 = Prima rendi viola la camera interna, poi guarda cosa resta fuori

world_reach = Canyon
level_reach_1 = Dito puntato
advice_reach_1 = Un clic cambia il cubo stesso e ogni cubo che indica
level_reach_2 = Eco
advice_reach_2 = Un cartello con il 2 scavalca il vicino e raggiunge il cubo dopo
level_reach_3 = L’eremita
advice_reach_3 = Un cubo senza mani cambia solo sé stesso: puoi sistemarlo per ultimo
level_reach_4 = Segui la corrente
advice_reach_4 = Tutte le mani puntano a destra. Clicca il primo cubo che non è rosso
level_reach_5 = Pari o dispari
advice_reach_5 = Cubi pari e dispari non si toccano mai, e i dispari sono già d’accordo
level_reach_6 = Ballo di coppia
advice_reach_6 = Ogni clic cambia una coppia. Dividi in coppie i sei cubi viola
level_reach_7 = Schiena contro schiena
advice_reach_7 = Nessuno indica il centro. Tieni il suo colore e procedi verso l’esterno
level_reach_8 = Segnali di fumo
advice_reach_8 = I due cartelli scavalcano i vicini e arrivano dentro il muro
level_reach_9 = Stella del deserto
advice_reach_9 = Due clic insieme raggiungono tutti e sei i cubi blu. Quali?
level_reach_10 = Tiro di sponda
advice_reach_10 = Può vincere solo il blu. Chi raggiunge gli estremi col lucchetto?

world_patterns = Giardino
level_patterns_1 = Se son rose
advice_patterns_1 = Dai a ogni cubo il colore della sua carta
level_patterns_2 = Sotto mentite spoglie
advice_patterns_2 = Non badare ai colori. Conta gli scatti tra ogni cubo e la sua carta
level_patterns_3 = Girasole
advice_patterns_3 = Niente carte qui, ma un colore nuovo: il blu diventa giallo e poi rosso
level_patterns_4 = Olio di gomito
advice_patterns_4 = Il cubo centrale è a posto, ma deve fare tutto il giro dei colori
level_patterns_5 = Un soffio di vento
advice_patterns_5 = A ogni cubo serve uno scatto, e tre clic possono coprirli tutti e sette
level_patterns_6 = Di fiore in fiore
advice_patterns_6 = Prima scaccia il viola dall’estremo, poi rimetti in ordine dietro di lui
level_patterns_7 = Rotazione delle colture
advice_patterns_7 = Al rosso serve uno scatto, al viola due. Sovrapponi i clic sul viola
level_patterns_8 = Due più due
advice_patterns_8 = Con quattro colori, due scatti più altri due non cambiano nulla
level_patterns_9 = Cambio di vaso
advice_patterns_9 = Puoi cambiare il terzo cubo da un estremo lasciando gli altri come sono
level_patterns_10 = Il passo del gambero
advice_patterns_10 = Con quattro colori, uno scatto indietro equivale a tre in avanti

world_two_rows = Tetti
level_two_rows_1 = Antenna
advice_two_rows_1 = Un clic cambia anche il cubo sopra o sotto, formando una T
level_two_rows_2 = Calza a pennello
advice_two_rows_2 = Qui ci stanno due T: una capovolta e una tagliata dal bordo
level_two_rows_3 = La cisterna
advice_two_rows_3 = Dove due T si sovrappongono, i cubi fanno due scatti
level_two_rows_4 = Chiusura lampo
advice_two_rows_4 = Qui le T non si sovrappongono mai. Parti da una punta
level_two_rows_5 = Attico con vista
advice_two_rows_5 = A una T serve un clic, all’altra ne servono due
level_two_rows_6 = La stanza vuota
advice_two_rows_6 = Tre scatti non lasciano traccia. Guarda tra i pilastri
level_two_rows_7 = Tra il riso e il pianto
advice_two_rows_7 = Con due colori, due scatti si annullano e lasciano un buco
level_two_rows_8 = La stanza sul retro
advice_two_rows_8 = Anche tra questi pilastri c’è una stanza, se fai il giro
level_two_rows_9 = Segui le orme
advice_two_rows_9 = La riga in alto è un pasticcio, ma ogni clic lascia un gambo sotto
level_two_rows_10 = Luci della città
advice_two_rows_10 = Quattro cubi possono restare come sono

world_sleepers = Neve
level_sleepers_1 = Colpo di sonno
advice_sleepers_1 = Un cubo che diventa viola si addormenta e non si può più cliccare
level_sleepers_2 = Giù dal letto!
advice_sleepers_2 = Il clic di un vicino cambia colore a chi dorme, e così lo sveglia
level_sleepers_3 = Le ore piccole
advice_sleepers_3 = A un cubo servono due clic. Falli prima che si addormenti
level_sleepers_4 = Un po’ per uno
advice_sleepers_4 = Qui dorme il blu. Al centro servono due clic, con un pisolino in mezzo
level_sleepers_5 = Passaparola
advice_sleepers_5 = Ogni cubo può svegliare quello che indica
level_sleepers_6 = Il can che dorme
advice_sleepers_6 = Se il lato sinistro si addormenta, nessuno può svegliarlo. Non toccarlo
level_sleepers_7 = Domani è un altro giorno
advice_sleepers_7 = I due cubi che ti servono dormono. Prima fai fare uno scatto a tutti
level_sleepers_8 = Ancora cinque minuti
advice_sleepers_8 = Al cubo 2 servono tre clic. Quando dorme, il cubo 1 può svegliarlo
level_sleepers_9 = Doppia sveglia
advice_sleepers_9 = Solo due cubi sono svegli. Ognuno ne ha due da svegliare e usare
level_sleepers_10 = Nessun dorma
advice_sleepers_10 = Ogni cubo deve fare la sua parte prima che il paese torni a dormire

world_painters = Luna park
level_painters_1 = Una mano di colore
advice_painters_1 = Un pittore dà il proprio colore a entrambi i vicini
level_painters_2 = Gioco di prestigio
advice_painters_2 = I vicini di un giocoliere si scambiano i colori. Riunisci i blu
level_painters_3 = Patata bollente
level_painters_4 = Il tocco finale
advice_painters_4 = Il pittore copre qualsiasi pasticcio accanto a sé: lascialo per ultimo
level_painters_5 = La porta accanto
advice_painters_5 = Ogni lancio avanza di due posti, e l’anello ne ha sette
level_painters_6 = Prima lo sfondo
advice_painters_6 = Si vede solo l’ultima mano di vernice. Quale colore va per ultimo?
level_painters_7 = Catena di montaggio
advice_painters_7 = I giocolieri possono avvicinare al pittore i colori lontani
level_painters_8 = Sveglia, artisti!
advice_painters_8 = Un pittore che si sveglia ha un colore nuovo. Vincerà il blu
level_painters_9 = Sotto il tappeto
advice_painters_9 = Porta ogni colore sbagliato a un estremo e lancialo accanto al pittore
level_painters_10 = Gran finale
advice_painters_10 = Ci sono un solo viola e un solo blu. Portali in salvo dall’altra parte
