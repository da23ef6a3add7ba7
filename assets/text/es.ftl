# All that the window says, in Spanish. It is model-written, and no native speaker has read it.
# en.ftl says where each message stands, and docs/translating.md how to correct this file.
#
# The player is "tú", and the words are chosen to suit both Spain and Latin America.
# box: caja; square: ficha; strip: tira; grid: mosaico; board: tablero; move: jugada; click: clic, pulsar;
# shift: cambiar, cambio; group: grupo; clear: vaciar; par: par; run: serie; deal: reparto; streak: racha;
# hint: pista; review: repaso; twist: variante; record: récord; score: puntos; wave: ola; undo: deshacer;
# redo: rehacer; retry: reintentar; reset: nuevo; next: siguiente; resume: continuar; back: volver;
# lock: candado; card: tarjeta; end of a strip: extremo; purple: morado; gamepad: mando;
# Journey: Viaje; Wide: Mural; Tide: Marea; Daily: Diario; Custom: Libre.

## The language itself

language_name = Español
first_weekday = 1

## The window's title.

game_name = Boxshift
win_screen = Victoria
title_moves = { $moves ->
    [one] { $moves } jugada, par { $par }
   *[other] { $moves } jugadas, par { $par }
    }
title_unsolvable = { $moves ->
    [one] { $moves } jugada, sin solución
   *[other] { $moves } jugadas, sin solución
    }
title_cleared = { $shape } vaciado
title_score = { $score ->
    [one] { $score } punto
   *[other] { $score } puntos
    }
title_run = total de la serie: { $total }
title_dealing = repartiendo
title_hinted = con pistas
title_stuck = sin jugadas
title_wave = ola { $waves }
title_overflowed = fin de la partida

## Buttons

undo = Deshacer
redo = Rehacer
retry = Reintentar
reset = Nuevo
next = Siguiente
start = Empezar
new_run = Nueva serie
hint = Pista
review = Repaso
menu = Menú
back = Volver
resume = Continuar
more = Más
options = Opciones
records = Récords
help = Ayuda
full_screen = Pantalla completa
copy = Copiar
paste = Pegar
share = Compartir
exit = Salir
ok = OK
new_strip = Nueva
name_and_key = { $name } ({ $key })
sound_on = Con sonido
sound_off = Sin sonido
about_redo = Vuelve a hacer lo que deshiciste
about_review = Mira dónde perdiste un mosaico o cómo resolver mejor una tira
about_switch = Pasa al otro rompecabezas. Este te espera tal como está
about_copy = Copia este tablero como una línea de texto
about_copy_link = Copia un enlace a este tablero
about_paste = Juega un tablero copiado o arrastra un archivo a la ventana
about_sound = Activa o desactiva el sonido
about_full_screen = Juega a pantalla completa o vuelve a la ventana
badge_new = Nuevo
card_line = { $mode }: { $progress }
badge_wins = { $wins ->
    [one] { $wins } tira
   *[other] { $wins } tiras
    }
badge_best = { $waves ->
    [one] { $waves } ola
   *[other] { $waves } olas
    }
part_of = { $part }/{ $whole }

## Why a button does nothing now

nothing_to_undo = Nada que deshacer
nothing_to_redo = Nada que rehacer
no_move_yet = Aún no hay ninguna jugada
not_finished = El tablero no ha terminado
level_not_reached = Primero llega a este nivel
day_not_reached = Ese día aún no ha llegado
is_already_won = Ya ganaste este tablero
no_result_yet = Termina antes un tablero diario
review_needs_a_longer_win = El Repaso es para tiras ganadas sobre par
tide_has_no_review = En Marea no hay Repaso

## Questions before what has a cost

ask_to_review = ¿Repasar antes de terminar?
review_costs_a_run = Cuenta como pista: este tablero dará una estrella como máximo y la serie no marcará récord.
review_costs_stars = Cuenta como pista: este tablero dará una estrella como máximo y no marcará récord.
ask_to_undo_a_wave = ¿Deshacer la ola?
undo_costs_a_game = Ya sabes lo que viene después, así que esta partida no marcará récord.
undo_costs_playing_on = Tu resultado se conserva, pero si sigues jugando no marcarás récord.
review_anyway = Sí, repasar
undo_anyway = Sí, deshacer
retry_anyway = Sí, reintentar

## Keys, and what the help calls their actions

enter_key = Enter
escape_key = Esc
tab_key = Tab
space_key = Espacio
arrow_keys = Flechas
arrows_or_letters = Flechas o { $keys }
pad_and_stick = Cruceta, stick
with_control = Ctrl+{ $key }
with_command = Cmd+{ $key }
with_control_and_command = Ctrl+Cmd+{ $key }
move_action = Mover
play_action = Jugar
preview_action = Simular
hold_shift = Mantén Mayús
hold_a_trigger = Mantén LT, RT
box_action = Pulsar una caja
reset_action = Nuevo reparto
switch_action = Tira o Mosaico
back_action = Cerrar, deshacer
copy_action = Copiar tablero
paste_action = Pegar tablero
menu_by_mouse = Clic derecho: menú
menu_by_touch = Toque largo: menú
menu_by_key = { $key }: menú

## The Strip screen

strip_status = Jugadas { $moves }  Par { $par }
strip_goal = Pon todas las cajas de un color
strip_pattern_goal = Dale a cada caja el color de su tarjeta
times_clicked = ×{ $clicks }
moves = Jugadas
par = Par
strip_hint = { $clicks ->
    [1] Pulsa la caja marcada y ganas
   *[other] Pulsa la caja marcada: faltan { $clicks } clics
    }
hint_is_on_key = ¿Quieres una pista? Pulsa { $key }
hint_is_in_the_menu = ¿Dudas? Hay pistas en el menú
strip_is_unsolvable = Esta tira no tiene solución
strip_is_spoiled = { $undos ->
    [one] ¡Uy! Ya no puedes ganar. Deshaz { $undos } jugada
   *[other] ¡Uy! Ya no puedes ganar. Deshaz { $undos } jugadas
    }
strip_is_stuck = { $undos ->
    [one] No hay caja que pulsar. Deshaz { $undos } jugada
   *[other] No hay caja que pulsar. Deshaz { $undos } jugadas
    }
undo_moves = Deshaz { $undos }

## The reason for a hint on a strip.

because_all_else_spoils = Cualquier otro clic dejaría la tira sin solución
because_only_it_changes = Solo este clic puede cambiar la caja { $at }
because_only_it_matches = Solo este clic puede igualar las cajas { $left } y { $right }
because_it_wakes = Despierta a la caja { $at }, que tendrás que pulsar
because_it_would_sleep = Púlsala ya: un clic en la caja { $at } la dejaría dormida
because_it_loads = Le da a una pintora el { $color ->
    [red] rojo
    [purple] morado
    [blue] azul
   *[yellow] amarillo
    } que necesita
because_it_sweeps = Cambia la primera caja que no es { $color ->
    [red] roja
    [purple] morada
    [blue] azul
   *[yellow] amarilla
    } y ninguna a su izquierda
because_it_sweeps_to_the_goal = Cambia la primera caja distinta de su tarjeta y ninguna a su izquierda
because_it_aims_for = Apuesta por el { $color ->
    [red] rojo
    [purple] morado
    [blue] azul
   *[yellow] amarillo
    }: ningún color gana con menos clics

## The twists

ring = Anillo
locks = Candado
hands = Manos
goals = Metas
two_rows = 2 filas
sleepers = Sueño
painters = Pintura
jugglers = Malabares
about_ring = Anillo: los dos extremos están unidos por una cuerda y son vecinos
about_lock = Candado: esa caja solo cambia al pulsar sus vecinas
about_reach = Un clic cambia lo que señalan las manos. Con un 2, se saltan una caja
about_goal = Meta: cada caja debe quedar del color de su tarjeta
about_two_colors = Dos colores: el segundo cambio anula el primero
about_four_colors = Cuatro colores: el azul pasa a amarillo, y el amarillo, a rojo
about_two_rows = Dos filas: un clic también cambia la caja de arriba o de abajo
about_sleepers = Las cajas { $color ->
    [red] rojas
    [purple] moradas
    [blue] azules
   *[yellow] amarillas
    } duermen: no se pueden pulsar hasta cambiar de color
about_painters = Una caja pintora conserva su color y se lo da a sus vecinas
about_jugglers = Una malabarista conserva su color e intercambia los de sus dos vecinas

## The Grid screen

grid_goal = Quita grupos de { $least } o más hasta vaciar el tablero
level = Nivel { $level }
points = +{ $points }
squares_left = { $squares ->
    [one] Queda { $squares }
   *[other] Quedan { $squares }
    }
run_total = Serie { $total }
mark_near_miss = Dejar { $squares }
mark_near_miss_in_short = ≤{ $squares }
squares_in_all = ={ $squares }
mark_clear = Vaciar
mark_hinted = Con pista
grid_par = Par { $par }
no_par = Sin par
searching = Buscando una pista...
search_failed = Falló la búsqueda de la pista
hint_clears = Con esta jugada puedes ganar
hint_lost =
    Ya no se puede vaciar
    { $undos ->
        [one] Deshaz { $undos } jugada
       *[other] Deshaz { $undos } jugadas
    }
hint_lost_for_good =
    Ya no se puede vaciar
    Quizá no haya arreglo
hint_unknown =
    No se halló solución
    Prueba con esta jugada
hint_lost_in_short = Sin solución: deshaz { $undos }
hint_lost_for_good_in_short = Ya no se puede vaciar
hint_unknown_in_short = Quizá sirva esta jugada
hint_wave_fits = Lo mejor para esta ola
hint_wave_overflows = Nada abre espacio a tiempo
preview_of_a_move = Tras esta jugada
preview_of_a_clear = Así vacías el tablero
preview_of_no_moves = Así no quedan grupos
preview_of_a_wave = Tras esta jugada y la ola
preview_of_an_overflow = Tras esta jugada, la ola no cabe
preview_by_long_press = Mantén pulsado un grupo para simular la jugada
preview_by_shift = Mantén la tecla Mayús para simular la jugada
preview_by_trigger = Mantén un gatillo para simular la jugada
run_sets_no_record = La serie no da récord
no_moves_left = No hay jugadas
already_stuck = Sin salida
lost_figures = { $squares ->
    [one] Queda { $squares }
   *[other] Quedan { $squares }
    } - { $score ->
    [one] { $score } punto
   *[other] { $score } puntos
    }
played_with_hints = Jugado con pistas
ask_for_review = Repasar jugadas
next_board_in = Pasas al { $shape } en { $seconds }
results_in = Resultados en { $seconds }
dealing = Repartiendo { $shape }...
strip_dealt_plain = No hay reparto con estas variantes: esta tira no las lleva
grid_dealt_unchecked = No se halló un tablero así con solución: quizá este no se pueda vaciar
board_copied = Tablero copiado
deal_copied = Tablero inicial copiado
link_copied = Enlace copiado
deal_link_copied = Enlace inicial copiado
board_is_as_left = Ya empezaste este tablero: aquí está tu partida
loaded = Importado

## The Win screen

you_win = ¡Ganaste!
solved = Resuelto
was_already_won = Este tablero ya venía resuelto
strip_figures = { $moves ->
    [one] { $moves } jugada - par { $par }
   *[other] { $moves } jugadas - par { $par }
    }
cleared_figures = { $score } puntos - par { $par }
cleared_figures_without_par = { $score } puntos
no_record_with_hints = Con pistas no hay récord
seeded_is_not_kept = Con semilla: no suma estrellas
loaded_is_not_kept = Importado: no suma estrellas
practice_is_not_kept = Práctica: no suma estrellas
custom_is_not_kept = Modo Libre: no suma estrellas
hinted_is_not_kept = Con pistas. No suma estrellas
new_best_streak = Récord de racha al par: { $streak }
new_best_score = ¡Récord de puntos!
new_best_run = ¡Tu mejor serie!

## Review

play_from = Jugar desde { $number }
can_clear = Posible
unknown = Incierto
lost = Perdido
review_had_no_clear = No se podía vaciar
review_no_move_lost_it = No fue culpa tuya
review_lost_at = Se perdió en la jugada { $lost }
review_clear_before = En verde, una jugada mejor
review_lost_by = Perdido en la jugada { $lost } o antes
review_lost_between = Perdido entre la jugada { $doubt } y la { $lost }
review_still_clear = Aún se puede vaciar
review_not_lost = Ninguna jugada lo estropeó
review_knows_no_clear = No se sabe cómo vaciarlo
review_clear_until = Había solución antes de la jugada { $doubt }
review_is_searching = La búsqueda sigue...
review_is_done = La búsqueda no da para más
review_is_cleared = Vaciaste este tablero
review_a_clear = Solución desde la jugada { $number }
review_par_line = La solución que fija el par
review_move_of = Jugada { $number } de { $moves }
your_line = Tú
clear_line = Solución
next_move = Avanzar
playing_on_is_a_hint = Ya tuviste ayuda: seguir cuenta como pista
playing_on_costs_the_run = Seguir cuenta como pista y deja la serie sin récord
your_clicks = Tú: { $clicks }
shortest_clicks = Mínimo: { $clicks }
first_detour = Tu primer desvío fue la jugada { $number }
clicks_cancelled = { $clicks } clics en la caja { $at } se anularon entre sí
color_was_nearer = Elegiste el { $chosen ->
    [red] rojo
    [purple] morado
    [blue] azul
   *[yellow] amarillo
    }, y convenía el { $nearest ->
    [red] rojo
    [purple] morado
    [blue] azul
   *[yellow] amarillo
    }
about_comparison = Los números son cajas; lo subrayado, desvíos
retry_counts_as_a_hint = Ya viste una solución, así que Reintentar cuenta como pista

## Options

sound = Sonido
on = Sí
off = No
about_sound_on = Cada lugar tiene su melodía, y los efectos la acompañan
about_sound_off = Silencio
effects = Efectos
music = Música
about_effects = { $steps ->
    [0] Sin efectos
   *[other] Volumen de los efectos: { $steps } de { $most }
    }
about_music = { $steps ->
    [0] Sin música
   *[other] Volumen de la música: { $steps } de { $most }
    }
motion = Animación
full_motion = Sí
less_motion = No
about_full_motion = Las cajas miran y giran. Las fichas estallan, caen y tiemblan
about_less_motion = Sin animaciones
palette = Colores
arcade = Arcade
high_contrast = Alto contraste
about_arcade = Cada color tiene su propia forma y luminosidad
about_high_contrast = Colores más vivos, formas en blanco y negro y paisaje oscuro
deals_of_new_runs = Próximas series
normal = Normal
expert = Experto
unfiltered = Al azar
about_normal = Tableros que puedes vaciar si prevés la jugada siguiente
about_expert = Todos se pueden vaciar, pero la mayoría exige un buen plan
about_unfiltered = Pura suerte: el tablero no tiene par y quizá no se pueda vaciar
all_is_saved = Cada cambio se guarda al instante
language = Idioma
about_language = Elige el idioma del juego
system_language = El del sistema: { $name }

## Records

overview = Resumen
solved_count = Resueltas
at_par = Al par
streak = Racha
best_streak = Mejor racha
stars = Estrellas
stars_of = ★{ $stars }/{ $most_stars }
best = Récord
clears = Vaciados
best_runs = Mejores series
no_runs_yet = Termina una serie sin pistas
cleared_count = { $cleared ->
    [one] { $cleared } vaciado
   *[other] { $cleared } vaciados
    }

## The save

your_save = Tu progreso
about_your_save = Exporta o importa tus partidas, o borra los récords
export = Exportar
about_export = Guarda todas tus partidas y récords en un archivo, para otro dispositivo o un navegador
import = Importar
about_import = Añade las partidas y récords de un archivo exportado a los de aquí
drop_to_import = Arrastra un archivo exportado a la ventana para importarlo
imported = Importado. Sus partidas y récords se suman a los tuyos
nothing_to_import = Ya tienes todo lo que hay en este archivo de guardado
clear_records = Borrar récords
about_clear_records = Pon a cero las estrellas, las mejores puntuaciones y las rachas
ask_to_clear_records = ¿Borrar todos los récords?
clearing_costs_the_records = Perderás para siempre todas las estrellas, récords y rachas. Se conservan las partidas en curso y los niveles abiertos.
records_cleared = Récords borrados

## Help.

rules_tab = Reglas
twists_tab = Variantes
mode_tab = Este modo
keys_tab = Teclas
gamepad_tab = Mando
help_click = Un clic cambia una caja y sus vecinas al color siguiente
help_order = Los colores siempre siguen este orden, una y otra vez
help_goal = Pon todas las cajas del mismo color, el que tú quieras
help_pattern = Haz que las cajas formen este patrón
strip_par = Par { $par }
help_strip_par = El par es el mínimo de clics para resolver esta tira
help_hints = Ganar con pistas da una estrella y no marca récord
help_stars = Cada tablero da hasta tres estrellas
help_any_win = Ganar
help_near_par = Hasta 3 sobre par
help_at_par = Al par
help_groups = Quita { $least } o más fichas unidas. Las que están encima caen
help_columns = Si se vacía una columna, las demás se juntan a la izquierda
help_clear = Vacía el tablero para ganar. Que cada color pueda formar un grupo
help_score = Un grupo grande vale mucho más. Vaciar el tablero suma 1000
help_grid_par = El par son los puntos de una buena solución que encontró el juego
help_near_miss = Dejar { $squares } o menos
help_a_clear = Vaciar
help_a_clear_at_par = Vaciar al par
waves_tab = Olas
help_room = Quita grupos de 3 o más. Vacía columnas para abrir espacio
help_waves = Llega una ola cada tres jugadas y cuando no quedan grupos
help_overflow = Si una ola no cabe, se acaba la partida. No hay reloj
help_weather = El mar se complica: cada fase trae grupos más pequeños
help_fourth_color = Más adelante llega un cuarto color

## The mode Strip

strip = Tira
about_strip = Una tira al azar tras otra. Resuélvelas al par para alargar tu racha. Si quieres aprender cómo, prueba el Viaje.
strip_progress = { $solves ->
    [0] Iguala el color de siete cajas
    [one] { $solves } resuelta y racha de { $streak } al par
   *[other] { $solves } resueltas y racha de { $streak } al par
    }

## The modes Grid and Wide

grid = Mosaico
about_grid = Una serie de once tableros, de 5x5 a 25x25. Cuando no quedan grupos, llega el siguiente. Desde 13x13, arrastra la lupa, muévela con la rueda o el cursor, o apunta al tablero pequeño. Si pierdes, el Repaso te muestra dónde.
grid_is_new = Vacía tableros cada vez más grandes
wide = Mural
about_wide = Una serie de seis tableros de tres colores, de 21x3 a 56x8. Cuando no quedan grupos, llega el siguiente. Si vacías una columna, las de su derecha cierran el hueco. Si pierdes, el Repaso te muestra dónde.
wide_is_new = Vacía tableros tan anchos como la ventana
wide_level = Mural { $level }
title_wide = Mural { $size }
run_progress = { $stars ->
    [one] Vas por el { $shape } y llevas { $stars } estrella
   *[other] Vas por el { $shape } y llevas { $stars } estrellas
    }
new_run_of = Nueva serie de { $mode }
about_a_whole_run = Empieza una serie nueva. Con Deshacer recuperas la actual
about_a_later_start = Empieza en un tamaño ya alcanzado. No entra en Mejores series
run_over = Fin de la serie
run_done_with_hints = Serie completada
run_done = ¡Serie completada!
run_all_cleared = ¡Los vaciaste todos!
run_figures = Total { $total } - vaciados: { $cleared } de { $boards } - { $stars ->
    [one] { $stars } estrella
   *[other] { $stars } estrellas
    }
run_is_outside_the_records = Solo marcan récord las series enteras con repartos nuevos

## The mode Tide

tide = Marea
about_tide = Un tablero que no deja de llenarse por la derecha. Resiste todas las olas que puedas. No hay reloj, así que tómate tu tiempo. En Récords quedan tus cinco mejores partidas, salvo si usas pistas o deshaces una ola.
tide_is_new = Resiste todas las olas que puedas
tide_in_play = Vas por la ola { $waves }
tide_to_beat = { $waves ->
    [one] Tu récord es de { $waves } ola
   *[other] Tu récord es de { $waves } olas
    }
waves = { $waves ->
    [one] { $waves } ola
   *[other] { $waves } olas
    }
score = { $score ->
    [one] { $score } punto
   *[other] { $score } puntos
    }
best_waves = Récord { $waves }
no_game_yet = Sin partida
new_game = Otra partida
new_best_tide = ¡Nuevo récord!
first_tide = Tu primer récord
among_the_best = Puesto { $place } entre tus partidas
seeded_sets_no_record = Con semilla no hay récord
helped_sets_no_record = Con ayudas no hay récord
game_sets_no_record = La partida no da récord
no_record = Sin récord
wave = Ola { $waves }
ahead_of_the_best = ¡Récord!
wave_in = Ola en { $moves }
keep_free = No llenar
weather_at = { $weather }: ola { $wave }
ripples = Calma
swell = Oleaje
surf = Marejada
storm = Huracán
flood = Diluvio
tide_goal = Quita grupos de 3 o más. Cada tres jugadas llega una ola
tide_advice = Solo una columna vacía abre espacio: ataca la fila de abajo
tide_comes_early = Si no quedan grupos, la ola llega de inmediato
too_full = ¡No cabe! Vacía { $columns ->
    [one] { $columns } columna
   *[other] { $columns } columnas
    } { $moves ->
    [1] con esta jugada
   *[other] en { $moves } jugadas
    }
overflowed = Subió la marea. Resististe
waves_held_back = { $waves ->
    [one] { $waves } ola
   *[other] { $waves } olas
    }
best_so_far = { $waves ->
    [one] récord: { $waves } ola
   *[other] récord: { $waves } olas
    }
old_best = { $waves ->
    [one] antes: { $waves } ola
   *[other] antes: { $waves } olas
    }

## The mode Daily

daily = Diario
about_daily = Tres tiras y un mosaico al día, iguales para todo el mundo. Cuenta tu primer resultado en cada uno. Termina los cuatro para mantener tu racha.
title_daily = Diario { $date }
daily_place = Diario { $level }/{ $boards }
daily_strip = Tira { $level }
practice = Práctica
daily_is_new = Hoy hay cuatro tableros nuevos
daily_is_begun = Llevas { $finished } de { $boards } tableros
daily_is_done = Hecho ★{ $stars }
days_of_streak = { $days ->
    [one] Racha: { $days } día
   *[other] Racha: { $days } días
    }
day_can_be_saved = { $finished } de { $boards }. Termina hoy y suma a tu racha
yesterday_can_be_saved = El de ayer aún cuenta
daily_done = Día completado
day_not_played = { $date } - sin jugar
day_boards = { $date } - { $finished } de { $boards } tableros
day_stars = { $date } - { $stars } de { $most_stars } estrellas
come_back_tomorrow = { $days ->
    [one] Racha: { $days } día. ¡Vuelve mañana!
   *[other] Racha: { $days } días. ¡Vuelve mañana!
    }
today_is_waiting = { $days ->
    [one] Racha: { $days } día. ¡Te esperan los tableros de hoy!
   *[other] Racha: { $days } días. ¡Te esperan los tableros de hoy!
    }
not_in_the_streak = Solo suman a la racha los días jugados en su fecha
share_day = Boxshift Diario { $date }: { $stars } de { $most_stars } estrellas
share_board = { $board }: { $result }
not_played = sin jugar
result_copied = Resultado copiado. Pégalo donde quieras
calendar = Calendario
days_in_a_row = { $days ->
    [one] Día de racha
   *[other] Días de racha
    }
days_played = Días jugados
longest_streak = Récord
played = Jugados
earlier = Antes
later = Después
month = { $number ->
    [1] ene
    [2] feb
    [3] mar
    [4] abr
    [5] may
    [6] jun
    [7] jul
    [8] ago
    [9] sep
    [10] oct
    [11] nov
   *[12] dic
    }
weekday = { $number ->
    [1] lun
    [2] mar
    [3] mié
    [4] jue
    [5] vie
    [6] sáb
   *[7] dom
    }

## The mode Custom

custom = Libre
about_custom = Un tablero a tu medida: elige el ancho, el alto, los colores y el grupo mínimo. No marca récords. El botón Nuevo reparte otro del mismo tipo.
custom_is_new = Crea tu propio tablero
title_custom = Libre { $size }
set_up = Configurar
width = Ancho
height = Alto
colors = Colores
least_group = Grupos
deals = Reparto
or_more = Mínimo { $squares }
preset_classic = Clásico
preset_quick = Rápido
preset_ribbon = Cinta
preset_rainbow = Arcoíris
preset_giant = Gigante
looking_for_a_fair_deal = Buscando uno con solución...
no_fair_deal = Un tablero así casi nunca se puede vaciar. Prueba con menos colores, grupos de 2 o reparto Al azar

## The mode Journey.

journey = Viaje
about_journey = Ochenta niveles en ocho mundos, cada uno con algo por descubrir. Cada victoria abre el nivel siguiente, y al terminar el primer mundo se abren los otros siete. En el mapa puedes elegir cualquier nivel abierto.
title_journey = Viaje { $level }
journey_progress = Nivel { $level }, { $name }  ★{ $stars }
map = Mapa
levels_won = Niveles ganados
level_is_locked = Gana el nivel anterior para abrir este
world_is_locked = Termina el primer mundo para abrir este
level_in_play = { $moves ->
    [0] { $name } - estás aquí
    [one] { $name } - estás aquí, llevas { $moves } jugada
   *[other] { $name } - estás aquí, llevas { $moves } jugadas
    }
board_is_an_old_one = Este es el tablero que empezaste. Nueva, en el menú, te da el del nivel
level_can_be_replayed = Con pistas. Repítelo en el mapa
worlds_open = ¡Se abrieron todos los mundos!
world_done = { $world }: ¡mundo superado!
numbered_world = { $number } { $world }
journey_figures = { $stars } de { $most_stars } estrellas
the_end = Fin
play_on = Seguir jugando
journey_done = ¡Viaje completado!
journey_end_is_reached = El final del camino
levels_are_waiting = { $levels ->
    [one] ¡Bien jugado! Aún te espera { $levels } nivel
   *[other] ¡Bien jugado! Aún te esperan { $levels } niveles
    }
journey_is_perfect = Todos los niveles al par. ¡Las cajas se quitan el sombrero!
journey_farewell = { $stars } de { $most_stars } estrellas. ¡Gracias por jugar!

## Parts of the machine.

fault = { $part ->
    [saving] No se puede guardar: { $cause }
    [sound] Sin sonido: { $cause }
   *[gamepad] Sin mando: { $cause }
    }
fault_in_short = { $part ->
    [sound] Sin sonido: mira en Opciones
   *[gamepad] Sin mando: mira en Opciones
    }
works_again = { $part ->
    [saving] Ya se puede guardar
    [sound] Ya funciona el sonido
   *[gamepad] Ya funciona el mando
    }
not_saving = No se guarda
narrow_screen =
    El juego no cabe en esta pantalla
    Usa { $key } o Pantalla completa, en el menú
sound_is_slow = el dispositivo aún no responde
sound_was_lost = se perdió el dispositivo; el juego sigue buscándolo
gamepad_connected =
    Mando conectado
    A: jugar. Start: menú
gamepad_disconnected = Mando desconectado
cannot_copy = No se puede copiar: { $cause }
cannot_paste = No se puede pegar: { $cause }
cannot_load_file = No se puede cargar el archivo: { $cause }
cannot_load_text = No se puede cargar el texto: { $cause }
cannot_switch_full_screen = No se puede cambiar el modo de pantalla: { $cause }
cannot_export = No se puede exportar: { $cause }
cannot_open_link = No se puede abrir el enlace: { $cause }
clipboard_is_empty = el portapapeles está vacío o no tiene texto que pueda ser un tablero
not_a_plain_file = no es un archivo normal
system_error = { $kind ->
    [not_found] No existe el archivo o la carpeta
    [denied] Permiso denegado
    [full] No queda espacio en el dispositivo
    [read_only] Sistema de archivos de solo lectura
   *[other] { $words }
    }

## Saving

another_copy_runs = El juego ya está abierto, así que esta ventana lleva su propia partida
no_home_folder = no hay carpeta personal; indica una carpeta con --data-dir
no_free_save = los { $most } archivos de guardado están en uso o no se pueden leer
save_was_taken = lo está usando otra copia del juego
save_must_stay = el archivo que hay allí no se debe modificar
write_failed = { $error }, al escribir { $path }
save_is_unreadable = { $file } se deja intacto porque no se puede leer: { $error }.
save_is_newer = { $file } se deja intacto porque es de un Boxshift más reciente (formato { $format }).
save_is_unmovable = { $file } se deja intacto porque está dañado y no se puede mover: { $error }.
save_was_kept_aside = { $file } se apartó como { $aside } porque está dañado: { $damage }.
save_was_left_in_place = { $file } no se puede usar porque está dañado: { $damage }.
spare_is_used = Se usa la última copia válida.
no_spare = No se encontró ninguna copia válida.
game_is_recovered = Esa partida se recuperó de la última copia válida; lo demás está intacto.
game_is_lost = Esa partida se perdió; lo demás está intacto.
exported = Exportado a { $file }
imported_in_part = Importado, salvo lo que está dañado: { $damage }
import_is_newer = es un archivo de guardado de un Boxshift más reciente (formato { $format })
import_is_damaged = es un archivo de guardado dañado: { $damage }
import_is_too_large = supera los { $mebibytes } MiB, demasiado para ser un archivo de guardado
import_is_no_save = no es un archivo de guardado de Boxshift
damaged_game = en la partida de { $mode }, guardada como «{ $name }», { $damage }
damaged_move = el reparto { $deal } tiene una jugada no válida: { $error }
damaged_value = el juego no pudo haber guardado este valor de «{ $key }»
damaged_line = la solución de un reparto no lo vacía
damaged_position = la posición actual está fuera de su historial

## Moves that are not allowed

not_a_box = en esta tira, una jugada es una caja del 1 al { $boxes }
box_is_locked = esa caja tiene candado
box_is_asleep = esa caja duerme hasta que una vecina le cambie el color
not_a_cell = en un mosaico, una jugada es una letra de columna y un número de fila, como a1
cell_is_outside = esa casilla está fuera del tablero
cell_is_empty = esa casilla está vacía
board_has_overflowed = el tablero se desbordó, así que la partida terminó
group_is_too_small = un grupo necesita { $needs } fichas, y este tiene { $has }

## Boards that cannot be read

line_and_column = línea { $line }, columna { $column }
read_at = { $place }: { $error }
read_too_long = el texto supera los 64 KiB, demasiado para ser un tablero
read_empty = el texto está vacío: no tiene casillas
read_workbook = esto no es texto, sino un libro de hojas de cálculo u otro archivo zip; guarda la hoja como CSV
read_other_puzzle = el tablero es del otro rompecabezas
read_unknown_prefix = «{ $prefix }:» no es un tipo de tablero; usa strip:, grid: o classic:
read_several_boards = aquí empieza un segundo tablero, de { $count } en total; carga uno a la vez o resuélvelos todos con boxshift solve
read_text_beside_row = «{ $found }» es una fila con otro texto al lado; pon # antes de ese texto, o antes de la línea si no es una fila
read_list_of_cells = el encabezado «{ $found }» sugiere una lista de casillas; escribe cada fila del tablero en una línea, sin ese encabezado
read_not_a_cell = «{ $found }» no es una casilla; escribe todos los colores con un dígito o todos con una letra, y usa . para las casillas vacías
read_word = «{ $found }» parece una palabra; si sus letras son colores, pon strip: o grid: delante
read_error_value = «{ $found }» es un valor de error de una hoja de cálculo, no un color
read_color_out_of_range = el color { $found } está fuera de rango; este tablero admite del 0 al { $highest }
read_too_many_letters = hay { $found } letras distintas, más que los colores que admite este tablero; si una línea es un título, pon # delante
read_strip_length = una tira es una fila de 7 cajas o dos de 14, pero esta fila tiene { $found }
read_strip_rows = una tira tiene dos filas como máximo, pero aquí empieza una tercera
read_empty_box = una tira no puede tener cajas vacías
read_twist_on_grid = solo las tiras pueden tener variantes
read_ragged = filas desiguales: la fila { $row } mide { $found }, pero la fila 1 mide { $expected }
read_size = el tablero es de { $width }x{ $height }; debe medir de 1 a { $widest } de ancho y de 1 a { $highest } de alto
read_wrong_size = aquí se indica un tamaño, pero las filas miden { $width }x{ $height }
read_above_hole = la ficha de { $cell } está sobre un hueco
read_empty_column = la columna { $column } del tablero está vacía, pero hay fichas a su derecha
read_json = el JSON o la lista tiene un error o se corta aquí
read_json_shape = el JSON debe ser una lista de filas o un objeto con "board"
read_seed_form = un ID de Same Game con «#» solo contiene una semilla aleatoria; usa la forma con «:» (Game > Specific en Puzzles)
read_cell_count = el tamaño indicado es { $width }x{ $height }, pero el tablero tiene { $found ->
    [one] { $found } casilla
   *[other] { $found } casillas
    }
read_id_colors = este ID de Same Game tiene { $found } colores, y Boxshift admite 6 como máximo
read_no_same_game = este enlace o partida guardada no contiene un tablero de Same Game
twist_is_unknown = la variante «{ $name }» no existe; las variantes son ring, colors, locked, reach, goal y sleep
twist_is_repeated = la variante «{ $name }» aparece dos veces
twist_takes_no_value = la variante «{ $name }» no lleva ningún valor
twist_takes_colors = la variante «{ $name }» admite 2, 3 o 4, como en +colors=4
twist_takes_boxes = la variante «{ $name }» admite números de caja del 1 al { $boxes }, como en +locked=2,5
twist_takes_letters = la variante «{ $name }» lleva siete letras de entre b, l, r, s, f, p y x, como en +reach=bblrsfb
twist_needs_one_row = la variante «{ $name }» solo sirve para tiras de una fila
twist_takes_a_pattern = la variante «{ $name }» lleva un color del 0 al { $highest } por cada una de las { $boxes } cajas, en las mismas filas que la tira
twist_takes_a_color = la variante «{ $name }» lleva un solo color del 0 al { $highest }, como en +sleep=1
juggler_needs_two = la caja { $at } es una malabarista, x, y necesita dos vecinas; quítala del extremo o añade +ring

## Notes on how a board was read

note = Nota: { $note }
more_notes = { $count ->
    [one] Hay { $count } nota más.
   *[other] Hay { $count } notas más.
    } boxshift replay las muestra todas.
note_line_left_out = se omitió la línea { $line }: «{ $quote }»
note_row_labels_left_out = se omitió la primera columna por ser los nombres de las filas, desde «{ $quote }» en la línea { $line }
note_groups_of_three = se leyó con grupos de 3; para parejas, pon classic: delante o usa --group 2
note_zero_is_a_color = el 0 se leyó como un color; si es una casilla vacía, escribe . o usa --empty 0
note_maybe_heading = la línea { $line } se leyó como fichas; si es un título, un encabezado o el tamaño del tablero, quítala
note_maybe_row_numbers = la primera columna se leyó como fichas; si numera las filas, quítala
note_maybe_two_boards = se leyó como un solo tablero; si empieza otro en la línea { $line }, cárgalos por separado
note_one_row = la lista se leyó como una fila; si contiene varias, indica "width" junto a "board"
note_option_not_used = el prefijo del tablero decide cómo se lee, no --group ni --empty
note_other_scoring = aquí un grupo de n vale (n-2)^2, no (n-1)^2 como pide el s1 del ID
note_moves_left_out = este es el tablero inicial de la partida guardada, sin sus jugadas

## In a browser

seed_is_no_number = su semilla debe ser un número entero, como en ?seed=7
browser_refuses = el navegador no lo permite
storage_is_blocked = el navegador bloquea el almacenamiento de este sitio. Para conservar tus partidas, usa Exportar, en Más > Tu progreso
storage_is_full = el navegador no tiene más espacio para este sitio. Para conservar tus partidas, usa Exportar, en Más > Tu progreso
new_release_is_ready = Hay una versión nueva. Recarga la página para obtenerla
how_to_play = Tira: un clic cambia el color de una caja y sus vecinas. Ponlas todas de un color. Mosaico: quita grupos de tres o más fichas hasta vaciar el tablero.
turn_sideways = Gira el teléfono para ver la imagen más grande.
licenses = Licencias

## The worlds and levels of the Journey

world_basics = Pradera
level_basics_1 = Tres en raya
advice_basics_1 = Pulsa la caja azul del centro para ponerlas todas del mismo color
level_basics_2 = Un caso extremo
advice_basics_2 = La caja de un extremo solo tiene una vecina. Puede ganar cualquier color
level_basics_3 = Toc, toc
advice_basics_3 = El rojo pasa a morado, y solo después a azul
level_basics_4 = Una vecina en común
advice_basics_4 = A la caja del centro le faltan dos cambios. Que la compartan dos clics
level_basics_5 = La oveja negra
advice_basics_5 = ¿Y si la que desentona tuviera razón desde el principio?
level_basics_6 = Las apariencias engañan
advice_basics_6 = La caja del centro parece estar bien. Con tres cambios seguiría igual
level_basics_7 = Orden en la sala
advice_basics_7 = Lleva el desorden al extremo más cercano. La caja del borde lo recoge
level_basics_8 = La escoba
advice_basics_8 = Desde la izquierda, arregla cada caja errónea pulsando la de su derecha
level_basics_9 = Quien ríe último
advice_basics_9 = La última caja tiene el color correcto. Barre el resto de tres en tres
level_basics_10 = Un viejo conocido
advice_basics_10 = Iguala las dos cajas de cada extremo. Lo demás ya lo conoces

world_ring = Laguna
level_ring_1 = Por la puerta de atrás
advice_ring_1 = La cuerda hace vecinos a los extremos. Busca tres en raya
level_ring_2 = Apretón de manos
advice_ring_2 = Un clic en un extremo también cambia el otro
level_ring_3 = Ni pies ni cabeza
advice_ring_3 = Un anillo no tiene centro ni extremos. Cuenta las cajas moradas
level_ring_4 = Sin cabos sueltos
advice_ring_4 = Ahora ningún clic cambia solo dos cajas. Únicamente puede ganar el morado
level_ring_5 = Vuelta de tuerca
advice_ring_5 = Imagina que la caja 1 es el centro. Con tres cambios queda como está
level_ring_6 = Polos opuestos
advice_ring_6 = Las dos descarriadas pueden arreglarse entre sí, por detrás
level_ring_7 = De piedra en piedra
advice_ring_7 = Empieza por un extremo y pisa una caja sí y otra no
level_ring_8 = Espejito, espejito
advice_ring_8 = Gana el morado. Arregla la caja 2 y luego trata por igual sus dos lados
level_ring_9 = Doble apretón
advice_ring_9 = Un clic en el centro deja una figura que ya conoces
level_ring_10 = Nos vemos a la vuelta
advice_ring_10 = Conserva el centro y empuja los colores que sobran hacia ambos lados

world_locks = Castillo
level_locks_1 = El trono
advice_locks_1 = Una caja con candado no se puede pulsar. ¿Hace falta que cambie?
level_locks_2 = A codazos
advice_locks_2 = El candado frena los clics, pero no el empujón de una vecina
level_locks_3 = El ama de llaves
advice_locks_3 = Solo una vecina puede cambiar la caja del candado. Empieza por la vecina
level_locks_4 = Tan cerca y tan lejos
advice_locks_4 = Bastaría un clic, pero esa caja tiene candado. Mejor cambia los extremos
level_locks_5 = La Gran Muralla
advice_locks_5 = Ningún clic llega al centro de la muralla. Todas deben tomar su color
level_locks_6 = Torres de marfil
advice_locks_6 = Deja las dos torres como están y avanza desde ellas hacia el centro
level_locks_7 = Los suplentes
advice_locks_7 = Bastaría pulsar las cajas 3, 4 y 5. Que los extremos sustituyan a la 4
level_locks_8 = Todas menos tú
advice_locks_8 = ¿Qué pasa si pulsas una vez cada una de las demás?
level_locks_9 = Entre rejas
advice_locks_9 = La caja del centro solo cambia con su propio clic, y solo gana el azul
level_locks_10 = De puertas adentro
advice_locks_10 = Primero pon morada la sala interior y luego mira qué queda fuera

world_reach = Cañón
level_reach_1 = Elegidas a dedo
advice_reach_1 = Un clic cambia la propia caja y todas las que ella señala
level_reach_2 = Eco
advice_reach_2 = Un cartel con un 2 se salta a la vecina y llega a la caja siguiente
level_reach_3 = La ermitaña
advice_reach_3 = Una caja sin manos solo se cambia a sí misma: déjala para el final
level_reach_4 = Río abajo
advice_reach_4 = Las manos señalan a la derecha. Pulsa la primera caja que no sea roja
level_reach_5 = Pares o nones
advice_reach_5 = Las cajas pares y las impares no se tocan, y las impares ya coinciden
level_reach_6 = Cada oveja con su pareja
advice_reach_6 = Cada clic cambia una pareja. Empareja las seis cajas moradas
level_reach_7 = Espalda con espalda
advice_reach_7 = Nadie señala al centro. Conserva su color y avanza hacia los lados
level_reach_8 = Señales de humo
advice_reach_8 = Los dos carteles saltan por encima de sus vecinas y llegan a la muralla
level_reach_9 = Estrella del desierto
advice_reach_9 = Hay dos clics que, juntos, alcanzan las seis cajas azules. ¿Cuáles son?
level_reach_10 = De carambola
advice_reach_10 = Solo puede ganar el azul. ¿Quién llega a los extremos con candado?

world_patterns = Jardín
level_patterns_1 = Para gustos, colores
advice_patterns_1 = Dale a cada caja el color de su tarjeta
level_patterns_2 = De incógnito
advice_patterns_2 = Olvida los colores. Cuenta los cambios que le faltan a cada caja
level_patterns_3 = Girasol
advice_patterns_3 = Sin tarjetas y con un color más: el azul pasa a amarillo y luego a rojo
level_patterns_4 = Remover la tierra
advice_patterns_4 = La caja del centro ya está bien, pero tiene que dar la vuelta completa
level_patterns_5 = En un soplo
advice_patterns_5 = Cada caja necesita un cambio, y con tres clics puedes cubrir las siete
level_patterns_6 = De flor en flor
advice_patterns_6 = Primero espanta al morado del extremo y luego ordena lo que deje atrás
level_patterns_7 = El mundo al revés
advice_patterns_7 = El rojo pide un cambio, y el morado, dos: alcánzalo desde ambos lados
level_patterns_8 = Dos y dos son cuatro
advice_patterns_8 = Con cuatro colores, dos cambios y otros dos lo dejan todo igual
level_patterns_9 = Trasplante
advice_patterns_9 = La tercera caja desde un extremo se puede cambiar por separado
level_patterns_10 = Como el cangrejo
advice_patterns_10 = Con cuatro colores, un paso atrás es lo mismo que tres adelante

world_two_rows = Azoteas
level_two_rows_1 = Antena
advice_two_rows_1 = Un clic también cambia la caja de arriba o de abajo, en forma de T
level_two_rows_2 = Como un guante
advice_two_rows_2 = Aquí encajan dos T: una al revés y otra cortada por el borde
level_two_rows_3 = Tanque de agua
advice_two_rows_3 = Donde se superponen dos T, las cajas cambian dos veces
level_two_rows_4 = Teja con teja
advice_two_rows_4 = Aquí ninguna T se superpone a otra. Empieza por una punta
level_two_rows_5 = Ático con vistas
advice_two_rows_5 = Una T necesita un clic, y la otra, dos
level_two_rows_6 = El cuarto vacío
advice_two_rows_6 = Tres cambios no dejan rastro. Mira entre los postes
level_two_rows_7 = Al mal tiempo, buena cara
advice_two_rows_7 = Con dos colores, dos cambios se anulan y dejan un hueco
level_two_rows_8 = La trastienda
advice_two_rows_8 = Entre estos postes también hay un cuarto, si das la vuelta por detrás
level_two_rows_9 = Huellas de gato
advice_two_rows_9 = La fila de arriba es un lío, pero cada clic deja el pie de su T abajo
level_two_rows_10 = Hágase la luz
advice_two_rows_10 = Cuatro cajas pueden quedarse como están

world_sleepers = Nieve
level_sleepers_1 = Hora de la siesta
advice_sleepers_1 = La caja que se pone morada se duerme, y entonces no se puede pulsar
level_sleepers_2 = ¡Arriba, dormilona!
advice_sleepers_2 = Un clic en su vecina cambia el color de la dormida, y eso la despierta
level_sleepers_3 = Noche en vela
advice_sleepers_3 = Una caja necesita dos clics. Dáselos antes de que otra la duerma
level_sleepers_4 = Cambio de guardia
advice_sleepers_4 = Aquí duerme el azul. El centro pide dos clics, con una siesta en medio
level_sleepers_5 = Corre la voz
advice_sleepers_5 = Cada caja puede despertar a la que señala
level_sleepers_6 = Sueño eterno
advice_sleepers_6 = Si el lado izquierdo se duerme, nadie podrá despertarlo. Déjalo en paz
level_sleepers_7 = Mañana será otro día
advice_sleepers_7 = Las dos cajas que necesitas duermen. Primero cambia las siete una vez
level_sleepers_8 = Cinco minutos más
advice_sleepers_8 = La caja 2 necesita tres clics. Cuando se duerma, la 1 puede despertarla
level_sleepers_9 = Al canto de dos gallos
advice_sleepers_9 = Solo hay dos cajas despiertas. Cada una despierta a otras dos: úsalas
level_sleepers_10 = Toque de diana
advice_sleepers_10 = Cada caja tiene su papel antes de que el pueblo vuelva a dormirse

world_painters = Feria
level_painters_1 = Caritas pintadas
advice_painters_1 = Una caja pintora les da su color a sus dos vecinas
level_painters_2 = Toma y daca
advice_painters_2 = Las vecinas de una malabarista se intercambian el color. Junta las azules
level_painters_3 = De mano en mano
level_painters_4 = Mezclar antes de usar
advice_painters_4 = La pintora tapa cualquier desastre a su lado: déjala para el final
level_painters_5 = La puerta de al lado
advice_painters_5 = Cada lanzamiento avanza dos puestos, y el anillo tiene siete
level_painters_6 = Cuestión de fondo
advice_painters_6 = La última mano de pintura es la que se ve. ¿Qué color va al final?
level_painters_7 = Trabajo en cadena
advice_painters_7 = Las malabaristas pueden acercarle a la pintora los colores lejanos
level_painters_8 = El sueño del artista
advice_painters_8 = Al despertar, una pintora tiene un color nuevo. Ganará el azul
level_painters_9 = Bajo la alfombra
advice_painters_9 = Lleva cada color que sobra a un extremo y lánzalo junto a la pintora
level_painters_10 = El broche de oro
advice_painters_10 = Hay un solo morado y un solo azul. Que los dos crucen sanos y salvos
